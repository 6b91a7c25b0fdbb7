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

constexpr int kCardInset = kGap / 2, kCardPadding = kGap;
constexpr int kCardWrap = Qt::AlignTop | Qt::TextWordWrap;

/// Where the parts of a card go, within a cell of a given width.
struct CardLayout {
    CardLayout(const CheckCell& cell, const QRect& whole) {
        const int margin = kCardInset + kCardPadding;
        const QRect text = whole.adjusted(margin, margin, -margin, 0);
        const QFontMetrics large(findingFont());
        const bool hasSign = cell.verdict != RuleVerdict::NotApplicable;
        if (hasSign) sign = {text.left(), text.top(), large.height(), large.height()};
        figure = text.adjusted(hasSign ? large.height() + kGap / 2 : 0, 0, 0, 0);
        figureFont = large.horizontalAdvance(cell.figure) <= figure.width() ? findingFont() : titleFont();
        figure.setHeight(
            std::max(large.height(), QFontMetrics(figureFont).boundingRect(figure, kCardWrap, cell.figure).height()));
        detail = {text.left(), figure.bottom() + kGap / 2, text.width(), 0};
        detail.setHeight(QFontMetrics(captionFont()).boundingRect(detail, kCardWrap, cell.detail).height());
        height = detail.bottom() - whole.top() + margin;
    }

    QRect sign, figure, detail;
    QFont figureFont;
    int height = 0;  ///< that the cell needs
};

/// A card in the colour of its verdict, with the sign and the figure above the detail.
class CardDelegate final : public QStyledItemDelegate {
public:
    explicit CardDelegate(CheckGrid& grid) : QStyledItemDelegate(&grid), m_grid(grid) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const CheckCell cell = m_grid.checkAt(index.row(), index.column());
        const bool isName = index.column() == CheckGrid::Condition;
        const QColor ink = isName ? option.palette.color(QPalette::Text) : textColourOf(cell.verdict, option.palette);
        const bool isCurrent = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        QColor tint = ink;
        tint.setAlphaF((isName ? 0.0F : 0.1F) + (option.state.testFlag(QStyle::State_MouseOver) ? 0.08F : 0.0F));
        painter->save();
        painter->setClipRect(option.rect);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isCurrent ? QPen(option.palette.color(QPalette::Highlight), 2.0) : QPen(Qt::NoPen));
        painter->setBrush(tint);
        painter->drawRoundedRect(option.rect.adjusted(kCardInset, kCardInset, -kCardInset, -kCardInset), kCorner,
                                 kCorner);

        const CardLayout layout(cell, option.rect);
        if (layout.sign.isValid()) iconOf(cell.verdict).paint(painter, layout.sign);
        painter->setFont(layout.figureFont);
        painter->setPen(ink);
        painter->drawText(layout.figure, Qt::AlignVCenter | Qt::TextWordWrap, cell.figure);
        painter->setFont(captionFont());
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(layout.detail, kCardWrap, cell.detail);
        painter->restore();
    }

private:
    const CheckGrid& m_grid;
};

}  // namespace

CheckGrid::CheckGrid() : QTableWidget(0, CheckCount) {
    setObjectName("checks");
    setAccessibleName(tr("Loading conditions against checks"));
    setHorizontalHeaderLabels(
        {tr("Loading condition"), tr("Load line"), tr("Intact"), tr("Damage"), tr("Strength"), tr("Index")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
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

void CheckGrid::showChecks(std::vector<Row> rows, CheckCell index) {
    m_rows = std::move(rows);
    m_index = std::move(index);
    clearSpans();
    setRowCount(static_cast<int>(m_rows.size()));
    if (rowCount() > 1) setSpan(0, Index, rowCount(), 1);
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < CheckCount; ++column) {
            const CheckCell cell = checkAt(row, column);
            setItem(row, column, new QTableWidgetItem(cell.figure + '\n' + cell.detail));
        }
    }
    fitRows();
}

void CheckGrid::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    fitRows();
}

/// A row is as high as its fullest card needs, and takes a part of what is spare.
void CheckGrid::fitRows() {
    constexpr int kNameShare = 22;
    const int names = width() * kNameShare / 100;
    for (int column = 0; column < Index; ++column)
        setColumnWidth(column, column == Condition ? names : (width() - names) / Index);
    const int roomy = std::min(viewport()->height() / std::max(rowCount(), 1), 8 * fontMetrics().height());
    for (int row = 0; row < rowCount(); ++row) {
        int needed = roomy;
        for (int column = 0; column < (rowCount() == 1 ? CheckCount : Index); ++column)
            needed = std::max(needed, CardLayout(checkAt(row, column), {0, 0, columnWidth(column), 1}).height);
        setRowHeight(row, needed);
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
