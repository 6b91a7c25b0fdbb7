#pragma once

#include <QTableWidget>
#include <optional>

#include "compute/criteria/Assessment.h"
#include "ui/document/Selection.h"

namespace floodline {

/// How one check stands.
struct CheckCell {
    RuleVerdict verdict = RuleVerdict::NotApplicable;
    QString figure, detail;
    QString panel;  ///< that shows what governs it
    std::optional<CaseKey> row;
};

/// Loading conditions against checks. A click or Enter chooses a cell.
class CheckGrid : public QTableWidget {
    Q_OBJECT

public:
    enum Check { Condition, LoadLine, Intact, Damage, Girder, Index, CheckCount };
    /// The index belongs to no one condition.
    using Row = std::array<CheckCell, Index>;

    CheckGrid();

    void showChecks(std::vector<Row> rows, CheckCell index);
    CheckCell checkAt(int row, int column) const { return column == Index ? m_index : m_rows.at(row).at(column); }

signals:
    void chosen(const floodline::CheckCell& cell);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitRows();

    std::vector<Row> m_rows;
    CheckCell m_index;
};

}  // namespace floodline
