#include "compute/verify/bench/Benchmark.h"

#include <fmt/format.h>

#include <algorithm>

#include "compute/solver/devices/Trials.h"
#include "compute/stability/Study.h"
#include "model/core/Files.h"
#include "model/core/Stopwatch.h"
#include "model/project/ProjectFile.h"

namespace floodline {
namespace {

struct TimedStudy {
    Study study;
    double solveSeconds = 0.0;
};

TimedStudy timeStudy(const Ship& ship, const StudyRequest& request, const SolverOptions& options,
                     const Progress& progress) {
    Solver solver(options);
    TimedStudy timed;
    std::vector<double> times;
    for (const Stopwatch whole; times.size() < 5 && whole.seconds() < 3.0;) {
        timed.study = solveStudy(ship, request, solver, progress);
        times.push_back(timed.study.record.solveSeconds);
    }
    std::ranges::sort(times);
    timed.solveSeconds = times[times.size() / 2];
    return timed;
}

void requireAgreement(const CaseResult& result, const CaseResult& reference, const std::string& device) {
    if (!agree(result.floating, reference.floating))
        throw WrongAnswer(
            fmt::format("{} for condition '{}', case '{}'", device, result.condition.text, result.damageCase.text));
}

/// What the window does after an edit of damage or load, for rows spread through the table: a new snapshot, the
/// checks, and the row's equilibrium and curve. Sorted, fastest first.
std::vector<double> timeEdits(const Project& project, ShipBuilder& builder, const Study& reference,
                              const BenchOptions& options) {
    constexpr std::size_t kRows = 101;
    Solver solver(options.onOneThread());
    std::vector<double> times;
    for (std::size_t i = 0; i < reference.results.size(); i += reference.results.size() / kRows + 1) {
        const CaseResult& row = reference.results[i];
        Study study;
        const auto edit = [&] {
            const std::shared_ptr<const Ship> ship = builder.build(std::make_shared<const Project>(project));
            study = solveStudy(*ship, {{row.condition}, {row.damageCase}, options.curve, false}, solver);
        };
        times.push_back(medianSeconds(edit, 3, 0.1));
        requireAgreement(study.results.front(), row, study.record.device);
    }
    std::ranges::sort(times);
    return times;
}

/// The first row's equilibrium and curve, in the solver alone.
double timeFirstRow(const Ship& ship, const CaseResult& row, const BenchOptions& options) {
    const FloatProblem loading = loadingOf(ship, loadOf(ship, row.condition, row.damageCase));
    Solver solver(options.onOneThread());
    Solved<FloatResult> solved;
    const double seconds = medianSeconds(
        [&] {
            solved = solver.floating(ship.solids, {&loading, 1}, options.curve);
        },
        101, 0.2);
    requireAgreement({row.condition, row.damageCase, solved.results.front()}, row, solved.record.device);
    return seconds;
}

}  // namespace

BenchReport benchProject(const BenchOptions& options, const Progress& progress) {
    if (!options.project) return {};
    const Stopwatch watch;
    const auto project = std::make_shared<const Project>(readProject(*options.project).project);
    ShipBuilder builder(options.threads);
    const std::shared_ptr<const Ship> ship = builder.build(project);
    const double setupSeconds = watch.seconds();
    if (project->conditions().empty())
        throw InputError(utf8(project->file), "conditions", "there is no loading condition to solve. Add one.");

    const StudyRequest request{.curve = options.curve, .measureCurves = false};
    const TimedStudy host = timeStudy(*ship, request, options.onAllThreads(), progress.step(0.0, 0.6));
    const std::size_t rows = host.study.results.size();
    const std::vector<double> edits = timeEdits(*project, builder, host.study, options);

    Table table{
        "project", "Study of " + project->name(), {{"work", "Work"}, {"device", "Device"}, {"time_s", "Time", "s", 6}}};
    const std::string all = fmt::format("{} equilibria and {} GZ points", rows, rows * options.curve.heels.size());
    table.rows = {{"Read, cut compartments and build trees", host.study.record.device, setupSeconds},
                  {"The first case alone", "cpu (1 thread)", timeFirstRow(*ship, host.study.results.front(), options)},
                  {"One case after an edit, median", "cpu (1 thread)", edits[edits.size() / 2]},
                  {"One case after an edit, slowest", "cpu (1 thread)", edits.back()},
                  {all, host.study.record.device, host.solveSeconds}};
    table.notes = {"The answers of the device, and of the single cases, are checked against those of all cores."};

    constexpr auto kAtMost = BenchTarget::Bound::AtMost;
    BenchReport report{{},
                       {{"DTC study: solve, 16 cores", "s", kAtMost, 5.0, host.solveSeconds},
                        {"DTC study: slowest case after an edit, one core", "ms", kAtMost, 16.0, 1e3 * edits.back()}}};
    if (options.device) {
        const TimedStudy device = timeStudy(*ship, request, options.onDevice(*options.device), progress.step(0.6, 1.0));
        for (std::size_t i = 0; i < rows; ++i)
            requireAgreement(device.study.results[i], host.study.results[i], device.study.record.device);
        table.rows.push_back({all, device.study.record.device, device.solveSeconds});
        report.targets.push_back({"DTC study: solve, device", "s", kAtMost, 0.25, device.solveSeconds});
    }
    // The targets are set for a study of this size.
    if (rows != 3240 || options.curve.heels.size() != 31) report.targets.clear();
    report.tables = {table};
    return report;
}

}  // namespace floodline
