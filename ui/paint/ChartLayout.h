// Where the parts of a chart go in a rectangle.
#pragma once

#include <QRectF>
#include <QStringList>
#include <QTransform>
#include <variant>

#include "ui/paint/Chart.h"
#include "ui/paint/Ink.h"
#include "ui/paint/LabelPlacer.h"
#include "ui/paint/Ticks.h"

namespace floodline {

/// What a label or an entry of the legend stands for; nothing for the count of entries that do not fit.
using ChartPart =
    std::variant<std::monostate, const ChartSeries*, const ChartArea*, const ChartMarker*, const ChartBand*>;

struct LegendEntry {
    QString text;
    ChartPart part;
    QPointF at;  ///< the left end of its sample
};

/// The words of a marker or a band, on the plot.
struct ChartLabel {
    QString text;
    ChartPart part;
    LabelPlace place;
    bool isUpright = false;  ///< it reads upwards
};

/// Refers to its chart, which must outlive it. Each label of the chart is on the plot, in the legend or left out.
struct ChartLayout {
    QRectF plot;  ///< inside the axes
    Ticks horizontal, vertical;
    QTransform toPainter;                               ///< from the chart's x and y
    QStringList title, horizontalTitle, verticalTitle;  ///< in lines
    std::vector<ChartLabel> labels;
    std::vector<LegendEntry> legend;
    QStringList leftOut;  ///< what neither the plot nor the legend can hold
    double sampleWidth = 0.0;
};

/// In units of the ink.
inline constexpr double kChartSignRadius = 3.2;

ChartLayout layOutChart(const Chart& chart, const QRectF& rect, const Ink& ink);

/// The part of the plot that a band covers, which has no width if it is a line. Nothing if it lies off the plot.
std::optional<QRectF> areaOf(const ChartBand& band, const Chart& chart, const ChartLayout& layout);

/// "Heel (°)".
QString axisTitle(const ChartAxis& axis);

/// Draws the chart to fill `rect`, as lines and text only, and leaves the background as it is.
void paintChart(QPainter& painter, const Chart& chart, const QRectF& rect, const Ink& ink);

/// The pen of the curves in this style. Each has its own dashes, so that they differ without colour too.
QPen seriesPen(std::size_t style, const Ink& ink);

}  // namespace floodline
