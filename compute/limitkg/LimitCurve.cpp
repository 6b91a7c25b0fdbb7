#include "compute/limitkg/LimitCurve.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "compute/criteria/RuleParticulars.h"
#include "compute/damage/GeneratedCases.h"
#include "compute/limitkg/LimitSearch.h"
#include "compute/limitkg/LimitTrials.h"
#include "compute/limitkg/MarkedConditions.h"
#include "compute/stability/DraftSurvey.h"
#include "compute/stability/hydrostatics/Hydrostatics.h"
#include "model/core/Files.h"
#include "model/project/Extents.h"

namespace floodline {
namespace {

constexpr int kDefaultDrafts = 10;
constexpr std::size_t kMostDefaultDrafts = 50;
constexpr double kMostSag = 0.003;             // of the breadth
constexpr std::size_t kWaterlinesAtOnce = 20;  // enough to fill a GPU, and few enough to keep their trials in memory
constexpr double kNarrowRange = 0.9, kWidenedRange = 0.6;  // of the deepest draft
constexpr double kMostTrim = 0.2;                          // of the length

/// 1 mm, and less for a model.
double kgStepOf(const Ship& ship) {
    return std::min(1e-3, std::pow(10.0, std::floor(std::log10(ship.hull().bounds().size().y / 2000.0))));
}

/// A whole number of steps, as the nearest number to its decimal value.
double stepsInMetres(double steps, double step) {
    return steps / std::round(1.0 / step);
}

std::vector<double> risingOnce(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

/// Adds to a rising list of drafts, counted in grains from the first, where KM lies well below the straight line
/// between two of them, as beside a sponson. A limit that was read there would be too high. The method is Douglas and
/// Peucker's.
void addWhereKmSags(std::set<std::size_t>& drafts, std::span<const double> km, double allowed, std::size_t most) {
    while (drafts.size() < most) {
        std::pair<double, std::size_t> worst{allowed, 0};
        for (auto to = std::next(drafts.begin()); to != drafts.end(); ++to) {
            const std::size_t from = *std::prev(to);
            for (std::size_t draft = from + 1; draft < *to; ++draft) {
                const double share = static_cast<double>(draft - from) / static_cast<double>(*to - from);
                if (const double sag = std::lerp(km[from], km[*to], share) - km[draft]; sag > worst.first)
                    worst = {sag, draft};
            }
        }
        if (worst.second == 0) return;
        drafts.insert(worst.second);
    }
}

std::vector<double> defaultDrafts(const Ship& ship, const RuleParticulars& particulars,
                                  const std::vector<MarkedCondition>& conditions, std::span<const double> trims) {
    const double keel = particulars.baseline, step = kgStepOf(ship), grain = 10.0 * step;
    double lightest = Bounds::kFar, deepest = ship.project->particulars().summerDraft.value_or(0.0);
    for (const MarkedCondition& condition : conditions) {
        if (!condition.upright) continue;
        lightest = std::min(lightest, condition.upright->draft - keel);
        deepest = std::max(deepest, condition.upright->draft - keel);
    }
    if (deepest <= 0.0) deepest = 0.7 * particulars.depth.value;
    if (lightest > kNarrowRange * deepest) lightest = kWidenedRange * deepest;
    const double first = std::max(std::floor(lightest / grain + 1e-3), 1.0);
    const double last = std::min(std::ceil(deepest / grain - 1e-3),
                                 std::ceil((ship.hull().bounds().max.z - keel) / grain - 1e-3) - 1.0);
    const auto draftAt = [&](std::size_t grains) {
        return stepsInMetres(std::round(keel / step) + 10.0 * (std::min(first, last) + static_cast<double>(grains)),
                             step);
    };
    std::set<std::size_t> chosen;
    for (int i = 0; i < kDefaultDrafts; ++i)
        chosen.insert(std::lround(std::abs(last - first) * i / (kDefaultDrafts - 1.0)));
    for (const double trim : trims) {
        std::vector<double> km(*chosen.rbegin() + 1);
        for (std::size_t grains = 0; grains < km.size(); ++grains)
            km[grains] = metacentreAt(ship.hull(), trimmedWaterline(*ship.geometry, draftAt(grains), trim));
        addWhereKmSags(chosen, km, kMostSag * particulars.breadth.value,
                       std::min(kMostDefaultDrafts, kMostLimitPoints / trims.size()));
    }
    std::vector<double> drafts(chosen.size());
    std::ranges::transform(chosen, drafts.begin(), draftAt);
    return drafts;
}

/// Even keel, and the greatest trim of a condition either way where that does not cover it.
std::vector<double> conditionTrims(const Ship& ship, double length, const std::vector<MarkedCondition>& conditions) {
    const double grain = 10.0 * kgStepOf(ship);
    double aft = 0.0, forward = 0.0;
    for (const MarkedCondition& condition : conditions) {
        if (!condition.upright) continue;
        const double trim = stepsInMetres(std::round(condition.upright->trim / grain), grain);
        if (std::abs(condition.upright->trim) <= kLimitTrimReach * length || std::abs(trim) > kMostTrim * length)
            continue;
        aft = std::min(aft, trim);
        forward = std::max(forward, trim);
    }
    return {aft, 0.0, forward};
}

RuleSets defaultRules(const Project& project, LimitCases source, std::vector<std::string>& notes) {
    RuleSets rules = loadRuleSets(project);
    if (!rules.empty()) return rules;
    std::vector<std::string> names{"is-general"};
    if (source != LimitCases::Project || std::any_of(project.cases().begin(), project.cases().end(), caseHasDamage))
        names.emplace_back("marpol");
    notes.push_back(fmt::format("The project chooses no criteria, so the limit is by {}.", fmt::join(names, " and ")));
    return loadRuleSets(project, names);
}

LimitRequest completed(const Ship& ship, const RuleParticulars& particulars, LimitRequest request, Solver& solver,
                       LimitCurve& curve) {
    const Project& project = *ship.project;
    if (request.rules.empty()) request.rules = defaultRules(project, request.source, curve.notes);
    curve.conditions = uprightConditions(ship, request.rules, solver);
    if (request.trims.empty()) request.trims = project.criteria().limitTrims;
    if (request.trims.empty() && request.tanks == LimitTanks::AsInConditions)
        request.trims = conditionTrims(ship, particulars.length.value, curve.conditions);
    if (request.trims.empty()) request.trims = {0.0};
    request.trims = risingOnce(request.trims);
    const double mostTrim = kMostTrim * particulars.length.value;
    if (std::max(-request.trims.front(), request.trims.back()) > mostTrim)
        throw InputError("", "trims", fmt::format("must be within {:.3g} m, a fifth of the length.", mostTrim));
    if (request.drafts.empty()) request.drafts = project.criteria().limitDrafts;
    if (request.drafts.empty()) request.drafts = defaultDrafts(ship, particulars, curve.conditions, request.trims);
    request.drafts = risingOnce(request.drafts);
    request.fillings = risingOnce(request.fillings);

    if (request.drafts.size() * request.trims.size() > kMostLimitPoints)
        throw InputError("", "drafts and trims",
                         fmt::format("make {} points, and the most is {}. Give fewer.",
                                     request.drafts.size() * request.trims.size(), kMostLimitPoints));
    if (request.fillings.size() > kMostLimitFillings ||
        std::ranges::any_of(request.fillings, [](double share) { return share < 0.0 || share > 1.0; }))
        throw InputError("", "fillings",
                         fmt::format("must be 1 to {} shares of a tank, from empty to full.", kMostLimitFillings));
    if (request.tanks == LimitTanks::AsInConditions && project.conditions().empty())
        throw InputError("", "fillings", "cannot be as in the loading conditions, since there are none. Add one.");
    return request;
}

Ship withCasesAsked(Ship ship, const LimitRequest& request, unsigned threads, const Progress& progress,
                    std::vector<std::string>& notes) {
    if (request.source == LimitCases::Project) return ship;
    RuleSets rules = request.rules;
    std::erase_if(rules, [](const auto& set) { return !hasDamageExtents(*set); });
    if (rules.empty())
        throw InputError("", "generated cases", "need a rule with extents of damage. Choose one, such as marpol.");
    if (request.source == LimitCases::Generated) {
        Project project = *ship.project;
        std::erase_if(project.cases(), caseHasDamage);
        ship.project = std::make_shared<const Project>(std::move(project));
        notes.emplace_back("The project's own cases with damage are left out.");
    }
    for (const GeneratedCases& made : regenerateCases(ship, rules, {.threads = threads}, {progress.cancelled})) {
        const Table extents = damageExtentTable(made);
        notes.push_back(fmt::format("Generated by {}: {} {}", made.rule.rule, generationSummary(made),
                                    fmt::join(extents.notes, " ")));
    }
    return ship;
}

/// Searches at waterlines, whether those of the curve or that of one condition.
class PointFinder {
public:
    PointFinder(const Ship& ship, const RuleParticulars& particulars, LimitTrials& trials)
        : m_ship(ship), m_particulars(particulars), m_trials(trials) {}

    /// Completes points that have their drafts and trims.
    void find(std::span<LimitPoint> points, const Condition* deckCargo, const Progress& progress) const {
        std::vector<TrialWaterline> waterlines;
        waterlines.reserve(points.size());
        const std::optional<LimitCause> lack = m_trials.lackOfCases();
        for (LimitPoint& point : points) {
            const TrialWaterline& waterline = waterlines.emplace_back(m_ship, point.draft, point.trim);
            point = {point.draft, point.trim, waterline.displacement(), waterline.km(), LimitStatus::NotAssessed};
            point.cause = lack;
        }
        const auto share = [&](std::size_t done) { return static_cast<double>(done) / std::ssize(points); };
        for (std::size_t first = 0; first < points.size() && !lack; first += kWaterlinesAtOnce) {
            const std::size_t end = std::min(first + kWaterlinesAtOnce, points.size());
            std::vector<LimitSearch> searches;
            searches.reserve(end - first);
            for (std::size_t i = first; i < end; ++i)
                searches.emplace_back(m_trials, waterlines[i], rangeAt(waterlines[i]), deckCargo);
            runSearches(m_trials, searches, progress.step(share(first), share(end)));
            for (std::size_t i = first; i < end; ++i) searches[i - first].report(points[i]);
        }
    }

private:
    KgRange rangeAt(const TrialWaterline& waterline) const {
        const double step = kgStepOf(m_ship), km = std::max(waterline.km(), m_particulars.baseline);
        const double highest = km + std::max(m_particulars.breadth.value, m_particulars.depth.value);
        return {std::lround(m_particulars.baseline / step), std::lround(km / step), std::lround(highest / step), step};
    }

    const Ship& m_ship;
    const RuleParticulars& m_particulars;
    LimitTrials& m_trials;
};

/// Whether the deck cargo of another condition sets a limit beside her.
bool meetsOtherDeckCargo(const Project& project, const Condition& condition, std::span<const WeightedPoint> around) {
    const auto isOther = [&](const std::optional<LimitCause>& cause) {
        return cause && cause->deckCargo &&
               deckCargoOf(conditionNamed(project, *cause->deckCargo), project) != deckCargoOf(condition, project);
    };
    return std::ranges::any_of(around, [&](const WeightedPoint& near) {
        return isOther(near.point->cause) || isOther(near.point->stiffCause);
    });
}

void placeConditions(LimitCurve& curve, const Ship& ship, double length, const PointFinder& finder,
                     const Progress& progress) {
    for (MarkedCondition& marked : curve.conditions) {
        const Condition& condition = conditionNamed(*ship.project, marked.id);
        std::vector<WeightedPoint> around = pointsAround(curve, marked, length);
        LimitPoint own;
        if (marked.upright && meetsOtherDeckCargo(*ship.project, condition, around)) {
            own = {marked.upright->draft, marked.upright->trim};
            finder.find({&own, 1}, &condition, {progress.cancelled});
            around = {{&own, 1.0}};
        }
        placeCondition(marked, around);
    }
}

}  // namespace

RuleVerdict LimitCurve::verdict() const {
    RuleVerdict worst = RuleVerdict::Pass;
    for (const LimitPoint& point : points) {
        if (point.status == LimitStatus::NonePasses) return RuleVerdict::Fail;
        if (point.status == LimitStatus::NotAssessed || point.status == LimitStatus::NotConverged)
            worst = RuleVerdict::NotAssessed;
    }
    for (const MarkedCondition& condition : conditions) {
        if (condition.position == LimitPosition::Beyond) return RuleVerdict::Fail;
        if (condition.position == LimitPosition::NotAssessed) worst = RuleVerdict::NotAssessed;
    }
    return worst;
}

LimitCurve findLimitCurve(const Ship& given, const LimitRequest& asked, Solver& solver, const Progress& progress) {
    if (hasErrors(given.problems)) throw InputError(given.problems);
    const RuleParticulars particulars = ruleParticularsOf(given);
    LimitCurve curve{.step = kgStepOf(given)};
    const LimitRequest request = completed(given, particulars, asked, solver, curve);
    const Ship ship = withCasesAsked(given, request, solver.options().threads, progress, curve.notes);
    LimitTrials trials(ship, request, solver);
    if (trials.damageCaseCount() == 0 && std::ranges::all_of(request.rules, &RuleSet::forDamage))
        throw InputError(
            utf8(ship.project->file), "cases",
            "none has damage, so the damage criteria set no limit. Generate or add cases, or choose intact criteria.");
    curve.drafts = request.drafts;
    curve.trims = request.trims;
    curve.breachesTanks = trials.breachesTanks();
    for (const double trim : curve.trims)
        for (const double draft : curve.drafts) curve.points.push_back({draft, trim});

    const PointFinder finder(ship, particulars, trials);
    finder.find(curve.points, nullptr, progress.step(0.0, 0.9));
    const auto share = [&](std::size_t done) {
        return 0.9 + 0.1 * static_cast<double>(done) / std::ssize(curve.conditions);
    };
    for (std::size_t i = 0; i < curve.conditions.size(); ++i)
        judgeCondition(curve.conditions[i], ship, trials, progress.step(share(i), share(i + 1)));
    placeConditions(curve, ship, particulars.length.value, finder, progress);
    explainBoundary(curve, ship, trials, particulars.length.value);
    curve.assessments = trials.count();
    curve.record = trials.record();
    return curve;
}

Condition conditionAtLimit(const Ship& ship, const LimitPoint& point, double kg, ConditionId id) {
    std::vector<Fill> fills = point.cause ? point.cause->tanks : std::vector<Fill>();
    std::erase_if(fills, [](const Fill& fill) { return fill.amount.value == 0.0; });
    TankFillings filling;
    filling.reserve(fills.size());
    for (const Fill& fill : fills)
        filling.push_back({ship.compartmentNamed(fill.compartment), fill.amount.value, fill.density});
    const TrialWaterline waterline(ship, point.draft, point.trim);
    const ShipLoad load = waterline.load(filling, kg);
    Condition condition =
        conditionWeighing(*ship.project, std::move(id), {"Solids", load.solidMass, load.solidMoment / load.solidMass});
    condition.name = fmt::format("Draft {:g} m, KG {:g} m", point.draft, kg);
    condition.fills = std::move(fills);
    if (point.cause && point.cause->deckCargo)
        condition.windage = deckCargoOf(conditionNamed(*ship.project, *point.cause->deckCargo), *ship.project);
    return condition;
}

}  // namespace floodline
