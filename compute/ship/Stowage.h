// Bulk cargo in its hold.
#pragma once

#include <optional>

#include "compute/ship/Fills.h"

namespace floodline {

/// The share of its hold up to which cargo just fills it: half the last digit of a stowage factor such as 1.00.
constexpr double kFullestStowage = 1.005;

/// The cargo with its voids, as if it were a liquid that has no free surface. Its depth is the `sounding`, from the
/// hold's lowest point. `factor` is the hold's capacity factor.
FillMeasures measureBulk(const Solid& hold, double factor, const BulkCargo& cargo);
/// Nothing if the hold is unknown.
std::optional<FillMeasures> measureBulk(const Ship& ship, const BulkCargo& cargo);

}  // namespace floodline
