#include "compute/limitkg/LimitTrials.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "compute/limitkg/MarkedConditions.h"
#include "model/core/Files.h"

namespace floodline {
namespace {

constexpr double kLowGm = 0.15;  // m: IS Code A 2.2.4

std::string tankNote(const LimitRequest& request, bool breachesTanks) {
    if (!breachesTanks)
        return "Every breached compartment is taken as empty. One counts as a tank by its purpose, or if a condition "
               "fills it.";
    if (request.tanks == LimitTanks::AsInConditions)
        return "The limit holds only with the tanks filled as in the loading conditions, interpolated by displacement.";
    if (request.fillings.empty()) return "Breached tanks are tried with the fillings that are possible at each draft.";
    std::vector<double> percents = request.fillings;
    for (double& percent : percents) percent *= 100.0;
    return fmt::format("Breached tanks are tried {:g} % full, as far as that is possible at each draft.",
                       fmt::join(percents, ", "));
}

void addNotes(LimitCurve& curve, const LimitTrials& trials) {
    const LimitRequest& request = trials.request();
    std::vector<std::string> titles;
    titles.reserve(request.rules.size());
    for (const auto& rules : request.rules) titles.push_back(rules->fullTitle());
    const std::size_t cases = std::ranges::any_of(request.rules, &RuleSet::forDamage) ? trials.damageCaseCount() : 0;
    curve.notes.push_back(fmt::format("Criteria: {}. Damage cases: {}.", fmt::join(titles, "; "), cases));
    curve.notes.push_back(fmt::format(
        "KG and GM are corrected for free surfaces. Every case passes up to the greatest KG, and the one named fails "
        "{:g} mm higher.",
        1e3 * curve.step));
    if (cases > 0) curve.notes.push_back(tankNote(request, curve.breachesTanks));
}

/// For the points that have no limit, or a lower one too.
void warnOfPoints(const LimitCurve& curve, const LimitRequest& request, std::vector<std::string>& warnings) {
    std::set<std::string> remedies, lost, stiff;
    bool byFilling = false;
    for (const LimitPoint& point : curve.points) {
        if (point.stiffCause)
            stiff.insert(fmt::format("{} ({})", point.stiffCause->damageCase.id.text, point.stiffCause->title));
        if (!point.cause) continue;
        if (point.status == LimitStatus::NotAssessed)
            remedies.insert(fmt::format("No limit is given, since {} cannot be assessed: {}", point.cause->rules,
                                        point.cause->remedy));
        if (point.status != LimitStatus::NonePasses) continue;
        lost.insert(point.cause->damageCase.id.text);
        byFilling = byFilling || !point.cause->tanks.empty();
    }
    for (const std::string& remedy : remedies) warnings.push_back(remedy.ends_with('.') ? remedy : remedy + '.');
    if (!lost.empty())
        warnings.push_back(fmt::format(
            "At some drafts no KG passes, because of {}. {}", fmt::join(lost, ", "),
            byFilling && request.tanks == LimitTanks::Possible
                ? "That is with the worst filling: she may have a limit with the tanks as in her conditions."
                : "Other cases may fail there too."));
    if (!stiff.empty())
        warnings.push_back(
            fmt::format("At some drafts she also fails below a least KG, because of {}.", fmt::join(stiff, ", ")));
}

void warnOfTrims(const LimitCurve& curve, double shipLength, std::vector<std::string>& warnings) {
    const double reach = kLimitTrimReach * shipLength;
    std::vector<std::string> offTrim;
    for (const MarkedCondition& condition : curve.conditions)
        if (condition.position == LimitPosition::NotCovered && condition.upright &&
            (condition.upright->trim < curve.trims.front() - reach ||
             condition.upright->trim > curve.trims.back() + reach))
            offTrim.push_back(condition.id.text);
    if (!offTrim.empty())
        warnings.push_back(fmt::format(
            "The trim of {} is more than 0.5 % of the length from those of the limit. Add trims to cover it.",
            fmt::join(offTrim, ", ")));
}

}  // namespace

void explainBoundary(LimitCurve& curve, const Ship& ship, const LimitTrials& trials, double shipLength) {
    addNotes(curve, trials);
    const RuleSets& rules = trials.request().rules;
    std::vector<std::string> warnings;
    warnOfPoints(curve, trials.request(), warnings);
    if (std::ranges::none_of(rules, &RuleSet::forDamage) && trials.damageCaseCount() > 0)
        warnings.emplace_back("The limit is for the intact ship alone, since no damage rule is chosen.");
    if (std::ranges::all_of(rules, &RuleSet::forDamage) &&
        std::ranges::any_of(curve.points, [](const LimitPoint& point) { return point.gm && *point.gm < kLowGm; }))
        warnings.emplace_back(
            "The damage criteria alone allow an intact GM below 0.15 m. Add intact criteria, such as is-general.");
    warnOfTrims(curve, shipLength, warnings);
    for (std::string& warning : warnings)
        curve.warnings.push_back({Severity::Warning, utf8(ship.project->file), "", std::move(warning)});
}

}  // namespace floodline
