#include "ui/views/vtk/SceneLayout.h"

#include <QFontMetricsF>

#include "ui/paint/Wrapping.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

constexpr double kWordsMargin = 1.25 * kGap;
constexpr QSizeF kAxesSize(112.0, 84.0);

/// Where rows of words above and below her would cost her more than a column beside her.
bool isLowStrip(QSizeF size) {
    return size.width() > 480.0 && size.width() > (size.height() < 330.0 ? 2.4 : 4.0) * size.height();
}

/// Of the words beside her.
double columnWidth(QSizeF size, const QFont& font) {
    const double line = QFontMetricsF(font).height();
    return std::clamp(0.2 * size.width(), 11.0 * line, 20.0 * line);
}

/// Below `top`, which it moves down.
SceneLayout::Paragraph paragraphAt(const QString& text, const QFont& font, double width, QMarginsF padding,
                                   double& top) {
    const QFontMetricsF metrics(font);
    SceneLayout::Paragraph paragraph{wrappedLines(text, metrics, width - padding.left() - padding.right(), 5), font};
    if (paragraph.lines.empty()) return paragraph;
    QSizeF size(0.0, metrics.height() * static_cast<double>(paragraph.lines.size()));
    for (const QString& line : paragraph.lines) size.setWidth(std::max(size.width(), metrics.horizontalAdvance(line)));
    paragraph.area = {QPointF(kWordsMargin, top), size.grownBy(padding)};
    top = paragraph.area.bottom() + 3.0;
    return paragraph;
}

/// Sets the keys in rows from the origin, and returns the size that they take.
QSizeF flowKeys(std::vector<SceneKey>& keys, const QFontMetricsF& metrics, double width) {
    constexpr double kSpacing = 12.0;
    QRectF area;
    QPointF next;
    for (SceneKey& key : keys) {
        const QSizeF size(kSceneKeyIndent + metrics.horizontalAdvance(key.meaning), metrics.height() + 1.0);
        if (next.x() > 0.0 && next.x() + size.width() > width) next = {0.0, next.y() + size.height()};
        area |= key.cell = {next, size};
        next.rx() += size.width() + kSpacing;
    }
    return area.size();
}

void moveKeys(std::vector<SceneKey>& keys, QPointF corner) {
    for (SceneKey& key : keys) key.cell.translate(corner);
}

/// Under the caption if it fits there, and otherwise on her other side, in as many columns as it needs.
void placeLegendBeside(SceneLayout& layout, const QRectF& inner, double column, double top,
                       const QFontMetricsF& metrics) {
    QSizeF size = flowKeys(layout.legend, metrics, column);
    if (top + size.height() <= inner.bottom() && size.width() <= column + kWordsMargin)
        return moveKeys(layout.legend, {inner.left(), inner.bottom() - size.height()});
    const double height = inner.height() - layout.axes.height();
    for (int step = 0; step == 0 || (size.height() > height && step < 12); ++step)
        size = flowKeys(layout.legend, metrics, 0.25 * step * column);
    moveKeys(layout.legend, {inner.right() - size.width(), inner.top()});
    layout.stage.setRight(std::min(layout.stage.right(), inner.right() - size.width() - kWordsMargin));
}

}  // namespace

QFont smallSceneFont(QFont font) {
    if (font.pointSizeF() > 0.0) font.setPointSizeF(0.9 * font.pointSizeF());
    return font;
}

double usualStageAspect(QSizeF size, const QFont& font) {
    if (isLowStrip(size)) return (size.width() - columnWidth(size, font)) / size.height();
    return size.width() / std::max(size.height() - 6.0 * QFontMetricsF(font).height(), 0.4 * size.height());
}

SceneLayout layOutScene(const Exhibit& exhibit, const Look& look, const SceneColours& colours, QSizeF size,
                        const QFont& font) {
    const QRectF inner = QRectF({}, size).adjusted(kWordsMargin, kGap, -kWordsMargin, -kGap);
    const bool isBeside = isLowStrip(size);
    const double width = isBeside ? columnWidth(size, font) : inner.width();
    const QFont small = smallSceneFont(font);
    QFont bold = font;
    bold.setBold(true);

    SceneLayout layout;
    double top = 0.0;
    const auto placeCaption = [&](double across) {
        const QFont& plain = isBeside ? small : font;
        top = inner.top();
        layout.title = paragraphAt(exhibit.caption.title, bold, across, {}, top);
        layout.detail = paragraphAt(exhibit.caption.detail, plain, across, {}, top);
        layout.alert = paragraphAt(exhibit.caption.alert, plain, across, SceneLayout::kAlertPadding, top);
    };
    placeCaption(width);
    // A strip too low for such a narrow column keeps all its words, at the ship's expense.
    if (isBeside && top > size.height()) placeCaption(1.7 * width);
    layout.legend = legendOf(exhibit, look, colours);
    if (look.showsAxes) layout.axes = QRectF(QPointF(size.width(), size.height()), -1.0 * kAxesSize).normalized();
    layout.stage = inner;
    if (isBeside) {
        const double words = (layout.title.area | layout.detail.area | layout.alert.area).right();
        layout.stage.setLeft(std::max(inner.left() + width, words) + kWordsMargin);
        if (look.showsAxes) layout.stage.setRight(layout.axes.left());
        placeLegendBeside(layout, inner, width, top, QFontMetricsF(small));
        return layout;
    }
    const QFontMetricsF metrics(small);
    const double height = flowKeys(layout.legend, metrics, inner.width() - layout.axes.width()).height();
    moveKeys(layout.legend, {inner.left(), inner.bottom() - height});
    // One row is always kept, so that she does not jump when the legend comes and goes.
    const double foot = std::max({height, metrics.height() + 1.0, layout.axes.height() - kGap});
    layout.stage.setTop(top);
    layout.stage.setHeight(std::max(inner.bottom() - foot - 3.0 - top, 0.25 * size.height()));
    return layout;
}

}  // namespace floodline
