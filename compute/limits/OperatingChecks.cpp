#include "compute/limits/OperatingChecks.h"

#include <fmt/format.h>

#include <algorithm>

#include "compute/limits/Visibility.h"
#include "compute/ship/ShipLoad.h"
#include "compute/solver/Solver.h"

namespace floodline {
namespace {

/// To a millionth of its unit, so that the solver's last digits do not fail an upright ship whose limit is 0.
double settled(double figure) {
    return std::round(1e6 * figure) / 1e6 + 0.0;
}

ConditionCheck checkOfMost(const char* key, const char* title, const char* unit, double attained, double limit) {
    return {.key = key, .title = title, .unit = unit, .attained = settled(attained), .limit = limit};
}

ConditionCheck checkOfLeast(const char* key, const char* title, const char* unit, double attained, double limit) {
    ConditionCheck check = checkOfMost(key, title, unit, attained, limit);
    check.isMinimum = true;
    return check;
}

double centrelineDraft(const Ship& ship, double x, const FloatingPosition& position) {
    return ship.geometry->draftAt(x, position.attitude, position.seaLevel).value_or(0.0);
}

/// Its disc stands square to her length.
ConditionCheck propellerCheck(const Propeller& propeller, const FloatingPosition& position) {
    const Vec3 up = position.attitude.up();
    const double depth =
        position.seaLevel - dot(up, propeller.centre) + 0.5 * propeller.diameter * std::hypot(up.y, up.z);
    return checkOfLeast("propeller_immersion", "Propeller immersion", "%", 100.0 * depth / propeller.diameter,
                        100.0 * propeller.leastImmersion);
}

ConditionCheck visibilityCheck(const Ship& ship, const Condition& condition, Vec3 eye,
                               const FloatingPosition& position) {
    const BlindSector blind = blindSectorOf(ship, condition, eye, position);
    ConditionCheck check = checkOfMost("blind_distance", "Blind distance", "m", blind.distance,
                                       ship.project->limits().greatestBlindDistance.value_or(solasBlindDistance(ship)));
    check.remark = (blind.distance < kNoSeaInSight ? "Over " : "No sea is in sight over ") + blind.obstacle;
    return check;
}

/// The curve's drafts rise.
ConditionCheck leastGmCheck(const Ship& ship, const std::vector<LeastGm>& curve, const FloatingPosition& upright) {
    constexpr double kRounding = 0.001;  // m: drafts are printed to a millimetre
    const double draft = draftAmidships(ship, upright) - ship.geometry->keel();
    double least = draft <= curve.front().draft ? curve.front().gm : curve.back().gm;
    for (std::size_t next = 1; next < curve.size(); ++next)
        if (const LeastGm& from = curve[next - 1], &to = curve[next]; draft > from.draft && draft <= to.draft)
            least = std::lerp(from.gm, to.gm, (draft - from.draft) / (to.draft - from.draft));
    ConditionCheck check = checkOfLeast("least_gm", "GM", "m", upright.slope, least);
    check.remark = fmt::format("At a draft of {:.3f} m", draft);
    if (draft < curve.front().draft - kRounding || draft > curve.back().draft + kRounding)
        check.withheld =
            fmt::format("the curve of least GM runs from {} to {} m, so extend it to her draft of {:.3f} m",
                        curve.front().draft, curve.back().draft, draft);
    return check;
}

std::vector<ConditionCheck> checksOfLoad(const Ship& ship, const Condition& condition, const ShipLoad& load) {
    const FloatResult floating = floatAlone(ship.solids, loadingOf(ship, load));
    if (floating.equilibrium && floating.upright)
        return operatingChecksAt(ship, condition, *floating.equilibrium, *floating.upright);
    std::vector<ConditionCheck> checks = operatingChecksAt(ship, condition, {}, {});
    for (ConditionCheck& check : checks) {
        check.remark.clear();
        check.withheld = "she has no floating position, so correct her load";
    }
    return checks;
}

/// A failure, then one that is withheld, then the smaller margin.
bool isWorseCheck(const ConditionCheck& a, const ConditionCheck& b) {
    return std::tuple(a.fails(), !a.withheld.empty(), -marginOf(a)) >
           std::tuple(b.fails(), !b.withheld.empty(), -marginOf(b));
}

}  // namespace

double marginOf(const ConditionCheck& check) {
    return check.isMinimum ? check.attained - check.limit : check.limit - check.attained;
}

double draftAmidships(const Ship& ship, const FloatingPosition& position) {
    return centrelineDraft(ship, ship.geometry->amidships(), position);
}

double trimInMetres(const Ship& ship, const FloatingPosition& position) {
    const Perpendiculars& ends = ship.geometry->perpendiculars;
    return centrelineDraft(ship, ends.forward, position) - centrelineDraft(ship, ends.aft, position);
}

bool hasOperatingLimits(const Project& project) {
    const OperatingLimits& limits = project.limits();
    return limits.greatestTrimByStern || limits.greatestTrimByBow || limits.greatestList || limits.leastForwardDraft ||
           limits.propeller || limits.greatestAirDraft || limits.conningPosition || !limits.leastGm.empty();
}

std::vector<ConditionCheck> operatingChecksAt(const Ship& ship, const Condition& condition,
                                              const FloatingPosition& atRest, const FloatingPosition& upright) {
    const OperatingLimits& limits = ship.project->limits();
    const ShipGeometry& hull = *ship.geometry;
    const double trim = trimInMetres(ship, atRest);
    std::vector<ConditionCheck> checks;
    if (limits.greatestTrimByStern)
        checks.push_back(checkOfMost("trim_by_stern", "Trim by the stern", "m", -trim, *limits.greatestTrimByStern));
    if (limits.greatestTrimByBow)
        checks.push_back(checkOfMost("trim_by_bow", "Trim by the bow", "m", trim, *limits.greatestTrimByBow));
    if (limits.greatestList)
        checks.push_back(
            checkOfMost("list", "List", "°", std::abs(degrees(atRest.attitude.heel)), *limits.greatestList));
    if (limits.leastForwardDraft)
        checks.push_back(checkOfLeast("forward_draft", "Forward draft", "m",
                                      centrelineDraft(ship, hull.perpendiculars.forward, atRest) - hull.keel(),
                                      *limits.leastForwardDraft));
    if (limits.propeller) checks.push_back(propellerCheck(*limits.propeller, atRest));
    if (limits.masthead && limits.greatestAirDraft)
        checks.push_back(checkOfMost("air_draft", "Air draft", "m",
                                     dot(atRest.attitude.up(), *limits.masthead) - atRest.seaLevel,
                                     *limits.greatestAirDraft));
    if (limits.conningPosition) checks.push_back(visibilityCheck(ship, condition, *limits.conningPosition, atRest));
    if (!limits.leastGm.empty()) checks.push_back(leastGmCheck(ship, limits.leastGm, upright));
    for (ConditionCheck& check : checks) check.condition = condition.id;
    return checks;
}

std::vector<ConditionCheck> checkOperatingLimits(const Ship& ship, std::span<const ConditionId> conditions,
                                                 std::span<const Case> cases) {
    std::vector<ConditionCheck> all;
    if (!hasOperatingLimits(*ship.project)) return all;
    for (const ConditionId& id : conditions) {
        const Condition& condition = conditionNamed(*ship.project, id);
        const ShipLoad load = loadOf(ship, condition);
        std::vector<ConditionCheck> worst = checksOfLoad(ship, condition, load);
        for (const Case& given : cases) {
            if (given.fills.empty() || caseHasDamage(given)) continue;
            const std::vector<ConditionCheck> tried =
                checksOfLoad(ship, condition, withCase(ship, load, {.fills = given.fills}));
            for (std::size_t index = 0; index < tried.size(); ++index)
                if (isWorseCheck(tried[index], worst[index])) (worst[index] = tried[index]).damageCase = given.id;
        }
        all.insert(all.end(), worst.begin(), worst.end());
    }
    return all;
}

}  // namespace floodline
