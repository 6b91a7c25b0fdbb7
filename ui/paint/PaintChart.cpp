
#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <algorithm>

#include "ui/paint/ChartLayout.h"

namespace floodline {
namespace {

constexpr double kScatterRadius = 3.2;
constexpr int kCoveringALabel = 1000;  // is worse than lying on any number of curves

QPainterPath curvePath(const ChartRun& run) {
    QPainterPath path;
    if (run.empty()) return path;
    path.moveTo(run.front().x, run.front().y);
    for (std::size_t i = 1; i < run.size(); ++i) {
        const ChartPoint& a = run[i - 1];
        const ChartPoint& b = run[i];
        const double third = (b.x - a.x) / 3;
        if (a.slope && b.slope) {
            path.cubicTo(a.x + third, a.y + third * *a.slope, b.x - third, b.y - third * *b.slope, b.x, b.y);
        } else {
            path.lineTo(b.x, b.y);
        }
    }
    return path;
}

class ChartPainter {
public:
    ChartPainter(QPainter& painter, const Chart& chart, const QRectF& rect, const Ink& ink)
        : m_painter(painter), m_chart(chart), m_rect(rect), m_ink(ink), m_layout(layOutChart(chart, rect, ink)) {}

    void paint() {
        for (const ChartArea& area : m_chart.areas) paintArea(area);
        paintGrid();
        paintTitles();
        for (const ChartBand& band : m_chart.bands) paintBand(band);
        paintCurves();
        if (m_chart.playhead) paintPlayhead(*m_chart.playhead);
        for (const ChartMarker& marker : m_chart.markers) paintSign(marker);
        // The first line's label chooses its place before those of the markers, which have many more to choose from.
        if (!m_bandLabels.empty()) paintBandLabel(m_bandLabels.front());
        for (const ChartMarker& marker : m_chart.markers) paintMarkerLabel(marker);
        for (std::size_t i = 1; i < m_bandLabels.size(); ++i) paintBandLabel(m_bandLabels[i]);
        for (const LegendEntry& entry : m_layout.legend) paintLegendEntry(entry);
    }

private:
    struct BandLabel {
        QString text;
        QPointF corner;  ///< of the band, at its top left
        bool upright = false;
    };

    QPen penOf(const ChartSeries& series) const {
        return series.isGuide ? m_ink.pen(m_ink.grey(0.65), 1, {6, 3}) : seriesPen(series.style, m_ink);
    }

    QColor fillOf(const ChartArea& area) const {
        return m_ink.tint(seriesColour(area.style), m_ink.isDark() ? 0.3 : 0.14);
    }

    void paintArea(const ChartArea& area) {
        if (area.curve.size() < 2) return;
        QPainterPath path = curvePath(area.curve);
        if (area.base.empty()) {
            path.lineTo(area.curve.back().x, 0);
            path.lineTo(area.curve.front().x, 0);
        } else {
            path.connectPath(curvePath(area.base).toReversed());
        }
        const PainterScope scope(m_painter);
        m_painter.setClipRect(m_layout.plot, Qt::IntersectClip);
        m_painter.fillPath(m_layout.toPainter.map(path), fillOf(area));
    }

    void paintGridLine(const QLineF& line, bool isZero) {
        m_painter.setPen(m_ink.pen(m_ink.grey(isZero ? 0.7 : 0.14), isZero ? 1 : 0.7));
        m_painter.drawLine(line);
    }

    /// The lines go first, and then their numbers: a PDF spells out each change of pen.
    void paintGrid() {
        const QRectF& plot = m_layout.plot;
        const Ticks& across = m_layout.horizontal;
        const Ticks& up = m_layout.vertical;
        const auto xOf = [&](double value) {
            return plot.left() + plot.width() * (value - across.from) / (across.to - across.from);
        };
        const auto yOf = [&](double value) {
            return plot.bottom() - plot.height() * (value - up.from) / (up.to - up.from);
        };
        for (const double x : across.values()) paintGridLine({xOf(x), plot.top(), xOf(x), plot.bottom()}, x == 0);
        for (const double y : up.values()) paintGridLine({plot.left(), yOf(y), plot.right(), yOf(y)}, y == 0);
        m_painter.setPen(m_ink.grey(0.8));
        for (const double x : across.values())
            drawLabel(m_painter, {xOf(x), plot.bottom() + 0.2 * m_line}, Qt::AlignHCenter | Qt::AlignTop,
                      across.label(x));
        for (const double y : up.values())
            drawLabel(m_painter, {plot.left() - 0.4 * m_line, yOf(y)}, Qt::AlignRight | Qt::AlignVCenter, up.label(y));
        m_painter.strokePath(rectPath(plot), m_ink.pen(m_ink.grey(0.45), 0.8));
    }

