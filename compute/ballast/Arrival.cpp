#include "compute/ballast/Arrival.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "compute/ballast/BallastTanks.h"
#include "compute/ship/Fills.h"
#include "compute/table/Fields.h"
#include "model/core/Files.h"
#include "model/project/Edits.h"
#include "model/project/Liquids.h"

namespace floodline {
namespace {

enum class UsedUp { No, Perhaps, Yes };

UsedUp isUsedUp(const Project& project, const Compartment& tank, const Fill& fill) {
    constexpr double kDensestConsumable = 1.005;  // t/m³: fresh water
    const NamedLiquid* liquid = findLiquid(project, fill.liquid);
    if (tank.purpose == Purpose::LiquidCargo) return UsedUp::No;
    if (liquid != nullptr && liquid->isConsumable) return UsedUp::Yes;
    if (fill.density > kDensestConsumable || isBallastWater(project, fill)) return UsedUp::No;
    const bool isUnmarked = liquid != nullptr && std::ranges::any_of(project.liquids(), &NamedLiquid::isConsumable);
    const bool mayBeTheRiver = liquid == nullptr && fill.density == project.waterDensity;
    return tank.purpose == Purpose::Tank && !isUnmarked && !mayBeTheRiver ? UsedUp::Yes : UsedUp::Perhaps;
}

/// Without the digits that binary fractions leave: a tenth of 0.98 is 0.098.
double shareOfAmount(double amount, double share) {
    return std::round(1e9 * amount * share) / 1e9;
}

void consumeFill(const Ship& ship, Fill& fill, double share, Arrival& arrival) {
    const std::optional<std::size_t> index = ship.findCompartment(fill.compartment);
    const std::optional<FillMeasures> measures = measureFill(ship, fill);
    if (!index || !measures || !(measures->mass > 0.0)) return;
    const UsedUp use = isUsedUp(*ship.project, ship.project->compartments[*index], fill);
    if (use == UsedUp::Perhaps) arrival.doubtful.push_back(fill.compartment.text);
    if (use != UsedUp::Yes) return;
    const bool isDepth = fill.amount.measure == Measure::Sounding || fill.amount.measure == Measure::Ullage;
    const Measure measure = isDepth ? Measure::Volume : fill.amount.measure;
    fill.amount = {measure, shareOfAmount(measures->valueIn(measure), share)};
    arrival.consumed.push_back({fill.compartment.text,
                                fill.liquid.empty() ? fmt::format("{} t/m³", fill.density) : fill.liquid,
                                measures->mass, share * measures->mass});
}

std::string doubtsOf(const Arrival& arrival) {
    return fmt::format("Left as they are, since nothing says that they hold a consumable: {}.",
                       fmt::join(arrival.doubtful, ", "));
}

}  // namespace

Arrival arrivalOf(const Ship& ship, const Condition& departure, double share) {
    Arrival arrival{departure};
    Condition& condition = arrival.condition;
    condition.id =
        freshConditionId(*ship.project, departure.id.text == "departure" ? "arrival" : departure.id.text + "-arrival");
    condition.name = fmt::format("Arrival from {}, {:g} % consumables", departure.id.text, 100.0 * share);
    condition.isInHarbour = false;  // she arrives from the sea
    for (Fill& fill : condition.fills) consumeFill(ship, fill, share, arrival);
    for (Weight& weight : condition.weights) {
        if (!weight.isConsumable) continue;
        const double left = shareOfAmount(weight.mass, share);
        arrival.consumed.push_back({weight.name, {}, std::exchange(weight.mass, left), left});
    }
    if (arrival.consumed.empty())
        throw InputError(utf8(ship.project->file), fmt::format("condition '{}'", departure.id.text),
                         "has nothing that is used up. Mark her fuels, fresh water and stores as consumable.");
    return arrival;
}

Table consumptionTable(const Arrival& arrival) {
    static const Fields<Consumption> kFields{
        {{"item", "Item"}, [](auto& c) { return c.item; }},
        {{"liquid", "Liquid"}, [](auto& c) { return c.liquid; }},
        {{"departure_t", "Departure", "t", 2}, [](auto& c) { return c.departure; }},
        {{"arrival_t", "Arrival", "t", 2}, [](auto& c) { return c.arrival; }}};
    Table table = tableOf("consumables", "Consumables", kFields, arrival.consumed);
    addTotals(table, {"departure_t", "arrival_t"});
    if (!arrival.doubtful.empty()) table.notes.push_back(doubtsOf(arrival));
    return table;
}

std::string consumptionText(const Arrival& arrival) {
    std::vector<std::string_view> items;
    items.reserve(arrival.consumed.size());
    double used = 0.0;
    for (const Consumption& consumption : arrival.consumed) {
        items.emplace_back(consumption.item);
        used += consumption.departure - consumption.arrival;
    }
    return fmt::format("'{}' has {:.5g} t less, in {}.{}", arrival.condition.id.text, used, fmt::join(items, ", "),
                       arrival.doubtful.empty() ? "" : " " + doubtsOf(arrival));
}

}  // namespace floodline
