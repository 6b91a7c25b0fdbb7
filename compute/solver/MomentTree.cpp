#include "compute/solver/MomentTree.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>
#include <vector>

#include "model/core/Memory.h"
#include "model/core/Select.h"
#include "model/core/Slices.h"

namespace floodline {
namespace {

constexpr std::array kTreeAxes{Axis::X, Axis::Y, Axis::Z};
/// Below this many triangles, starting threads costs more than it saves.
constexpr std::size_t kTrianglesForThreads = 20'000;
/// The tiers that are split one after the other before each subtree is left to one thread.
constexpr int kSharedTiers = 3;

std::uint32_t nextSerial() {
    static std::atomic<std::uint32_t> made = 0;
    return made++;
}

/// All that a node tells its parent.
struct NodeTotals {
    Bounds bounds;
    double d = 0.0;
    Vec3 n, ds;
    std::array<Vec3, 3> sn{};

    void add(const NodeTotals& other) {
        bounds.include(other.bounds);
        d += other.d;
        n += other.n;
        ds += other.ds;
        for (std::size_t i = 0; i < 3; ++i) sn[i] += other.sn[i];
    }
};

NodeTotals totalsOfTriangle(Vec3 a, Vec3 b, Vec3 c) {
    const Vec3 n = cross(b - a, c - a), s = a + b + c;
    const double d = dot(a, n);
    NodeTotals totals{{a, a}, d, n, d * s, {s.x * n, s.y * n, s.z * n}};
    totals.bounds.include(b);
    totals.bounds.include(c);
    return totals;
}

template <typename To, typename From>
std::unique_ptr<To[]> narrowed(const From* from, std::size_t count) {
    constexpr std::size_t kNumbers = sizeof(From) / sizeof(double);
    static_assert(sizeof(To) == kNumbers * sizeof(float));
    auto to = unwritten<To>(count);
    std::array<double, kNumbers> wide{};
    std::array<float, kNumbers> narrow{};
    for (std::size_t i = 0; i < count; ++i) {
        std::memcpy(wide.data(), &from[i], sizeof(From));
        std::transform(wide.begin(), wide.end(), narrow.begin(), [](double v) { return static_cast<float>(v); });
        std::memcpy(&to[i], narrow.data(), sizeof(To));
    }
    return to;
}

}  // namespace

/// Builds top-down by median splits along the longest axis, so that every leaf but one is full, and sums upwards.
class MomentTree::Builder {
public:
    Builder(MomentTree& tree, const Mesh& mesh, unsigned threads)
        : m_tree(tree),
          m_mesh(mesh),
          m_origin(tree.origin()),
          m_threads(mesh.triangles.size() < kTrianglesForThreads ? 1 : threads),
          m_items(unwritten<Item>(mesh.triangles.size())) {}

    NodeTotals build() {
        placeItems();
        return buildTier({{0, {m_items.get(), m_mesh.triangles.size()}}}, 0).front();
    }

private:
    struct Item {
        std::array<float, 3> position;
        std::uint32_t triangle;
    };
    struct Node {
        std::size_t number = 0;
        std::span<Item> items;
    };
    using Children = std::array<Node, kTreeWidth>;

    /// Positions are shares of the solid's own size. A hull's leaves then come out long and thin like the hull, which
    /// suits waterplanes, since those run nearly fore and aft.
    void placeItems() {
        const Vec3 size = m_tree.m_bounds.size();
        const std::size_t count = m_mesh.triangles.size();
        const auto locate = [&](std::size_t i) {
            const Vec3 sum = cornerOf(i, 0) + cornerOf(i, 1) + cornerOf(i, 2);
            m_items[i].triangle = static_cast<std::uint32_t>(i);
            for (std::size_t k = 0; k < 3; ++k) {
                const Axis axis = kTreeAxes[k];
                m_items[i].position[k] = size[axis] > 0.0 ? static_cast<float>(sum[axis] / size[axis]) : 0.0F;
            }
        };
        parallelForChunks(count, kSliceSize, locate, m_threads);
    }

    Vec3 cornerOf(std::size_t triangle, std::size_t corner) const {
        return m_mesh.vertices[m_mesh.triangles[triangle][corner]] - m_origin;
    }

    bool isBranch(std::size_t node) const { return node < m_tree.m_branchCount; }

    std::size_t trianglesUnder(std::size_t node) const {
        const std::size_t branches = m_tree.m_branchCount;
        const auto trianglesBefore = [&](std::size_t n) {
            return std::min((std::max(n, branches) - branches) * kTreeWidth, m_tree.m_triangleCount);
        };
        std::size_t count = 0;
        for (std::size_t first = node, end = node + 1;; first = first * kTreeWidth + 1, end = end * kTreeWidth + 1) {
            count += trianglesBefore(end) - trianglesBefore(first);
            if (!isBranch(first)) return count;
        }
    }

    /// The box round some items.
    struct Spread {
        std::array<float, 3> low, high;

