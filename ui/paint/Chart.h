// A plot as plain values, in the units that people read. The screen and the PDF both draw this description.
#pragma once

#include <QPointF>
#include <QString>
#include <cstddef>
#include <optional>
#include <vector>

namespace floodline {

struct ChartAxis {
    QString title;
    QString unit;
    int decimals = 3;  ///< of the values under the cursor
    bool showsZero = false;
    std::optional<double> least, most;  ///< values that the axis reaches, whatever the curves do
};

struct ChartPoint {
    double x = 0.0, y = 0.0;
    std::optional<double> slope;  ///< dy/dx. Between two points that have one, the curve is their cubic.
};

/// Points that are joined, in order of rising x.
using ChartRun = std::vector<ChartPoint>;

struct ChartSeries {
    QString name;
    std::vector<ChartRun> runs;  ///< with a gap between one and the next
    std::size_t style = 0;       ///< picks the colour and the dash pattern
    bool showsPoints = false;
    bool isGuide = false;    ///< a thin construction line, which neither widens the axes nor is read out
    bool isScatter = false;  ///< its points are not joined, and may come in any order
};

enum class ChartSign { Ring, Dot, Square, Peak, Cross };

/// A point with a label, which is set where it is least in the way.
struct ChartMarker {
    QPointF at;
    QString label;
    std::size_t style = 0;
    ChartSign sign = ChartSign::Ring;
    bool decides = false;  ///< its label is placed first, and goes to the head of the legend if it finds no place
};

/// The region between a curve and y = 0, or another curve.
struct ChartArea {
    QString name;
    ChartRun curve;
    std::size_t style = 0;
    ChartRun base;  ///< in place of y = 0, over the same stretch of x
};

/// A stretch of one axis across the whole plot; a line if both ends are the same.
struct ChartBand {
    enum class Along { X, Y };
    Along along = Along::X;
    double from = 0.0, to = 0.0;
    QString label;
    std::optional<std::size_t> style;  ///< grey without one
    bool decides = false;              ///< as for a marker
};

struct Chart {
    QString title;
    ChartAxis x, y;
    bool xIsVertical = false;  ///< as the draft is in hydrostatic curves
    std::vector<ChartSeries> series;
    std::vector<ChartMarker> markers;
    std::vector<ChartArea> areas;
    std::vector<ChartBand> bands;
    QString emptyText;               ///< shown in place of a plot that has no points
    std::optional<double> playhead;  ///< an x that is marked by a bold line, such as the moment that is shown

    bool isEmpty() const;
};

/// The curve's point at `x`, as it is drawn; nothing beyond its ends.
std::optional<ChartPoint> pointAt(const ChartRun& run, double x);
/// The curve's value at `x`, as it is drawn; nothing in a gap or beyond its ends.
std::optional<double> valueAt(const ChartSeries& series, double x);
/// The same curve from one x to another, as far as it reaches.
ChartRun runBetween(const ChartRun& run, double from, double to);

}  // namespace floodline
