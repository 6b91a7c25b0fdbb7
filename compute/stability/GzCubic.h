// The Hermite cubic between two points of a GZ curve, over t from 0 to 1.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace floodline {

/// A point seen from one side, so that heel and a righting lever are both positive.
struct SidePoint {
    double heel = 0.0, gz = 0.0, slope = 0.0;
};

class GzCubic {
public:
    GzCubic(SidePoint from, SidePoint to) : m_start(from.heel), m_width(to.heel - from.heel) {
        const double first = m_width * from.slope, last = m_width * to.slope, rise = to.gz - from.gz;
        m_terms = {from.gz, first, 3.0 * rise - 2.0 * first - last, first + last - 2.0 * rise};
    }

    /// The t of a heel, or of the nearer end.
    double shareAt(double angle) const { return std::clamp((angle - m_start) / m_width, 0.0, 1.0); }
    double heel(double t) const { return m_start + t * m_width; }
    double gz(double t) const { return m_terms[0] + t * (m_terms[1] + t * (m_terms[2] + t * m_terms[3])); }
    double slope(double t) const { return (m_terms[1] + t * (2.0 * m_terms[2] + t * 3.0 * m_terms[3])) / m_width; }
    double curvature(double t) const { return (2.0 * m_terms[2] + t * 6.0 * m_terms[3]) / (m_width * m_width); }
    double area(double t) const {
        return m_width * t * (m_terms[0] + t * (m_terms[1] / 2.0 + t * (m_terms[2] / 3.0 + t * m_terms[3] / 4.0)));
    }

    /// The least of its four Bézier control points, below which it never goes.
    double floor() const {
        const double second = m_terms[0] + m_terms[1] * (1.0 / 3.0),
                     third = second + (m_terms[1] + m_terms[2]) * (1.0 / 3.0);
        return std::min({m_terms[0], second, third, gz(1.0)});
    }

    /// Where each stretch ends over which GZ only rises or only falls, in order. The last is 1.
    std::array<double, 3> turns() const {
        std::array<double, 3> ends{1.0, 1.0, 1.0};
        const double a = 3.0 * m_terms[3], b = 2.0 * m_terms[2], c = m_terms[1];
        const double discriminant = b * b - 4.0 * a * c;
        if (discriminant <= 0.0) return ends;
        // The quadratic formula in the form that avoids cancellation.
        const double q = -0.5 * (b + std::copysign(std::sqrt(discriminant), b));
        const auto within = [](double t) { return t > 0.0 && t < 1.0 ? t : 1.0; };
        ends[0] = a == 0.0 ? 1.0 : within(q / a);
        ends[1] = within(c / q);
        std::ranges::sort(ends);
        return ends;
    }

    /// By bisection, to 1e-12 of the gap.
    double zeroBetween(double positive, double negative) const {
        for (int halving = 0; halving < 40; ++halving) {
            const double middle = 0.5 * (positive + negative);
            (gz(middle) > 0.0 ? positive : negative) = middle;
        }
        return positive;
    }

private:
    double m_start = 0.0, m_width = 0.0;
    std::array<double, 4> m_terms{};
};

}  // namespace floodline