        void include(const Spread& other) {
            low = {std::min(low[0], other.low[0]), std::min(low[1], other.low[1]), std::min(low[2], other.low[2])};
            high = {std::max(high[0], other.high[0]), std::max(high[1], other.high[1]),
                    std::max(high[2], other.high[2])};
        }
    };

    static Spread spreadOf(std::span<const Item> items, unsigned threads) {
        Spread spread{items.front().position, items.front().position};
        if (items.size() <= kSliceSize) {
            for (const Item& item : items) spread.include({item.position, item.position});
        } else {
            const auto spreadIn = [&](Slice slice) { return spreadOf(items.subspan(slice.first, slice.size()), 1); };
            for (const Spread& part : mapSlices(items.size(), spreadIn, threads)) spread.include(part);
        }
        return spread;
    }

    static std::size_t longestAxis(std::span<const Item> items, unsigned threads) {
        const auto [low, high] = spreadOf(items, threads);
        const std::array<float, 3> extent{high[0] - low[0], high[1] - low[1], high[2] - low[2]};
        return static_cast<std::size_t>(std::max_element(extent.begin(), extent.end()) - extent.begin());
    }

    static std::span<Item> itemsOf(std::span<const Node> siblings) {
        return {siblings.front().items.data(), siblings.back().items.data() + siblings.back().items.size()};
    }

    /// Threads go by items, since the nodes of one tier differ in size by as much as eight times.
    static unsigned shareOf(unsigned threads, std::size_t items, std::size_t all) {
        return static_cast<unsigned>(std::max<std::size_t>(1, (threads * items + all - 1) / all));
    }

    /// Orders the items of neighbouring siblings so that each sibling's lie together.
    static void separate(std::span<const Node> siblings, unsigned threads) {
        if (siblings.size() < 2) return;
        const std::array halves{siblings.first(siblings.size() / 2), siblings.subspan(siblings.size() / 2)};
        const std::span<Item> items = itemsOf(siblings);
        if (const std::size_t middle = itemsOf(halves[0]).size(); middle != 0 && middle != items.size()) {
            const auto keyOf = [k = longestAxis(items, threads)](const Item& item) { return item.position[k]; };
            selectNth(items, middle, keyOf, threads);
        }
        if (threads > 1 && !items.empty()) {
            parallelFor(2, [&](std::size_t i) {
                separate(halves[i], shareOf(threads, itemsOf(halves[i]).size(), items.size()));
            });
        } else {
            for (const std::span<const Node> half : halves) separate(half, 1);
        }
    }

    Children split(const Node& node, unsigned threads = 1) const {
        Children children;
        std::size_t taken = 0;
        for (std::size_t i = 0; i < kTreeWidth; ++i) {
            const std::size_t number = node.number * kTreeWidth + 1 + i;
            children[i] = {number, node.items.subspan(taken, trianglesUnder(number))};
            taken += children[i].items.size();
        }
        separate(children, threads);
        return children;
    }

    std::vector<NodeTotals> buildTier(const std::vector<Node>& nodes, int tier) {
        std::vector<NodeTotals> totals(nodes.size());
        if (m_threads == 1 || tier == kSharedTiers || !isBranch(nodes.back().number)) {
            // Memory is at its peak when the last leaf is written, so all that can go before then does.
            releaseFreedMemory(m_mesh.triangles.size());
            const auto buildSubtree = [&](std::size_t i) {
                totals[i] = buildNode(nodes[i]);
                discardPages(nodes[i].items.data(), nodes[i].items.size_bytes());
            };
            parallelFor(nodes.size(), buildSubtree, m_threads);
            return totals;
        }
        std::vector<Node> below(nodes.size() * kTreeWidth);
        const auto splitNode = [&](std::size_t i) {
            const unsigned threads = shareOf(threadCount(m_threads), nodes[i].items.size(), m_mesh.triangles.size());
            std::ranges::copy(split(nodes[i], threads), &below[i * kTreeWidth]);
        };
        parallelFor(nodes.size(), splitNode, m_threads);
        const std::vector<NodeTotals> children = buildTier(below, tier + 1);
        for (std::size_t i = 0; i < children.size(); ++i) adopt(below[i].number, children[i], totals[i / kTreeWidth]);
        return totals;
    }

    NodeTotals buildNode(const Node& node) {
        if (!isBranch(node.number)) return node.items.empty() ? NodeTotals{} : buildLeaf(node);
        NodeTotals totals;
        for (const Node& child : split(node)) adopt(child.number, buildNode(child), totals);
        return totals;
    }

    NodeTotals buildLeaf(const Node& node) {
        Leaf<double>& leaf = m_tree.m_doubles.leaves[node.number - m_tree.m_branchCount];
        NodeTotals totals;
        for (std::size_t i = 0; i < kTreeWidth; ++i) {
            std::array<Vec3, 3> corners;
            for (std::size_t c = 0; c < 3; ++c) {
                corners[c] =
                    i < node.items.size() ? cornerOf(node.items[i].triangle, c) : cornerOf(node.items[0].triangle, 0);
                for (std::size_t k = 0; k < 3; ++k) leaf.corner[c][k][i] = corners[c][kTreeAxes[k]];
            }
            totals.add(totalsOfTriangle(corners[0], corners[1], corners[2]));
        }
        return totals;
    }

