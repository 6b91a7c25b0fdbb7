// Where weights lie along her, and the profile that they show to the wind.
#pragma once

#include <optional>
#include <vector>

#include "model/project/Boundaries.h"

namespace floodline {

/// In metres; nothing unless it has both ends, and both can be found.
std::optional<Interval> intervalOf(const Extent& extent, Axis axis, const Project& project);

/// What a condition adds to the ship's own profile: its areas of windage, and those of its weights.
std::vector<Windage> deckCargoOf(const Condition& condition, const Project& project);

}  // namespace floodline
