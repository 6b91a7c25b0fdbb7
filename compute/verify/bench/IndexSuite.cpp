#include "compute/verify/bench/Benchmark.h"

#include <fmt/format.h>

#include <algorithm>

#include "compute/subdivision/SubdivisionIndex.h"
#include "model/core/Stopwatch.h"
#include "model/project/Boundaries.h"
#include "model/project/ProjectFile.h"

namespace floodline {
namespace {

struct TimedIndex {
    SubdivisionIndex index;
    double firstSeconds = 0.0;  ///< with the opening of the device
    double seconds = 0.0;
};

void requireSameIndex(const SubdivisionIndex& index, const SubdivisionIndex& reference) {
    for (std::size_t draft = 0; draft < kIndexDrafts; ++draft) {
        double probability = 0.0;
        for (const IndexDamage& damage : index.damages) probability += damage.probability(draft);
        if (!index.hasConverged() || std::abs(probability - 1.0) > 1e-8 ||
            std::abs(index.partial[draft] - reference.partial[draft]) > 1e-4)
            throw WrongAnswer(fmt::format("{} for the index at {}", index.record.device, kIndexDraftNames[draft]));
    }
}

TimedIndex timeIndex(const Ship& ship, const SolverOptions& options, const Progress& progress) {
    Solver solver(options);
    TimedIndex timed;
    std::vector<double> times;
    for (const Stopwatch whole; times.size() < 2 || (times.size() < 6 && whole.seconds() < 3.0);) {
        const Stopwatch watch;
        timed.index = subdivisionIndexOf(ship, solver, progress);
        times.push_back(watch.seconds());
    }
    timed.firstSeconds = times.front();
    std::sort(times.begin() + 1, times.end());
    timed.seconds = times[1 + (times.size() - 1) / 2];
    return timed;
}

/// From the moved project to the index, with what the first index has left known.
double timeIndexAgain(const Ship& given, const SolverOptions& options, const Progress& progress) {
    ShipBuilder builder(options.threads);
    Solver solver(options, Solver::Memory::Kept), fresh(options);
    subdivisionIndexOf(*builder.build(given.project), solver, progress);
    const auto moved = std::make_shared<const Project>(withBulkheadMoved(given));
    const Stopwatch watch;
    const std::shared_ptr<const Ship> ship = builder.build(moved);
    const SubdivisionIndex index = subdivisionIndexOf(*ship, solver, progress);
    const double seconds = watch.seconds();
    requireSameIndex(index, subdivisionIndexOf(*ship, fresh, progress));
    return seconds;
}

/// What the window does while each named bulkhead or deck is dragged: it recuts the compartments and works the index
/// again, on two threads. Sorted, fastest first.
std::vector<double> timeBulkheadDrags(Project project, const BenchOptions& options, const Progress& progress) {
    constexpr std::size_t kMostDragged = 24;
    const SolverOptions twoCores{{DeviceChoice::Kind::Cpu}, options.precision, 2};
    ShipBuilder builder(twoCores.threads);
    Solver solver(twoCores, Solver::Memory::Kept);
    std::shared_ptr<const Ship> ship;
    SubdivisionIndex index;
    const auto follow = [&] {
        const Stopwatch watch;
        ship = builder.build(std::make_shared<const Project>(project));
        index = subdivisionIndexOf(*ship, solver, {.cancelled = progress.cancelled});
        return watch.seconds();
    };
    std::vector<double> times;
    if (project.bulkheads.empty()) return times;
    follow();
    for (Bulkhead& bulkhead : std::span(project.bulkheads).first(std::min(kMostDragged, project.bulkheads.size()))) {
        bulkhead.position =
            resolve(bulkhead.position, bulkhead.axis, project).value.value_or(0.0) + 1e-3 * index.basis.breadth;
        times.push_back(follow());
    }
    Solver fresh(twoCores);
    requireSameIndex(index, subdivisionIndexOf(*ship, fresh));
    std::ranges::sort(times);
    return times;
}

}  // namespace

BenchReport benchIndex(const BenchOptions& options, const Progress& progress) {
    if (!options.project) return {};
    const auto project = std::make_shared<const Project>(readProject(*options.project).project);
    if (project->compartments.empty()) return {};
    const std::shared_ptr<const Ship> ship = ShipBuilder(options.threads).build(project);

    Table table{
        "index",
        "Subdivision index of " + project->name(),
        {{"work", "Work"}, {"device", "Device"}, {"time_s", "Time", "s", 4}, {"solve_s", "In the solver", "s", 4}}};
    const auto addRow = [&](const TimedIndex& timed) {
        table.rows.push_back(
            {"The whole index", timed.index.record.device, timed.seconds, timed.index.record.solveSeconds});
    };
    const TimedIndex host = timeIndex(*ship, options.onAllThreads(), progress.step(0.0, 0.5));
    requireSameIndex(host.index, host.index);
    addRow(host);

    constexpr auto kAtMost = BenchTarget::Bound::AtMost;
    BenchReport report;
    if (options.device) {
        const TimedIndex device = timeIndex(*ship, options.onDevice(*options.device), progress.step(0.5, 0.7));
        requireSameIndex(device.index, host.index);
        addRow(device);
        table.rows.push_back(
            {"The same, with opening the device", device.index.record.device, device.firstSeconds, Cell()});
        const double again = timeIndexAgain(*ship, options.onDevice(*options.device), {progress.cancelled});
        table.rows.push_back({"After moving a bulkhead amidships", device.index.record.device, again, Cell()});
        if (project->compartments.size() >= 140) {  // the targets are set for a ship of this size
            report.targets.push_back({"DTC index, device", "s", kAtMost, 0.05, device.seconds});
            report.targets.push_back({"DTC index after moving a bulkhead, device", "s", kAtMost, 0.02, again});
        }
    }
    if (const std::vector<double> drags = timeBulkheadDrags(*project, options, progress); !drags.empty()) {
        table.rows.push_back({"After moving a bulkhead, median", "cpu (2 threads)", drags[drags.size() / 2], Cell()});
        table.rows.push_back({"After moving a bulkhead, slowest", "cpu (2 threads)", drags.back(), Cell()});
        if (project->compartments.size() < 140)
            report.targets.push_back({"Index after moving a bulkhead, two cores", "s", kAtMost, 1.0, drags.back()});
    }
    table.notes = {
        fmt::format("{} zones, {} damages and {} floating positions give A = {:.5f}. A time runs from the cut "
                    "compartments to the index; after a bulkhead is moved, it includes cutting them.",
                    host.index.basis.zoneCount(), host.index.damages.size(), host.index.floated, host.index.attained),
        "The probabilities must add up to 1, and each partial index agree with that of all cores."};
    report.tables = {table};
    return report;
}

}  // namespace floodline
