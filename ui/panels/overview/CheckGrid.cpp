#include "ui/panels/overview/CheckGrid.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include "ui/results/Wording.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

/// A card in the colour of its verdict, with the sign and the figure above the detail.
class CardDelegate final : public QStyledItemDelegate {
public:
    explicit CardDelegate(CheckGrid& grid) : QStyledItemDelegate(&grid), m_grid(grid) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const CheckCell cell = m_grid.checkAt(index.row(), index.column());
        const QColor ink = textColourOf(cell.verdict, option.palette);
        const bool isCurrent = option.state.testFlag(QStyle::State_HasFocus);
        QColor tint = ink;
        tint.setAlphaF(option.state.testFlag(QStyle::State_MouseOver) ? 0.2F : 0.1F);
        const QRect card = option.rect.adjusted(kGap / 2, kGap / 2, -kGap / 2, -kGap / 2);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isCurrent ? QPen(option.palette.color(QPalette::Highlight), 2.0) : QPen(Qt::NoPen));
        painter->setBrush(tint);
        painter->drawRoundedRect(card, kCorner, kCorner);

        QRect text = card.adjusted(kGap + 2, kGap, -kGap, -kGap / 2);
        const int line = option.fontMetrics.height();
        const int sign = cell.verdict == RuleVerdict::NotApplicable ? 0 : line + kGap / 2;
        iconOf(cell.verdict).paint(painter, {text.left(), text.top(), line, line});
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(ink);
        painter->drawText(text.adjusted(sign, 0, 0, 0), Qt::AlignTop, cell.figure);
        text.setTop(text.top() + line + 2);
        painter->setFont(captionFont());
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(text, Qt::AlignTop | Qt::TextWordWrap, cell.detail);
        painter->restore();
    }

private:
    const CheckGrid& m_grid;
};

}  // namespace

CheckGrid::CheckGrid() : QTableWidget(0, CheckCount) {
    setObjectName("checks");
    setAccessibleName(tr("Loading conditions against checks"));
    setHorizontalHeaderLabels({tr("Load line"), tr("Intact"), tr("Damage"), tr("Subdivision index")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(3 * fontMetrics().height() + 3 * kGap);
    verticalHeader()->setMaximumWidth(18 * fontMetrics().averageCharWidth());
    verticalHeader()->setDefaultAlignment(Qt::AlignVCenter | Qt::Alignment(Qt::TextWordWrap));
    setItemDelegate(new CardDelegate(*this));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setMouseTracking(true);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QTableWidget::cellClicked, this, [this](int row, int column) { emit chosen(checkAt(row, column)); });
}

void CheckGrid::showChecks(const QStringList& conditions, std::vector<Row> rows, CheckCell index) {
    m_rows = std::move(rows);
    m_index = std::move(index);
    clearSpans();
    setRowCount(static_cast<int>(m_rows.size()));
    setVerticalHeaderLabels(conditions);
    if (rowCount() > 1) setSpan(0, Index, rowCount(), 1);
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < CheckCount; ++column) {
            const CheckCell cell = checkAt(row, column);
            auto* item = new QTableWidgetItem(cell.figure + '\n' + cell.detail);
            item->setToolTip(toolTipText(item->text()));
            setItem(row, column, item);
        }
    }
}

void CheckGrid::keyPressEvent(QKeyEvent* event) {
    const bool chooses =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (chooses && currentIndex().isValid())
        emit chosen(checkAt(currentRow(), currentColumn()));
    else
        QTableWidget::keyPressEvent(event);
}

}  // namespace floodline
