#include "compute/ballast/BallastTanks.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "compute/ship/Fills.h"
#include "model/core/Files.h"
#include "model/project/Liquids.h"

namespace floodline {
namespace {

bool mentions(std::string text, std::initializer_list<std::string_view> words) {
    for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return std::ranges::any_of(words, [&](std::string_view word) { return text.find(word) != std::string::npos; });
}

const Fill* fillIn(const Condition& condition, const CompartmentId& id) {
    const auto found = std::ranges::find(condition.fills, id, &Fill::compartment);
    return found == condition.fills.end() ? nullptr : &*found;
}

double tonnesOf(const Ship& ship, std::size_t index, const Fill& fill) {
    return fill.density * volumeOf(ship.compartment(index), ship.capacityFactor(index), fill.density, fill.amount);
}

bool holdsBulk(const Condition& condition, const CompartmentId& id) {
    return std::ranges::count(condition.bulk, id, &BulkCargo::compartment) > 0;
}

/// The loads that tell what a compartment is for. An empty one with the default density does not.
std::vector<const Fill*> tellingFills(const Ship& ship, std::size_t index) {
    std::vector<const Fill*> fills;
    for (const Condition& condition : ship.project->conditions())
        if (const Fill* fill = fillIn(condition, ship.project->compartments[index].id))
            if (!fill->liquid.empty() || fill->density != Fill().density || tonnesOf(ship, index, *fill) > 0.0)
                fills.push_back(fill);
    return fills;
}

/// Its own, or else its mirror image's.
std::vector<const Fill*> usualFillsOf(const Ship& ship, std::size_t index) {
    const std::vector<Compartment>& all = ship.project->compartments;
    std::vector<const Fill*> fills = tellingFills(ship, index);
    for (std::size_t other = 0; fills.empty() && other < all.size(); ++other)
        if (all[other].shape.mirrorOf == all[index].id || all[index].shape.mirrorOf == all[other].id)
            fills = tellingFills(ship, other);
    return fills;
}

bool isUsualBallastTank(const Ship& ship, const Condition& condition, std::size_t index) {
    const Project& project = *ship.project;
    const Compartment& tank = project.compartments[index];
    if ((tank.purpose != Purpose::Tank && tank.purpose != Purpose::Unspecified) || holdsBulk(condition, tank.id))
        return false;
    if (const Fill* own = fillIn(condition, tank.id); own != nullptr && tonnesOf(ship, index, *own) > 0.0)
        return isBallastWater(project, *own);
    const std::vector<const Fill*> usual = usualFillsOf(ship, index);
    if (usual.empty()) return tank.purpose == Purpose::Tank && mentions(tank.name, {"ballast"});
    return std::ranges::all_of(usual, [&](const Fill* fill) { return isBallastWater(project, *fill); });
}

/// For a tank that the condition does not list.
Fill emptyFillFor(const Ship& ship, std::size_t index) {
    const Project& project = *ship.project;
    const CompartmentId& id = project.compartments[index].id;
    if (const std::vector<const Fill*> usual = usualFillsOf(ship, index); !usual.empty())
        return {.compartment = id, .density = usual.front()->density, .liquid = usual.front()->liquid};
    for (const NamedLiquid& liquid : project.liquids()) {
        Fill fill{.compartment = id, .density = liquid.density, .liquid = liquid.name};
        if (isBallastWater(project, fill)) return fill;
    }
    return {.compartment = id, .density = project.waterDensity};
}

/// To six digits, as a person could type it.
double typedMass(double tonnes) {
    const double scale = std::pow(10.0, 5.0 - std::floor(std::log10(tonnes)));
    return std::round(tonnes * scale) / scale;
}

}  // namespace

Fill BallastTank::holding(double tonnes) const {
    constexpr double kAtEnd = 1e-5;  // of the capacity: more than typedMass() rounds by
    Fill changed = fill;
    if (tonnes <= kAtEnd * capacity || tonnes >= (1.0 - kAtEnd) * capacity)
        changed.amount = {Measure::Fraction, tonnes > 0.5 * capacity ? 1.0 : 0.0};
    else
        changed.amount = {Measure::Mass, typedMass(tonnes)};
    return changed;
}

bool isBallastWater(const Project& project, const Fill& fill) {
    constexpr double kRounded = 0.004, kFresh = 1.005;  // t/m³
    if (const NamedLiquid* liquid = findLiquid(project, fill.liquid))
        return !liquid->isConsumable && mentions(liquid->name, {"ballast", "sea water", "seawater", "salt water"});
    return fill.density > kFresh && (std::abs(fill.density - project.waterDensity) <= kRounded ||
                                     std::abs(fill.density - Fill().density) <= kRounded);
}

std::vector<CompartmentId> usualBallastTanks(const Ship& ship, const Condition& condition) {
    std::vector<CompartmentId> ids;
    for (std::size_t index = 0; index < ship.project->compartments.size(); ++index)
        if (isUsualBallastTank(ship, condition, index)) ids.push_back(ship.project->compartments[index].id);
    return ids;
}

std::vector<BallastTank> ballastTanksOf(const Ship& ship, const Condition& condition,
                                        std::span<const CompartmentId> ids) {
    std::vector<BallastTank> tanks;
    for (const CompartmentId& id : ids) {
        const std::size_t index = ship.compartmentNamed(id);
        if (holdsBulk(condition, id))
            throw InputError(utf8(ship.project->file), fmt::format("tank '{}'", id.text),
                             "holds bulk cargo, and can take no ballast. Leave it out.");
        const Fill* own = fillIn(condition, id);
        const Fill fill = own != nullptr ? *own : emptyFillFor(ship, index);
        const double capacity = fill.density * ship.capacityFactor(index) * ship.compartment(index).volume();
        if (!(capacity > 0.0) || std::ranges::count(tanks, index, &BallastTank::compartment) > 0) continue;
        const bool isOfTheSea = fill.liquid.empty() && fill.density == ship.project->waterDensity;
        tanks.push_back({index, fill, std::clamp(tonnesOf(ship, index, fill), 0.0, capacity), capacity,
                         isOfTheSea || isBallastWater(*ship.project, fill)});
    }
    return tanks;
}

}  // namespace floodline
