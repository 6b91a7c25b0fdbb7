// GM of a ship whose upright waterline, or the surface of one of whose liquids, lies on a flat face: a sponson's top, a
// lost compartment's, or a step in a tank.
#pragma once

#include "compute/solver/Batches.h"

namespace floodline {

/// Whether the waterplane jumps within a millionth of the length of this level, above the bottom.
bool liesOnFlatFace(const Solid& solid, Attitude attitude, double level);

/// On such a face rounding picks the waterplane above it or below, and the least heel gives her a part of each. So her
/// GM becomes the slope of GZ just off upright, to the side where that is less, and she lolls if it is negative.
void mendGmOnFlatFace(std::span<const Solid> solids, const FloatProblem& loading, const CurveRequest& curve,
                      FloatResult& floating);

}  // namespace floodline
