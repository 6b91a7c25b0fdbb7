#include "compute/strength/SectionResponse.h"

#include <algorithm>

#include "compute/ship/DeckLines.h"

namespace floodline::girder {
namespace {

constexpr double kSteelModulus = 206e6;  ///< Young's, in kN/m²

struct Bent {
    double rise = 0.0, slope = 0.0;
};

}  // namespace

double deckHeightAt(const Ship& ship, double x) {
    return std::ranges::min(deckEdgePoints(ship), {}, [x](Vec3 point) { return std::abs(point.x - x); }).z;
}

SectionResponse::SectionResponse(const Ship& ship) : m_hull(*ship.geometry) {
    for (const GirderSection& section : ship.project->strength().sections) {
        const double x = resolve(section.x, Axis::X, *ship.project).value.value_or(0.0);
        m_inertia.points.push_back({x, section.inertia});
        m_neutralAxis.points.push_back({x, section.neutralAxis});
        m_deck.points.push_back({x, section.deckHeight ? *section.deckHeight : deckHeightAt(ship, x)});
    }
    m_axisHeight = m_inertia.empty() ? 0.5 * (m_hull.keel() + deckHeightAt(ship, m_hull.amidships()))
                                     : m_neutralAxis.at(m_hull.amidships());
}

std::optional<double> SectionResponse::modulusAt(double x) const {
    if (m_inertia.empty()) return std::nullopt;
    const double axis = m_neutralAxis.at(x);
    return m_inertia.at(x) / std::max(m_deck.at(x) - axis, axis - m_hull.keel());
}

double SectionResponse::curvatureAt(const Span& span, double t) const {
    return span.of(GirderLoad::Moment).at(t) / (kSteelModulus * m_inertia.at(span.aft + t));
}

void SectionResponse::addTo(std::span<GirderPoint> points, std::span<const Span> spans) const {
    if (m_inertia.empty()) return;
    // The curvature is integrated twice by Simpson's rule.
    const auto advanced = [&](const Bent& from, const Span& span, double t) {
        const double aft = curvatureAt(span, 0.0), middle = curvatureAt(span, 0.5 * t), fore = curvatureAt(span, t);
        return Bent{from.rise + t * from.slope - t * t * (aft + 2.0 * middle) / 6.0,
                    from.slope - t * (aft + 4.0 * middle + fore) / 6.0};
    };
    std::vector<Bent> starts(spans.size());
    for (std::size_t index = 1; index < spans.size(); ++index)
        starts[index] = advanced(starts[index - 1], spans[index - 1], spans[index - 1].length());
    const auto riseAt = [&](double x) {
        const auto after = std::ranges::upper_bound(spans.subspan(1), x, {}, &Span::aft);
        const auto index = static_cast<std::size_t>(after - spans.begin()) - 1;
        const double t = x - spans[index].aft, within = std::clamp(t, 0.0, spans[index].length());
        const Bent bent = advanced(starts[index], spans[index], within);
        return bent.rise + (t - within) * bent.slope;
    };
    const Perpendiculars& ends = m_hull.perpendiculars;
    const double aft = riseAt(ends.aft), forward = riseAt(ends.forward);
    for (GirderPoint& point : points) {
        const double gradient = 1e-3 * point.moment.value / m_inertia.at(point.x), axis = m_neutralAxis.at(point.x);
        point.deckStress = gradient * (m_deck.at(point.x) - axis);
        point.keelStress = gradient * (m_hull.keel() - axis);
        point.deflection = riseAt(point.x) - std::lerp(aft, forward, (point.x - ends.aft) / (ends.forward - ends.aft));
    }
}

}  // namespace floodline::girder
