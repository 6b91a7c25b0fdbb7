// The allowance for icing, by the IS Code, part B, 6.3.
#pragma once

#include <vector>

#include "compute/ship/Ship.h"

namespace floodline {

/// The ice of a condition, as weights in the group "Ice"; none without icing. It forms above the level waterline at
/// which she floats without it.
std::vector<Weight> iceOf(const Ship& ship, const Condition& condition);

/// The condition with the ice, as plain weights, that it will have once `more` tonnes are on board too. So a weight
/// that is found from her drafts allows for the profile that it puts under water.
Condition withIceWhenHeavier(const Ship& ship, Condition condition, double more);

}  // namespace floodline
