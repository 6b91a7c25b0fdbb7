#include "ui/paint/drawing/PaintFigure.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <algorithm>
#include <map>

#include "ui/paint/Ink.h"
#include "ui/paint/Strings.h"
#include "ui/paint/drawing/OpeningMarks.h"
#include "ui/paint/drawing/Pens.h"

namespace floodline {
namespace {

constexpr double kLeading = 0.9;  ///< of a label's second line, in heights of its font

class FigurePainter {
public:
    FigurePainter(QPainter& painter, const Figure& figure, const Viewport& viewport, const Ink& ink,
                  const FigureMarks& marks)
        : m_painter(painter), m_figure(figure), m_viewport(viewport), m_ink(ink), m_marks(marks) {}

    void paint() {
        const PainterScope scope(m_painter);
        m_painter.setClipRect(m_viewport.field, Qt::IntersectClip);
        if (m_figure.sea) m_painter.fillPath(pathOf({seaPolygon(*m_figure.sea)}), m_ink.tint(seaColour(), 0.2));
        if (!m_marks.style.isBare && m_figure.tier.isEmpty()) paintDatumLines();
        paintShadow();
        paintCompartments();
        m_painter.strokePath(pathOf(m_figure.hull), m_ink.pen(m_ink.text, 1.2));
        m_painter.setPen(assumedDeckPen(m_ink));
        for (const QPolygonF& line : m_figure.assumedDeck) m_painter.drawPolyline(m_viewport.toPainter.map(line));
        if (m_marks.style.isBare) return;
        paintBulkheads();
        paintWaterline();
        paintSelection();
        for (const Figure& other : m_marks.companions) paintCutMarks(other);
        paintOpenings();
        paintCentres();
        paintLabels();
    }

private:
    struct Label {
        QString text;
        QFont font;
        QPointF centre;
        bool upright = false;
        QString below;  ///< a second line
    };

    /// Cut to just beyond the field, since dashing a line far off the screen would take long.
    QPainterPath pathOf(const Outline& outline, Qt::FillRule rule = Qt::OddEvenFill) const {
        const double margin = 8 * m_ink.unit;
        const QRectF near = m_viewport.field.adjusted(-margin, -margin, margin, margin);
        QPainterPath path;
        path.setFillRule(rule);
        for (const QPolygonF& loop : outline) {
            QPolygonF points = m_viewport.toPainter.map(loop);
            if (!near.contains(points.boundingRect())) {
                points = clipped(clipped(points, {{1, 0}, near.right()}), {{-1, 0}, -near.left()});
                points = clipped(clipped(points, {{0, 1}, near.bottom()}), {{0, -1}, -near.top()});
            }
            path.addPolygon(points);
            path.closeSubpath();
        }
        return path;
    }

    QPolygonF seaPolygon(const HalfPlane& sea) const {
        return clipped(m_viewport.toPainter.inverted().map(QPolygonF(m_viewport.field)), sea);
    }

    void paintLine(Axis axis, double position) { m_painter.drawLine(lineAcross(m_figure, m_viewport, axis, position)); }

    void paintDatumLines() {
        m_painter.setPen(m_ink.pen(m_ink.grey(0.4), 0.6, {14, 3, 2, 3}));
        if (m_figure.view != FigureView::Plan) paintLine(Axis::Z, 0);
        if (m_figure.view != FigureView::Profile) return paintLine(Axis::Y, 0);
        paintLine(Axis::X, m_figure.perpendiculars.aft);
        paintLine(Axis::X, m_figure.perpendiculars.forward);
    }

    void paintShadow() {
        // The fill hides the inner half of the line, and with it every rim that is not the outermost.
        const QPainterPath shadow = pathOf(m_figure.silhouette, Qt::WindingFill);
        m_painter.strokePath(shadow, m_ink.pen(m_ink.grey(0.45), 1.4));
        m_painter.fillPath(shadow, m_ink.grey(0.025));
        m_painter.fillPath(pathOf(m_figure.hull, Qt::WindingFill), m_ink.paper);
    }

