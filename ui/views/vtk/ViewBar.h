#pragma once

#include <QToolBar>

namespace floodline {

/// The bar above a 3D view: a few buttons with words on them, which the Tab key reaches.
class ViewBar : public QToolBar {
public:
    explicit ViewBar(QWidget* parent = nullptr);

    void addButton(QAction* action);
    /// The button has the menu's title.
    void addMenu(QMenu* menu);
};

}  // namespace floodline
