#include "compute/sloshing/SloshingTables.h"
#include "compute/stability/tables/CaseTables.h"
#include "compute/stability/tables/Deadweight.h"
#include "ui/document/Judged.h"
#include "ui/document/Workspace.h"
#include "ui/paint/Charts.h"
#include "ui/paint/VerdictCharts.h"
#include "ui/results/CompartmentChooser.h"
#include "ui/results/FigureModel.h"
#include "ui/results/FigurePanel.h"
#include "ui/results/Headline.h"
#include "ui/results/ResultPanels.h"
#include "ui/results/Wording.h"
#include "ui/widgets/PlotWidget.h"

namespace floodline {
namespace {

FigurePanel* casePanel(Workspace& workspace, const QString& title, FigurePanel::Parts parts,
                       const FigurePanel::CaseWork& work) {
    auto* panel = new FigurePanel(workspace, title, parts);
    panel->followCase([work] { return work; });
    return panel;
}

/// A table of the pose that the 3D view shows.
Figures poseFigures(const ShownCase& shown, Table (*make)(const Ship&, const CaseResult&, const Pose*)) {
    if (!shown.heldHeel) return {.table = make(*shown.ship, shown.result, nullptr)};
    if (shown.pose) return {.table = make(*shown.ship, shown.result, &*shown.pose)};
    Table table = make(*shown.ship, shown.result, nullptr);
    table.rows.clear();
    table.totalRows = 0;
    table.notes = {QObject::tr("She cannot float if held %1.").arg(heelWords(*shown.heldHeel)).toStdString()};
    return {.table = std::move(table)};
}

Chart withHeldHeel(Chart chart, const ShownCase& shown) {
    if (shown.heldHeel) markHeel(chart, shown.result.floating, *shown.heldHeel, QObject::tr("held"));
    return chart;
}

/// The criterion that the user has pointed at, or else the one that governs.
Chart verdictChart(const ShownCase& shown, const JudgedCase& judged, const VerdictFocus& focus) {
    const Project& project = *judged.ship->project;
    for (const Assessment& assessment : judged.verdicts.assessments) {
        if (focusNameOf(*assessment.rules) != focus.rules) continue;
        if (const CriterionLine* line = lineOf(assessment, focus.criterion, focus.stage))
            return judgedGzChart(project, assessment, *line);
    }
    return withHeldHeel(markedGzChart(project, shown.result, judged.clearances, &judged.verdicts), shown);
}

/// A click in a GZ chart holds the ship at that heel.
void holdWherePicked(FigurePanel* panel, Workspace& workspace) {
    QObject::connect(panel->plot(), &PlotWidget::picked, panel, [&workspace](double heel) {
        const auto shown = workspace.solves.shown();
        // The curve of a criterion may be that of another stage or side than the ship that is shown.
        if (!shown || !shown->compared.empty() || !workspace.verdicts.focus().rules.empty()) return;
        const double side = shown->result.floating.side == Side::Port ? -1.0 : 1.0;
        workspace.selection.setHeldHeel(side * radians(std::clamp(std::round(heel), -90.0, 90.0)));
    });
}

}  // namespace

QWidget* makeFloatingPositionPanel(Workspace& workspace) {
    FigurePanel* panel =
        casePanel(workspace, QObject::tr("Floating position"), FigurePanel::Parts::Table, [](const ShownCase& shown) {
            return shown.compared.empty() ? poseFigures(shown, floatingPositionTable) : comparisonTable(shown);
        });
    panel->addHeader(new Headline(workspace));
    return panel;
}

QWidget* makeGzCurvePanel(Workspace& workspace) {
    auto* panel = new FigurePanel(workspace, QObject::tr("GZ curve"), FigurePanel::Parts::Plot);
    VerdictController& verdicts = workspace.verdicts;
    panel->followCase([&verdicts] {
        return [judged = verdicts.shown(), focus = verdicts.focus()](const ShownCase& shown) {
            if (!shown.compared.empty()) return Figures{.chart = comparisonChart(shown)};
            if (judged && judged->shown->ship == shown.ship && judged->shown->instant == shown.instant)
                return Figures{.chart = verdictChart(shown, *judged, focus)};
            return Figures{.chart = withHeldHeel(gzChart(shown.result), shown)};
        };
    });
    const auto markAnew = [panel, &solves = workspace.solves] {
        if (const auto shown = solves.shown(); shown && !shown->isPlaying()) panel->refresh();
    };
    QObject::connect(&verdicts, &VerdictController::shownChanged, panel, markAnew);
    QObject::connect(&verdicts, &VerdictController::focusChanged, panel, markAnew);
    holdWherePicked(panel, workspace);
    return panel;
}

QWidget* makeGzTablePanel(Workspace& workspace) {
    return casePanel(workspace, QObject::tr("GZ table"), FigurePanel::Parts::Table,
                     [](const ShownCase& shown) { return Figures{.table = gzTable(*shown.ship, shown.result)}; });
}

QWidget* makeFloodedCompartmentsPanel(Workspace& workspace) {
    FigurePanel* panel = casePanel(workspace, QObject::tr("Flooded compartments"), FigurePanel::Parts::Table,
                                   [](const ShownCase& shown) { return poseFigures(shown, floodedCompartmentsTable); });
    panel->linkCompartments();
    return panel;
}

QWidget* makeLoadingTablePanel(Workspace& workspace) {
    return casePanel(workspace, QObject::tr("Summary"), FigurePanel::Parts::Table, [](const ShownCase& shown) {
        return Figures{.table = deadweightTable(*shown.ship, shown.result.condition)};
    });
}

QWidget* makeFreeSurfacesPanel(Workspace& workspace) {
    FigurePanel* panel = casePanel(workspace, QObject::tr("Free surfaces"), FigurePanel::Parts::Table,
                                   [](const ShownCase& shown) { return poseFigures(shown, freeSurfacesTable); });
    panel->setSequel([](Figures figures, const ShownCase& shown, const Progress& progress) {
        if (!figures.table.rows.empty()) addSloshingColumns(figures.table, *shown.ship, shown.result, progress);
        return figures;
    });
    panel->linkCompartments();
    return panel;
}

QWidget* makeShiftingMomentsPanel(Workspace& workspace) {
    auto* panel = new FigurePanel(workspace, QObject::tr("Shifting moments"), FigurePanel::Parts::TableAndPlot);
    auto* compartments = new CompartmentChooser(workspace, QObject::tr("All compartments"));
    panel->addControl(QObject::tr("Liquid in"), compartments);
    QObject::connect(compartments, &CompartmentChooser::compartmentChanged, panel, &FigurePanel::refresh);
    panel->followCase([compartments] {
        return [compartment = compartments->compartment()](const ShownCase& shown) {
            Figures figures{.table = shiftingMomentsTable(*shown.ship, shown.result, compartment)};
            figures.chart = shiftingMomentChart(figures.table);
            return figures;
        };
    });
    return panel;
}

QWidget* makeFrozenGzPanel(Workspace& workspace) {
    FigurePanel* panel = casePanel(
        workspace, QObject::tr("Frozen and free GZ"), FigurePanel::Parts::TableAndPlot, [](const ShownCase& shown) {
            const auto frozen = frozenCurve(*shown.ship, shown.result);
            return Figures{.table = frozenGzTable(*shown.ship, shown.result),
                           .chart = withHeldHeel(frozenAndFreeChart(shown.result.floating, frozen), shown)};
        });
    holdWherePicked(panel, workspace);
    return panel;
}

}  // namespace floodline