    QPen cutPen() const { return m_ink.pen(m_ink.grey(0.75), 0.6); }

    /// Those that look alike go together: in a PDF, each path repeats its colours, its pen and its clipping.
    void paintCompartments() {
        paintPlainCompartments();
        std::map<std::tuple<bool, CompartmentState, QRgb>, std::vector<const CompartmentFigure*>> groups;
        for (const auto& one : m_figure.compartments)
            if (!isPlain(*one)) groups[{!one->isCut, one->state, colourOf(*one).rgb()}].push_back(one.get());
        for (const auto& [look, compartments] : groups) paintAlike(compartments);
    }

    static bool isPlain(const CompartmentFigure& compartment) { return compartment.isCut && compartment.isDry(); }

    /// Most are rectangles, for which a PDF needs four numbers in place of ten.
    void paintPlainCompartments() {
        Outline others;
        QList<QRectF> rectangles;
        for (const auto& compartment : m_figure.compartments) {
            if (!isPlain(*compartment)) continue;
            if (const std::optional<QRectF> rectangle = asRectangle(compartment->outline, m_viewport.toPainter))
                rectangles << *rectangle;
            else
                others << compartment->outline;
        }
        m_painter.setPen(cutPen());
        m_painter.setBrush(compartmentFill(colourOf(CompartmentState::Dry), m_ink));
        m_painter.drawRects(rectangles);
        if (!others.isEmpty()) m_painter.drawPath(pathOf(others, Qt::WindingFill));
        m_painter.setBrush(Qt::NoBrush);
    }

    void paintAlike(const std::vector<const CompartmentFigure*>& compartments) {
        const CompartmentFigure& first = *compartments.front();
        const bool isCut = first.isCut;
        Outline outlines, liquids;
        for (const CompartmentFigure* compartment : compartments) {
            outlines << compartment->outline;
            liquids << compartment->liquid;
        }
        if (outlines.isEmpty()) return;
        const QPainterPath path = pathOf(outlines, Qt::WindingFill);
        if (isCut) m_painter.fillPath(path, compartmentFill(colourOf(first), m_ink));
        if (!liquids.isEmpty())
            m_painter.fillPath(pathOf(liquids, Qt::WindingFill), liquidFill(colourOf(first), m_ink));
        // In a section, compartments ahead and astern of the cut would hide what is in it.
        if (isCut || m_figure.view != FigureView::Section) hatch(m_painter, path, m_viewport.field, first.state, m_ink);
        m_painter.strokePath(path, isCut ? cutPen() : offCutPen(first, m_ink));
    }

    void paintBulkheads() {
        if (!m_marks.style.namesBulkheads || m_figure.view == FigureView::Section) return;
        m_painter.setPen(m_ink.pen(m_ink.grey(0.45), 0.6, {2, 3}));
        for (const BulkheadLine& bulkhead : m_figure.bulkheads) paintLine(bulkhead.axis, bulkhead.position);
    }

    void paintWaterline() {
        m_painter.strokePath(pathOf(m_figure.waterplane), waterlinePen(m_ink));
        if (!m_figure.sea) return;
        const HalfPlane& sea = *m_figure.sea;
        const QRectF seen = m_viewport.toPainter.inverted().mapRect(m_viewport.field);
        const double size = std::hypot(sea.normal.x(), sea.normal.y());
        if (size < 1e-6) return;
        const QPointF up = sea.normal / size;
        const QPointF middle = seen.center() - up * (sea.heightOf(seen.center()) / size);
        const QPointF half = QPointF(up.y(), -up.x()) * (seen.width() + seen.height());
        m_painter.setPen(waterlinePen(m_ink));
        m_painter.drawLine(m_viewport.toPainter.map(QLineF(middle - half, middle + half)));
    }

