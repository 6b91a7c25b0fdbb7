// Meshes made ready to be drawn, by any renderer.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "model/core/Axes.h"
#include "model/geometry/Mesh.h"

namespace floodline {

using Lines = std::vector<std::array<Vec3, 2>>;

/// Faces, lines or both, in ship axes.
struct Body {
    Mesh mesh;                   ///< a vertex on a crease is repeated for each side
    std::vector<Vec3> normals;   ///< one for each vertex
    std::vector<float> opacity;  ///< one for each vertex, or empty if the body does not fade
    std::vector<float> tone;     ///< from -1 (dark) to 1 (pale) for each vertex, or empty if it has one colour
    Lines lines;
    Bounds bounds;
};

/// Immutable, so a renderer may keep what it has uploaded for as long as the pointer is the same.
using BodyPtr = std::shared_ptr<const Body>;

/// Shaded smoothly, except across creases.
BodyPtr makeBody(const Mesh& mesh, Lines lines = {});

/// The open edges of a mesh, and the creases that part one smooth piece of it from another or end a bulkhead.
Lines featureLines(const Mesh& mesh);
/// A few vertices whose convex hull is nearly that of the mesh.
std::vector<Vec3> outermostPoints(const Mesh& mesh);
Lines linesOfLoops(const std::vector<std::vector<Vec3>>& loops);
/// The parts of the lines that lie below every plane.
Lines linesBelow(const Lines& lines, std::span<const Plane> planes);

/// Fewer triangles that stay within about `tolerance` metres of the mesh, for display only. A closed mesh stays
/// closed, and a small one comes back as it is.
Mesh simplified(const Mesh& mesh, double tolerance);

/// A patch of level sea around a ship of these bounds, which fades towards its edge and has a hole where the
/// waterline's loops enclose the hull. Its lines are `lines`.
BodyPtr seaSurface(const Bounds& ship, Attitude attitude, double level, const std::vector<std::vector<Vec3>>& waterline,
                   Lines lines);

}  // namespace floodline
