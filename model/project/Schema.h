// Every key of the project file, described once. The reader, the writer and the reference walk these, as `keys`:
//
//   required(key, value)            must be in the file, and is always written
//   optional(key, value, fallback)  may be missing, and is not written while it equals the fallback
//   has(key, held)                  whether the file has the key; when writing, `held`
//   oneOf(names, held)              which of these keys the file has, if any; when writing, `held`
//   lacks(names)                    the file is at fault for having none of these keys
//   refuse(message)                 the file is at fault in another way
//   group(key, extras, describe)    an inner object whose values belong to the outer one
//   since(version, describe)        keys that came with this version: a file that is written with one takes it
//   project()                       the whole project; when reading, as far as it has been read
//
// Keys that no function asks for go to the object's `extras`. A new key goes within since(), so that an earlier release
// refuses the file and does not ignore the key.
#pragma once

#include <fmt/format.h>

#include <array>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "model/project/Anchors.h"
#include "model/project/ImportChoices.h"
#include "model/project/Liquids.h"
#include "model/project/Names.h"
#include "model/project/Project.h"
#include "model/project/StandIns.h"

namespace floodline::schema {

constexpr std::string_view kFormat = "floodline";
constexpr int kFirstVersion = 1, kLastVersion = 2;

struct Key {
    std::string_view name;
    std::string_view meaning;  ///< in Markdown; empty if the name says it all
    std::string_view absent;   ///< what holds without it, if that is not its fallback

