#include "compute/criteria/tables/VerdictTables.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "compute/criteria/TurnedShip.h"
#include "compute/stability/Study.h"
#include "compute/stability/tables/CaseTables.h"
#include "compute/table/Fields.h"

namespace floodline {
namespace {

std::string_view yesOrNo(bool flag) {
    return flag ? "yes" : "no";
}

std::optional<std::string_view> openingIdOf(const Ship& ship, const std::optional<std::size_t>& opening) {
    return opening ? unlessEmpty(openingIdAt(*ship.project, *opening)) : std::nullopt;
}

std::optional<double> percentOf(const std::optional<double>& margin) {
    return margin && *margin > kLostMargin ? std::optional(100.0 * *margin) : std::nullopt;
}

Column rulesColumn() {
    return {"rules", "Rule set"};
}
Column verdictColumn() {
    return {"verdict", "Verdict"};
}
Column marginPercentColumn() {
    return {"margin_percent", "Margin", "%", 1};
}
Column stageColumn() {
    return {"stage", "Stage"};
}
Column unconfirmedColumn() {
    return {"unconfirmed", "Unconfirmed"};
}

struct LineRow {
    const Ship& ship;
    const Assessment& assessment;
    const CriterionLine& line;

    const RuleCriterion& criterion() const { return assessment.rules->criteria[line.criterion]; }
    std::optional<std::string_view> stage() const {
        const bool named = assessment.rules->forDamage && line.verdict != RuleVerdict::NotApplicable;
        return named ? unlessEmpty(assessment.stages[line.stage].name) : std::nullopt;
    }
    std::optional<double> attainedFinally() const {
        const std::vector<CriterionLine>& last = assessment.stages.back().lines;
        const auto found = std::ranges::find(last, line.criterion, &CriterionLine::criterion);
        return assessment.rules->forDamage && found != last.end() ? found->attained : std::nullopt;
    }
    /// Of a limit of zero there is none.
    std::optional<double> percent() const {
        return line.margin && line.required != 0.0 ? percentOf(line.relativeMargin) : std::nullopt;
    }
};

const Fields<LineRow>& lineFields() {
    static const Fields<LineRow> kFields{
        {rulesColumn(), [](auto& r) { return r.assessment.rules->label(); }},
        {{"criterion", "Id"}, [](auto& r) { return r.criterion().id; }},
        {{"clause", "Clause"}, [](auto& r) { return unlessEmpty(r.criterion().clause); }},
        {{"title", "Criterion"}, [](auto& r) { return r.criterion().title; }},
        {{"limit", "Limit"}, [](auto& r) { return r.criterion().isMinimum ? "min" : "max"; }},
        {{"required", "Required", "", 4}, [](auto& r) { return r.line.required; }},
        {{"attained", "Attained", "", 4}, [](auto& r) { return r.line.attained; }},
        {{"unit", "Unit"}, [](auto& r) { return unlessEmpty(r.criterion().unit); }},
        {{"margin", "Margin", "", 4}, [](auto& r) { return r.line.margin; }},
        {marginPercentColumn(), [](auto& r) { return r.percent(); }},
        {verdictColumn(), [](auto& r) { return ruleVerdictName(r.line.verdict); }},
        {stageColumn(), [](auto& r) { return r.stage(); }},
        {{"attained_final", "At the final stage", "", 4}, [](auto& r) { return r.attainedFinally(); }},
        {{"side", "Side"},
         [](auto& r) {
             return r.line.margin ? std::optional(directionName(r.assessment.axis, r.line.side)) : std::nullopt;
         }},
        {{"opening", "Opening"}, [](auto& r) { return openingIdOf(r.ship, r.line.opening); }},
        {unconfirmedColumn(), [](auto& r) { return yesOrNo(r.line.unconfirmed); }},
        {{"remark", "Remark"}, [](auto& r) { return unlessEmpty(r.line.remark); }}};
    return kFields;
}

void addUniqueNote(Table& table, std::string note) {
    if (std::ranges::find(table.notes, note) == table.notes.end()) table.notes.push_back(std::move(note));
}

void noteRules(Table& table, const CaseVerdicts& verdicts) {
    bool unconfirmed = false;
    for (const Assessment& assessment : verdicts.assessments) {
        const RuleSet& rules = *assessment.rules;
        if (assessment.lines.empty()) {
            if (table.rows.empty())
                addUniqueNote(table, fmt::format("{} is for {}, and so does not apply.", rules.title,
                                                 rules.forDamage ? "cases with damage" : "the intact ship"));
            continue;
        }
        addUniqueNote(table,
                      fmt::format("{}: {}. {}", rules.label(), rules.title, fmt::join(ruleMethodText(rules), " ")));
        if (!rules.notCovered.empty())
            addUniqueNote(table,
                          fmt::format("{} does not cover: {}.", rules.label(), fmt::join(rules.notCovered, "; ")));
        for (const RuleConstant& constant : rules.constants)
            if (constant.isUsers)
                addUniqueNote(table, fmt::format("The project sets '{}' of {} to {}, in place of {}.", constant.name,
                                                 rules.label(), constant.value, constant.fileValue));
        for (const std::string& note : assessment.notes) addUniqueNote(table, note);
        unconfirmed = unconfirmed || assessment.restsOnUnconfirmed();
    }
    if (unconfirmed)
        addUniqueNote(table,
                      "A line marked unconfirmed rests on a figure or a form that has not been checked against the "
                      "official text. Check it before you rely on the verdict.");
}

struct StageRow {
    const Ship& ship;
    const RuleSet& rules;
    const AssessedStage& stage;
    Azimuth axis = Azimuth::Centreline;

