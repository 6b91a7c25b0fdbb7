// The verdicts of all results, and the rules by which they were judged.
#include <algorithm>
#include <map>

#include "compute/criteria/tables/OperatingTable.h"
#include "compute/criteria/tables/VerdictTables.h"
#include "compute/table/Fields.h"
#include "model/core/Files.h"
#include "model/project/Extents.h"
#include "ui/booklet/SectionParts.h"
#include "ui/booklet/VerdictBlocks.h"
#include "ui/paint/Strings.h"
#include "ui/paint/VerdictWords.h"

namespace floodline {
namespace {

Table windageListTable(const SectionInputs& inputs) {
    const Fields<Windage> fields{{{"name", "Name"}, [](const Windage& w) { return w.name; }},
                                 {{"aft_m", "Aft", "m"}, [](const Windage& w) { return w.aft; }},
                                 {{"forward_m", "Forward", "m"}, [](const Windage& w) { return w.forward; }},
                                 {{"bottom_m", "Bottom", "m"}, [](const Windage& w) { return w.bottom; }},
                                 {{"top_m", "Top", "m"}, [](const Windage& w) { return w.top; }}};
    std::vector<Table> parts{tableOf("windage", "", fields, inputs.ship.project->particulars().windage)};
    std::vector<std::vector<Cell>> owners{{"all"}};
    for (const Condition* condition : chosenConditions(inputs)) {
        parts.push_back(tableOf("windage", "", fields, deckCargoOf(*condition, *inputs.ship.project)));
        owners.push_back({condition->id.text});
    }
    Table table = stackTables(std::move(parts), {{"condition", "Condition"}}, owners);
    table.title = "Windage beyond the hull";
    return table;
}

/// The worst that one set, or one of its criteria, has met among the results.
struct WorstResult {
    const CaseResult* result = nullptr;
    RuleVerdict verdict = RuleVerdict::NotApplicable;
    double margin = 0.0;

