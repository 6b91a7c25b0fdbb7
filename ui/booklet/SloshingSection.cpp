#include <algorithm>
#include <set>

#include "compute/sloshing/SloshingTables.h"
#include "compute/table/Fields.h"
#include "ui/booklet/SectionParts.h"
#include "ui/paint/Charts.h"
#include "ui/paint/Strings.h"

namespace floodline {
namespace {

constexpr std::size_t kMostSloshingCases = 10;
constexpr double kSloshChartHeight = 170;

/// The results that put water or liquid where the condition has none, worst first.
std::vector<std::size_t> resultsWithOwnLiquids(const SectionInputs& inputs) {
    std::vector<std::size_t> rows = worstFirst(inputs.study);
    std::erase_if(rows, [&](std::size_t row) {
        const CaseResult& result = inputs.study.results[row];
        const Case* what = findCase(*inputs.ship.project, result.damageCase);
        return !result.pose || what == nullptr ||
               (what->damage.empty() && what->breaches.empty() && what->fills.empty());
    });
    return rows;
}

void addSloshingTable(Blocks& blocks, const CaseSloshing& sloshing, const CaseResult& result) {
    if (sloshing.compartments.empty()) return;
    Table table = sloshingTable(sloshing);
    dropColumns(table, {"roll_period_s", "pitch_period_s"});
    table.title = result.condition.text + " / " + result.damageCase.text;
    blocks.emplace_back(TableBlock{std::move(table)});
}

void addSloshCurve(Blocks& blocks, const Compartment& compartment, const SloshCurve& curve) {
    blocks.emplace_back(Heading{idAndName(compartment.id.text, compartment.name), false});
    blocks.emplace_back(sideBySide({chartPicture(sloshChart(curve, SloshDirection::Transverse), kSloshChartHeight),
                                    chartPicture(sloshChart(curve, SloshDirection::Longitudinal), kSloshChartHeight)}));
    blocks.emplace_back(Paragraph{qString(fillsToAvoidText(curve))});
    for (const std::string& warning : sloshingWarnings(curve.points))
        blocks.emplace_back(Paragraph{qString(warning), Paragraph::Kind::Note});
}

}  // namespace

Blocks sloshingSection(const SectionInputs& inputs) {
    if (inputs.study.results.empty()) return {};
    const Ship& ship = inputs.ship;
    SloshSettings settings = SloshSettings::unobtrusive();
    settings.solver.threads = inputs.solver.options().threads;
    const Progress quiet{inputs.progress.cancelled};

    Blocks tables;
    std::vector<ShipPeriods> periods;
    std::set<CompartmentId> tanks;
    const Study intact = solveStudy(
        withoutCases(ship), {.conditions = inputs.options.conditions, .measureCurves = false}, inputs.solver, quiet);
    for (const CaseResult& result : intact.results) {
        const CaseSloshing sloshing = solveCaseSloshing(ship, result, settings, quiet);
        addSloshingTable(tables, sloshing, result);
        const std::vector<Fill>& fills = conditionNamed(*ship.project, result.condition).fills;
        for (const Fill& fill : fills) tanks.insert(fill.compartment);
        if (!fills.empty()) periods.push_back(sloshing.ship);
    }
    std::vector<std::size_t> damaged = resultsWithOwnLiquids(inputs);
    const std::size_t all = damaged.size();
    damaged.resize(std::min({all, kMostSloshingCases, inputs.options.worst.value_or(all)}));
    std::ranges::sort(damaged);
    for (const std::size_t row : damaged) {
        const CaseResult& result = inputs.study.results[row];
        addSloshingTable(tables, solveCaseSloshing(ship, result, settings, quiet), result);
    }
    if (tables.empty() && tanks.empty()) return {};

    Blocks blocks{NewPage{},
                  Paragraph{ReportText::tr(
                      "The natural periods of each free surface, from linear theory in the compartment's true shape: "
                      "small motions, no damping and no impact pressures. Each is that of the mode which a "
                      "motion across or along excites most, or the longest of several that it excites nearly "
                      "alike. Its error is estimated from finer grids.")}};
    if (!damaged.empty() && damaged.size() < all)
        blocks.emplace_back(Paragraph{
            ReportText::tr("Of the cases in which she floats, the worst %1 are listed.").arg(damaged.size())});
    blocks.insert(blocks.end(), tables.begin(), tables.end());
    if (tanks.empty()) return blocks;

    blocks.emplace_back(NewPage{});
    blocks.emplace_back(Heading{ReportText::tr("Periods against filling")});
    blocks.emplace_back(
        Paragraph{ReportText::tr("With the ship upright and on an even keel. Her band spans her periods, "
                                 "intact, in every condition that has a tank load, with a margin of %1 %.")
                      .arg(100.0 * ship.project->sloshing().margin)});
    const std::vector<Compartment>& compartments = ship.project->compartments;
    for (std::size_t compartment = 0; compartment < compartments.size(); ++compartment) {
        inputs.progress.report(static_cast<double>(compartment) / static_cast<double>(compartments.size()));
        if (!tanks.contains(compartments[compartment].id)) continue;
        addSloshCurve(
            blocks, compartments[compartment],
            solveSloshCurve({ship.geometry->compartments[compartment].mesh, ship.compartment(compartment), {}, periods},
                            settings, quiet));
    }
    return blocks;
}

}  // namespace floodline
