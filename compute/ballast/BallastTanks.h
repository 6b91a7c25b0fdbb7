// The tanks that a ballast plan may use.
#pragma once

#include <span>
#include <vector>

#include "compute/ship/Ship.h"

namespace floodline {

struct BallastTank {
    std::size_t compartment = 0;
    Fill fill;                          ///< the condition's, or else an empty one of its usual liquid
    double mass = 0.0, capacity = 0.0;  ///< t
    bool isBallast = true;              ///< any other liquid only goes to and from tanks of the same

    /// Its load with another mass.
    Fill holding(double tonnes) const;
};

/// By its liquid's name; or, if it has only a density, by that of the sea where this is not that of fresh water.
bool isBallastWater(const Project& project, const Fill& fill);

/// Those that hold ballast, and the empty ones that hold nothing else in any condition and either hold it in some, or
/// have "ballast" in their names. No tank of liquid cargo is among them.
std::vector<CompartmentId> usualBallastTanks(const Ship& ship, const Condition& condition);

/// Each once. Throws InputError if one is unknown, or holds bulk cargo.
std::vector<BallastTank> ballastTanksOf(const Ship& ship, const Condition& condition,
                                        std::span<const CompartmentId> ids);

}  // namespace floodline
