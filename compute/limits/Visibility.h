// The view ahead from the bridge: SOLAS V/22.1.1.
#pragma once

#include <string>

#include "compute/ship/Ship.h"

namespace floodline {

/// The blind distance, in m, of an eye from which the horizon is hidden.
constexpr double kNoSeaInSight = 9999.0;

struct BlindSector {
    double distance = 0.0;  ///< m from the bow to the nearest sea that is in sight
    std::string obstacle;   ///< what hides the rest, in words
};

/// In her profile, so each obstacle is as wide as the view. They are the hull, the ship's windage other than masts and
/// the house that the eye is in, and the condition's deck cargo.
BlindSector blindSectorOf(const Ship& ship, const Condition& condition, Vec3 eye, const FloatingPosition& position);

/// m: twice her length overall, and 500 at the most.
double solasBlindDistance(const Ship& ship);

}  // namespace floodline
