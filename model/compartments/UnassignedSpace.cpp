// The ship's plan is divided at every wall, and a vertical ray through each field finds what is buoyant and in no
// compartment.
#include "model/compartments/UnassignedSpace.h"

#include <fmt/format.h>

#include <map>

#include "model/compartments/Compartments.h"
#include "model/compartments/ShipGeometry.h"
#include "model/core/Parallel.h"
#include "model/geometry/Mesh.h"
#include "model/repair/BoxTree.h"
#include "model/repair/DisjointSets.h"

namespace floodline {
namespace {

constexpr double kSliverShare = 0.01, kThickestSliver = 0.15;  // of the breadth, and m
constexpr double kFieldsAcross = 40.0, kMostFieldsAlong = 2000.0;
constexpr double kSmallAppendage = 0.005, kSmallSkeg = 0.02;  // of the hull's volume
constexpr double kSamePlace = 0.001;                          // m

/// A stretch of a vertical line.
struct FreeSpan {
    double low = 0.0, high = 0.0;
    bool inHull = true;  ///< the moulded one, or else in an appendage
};

double sharedHeight(const FreeSpan& a, const FreeSpan& b) {
    return a.inHull == b.inHull ? std::min(a.high, b.high) - std::max(a.low, b.low) : 0.0;
}

/// 1 if the triangle faces up over the point, -1 if down, and 0 if it is not over it. Triangles that share an edge
/// judge it by the same arithmetic, so a ray along the edge meets just one of them.
int windingOver(const std::array<Vec3, 3>& corners, double x, double y) {
    int winding = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        Vec3 a = corners[i], b = corners[(i + 1) % 3];
        const bool rises = a.y < b.y;
        if (!rises) std::swap(a, b);
        if (a.y <= y && y < b.y && a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x) > x) winding += rises ? 1 : -1;
    }
    return winding;
}

double heightOver(const std::array<Vec3, 3>& corners, double x, double y) {
    const auto [a, b, c] = corners;
    const Vec3 normal = cross(b - a, c - a);
    if (normal.z == 0.0) return a.z;
    return std::clamp(a.z - (normal.x * (x - a.x) + normal.y * (y - a.y)) / normal.z, std::min({a.z, b.z, c.z}),
                      std::max({a.z, b.z, c.z}));
}

/// The faces of the buoyant hull, the moulded hull and the compartments, for vertical rays. The geometry must outlive
/// it.
class ShipFaces {
public:
    ShipFaces(const ShipGeometry& geometry, unsigned threads) : m_solids(geometry.compartments.size()) {
        const bool isBare = geometry.buoyant.get() == &geometry.moulded->mesh;
        addPatches(*geometry.buoyant, {.buoyant = 1, .hull = isBare ? 1 : 0});
        if (!isBare) addPatches(geometry.moulded->mesh, {.hull = 1});
        parallelFor(
            m_solids.size(), [&](std::size_t i) { m_solids[i] = solidsOf(*geometry.compartments[i].mesh); }, threads);
        for (std::size_t i = 0; i < m_solids.size(); ++i) {
            addPatches(*geometry.compartments[i].mesh, {.compartments = 1});
            addPatches(m_solids[i], {.compartments = 1});  // an engine belongs to its compartment
        }
        std::vector<Bounds> bounds(m_patches.size());
        const auto plant = [&](std::size_t i) {
            Patch& patch = m_patches[i];
            std::vector<Bounds> boxes(patch.faces.size());
            for (std::size_t face = 0; face < boxes.size(); ++face)
                bounds[i].include(boxes[face] = boundsOf(*patch.mesh, patch.faces[face]));
            patch.tree = BoxTree(boxes);
        };
        parallelFor(m_patches.size(), plant, threads);
        m_tree = BoxTree(bounds);
    }

    /// What is buoyant and in no compartment, from below.
    std::vector<FreeSpan> freeAt(double x, double y) const {
        const Bounds ray{{x, y, -Bounds::kFar}, {x, y, Bounds::kFar}};
        std::vector<Crossing> crossings;
        m_tree.forEachMeeting(ray, [&](std::uint32_t place) {
            const Patch& patch = m_patches[place];
            patch.tree.forEachMeeting(ray, [&](std::uint32_t face) {
                const std::array<Vec3, 3> corners = patch.cornersOf(patch.faces[face]);
                if (const int winding = windingOver(corners, x, y))
                    crossings.push_back({heightOver(corners, x, y), patch.body, -winding});
            });
        });
        std::ranges::sort(crossings, {}, &Crossing::z);
        std::vector<FreeSpan> spans;
        int buoyant = 0, hull = 0, compartments = 0;
        for (std::size_t i = 0; i + 1 < crossings.size(); ++i) {
            const Crossing& at = crossings[i];
            buoyant += at.entered * at.body.buoyant;
            hull += at.entered * at.body.hull;
            compartments += at.entered * at.body.compartments;
            const FreeSpan span{at.z, crossings[i + 1].z, hull > 0};
            if (buoyant <= 0 || compartments > 0 || span.high - span.low < kSamePlace) continue;
            if (!spans.empty() && spans.back().inHull == span.inHull && span.low - spans.back().high < kSamePlace)
                spans.back().high = span.high;
            else
                spans.push_back(span);
        }
        return spans;
    }

