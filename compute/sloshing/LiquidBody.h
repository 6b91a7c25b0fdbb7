// The liquid in a compartment, in the axes of its grid.
#pragma once

#include <array>
#include <optional>

#include "model/core/Axes.h"
#include "model/geometry/Mesh.h"

namespace floodline {

constexpr std::array<Axis, 3> kGridAxes{Axis::X, Axis::Y, Axis::Z};

/// Its z is the true vertical, and its x and y follow its largest upright walls. It reaches from the origin to `size`,
/// and its surface is at the top.
struct LiquidBody {
    Mesh mesh;  ///< closed, a hair above the surface
    Vec3 size;
    double volume = 0.0;  ///< m³
    /// The mean length of a stretch of free surface along x and along y, from wall to wall.
    std::array<double, 2> chords{};
    Vec3 ahead, abeam;  ///< the ship's horizontal directions

    Vec3 origin;               ///< in ship axes
    std::array<Vec3, 3> axes;  ///< likewise

    Vec3 inShipAxes(Vec3 p) const { return origin + p.x * axes[0] + p.y * axes[1] + p.z * axes[2]; }
};

/// Every face of the compartment is taken for a wall. Nothing if there is no liquid or no free surface.
std::optional<LiquidBody> liquidBodyOf(const Mesh& compartment, Attitude attitude, double level);

/// Twice the triangle's area, along its outward normal.
inline Vec3 twiceAreaVector(const Mesh& mesh, const Triangle& t) {
    return cross(mesh.vertices[t[1]] - mesh.vertices[t[0]], mesh.vertices[t[2]] - mesh.vertices[t[0]]);
}

}  // namespace floodline
