#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "compute/solver/Batches.h"
#include "compute/solver/Solver.h"

namespace floodline {

template <typename Real>
class Backend;

/// One device at one precision: packs a batch, runs it on a back end, and unpacks the answers. What single precision
/// cannot settle, such as a nearly empty tank or a ship with hardly any GM, it solves again in doubles on the host.
/// Threads may share it.
class Engine {
public:
    virtual ~Engine() = default;

    virtual std::string name() const = 0;
    virtual Precision precision() const = 0;

    /// Does now the set-up that such a batch would otherwise begin with. What is ready already costs nothing.
    virtual void prepare(std::span<const Solid> solids, Workload workload) = 0;
    virtual std::vector<Immersion> levels(std::span<const Solid> solids, std::span<const LevelQuery> queries,
                                          const Progress& progress) = 0;
    virtual std::vector<FloatResult> floating(std::span<const Solid> solids, std::span<const FloatProblem> loadings,
                                              const CurveRequest& curve, const Progress& progress) = 0;
};

template <typename Real>
std::unique_ptr<Engine> makeEngine(std::unique_ptr<Backend<Real>> backend, unsigned threads);

std::unique_ptr<Engine> makeCpuEngine(Precision precision, unsigned threads);

}  // namespace floodline
