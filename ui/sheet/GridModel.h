#pragma once

#include <QAbstractTableModel>
#include <QVariant>
#include <string>
#include <string_view>

#include "compute/table/Table.h"
#include "model/text/Numbers.h"

namespace floodline {

/// What a GridView shows: a table that can be copied and exported with all of its digits.
class GridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// In a column whose signs are said in words, the longest of those words in short. A cell then gives its number
    /// alone for kNumberRole, and its own word for kSideRole.
    static constexpr int kWidestSideRole = Qt::UserRole + 100, kNumberRole = kWidestSideRole + 1,
                         kSideRole = kNumberRole + 1;

    /// The table as it is exported, with its rows in the order shown.
    virtual Table exported() const = 0;
    /// The cell as it is copied: not rounded, and with a sign in place of words.
    virtual Cell cellAt(int row, int column) const = 0;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_columns; }

protected:
    /// For those three roles.
    static QVariant sideData(const Cell& cell, const Column& column, int role);
    /// Each tells the views of rows or columns that come or go at the end. A reset would lose their selection.
    void resizeRows(int rows);
    void resizeColumns(int columns);
    /// For a model that tells the views itself.
    void setRowCount(int rows) { m_rows = rows; }
    void announceAllChanged();

private:
    int m_rows = 0;
    int m_columns = 0;
};

/// The decimal mark of the user's locale, which her spreadsheet uses too.
DecimalMark localeDecimalMark();

/// A number has 15 significant digits, which is all that a spreadsheet keeps.
std::string fullText(const Cell& cell, DecimalMark mark = DecimalMark::Point);
/// As fullText, but quoted where needed, and guarded so that a spreadsheet does not take text for a formula.
std::string clipboardText(const Cell& cell, DecimalMark mark);

/// For Qt::TextAlignmentRole.
QVariant alignmentOf(bool isNumber);

}  // namespace floodline
