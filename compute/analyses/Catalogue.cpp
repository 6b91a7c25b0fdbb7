#include "compute/analyses/Catalogue.h"

#include <algorithm>

#include "compute/criteria/Assess.h"
#include "compute/criteria/tables/OperatingTable.h"
#include "compute/criteria/tables/VerdictTables.h"
#include "compute/limits/DraftMarks.h"
#include "compute/stability/tables/CaseTables.h"
#include "compute/stability/tables/Conventions.h"
#include "compute/stability/tables/Deadweight.h"
#include "compute/stability/tables/ShipTables.h"

namespace floodline {
namespace {

Table usualCrossCurves(const TableInputs& inputs) {
    Solver solver({.device = {DeviceChoice::Kind::Cpu}, .threads = 1});
    return crossCurvesTable(inputs.ship, {}, solver, inputs.progress);
}

/// Of the result's own verdicts, or else of those by the rule sets that the project has chosen.
Table tableOfVerdicts(const TableInputs& inputs, Table (*make)(const Ship&, const CaseVerdicts&)) {
    const CaseResult& result = *inputs.result;
    if (result.verdicts) return make(inputs.ship, *result.verdicts);
    const RuleSets rules = loadRuleSets(*inputs.ship.project);
    const RowKey key{result.condition, result.damageCase};
    Solver solver({.device = {DeviceChoice::Kind::Cpu}, .threads = 1});
    Table table =
        make(inputs.ship, assessCases(inputs.ship, rules, {&key, 1}, solver, {}, inputs.progress).results.front());
    if (rules.empty()) table.notes.emplace_back("The project has chosen no rule sets.");
    return table;
}

Table usualClearances(const TableInputs& inputs) {
    const CaseResult& result = *inputs.result;
    if (result.verdicts) return clearancesTable(inputs.ship, *result.verdicts);
    return clearancesTable(inputs.ship, clearancesOf(inputs.ship, result.load));
}

Table usualResults(const TableInputs& inputs) {
    Table table = resultsTable(*inputs.study);
    addOutcomeColumns(table, inputs.ship, *inputs.study);
    return table;
}

}  // namespace

bool TableKind::canMake(const TableInputs& inputs) const {
    switch (scope) {
        case TableScope::Compartment:
            return inputs.compartment && inputs.ship.findCompartment(*inputs.compartment);
        case TableScope::Case:
            return inputs.result != nullptr;
        case TableScope::Study:
            return inputs.study != nullptr;
        case TableScope::Ship:
            break;
    }
    return true;
}

std::span<const TableKind> tableCatalogue() {
    using In = const TableInputs&;
    using enum TableScope;
    static const TableKind kKinds[] = {
        {"particulars", "Particulars", Ship, [](In in) { return particularsTable(in.ship); }},
        {"rule_particulars", "Particulars for the criteria", Ship, [](In in) { return ruleParticularsTable(in.ship); }},
        {"conventions", "Conventions", Ship, [](In) { return conventionsTable(); }},
        {"hydrostatics", "Hydrostatics", Ship, [](In in) { return hydrostaticsTable(in.ship, {}, in.progress); }},
        {"cross_curves", "Cross curves", Ship, usualCrossCurves},
        {"sectional_areas", "Sectional areas", Ship, [](In in) { return sectionalAreasTable(in.ship); }},
        {"rooms", "Compartments", Ship, [](In in) { return compartmentsTable(in.ship); }, "compartment, and a total"},
        {"permeabilities", "Permeabilities", Ship, [](In in) { return permeabilitiesTable(in.ship); }},
        {"tank", "Tank table", Compartment,
         [](In in) { return tankTable(in.ship, in.compartment.value_or(CompartmentId())); }},
        {"case_matrix", "Matrix of cases", Ship, [](In in) { return caseMatrixTable(in.ship); },
         "case, with a column for each compartment that is damaged"},
        {"case_list", "Cases", Ship, [](In in) { return caseListTable(in.ship); }},
        {"case_summary", "Case summary", Study, [](In in) { return caseSummaryTable(in.ship, *in.study); }, "result"},
        {"results", "Results", Study, usualResults, "result"},
        {"loading", "Loading", Case, [](In in) { return loadingTable(in.ship, in.result->condition); },
         "weight and tank load, and two totals"},
        {"deadweight", "Loading", Case, [](In in) { return deadweightTable(in.ship, in.result->condition); },
         "weight and tank load, then each group, the lightship, the deadweight and two totals"},
        {"floating_position", "Floating position", Case,
         [](In in) { return floatingPositionTable(in.ship, *in.result, in.held); }, "result that floats"},
        {"draft_marks", "Drafts at the marks", Case,
         [](In in) { return draftMarksTable(in.ship, in.result->floating.equilibrium); }, "draft mark"},
        {"operating_limits", "Load line and operating limits", Study,
         [](In in) { return operatingLimitsTable(in.ship, *in.study); }, "check of each condition"},
        {"flooded_rooms", "Flooded compartments", Case,
         [](In in) { return floodedCompartmentsTable(in.ship, *in.result, in.held); },
         "open or flooded compartment, and a total"},
        {"free_surfaces", "Free surfaces", Case, [](In in) { return freeSurfacesTable(in.ship, *in.result, in.held); },
         "filled or flooded compartment, and a total"},
        {"compartments", "Liquids", Case, [](In in) { return compartmentsTable(in.ship, *in.result); },
         "filled, flooded or open compartment, even if dry"},
        {"gz", "GZ", Case, [](In in) { return gzPointsTable(*in.result); }, "heel"},
        {"gz_curve", "GZ curve", Case, [](In in) { return gzTable(in.ship, *in.result); }, "heel"},
        {"frozen_gz", "GZ with liquids frozen and free", Case, [](In in) { return frozenGzTable(in.ship, *in.result); },
         "heel"},
        {"shifting_moments", "Shifting moments", Case,
         [](In in) { return shiftingMomentsTable(in.ship, *in.result, in.compartment); }, "heel"},
        {"openings", "Openings", Case, usualClearances},
        {"criteria", "Criteria", Case, [](In in) { return tableOfVerdicts(in, criteriaTable); }},
        {"stages", "Stages", Case, [](In in) { return tableOfVerdicts(in, stagesTable); }},
        {"stage_criteria", "Criteria at every stage", Case,
         [](In in) { return tableOfVerdicts(in, stageCriteriaTable); }},
        {"workings", "Workings", Case,
         [](In in) { return tableOfVerdicts(in, [](auto&, auto& verdicts) { return workingsTable(verdicts); }); }}};
    return kKinds;
}

const TableKind* findTableKind(std::string_view key) {
    const std::span<const TableKind> kinds = tableCatalogue();
    const auto found = std::ranges::find(kinds, key, &TableKind::key);
    return found == kinds.end() ? nullptr : &*found;
}

}  // namespace floodline
