// The modes that one motion of the tank excites, on one grid.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "compute/sloshing/CutCells.h"
#include "compute/sloshing/multigrid/GridSolver.h"

namespace floodline {

/// Modes with at least this share of the greatest sloshing mass count as equals.
constexpr double kNearlyEqualMass = 0.75;

/// What decides a mode's rank.
struct ModeWeight {
    double waveNumber = 0.0, mass = 0.0, momentShare = 0.0;
    bool isCrossFlow = false;
};

/// The index of the mode whose period is the liquid's: the slowest of those with nearly the most mass, unless there is
/// a U-tube. Its slow mode moves less mass the narrower its duct is, but carries the free-surface moment.
std::size_t leadingMode(std::span<const ModeWeight> modes);

struct SurfaceMode {
    double waveNumber = 0.0;        ///< 1/m: ω²/g
    double mass = 0.0;              ///< m³ of liquid that swing with the mode
    double momentShare = 0.0;       ///< of the free surface's inertia about its own centre in each pool
    double uncertainty = 0.0;       ///< as a share of the period: how far from a mode of this grid it may be
    bool isCrossFlow = false;       ///< the liquid runs from one free surface to another
    std::vector<double> elevation;  ///< of each patch; only for modes that matter

    double period() const;
    /// As if the mode were excited so many times as much.
    ModeWeight weight(double scale = 1.0) const { return {waveNumber, scale * mass, scale * momentShare, isCrossFlow}; }
};

struct SurfaceModes {
    std::vector<SurfaceMode> modes;
    std::size_t significant = 0;  ///< so many of the first modes matter. The very first is the leading mode.
    std::vector<double> excited;  ///< of each patch: the part of the tilt that lies in the modes that matter, or nearly
};

/// Takes the grid's equations. `shift` is best about a quarter of the wave number sought. `guess` is what was `excited`
/// on a coarser grid, at this one's patches. Nothing if a solve fails.
std::optional<SurfaceModes> findSurfaceModes(CutGrid& grid, Vec3 direction, double shift, GridSolver& solver,
                                             const Progress& progress, std::vector<double> guess = {});

}  // namespace floodline
