#include "compute/ship/Fills.h"

#include <algorithm>

#include "compute/ship/ShipLoad.h"
#include "compute/ship/SoundingPipe.h"
#include "compute/ship/Stowage.h"

namespace floodline {
namespace {

bool isDepth(Measure measure) {
    return measure == Measure::Sounding || measure == Measure::Ullage;
}

double levelOfDepth(const Solid& compartment, Amount depth) {
    const Bounds bounds = compartment.bounds();
    return depth.measure == Measure::Sounding ? bounds.min.z + depth.value : bounds.max.z - depth.value;
}

/// What the last digit of a number is worth as it was typed: 0.1 for 227.3, and 1 for any whole number.
double lastDigitOf(double value) {
    double scale = 1.0;
    while (scale < 1e9 && std::abs(value * scale - std::round(value * scale)) > 1e-12 * value * scale) scale *= 10.0;
    return 1.0 / scale;
}

/// The capacity in place of an amount that is the capacity rounded up.
double withoutRounding(double amount, double capacity) {
    return amount > capacity && fitsIn(amount, capacity) ? capacity : amount;
}

/// m⁴, upright. A scan of the levels finds the widest part, and halving the step around it its peak.
double greatestSurfaceInertia(const Solid& compartment) {
    constexpr int kLevels = 100, kRefinements = 30;
    const Bounds bounds = compartment.bounds();
    double greatest = 0.0, best = 0.0;  // that is a share of the height
    const auto inertiaAt = [&](double share) {
        const double level = std::lerp(bounds.min.z, bounds.max.z, std::clamp(share, 1e-7, 1.0 - 1e-7));
        const double inertia = immerseTo(compartment, {}, level).inertiaT;
        if (inertia > greatest) std::tie(greatest, best) = std::pair(inertia, share);
        return inertia;
    };
    for (int level = 0; level <= kLevels; ++level) inertiaAt(static_cast<double>(level) / kLevels);
    double reach = 1.0 / kLevels;
    for (int step = 0; step < kRefinements; ++step) {
        reach *= 0.5;
        const double middle = best;
        inertiaAt(middle - reach);
        inertiaAt(middle + reach);
    }
    return greatest;
}

}  // namespace

std::optional<double> statedMoment(const Solid& compartment, double factor, const Fill& fill) {
    if (!(compartment.volume() > 0.0 && factor > 0.0 && fill.density > 0.0)) return std::nullopt;
    if (const double* moment = std::get_if<double>(&fill.freeSurfaceMoment)) return *moment;
    if (fill.freeSurfaceMoment == FillMoment(MomentKind::Actual)) return std::nullopt;
    return fill.density * factor * greatestSurfaceInertia(compartment);
}

double FillMeasures::valueIn(Measure measure) const {
    switch (measure) {
        case Measure::Volume:
            return volume;
        case Measure::Mass:
            return mass;
        case Measure::Sounding:
            return sounding;
        case Measure::Ullage:
            return ullage;
        case Measure::Fraction:
            break;
    }
    return fraction;
}

bool fitsIn(double amount, double capacity) {
    constexpr double kMeshNoise = 1e-6, kMostRounding = 0.01;  // shares of the capacity
    const double most = std::max(0.0, capacity), excess = amount - most;
    if (excess <= kMeshNoise * most) return true;
    return excess <= kMostRounding * most && excess < lastDigitOf(amount) - kMeshNoise * most;
}

double volumeOf(const Solid& compartment, double factor, double density, Amount amount) {
    if (!std::isfinite(amount.value)) return 0.0;
    const double capacity = factor * compartment.volume();
    if (amount.measure == Measure::Volume) return withoutRounding(amount.value, capacity);
    if (amount.measure == Measure::Mass)
        return density > 0.0 ? withoutRounding(amount.value, density * capacity) / density : 0.0;
    if (amount.measure == Measure::Fraction) return amount.value * factor * compartment.volume();
    return compartment.volume() > 0.0 ? factor * immerseTo(compartment, {}, levelOfDepth(compartment, amount)).volume
                                      : 0.0;
}

FillMeasures measureFill(const Solid& compartment, double factor, double density, Amount amount) {
    const double volume = volumeOf(compartment, factor, density, amount);
    FillMeasures measures{.volume = volume, .mass = density * volume};
    if (amount.measure == Measure::Mass)
        measures.mass = withoutRounding(amount.value, density * factor * compartment.volume());
    if (!(compartment.volume() > 0.0)) return measures;

    const double share = factor > 0.0 ? volume / (factor * compartment.volume()) : 0.0;
    measures.fraction = amount.measure == Measure::Fraction ? amount.value : share;
    const Immersion liquid = fillTo(compartment, {}, std::clamp(share, 0.0, 1.0) * compartment.volume());
    const Bounds bounds = compartment.bounds();
    const double level = isDepth(amount.measure) ? levelOfDepth(compartment, amount) : liquid.level;
    measures.sounding = std::clamp(level - bounds.min.z, 0.0, bounds.size().z);
    measures.ullage = bounds.size().z - measures.sounding;
    measures.centre = liquid.centre;
    measures.freeSurfaceMoment = density * factor * liquid.inertiaT;
    return measures;
}

std::optional<FillMeasures> measureFill(const Ship& ship, const Fill& fill, FreeSurfaceMethod method) {
    const std::optional<std::size_t> compartment = ship.findCompartment(fill.compartment);
    if (!compartment) return std::nullopt;
    const double factor = ship.capacityFactor(*compartment),
                 capacity = factor * ship.compartment(*compartment).volume();
    FillMeasures measures = measureByPipe(ship.project->compartments[*compartment].soundingPipe,
                                          ship.compartment(*compartment), factor, fill.density, fill.amount);
    if (method == FreeSurfaceMethod::UprightMoment && capacity > 0.0 &&
        isNominallyFull(ship, *compartment, measures.volume))
        measures.freeSurfaceMoment =
            fill.density * heldLiquid(ship, *compartment, std::min(measures.volume, capacity)).inertiaT;
    measures.freeSurfaceMoment =
        statedMoment(ship.compartment(*compartment), factor, fill).value_or(measures.freeSurfaceMoment);
    return measures;
}

LoadTotals totalsOf(const Ship& ship, const Condition& condition) {
    LoadTotals totals;
    Vec3 moment;
    const auto add = [&](double& subtotal, const auto& item) {
        subtotal += item.mass;
        moment += item.mass * item.centre;
        totals.freeSurfaceMoment += item.freeSurfaceMoment;
    };
    for (const Weight& weight : ship.project->lightship()) add(totals.lightship, weight);
    for (const Weight& weight : weightsOnBoard(ship, condition)) add(totals.weights, weight);
    for (const BulkCargo& cargo : condition.bulk)
        add(totals.weights, measureBulk(ship, cargo).value_or(FillMeasures()));
    for (const Fill& fill : condition.fills)
        add(totals.liquids, measureFill(ship, fill, condition.freeSurface).value_or(FillMeasures()));
    totals.mass = totals.lightship + totals.weights + totals.liquids;
    if (totals.mass > 0.0) {
        totals.centre = moment / totals.mass;
        totals.fluidVcg = (moment.z + totals.freeSurfaceMoment) / totals.mass;
    }
    return totals;
}

}  // namespace floodline
