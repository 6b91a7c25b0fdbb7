#pragma once

#include <QWidget>
#include <memory>

namespace floodline {

class ViewBar;
struct Workspace;

/// The Sea view with its tool bar. Both are empty until it is first shown.
class SeaPanel : public QWidget {
    Q_OBJECT

public:
    explicit SeaPanel(Workspace& workspace, QWidget* parent = nullptr);
    ~SeaPanel() override;

    /// Whether the picture has caught up with the newest answer of the solver.
    bool isSettled() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Parts;
    Workspace& m_workspace;
    ViewBar* m_tools;
    std::unique_ptr<Parts> m_parts;
};

}  // namespace floodline
