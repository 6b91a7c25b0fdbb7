#pragma once

#include <QObject>
#include <QTimer>
#include <optional>
#include <string>
#include <vector>

#include "ui/shell/Steps.h"

class QDockWidget;
class QMainWindow;
class QTabWidget;

namespace floodline {

class ShipView;
struct Workspace;

/// The panels of a window and their places. Each step has an arrangement of its own, which is remembered.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench(Workspace& workspace, QMainWindow& window);

    /// The 3D view and the drawing, for the middle of the window.
    QWidget* views() const;
    ShipView& shipView() const { return *m_shipView; }
    const std::vector<QDockWidget*>& docks() const { return m_docks; }
    /// The names of those that a step begins with.
    QStringList docksOf(Step step) const;

    /// Nothing while the panels are put away.
    std::optional<Step> step() const { return m_step; }
    void setStep(std::optional<Step> step);
    /// Brings a dock to the front.
    void showDock(const QString& name);
    /// The same in its own step, unless this one has it.
    void goTo(const QString& name);
    /// Goes to the step and the cell that a Problem's pointer names.
    bool reveal(const std::string& pointer);

    /// Leaves the whole window to the view, or brings the panels back.
    void togglePanels();
    /// Gives the panels title bars, by which they can be dragged, floated and closed.
    void setRearranging(bool isRearranging);
    void rememberArrangement() const;
    void resetArrangements();

signals:
    void stepChanged();

private:
    void addDock(const Dock& row);
    QDockWidget* dock(const QString& name) const;
    void arrange(Step step);
    void arrangeAsPlanned(Step step);
    void followProblems();
    void showTitles();

    Workspace& m_workspace;
    QMainWindow& m_window;
    QTabWidget* m_views;
    ShipView* m_shipView;
    std::vector<QDockWidget*> m_docks;
    Docks m_rows;
    QByteArray m_bareState;    ///< every dock in its place, and hidden
    QByteArray m_stateBehind;  ///< while the panels are hidden, what they come back to
    std::optional<Step> m_step;
    bool m_hadErrors = false, m_isRearranging = false;
    QTimer m_titling;
};

}  // namespace floodline
