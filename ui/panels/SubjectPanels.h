// The panels of the subjects below. The caller owns each, and the workspace must outlive it.
#pragma once

#include "ui/editors/Panels.h"

namespace floodline {

class EditableModel;
class IndexPanel;

/// Conditions against checks, and what is still to do.
QWidget* makeOverviewPanel(Workspace& workspace, IndexPanel& index);

/// The rule sets that she must meet, her type under each, and the number of stages. Narrow.
EditorPanel* makeRulesPanel(Workspace& workspace, QWidget* parent = nullptr);
/// The named values of the chosen sets, which the user may replace. Wide.
EditorPanel* makeRuleParametersPanel(Workspace& workspace, QWidget* parent = nullptr);
/// The criteria, stages, openings and workings of the row that is shown. Wide.
QWidget* makeCriteriaPanel(Workspace& workspace);

/// The loads of the hull girder under her profile, in the row that is shown.
QWidget* makeStrengthPanel(Workspace& workspace);
/// The same as shares of what is permissible. Low.
QWidget* makeStrengthUsedPanel(Workspace& workspace);
QWidget* makeStrengthSummaryPanel(Workspace& workspace);
EditorPanel* makeStrengthLimitsPanel(Workspace& workspace);
EditorPanel* makeLightshipStripsPanel(Workspace& workspace);
/// Her sections, and where the current case weakens her.
EditorPanel* makeGirderPanel(Workspace& workspace);

/// Previews the cases that a rule's extents give, and adds them.
QWidget* makeGeneratorPanel(Workspace& workspace);
/// Makes a case of the compartments that a box reaches, which is typed or dragged in the 3D view.
QWidget* makeDamageBoxPanel(Workspace& workspace);
QWidget* makeLimitPanel(Workspace& workspace);

/// The ship's type, her three conditions, the zones and the parameters. It shows what the index has assumed for those
/// that are left empty.
EditorPanel* makeSubdivisionPanel(Workspace& workspace, const IndexPanel& results);

EditableModel* makeZoneLimitsModel(Workspace& workspace);

/// The current case's breaches, actions and pumps, and how long and how finely it is followed.
EditorPanel* makeScenarioPanel(Workspace& workspace);
/// Runs the current row, and plays it.
QWidget* makeTimelinePanel(Workspace& workspace);
/// Runs many breaches in place of the current case's.
QWidget* makeEnsemblePanel(Workspace& workspace);

EditableModel* makeActionsModel(Workspace& workspace);
EditableModel* makePumpsModel(Workspace& workspace);

QWidget* makeSloshingPanel(Workspace& workspace);

}  // namespace floodline
