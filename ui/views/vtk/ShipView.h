#pragma once

#include <QWidget>
#include <memory>

class QMenu;

namespace floodline {

struct Workspace;

/// The 3D panel: the current case at its attitude, under a tool bar. Without OpenGL it says so, and she can still be
/// held at a heel.
class ShipView : public QWidget {
    Q_OBJECT

public:
    explicit ShipView(Workspace& workspace, QWidget* parent = nullptr);
    ~ShipView() override;

    /// Cameras, layers, the cutting plane, hiding and Save Picture, for the window's View menu. The panel owns it.
    QMenu* menu() const;
    /// What is on the screen, with its labels and legend; null without OpenGL.
    QImage picture();
    /// Whether the picture has caught up with the newest answer of the solver.
    bool isSettled() const;

private:
    class Panel;
    std::unique_ptr<Panel> m_panel;
};

}  // namespace floodline
