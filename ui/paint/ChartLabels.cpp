#include "ui/paint/ChartLabels.h"

#include <QFontMetricsF>
#include <algorithm>
#include <cmath>
#include <utility>

namespace floodline {
namespace {

class ChartLabeller {
public:
    ChartLabeller(const Chart& chart, const ChartLayout& layout, const Ink& ink)
        : m_chart(chart), m_layout(layout), m_unit(ink.unit), m_metrics(ink.font), m_placer(layout.plot, 1.5 * m_unit) {
        for (const ChartSeries& series : chart.series)
            for (const ChartRun& run : series.runs) keepClearOf(series, run);
        for (const ChartMarker& marker : chart.markers) keepClearOfSign(layout.toPainter.map(marker.at));
        for (const ChartBand& band : chart.bands) {
            const std::optional<QRectF> area = areaOf(band, chart, layout);
            if (area && band.from == band.to) m_rules.emplace_back(area->topLeft(), area->bottomRight());
        }
        const QPointF origin = layout.toPainter.map(QPointF());
        m_placer.keepClear(QLineF(layout.plot.left(), origin.y(), layout.plot.right(), origin.y()));
    }

    PlacedLabels place() {
        for (const bool decides : {true, false}) {
            for (const ChartMarker& marker : m_chart.markers)
                if (marker.decides == decides && !marker.label.isEmpty()) place(marker);
            for (const ChartBand& band : m_chart.bands)
                if (band.decides == decides && !band.label.isEmpty()) place(band);
        }
        return std::move(m_result);
    }

private:
    void keepClearOfSign(QPointF at) {
        const QPointF half = kChartSignRadius * m_unit * QPointF(1, 1);
        m_placer.keepClear(QRectF(at - half, at + half));
    }

    /// A cubic is followed in short chords, and points that crowd within a line's width count as one.
    void keepClearOf(const ChartSeries& series, const ChartRun& run) {
        const auto placeOf = [this](const ChartPoint& point) {
            return m_layout.toPainter.map(QPointF(point.x, point.y));
        };
        if (series.isScatter || series.showsPoints || run.size() == 1)
            for (const ChartPoint& point : run) keepClearOfSign(placeOf(point));
        if (series.isScatter || run.empty()) return;
        QPointF last = placeOf(run.front());
        for (std::size_t i = 1; i < run.size(); ++i) {
            const int chords = run[i - 1].slope && run[i].slope ? 8 : 1;
            for (int chord = 1; chord <= chords; ++chord) {
                const double x = std::lerp(run[i - 1].x, run[i].x, 1.0 * chord / chords);
                const QPointF next = placeOf(chord == chords ? run[i] : pointAt(run, x).value_or(run[i]));
                if ((next - last).manhattanLength() > m_unit)
                    m_placer.keepClear(QLineF(std::exchange(last, next), next));
            }
        }
    }

    bool isClearOfRules(const QRectF& box) const {
        return std::ranges::none_of(m_rules, [&](const QLineF& rule) { return crosses(rule, box); });
    }

    QSizeF sizeOf(const QString& text) const { return {m_metrics.horizontalAdvance(text), m_metrics.height()}; }

    /// The legend has to say where it is. The labels of a GZ curve do so themselves.
    void giveUp(const QString& text, ChartPart part, std::optional<double> x) {
        const ChartAxis& axis = m_chart.x;
        const QString where = x && axis.unit != "°" ? " (" + fixedText(*x, axis.decimals) + ' ' + axis.unit + ')' : "";
        m_result.unplaced.push_back({text + where, part});
    }

    /// Where it must, it interrupts the line of a band.
    void place(const ChartMarker& marker) {
        const QString text = oneLine(marker.label);
        const QPointF at = m_layout.toPainter.map(marker.at);
        const double gap = (kChartSignRadius + 3.5) * m_unit, line = m_metrics.height();
        const auto suits = [&](const QRectF& box) { return isClearOfRules(box.adjusted(-gap, 0, gap, 0)); };
        std::optional<LabelPlace> found = m_placer.placeNear(at, sizeOf(text), gap, gap + 1.5 * line, suits);
        if (!found) found = m_placer.placeNear(at, sizeOf(text), gap, gap + 3 * line);
        if (!found) return giveUp(text, &marker, marker.at.x());
        m_result.placed.push_back({text, &marker, *found});
    }

    void place(const ChartBand& band) {
        const std::optional<QRectF> area = areaOf(band, m_chart, m_layout);
        if (!area) return;
        const QString text = oneLine(band.label);
        const bool runsUp = (band.along == ChartBand::Along::X) != m_chart.xIsVertical;
        QStringList wordings{text};
        // The axis tells an angle too. It gives way whole, since a part of it would read as another.
        if (text.endsWith(u'°') && text.contains(' ')) wordings << text.left(text.lastIndexOf(' '));
        for (const QString& words : wordings) {
            for (const bool isUpright : {false, true}) {
                const QSizeF size = isUpright ? sizeOf(words).transposed() : sizeOf(words);
                if (const auto box = isUpright && !runsUp ? std::nullopt : placeAlong(*area, size, runsUp))
                    return m_result.placed.push_back({words, &band, {*box, {}}, isUpright});
            }
        }
        const bool isMoment = band.along == ChartBand::Along::X && band.from == band.to;
        giveUp(text, &band, isMoment ? std::optional(band.from) : std::nullopt);
    }

    /// Takes a place within a band or against it, and further from any other line than from its own. It is worked out
    /// as for a band that runs up the plot.
    std::optional<QRectF> placeAlong(const QRectF& bandArea, QSizeF labelSize, bool runsUp) {
        const auto turned = [runsUp](const QRectF& box) {
            return runsUp ? box : QRectF(box.y(), box.x(), box.height(), box.width());
        };
        const QRectF area = turned(bandArea);
        const QSizeF size = runsUp ? labelSize : labelSize.transposed();
        const double gap = 3 * m_unit, step = 0.35 * m_metrics.height();
        const double apart = size.width() > m_metrics.height() ? 5 * gap : 2 * gap;  // from the next line
        struct Side {
            double left, clearBefore, clearAfter;
        };
        std::vector<Side> sides{{area.right() + gap, 0, apart}, {area.left() - gap - size.width(), apart, 0}};
        if (area.width() >= size.width())
            sides = {{area.center().x() - size.width() / 2, gap, gap}, {area.left(), 0, gap}};
        for (int row = 0; row * step + size.height() + 2 * gap <= area.height(); ++row) {
            for (const Side& side : sides) {
                const QRectF box(QPointF(side.left, area.top() + gap + row * step), size);
                const QRectF wider = turned(box.adjusted(-side.clearBefore, 0, side.clearAfter, 0));
                if (!isClearOfRules(wider) || !m_placer.isFree(turned(box))) continue;
                m_placer.keepClear(wider);
                return turned(box);
            }
        }
        return std::nullopt;
    }

    const Chart& m_chart;
    const ChartLayout& m_layout;
    double m_unit;
    QFontMetricsF m_metrics;
    LabelPlacer m_placer;
    std::vector<QLineF> m_rules;  ///< the bands that are lines
    PlacedLabels m_result;
};

}  // namespace

PlacedLabels placeLabels(const Chart& chart, const ChartLayout& layout, const Ink& ink) {
    if (chart.markers.empty() && chart.bands.empty()) return {};
    return ChartLabeller(chart, layout, ink).place();
}

}  // namespace floodline
