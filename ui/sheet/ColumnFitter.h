#pragma once

#include <QObject>
#include <QString>
#include <vector>

class QTableView;
class QTimer;

namespace floodline {

/// Keeps a table's columns as wide as their contents, with long titles on two lines, and shares out what is left of its
/// width. It measures a sample of the rows, remembers the widest while a title stays, and leaves alone a width that the
/// user has set.
class ColumnFitter : public QObject {
public:
    explicit ColumnFitter(QTableView& view);

    void fit();

protected:
    bool eventFilter(QObject* view, QEvent* event) override;

private:
    struct Fitted {
        QString title;
        int needed = 0;
        bool setByUser = false;
    };

    int contentWidth(int column, const std::vector<int>& rows) const;
    std::vector<int> sampleRows() const;
    void shareOutWidth();

    QTableView& m_view;
    QTimer* m_timer;
    std::vector<Fitted> m_columns;
    bool m_fitting = false;
};

}  // namespace floodline
