#include "model/project/Extents.h"

#include "model/project/StandIns.h"

namespace floodline {

std::optional<Interval> intervalOf(const Extent& extent, Axis axis, const Project& project) {
    if (!extent.from || !extent.to) return std::nullopt;
    const std::optional<double> from = resolve(*extent.from, axis, project).value;
    const std::optional<double> to = resolve(*extent.to, axis, project).value;
    if (!from || !to) return std::nullopt;
    return Interval{*from, *to};
}

std::vector<Windage> deckCargoOf(const Condition& condition, const Project& project) {
    std::vector<Windage> areas = condition.windage;
    for (const Weight& weight : condition.weights) {
        const std::optional<Interval> z = intervalOf(weight.windage, Axis::Z, project);
        if (!z || !isCounted(weight, project)) continue;
        if (const std::optional<Interval> x = intervalOf(weight.extent, Axis::X, project))
            areas.push_back({weight.name, x->from, x->to, z->from, z->to});
    }
    return areas;
}

}  // namespace floodline
