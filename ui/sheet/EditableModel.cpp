#include "ui/sheet/EditableModel.h"

#include <QScopedValueRollback>
#include <algorithm>
#include <charconv>

#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/widgets/PlainText.h"

namespace floodline {
namespace {

/// Whether a JSON pointer is the other one or lies within it.
bool liesWithin(std::string_view pointer, std::string_view outer) {
    return pointer.starts_with(outer) && (pointer.size() == outer.size() || pointer[outer.size()] == '/');
}

Severity worstOf(const Problems& problems) {
    Severity worst = Severity::Note;
    for (const Problem& problem : problems) worst = std::max(worst, problem.severity);
    return worst;
}

}  // namespace

EditableModel::EditableModel(Workspace& workspace, QString title, QString noun, QObject* parent)
    : GridModel(parent), m_workspace(workspace), m_title(std::move(title)), m_noun(std::move(noun)) {
    connect(&workspace.document, &Document::changed, this, &EditableModel::refresh);
    connect(&workspace.document, &Document::replaced, this, &EditableModel::restart);
    connect(&workspace.solves, &SolveController::shipChanged, this, &EditableModel::refresh);
    connect(&workspace.solves, &SolveController::problemsChanged, this, &EditableModel::refresh);
}

const Project& EditableModel::project() const {
    return m_workspace.document.project();
}

int EditableModel::columnOf(std::string_view key) const {
    for (int column = 0; column < fieldCount(); ++column)
        if (field(column).column.key == key) return column;
    return -1;
}

std::string EditableModel::keyOf(const Project& project, int row) const {
    return fullText(read(project, row, 0));
}

void EditableModel::write(Project& project, int row, int column, const Input& input) const {
    if (!isWritable(column)) refuse(field(column).column.title + " is calculated, and cannot be typed.");
    if (std::string lock = look(project, row, column).lock; !lock.empty()) refuse(std::move(lock));
    store(project, row, column, input);
}

bool EditableModel::edit(const QString& text, const std::function<void(Project&)>& change) {
    const std::shared_ptr<const Project> before = m_workspace.document.snapshot();
    try {
        m_workspace.document.edit(text, [&](Project& edited) {
            change(edited);
            finish(edited);
        });
        afterEdit(*before);
        return true;
    } catch (const InputError& error) {
        emit refused(error.problems());
        return false;
    }
}

std::vector<std::string> EditableModel::currentKeys() const {
    std::vector<std::string> keys(count(project()));
    for (std::size_t row = 0; row < keys.size(); ++row) keys[row] = keyOf(project(), static_cast<int>(row));
    return keys;
}

void EditableModel::refresh() {
    const QScopedValueRollback following(m_following, true);
    prepare();
    resizeColumns(fieldCount());
    followRows();
    markProblems();
    announceAllChanged();
    emit followed();
}

void EditableModel::restart() {
    const QScopedValueRollback following(m_following, true);
    prepare();
    resizeColumns(fieldCount());
    beginResetModel();
    m_keys = currentKeys();
    setRowCount(static_cast<int>(m_keys.size()));
    markProblems();
    endResetModel();
    emit followed();
}

/// Rows are taken to have come or gone where the keys first differ.
void EditableModel::followRows() {
    std::vector<std::string> keys = currentKeys();
    const auto rows = static_cast<int>(keys.size());
    const auto same = std::mismatch(keys.begin(), keys.end(), m_keys.begin(), m_keys.end()).first - keys.begin();
    m_keys = std::move(keys);
    const int first = static_cast<int>(same), added = rows - rowCount();
    if (added == 0) return;
    m_unheardRow = first;
    m_unheardCount = added;
    if (added > 0)
        beginInsertRows({}, first, first + added - 1);
    else
        beginRemoveRows({}, first, first - added - 1);
    m_unheardCount = 0;
    setRowCount(rows);
    if (added > 0)
        endInsertRows();
    else
        endRemoveRows();
}

std::optional<int> EditableModel::sourceRow(int row, int column) const {
    if (row < 0 || column < 0 || column >= fieldCount()) return std::nullopt;
    if (m_unheardCount != 0 && row >= m_unheardRow) {
        row += m_unheardCount;
        if (row < m_unheardRow) return std::nullopt;
    }
    if (row >= count(project())) return std::nullopt;
    return row;
}

std::optional<int> EditableModel::columnAt(int /*row*/, std::string_view rest) const {
    if (rest.empty()) return 0;
    for (int column = 0; column < fieldCount(); ++column) {
        const std::string& own = field(column).pointer;
        if (!own.empty() && (liesWithin(rest, own) || liesWithin(own, rest))) return column;
    }
    return 0;
}

std::optional<EditableModel::Place> EditableModel::placeOf(const std::string& pointer, const std::string& list) const {
    if (list.empty() || pointer.size() <= list.size() || !liesWithin(pointer, list)) return std::nullopt;
    const char* end = pointer.data() + pointer.size();
    int row = -1;
    const char* rest = std::from_chars(pointer.data() + list.size() + 1, end, row).ptr;
    if (row < 0 || row >= std::min(rowCount(), count(project()))) return std::nullopt;
    const std::optional<int> column = columnAt(row, {rest, end});
    if (!column) return std::nullopt;
    return Place{row, *column};
}

QModelIndex EditableModel::locate(const std::string& pointer) const {
    const std::optional<Place> place = placeOf(pointer, listPointer());
    return place ? index(place->row, place->column) : QModelIndex();
}

void EditableModel::markProblems() {
    m_problems.clear();
    const std::string list = listPointer();
    for (Problem& problem : m_workspace.solves.problems())
        if (const std::optional<Place> place = placeOf(problem.pointer, list))
            m_problems[*place].push_back(std::move(problem));
}

void EditableModel::setRowsNamed(bool named) {
    if (named == std::exchange(m_rowsNamed, named) || rowCount() == 0) return;
    emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
}

Cell EditableModel::cellAt(int row, int column) const {
    const std::optional<int> source = sourceRow(row, column);
    return source ? read(project(), *source, column) : Cell();
}

Table EditableModel::exported() const {
    Table table{.key = m_title.toLower().replace(' ', '_').toStdString(), .title = m_title.toStdString()};
    for (int column = 0; column < fieldCount(); ++column) table.columns.push_back(field(column).column);
    for (int row = 0; row < rowCount(); ++row) {
        std::vector<Cell>& cells = table.rows.emplace_back();
        for (int column = 0; column < fieldCount(); ++column) cells.push_back(cellAt(row, column));
    }
    return table;
}

QString EditableModel::displayed(int row, int column) const {
    const Cell cell = read(project(), row, column);
    if (std::holds_alternative<double>(cell)) return qString(displayText(cell, field(column).column));
    return qString(fullText(cell));
}

QString EditableModel::toolTip(int row, int column) const {
    QStringList lines;
    if (const auto found = m_problems.find({row, column}); found != m_problems.end())
        for (const Problem& problem : found->second) lines << qString(problem.message);
    const CellLook cell = look(project(), row, column);
    for (const std::string& line : {cell.tip, cell.lock})
        if (!line.empty()) lines << qString(line);
    return toolTipText(lines.join('\n'));
}

QVariant EditableModel::data(const QModelIndex& index, int role) const {
    const std::optional<int> source = sourceRow(index.row(), index.column());
    if (!source) return {};
    const int row = *source, column = index.column();
    const FieldKind kind = field(column).kind;
    switch (role) {
        case Qt::DisplayRole:
            return kind == FieldKind::Check ? QString() : displayed(row, column);
        case Qt::EditRole:
            return qString(fullText(read(project(), row, column)));
        case Qt::CheckStateRole:
            if (kind != FieldKind::Check) return {};
            return static_cast<int>(fullText(read(project(), row, column)) == "yes" ? Qt::Checked : Qt::Unchecked);
        case Qt::TextAlignmentRole:
            return kind == FieldKind::Mark ? static_cast<int>(Qt::AlignCenter) : alignmentOf(kind == FieldKind::Number);
        case Qt::BackgroundRole: {
            const QColor tint = look(project(), row, column).tint;
            return tint.isValid() ? QVariant(tint) : QVariant();
        }
        case Qt::DecorationRole: {
            const QColor swatch = kind == FieldKind::Choice ? look(project(), row, column).swatch : QColor();
            return swatch.isValid() ? QVariant(swatch) : QVariant();
        }
        case Qt::ToolTipRole:
            return toolTip(row, column);
        case kWidestSideRole:
        case kNumberRole:
        case kSideRole:
            if (field(column).column.signWords == SignWords::None) return {};
            return sideData(read(project(), row, column), field(column).column, role);
        case kDerivedRole:
            return look(project(), row, column).isDerived;
        case kSeverityRole: {
            const auto found = m_problems.find({row, column});
            return found == m_problems.end() ? QVariant() : QVariant(static_cast<int>(worstOf(found->second)));
        }
        default:
            return {};
    }
}

bool EditableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const int column = index.column();
    if (!sourceRow(index.row(), column) || (role != Qt::EditRole && role != Qt::CheckStateRole)) return false;
    const QString checked = value.toInt() == Qt::Checked ? "yes" : "no";
    const QString text = role == Qt::CheckStateRole ? checked : value.toString();
    if (text == data(index, Qt::EditRole).toString()) return true;
    const Input input = Input::typed(text.toStdString(), field(column).column.unit);
    return edit(tr("Edit %1").arg(m_noun), [&](Project& edited) { write(edited, index.row(), column, input); });
}

Qt::ItemFlags EditableModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags plain = GridModel::flags(index);
    if (!index.isValid() || index.column() >= fieldCount() || !isWritable(index.column())) return plain;
    return plain | (field(index.column()).kind == FieldKind::Check ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

QVariant EditableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) {
        if (role == Qt::DisplayRole && m_rowsNamed && static_cast<std::size_t>(section) < m_keys.size())
            return qString(m_keys[section]);
        return GridModel::headerData(section, orientation, role);
    }
    if (section < 0 || section >= fieldCount()) return {};
    if (role == Qt::DisplayRole) return qString(displayTitle(field(section).column));
    if (role == Qt::ToolTipRole) return toolTipText(qString(field(section).help));
    return {};
}

}  // namespace floodline
