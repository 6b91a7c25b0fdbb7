#include "ui/views/scene/Body.h"

#include <meshoptimizer.h>
#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <utility>
#include "model/geometry/Triangulate.h"

namespace floodline {
namespace {

constexpr double kCreaseCosine = 0.82;  // 35°
/// A triangle lower than this share of its longest edge has no direction of its own.
constexpr double kSliverShare = 1e-6;

/// Which triangles meet where, and which way each faces.
class Facets {
public:
    explicit Facets(const Mesh& mesh) : m_mesh(mesh), m_first(mesh.vertices.size() + 1) {
        for (const Triangle& triangle : mesh.triangles)
            for (const std::uint32_t vertex : triangle) ++m_first[vertex + 1];
        std::partial_sum(m_first.begin(), m_first.end(), m_first.begin());
        m_faces.resize(m_first.back());
        std::vector<std::uint32_t> next = m_first;
        for (std::uint32_t face = 0; face < mesh.triangles.size(); ++face)
            for (const std::uint32_t vertex : mesh.triangles[face]) m_faces[next[vertex]++] = face;
        findNormals();
    }

    std::span<const std::uint32_t> around(std::uint32_t vertex) const {
        return std::span(m_faces).subspan(m_first[vertex], m_first[vertex + 1] - m_first[vertex]);
    }
    Vec3 normal(std::uint32_t face) const { return m_normals[face]; }
    double area(std::uint32_t face) const { return 0.5 * length(cross(edge(face, 0), edge(face, 1))); }
    bool isTransverse(std::uint32_t face) const { return std::abs(normal(face).x) > 1.0 - 1e-9; }
    /// As decks and bulkheads are.
    bool isSquareToAnAxis(std::uint32_t face) const {
        const Vec3 facing = normal(face);
        return std::max({std::abs(facing.x), std::abs(facing.y), std::abs(facing.z)}) > 1.0 - 1e-9;
    }

    /// Of the other triangles on the edge that starts at this corner, the one that faces most like this one.
    std::optional<std::uint32_t> across(std::uint32_t face, std::size_t corner) const {
        std::uint32_t from = m_mesh.triangles[face][corner], to = m_mesh.triangles[face][(corner + 1) % 3];
        if (around(to).size() < around(from).size()) std::swap(from, to);
        std::optional<std::uint32_t> best;
        for (const std::uint32_t other : around(from)) {
            const Triangle& triangle = m_mesh.triangles[other];
            if (other == face || std::ranges::find(triangle, to) == triangle.end()) continue;
            if (!best || dot(normal(other), normal(face)) > dot(normal(*best), normal(face))) best = other;
        }
        return best;
    }

    double angleAt(std::uint32_t face, std::uint32_t vertex) const {
        const Triangle& triangle = m_mesh.triangles[face];
        const auto corner = static_cast<std::size_t>(std::ranges::find(triangle, vertex) - triangle.begin());
        const Vec3 leaving = edge(face, corner), arriving = edge(face, (corner + 2) % 3);
        return std::atan2(length(cross(leaving, arriving)), -dot(leaving, arriving));
    }

private:
    Vec3 edge(std::uint32_t face, std::size_t corner) const {
        const Triangle& triangle = m_mesh.triangles[face];
        return m_mesh.vertices[triangle[(corner + 1) % 3]] - m_mesh.vertices[triangle[corner]];
    }

    std::size_t longestEdge(std::uint32_t face) const {
        return std::ranges::max(std::array<std::size_t, 3>{0, 1, 2}, {},
                                [&](std::size_t corner) { return length(edge(face, corner)); });
    }

    /// A sliver takes the normal of its neighbour across its long edge, which moves a crease to its short ones.
    void findNormals() {
        m_normals.resize(m_mesh.triangles.size());
        std::vector<std::uint32_t> slivers;
        for (std::uint32_t face = 0; face < m_normals.size(); ++face) {
            const Vec3 area = cross(edge(face, 0), edge(face, 1)), longest = edge(face, longestEdge(face));
            if (length(area) > kSliverShare * dot(longest, longest))
                m_normals[face] = normalized(area);
            else
                slivers.push_back(face);
        }
        const auto inherits = [this](std::uint32_t face) {
            if (const auto other = across(face, longestEdge(face))) m_normals[face] = m_normals[*other];
            return m_normals[face] != Vec3{};
        };
        constexpr int kRounds = 16;
        for (int round = 0; round < kRounds && std::erase_if(slivers, inherits) > 0;) ++round;
    }

