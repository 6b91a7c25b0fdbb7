// The words and scales round a figure.
#include "ui/paint/drawing/Sheet.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPainter>
#include <algorithm>

#include "model/project/Boundaries.h"
#include "ui/paint/Strings.h"
#include "ui/paint/Ticks.h"

namespace floodline {
namespace {

struct LetteringText {
    Q_DECLARE_TR_FUNCTIONS(Drawing)
};

struct PlacedName {
    double at = 0.0;  ///< along the edge, in the painter's coordinates
    QString text;
};

QString captionOf(const Figure& figure) {
    const QString distance = fixedText(std::abs(figure.depth), 2);
    if (figure.view == FigureView::Plan) return LetteringText::tr("Plan at z = %1 m").arg(fixedText(figure.depth, 2));
    if (figure.view == FigureView::Section) {
        return LetteringText::tr("Section at x = %1 m").arg(fixedText(figure.depth, 2));
    }
    if (figure.depth == 0) return LetteringText::tr("Profile on the centreline");
    return figure.depth > 0 ? LetteringText::tr("Profile %1 m to port").arg(distance)
                            : LetteringText::tr("Profile %1 m to starboard").arg(distance);
}

class Letterer {
public:
    Letterer(QPainter& painter, const Figure& figure, const Viewport& viewport, const Ink& ink, SheetStyle style)
        : m_painter(painter), m_figure(figure), m_viewport(viewport), m_ink(ink), m_style(style) {}

    void paint() {
        if (!m_figure.tier.isEmpty()) return paintTier();
        paintCaption();
        m_painter.setFont(letteringFont(m_ink));
        if (m_figure.view == FigureView::Section) return paintSectionFoot();
        if (m_figure.view == FigureView::Profile && hasFrames(m_figure.frames)) {
            paintFrameScale();
        } else {
            paintMetreScale();
        }
        if (m_figure.view == FigureView::Profile) paintNamesAbove();
        if (m_viewport.frame.right() > m_field.right() + m_line) paintNamesBeside();
    }

private:
    double across(double x) const { return m_viewport.toPainter.map(QPointF(x, 0)).x(); }
    double xAt(double position) const { return m_viewport.toPainter.inverted().map(QPointF(position, 0)).x(); }
    double widthOf(const QString& text) const { return m_metrics.horizontalAdvance(text); }

    void paintCaption() {
        const QFont bold = m_ink.scaledFont(0.88, true);
        const QRectF& frame = m_viewport.frame;
        m_painter.setFont(bold);
        m_painter.setPen(m_ink.text);
        drawLabel(m_painter, frame.topLeft() + QPointF(0, 0.2 * m_line), Qt::AlignTop,
                  QFontMetricsF(bold).elidedText(captionOf(m_figure), Qt::ElideRight, frame.width()));
    }

    void paintTier() {
        m_painter.setFont(letteringFont(m_ink));
        m_painter.setPen(m_ink.grey(0.7));
        drawUprightLabel(m_painter, {m_viewport.frame.left(), m_field.center().y()}, Qt::AlignHCenter | Qt::AlignTop,
                         m_metrics.elidedText(m_figure.tier, Qt::ElideRight, m_field.height()));
    }

    void paintTick(double position, double size, const QString& label = {}) {
        const double y = m_field.bottom();
        m_painter.drawLine(QLineF(position, y, position, y + size * m_line));
        const double half = widthOf(label) / 2;
        if (label.isEmpty() || position - half < m_field.left() || position + half > m_viewport.frame.right()) return;
        drawLabel(m_painter, {position, y + 0.45 * m_line}, Qt::AlignHCenter | Qt::AlignTop, label);
    }

    void paintScaleLine() {
        m_painter.setPen(m_ink.pen(m_ink.grey(0.7), 0.6));
        m_painter.drawLine(m_field.bottomLeft(), m_field.bottomRight());
    }

