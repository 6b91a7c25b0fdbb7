#pragma once

#include <QToolBar>
#include <optional>

#include "ui/shell/Steps.h"

namespace floodline {

/// The steps of the work, down the side of the window, each with its state.
class StepRail : public QToolBar {
    Q_OBJECT

public:
    explicit StepRail(Workspace& workspace);

    /// Without a step, it shows no state.
    void addStep(QAction* action, const QString& title, std::optional<Step> step);

private:
    Workspace& m_workspace;
};

}  // namespace floodline
