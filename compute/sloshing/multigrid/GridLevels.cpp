#include "compute/sloshing/multigrid/GridLevels.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>
#include <utility>

#include "compute/sloshing/multigrid/SmallMatrices.h"
#include "model/core/Parallel.h"
#include "model/repair/DisjointSets.h"

namespace floodline {
namespace {

constexpr std::uint32_t kMostCoarsestCells = 96;  ///< few enough to solve with a dense inverse
/// A level has at most this share of the boxes of the one before, if pairs can achieve that.
constexpr double kCoarseningShare = 0.45;
/// But no pair is wider than this many times the narrowest: relaxation smooths a flat cell only across its thickness.
constexpr double kMostUnevenPairs = 6.0;

constexpr std::size_t kRowsPerRun = 8192;

using Indices = std::vector<std::uint32_t>;

/// Steps that have nothing to write in common.
void runTogether(const std::vector<std::function<void()>>& steps, unsigned threads) {
    parallelFor(
        steps.size(), [&](std::size_t step) { steps[step](); }, threads);
}

unsigned threadsWorthUsing(std::size_t cells, unsigned threads) {
    return cells < 4 * kRowsPerRun ? 1 : threads;
}

/// A level with what it takes to make the next.
struct PlacedLevel {
    GridLevel<double> matrix;
    GridPlanes planes;
    std::vector<GridBox> boxes;
    std::vector<GridAnchor> anchors;
};

bool isRedBox(GridBox box) {
    return (box[0] + box[1] + box[2]) % 2 == 0;
}

/// Gives the level these cells, red ones first, and returns where each has gone.
Indices placeByColour(PlacedLevel& level, const std::vector<GridBox>& boxes) {
    level.matrix.cells = static_cast<std::uint32_t>(boxes.size());
    level.matrix.reds = static_cast<std::uint32_t>(std::ranges::count_if(boxes, isRedBox));
    level.boxes.resize(boxes.size());
    Indices rows(boxes.size());
    std::uint32_t red = 0, black = level.matrix.reds;
    for (std::size_t cell = 0; cell < boxes.size(); ++cell) {
        rows[cell] = isRedBox(boxes[cell]) ? red++ : black++;
        level.boxes[rows[cell]] = boxes[cell];
    }
    return rows;
}

void setDiagonal(PlacedLevel& level) {
    GridLevel<double>& matrix = level.matrix;
    matrix.anchored.resize(matrix.cells);
    for (const GridAnchor& anchor : level.anchors) matrix.anchored[anchor.cell] += anchor.weight;
    matrix.inverseDiagonal.resize(matrix.cells);
    for (std::uint32_t row = 0; row < matrix.cells; ++row)
        matrix.inverseDiagonal[row] =
            1.0 / std::accumulate(matrix.weights.begin() + matrix.rowStarts[row],
                                  matrix.weights.begin() + matrix.rowStarts[row + 1], matrix.anchored[row]);
}

void setRows(GridLevel<double>& matrix, const std::vector<GridLink>& links, const Indices& rowOfCell,
             unsigned threads) {
    // The counts lie two places on, so that filling the rows leaves their starts behind.
    Indices& starts = matrix.rowStarts;
    const auto count = [&] {
        starts.resize(matrix.cells + 2);
        for (const GridLink& link : links) {
            ++starts[rowOfCell[link.first] + 2];
            ++starts[rowOfCell[link.second] + 2];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
    };
    runTogether(
        {count, [&] { matrix.weights.resize(2 * links.size()); }, [&] { matrix.neighbours.resize(2 * links.size()); }},
        threads);
    for (const GridLink& link : links) {
        const std::uint32_t first = rowOfCell[link.first], second = rowOfCell[link.second];
        const std::uint32_t there = starts[first + 1]++, back = starts[second + 1]++;
        matrix.neighbours[there] = second;
        matrix.neighbours[back] = first;
        matrix.weights[there] = matrix.weights[back] = link.weight;
    }
    starts.pop_back();
}

/// Leaves out the plane between any two neighbours that together are no wider than `widest`.
GridPlanes pairedPlanes(const GridPlanes& planes, double widest) {
    GridPlanes paired;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::vector<double>& fine = planes[axis];
        for (std::size_t index = 0; index < fine.size(); ++index) {
            paired[axis].push_back(fine[index]);
            if (index + 2 < fine.size() && fine[index + 2] - fine[index] <= widest) ++index;
        }
    }
    return paired;
}

double boxesBetween(const GridPlanes& planes) {
    return static_cast<double>((planes[0].size() - 1) * (planes[1].size() - 1) * (planes[2].size() - 1));
}

GridPlanes coarserPlanes(const GridPlanes& planes) {
    double narrowest = HUGE_VAL;
    for (const std::vector<double>& axis : planes)
        for (std::size_t index = 2; index < axis.size(); ++index)
            narrowest = std::min(narrowest, axis[index] - axis[index - 2]);
    const double wanted =
        std::max(kCoarseningShare * boxesBetween(planes), boxesBetween(pairedPlanes(planes, HUGE_VAL)));
    double widest = narrowest;
    while (boxesBetween(pairedPlanes(planes, widest)) > wanted) widest *= 1.1;
    // A little more, so that axes of nearly the same spacing go together.
    return pairedPlanes(planes, std::min(1.3 * widest, kMostUnevenPairs * narrowest));
}

/// How the boxes along one axis go into coarser ones.
struct AxisCoarsening {
    std::vector<std::uint16_t> parents;
    /// For the face after each coarse box: the distance between the fine centres on its two sides, over that between
    /// the coarse ones.
    std::vector<double> weakening;

