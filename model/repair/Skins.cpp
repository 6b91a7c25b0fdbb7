// Each patch has a front and a back. Going round an edge where patches meet, the two sides that face each other bound
// the same space, so joining them all gives the boundary of every space. The one that holds most is the outer skin.
#include "model/repair/RepairSteps.h"

#include <map>
#include <tuple>

#include "model/core/Grouping.h"
#include "model/repair/BoxTree.h"
#include "model/repair/DisjointSets.h"
#include "model/repair/Edges.h"
#include "model/repair/VertexPool.h"

namespace floodline {
namespace {

/// A direction that no face of a real model is built along.
constexpr Vec3 kSkewDirection{0.3141592653, 0.5772156649, 0.7548776662};

class SkinFinder {
public:
    SkinFinder(const LinkedMesh& surface, RepairJob& job)
        : m_job(job),
          m_mesh(surface.mesh),
          m_patches(findPatches(surface)),
          m_facts(m_patches.count),
          m_bodies(m_patches.count),
          m_sides(2 * m_patches.count) {
        if (!surface.rings.isSound())
            for (const std::vector<HalfEdge>& ring : findBorders(surface.rings)) joinRound(ring);
        measure();
    }

    std::vector<Shell> shells() {
        const std::vector<int> signs = outerSigns();
        std::vector<Shell> found;
        std::vector<std::uint32_t> shellOf(m_patches.count, kNoIndex), shellOfBody = shellOf;
        for (std::uint32_t patch = 0; patch < m_patches.count; ++patch) {
            std::uint32_t& number = signs[patch] == 0 ? shellOf[patch] : shellOfBody[m_bodies.find(patch)];
            if (number == kNoIndex) {
                number = static_cast<std::uint32_t>(found.size());
                found.push_back({.closed = m_facts[patch].closed, .partition = signs[patch] == 0});
            }
            shellOf[patch] = number;
        }
        const Grouping faces(m_mesh.triangles.size(), found.size(),
                             [&](std::uint32_t face) { return shellOf[m_patches.ofFace[face]]; });
        std::vector<std::vector<Triangle>> triangles(found.size());
        const auto gather = [&](std::size_t i) { triangles[i] = takeFaces(faces[i], signs, found[i]); };
        parallelFor(found.size(), gather, threadsFor(m_mesh.triangles.size()));
        std::vector<Mesh> meshes = MeshExtractor(m_mesh.vertices).extractEach(std::move(triangles));
        for (std::size_t i = 0; i < found.size(); ++i) found[i].mesh = std::move(meshes[i]);
        return found;
    }

private:
    struct PatchFacts {
        bool closed = true;        ///< on its own
        bool hasFreeEdge = false;  ///< other than on the centreplane
        double area = 0.0;
        double planArea = 0.0, heightMoment = 0.0;
        double volume = 0.0;  ///< of the cone from its body's apex
    };

    /// The best space found so far for a body: one of its sides, and the volume that they hold.
    struct Space {
        std::uint32_t side = kNoIndex;
        double volume = 0.0;
    };

    /// Counts the faces as the shell's, and returns them wound outwards.
    std::vector<Triangle> takeFaces(std::span<const std::uint32_t> faces, const std::vector<int>& signs,
                                    Shell& shell) const {
        std::vector<Triangle> triangles = largeVector<Triangle>(faces.size());
        std::size_t turnedFaces = 0;
        for (std::size_t i = 0; i < faces.size(); ++i) {
            const bool turned = m_patches.reversed[faces[i]] != (signs[m_patches.ofFace[faces[i]]] < 0);
            triangles[i] = m_mesh.triangles[faces[i]];
            if (turned) std::swap(triangles[i][1], triangles[i][2]);
            turnedFaces += turned ? 1 : 0;
        }
        shell.origins.assign(faces.size(), FaceOrigin::File);
        shell.fileFaces = faces.size();
        shell.turnedFaces = turnedFaces;
        return triangles;
    }

