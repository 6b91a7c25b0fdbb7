#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "compute/sloshing/multigrid/GridBackend.h"
#include "model/core/Parallel.h"

namespace floodline {
namespace {

/// Fixed, so that sums are formed in the same order on any number of threads.
constexpr std::uint32_t kRowsPerGridTask = 8192;

/// A level's arrays as bare pointers, which a loop can keep in registers.
template <typename Real>
struct LevelRowsView {
    const std::uint32_t *starts, *neighbours;
    const Real *weights, *anchored, *inverseDiagonal;

    explicit LevelRowsView(const GridLevel<Real>& level)
        : starts(level.rowStarts.data()),
          neighbours(level.neighbours.data()),
          weights(level.weights.data()),
          anchored(level.anchored.data()),
          inverseDiagonal(level.inverseDiagonal.data()) {}

    /// Nearly every row has four to six links. Written out, their terms need no loop and do not wait for each other.
    template <typename Term>
    [[gnu::always_inline]] Real sumOverLinks(std::uint32_t row, const Term& term) const {
        const std::size_t first = starts[row], count = starts[row + 1] - first;
        const Real* w = weights + first;
        const std::uint32_t* n = neighbours + first;
        if (count >= 4 && count <= 6) {
            const Real four = (term(w[0], n[0]) + term(w[1], n[1])) + (term(w[2], n[2]) + term(w[3], n[3]));
            if (count == 6) return four + (term(w[4], n[4]) + term(w[5], n[5]));
            return count == 5 ? four + term(w[4], n[4]) : four;
        }
        Real sum = 0;
        for (std::size_t link = 0; link < count; ++link) sum += term(w[link], n[link]);
        return sum;
    }

    [[gnu::always_inline]] Real times(const Real* values, std::uint32_t row) const {
        const Real own = values[row];
        const auto outflow = [=](Real weight, std::uint32_t other) { return weight * (own - values[other]); };
        return anchored[row] * own + sumOverLinks(row, outflow);
    }

    [[gnu::always_inline]] Real relaxed(const Real* values, Real source, std::uint32_t row) const {
        const auto pull = [=](Real weight, std::uint32_t other) { return weight * values[other]; };
        return (source + sumOverLinks(row, pull)) * inverseDiagonal[row];
    }
};

template <typename Real>
class CpuGrid final : public GridBackend {
public:
    explicit CpuGrid(unsigned threads) : m_threads(threadCount(threads)) {}

    std::string name() const override { return fmt::format("cpu ({} thread{})", m_threads, m_threads == 1 ? "" : "s"); }

    void load(GridLevels<double> grid) override {
        if constexpr (std::is_same_v<Real, double>)
            m_grid = std::move(grid);
        else
            m_grid = roundedToSingle(std::move(grid));
        m_sources.clear();
        m_values.clear();
        for (const GridLevel<Real>& level : m_grid.levels) {
            m_sources.emplace_back(level.cells);
            m_values.emplace_back(level.cells);
        }
        for (std::vector<Real>* vector : {&m_solution, &m_direction, &m_product}) vector->assign(cells(), Real{0});
    }

    void begin(std::span<const double> sources, double tolerance) override {
        for (std::vector<Real>* vector : {&m_solution, &m_direction, &m_sources[0], &m_values[0]})
            std::ranges::fill(*vector, Real{0});
        for (std::size_t port = 0; port < sources.size(); ++port) {
            const std::uint32_t row = m_grid.ports[port];
            m_sources[0][row] = static_cast<Real>(sources[port]);
            m_values[0][row] = m_sources[0][row] * m_grid.levels[0].inverseDiagonal[row];
        }
        m_progress = {};
        m_tolerance = tolerance;
    }

    void relax(std::size_t level, CellColour colour) override {
        const GridLevel<Real>& matrix = m_grid.levels[level];
        const bool isRed = colour == CellColour::Red;
        overRows(isRed ? 0 : matrix.reds, isRed ? matrix.reds : matrix.cells,
                 [rows = LevelRowsView(matrix), values = m_values[level].data(), sources = m_sources[level].data()](
                     std::uint32_t row) { values[row] = rows.relaxed(values, sources[row], row); });
    }

    void restrictTo(std::size_t level) override {
        const GridLevel<Real>&fine = m_grid.levels[level - 1], &coarse = m_grid.levels[level];
        // A pass of its own, since the rows are read faster in their own order than in that of their parents.
        Real* residual = m_product.data();
        overRows(
            0, fine.reds,
            [=, rows = LevelRowsView(fine), sources = m_sources[level - 1].data(), values = m_values[level - 1].data()](
                std::uint32_t row) { residual[row] = sources[row] - rows.times(values, row); });
        const std::uint32_t *starts = fine.childStarts.data(), *children = fine.children.data();
        const Real* inverseDiagonal = coarse.inverseDiagonal.data();
        Real *sources = m_sources[level].data(), *values = m_values[level].data();
        overRows(0, coarse.cells, [=](std::uint32_t row) {
            Real sum = 0;
            for (std::uint32_t child = starts[row]; child < starts[row + 1]; ++child) sum += residual[children[child]];
            sources[row] = sum;
            values[row] = sum * inverseDiagonal[row];
        });
    }

