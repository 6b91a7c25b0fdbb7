// The damaged ships that the index floats: each once, and in as few batches as the stages allow.
#pragma once

#include <functional>
#include <map>
#include <tuple>

#include "compute/solver/Solver.h"
#include "compute/stability/Batches.h"
#include "compute/subdivision/Symmetry.h"

namespace floodline {

/// The ship at one draft with some compartments open to the sea, and at an intermediate stage with others filling.
struct FloodedState {
    std::size_t draft = 0;
    CompartmentPlaces wet;
    bool mayBeFinal = true;
    FloatProblem loading;                  ///< once it is solved
    std::optional<std::size_t> image;      ///< the index of its mirror image, which may be its own
    FloatResult floating;                  ///< heeled towards her list
    std::optional<FloatResult> otherSide;  ///< heeled away from it
};

class FloodedStates {
public:
    /// How far a state's curve must be followed, with GZ on the intact displacement.
    using Enough = std::function<ResidualTarget(const FloodedState&)>;

    /// All must outlive this.
    FloodedStates(const Ship& ship, const IndexBasis& basis, Enough enough, Solver& solver);

    /// The index of the state, which is floated by the next solve() unless it has been.
    std::size_t withOpen(std::size_t draft, const CompartmentPlaces& wet);
    /// The state in which the further compartments of `to` hold this share of their water. She must float in `to`.
    std::size_t between(std::size_t from, std::size_t to, double share, bool mayBeFinal);

    void solve(const Progress& progress);
    /// Of those among these in which she floats.
    void solveOtherSides(std::span<const std::size_t> places, const Progress& progress);

    const FloodedState& operator[](std::size_t place) const { return m_states[place]; }
    /// The number of rows given to the solver.
    std::size_t floated() const { return m_floated; }
    const SolveRecord& record() const { return m_records.total(); }

private:
    /// The first of a state and its image, which is the one that is floated.
    std::size_t originalOf(std::size_t place) const { return std::min(place, m_states[place].image.value_or(place)); }
    void pairLastWith(std::size_t image);
    FloatProblem loadingWithOpen(std::size_t draft, const CompartmentPlaces& wet) const;
    FloatProblem loadingBetween(const FloodedState& before, const FloodedState& after, double share) const;
    void floatStates(std::span<const std::size_t> places, bool otherSide, const Progress& progress);

    const Ship& m_ship;
    const IndexBasis& m_basis;
    ByDraft<ShipLoad> m_intact;  ///< with the permeabilities of each draft
    ShipSymmetry m_symmetry;
    Enough m_enough;
    Solver& m_solver;
    std::vector<FloodedState> m_states;
    ByDraft<std::map<CompartmentPlaces, std::size_t>> m_open;
    std::map<std::tuple<std::size_t, std::size_t, double, bool>, std::size_t> m_between;
    std::vector<std::function<FloatProblem()>> m_recipes;  ///< for the loading of each state that is not yet solved
    std::size_t m_solved = 0, m_floated = 0;
    BatchRecords m_records;
};

}  // namespace floodline