    std::uint32_t patchOf(HalfEdge half) const { return m_patches.ofFace[half / 3]; }
    /// Whether the half-edge runs to the higher vertex once its face is wound as its patch is.
    bool rises(HalfEdge half) const {
        return (tailOf(m_mesh, half) < headOf(m_mesh, half)) != m_patches.reversed[half / 3];
    }

    /// The edges that do not have two faces, less the patches that are closed without any other.
    std::vector<std::vector<HalfEdge>> findBorders(const EdgeRings& rings) {
        std::vector<std::vector<HalfEdge>> borders;
        for (HalfEdge half = 0; half < rings.size(); ++half) {
            if (!rings.leads(half)) continue;
            if (rings.isPair(half)) {
                if (rises(half) == rises(rings.next(half))) m_facts[patchOf(half)].closed = false;
                continue;
            }
            borders.push_back(rings.ring(half));
            std::map<std::uint32_t, int> balance;
            for (const HalfEdge member : borders.back()) balance[patchOf(member)] += rises(member) ? 1 : -1;
            for (const auto& [patch, net] : balance) m_facts[patch].closed &= net == 0;
        }
        for (std::vector<HalfEdge>& ring : borders)
            std::erase_if(ring, [&](HalfEdge half) { return m_facts[patchOf(half)].closed; });
        return borders;
    }

    /// Anticlockwise about the edge as it rises. Faces that lie on each other are stacked in the order of their
    /// patches, which all their edges then agree on.
    std::vector<HalfEdge> inTurn(const std::vector<HalfEdge>& ring) const {
        constexpr double kSameAngle = 1e-5;
        const std::uint32_t tail = tailOf(m_mesh, ring[0]), head = headOf(m_mesh, ring[0]);
        const Vec3 start = m_mesh.vertices[std::min(tail, head)];
        const Vec3 axis = normalized(m_mesh.vertices[std::max(tail, head)] - start);
        const Vec3 u = cross(axis, kSkewDirection), v = cross(axis, u);
        std::vector<std::tuple<double, double, HalfEdge>> faces;  // angle, place in a stack
        for (const HalfEdge half : ring) {
            const Vec3 wing = m_mesh.vertices[apexOf(m_mesh, half)] - start;
            faces.emplace_back(std::atan2(dot(wing, v), dot(wing, u)),
                               std::copysign(patchOf(half), dot(cross(axis, wing), kSkewDirection)), half);
        }
        std::ranges::sort(faces);
        for (std::size_t i = 1; i < faces.size(); ++i)
            if (std::get<0>(faces[i]) - std::get<0>(faces[i - 1]) < kSameAngle)
                std::get<0>(faces[i]) = std::get<0>(faces[i - 1]);
        std::ranges::sort(faces);
        std::vector<HalfEdge> sorted(faces.size());
        std::ranges::transform(faces, sorted.begin(), [](const auto& face) { return std::get<2>(face); });
        return sorted;
    }

    void joinRound(const std::vector<HalfEdge>& ring) {
        if (ring.size() == 1) {
            const bool awaitsMirror = sideFromCentreplane(m_mesh, ring[0], m_job.tolerance) != 0;
            m_facts[patchOf(ring[0])].hasFreeEdge |= !awaitsMirror;
            (awaitsMirror ? m_centreEdges : m_freeEdges).push_back(ring[0]);
        }
        if (ring.size() < 2) return;
        const std::vector<HalfEdge> sorted = inTurn(ring);
        for (std::size_t i = 0; i < sorted.size(); ++i) {
            const HalfEdge half = sorted[i], next = sorted[(i + 1) % sorted.size()];
            m_bodies.join(patchOf(half), patchOf(next));
            m_sides.join(2 * patchOf(half) + (rises(half) ? 0 : 1), 2 * patchOf(next) + (rises(next) ? 1 : 0));
        }
    }

