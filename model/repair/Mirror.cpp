#include "model/repair/RepairSteps.h"

#include <fmt/format.h>

#include "model/core/Parallel.h"
#include "model/repair/BoxTree.h"
#include "model/repair/Symmetry.h"
#include "model/repair/VertexPool.h"

namespace floodline {
namespace {

constexpr double kWidestKeel = 0.15;  // of the half-breadth

struct Centreplane {
    double y = 0.0;
    double side = 1.0;   ///< 1 if the half lies towards +y
    double reach = 0.0;  ///< an open edge this near belongs to the plane, as at the edge of a flat keel
    double snap = 0.0;   ///< a vertex this near lies in it

    double distanceOf(Vec3 point) const { return side * (point.y - y); }
    bool holds(const Mesh& mesh, const Triangle& triangle) const {
        return std::ranges::all_of(triangle, [&](std::uint32_t v) { return distanceOf(mesh.vertices[v]) <= snap; });
    }
    bool borders(const Segment& edge) const { return std::max(distanceOf(edge[0]), distanceOf(edge[1])) <= reach; }
};

Centreplane planeBeside(const Bounds& bounds, double side, const RepairJob& job) {
    const double reach = std::max(0.02 * bounds.size().y, job.tolerance);
    const double y = side > 0.0 ? bounds.min.y : bounds.max.y;
    const double snap = std::min(reach, std::max({job.tolerance, job.seamWidth, 2e-5 * job.size}));
    return {std::abs(y) <= reach ? 0.0 : y, side, reach, snap};
}

/// A half whose keel plate is missing ends short of y = 0 all along her bottom. The plane is then y = 0, and reaches
/// across that strip.
void reachAcrossKeel(Centreplane& plane, const Bounds& bounds, const std::vector<Segment>& openEdges) {
    const double widest = kWidestKeel * bounds.size().y;
    if (plane.side * plane.y < 0.0) return;
    double along = 0.0, apart = 0.0, reach = 0.0;
    for (const auto& [from, to] : openEdges) {
        const double distance = std::max(plane.side * from.y, plane.side * to.y), run = std::abs(to.x - from.x);
        if (distance > widest || std::min(from.z, to.z) > bounds.min.z + 0.75 * bounds.size().z) continue;
        along += run;
        apart += distance > plane.reach ? run : 0.0;
        reach = std::max(reach, distance);
    }
    if (along < 0.8 * bounds.size().x || apart < 0.4 * bounds.size().x) return;
    plane.y = 0.0;
    plane.reach = reach + plane.snap;
}

/// Areas as seen from the side.
struct CentreplaneAreas {
    double open = 0.0;   ///< within the open edges along the plane
    double faces = 0.0;  ///< of the faces in the plane
    Bounds flat;         ///< of those faces

