#include "compute/sloshing/Sloshing.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "compute/sloshing/GridPlan.h"
#include "compute/sloshing/ModeSurface.h"
#include "compute/sloshing/SurfaceField.h"
#include "compute/sloshing/SurfaceModes.h"
#include "model/core/Parallel.h"
#include "model/core/Stopwatch.h"
#include "model/repair/MeshBoolean.h"

namespace floodline {
namespace {

/// Each is at least 4/3 of the last, so that their differences show the order, for about three times the cells.
constexpr std::array kGridParts{2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64};
/// Dry boxes cost memory too, though far less than cells.
constexpr double kBoxesPerCellAllowed = 10.0;

/// The other modes are flagged too, so while that is cheap they are refined: lesser ones to this error, and the rest to
/// the tolerance.
constexpr double kLesserModeError = 0.05;
constexpr std::size_t kCellsForLesserModes = 60'000;

struct ModesOnGrid {
    int parts = 0;
    SurfaceModes found;
};

/// The mode of a coarser grid that is most like this one.
const SurfaceMode& counterpart(const SurfaceMode& mode, const ModesOnGrid& coarser) {
    const auto unlikeness = [&](const SurfaceMode& other) {
        return std::abs(std::log(other.waveNumber / mode.waveNumber)) +
               0.1 * std::abs(std::log(other.momentShare / mode.momentShare));
    };
    return *std::ranges::min_element(coarser.found.modes, {}, unlikeness);
}

/// How far from the first mode's period lies that of any mode which would lead instead, were one of them heavier and
/// the others lighter by their errors, or the other way about. Errors and the result are shares.
double doubtOfLead(std::span<const SurfaceMode> modes, std::span<const double> massErrors) {
    double doubt = 0.0;
    std::vector<ModeWeight> weights(modes.size());
    for (std::size_t one = 0; one < modes.size(); ++one) {
        for (const double sign : {1.0, -1.0}) {
            for (std::size_t index = 0; index < modes.size(); ++index)
                weights[index] = modes[index].weight(std::pow(1.0 + massErrors[index], index == one ? sign : -sign));
            doubt = std::max(doubt, std::abs(modes[leadingMode(weights)].period() / modes[0].period() - 1.0));
        }
    }
    return doubt;
}

std::vector<SloshMode> refinedModes(std::span<const ModesOnGrid, 3> grids, double volume, double tolerance) {
    const auto finest = std::span(grids[2].found.modes).first(grids[2].found.significant);
    const double mostMass = std::ranges::max_element(finest, {}, &SurfaceMode::mass)->mass;
    std::vector<SloshMode> modes;
    std::vector<double> massErrors;
    for (const SurfaceMode& mode : finest) {
        const auto refined = [&](auto quantity) {
            const auto on = [&](const ModesOnGrid& grid) {
                return GridValue{grid.parts, std::invoke(quantity, counterpart(mode, grid))};
            };
            return refinedValue({on(grids[0]), on(grids[1]), on(grids[2])});
        };
        const RefinedValue period = refined(&SurfaceMode::period);
        // A Ritz value that has settled is far nearer than its bound.
        const double unsettled = mode.uncertainty < 2e-3 ? 0.1 * mode.uncertainty : mode.uncertainty;
        const bool isLesser = !modes.empty() && mode.mass < kNearlyEqualMass * mostMass;
        modes.push_back(
            {period.value, period.error + unsettled, mode.mass / volume, mode.momentShare, mode.isCrossFlow, isLesser});
        // A mass goes with ω², so twice the tolerance is as exact as the period. Refinement stops there even at a tie.
        const double massError = refined(&SurfaceMode::mass).error;
        massErrors.push_back(massError < 2.0 * tolerance ? 0.0 : massError);
    }
    modes[0].error += doubtOfLead(finest, massErrors);
    return modes;
}

/// Without the specks that a slit may leave.
std::size_t poolsOfNote(const CutGrid& grid) {
    std::vector<double> areas(grid.pools);
    for (const SurfacePatch& patch : grid.patches) areas[patch.pool] += patch.area;
    const double least = 1e-3 * std::ranges::max(areas);
    return std::ranges::count_if(areas, [&](double area) { return area > least; });
}

bool fitsLimit(const GridPlanes& planes, double cells, const SloshRequest& request) {
    const auto boxes = static_cast<double>(planes[0].size() * planes[1].size() * planes[2].size());
    const auto most = static_cast<double>(std::min(request.mostCells, SloshRequest::kMostCellsAllowed));
    return cells <= most && boxes <= kBoxesPerCellAllowed * most;
}

SloshResponse refineResponse(const LiquidBody& body, Vec3 direction, const SloshRequest& request, GridSolver& solver,
                             const Progress& progress) {
    const GridPlan plan(body, direction);
    double waveNumber = 0.5 * roughWaveNumber(body, direction);
    SloshResponse response{SloshStatus::CellLimit};
    std::vector<ModesOnGrid> solved;
    CutGrid grid;
    std::optional<SurfaceField> excited;
    for (const int parts : kGridParts) {
        const GridPlanes planes = plan.planes(parts);
        if (solved.size() >= 3 &&
            !fitsLimit(planes, static_cast<double>(response.cells) * std::pow(1.0 * parts / solved.back().parts, 3),
                       request))
            break;
        grid = cutCells(body, planes, progress);
        response.cells = grid.equations.cells.size();

        std::optional<SurfaceModes> found =
            findSurfaceModes(grid, direction, 0.25 * waveNumber, solver, progress,
                             excited ? excited->at(grid.patches) : std::vector<double>());
        if (!found) return {SloshStatus::Failed};
        excited.emplace(planes, grid.patches, found->excited);
        response.pools = poolsOfNote(grid);
        waveNumber = found->modes[0].waveNumber;
        solved.push_back({parts, std::move(*found)});
        if (solved.size() < 3) continue;
        response.modes = refinedModes(std::span(solved).last<3>(), body.volume, request.tolerance);
        response.status = response.modes[0].error < request.tolerance ? SloshStatus::Converged : SloshStatus::CellLimit;
        const bool hasRoughMode = std::ranges::any_of(response.modes, [&](const SloshMode& mode) {
            return mode.error > (mode.isLesser ? kLesserModeError : request.tolerance);
        });
        if (response.status == SloshStatus::Converged && (!hasRoughMode || response.cells > kCellsForLesserModes))
            break;
    }
    if (request.withShapes)
        response.shape = std::make_shared<SloshShape>(modeSurface(body, grid, solved.back().found.modes[0].elevation));
    return response;
}

}  // namespace

SloshSolver::SloshSolver(SolverOptions options) {
    // Most grids are too small to share among threads, but the two directions have nothing in common.
    const unsigned threads = threadCount(options.threads);
    const unsigned count = options.device.kind != DeviceChoice::Kind::OpenCl && threads > 1 ? 2 : 1;
    options.threads = threads / count;
    for (unsigned index = 0; index < count; ++index) m_solvers.push_back(std::make_unique<GridSolver>(options));
}

SloshSolver::~SloshSolver() = default;

const Mesh& SloshSolver::wallsOf(const Mesh& compartment) {
    if (compartment != m_compartment) {
        m_walls = boundaryOfSolid(compartment);
        m_compartment = compartment;
    }
    return m_walls;
}

Sloshing SloshSolver::solve(const Mesh& compartment, Attitude attitude, double level, const SloshRequest& request,
                            const Progress& progress) {
    const Stopwatch solving;
    Sloshing sloshing;
    if (const std::optional<LiquidBody> body = liquidBodyOf(wallsOf(compartment), attitude, level)) {
        const auto respond = [&](std::size_t index) {
            (index == 0 ? sloshing.transverse : sloshing.longitudinal) = refineResponse(
                *body, index == 0 ? body->abeam : body->ahead, request, *m_solvers[index % m_solvers.size()], progress);
        };
        parallelFor(2, respond, static_cast<unsigned>(m_solvers.size()));
    }

    SolveRecord& record = sloshing.record;
    record = m_solvers.front()->takeRecord();
    if (m_solvers.size() > 1) {
        const SolveRecord other = m_solvers.back()->takeRecord();
        record.device += other.device == record.device ? " for each direction" : " and " + other.device;
        record.setupSeconds = std::max(record.setupSeconds, other.setupSeconds);
        if (record.notes.empty()) record.notes = other.notes;
    }
    record.solveSeconds = solving.seconds() - record.setupSeconds;
    return sloshing;
}

RefinedValue refinedValue(const std::array<GridValue, 3>& grids) {
    constexpr double kMargin = 1.25;  // the safety factor of Roache's grid convergence index, for three grids
    const double earlier = grids[1].value - grids[0].value, later = grids[2].value - grids[1].value;
    // At this order, the error that is left for each unit of the difference that starts at grid `from`.
    const auto leftPer = [&](std::size_t from, double order) {
        const auto error = [&](std::size_t grid) { return std::pow(grids[grid].parts, -order); };
        return error(2) / (error(from) - error(from + 1));
    };
    const bool isSteady = earlier * later > 0.0;
    double order = isSteady ? 2.0 : 1.0;
    while (order > 1.0 && std::abs(later) * leftPer(1, order) > std::abs(earlier) * leftPer(0, order))
        order -= 1.0 / 32.0;

    const double value = grids[2].value + (isSteady ? later * leftPer(1, order) : 0.0);
    const double left = std::max(std::abs(earlier) * leftPer(0, order), std::abs(later) * leftPer(1, order));
    const double error = kMargin * left / grids[2].value;
    // Differences that grow, or are large, give no ground for extrapolation.
    return {std::abs(later) > 1.5 * std::abs(earlier) || error > 0.2 ? grids[2].value : value, error};
}

}  // namespace floodline
