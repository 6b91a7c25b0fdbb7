#include "compute/criteria/extents/CaseOrigin.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace floodline {
namespace {

constexpr std::size_t kCompartmentsInName = 6;
constexpr std::string_view kOnlyStarboard = ", starboard", kOnlyPort = ", port", kNoLesser = ", no-lesser";

/// How the name of a generated case ends: ": wing4, db4".
std::string compartmentsInName(const Case& given) {
    std::string text;
    for (std::size_t i = 0; i < std::min(given.damage.size(), kCompartmentsInName); ++i)
        text += (i == 0 ? ": " : ", ") + given.damage[i].compartment.text;
    if (given.damage.size() > kCompartmentsInName)
        text += fmt::format(" and {} more", given.damage.size() - kCompartmentsInName);
    return text;
}

bool haveSameArrangement(const Project& a, const Project& b) {
    return a.compartments == b.compartments && a.bulkheads == b.bulkheads && a.hull == b.hull;
}

}  // namespace

std::string CaseOrigin::text() const {
    std::string text = rule;
    for (const std::string& type : shipTypes) text += ":" + type;
    if (!choices.port) text += kOnlyStarboard;
    if (!choices.starboard) text += kOnlyPort;
    if (!choices.lesser) text += kNoLesser;
    return text;
}

CaseOrigin originOf(const Case& given) {
    std::string_view text = given.generatedBy;
    const auto takes = [&](std::string_view ending) {
        const bool found = text.ends_with(ending);
        if (found) text.remove_suffix(ending.size());
        return found;
    };
    CaseOrigin origin;
    origin.choices.lesser = !takes(kNoLesser);
    origin.choices.starboard = !takes(kOnlyPort);
    origin.choices.port = !takes(kOnlyStarboard);
    for (std::size_t colon = text.rfind(':'); colon != std::string_view::npos; colon = text.rfind(':')) {
        origin.shipTypes.emplace(origin.shipTypes.begin(), text.substr(colon + 1));
        text = text.substr(0, colon);
    }
    origin.rule = text;
    return origin;
}

bool hasGeneratedCases(const Project& project) {
    return std::ranges::any_of(project.cases(), [](const Case& given) { return !given.generatedBy.empty(); });
}

Case caseOpening(const Project& project, const std::vector<std::size_t>& compartments, CaseId id,
                 std::string_view title) {
    Case made{.id = std::move(id), .name = std::string(title)};
    made.damage.reserve(compartments.size());
    for (const std::size_t compartment : compartments)
        made.damage.push_back({.compartment = project.compartments[compartment].id});
    made.name += compartmentsInName(made);
    return made;
}

bool onlyOpensCompartments(const Case& given) {
    return given.breaches.empty() && given.weights.empty() && given.shifts.empty() && given.fills.empty() &&
           given.actions.empty() && given.pumps.empty() &&
           std::ranges::all_of(given.damage, [](const Damage& damage) { return damage.state == DamageState::Open; });
}

bool isAsGenerated(const Case& given) {
    return !given.generatedBy.empty() && onlyOpensCompartments(given) && given.extras.empty() && given.girder.empty() &&
           (given.name.empty() || given.name.ends_with(compartmentsInName(given)));
}

void releaseEditedCases(Project& edited, const Project& before) {
    if (edited.cases() == before.cases()) return;
    std::unordered_map<std::string_view, const Case*> former;
    for (const Case& given : before.cases()) former.emplace(given.id.text, &given);
    const bool isOfCasesAlone = haveSameArrangement(edited, before);
    for (Case& given : edited.cases()) {
        const auto found = former.find(given.id.text);
        const Case* old = found == former.end() ? nullptr : found->second;
        if (given.generatedBy.empty() || (old != nullptr && *old == given)) continue;
        if (isOfCasesAlone)
            given.generatedBy.clear();
        else if (old != nullptr && isAsGenerated(*old) && !old->name.empty() && old->name == given.name)
            given.name =
                old->name.substr(0, old->name.size() - compartmentsInName(*old).size()) + compartmentsInName(given);
    }
}

}  // namespace floodline
