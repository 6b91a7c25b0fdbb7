// Plane shapes in a view of the ship, in metres.
#pragma once

#include <QList>
#include <QPolygonF>
#include <QRectF>
#include <QTransform>
#include <array>
#include <optional>
#include <span>

#include "model/geometry/Mesh.h"

namespace floodline {

enum class FigureView {
    Profile,  ///< from starboard: x to the right, z up
    Plan,     ///< from above: x to the right, port up
    Section,  ///< from aft: starboard to the right, z up
};

inline constexpr std::array<FigureView, 3> kFigureViews{FigureView::Profile, FigureView::Plan, FigureView::Section};

/// The axis along which a view looks.
Axis depthAxis(FigureView view);
/// With the first coordinate to the right and the second up.
QPointF projected(Vec3 point, FigureView view);
Vec3 unprojected(QPointF point, FigureView view, double depth);

/// Closed loops, whose last points join their first. Holes wind the other way.
using Outline = QList<QPolygonF>;

// These leave out detail that is smaller than `tolerance`.

/// Where the plane cuts a closed mesh.
Outline cutOutline(const Mesh& closed, const Plane& plane, FigureView view, double tolerance);
/// The rims of the faces that look one way. They may overlap, and by the winding rule fill the mesh's shadow.
Outline silhouette(const Mesh& closed, FigureView view, double tolerance);
/// Segments joined end to end into open lines.
QList<QPolygonF> joinedLines(std::span<const std::array<Vec3, 2>> segments, FigureView view, double tolerance);

/// The points p with normal·p ≤ offset.
struct HalfPlane {
    QPointF normal;
    double offset = 0.0;

    double heightOf(QPointF point) const { return QPointF::dotProduct(normal, point) - offset; }
};

/// What lies below a plane in the cut of a view at `depth`.
HalfPlane below(const Plane& plane, FigureView view, double depth);
QPolygonF clipped(const QPolygonF& loop, const HalfPlane& kept);
Outline clipped(const Outline& outline, const HalfPlane& kept);

/// What the transform makes of the outline, if that is one rectangle with level and upright sides.
std::optional<QRectF> asRectangle(const Outline& outline, const QTransform& transform);

QRectF boundsOf(const Outline& outline);
double areaOf(const Outline& outline);
bool contains(const Outline& outline, QPointF point);
/// A roomy place for a label: the box of a cross that lies inside the outline.
QRectF labelBoxOf(const Outline& outline);

}  // namespace floodline