    void offer(const CaseResult& other, RuleVerdict otherVerdict, std::optional<double> relativeMargin) {
        const double otherMargin = relativeMargin.value_or(0.0);
        if (otherVerdict > verdict || (result && otherVerdict == verdict && otherMargin < margin - 1e-9))
            *this = {&other, otherVerdict, otherMargin};
    }
};

Table verdictsBySetTable(const Ship& ship, const Study& study, const RuleSets& rules) {
    Table table{"verdicts_by_rules",
                "By rule set",
                {{"rules", "Rule set"},
                 {"verdict", "Verdict"},
                 {"passed", "Passed", "", 0},
                 {"failed", "Failed", "", 0},
                 {"not_assessed", "Not assessed", "", 0},
                 {"margin_percent", "Least margin", "%", 1},
                 {"condition", "Worst condition"},
                 {"case", "Worst case"}}};
    for (std::size_t set = 0; set < rules.size(); ++set) {
        VerdictTally tally;
        WorstResult worst;
        for (const CaseResult& result : study.results) {
            const Assessment& assessment = result.verdicts->assessments[set];
            tally.add(assessment.verdict);
            worst.offer(result, assessment.verdict, assessment.relativeMargin());
        }
        std::vector<Cell>& row = table.rows.emplace_back();
        row = {rules[set]->title, std::string(ruleVerdictName(worst.verdict))};
        for (const RuleVerdict verdict : {RuleVerdict::Pass, RuleVerdict::Fail, RuleVerdict::NotAssessed})
            row.emplace_back(static_cast<double>(tally.of(verdict)));
        if (worst.result) {
            const CaseVerdicts alone{.assessments = {worst.result->verdicts->assessments[set]}};
            const Cell margin =
                verdictCells(ship, &alone).at(*findColumn({.columns = verdictColumns()}, "margin_percent"));
            row.insert(row.end(), {margin, worst.result->condition.text, worst.result->damageCase.text});
        }
        row.resize(table.columns.size());
    }
    return table;
}

Table verdictsByResultTable(const Ship& ship, const Study& study) {
    Table table{"verdicts", "By condition and case, worst first", {{"condition", "Condition"}, {"case", "Case"}}};
    std::ranges::copy(verdictColumns(), std::back_inserter(table.columns));
    for (const std::size_t index : worstFirst(study)) {
        const CaseResult& result = study.results[index];
        std::vector<Cell>& row = table.rows.emplace_back();
        row = {result.condition.text, result.damageCase.text};
        std::ranges::move(verdictCells(ship, result.verdicts.get()), std::back_inserter(row));
    }
    return table;
}

/// Results in which she is lost fail every line alike, and would hide those that tell something.
Table worstLinesTable(const Ship& ship, const Study& study, std::size_t set) {
    std::map<std::size_t, WorstResult> worst;
    for (const CaseResult& result : study.results) {
        const Assessment& assessment = result.verdicts->assessments[set];
        for (std::size_t i = 0; i < assessment.lines.size(); ++i) {
            const CriterionLine& line = assessment.lines[i];
            if (line.relativeMargin != kLostMargin || line.attained)
                worst[i].offer(result, line.verdict, line.relativeMargin);
        }
    }
    std::vector<Table> parts;
    std::vector<std::vector<Cell>> labels;
    for (const auto& [line, found] : worst) {
        if (!found.result) continue;
        const CaseVerdicts& all = *found.result->verdicts;
        Table& part = parts.emplace_back(criteriaTable(ship, {all.condition, all.damageCase, {all.assessments[set]}}));
        part.rows = {part.rows.at(line)};
        part.notes.clear();
        labels.push_back({all.condition.text, all.damageCase.text});
    }
    if (parts.empty()) return {};
    Table table = forPaper(stackTables(std::move(parts), {{"condition", "Condition"}, {"case", "Case"}}, labels));
    dropColumns(table, {"attained_final", "margin_percent", "side"});
    table.title = "Each criterion at its worst, among the results in which she floats";
    return table;
}

void addUnconfirmedWarning(Blocks& blocks, const RuleSet& set) {
    QStringList parts;
    for (const RuleConstant& constant : set.constants)
        if (constant.isUnconfirmed()) parts << qString(constant.name);
    for (const RuleCriterion& criterion : set.criteria)
        if (!criterion.confirmed) parts << ReportText::tr("the form of “%1”").arg(qString(criterion.title));
    if (parts.isEmpty()) return;
    blocks.emplace_back(
        Paragraph{ReportText::tr("Unconfirmed, since not checked against an official text: %1.").arg(parts.join("; ")),
                  Paragraph::Kind::Warning});
}

void addRuleSet(Blocks& blocks, const SectionInputs& inputs, const RuleSets& rules, std::size_t index) {
    const RuleSet& set = *rules[index];
    blocks.emplace_back(Heading{qString(set.title)});
    QStringList sentences{qString(set.description)};
    if (!set.shipType.empty()) sentences << ReportText::tr("Ship type: %1.").arg(qString(set.shipType));
    if (std::ranges::count(builtInRuleSets(), set.file, &RuleSet::file) == 0)
        sentences << ReportText::tr("These are the user's own criteria, from %1.")
                         .arg(qPath(pathFromUtf8(set.file).filename()));
    blocks.emplace_back(Paragraph{sentences.join(' ').trimmed()});
    sentences = QStringList{ReportText::tr("Method:")};
    for (const std::string& sentence : ruleMethodText(set)) sentences << qString(sentence);
    blocks.emplace_back(Paragraph{sentences.join(' ')});
    if (!set.notCovered.empty()) blocks.emplace_back(Paragraph{ReportText::tr("Not covered:")});
    for (const std::string& part : set.notCovered) blocks.emplace_back(Paragraph{"•  " + qString(part)});
    addUnconfirmedWarning(blocks, set);
    addTableIfAny(blocks, forPaper(ruleParametersTable({rules[index]})));
    addTableIfAny(blocks, worstLinesTable(inputs.ship, inputs.study, index));
}

}  // namespace

Blocks verdictsSection(const SectionInputs& inputs) {
    const Study& study = inputs.study;
    if (study.results.empty() || !study.results.front().verdicts) return {};
    const RuleSets& rules = inputs.rules;
    Blocks blocks{NewPage{}};
    blocks.emplace_back(Paragraph{qString(inputs.outcome.text()), inputs.outcome.verdict > RuleVerdict::Pass
                                                                      ? Paragraph::Kind::Warning
                                                                      : Paragraph::Kind::Body});
    blocks.emplace_back(Paragraph{ReportText::tr(
        "A verdict compares a computed result with the criteria as they are stated below, for the conditions and cases "
        "of this booklet alone. It is no approval by a classification society or a flag administration. The worst "
        "stage and the worse side govern. A margin in per cent is a share of what is required.")});
    addTableIfAny(blocks, verdictsBySetTable(inputs.ship, study, rules));
    Table limits = operatingLimitsTable(inputs.outcome.loadLine, inputs.outcome.limits);
    dropColumns(limits, {"check"});
    addTableIfAny(blocks, inputs.outcome.limits.empty() ? loadLineTable(inputs.outcome.loadLine) : limits);
    blocks.emplace_back(TableBlock{withoutEmptyColumns(verdictsByResultTable(inputs.ship, study)), 2});
    addTableIfAny(blocks, ruleParticularsTable(inputs.ship));
    addTableIfAny(blocks, windageListTable(inputs));
    for (std::size_t set = 0; set < rules.size(); ++set) {
        inputs.progress.throwIfCancelled();
        addRuleSet(blocks, inputs, rules, set);
    }
    return blocks;
}

}  // namespace floodline
