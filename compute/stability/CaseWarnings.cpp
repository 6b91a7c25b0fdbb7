#include "compute/stability/Study.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "compute/ship/ShipLoad.h"
#include "compute/stability/HeelingAxes.h"

namespace floodline {
namespace {

/// m. A GM that rounds to zero is not reported as negative.
constexpr double kNeutralGm = 5e-4;

/// The heel nearest upright, of those on the curve, of which something holds.
template <typename Test>
std::optional<double> firstHeelWhere(const CaseResult& result, const Test& holds) {
    std::optional<double> first;
    for (std::size_t index = 0; index < result.floating.curve.size(); ++index) {
        const double heel = result.heels[index];
        if ((!first || std::abs(heel) < std::abs(*first)) && holds(result.floating.curve[index])) first = heel;
    }
    return first;
}

std::string progressiveWarning(const Ship& ship, const CaseResult& result) {
    CompartmentIndices compartments;
    for (const CompartmentLoad& contents : result.load.compartments)
        if (contents.isProgressive) compartments.push_back(contents.compartment);
    if (compartments.empty()) return {};
    return fmt::format("the sea goes on through openings, and also floods {}.",
                       compartmentIdsText(*ship.project, compartments));
}

std::string downfloodingWarning(const Project& project, const CaseResult& result) {
    const Opening* found = findById(project.openings(), OpeningId{result.floodsThrough});
    if (found == nullptr) return {};
    const Opening& opening = *found;
    const bool isModelled =
        !std::holds_alternative<Outside>(opening.from) || !std::holds_alternative<Outside>(opening.to);
    return fmt::format(
        "she is still flooding: '{}' is under water, and leads to {}. Raise it, {}or make it watertight.",
        opening.id.text, isModelled ? "a compartment that the rule does not flood" : "a space that is not modelled",
        isModelled ? "" : "give it its compartment, ");
}

/// m above the sea, of the lowest of a compartment's breaches.
double lowestBreachOf(const Case& damage, const CompartmentId& compartment, const FloatingPosition& balance) {
    const Plane sea{balance.attitude.up(), balance.seaLevel};
    double lowest = Bounds::kFar;
    for (const Breach& breach : damage.breaches)
        if (breach.compartment == compartment)
            lowest =
                std::min(lowest, sea.heightOf(breach.position - Vec3{0.0, 0.0, 0.5 * breach.height.value_or(0.0)}));
    return lowest;
}

/// The compartments whose breaches stay above the sea, each with its height, if compartments flood only once a breach
/// is under.
std::map<std::size_t, double> breachesLeftDry(const Ship& ship, const ShipLoad& intact, const Case& damage,
                                              std::map<std::size_t, double> dry) {
    Solver solver({.device = {DeviceChoice::Kind::Cpu}, .threads = 1});
    for (std::size_t before = 0; !dry.empty() && dry.size() != before;) {
        before = dry.size();
        Case soFar = damage;
        std::erase_if(soFar.breaches,
                      [&](const Breach& breach) { return dry.contains(ship.compartmentNamed(breach.compartment)); });
        const FloatProblem loading = loadingOf(ship, withCase(ship, intact, soFar));
        const std::optional<FloatingPosition> balance =
            solver.floating(ship.solids, {&loading, 1}, {}).results.front().equilibrium;
        if (!balance) return {};
        for (auto& [compartment, height] : dry)
            height = lowestBreachOf(damage, ship.project->compartments[compartment].id, *balance);
        std::erase_if(dry, [](const auto& entry) { return entry.second < 0.0; });
    }
    return dry;
}

/// A static result opens each breached compartment at once, and empties it.
std::vector<std::string> breachWarnings(const Ship& ship, const CaseResult& result, const Case& damage) {
    const ShipLoad intact = loadOf(ship, conditionNamed(*ship.project, result.condition));
    Case atOnce = damage;
    atOnce.breaches.clear();
    std::map<std::size_t, double> breached;
    for (const Breach& breach : damage.breaches) breached[ship.compartmentNamed(breach.compartment)] = 0.0;
    std::vector<std::string> filled, warnings;
    for (const CompartmentLoad& contents : withCase(ship, intact, atOnce).compartments) {
        if (contents.state == CompartmentState::Open) breached.erase(contents.compartment);
        if (contents.contents > 0.0 && breached.contains(contents.compartment))
            filled.push_back("'" + ship.project->compartments[contents.compartment].id.text + "'");
    }
    const std::map<std::size_t, double> dry = breachesLeftDry(ship, intact, damage, breached);
    const std::optional<FloatingPosition>& rest = result.floating.equilibrium;
    for (const auto& entry : breached) {
        const CompartmentId& id = ship.project->compartments[entry.first].id;
        if (const double height = rest ? lowestBreachOf(damage, id, *rest) : 0.0; height > 0.0)
            warnings.push_back(
                fmt::format("the breach of '{}' is {:.3f} m above the final waterline, but this static result takes "
                            "the compartment as "
                            "open to the sea. Flooding in time will differ.",
                            id.text, height));
        else if (dry.contains(entry.first))
            warnings.push_back(fmt::format(
                "the breach of '{}' is {:.3f} m above the water while the compartment is dry, but this static result "
                "takes "
                "the compartment as open to the sea. Flooding in time may differ, since the sea may never reach it.",
                id.text, dry.at(entry.first)));
    }
    if (!filled.empty())
        warnings.push_back(
            fmt::format("this static result loses all the liquid in {}. Flooding in time may differ, since a breach "
                        "lets out only what the sea does not hold back.",
                        fmt::join(filled, ", ")));
    return warnings;
}

/// Where a flooding in time would not end as this result does.
std::vector<std::string> floodingWarnings(const Ship& ship, const CaseResult& result, const Case& damage) {
    std::vector<std::string> warnings;
    if (!damage.breaches.empty()) warnings = breachWarnings(ship, result, damage);
    std::set<std::size_t> opened;
    for (const Breach& breach : damage.breaches) opened.insert(ship.compartmentNamed(breach.compartment));
    for (const Damage& harm : damage.damage)
        if (harm.state == DamageState::Open) opened.insert(ship.compartmentNamed(harm.compartment));
    for (const std::size_t index : opened)
        if (const Compartment& compartment = ship.project->compartments[index]; !compartment.vented)
            warnings.push_back(fmt::format(
                "'{}' is unvented, but this static result lets its air escape. Flooding in time will differ, since "
                "trapped air holds the water back.",
                compartment.id.text));
    return warnings;
}

}  // namespace

CaseWarnings::CaseWarnings(const Ship& ship)
    : m_ship(ship), m_rim(unconfirmedRim(ship)), m_isSlender(isSlender(ship)) {}

std::string CaseWarnings::aboutAssumedDeck(const CaseResult& result) const {
    if (m_rim.empty()) return {};
    if (result.floating.status == FloatStatus::Sunk)
        return fmt::format(
            "she sinks, but the hull file has no deck: it ends at z = {:.3f} m, so she has no buoyancy above that. If "
            "the real hull is higher, use a file that reaches her deck.",
            boundsOf(m_ship.geometry->moulded->mesh).max.z + 0.0);
    const auto submerged = [&](const std::optional<FloatingPosition>& balance) {
        return balance && heightAboveSea(m_rim, *balance) < 0.0;
    };
    std::string where = "at equilibrium";
    if (!submerged(result.floating.equilibrium)) {
        const std::optional<double> heel = firstHeelWhere(result, submerged);
        if (!heel) return {};
        where = "on the GZ curve from " + heelInWords(*heel);
    }
    return fmt::format(
        "the hull file has no deck, and the rim of the assumed one is under water {}, so she floods there. If that "
        "deck is watertight, confirm it in the hull's import choices.",
        where);
}

std::string CaseWarnings::aboutWeakAxis(const CaseResult& result) const {
    if (m_isSlender || !result.floating.equilibrium) return {};
    const Azimuth axis = heelingAxes(m_ship, result.load, result.load).front();
    if (std::abs(radians(axis)) < radians(20.0)) return {};
    return fmt::format(
        "her weakest axis lies at {:.0f}° to the centreline. Verdicts heel her about that; this GM and GZ are about "
        "the centreline.",
        std::abs(degrees(radians(axis))));
}

Problems CaseWarnings::about(const CaseResult& result, const Case* damage) const {
    Problems warnings;
    const auto warn = [&](std::string message, std::string pointer = {}) {
        if (!message.empty()) warnings.push_back({Severity::Warning, "", "", std::move(message), std::move(pointer)});
    };
    const FloatResult& floating = result.floating;
    if (floating.status == FloatStatus::NotConverged)
        warn("the solution did not converge, so it is not reported. Try double precision, or another device.");
    if (floating.upright && floating.upright->slope < -kNeutralGm)
        warn(fmt::format("the upright GM is negative ({:.3f} m).", floating.upright->slope));
    if (const auto heel =
            firstHeelWhere(result, [](const std::optional<FloatingPosition>& balance) { return !balance; }))
        warn(fmt::format("she loses her balance of trim at {}, so GZ has no value there.", heelInWords(*heel)));
    warn(progressiveWarning(m_ship, result));
    warn(downfloodingWarning(*m_ship.project, result), "/openings");
    warn(aboutWeakAxis(result));
    warn(aboutAssumedDeck(result), "/hull/deck_confirmed");
    if (damage != nullptr)
        for (std::string& message : floodingWarnings(m_ship, result, *damage)) warn(std::move(message));
    return warnings;
}

}  // namespace floodline
