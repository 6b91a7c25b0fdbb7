#include "compute/criteria/tables/OperatingTable.h"

#include <algorithm>
#include <map>

#include "compute/limits/OperatingChecks.h"
#include "compute/table/Fields.h"

namespace floodline {
namespace {

struct OperatingRow {
    ConditionCheck check;
    RuleVerdict verdict = RuleVerdict::Pass;

    std::optional<double> ifJudged(double figure) const {
        return check.withheld.empty() ? std::optional(figure) : std::nullopt;
    }
    std::string remark() const {
        std::string own = check.withheld.empty() ? check.remark : "Withheld: " + check.withheld;
        if (check.damageCase.text.empty()) return own;
        return own + (own.empty() ? "In case '" : ", in case '") + check.damageCase.text + "'";
    }
};

OperatingRow operatingRowOf(const LoadLineCheck& line) {
    const bool isJustOver = line.passes && line.draft > line.summerDraft + 0.0005;
    return {{.condition = line.condition,
             .damageCase = line.loadedBy,
             .key = "load_line",
             .title = "Load line",
             .unit = "m",
             .attained = line.draft,
             .limit = line.summerDraft,
             .remark = isJustOver ? "Within its tolerance" : ""},
            line.passes ? RuleVerdict::Pass : RuleVerdict::Fail};
}

OperatingRow operatingRowOf(const ConditionCheck& check) {
    if (!check.withheld.empty()) return {check, RuleVerdict::NotAssessed};
    return {check, check.fails() ? RuleVerdict::Fail : RuleVerdict::Pass};
}

}  // namespace

Table operatingLimitsTable(std::span<const LoadLineCheck> loadLine, std::span<const ConditionCheck> limits) {
    static const Fields<OperatingRow> kFields{
        {{"condition", "Condition"}, [](auto& r) { return r.check.condition.text; }},
        {{"check", "Key"}, [](auto& r) { return r.check.key; }},
        {{"title", "Check"}, [](auto& r) { return r.check.title; }},
        {{"attained", "Attained"}, [](auto& r) { return r.ifJudged(r.check.attained); }},
        {{"bound", "Must be"}, [](auto& r) { return std::string_view(r.check.isMinimum ? "at least" : "at most"); }},
        {{"limit", "Limit"}, [](auto& r) { return r.ifJudged(r.check.limit); }},
        {{"unit", "Unit"}, [](auto& r) { return r.check.unit; }},
        {{"verdict", "Verdict"}, [](auto& r) { return ruleVerdictName(r.verdict); }},
        {{"remark", "Remark"}, [](auto& r) { return r.remark(); }}};

    std::vector<OperatingRow> rows;
    rows.reserve(loadLine.size() + limits.size());
    for (const LoadLineCheck& line : loadLine) rows.push_back(operatingRowOf(line));
    for (const ConditionCheck& check : limits) rows.push_back(operatingRowOf(check));
    std::map<ConditionId, std::size_t> order;
    for (const OperatingRow& row : rows) order.try_emplace(row.check.condition, order.size());
    std::ranges::stable_sort(rows, {}, [&](const OperatingRow& row) { return order.at(row.check.condition); });

    Table table = tableOf("operating_limits", "Load line and operating limits", kFields, rows);
    table.notes.emplace_back(rows.empty() ? "The project gives no summer draft and no operating limits."
                                          : "Intact, with the condition's own free surfaces. The load line is for sea "
                                            "water, and a draft may pass it by 0.25 %, and by 25 mm at the most.");
    return table;
}

Table limitsOfCondition(const Ship& ship, const ConditionId& condition) {
    const std::vector<Case>& cases = ship.project->cases();
    Table table = operatingLimitsTable(checkLoadLine(ship, {&condition, 1}, cases),
                                       checkOperatingLimits(ship, {&condition, 1}, cases));
    dropColumns(table, {"condition", "check"});
    return table;
}

Table operatingLimitsTable(const Ship& ship, const Study& study) {
    const StudyOutcome outcome = outcomeOf(ship, study, {}, false);
    return operatingLimitsTable(outcome.loadLine, outcome.limits);
}

}  // namespace floodline
