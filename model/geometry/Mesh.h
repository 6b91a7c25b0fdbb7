#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/core/Vec3.h"

namespace floodline {

/// Vertex numbers, anticlockwise seen from outside.
using Triangle = std::array<std::uint32_t, 3>;

/// Triangles over shared vertices. A mesh is *closed* when each edge is used equally often in both directions; only
/// then does it enclose a volume. A shell wound inside out subtracts, and shells that overlap count twice.
struct Mesh {
    std::vector<Vec3> vertices;
    std::vector<Triangle> triangles;

    bool operator==(const Mesh&) const = default;
};

struct MassProperties {
    double volume = 0.0;
    Vec3 centre;  ///< the middle of the bounds if there is no volume
};

/// The bounds of the vertices that triangles use.
Bounds boundsOf(const Mesh& mesh);
MassProperties massProperties(const Mesh& closed);

Mesh boxMesh(const Bounds& box);
void append(Mesh& mesh, const Mesh& more);
/// The parts appended one after another.
Mesh concatenated(std::vector<Mesh> parts);
void turnInsideOut(Mesh& mesh);
/// The image in the plane at `y`, wound so that it encloses the same volume.
Mesh mirrored(Mesh mesh, double y = 0.0);

/// What two boxes share; ask hasVolume() whether that is anything.
Bounds commonBounds(const Bounds& a, const Bounds& b);
bool hasVolume(const Bounds& box);
Bounds grown(const Bounds& box, double margin);
/// The box's six sides, facing out: those across the ship first.
std::vector<Plane> planesOf(const Bounds& box);

}  // namespace floodline
