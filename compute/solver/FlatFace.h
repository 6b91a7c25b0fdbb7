// GM of a ship whose upright waterline lies on a flat face of her hull or of a lost compartment, such as a sponson's
// top.
#pragma once

#include "compute/solver/Batches.h"

namespace floodline {

/// Whether the waterplane jumps within a millionth of her length of this level.
bool liesOnFlatFace(const Solid& hull, Attitude attitude, double level);

/// On such a face rounding picks the waterplane above it or below, and the least heel gives her a part of each. So her
/// GM becomes the slope of GZ just off upright, to the side where that is less, and she lolls if it is negative.
void mendGmOnFlatFace(std::span<const Solid> solids, const FloatProblem& loading, const CurveRequest& curve,
                      FloatResult& floating);

}  // namespace floodline
