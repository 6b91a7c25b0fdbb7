#include "compute/solver/Engine.h"

#include <algorithm>
#include <type_traits>

#include "compute/solver/FloatRows.h"
#include "compute/solver/LevelRows.h"
#include "compute/solver/Spares.h"
#include "compute/solver/cpu/CpuBackend.h"
#include "model/core/Parallel.h"

namespace floodline {
namespace {

/// Floats place a surface to about 1e-7 of the solid, which is too coarse for a film of liquid or of air.
bool needsDoubles(const Immersion& result, const Solid& solid) {
    constexpr double kThinnest = 2e-3;
    const double share = result.volume / solid.volume();
    return !result.converged || (result.area > 0.0 && (share < kThinnest || share > 1.0 - kThinnest));
}

/// Floats give GZ to about 1e-5 m. The heel's error is that over GM, and the sign of the upright GM decides a status.
/// GM itself is good to about 2e-4 of its value.
bool needsDoubles(const FloatResult& result) {
    // In metres. The last is a tenth above the kernels' kLollGz, and 0.8 of it is about as far below.
    constexpr double kLeastGm = 0.2, kGreatestGm = 15.0, kLeastUprightGm = 0.01, kLargestLollGz = 0.0011;
    if (result.status == FloatStatus::NotConverged) return true;
    if (result.equilibrium && (result.equilibrium->slope < kLeastGm || result.equilibrium->slope > kGreatestGm))
        return true;
    if (!result.upright || result.upright->slope > kLeastUprightGm) return false;
    const double gz = std::abs(result.upright->gz);
    return gz < kLargestLollGz && (result.upright->slope > -kLeastUprightGm || gz > 0.8 * kLargestLollGz);
}

template <typename Real>
class TypedEngine final : public Engine {
public:
    using K = Kernels<Real>;
    static constexpr bool kSingle = std::is_same_v<Real, float>;

    TypedEngine(std::unique_ptr<Backend<Real>> backend, unsigned threads)
        : m_backend(std::move(backend)), m_threads(threads) {}

    std::string name() const override { return m_backend->name(); }
    Precision precision() const override { return kSingle ? Precision::Single : Precision::Double; }
    void prepare(std::span<const Solid> solids, Workload workload) override { m_backend->prepare(solids, workload); }

    std::vector<Immersion> levels(std::span<const Solid> solids, std::span<const LevelQuery> queries,
                                  const Progress& progress) override {
        constexpr std::size_t kRowsPerTask = 4096;
        const std::size_t count = queries.size();
        std::vector<Immersion> results(count);
        const auto solve = [&](LevelBatch& batch) {
            batch.rows.resize(count);
            batch.answers.resize(count);
            const auto pack = [&](std::size_t i) {
                batch.rows[i] = LevelRows<Real>::pack(solids[queries[i].solid], queries[i]);
            };
            parallelForChunks(count, kRowsPerTask, pack, m_threads);

            m_backend->levels(solids, batch.rows, batch.answers, progress);

            const auto unpack = [&](std::size_t i) {
                const Solid& solid = solids[queries[i].solid];
                results[i] = LevelRows<Real>::unpack(solid, queries[i], batch.answers[i]);
                if (kSingle && needsDoubles(results[i], solid)) results[i] = solveLevel(solid, queries[i]);
            };
            parallelForChunks(count, kRowsPerTask, unpack, m_threads);
        };
        m_levelBatches.lend([] { return LevelBatch(); }, solve);
        return results;
    }

    std::vector<FloatResult> floating(std::span<const Solid> solids, std::span<const FloatProblem> loadings,
                                      const CurveRequest& curve, const Progress& progress) override {
        constexpr std::size_t kRowsPerTask = 128;
        const FloatRows<Real> rows(solids, loadings, curve);
        std::vector<typename K::FloatOutcome> outcomes(rows.batch().rows.size());
        std::vector<typename K::HeelPoint> heelPoints(outcomes.size() * rows.batch().heelPointsPerRow());

        m_backend->floating(solids, rows.batch(), outcomes, heelPoints, progress);

        std::vector<FloatResult> results(loadings.size());
        const auto unpack = [&](std::size_t i) { results[i] = rows.unpack(i, outcomes, heelPoints); };
        parallelForChunks(results.size(), kRowsPerTask, unpack, m_threads);
        if (kSingle) solveDoubtfulAgain(solids, loadings, curve, results, {.cancelled = progress.cancelled});
        return results;
    }

private:
    struct LevelBatch {
        std::vector<typename K::LevelRow> rows;
        std::vector<typename K::LevelAnswer> answers;
    };

    void solveDoubtfulAgain(std::span<const Solid> solids, std::span<const FloatProblem> loadings,
                            const CurveRequest& curve, std::vector<FloatResult>& results,
                            const Progress& progress) const {
        std::vector<std::size_t> indices;
        std::vector<FloatProblem> doubtful;
        for (std::size_t i = 0; i < results.size(); ++i) {
            if (!needsDoubles(results[i])) continue;
            indices.push_back(i);
            doubtful.push_back(loadings[i]);
        }
        if (doubtful.empty()) return;
        std::vector<FloatResult> settled =
            makeCpuEngine(Precision::Double, m_threads)->floating(solids, doubtful, curve, progress);
        for (std::size_t i = 0; i < indices.size(); ++i) results[indices[i]] = std::move(settled[i]);
    }

    std::unique_ptr<Backend<Real>> m_backend;
    unsigned m_threads;
    // Kept between batches, since fresh pages cost a tenth of what a GPU takes to solve the rows in them.
    Spares<LevelBatch> m_levelBatches;
};

}  // namespace

template <typename Real>
std::unique_ptr<Engine> makeEngine(std::unique_ptr<Backend<Real>> backend, unsigned threads) {
    return std::make_unique<TypedEngine<Real>>(std::move(backend), threads);
}

template std::unique_ptr<Engine> makeEngine(std::unique_ptr<Backend<float>>, unsigned);
template std::unique_ptr<Engine> makeEngine(std::unique_ptr<Backend<double>>, unsigned);

std::unique_ptr<Engine> makeCpuEngine(Precision precision, unsigned threads) {
    return precision == Precision::Single ? makeEngine(makeCpuBackend<float>(threads), threads)
                                          : makeEngine(makeCpuBackend<double>(threads), threads);
}

}  // namespace floodline
