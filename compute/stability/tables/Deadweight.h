#pragma once

#include "compute/ship/Ship.h"
#include "compute/table/Table.h"

namespace floodline {

/// The loading as people read it: loadingTable(), with the subtotals of its groups, the lightship and the deadweight
/// above its totals.
Table deadweightTable(const Ship& ship, const ConditionId& condition);

}  // namespace floodline
