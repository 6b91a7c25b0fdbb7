#include "ui/sheet/ResultModel.h"

#include <QFont>
#include <algorithm>
#include <numeric>

#include "ui/paint/Strings.h"

namespace floodline {
namespace {

enum RecordColumn { kQuantity, kValue, kUnit, kRecordColumns };

bool isDigitAt(std::string_view text, std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

/// Takes the digits from the front of the text, and returns them without leading zeros.
std::string_view takeDigits(std::string_view& text) {
    while (text[0] == '0' && isDigitAt(text, 1)) text.remove_prefix(1);
    std::size_t length = 0;
    while (isDigitAt(text, length)) ++length;
    const std::string_view digits = text.substr(0, length);
    text.remove_prefix(length);
    return digits;
}

/// "hold2" comes before "Hold10".
bool naturallyBefore(std::string_view a, std::string_view b) {
    const auto folded = [](unsigned char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : int{c}; };
    while (!a.empty() && !b.empty()) {
        if (isDigitAt(a, 0) && isDigitAt(b, 0)) {
            const std::string_view first = takeDigits(a), second = takeDigits(b);
            if (first != second) return first.size() != second.size() ? first.size() < second.size() : first < second;
            continue;
        }
        if (folded(a[0]) != folded(b[0])) return folded(a[0]) < folded(b[0]);
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    return !b.empty();
}

bool cellBefore(const Cell& a, const Cell& b) {
    if (a.index() != b.index()) return a.index() < b.index();
    if (const auto* number = std::get_if<double>(&a)) return *number < std::get<double>(b);
    return naturallyBefore(std::get<std::string>(a), std::get<std::string>(b));
}

}  // namespace

ResultModel::ResultModel(QObject* parent) : GridModel(parent), m_table(std::make_shared<Table>()) {}

void ResultModel::setTable(Table table) {
    rearrange(std::make_shared<Table>(std::move(table)));
}

void ResultModel::setTable(std::shared_ptr<const Table> table) {
    rearrange(table ? std::move(table) : std::make_shared<const Table>());
}

void ResultModel::setFilter(Filter filter) {
    m_filter = std::move(filter);
    rearrange(m_table);
}

void ResultModel::setStyler(Styler styler) {
    m_styler = std::move(styler);
    announceAllChanged();
}

void ResultModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    rearrange(m_table);
}

std::size_t ResultModel::sourceRow(int row) const {
    return m_table->isRecord || static_cast<std::size_t>(row) >= m_order.size() ? 0 : m_order[row];
}

std::optional<int> ResultModel::rowOf(std::size_t sourceRow) const {
    const auto found = std::find(m_order.begin(), m_order.end(), sourceRow);
    if (found == m_order.end()) return std::nullopt;
    return static_cast<int>(found - m_order.begin());
}

/// The source rows in the order shown; of a record, its source columns.
std::vector<std::size_t> ResultModel::arranged() const {
    const auto& rows = m_table->rows;
    std::vector<std::size_t> order;
    if (m_table->isRecord) {
        order.resize(rows.empty() ? 0 : m_table->columns.size());
        std::iota(order.begin(), order.end(), std::size_t{0});
        return order;
    }
    const std::size_t bodyRows = rows.size() - std::min(rows.size(), m_table->totalRows);
    for (std::size_t row = 0; row < bodyRows; ++row)
        if (!m_filter || m_filter(row)) order.push_back(row);
    if (const auto column = static_cast<std::size_t>(m_sortColumn); column < m_table->columns.size()) {
        const auto missing = std::stable_partition(order.begin(), order.end(), [&](std::size_t row) {
            return column < rows[row].size() && !std::holds_alternative<std::monostate>(rows[row][column]);
        });
        std::stable_sort(order.begin(), missing, [&](std::size_t a, std::size_t b) {
            if (m_sortOrder == Qt::DescendingOrder) std::swap(a, b);
            return cellBefore(rows[a][column], rows[b][column]);
        });
    }
    for (std::size_t row = bodyRows; row < rows.size(); ++row) order.push_back(row);
    return order;
}

void ResultModel::rearrange(std::shared_ptr<const Table> table) {
    m_table = std::move(table);
    std::vector<std::size_t> order = arranged();
    const auto rows = static_cast<int>(order.size());
    resizeColumns(m_table->isRecord ? int{kRecordColumns} : static_cast<int>(m_table->columns.size()));
    resizeRows(std::max(rows, rowCount()));
    if (order != m_order) {
        emit layoutAboutToBeChanged({}, VerticalSortHint);
        std::swap(order, m_order);
        moveIndexes(order);
        emit layoutChanged({}, VerticalSortHint);
    }
    resizeRows(rows);
    announceAllChanged();
}

void ResultModel::moveIndexes(const std::vector<std::size_t>& before) {
    std::vector<int> rowOfSource(std::max(m_table->rows.size(), m_table->columns.size()), -1);
    for (std::size_t row = 0; row < m_order.size(); ++row) rowOfSource[m_order[row]] = static_cast<int>(row);
    const QModelIndexList from = persistentIndexList();
    QModelIndexList to;
    for (const QModelIndex& old : from) {
        const auto row = static_cast<std::size_t>(old.row());
        const bool remains = row < before.size() && before[row] < rowOfSource.size();
        to.push_back(remains ? index(rowOfSource[before[row]], old.column()) : QModelIndex());
    }
    changePersistentIndexList(from, to);
}

/// While a new table is announced, the views may still ask for cells of the old one.
bool ResultModel::holds(int row, int column) const {
    if (static_cast<std::size_t>(row) >= m_order.size() || m_table->rows.empty()) return false;
    const std::size_t source = m_order[row];
    if (m_table->isRecord) return source < std::min(m_table->columns.size(), m_table->rows[0].size());
    return source < m_table->rows.size() &&
           static_cast<std::size_t>(column) < std::min(m_table->columns.size(), m_table->rows[source].size());
}

Cell ResultModel::cellAt(int row, int column) const {
    if (!holds(row, column)) return {};
    const std::size_t source = m_order[row];
    if (!m_table->isRecord) return m_table->rows[source][column];
    if (column == kValue) return m_table->rows[0][source];
    return column == kQuantity ? m_table->columns[source].title : m_table->columns[source].unit;
}

QVariant ResultModel::recordData(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole) return {};
    const Column& column = m_table->columns[m_order[index.row()]];
    if (index.column() == kQuantity) return qString(column.title);

