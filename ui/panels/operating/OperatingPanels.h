// The caller owns each panel, and the workspace must outlive it.
#pragma once

#include "ui/editors/Panels.h"

namespace floodline {

/// The current condition's checks and her drafts at the marks, beside the operating limits. Wide.
EditorPanel* makeOperatingPanel(Workspace& workspace);
/// Plans the ballast that takes the current condition to a target, and applies it. Wide.
QWidget* makeBallastPanel(Workspace& workspace);

}  // namespace floodline
