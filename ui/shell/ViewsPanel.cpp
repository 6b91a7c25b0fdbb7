#include "ui/shell/ViewsPanel.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QStackedWidget>
#include <QToolBar>

#include "ui/views/drawing/DrawingPanel.h"
#include "ui/views/sea/SeaPanel.h"
#include "ui/views/vtk/ShipView.h"

namespace floodline {

ViewsPanel::ViewsPanel(Workspace& workspace)
    : m_shipView(new ShipView(workspace)),
      m_stack(new QStackedWidget),
      m_switches(new QActionGroup(this)),
      m_toolRow(new QHBoxLayout) {
    setWindowTitle(tr("View"));
    auto* bar = new QToolBar;
    bar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    const auto add = [&](QWidget* page, const char* name, const QString& button, const QString& command) {
        QAction* action = m_switches->addAction(command);
        action->setObjectName(name);
        action->setIconText(button);
        action->setCheckable(true);
        bar->addAction(action);
        connect(action, &QAction::triggered, this, [this, index = m_stack->addWidget(page)] {
            setView(static_cast<View>(index));
            emit chosen();
        });
    };
    add(m_shipView, "show3d", tr("3D"), tr("Show Her in &3D"));
    add(new DrawingPanel(workspace), "showDrawing", tr("Drawing"), tr("Show the &Drawing"));
    add(new SeaPanel(workspace), "showSea", tr("Sea"), tr("Show the &Sea View"));
    bar->addSeparator();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_toolRow);
    layout->addWidget(m_stack, 1);
    m_toolRow->addWidget(bar);
    setView(View::Solid);
}

QList<QAction*> ViewsPanel::switches() const {
    return m_switches->actions();
}

ViewsPanel::View ViewsPanel::view() const {
    return static_cast<View>(m_stack->currentIndex());
}

void ViewsPanel::setView(View view) {
    m_stack->setCurrentIndex(static_cast<int>(view));
    switches().at(m_stack->currentIndex())->setChecked(true);
    showOwnTools();
}

void ViewsPanel::showEvent(QShowEvent* /*event*/) {
    showOwnTools();
}

/// A view may make its bar only when it is first seen.
void ViewsPanel::showOwnTools() {
    if (auto* bar = m_stack->currentWidget()->findChild<QToolBar*>()) {
        m_toolRow->addWidget(bar, 1);
        m_tools[view()] = bar;
    }
    for (const auto [owner, bar] : m_tools.asKeyValueRange()) bar->setVisible(owner == view());
}

}  // namespace floodline