    AxisCoarsening(const GridPlanes& fine, const GridPlanes& coarse, std::size_t axis) {
        std::uint16_t parent = 0;
        for (std::size_t index = 0; index + 1 < fine[axis].size(); ++index) {
            parents.push_back(parent);
            if (fine[axis][index + 1] != coarse[axis][parent + 1] || index + 2 == fine[axis].size()) continue;
            weakening.push_back((fine[axis][index + 2] - fine[axis][index]) /
                                (coarse[axis][parent + 2] - coarse[axis][parent]));
            ++parent;
        }
    }
};

/// The members of each group, in their order, from each member's group.
std::pair<Indices, Indices> membersOfGroups(std::span<const std::uint32_t> groups, std::size_t count) {
    Indices starts(count + 2), members(groups.size());
    for (const std::uint32_t group : groups) ++starts[group + 2];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (std::uint32_t member = 0; member < groups.size(); ++member) members[starts[groups[member] + 1]++] = member;
    starts.pop_back();
    return {std::move(starts), std::move(members)};
}

/// Finishes a level, and makes the next. Its links are those that a grid of its own spacing would have. That is
/// rediscretisation: the Galerkin product of piecewise constant transfers would make them too stiff.
class Coarsener {
public:
    explicit Coarsener(PlacedLevel& fine)
        : m_fine(fine),
          m_coarse{.planes = coarserPlanes(fine.planes)},
          m_axes{{{fine.planes, m_coarse.planes, 0},
                  {fine.planes, m_coarse.planes, 1},
                  {fine.planes, m_coarse.planes, 2}}} {}

    PlacedLevel run(unsigned threads) && {
        runTogether({[&] { gatherCells(); }, [&] { setDiagonal(m_fine); }}, threads);
        runTogether({[&] { gatherLinks(threads); }, [&] { listChildren(); }}, threads);
        gatherAnchors();
        return std::move(m_coarse);
    }

private:
    /// Of the link between two coarse cells.
    double weakening(std::uint32_t first, std::uint32_t second) const {
        const GridBox &a = m_coarse.boxes[first], &b = m_coarse.boxes[second];
        const std::size_t axis = a[0] != b[0] ? 0 : a[1] != b[1] ? 1 : 2;
        return m_axes[axis].weakening[std::min(a[axis], b[axis])];
    }

    /// The number of the coarse box in which each fine cell lies.
    std::vector<std::uint64_t> coarseBoxNumbers() const {
        std::vector<std::uint64_t> numbers;
        numbers.reserve(m_fine.boxes.size());
        for (const auto& [x, y, z] : m_fine.boxes)
            numbers.push_back(std::uint64_t{m_axes[0].parents[x]} << 32U | std::uint64_t{m_axes[1].parents[y]} << 16U |
                              m_axes[2].parents[z]);
        return numbers;
    }

