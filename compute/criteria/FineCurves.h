// GZ curves with as many points as their measures need, for many loadings in a few batches.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "compute/solver/Mirror.h"
#include "compute/solver/Solver.h"
#include "compute/stability/GzCurve.h"

namespace floodline {

struct FineCurve {
    FloatProblem loading;
    FloatResult floating;
    bool bothSides = false;                      ///< or else only that of the list
    std::vector<std::span<const Vec3>> watched;  ///< each has an angle of immersion that is yet to be found well
};

/// The heel from which she is judged towards this side: the equilibrium, or for a ship that lolls the one on that side.
/// A ship that all but lolls has a second resting place too, beyond a low crest. Nothing if there is none.
std::optional<double> restingHeel(const FloatResult& floating, const GzCurve& curve, Side towards);

Side oppositeSide(Side side);

class CurveBatches {
public:
    /// The curves run to `reach`, in radians.
    CurveBatches(std::span<const Solid> solids, Solver solver, double reach);

    /// Makes the solver ready for about so many curves, in copies of this that threads work at together.
    void prepareForParts(std::size_t curves);
    /// Such a copy, with nothing on its record.
    CurveBatches part() const;

    /// Finds each equilibrium, and the curve at even steps: towards the list, or both ways.
    void begin(std::span<FineCurve* const> curves, bool bothWays, const Progress& progress);
    /// Adds the other side where it is wanted and missing.
    void complete(std::span<FineCurve* const> curves, const Progress& progress);
    /// Adds points wherever a measure is in doubt.
    void refine(std::span<FineCurve* const> curves, bool forPeakAngle, const Progress& progress);

    /// Of two loadings that are each other's images it floats one, so any heels must be towards the list.
    std::vector<FloatResult> floating(std::span<const FloatProblem> loadings, const CurveRequest& request,
                                      const Progress& progress);
    std::vector<Immersion> levels(std::span<const LevelQuery> queries, const Progress& progress);
    /// Calls `work` for each index, on the solver's threads.
    void forEach(std::size_t count, const std::function<void(std::size_t)>& work) const;

    /// The device is that of the first batch.
    const SolveRecord& record() const { return m_record; }

private:
    /// Positive towards the list.
    std::vector<double> evenHeels(double sign) const;
    /// Leaves watched only what is in doubt.
    std::vector<HeelGuess> wantedPoints(FineCurve& curve, bool forPeakAngle, int round) const;

    std::span<const Solid> m_solids;
    Solver m_solver;
    Mirror m_mirror;
    int m_steps = 0;
    SolveRecord m_record;
};

}  // namespace floodline
