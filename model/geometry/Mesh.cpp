#include "model/geometry/Mesh.h"

#include <span>
#include <utility>

#include "model/core/Memory.h"
#include "model/core/Slices.h"

namespace floodline {
namespace {

Bounds boundsOfFaces(std::span<const Vec3> vertices, std::span<const Triangle> triangles) {
    Bounds bounds;
    for (const auto& [a, b, c] : triangles) {
        bounds.include(vertices[a]);
        bounds.include(vertices[b]);
        bounds.include(vertices[c]);
    }
    return bounds;
}

}  // namespace

Bounds boundsOf(const Mesh& mesh) {
    const std::span triangles(mesh.triangles);
    if (triangles.size() <= kSliceSize) return boundsOfFaces(mesh.vertices, triangles);
    const auto boundsIn = [&](Slice slice) {
        return boundsOfFaces(mesh.vertices, triangles.subspan(slice.first, slice.size()));
    };
    Bounds bounds;
    for (const Bounds& box : mapSlices(triangles.size(), boundsIn)) bounds.include(box);
    return bounds;
}

/// By the divergence theorem: the sum of the signed tetrahedra between each triangle and one point.
MassProperties massProperties(const Mesh& closed) {
    if (closed.triangles.empty()) return {};
    const Vec3 origin = boundsOf(closed).centre();  // keeps the digits of a mesh that lies far from (0, 0, 0)
    double sixVolumes = 0.0;
    Vec3 moment;
    for (const Triangle& triangle : closed.triangles) {
        const Vec3 a = closed.vertices[triangle[0]] - origin;
        const Vec3 b = closed.vertices[triangle[1]] - origin;
        const Vec3 c = closed.vertices[triangle[2]] - origin;
        const double tetrahedron = dot(a, cross(b - a, c - a));
        sixVolumes += tetrahedron;
        moment += tetrahedron * (a + b + c);
    }
    return {sixVolumes / 6.0, sixVolumes == 0.0 ? origin : origin + moment / (4.0 * sixVolumes)};
}

Mesh boxMesh(const Bounds& box) {
    Mesh mesh;
    for (const double x : {box.min.x, box.max.x})
        for (const double y : {box.min.y, box.max.y})
            for (const double z : {box.min.z, box.max.z}) mesh.vertices.push_back({x, y, z});
    constexpr std::array<std::array<std::uint32_t, 4>, 6> kFaces{
        {{0, 1, 3, 2}, {4, 6, 7, 5}, {0, 4, 5, 1}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 5, 7, 3}}};
    for (const auto& [a, b, c, d] : kFaces) {
        mesh.triangles.push_back({a, b, c});
        mesh.triangles.push_back({a, c, d});
    }
    return mesh;
}

void append(Mesh& mesh, const Mesh& more) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), more.vertices.begin(), more.vertices.end());
    for (const auto& [a, b, c] : more.triangles) mesh.triangles.push_back({first + a, first + b, first + c});
}

Mesh concatenated(std::vector<Mesh> parts) {
    if (parts.size() == 1) return std::move(parts.front());
    const std::vector<std::size_t> vertices = startsOf(parts, [](const Mesh& part) { return part.vertices.size(); });
    const std::vector<std::size_t> faces = startsOf(parts, [](const Mesh& part) { return part.triangles.size(); });
    Mesh mesh{largeVector<Vec3>(vertices.back()), largeVector<Triangle>(faces.back())};
    const auto copyPart = [&](std::size_t i) {
        const Mesh part = std::move(parts[i]);
        const auto first = static_cast<std::uint32_t>(vertices[i]);
        std::ranges::copy(part.vertices, mesh.vertices.data() + vertices[i]);
        std::ranges::transform(part.triangles, mesh.triangles.data() + faces[i], [first](const Triangle& triangle) {
            return Triangle{first + triangle[0], first + triangle[1], first + triangle[2]};
        });
    };
    parallelFor(parts.size(), copyPart, threadsFor(faces.back()));
    return mesh;
}

void turnInsideOut(Mesh& mesh) {
    for (Triangle& triangle : mesh.triangles) std::swap(triangle[1], triangle[2]);
}

Mesh mirrored(Mesh mesh, double y) {
    for (Vec3& vertex : mesh.vertices) vertex.y = -(vertex.y - 2.0 * y);
    turnInsideOut(mesh);
    return mesh;
}

}  // namespace floodline
