#include "compute/limits/DraftMarks.h"

#include <fmt/format.h>

#include "compute/table/Fields.h"

namespace floodline {
namespace {

struct MarkReading {
    std::string name;
    std::optional<double> port, starboard, mean;
};

MarkReading readingOf(const Ship& ship, const DraftMark& mark, const std::optional<FloatingPosition>& position) {
    MarkReading reading{mark.name};
    if (!position || mark.points.empty()) return reading;
    const double centreplane = ship.geometry->centreplane;
    const bool isToPort = mark.points.back().y > centreplane;
    reading.mean = (isToPort ? reading.port : reading.starboard) = draftAtMark(ship, mark.points, *position);
    if (!mark.isMirrored) return reading;

    std::vector<Vec3> image = mark.points;
    for (Vec3& point : image) point.y = 2.0 * centreplane - point.y;
    const std::optional<double> other = draftAtMark(ship, image, *position);
    (isToPort ? reading.starboard : reading.port) = other;
    reading.mean = reading.mean && other ? std::optional(0.5 * (*reading.mean + *other)) : std::nullopt;
    return reading;
}

}  // namespace

std::optional<double> draftAtMark(const Ship& ship, std::span<const Vec3> scale, const FloatingPosition& position) {
    const Vec3 up = position.attitude.up();
    const auto depthOf = [&](Vec3 point) { return position.seaLevel - dot(up, point); };
    const double keel = ship.geometry->keel();
    if (scale.empty() || !(up.z > 0.0)) return std::nullopt;
    for (std::size_t upper = 1; upper < scale.size(); ++upper) {
        const double below = depthOf(scale[upper - 1]), above = depthOf(scale[upper]);
        if (below >= 0.0 && above <= 0.0 && below > above)
            return std::lerp(scale[upper - 1].z, scale[upper].z, below / (below - above)) - keel;
    }
    const Vec3 end = depthOf(scale.front()) < 0.0 ? scale.front() : scale.back();
    const double z = end.z + depthOf(end) / up.z;
    const Bounds hull = ship.hull().bounds();
    return z >= hull.min.z && z <= hull.max.z ? std::optional(z - keel) : std::nullopt;
}

Table draftMarksTable(const Ship& ship, const std::optional<FloatingPosition>& position) {
    static const Fields<MarkReading> kFields{
        {{"mark", "Mark"}, [](auto& r) { return r.name; }},
        {{"draft_port_m", "Port", "m"}, [](auto& r) { return r.port; }},
        {{"draft_starboard_m", "Starboard", "m"}, [](auto& r) { return r.starboard; }},
        {{"draft_m", "Mean", "m"}, [](auto& r) { return r.mean; }}};
    const OperatingLimits& limits = ship.project->limits();
    std::vector<MarkReading> readings;
    readings.reserve(limits.draftMarks.size());
    for (const DraftMark& mark : limits.draftMarks) readings.push_back(readingOf(ship, mark, position));
    Table table = tableOf("draft_marks", "Drafts at the marks", kFields, readings);
    table.notes.emplace_back(readings.empty()
                                 ? "The project has no draft marks."
                                 : "From the moulded keel amidships. A scale goes on upright beyond its ends.");
    return table;
}

}  // namespace floodline