    void solveCoarsest() override {
        const std::vector<Real>& sources = m_sources.back();
        for (std::size_t row = 0; row < sources.size(); ++row)
            m_values.back()[row] = std::inner_product(sources.begin(), sources.end(),
                                                      &m_grid.coarsestInverse[row * sources.size()], Real{0});
    }

    void correct(std::size_t level) override {
        overRows(0, m_grid.levels[level].reds,
                 [parents = m_grid.levels[level].parents.data(), values = m_values[level].data(),
                  coarse = m_values[level + 1].data()](std::uint32_t row) { values[row] += coarse[parents[row]]; });
    }

    void advance() override {
        Real *residual = m_sources[0].data(), *smoothed = m_values[0].data();
        Real *solution = m_solution.data(), *direction = m_direction.data();
        const double size = sumOverRows([=](std::uint32_t row) { return residual[row] * smoothed[row]; });
        if (m_progress.iterations == 0) m_firstSize = m_lastSize = size;
        m_progress.residual = size == 0.0 ? 0.0 : std::sqrt(std::abs(size / m_firstSize * size / m_lastSize));
        m_progress.isDone = !(m_progress.residual > m_tolerance);
        if (size == 0.0) return;

        const auto kept = static_cast<Real>(size / m_lastSize);
        overRows(0, cells(), [=](std::uint32_t row) { direction[row] = smoothed[row] + kept * direction[row]; });
        const auto step = static_cast<Real>(size / multiplyDirection());
        const Real *product = m_product.data(), *inverseDiagonal = m_grid.levels[0].inverseDiagonal.data();
        overRows(0, cells(), [=](std::uint32_t row) {
            solution[row] += step * direction[row];
            residual[row] -= step * product[row];
            smoothed[row] = residual[row] * inverseDiagonal[row];
        });
        m_lastSize = size;
        ++m_progress.iterations;
    }

    GridProgress progress() override { return m_progress; }
    int iterationsPerLook() const override { return 1; }

    std::vector<double> solutionAtPorts() override {
        std::vector<double> values;
        values.reserve(m_grid.ports.size());
        for (const std::uint32_t row : m_grid.ports) values.push_back(m_solution[row]);
        return values;
    }
    std::vector<double> solution() override { return {m_solution.begin(), m_solution.end()}; }

    double applyStencil(int times) override {
        for (int time = 0; time < times; ++time) multiplyDirection();
        return times * stencilBytes(cells(), m_grid.levels[0].neighbours.size(), sizeof(Real));
    }

private:
    std::uint32_t cells() const { return m_grid.levels[0].cells; }

    /// Returns the direction's dot product with the result.
    double multiplyDirection() {
        return sumOverRows([rows = LevelRowsView(m_grid.levels[0]), direction = m_direction.data(),
                            product = m_product.data()](std::uint32_t row) {
            product[row] = rows.times(direction, row);
            return product[row] * direction[row];
        });
    }

    static std::size_t tasksFor(std::uint32_t rows) { return (rows + kRowsPerGridTask - 1) / kRowsPerGridTask; }

    template <typename Work>
    void overRows(std::uint32_t begin, std::uint32_t end, const Work& work) {
        runTasks(tasksFor(end - begin), [&](std::size_t task) {
            const Work own = work;
            const auto first = static_cast<std::uint32_t>(begin + task * kRowsPerGridTask);
            for (std::uint32_t row = first, last = std::min(end, first + kRowsPerGridTask); row < last; ++row) own(row);
        });
    }

    template <typename Term>
    double sumOverRows(const Term& term) {
        m_sums.resize(tasksFor(cells()));
        runTasks(m_sums.size(), [&](std::size_t task) {
            const Term own = term;
            const auto first = static_cast<std::uint32_t>(task * kRowsPerGridTask);
            double sum = 0.0;
            for (std::uint32_t row = first, last = std::min(cells(), first + kRowsPerGridTask); row < last; ++row)
                sum += own(row);
            m_sums[task] = sum;
        });
        return std::accumulate(m_sums.begin(), m_sums.end(), 0.0);
    }

    /// Waking a thread costs as much as a task or two.
    void runTasks(std::size_t count, const std::function<void(std::size_t)>& task) const {
        parallelFor(count, task, static_cast<unsigned>(std::clamp<std::size_t>(count / 2, 1, m_threads)));
    }

    unsigned m_threads;
    GridLevels<Real> m_grid;
    std::vector<std::vector<Real>> m_sources, m_values;
    std::vector<Real> m_solution, m_direction, m_product;
    std::vector<double> m_sums;
    GridProgress m_progress;
    double m_tolerance = 0.0, m_firstSize = 0.0, m_lastSize = 0.0;
};

}  // namespace

std::unique_ptr<GridBackend> makeCpuGrid(Precision precision, unsigned threads) {
    if (precision == Precision::Single) return std::make_unique<CpuGrid<float>>(threads);
    return std::make_unique<CpuGrid<double>>(threads);
}

}  // namespace floodline
