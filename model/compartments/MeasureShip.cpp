#include "model/sheets/ShipMeasures.h"

#include "model/compartments/ShipGeometry.h"

namespace floodline {
namespace {

/// Most hulls are drawn with z = 0 as the baseline, even if a bar keel or a dome reaches below it. Where z = 0 lies
/// clear below her, or as high as a waterline, her keel amidships is.
double baselineOf(const ShipGeometry& geometry, const Bounds& hull) {
    const bool isBelowHer = hull.min.z > 1e-4 * hull.size().z;
    return isBelowHer || geometry.keel() < -0.25 * geometry.midship.size().z ? geometry.keel() : 0.0;
}

}  // namespace

ShipMeasures measuresOf(const Project& project, const ShipGeometry& geometry) {
    ShipMeasures ship{.hull = boundsOf(*geometry.buoyant),
                      .greatestDisplacement = project.waterDensity * massProperties(*geometry.buoyant).volume};
    ship.datums = {{Datum::Centreline, geometry.centreplane}, {Datum::Baseline, baselineOf(geometry, ship.hull)}};
    if (project.perpendiculars || std::holds_alternative<Barge>(project.hull.form))
        ship.datums.insert({{Datum::AftPerpendicular, geometry.perpendiculars.aft},
                            {Datum::Amidships, geometry.amidships()},
                            {Datum::ForwardPerpendicular, geometry.perpendiculars.forward}});
    else if (std::abs(ship.hull.min.x) < 0.06 * ship.hull.size().x)
        ship.datums.emplace(Datum::AftPerpendicular, 0.0);
    std::map<CompartmentId, const Compartment*> given;
    for (const Compartment& compartment : project.compartments) given.emplace(compartment.id, &compartment);
    for (const CompartmentGeometry& compartment : geometry.compartments)
        if (const auto found = given.find(compartment.id); found != given.end() && compartment.mass.volume > 0.0)
            ship.capacities.emplace(compartment.id, found->second->capacity.value_or(found->second->capacityFactor *
                                                                                     compartment.mass.volume));
    return ship;
}

}  // namespace floodline
