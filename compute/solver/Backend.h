// What the CPU and OpenCL back ends both do: run batches of the kernels' own rows.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "compute/solver/Batches.h"
#include "kernels/HostKernels.h"
#include "model/core/Progress.h"

namespace floodline {

template <typename Real>
struct FloatBatch {
    using K = Kernels<Real>;

    std::vector<typename K::FloatRow> rows;
    std::vector<typename K::Pool> pools;  ///< each row's together, in the order of the rows; so too the parts
    std::vector<typename K::PoolPart> parts;
    std::vector<Real> heels;  ///< see HeelPlan
    std::vector<typename K::Guess> guesses;
    bool towardsList = false;
    typename K::ResidualPlan residual{};

    std::size_t heelPointsPerRow() const { return K::HeelPointsBeforeCurve + heels.size(); }
};

/// Threads may share it.
template <typename Real>
class Backend {
public:
    using K = Kernels<Real>;

    virtual ~Backend() = default;

    virtual std::string name() const = 0;

    /// See Engine::prepare().
    virtual void prepare(std::span<const Solid> solids, Workload workload) = 0;

    virtual void levels(std::span<const Solid> solids, std::span<const typename K::LevelRow> rows,
                        std::span<typename K::LevelAnswer> answers, const Progress& progress) = 0;

    virtual void floating(std::span<const Solid> solids, const FloatBatch<Real>& batch,
                          std::span<typename K::FloatOutcome> outcomes, std::span<typename K::HeelPoint> heelPoints,
                          const Progress& progress) = 0;
};

}  // namespace floodline
