#include "compute/solver/Solver.h"

#include <utility>

#include "compute/solver/Dispatcher.h"
#include "compute/solver/FlatFace.h"
#include "compute/solver/FloatMemory.h"
#include "model/core/Parallel.h"

namespace floodline {
namespace {

/// Half of it holds every stage of about 4000 judged results.
constexpr std::size_t kMemoryBytes = std::size_t{320} << 20;

}  // namespace

Solver::Solver(SolverOptions options, Memory memory)
    : m_dispatcher(std::make_shared<Dispatcher>(options)),
      m_memory(memory == Memory::Kept ? std::make_shared<FloatMemory>(kMemoryBytes) : nullptr) {}

const SolverOptions& Solver::options() const {
    return m_dispatcher->options();
}

Solved<Immersion> Solver::levels(std::span<const Solid> solids, std::span<const LevelQuery> queries,
                                 const Progress& progress) {
    Solved<Immersion> solved;
    solved.record = m_dispatcher->run(
        solids, workloadOf(solids, queries),
        [&](Engine& engine) { solved.results = engine.levels(solids, queries, progress); }, m_whole);
    return solved;
}

Solved<FloatResult> Solver::floating(std::span<const Solid> solids, std::span<const FloatProblem> loadings,
                                     const CurveRequest& curve, const Progress& progress) {
    Solved<FloatResult> solved;
    const auto solve = [&](std::span<const FloatProblem> rows) {
        std::vector<FloatResult> results;
        solved.record = m_dispatcher->run(
            solids, workloadOf(solids, rows, curve),
            [&](Engine& engine) { results = engine.floating(solids, rows, curve, progress); }, m_whole);
        const auto mend = [&](std::size_t row) { mendGmOnFlatFace(solids, rows[row], curve, results[row]); };
        parallelForChunks(rows.size(), 256, mend, options().threads);
        solved.record.recalled = loadings.size() - rows.size();
        return results;
    };
    solved.results = m_memory ? m_memory->recall(solids, loadings, curve, solve) : solve(loadings);
    return solved;
}

Solver Solver::forPartsOf(std::span<const Solid> solids, Workload whole, SolveRecord& setUp) const {
    setUp = m_dispatcher->run(solids, whole, [&](Engine& engine) {
        engine.prepare(solids, {Workload::Kind::Levels, whole.rows});
    });
    setUp.setupSeconds += std::exchange(setUp.solveSeconds, 0.0);
    Solver parted = *this;
    parted.m_whole = whole;
    return parted;
}

FloatResult floatAlone(std::span<const Solid> solids, const FloatProblem& loading, const CurveRequest& curve) {
    Solver solver({.device = {DeviceChoice::Kind::Cpu}, .threads = 1});
    return std::move(solver.floating(solids, {&loading, 1}, curve).results.front());
}

}  // namespace floodline
