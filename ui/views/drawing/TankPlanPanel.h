#pragma once

class QWidget;

namespace floodline {

struct Workspace;

/// Every tank from above, in the current condition. The user drags or types a filling there, and chooses the liquid.
/// The caller owns it, and the workspace must outlive it.
QWidget* makeTankPlanPanel(Workspace& workspace);

}  // namespace floodline
