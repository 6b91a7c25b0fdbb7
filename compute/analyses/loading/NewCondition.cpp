#include "compute/analyses/loading/NewCondition.h"

#include <fmt/format.h>

#include <algorithm>

#include "compute/ship/ShipLoad.h"

namespace floodline::analyses {

const TextParameter& sourceConditionParameter() {
    static const TextParameter kSource({"condition", "ID", "The loading condition to start from", "her only one"});
    return kSource;
}

const TextParameter& newConditionParameter() {
    static const TextParameter kId({"as", "ID", "The id under which -o NAME.floodline saves it", "a new one"});
    return kId;
}

bool derivesCondition(const Analysis& analysis) {
    return std::ranges::count(analysis.parameters, &newConditionParameter()) > 0;
}

const Condition& sourceCondition(const AnalysisJob& job, const Project& project) {
    const TextParameter& source = sourceConditionParameter();
    if (job.values.has(source)) return conditionNamed(project, {job.values[source]});
    if (project.conditions().empty())
        throw InputError(job.file(), "conditions", "there is no loading condition. Add one.");
    source.require(
        project.conditions().size() == 1,
        fmt::format("is missing. Name one of her conditions, such as '{}'.", project.conditions().front().id.text));
    return project.conditions().front();
}

AnalysisResult resultWithCondition(const AnalysisJob& job, Project project, const ConditionId& source,
                                   Condition derived, const std::vector<Table>& tables) {
    const TextParameter& id = newConditionParameter();
    if (job.values.has(id)) derived.id = {job.values[id]};
    std::vector<Condition>& conditions = project.conditions();
    const auto taken = std::ranges::find(conditions, derived.id, &Condition::id);
    id.require(taken == conditions.end() || derived.id == source,
               fmt::format("'{}' is another condition, which would be lost. Choose another id.", derived.id.text));
    AnalysisResult result{.tables = {tables.begin(), tables.end()},
                          .headline = fmt::format("condition '{}'", derived.id.text)};
    (taken != conditions.end() ? *taken : conditions.emplace_back()) = std::move(derived);
    result.answer = std::make_shared<const Project>(std::move(project));
    return result;
}

}  // namespace floodline::analyses