    static QPainterPath rectPath(const QRectF& rect) {
        QPainterPath path;
        path.addRect(rect);
        return path;
    }

    void paintTitles() {
        const QRectF& plot = m_layout.plot;
        const auto fitted = [&](const ChartAxis& axis, double space) {
            return m_metrics.elidedText(oneLine(axisTitle(axis)), Qt::ElideMiddle, space);
        };
        m_painter.setPen(m_ink.text);
        drawLabel(m_painter, {plot.center().x(), plot.bottom() + 1.3 * m_line}, Qt::AlignHCenter | Qt::AlignTop,
                  fitted(m_chart.xIsVertical ? m_chart.y : m_chart.x, plot.width() + 2 * m_line));
        drawUprightLabel(m_painter, {m_rect.left() + 0.1 * m_line, plot.center().y()}, Qt::AlignHCenter | Qt::AlignTop,
                         fitted(m_chart.xIsVertical ? m_chart.x : m_chart.y, plot.height() + 2 * m_line));
        m_painter.setFont(m_ink.scaledFont(1, true));
        drawLabel(m_painter, {plot.left(), m_rect.top() + 0.2 * m_line}, Qt::AlignTop,
                  QFontMetricsF(m_painter.font()).elidedText(oneLine(m_chart.title), Qt::ElideRight, plot.width()));
        m_painter.setFont(m_ink.font);
    }

    void paintBand(const ChartBand& band) {
        const QRectF& plot = m_layout.plot;
        const bool upright = (band.along == ChartBand::Along::X) != m_chart.xIsVertical;
        const QRectF ends = QRectF(m_layout.toPainter.map(QPointF(band.from, band.from)),
                                   m_layout.toPainter.map(QPointF(band.to, band.to)))
                                .normalized();
        const QRectF area = upright ? QRectF(ends.left(), plot.top(), ends.width(), plot.height())
                                    : QRectF(plot.left(), ends.top(), plot.width(), ends.height());
        const double slack = m_ink.unit;
        const QRectF reach = plot.adjusted(-slack, -slack, slack, slack);
        if (!reach.intersects(area.adjusted(-slack, -slack, slack, slack))) return;

        const PainterScope scope(m_painter);
        m_painter.setClipRect(reach, Qt::IntersectClip);
        const QColor colour = band.style ? m_ink.legible(seriesColour(*band.style)) : m_ink.grey(0.7);
        m_painter.setPen(m_ink.pen(colour, band.style ? 1.3 : 1, {2, 2}));
        if (band.from == band.to) {
            m_painter.drawLine(area.topLeft(), area.bottomRight());
        } else {
            QColor shade = band.style ? colour : m_ink.text;
            shade.setAlphaF(band.style ? 0.14F : 0.08F);
            m_painter.fillRect(area, shade);
        }
        const QPointF corner(std::max(area.left(), plot.left()), std::max(area.top(), plot.top()));
        if (!band.label.isEmpty()) m_bandLabels.push_back({oneLine(band.label), corner, upright});
    }

    /// Where along the line, and on which side, it is least in the way. Nothing if it would cover another label.
    std::optional<QRectF> placeBeside(const BandLabel& label, double length) const {
        const double inset = 0.3 * m_line;
        const double slack = roomAlong(label) - length;
        std::vector<QRectF> places;
        for (const double share : {0.0, 1.0, 0.25, 0.75, 0.5}) {
            const double along = inset + share * slack;
            for (const double aside : {0.0, -m_line}) {
                places.push_back(label.upright ? QRectF(label.corner + QPointF(aside, along), QSizeF(m_line, length))
                                               : QRectF(label.corner + QPointF(along, aside), QSizeF(length, m_line)));
            }
        }
        const auto cost = [this](const QRectF& place) { return clashes(place.adjusted(1, 1, -1, -1)); };
        const QRectF best = *std::ranges::min_element(places, {}, cost);
        return cost(best) < kCoveringALabel ? std::optional(best) : std::nullopt;
    }