    const Mesh& m_mesh;
    std::vector<std::uint32_t> m_first, m_faces;
    std::vector<Vec3> m_normals;
};

/// The smooth pieces of a mesh. A scrap is too small to be a feature of the ship: a fold or a sliver of the
/// triangulation. It counts as part of the largest piece beside it.
class Patches {
public:
    struct Crease {
        std::uint32_t face = 0, other = 0;
        std::size_t corner = 0;  ///< of `face`, at which it starts
    };

    Patches(const Facets& facets, std::size_t faces) : m_parent(faces), m_area(faces), m_isScrap(faces) {
        std::iota(m_parent.begin(), m_parent.end(), 0U);
        for (std::uint32_t face = 0; face < faces; ++face)
            for (std::size_t corner = 0; corner < 3; ++corner) followEdge(facets, face, corner);
        for (std::uint32_t face = 0; face < faces; ++face) m_area[of(face)] += facets.area(face);
        const double least = kScrapShare * std::accumulate(m_area.begin(), m_area.end(), 0.0);
        for (std::uint32_t face = 0; face < faces; ++face)
            m_isScrap[face] = m_area[of(face)] < least && !facets.isSquareToAnAxis(of(face));
        absorbScraps();
    }

    std::uint32_t of(std::uint32_t face) {
        while (m_parent[face] != face) face = m_parent[face] = m_parent[m_parent[face]];
        return face;
    }
    bool isScrap(std::uint32_t face) const { return m_isScrap[face]; }
    /// An open edge has the same face on both sides.
    const std::vector<Crease>& creases() const { return m_creases; }

private:
    static constexpr double kScrapShare = 0.002;

    void followEdge(const Facets& facets, std::uint32_t face, std::size_t corner) {
        const std::uint32_t other = facets.across(face, corner).value_or(face);
        if (other < face || facets.normal(face) == Vec3{} || facets.normal(other) == Vec3{}) return;
        if (other != face && dot(facets.normal(face), facets.normal(other)) > kCreaseCosine)
            m_parent[of(other)] = of(face);
        else
            m_creases.push_back({face, other, corner});
    }

    void absorbScraps() {
        for (bool hasGrown = true; std::exchange(hasGrown, false);) {
            std::map<std::uint32_t, std::uint32_t> hosts;
            for (const Crease& crease : m_creases) {
                std::uint32_t scrap = of(crease.face), host = of(crease.other);
                if (m_isScrap[scrap] == m_isScrap[host]) continue;
                if (m_isScrap[host]) std::swap(scrap, host);
                std::uint32_t& best = hosts.try_emplace(scrap, host).first->second;
                if (m_area[host] > m_area[best]) best = host;
                hasGrown = true;
            }
            for (const auto& [scrap, host] : hosts) m_parent[scrap] = host;
        }
    }

