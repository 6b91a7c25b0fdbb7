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

void listTank(Project& project, const ConditionId& condition, const CompartmentId& tank) {
    Condition* loaded = findById(project.conditions(), condition);
    if (!loaded || fillOf(project, condition, {}, tank) != nullptr) return;
    Fill& fill = loadToEdit(project, *loaded, tank);
    if (!fill.liquid.empty() && fill.density > 0) fill.liquid = provideLiquid(project, fill.liquid, fill.density).name;
}

void setFilling(Project& project, const ConditionId& condition, std::span<const CompartmentId> tanks, double fraction) {
    Condition* loaded = findById(project.conditions(), condition);
    if (!loaded) return;
    for (const CompartmentId& tank : tanks) {
        if (fraction == 0 && fillOf(project, condition, {}, tank) == nullptr) continue;
        listTank(project, condition, tank);
        loadToEdit(project, *loaded, tank).amount = {Measure::Fraction, fraction};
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
