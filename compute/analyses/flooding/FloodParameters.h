// What the analyses that flood a ship in time have in common.
#pragma once

#include "compute/analyses/AnalysisJob.h"
#include "compute/flooding/FloodRun.h"
#include "compute/table/TableJson.h"

namespace floodline::analyses {

struct FloodParameters {
    TextParameter damageCase;
    NumberParameter duration;
    TextParameter condition{{"condition", "ID", "The loading condition", "the only one"}};
    NumberParameter tolerance{
        {"tolerance", "SHARE", "The error of one step, as a share of a compartment's contents", "1e-5"}};

    /// The case may be left out if the project has only one, or always if it is not needed.
    FloodRequest requestOf(const AnalysisJob& job, const Project& project, bool isCaseNeeded) const;
};

/// An object with the members `device`, `timing` and `warnings`.
Json floodRecordOf(unsigned threads, double loadSeconds, double solveSeconds, const Problems& warnings);

}  // namespace floodline::analyses