    void paintMetreScale() {
        paintScaleLine();
        const Ticks ticks{xAt(m_field.left()), xAt(m_field.right()), roundStep(4.5 * m_line / m_viewport.scale())};
        for (const double x : Ticks{ticks.from, ticks.to, roundStep(ticks.step / 5.5)}.values()) {
            paintTick(across(x), 0.2);
        }
        for (const double x : ticks.values()) paintTick(across(x), 0.45, ticks.label(x) + " m");
    }

    void paintFrameScale() {
        paintScaleLine();
        const FrameTable& frames = m_figure.frames;
        const double closest = std::ranges::min(frames.spacings, {}, &FrameSpacing::spacing).spacing;
        const auto stepFor = [&](double space) {
            return static_cast<int>(std::clamp(roundStep(space / m_viewport.scale() / closest), 1.0, 1e6));
        };
        const int major = stepFor(3.2 * m_line);
        const int minor = major % stepFor(0.25 * m_line) == 0 ? stepFor(0.25 * m_line) : major;
        const int last = nearestFrame(frames, xAt(m_field.right()));
        for (int frame = nearestFrame(frames, xAt(m_field.left())) / minor * minor; frame <= last; frame += minor) {
            const double position = across(frameX(frames, frame));
            if (position < m_field.left() || position > m_field.right()) continue;
            const bool numbered = frame % major == 0;
            paintTick(position, numbered ? 0.45 : 0.2, numbered ? '#' + QString::number(frame) : QString());
        }
    }

    /// A scale bar between the names of the sides.
    void paintSectionFoot() {
        const double y = m_field.bottom();
        const QString port = LetteringText::tr("Port");
        const QString starboard = LetteringText::tr("Starboard");
        m_painter.setPen(m_ink.pen(m_ink.grey(0.7), 0.6));
        drawLabel(m_painter, {m_field.left(), y + 0.45 * m_line}, Qt::AlignTop, port);
        drawLabel(m_painter, {m_field.right(), y + 0.45 * m_line}, Qt::AlignRight | Qt::AlignTop, starboard);
        const Ticks bar{.step = roundStep(m_field.width() / 7 / m_viewport.scale())};
        const double middle = m_field.center().x() + (widthOf(port) - widthOf(starboard)) / 2;
        const double half = bar.step * m_viewport.scale() / 2;
        const double top = y + 0.15 * m_line;
        const double foot = y + 0.4 * m_line;
        m_painter.drawPolyline(
            QPolygonF{{middle - half, top}, {middle - half, foot}, {middle + half, foot}, {middle + half, top}});
        drawLabel(m_painter, {middle, y + 0.45 * m_line}, Qt::AlignHCenter | Qt::AlignTop, bar.label(bar.step) + " m");
    }

    /// From aft. A bulkhead that lies at a perpendicular has the place.
    std::vector<PlacedName> namesAbove(bool withBulkheads) const {
        std::vector<PlacedName> names;
        for (const BulkheadLine& bulkhead : m_figure.bulkheads)
            if (bulkhead.axis == Axis::X && withBulkheads)
                names.push_back({across(bulkhead.position), oneLine(qString(bulkhead.name))});
        for (const auto& [x, text] : {std::pair(m_figure.perpendiculars.aft, LetteringText::tr("AP")),
                                      std::pair(m_figure.perpendiculars.forward, LetteringText::tr("FP"))}) {
            const double at = across(x);
            if (std::ranges::none_of(names, [&](const PlacedName& name) { return std::abs(name.at - at) < m_line; }))
                names.push_back({at, text});
        }
        std::erase_if(names,
                      [&](const PlacedName& name) { return name.at < m_field.left() || name.at > m_field.right(); });
        std::ranges::sort(names, {}, &PlacedName::at);
        return names;
    }

    double flatStart(const PlacedName& name) const {
        const double width = widthOf(name.text);
        return std::max(m_field.left(), std::min(name.at - width / 2, m_viewport.frame.right() - width));
    }

