#include "compute/verify/bench/Benchmark.h"

#include <fmt/format.h>

#include <algorithm>

#include "compute/sloshing/Sloshing.h"
#include "compute/sloshing/StandardTanks.h"
#include "compute/sloshing/multigrid/HarmonicSquare.h"
#include "compute/solver/devices/SelfTest.h"
#include "compute/solver/devices/Trials.h"
#include "compute/table/Fields.h"
#include "model/core/Memory.h"
#include "model/core/Parallel.h"

namespace floodline {
namespace {

constexpr double kMostJacobiSeconds = 10.0;
constexpr int kComparedSide = 1024;
/// From here on, two copies of the grid are far larger than any GPU's cache.
constexpr int kLargeSide = 4096;
constexpr double kMultigridBytesPerCell = 250.0;

struct GridEngine {
    std::string name;
    SolverOptions options;
    std::optional<DeviceInfo> device;
};

struct GridTiming {
    int side = 0;
    std::string engine;
    GridRun jacobi;
    std::optional<GridRun> multigrid;  ///< absent if the memory is too small
    double stencilBytesPerSecond = 0.0;

    std::optional<double> of(double GridRun::*figure, double unit = 1.0) const {
        return multigrid ? std::optional((*multigrid).*figure / unit) : std::nullopt;
    }
    std::optional<double> speedUp(bool withSetup) const {
        if (!multigrid) return std::nullopt;
        return jacobi.seconds / (multigrid->seconds + (withSetup ? multigrid->setupSeconds : 0.0));
    }
    /// Each value is read once and written once.
    double jacobiBytesPerSecond() const { return 16.0 * side * side * jacobi.iterations / jacobi.seconds; }
};

std::vector<GridEngine> gridEngines(const BenchOptions& options) {
    std::vector<GridEngine> engines{{"1 thread", options.onOneThread()}};
    if (const unsigned threads = threadCount(options.threads); threads > 1)
        engines.push_back({fmt::format("{} threads", threads), options.onAllThreads()});
    if (options.device && options.device->hasDoubles)
        engines.push_back({options.device->label(), options.onDevice(*options.device), options.device});
    for (GridEngine& engine : engines) engine.options.precision = Precision::Double;
    return engines;
}

bool multigridFits(int side, const GridEngine& engine) {
    const double bytes = kMultigridBytesPerCell * side * side;
    return bytes < 0.6 * static_cast<double>(installedMemoryBytes().value_or(8ULL << 30)) &&
           (!engine.device || bytes < static_cast<double>(engine.device->memoryBytes));
}

GridTiming timeGrid(int side, const GridEngine& engine, const Progress& progress) {
    const HarmonicSquare square(side);
    GridTiming timing{side, engine.name};
    timing.jacobi = square.runJacobi(
        *(engine.device ? makeOpenClJacobi(square.start(), square.jacobiTolerance(), *engine.device)
                        : makeCpuJacobi(square.start(), square.jacobiTolerance(), engine.options.threads)),
        kMostJacobiSeconds, progress);
    if (!timing.jacobi.isRight) throw WrongAnswer("Jacobi's method on " + engine.name);
    if (!multigridFits(side, engine)) return timing;

    GridSolver solver(engine.options);
    HarmonicSquare(32).runMultigrid(solver, progress);  // opens the device and builds its kernels
    std::vector<GridRun> runs;
    while (runs.size() < (side <= kComparedSide ? 5U : 1U))
        if (!runs.emplace_back(square.runMultigrid(solver, progress)).isRight)
            throw WrongAnswer("the grid solver on " + engine.name);
    std::ranges::sort(runs, {}, [](const GridRun& run) { return run.seconds + run.setupSeconds; });
    timing.multigrid = runs[runs.size() / 2];
    if (engine.device && side >= kLargeSide) timing.stencilBytesPerSecond = solver.measureStencil();
    return timing;
}

Table gridTable(const std::vector<GridTiming>& timings) {
    static const Fields<GridTiming> kFields{
        {{"side", "Side", "", 0}, [](auto& t) { return 1.0 * t.side; }},
        {{"engine", "Engine"}, [](auto& t) { return t.engine; }},
        {{"jacobi_iterations", "Jacobi iterations", "", 0}, [](auto& t) { return t.jacobi.iterations; }},
        {{"jacobi_s", "Jacobi", "s"}, [](auto& t) { return t.jacobi.seconds; }},
        {{"jacobi_error_ppm", "Error", "10⁻⁶"}, [](auto& t) { return 1e6 * t.jacobi.error; }},
        {{"jacobi_figures", "Figures"},
         [](auto& t) { return std::string_view(t.jacobi.isExtrapolated ? "extrapolated" : "measured"); }},
        {{"multigrid_iterations", "Multigrid iterations", "", 0}, [](auto& t) { return t.of(&GridRun::iterations); }},
        {{"multigrid_setup_ms", "Set-up", "ms", 2}, [](auto& t) { return t.of(&GridRun::setupSeconds, 1e-3); }},
        {{"multigrid_ms", "Solve", "ms", 2}, [](auto& t) { return t.of(&GridRun::seconds, 1e-3); }},
        {{"multigrid_error_ppm", "Error", "10⁻⁶"}, [](auto& t) { return t.of(&GridRun::error, 1e-6); }},
        {{"speed_up", "Speed-up", "×", 0}, [](auto& t) { return t.speedUp(false); }},
        {{"speed_up_with_setup", "With set-up", "×", 0}, [](auto& t) { return t.speedUp(true); }}};
    Table table = tableOf("grid", "Laplace's equation on a square, in double precision", kFields, timings);
    table.notes = {
        "The error is the largest against sin πx · sinh πy / sinh π, and includes that of the five-point stencil.",
        "A Jacobi run is stopped after 10 s, and its figures are then extrapolated from its rate of convergence.",
        "Set-up builds the coarser grids on the host, and sends them to the device. Many solves can share it."};
    if (!std::ranges::all_of(timings, [](const GridTiming& timing) { return timing.multigrid.has_value(); }))
        table.notes.emplace_back("Multigrid is left out where the memory is too small for it.");
    return table;
}

void addGridTargets(BenchReport& report, const GridTiming& timing, const GridEngine& engine) {
    using Bound = BenchTarget::Bound;
    if (timing.side == kComparedSide && timing.multigrid) {
        if (timing.multigrid->error > timing.jacobi.error) throw WrongAnswer("the grid solver on " + engine.name);
        for (const bool withSetup : {false, true})
            report.targets.push_back({fmt::format("Multigrid{} against Jacobi at 1024², on {}",
                                                  withSetup ? " with its set-up" : "", engine.name),
                                      "×", Bound::AtLeast, 100.0, timing.speedUp(withSetup).value_or(0.0)});
    }
    if (!engine.device || timing.side < kLargeSide) return;
    const double copy = measureCeilings(*engine.device, Precision::Double).bytesPerSecond;
    const auto addShare = [&](std::string_view stencil, double rate) {
        report.targets.push_back(
            {fmt::format("{} stencil: {:.0f} GB/s, of a copy's {:.0f}", stencil, 1e-9 * rate, 1e-9 * copy), "%",
             Bound::AtLeast, 70.0, 100.0 * rate / copy});
    };
    addShare("Jacobi's", timing.jacobiBytesPerSecond());
    if (timing.multigrid) addShare("The grid solver's", timing.stencilBytesPerSecond);
}

struct TankTiming {
    std::string name;
    Mesh mesh;
    double level = 0.0;
    std::optional<double> exact;  ///< the transverse period
    double seconds = 0.0;
    SloshResponse found;
};

std::vector<TankTiming> benchTanks() {
    constexpr double kPi = std::numbers::pi;
    const Mesh box = boxMesh({{0, -6, 0}, {14, 6, 8}});
    Mesh engineRoom = box;
    for (const Bounds& solid :
         {Bounds{{3, -1, 0}, {10, 1.2, 3.5}}, Bounds{{5, 2.5, 0}, {8, 4, 1.5}}, Bounds{{7, -4.7, 0.3}, {11, -3, 1.9}}})
        engineRoom = withSolid(std::move(engineRoom), boxMesh(solid));
    return {{"Box", box, 4.0, standingWavePeriod(kPi / 12.0, 4.0)},
            {"Upright cylinder", prismTank(roundOutline(3.0, 256), Axis::Z, 0.0, 8.0), 4.0,
             standingWavePeriod(1.8412 / 3.0, 4.0)},
            {"V-shaped canal", prismTank({{0, 0}, {5, 5}, {-5, 5}}, Axis::X, 0.0, 20.0), 3.0,
             2.0 * kPi * std::sqrt(3.0 / kGravity)},
            {"Tapered wing tank", prismTank({{0, 0}, {30, 0}, {30, 3}, {0, 1}}, Axis::Z, 0.0, 8.0), 4.0},
            {"U-shaped tank",
             prismTank({{-6, 0}, {6, 0}, {6, 8}, {4, 8}, {4, 1}, {-4, 1}, {-4, 8}, {-6, 8}}, Axis::X, 0.0, 5.0), 4.0},
            {"Box with a baffle", withSolid(box, boxMesh({{0, 0, 0}, {14, 0.01, 3}})), 4.0},
            {"Compartment with three machines", engineRoom, 2.5}};
}

void addTankTimes(BenchReport& report, const Progress& progress) {
    std::vector<TankTiming> tanks = benchTanks();
    for (TankTiming& tank : tanks) {
        const auto solve = [&] {
            const Sloshing sloshing = SloshSolver({{DeviceChoice::Kind::Cpu}, Precision::Double, 2})
                                          .solve(tank.mesh, {}, tank.level, {}, progress);
            tank.found = sloshing.transverse;
            if (tank.found.status != SloshStatus::Converged || sloshing.longitudinal.status != SloshStatus::Converged ||
                (tank.exact && std::abs(tank.found.modes[0].period / *tank.exact - 1.0) > 0.005))
                throw WrongAnswer("the sloshing solver, for: " + tank.name);
        };
        tank.seconds = medianSeconds(solve, 5, 2.0);
    }
    static const Fields<TankTiming> kFields{
        {{"tank", "Tank"}, [](auto& t) { return t.name; }},
        {{"time_ms", "Both directions", "ms", 1}, [](auto& t) { return 1e3 * t.seconds; }},
        {{"cells", "Cells", "", 0}, [](auto& t) { return static_cast<double>(t.found.cells); }},
        {{"transverse_period_s", "Period across", "s", 4}, [](auto& t) { return t.found.period(); }},
        {{"exact_s", "Exact", "s", 4}, [](auto& t) { return t.exact; }},
        {{"estimated_error_percent", "Estimated error", "%", 2},
         [](auto& t) { return 100.0 * t.found.modes[0].error; }}};
    report.tables.push_back(tableOf("sloshing", "One tank at one fill, on two threads", kFields, tanks));
    report.targets.push_back({"The slowest of the tanks at one fill, on two threads", "s", BenchTarget::Bound::AtMost,
                              1.0, std::ranges::max_element(tanks, {}, &TankTiming::seconds)->seconds});
}

}  // namespace

BenchReport benchGrid(const BenchOptions& options, const Progress& progress) {
    BenchReport report;
    const std::vector<GridEngine> engines = gridEngines(options);
    std::vector<GridTiming> timings;
    for (const int side : options.grids) {
        for (const GridEngine& engine : engines) {
            progress.report(static_cast<double>(timings.size()) /
                            static_cast<double>(options.grids.size() * engines.size()));
            addGridTargets(report, timings.emplace_back(timeGrid(side, engine, {progress.cancelled})), engine);
        }
    }
    report.tables.push_back(gridTable(timings));
    if (options.device && !options.device->hasDoubles)
        report.tables.back().notes.push_back(options.device->label() + " has no doubles, and is left out.");
    addTankTimes(report, {progress.cancelled});
    return report;
}

}  // namespace floodline
