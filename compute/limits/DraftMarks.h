// What the draft marks read.
#pragma once

#include "compute/ship/Ship.h"
#include "compute/table/Table.h"

namespace floodline {

/// m above the keel amidships at which the sea meets a scale, which goes on upright beyond its ends. Nothing if that is
/// above or below her hull.
std::optional<double> draftAtMark(const Ship& ship, std::span<const Vec3> scale, const FloatingPosition& position);

/// One row a mark, with its reading on each side. The readings are empty without a position.
Table draftMarksTable(const Ship& ship, const std::optional<FloatingPosition>& position);

}  // namespace floodline
