// Every panel of the window.

#include "ui/editors/Panels.h"
#include "ui/panels/SubjectPanels.h"
#include "ui/panels/subdivision/IndexPanel.h"
#include "ui/results/ResultPanels.h"
#include "ui/shell/ProblemList.h"
#include "ui/shell/Steps.h"
#include "ui/views/drawing/TankPlanPanel.h"
#include "ui/views/sea/SeaPanel.h"

namespace floodline {

Docks allDocks(Workspace& workspace) {
    using enum DockPlace;
    using enum Step;
    auto* index = new IndexPanel(workspace);
    Docks docks{
        {"sea", Middle, new SeaPanel(workspace)},
        {"gzCurve", TopRight, makeGzCurvePanel(workspace), {Results, Loading, Verdicts, Flooding}},
        {"floatingPosition", Right, makeFloatingPositionPanel(workspace), {Results, Step::Ship, Loading, Flooding}},
        {"problems", Right, new ProblemList(workspace)},

        {"overview", Left, makeOverviewPanel(workspace, *index), {Overview}},
        {"ship", Left, makeShipPanel(workspace), {Step::Ship}},
        {"structure", Left, makeStructurePanel(workspace), {Compartments}},
        {"rooms", Bottom, makeCompartmentsPanel(workspace), {Compartments}},
        {"tankPlan", Middle, makeTankPlanPanel(workspace)},
        {"loading", Bottom, makeLoadingPanel(workspace), {Loading}},
        {"cases", Bottom, makeCasesPanel(workspace), {Cases}},
        {"rules", Left, makeRulesPanel(workspace), {Verdicts}},
        {"subdivision", Left, makeSubdivisionPanel(workspace, *index), {Index}},
        {"scenario", Left, makeScenarioPanel(workspace), {Flooding}},
        {"damage", Left, makeDamagePanel(workspace), {Results}},

        {"index", Bottom, index, {Index}},
        {"timeline", Bottom, makeTimelinePanel(workspace), {Flooding}},
        {"manyScenarios", Bottom, makeEnsemblePanel(workspace), {Flooding}},
        {"intactLoad", Bottom, makeLoadingTablePanel(workspace), {Loading}},
        {"freeSurfaces", Bottom, makeFreeSurfacesPanel(workspace), {Loading, Results}},
        {"criteria", Bottom, makeCriteriaPanel(workspace), {Verdicts}},
        {"summary", Bottom, makeSummaryPanel(workspace), {Results, Cases, Verdicts}},
        {"generator", Bottom, makeGeneratorPanel(workspace), {Cases}},
        {"damageBox", Bottom, makeDamageBoxPanel(workspace), {Cases}},
        {"shiftingMoments", Bottom, makeShiftingMomentsPanel(workspace), {Results}},
        {"frozenGz", Bottom, makeFrozenGzPanel(workspace), {Results}},
        {"floodedRooms", Bottom, makeFloodedCompartmentsPanel(workspace), {Results, Flooding}},
        {"gzTable", Bottom, makeGzTablePanel(workspace)},
        {"allTables", Bottom, makeCataloguePanel(workspace), {Results}},
        {"openings", Bottom, makeOpeningsPanel(workspace), {Verdicts, Compartments, Flooding}},
        {"particulars", Bottom, makeParticularsPanel(workspace), {Verdicts}},
        {"windage", Bottom, makeWindagePanel(workspace), {Verdicts}},
        {"ruleParameters", Bottom, makeRuleParametersPanel(workspace), {Verdicts}},
        {"limit", Bottom, makeLimitPanel(workspace), {Verdicts}},
        {"sloshing", Bottom, makeSloshingPanel(workspace), {Loading}}};
    std::ranges::copy(analysisDocks(workspace), std::back_inserter(docks));
    return docks;
}

}  // namespace floodline