    operator std::string_view() const { return name; }
};

using KeyNames = std::vector<std::string_view>;
using KeyChoice = std::optional<std::size_t>;

/// The value as a T, which it becomes if it is something else.
template <typename T, typename... Others>
T& as(std::variant<Others...>& value) {
    return std::holds_alternative<T>(value) ? std::get<T>(value) : value.template emplace<T>();
}

template <typename T>
T& as(std::optional<T>& value) {
    return value ? *value : value.emplace();
}

template <typename Keys>
void describeRepairs(Keys& keys, RepairOptions& repairs) {
    keys.optional({"weld_tolerance", "Vertices this close are joined, in m", "automatic"}, repairs.weldTolerance);
    for (const RepairSwitch& step : kRepairSwitches) keys.optional({step.name, step.title}, repairs.*step.choice);
}

template <typename Keys>
void describe(Keys& keys, ColumnChoice& choice) {
    keys.required({"column", "Its title or letter in the file"}, choice.column);
    keys.required({"title", "The title that it is read as, or `ignore`"}, choice.title);
}

/// A mesh's keys lie in the object that owns it.
template <typename Keys>
void describeMesh(Keys& keys, MeshSource& mesh) {
    keys.required({"file", "From the project's folder"}, mesh.file);
    keys.optional({"part", "The one named part to take", "all"}, mesh.part);
    keys.optional({"without_parts", "Named parts to leave out"}, mesh.withoutParts);
    keys.optional({"unit", "Of the file", "its own, or `m`"}, mesh.unit);
    keys.optional({"scale", "A factor on top of the unit, as for a model"}, mesh.scale, 1.0);
    keys.optional({"bow", "Where it lies in the file"}, mesh.bow, FileDirection::PlusX);
    bool zDown = mesh.up == FileDirection::MinusZ;
    keys.optional({"z_down", "Half a turn about x, like an `up` of `-z`"}, zDown);
    if (zDown) mesh.up = FileDirection::MinusZ;
    if (!zDown || keys.oneOf({"z_down", "up"}, 0) != 0U) keys.optional({"up", "Likewise", "`+z`"}, mesh.up);
    keys.group("repairs", mesh.extras, [&](Keys& inner) { describeRepairs(inner, mesh.repairs); });
    keys.optional({"deck_confirmed", "The deck that the repair assumes is watertight"}, mesh.deckConfirmed);
    keys.since(2, [&] {
        keys.optional({"top", "The z, in m, at which the buoyant hull ends"}, mesh.top);
        keys.optional({"encoding", "Of a table, and of the names of parts", "UTF-8"}, mesh.table.encoding);
        keys.optional({"sheet", "Of a workbook that has several"}, mesh.table.sheet);
        keys.optional({"columns", "Other titles for a table's columns"}, mesh.table.columns);
        keys.optional({"station_spacing", "Offsets: the x of station 1"}, mesh.offsets.stationSpacing);
        keys.optional({"waterline_spacing", "Offsets: the z of waterline 1"}, mesh.offsets.waterlineSpacing);
        keys.optional({"station_x", "Or the x of each station, in the table's unit"}, mesh.offsets.stations);
        keys.optional({"waterline_z", "Or the z of each waterline"}, mesh.offsets.waterlines);
    });
    keys.optional({"checksum", "Written on saving, to notice a changed file", "no check"}, mesh.checksum);
}

template <typename Keys>
void describeAmount(Keys& keys, Amount& amount, bool needed) {
    static const KeyNames names = allKeys<Measure>();
    constexpr std::array kMeanings{"0 to 1, of the capacity; for sea water, of the permeable volume", "Or m³", "Or t",
                                   "Or the depth above the compartment's lowest point",
                                   "Or the height below its highest"};
    const KeyChoice held =
        needed || amount != Amount{} ? KeyChoice(static_cast<std::size_t>(amount.measure)) : std::nullopt;
    if (const KeyChoice given = keys.oneOf(names, held)) {
        amount.measure = static_cast<Measure>(*given);
        keys.required({names[*given], kMeanings[*given], needed ? "one is required" : "one, unless open"},
                      amount.value);
    } else if (needed) {
        keys.lacks(names);
    }
}

/// A point of which each value may be a limit.
template <typename Keys>
void describePoint(Keys& keys, const Key& key, Vec3& point, Anchors& anchors) {
    PointLimits limits{limitOf(point, anchors, Axis::X), limitOf(point, anchors, Axis::Y),
                       limitOf(point, anchors, Axis::Z)};
    keys.since(std::ranges::all_of(anchors, &std::string::empty) ? kFirstVersion : 2,
               [&] { keys.required(key, limits); });
    setLimits(point, anchors, limits);
}

template <typename Keys>
void describe(Keys& keys, Piece& piece) {
    keys.optional({"x", "The lesser first; `null` reaches the hull", "no limits"}, piece.x);
    keys.optional({"y", "Likewise", "no limits"}, piece.y);
    keys.optional({"z", "Likewise", "no limits"}, piece.z);
    keys.optional({"forward_y", "Tapers it, from `y` at the aft end. Needs both x limits", "`y`"}, piece.forwardY);
    keys.optional({"forward_z", "Likewise. A `null` leaves that side straight", "`z`"}, piece.forwardZ);
    keys.optional({"deduct", "It is taken away"}, piece.deduct);
}

template <typename Keys>
void describe(Keys& keys, Shape& shape) {
    keys.optional({"mirror_of", "The compartment whose image in the centreplane this is"}, shape.mirrorOf);
    if (keys.has("file", shape.mesh.has_value())) describeMesh(keys, as(shape.mesh));
    if (keys.oneOf({"box", "pieces"}, shape.pieces.size() == 1 ? 0 : 1) == 0U) {
        shape.pieces.resize(1);
        keys.required({"box", "The part of the hull, or of the `file`, within it", "none"}, shape.pieces.front());
    } else {
        keys.optional({"pieces", "Or what these cover together, less the deductions"}, shape.pieces);
    }
}

template <typename Keys>
void describe(Keys& keys, Compartment& compartment) {
    keys.required({"id", "Unique, and neither `sea` nor `air`"}, compartment.id);
    keys.optional({"name"}, compartment.name);
    keys.optional({"purpose", "Gives the [permeability](#permeabilities)"}, compartment.purpose);
    keys.optional({"permeability", "The share that sea water can fill", "by purpose"}, compartment.permeability);
    keys.optional({"capacity_factor", "The share that a tank load can use"}, compartment.capacityFactor, 1.0);
    keys.optional({"vented", "Air can leave it. Only flooding in time heeds this"}, compartment.vented, true);
    keys.required({"shape", "A `file` alone is used as it is, even outside the hull"}, compartment.shape);
    keys.since(2, [&] {
        keys.optional({"capacity", "m³ as approved, in place of `capacity_factor`"}, compartment.capacity);
        keys.optional({"sounding_pipe", "From its striking plate up"}, compartment.soundingPipe);
    });
}

template <typename Keys>
void describe(Keys& keys, FrameSpacing& row) {
    keys.required({"from_frame", "The first row also holds aft of its frame"}, row.fromFrame);
    keys.required({"spacing", "From there forward"}, row.spacing);
}

template <typename Keys>
void describe(Keys& keys, FrameTable& frames) {
    keys.optional({"origin", "The x of frame 0"}, frames.origin);
    keys.optional({"spacings", "Listed from aft"}, frames.spacings);
}

template <typename Keys>
void describe(Keys& keys, Bulkhead& bulkhead) {
    keys.required({"name", "No number, and not starting with `#` or a sign"}, bulkhead.name);
    keys.required({"axis", "Transverse, longitudinal, or a deck"}, bulkhead.axis);
    keys.required({"position", "On that axis"}, bulkhead.position);
}

template <typename Keys>
void describe(Keys& keys, Barge& barge) {
    keys.required({"length", "From x = 0"}, barge.length);
    keys.required({"breadth"}, barge.breadth);
    keys.required({"depth"}, barge.depth);
}

/// Either a mesh, or a Plain shape under its own key.
template <typename Plain, typename Keys, typename Variant>
void describeMeshOr(Keys& keys, const Key& key, Variant& form) {
    const KeyChoice given = keys.oneOf({"file", key}, std::holds_alternative<Plain>(form) ? 1 : 0);
    if (!given)
        keys.lacks({"file", key});
    else if (*given == 0)
        describeMesh(keys, as<MeshSource>(form));
    else
        keys.required(key, as<Plain>(form));
}

template <typename Keys>
void describe(Keys& keys, Appendage& appendage) {
    keys.optional({"name"}, appendage.name);
    describeMeshOr<Piece>(keys, {"box", "With all six limits, unless it is a recess", "`file`"}, appendage.body);
    keys.optional({"deduct", "It is a recess, such as a thruster tunnel"}, appendage.deduct);
}

template <typename Keys>
void describe(Keys& keys, Hull& hull) {
    describeMeshOr<Barge>(keys, {"barge", "A box", "`file`"}, hull.form);
    keys.optional({"shell_thickness", "Buoyancy outside every face, the deck too. Compartments stay as they are"},
                  hull.shellThickness);
    keys.optional({"appendages", "What they share counts once"}, hull.appendages);
}

template <typename Keys>
void describe(Keys& keys, Perpendiculars& perpendiculars) {
    keys.required({"aft", "Its x"}, perpendiculars.aft);
    keys.required({"forward", "Likewise"}, perpendiculars.forward);
}

template <typename Keys>
void describe(Keys& keys, Weight& weight) {
    keys.optional({"name"}, weight.name);
    keys.required({"mass", "Negative to take it off"}, weight.mass);
    keys.required({"centre"}, weight.centre);
    keys.since(2, [&] {
        keys.optional({"free_surface_moment", "t·m"}, weight.freeSurfaceMoment);
        keys.optional({"extent", "Aft and forward, between which it is spread", "a point load"}, weight.extent);
        keys.optional({"windage", "Bottom and top of its profile, along its `extent`", "none"}, weight.windage);
        keys.optional({"group", "Under which it is subtotalled"}, weight.group);
        keys.optional({"consumable", "It is used up on the voyage"}, weight.isConsumable);
    });
    const bool byName = standsInByName(weight.name, !keys.project().lightship().empty());
    if (keys.has("stand_in", weight.standIn != byName))
        keys.since(2, [&] {
            keys.required({"stand_in", "It includes the ship, until she has a lightship", "by its name"},
                          weight.standIn);
        });
    else
        weight.standIn = byName;
}

template <typename Keys>
void describe(Keys& keys, NamedLiquid& liquid) {
    keys.required({"name", "Unique"}, liquid.name);
    keys.required({"density", "From 0.001 to 25 t/m³"}, liquid.density);
    keys.optional({"colour", "`#RRGGBB`", "by its place in the list"}, liquid.colour);
    keys.optional({"consumable", "It is used up on the voyage"}, liquid.isConsumable);
}

/// A named liquid's density is written once, with the liquid. A tank load keeps its own only while its liquid is
/// unknown, and without either it has 0, which no check lets through.
template <typename Keys>
void describeContents(Keys& keys, Fill& fill) {
    keys.since(2, [&] { keys.optional({"liquid", "The name of one of the `liquids`"}, fill.liquid); });
    const NamedLiquid* liquid = findLiquid(keys.project(), fill.liquid);
    if (!fill.liquid.empty() && !keys.has("density", liquid == nullptr && fill.density > 0.0)) {
        fill.density = liquid != nullptr ? liquid->density : 0.0;
        return;
    }
    keys.required({"density", "From 0.001 to 25 t/m³. Beside a `liquid` it must be the same", "its liquid's"},
                  fill.density);
    if (liquid != nullptr && liquid->density != fill.density)
        keys.refuse(fmt::format("has the density {}, but its liquid '{}' has {}. Remove 'density' or 'liquid'.",
                                fill.density, liquid->name, liquid->density));
}

template <typename Keys>
void describe(Keys& keys, Fill& fill) {
    keys.required({"compartment"}, fill.compartment);
    describeAmount(keys, fill.amount, true);
    describeContents(keys, fill);
    keys.since(2, [&] { keys.optional({"free_surface_moment", "t·m"}, fill.freeSurfaceMoment); });
}

template <typename Keys>
void describe(Keys& keys, Windage& windage) {
    keys.optional({"name"}, windage.name);
    keys.required({"aft", "x"}, windage.aft);
    keys.required({"forward", "x"}, windage.forward);
    keys.required({"bottom", "z"}, windage.bottom);
    keys.required({"top", "z"}, windage.top);
}

template <typename Keys>
void describe(Keys& keys, BulkCargo& cargo) {
    keys.required({"compartment", "In which it lies level"}, cargo.compartment);
    keys.optional({"name"}, cargo.name);
    keys.required({"mass"}, cargo.mass);
    keys.required({"stowage_factor", "m³/t"}, cargo.stowageFactor);
}

template <typename Keys>
void describe(Keys& keys, Icing& icing) {
    keys.optional({"decks_kg_m2", "On exposed decks"}, icing.onDecks, Icing{}.onDecks);
    keys.optional({"sides_kg_m2", "On each side of her profile"}, icing.onSides, Icing{}.onSides);
}

template <typename Keys>
void describe(Keys& keys, Condition& condition) {
    keys.required({"id"}, condition.id);
    keys.optional({"name"}, condition.name);
    keys.optional({"free_surface", "How liquids move as she heels"}, condition.freeSurface);
    keys.optional({"weights", "Beside the lightship"}, condition.weights);
    keys.optional({"fills", "Tank loads"}, condition.fills);
    keys.optional({"windage", "Deck cargo"}, condition.windage);
    keys.optional({"roll_period", "Seconds", "estimated"}, condition.rollPeriod);
    keys.optional({"pitch_period", "Seconds", "estimated"}, condition.pitchPeriod);
    keys.since(2, [&] {
        keys.optional({"bulk", "Dry cargo in holds"}, condition.bulk);
        keys.optional({"icing", "", "no ice"}, condition.icing);
        keys.optional({"in_harbour", "The harbour's limits of strength hold"}, condition.isInHarbour);
    });
}

template <typename Keys>
void describe(Keys& keys, Damage& damage) {
    keys.required({"compartment"}, damage.compartment);
    keys.required({"state", "Open to the sea, or with sea water in place of its contents or on top"}, damage.state);
    describeAmount(keys, damage.amount, damage.state != DamageState::Open);
}

template <typename Keys>
void describe(Keys& keys, Breach& breach) {
    keys.required({"compartment", "A static solve treats it as open"}, breach.compartment);
    describePoint(keys, {"position"}, breach.position, breach.positionAnchors);
    keys.required({"area", "m²"}, breach.area);
    keys.optional({"cd", "Discharge coefficient"}, breach.dischargeCoefficient, Breach().dischargeCoefficient);
    keys.optional({"height", "Of a tall gash", "a small hole"}, breach.height);
}

template <typename Keys>
void describe(Keys& keys, Shift& shift) {
    keys.optional({"name"}, shift.name);
    keys.required({"mass", "Already on board"}, shift.mass);
    keys.required({"by", "How far it moves"}, shift.by);
}

template <typename Keys>
void describe(Keys& keys, Action& action) {
    keys.required({"opening"}, action.opening);
    keys.required({"state", "That it takes"}, action.state);
    keys.optional({"time", "Seconds"}, action.time);
}

template <typename Keys>
void describe(Keys& keys, Pump& pump) {
    keys.optional({"name"}, pump.name);
    keys.required({"from"}, pump.from);
    keys.required({"to"}, pump.to);
    keys.required({"rate_m3_h", "m³/h of water"}, pump.rate);
    keys.optional({"start", "Seconds"}, pump.start);
    keys.optional({"stop", "Seconds", "never"}, pump.stop);
}

template <typename Keys>
void describe(Keys& keys, GirderDamage& damage) {
    keys.required({"extent", "Aft and forward"}, damage.extent);
    keys.optional({"shear_share", "What is left of the permissible shear force"}, damage.shearShare, 1.0);
    keys.optional({"moment_share", "And of the bending and torsional moments"}, damage.momentShare, 1.0);
}

template <typename Keys>
void describe(Keys& keys, Case& whatIf) {
    keys.required({"id"}, whatIf.id);
    keys.optional({"name"}, whatIf.name);
    keys.optional({"damage", "Open and flooded compartments"}, whatIf.damage);
    keys.optional({"breaches", "Holes"}, whatIf.breaches);
    keys.optional({"weights", "Added to the condition's"}, whatIf.weights);
    keys.optional({"shifts", "Masses that are moved"}, whatIf.shifts);
    keys.optional({"fills", "Each replaces the condition's tank load of that compartment"}, whatIf.fills);
    keys.optional({"actions", "Openings that are worked, in time"}, whatIf.actions);
    keys.optional({"pumps", "In time"}, whatIf.pumps);
    keys.optional({"generated_by", "The rule set that generated it; it then follows the ship"}, whatIf.generatedBy);
    keys.since(2, [&] { keys.optional({"girder", "Where the hull girder is weakened"}, whatIf.girder); });
}

template <typename Keys>
void describe(Keys& keys, Door& door) {
    keys.optional({"class", "Gives the values below"}, door.doorClass);
    keys.optional({"shut"}, door.shut, Door{}.shut);
    keys.optional({"leak_head", "The head at which it leaks", "the class's"}, door.leakHead);
    keys.optional({"leak_ratio", "The share of its wetted area that leaks", "the class's"}, door.leakRatio);
    keys.optional({"collapse_head", "The head at which it gives way", "the class's"}, door.collapseHead);
}

template <typename Keys>
void describe(Keys& keys, Conduit& conduit) {
    keys.optional({"length", "For wall friction"}, conduit.length);
    keys.optional({"loss_coefficient", "Of inlet, bends and valves, without the outlet"}, conduit.lossCoefficient);
    keys.optional({"girder_spaces", "The length of each space of a structural duct"}, conduit.girderSpaces);
    keys.optional({"manholes", "In each girder: 1 or 2"}, conduit.manholes, Conduit{}.manholes);
}

template <typename Keys>
void describe(Keys& keys, Opening& opening) {
    keys.required({"id"}, opening.id);
    keys.optional({"name"}, opening.name);
    keys.required({"from"}, opening.from);
    keys.required({"to"}, opening.to);
    describePoint(keys, {"position", "Its centre"}, opening.position, opening.positionAnchors);
    keys.optional({"kind", "A watertight one is shut unless a case opens it"}, opening.kind);
    keys.optional({"area", "m², for flooding in time"}, opening.area);
    keys.optional({"width", "Or a rectangle, with the next two"}, opening.width);
    keys.optional({"height"}, opening.height);
    keys.optional({"normal"}, opening.normal);
    keys.optional({"cd", "Discharge coefficient"}, opening.dischargeCoefficient, Opening().dischargeCoefficient);
    keys.optional({"type", "A pipe or duct joins compartments in the stages of flooding"}, opening.type);
    keys.optional({"role", "What SOLAS wants kept dry"}, opening.role);
    keys.optional({"cross_flooding", "It is an equalisation device"}, opening.crossFlooding);
    if (keys.has("outlet", opening.outlet.has_value()))
        describePoint(keys, {"outlet", "The end of a pipe or duct in `to`", "`position`"}, as(opening.outlet),
                      opening.outletAnchors);
    keys.optional({"door", "How it holds while shut"}, opening.door);
    keys.optional({"conduit", "In place of `cd`"}, opening.conduit);
}

template <typename Keys>
void describe(Keys& keys, Subdivision& subdivision) {
    keys.optional({"ship_type", "With over 12 `passengers` she is a passenger ship"}, subdivision.shipType);
    keys.optional({"persons", "All on board, with the crew", "the passengers"}, subdivision.persons);
    keys.optional({"breadth", "B", "the hull's greatest at or below ds"}, subdivision.breadth);
    keys.optional({"zone_limits", "x, from one end of Ls to the other", "from her walls"}, subdivision.zoneLimits);
    keys.group("conditions", subdivision.extras, [&](Keys& inner) {
        inner.optional({"ds", "The deepest condition", "the deepest"}, subdivision.deepest);
        inner.optional({"dp", "That at dl + 0.6 (ds − dl)", "one there, or one is made"}, subdivision.partial);
        inner.optional({"dl", "The light service condition", "the lightest"}, subdivision.light);
    });
}

template <typename Keys>
void describe(Keys& keys, Towline& towline) {
    keys.required({"pull", "Bollard pull, in t"}, towline.pull);
    keys.required({"hook_height", "z"}, towline.hookHeight);
    keys.required({"propeller_height", "z"}, towline.propellerHeight);
    keys.since(2, [&] {
        keys.optional({"propulsion", "The last two are azimuth drives", "not assessed"}, towline.propulsion);
        keys.optional({"over", "With those, the end over which she tows", "the worse"}, towline.over);
        keys.optional({"drive_distance", "Along the ship, from the towing point to those drives"},
                      towline.driveDistance);
    });
}

template <typename Keys>
void describe(Keys& keys, Crane& crane) {
    keys.required({"load", "t, which the condition does not include"}, crane.load);
    keys.required({"tip", "Of the jib"}, crane.tip);
}

template <typename Keys>
void describe(Keys& keys, ExposedDeck& deck) {
    keys.optional({"name"}, deck.name);
    keys.required({"area", "m²"}, deck.area);
    keys.required({"centre"}, deck.centre);
    keys.optional({"extent", "Aft and forward", "a point load"}, deck.extent);
}

template <typename Keys>
void describe(Keys& keys, Particulars& particulars) {
    keys.optional({"length", "Load-line length. Under 80 % of the default, generated cases cannot pass",
                   "between the perpendiculars"},
                  particulars.length);
    keys.optional({"breadth", "Under 95 % of the immersed hull's, it counts as absent", "the hull's greatest"},
                  particulars.breadth);
    keys.optional({"depth", "Load-line depth", "to the deck edge amidships"}, particulars.depth);
    keys.optional({"summer_draft", "From the keel amidships", "the heaviest condition's"}, particulars.summerDraft);
    keys.optional({"deadweight", "t", "the displacement there less the lightship"}, particulars.deadweight);
    keys.optional({"service_speed_kn", "For the turning moment", "not assessed"}, particulars.serviceSpeed);
    keys.optional({"bilge", "", "`sharp` only if the midship section is a rectangle"}, particulars.bilge);
    keys.optional({"bilge_keel_area", "m² of all bilge keels and the side of a bar keel"}, particulars.bilgeKeelArea);
    keys.optional({"passengers", "", "the `persons` of a passenger ship, or not assessed"}, particulars.passengers);
    keys.optional({"crowding_moment", "t·m", "75 kg a passenger, at 0.45 B"}, particulars.crowdingMoment);
    keys.optional({"survival_craft_moment", "t·m", "0"}, particulars.survivalCraftMoment);
    keys.optional({"subdivision_factor", "SOLAS 90's factor F", "1"}, particulars.subdivisionFactor);
    keys.optional({"bulkhead_deck", "z", "the weather deck"}, particulars.bulkheadDeck);
    keys.optional({"deck_edge", "On one side, which is mirrored", "found on the hull"}, particulars.deckEdge);
    keys.optional({"margin_line", "Likewise", "76 mm below the bulkhead deck"}, particulars.marginLine);
    keys.optional({"windage", "Rectangles beyond the hull; overlaps count once", "only the hull"}, particulars.windage);
    keys.optional({"towline", "", "not assessed"}, particulars.towline);
    keys.optional({"crane", "", "not assessed"}, particulars.crane);
    keys.since(2, [&] {
        keys.optional({"exposed_decks", "On which ice forms", "the top of the hull"}, particulars.exposedDecks);
    });
}

template <typename Keys>
void describe(Keys& keys, RuleParameter& parameter) {
    keys.required({"name", "As in the rule set"}, parameter.name);
    keys.required({"value"}, parameter.value);
}

template <typename Keys>
void describe(Keys& keys, RuleChoice& rule) {
    keys.optional({"name", "Of a built-in set"}, rule.name);
    keys.optional({"file", "Or your own"}, rule.file);
    keys.optional({"ship_type", "One of the set's own", "its first"}, rule.shipType);
    keys.optional({"parameters", "In place of the set's values"}, rule.parameters);
}

template <typename Keys>
void describe(Keys& keys, CriteriaChoices& criteria) {
    keys.optional({"rules", "The rule sets that she is judged by"}, criteria.rules);
    keys.optional({"stages", "Intermediate stages of flooding"}, criteria.stages, CriteriaChoices{}.stages);
    keys.optional({"limit_drafts", "Of the limiting KG", "over the conditions"}, criteria.limitDrafts);
    keys.optional({"limit_trims", "Likewise, in m by the bow", "0"}, criteria.limitTrims);
}

template <typename Keys>
void describe(Keys& keys, FloodingChoices& flooding) {
    keys.optional({"duration", "Seconds of a run"}, flooding.duration, FloodingChoices{}.duration);
    keys.optional({"every", "Seconds between samples"}, flooding.every, FloodingChoices{}.every);
    keys.optional({"heel_limits", "Degrees; passing one is an event", "15, 30"}, flooding.heelLimits);
    keys.optional({"air_exponent", "n of p·Vⁿ for trapped air, from 1 to 1.4"}, flooding.airExponent,
                  FloodingChoices{}.airExponent);
}

template <typename Keys>
void describe(Keys& keys, SloshingChoices& sloshing) {
    keys.optional({"margin", "A period within this share of the ship's is flagged"}, sloshing.margin,
                  SloshingChoices{}.margin);
}

template <typename Keys>
void describe(Keys& keys, StrengthLimit& limit) {
    keys.optional({"service"}, limit.service);
    keys.required({"x"}, limit.x);
    keys.optional({"shear_min_kn", "Negative", "not checked"}, limit.shearMin);
    keys.optional({"shear_max_kn", "", "not checked"}, limit.shearMax);
    keys.optional({"moment_min_knm", "Sagging, and so negative", "not checked"}, limit.momentMin);
    keys.optional({"moment_max_knm", "Hogging", "not checked"}, limit.momentMax);
    keys.optional({"torsion_knm", "Either way", "not checked"}, limit.torsion);
}

template <typename Keys>
void describe(Keys& keys, LightshipStrip& strip) {
    keys.required({"aft"}, strip.aft);
    keys.required({"forward"}, strip.forward);
    keys.required({"mass", "Spread evenly"}, strip.mass);
}

template <typename Keys>
void describe(Keys& keys, GirderSection& section) {
    keys.required({"x"}, section.x);
    keys.required({"inertia", "m⁴"}, section.inertia);
    keys.required({"neutral_axis", "z"}, section.neutralAxis);
    keys.optional({"deck", "z of the strength deck", "the deck edge"}, section.deckHeight);
}

template <typename Keys>
void describe(Keys& keys, Strength& strength) {
    keys.optional({"limits", "Permissible still-water loads, linear between rows"}, strength.limits);
    keys.optional({"estimate_limits", "By IACS UR S11 and S17, for a service without rows"}, strength.estimatesLimits);
    keys.optional({"lightship", "Its shape along her; its weights give the mass and centre"}, strength.lightship);
    keys.optional({"estimate_lightship", "Or spread those of its weights that have no extent"},
                  strength.estimatesLightship);
    keys.optional({"sections", "For stress and deflection"}, strength.sections);
}

template <typename Keys>
void describe(Keys& keys, DraftMark& mark) {
    keys.required({"name"}, mark.name);
    keys.required({"points", "From the bottom up; one stands for an upright scale"}, mark.points);
    keys.optional({"mirrored", "There is another on her other side"}, mark.isMirrored, true);
}

template <typename Keys>
void describe(Keys& keys, Propeller& propeller) {
    keys.required({"centre"}, propeller.centre);
    keys.required({"diameter"}, propeller.diameter);
    keys.optional({"least_immersion", "The depth of its lowest tip, over the diameter"}, propeller.leastImmersion, 1.0);
}

template <typename Keys>
void describe(Keys& keys, LeastGm& point) {
    keys.required({"draft"}, point.draft);
    keys.required({"gm"}, point.gm);
}

template <typename Keys>
void describe(Keys& keys, OperatingLimits& limits) {
    keys.optional({"draft_marks"}, limits.draftMarks);
    keys.optional({"trim_by_stern", "The greatest, in m", "not checked"}, limits.greatestTrimByStern);
    keys.optional({"trim_by_bow", "Likewise", "not checked"}, limits.greatestTrimByBow);
    keys.optional({"list_deg", "Likewise", "not checked"}, limits.greatestList);
    keys.optional({"forward_draft", "The least", "not checked"}, limits.leastForwardDraft);
    keys.optional({"propeller", "", "not checked"}, limits.propeller);
    keys.optional({"masthead", "Her highest point"}, limits.masthead);
    keys.optional({"air_draft", "Its greatest height above the sea", "not checked"}, limits.greatestAirDraft);
    keys.optional({"conning_position", "The eye on the bridge", "not checked"}, limits.conningPosition);
    keys.optional({"blind_distance", "The greatest, ahead of the bow", "2 L or 500 m"}, limits.greatestBlindDistance);
    keys.optional({"least_gm", "Linear between its points", "not checked"}, limits.leastGm);
}

template <typename Keys>
void describe(Keys& keys, ReportFields& report) {
    keys.optional({"company"}, report.company);
    keys.optional({"document_number"}, report.documentNumber);
    keys.optional({"revision"}, report.revision);
    keys.optional({"prepared_by"}, report.preparedBy);
    keys.optional({"checked_by"}, report.checkedBy);
    keys.optional({"approved_by"}, report.approvedBy);
}

template <typename Keys>
void describe(Keys& keys, Project& project) {
    std::string format(kFormat);
    int version = kFirstVersion;  // the writer raises it
    keys.required({"format", "`floodline`"}, format);
    keys.required({"version", "1, or 2 if it has a key of that version"}, version);
    keys.optional({"name", "The ship's"}, project.name());
    keys.optional({"water_density", "t/m³ of the sea"}, project.waterDensity, Project{}.waterDensity);
    keys.required({"hull", "The moulded surface, from which compartments are cut"}, project.hull);
    keys.optional({"perpendiculars", "Where drafts are given", "the hull's ends"}, project.perpendiculars);
    keys.optional({"frames", "For limits such as `#42`"}, project.frames);
    keys.optional({"bulkheads", "Named planes, for limits"}, project.bulkheads);
    keys.optional({"compartments"}, project.compartments);
    keys.optional({"lightship", "Shared by all conditions"},
                  project.lightship());  // before the weights whose defaults depend on it
    keys.since(2, [&] { keys.optional({"liquids", "That tank loads may name"}, project.liquids()); });  // before those
    keys.optional({"conditions", "Of loading"}, project.conditions());
    keys.optional({"cases", "Each is applied to each condition", "the intact ship"}, project.cases());
    keys.optional({"openings"}, project.openings());
    keys.optional({"subdivision", "For the index"}, project.subdivision());
    keys.optional({"particulars", "What the criteria need to know"}, project.particulars());
    keys.optional({"criteria"}, project.criteria());
    keys.optional({"flooding", "In time"}, project.flooding());
    keys.optional({"sloshing"}, project.sloshing());
    keys.since(2, [&] {
        keys.optional({"strength", "Of the hull girder"}, project.strength());
        keys.optional({"operating_limits", "What each condition must keep to"}, project.limits());
    });
    keys.optional({"report", "Texts for the title page"}, project.report());
}

/// A struct that is one object of the file.
template <typename T>
concept Described = requires(T value) {
    value.extras;
};

}  // namespace floodline::schema