    void gatherCells() {
        const GridLevel<double>& matrix = m_fine.matrix;
        const std::vector<std::uint64_t> numbers = coarseBoxNumbers();
        DisjointSets pieces(matrix.cells);
        for (std::uint32_t row = 0; row < matrix.reds; ++row)
            for (std::uint32_t link = matrix.rowStarts[row]; link < matrix.rowStarts[row + 1]; ++link)
                if (numbers[row] == numbers[matrix.neighbours[link]]) pieces.join(row, matrix.neighbours[link]);

        std::vector<GridBox> boxes;
        boxes.reserve(matrix.cells);
        m_parents.resize(matrix.cells);
        for (std::uint32_t row = 0; row < matrix.cells; ++row) {
            const std::uint32_t lowest = pieces.find(row);
            m_parents[row] = lowest == row ? static_cast<std::uint32_t>(boxes.size()) : m_parents[lowest];
            if (lowest != row) continue;
            GridBox& box = boxes.emplace_back();
            for (std::size_t axis = 0; axis < 3; ++axis) box[axis] = m_axes[axis].parents[m_fine.boxes[row][axis]];
        }
        const Indices rows = placeByColour(m_coarse, boxes);
        for (std::uint32_t& parent : m_parents) parent = rows[parent];
    }

    void listChildren() {
        GridLevel<double>& matrix = m_fine.matrix;
        matrix.parents.assign(m_parents.begin(), m_parents.begin() + matrix.reds);
        std::tie(matrix.childStarts, matrix.children) = membersOfGroups(matrix.parents, m_coarse.matrix.cells);
    }

    /// The links of some consecutive coarse rows.
    struct RowRun {
        Indices ends, neighbours;
        std::vector<double> weights;
    };

    void gatherLinks(unsigned threads) {
        GridLevel<double>& coarse = m_coarse.matrix;
        const std::pair<Indices, Indices> children = membersOfGroups(m_parents, coarse.cells);
        std::vector<RowRun> runs((coarse.cells + kRowsPerRun - 1) / kRowsPerRun);
        const auto fillRun = [&](std::size_t index) {
            RowRun run;
            run.neighbours.reserve(6 * kRowsPerRun);
            run.weights.reserve(6 * kRowsPerRun);
            const std::size_t end = std::min<std::size_t>(coarse.cells, (index + 1) * kRowsPerRun);
            for (auto row = static_cast<std::uint32_t>(index * kRowsPerRun); row < end; ++row) {
                const std::size_t first = run.neighbours.size();
                for (std::uint32_t child = children.first[row]; child < children.first[row + 1]; ++child)
                    addLinksOf(children.second[child], first, run);
                for (std::size_t link = first; link < run.neighbours.size(); ++link)
                    run.weights[link] *= weakening(row, run.neighbours[link]);
                run.ends.push_back(static_cast<std::uint32_t>(run.neighbours.size()));
            }
            runs[index] = std::move(run);
        };
        parallelFor(runs.size(), fillRun, threads);

        std::size_t links = 0;
        for (const RowRun& run : runs) links += run.neighbours.size();
        coarse.rowStarts.reserve(coarse.cells + 1);
        coarse.neighbours.reserve(links);
        coarse.weights.reserve(links);
        coarse.rowStarts.push_back(0);
        for (const RowRun& run : runs) {
            const std::uint32_t before = coarse.rowStarts.back();
            for (const std::uint32_t end : run.ends) coarse.rowStarts.push_back(before + end);
            coarse.neighbours.insert(coarse.neighbours.end(), run.neighbours.begin(), run.neighbours.end());
            coarse.weights.insert(coarse.weights.end(), run.weights.begin(), run.weights.end());
        }
    }

    /// To the row that is being written, whose links begin at `first`.
    void addLinksOf(std::uint32_t child, std::size_t first, RowRun& run) const {
        const GridLevel<double>& fine = m_fine.matrix;
        const std::uint32_t parent = m_parents[child];
        for (std::uint32_t link = fine.rowStarts[child], end = fine.rowStarts[child + 1]; link < end; ++link) {
            const std::uint32_t neighbour = m_parents[fine.neighbours[link]];
            if (neighbour == parent) continue;
            std::size_t place = first;
            while (place < run.neighbours.size() && run.neighbours[place] != neighbour) ++place;
            if (place < run.neighbours.size()) {
                run.weights[place] += fine.weights[link];
            } else {
                run.neighbours.push_back(neighbour);
                run.weights.push_back(fine.weights[link]);
            }
        }
    }