    bool fitFlat(const std::vector<PlacedName>& names) const {
        return std::ranges::adjacent_find(names, [&](const PlacedName& aft, const PlacedName& next) {
                   return flatStart(aft) + widthOf(aft.text) + 0.6 * m_line > flatStart(next);
               }) == names.end();
    }

    /// Flat if all fit in one row, or else upright. Without the height for that only the perpendiculars are named, and
    /// the bulkheads return on zooming in.
    void paintNamesAbove() {
        std::vector<PlacedName> names = namesAbove(m_style.namesBulkheads);
        const double height = m_field.top() - m_viewport.frame.top() - 1.6 * m_line;
        m_painter.setPen(m_ink.grey(0.8));
        const auto canStand = [&](const PlacedName& name) {
            return std::min(widthOf(name.text), 6 * m_line) <= height;
        };
        if (!fitFlat(names) && std::ranges::all_of(names, canStand)) return paintUpright(names, height);
        if (!fitFlat(names)) names = namesAbove(false);
        for (const PlacedName& name : names)
            drawLabel(m_painter, {flatStart(name), m_field.top()}, Qt::AlignBottom, name.text);
    }

    /// A name that would touch the one before it is left out.
    void paintUpright(const std::vector<PlacedName>& names, double height) {
        double last = -Bounds::kFar;
        for (const PlacedName& name : names) {
            if (name.at - last < 0.85 * m_line) continue;
            last = name.at;
            drawUprightLabel(m_painter, {name.at, m_field.top() - 0.15 * m_line}, Qt::AlignVCenter,
                             m_metrics.elidedText(name.text, Qt::ElideMiddle, height));
        }
    }

    /// Names that are too close are pushed apart, with a leader to their line.
    void paintNamesBeside() {
        std::vector<PlacedName> names;
        for (const BulkheadLine& bulkhead : m_figure.bulkheads) {
            const double y = m_viewport.toPainter.map(QPointF(0, bulkhead.position)).y();
            if (bulkhead.axis == Axis::X || y < m_field.top() || y > m_field.bottom()) continue;
            names.push_back({y, (bulkhead.isImage ? "-" : "") + oneLine(qString(bulkhead.name))});
        }
        std::ranges::sort(names, std::greater(), &PlacedName::at);
        const double left = m_field.right() + 0.9 * m_line;
        double y = m_field.bottom() + 0.5 * m_line;
        for (const PlacedName& name : names) {
            y = std::min(name.at, y - 0.95 * m_line);
            if (y < m_viewport.frame.top() + 0.5 * m_line) break;
            m_painter.setPen(m_ink.pen(m_ink.grey(0.4), 0.6));
            m_painter.drawLine(QLineF(m_field.right(), name.at, left - 0.2 * m_line, y));
            m_painter.setPen(m_ink.grey(0.85));
            drawLabel(m_painter, {left, y}, Qt::AlignVCenter,
                      m_metrics.elidedText(name.text, Qt::ElideMiddle, m_viewport.frame.right() - left));
        }
    }

    QPainter& m_painter;
    const Figure& m_figure;
    const Viewport& m_viewport;
    const Ink& m_ink;
    SheetStyle m_style;
    QRectF m_field = m_viewport.field;
    QFontMetricsF m_metrics{letteringFont(m_ink)};
    double m_line = m_metrics.height();
};

}  // namespace

void paintLettering(QPainter& painter, const Figure& figure, const Viewport& viewport, const Ink& ink,
                    SheetStyle style) {
    Letterer(painter, figure, viewport, ink, style).paint();
}

bool hasFrames(const FrameTable& frames) {
    return !frames.spacings.empty() &&
           std::ranges::all_of(frames.spacings, [](const FrameSpacing& row) { return row.spacing > 0; });
}

}  // namespace floodline
