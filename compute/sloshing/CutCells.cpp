#include "compute/sloshing/CutCells.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <tuple>
#include <utility>

#include "model/repair/DisjointSets.h"

namespace floodline {
namespace {

constexpr std::uint32_t kNoCell = std::numeric_limits<std::uint32_t>::max();
constexpr std::size_t kMostRelayWalls = 32;    ///< of one box, with points beside them; the cost goes as their square
constexpr std::size_t kMostRelaysOfWall = 10;  ///< a clipped triangle has up to nine edges

struct WallTriangle {
    std::array<Vec3, 3> corners;
    Vec3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]);  ///< into the solid, and twice the area long

    /// Positive on the solid's side, in proportion to the distance.
    double depthOf(Vec3 point) const { return dot(normal, point - corners[0]); }
};

/// Whether the straight line from a to b meets the triangle, or grazes it.
bool blocksSight(const WallTriangle& wall, Vec3 a, Vec3 b) {
    const auto& [corners, normal] = wall;
    const double before = wall.depthOf(a), after = wall.depthOf(b);
    if ((before > 0.0) == (after > 0.0)) return false;
    const Vec3 hit = a + before / (before - after) * (b - a);
    for (std::size_t corner = 0; corner < 3; ++corner)
        if (dot(normal, cross(corners[corner] - hit, corners[(corner + 1) % 3] - hit)) < -1e-9 * dot(normal, normal))
            return false;
    return true;
}

/// The wall's part within a box, by Sutherland-Hodgman clipping.
std::vector<Vec3> partWithin(const WallTriangle& wall, const Bounds& box) {
    std::vector<Vec3> polygon(wall.corners.begin(), wall.corners.end());
    const auto keep = [&](Axis axis, double limit, double sign) {
        const std::vector<Vec3> whole = std::exchange(polygon, {});
        for (std::size_t index = 0; index < whole.size(); ++index) {
            const Vec3 a = whole[index], b = whole[(index + 1) % whole.size()];
            const double here = sign * (a[axis] - limit), next = sign * (b[axis] - limit);
            if (here > 0.0) polygon.push_back(a);
            if ((here > 0.0) != (next > 0.0)) polygon.push_back(a + here / (here - next) * (b - a));
        }
    };
    for (const Axis axis : kGridAxes) {
        keep(axis, box.min[axis], 1.0);
        keep(axis, box.max[axis], -1.0);
    }
    return polygon;
}

/// Points just off the wall's part within a box: one at its middle, and one beyond each of its edges, which sees round
/// the end of a plate. One that falls in the solid does no harm, since it sees no point of the liquid.
void addRelays(const WallTriangle& wall, const Bounds& box, std::vector<Vec3>& relays) {
    constexpr double kOff = 1e-5;
    const std::vector<Vec3> polygon = partWithin(wall, box);
    if (polygon.empty() || length(wall.normal) == 0.0) return;
    const Vec3 normal = normalized(wall.normal);
    Vec3 sum;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec3 a = polygon[index], b = polygon[(index + 1) % polygon.size()];
        sum += a;
        if (length(b - a) < kOff) continue;
        const Vec3 beyond = 0.5 * (a + b) + kOff * (cross(normalized(b - a), normal) - 0.5 * normal);
        const auto isWithin = [&](Axis axis) { return beyond[axis] > box.min[axis] && beyond[axis] < box.max[axis]; };
        if (std::ranges::all_of(kGridAxes, isWithin)) relays.push_back(beyond);
    }
    relays.push_back(sum / static_cast<double>(polygon.size()) - kOff * normal);
}

/// Whether the points all lie before the plane of every wall. Then no wall stands between two of them.
bool areBeforeWalls(const std::vector<Vec3>& points, const std::vector<WallTriangle>& walls) {
    return std::ranges::none_of(walls, [&](const WallTriangle& wall) {
        return std::ranges::any_of(points, [&](Vec3 point) { return wall.depthOf(point) > 0.0; });
    });
}