    void gatherAnchors() {
        m_coarse.anchors = std::move(m_fine.anchors);
        for (GridAnchor& anchor : m_coarse.anchors) {
            const std::uint16_t index = m_fine.boxes[anchor.cell][anchor.axis];
            anchor.weight *=
                (anchor.position - boxCentre(m_fine.planes, anchor.axis, index)) /
                (anchor.position - boxCentre(m_coarse.planes, anchor.axis, m_axes[anchor.axis].parents[index]));
            anchor.cell = m_parents[anchor.cell];
        }
    }

    PlacedLevel& m_fine;
    PlacedLevel m_coarse;
    std::array<AxisCoarsening, 3> m_axes;
    Indices m_parents;
};

std::vector<double> inverseOfLevel(const GridLevel<double>& level) {
    const std::size_t size = level.cells;
    std::vector<double> dense(size * size, 0.0);
    for (std::size_t row = 0; row < size; ++row) {
        dense[row * size + row] = 1.0 / level.inverseDiagonal[row];
        for (std::uint32_t link = level.rowStarts[row]; link < level.rowStarts[row + 1]; ++link)
            dense[row * size + level.neighbours[link]] -= level.weights[link];
    }
    return inverseOfDefinite(dense, size);
}

void setPorts(GridLevels<double>& grid, const std::vector<GridAnchor>& anchors) {
    for (const GridAnchor& anchor : anchors) grid.ports.push_back(anchor.cell);
    std::ranges::sort(grid.ports);
    grid.ports.erase(std::unique(grid.ports.begin(), grid.ports.end()), grid.ports.end());
    for (const GridAnchor& anchor : anchors)
        grid.portOfAnchor.push_back(
            static_cast<std::uint32_t>(std::ranges::lower_bound(grid.ports, anchor.cell) - grid.ports.begin()));
}

std::vector<float> singlesOf(const std::vector<double>& values) {
    std::vector<float> singles(values.size());
    std::ranges::transform(values, singles.begin(), [](double value) { return static_cast<float>(value); });
    return singles;
}

}  // namespace

GridLevels<double> coarsenGrid(GridEquations equations, unsigned threads) {
    GridLevels<double> grid;
    PlacedLevel level{.planes = std::move(equations.planes), .anchors = std::move(equations.anchors)};
    grid.rowOfCell = placeByColour(level, std::exchange(equations.cells, {}));
    setRows(level.matrix, std::exchange(equations.links, {}), grid.rowOfCell,
            threadsWorthUsing(level.matrix.cells, threads));
    for (GridAnchor& anchor : level.anchors) anchor.cell = grid.rowOfCell[anchor.cell];
    setPorts(grid, level.anchors);

    while (level.matrix.cells > kMostCoarsestCells && !level.matrix.neighbours.empty()) {
        PlacedLevel coarse = Coarsener(level).run(threadsWorthUsing(level.matrix.cells, threads));
        grid.levels.push_back(std::move(level.matrix));
        level = std::move(coarse);
    }
    setDiagonal(level);
    if (level.matrix.cells <= kMostCoarsestCells) grid.coarsestInverse = inverseOfLevel(level.matrix);
    grid.levels.push_back(std::move(level.matrix));
    return grid;
}

GridLevels<float> roundedToSingle(GridLevels<double> grid) {
    GridLevels<float> single{{},
                             singlesOf(grid.coarsestInverse),
                             std::move(grid.rowOfCell),
                             std::move(grid.ports),
                             std::move(grid.portOfAnchor)};
    for (GridLevel<double>& level : grid.levels)
        single.levels.push_back({level.cells, level.reds, std::move(level.rowStarts), std::move(level.neighbours),
                                 singlesOf(level.weights), singlesOf(level.anchored), singlesOf(level.inverseDiagonal),
                                 std::move(level.parents), std::move(level.childStarts), std::move(level.children)});
    return single;
}

}  // namespace floodline
