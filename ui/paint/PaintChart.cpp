#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <algorithm>

#include "ui/paint/ChartLayout.h"

namespace floodline {
namespace {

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
        for (const ChartLabel& label : m_layout.labels) paintLabel(label);
        for (const ChartMarker& marker : m_chart.markers) paintSign(marker, m_layout.toPainter.map(marker.at));
        for (const LegendEntry& entry : m_layout.legend) paintLegendEntry(entry);
    }

private:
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
        m_painter.setPen(m_ink.text);
        QPointF at(plot.center().x(), plot.bottom() + 1.2 * m_line);
        for (const QString& line : m_layout.horizontalTitle) {
            drawLabel(m_painter, at, Qt::AlignHCenter | Qt::AlignTop, line);
            at.ry() += m_line;
        }
        at = {m_rect.left(), plot.center().y()};
        for (const QString& line : m_layout.verticalTitle) {
            drawUprightLabel(m_painter, at, Qt::AlignHCenter | Qt::AlignTop, line);
            at.rx() += m_line;
        }
        m_painter.setFont(m_ink.scaledFont(1, true));
        at = {plot.left(), m_rect.top()};
        for (const QString& line : m_layout.title)
            if (QFontMetricsF(m_painter.font()).horizontalAdvance(line) > m_rect.right() - plot.left())
                at.setX(m_rect.left());
        for (const QString& line : m_layout.title) {
            drawLabel(m_painter, at, Qt::AlignTop, line);
            at.ry() += m_line;
        }
        m_painter.setFont(m_ink.font);
    }

    QPen penOf(const ChartBand& band) const {
        if (!band.style) return m_ink.pen(m_ink.grey(0.7), 1, {2, 2});
        return m_ink.pen(m_ink.legible(seriesColour(*band.style)), 1.3, {2, 2});
    }

    QColor fillOf(const ChartBand& band) const {
        QColor shade = band.style ? penOf(band).color() : m_ink.text;
        shade.setAlphaF(band.style ? 0.14F : 0.08F);
        return shade;
    }

    /// A line is interrupted where a label stands on it.
    void paintBand(const ChartBand& band) {
        const std::optional<QRectF> area = areaOf(band, m_chart, m_layout);
        if (!area) return;
        if (band.from != band.to) return m_painter.fillRect(*area, fillOf(band));
        const QLineF line(area->topLeft(), area->bottomRight());
        QPainterPath open = rectPath(m_rect);
        for (const ChartLabel& label : m_layout.labels)
            if (crosses(line, label.place.box)) open.addRect(label.place.box.adjusted(-m_ink.unit, 0, m_ink.unit, 0));
        const PainterScope scope(m_painter);
        m_painter.setClipPath(open, Qt::IntersectClip);
        m_painter.setPen(penOf(band));
        m_painter.drawLine(line);
    }

    /// That of its band, made strong enough to read.
    QColor colourOf(const ChartLabel& label) const {
        const auto* band = std::get_if<const ChartBand*>(&label.part);
        if (band == nullptr) return m_ink.text;
        return (*band)->style ? penOf(**band).color().darker(m_ink.isDark() ? 100 : 150) : m_ink.grey(0.8);
    }

    void paintLabel(const ChartLabel& label) {
        if (!label.place.leader.isNull()) {
            m_painter.setPen(m_ink.pen(m_ink.grey(0.55), 0.7));
            m_painter.drawLine(label.place.leader);
        }
        m_painter.setPen(colourOf(label));
        const QPointF corner = label.place.box.topLeft();
        if (label.isUpright) return drawUprightLabel(m_painter, corner, Qt::AlignRight | Qt::AlignTop, label.text);
        drawLabel(m_painter, corner, Qt::AlignTop, label.text);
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
                const double radius = (series.isScatter ? kChartSignRadius : 2.2) * m_ink.unit;
                for (const ChartPoint& point : run)
                    m_painter.drawEllipse(m_layout.toPainter.map(QPointF(point.x, point.y)), radius, radius);
            }
        }
    }

    void paintSign(const ChartMarker& marker, QPointF at) {
        const QColor colour = seriesPen(marker.style, m_ink).color();
        const double r = kChartSignRadius * m_ink.unit;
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
    }

    void paintSample(const ChartPart& part, const QRectF& box) {
        const QPointF middle = box.center();
        if (const auto* marker = std::get_if<const ChartMarker*>(&part)) return paintSign(**marker, middle);
        if (const auto* area = std::get_if<const ChartArea*>(&part)) return m_painter.fillRect(box, fillOf(**area));
        if (const auto* band = std::get_if<const ChartBand*>(&part)) {
            if ((*band)->from != (*band)->to) return m_painter.fillRect(box, fillOf(**band));
            m_painter.setPen(penOf(**band));
            return m_painter.drawLine(
                QLineF(middle.x(), box.top() - m_ink.unit, middle.x(), box.bottom() + m_ink.unit));
        }
        const ChartSeries& series = *std::get<const ChartSeries*>(part);
        m_painter.setPen(series.isScatter ? QPen(Qt::NoPen) : penOf(series));
        if (!series.isScatter) return m_painter.drawLine(QLineF(box.left(), middle.y(), box.right(), middle.y()));
        m_painter.setBrush(penOf(series).color());
        m_painter.drawEllipse(middle, kChartSignRadius * m_ink.unit, kChartSignRadius * m_ink.unit);
    }

    void paintLegendEntry(const LegendEntry& entry) {
        QPointF words = entry.at;
        if (!std::holds_alternative<std::monostate>(entry.part)) {
            paintSample(entry.part, {entry.at - QPointF(0, 0.35 * m_line), QSizeF(m_layout.sampleWidth, 0.7 * m_line)});
            words.rx() += m_layout.sampleWidth + 0.4 * m_line;
        }
        m_painter.setPen(m_ink.text);
        drawLabel(m_painter, words, Qt::AlignVCenter, entry.text);
    }

    QPainter& m_painter;
    const Chart& m_chart;
    QRectF m_rect;
    const Ink& m_ink;
    ChartLayout m_layout;
    double m_line = QFontMetricsF(m_ink.font).height();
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
