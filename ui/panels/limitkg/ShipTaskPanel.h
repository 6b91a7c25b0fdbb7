#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "compute/ship/Ship.h"
#include "ui/document/ShipFollower.h"

class QBoxLayout;
class QProgressBar;
class QToolButton;

namespace floodline {

struct Ship;
struct Workspace;

/// A panel whose answer may take long. It is worked out for the current ship while the panel can be seen, with a
/// progress bar and a button to stop, and is withdrawn by an edit of what it depends on.
class ShipTaskPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ShipTaskPanel)

protected:
    ShipTaskPanel(Workspace& workspace, const QString& title);

    /// What the work gives: a function that shows its answer, on the GUI thread.
    using Presenter = std::function<void()>;
    virtual Live<Presenter>::Work workOn(const std::shared_ptr<const Ship>& ship) = 0;
    /// Drops the answer, and says why there is none.
    virtual void withdraw(const QString& reason) = 0;

    /// Withdraws the answer, and starts again if the panel can be seen.
    void restart() { m_answer.refresh(); }
    /// Adds to the row at the top: a control on the left, or an action on the right.
    void addControl(const QString& label, QWidget* control);
    void addButton(QWidget* button);
    void addBody(QWidget* body, int stretch);

    Workspace& workspace() const { return m_workspace; }
    /// The one that workOn() was given, until the answer is withdrawn.
    const Ship& startedShip() const { return *m_follower.taken(); }

private:
    void showAnswer();
    void showBusy(bool busy);

    Workspace& m_workspace;
    QBoxLayout* m_controls;
    QBoxLayout* m_buttons;
    QProgressBar* m_progress;
    QToolButton* m_stop;
    Live<Presenter> m_answer{[this] {
        const std::shared_ptr<const Ship> ship = m_follower.take();
        return ship && !hasErrors(ship->problems) ? workOn(ship) : nullptr;
    }};
    ShipFollower m_follower;
};

}  // namespace floodline
