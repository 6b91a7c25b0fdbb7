// Loading conditions against the project's operating limits.
#pragma once

#include <span>
#include <vector>

#include "compute/ship/Ship.h"
#include "compute/stability/ConditionCheck.h"

namespace floodline {

/// Whether there is anything to check.
bool hasOperatingLimits(const Project& project);

/// One check for each limit that is given, always in the same order. The least GM is judged by `upright`. Where it is
/// withheld, its limit is that of the nearer end of the curve. The condition need not be one of the project's.
std::vector<ConditionCheck> operatingChecksAt(const Ship& ship, const Condition& condition,
                                              const FloatingPosition& atRest, const FloatingPosition& upright);

/// Each condition, intact. As for the load line, the tank loads of those cases that have no damage are tried too, and
/// each check is given at its worst. On the calling thread.
std::vector<ConditionCheck> checkOperatingLimits(const Ship& ship, std::span<const ConditionId> conditions,
                                                 std::span<const Case> cases = {});

/// In the check's unit, and positive on the safe side.
double marginOf(const ConditionCheck& check);

/// m on the centreline, from the baseline.
double draftAmidships(const Ship& ship, const FloatingPosition& position);
/// m between the perpendiculars, positive by the bow.
double trimInMetres(const Ship& ship, const FloatingPosition& position);

}  // namespace floodline
