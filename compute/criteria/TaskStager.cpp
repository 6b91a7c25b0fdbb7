#include "compute/criteria/TaskStager.h"

#include <fmt/format.h>

#include <algorithm>

namespace floodline {
namespace {

double contentsMassOf(const ShipLoad& load) {
    double mass = 0.0;
    for (const CompartmentLoad& compartment : load.compartments) mass += compartment.density * compartment.contents;
    return mass;
}

void noteTreatment(const Project& project, const LiquidTreatment& treatment, std::vector<std::string>& notes) {
    if (!treatment.slackened.empty())
        notes.push_back(
            fmt::format("These full tanks hold a liquid lighter than the sea, which is taken for a consumable, so they "
                        "count as slack, with their greatest free surface: {}.",
                        compartmentIdsText(project, treatment.slackened)));
}

}  // namespace

double referenceMass(const RuleSet& rules, double intact, double outflow, double actual) {
    if (rules.reference == ReferenceMass::Actual) return actual;
    return rules.reference == ReferenceMass::Intact ? intact : intact - outflow;
}

TaskStager::TaskStager(const Ship& ship, const RuleSet& rules, DoubtfulTanks doubtful, bool detail)
    : m_ship(ship),
      m_rules(rules),
      m_detail(detail),
      m_liquids(ship, rules, doubtful),
      m_permeabilities(rulePermeabilities(*ship.project, rules)),
      m_openings(ship) {}

void TaskStager::addTrial(TaskRun& run, const ShipLoad& load, CompartmentIndices compartments) const {
    const double sea = m_ship.project->waterDensity;
    const double outflow = std::max(0.0, contentsMassOf(run.before) - contentsMassOf(load));
    const double reference = referenceMass(m_rules, massOf(run.before, sea), outflow, massOf(load, sea));
    run.trials.push_back({{.name = floodStageName(StageKind::Final, 0, 0),
                           .compartments = std::move(compartments),
                           .referenceMass = reference},
                          {loadingOf(m_ship, load)}});
}

void TaskStager::prepare(TaskRun& run) {
    const AssessTask& task = *run.task;
    const Case& given = task.damage != nullptr ? *task.damage : intactCase();
    run.before = *task.intact;
    if (caseChangesLoad(given))
        run.before = withCase(m_ship, std::move(run.before),
                              {.weights = given.weights, .shifts = given.shifts, .fills = given.fills});
    if (const std::optional<Crane>& crane = m_ship.project->particulars().crane; crane && m_rules.liftsCraneLoad) {
        run.before.solidMass += crane->load;
        run.before.solidMoment += crane->load * crane->tip;
    }
    const LiquidTreatment treatment = m_liquids.treat(run.before);
    run.facts.spareMoment = spareGm(run.before, 1.0);
    run.assessment->doubtfulTanks = treatment.doubtful;
    if (m_detail) noteTreatment(*m_ship.project, treatment, run.assessment->notes);

    if (!given.actions.empty()) run.ownOpenings.emplace(m_ship, given.actions);
    run.before.permeabilities = m_permeabilities;
    run.damaged =
        withCase(m_ship, run.before, {.damage = given.damage, .breaches = given.breaches, .actions = given.actions});
    CompartmentIndices wet = openCompartmentsOf(run.damaged);
    if (task.instant != nullptr) {
        // Its water was found with the project's permeabilities, and keeps them.
        run.damaged = *task.instant;
        m_liquids.treat(run.damaged);
        for (const CompartmentLoad& contents : run.damaged.compartments)
            if (contents.seaWater > 0.0 || contents.state == CompartmentState::Open)
                insertCompartment(wet, contents.compartment);
        wet = openingsOf(run).withCrossConnections(std::move(wet));
    } else if (m_rules.forDamage) {
        run.flooding.emplace(m_ship, openingsOf(run), m_rules.floodingMethod(), wet);
    }
    addTrial(run, run.damaged, std::move(wet));
}

void TaskStager::takeStages(TaskRun& run, const FloodingStages& flooding) const {
    for (const FloodingStage& planned : flooding.stages()) {
        AssessedStage& stage = run.stages.emplace_back(std::move(run.trials[planned.trial])).stage;
        stage.kind = planned.kind;
        stage.name = floodStageName(planned.kind, 0, 0);
        const auto alike =
            std::ranges::count(run.stages, planned.kind, [](const StageRun& other) { return other.stage.kind; });
        if (alike > 1) stage.name += fmt::format(" ({})", alike);
        if (planned.kind != StageKind::BeforeEqualisation) continue;
        if (planned.equalising) stage.equalisingTime = planned.equalising->time;
        stage.unsizedDevice = planned.unsizedDevice;
    }
    double total = 0.0;
    for (StageRun& each : run.stages) {
        each.stage.countsAsFinal = each.stage.kind == StageKind::BeforeProgression;
        if (each.stage.kind != StageKind::BeforeEqualisation) continue;
        total += each.stage.equalisingTime.value_or(Bounds::kFar);
        each.stage.countsAsFinal = !m_rules.creditsEqualisation || total > m_rules.equalisesWithin;
    }
}

bool TaskStager::spread(TaskRun& run) const {
    const FineCurve& last = run.trials.back().curve;
    if (run.flooding && run.flooding->take(last.loading, last.floating)) {
        addTrial(run, withCompartmentsOpen(m_ship, run.damaged, run.flooding->wanted()), run.flooding->wanted());
        return true;
    }
    if (run.flooding) {
        takeStages(run, *run.flooding);
        run.damaged = withCompartmentsOpen(m_ship, std::move(run.damaged), run.stages.front().stage.compartments);
    } else {
        run.stages.push_back(std::move(run.trials.back()));
    }
    run.trials.clear();
    return false;
}

void TaskStager::addIntermediates(TaskRun& run, int count, std::span<const Immersion> sea) const {
    const auto isIntermediate = [](const StageRun& each) { return each.stage.kind == StageKind::Intermediate; };
    const StageRun& flooded = *std::ranges::find_if_not(run.stages, isIntermediate);
    const char* const way = isIntermediate(run.stages.front()) ? ", to her other angle of loll" : "";
    const std::vector<Liquid> lost = lostLiquids(m_ship, run.before, run.damaged);
    double lostMass = 0.0, seaMass = 0.0;
    for (const Liquid& liquid : lost) lostMass += liquid.density * liquid.volume;
    for (std::size_t part = 0; part < sea.size(); ++part)
        seaMass -=
            flooded.curve.loading.waterDensity * flooded.curve.loading.buoyancy[part + 1].factor * sea[part].volume;
    const double intact = massOf(run.before, m_ship.project->waterDensity);
    const double outflow = contentsMassOf(run.before) - contentsMassOf(run.damaged);
    for (int number = count; number > 0; --number) {
        const double share = number / (count + 1.0), left = (1.0 - share) * lostMass;
        const double actual = flooded.curve.floating.mass + left + share * seaMass;
        run.stages.push_front({{.kind = StageKind::Intermediate,
                                .name = floodStageName(StageKind::Intermediate, number, count) + way,
                                .compartments = flooded.stage.compartments,
                                .referenceMass = referenceMass(m_rules, intact, outflow - left, actual)},
                               {partlyFlooded(flooded.curve.loading, sea, share, m_rules.stageSurface, lost)}});
    }
}

void TaskStager::findOpenings(TaskRun& run) const {
    const CompartmentIndices& reached = run.stages.back().stage.compartments;
    for (const StageRun& stage : run.stages)
        if (stage.stage.kind != StageKind::Intermediate)
            run.states.emplace_back(run.facts).openings =
                Downflooding(openingsOf(run).counting(stage.stage.compartments, reached));
}

}  // namespace floodline
