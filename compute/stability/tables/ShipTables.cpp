// Particulars, compartments and cases.
#include "compute/stability/tables/ShipTables.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "compute/ship/ShipLoad.h"
#include "compute/table/Fields.h"
#include "model/core/Files.h"
#include "model/project/Boundaries.h"
#include "model/project/Names.h"
#include "model/sheets/DamageText.h"

namespace floodline {
namespace {

struct WholeShip {
    const Project& project;
    const ShipGeometry& geometry;
    Vec3 size;  ///< moulded
    double volume = 0.0;
};

std::string hullOrigin(const Hull& hull) {
    const auto* source = std::get_if<MeshSource>(&hull.form);
    return source == nullptr ? "box-shaped barge" : utf8(source->file.filename());
}

template <typename Items>
double countOf(const Items& items) {
    return static_cast<double>(items.size());
}

struct DescribedCompartment {
    const Compartment& compartment;
    const FrameTable& frames;
    double volume = 0.0, capacityFactor = 1.0;
    std::optional<Vec3> centre, aftEnd, forwardEnd;

    std::string frameAt(const std::optional<Vec3>& end) const { return end ? frameText(frames, end->x) : ""; }
};

Table describedCompartments(const Ship& ship) {
    static const Fields<DescribedCompartment> kFields{
        {{"id", "Compartment"}, [](auto& r) { return r.compartment.id.text; }},
        {{"name", "Name"}, [](auto& r) { return r.compartment.name; }},
        {{"purpose", "Purpose"},
         [](auto& r) { return r.compartment.purpose == Purpose::Unspecified ? "" : labelOf(r.compartment.purpose); }},
        {{"frame_aft", "From frame"}, [](auto& r) { return r.frameAt(r.aftEnd); }},
        {{"frame_forward", "To frame"}, [](auto& r) { return r.frameAt(r.forwardEnd); }},
        {{"x_aft_m", "From x", "m", 2}, [](auto& r) { return partOf(r.aftEnd, &Vec3::x); }},
        {{"x_forward_m", "To x", "m", 2}, [](auto& r) { return partOf(r.forwardEnd, &Vec3::x); }},
        {column::volume(), [](auto& r) { return r.volume; }},
        {{"permeability", "Permeability"}, [](auto& r) { return permeabilityOf(r.compartment); }},
        {{"permeable_volume_m3", "Permeable volume", "m³", 1},
         [](auto& r) { return permeabilityOf(r.compartment) * r.volume; }},
        {{"capacity_factor", "Capacity factor"}, [](auto& r) { return r.capacityFactor; }},
        {{"capacity_m3", "Capacity", "m³", 1}, [](auto& r) { return r.capacityFactor * r.volume; }},
        {column::lcg(), [](auto& r) { return partOf(r.centre, &Vec3::x); }},
        {column::tcg(), [](auto& r) { return partOf(r.centre, &Vec3::y); }},
        {column::vcg(), [](auto& r) { return partOf(r.centre, &Vec3::z); }}};

    std::vector<DescribedCompartment> compartments;
    for (std::size_t index = 0; index < ship.project->compartments.size(); ++index) {
        const Solid& solid = ship.compartment(index);
        compartments.push_back(
            {ship.project->compartments[index], ship.project->frames, solid.volume(), ship.capacityFactor(index)});
        if (!(solid.volume() > 0.0)) continue;
        compartments.back().centre = solid.centre();
        compartments.back().aftEnd = solid.bounds().min;
        compartments.back().forwardEnd = solid.bounds().max;
    }
    return tableOf("rooms", "Compartments", kFields, compartments);
}

/// By the compartment's id. A breach opens its compartment, whatever else the case says of it.
std::map<std::string, std::string> damageByCompartment(const Case& damageCase) {
    std::map<std::string, std::string> texts;
    for (const Damage& damage : damageCase.damage) texts[damage.compartment.text] = damageText(damage);
    for (const Breach& breach : damageCase.breaches) texts[breach.compartment.text] = damageText({});
    return texts;
}

std::string caseInWords(const Case& damageCase) {
    std::vector<std::string> open, flooded, clauses;
    for (const auto& [compartment, text] : damageByCompartment(damageCase)) {
        if (text == damageText({}))
            open.push_back(compartment);
        else
            flooded.push_back(fmt::format("{} ({})", compartment, text));
    }
    if (!open.empty()) clauses.push_back(fmt::format("Open to the sea: {}.", fmt::join(open, ", ")));
    if (!flooded.empty()) clauses.push_back(fmt::format("Sea water in {}.", fmt::join(flooded, ", ")));
    for (const Fill& fill : damageCase.fills)
        clauses.push_back(fmt::format("Tank load of {}: {}{}{} at {} t/m³.", fill.compartment.text,
                                      amountText(fill.amount), fill.liquid.empty() ? "" : " of ", fill.liquid,
                                      fill.density));
    for (const Weight& weight : damageCase.weights)
        clauses.push_back(fmt::format("{}: {:+} t at ({}, {}, {}) m.", weight.name.empty() ? "Weight" : weight.name,
                                      weight.mass, weight.centre.x, weight.centre.y, weight.centre.z));
    for (const Shift& shift : damageCase.shifts)
        clauses.push_back(fmt::format("{}: {} t moved by ({}, {}, {}) m.", shift.name.empty() ? "Shift" : shift.name,
                                      shift.mass, shift.by.x, shift.by.y, shift.by.z));
    for (const Weight& weight : damageCase.weights)
        if (weight.freeSurfaceMoment != 0.0)
            clauses.push_back(fmt::format("Free-surface moment of {}: {} t·m.",
                                          weight.name.empty() ? "the weight" : weight.name, weight.freeSurfaceMoment));
    for (const Fill& fill : damageCase.fills)
        if (const double* moment = std::get_if<double>(&fill.freeSurfaceMoment);
            fill.freeSurfaceMoment != Fill().freeSurfaceMoment)
            clauses.push_back(fmt::format("Free-surface moment of {}: {}.", fill.compartment.text,
                                          moment ? fmt::format("{} t·m", *moment) : "the greatest"));
    return clauses.empty() ? "Intact." : fmt::format("{}", fmt::join(clauses, " "));
}

}  // namespace

Table particularsTable(const Ship& ship) {
    static const Fields<WholeShip> kFields{
        {{"name", "Ship"}, [](auto& s) { return s.project.name(); }},
        {{"hull", "Hull"}, [](auto& s) { return hullOrigin(s.project.hull); }},
        {{"length_overall_m", "Length overall", "m"}, [](auto& s) { return s.size.x; }},
        {{"length_between_perpendiculars_m", "Length between perpendiculars", "m"},
         [](auto& s) { return s.geometry.perpendiculars.forward - s.geometry.perpendiculars.aft; }},
        {{"breadth_m", "Breadth, moulded", "m"}, [](auto& s) { return s.size.y; }},
        {{"height_m", "Height of the hull, overall", "m"}, [](auto& s) { return s.size.z; }},
        {{"aft_perpendicular_m", "Aft perpendicular at x", "m"}, [](auto& s) { return s.geometry.perpendiculars.aft; }},
        {{"forward_perpendicular_m", "Forward perpendicular at x", "m"},
         [](auto& s) { return s.geometry.perpendiculars.forward; }},
        {{"shell_thickness_m", "Shell thickness", "m"}, [](auto& s) { return s.project.hull.shellThickness; }},
        {{"volume_m3", "Buoyant volume of the whole hull", "m³", 1}, [](auto& s) { return s.volume; }},
        {{"unassigned_volume_m3", "Volume in no compartment", "m³", 1},
         [](auto& s) { return s.geometry.unassignedVolume; }},
        {{"water_density_t_m3", "Density of the sea", "t/m³"}, [](auto& s) { return s.project.waterDensity; }},
        {{"lightship_t", "Lightship", "t", 1},
         [](auto& s) {
             std::optional<double> mass;
             for (const Weight& weight : s.project.lightship()) mass = mass.value_or(0.0) + weight.mass;
             return mass;
         }},
        {{"rooms", "Compartments", "", 0}, [](auto& s) { return countOf(s.project.compartments); }},
        {{"conditions", "Loading conditions", "", 0}, [](auto& s) { return countOf(s.project.conditions()); }},
        {{"cases", "Cases", "", 0}, [](auto& s) { return countOf(s.project.cases()); }}};

    const Vec3 size = boundsOf(ship.geometry->moulded->mesh).size();
    Table table =
        tableOf("particulars", "Particulars", kFields, {{*ship.project, *ship.geometry, size, ship.hull().volume()}});
    table.isRecord = true;
    return table;
}

Table compartmentsTable(const Ship& ship) {
    Table table = describedCompartments(ship);
    dropColumns(table, {"purpose", "permeable_volume_m3", "capacity_factor", "capacity_m3"});
    if (ship.project->frames.spacings.empty()) dropColumns(table, {"frame_aft", "frame_forward"});
    addTotals(table, {"volume_m3"});
    for (const Overlap& overlap : ship.geometry->overlaps)
        table.notes.push_back(fmt::format("'{}' and '{}' overlap by {:.4g} m³, which counts twice.", overlap.first.text,
                                          overlap.second.text, overlap.volume));
    return table;
}

Table permeabilitiesTable(const Ship& ship) {
    Table table = selectColumns(describedCompartments(ship), {"id", "name", "purpose", "volume_m3", "permeability",
                                                              "permeable_volume_m3", "capacity_factor", "capacity_m3"});
    table.key = "permeabilities";
    table.title = "Permeabilities";
    table.notes.emplace_back("Sea water fills the permeable volume, and a compartment's own liquid its capacity.");
    return table;
}

Table caseMatrixTable(const Ship& ship, const std::vector<CaseId>& cases) {
    const std::vector<const Case*> chosen = casesNamed(*ship.project, cases);
    std::vector<std::map<std::string, std::string>> damages;
    std::vector<bool> damaged(ship.project->compartments.size());
    for (const Case* damageCase : chosen)
        for (const auto& entry : damages.emplace_back(damageByCompartment(*damageCase)))
            if (const std::optional<std::size_t> compartment = ship.findCompartment({entry.first}))
                damaged[*compartment] = true;

    Table table{"case_matrix", "Matrix of cases", {{"case", "Case"}}};
    for (std::size_t compartment = 0; compartment < damaged.size(); ++compartment) {
        const std::string& id = ship.project->compartments[compartment].id.text;
        if (damaged[compartment]) table.columns.push_back({id, id});
    }
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        std::vector<Cell>& row = table.rows.emplace_back(1, chosen[index]->id.text);
        for (std::size_t place = 1; place < table.columns.size(); ++place) {
            const auto found = damages[index].find(table.columns[place].key);
            row.emplace_back(found == damages[index].end() ? std::string() : found->second);
        }
    }
    table.notes.emplace_back(
        "An open compartment is open to the sea. An amount is of sea water that the compartment holds.");
    return table;
}

Table caseListTable(const Ship& ship, const std::vector<CaseId>& cases) {
    static const Fields<const Case*> kFields{
        {{"case", "Case"}, [](auto* c) { return c->id.text; }},
        {{"name", "Name"}, [](auto* c) { return c->name; }},
        {{"description", "What happens"}, [](auto* c) { return caseInWords(*c); }}};
    return tableOf("case_list", "Cases", kFields, casesNamed(*ship.project, cases));
}

}  // namespace floodline
