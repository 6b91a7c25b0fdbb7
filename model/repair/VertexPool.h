// Ways to number a mesh's vertices.
#pragma once

#include <span>

#include "model/geometry/Mesh.h"

namespace floodline {

/// Stands for no vertex, triangle or half-edge.
constexpr std::uint32_t kNoIndex = 0xFFFFFFFF;

/// Gives points that are exactly alike one number.
class VertexPool {
public:
    explicit VertexPool(std::size_t expected = 0);

    std::uint32_t add(Vec3 point);
    const std::vector<Vec3>& points() const& { return m_points; }
    std::vector<Vec3> points() && { return std::move(m_points); }

private:
    std::uint32_t& slotOf(Vec3 point);

    std::vector<Vec3> m_points;
    std::vector<std::uint32_t> m_slots;  ///< open addressing; a power of two, at most half full
};

/// Gives points that are exactly alike one number, as a pool would that was given each triangle's corners in turn.
Mesh withEqualPointsWelded(Mesh mesh);

/// Makes meshes of some of the triangles over one list of vertices, each in time proportional to its own size.
class MeshExtractor {
public:
    explicit MeshExtractor(std::span<const Vec3> vertices);

    /// A mesh with only the vertices that these triangles use, in the order of their first use.
    Mesh extract(std::vector<Triangle> triangles);
    /// The same for each list of triangles.
    std::vector<Mesh> extractEach(std::vector<std::vector<Triangle>> lists);

private:
    std::span<const Vec3> m_vertices;
    std::vector<std::uint32_t> m_numbers;  ///< kNoIndex, except during an extraction
};

}  // namespace floodline