    /// Writes a child's column of its parent's arrays.
    void adopt(std::size_t number, const NodeTotals& child, NodeTotals& parent) {
        constexpr float kNoSize = -1e30F;
        const std::size_t column = (number - 1) % kTreeWidth;
        ChildBoxes& boxes = m_tree.m_boxes[(number - 1) / kTreeWidth];
        ChildSums<double>& sums = m_tree.m_doubles.sums[(number - 1) / kTreeWidth];
        const bool exists = !child.bounds.empty();
        sums.d[column] = child.d;
        for (std::size_t k = 0; k < 3; ++k) {
            const Axis axis = kTreeAxes[k];
            boxes.centre[k][column] = exists ? static_cast<float>(child.bounds.centre()[axis]) : 0.0F;
            boxes.halfSize[k][column] = exists ? static_cast<float>(child.bounds.size()[axis] / 2.0) : kNoSize;
            sums.n[k][column] = child.n[axis];
            sums.ds[k][column] = child.ds[axis];
            for (std::size_t i = 0; i < 3; ++i) sums.sn[i][k][column] = child.sn[i][axis];
        }
        parent.add(child);
    }

    MomentTree& m_tree;
    const Mesh& m_mesh;
    Vec3 m_origin;
    unsigned m_threads;
    std::unique_ptr<Item[]> m_items;
};

MomentTree::MomentTree(const Mesh& closed, unsigned threads)
    : m_serial(nextSerial()),
      m_bounds(closed.triangles.empty() ? Bounds{{}, {}} : boundsOf(closed)),
      m_triangleCount(closed.triangles.size()),
      m_leafCount((m_triangleCount + kTreeWidth - 1) / kTreeWidth),
      m_branchCount(m_leafCount <= kTreeWidth ? 1 : (m_leafCount - 2) / (kTreeWidth - 1) + 1),
      m_boxes(unwritten<ChildBoxes>(m_branchCount)),
      m_doubles{unwritten<ChildSums<double>>(m_branchCount), unwritten<Leaf<double>>(m_leafCount)} {
    const Vec3 size = m_bounds.size();
    m_margin = static_cast<float>(1e-6 * (size.x + size.y + size.z));  // about eight ulps of a float
    const NodeTotals root = Builder(*this, closed, threads).build();
    m_mass = {root.d / 6.0, root.d == 0.0 ? origin() : origin() + root.ds / (4.0 * root.d)};
}

template <>
TreeView<double> MomentTree::view<double>() const {
    return {{m_boxes.get(), m_branchCount},
            {m_doubles.sums.get(), m_branchCount},
            {m_doubles.leaves.get(), m_leafCount},
            m_margin};
}

template <>
TreeView<float> MomentTree::view<float>() const {
    std::call_once(m_floatsMade, [this] {
        m_floats = {narrowed<ChildSums<float>>(m_doubles.sums.get(), m_branchCount),
                    narrowed<Leaf<float>>(m_doubles.leaves.get(), m_leafCount)};
    });
    return {{m_boxes.get(), m_branchCount},
            {m_floats.sums.get(), m_branchCount},
            {m_floats.leaves.get(), m_leafCount},
            m_margin};
}

/// Branch and bound, depth first, with the child that reaches furthest tried first.
Vec3 MomentTree::furthestAlong(Vec3 direction) const {
    struct Candidate {
        double reach;
        std::size_t node;
    };
    Vec3 best;
    double bestReach = -Bounds::kFar;
    std::vector<Candidate> stack{{Bounds::kFar, 0}};
    while (!stack.empty() && m_triangleCount > 0) {
        const Candidate top = stack.back();
        stack.pop_back();
        if (top.reach < bestReach) continue;
        if (top.node >= m_branchCount) {
            for (const auto& corner : m_doubles.leaves[top.node - m_branchCount].corner)
                for (std::size_t i = 0; i < kTreeWidth; ++i) {
                    const Vec3 point{corner[0][i], corner[1][i], corner[2][i]};
                    if (dot(direction, point) <= bestReach) continue;
                    bestReach = dot(direction, point);
                    best = point;
                }
            continue;
        }
        const ChildBoxes& boxes = m_boxes[top.node];
        const auto held = static_cast<std::ptrdiff_t>(stack.size());
        for (std::size_t i = 0; i < kTreeWidth; ++i) {
            double reach = m_margin;
            for (std::size_t k = 0; k < 3; ++k)
                reach += direction[kTreeAxes[k]] * boxes.centre[k][i] +
                         std::abs(direction[kTreeAxes[k]]) * boxes.halfSize[k][i];
            if (boxes.halfSize[0][i] >= 0.0F) stack.push_back({reach, top.node * kTreeWidth + 1 + i});
        }
        std::sort(stack.begin() + held, stack.end(), [](Candidate a, Candidate b) { return a.reach < b.reach; });
    }
    return origin() + best;
}

}  // namespace floodline
