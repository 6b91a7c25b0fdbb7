#include "compute/criteria/Assess.h"

#include <algorithm>
#include <map>

#include "compute/criteria/CriteriaCheck.h"
#include "compute/criteria/FineCurves.h"
#include "compute/ship/DeckLines.h"
#include "compute/ship/StudySize.h"
#include "compute/stability/Batches.h"
#include "compute/stability/GzCurve.h"
#include "model/project/Extents.h"

namespace floodline {

Solved<CaseVerdicts> assessCases(const Ship& ship, const RuleSets& rules, std::span<const RowKey> keys, Solver& solver,
                                 const AssessOptions& options, const Progress& progress) {
    if (hasErrors(ship.problems)) throw InputError(ship.problems);
    const Project& project = *ship.project;
    std::size_t points = 0;
    for (const auto& set : rules) {
        const int stages = set->forDamage ? std::max(0, options.stages.value_or(project.criteria().stages)) : 0;
        points += static_cast<std::size_t>((stages + 2) * set->curveTo / kMeasuringStep);
    }
    checkStudySize(project, keys.size(), options.detail ? points : 0, "fewer rule sets or stages");
    const RowLoads loads(ship, keys);
    Solved<CaseVerdicts> solved;
    std::vector<AssessTask> tasks;
    std::map<const Condition*, std::vector<Windage>> deckCargos;
    for (std::size_t row = 0; row < keys.size(); ++row) {
        const auto [cargo, isNew] = deckCargos.try_emplace(&loads.condition(row));
        if (isNew) cargo->second = deckCargoOf(loads.condition(row), project);
        tasks.push_back({&loads.intact(row), &loads.damage(row), cargo->second});
        solved.results.push_back({keys[row].condition, keys[row].damageCase});
    }
    const auto shareAt = [&](std::size_t done) { return static_cast<double>(done) / std::ssize(rules); };
    for (std::size_t set = 0; set < rules.size(); ++set) {
        Solved<Assessment> judged =
            assessLoads(ship, rules[set], tasks, solver, options, progress.step(shareAt(set), shareAt(set + 1)));
        addSolveRecord(solved.record, judged.record);
        for (std::size_t row = 0; row < keys.size(); ++row)
            solved.results[row].assessments.push_back(std::move(judged.results[row]));
    }
    return solved;
}

bool needsIntactCase(const Project& project, const RuleSets& rules) {
    const auto isIntact = [](const Case& given) {
        return given.id == intactCase().id || (!caseHasDamage(given) && !caseChangesLoad(given));
    };
    return !project.cases().empty() && std::ranges::none_of(project.cases(), isIntact) &&
           std::ranges::any_of(rules, [](const auto& set) { return !set->forDamage; });
}

std::vector<Clearance> clearancesOf(const Ship& ship, const ShipLoad& load) {
    const ShipFacts facts{.ship = ship, .deckEdge = deckEdgePoints(ship), .marginLine = marginLinePoints(ship)};
    std::vector<std::vector<Vec3>> outlines;
    outlines.reserve(ship.project->openings().size());
    for (const Opening& opening : ship.project->openings()) outlines.push_back(openingOutline(opening));
    FineCurve curve{.loading = loadingOf(ship, load), .bothSides = true, .watched = {facts.deckEdge, facts.marginLine}};
    curve.watched.insert(curve.watched.end(), outlines.begin(), outlines.end());

    Solver solver({.device = {DeviceChoice::Kind::Cpu}, .threads = 1});
    CurveBatches batches(ship.solids, solver, radians(90.0));
    FineCurve* const curves[] = {&curve};
    batches.begin(curves, true, {});
    batches.refine(curves, false, {});
    const ShipOpenings openings(ship, load.actions);
    return measureClearances(facts, Downflooding(openings.counting(openCompartmentsOf(load))), curve.floating);
}

}  // namespace floodline