    void paintSelection() {
        for (const auto& compartment : m_figure.compartments) {
            if (std::ranges::find(m_marks.selected, compartment->id) == m_marks.selected.end()) continue;
            const QPainterPath path =
                pathOf(compartment->outline, compartment->isCut ? Qt::OddEvenFill : Qt::WindingFill);
            QColor wash = selectionColour();
            wash.setAlphaF(compartment->isCut ? 0.3F : 0.12F);
            // In a tank, the wash would pass for a liquid.
            if (!compartment->contents && m_figure.tier.isEmpty()) m_painter.fillPath(path, wash);
            m_painter.strokePath(path, m_ink.pen(selectionColour(), 4));
            m_painter.strokePath(path,
                                 m_ink.pen(Qt::black, 1.2, compartment->isCut ? QList<qreal>() : QList<qreal>{3, 2}));
        }
    }

    /// Arrowheads at the edges of the field, where another figure's cut passes.
    void paintCutMarks(const Figure& other) {
        if (other.view == m_figure.view || m_figure.view == FigureView::Section) return;
        const QLineF line = lineAcross(m_figure, m_viewport, depthAxis(other.view), other.depth);
        const QPointF along = (line.p2() - line.p1()) * (5 * m_ink.unit / line.length());
        const QPointF aside = QPointF(along.y(), -along.x()) * 0.6;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_ink.grey(0.75));
        m_painter.drawPolygon(QPolygonF{line.p1() + aside, line.p1() + along, line.p1() - aside});
        m_painter.drawPolygon(QPolygonF{line.p2() + aside, line.p2() - along, line.p2() - aside});
    }

    void paintOpenings() {
        const double radius = kOpeningRadius * m_ink.unit;
        for (const OpeningFigure& opening : m_figure.openings) {
            m_painter.setPen(m_ink.pen(tightnessColour(opening.kind), 1.0));
            for (const QLineF& line : opening.outline) m_painter.drawLine(m_viewport.toPainter.map(line));
        }
        for (const OpeningFigure& opening : m_figure.openings) {
            const QPointF at = m_viewport.toPainter.map(opening.at);
            if (opening.isUnderWater) paintUnderWaterMark(m_painter, at, radius, m_ink.paper);
            paintOpeningMark(m_painter, at, radius, opening.kind, m_ink.paper);
            m_taken.emplace_back(at - QPointF(radius, radius), at + QPointF(radius, radius));
        }
        for (const QPointF breach : m_figure.breaches)
            paintBreachMark(m_painter, m_viewport.toPainter.map(breach), 1.2 * radius, m_ink.paper);
    }

    void paintCentres() {
        if (!m_figure.buoyancy || !m_figure.gravity) return;
        m_painter.setFont(m_ink.scaledFont(0.88, true));
        const double line = QFontMetricsF(m_painter.font()).height();
        for (const Centre centre : {Centre::Buoyancy, Centre::Gravity}) {
            const bool isB = centre == Centre::Buoyancy;
            const QPointF at = m_viewport.toPainter.map(isB ? *m_figure.buoyancy : *m_figure.gravity);
            const QPointF letter = at + QPointF((isB ? -1 : 1) * (3.4 * m_ink.unit + 0.45 * line), 0);
            paintCentre(m_painter, at, centre, m_ink);
            m_painter.setPen(m_ink.text);
            drawLabel(m_painter, letter, Qt::AlignCenter, isB ? "B" : "G");
            m_taken.push_back(
                QRectF(at, letter).normalized().adjusted(-0.4 * line, -0.4 * line, 0.4 * line, 0.4 * line));
        }
    }

    /// With enough air that the labels of neighbours do not read as one word.
    QSizeF sizeOfLabel(const Label& label) const {
        const QFontMetricsF metrics(label.font);
        return {
            std::max(metrics.horizontalAdvance(label.text), metrics.horizontalAdvance(label.below)) + 5 * m_ink.unit,
            (label.below.isEmpty() ? 0.9 : 0.9 + kLeading) * metrics.height()};
    }

    /// Takes the middle of the area if a label of this size fits there, or else a place a little aside.
    std::optional<QPointF> takePlace(QSizeF flat, const QRectF& area, bool upright) {
        QRectF box({}, upright ? flat.transposed() : flat);
        const QPointF step = upright ? QPointF(box.width(), 0) : QPointF(0, -box.height());
        for (const double shift : {0.0, 1.1, -1.1, 2.2, -2.2}) {
            box.moveCenter(area.center() + shift * step);
            if (!area.contains(box)) break;
            if (std::ranges::any_of(m_taken, [&](const QRectF& other) { return other.intersects(box); })) continue;
            m_taken.push_back(box);
            return box.center();
        }
        return std::nullopt;
    }

