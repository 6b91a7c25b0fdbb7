#pragma once

#include <optional>
#include <vector>

#include "compute/ship/Ship.h"
#include "compute/table/Table.h"

namespace floodline {

struct CorrectionsRequest {
    std::optional<double> step;  ///< m of sounding; a round one that gives about 20 rows if absent
    std::vector<double> trims;   ///< m between the perpendiculars, positive by the bow
    std::vector<double> heels;   ///< degrees, positive to starboard
};

/// The volume by sounding, upright and on an even keel, and what each trim or heel alone adds to it. Throws InputError
/// if the compartment is unknown.
Table tankCorrectionsTable(const Ship& ship, const CompartmentId& id, const CorrectionsRequest& request);

}  // namespace floodline
