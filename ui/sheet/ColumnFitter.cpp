#include "ui/sheet/ColumnFitter.h"

#include <QEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>
#include <QTimer>
#include <algorithm>

#include "ui/sheet/CellDelegate.h"
#include "ui/sheet/EditableModel.h"

namespace floodline {
namespace {

constexpr int kCellPadding = 14, kSymbolWidth = 26;
constexpr int kWidestColumn = 260;

/// The least width of a title that is broken into two lines at a space.
int twoLineWidth(const QString& title, const QFontMetrics& metrics) {
    int least = metrics.horizontalAdvance(title);
    for (qsizetype space = title.indexOf(' '); space >= 0; space = title.indexOf(' ', space + 1))
        least = std::min(least, std::max(metrics.horizontalAdvance(title.left(space)),
                                         metrics.horizontalAdvance(title.mid(space + 1))));
    return least;
}

int arrowWidth(const QHeaderView& header, int column) {
    return header.isSortIndicatorShown() && header.sortIndicatorSection() == column ? 16 : 0;
}

}  // namespace

ColumnFitter::ColumnFitter(QTableView& view) : QObject(&view), m_view(view), m_timer(new QTimer(this)) {
    QHeaderView* header = view.horizontalHeader();
    header->setDefaultAlignment(Qt::AlignCenter | Qt::Alignment(Qt::TextWordWrap));
    header->setResizeContentsPrecision(100);
    m_timer->setSingleShot(true);
    connect(m_timer, &QTimer::timeout, this, &ColumnFitter::fit);
    const auto fitSoon = [this] { m_timer->start(0); };
    connect(view.model(), &QAbstractItemModel::headerDataChanged, this, fitSoon);
    connect(view.model(), &QAbstractItemModel::modelReset, this, fitSoon);
    connect(view.verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { m_timer->start(200); });
    connect(header, &QHeaderView::sectionResized, this, [this](int column) {
        const bool dragged = !m_fitting && QGuiApplication::mouseButtons() && m_view.horizontalHeader()->underMouse();
        if (dragged && static_cast<std::size_t>(column) < m_columns.size()) m_columns[column].setByUser = true;
    });
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
}

bool ColumnFitter::eventFilter(QObject* /*view*/, QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::FontChange) fit();
    if (event->type() == QEvent::Resize) m_timer->start(0);
    return false;
}

/// The rows in sight, or about to be, and the last one, which may hold totals.
std::vector<int> ColumnFitter::sampleRows() const {
    constexpr int kSample = 36;
    const int count = m_view.model()->rowCount();
    std::vector<int> rows;
    for (int row = std::max(0, m_view.rowAt(0)); row + 1 < count && rows.size() < kSample; ++row) rows.push_back(row);
    if (count > 0) rows.push_back(count - 1);
    return rows;
}

int ColumnFitter::contentWidth(int column, const std::vector<int>& rows) const {
    const QFontMetrics metrics = m_view.fontMetrics();
    const auto* editable = qobject_cast<const EditableModel*>(m_view.model());
    const FieldKind kind = editable ? editable->field(column).kind : FieldKind::Mark;
    const int digit = metrics.horizontalAdvance('0');
    int width = digit * (kind == FieldKind::Text ? 8 : kind == FieldKind::Number ? 5 : 3);
    for (const int row : rows) {
        const QModelIndex index = m_view.model()->index(row, column);
        const int side = CellDelegate::sideWidth(metrics, index);
        const QString text = index.data(side > 0 ? GridModel::kNumberRole : Qt::DisplayRole).toString();
        if (text.isEmpty()) continue;
        const int symbols = (kind == FieldKind::Choice ? 1 : 0) + (index.data(Qt::DecorationRole).isValid() ? 1 : 0);
        const bool bold = !editable && index.data(Qt::FontRole).isValid();
        width =
            std::max(width, metrics.horizontalAdvance(text) * (bold ? 115 : 100) / 100 + kSymbolWidth * symbols + side);
    }
    return width;
}

/// In proportion, unless the last column stretches.
void ColumnFitter::shareOutWidth() {
    QHeaderView* header = m_view.horizontalHeader();
    std::vector<int> free;
    int needed = 0, spare = m_view.viewport()->width();
    for (int column = 0; column < static_cast<int>(m_columns.size()); ++column) {
        if (m_view.isColumnHidden(column)) continue;
        spare -= m_columns[column].setByUser ? header->sectionSize(column) : m_columns[column].needed;
        if (m_columns[column].setByUser) continue;
        free.push_back(column);
        needed += m_columns[column].needed;
    }
    if (spare < 0 || header->stretchLastSection()) spare = 0;
    for (const int column : free) {
        const int own = m_columns[column].needed, more = spare * own / needed;
        const bool stretches = header->stretchLastSection() && column + 1 == header->count();
        header->resizeSection(column, stretches ? header->minimumSectionSize() : own + more);
        spare -= more;
        needed -= own;
    }
}

void ColumnFitter::fit() {
    if (!m_view.isVisible()) return;
    const QScopedValueRollback fitting(m_fitting, true);
    QHeaderView* header = m_view.horizontalHeader();
    const QFontMetrics metrics = header->fontMetrics();
    const std::vector<int> rows = sampleRows();
    m_columns.resize(m_view.model()->columnCount());
    for (int column = 0; column < static_cast<int>(m_columns.size()); ++column) {
        if (m_view.isColumnHidden(column)) continue;
        const QString title = m_view.model()->headerData(column, Qt::Horizontal).toString();
        if (title != m_columns[column].title) m_columns[column] = {title};
        const int wanted = kCellPadding + std::max(contentWidth(column, rows),
                                                   twoLineWidth(title, metrics) + arrowWidth(*header, column));
        m_columns[column].needed = std::max(m_columns[column].needed, std::min(kWidestColumn, wanted));
    }
    shareOutWidth();
    bool twoLines = false;
    for (int column = 0; column < static_cast<int>(m_columns.size()); ++column)
        twoLines = twoLines || (!m_view.isColumnHidden(column) && metrics.horizontalAdvance(m_columns[column].title) +
                                                                          arrowWidth(*header, column) + kCellPadding >
                                                                      header->sectionSize(column));
    const int height = (twoLines ? 2 : 1) * metrics.height() + 8;
    if (height == header->maximumHeight()) return;
    header->setFixedHeight(height);
    emit header->geometriesChanged();
}

}  // namespace floodline
