#pragma once

#include "compute/criteria/Outcome.h"
#include "compute/table/Table.h"

namespace floodline {

/// One row a check, by condition: the load line, and then the operating limits.
Table operatingLimitsTable(std::span<const LoadLineCheck> loadLine, std::span<const ConditionCheck> limits);

/// The same for all the conditions and cases of a study.
Table operatingLimitsTable(const Ship& ship, const Study& study);

/// For people: those of one condition, with the tank loads of all the project's cases. On the calling thread.
Table limitsOfCondition(const Ship& ship, const ConditionId& condition);

}  // namespace floodline
