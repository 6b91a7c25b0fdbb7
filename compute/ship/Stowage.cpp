#include "compute/ship/Stowage.h"

namespace floodline {

FillMeasures measureBulk(const Solid& hold, double factor, const BulkCargo& cargo) {
    const double volume = cargo.mass * cargo.stowageFactor, capacity = factor * hold.volume();
    FillMeasures measures =
        measureFill(hold, factor, 0.0, {Measure::Fraction, capacity > 0.0 ? volume / capacity : 0.0});
    measures.mass = cargo.mass;
    return measures;
}

std::optional<FillMeasures> measureBulk(const Ship& ship, const BulkCargo& cargo) {
    const std::optional<std::size_t> hold = ship.findCompartment(cargo.compartment);
    if (!hold) return std::nullopt;
    return measureBulk(ship.compartment(*hold), ship.capacityFactor(*hold), cargo);
}

}  // namespace floodline