    std::optional<FloatingPosition> rest() const {
        return stage.floating.equilibrium ? std::optional(inOwnAxes(*stage.floating.equilibrium, axis)) : std::nullopt;
    }
    std::optional<double> angle(double Attitude::*which) const {
        return tableDegrees(partOf(partOf(rest(), &FloatingPosition::attitude), which));
    }
    std::optional<double> draft(double Perpendiculars::*end) const {
        const std::optional<FloatingPosition> sea = rest();
        return sea ? ship.geometry->draftAt(ship.geometry->perpendiculars.*end, sea->attitude, sea->seaLevel)
                   : std::nullopt;
    }
    template <typename Read>
    auto residual(const Read& read) const {
        return stage.residual ? std::optional(read(*stage.residual)) : std::nullopt;
    }
};

struct ClearanceRow {
    const Ship& ship;
    const Clearance& clearance;
    const RuleSet* rules = nullptr;

    std::string_view kind() const {
        constexpr std::string_view kNames[] = {"unprotected", "weathertight", "watertight", "deck_edge", "margin_line"};
        return kNames[static_cast<int>(clearance.kind)];
    }
    std::string_view name() const {
        if (clearance.opening == ship.project->openings().size()) return "Rim of the assumed deck";
        if (clearance.opening) return ship.project->openings()[*clearance.opening].name;
        return clearance.kind == Clearance::Kind::DeckEdge ? "Deck edge" : "Margin line";
    }
};

Table tableOfClearances(const std::vector<ClearanceRow>& rows) {
    static const Fields<ClearanceRow> kFields{
        {rulesColumn(), [](auto& r) { return r.rules != nullptr ? std::optional(r.rules->label()) : std::nullopt; }},
        {{"opening", "Opening"}, [](auto& r) { return openingIdOf(r.ship, r.clearance.opening); }},
        {{"name", "Name"}, [](auto& r) { return r.name(); }},
        {{"kind", "Kind"}, [](auto& r) { return r.kind(); }},
        {{"counts", "Counts"},
         [](auto& r) { return r.clearance.opening ? std::optional(yesOrNo(r.clearance.counts)) : std::nullopt; }},
        {{"height_m", "Above water", "m"}, [](auto& r) { return r.clearance.height; }},
        {{"immersion_deg", "Immersion angle", "°", 2, SignWords::Heel},
         [](auto& r) { return tableDegrees(r.clearance.immersionAngle); }}};
    Table table = tableOf("openings", "Openings", kFields, rows);
    table.notes.emplace_back(rows.empty()
                                 ? "There is no floating position to measure from."
                                 : "An opening counts if the sea would pass through it into a compartment that is "
                                   "not open to it. Each angle is on the side where it lies nearest the "
                                   "equilibrium. A point that stays dry has none, and one that is under water "
                                   "at rest has that of the equilibrium.");
    return table;
}

struct SummaryRow {
    const Ship& ship;
    const CaseVerdicts& verdicts;
    const Assessment* worst = verdicts.governing();

