#include "model/project/Liquids.h"

#include <fmt/format.h>

#include <charconv>

#include "model/text/Spelling.h"

namespace floodline {
namespace {

constexpr const char *kBallastWater = "Ballast water", *kCargoOil = "Cargo oil";

template <typename AnyProject, typename Visitor>
void visitFills(AnyProject& project, Visitor visit) {
    for (auto& condition : project.conditions())
        for (auto& fill : condition.fills) visit(fill);
    for (auto& whatIf : project.cases())
        for (auto& fill : whatIf.fills) visit(fill);
}

template <typename Owner>
const Fill* ownFill(const Owner* owner, const CompartmentId& compartment) {
    if (owner == nullptr) return nullptr;
    const auto found = std::ranges::find(owner->fills, compartment, &Fill::compartment);
    return found == owner->fills.end() ? nullptr : &*found;
}

/// A load that has some liquid tells more than an empty one, whose density may be a mere default.
const Fill* mostTellingFill(const Project& project, const CompartmentId& compartment) {
    const Fill* best = nullptr;
    const auto rank = [](const Fill& fill) {
        return (fill.amount.value > 0.0 ? 2 : 0) + (fill.liquid.empty() ? 0 : 1);
    };
    for (const Condition& condition : project.conditions())
        if (const Fill* fill = ownFill(&condition, compartment); fill && (!best || rank(*fill) > rank(*best)))
            best = fill;
    return best;
}

std::string freeColour(const Project& project, std::string_view name) {
    const auto isFree = [&](std::string_view colour) {
        return std::ranges::none_of(project.liquids(), [&](const NamedLiquid& other) {
            return liquidColour(project, other.name) == parseColour(colour);
        });
    };
    const std::vector<NamedLiquid> usual = usualLiquids(project.waterDensity);
    if (const NamedLiquid* like = liquidCalled(usual, name); like && isFree(like->colour)) return like->colour;
    const auto* const found = std::ranges::find_if(kLiquidColours, isFree, &NamedColour::code);
    return found == kLiquidColours.end() ? kLiquidColours[project.liquids().size() % kLiquidColours.size()].code
                                         : found->code;
}

}  // namespace

const NamedLiquid* findLiquid(const Project& project, std::string_view name) {
    if (name.empty()) return nullptr;
    const auto found = std::ranges::find(project.liquids(), name, &NamedLiquid::name);
    return found == project.liquids().end() ? nullptr : &*found;
}

const NamedLiquid* liquidCalled(const std::vector<NamedLiquid>& liquids, std::string_view name) {
    auto found = std::ranges::find(liquids, name, &NamedLiquid::name);
    if (found == liquids.end())
        found = std::ranges::find_if(liquids, [&](const NamedLiquid& liquid) { return sameWords(liquid.name, name); });
    return found == liquids.end() ? nullptr : &*found;
}

std::vector<NamedLiquid> usualLiquids(double seaDensity) {
    return {{kBallastWater, seaDensity, kLiquidColours[0].code},    {"Fresh water", 1.0, kLiquidColours[1].code, true},
            {"Heavy fuel oil", 0.98, kLiquidColours[2].code, true}, {"Diesel oil", 0.86, kLiquidColours[3].code, true},
            {"Lubricating oil", 0.9, kLiquidColours[4].code, true}, {kCargoOil, 0.85, kLiquidColours[5].code}};
}

std::vector<NamedLiquid> offeredLiquids(const Project& project) {
    std::vector<NamedLiquid> offered = project.liquids();
    for (const NamedLiquid& usual : usualLiquids(project.waterDensity))
        if (liquidCalled(offered, usual.name) == nullptr) offered.push_back(usual);
    return offered;
}

NamedLiquid freshLiquid(const Project& project, std::string_view wanted, double density) {
    std::string name(wanted);
    for (int number = 2; liquidCalled(project.liquids(), name) != nullptr; ++number)
        name = fmt::format("{} ({})", wanted, number);
    const std::vector<NamedLiquid> usual = usualLiquids(project.waterDensity);
    const NamedLiquid* like = liquidCalled(usual, wanted);
    return {name, density, freeColour(project, name), like != nullptr && like->isConsumable};
}

NamedLiquid provideLiquid(Project& project, std::string_view name, double density, double tolerance) {
    const std::string withDensity = fmt::format("{} {:.4g}", name, density);
    for (const std::string_view wanted : {name, std::string_view(withDensity)})
        if (const NamedLiquid* known = liquidCalled(project.liquids(), wanted);
            known && std::abs(known->density - density) <= tolerance + 1e-12)
            return *known;
    const bool isTaken = liquidCalled(project.liquids(), name) != nullptr;
    return project.liquids().emplace_back(freshLiquid(project, isTaken ? withDensity : name, density));
}

// The name is taken by value because callers pass the very one that is about to be changed or erased.
// NOLINTBEGIN(performance-unnecessary-value-param)

bool renameLiquid(Project& project, std::string from, const std::string& to) {
    const auto found = std::ranges::find(project.liquids(), from, &NamedLiquid::name);
    const auto takesName = [&](const NamedLiquid& other) { return &other != &*found && sameWords(other.name, to); };
    if (found == project.liquids().end() || to.empty() || std::ranges::any_of(project.liquids(), takesName))
        return false;
    found->name = to;
    if (from.empty() || findLiquid(project, from) != nullptr) return true;  // a namesake keeps the tank loads
    visitFills(project, [&](Fill& fill) {
        if (fill.liquid == from) fill.liquid = to;
    });
    return true;
}

void removeLiquid(Project& project, std::string name) {
    const auto found = std::ranges::find(project.liquids(), name, &NamedLiquid::name);
    if (found == project.liquids().end()) return;
    followLiquids(project);
    project.liquids().erase(found);
    if (findLiquid(project, name) != nullptr) return;
    visitFills(project, [&](Fill& fill) {
        if (fill.liquid == name) fill.liquid.clear();
    });
}

// NOLINTEND(performance-unnecessary-value-param)

void followLiquids(Project& project) {
    visitFills(project, [&](Fill& fill) {
        if (const NamedLiquid* liquid = findLiquid(project, fill.liquid)) fill.density = liquid->density;
    });
}

bool hasStaleDensities(const Project& project) {
    bool isStale = false;
    visitFills(project, [&](const Fill& fill) {
        const NamedLiquid* liquid = findLiquid(project, fill.liquid);
        isStale = isStale || (liquid != nullptr && liquid->density != fill.density);
    });
    return isStale;
}

bool isTank(const Compartment& compartment) {
    return compartment.purpose == Purpose::Tank || compartment.purpose == Purpose::LiquidCargo;
}

const Fill* fillOf(const Project& project, const ConditionId& condition, const CaseId& damageCase,
                   const CompartmentId& compartment) {
    const Fill* replacing =
        damageCase.text.empty() ? nullptr : ownFill(findById(project.cases(), damageCase), compartment);
    return replacing != nullptr ? replacing : ownFill(findById(project.conditions(), condition), compartment);
}

std::optional<Fill> usualFill(const Project& project, const CompartmentId& compartment) {
    const Fill* model = mostTellingFill(project, compartment);
    for (const Compartment& other : project.compartments) {
        if (model != nullptr || !other.shape.mirrorOf) continue;
        if (other.id == compartment) model = mostTellingFill(project, *other.shape.mirrorOf);
        if (other.shape.mirrorOf == compartment) model = mostTellingFill(project, other.id);
    }
    if (model == nullptr) return std::nullopt;
    return Fill{.compartment = compartment, .density = model->density, .liquid = model->liquid};
}

Fill assumedFill(const Project& project, const CompartmentId& compartment) {
    const Compartment* tank = findById(project.compartments, compartment);
    const bool isCargo = tank != nullptr && tank->purpose == Purpose::LiquidCargo;
    for (const Compartment& other : project.compartments)
        if (const Fill* model =
                isCargo && other.purpose == Purpose::LiquidCargo ? mostTellingFill(project, other.id) : nullptr)
            return {.compartment = compartment, .density = model->density, .liquid = model->liquid};
    const std::vector<NamedLiquid> offered = offeredLiquids(project);
    const NamedLiquid& liquid = *liquidCalled(offered, isCargo ? kCargoOil : kBallastWater);
    return {.compartment = compartment, .density = liquid.density, .liquid = liquid.name};
}

std::optional<std::uint32_t> parseColour(std::string_view text) {
    if (text.size() != 7 || text.front() != '#') return std::nullopt;
    std::uint32_t rgb = 0;
    const char* const end = text.data() + text.size();
    return std::from_chars(text.data() + 1, end, rgb, 16).ptr == end ? std::optional(rgb) : std::nullopt;
}

std::uint32_t liquidColour(const Project& project, std::string_view name) {
    const NamedLiquid* liquid = findLiquid(project, name);
    if (liquid == nullptr) return kUnnamedLiquidColour;
    const auto index = static_cast<std::size_t>(liquid - project.liquids().data());
    return parseColour(liquid->colour.empty() ? kLiquidColours[index % kLiquidColours.size()].code : liquid->colour)
        .value_or(kUnnamedLiquidColour);
}

}  // namespace floodline