/// Which of these points of the liquid in a box are in one piece of it: those that see each other, directly or, round a
/// bend, by way of points beside the walls. These are the connected components of a visibility graph.
DisjointSets piecesInSight(std::vector<Vec3> points, const std::vector<WallTriangle>& walls, const Bounds& box) {
    const std::size_t given = points.size();
    DisjointSets pieces(given + kMostRelayWalls * kMostRelaysOfWall);
    const auto lookFrom = [&](std::size_t first) {
        for (auto from = static_cast<std::uint32_t>(first); from < points.size(); ++from) {
            for (std::uint32_t to = 0; to < from; ++to) {
                const auto blocks = [&](const WallTriangle& wall) {
                    return blocksSight(wall, points[from], points[to]);
                };
                if (pieces.find(from) != pieces.find(to) && std::ranges::none_of(walls, blocks)) pieces.join(from, to);
            }
        }
    };
    lookFrom(1);
    bool isWhole = true;
    for (std::uint32_t point = 1; point < given; ++point) isWhole = isWhole && pieces.find(point) == 0;
    if (isWhole) return pieces;
    for (std::size_t index = 0; index < walls.size(); index += (walls.size() + kMostRelayWalls - 1) / kMostRelayWalls)
        addRelays(walls[index], box, points);
    lookFrom(given);
    return pieces;
}

/// Works in the unit cube, where one tolerance suits a film and a deep tank alike.
class CellCutter {
public:
    CellCutter(const LiquidBody& body, const GridPlanes& planes)
        : m_size(body.size), m_mesh(body.mesh), m_planes(planes), m_grid{{planes}} {
        for (Vec3& vertex : m_mesh.vertices) vertex = {vertex.x / m_size.x, vertex.y / m_size.y, vertex.z / m_size.z};
        m_walls.reserve(m_mesh.triangles.size());
        for (const Triangle& t : m_mesh.triangles)
            m_walls.push_back({{m_mesh.vertices[t[0]], m_mesh.vertices[t[1]], m_mesh.vertices[t[2]]}});
        for (std::size_t axis = 0; axis < 3; ++axis) {
            for (double& plane : m_planes[axis]) plane /= m_size[kGridAxes[axis]];
            m_counts[axis] = static_cast<std::uint32_t>(planes[axis].size() - 1);
        }
    }

    CutGrid run(const Progress& progress) && {
        m_open = findOpenFaces(m_mesh, m_planes, progress);
        const std::array<std::uint32_t, 3> strides{m_counts[1] * m_counts[2], m_counts[2], 1};
        m_ends.reserve(m_open.faces.size());
        for (const OpenFace& face : m_open.faces) {
            const std::uint32_t box = numberOf(face.box);
            const bool isSurface = face.box[face.axis] + 1U == m_counts[face.axis];
            m_ends.push_back({box, isSurface ? kNoCell : box + strides[face.axis]});
        }
        divideBoxes(progress);
        numberCells();
        addLinks();
        addPatches();
        return std::move(m_grid);
    }

private:
    /// Something that belongs to a box: a triangle, or an end of an open face.
    using InBox = std::pair<std::uint32_t, std::uint32_t>;

    std::uint32_t boxCount() const { return m_counts[0] * m_counts[1] * m_counts[2]; }
    std::uint32_t numberOf(GridBox box) const { return (box[0] * m_counts[1] + box[1]) * m_counts[2] + box[2]; }
    GridBox boxOf(std::uint32_t number) const {
        return {static_cast<std::uint16_t>(number / m_counts[2] / m_counts[1]),
                static_cast<std::uint16_t>(number / m_counts[2] % m_counts[1]),
                static_cast<std::uint16_t>(number % m_counts[2])};
    }
    Bounds boundsOfBox(GridBox box) const {
        return {{m_planes[0][box[0]], m_planes[1][box[1]], m_planes[2][box[2]]},
                {m_planes[0][box[0] + 1], m_planes[1][box[1] + 1], m_planes[2][box[2] + 1]}};
    }
    Vec3 inMetres(Vec3 p) const { return {p.x * m_size.x, p.y * m_size.y, p.z * m_size.z}; }

