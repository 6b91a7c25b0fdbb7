// What the analyses share that derive one loading condition from another. The answer of each is the Project with it.
#pragma once

#include "compute/analyses/Analysis.h"

namespace floodline::analyses {

const TextParameter& sourceConditionParameter();
const TextParameter& newConditionParameter();

/// Whether it is one of them, so that its answer can be saved.
bool derivesCondition(const Analysis& analysis);

/// The one that is named, or her only one. Throws InputError otherwise.
const Condition& sourceCondition(const AnalysisJob& job, const Project& project);

/// Adds the condition, under the id that was asked for if there is one. That of `source` replaces it, and that of any
/// other is an InputError.
AnalysisResult resultWithCondition(const AnalysisJob& job, Project project, const ConditionId& source,
                                   Condition derived, const std::vector<Table>& tables);

}  // namespace floodline::analyses
