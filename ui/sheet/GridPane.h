#pragma once

#include <QWidget>
#include <string>

class QLabel;
class QToolBar;

namespace floodline {

class EditableModel;
class GridView;

/// An editable table under a bar with its title and its buttons.
class GridPane : public QWidget {
public:
    /// Takes the model over. The view's object name is `name`.
    GridPane(EditableModel* model, const QString& name, const QString& placeholder, QWidget* parent = nullptr);

    EditableModel& model() const { return *m_model; }
    GridView& view() const { return *m_view; }

    /// Empty where a tab or the dock already names the table.
    void setTitle(const QString& title);
    /// Adds a button, which is in the table's context menu as well.
    QAction* addCommand(const QString& iconName, const QString& text, const QString& help);
    /// Before Import and Export, which are the first to go into a menu where the bar is narrow.
    void addToBar(QAction* action);
    void addToBar(QWidget* field);
    QToolBar& toolBar() const { return *m_toolBar; }

    /// Goes to the cell that a Problem's pointer names, bringing this pane forward if it is one of several.
    bool reveal(const std::string& pointer);

private:
    EditableModel* m_model;
    GridView* m_view;
    QToolBar* m_toolBar;
    QLabel* m_title;
    QAction* m_titleAction;
    QAction* m_beforeFiles = nullptr;
};

}  // namespace floodline
