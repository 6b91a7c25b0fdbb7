#include "model/repair/Edges.h"

#include <algorithm>
#include <atomic>
#include <numeric>

#include "model/core/Grouping.h"
#include "model/repair/DisjointSets.h"
#include "model/repair/VertexPool.h"

namespace floodline {
namespace {

/// The faces that hang together across edges with exactly two faces.
struct JoinedFaces {
    DisjointSets sets;
    bool areWoundAlike = true;
};

/// The sets within a slice hold none but its own faces, so all slices are joined at once, and then to each other.
JoinedFaces joinFaces(const LinkedMesh& surface) {
    const Mesh& mesh = surface.mesh;
    const EdgeRings& rings = surface.rings;
    DisjointSets sets(mesh.triangles.size());
    std::atomic<bool> alike = true;
    const auto joinWithin = [&](Slice slice) {
        std::vector<HalfEdge> leaving;
        for (auto half = static_cast<HalfEdge>(3 * slice.first); half < 3 * slice.end; ++half) {
            const HalfEdge twin = rings.next(half);
            if (twin >= half) continue;
            if (!rings.isSound()) {
                if (!rings.isPair(half)) continue;
                if (alike && tailOf(mesh, half) == tailOf(mesh, twin)) alike = false;
            }
            if (twin / 3 >= slice.first)
                sets.join(half / 3, twin / 3);
            else
                leaving.push_back(half);
        }
        return leaving;
    };
    for (const std::vector<HalfEdge>& leaving : mapSlices(mesh.triangles.size(), joinWithin))
        for (const HalfEdge half : leaving) sets.join(half / 3, rings.next(half) / 3);
    return {std::move(sets), alike};
}

/// Whether each face is wound against the first of its patch.
std::vector<bool> reversedFaces(const LinkedMesh& surface) {
    const Mesh& mesh = surface.mesh;
    std::vector<bool> reversed(mesh.triangles.size()), seen(mesh.triangles.size());
    std::vector<std::uint32_t> reached;
    for (std::uint32_t seed = 0; seed < mesh.triangles.size(); ++seed) {
        if (seen[seed]) continue;
        seen[seed] = true;
        reached = {seed};
        // Breadth first, so that a twisted seam spoils the winding only near itself.
        for (std::size_t i = 0; i < reached.size(); ++i) {
            const std::uint32_t face = reached[i];
            for (HalfEdge half = 3 * face; half < 3 * face + 3; ++half) {
                const HalfEdge twin = surface.rings.next(half);
                if (seen[twin / 3] || !surface.rings.isPair(half)) continue;
                seen[twin / 3] = true;
                reversed[twin / 3] = reversed[face] != (tailOf(mesh, half) == tailOf(mesh, twin));
                reached.push_back(twin / 3);
            }
        }
    }
    return reversed;
}

}  // namespace

double areaOf(const Mesh& mesh, std::span<const Triangle> triangles) {
    double area = 0.0;
    for (const Triangle& triangle : triangles) area += length(areaVector(mesh, triangle));
    return area;
}

/// Two counting sorts by the lower vertex, into bands of vertices and then within each band, leave only each vertex's
/// few edges to sort by the higher one.
EdgeRings::EdgeRings(const Mesh& mesh) : m_next(largeVector<HalfEdge>(3 * mesh.triangles.size())) {
    const Grouping bands(size(), (mesh.vertices.size() + kBandSize - 1) / kBandSize,
                         [&](HalfEdge half) { return std::min(tailOf(mesh, half), headOf(mesh, half)) / kBandSize; });
    std::atomic<bool> sound = true;
    parallelFor(bands.size(), [&](std::size_t band) {
        if (!linkBand(mesh, band * kBandSize, bands[band])) sound = false;
    });
    m_sound = sound;
}

bool EdgeRings::linkBand(const Mesh& mesh, std::size_t firstVertex, std::span<const HalfEdge> halves) {
    std::vector<std::uint32_t> ends(std::min(kBandSize, mesh.vertices.size() - firstVertex) + 1);
    for (const HalfEdge half : halves) ++ends[std::min(tailOf(mesh, half), headOf(mesh, half)) - firstVertex + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    const auto keys = unwritten<std::uint64_t>(halves.size());  // the higher vertex, then the half-edge
    for (const HalfEdge half : halves) {
        const std::uint32_t tail = tailOf(mesh, half), head = headOf(mesh, half);
        keys[ends[std::min(tail, head) - firstVertex]++] = std::uint64_t{std::max(tail, head)} << 32 | half;
    }
    bool sound = true;
    for (std::uint32_t first = 0; const std::uint32_t end : ends)
        sound = link(mesh, {keys.get() + std::exchange(first, end), keys.get() + end}, sound);
    return sound;
}

bool EdgeRings::link(const Mesh& mesh, std::span<std::uint64_t> keys, bool sound) {
    std::sort(keys.data(), keys.data() + keys.size());
    for (std::size_t i = 0, first = 0; i < keys.size(); ++i) {
        const bool last = i + 1 == keys.size() || keys[i + 1] >> 32 != keys[i] >> 32;
        const auto half = static_cast<HalfEdge>(keys[i]), next = static_cast<HalfEdge>(keys[last ? first : i + 1]);
        m_next[half] = next;
        if (!last) continue;
        sound = sound && i == first + 1 && tailOf(mesh, half) != tailOf(mesh, next) &&
                apexOf(mesh, half) != apexOf(mesh, next);
        first = i + 1;
    }
    return sound;
}

std::vector<HalfEdge> EdgeRings::ring(HalfEdge half) const {
    std::vector<HalfEdge> members{half};
    for (HalfEdge other = next(half); other != half; other = next(other)) members.push_back(other);
    return members;
}

std::vector<HalfEdge> unmatchedHalfEdges(const Mesh& mesh, const EdgeRings& rings) {
    std::vector<HalfEdge> unmatched;
    for (HalfEdge half = 0; half < rings.size(); ++half) {
        if (!rings.leads(half)) continue;
        if (rings.isPair(half) && tailOf(mesh, half) != tailOf(mesh, rings.next(half))) continue;
        std::vector<HalfEdge> along, against;
        for (const HalfEdge other : rings.ring(half))
            (tailOf(mesh, other) == tailOf(mesh, half) ? along : against).push_back(other);
        if (along.size() < against.size()) std::swap(along, against);
        unmatched.insert(unmatched.end(), along.begin() + static_cast<std::ptrdiff_t>(against.size()), along.end());
    }
    return unmatched;
}

std::size_t LinkedMesh::drop(const std::vector<bool>& marked) {
    std::size_t kept = 0;
    for (std::size_t face = 0; face < marked.size(); ++face)
        if (!marked[face]) mesh.triangles[kept++] = mesh.triangles[face];
    mesh.triangles.resize(kept);
    if (kept < marked.size()) relink();
    return marked.size() - kept;
}

Patches findPatches(const LinkedMesh& surface) {
    const std::size_t count = surface.mesh.triangles.size();
    JoinedFaces joined = joinFaces(surface);
    Patches patches{0, largeVector<std::uint32_t>(count),
                    joined.areWoundAlike ? std::vector<bool>(count) : reversedFaces(surface)};
    for (std::uint32_t face = 0; face < count; ++face) {
        const std::uint32_t first = joined.sets.find(face);
        patches.ofFace[face] = first == face ? patches.count++ : patches.ofFace[first];
    }
    return patches;
}

bool hasLoneEdges(const LinkedMesh& surface) {
    for (HalfEdge half = 0; half < surface.rings.size(); ++half)
        if (surface.rings.isAlone(half)) return true;
    return false;
}

}  // namespace floodline
