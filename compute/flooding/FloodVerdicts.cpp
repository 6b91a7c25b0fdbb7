#include "compute/flooding/FloodInstant.h"
#include "model/project/Extents.h"

namespace floodline {

CaseVerdicts judgeInstant(const Ship& ship, const FloodRun& run, const FloodSample& sample, const RuleSets& rules,
                          Solver& solver, const Progress& progress) {
    const Condition& condition = conditionNamed(*ship.project, run.request.condition);
    const ShipLoad intact = loadOf(ship, condition), instant = loadOfInstant(ship, run, sample);
    Case soFar = run.request.damageCase;
    std::erase_if(soFar.actions, [&](const Action& action) { return action.time > sample.time; });
    const std::vector<Windage> deckCargo = deckCargoOf(condition, *ship.project);
    const AssessTask task{&intact, &soFar, deckCargo, &instant};

    CaseVerdicts verdicts{condition.id, soFar.id};
    verdicts.assessments.reserve(rules.size());
    for (const std::shared_ptr<const RuleSet>& set : rules)
        verdicts.assessments.push_back(
            std::move(assessLoads(ship, set, {&task, 1}, solver, {}, {progress.cancelled}).results.front()));
    if (!run.gaps.empty())
        for (Assessment& assessment : verdicts.assessments) withhold(assessment, RuleVerdict::Pass, run.gaps.front());
    return verdicts;
}

}  // namespace floodline
