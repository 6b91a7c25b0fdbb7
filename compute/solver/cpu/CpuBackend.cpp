#include "compute/solver/cpu/CpuBackend.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "compute/solver/LevelRows.h"
#include "model/core/Parallel.h"

namespace floodline {
namespace {

constexpr std::size_t kRowsInStep = 16;

template <typename Real>
class CpuBackend final : public Backend<Real> {
public:
    using K = Kernels<Real>;

    explicit CpuBackend(unsigned threads) : m_threads(threadCount(threads)) {}

    std::string name() const override {
        return fmt::format("cpu ({} thread{}, {})", m_threads, m_threads == 1 ? "" : "s", sweepInstructionSet());
    }

    void prepare(std::span<const Solid> /*solids*/, Workload /*workload*/) override {}

    void levels(std::span<const Solid> solids, std::span<const typename K::LevelRow> rows,
                std::span<typename K::LevelAnswer> answers, const Progress& progress) override {
        // Enough rows to a task that small solids are worth a thread, and enough tasks that large ones share evenly.
        const std::size_t rowsPerTask = std::clamp<std::size_t>(rows.size() / (64 * m_threads), 8, 256);
        runTasks((rows.size() + rowsPerTask - 1) / rowsPerTask, progress, [&](std::size_t task) {
            for (std::size_t i = task * rowsPerTask; i < std::min(rows.size(), (task + 1) * rowsPerTask); ++i)
                answers[i] = runLevelJob(treeOf(solids[rows[i].solid]), rows[i],
                                         LevelRows<Real>::sizeOf(solids[rows[i].solid]), K::kHuge);
        });
    }

    void floating(std::span<const Solid> solids, const FloatBatch<Real>& batch,
                  std::span<typename K::FloatOutcome> outcomes, std::span<typename K::HeelPoint> heelPoints,
                  const Progress& progress) override {
        const std::size_t total = batch.rows.size();
        const std::size_t each = std::clamp<std::size_t>(total / (4 * m_threads), 1, kRowsInStep);
        runTasks((total + each - 1) / each, progress, [&](std::size_t task) {
            const std::size_t first = task * each, count = std::min(each, total - first);
            floatInStep(solids, batch, first, outcomes.subspan(first, count), heelPoints);
        });
    }

private:
    struct Floating {
        typename K::FloatJob job{};
        std::vector<typename K::Real3> pivots;  ///< its own, so that threads write to no cache line that they share
        typename K::PoolArrays arrays{};
    };

    static TreeView<Real> treeOf(const Solid& solid) { return solid.tree().template view<Real>(); }

    /// Neighbouring rows cut nearly the same triangles at the same heel. So they take each heel in turn, those that
    /// list to one side together, and all but the first find the triangles in the cache.
    static void floatInStep(std::span<const Solid> solids, const FloatBatch<Real>& batch, std::size_t first,
                            std::span<typename K::FloatOutcome> outcomes, std::span<typename K::HeelPoint> heelPoints) {
        const typename K::HeelPlan plan{batch.heels.data(), batch.guesses.data(), static_cast<int>(batch.heels.size()),
                                        batch.towardsList, batch.residual};
        std::vector<Floating> rows(outcomes.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            typename K::FloatRow row = batch.rows[first + i];
            rows[i].pivots.resize(row.poolCount);
            rows[i].arrays = {&batch.pools[row.firstPool], batch.parts.data(), rows[i].pivots.data()};
            row.firstPool = 0;
            K::beginFloatJob(&rows[i].job, row, rows[i].arrays, plan);
            outcomes[i] = rows[i].job.outcome;
        }
        const auto isDone = [](const typename K::FloatOutcome& outcome) { return outcome.stage == K::StageDone; };
        for (int heel = 0; !std::ranges::all_of(outcomes, isDone); ++heel) {
            for (const int side : {1, -1}) {
                for (std::size_t i = 0; i < rows.size(); ++i) {
                    typename K::FloatJob& job = rows[i].job;
                    if (job.outcome.side != side) continue;
                    const typename K::Cut& cut = job.trim.search.cut;
                    while (!isDone(job.outcome) && job.outcome.heelNumber <= heel)
                        K::advanceFloatJob(&job, rows[i].arrays, plan,
                                           &heelPoints[(first + i) * batch.heelPointsPerRow()],
                                           sweep(treeOf(solids[cut.solid]), cut));
                    outcomes[i] = job.outcome;
                }
            }
        }
    }

    void runTasks(std::size_t count, const Progress& progress, const std::function<void(std::size_t)>& task) const {
        std::atomic<std::size_t> done = 0;
        progress.throwIfCancelled();
        const auto reported = [&](std::size_t number) {
            task(number);
            progress.report(static_cast<double>(++done) / static_cast<double>(count));
        };
        parallelFor(count, reported, m_threads);
    }

    unsigned m_threads;
};

}  // namespace

template <typename Real>
std::unique_ptr<Backend<Real>> makeCpuBackend(unsigned threads) {
    return std::make_unique<CpuBackend<Real>>(threads);
}

template std::unique_ptr<Backend<float>> makeCpuBackend(unsigned);
template std::unique_ptr<Backend<double>> makeCpuBackend(unsigned);

}  // namespace floodline
