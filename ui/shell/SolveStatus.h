#pragma once

#include <QTimer>
#include <QWidget>

class QProgressBar;
class QToolButton;

namespace floodline {

struct Workspace;

/// The right end of the status bar: the verdict of the whole study, problems, progress with a button to cancel, and the
/// device that solved.
class SolveStatus : public QWidget {
    Q_OBJECT

public:
    explicit SolveStatus(Workspace& workspace);

signals:
    void problemsWanted();
    void devicesWanted();

protected:
    void changeEvent(QEvent* event) override;

private:
    void followWork();
    void showProgress(bool isShown);
    void showProblemCount();
    void showOutcome();
    void showDevice();

    const Workspace& m_workspace;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    QToolButton* m_outcome;
    QToolButton* m_problems;
    QToolButton* m_device;
    QTimer m_delay;
};

}  // namespace floodline