    QRectF labelArea(const CompartmentFigure& compartment) const {
        if (m_figure.heel == 0) return m_viewport.toPainter.mapRect(compartment.labelBox) & m_viewport.field;
        QRectF area({}, compartment.labelBox.size() * m_viewport.scale());
        if (std::abs(std::sin(m_figure.heel)) > std::abs(std::cos(m_figure.heel))) area = area.transposed();
        area.moveCenter(m_viewport.toPainter.map(compartment.labelBox.center()));
        return area & m_viewport.field;
    }

    /// The most that fits, flat rather than upright, and in the first of the fonts that does.
    std::optional<Label> placeLabel(const CompartmentFigure& compartment, std::span<const QFont> fonts) {
        const QRectF area = labelArea(compartment);
        const QString id = oneLine(qString(compartment.id.text)), &remark = compartment.remark;
        std::vector<Label> wordings{{.text = id}};
        if (!remark.isEmpty())
            wordings = {{.text = id, .below = remark}, {.text = id + "  " + remark}, {.text = id}, {.text = remark}};
        for (Label& label : wordings)
            for (const bool upright : {false, true})
                for (const QFont& font : fonts) {
                    label.font = font;
                    if (const std::optional<QPointF> at = takePlace(sizeOfLabel(label), area, upright))
                        return Label{label.text, font, *at, upright, label.below};
                }
        return std::nullopt;
    }

    void paintLabel(const Label& label, QPointF at) {
        // Setting a font makes Qt look it up again, even if it is the same.
        if (m_painter.font() != label.font) m_painter.setFont(label.font);
        if (label.below.isEmpty()) return drawLabel(m_painter, at, Qt::AlignCenter, label.text);
        const QPointF half(0, kLeading * QFontMetricsF(label.font).height() / 2);
        drawLabel(m_painter, at - half, Qt::AlignCenter, label.text);
        drawLabel(m_painter, at + half, Qt::AlignCenter, label.below);
    }

    /// The upright ones share one turn of the painter: in a PDF, each turn repeats the colours and the pen.
    void paintLabels() {
        const std::array fonts{letteringFont(m_ink), m_ink.scaledFont(0.74)};
        std::vector<Label> labels;
        for (const auto& compartment : m_figure.compartments) {
            if (!compartment->isCut) continue;
            if (std::optional<Label> label = placeLabel(*compartment, fonts)) labels.push_back(std::move(*label));
        }
        m_painter.setPen(m_ink.text);
        for (const Label& label : labels)
            if (!label.upright) paintLabel(label, label.centre);
        m_painter.rotate(-90);
        for (const Label& label : labels)
            if (label.upright) paintLabel(label, {-label.centre.y(), label.centre.x()});
        m_painter.rotate(90);
    }

    QPainter& m_painter;
    const Figure& m_figure;
    const Viewport& m_viewport;
    const Ink& m_ink;
    const FigureMarks& m_marks;
    std::vector<QRectF> m_taken;
};

}  // namespace

void paintFigure(QPainter& painter, const Figure& figure, const Viewport& viewport, const Ink& ink,
                 const FigureMarks& marks) {
    if (!viewport.field.isValid()) return;
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    FigurePainter(painter, figure, viewport, ink, marks).paint();
    if (!marks.style.isBare) paintLettering(painter, figure, viewport, ink, marks.style);
}

void paintSheet(QPainter& painter, std::span<const Figure> figures, const QRectF& rect, const Ink& ink,
                SheetStyle style) {
    const std::vector<Viewport> viewports = layOutSheet(figures, rect, ink, style);
    for (std::size_t i = 0; i < figures.size(); ++i) {
        paintFigure(painter, figures[i], viewports[i], ink, {.style = style, .companions = figures});
    }
}

}  // namespace floodline
