#include "model/repair/RepairSteps.h"

#include <fmt/format.h>

#include <utility>

#include "model/geometry/Mesh.h"
#include "model/repair/BoxTree.h"
#include "model/repair/DisjointSets.h"
#include "model/repair/VertexPool.h"

namespace floodline {
namespace {

/// Edges with more than two faces count as open here, since duplicate faces may hide that they are.
std::vector<std::uint32_t> unsettledVertices(const LinkedMesh& surface) {
    const Mesh& mesh = surface.mesh;
    std::vector<bool> unsettled(mesh.vertices.size());
    for (HalfEdge half = 0; half < surface.rings.size(); ++half)
        if (!surface.rings.isPair(half) || apexOf(mesh, half) == apexOf(mesh, surface.rings.next(half)))
            unsettled[tailOf(mesh, half)] = unsettled[headOf(mesh, half)] = true;
    std::vector<std::uint32_t> vertices;
    for (std::uint32_t vertex = 0; vertex < unsettled.size(); ++vertex)
        if (unsettled[vertex]) vertices.push_back(vertex);
    return vertices;
}

/// Returns how many vertices gave way to another. None moves by more than the tolerance.
std::size_t weldNearPoints(LinkedMesh& surface, double tolerance) {
    const std::vector<Vec3>& points = surface.mesh.vertices;
    const std::vector<std::uint32_t> open = unsettledVertices(surface);
    std::vector<Bounds> boxes;
    boxes.reserve(open.size());
    for (const std::uint32_t vertex : open) boxes.push_back({points[vertex], points[vertex]});
    const BoxTree tree(boxes);

    DisjointSets welded(points.size());
    std::size_t count = 0;
    for (const std::uint32_t vertex : open) {
        if (welded.find(vertex) != vertex) continue;
        tree.forEachMeeting(grown({points[vertex], points[vertex]}, tolerance), [&](std::uint32_t position) {
            const std::uint32_t other = open[position];
            if (other > vertex && welded.find(other) == other && length(points[other] - points[vertex]) <= tolerance)
                count += welded.join(vertex, other) ? 1 : 0;
        });
    }
    if (count == 0) return 0;
    for (Triangle& triangle : surface.mesh.triangles)
        for (std::uint32_t& vertex : triangle) vertex = welded.find(vertex);
    return count;
}

/// Drops the faces that use a vertex twice, and returns their number.
std::size_t dropCollapsed(Mesh& mesh) {
    return std::erase_if(mesh.triangles,
                         [](const Triangle& t) { return t[0] == t[1] || t[1] == t[2] || t[2] == t[0]; });
}

/// A face with no width may be what closes a T-junction, so it goes only if it has an open edge.
std::size_t dropLooseNeedles(LinkedMesh& surface, double tolerance) {
    const Mesh& mesh = surface.mesh;
    std::vector<bool> needles(mesh.triangles.size());
    for (HalfEdge half = 0; half < surface.rings.size(); ++half) {
        if (!surface.rings.isAlone(half)) continue;
        const Triangle& triangle = mesh.triangles[half / 3];
        needles[half / 3] =
            length(areaVector(mesh, triangle)) <= 0.05 * tolerance * length(boundsOf(mesh, triangle).size());
    }
    return surface.drop(needles);
}

}  // namespace

LinkedMesh weld(Mesh surface, RepairJob& job) {
    surface = withEqualPointsWelded(std::move(surface));
    std::size_t collapsed = dropCollapsed(surface);
    LinkedMesh linked(std::move(surface));
    if (const std::size_t count = linked.rings.isSound() ? 0 : weldNearPoints(linked, job.tolerance); count > 0) {
        job.note("weld", fmt::format("Welded {} to others within {:.2g} m.", counted(count, "vertex", "vertices"),
                                     job.tolerance));
        collapsed += dropCollapsed(linked.mesh);
        linked.relink();
    }
    if (!linked.rings.isSound()) collapsed += dropLooseNeedles(linked, 1e-6 * job.size);
    if (collapsed > 0) job.note("drop_collapsed", fmt::format("Dropped {}.", counted(collapsed, "collapsed face")));
    return linked;
}

}  // namespace floodline
