// The words, pens and symbols that figures and their key share.
#pragma once

#include "compute/ship/CompartmentState.h"
#include "ui/paint/Ink.h"
#include "ui/paint/drawing/Figure.h"

class QPainterPath;
class QRectF;

namespace floodline {

struct Project;

constexpr double kOpeningRadius = 2.6;  ///< in widths of a line

enum class Centre { Buoyancy, Gravity };

/// Such as "Open to the sea".
QString stateLabel(CompartmentState state);

/// Of the liquid with this name, or of none.
LiquidLook liquidLook(const Project& project, const std::string& name);
/// That of its liquid while it is filled, and otherwise that of its state.
QColor colourOf(const CompartmentFigure& compartment);

QPen waterlinePen(const Ink& ink);
QPen assumedDeckPen(const Ink& ink);
QPen offCutPen(const CompartmentFigure& compartment, const Ink& ink);
QColor liquidFill(const QColor& colour, const Ink& ink);
QColor compartmentFill(const QColor& colour, const Ink& ink);

/// Open compartments are hatched one way and flooded ones the other, so that they differ in black and white too.
void hatch(QPainter& painter, const QPainterPath& path, const QRectF& within, CompartmentState state, const Ink& ink);
void paintCentre(QPainter& painter, QPointF at, Centre centre, const Ink& ink);

}  // namespace floodline
