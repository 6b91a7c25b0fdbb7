#include "compute/limitkg/LimitTrials.h"

#include <fmt/format.h>

#include <array>

#include "compute/criteria/Assess.h"
#include "compute/criteria/Outcome.h"
#include "compute/criteria/Vocabulary.h"
#include "compute/limitkg/TrialLoads.h"
#include "model/core/Parallel.h"
#include "model/project/Extents.h"

namespace floodline {
namespace {

constexpr std::size_t kTrialsInBatch = 16384;  // bounds the memory that their curves take
constexpr std::array kUsualFractions = {0.0, 0.5, 1.0};
// Combinations for one case: of five tanks, which cost no more than a search among them; of eight; and what memory
// holds.
constexpr double kMostCombinations = 243.0, kMostCombinationsOnce = 6561.0, kMostCombinationsEver = 1e6;

/// With the intact ship, unless one of them is just that.
std::vector<const Case*> casesAsked(const Project& project, const std::vector<CaseId>& ids) {
    std::vector<const Case*> cases = casesNamed(project, ids);
    const auto isPlain = [](const Case* given) { return !caseHasDamage(*given) && !caseChangesLoad(*given); };
    if (std::ranges::none_of(cases, isPlain)) cases.push_back(&intactCase());
    return cases;
}

LimitOutcome outcomeOf(const Assessment& assessment, double displacement) {
    LimitOutcome outcome{assessment.relativeMargin().value_or(Bounds::kFar),
                         assessment.verdict != RuleVerdict::NotAssessed};
    if (!assessment.converged() && !outcome.fails()) outcome.margin = kLostMargin;
    if (outcome.fails() || !outcome.assessed) outcome.cause = std::make_shared<const LimitCause>(causeIn(assessment));
    for (const CriterionLine& line : assessment.lines)
        outcome.margins.push_back(static_cast<float>(line.relativeMargin.value_or(Bounds::kFar)));
    for (const AssessedStage& stage : assessment.stages) {
        if (const std::optional<FloatingPosition>& rest = stage.floating.equilibrium)
            outcome.angles.push_back(static_cast<float>(std::hypot(rest->attitude.heel, rest->attitude.trim)));
        const std::optional<FloatingPosition>& upright = stage.floating.upright;
        if (!upright) continue;
        const double share = stage.floating.mass / displacement;
        outcome.toLoll = std::min(outcome.toLoll, share * upright->slope);
        if (stage.kind != StageKind::Intermediate) outcome.moments.push_back(static_cast<float>(share * upright->gz));
    }
    return outcome;
}

}  // namespace

LimitCause causeIn(const Assessment& assessment) {
    LimitCause cause{.rules = assessment.rules->label()};
    const bool fails = assessment.verdict == RuleVerdict::Fail;
    const auto line = fails ? assessment.lines.begin() + static_cast<std::ptrdiff_t>(assessment.governing.value_or(0))
                            : std::ranges::find(assessment.lines, RuleVerdict::NotAssessed, &CriterionLine::verdict);
    if (line == assessment.lines.end()) return cause;
    const RuleCriterion& criterion = assessment.rules->criteria[line->criterion];
    cause.criterion = criterion.id;
    cause.clause = criterion.clause;
    cause.title = criterion.title;
    cause.side = line->side;
    cause.unconfirmed = line->unconfirmed;
    if (line->stage < assessment.stages.size()) {
        if (assessment.rules->forDamage) cause.stage = assessment.stages[line->stage].name;
        cause.floats = assessment.stages[line->stage].floating.status;
    }
    if (!fails) cause.remedy = line->remark;
    if (!fails && !assessment.converged()) cause.floats = FloatStatus::NotConverged;
    return cause;
}

LimitTrials::LimitTrials(const Ship& ship, const LimitRequest& request, Solver& solver)
    : m_ship(ship),
      m_request(request),
      m_solver(solver),
      m_tanks(ship),
      m_cases(casesAsked(*ship.project, request.cases)) {
    m_breached.reserve(m_cases.size());
    for (const Case* damage : m_cases) {
        const std::size_t tanks = m_breached.emplace_back(m_tanks.breachedBy(*damage)).size();
        if (request.exhaustive && isSampled(tanks))
            throw InputError("", fmt::format("case '{}'", damage->id.text),
                             fmt::format("breaches {} tanks, which can be filled in over a million ways. Give fewer "
                                         "fillings for an exhaustive search.",
                                         tanks));
    }
}

std::size_t LimitTrials::damageCaseCount() const {
    return static_cast<std::size_t>(std::ranges::count_if(m_cases, [](const Case* c) { return caseHasDamage(*c); }));
}

bool LimitTrials::breachesTanks() const {
    return std::ranges::any_of(m_request.rules, &RuleSet::forDamage) &&
           std::ranges::any_of(m_breached, [](const auto& tanks) { return !tanks.empty(); });
}

std::optional<LimitCause> LimitTrials::lackOfCases() const {
    const auto rules =
        std::ranges::find_if(m_request.rules, [&](const auto& set) { return lacksCases(*m_ship.project, *set); });
    if (rules == m_request.rules.end() || !m_request.cases.empty()) return {};
    return LimitCause{.rules = (*rules)->label(),
                      .title = "Lacks its damage cases",
                      .remedy = "it lacks its damage cases. Generate them, or choose other criteria"};
}

std::span<const double> LimitTrials::fractions() const {
    if (m_request.fillings.empty()) return kUsualFractions;
    return m_request.fillings;
}

double LimitTrials::combinations(std::size_t tanks) const {
    return std::pow(static_cast<double>(fractions().size()), static_cast<double>(tanks));
}

bool LimitTrials::isSampled(std::size_t tanks) const {
    return m_request.tanks == LimitTanks::Possible &&
           combinations(tanks) > (m_request.exhaustive ? kMostCombinationsEver : kMostCombinations);
}

bool LimitTrials::canTryEvery(std::size_t tanks) const {
    return combinations(tanks) <= kMostCombinationsOnce;
}

std::vector<TankFillings> LimitTrials::everyFillingLike(const TankFillings& filling,
                                                        const TrialWaterline& waterline) const {
    std::vector<std::size_t> tanks(filling.size());
    std::ranges::transform(filling, tanks.begin(), &TankFilling::compartment);
    return possibleAmong(m_tanks.everyFilling(tanks, fractions()), waterline);
}

std::vector<TankFillings> LimitTrials::possibleAmong(std::vector<TankFillings> fillings,
                                                     const TrialWaterline& waterline) const {
    std::erase_if(fillings, [&](const TankFillings& filling) { return !m_tanks.isLightEnough(filling, waterline); });
    // If her tanks cannot bring her to this waterline at all, something else does, and then any filling may occur.
    const auto fits = [&](const TankFillings& filling) { return isPossible(filling, waterline); };
    if (std::ranges::any_of(fillings, fits)) std::erase_if(fillings, std::not_fn(fits));
    return fillings;
}

std::vector<LimitScenario> LimitTrials::scenariosAt(const TrialWaterline& waterline, const Condition* deckCargo) const {
    const NearConditions near(m_ship, waterline.displacement());
    const std::vector<const Condition*> deckCargos = deckCargo != nullptr ? std::vector{deckCargo} : near.deckCargos();
    const bool isAsLoaded = m_request.tanks == LimitTanks::AsInConditions;
    std::vector<LimitScenario> scenarios;
    for (std::size_t rules = 0; rules < m_request.rules.size(); ++rules) {
        const RuleSet& set = *m_request.rules[rules];
        const bool feelsWind = !deckCargos.empty() && ruleSetNeeds(set, WordNeeds::Upright);
        for (std::size_t index = 0; index < m_cases.size(); ++index) {
            if (caseHasDamage(*m_cases[index]) != set.forDamage) continue;
            const std::vector<std::size_t>& tanks = m_breached[index];
            std::vector<TankFillings> fillings =
                isAsLoaded ? near.fillings(tanks)
                           : possibleAmong(isSampled(tanks.size()) ? m_tanks.extremeFillings(tanks, fractions())
                                                                   : m_tanks.everyFilling(tanks, fractions()),
                                           waterline);
            std::erase_if(fillings, [&](const TankFillings& some) { return !m_tanks.isLightEnough(some, waterline); });
            if (fillings.empty()) fillings = {m_tanks.filledTo(tanks, 0.0)};
            for (const Condition* cargo : feelsWind ? deckCargos : std::vector<const Condition*>(1))
                scenarios.push_back({rules, m_cases[index], cargo, fillings, isSampled(tanks.size())});
        }
    }
    return scenarios;
}

std::vector<TankFillings> LimitTrials::neighboursOf(const TankFillings& filling, const TrialWaterline& waterline,
                                                    std::span<const double> steps) const {
    if (m_request.tanks == LimitTanks::AsInConditions || filling.empty()) return {};
    std::vector<TankFillings> others{filling};
    const bool fits = isPossible(filling, waterline);
    for (std::size_t tank = 0; tank < filling.size(); ++tank) {
        std::vector<double> levels(fractions().begin(), fractions().end());
        if (triesAnyLevel())
            for (const double step : steps)
                levels.push_back(std::clamp(std::round(100.0 * (filling[tank].fraction + step)) / 100.0, 0.0, 1.0));
        for (const double level : levels) {
            TankFillings other = filling;
            other[tank].fraction = level;
            if (fits ? isPossible(other, waterline) : m_tanks.isLightEnough(other, waterline))
                others.push_back(std::move(other));
        }
    }
    return others;
}

std::vector<LimitOutcome> LimitTrials::judge(std::span<const LimitTrial> trials, const Progress& progress) {
    std::vector<LimitOutcome> outcomes(trials.size());
    std::size_t done = 0;
    const auto share = [&] { return static_cast<double>(done) / static_cast<double>(trials.size()); };
    for (std::size_t rules = 0; rules < m_request.rules.size(); ++rules) {
        std::vector<std::size_t> own;
        for (std::size_t i = 0; i < trials.size(); ++i)
            if (trials[i].scenario->rules == rules) own.push_back(i);
        const std::size_t batches = (own.size() + kTrialsInBatch - 1) / kTrialsInBatch;
        for (std::size_t batch = 0; batch < batches; ++batch) {
            const std::size_t first = own.size() * batch / batches, end = own.size() * (batch + 1) / batches;
            const double from = share();
            done += end - first;
            judgeBatch(trials, std::span(own).subspan(first, end - first), outcomes, progress.step(from, share()));
        }
    }
    m_count += trials.size();
    return outcomes;
}

void LimitTrials::judgeBatch(std::span<const LimitTrial> trials, std::span<const std::size_t> batch,
                             std::vector<LimitOutcome>& outcomes, const Progress& progress) {
    std::vector<ShipLoad> loads(batch.size());
    std::vector<std::vector<Windage>> deckCargos(batch.size());
    std::vector<AssessTask> tasks(batch.size());
    const auto prepare = [&](std::size_t i) {
        const LimitTrial& trial = trials[batch[i]];
        loads[i] = trial.waterline->load(*trial.filling, trial.kg);
        if (const Condition* cargo = trial.scenario->deckCargo) deckCargos[i] = deckCargoOf(*cargo, *m_ship.project);
        tasks[i] = {&loads[i], trial.scenario->damage, deckCargos[i]};
    };
    parallelForChunks(batch.size(), 16, prepare, m_solver.options().threads);

    const auto& rules = m_request.rules[trials[batch[0]].scenario->rules];
    Solved<Assessment> solved = assessLoads(m_ship, rules, tasks, m_solver, {.detail = false}, progress);
    const auto conclude = [&](std::size_t i) {
        const Assessment assessment = std::move(solved.results[i]);  // so that all threads free them
        outcomes[batch[i]] = outcomeOf(assessment, trials[batch[i]].waterline->displacement());
    };
    parallelForChunks(batch.size(), 64, conclude, m_solver.options().threads);
    m_records.add(solved.record, batch.size());
}

std::vector<CaseVerdicts> LimitTrials::judge(const Condition& condition, const Progress& progress) {
    std::vector<RowKey> keys;
    keys.reserve(m_cases.size());
    for (const Case* damage : m_cases) {
        keys.push_back({condition.id, damage->id});
        for (const auto& rules : m_request.rules) m_count += rules->forDamage == caseHasDamage(*damage) ? 1 : 0;
    }
    Solved<CaseVerdicts> solved = assessCases(m_ship, m_request.rules, keys, m_solver, {.detail = false}, progress);
    m_records.add(solved.record, keys.size());
    return std::move(solved.results);
}

LimitCause LimitTrials::causeOf(const LimitTrial& trial, const LimitOutcome& outcome) const {
    LimitCause cause = *outcome.cause;
    cause.damageCase = *trial.scenario->damage;
    if (const Condition* cargo = trial.scenario->deckCargo;
        cargo != nullptr && !deckCargoOf(*cargo, *m_ship.project).empty())
        cause.deckCargo = cargo->id;
    cause.tanks.reserve(trial.filling->size());
    for (const TankFilling& tank : *trial.filling)
        cause.tanks.push_back(
            {m_ship.project->compartments[tank.compartment].id, tank.density, {Measure::Fraction, tank.fraction}});
    return cause;
}

}  // namespace floodline