    double roomAlong(const BandLabel& label) const {
        return (label.upright ? m_layout.plot.height() : m_layout.plot.width()) - 0.6 * m_line;
    }

    void paintBandLabel(const BandLabel& label) {
        const double space = roomAlong(label);
        QStringList texts{m_metrics.elidedText(label.text, Qt::ElideMiddle, space)};
        // An angle at the end gives way whole, since a part of it would read as another.
        if (const qsizetype gap = label.text.lastIndexOf(' '); gap > 0 && label.text.endsWith(u'°')) {
            if (m_metrics.horizontalAdvance(label.text) > 0.6 * space) texts.clear();
            texts << m_metrics.elidedText(label.text.left(gap), Qt::ElideMiddle, space);
        }
        m_painter.setPen(m_ink.grey(0.8));
        for (const QString& text : texts) {
            const std::optional<QRectF> box = placeBeside(label, m_metrics.horizontalAdvance(text));
            if (!box) continue;
            m_labels.push_back(*box);
            if (label.upright) return drawUprightLabel(m_painter, box->topLeft(), Qt::AlignRight | Qt::AlignTop, text);
            return drawLabel(m_painter, box->topLeft(), Qt::AlignTop, text);
        }
    }

    void paintPlayhead(double x) {
        const QRectF& plot = m_layout.plot;
        const QPointF at = m_layout.toPainter.map(QPointF(x, 0));
        const QLineF line = m_chart.xIsVertical ? QLineF(plot.left(), at.y(), plot.right(), at.y())
                                                : QLineF(at.x(), plot.top(), at.x(), plot.bottom());
        if (!plot.adjusted(-1, -1, 1, 1).contains(line.center())) return;
        m_painter.setPen(m_ink.pen(m_ink.text, 1.6));
        m_painter.drawLine(line);
        m_painter.setBrush(m_ink.text);
        m_painter.drawEllipse(line.p1(), 2.5 * m_ink.unit, 2.5 * m_ink.unit);
    }

    void paintCurves() {
        const PainterScope scope(m_painter);
        const double margin = 3 * m_ink.unit;
        m_painter.setClipRect(m_layout.plot.adjusted(-margin, -margin, margin, margin), Qt::IntersectClip);
        for (const ChartSeries& series : m_chart.series) {
            const QPen pen = penOf(series);
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(pen.color());
            for (const ChartRun& run : series.runs) {
                if (!series.isScatter) m_painter.strokePath(m_layout.toPainter.map(curvePath(run)), pen);
                if (!series.isScatter && !series.showsPoints && run.size() > 1) continue;
                const double radius = (series.isScatter ? kScatterRadius : 2.2) * m_ink.unit;
                for (const ChartPoint& point : run)
                    m_painter.drawEllipse(m_layout.toPainter.map(QPointF(point.x, point.y)), radius, radius);
            }
        }
    }

    /// How much a label in `box` would be in the way.
    int clashes(const QRectF& box) const {
        const auto covered =
            std::ranges::count_if(m_labels, [&](const QRectF& other) { return other.intersects(box); });
        int count = kCoveringALabel * (static_cast<int>(covered) + (m_layout.plot.contains(box) ? 0 : 2));
        const QRectF values = m_layout.toPainter.inverted().mapRect(box);
        constexpr int kSamples = 16;
        for (const ChartSeries& series : m_chart.series) {
            for (int i = 0; i <= kSamples; ++i) {
                const auto y = valueAt(series, values.left() + values.width() * i / kSamples);
                if (y && *y > values.top() && *y < values.bottom()) ++count;
            }
        }
        return count;
    }

