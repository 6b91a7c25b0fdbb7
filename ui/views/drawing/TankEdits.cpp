#include "ui/views/drawing/TankEdits.h"

#include "model/project/Liquids.h"

namespace floodline {
namespace {

/// Adds the load if the condition lacks it.
Fill& loadToEdit(const Project& project, Condition& condition, const CompartmentId& tank) {
    const auto found = std::ranges::find(condition.fills, tank, &Fill::compartment);
    if (found != condition.fills.end()) return *found;
    return condition.fills.emplace_back(startingLoad(project, condition.id, tank).fill);
}

}  // namespace

StartingLoad startingLoad(const Project& project, const ConditionId& condition, const CompartmentId& tank) {
    if (const Fill* own = fillOf(project, condition, {}, tank)) return {*own};
    if (const std::optional<Fill> usual = usualFill(project, tank)) return {*usual};
    return {assumedFill(project, tank), true};
}

void setFilling(Project& project, const ConditionId& condition, std::span<const CompartmentId> tanks, double fraction) {
    Condition* loaded = findById(project.conditions(), condition);
    if (!loaded) return;
    for (const CompartmentId& tank : tanks) {
        const bool isNew = fillOf(project, condition, {}, tank) == nullptr;
        if (isNew && fraction == 0) continue;
        Fill& fill = loadToEdit(project, *loaded, tank);
        fill.amount = {Measure::Fraction, fraction};
        if (isNew && !fill.liquid.empty() && fill.density > 0)
            fill.liquid = provideLiquid(project, fill.liquid, fill.density).name;
    }
}

void setLiquid(Project& project, const ConditionId& condition, std::span<const CompartmentId> tanks,
               const NamedLiquid& liquid) {
    Condition* loaded = findById(project.conditions(), condition);
    if (!loaded) return;
    const std::string name = provideLiquid(project, liquid.name, liquid.density).name;
    for (const CompartmentId& tank : tanks) {
        Fill& fill = loadToEdit(project, *loaded, tank);
        if (fill.amount.measure == Measure::Mass && fill.density > 0 && fill.density != liquid.density)
            fill.amount = {Measure::Volume, fill.amount.value / fill.density};
        fill.liquid = name;
        fill.density = liquid.density;
    }
}

}  // namespace floodline
