// Which triangles meet along each edge of a mesh.
#pragma once

#include <span>
#include "model/geometry/Mesh.h"

namespace floodline {

/// Side `h % 3` of triangle `h / 3`, from that corner to the next.
using HalfEdge = std::uint32_t;

inline std::uint32_t tailOf(const Mesh& mesh, HalfEdge half) {
    return mesh.triangles[half / 3][half % 3];
}
inline std::uint32_t headOf(const Mesh& mesh, HalfEdge half) {
    return mesh.triangles[half / 3][(half + 1) % 3];
}
/// The triangle's third corner.
inline std::uint32_t apexOf(const Mesh& mesh, HalfEdge half) {
    return mesh.triangles[half / 3][(half + 2) % 3];
}

/// Along the triangle's normal, and as long as its area.
inline Vec3 areaVector(const Mesh& mesh, const Triangle& triangle) {
    const Vec3 a = mesh.vertices[triangle[0]];
    return 0.5 * cross(mesh.vertices[triangle[1]] - a, mesh.vertices[triangle[2]] - a);
}

double areaOf(const Mesh& mesh, std::span<const Triangle> triangles);
inline double areaOf(const Mesh& mesh) {
    return areaOf(mesh, mesh.triangles);
}

/// Links the half-edges of each edge in a ring. It describes the mesh as it was when the links were made.
class EdgeRings {
public:
    explicit EdgeRings(const Mesh& mesh);

    HalfEdge size() const { return static_cast<HalfEdge>(m_next.size()); }
    /// The next half-edge between the same two vertices, in either direction and in rising order; itself if alone.
    HalfEdge next(HalfEdge half) const { return m_next[half]; }
    bool isAlone(HalfEdge half) const { return m_next[half] == half; }
    bool isPair(HalfEdge half) const { return m_next[half] != half && m_next[m_next[half]] == half; }
    /// True for the last half-edge of each ring.
    bool leads(HalfEdge half) const { return m_next[half] <= half; }
    std::vector<HalfEdge> ring(HalfEdge half) const;
    /// Whether every edge has exactly two faces, which run against each other and are not one face twice.
    bool isSound() const { return m_sound; }

private:
    static constexpr std::size_t kBandSize = 1 << 14;  ///< vertices, whose edges then fit the cache

    /// Links the half-edges whose lower vertex is in one band, and returns whether they are sound.
    bool linkBand(const Mesh& mesh, std::size_t firstVertex, std::span<const HalfEdge> halves);
    /// Links the edges of one vertex, and returns whether all is still sound after them.
    bool link(const Mesh& mesh, std::span<std::uint64_t> keys, bool sound);

    std::vector<HalfEdge> m_next;
    bool m_sound = true;
};

/// The half-edges that no other runs against. A mesh is closed when it has none.
std::vector<HalfEdge> unmatchedHalfEdges(const Mesh& mesh, const EdgeRings& rings);

/// A mesh with its rings. Whoever changes the triangles calls relink().
struct LinkedMesh {
    explicit LinkedMesh(Mesh unlinked) : mesh(std::move(unlinked)), rings(mesh) {}
    void relink() { rings = EdgeRings(mesh); }
    /// Removes the marked faces, relinks, and returns their number.
    std::size_t drop(const std::vector<bool>& marked);

    Mesh mesh;
    EdgeRings rings;
};

/// The pieces of a surface that hang together across edges with exactly two faces, in the order of their first faces.
struct Patches {
    std::uint32_t count = 0;
    std::vector<std::uint32_t> ofFace;
    std::vector<bool> reversed;  ///< whether a face is wound against the first of its patch
};

Patches findPatches(const LinkedMesh& surface);

/// Whether any edge has only one face.
bool hasLoneEdges(const LinkedMesh& surface);

}  // namespace floodline
