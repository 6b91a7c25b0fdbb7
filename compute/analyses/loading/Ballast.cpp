#include "compute/ballast/Ballast.h"

#include <fmt/format.h>

#include "compute/analyses/loading/NewCondition.h"
#include "compute/criteria/tables/OperatingTable.h"
#include "model/project/Edits.h"

namespace floodline::analyses {
namespace ballast {
namespace {

const NumberParameter kDraft({"draft", "T", "Metres amidships", "free", "m"});
const NumberParameter kTrim({"trim", "M", "Metres, positive by the bow", "free", "m"});
const NumberParameter kHeel({"heel", "DEG", "Degrees, positive to starboard", "no more than she has", "°"});
const ListParameter kTanks({"tank", "ID", "Use only this tank", "her ballast tanks"});
const ListParameter kKept({"keep", "ID", "Leave this tank as it is"});
const ListParameter kCriteria({"criteria", "NAME", "An intact rule set to meet, or a rule file", "the project's"});

BallastRequest requestOf(const AnalysisJob& job, const Ship& ship, const Condition& condition) {
    const ParameterValues& values = job.values;
    BallastRequest request{condition.id, {values[kDraft], values[kTrim]}};
    if (const std::optional<double> heel = values[kHeel]) request.target.heel = radians(*heel);
    for (const std::string& id : values[kTanks]) request.tanks.push_back({id});
    if (request.tanks.empty()) request.tanks = usualBallastTanks(ship, condition);
    for (const std::string& id : values[kKept])
        std::erase(request.tanks, ship.project->compartments[ship.compartmentNamed({id})].id);
    request.rules =
        values.has(kCriteria) ? loadRuleSets(*ship.project, values[kCriteria]) : loadRuleSets(*ship.project);
    for (const auto& set : request.rules)
        kCriteria.require(
            !values.has(kCriteria) || !set->forDamage,
            fmt::format("'{}' is for the damaged ship. Leave it out, and judge the plan with 'solve'.", set->name));
    return request;
}

AnalysisResult compute(AnalysisJob& job) {
    const std::shared_ptr<const Ship> ship = job.ship();
    const Project& project = *ship->project;
    const Condition& before = sourceCondition(job, project);
    const BallastPlan plan = planBallast(*ship, requestOf(job, *ship, before), job.solver, job.progress("Ballasting"));
    if (!plan.condition)
        throw InputError(job.file(), fmt::format("condition '{}'", before.id.text),
                         "no plan was found for this target. " + plan.refusal);

    Condition after = *plan.condition;
    after.id = freshConditionId(project, before.id.text + "-ballasted");
    std::vector<Table> tables{ballastTransfersTable(*ship, plan), ballastPositionTable(*ship, plan)};
    if (const Table limits = operatingLimitsTable(plan.outcome.loadLine, plan.outcome.limits); !limits.rows.empty())
        tables.push_back(selectColumns(limits, {"title", "attained", "bound", "limit", "unit", "verdict", "remark"}));
    return resultWithCondition(job, project, before.id, std::move(after), tables);
}

}  // namespace
}  // namespace ballast

Analysis ballastAnalysis() {
    using namespace ballast;
    return {.key = "ballast",
            .summary = "Find the least ballast transfer that gives a draft, trim and heel within her limits",
            .examples = {"ship.floodline --condition arrival --trim=-0.5 --heel 0",
                         "ship.floodline --condition arrival --draft 4.2 --tank FP --tank AP -o ship.floodline"},
            .parameters = {&sourceConditionParameter(), &kDraft, &kTrim, &kHeel, &kTanks, &kKept, &kCriteria,
                           &newConditionParameter()},
            .compute = compute};
}

}  // namespace floodline::analyses