    std::vector<std::uint32_t> m_parent;  ///< a forest, with a tree for each piece
    std::vector<double> m_area;           ///< m², at each root
    std::vector<bool> m_isScrap;
    std::vector<Crease> m_creases;
};

/// Adds one vertex to the body for each smooth group of the triangles around a vertex of the mesh.
void splitAtCreases(const Mesh& mesh, const Facets& facets, std::uint32_t vertex, Body& body) {
    const std::size_t first = body.normals.size();
    for (const std::uint32_t face : facets.around(vertex)) {
        const Vec3 normal = facets.normal(face);
        std::size_t group = first;
        while (group < body.normals.size() &&
               dot(body.normals[group], normal) < kCreaseCosine * length(body.normals[group]))
            ++group;
        if (group == body.normals.size()) {
            body.normals.emplace_back();
            body.mesh.vertices.push_back(mesh.vertices[vertex]);
        }
        body.normals[group] += facets.angleAt(face, vertex) * normal;
        for (std::size_t corner = 0; corner < 3; ++corner)
            if (mesh.triangles[face][corner] == vertex)
                body.mesh.triangles[face][corner] = static_cast<std::uint32_t>(group);
    }
}

constexpr std::uint32_t kRingPoints = 48;
constexpr std::uint32_t kFadingRings = 6;

/// A rounded rectangle, which encloses the box of four fifths of its half-axes.
void addRing(Body& sea, Vec3 centre, Vec3 ahead, Vec3 abeam, double opacity) {
    const auto rounded = [](double value) { return std::copysign(std::sqrt(std::abs(value)), value); };
    for (std::uint32_t i = 0; i < kRingPoints; ++i) {
        const double angle = 2.0 * std::numbers::pi * i / kRingPoints;
        sea.mesh.vertices.push_back(centre + rounded(std::cos(angle)) * ahead + rounded(std::sin(angle)) * abeam);
        sea.opacity.push_back(static_cast<float>(opacity));
    }
}

void joinRings(Mesh& mesh, std::uint32_t inner) {
    for (std::uint32_t i = 0; i < kRingPoints; ++i) {
        const std::uint32_t here = inner * kRingPoints + i, next = inner * kRingPoints + (i + 1) % kRingPoints;
        mesh.triangles.push_back({here, here + kRingPoints, next + kRingPoints});
        mesh.triangles.push_back({here, next + kRingPoints, next});
    }
}

}  // namespace

BodyPtr makeBody(const Mesh& mesh, Lines lines) {
    auto body = std::make_shared<Body>();
    const Facets facets(mesh);
    body->mesh.triangles.resize(mesh.triangles.size());
    for (std::uint32_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) splitAtCreases(mesh, facets, vertex, *body);
    for (Vec3& normal : body->normals) normal = length(normal) > 0.0 ? normalized(normal) : Vec3{0.0, 0.0, 1.0};
    body->bounds = boundsOf(mesh);
    body->lines = std::move(lines);
    return body;
}

Lines featureLines(const Mesh& mesh) {
    const Facets facets(mesh);
    Patches patches(facets, mesh.triangles.size());
    Lines lines;
    for (const auto& [face, other, corner] : patches.creases()) {
        // A bulkhead may meet a blunt bow so flatly that the two are one piece.
        const bool endsAWall = (facets.isTransverse(face) || facets.isTransverse(other)) && !patches.isScrap(face) &&
                               !patches.isScrap(other);
        if (face != other && patches.of(face) == patches.of(other) && !endsAWall) continue;
        const Triangle& triangle = mesh.triangles[face];
        lines.push_back({mesh.vertices[triangle[corner]], mesh.vertices[triangle[(corner + 1) % 3]]});
    }
    return lines;
}

std::vector<Vec3> outermostPoints(const Mesh& mesh) {
    if (mesh.vertices.empty()) return {};
    constexpr int kDirections = 240;
    const Vec3 size = boundsOf(mesh).size();
    std::vector<Vec3> points;
    for (int i = 0; i < kDirections; ++i) {
        // A Fibonacci sphere, stretched so that a slender ship's sides get their share of it.
        const double z = 1.0 - (2.0 * i + 1.0) / kDirections, ring = std::sqrt(1.0 - z * z);
        const double angle = 2.0 * std::numbers::pi * std::numbers::phi * i;
        const Vec3 direction{ring * std::cos(angle) * size.y * size.z, ring * std::sin(angle) * size.x * size.z,
                             z * size.x * size.y};
        const Vec3 point = std::ranges::max(mesh.vertices, {}, [&](Vec3 vertex) { return dot(vertex, direction); });
        if (std::ranges::find(points, point) == points.end()) points.push_back(point);
    }
    return points;
}

Lines linesOfLoops(const std::vector<std::vector<Vec3>>& loops) {
    Lines lines;
    for (const std::vector<Vec3>& loop : loops)
        for (std::size_t i = 0; i < loop.size(); ++i) lines.push_back({loop[i], loop[(i + 1) % loop.size()]});
    return lines;
}

Lines linesBelow(const Lines& lines, std::span<const Plane> planes) {
    Lines kept;
    for (auto line : lines) {
        const bool remains = std::ranges::all_of(planes, [&](const Plane& plane) {
            const double from = plane.heightOf(line[0]), to = plane.heightOf(line[1]);
            if (from > 0.0 && to > 0.0) return false;
            if (from > 0.0 || to > 0.0) line[from > 0.0 ? 0 : 1] = line[0] + from / (from - to) * (line[1] - line[0]);
            return true;
        });
        if (remains) kept.push_back(line);
    }
    return kept;
}

Mesh simplified(const Mesh& mesh, double tolerance) {
    constexpr std::size_t kFewTriangles = 200;
    if (mesh.triangles.size() <= kFewTriangles) return mesh;

    const Vec3 centre = boundsOf(mesh).centre();
    std::vector<float> positions;
    positions.reserve(3 * mesh.vertices.size());
    for (const Vec3 vertex : mesh.vertices)
        for (const Axis axis : {Axis::X, Axis::Y, Axis::Z})
            positions.push_back(static_cast<float>(vertex[axis] - centre[axis]));
    std::vector<unsigned> corners;
    corners.reserve(3 * mesh.triangles.size());
    for (const Triangle& triangle : mesh.triangles) corners.insert(corners.end(), triangle.begin(), triangle.end());

    constexpr std::size_t kStride = 3 * sizeof(float);
    const float extent = meshopt_simplifyScale(positions.data(), mesh.vertices.size(), kStride);
    if (extent <= 0.0F) return mesh;
    corners.resize(meshopt_simplify(corners.data(), corners.data(), corners.size(), positions.data(),
                                    mesh.vertices.size(), kStride, 3 * kFewTriangles,
                                    static_cast<float>(tolerance) / extent, 0, nullptr));

    std::vector<unsigned> renumbered(mesh.vertices.size());
    Mesh result;
    result.vertices.resize(
        meshopt_optimizeVertexFetchRemap(renumbered.data(), corners.data(), corners.size(), mesh.vertices.size()));
    result.triangles.resize(corners.size() / 3);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        result.triangles[i / 3][i % 3] = renumbered[corners[i]];
        result.vertices[renumbered[corners[i]]] = mesh.vertices[corners[i]];
    }
    return result;
}

