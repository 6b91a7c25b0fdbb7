// An amount of liquid in each of its measures, and what a loading condition adds up to. All with the ship upright and
// on an even keel. These take a ship with errors too, so that a table can follow while the user types.
#pragma once

#include <optional>

#include "compute/ship/Ship.h"

namespace floodline {

/// An amount that does not fit keeps its fraction, volume and mass; the rest is that of the full or empty compartment.
struct FillMeasures {
    double fraction = 0.0;
    double volume = 0.0;    ///< m³ of the liquid itself
    double mass = 0.0;      ///< t
    double sounding = 0.0;  ///< m
    double ullage = 0.0;    ///< m
    Vec3 centre;
    double freeSurfaceMoment = 0.0;  ///< t·m

    double valueIn(Measure measure) const;
};

/// Whether an amount is not too much. The capacity fits also when it is rounded up to the digits that the amount has,
/// by at most 1 %: 227.3 is a full 227.23, whereas 227.4 is too much.
bool fitsIn(double amount, double capacity);

/// The liquid's own m³; those of the full compartment, if the amount is its capacity rounded up. `factor` is the
/// capacity factor for a fill, and the permeability for sea water.
double volumeOf(const Solid& compartment, double factor, double density, Amount amount);

/// t·m: the moment that a fill gives, or the greatest of any level in its compartment; nothing if it has its actual
/// one.
std::optional<double> statedMoment(const Solid& compartment, double factor, const Fill& fill);

FillMeasures measureFill(const Solid& compartment, double factor, double density, Amount amount);
/// Nothing if the compartment is unknown. The method decides the moment of a tank that is nominally full.
std::optional<FillMeasures> measureFill(const Ship& ship, const Fill& fill,
                                        FreeSurfaceMethod method = FreeSurfaceMethod::TrueShift);

struct LoadTotals {
    double lightship = 0.0, weights = 0.0, liquids = 0.0;  ///< t; the weights include bulk cargo and ice
    double mass = 0.0;                                     ///< t: those three together
    std::optional<Vec3> centre;                            ///< absent without mass; its z is the solid VCG
    double freeSurfaceMoment = 0.0;                        ///< t·m
    std::optional<double> fluidVcg;                        ///< the solid VCG plus that moment over the mass
};

/// Without the stand-ins that no longer count. The condition need not be one of the ship's project.
LoadTotals totalsOf(const Ship& ship, const Condition& condition);

/// The share of its capacity from which a tank counts as full.
constexpr double kNominallyFull = 0.98;

/// `contents` is the liquid's own m³, here and below.
bool isNominallyFull(const Ship& ship, std::size_t compartment, double contents);

/// The liquid upright and on an even keel, with the compartment's capacity factor applied.
Immersion uprightLiquid(const Ship& ship, std::size_t compartment, double contents);

/// m⁴: the transverse inertia of its surface at 5° of heel, to the side where that is greater.
double inertiaAtFiveDegrees(const Ship& ship, std::size_t compartment, double contents);

/// The liquid as the upright-moment method holds it. A nominally full tank has no transverse inertia; one of liquid
/// cargo has that of a 98 % filling at 5°.
Immersion heldLiquid(const Ship& ship, std::size_t compartment, double contents);

}  // namespace floodline
