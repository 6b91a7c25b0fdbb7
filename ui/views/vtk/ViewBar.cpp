#include "ui/views/vtk/ViewBar.h"

#include <QMenu>
#include <QToolButton>

#include "ui/widgets/Theme.h"

namespace floodline {

ViewBar::ViewBar(QWidget* parent) : QToolBar(parent) {
    setIconSize({kIconSide, kIconSide});
    setToolButtonStyle(Qt::ToolButtonTextOnly);
}

void ViewBar::addButton(QAction* action) {
    addAction(action);
    widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
}

void ViewBar::addMenu(QMenu* menu) {
    addButton(menu->menuAction());
    if (auto* button = qobject_cast<QToolButton*>(widgetForAction(menu->menuAction())))
        button->setPopupMode(QToolButton::InstantPopup);
}

}  // namespace floodline