BodyPtr seaSurface(const Bounds& ship, Attitude attitude, double level, const std::vector<std::vector<Vec3>>& waterline,
                   Lines lines) {
    const Vec3 up = attitude.up(), size = ship.size();
    const Vec3 centre = ship.centre() + (level - dot(up, ship.centre())) * up;
    const double halfLength = 0.61 * length(size), halfBreadth = 0.61 * std::hypot(size.y, size.z);

    auto sea = std::make_shared<Body>();
    for (std::uint32_t ring = 0; ring <= kFadingRings; ++ring) {
        const double share = static_cast<double>(ring) / kFadingRings, margin = 0.35 * share * length(size);
        addRing(*sea, centre, (halfLength + 0.4 * margin) * attitude.ahead(), (halfBreadth + margin) * attitude.abeam(),
                0.5 + 0.5 * std::cos(std::numbers::pi * share));
        if (ring > 0) joinRings(sea->mesh, ring - 1);
    }

    std::vector<Loop> loops(1);
    for (std::uint32_t i = 0; i < kRingPoints; ++i) loops.front().push_back(i);
    for (const std::vector<Vec3>& outline : waterline) {
        Loop& hole = loops.emplace_back(outline.size());
        std::iota(hole.begin(), hole.end(), static_cast<std::uint32_t>(sea->mesh.vertices.size()));
        sea->mesh.vertices.insert(sea->mesh.vertices.end(), outline.rbegin(), outline.rend());
    }
    const std::vector<Triangle> inner = triangulate(sea->mesh.vertices, loops, up);
    sea->mesh.triangles.insert(sea->mesh.triangles.end(), inner.begin(), inner.end());

    sea->opacity.resize(sea->mesh.vertices.size(), 1.0F);
    sea->normals.assign(sea->mesh.vertices.size(), up);
    sea->bounds = boundsOf(sea->mesh);
    sea->lines = std::move(lines);
    return sea;
}

}  // namespace floodline