    // The words for a sign follow the unit: "0.42", "m by the stern".
    const Cell& cell = m_table->rows[0][m_order[index.row()]];
    const std::string text = displayText(cell, column);
    const std::size_t end = std::holds_alternative<double>(cell) ? std::min(text.find(' '), text.size()) : text.size();
    return qString(index.column() == kValue ? text.substr(0, end) : column.unit + text.substr(end));
}

QVariant ResultModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || !holds(index.row(), index.column())) return {};
    const bool isRecord = m_table->isRecord;
    if (isRecord && (index.column() != kValue || role == Qt::DisplayRole)) return recordData(index, role);
    const std::size_t row = sourceRow(index.row());
    const std::size_t column = isRecord ? m_order[index.row()] : index.column();
    if (m_styler)
        if (QVariant styled = m_styler(row, column, role); styled.isValid()) return styled;
    const Cell& cell = m_table->rows[row][column];
    if (role == Qt::DisplayRole) return qString(displayText(cell, m_table->columns[column]));
    if (role >= kWidestSideRole && !isRecord) return sideData(cell, m_table->columns[column], role);
    if (role == Qt::TextAlignmentRole) return alignmentOf(isRecord || !std::holds_alternative<std::string>(cell));
    if (role == Qt::FontRole && row + m_table->totalRows >= m_table->rows.size()) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    return {};
}

QVariant ResultModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || role != Qt::DisplayRole)
        return GridModel::headerData(section, orientation, role);
    if (m_table->isRecord) return QStringList{tr("Quantity"), tr("Value"), tr("Unit")}.value(section);
    if (static_cast<std::size_t>(section) >= m_table->columns.size()) return {};
    return qString(displayTitle(m_table->columns[section]));
}

Table ResultModel::exported() const {
    Table table = *m_table;
    if (table.isRecord) return table;
    std::vector<std::vector<Cell>> shown;
    shown.reserve(m_order.size());
    for (const std::size_t row : m_order) shown.push_back(std::move(table.rows[row]));
    table.rows = std::move(shown);
    return table;
}

}  // namespace floodline
