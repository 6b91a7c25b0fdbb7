#include "ui/paint/drawing/Pens.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>
#include <cmath>

#include "model/project/Liquids.h"
#include "ui/paint/Strings.h"

namespace floodline {

QString stateLabel(CompartmentState state) {
    switch (state) {
        case CompartmentState::Filled:
            return QCoreApplication::translate("Drawing", "Unnamed liquid");
        case CompartmentState::Open:
            return QCoreApplication::translate("Drawing", "Open to the sea");
        case CompartmentState::Flooded:
            return QCoreApplication::translate("Drawing", "Flooded");
        case CompartmentState::Dry:
            break;
    }
    return QCoreApplication::translate("Drawing", "Dry");
}

LiquidLook liquidLook(const Project& project, const std::string& name) {
    return {oneLine(qString(name)), QColor::fromRgb(liquidColour(project, name))};
}

QColor colourOf(const CompartmentFigure& compartment) {
    return compartment.contents ? compartment.contents->colour : colourOf(compartment.state);
}

QPen waterlinePen(const Ink& ink) {
    return ink.pen(ink.legible(seriesColour(0)), 1.1);
}

QPen assumedDeckPen(const Ink& ink) {
    return ink.pen(seriesColour(4), 2.2);
}

QPen offCutPen(const CompartmentFigure& compartment, const Ink& ink) {
    return ink.pen(compartment.state == CompartmentState::Dry ? ink.grey(0.7) : ink.legible(colourOf(compartment)), 1.2,
                   {3, 1.6});
}

QColor liquidFill(const QColor& colour, const Ink& ink) {
    return ink.tint(colour, 0.58);
}

QColor compartmentFill(const QColor& colour, const Ink& ink) {
    return ink.tint(colour, 0.2);
}

void hatch(QPainter& painter, const QPainterPath& path, const QRectF& within, CompartmentState state, const Ink& ink) {
    const QRectF box = path.boundingRect() & within;
    if ((state != CompartmentState::Open && state != CompartmentState::Flooded) || box.isEmpty()) return;
    const bool rises = state == CompartmentState::Open;
    const double from = rises ? box.bottom() : box.top();
    const double to = rises ? box.top() : box.bottom();
    const double pitch = 6 * ink.unit;
    const double start = pitch * std::floor((box.left() - box.height() + (rises ? from : -from)) / pitch);
    QPainterPath lines;
    for (int i = 0; i * pitch < box.width() + box.height() + pitch; ++i) {
        const double x = start + i * pitch - (rises ? from : -from);
        lines.moveTo(x, from);
        lines.lineTo(x + box.height(), to);
    }
    const PainterScope scope(painter);
    painter.setClipPath(path, Qt::IntersectClip);
    painter.strokePath(lines, ink.pen(ink.legible(colourOf(state)), 0.6));
}

void paintCentre(QPainter& painter, QPointF at, Centre centre, const Ink& ink) {
    const double radius = 3.4 * ink.unit;
    const QRectF box(at - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    painter.setPen(ink.pen(ink.text, 0.7));
    painter.setBrush(centre == Centre::Buoyancy ? waterlinePen(ink).color() : ink.paper);
    painter.drawEllipse(box);
    if (centre == Centre::Buoyancy) return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink.text);
    for (const int start : {0, 180}) painter.drawPie(box, start * 16, 90 * 16);
}

}  // namespace floodline