    bool isOpen(double profile) const { return open > std::max(2.0 * faces, 0.01 * profile); }
};

CentreplaneAreas areasOn(const Centreplane& plane, const Mesh& mesh, const std::vector<Segment>& openEdges) {
    CentreplaneAreas areas;
    for (const Triangle& triangle : mesh.triangles) {
        if (!plane.holds(mesh, triangle)) continue;
        areas.faces += std::abs(areaVector(mesh, triangle).y);
        areas.flat.include(boundsOf(mesh, triangle));
    }
    // With no deck the edges make no loop. Measuring from the top closes them there.
    const double top = boundsOf(openEdges).max.z;
    for (const Segment& edge : openEdges)
        if (plane.borders(edge)) areas.open += (edge[1].x - edge[0].x) * (top - 0.5 * (edge[0].z + edge[1].z));
    areas.open = std::abs(areas.open);
    return areas;
}

void dropFacesIn(const Centreplane& plane, Shell& shell) {
    std::erase_if(shell.mesh.triangles, [&](const Triangle& triangle) { return plane.holds(shell.mesh, triangle); });
    shell.origins.resize(shell.mesh.triangles.size());
}

/// Joins the shell's image to it along the open edges by the plane, and returns those edges.
std::vector<Segment> joinImage(const Centreplane& plane, Shell& shell) {
    Mesh& mesh = shell.mesh;
    std::vector<HalfEdge> seam = unmatchedHalfEdges(mesh, EdgeRings(mesh));
    std::erase_if(seam, [&](HalfEdge half) { return !plane.borders(segmentOf(mesh, half)); });
    if (seam.empty()) return {};

    std::vector<std::uint32_t> images(mesh.vertices.size(), kNoIndex);
    std::vector<Segment> edges;
    for (const HalfEdge half : seam) {
        edges.push_back(segmentOf(mesh, half));
        for (const std::uint32_t vertex : {tailOf(mesh, half), headOf(mesh, half)}) {
            if (plane.distanceOf(mesh.vertices[vertex]) > plane.snap) continue;
            mesh.vertices[vertex].y = plane.y;
            images[vertex] = vertex;
        }
    }
    for (std::size_t vertex = 0; vertex < images.size(); ++vertex) {
        if (images[vertex] != kNoIndex) continue;
        images[vertex] = static_cast<std::uint32_t>(mesh.vertices.size());
        const Vec3 point = mesh.vertices[vertex];
        mesh.vertices.push_back({point.x, 2.0 * plane.y - point.y, point.z});
    }
    for (const auto& [a, b, c] : std::vector(mesh.triangles))
        shell.add({images[a], images[c], images[b]}, FaceOrigin::File);
    for (const HalfEdge half : seam) {
        const std::uint32_t tail = tailOf(mesh, half), head = headOf(mesh, half);
        if (images[tail] != tail) shell.add({head, tail, images[tail]}, FaceOrigin::File);
        if (images[head] != head) shell.add({head, images[tail], images[head]}, FaceOrigin::File);
    }
    return edges;
}

Shell imageOf(Shell shell, const Centreplane& plane) {
    shell.mesh = mirrored(std::move(shell.mesh));
    for (Vec3& vertex : shell.mesh.vertices) vertex.y += 2.0 * plane.y;
    shell.fileFaces = shell.turnedFaces = 0;
    return shell;
}

void mirrorIn(const Centreplane& plane, std::vector<Shell>& shells, RepairJob& job) {
    std::vector<Segment> seam;
    std::vector<Shell> images;
    for (Shell& shell : shells) {
        const Bounds bounds = boundsOf(shell.mesh);
        // A rudder or a keel may be drawn whole beside half a hull.
        if (std::min(plane.distanceOf(bounds.min), plane.distanceOf(bounds.max)) < -plane.reach) continue;
        if (shell.closed && std::abs(plane.distanceOf(bounds.centre())) < 0.25 * bounds.size().y) continue;
        dropFacesIn(plane, shell);
        const std::vector<Segment> edges = joinImage(plane, shell);
        if (edges.empty())
            images.push_back(imageOf(shell, plane));
        else
            shell.closed = false;
        seam.insert(seam.end(), edges.begin(), edges.end());
    }
    shells.insert(shells.end(), std::make_move_iterator(images.begin()), std::make_move_iterator(images.end()));
    std::erase_if(shells, [](const Shell& shell) { return shell.mesh.triangles.empty(); });
    job.note("mirror",
             fmt::format("Mirrored the {} half in the centreplane y = {:.6g}.", plane.side > 0.0 ? "port" : "starboard",
                         plane.y),
             std::move(seam));
    if (job.role == MeshRole::Compartment && job.options.mirror == RepairChoice::Auto)
        job.warn("",
                 "the compartment is open on the centreplane, and was mirrored. If it lies on one side only, close it "
                 "there instead (--mirror off --fill-holes on).");
}

/// Whether a good part of the model lies beyond the plane, as when both halves are there but were not joined.
bool hasOtherHalf(const Centreplane& plane, const std::vector<Shell>& shells, const std::vector<Bounds>& boxes,
                  double area) {
    double beyond = 0.0;
    for (std::size_t i = 0; i < shells.size(); ++i)
        if (plane.distanceOf(boxes[i].centre()) < -plane.reach) beyond += areaOf(shells[i].mesh);
    return beyond > 0.5 * area;
}

/// A cut along her centreplane runs from end to end through her keel, or through the bridge of a catamaran, and has no
/// like on her other side. A whole hull's flat of side has, and only a box can be either.
void doubtClosedHalf(const Mesh& mesh, const CentreplaneAreas& inner, const CentreplaneAreas& outer, RepairJob& job) {
    const Bounds bounds = boundsOf(mesh);
    const Vec3 size = bounds.size();
    const bool liesAthwart = size.y > size.x;  // the flat is then her transom
    if (job.role != MeshRole::Hull || inner.flat.empty() || liesAthwart) return;
    const bool isThroughKeel = inner.flat.size().x > 0.9 * size.x && inner.flat.min.z < bounds.min.z + 0.02 * size.z;
    const bool hasLike = std::abs(inner.faces - outer.faces) < 0.05 * inner.faces;
    if (!isThroughKeel &&
        (hasLike || inner.faces < 0.05 * size.x * size.z || skewnessOf(mesh).y < 2.0 * kLeastSkewness))
        return;
    job.warn(std::string(hasLike ? "" : kPlaceOfCutHalf),
             fmt::format("the hull lies on one side of y = 0 and is flat there, so it may be half of one. Say whether "
                         "she is {} m broad (--mirror on), or {} m as drawn (--mirror off).",
                         figures(2.0 * size.y), figures(size.y)));
}

}  // namespace

void mirrorHalf(std::vector<Shell>& shells, RepairJob& job) {
    if (job.options.mirror == RepairChoice::Off) return;
    std::vector<Bounds> boxes(shells.size());
    std::vector<double> bulks(shells.size());
    const auto measure = [&](std::size_t i) {
        boxes[i] = boundsOf(shells[i].mesh);
        const Vec3 size = boxes[i].size();
        bulks[i] = shells[i].partition ? 0.0 : size.x * size.y * size.z;
    };
    parallelFor(shells.size(), measure, shells.size() < 64 ? 1 : 0);
    const auto bulkiest = std::ranges::max_element(bulks) - bulks.begin();
    const Shell& largest = shells[bulkiest];
    const Bounds bounds = boxes[bulkiest];
    const bool forced = job.options.mirror == RepairChoice::On;
    const double profile = bounds.size().x * bounds.size().z;
    Centreplane plane = planeBeside(bounds, bounds.centre().y > 0.0 ? 1.0 : -1.0, job);
    if (std::abs(plane.y) > kWidestKeel * bounds.size().y && !forced) return;

    const std::vector<Segment> openEdges = largest.closed ? std::vector<Segment>() : openEdgesOf(largest.mesh);
    if (job.role == MeshRole::Hull) reachAcrossKeel(plane, bounds, openEdges);
    if (plane.y != 0.0 && !forced) return;
    const Centreplane far = planeBeside(bounds, -plane.side, job);
    const CentreplaneAreas areas = areasOn(plane, largest.mesh, openEdges),
                           farAreas = areasOn(far, largest.mesh, openEdges);
    // Her side may touch y = 0 while she is open along her centreplane.
    const bool isOpenAfar =
        plane.y == 0.0 ? farAreas.isOpen(profile) && farAreas.open > 2.0 * areas.open : farAreas.open > areas.open;
    if (!forced) {
        if (isOpenAfar || hasOtherHalf(plane, shells, boxes, areaOf(largest.mesh))) return;
        if (areas.isOpen(profile)) return mirrorIn(plane, shells, job);
        return doubtClosedHalf(largest.mesh, areas, farAreas, job);
    }
    if (std::max(areas.open, farAreas.open) < 0.01 * profile)
        plane.y = 0.0;  // one hull of a catamaran
    else if (isOpenAfar)
        plane = far;
    if (std::min(plane.distanceOf(bounds.min), plane.distanceOf(bounds.max)) >= -plane.reach)
        return mirrorIn(plane, shells, job);
    job.warn("", "the model lies on both sides of y = 0 already, so it was not mirrored.");
}

}  // namespace floodline
