#include "ui/paint/ChartLayout.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <algorithm>
#include <limits>

#include "ui/paint/ChartLabels.h"
#include "ui/paint/Wrapping.h"

namespace floodline {
namespace {

constexpr double kLegendPitch = 1.1;  // lines

struct Span {
    double from = std::numeric_limits<double>::infinity();
    double to = -std::numeric_limits<double>::infinity();

    void include(double value) {
        from = std::min(from, value);
        to = std::max(to, value);
    }
};

struct DataSpans {
    Span x, y;

    void include(double atX, double atY) {
        x.include(atX);
        y.include(atY);
    }
    void include(const ChartRun& run) {
        for (std::size_t i = 0; i < run.size(); ++i) {
            include(run[i].x, run[i].y);
            if (i == 0 || !run[i].slope) continue;
            if (const auto middle = pointAt(run, (run[i - 1].x + run[i].x) / 2)) y.include(middle->y);
        }
    }
};

DataSpans spansOf(const Chart& chart) {
    DataSpans spans;
    for (const ChartSeries& series : chart.series) {
        if (series.isGuide) continue;
        for (const ChartRun& run : series.runs) spans.include(run);
    }
    for (const ChartMarker& marker : chart.markers) spans.include(marker.at.x(), marker.at.y());
    if (chart.isEmpty()) spans.include(0, 0);
    if (chart.x.showsZero) spans.x.include(0);
    if (chart.y.showsZero) spans.y.include(0);
    // A shaded area is the subject of its chart, and a curve that plunges beyond it must not flatten it.
    if (!chart.areas.empty() && !chart.series.empty() && spans.y.to > 0) {
        const double start = valueAt(chart.series.front(), spans.x.from).value_or(0.0);
        spans.y.from = std::max(spans.y.from, std::min(start, -spans.y.to));
    }
    for (const auto& [axis, span] : {std::pair(&chart.x, &spans.x), std::pair(&chart.y, &spans.y)}) {
        if (axis->least) span->include(*axis->least);
        if (axis->most) span->include(*axis->most);
    }
    // Space for the markers' labels.
    if (!chart.markers.empty()) spans.y.to += 0.1 * (spans.y.to - spans.y.from);
    return spans;
}

bool decides(const LegendEntry& entry) {
    if (const auto* marker = std::get_if<const ChartMarker*>(&entry.part)) return (*marker)->decides;
    const auto* band = std::get_if<const ChartBand*>(&entry.part);
    return band != nullptr && (*band)->decides;
}

/// From what must be seen to what may be left out.
std::vector<LegendEntry> legendEntries(const Chart& chart, std::vector<LegendEntry> labels) {
    std::vector<LegendEntry> entries;
    for (const ChartSeries& series : chart.series)
        if (!series.name.isEmpty()) entries.push_back({oneLine(series.name), &series});
    for (const ChartArea& area : chart.areas)
        if (!area.name.isEmpty()) entries.push_back({oneLine(area.name), &area});
    if (entries.size() == 1 && entries.front().text == chart.y.title) entries.clear();
    const auto others = std::ranges::find_if_not(labels, decides);
    entries.insert(entries.begin(), labels.begin(), others);
    entries.insert(entries.end(), others, labels.end());
    return entries;
}

/// Sets each entry in the first row of `rect` that can hold it, and returns how many rows they take. The last row ends
/// in a count of those that none can.
int placeLegend(ChartLayout& layout, const std::vector<LegendEntry>& entries, const QRectF& rect, int mostRows,
                const QFontMetricsF& metrics) {
    const double line = metrics.height(), indent = layout.sampleWidth + 0.4 * line;
    const auto more = [](qsizetype count) { return QCoreApplication::translate("Chart", "+%1 more").arg(count); };
    const auto placeIn = [&](std::ptrdiff_t row, double x) {
        return rect.topLeft() + QPointF(x, (static_cast<double>(row) + 0.5) * kLegendPitch * line);
    };
    std::vector<double> ends;
    for (const double forCount : {0.0, metrics.horizontalAdvance(more(std::ssize(entries))) + 0.8 * line}) {
        layout.legend.clear();
        layout.leftOut.clear();
        ends.assign(static_cast<std::size_t>(mostRows), 0.0);
        for (const LegendEntry& entry : entries) {
            const QString text = metrics.elidedText(entry.text, Qt::ElideMiddle, rect.width() - indent - 1.0);
            const double width = indent + metrics.horizontalAdvance(text);
            const auto row = std::ranges::find_if(ends, [&](const double& end) {
                return end + width + (&end == &ends.back() ? forCount : 0.0) <= rect.width();
            });
            if (row == ends.end()) {
                layout.leftOut << entry.text;
                continue;
            }
            layout.legend.push_back({text, entry.part, placeIn(row - ends.begin(), *row)});
            *row += width + 0.8 * line;
        }
        if (layout.leftOut.empty()) return mostRows - static_cast<int>(std::ranges::count(ends, 0.0));
    }
    layout.legend.push_back({more(layout.leftOut.size()), {}, placeIn(mostRows - 1, ends.back())});
    return mostRows;
}

double widestLabel(const Ticks& ticks, const QFontMetricsF& metrics) {
    return std::max(metrics.horizontalAdvance(ticks.label(ticks.from)),
                    metrics.horizontalAdvance(ticks.label(ticks.to)));
}

/// The titles, the axes and the plot, in what the legend leaves of the chart's rectangle.
ChartLayout layOutAxes(const Chart& chart, const DataSpans& spans, const QRectF& rect, const Ink& ink) {
    const QFontMetricsF metrics(ink.font);
    const double line = metrics.height();
    const auto heightOf = [line](const QStringList& lines) { return line * static_cast<double>(lines.size()); };
    const Span across = chart.xIsVertical ? spans.y : spans.x;
    const Span up = chart.xIsVertical ? spans.x : spans.y;

    ChartLayout layout;
    layout.sampleWidth = 1.5 * line;
    layout.title = wrappedLines(chart.title, QFontMetricsF(ink.scaledFont(1, true)), rect.width(), 3);
    layout.horizontalTitle =
        wrappedLines(axisTitle(chart.xIsVertical ? chart.y : chart.x), metrics, rect.width() - 5 * line, 2);
    QRectF plot = rect;
    plot.setTop(rect.top() + heightOf(layout.title) + 0.6 * line);
    plot.setBottom(rect.bottom() - 1.35 * line - heightOf(layout.horizontalTitle));
    plot.setHeight(std::max(plot.height(), line));
    layout.verticalTitle =
        wrappedLines(axisTitle(chart.xIsVertical ? chart.x : chart.y), metrics, plot.height() + line, 3);
    layout.vertical = ticksFor(up.from, up.to, std::min(10.0, plot.height() / (1.6 * line)), true);
    plot.setLeft(rect.left() + 0.8 * line + heightOf(layout.verticalTitle) + widestLabel(layout.vertical, metrics));

    const double labelWidth = widestLabel(ticksFor(across.from, across.to, 12, true), metrics);
    plot.setWidth(std::max(plot.width() - labelWidth / 2 - 0.2 * line, line));
    const double count = std::min(12.0, plot.width() / (labelWidth + 1.5 * line));
    layout.horizontal = ticksFor(across.from, across.to, count, chart.xIsVertical);
    layout.plot = plot;

    const double perAcross = plot.width() / (layout.horizontal.to - layout.horizontal.from);
    const double perUp = -plot.height() / (layout.vertical.to - layout.vertical.from);
    layout.toPainter = QTransform(perAcross, 0, 0, perUp, plot.left() - perAcross * layout.horizontal.from,
                                  plot.bottom() - perUp * layout.vertical.from);
    if (chart.xIsVertical) layout.toPainter = QTransform(0, 1, 1, 0, 0, 0) * layout.toPainter;
    return layout;
}

}  // namespace

/// Labels that find no place lengthen the legend, which shrinks the plot, so they are then placed anew.
ChartLayout layOutChart(const Chart& chart, const QRectF& rect, const Ink& ink) {
    const QFontMetricsF metrics(ink.font);
    const double pitch = kLegendPitch * metrics.height();
    const double share = chart.series.size() > 4 ? 0.34 : 0.25;  // many curves cannot be told apart without it
    const int mostRows = std::max(2, static_cast<int>(share * rect.height() / pitch));
    const DataSpans spans = spansOf(chart);
    for (int rows = 0;;) {
        const QRectF above = rect.adjusted(0, 0, 0, -rows * pitch);
        ChartLayout layout = layOutAxes(chart, spans, above, ink);
        PlacedLabels labels = placeLabels(chart, layout, ink);
        layout.labels = std::move(labels.placed);
        const int needed = placeLegend(layout, legendEntries(chart, std::move(labels.unplaced)),
                                       QRectF(above.bottomLeft(), rect.bottomRight()), mostRows, metrics);
        if (needed <= rows) return layout;
        rows = needed;
    }
}

std::optional<QRectF> areaOf(const ChartBand& band, const Chart& chart, const ChartLayout& layout) {
    constexpr double kSlack = 0.5;  // for a line on the frame
    const QRectF& plot = layout.plot;
    const QRectF ends =
        QRectF(layout.toPainter.map(QPointF(band.from, band.from)), layout.toPainter.map(QPointF(band.to, band.to)))
            .normalized();
    QRectF area = plot;
    if ((band.along == ChartBand::Along::X) != chart.xIsVertical) {
        area.setLeft(std::max(ends.left(), plot.left() - kSlack));
        area.setRight(std::min(ends.right(), plot.right() + kSlack));
    } else {
        area.setTop(std::max(ends.top(), plot.top() - kSlack));
        area.setBottom(std::min(ends.bottom(), plot.bottom() + kSlack));
    }
    return area.width() >= 0 && area.height() >= 0 ? std::optional(area) : std::nullopt;
}

QString axisTitle(const ChartAxis& axis) {
    return axis.unit.isEmpty() ? axis.title : axis.title + " (" + axis.unit + ')';
}

}  // namespace floodline
