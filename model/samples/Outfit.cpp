#include "model/samples/Outfit.h"

#include "model/project/Edits.h"
#include "model/project/Liquids.h"
#include "model/project/References.h"

namespace floodline::sample {
namespace {

Vec3 otherSide(Vec3 point) {
    return {point.x, -point.y, point.z};
}

Opening doorway(const char* id, const char* name, const char* from, const char* to, const PointLimits& centre) {
    Opening door{.id = {id},
                 .from = CompartmentId{from},
                 .to = CompartmentId{to},
                 .width = 0.8,
                 .height = 1.9,
                 .normal = Vec3{1.0, 0.0, 0.0},
                 .name = name,
                 .type = OpeningType::Door};
    setLimits(door.position, door.positionAnchors, centre);
    return door;
}

}  // namespace

Extent between(const char* from, const char* to) {
    return {Boundary(from), Boundary(to)};
}
Extent beyond(Boundary from) {
    return {std::move(from), std::nullopt};
}
Extent upTo(Boundary to) {
    return {std::nullopt, std::move(to)};
}

void addCompartment(Project& ship, std::string id, std::string name, Purpose purpose, Piece piece) {
    ship.compartments.push_back(
        {.id = {std::move(id)}, .name = std::move(name), .purpose = purpose, .shape = {.pieces = {std::move(piece)}}});
}

void addTankPair(Project& ship, const std::string& id, const std::string& name, Piece port, Purpose purpose) {
    addCompartment(ship, id + "P", name + " port", purpose, std::move(port));
    addMirroredCompartment(ship, {id + "P"});
}

Weight spread(std::string name, double mass, Vec3 centre, Boundary aft, Boundary forward) {
    return {.name = std::move(name), .mass = mass, .centre = centre, .extent = {std::move(aft), std::move(forward)}};
}

void permit(Project& ship, Service service, double shear, double moment) {
    const Perpendiculars ends = ship.perpendiculars.value_or(Perpendiculars());
    for (const int quarter : {0, 1, 3, 4}) {
        const bool isEnd = quarter % 4 == 0;
        const double force = isEnd ? shear * 3.0 / 5.0 : shear, bending = isEnd ? moment / 4.0 : moment;
        ship.strength().limits.push_back(
            {service, std::lerp(ends.aft, ends.forward, quarter / 4.0), -force, force, -bending, bending});
    }
}

Fill filled(const char* compartment, double fraction, const char* liquid) {
    return {.compartment = {compartment}, .amount = {Measure::Fraction, fraction}, .liquid = liquid};
}

void finish(Project& ship) {
    for (const NamedLiquid& liquid : usualLiquids(ship.waterDensity))
        if (std::ranges::any_of(ship.conditions(), [&](const Condition& condition) {
                return std::ranges::count(condition.fills, liquid.name, &Fill::liquid) > 0;
            }))
            ship.liquids().push_back(liquid);
    followReferences(ship);
}

Case holed(const char* id, const char* name, std::initializer_list<const char*> compartments) {
    Case whatIf{{id}, name};
    for (const char* compartment : compartments) whatIf.damage.push_back({{compartment}});
    return whatIf;
}

void addAirPipes(Project& ship, std::string compartment, Vec3 head) {
    constexpr double kBore = 0.03;  // m², of a 200 mm pipe
    const auto add = [&](Vec3 position) {
        ship.openings().push_back({.id = {"AIR-" + compartment},
                                   .from = CompartmentId{compartment},
                                   .to = Outside::Air,
                                   .position = position,
                                   .kind = Tightness::Weathertight,
                                   .area = kBore,
                                   .name = "Air pipe of " + compartment,
                                   .type = OpeningType::Vent});
    };
    add(head);
    compartment.back() = 'S';
    if (head.y != 0.0 && findById(ship.compartments, CompartmentId{compartment})) add(otherSide(head));
}

void addVentilators(Project& ship, const std::string& compartment, Vec3 port, double area) {
    for (const bool isPort : {true, false})
        ship.openings().push_back({.id = {"V-" + compartment + (isPort ? "-P" : "-S")},
                                   .from = CompartmentId{compartment},
                                   .to = Outside::Air,
                                   .position = isPort ? port : otherSide(port),
                                   .area = area,
                                   .name = "Ventilator of " + compartment + (isPort ? ", port" : ", starboard"),
                                   .type = OpeningType::Vent});
}

Opening watertightDoor(const char* id, const char* name, const char* from, const char* to, const PointLimits& centre) {
    Opening opening = doorway(id, name, from, to, centre);
    opening.kind = Tightness::Watertight;
    return opening;
}

Opening fireDoor(const char* id, const char* name, const char* from, const char* to, const PointLimits& centre,
                 DoorClass doorClass) {
    Opening opening = doorway(id, name, from, to, centre);
    opening.door = Door{doorClass};
    return opening;
}

Opening crossConnection(const std::string& id, const std::string& port, const std::string& starboard, double x,
                        double z, double area, const Conduit& conduit) {
    const bool isDuct = !conduit.girderSpaces.empty();
    return {.id = {id},
            .from = CompartmentId{port},
            .to = CompartmentId{starboard},
            .position = {x, 0.0, z},
            .area = area,
            .name = isDuct ? "Cross-flooding duct" : "Cross-flooding pipe",
            .type = isDuct ? OpeningType::Duct : OpeningType::Pipe,
            .crossFlooding = true,
            .outlet = Vec3{x, 0.0, z},
            .conduit = conduit,
            .positionAnchors = {"", "Wing"},
            .outletAnchors = {"", "-Wing"}};
}

Subdivision subdivided(ShipType type, int persons, double breadth, double aftEnd, double forwardEnd,
                       std::initializer_list<const char*> bulkheads) {
    std::vector<Boundary> limits{aftEnd};
    limits.insert(limits.end(), bulkheads.begin(), bulkheads.end());
    limits.emplace_back(forwardEnd);
    return {type, persons, breadth, std::move(limits), ConditionId{"ds"}, ConditionId{"dp"}, ConditionId{"dl"}};
}

}  // namespace floodline::sample
