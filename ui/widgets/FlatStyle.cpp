#include "ui/widgets/FlatStyle.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

constexpr int kScrollBarWidth = 11, kMenuArrowWidth = 12;

/// Whether a labelled button does nothing but open a menu.
bool opensMenu(const QStyleOptionToolButton& button) {
    return button.features.testFlag(QStyleOptionToolButton::HasMenu) &&
           !button.features.testFlag(QStyleOptionToolButton::MenuButtonPopup) &&
           button.toolButtonStyle != Qt::ToolButtonIconOnly;
}

QColor faded(const QPalette& palette, QPalette::ColorRole role, float share) {
    QColor colour = palette.color(QPalette::Active, role);
    colour.setAlphaF(share);
    return colour;
}

QColor lineColour(const QPalette& palette) {
    return faded(palette, QPalette::Text, 0.14F);
}

void drawPlate(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& outline,
               double corner = kCorner) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), corner, corner);
    painter.restore();
}

/// `isRaised` if it shows even at rest.
void drawButton(QPainter& painter, const QStyleOption& option, bool isRaised) {
    const bool isDown = option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On);
    const bool isHovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    const bool hasFocus = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDefault = button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton);
    if (isRaised)
        drawPlate(painter, option.rect, option.palette.color(QPalette::Button),
                  faded(option.palette, QPalette::Text, 0.24F));
    drawPlate(painter, option.rect,
              faded(option.palette, QPalette::Highlight,
                    isDown      ? 0.24F
                    : isHovered ? 0.1F
                                : 0.0F),
              faded(option.palette, QPalette::Highlight, hasFocus || isDefault ? 1.0F : 0.0F));
}

void drawLineBelow(QPainter& painter, const QStyleOption& option) {
    painter.fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, lineColour(option.palette));
}

}  // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("fusion")) {}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    // A tool bar keeps its buttons from the keyboard.
    if (widget->inherits("QToolButton") && widget->parent() && widget->parent()->inherits("QToolBar"))
        widget->setFocusPolicy(Qt::TabFocus);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const {
    if (hint == SH_Table_GridLineColor && option != nullptr)
        return static_cast<int>((isDark(option->palette) ? option->palette.color(QPalette::Button)
                                                         : option->palette.color(QPalette::Window).darker(104))
                                    .rgba());
    // Fusion's own pop-up measures every entry and fills the screen, which does not suit thousands of cases.
    return hint == SH_ComboBox_Popup ? 0 : QProxyStyle::styleHint(hint, option, widget, answer);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    if (metric == PM_ScrollBarExtent) return kScrollBarWidth;
    if (metric == PM_ToolBarItemMargin) return kGap / 2;
    if (metric == PM_FocusFrameHMargin) return kGap / 2;  // which sets the text of a cell off from its lines
    return QProxyStyle::pixelMetric(metric, option, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option); button && opensMenu(*button))
        return size + QSize(kMenuArrowWidth - kGap / 2, 0);
    if (type == CT_PushButton) return size + QSize(kGap, 0);
    return type == CT_ItemViewItem ? size + QSize(0, kGap / 2) : size;
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || bar == nullptr) return QProxyStyle::subControlRect(control, option, part, widget);
    // A scroll bar has no arrows, so it is laid out as a longer one whose arrows lie outside it.
    if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine) return {};
    const QPoint arrow = bar->orientation == Qt::Horizontal ? QPoint(kScrollBarWidth, 0) : QPoint(0, kScrollBarWidth);
    QStyleOptionSlider longer = *bar;
    longer.rect.setBottomRight(longer.rect.bottomRight() + 2 * arrow);
    return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-arrow);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    if (element == PE_PanelButtonCommand) return drawButton(*painter, *option, true);
    if (element == PE_PanelButtonTool) return drawButton(*painter, *option, !option->state.testFlag(State_AutoRaise));
    if (element == PE_FrameTabBarBase) return drawLineBelow(*painter, *option);
    if (element == PE_IndicatorDockWidgetResizeHandle)
        return painter->fillRect(option->rect, faded(option->palette, QPalette::Text, 0.07F));
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    // Fusion outlines these in a darker shade of the window, which a dark theme hides.
    const bool isBox = element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck;
    if ((isBox || element == PE_IndicatorRadioButton) && isDark(option->palette))
        drawPlate(*painter, option->rect, Qt::transparent, option->palette.color(QPalette::Disabled, QPalette::Text),
                  isBox ? 0.0 : 0.5 * option->rect.width());
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const QRect rect = option->rect;
    switch (element) {
        case CE_TabBarTabShape:
            if (option->state.testFlag(State_MouseOver))
                painter->fillRect(rect, faded(option->palette, QPalette::Highlight, 0.08F));
            if (option->state.testFlag(State_Selected))
                painter->fillRect(rect.left() + kGap / 2, rect.bottom() - 2, rect.width() - kGap, 3,
                                  option->palette.link());
            return;
        case CE_HeaderSection:
        case CE_HeaderEmptyArea:
            painter->fillRect(rect, option->palette.base());
            if (!option->state.testFlag(State_Horizontal) && element == CE_HeaderEmptyArea) return;
            if (option->state.testFlag(State_On))
                painter->fillRect(rect, faded(option->palette, QPalette::Highlight, 0.1F));
            return drawLineBelow(*painter, *option);
        case CE_HeaderLabel:
            // A line must not break within a unit such as t/m³.
            if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option)) {
                QStyleOptionHeader joined = *header;
                joined.text.replace('/', QStringLiteral("/\u2060"));
                QProxyStyle::drawControl(element, &joined, painter, widget);
            }
            return;
        case CE_ToolBar:
            painter->fillRect(rect, option->palette.window());
            if (option->state.testFlag(State_Horizontal)) return drawLineBelow(*painter, *option);
            return painter->fillRect(rect.right(), rect.top(), 1, rect.height(), lineColour(option->palette));
        case CE_Splitter:
            return painter->fillRect(rect, faded(option->palette, QPalette::Text, 0.07F));
        default:
            return QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option); button && opensMenu(*button)) {
        QStyleOptionToolButton part = *button;
        part.features &= ~QStyleOptionToolButton::HasMenu;
        part.text.clear();
        part.icon = {};
        QProxyStyle::drawComplexControl(control, &part, painter, widget);
        part = *button;
        part.rect.adjust(kGap / 4, 0, -kMenuArrowWidth, 0);
        drawControl(CE_ToolButtonLabel, &part, painter, widget);
        part.rect = QRect(part.rect.right(), part.rect.center().y() - kGap / 2 + 1, kGap + 1, kGap + 1);
        return drawPrimitive(PE_IndicatorArrowDown, &part, painter, widget);
    }
    if (control != CC_ScrollBar) return QProxyStyle::drawComplexControl(control, option, painter, widget);
    painter->fillRect(option->rect, option->palette.base());
    const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2);
    drawPlate(*painter, slider,
              faded(option->palette, QPalette::Text, option->state.testFlag(State_MouseOver) ? 0.45F : 0.28F),
              Qt::transparent, 3.0);
}

}  // namespace floodline
