#pragma once

#include <QWidget>

#include "model/core/Problem.h"

class QLabel;
class QProgressBar;
class QToolButton;

namespace floodline {

/// The button that starts and cancels long work, and beside it the progress or what came of it.
class RunStatus : public QWidget {
    Q_OBJECT

public:
    /// The object names of its parts begin with `name`.
    explicit RunStatus(const QString& name);

    void showBusy();
    void showProgress(double share);
    /// `details` go into the tool tip.
    void showState(Severity severity, const QString& text, bool canRun, const Problems& details = {});

signals:
    void runWanted();
    void cancelWanted();

private:
    QToolButton* m_button;
    QProgressBar* m_progress;
    QLabel *m_sign, *m_label;
    bool m_isBusy = false;
};

}  // namespace floodline