    /// The positions of the walls that are square to the axis, of faces with at least this area.
    std::vector<double> wallsAlong(Axis axis, double leastArea) const {
        std::vector<double> walls;
        for (const Patch& patch : m_patches) {
            for (const Triangle& triangle : patch.faces) {
                const auto [a, b, c] = patch.cornersOf(triangle);
                if (std::abs(b[axis] - a[axis]) < kSamePlace && std::abs(c[axis] - a[axis]) < kSamePlace &&
                    0.5 * std::abs(cross(b - a, c - a)[axis]) >= leastArea)
                    walls.push_back(a[axis]);
            }
        }
        return walls;
    }

private:
    /// 1 for each that a face bounds.
    struct Body {
        int buoyant = 0, hull = 0, compartments = 0;
    };
    /// So few faces that a large mesh gives every thread some trees to build.
    struct Patch {
        const Mesh* mesh = nullptr;
        std::span<const Triangle> faces;
        Body body;
        BoxTree tree{std::span<const Bounds>()};

        std::array<Vec3, 3> cornersOf(const Triangle& triangle) const {
            return {mesh->vertices[triangle[0]], mesh->vertices[triangle[1]], mesh->vertices[triangle[2]]};
        }
    };
    struct Crossing {
        double z = 0.0;
        Body body;
        int entered = 0;  ///< 1, or -1 where the ray leaves the body
    };

    void addPatches(const Mesh& mesh, Body body) {
        const std::size_t count = mesh.triangles.size(), each = std::max<std::size_t>(8192, count / 16 + 1);
        for (std::size_t first = 0; first < count; first += each)
            m_patches.push_back({&mesh, std::span(mesh.triangles).subspan(first, std::min(each, count - first)), body});
    }

    std::vector<Mesh> m_solids;
    std::vector<Patch> m_patches;
    BoxTree m_tree{std::span<const Bounds>()};
};

/// The fields of the plan, each with its free spans that are no slivers.
class FreeFields {
public:
    FreeFields(const ShipGeometry& geometry, double sliver, unsigned threads)
        : m_faces(geometry, threads), m_sliver(sliver) {
        const Bounds all = boundsOf(*geometry.buoyant);
        const double pitch = std::max(all.size().y / kFieldsAcross, all.size().x / kMostFieldsAlong);
        const auto divide = [&](std::size_t i) {
            (i == 0 ? m_x : m_y) = edgesAlong(i == 0 ? Axis::X : Axis::Y, all, pitch);
        };
        parallelFor(2, divide, threads);
        m_spans.resize((m_x.size() - 1) * across());
        const auto probeRow = [&](std::size_t row) {
            for (std::size_t field = row * across(); field < (row + 1) * across(); ++field)
                m_spans[field] = thickSpansAt(cellOf(field, {}).centre());
        };
        parallelFor(m_x.size() - 1, probeRow, threads);
    }

    std::vector<Bounds> cellsInHull() const {
        std::vector<Bounds> cells;
        for (std::size_t field = 0; field < m_spans.size(); ++field)
            for (const FreeSpan& span : m_spans[field])
                if (span.inHull) cells.push_back(cellOf(field, span));
        return cells;
    }

    /// The cells of each body outside the moulded hull.
    std::map<std::uint32_t, std::vector<Bounds>> appendages() const {
        std::vector<std::uint32_t> first(m_spans.size() + 1);
        for (std::size_t field = 0; field < m_spans.size(); ++field)
            first[field + 1] = first[field] + static_cast<std::uint32_t>(m_spans[field].size());
        DisjointSets joined(first.back());
        const auto join = [&](std::size_t a, std::size_t b) {
            for (std::uint32_t i = 0; i < m_spans[a].size(); ++i)
                for (std::uint32_t j = 0; j < m_spans[b].size(); ++j)
                    if (sharedHeight(m_spans[a][i], m_spans[b][j]) > 0.0) joined.join(first[a] + i, first[b] + j);
        };
        for (std::size_t field = 0; field < m_spans.size(); ++field) {
            if (field % across() > 0) join(field, field - 1);
            if (field >= across()) join(field, field - across());
        }
        std::map<std::uint32_t, std::vector<Bounds>> bodies;
        for (std::size_t field = 0; field < m_spans.size(); ++field)
            for (std::uint32_t i = 0; i < m_spans[field].size(); ++i)
                if (const FreeSpan& span = m_spans[field][i]; !span.inHull)
                    bodies[joined.find(first[field] + i)].push_back(cellOf(field, span));
        return bodies;
    }

private:
    std::size_t across() const { return m_y.size() - 1; }

