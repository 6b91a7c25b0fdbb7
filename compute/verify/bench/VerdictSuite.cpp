#include "compute/verify/bench/Benchmark.h"

#include <fmt/format.h>

#include <algorithm>

#include "compute/criteria/Assess.h"
#include "compute/damage/CaseFollower.h"
#include "model/core/Stopwatch.h"
#include "model/project/ProjectFile.h"

namespace floodline {
namespace {

struct TimedVerdicts {
    Study study;
    double seconds = 0.0;
};

void requireSameVerdicts(const Study& study, const Study& reference) {
    constexpr double kMarginAgrees = 5e-3;  // of what is required: 0.5 mm of 0.1 m of GZ
    const auto linesAgree = [](const CriterionLine& a, const CriterionLine& b) {
        return a.verdict == b.verdict &&
               std::abs(a.relativeMargin.value_or(0.0) - b.relativeMargin.value_or(0.0)) <= kMarginAgrees;
    };
    const auto setsAgree = [&](const Assessment& a, const Assessment& b) {
        return a.converged() && std::ranges::equal(a.lines, b.lines, linesAgree);
    };
    for (std::size_t row = 0; row < study.results.size(); ++row) {
        const CaseResult& result = study.results[row];
        if (!std::ranges::equal(result.verdicts->assessments, reference.results[row].verdicts->assessments, setsAgree))
            throw WrongAnswer(fmt::format("{} for the verdict of condition '{}', case '{}'", study.record.device,
                                          result.condition.text, result.damageCase.text));
    }
}

/// As the window keeps them from one edit to the next.
class Desk {
public:
    Desk(const SolverOptions& options, RuleSets rules)
        : m_builder(options.threads),
          m_follower(options.threads, rules),
          m_solver(options, Solver::Memory::Kept),
          m_rules(std::move(rules)) {}

    /// From the project to her verdicts: it cuts the compartments, generates the cases and judges them.
    TimedVerdicts follow(const Project& project, const Progress& progress) {
        const Stopwatch watch;
        FollowedCases cases = m_follower.follow(*m_builder.build(std::make_shared<const Project>(project)));
        const auto ship = withIncompleteCases(m_builder.build(cases.project), std::move(cases.incomplete));
        return {judgeStudy(*ship, {}, m_rules, m_solver, progress), watch.seconds()};
    }

private:
    ShipBuilder m_builder;
    CaseFollower m_follower;
    Solver m_solver;
    RuleSets m_rules;
};

}  // namespace

BenchReport benchVerdicts(const BenchOptions& options, const Progress& progress) {
    if (!options.project) return {};
    const auto given = std::make_shared<const Project>(readProject(*options.project).project);
    const RuleSets rules = benchedRules(*given);
    const std::shared_ptr<const Ship> ship = buildCurrentShip(given, options.threads, {}, rules);
    const Project moved = withBulkheadMoved(*ship);

    Table table{"verdicts",
                "Verdicts of " + given->name(),
                {{"work", "Work"}, {"device", "Device"}, {"time_s", "Time", "s", 3}}};
    BenchReport report;
    const auto addRow = [&](const std::string& work, const Study& study, double seconds, std::optional<double> target) {
        table.rows.push_back({work, study.record.device, seconds});
        if (target && study.results.size() == 3240)  // the targets are set for a study of this size
            report.targets.push_back({fmt::format("DTC, {}: {}", study.record.device, work), "s",
                                      BenchTarget::Bound::AtMost, *target, seconds});
    };
    const auto judgeAfresh = [&](const Ship& judged, const SolverOptions& where, const Progress& part) {
        Solver solver(where);
        return judgeStudy(judged, {}, rules, solver, part);
    };

    const Study host = judgeAfresh(*ship, options.onAllThreads(), progress.step(0.0, 0.3));
    const std::string all = fmt::format("{} results, every stage", host.results.size());
    requireSameVerdicts(host, host);
    addRow(all, host, host.record.solveSeconds, 3.0);
    if (options.device) {
        const Study device = judgeAfresh(*ship, options.onDevice(*options.device), progress.step(0.3, 0.35));
        requireSameVerdicts(device, host);
        addRow(all, device, device.record.solveSeconds, 0.5);
    }

    const SolverOptions best = options.device ? options.onDevice(*options.device) : options.onAllThreads();
    Desk desk(best, rules);
    requireSameVerdicts(desk.follow(*ship->project, progress.step(0.35, 0.65)).study, host);
    const TimedVerdicts again = desk.follow(moved, progress.step(0.65, 0.7));
    const auto movedShip = buildCurrentShip(std::make_shared<const Project>(moved), options.threads, {}, rules);
    requireSameVerdicts(again.study, judgeAfresh(*movedShip, best, progress.step(0.7, 1.0)));
    addRow("again after a bulkhead has moved", again.study, again.seconds,
           options.device ? std::optional(0.15) : std::nullopt);

    table.notes = {
        "The device must give the verdicts and margins of all cores. After the bulkhead has moved, the time includes "
        "cutting compartments and generating cases, and the answers must be those of a fresh start."};
    report.tables = {table};
    return report;
}

}  // namespace floodline
