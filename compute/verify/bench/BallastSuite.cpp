#include "compute/verify/bench/Benchmark.h"

#include <fmt/format.h>

#include "compute/ballast/Ballast.h"
#include "compute/limits/OperatingChecks.h"
#include "model/core/Stopwatch.h"
#include "model/project/ProjectFile.h"

namespace floodline {
namespace {

/// Where she floats upright with each ballast tank a fifth of the way to half full: a waterline that they can give. It
/// is no deeper than her load line.
std::optional<BallastTarget> reachableTarget(const Ship& ship, const Condition& condition,
                                             std::span<const CompartmentId> ids) {
    Case change;
    for (const BallastTank& tank : ballastTanksOf(ship, condition, ids))
        change.fills.push_back(tank.holding(std::lerp(tank.mass, 0.5 * tank.capacity, 0.2)));
    const std::optional<FloatingPosition> upright =
        floatAlone(ship.solids, loadingOf(ship, withCase(ship, loadOf(ship, condition), change))).upright;
    if (ids.empty() || !upright) return std::nullopt;
    const double deepest = ship.geometry->keel() + ship.project->particulars().summerDraft.value_or(Bounds::kFar);
    return BallastTarget{std::min(draftAmidships(ship, *upright), deepest), trimInMetres(ship, *upright), 0.0};
}

void requireAtTarget(const Ship& ship, const Condition& ballasted, const BallastTarget& target) {
    constexpr double kMet = 0.005;  // m
    const std::optional<FloatingPosition> found =
        floatAlone(ship.solids, loadingOf(ship, loadOf(ship, ballasted))).equilibrium;
    if (!found || std::abs(draftAmidships(ship, *found) - target.draft.value_or(0.0)) > kMet ||
        std::abs(trimInMetres(ship, *found) - target.trim.value_or(0.0)) > kMet)
        throw WrongAnswer(fmt::format("the ballast plan for condition '{}'", ballasted.id.text));
}

}  // namespace

BenchReport benchBallast(const BenchOptions& options, const Progress& progress) {
    if (!options.project) return {};
    const auto project = std::make_shared<const Project>(readProject(*options.project).project);
    const std::shared_ptr<const Ship> ship = ShipBuilder(options.threads).build(project);
    const RuleSets rules = benchedRules(*project);
    Solver solver(options.onOneThread());
    Table table{"ballast",
                "Ballast to a target for " + project->name(),
                {{"condition", "Condition"},
                 {"tanks", "Tanks", "", 0},
                 {"transferred_t", "Transferred", "t", 1},
                 {"time_s", "Time", "s", 3}}};
    double slowest = 0.0;
    for (const Condition& condition : project->conditions()) {
        const std::vector<CompartmentId> tanks = usualBallastTanks(*ship, condition);
        const std::optional<BallastTarget> target = reachableTarget(*ship, condition, tanks);
        if (!target) continue;
        const Stopwatch watch;
        const BallastPlan plan =
            planBallast(*ship, {condition.id, *target, tanks, rules}, solver, {progress.cancelled});
        const double seconds = watch.seconds();
        slowest = std::max(slowest, seconds);
        if (plan.condition) requireAtTarget(*ship, *plan.condition, *target);
        table.rows.push_back({condition.id.text, static_cast<double>(tanks.size()),
                              plan.condition ? Cell(plan.transferred()) : Cell(), seconds});
    }
    if (table.rows.empty()) return {};
    table.notes = {
        "On one core, to a draft, trim and heel, with the criteria. A row without a transfer is one that a limit "
        "stops."};
    return {{table},
            {{"Ballast to a target: slowest condition, one core", "s", BenchTarget::Bound::AtMost, 1.0, slowest}}};
}

}  // namespace floodline