    Bounds cellOf(std::size_t field, const FreeSpan& span) const {
        const std::size_t i = field / across(), j = field % across();
        return {{m_x[i], m_y[j], span.low}, {m_x[i + 1], m_y[j + 1], span.high}};
    }

    std::vector<double> edgesAlong(Axis axis, const Bounds& all, double pitch) const {
        std::vector<double> walls = m_faces.wallsAlong(axis, m_sliver * m_sliver);
        walls.push_back(all.max[axis]);
        std::ranges::sort(walls);
        std::vector<double> edges{all.min[axis]};
        for (const double wall : walls) {
            const double from = edges.back();
            if (wall - from < kSamePlace || wall > all.max[axis]) continue;
            const int count = static_cast<int>(std::ceil((wall - from - 0.5 * kSamePlace) / pitch));
            for (int i = 1; i <= count; ++i) edges.push_back(std::lerp(from, wall, static_cast<double>(i) / count));
        }
        return edges;
    }

    /// Those that have room for a sliver's thickness along each axis.
    std::vector<FreeSpan> thickSpansAt(Vec3 point) const {
        std::vector<FreeSpan> spans = m_faces.freeAt(point.x, point.y);
        std::erase_if(spans, [&](const FreeSpan& span) {
            const auto goesOnAt = [&](Vec3 shift) {
                return std::ranges::any_of(
                    m_faces.freeAt(point.x + shift.x, point.y + shift.y),
                    [&](const FreeSpan& other) { return sharedHeight(span, other) >= m_sliver; });
            };
            const auto isWide = [&](Vec3 step) {
                const bool ahead = goesOnAt(0.5 * step), behind = goesOnAt(-0.5 * step);
                return (ahead && behind) || (ahead && goesOnAt(step)) || (behind && goesOnAt(-step));
            };
            return span.high - span.low < m_sliver || !isWide({m_sliver, 0.0, 0.0}) || !isWide({0.0, m_sliver, 0.0});
        });
        return spans;
    }

    ShipFaces m_faces;
    double m_sliver;
    std::vector<double> m_x, m_y;                ///< the edges of the fields
    std::vector<std::vector<FreeSpan>> m_spans;  ///< row by row from aft
};

}  // namespace

double sliverThickness(double breadth) {
    return std::min(kSliverShare * breadth, kThickestSliver);
}

void UnassignedPart::include(const Bounds& cell) {
    volume += cell.size().x * cell.size().y * cell.size().z;
    bounds.include(cell);
}

std::string UnassignedPart::text() const {
    return fmt::format(
        "about {} m³ of buoyant space in no compartment, within x {:.1f} to {:.1f}, y {:.1f} to {:.1f} and z {:.1f} to "
        "{:.1f} m",
        volume >= 10.0 ? fmt::format("{:.0f}", volume) : fmt::format("{:.2g}", volume), bounds.min.x, bounds.max.x,
        bounds.min.y, bounds.max.y, bounds.min.z, bounds.max.z);
}

UnassignedSpace::UnassignedSpace(const ShipGeometry& geometry, unsigned threads) {
    const Mesh& moulded = geometry.moulded->mesh;
    const Bounds hull = boundsOf(moulded);
    const double sliver = sliverThickness(hull.size().y);
    if (geometry.buoyant.get() == &moulded && geometry.unassignedVolume < sliver * sliver * sliver) return;

    const FreeFields fields(geometry, sliver, threads);
    m_cells = fields.cellsInHull();
    const std::map<std::uint32_t, std::vector<Bounds>> appendages = fields.appendages();
    const double hullVolume = appendages.empty() ? 0.0 : massProperties(moulded).volume;
    for (const auto& body : appendages) {
        UnassignedPart whole;
        for (const Bounds& cell : body.second) whole.include(cell);
        const bool isLow = whole.bounds.centre().z < geometry.keel() + geometry.midship.size().z / 3.0;
        if (whole.volume >= (isLow ? kSmallSkeg : kSmallAppendage) * hullVolume)
            m_cells.insert(m_cells.end(), body.second.begin(), body.second.end());
    }
}

UnassignedPart UnassignedSpace::within(const Bounds& box) const {
    const Bounds entered = grown(box, -kSamePlace);
    UnassignedPart part;
    for (const Bounds& cell : m_cells)
        if (hasVolume(commonBounds(cell, entered))) part.include(commonBounds(cell, box));
    return part;
}

}  // namespace floodline
