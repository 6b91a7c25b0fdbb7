#include "ui/sheet/CellDelegate.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCompleter>
#include <QHelpEvent>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include "ui/paint/Strings.h"
#include "ui/sheet/EditableModel.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

constexpr const char* kFirstText = "firstText";

QColor blended(const QColor& from, const QColor& to, float share) {
    const auto mix = [share](float a, float b) { return a + share * (b - a); };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

void paintTriangle(QPainter& painter, const QPolygonF& corners, const QColor& colour) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(corners);
    painter.restore();
}

void paintCheckBox(QPainter& painter, QStyleOptionViewItem option, bool checked) {
    const QStyle* style = option.widget ? option.widget->style() : QApplication::style();
    const int side = style->pixelMetric(QStyle::PM_IndicatorWidth);
    option.rect = QStyle::alignedRect(option.direction, Qt::AlignCenter, {side, side}, option.rect);
    option.state = (option.state & QStyle::State_Enabled) | (checked ? QStyle::State_On : QStyle::State_Off);
    style->drawPrimitive(QStyle::PE_IndicatorItemViewItemCheck, &option, &painter, option.widget);
    // The style's own outline, like its grid, cannot be seen on a dark palette.
    painter.setPen(option.palette.color(QPalette::PlaceholderText));
    painter.drawRect(option.rect.adjusted(0, 0, -1, -1));
}

void paintGridLines(QPainter& painter, const QStyleOptionViewItem& option) {
    painter.setPen(blended(option.palette.color(QPalette::Base), option.palette.color(QPalette::Text), 0.16F));
    painter.drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
    painter.drawLine(option.rect.topRight(), option.rect.bottomRight());
}

}  // namespace

CellDelegate::CellDelegate(const EditableModel* model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

QRect CellDelegate::arrowOf(const QRect& cell) {
    return cell.adjusted(cell.width() - 18, 0, 0, 0);
}

void CellDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    if (index.data(Qt::DecorationRole).typeId() == QMetaType::QColor) option->decorationSize = {11, 11};
    QStyledItemDelegate::initStyleOption(option, index);
    if (const QVariant number = index.data(GridModel::kNumberRole); number.isValid()) option->text = number.toString();
    if (!m_model) return;
    option->features &= ~QStyleOptionViewItem::HasCheckIndicator;
    const QColor base = option->palette.color(QPalette::Base), text = option->palette.color(QPalette::Text);
    if (!m_model->isWritable(index.column()) && option->backgroundBrush.style() == Qt::NoBrush)
        option->backgroundBrush = blended(base, text, 0.05F);
    if (!option->text.isEmpty() && index.data(EditableModel::kDerivedRole).toBool()) {
        option->palette.setColor(QPalette::Text, blended(base, text, 0.6F));
        option->font.setItalic(true);
    }
    if (const QVariant severity = index.data(EditableModel::kSeverityRole); severity.isValid())
        option->backgroundBrush = blended(base, textColourOf(Severity(severity.toInt()), option->palette), 0.22F);
}

int CellDelegate::sideWidth(const QFontMetrics& metrics, const QModelIndex& index) {
    const QString widest = index.data(GridModel::kWidestSideRole).toString();
    return widest.isEmpty() ? 0 : metrics.horizontalAdvance(widest) + kGap;
}

void CellDelegate::paintSide(QPainter& painter, QStyleOptionViewItem option, const QModelIndex& index,
                             int width) const {
    initStyleOption(&option, index);
    option.rect.setLeft(option.rect.right() - width + 1);
    option.text = index.data(GridModel::kSideRole).toString();
    option.displayAlignment = Qt::AlignLeft | Qt::AlignVCenter;
    option.textElideMode = Qt::ElideNone;
    option.features &= ~QStyleOptionViewItem::HasDecoration;
    option.state &= ~QStyle::State_HasFocus;
    option.palette.setColor(QPalette::Text, option.palette.color(QPalette::PlaceholderText));
    QApplication::style()->drawControl(QStyle::CE_ItemViewItem, &option, &painter, option.widget);
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const int side = sideWidth(option.fontMetrics, index);
    if (side > 0) paintSide(*painter, option, index, side);
    QStyleOptionViewItem rest = option;
    rest.rect.setRight(rest.rect.right() - side);
    QStyledItemDelegate::paint(painter, rest, index);
    paintGridLines(*painter, option);
    if (!m_model) return;
    const FieldKind kind = m_model->field(index.column()).kind;
    if (kind == FieldKind::Check)
        paintCheckBox(*painter, option, index.data(Qt::CheckStateRole).toInt() == Qt::Checked);
    if (kind == FieldKind::Choice) {
        const QPointF middle = QRectF(arrowOf(option.rect)).center();
        const bool selected = option.state & QStyle::State_Selected;
        paintTriangle(*painter, {{middle + QPointF(-3.5, -2), middle + QPointF(3.5, -2), middle + QPointF(0, 2.5)}},
                      option.palette.color(selected ? QPalette::HighlightedText : QPalette::PlaceholderText));
    }
    if (const QVariant severity = index.data(EditableModel::kSeverityRole); severity.isValid()) {
        const QPointF corner = option.rect.topLeft();
        paintTriangle(*painter, {{corner, corner + QPointF(8, 0), corner + QPointF(0, 8)}},
                      textColourOf(Severity(severity.toInt()), option.palette));
    }
}

/// A click anywhere in the cell toggles its check box.
bool CellDelegate::editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& /*option*/,
                               const QModelIndex& index) {
    if (event->type() != QEvent::MouseButtonRelease || !(index.flags() & Qt::ItemIsUserCheckable)) return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    if (mouse->button() != Qt::LeftButton || mouse->modifiers()) return false;
    const bool checked = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
    return model->setData(index, checked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const {
    auto* editor = new QLineEdit(parent);
    editor->setFrame(false);
    if (!m_model || !m_model->field(index.column()).suggestions) return editor;
    QStringList suggestions;
    for (const std::string& text : m_model->field(index.column()).suggestions(m_model->project()))
        suggestions << qString(text);
    auto* completer = new QCompleter(suggestions, editor);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->popup()->setMinimumWidth(180);
    editor->setCompleter(completer);
    return editor;
}

/// Only once: the view asks again whenever results arrive, and that must not wipe out what is being typed.
void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    if (editor->property(kFirstText).isValid()) return;
    const QString text = index.data(Qt::EditRole).toString();
    editor->setProperty(kFirstText, text);
    static_cast<QLineEdit*>(editor)->setText(text);
}

void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const {
    const QString text = static_cast<QLineEdit*>(editor)->text();
    if (text != editor->property(kFirstText).toString() && model->setData(index, text))
        editor->setProperty(kFirstText, text);
}

/// Text that does not fit its cell is its own tooltip.
bool CellDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                             const QModelIndex& index) {
    const QString text = index.data().toString();
    const bool cutShort = option.fontMetrics.horizontalAdvance(text) > option.rect.width() - 10;
    if (event->type() != QEvent::ToolTip || !cutShort || !index.data(Qt::ToolTipRole).toString().isEmpty())
        return QStyledItemDelegate::helpEvent(event, view, option, index);
    QToolTip::showText(event->globalPos(), toolTipText(text), view);
    return true;
}

}  // namespace floodline