    /// The governing line; where the verdict is open, the first line that leaves it so.
    std::optional<LineRow> line() const {
        if (worst == nullptr) return std::nullopt;
        if (worst->verdict == RuleVerdict::NotAssessed)
            return LineRow{ship, *worst, *std::ranges::find(worst->lines, worst->verdict, &CriterionLine::verdict)};
        return worst->governing ? std::optional(LineRow{ship, *worst, worst->lines[*worst->governing]}) : std::nullopt;
    }
    template <typename Read>
    auto ofLine(const Read& read) const {
        const std::optional<LineRow> row = line();
        return row ? std::make_optional(read(*row)) : std::nullopt;
    }
};

const Fields<SummaryRow>& verdictFields() {
    static const Fields<SummaryRow> kFields{
        {verdictColumn(), [](auto& r) { return ruleVerdictName(r.verdicts.verdict()); }},
        {rulesColumn(), [](auto& r) { return r.ofLine([](auto& l) { return l.assessment.rules->label(); }); }},
        {{"governing", "Governed by"},
         [](auto& r) {
             return r.ofLine([](auto& l) {
                 return l.line.relativeMargin == kLostMargin && !l.line.remark.empty() ? l.line.remark
                                                                                       : l.criterion().title;
             });
         }},
        {marginPercentColumn(), [](auto& r) { return r.ofLine([](auto& l) { return l.percent(); }); }},
        {stageColumn(), [](auto& r) { return r.ofLine([](auto& l) { return l.stage(); }); }},
        {{"critical_opening", "Critical opening"},
         [](auto& r) { return r.ofLine([](auto& l) { return openingIdOf(l.ship, l.assessment.criticalOpening()); }); }},
        {unconfirmedColumn(), [](auto& r) {
             return yesOrNo(std::ranges::any_of(r.verdicts.assessments, &Assessment::restsOnUnconfirmed));
         }}};
    return kFields;
}

}  // namespace

Table criteriaTable(const Ship& ship, const CaseVerdicts& verdicts) {
    std::vector<LineRow> rows;
    for (const Assessment& assessment : verdicts.assessments)
        for (const CriterionLine& line : assessment.lines) rows.push_back({ship, assessment, line});
    Table table = tableOf("criteria", "Criteria", lineFields(), rows);
    noteRules(table, verdicts);
    return table;
}

Table stageCriteriaTable(const Ship& ship, const CaseVerdicts& verdicts) {
    std::vector<LineRow> rows;
    for (const Assessment& assessment : verdicts.assessments)
        for (const AssessedStage& stage : assessment.stages)
            for (const CriterionLine& line : stage.lines) rows.push_back({ship, assessment, line});
    Table table = tableOf("stage_criteria", "Criteria at every stage", lineFields(), rows);
    dropColumns(table, {"attained_final"});
    noteRules(table, verdicts);
    return table;
}

Table stagesTable(const Ship& ship, const CaseVerdicts& verdicts) {
    static const Fields<StageRow> kFields{
        {rulesColumn(), [](auto& r) { return r.rules.label(); }},
        {stageColumn(), [](auto& r) { return r.stage.name; }},
        {{"status", "Status"}, [](auto& r) { return statusName(r.stage.floating.status); }},
        {{"reference_mass_t", "Reference mass", "t", 1}, [](auto& r) { return r.stage.referenceMass; }},
        {column::heel(), [](auto& r) { return r.angle(&Attitude::heel); }},
        {column::draftAft(), [](auto& r) { return r.draft(&Perpendiculars::aft); }},
        {column::draftForward(), [](auto& r) { return r.draft(&Perpendiculars::forward); }},
        {{"side", "Side"}, [](auto& r) { return r.residual([&](auto& s) { return directionName(r.axis, s.side); }); }},
        {{"gm_m", "GM", "m"}, [](auto& r) { return r.residual([](auto& s) { return s.gm; }); }},
        {{"peak_gz_m", "Peak GZ", "m"}, [](auto& r) { return r.residual([](auto& s) { return s.peak.gz; }); }},
        {{"range_deg", "Range", "°", 2},
         [](auto& r) { return r.residual([](auto& s) { return tableDegrees(s.end - s.heel); }); }},
        {{"area_m_rad", "Area", "m·rad", 4}, [](auto& r) { return r.residual([](auto& s) { return s.area; }); }},
        {{"opening", "Opening"},
         [](auto& r) {
             return r.stage.residual ? openingIdOf(r.ship, r.stage.residual->endingOpening()) : std::nullopt;
         }},
        {marginPercentColumn(), [](auto& r) { return percentOf(r.stage.relativeMargin); }},
        {verdictColumn(), [](auto& r) { return ruleVerdictName(r.stage.verdict); }},
        {{"rooms", "Open compartments"},
         [](auto& r) { return compartmentIdsText(*r.ship.project, r.stage.compartments); }},
        {{"equalising_time_s", "Equalises in", "s", 0}, [](auto& r) { return r.stage.equalisingTime; }}};
    std::vector<StageRow> rows;
    for (const Assessment& assessment : verdicts.assessments)
        for (const AssessedStage& stage : assessment.stages)
            rows.push_back({ship, *assessment.rules, stage, assessment.axis});
    Table table = tableOf("stages", "Stages", kFields, rows);
    if (!rows.empty())
        table.notes.emplace_back(
            "Peak GZ and area are over the whole range, which ends where GZ vanishes or the opening goes under.");
    noteRules(table, verdicts);
    return table;
}

Table workingsTable(const CaseVerdicts& verdicts) {
    struct WorkingRow {
        const RuleSet& rules;
        const RuleWorking& working;
        const RuleDefinition& definition = rules.definitions[working.definition];
    };
    static const Fields<WorkingRow> kFields{
        {rulesColumn(), [](auto& r) { return r.rules.label(); }},
        {{"name", "Name"}, [](auto& r) { return r.definition.name; }},
        {{"title", "Quantity"}, [](auto& r) { return r.definition.title; }},
        {{"value", "Value", "", 4}, [](auto& r) { return r.working.value; }},
        {{"unit", "Unit"}, [](auto& r) { return unlessEmpty(r.definition.unit); }},
        {unconfirmedColumn(), [](auto& r) { return yesOrNo(r.working.unconfirmed); }}};
    std::vector<WorkingRow> rows;
    for (const Assessment& assessment : verdicts.assessments)
        for (const RuleWorking& working : assessment.workings) rows.push_back({*assessment.rules, working});
    return tableOf("workings", "Workings", kFields, rows);
}

Table clearancesTable(const Ship& ship, const std::vector<Clearance>& clearances) {
    std::vector<ClearanceRow> rows;
    rows.reserve(clearances.size());
    for (const Clearance& clearance : clearances) rows.push_back({ship, clearance});
    Table table = tableOfClearances(rows);
    dropColumns(table, {"rules"});
    return table;
}

Table clearancesTable(const Ship& ship, const CaseVerdicts& verdicts) {
    std::vector<ClearanceRow> rows;
    for (const Assessment& assessment : verdicts.assessments)
        if (!assessment.stages.empty())
            for (const Clearance& clearance : assessment.stages.back().clearances)
                rows.push_back({ship, clearance, assessment.rules.get()});
    Table table = tableOfClearances(rows);
    if (verdicts.governing() == nullptr) table.notes = {"No rule set applies to this case."};
    return table;
}

Table loadLineTable(const std::vector<LoadLineCheck>& checks) {
    static const Fields<LoadLineCheck> kFields{
        {{"condition", "Condition"}, [](auto& c) { return c.condition.text; }},
        {{"draft_m", "Draft amidships", "m"}, [](auto& c) { return c.draft; }},
        {{"summer_draft_m", "Summer draft", "m"}, [](auto& c) { return c.summerDraft; }},
        {verdictColumn(), [](auto& c) { return ruleVerdictName(c.passes ? RuleVerdict::Pass : RuleVerdict::Fail); }}};
    Table table = tableOf("load_line", "Load line", kFields, checks);
    table.notes.emplace_back(
        "Intact and upright in sea water, from the keel. A draft may pass the mark by 0.25 %, and by 25 mm at the "
        "most.");
    for (const LoadLineCheck& check : checks)
        if (!check.loadedBy.text.empty())
            table.notes.push_back(fmt::format("'{}' lies deepest with the tank loads of case '{}'.",
                                              check.condition.text, check.loadedBy.text));
    return table;
}

std::vector<Column> verdictColumns() {
    return columnsOf(verdictFields());
}

std::vector<Cell> verdictCells(const Ship& ship, const CaseVerdicts* verdicts) {
    return verdicts != nullptr ? rowOf(verdictFields(), {ship, *verdicts}) : std::vector<Cell>(verdictFields().size());
}

void addOutcomeColumns(Table& table, const Ship& ship, const Study& study) {
    if (std::ranges::any_of(study.results, [](const CaseResult& result) { return result.verdicts != nullptr; })) {
        std::ranges::copy(verdictColumns(), std::back_inserter(table.columns));
        for (std::size_t row = 0; row < study.results.size(); ++row)
            std::ranges::copy(verdictCells(ship, study.results[row].verdicts.get()),
                              std::back_inserter(table.rows[row]));
    }
    addDownfloodingColumn(table, study);
}

Table caseSummaryTable(const Ship& ship, const Study& study) {
    Table table = residualStabilityTable(study);
    addOutcomeColumns(table, ship, study);
    return table;
}

}  // namespace floodline
