// The free surface of a tank that is nominally full, by the IS Code, B 3.1.2 and 3.1.3.
#include "compute/ship/Fills.h"

#include <algorithm>

#include "compute/ship/ShipLoad.h"
#include "compute/solver/FlatFace.h"

namespace floodline {
namespace {

double capacityOfTank(const Ship& ship, std::size_t compartment) {
    return ship.capacityFactor(compartment) * ship.compartment(compartment).volume();
}

Immersion liquidAtHeel(const Ship& ship, std::size_t compartment, double contents, double heel) {
    const double factor = ship.capacityFactor(compartment);
    const Solid& space = ship.compartment(compartment);
    const Attitude attitude{heel, 0.0};
    Immersion liquid = fillTo(space, attitude, contents / factor);
    // On a step of the tank the greater surface counts.
    if (liquid.area > 0.0 && liesOnFlatFace(space, attitude, liquid.level))
        for (const double hair : {-1e-6, 1e-6})
            liquid.inertiaT = std::max(
                liquid.inertiaT, immerseTo(space, attitude, liquid.level + hair * space.bounds().size().x).inertiaT);
    return scaledBy(liquid, factor);
}

}  // namespace

bool isNominallyFull(const Ship& ship, std::size_t compartment, double contents) {
    constexpr double kRounding = 1e-6;
    return contents >= (kNominallyFull - kRounding) * capacityOfTank(ship, compartment);
}

Immersion uprightLiquid(const Ship& ship, std::size_t compartment, double contents) {
    return liquidAtHeel(ship, compartment, contents, 0.0);
}

double inertiaAtFiveDegrees(const Ship& ship, std::size_t compartment, double contents) {
    return std::max(liquidAtHeel(ship, compartment, contents, radians(5.0)).inertiaT,
                    liquidAtHeel(ship, compartment, contents, radians(-5.0)).inertiaT);
}

Immersion heldLiquid(const Ship& ship, std::size_t compartment, double contents) {
    Immersion liquid = uprightLiquid(ship, compartment, contents);
    if (!isNominallyFull(ship, compartment, contents)) return liquid;
    const bool isCargo = ship.project->compartments[compartment].purpose == Purpose::LiquidCargo;
    liquid.inertiaT =
        isCargo ? inertiaAtFiveDegrees(ship, compartment, kNominallyFull * capacityOfTank(ship, compartment)) : 0.0;
    return liquid;
}

}  // namespace floodline
