#pragma once

#include <QMap>
#include <QWidget>

class QActionGroup;
class QBoxLayout;
class QStackedWidget;
class QToolBar;

namespace floodline {

class ShipView;
struct Workspace;

/// The 3D view, the drawing and the Sea view, one at a time. The buttons that choose share a row with the view's own.
class ViewsPanel : public QWidget {
    Q_OBJECT

public:
    enum class View { Solid, Drawing, Sea };

    explicit ViewsPanel(Workspace& workspace);

    ShipView& shipView() const { return *m_shipView; }
    QList<QAction*> switches() const;
    View view() const;
    void setView(View view);

signals:
    /// By the user, who wants to see it.
    void chosen();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showOwnTools();

    ShipView* m_shipView;
    QStackedWidget* m_stack;
    QActionGroup* m_switches;
    QBoxLayout* m_toolRow;
    QMap<View, QToolBar*> m_tools;
};

}  // namespace floodline
