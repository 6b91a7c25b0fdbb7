#pragma once

#include <QWidget>
#include <memory>

#include "tests/ui/sheet/Gestures.h"
#include "ui/document/Workspace.h"
#include "ui/editors/Panels.h"

class QUndoStack;

namespace floodline::testing {

/// A barge of 100 × 20 × 10 m with frames 0.5 m apart. Her compartments are "hold" (x 40 to 60), "tank" (10 × 10 × 2 m,
/// to port), its mirror image "image", and "peak". She has the conditions "light" and "laden", and the cases "intact"
/// and "holed".
Project editedBarge();

/// One panel, shown on a project.
class Desk {
public:
    using Maker = EditorPanel* (*)(Workspace&, QWidget*);

    explicit Desk(Maker make, Project project = editedBarge());
    /// Shows another within the first.
    void add(Maker make);

    Workspace& workspace() { return m_workspace; }
    const Project& project() const { return m_workspace.document.project(); }
    QUndoStack& history() const { return *m_workspace.document.undoStack(); }
    EditorPanel& panel() const { return *m_panel; }
    GridView& table(const QString& name) const { return *m_panel->findChild<GridView*>(name); }
    QString label(const QString& name) const;
    /// Presses the button with this text.
    void trigger(const QString& text) const;
    /// Waits until the ship is that of the project as it is now.
    bool settle();

private:
    Workspace m_workspace;
    std::unique_ptr<EditorPanel> m_panel;
};

}  // namespace floodline::testing
