// What is on board: the loading, free surfaces, flooded compartments and the shift of liquids.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "compute/ship/Fills.h"
#include "compute/ship/Stowage.h"
#include "compute/stability/Study.h"
#include "compute/stability/tables/CaseTables.h"
#include "compute/stability/tables/Deadweight.h"
#include "compute/table/Fields.h"
#include "model/project/Liquids.h"

namespace floodline {
namespace {

struct LoadItem {
    std::string name;
    std::optional<double> mass;
    std::optional<Vec3> centre;
    std::optional<double> percent, density, volume, freeSurfaceMoment;
    std::string liquid;
    std::string group;
    bool isLightship = false;
    std::optional<double> stowageFactor, level;  ///< of bulk cargo; the level is the z of its surface
};

Column liquidNameColumn() {
    return {"liquid_name", "Liquid"};
}

/// A ship whose tank loads have only densities keeps the columns that scripts know.
void dropLiquidNamesIfNone(Table& table, const Ship& ship) {
    if (ship.project->liquids().empty()) dropColumns(table, {"liquid_name"});
}

/// Empty where the sea has taken its place.
std::string_view liquidNameOf(const Ship& ship, const CaseResult& result, const CompartmentLiquid& compartment) {
    const Fill* fill = fillOf(*ship.project, result.condition, result.damageCase, compartment.id);
    const bool isThere = compartment.state == CompartmentState::Filled ||
                         (compartment.state == CompartmentState::Flooded && compartment.massLost == 0.0 &&
                          compartment.seaWater < compartment.liquid.volume);
    return fill != nullptr && isThere ? std::string_view(fill->liquid) : std::string_view();
}

LoadItem itemOf(const Weight& weight, bool isLightship) {
    return {
        .name = isLightship && weight.name.empty() ? "Lightship" : weight.name,
        .mass = weight.mass,
        .centre = weight.centre,
        .freeSurfaceMoment = weight.freeSurfaceMoment != 0.0 ? std::optional(weight.freeSurfaceMoment) : std::nullopt,
        .group = weight.group.empty() && !isLightship ? "Other weights" : weight.group,
        .isLightship = isLightship};
}

LoadItem itemOf(const Ship& ship, const BulkCargo& cargo, std::size_t hold) {
    const Compartment& compartment = ship.project->compartments[hold];
    const FillMeasures stowed = measureBulk(ship.compartment(hold), ship.capacityFactor(hold), cargo);
    return {.name = fmt::format("{} in {}", cargo.name.empty() ? "Bulk cargo" : cargo.name,
                                compartment.name.empty() ? compartment.id.text : compartment.name),
            .mass = stowed.mass,
            .centre = stowed.volume > 0.0 ? std::optional(stowed.centre) : std::nullopt,
            .percent = 100.0 * stowed.fraction,
            .volume = stowed.volume,
            .group = "Bulk cargo",
            .stowageFactor = cargo.stowageFactor,
            .level = ship.compartment(hold).bounds().min.z + stowed.sounding};
}

std::vector<LoadItem> loadItems(const Ship& ship, const Condition& condition) {
    const std::vector<Weight> weights = weightsOnBoard(ship, condition);
    std::vector<LoadItem> items;
    items.reserve(ship.project->lightship().size() + weights.size() + condition.bulk.size() + condition.fills.size());
    for (const Weight& weight : ship.project->lightship()) items.push_back(itemOf(weight, true));
    for (const Weight& weight : weights) items.push_back(itemOf(weight, false));
    for (const BulkCargo& cargo : condition.bulk)
        if (const std::optional<std::size_t> hold = ship.findCompartment(cargo.compartment))
            items.push_back(itemOf(ship, cargo, *hold));
    for (const Fill& fill : condition.fills) {
        const std::optional<FillMeasures> held = measureFill(ship, fill, condition.freeSurface);
        const Compartment* compartment = findById(ship.project->compartments, fill.compartment);
        if (!held || compartment == nullptr) continue;
        items.push_back({compartment->name.empty() ? compartment->id.text : compartment->name, held->mass,
                         held->volume > 0.0 ? std::optional(held->centre) : std::nullopt, 100.0 * held->fraction,
                         fill.density, held->volume, held->freeSurfaceMoment, fill.liquid,
                         fill.liquid.empty() ? "Tanks" : fill.liquid});
    }
    return items;
}

/// One row for the items that `belongs` takes.
template <typename Predicate>
LoadItem subtotalOf(std::string name, const std::vector<LoadItem>& items, Predicate belongs) {
    double mass = 0.0, surfaces = 0.0;
    Vec3 moment;
    for (const LoadItem& item : items) {
        if (!belongs(item)) continue;
        mass += item.mass.value_or(0.0);
        moment += item.mass.value_or(0.0) * item.centre.value_or(Vec3{});
        surfaces += item.freeSurfaceMoment.value_or(0.0);
    }
    return {.name = std::move(name),
            .mass = mass,
            .centre = std::abs(mass) > 1e-9 ? std::optional(moment / mass) : std::nullopt,
            .freeSurfaceMoment = surfaces != 0.0 ? std::optional(surfaces) : std::nullopt};
}

/// The groups of the lightship and then herself, and likewise the deadweight, whose only group would just repeat it.
std::vector<LoadItem> subtotalsOf(const std::vector<LoadItem>& items) {
    std::vector<LoadItem> rows;
    // Without a lightship the weights include the ship, and so are no deadweight.
    const bool hasShip = std::ranges::any_of(items, &LoadItem::isLightship);
    for (const bool isLightship : {true, false}) {
        std::vector<std::string> groups;
        for (const LoadItem& item : items)
            if (item.isLightship == isLightship && std::ranges::count(groups, item.group) == 0)
                groups.push_back(item.group);
        for (const std::string& group : groups)
            if (groups.size() > 1)
                rows.push_back(subtotalOf(
                    "Subtotal, " + (group.empty() ? "rest of the lightship" : group), items,
                    [&](const LoadItem& item) { return item.isLightship == isLightship && item.group == group; }));
        if (hasShip)
            rows.push_back(subtotalOf(isLightship ? "Total lightship" : "Total deadweight", items,
                                      [&](const LoadItem& item) { return item.isLightship == isLightship; }));
    }
    return rows;
}

/// A condition that has no groups or bulk cargo keeps the columns that scripts know.
void dropUnusedColumns(Table& table, const Ship& ship, const Condition& condition) {
    const auto isGrouped = [](const Weight& weight) { return !weight.group.empty(); };
    dropLiquidNamesIfNone(table, ship);
    if (condition.bulk.empty()) dropColumns(table, {"stowage_factor_m3_t", "level_m"});
    if (!condition.icing && std::ranges::none_of(condition.weights, isGrouped) &&
        std::ranges::none_of(ship.project->lightship(), isGrouped))
        dropColumns(table, {"group"});
}

/// A compartment of a pose, with what its columns need beside.
struct PosedCompartment {
    const CompartmentLiquid& compartment;
    double shipMass = 0.0, seaDensity = 0.0;
    std::string_view liquidName;

