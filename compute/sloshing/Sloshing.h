// The natural periods of a liquid in a compartment of any shape, by linear potential flow: small motions, without
// damping. This is a mixed Steklov eigenvalue problem, ∇²φ = 0 with ∂φ/∂n = (ω²/g)·φ on the surface and 0 on the walls.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "compute/solver/Solver.h"

namespace floodline {

class GridSolver;

enum class SloshDirection { Transverse, Longitudinal };
constexpr std::array<SloshDirection, 2> kSloshDirections{SloshDirection::Transverse, SloshDirection::Longitudinal};

struct SloshMode {
    double period = 0.0;       ///< s
    double error = 0.0;        ///< estimated, as a share of the period; it covers any mode that may yet lead instead
    double massShare = 0.0;    ///< of the liquid, which swings with this mode
    double momentShare = 0.0;  ///< of the free-surface moment, each pool counted by itself
    bool isCrossFlow = false;  ///< the liquid runs from one free surface to another, as in a U-tube
    bool isLesser = false;     ///< it neither leads nor has nearly the most mass
};

/// A mode's free surface.
struct SloshShape {
    Mesh surface;                   ///< at rest, in ship axes
    std::vector<double> elevation;  ///< of each vertex, from -1 to 1
};

enum class SloshStatus {
    NoSurface,  ///< the compartment is empty or full
    Converged,
    CellLimit,  ///< the error is above the tolerance on the finest grid allowed
    Failed,     ///< the grid solver did not converge
};

/// What a motion in one direction excites.
struct SloshResponse {
    SloshStatus status = SloshStatus::NoSurface;
    /// The leading mode, which is the slowest of those excited most, and then by mass any other that matters. The
    /// status is that of the first.
    std::vector<SloshMode> modes;
    std::size_t cells = 0;  ///< of the finest grid
    std::size_t pools = 0;
    std::shared_ptr<const SloshShape> shape;  ///< of the first mode, if it was asked for

    std::optional<double> period() const { return modes.empty() ? std::nullopt : std::optional(modes[0].period); }
};

struct Sloshing {
    SloshResponse transverse, longitudinal;
    SolveRecord record;

    const SloshResponse& operator[](SloshDirection direction) const {
        return direction == SloshDirection::Transverse ? transverse : longitudinal;
    }
};

struct SloshRequest {
    static constexpr std::size_t kMostCellsAllowed = 20'000'000;

    double tolerance = 0.005;           ///< of the period
    std::size_t mostCells = 1'500'000;  ///< the first three grids, of at most about 250,000, are solved regardless
    bool withShapes = false;
    bool operator==(const SloshRequest&) const = default;
};

/// Keeps its device and kernels from one compartment to the next. One thread at a time.
class SloshSolver {
public:
    explicit SloshSolver(SolverOptions options = {});
    ~SloshSolver();

    /// The liquid in a closed mesh up to a level. The directions are the horizontal ones of the attitude. Faces that
    /// cancel, as at the joints between a compartment's pieces, are not walls.
    Sloshing solve(const Mesh& compartment, Attitude attitude, double level, const SloshRequest& request = {},
                   const Progress& progress = {});

private:
    const Mesh& wallsOf(const Mesh& compartment);

    std::vector<std::unique_ptr<GridSolver>> m_solvers;  ///< one, or one for each direction
    /// The latest compartment and its walls. On a fine mesh, finding them takes longer than solving one fill.
    Mesh m_compartment, m_walls;
};

// What three ever finer grids say of the true value.

struct GridValue {
    int parts = 0;  ///< the grid's fineness: its spacing goes with 1 / parts
    double value = 0.0;
};

struct RefinedValue {
    double value = 0.0;
    double error = 0.0;  ///< as a share of the value
};

/// Richardson extrapolation at the observed order, held between 1 and 2; values that do not move one way are not
/// extrapolated. The error is that of the finest grid before extrapolation, with a margin, from whichever of the two
/// differences gives more.
RefinedValue refinedValue(const std::array<GridValue, 3>& grids);

}  // namespace floodline
