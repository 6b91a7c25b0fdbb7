#include "compute/ballast/Arrival.h"

#include "compute/analyses/loading/NewCondition.h"

namespace floodline::analyses {
namespace arrival {
namespace {

const NumberParameter kPercent({"percent", "P", "What is left of each consumable", "10", "%"});

AnalysisResult compute(AnalysisJob& job) {
    const double percent = job.values[kPercent].value_or(100.0 * kLeftOnArrival);
    kPercent.require(percent >= 0.0 && percent <= 100.0, "must be from 0 to 100.");
    const std::shared_ptr<const Ship> ship = job.ship();
    const Condition& departure = sourceCondition(job, *ship->project);
    const Arrival derived = arrivalOf(*ship, departure, percent / 100.0);
    return resultWithCondition(job, *ship->project, departure.id, derived.condition, {consumptionTable(derived)});
}

}  // namespace
}  // namespace arrival

Analysis arrivalAnalysis() {
    return {.key = "arrival",
            .summary = "Derive an arrival condition, with 10 % of the consumables",
            .examples = {"ship.floodline --condition departure -o ship.floodline"},
            .solves = false,
            .parameters = {&sourceConditionParameter(), &arrival::kPercent, &newConditionParameter()},
            .compute = arrival::compute};
}

}  // namespace floodline::analyses
