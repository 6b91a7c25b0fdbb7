#include "compute/stability/GzCurve.h"

#include <algorithm>
#include <array>

#include "compute/stability/GzCubic.h"

namespace floodline {
namespace {

/// Of two points closer than this, the solver's tolerance would bend the cubic between them.
constexpr double kClosestPoints = radians(0.004);
/// A gap no wider than this holds every angle within it to 0.05°.
constexpr double kFinestGap = radians(0.05);
constexpr double kLeverDoubt = 4e-4;      ///< m, which over one gap is 1e-5 m·rad
constexpr double kLeverRounding = 1e-12;  ///< m
constexpr double kAngleDoubt = radians(0.015);

/// By more than rounding.
bool isClearAbove(const Bounds& box, const Plane& sea) {
    const Vec3 up = sea.normal;
    return sea.heightOf({up.x > 0.0 ? box.min.x : box.max.x, up.y > 0.0 ? box.min.y : box.max.y,
                         up.z > 0.0 ? box.min.z : box.max.z}) > 1e-9;
}

}  // namespace

std::vector<double> measuringHeels(std::span<const double> heels) {
    std::vector<double> all(heels.begin(), heels.end());
    if (all.empty()) return all;
    if (std::ranges::find(all, 0.0) == all.end()) all.push_back(0.0);
    std::vector<double> sorted = all;
    std::ranges::sort(sorted);
    for (std::size_t index = 1; index < sorted.size(); ++index) {
        const double gap = sorted[index] - sorted[index - 1];
        const int steps = static_cast<int>(std::ceil(gap / kMeasuringStep - 1e-6));
        for (int step = 1; step < steps; ++step) all.push_back(sorted[index - 1] + gap * step / steps);
    }
    return all;
}

double HeelingLever::at(double heel) const {
    return cosinePower == 0.0 ? upright : upright * std::pow(std::max(0.0, std::cos(heel)), cosinePower);
}

double HeelingLever::slopeAt(double heel) const {
    if (cosinePower == 0.0 || std::cos(heel) <= 0.0) return 0.0;
    return -upright * cosinePower * std::pow(std::cos(heel), cosinePower - 1.0) * std::sin(heel);
}

GzCurve::GzCurve(const FloatResult& floating, Side towards, double scale) : m_sign(towards == Side::Port ? -1.0 : 1.0) {
    const auto pointOf = [&](const FloatingPosition& at) {
        return Point{m_sign * at.attitude.heel + 0.0, m_sign * scale * at.gz, scale * at.slope, at.attitude.trim,
                     at.seaLevel};
    };
    m_points.reserve(floating.curve.size() + 2);
    if (floating.upright) m_points.push_back(pointOf(*floating.upright));
    for (const std::optional<FloatingPosition>& balance : floating.curve)
        if (balance) m_points.push_back(pointOf(*balance));
    if (floating.equilibrium) {
        const Point rest = pointOf(*floating.equilibrium);
        const auto isNear = [&](const Point& point) { return std::abs(point.heel - rest.heel) < kFinestGap; };
        if (std::ranges::none_of(m_points, isNear)) m_points.push_back(rest);
    }
    std::ranges::sort(m_points, {}, &Point::heel);
    const auto coincide = [](const Point& a, const Point& b) { return b.heel - a.heel < kClosestPoints; };
    m_points.erase(std::unique(m_points.begin(), m_points.end(), coincide), m_points.end());
}

std::size_t GzCurve::gapAt(double heel) const {
    const auto beyond = std::ranges::upper_bound(m_points, heel, {}, &Point::heel) - m_points.begin();
    return std::clamp<std::size_t>(beyond, 1, m_points.size() - 1) - 1;
}

GzCubic GzCurve::cubic(std::size_t gap) const {
    const Point &from = m_points[gap], &to = m_points[gap + 1];
    return {{from.heel, from.gz, from.slope}, {to.heel, to.gz, to.slope}};
}

bool GzCurve::hasPointAt(double heel) const {
    const std::size_t gap = gapAt(heel);
    return std::min(heel - m_points[gap].heel, m_points[gap + 1].heel - heel) < kClosestPoints;
}

double GzCurve::gz(double heel) const {
    const GzCubic piece = cubic(gapAt(heel));
    return piece.gz(piece.shareAt(heel));
}

double GzCurve::slope(double heel) const {
    const GzCubic piece = cubic(gapAt(heel));
    return piece.slope(piece.shareAt(heel));
}

double GzCurve::area(double from, double to) const {
    double sum = 0.0;
    if (!(to > from)) return sum;
    for (std::size_t gap = gapAt(from), end = gapAt(to); gap <= end; ++gap) {
        const GzCubic piece = cubic(gap);
        sum += piece.area(piece.shareAt(to)) - piece.area(piece.shareAt(from));
    }
    return sum;
}

GzPeak GzCurve::peak(double from, double to) const {
    GzPeak best{std::clamp(from, first(), last()), gz(from)};
    for (std::size_t gap = gapAt(from), end = gapAt(to); to > from && gap <= end; ++gap) {
        const GzCubic piece = cubic(gap);
        for (const double turn : piece.turns()) {
            const double t = std::clamp(turn, piece.shareAt(from), piece.shareAt(to));
            if (piece.gz(t) > best.gz) best = {piece.heel(t), piece.gz(t)};
        }
    }
    return best;
}

std::optional<double> GzCurve::zeroFrom(double from, double direction) const {
    for (std::size_t gap = gapAt(from); gap + 1 < m_points.size(); ++gap) {
        const GzCubic piece = cubic(gap);
        if (direction < 0.0 && piece.floor() > kLeverRounding) continue;
        double reached = piece.shareAt(from);
        for (const double turn : piece.turns()) {
            if (turn <= reached) continue;
            const double before = direction * piece.gz(reached), after = direction * piece.gz(turn);
            if (after > 0.0 && after > before) {
                if (before >= 0.0) return piece.heel(reached);
                return piece.heel(direction > 0.0 ? piece.zeroBetween(turn, reached)
                                                  : piece.zeroBetween(reached, turn));
            }
            reached = turn;
        }
    }
    return std::nullopt;
}

std::optional<double> GzCurve::risingZero(double from) const {
    return zeroFrom(from, 1.0);
}

std::optional<double> GzCurve::fallingZero(double from) const {
    return zeroFrom(from, -1.0);
}

std::optional<double> GzCurve::vanishingAngle(double rest) const {
    // At the resting place itself, rounding could give GZ either sign.
    const double justBeyond = rest + radians(0.01);
    const std::optional<double> zero = fallingZero(justBeyond);
    return zero && *zero <= justBeyond + 1e-12 ? rest : zero;
}

Residual GzCurve::residual(double rest, const Downflooding& openings) const {
    Residual found{.side = m_sign < 0.0 ? Side::Port : Side::Starboard,
                   .heel = rest,
                   .gm = slope(rest),
                   .vanishing = vanishingAngle(rest),
                   .flooding = immersionAngle(openings.unprotectedPoints(), rest)};
    if (found.flooding)
        found.floods = openings.lowest(balanceAt(*found.flooding), Downflooding::Kinds::Unprotected)->opening;
    found.end = std::max(rest, std::min(found.vanishing.value_or(last()), found.flooding.value_or(Bounds::kFar)));
    found.peak = found.end > rest ? peak(rest, found.end) : GzPeak{rest, 0.0};
    found.area = area(rest, found.end);
    return found;
}

GzCurve GzCurve::less(HeelingLever lever) const {
    GzCurve left = *this;
    if (lever.upright == 0.0) return left;
    for (Point& point : left.m_points) {
        point.gz -= lever.at(point.heel);
        point.slope -= lever.slopeAt(point.heel);
    }
    return left;
}

/// Lagrange's polynomial through some of the points.
FloatingPosition GzCurve::balanceThrough(double heel, std::size_t start, std::size_t count) const {
    FloatingPosition balance{{m_sign * heel + 0.0, 0.0}};
    for (std::size_t i = start; i < start + count; ++i) {
        double weight = 1.0;
        for (std::size_t j = start; j < start + count; ++j)
            if (j != i) weight *= (heel - m_points[j].heel) / (m_points[i].heel - m_points[j].heel);
        balance.attitude.trim += weight * m_points[i].trim;
        balance.seaLevel += weight * m_points[i].seaLevel;
    }
    return balance;
}

FloatingPosition GzCurve::balanceAt(double heel) const {
    const std::size_t count = std::min<std::size_t>(4, m_points.size());
    const std::size_t start = std::min(std::max<std::size_t>(gapAt(heel), 1) - 1, m_points.size() - count);
    FloatingPosition balance = balanceThrough(std::clamp(heel, first(), last()), start, count);
    balance.gz = m_sign * gz(heel);
    balance.slope = slope(heel);
    return balance;
}

std::optional<double> GzCurve::immersionAngle(std::span<const Vec3> points, double from) const {
    if (points.empty()) return std::nullopt;
    if (heightAboveSea(points, balanceAt(from)) <= 0.0) return from;
    Bounds box;
    for (const Vec3& point : points) box.include(point);
    for (std::size_t next = gapAt(from) + 1; next < m_points.size(); ++next) {
        const Point& point = m_points[next];
        const Plane sea{Attitude{m_sign * point.heel, point.trim}.up(), point.seaLevel};
        if (point.heel <= from || isClearAbove(box, sea)) continue;
        std::vector<Vec3> wetted;
        for (const Vec3& candidate : points)
            if (sea.heightOf(candidate) <= 0.0) wetted.push_back(candidate);
        if (wetted.empty()) continue;

        double dry = std::max(from, m_points[next - 1].heel), wet = point.heel;
        // Bisection, to about 1e-8 rad in a measuring step.
        for (int halving = 0; halving < 22; ++halving) {
            const double middle = 0.5 * (dry + wet);
            (heightAboveSea(wetted, balanceAt(middle)) > 0.0 ? dry : wet) = middle;
        }
        return 0.5 * (dry + wet);
    }
    return std::nullopt;
}

// Where the true curve is smooth, neighbouring cubics agree on its curvature. Where a deck edge goes under or a liquid
// meets a tank's top they do not, and the error in the gap is at most about that jump × width² / 16.
std::vector<HeelSpan> GzCurve::roughGaps(HeelSpan within, bool forPeakAngle) const {
    std::vector<HeelSpan> rough;
    for (std::size_t gap = gapAt(within.from), end = gapAt(within.to); gap <= end; ++gap) {
        const Point &from = m_points[gap], &to = m_points[gap + 1];
        const double width = to.heel - from.heel;
        const GzCubic piece = cubic(gap);
        // Just before a knuckle the cubic may dip below zero, which only a solved point can confirm.
        const bool dips = piece.floor() < 0.0 && std::min(from.gz, to.gz) > -kLeverRounding &&
                          std::ranges::any_of(piece.turns(), [&](double t) { return piece.gz(t) < -kLeverRounding; });
        if (width <= (dips ? 2.0 * kClosestPoints : kFinestGap)) continue;
        double jump = 0.0;
        if (gap > 0) jump = std::abs(piece.curvature(0.0) - cubic(gap - 1).curvature(1.0));
        if (gap + 2 < m_points.size())
            jump = std::max(jump, std::abs(piece.curvature(1.0) - cubic(gap + 1).curvature(0.0)));
        if (gap == 0 || gap + 2 == m_points.size())
            jump = std::max(jump, 0.5 * std::abs(piece.curvature(1.0) - piece.curvature(0.0)));
        const double doubt = jump * width * width / 16.0;

        const double steepness = std::abs(to.gz - from.gz) / width;
        const bool nearZero = from.gz * to.gz <= 0.0 || std::min(std::abs(from.gz), std::abs(to.gz)) < doubt;
        const bool peaks = forPeakAngle && from.slope > -4.0 * doubt / width && to.slope < 4.0 * doubt / width;
        if (doubt > kLeverDoubt || dips || (nearZero && doubt > kAngleDoubt * steepness) ||
            (peaks && 4.0 * doubt > kAngleDoubt * std::abs(to.slope - from.slope)))
            rough.push_back({from.heel, to.heel});
    }
    return rough;
}

std::optional<HeelSpan> GzCurve::roughImmersion(std::span<const Vec3> points, double from) const {
    const std::optional<double> angle = immersionAngle(points, from);
    if (!angle || *angle == from) return std::nullopt;
    const std::size_t gap = gapAt(*angle);
    const HeelSpan span{m_points[gap].heel, m_points[gap + 1].heel};
    if (span.to - span.from <= kFinestGap) return std::nullopt;
    if (gap == 0 || gap + 2 == m_points.size()) return span;
    // The parabolas through the points on either side bracket the truth.
    const double doubt = std::abs(heightAboveSea(points, balanceThrough(*angle, gap - 1, 3)) -
                                  heightAboveSea(points, balanceThrough(*angle, gap, 3)));
    const double fall = heightAboveSea(points, balanceAt(span.from)) - heightAboveSea(points, balanceAt(span.to));
    return doubt * (span.to - span.from) > kAngleDoubt * fall ? std::optional(span) : std::nullopt;
}

}  // namespace floodline