    /// An open body is measured from the middle of its free edges, as if a cone from there closed it.
    void measure() {
        std::vector<Vec3> apexes(m_patches.count);
        std::vector<double> weights(m_patches.count);
        for (const HalfEdge half : m_freeEdges) {
            const Vec3 from = m_mesh.vertices[tailOf(m_mesh, half)], to = m_mesh.vertices[headOf(m_mesh, half)];
            const std::uint32_t body = m_bodies.find(patchOf(half));
            apexes[body] += 0.5 * length(to - from) * (from + to);
            weights[body] += length(to - from);
        }
        for (const HalfEdge half : m_centreEdges) {
            const std::uint32_t body = m_bodies.find(patchOf(half));
            if (weights[body] == 0.0)
                std::tie(apexes[body], weights[body]) = std::pair(segmentOf(m_mesh, half)[0], 1.0);
            apexes[body].y = 0.0;
        }
        const Grouping faces(m_mesh.triangles.size(), m_patches.count,
                             [&](std::uint32_t face) { return m_patches.ofFace[face]; });
        for (std::uint32_t patch = 0; patch < m_patches.count; ++patch) {
            // A body is known by its first patch, which so has its apex before the others ask for it.
            if (const std::uint32_t body = m_bodies.find(patch); body != patch)
                apexes[patch] = apexes[body];
            else if (weights[body] == 0.0)
                apexes[patch] = m_mesh.vertices[m_mesh.triangles[faces[patch].front()][0]];
            else
                apexes[patch] = apexes[body] / weights[body];
        }
        const auto measureOne = [&](std::size_t i) { m_facts[i] = measured(m_facts[i], faces[i], apexes[i]); };
        parallelFor(m_patches.count, measureOne, threadsFor(m_mesh.triangles.size()));
    }

    PatchFacts measured(PatchFacts facts, std::span<const std::uint32_t> faces, Vec3 apex) const {
        for (const std::uint32_t face : faces) {
            const Vec3 area = areaVector(m_mesh, m_mesh.triangles[face]);
            const double cone = dot(m_mesh.vertices[m_mesh.triangles[face][0]] - apex, area);
            facts.area += length(area);
            facts.planArea += std::abs(area.z);
            facts.heightMoment += length(area) * boundsOf(m_mesh, m_mesh.triangles[face]).centre().z;
            facts.volume += (m_patches.reversed[face] ? -cone : cone) / 3.0;
        }
        return facts;
    }

    /// For each body, the space that holds most.
    std::vector<Space> largestSpaces(DisjointSets& sides) {
        std::vector<double> volumes(2 * m_patches.count);
        for (std::uint32_t side = 0; side < volumes.size(); ++side)
            volumes[sides.find(side)] += side % 2 == 0 ? m_facts[side / 2].volume : -m_facts[side / 2].volume;
        std::vector<Space> largest(m_patches.count);
        for (std::uint32_t side = 0; side < volumes.size(); ++side) {
            Space& space = largest[m_bodies.find(side / 2)];
            const bool larger = std::abs(volumes[side]) > std::abs(space.volume) * (1.0 + 1e-9);
            if (sides.find(side) == side && (space.side == kNoIndex || larger)) space = {side, volumes[side]};
        }
        return largest;
    }

    /// 2 for a body that is open on the centreplane, and otherwise 1.
    double halvesOf(std::uint32_t body) {
        const auto isOwn = [&](HalfEdge half) { return m_bodies.find(patchOf(half)) == body; };
        return std::ranges::any_of(m_centreEdges, isOwn) ? 2.0 : 1.0;
    }

    static int signIn(const Space& space, DisjointSets& sides, std::uint32_t patch) {
        const int sign =
            (sides.find(2 * patch) == space.side ? 1 : 0) - (sides.find(2 * patch + 1) == space.side ? 1 : 0);
        return space.volume < 0.0 ? -sign : sign;
    }

    /// The patches that are skin in only one of a body's two readings.
    struct Dispute {
        PatchFacts flaps, covered;