    void paintSign(const ChartMarker& marker) {
        const QPointF at = m_layout.toPainter.map(marker.at);
        const QColor colour = seriesPen(marker.style, m_ink).color();
        const double r = kScatterRadius * m_ink.unit;
        m_painter.setPen(m_ink.pen(colour, 1.5));
        m_painter.setBrush(marker.sign == ChartSign::Ring ? m_ink.paper : colour);
        switch (marker.sign) {
            case ChartSign::Ring:
            case ChartSign::Dot:
                m_painter.drawEllipse(at, r, r);
                break;
            case ChartSign::Square:
                m_painter.drawRect(QRectF(at - QPointF(r, r), at + QPointF(r, r)));
                break;
            case ChartSign::Peak:
                m_painter.drawPolygon(QPolygonF({at + QPointF(0, -r), at + QPointF(r, r), at + QPointF(-r, r)}));
                break;
            case ChartSign::Cross:
                m_painter.drawLine(at - QPointF(r, r), at + QPointF(r, r));
                m_painter.drawLine(at - QPointF(r, -r), at + QPointF(r, -r));
                break;
        }
        m_labels.emplace_back(at - QPointF(r, r), at + QPointF(r, r));
    }

    void paintMarkerLabel(const ChartMarker& marker) {
        if (marker.label.isEmpty()) return;
        const QPointF at = m_layout.toPainter.map(marker.at);
        const QString text = oneLine(marker.label);
        const QSizeF size(m_metrics.horizontalAdvance(text), m_line);
        const double gap = 4 * m_ink.unit;
        std::vector<QRectF> places;
        for (const double dy : {-gap - m_line, gap, -gap - 2 * m_line, gap + m_line, -gap - 3 * m_line}) {
            for (const double dx :
                 {-size.width() / 2, gap, -gap - size.width(), 2 * m_line, -2 * m_line - size.width()}) {
                places.emplace_back(at + QPointF(dx, dy), size);
            }
        }
        QRectF box = *std::ranges::min_element(places, {}, [&](const QRectF& place) { return clashes(place); });
        box.moveLeft(std::max(m_rect.left(), std::min(box.left(), m_rect.right() - box.width())));
        m_labels.push_back(box);
        m_painter.setPen(m_ink.text);
        drawLabel(m_painter, box.topLeft(), Qt::AlignTop, text);
    }

    void paintLegendEntry(const LegendEntry& entry) {
        QPointF end = entry.at + QPointF(m_layout.sampleWidth, 0);
        if (entry.series && entry.series->isScatter) {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(penOf(*entry.series).color());
            m_painter.drawEllipse((entry.at + end) / 2, kScatterRadius * m_ink.unit, kScatterRadius * m_ink.unit);
        } else if (entry.series) {
            m_painter.setPen(penOf(*entry.series));
            m_painter.drawLine(entry.at, end);
        } else if (entry.area) {
            const QPointF half(0, 0.35 * m_line);
            m_painter.fillRect(QRectF(entry.at - half, end + half), fillOf(*entry.area));
        } else {
            end = entry.at;
        }
        m_painter.setPen(m_ink.text);
        drawLabel(m_painter, end + QPointF(0.4 * m_line, 0), Qt::AlignVCenter, entry.text);
    }

    QPainter& m_painter;
    const Chart& m_chart;
    QRectF m_rect;
    const Ink& m_ink;
    ChartLayout m_layout;
    QFontMetricsF m_metrics{m_ink.font};
    double m_line = m_metrics.height();
    std::vector<BandLabel> m_bandLabels;
    std::vector<QRectF> m_labels;
};

}  // namespace

QPen seriesPen(std::size_t style, const Ink& ink) {
    // Five patterns against seven colours: 35 curves before a pair repeats.
    static const std::array<QList<qreal>, 5> kDashes{{{}, {4, 1.6}, {1, 1.2}, {5, 1.4, 1, 1.4}, {8, 2}}};
    return ink.pen(ink.legible(seriesColour(style)), 1.8, kDashes[style % kDashes.size()]);
}

void paintChart(QPainter& painter, const Chart& chart, const QRectF& rect, const Ink& ink) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(ink.font);
    if (chart.isEmpty()) {
        painter.setPen(ink.grey(0.65));
        painter.drawText(rect, Qt::AlignCenter | Qt::TextWordWrap, chart.emptyText);
        return;
    }
    ChartPainter(painter, chart, rect, ink).paint();
}

}  // namespace floodline