    double gmLoss() const { return compartment.momentT / shipMass; }
    std::string_view liquid() const {
        if (compartment.state == CompartmentState::Filled) return "contents";
        return compartment.seaWater < compartment.liquid.volume ? "both" : "sea water";
    }
};

std::optional<Vec3> centreOfLiquid(const CompartmentLiquid& compartment) {
    return compartment.liquid.volume > 0.0 ? std::optional(compartment.liquid.centre) : std::nullopt;
}

std::vector<PosedCompartment> posedCompartmentsBut(CompartmentState leftOut, const Ship& ship, const CaseResult& result,
                                                   const Pose* pose) {
    std::vector<PosedCompartment> compartments;
    if (pose == nullptr) return compartments;
    for (const CompartmentLiquid& compartment : pose->compartments)
        if (compartment.state != leftOut)
            compartments.push_back(
                {compartment, pose->mass, ship.project->waterDensity, liquidNameOf(ship, result, compartment)});
    return compartments;
}

struct ShiftingMoment {
    double heel = 0.0, shipMass = 0.0;
    double actual = 0.0, estimate = 0.0;  ///< t·m, positive where they heel her to starboard
};

void addShift(const Solid& solid, const Layer& layer, std::vector<ShiftingMoment>& moments) {
    if (layer.mass() == 0.0) return;
    const Immersion upright = fillTo(solid, {}, layer.space);
    for (ShiftingMoment& moment : moments) {
        const Attitude attitude{moment.heel, 0.0};
        const Vec3 shift = fillTo(solid, attitude, layer.space).centre - upright.centre;
        moment.actual -= layer.mass() * dot(shift, attitude.abeam());
        moment.estimate += layer.density * layer.factor * upright.inertiaT * std::sin(moment.heel);
    }
}

Table tableOfLoads(const Ship& ship, const ConditionId& condition, bool hasSubtotals) {
    static const Fields<LoadItem> kFields{
        {{"item", "Item"}, [](auto& i) { return i.name; }},
        {liquidNameColumn(), [](auto& i) { return unlessEmpty(i.liquid); }},
        {column::percent(), [](auto& i) { return i.percent; }},
        {column::density(), [](auto& i) { return i.density; }},
        {column::volume(), [](auto& i) { return i.volume; }},
        {column::mass(), [](auto& i) { return i.mass; }},
        {column::lcg(), [](auto& i) { return partOf(i.centre, &Vec3::x); }},
        {column::tcg(), [](auto& i) { return partOf(i.centre, &Vec3::y); }},
        {column::vcg(), [](auto& i) { return partOf(i.centre, &Vec3::z); }},
        {column::freeSurfaceMoment(), [](auto& i) { return i.freeSurfaceMoment; }},
        {{"stowage_factor_m3_t", "Stowage factor", "m³/t"}, [](auto& i) { return i.stowageFactor; }},
        {column::level(), [](auto& i) { return i.level; }},
        {{"group", "Group"}, [](auto& i) { return unlessEmpty(i.group); }}};

    const Condition& loaded = conditionNamed(*ship.project, condition);
    const LoadTotals totals = totalsOf(ship, loaded);
    std::vector<LoadItem> items = loadItems(ship, loaded);
    const std::size_t count = items.size();
    if (hasSubtotals) std::ranges::move(subtotalsOf(items), std::back_inserter(items));
    items.push_back({.name = "Total, with solid VCG",
                     .mass = totals.mass,
                     .centre = totals.centre,
                     .freeSurfaceMoment = totals.freeSurfaceMoment});
    items.push_back({.name = "Total, with fluid VCG", .mass = totals.mass});
    if (totals.centre && totals.fluidVcg) items.back().centre = {totals.centre->x, totals.centre->y, *totals.fluidVcg};

    Table table = tableOf(hasSubtotals ? "deadweight" : "loading", "Loading", kFields, items);
    dropUnusedColumns(table, ship, loaded);
    table.totalRows = items.size() - count;
    table.notes.emplace_back(
        "Before any case, upright and on an even keel. The fluid VCG adds the free-surface moments over the mass.");
    noteMethod(table, ship, condition);
    for (const bool isGreatest : {true, false}) {
        std::vector<std::string_view> compartments;
        for (const Fill& fill : loaded.fills)
            if (isGreatest ? fill.freeSurfaceMoment == FillMoment(MomentKind::Greatest)
                           : std::holds_alternative<double>(fill.freeSurfaceMoment))
                compartments.push_back(fill.compartment.text);
        if (!compartments.empty())
            table.notes.push_back(fmt::format("Held upright, with {}: {}.",
                                              isGreatest ? "the greatest moment of any level" : "the moment as stated",
                                              fmt::join(compartments, ", ")));
    }
    return table;
}

}  // namespace

Table loadingTable(const Ship& ship, const ConditionId& condition) {
    return tableOfLoads(ship, condition, false);
}

Table deadweightTable(const Ship& ship, const ConditionId& condition) {
    return tableOfLoads(ship, condition, true);
}

Table freeSurfacesTable(const Ship& ship, const CaseResult& result, const Pose* held) {
    static const Fields<PosedCompartment> kFields{
        {{"id", "Compartment"}, [](auto& p) { return p.compartment.id.text; }},
        {liquidNameColumn(), [](auto& p) { return unlessEmpty(p.liquidName); }},
        {{"liquid", "Holds"}, [](auto& p) { return p.liquid(); }},
        {column::density(), [](auto& p) { return p.compartment.density; }},
        {column::percent(), [](auto& p) { return 100.0 * p.compartment.fraction; }},
        {column::level(), [](auto& p) { return p.compartment.liquid.level; }},
        {{"surface_area_m2", "Surface area", "m²", 1}, [](auto& p) { return p.compartment.liquid.area; }},
        {{"inertia_t_m4", "Transverse inertia", "m⁴", 1}, [](auto& p) { return p.compartment.liquid.inertiaT; }},
        {{"inertia_l_m4", "Longitudinal inertia", "m⁴", 1}, [](auto& p) { return p.compartment.liquid.inertiaL; }},
        {column::freeSurfaceMoment(), [](auto& p) { return p.compartment.momentT; }},
        {{"gm_loss_m", "Loss of GM", "m"}, [](auto& p) { return p.gmLoss(); }}};

    const Pose* pose = poseShown(result, held);
    Table table = tableOf("free_surfaces", "Free surfaces", kFields,
                          posedCompartmentsBut(CompartmentState::Open, ship, result, pose));
    dropLiquidNamesIfNone(table, ship);
    if (pose != nullptr && pose->weightMoments > 0.0) {
        std::vector<Cell>& row = table.rows.emplace_back(table.columns.size());
        row[0] = "Weights";
        row[findColumn(table, "liquid").value_or(0)] = "as stated";
        row.end()[-2] = pose->weightMoments;
        row.back() = pose->weightMoments / pose->mass;
    }
    addTotals(table, {"free_surface_moment_tm", "gm_loss_m"});
    notePose(table, result, held);
    if (pose == nullptr) return table;
    if (table.rows.empty()) {
        table.notes.emplace_back("No compartment holds a fixed amount of liquid.");
        return table;
    }
    noteMethod(table, ship, result);
    for (const PosedCompartment& posed : posedCompartmentsBut(CompartmentState::Open, ship, result, pose)) {
        const Fill* given = fillOf(*ship.project, result.condition, result.damageCase, posed.compartment.id);
        if (given != nullptr && !result.judgedAs.empty() && posed.compartment.seaWater == 0.0 &&
            posed.compartment.density > given->density + 5e-4)
            table.notes.push_back(
                fmt::format("'{}' is taken as 98 % full with its whole mass, which raises its density here.",
                            posed.compartment.id.text));
    }
    if (pose->virtualRise > 0.0)
        table.notes.emplace_back("Upright and stated moments hold at every heel; the surfaces are those at this heel.");
    return table;
}

Table floodedCompartmentsTable(const Ship& ship, const CaseResult& result, const Pose* held) {
    static const Fields<PosedCompartment> kFields{
        {{"id", "Compartment"}, [](auto& p) { return p.compartment.id.text; }},
        {{"state", "State"}, [](auto& p) { return stateName(p.compartment); }},
        {{"permeability", "Permeability"}, [](auto& p) { return p.compartment.permeability; }},
        {column::percent(), [](auto& p) { return 100.0 * p.compartment.fraction; }},
        {{"sea_water_m3", "Sea water", "m³", 1}, [](auto& p) { return p.compartment.seaWater; }},
        {column::mass(), [](auto& p) { return p.seaDensity * p.compartment.seaWater; }},
        {column::lcg(), [](auto& p) { return partOf(centreOfLiquid(p.compartment), &Vec3::x); }},
        {column::tcg(), [](auto& p) { return partOf(centreOfLiquid(p.compartment), &Vec3::y); }},
        {column::vcg(), [](auto& p) { return partOf(centreOfLiquid(p.compartment), &Vec3::z); }},
        {column::level(), [](auto& p) { return p.compartment.liquid.level; }},
        {{"contents_lost_t", "Contents lost", "t", 1}, [](auto& p) { return p.compartment.massLost; }}};

    const Pose* pose = poseShown(result, held);
    const std::vector<PosedCompartment> compartments =
        posedCompartmentsBut(CompartmentState::Filled, ship, result, pose);
    Table table = tableOf("flooded_rooms", "Flooded compartments", kFields, compartments);
    addTotals(table, {"sea_water_m3", "mass_t", "contents_lost_t"});
    notePose(table, result, held);
    if (pose != nullptr && compartments.empty()) table.notes.emplace_back("No compartment is open or flooded.");
    for (const PosedCompartment& posed : compartments)
        if (posed.compartment.seaWater < posed.compartment.liquid.volume)
            table.notes.push_back(fmt::format("'{}' keeps its contents: its filling, centre and level are of both.",
                                              posed.compartment.id.text));
    return table;
}

Table compartmentsTable(const Ship& ship, const CaseResult& result) {
    static const Fields<CompartmentLiquid> kFields{
        {{"id", "Compartment"}, [](auto& r) { return r.id.text; }},
        {column::volume(), [](auto& r) { return r.liquid.volume; }},
        {column::level(), [](auto& r) { return r.liquid.level; }},
        {{"centre_x_m", "LCG", "m"}, [](auto& r) { return partOf(centreOfLiquid(r), &Vec3::x); }},
        {{"centre_y_m", "TCG", "m", 3, SignWords::Transverse},
         [](auto& r) { return partOf(centreOfLiquid(r), &Vec3::y); }},
        {{"centre_z_m", "VCG", "m"}, [](auto& r) { return partOf(centreOfLiquid(r), &Vec3::z); }},
        {column::freeSurfaceMoment(), [](auto& r) { return r.momentT; }},
        {{"state", "State"}, [](auto& r) { return stateName(r); }}};

    const std::vector<CompartmentLiquid> none;
    Table table = tableOf("compartments", "Liquids", kFields, result.pose ? result.pose->compartments : none);
    if (!ship.project->liquids().empty()) {
        table.columns.push_back(liquidNameColumn());
        for (std::size_t row = 0; result.pose && row < table.rows.size(); ++row)
            table.rows[row].push_back(toCell(unlessEmpty(liquidNameOf(ship, result, result.pose->compartments[row]))));
    }
    noteLoss(table, result);
    return table;
}

Table shiftingMomentsTable(const Ship& ship, const CaseResult& result,
                           const std::optional<CompartmentId>& compartment) {
    static const Fields<ShiftingMoment> kFields{
        {column::heel(), [](auto& m) { return tableDegrees(m.heel); }},
        {{"true_moment_tm", "True moment", "t·m", 1}, [](auto& m) { return m.actual; }},
        {{"upright_estimate_tm", "Upright estimate", "t·m", 1}, [](auto& m) { return m.estimate; }},
        {{"true_gz_loss_m", "True loss of GZ", "m"}, [](auto& m) { return m.actual / m.shipMass; }},
        {{"estimated_gz_loss_m", "Estimated loss of GZ", "m"}, [](auto& m) { return m.estimate / m.shipMass; }}};

    std::vector<ShiftingMoment> moments;
    moments.reserve(result.heels.size());
    for (const double heel : result.heels) moments.push_back({heel, result.floating.mass});
    for (const CompartmentLoad& held : result.load.compartments) {
        if (compartment && ship.findCompartment(*compartment) != held.compartment) continue;
        for (const Layer& layer : layersOf(ship, held)) addShift(ship.compartment(held.compartment), layer, moments);
    }
    Table table = tableOf("shifting_moments", "Shifting moments", kFields, moments);
    if (moments.empty()) {
        noteLoss(table, result);
        return table;
    }
    table.notes.push_back(fmt::format(
        "Of {}, on an even keel; positive to starboard. The estimate is the upright free-surface moment × sin(heel).",
        compartment ? fmt::format("the liquid in '{}'", compartment->text) : "every fixed amount of liquid"));
    return table;
}

}  // namespace floodline
