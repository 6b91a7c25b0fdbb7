#pragma once

#include <QToolBar>
#include <optional>

#include "ui/shell/Steps.h"

namespace floodline {

class IndexPanel;

/// The steps of the work, down the side of the window, each with its state.
class StepRail : public QToolBar {
    Q_OBJECT

public:
    StepRail(Workspace& workspace, const IndexPanel& index);

    /// Without a step, it shows no state.
    void addStep(QAction* action, const QString& title, std::optional<Step> step);

private:
    Workspace& m_workspace;
    const IndexPanel& m_index;
};

}  // namespace floodline
