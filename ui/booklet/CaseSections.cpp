// The sections that give each loading condition, and each result, pages of its own.

#include <set>
#include <span>

#include "compute/criteria/Assess.h"
#include "compute/criteria/tables/OperatingTable.h"
#include "compute/criteria/tables/VerdictTables.h"
#include "compute/limits/DraftMarks.h"
#include "compute/limits/OperatingChecks.h"
#include "compute/sloshing/SloshingTables.h"
#include "compute/stability/tables/CaseTables.h"
#include "compute/stability/tables/Deadweight.h"
#include "compute/stability/tables/ShipTables.h"
#include "compute/table/Fields.h"
#include "ui/booklet/SectionParts.h"
#include "ui/booklet/VerdictBlocks.h"
#include "ui/paint/Charts.h"
#include "ui/paint/Strings.h"
#include "ui/paint/VerdictCharts.h"
#include "ui/paint/drawing/TankPlan.h"

namespace floodline {
namespace {

constexpr std::size_t kMostListedCases = 400;  // beyond this, the contents name only the first of each condition
constexpr double kGzChartHeight = 170;

/// Every 5° to 60°, and then every 10°, with the side in the heading. The plot has all the points.
Table atPrintedHeels(Table table, Side side) {
    std::erase_if(table.rows, [](const std::vector<Cell>& row) {
        const double heel = std::get<double>(row.front());
        return std::abs(std::remainder(heel, std::abs(heel) > 60.1 ? 10.0 : 5.0)) > 1e-6;
    });
    for (std::vector<Cell>& row : table.rows) std::get<double>(row.front()) *= side == Side::Port ? -1.0 : 1.0;
    table.columns.front() = {"heel_deg", side == Side::Port ? "Heel to port" : "Heel to starboard", "°", 0};
    return withoutEmptyColumns(table);
}

/// The tables of one page repeat some of each other's notes.
void dropRepeatedNotes(std::span<PageBlock> blocks) {
    std::set<std::string> said;
    for (PageBlock& block : blocks) {
        auto* illustrated = std::get_if<Illustrated>(&block);
        TableBlock* table = illustrated ? &illustrated->table : std::get_if<TableBlock>(&block);
        if (table)
            std::erase_if(table->table.notes, [&](const std::string& note) { return !said.insert(note).second; });
    }
}

Picture casePicture(const SectionInputs& inputs, const Ship& ship, const CaseResult& result) {
    DrawingSubject subject{ship, compartmentStates(ship, result.load), result.pose ? &*result.pose : nullptr};
    subject.breaches = caseNamed(*ship.project, result.damageCase).breaches;
    subject.condition = result.condition;
    subject.damageCase = result.damageCase;
    const Vec3 cuts = suggestedCuts(ship, subject.states);
    std::vector<Figure> figures;
    figures.reserve(kFigureViews.size());
    for (const FigureView view : kFigureViews) {
        figures.push_back(inputs.draughtsman.draw(subject, view, cuts[depthAxis(view)]));
    }
    return sheetPicture(std::move(figures), {.namesBulkheads = false}, 0.29);
}

void appendQuantities(Table& record, const Table& more) {
    record.columns.insert(record.columns.end(), more.columns.begin(), more.columns.end());
    record.rows[0].insert(record.rows[0].end(), more.rows[0].begin(), more.rows[0].end());
}

/// The floating position, followed by the figures of the summary that it lacks.
Table positionRecord(const Ship& ship, const CaseResult& result) {
    const Study alone{.results = {result}};
    const Table outcome = withoutEmptyColumns(resultsTable(alone));
    Table record = floatingPositionTable(ship, result);
    if (record.rows.empty()) {
        record.columns.clear();
        record.rows = {{}};
        appendQuantities(record, selectColumns(outcome, {"status", "mass_t", "gm_upright_m"}));
        return record;
    }
    const Table summary = caseSummaryTable(ship, alone);
    record.title = "Floating position and residual stability";
    appendQuantities(record, selectColumns(outcome, {"gm_upright_m"}));
    appendQuantities(record, selectColumns(summary, {"peak_gz_m", "range_deg", "range_is_cut", "area_m_rad",
                                                     "least_freeboard_m", "reserve_buoyancy_t"}));
    return record;
}

/// The form of the intact hull says little about a damaged ship, and her flooded compartments need the space.
Table withoutHullForm(Table record) {
    dropColumns(record, {"waterline_length_m", "waterline_beam_m", "wetted_area_m2", "cb", "cp", "cm", "cwp", "bm_l_m",
                         "km_l_m"});
    return record;
}

void addGz(Blocks& blocks, const Ship& ship, const CaseResult& result, const std::vector<Clearance>& clearances) {
    if (result.floating.curve.empty()) return;
    Table table = atPrintedHeels(gzTable(ship, result), result.floating.side);
    blocks.emplace_back(Illustrated{
        chartPicture(markedGzChart(*ship.project, result, clearances, result.verdicts.get()), kGzChartHeight),
        {std::move(table)}});
}

/// The free surfaces in one piece: one column says what each compartment holds, long titles are short, and
/// the ratios of periods are left to the note, which gives the ship's own.
Table fittedToPage(Table table) {
    const std::optional<std::size_t> names = findColumn(table, "liquid_name"), kinds = findColumn(table, "liquid");
    if (!kinds) return table;
    for (std::vector<Cell>& row : table.rows) {
        const std::string* name = names ? std::get_if<std::string>(&row[*names]) : nullptr;
        if (name) row[*kinds] = row[*kinds] == Cell("both") ? *name + " and sea water" : *name;
        if (row[*kinds] == Cell("contents")) row[*kinds] = "Unnamed liquid";
    }
    table.columns[*kinds].title = "Liquid";
    for (Column& column : table.columns) {
        if (column.key == "free_surface_moment_tm") column.title = "FSM";
        if (column.key == "inertia_t_m4") column.title = "Transv. inertia";
        if (column.key == "inertia_l_m4") column.title = "Long. inertia";
    }
    dropColumns(table, {"liquid_name", "roll_ratio", "pitch_ratio"});
    return table;
}

Table freeSurfacesWithPeriods(const Ship& ship, const CaseResult& result, const Progress& progress) {
    Table table = freeSurfacesTable(ship, result);
    if (!table.rows.empty()) addSloshingColumns(table, ship, result, {progress.cancelled});
    const std::size_t full = findColumn(table, column::percent().key).value_or(0),
                      moment = findColumn(table, column::freeSurfaceMoment().key).value_or(0);
    std::erase_if(table.rows,
                  [&](const std::vector<Cell>& row) { return row[full] == Cell(0.0) && row[moment] == Cell(0.0); });
    return fittedToPage(std::move(table));
}

void addFreeSurfaces(Blocks& blocks, const Ship& ship, const CaseResult& result, const Progress& progress) {
    const auto isSlack = [](const CompartmentLiquid& compartment) { return compartment.freeSurfaceMoment() > 0; };
    if (!result.pose || std::ranges::none_of(result.pose->compartments, isSlack)) return;
    const Side side = result.floating.side;
    const Table moments = shiftingMomentsTable(ship, result);
    Chart frozen = frozenAndFreeChart(result.floating, frozenCurve(ship, result));
    blocks.emplace_back(TableBlock{freeSurfacesWithPeriods(ship, result, progress)});
    blocks.emplace_back(
        Illustrated{chartPicture(shiftingMomentChart(moments), kGzChartHeight), {atPrintedHeels(moments, side)}});
    blocks.emplace_back(Illustrated{chartPicture(std::move(frozen), kGzChartHeight),
                                    {atPrintedHeels(frozenGzTable(ship, result), side)}});
}

std::vector<std::size_t> resultsWithPages(const SectionInputs& inputs) {
    std::vector<std::size_t> rows = worstFirst(inputs.study);
    rows.resize(std::min(rows.size(), inputs.options.worst.value_or(rows.size())));
    std::ranges::sort(rows);
    return rows;
}

QString caseDescription(const Ship& ship, const CaseResult& result) {
    const Condition& condition = *findById(ship.project->conditions(), result.condition);
    const Table list = caseListTable(ship, {result.damageCase});
    return ReportText::tr("Loading condition %1. %2")
        .arg(idAndName(condition.id.text, condition.name),
             qString(displayText(list.rows[0].back(), list.columns.back())));
}

void addCasePage(Blocks& blocks, const SectionInputs& inputs, const CaseResult& result, bool isListed) {
    const Ship& ship = inputs.ship;
    const Case* source = findById(ship.project->cases(), result.damageCase);
    const QString condition = qString(result.condition.text);
    const QString name = idAndName(result.damageCase.text, source ? source->name : "");
    const std::size_t first = blocks.size();
    blocks.emplace_back(NewPage{});
    blocks.emplace_back(Heading{
        QStringLiteral("%1 / %2 – %3")
            .arg(condition, name,
                 result.floodsThrough.empty() ? statusWords(result.floating.status) : ReportText::tr("still flooding")),
        isListed, ReportText::tr("Condition %1, case %2").arg(condition, qString(result.damageCase.text))});
    blocks.emplace_back(Paragraph{caseDescription(ship, result)});
    addVerdictSentence(blocks, ship, result);
    addProblems(blocks, result.warnings);
    blocks.emplace_back(casePicture(inputs, ship, result));
    blocks.emplace_back(TableBlock{withoutHullForm(positionRecord(ship, result))});
    const std::vector<Clearance> clearances = clearancesForPage(ship, result);
    addGz(blocks, ship, result, clearances);
    addTableIfAny(blocks, floodedCompartmentsTable(ship, result));
    if (inputs.options.freeSurfacesPerCase)
        addTableIfAny(blocks, freeSurfacesWithPeriods(ship, result, inputs.progress));
    addVerdictTables(blocks, ship, result, clearances);
    dropRepeatedNotes(std::span(blocks).subspan(first));
}

}  // namespace

Blocks conditionsSection(const SectionInputs& inputs) {
    if (inputs.study.results.empty()) return {};
    const Ship ship = withoutCases(inputs.ship);
    const Study intact = solveAsJudged(ship, {inputs.options.conditions, {}, plottedCurve()}, inputs.rules,
                                       inputs.solver, inputs.progress);
    const std::vector<Figure> tiers = drawTiers(inputs.draughtsman, ship);
    Blocks blocks;
    for (const CaseResult& result : intact.results) {
        inputs.progress.throwIfCancelled();
        const Condition& condition = *findById(ship.project->conditions(), result.condition);
        const std::size_t first = blocks.size();
        blocks.emplace_back(NewPage{});
        blocks.emplace_back(Heading{idAndName(condition.id.text, condition.name), true,
                                    ReportText::tr("Condition %1, intact").arg(qString(condition.id.text))});
        addProblems(blocks, result.warnings);
        blocks.emplace_back(casePicture(inputs, ship, result));
        if (!condition.fills.empty() && !tiers.empty())
            blocks.emplace_back(sheetPicture(withLoads(tiers, *ship.project, tankLoadsOf(ship, condition)), {}, 0.22));
        blocks.emplace_back(TableBlock{deadweightTable(ship, condition.id)});
        blocks.emplace_back(TableBlock{positionRecord(ship, result)});
        addTableIfAny(blocks, draftMarksTable(ship, result.floating.equilibrium));
        if (hasOperatingLimits(*ship.project)) blocks.emplace_back(TableBlock{limitsOfCondition(ship, condition.id)});
        addGz(blocks, ship, result, clearancesForPage(ship, result));
        addFreeSurfaces(blocks, ship, result, inputs.progress);
        dropRepeatedNotes(std::span(blocks).subspan(first));
    }
    return blocks;
}

Blocks casePagesSection(const SectionInputs& inputs) {
    const std::vector<std::size_t> rows = resultsWithPages(inputs);
    const std::vector<CaseResult>& results = inputs.study.results;
    Blocks blocks;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        inputs.progress.report(static_cast<double>(i) / static_cast<double>(rows.size()));
        const bool startsCondition = i == 0 || results[rows[i]].condition != results[rows[i - 1]].condition;
        addCasePage(blocks, inputs, results[rows[i]], startsCondition || rows.size() <= kMostListedCases);
    }
    return blocks;
}

}  // namespace floodline
