#include "model/repair/VertexPool.h"

#include <atomic>
#include <bit>
#include <utility>

#include "model/core/Memory.h"
#include "model/core/Slices.h"

namespace floodline {
namespace {

std::uint64_t mixedWith(std::uint64_t hash, double coordinate) {
    hash ^= std::bit_cast<std::uint64_t>(coordinate + 0.0);  // adding zero turns −0 into +0
    hash = (hash ^ (hash >> 32)) * 0x9E3779B97F4A7C15;
    return hash ^ (hash >> 29);
}

inline std::uint64_t hashOf(Vec3 point) {
    return mixedWith(mixedWith(mixedWith(0, point.x), point.y), point.z);
}

std::unique_ptr<std::uint32_t[]> noIndices(std::size_t count) {
    auto indices = unwritten<std::uint32_t>(count);
    forEachSlice(count, [&](Slice slice) { std::fill_n(&indices[slice.first], slice.size(), kNoIndex); });
    return indices;
}

/// For each point, the one that stands for all that equal it: whichever of them reaches a shared hash table first.
std::unique_ptr<std::uint32_t[]> representativesOf(std::span<const Vec3> points) {
    const std::size_t mask = std::bit_ceil(2 * points.size()) - 1;
    const auto slots = noIndices(mask + 1);
    auto found = unwritten<std::uint32_t>(points.size());
    forEachSlice(points.size(), [&](Slice slice) {
        for (std::size_t i = slice.first; i < slice.end; ++i) found[i] = static_cast<std::uint32_t>(hashOf(points[i]));
        for (auto i = static_cast<std::uint32_t>(slice.first); i < slice.end; ++i) {
            for (std::size_t slot = found[i] & mask;; slot = (slot + 1) & mask) {
                std::uint32_t held = kNoIndex;
                const bool isNew =
                    std::atomic_ref(slots[slot]).compare_exchange_strong(held, i, std::memory_order_relaxed);
                found[i] = isNew ? i : held;
                if (isNew || points[held] == points[i]) break;
            }
        }
    });
    return found;
}

/// Whether the value was below the one held, and has replaced it. Other threads may be doing the same.
inline bool lowerTo(std::uint32_t& shared, std::uint32_t value) {
    const std::atomic_ref lowest(shared);
    for (std::uint32_t held = lowest.load(std::memory_order_relaxed); value < held;)
        if (lowest.compare_exchange_weak(held, value, std::memory_order_relaxed)) return true;
    return false;
}

/// Numbers the vertices in the order of their first use. `entryOf` gives a vertex's entry in a table, which holds
/// kNoIndex before and after, and in between first its earliest corner and then its number. Vertices that share an
/// entry become one.
template <typename EntryOf>
Mesh numberedByFirstUse(std::span<const Vec3> vertices, std::vector<Triangle> triangles, const EntryOf& entryOf) {
    struct Use {
        std::uint32_t corner, vertex;
    };
    const std::size_t count = triangles.size();
    std::vector<std::vector<Use>> firsts = mapSlices(count, [&](Slice slice) {
        std::vector<Use> uses;
        uses.reserve(slice.size());
        auto corner = static_cast<std::uint32_t>(3 * slice.first);
        for (std::size_t face = slice.first; face < slice.end; ++face) {
            for (const std::uint32_t vertex : triangles[face]) {
                if (lowerTo(entryOf(vertex), corner)) uses.push_back({corner, vertex});
                ++corner;
            }
        }
        return uses;
    });
    forEachSlice(count, [&](Slice slice) {
        std::erase_if(firsts[slice.number], [&](Use use) { return entryOf(use.vertex) != use.corner; });
    });
    const std::vector<std::size_t> starts = startsOf(firsts);
    Mesh mesh{largeVector<Vec3>(starts.back()), std::move(triangles)};
    forEachSlice(count, [&](Slice slice) {
        for (auto number = static_cast<std::uint32_t>(starts[slice.number]); const Use use : firsts[slice.number]) {
            mesh.vertices[number] = vertices[use.vertex];
            entryOf(use.vertex) = number++;
        }
    });
    forEachSlice(count, [&](Slice slice) {
        for (std::size_t face = slice.first; face < slice.end; ++face)
            for (std::uint32_t& vertex : mesh.triangles[face]) vertex = entryOf(vertex);
    });
    forEachSlice(count, [&](Slice slice) {
        for (const Use use : std::exchange(firsts[slice.number], {})) entryOf(use.vertex) = kNoIndex;
    });
    return mesh;
}

/// The lowest and the highest vertex that a list of triangles uses.
struct VertexRange {
    std::uint32_t lowest = kNoIndex, highest = 0;
    std::size_t list = 0;
};

VertexRange rangeOf(const std::vector<Triangle>& triangles, std::size_t list) {
    std::uint32_t lowest = kNoIndex, highest = 0;
    for (const auto& [a, b, c] : triangles) {
        lowest = std::min(lowest, std::min({a, b, c}));
        highest = std::max(highest, std::max({a, b, c}));
    }
    return {lowest, highest, list};
}

}  // namespace

VertexPool::VertexPool(std::size_t expected) : m_slots(std::bit_ceil(2 * expected + 16), kNoIndex) {
    m_points.reserve(expected + 8);
}

std::uint32_t& VertexPool::slotOf(Vec3 point) {
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = hashOf(point) & mask;
    while (m_slots[slot] != kNoIndex && m_points[m_slots[slot]] != point) slot = (slot + 1) & mask;
    return m_slots[slot];
}

std::uint32_t VertexPool::add(Vec3 point) {
    if (2 * m_points.size() >= m_slots.size()) {
        m_slots.assign(4 * m_slots.size(), kNoIndex);
        for (std::uint32_t number = 0; number < m_points.size(); ++number) slotOf(m_points[number]) = number;
    }
    std::uint32_t& number = slotOf(point);
    if (number == kNoIndex) {
        number = static_cast<std::uint32_t>(m_points.size());
        m_points.push_back(point);
    }
    return number;
}

Mesh withEqualPointsWelded(Mesh mesh) {
    const auto representatives = representativesOf(mesh.vertices);
    const auto table = noIndices(mesh.vertices.size());
    return numberedByFirstUse(mesh.vertices, std::move(mesh.triangles),
                              [&](std::uint32_t vertex) -> std::uint32_t& { return table[representatives[vertex]]; });
}

MeshExtractor::MeshExtractor(std::span<const Vec3> vertices)
    : m_vertices(vertices), m_numbers(largeVector<std::uint32_t>(vertices.size())) {
    std::ranges::fill(m_numbers, kNoIndex);
}

Mesh MeshExtractor::extract(std::vector<Triangle> triangles) {
    return numberedByFirstUse(m_vertices, std::move(triangles),
                              [&](std::uint32_t vertex) -> std::uint32_t& { return m_numbers[vertex]; });
}

/// Lists whose ranges of vertices do not overlap use different entries of the table, and so can be extracted at once.
std::vector<Mesh> MeshExtractor::extractEach(std::vector<std::vector<Triangle>> lists) {
    const unsigned threads = threadsFor(m_vertices.size());
    std::vector<VertexRange> ranges(lists.size());
    const auto findRange = [&](std::size_t list) { ranges[list] = rangeOf(lists[list], list); };
    parallelFor(lists.size(), findRange, threads);
    std::ranges::sort(ranges, {}, &VertexRange::lowest);
    std::vector<std::vector<std::size_t>> batches;
    std::uint32_t reached = 0;
    for (const VertexRange& range : ranges) {
        if (batches.empty() || range.lowest > reached) batches.emplace_back();
        batches.back().push_back(range.list);
        reached = std::max(reached, range.highest);
    }
    std::vector<Mesh> meshes(lists.size());
    const auto extractBatch = [&](std::size_t batch) {
        for (const std::size_t list : batches[batch]) meshes[list] = extract(std::move(lists[list]));
    };
    parallelFor(batches.size(), extractBatch, threads);
    return meshes;
}

}  // namespace floodline
