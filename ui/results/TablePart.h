#pragma once

#include <QWidget>
#include <memory>
#include <string>
#include <vector>
#include "compute/table/Table.h"

class QLabel;
class QToolButton;

namespace floodline {

class GridView;
class NoteLine;
class ResultModel;

/// Puts a table above a line with its notes and a button that exports it.
QWidget* makeTablePart(GridView* grid, NoteLine* notes);

/// A table of results with its notes. Its parts belong to `widget`.
struct TablePage {
    /// `name` is the grid's object name, and `title` the window title of the widget.
    TablePage(const QString& name, const QString& title);

    /// With the table's own notes.
    void present(Table table) const;
    void present(std::shared_ptr<const Table> table) const;
    /// Keeps the columns, and says why there are no rows.
    void withdraw(const QString& reason) const;

    ResultModel* model;
    GridView* grid;
    NoteLine* notes;
    QWidget* widget;
};

/// A table's notes: as many whole sentences as two lines hold, and a button for all of them if that is not all.
class NoteLine : public QWidget {
public:
    NoteLine();

    void setNotes(const std::vector<std::string>& notes);
    const QString& text() const { return m_text; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitSentences();
    void showAll();

    QStringList m_notes;
    QString m_text;
    QLabel* m_label;
    QToolButton* m_more;
};

}  // namespace floodline
