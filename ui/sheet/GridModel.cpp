#include "ui/sheet/GridModel.h"
#include "ui/paint/Strings.h"

#include <fmt/format.h>
#include <QLocale>
#include <algorithm>

namespace floodline {

void GridModel::resizeRows(int rows) {
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
}

void GridModel::resizeColumns(int columns) {
    if (columns > m_columns) {
        beginInsertColumns({}, m_columns, columns - 1);
        m_columns = columns;
        endInsertColumns();
    } else if (columns < m_columns) {
        beginRemoveColumns({}, columns, m_columns - 1);
        m_columns = columns;
        endRemoveColumns();
    }
}

void GridModel::announceAllChanged() {
    if (m_columns > 0) emit headerDataChanged(Qt::Horizontal, 0, m_columns - 1);
    if (m_rows > 0) emit headerDataChanged(Qt::Vertical, 0, m_rows - 1);
    if (m_rows > 0 && m_columns > 0) emit dataChanged(index(0, 0), index(m_rows - 1, m_columns - 1));
}

DecimalMark localeDecimalMark() {
    return QLocale().decimalPoint() == u',' ? DecimalMark::Comma : DecimalMark::Point;
}

std::string fullText(const Cell& cell, DecimalMark mark) {
    if (const auto* text = std::get_if<std::string>(&cell)) return *text;
    const auto* number = std::get_if<double>(&cell);
    if (!number) return {};
    std::string text = fmt::format("{:.15g}", *number + 0.0);  // the sum makes a negative zero positive
    if (mark == DecimalMark::Comma) std::replace(text.begin(), text.end(), '.', ',');
    return text;
}

std::string clipboardText(const Cell& cell, DecimalMark mark) {
    std::string text = fullText(cell, mark);
    if (!std::holds_alternative<std::string>(cell) || text.empty()) return text;
    const std::size_t first = text.find_first_not_of('\'');
    if (first != std::string::npos && first == text.find_first_of("=+-@\t\r")) text.insert(0, 1, '\'');
    if (text.find_first_of("\t\r\n\"") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

QVariant alignmentOf(bool isNumber) {
    return static_cast<int>((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

QVariant GridModel::sideData(const Cell& cell, const Column& column, int role) {
    if (column.signWords == SignWords::None) return {};
    const bool isTrim = column.signWords == SignWords::Trim;
    if (role == kWidestSideRole) return isTrim ? tr("stern") : tr("stbd");
    const QString text = qString(displayText(cell, column));
    const auto* number = std::get_if<double>(&cell);
    if (role == kNumberRole) return number != nullptr ? text.section(' ', 0, 0) : text;
    if (number == nullptr || !text.contains(' ')) return {};
    if (isTrim) return *number > 0.0 ? tr("bow") : tr("stern");
    return (*number > 0.0) == (column.signWords == SignWords::Heel) ? tr("stbd") : tr("port");
}

}  // namespace floodline