    /// Adds the boxes that the triangle's bounds and its plane both reach. 0.5001 keeps those that it only touches.
    void placeWall(std::uint32_t triangle, std::vector<InBox>& placed) const {
        const auto& [corners, normal] = m_walls[triangle];
        GridBox first{}, end{};
        for (std::size_t index = 0; index < 3; ++index) {
            const Axis axis = kGridAxes[index];
            const auto [least, most] = std::minmax({corners[0][axis], corners[1][axis], corners[2][axis]});
            if (least >= 1.0 || most <= 0.0) return;  // on the grid's outside, it divides nothing
            std::tie(first[index], end[index]) = intervalsReached(m_planes[index], least, most);
        }
        const Vec3 reach{std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)};
        GridBox box{};
        for (box[0] = first[0]; box[0] < end[0]; ++box[0]) {
            for (box[1] = first[1]; box[1] < end[1]; ++box[1]) {
                for (box[2] = first[2]; box[2] < end[2]; ++box[2]) {
                    const Bounds bounds = boundsOfBox(box);
                    if (std::abs(dot(normal, bounds.centre() - corners[0])) <= 0.5001 * dot(reach, bounds.size()))
                        placed.emplace_back(numberOf(box), triangle);
                }
            }
        }
    }

    /// A counting sort.
    std::vector<InBox> sortedByBox(const std::vector<InBox>& things) const {
        std::vector<std::uint32_t> starts(boxCount() + 1);
        for (const InBox& thing : things) ++starts[thing.first + 1];
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        std::vector<InBox> sorted(things.size());
        for (const InBox& thing : things) sorted[starts[thing.first]++] = thing;
        return sorted;
    }

    /// Until the cells are numbered, the first piece of a box has the box's number, and further pieces follow all
    /// those.
    void divideBoxes(const Progress& progress) {
        std::vector<InBox> walls, ends;
        for (std::uint32_t triangle = 0; triangle < m_mesh.triangles.size(); ++triangle) placeWall(triangle, walls);
        std::vector<bool> hasWall(boxCount());
        for (const InBox& wall : walls) hasWall[wall.first] = true;
        for (std::uint32_t end = 0; end < 2 * m_ends.size(); ++end)
            if (const std::uint32_t box = m_ends[end / 2][end % 2]; box != kNoCell && hasWall[box])
                ends.emplace_back(box, end);
        walls = sortedByBox(walls);
        ends = sortedByBox(ends);

        auto wall = walls.begin();
        std::vector<WallTriangle> triangles;
        std::vector<Vec3> points;
        for (auto first = ends.begin(), last = first; first != ends.end(); first = last) {
            progress.throwIfCancelled();
            const std::uint32_t box = first->first;
            while (last != ends.end() && last->first == box) ++last;
            triangles.clear();
            for (; wall != walls.end() && wall->first <= box; ++wall)
                if (wall->first == box) triangles.push_back(m_walls[wall->second]);
            points.clear();
            for (auto end = first; end != last; ++end) points.push_back(pointAtEnd(end->second));
            if (!areBeforeWalls(points, triangles))
                divideBox(box, {first, last}, piecesInSight(points, triangles, boundsOfBox(boxOf(box))));
        }
    }

    /// Just off the open face, on the side of this end.
    Vec3 pointAtEnd(std::uint32_t end) const {
        constexpr std::array<Vec3, 3> kSteps{{{1e-9, 0.0, 0.0}, {0.0, 1e-9, 0.0}, {0.0, 0.0, 1e-9}}};
        const OpenFace& face = m_open.faces[end / 2];
        return face.inside + (end % 2 == 0 ? -1.0 : 1.0) * kSteps[face.axis];
    }

    void divideBox(std::uint32_t box, std::span<const InBox> ends, DisjointSets pieces) {
        const auto cellAt = [&](std::uint32_t index) -> std::uint32_t& {
            return m_ends[ends[index].second / 2][ends[index].second % 2];
        };
        for (std::uint32_t index = 1; index < ends.size(); ++index) {
            if (const std::uint32_t lowest = pieces.find(index); lowest != index) {
                cellAt(index) = cellAt(lowest);
            } else {
                cellAt(index) = boxCount() + static_cast<std::uint32_t>(m_furtherPieces.size());
                m_furtherPieces.push_back(box);
            }
        }
    }

    /// Keeps the pieces that are joined to a free surface.
    void numberCells() {
        const std::uint32_t count = boxCount() + static_cast<std::uint32_t>(m_furtherPieces.size());
        DisjointSets pools(count);
        for (const auto& [first, second] : m_ends)
            if (second != kNoCell) pools.join(first, second);
        std::vector<std::uint32_t> numbers(count, kNoCell), poolNumbers(count, kNoCell);
        for (const auto& [first, second] : m_ends)
            if (second == kNoCell && poolNumbers[pools.find(first)] == kNoCell)
                poolNumbers[pools.find(first)] = static_cast<std::uint32_t>(m_grid.pools++);
        for (std::uint32_t piece = 0; piece < count; ++piece) {
            if (poolNumbers[pools.find(piece)] == kNoCell) continue;
            numbers[piece] = static_cast<std::uint32_t>(m_poolOfCell.size());
            m_poolOfCell.push_back(poolNumbers[pools.find(piece)]);
            m_grid.equations.cells.push_back(boxOf(piece < boxCount() ? piece : m_furtherPieces[piece - boxCount()]));
        }
        for (std::array<std::uint32_t, 2>& ends : m_ends)
            for (std::uint32_t& end : ends)
                if (end != kNoCell) end = numbers[end];
    }

    void addLinks() {
        const GridPlanes& planes = m_grid.equations.planes;
        m_grid.equations.links.reserve(m_ends.size());
        for (std::size_t index = 0; index < m_ends.size(); ++index) {
            if (m_ends[index][1] == kNoCell) continue;
            const OpenFace& face = m_open.faces[index];
            const double area = face.area * m_size.x * m_size.y * m_size.z / m_size[kGridAxes[face.axis]];
            const std::size_t before = face.box[face.axis];
            const double distance = boxCentre(planes, face.axis, before + 1) - boxCentre(planes, face.axis, before);
            m_grid.equations.links.push_back({m_ends[index][0], m_ends[index][1], area / distance});
        }
    }

    void addPatches() {
        DisjointSets sheets(m_poolOfCell.size());
        for (std::size_t face = 0; face < m_ends.size(); ++face)
            if (m_open.faces[face].reachesSurface && m_ends[face][1] != kNoCell)
                sheets.join(m_ends[face][0], m_ends[face][1]);
        std::vector<std::uint32_t> sheetNumbers(m_poolOfCell.size(), kNoCell), patchNumbers(m_ends.size(), kNoCell);
        m_grid.tiles = std::move(m_open.tiles);
        for (SurfaceTile& tile : m_grid.tiles) {
            if (patchNumbers[tile.face] == kNoCell) {
                const std::uint32_t cell = m_ends[tile.face][0];
                std::uint32_t& sheet = sheetNumbers[sheets.find(cell)];
                if (sheet == kNoCell) sheet = static_cast<std::uint32_t>(m_grid.sheets++);
                patchNumbers[tile.face] = static_cast<std::uint32_t>(m_grid.patches.size());
                m_grid.patches.push_back({cell, m_poolOfCell[cell], sheet});
            }
            tile.face = patchNumbers[tile.face];
            tile.area *= m_size.x * m_size.y;
            SurfacePatch& patch = m_grid.patches[tile.face];
            patch.area += tile.area;
            for (Vec3& corner : tile.corners) {
                corner = inMetres(corner);
                patch.centre += 0.25 * tile.area * corner;
            }
        }
        for (SurfacePatch& patch : m_grid.patches) patch.centre = patch.centre / patch.area;
    }

    Vec3 m_size;
    Mesh m_mesh;
    std::vector<WallTriangle> m_walls;  ///< its triangles
    GridPlanes m_planes;
    std::array<std::uint32_t, 3> m_counts{};
    OpenFaces m_open;
    std::vector<std::array<std::uint32_t, 2>> m_ends;  ///< the cells on the two sides of each open face
    std::vector<std::uint32_t> m_furtherPieces;        ///< the box of each
    std::vector<std::uint32_t> m_poolOfCell;
    CutGrid m_grid;
};

}  // namespace

CutGrid cutCells(const LiquidBody& body, const GridPlanes& planes, const Progress& progress) {
    return CellCutter(body, planes).run(progress);
}

}  // namespace floodline