        void add(const PatchFacts& patch, bool isFlap) {
            PatchFacts& sum = isFlap ? flaps : covered;
            sum.area += patch.area;
            sum.planArea += patch.planArea;
            sum.heightMoment += patch.heightMoment;
        }
        bool isWallRoundDeck() const {
            return covered.planArea > 0.7 * covered.area && flaps.planArea < 0.5 * covered.planArea &&
                   flaps.heightMoment * covered.area > covered.heightMoment * flaps.area;
        }
    };

    /// For each patch, 1 or -1 if its front or its back is part of the outer skin, and otherwise 0.
    std::vector<int> outerSigns() {
        // A free edge is either the rim of an opening, or the edge of a flap, round which one space reaches both
        // sides. The second reading stands if the body holds as much without the flaps, or they are a bulwark.
        DisjointSets roundFlaps = m_sides;
        for (std::uint32_t patch = 0; patch < m_patches.count; ++patch)
            if (m_facts[patch].hasFreeEdge) roundFlaps.join(2 * patch, 2 * patch + 1);
        const std::vector<Space> open = largestSpaces(m_sides), shut = largestSpaces(roundFlaps);

        std::vector<int> signs(m_patches.count), shutSigns(m_patches.count);
        std::map<std::uint32_t, Dispute> disputes;
        for (std::uint32_t patch = 0; patch < m_patches.count; ++patch) {
            const std::uint32_t body = m_bodies.find(patch);
            signs[patch] = signIn(open[body], m_sides, patch);
            shutSigns[patch] = signIn(shut[body], roundFlaps, patch);
            if ((signs[patch] == 0) != (shutSigns[patch] == 0)) disputes[body].add(m_facts[patch], signs[patch] != 0);
        }
        std::vector<bool> isShut(m_patches.count);
        for (std::uint32_t body = 0; body < m_patches.count; ++body)
            isShut[body] = std::abs(shut[body].volume) > 0.999 * std::abs(open[body].volume);
        for (const auto& [body, dispute] : disputes)
            if (!isShut[body] && dispute.isWallRoundDeck())
                isShut[body] = takesAsBulwark(halvesOf(body) * std::abs(shut[body].volume),
                                              halvesOf(body) * std::abs(open[body].volume), m_job);
        for (std::uint32_t patch = 0; patch < m_patches.count; ++patch)
            if (isShut[m_bodies.find(patch)]) signs[patch] = shutSigns[patch];
        keepLargestOfTangled(signs);
        return signs;
    }

    /// A sliver that crosses from the front of a patch to its back makes one space of both. The body is then taken to
    /// be that patch, and whatever else it needs shows up as holes.
    void keepLargestOfTangled(std::vector<int>& signs) {
        std::vector<std::uint32_t> largest(m_patches.count);
        for (std::uint32_t patch = 0; patch < m_patches.count; ++patch) {
            const std::uint32_t body = m_bodies.find(patch);
            if (patch == body || m_facts[patch].area > m_facts[largest[body]].area) largest[body] = patch;
        }
        for (std::uint32_t patch = 0; patch < m_patches.count; ++patch) {
            const std::uint32_t main = largest[m_bodies.find(patch)];
            if (m_sides.find(2 * main) != m_sides.find(2 * main + 1)) continue;
            signs[patch] = patch != main ? 0 : m_facts[patch].volume < 0.0 ? -1 : 1;
        }
    }

    RepairJob& m_job;
    const Mesh& m_mesh;
    Patches m_patches;
    std::vector<PatchFacts> m_facts;
    DisjointSets m_bodies;  ///< of patches that meet
    DisjointSets m_sides;   ///< 2p is the front of patch p, and 2p + 1 its back
    std::vector<HalfEdge> m_freeEdges, m_centreEdges;
};

}  // namespace

std::vector<Shell> findShells(const LinkedMesh& surface, RepairJob& job) {
    return SkinFinder(surface, job).shells();
}

}  // namespace floodline
