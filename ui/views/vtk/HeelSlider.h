#pragma once

#include <QWidget>

class QAction;
class QLabel;
class QSlider;
class QToolButton;

namespace floodline {

struct Workspace;

/// Holds the ship at any heel, with port to the left. It is hidden until it is asked for, or she is held.
class HeelSlider : public QWidget {
    Q_OBJECT

public:
    explicit HeelSlider(Workspace& workspace, QWidget* parent = nullptr);

    /// Checked while it is shown. Unchecking it lets her go.
    QAction* toggle() const { return m_toggle; }

private:
    void follow();

    Workspace& m_workspace;
    QAction* m_toggle;
    QSlider* m_slider;
    QLabel* m_reading;
    QToolButton* m_release;
};

}  // namespace floodline
