#include "compute/damage/GeneratedCases.h"

#include <fmt/format.h>

#include <map>

#include "compute/criteria/RuleSet.h"
#include "compute/ship/ShipLoad.h"
#include "model/core/Files.h"

namespace floodline {
namespace {

using CompartmentSet = std::vector<std::size_t>;

bool isReplacedBy(const Case& given, const RuleExtents& rule) {
    return isAsGenerated(given) && originOf(given).rule == rule.rule;
}

/// By place, and the largest first. The compartments' ids settle the rest, since their order in the project must not.
void orderCases(const Project& project, std::vector<GeneratedCase>& cases) {
    const auto place = [](const GeneratedCase& made) {
        return std::tuple(made.extent, std::string_view(made.zones), made.side, -std::ssize(made.compartments));
    };
    const auto compartmentIds = [&](const GeneratedCase& made) {
        std::set<std::string_view> ids;
        for (const std::size_t compartment : made.compartments) ids.insert(project.compartments[compartment].id.text);
        return ids;
    };
    std::sort(cases.begin(), cases.end(), [&](const GeneratedCase& a, const GeneratedCase& b) {
        return place(a) != place(b) ? place(a) < place(b) : compartmentIds(a) < compartmentIds(b);
    });
}

/// Gives them ids such as "side-04-05P" and "side-04-05P.2".
void nameCases(const Project& project, GeneratedCases& generated) {
    std::set<std::string> taken;
    bool hasOtherRule = false;
    for (const Case& given : project.cases()) {
        if (isReplacedBy(given, generated.rule)) continue;
        taken.insert(given.id.text);
        for (const DamageExtent& extent : generated.rule.extents)
            hasOtherRule |= isAsGenerated(given) && given.id.text.starts_with(extent.id + "-");
    }
    std::map<std::string, int> counts;
    for (GeneratedCase& made : generated.cases) {
        const DamageExtent& extent = generated.rule.extents[made.extent];
        const std::string stem =
            fmt::format("{}{}-{}{}", hasOtherRule ? generated.rule.rule + "-" : "", extent.id, made.zones, made.side);
        std::string id;
        do {
            const int count = ++counts[stem];
            id = count == 1 ? stem : fmt::format("{}.{}", stem, count);
        } while (!taken.insert(id).second);
        const std::string title = extent.name + (made.side == "P" ? ", port" : made.side == "S" ? ", starboard" : "");
        made.damage = caseOpening(project, made.compartments, {id}, title);
    }
}

/// `former` holds the place among the project's cases of each.
void keepFormerCases(const Project& project, const std::map<CompartmentSet, std::size_t>& former,
                     std::vector<GeneratedCase>& cases) {
    std::ranges::sort(cases, {}, [&](const GeneratedCase& made) { return former.at(made.compartments); });
    for (GeneratedCase& made : cases) made.damage = project.cases()[former.at(made.compartments)];
}

std::string remedyFor(const RuleExtents& rule, const UnassignedPart& unassigned) {
    if (!(unassigned.volume > 0.0)) return rule.lacking;
    return fmt::format("{}{}The damage reaches {}, which cannot flood. Add the compartments that fill it.",
                       rule.lacking, rule.lacking.empty() ? "" : " ", unassigned.text());
}

bool choosesRule(const Project& project, const RuleSet& rules) {
    try {
        return std::ranges::any_of(loadRuleSets(project), [&](const auto& chosen) {
            return chosen->name == rules.name && chosen->shipType == rules.shipType;
        });
    } catch (const InputError&) {
        return false;  // which those who judge by her rules will report
    }
}

void refuseUnsoundCompartments(const Ship& ship) {
    if (hasErrors(ship.problems)) throw InputError(ship.problems);
    if (ship.geometry->compartments.empty())
        throw InputError(utf8(ship.project->file), "compartments",
                         "there is no compartment to damage. Add compartments first.");
}

}  // namespace

GeneratedCases generateCases(const Ship& ship, RuleExtents rule, const GenerationChoices& choices,
                             const Progress& progress) {
    refuseUnsoundCompartments(ship);
    const RuleDamages damages = ruleDamagesOf(ship, rule, choices, progress);
    return casesOfDamages(ship, std::move(rule), choices, damages);
}

GeneratedCases casesOfDamages(const Ship& ship, RuleExtents rule, const GenerationChoices& choices,
                              const RuleDamages& damages) {
    const Project& project = *ship.project;
    const std::string origin = CaseOrigin{rule.rule, rule.ownShipTypes, choices}.text();
    GeneratedCases generated{.rule = std::move(rule)};
    generated.remedy = remedyFor(generated.rule, damages.unassigned);
    std::set<CompartmentSet> given;
    std::map<CompartmentSet, std::size_t> former;
    for (std::size_t index = 0; index < project.cases().size(); ++index) {
        const Case& existing = project.cases()[index];
        const CompartmentSet opened = onlyOpenedCompartments(ship, existing).value_or(CompartmentSet());
        if (!isReplacedBy(existing, generated.rule)) {
            given.insert(opened);
            continue;
        }
        ++generated.replaced;
        generated.hasOtherOrigin |= existing.generatedBy != origin;
        former.emplace(opened, index);
    }
    for (const RuleDamage& damage : damages.list) {
        if (damage.isIncomplete || !generated.rule.lacking.empty()) generated.incomplete.insert(damage.compartments);
        if (!given.contains(damage.compartments)) generated.cases.push_back({damage});
    }
    // Its cases are the only record that a rule is to be followed, so others must not stand in for all of them.
    if (generated.cases.empty() && !damages.list.empty() && hasGeneratedCases(project))
        generated.cases.push_back({damages.list.front()});
    generated.alreadyThere = damages.list.size() - generated.cases.size();
    for (const GeneratedCase& made : generated.cases) generated.missing += former.contains(made.compartments) ? 0 : 1;

    if (generated.hasSameCompartments()) {
        keepFormerCases(project, former, generated.cases);
    } else {
        orderCases(project, generated.cases);
        nameCases(project, generated);
    }
    for (GeneratedCase& made : generated.cases) made.damage.generatedBy = origin;
    return generated;
}

RuleExtents jointExtentsOf(const Ship& ship, std::span<const std::shared_ptr<const RuleSet>> ofOneRule) {
    RuleExtents joint = ruleExtentsOf(ship, *ofOneRule.front());
    const auto addNew = [](auto& list, const auto& more) {
        for (const auto& item : more)
            if (std::ranges::count(list, item) == 0) list.push_back(item);
    };
    for (const auto& rules : ofOneRule.subspan(1)) {
        const RuleExtents more = ruleExtentsOf(ship, *rules);
        if (more.title == joint.title) continue;
        joint.title += " and " + rules->shipType;
        addNew(joint.extents, more.extents);
        addNew(joint.notes, more.notes);
        if (joint.lacking.empty()) joint.lacking = more.lacking;
    }
    for (const auto& rules : ofOneRule)
        if (!rules->shipType.empty() && !choosesRule(*ship.project, *rules))
            addNew(joint.ownShipTypes, std::array{rules->shipType});
    return joint;
}

void addCaseKeepingIntact(Project& project, Case added) {
    if (project.cases().empty()) project.cases().push_back(intactCase());
    project.cases().push_back(std::move(added));
}

void adoptGeneratedCases(Project& project, const GeneratedCases& generated) {
    // Each takes the row of a former one, so that the user's own stay where they are.
    auto next = generated.cases.begin();
    std::size_t left =
        std::ranges::count_if(project.cases(), [&](const Case& c) { return isReplacedBy(c, generated.rule); });
    for (Case& given : std::exchange(project.cases(), {})) {
        if (!isReplacedBy(given, generated.rule)) {
            if (originOf(given).rule == generated.rule.rule) given.generatedBy.clear();
            project.cases().push_back(std::move(given));
            continue;
        }
        const auto last = --left == 0 || next == generated.cases.end() ? generated.cases.end() : next + 1;
        for (; next != last; ++next) project.cases().push_back(next->damage);
    }
    for (; next != generated.cases.end(); ++next) addCaseKeepingIntact(project, next->damage);
}

void withholdIncompleteCases(Ship& ship, const GeneratedCases& generated) {
    if (generated.incomplete.empty()) return;
    for (const Case& given : ship.project->cases())
        if (const std::optional<CompartmentSet> opened = onlyOpenedCompartments(ship, given);
            opened && generated.incomplete.contains(*opened))
            ship.incompleteCases.emplace(given.id, generated.remedy);
}

std::vector<GeneratedCases> regenerateCases(Ship& ship, std::span<const std::shared_ptr<const RuleSet>> rules,
                                            const GenerationChoices& choices, const Progress& progress) {
    std::vector<GeneratedCases> all;
    const double share = 1.0 / static_cast<double>(rules.size());
    for (std::size_t i = 0; i < rules.size(); ++i) {
        RuleSets ofOneRule(rules.begin(), rules.end());
        std::erase_if(ofOneRule, [&](const auto& other) { return other->name != rules[i]->name; });
        if (ofOneRule.front() != rules[i]) continue;
        const double start = share * static_cast<double>(i);
        const GeneratedCases& made = all.emplace_back(
            generateCases(ship, jointExtentsOf(ship, ofOneRule), choices, progress.step(start, start + share)));
        if (made.cases.empty() && made.alreadyThere == 0 && !made.remedy.empty())
            throw InputError(utf8(ship.project->file), made.rule.title, "gives no case. " + made.remedy);

        std::set<CaseId> staying;
        for (const Case& given : ship.project->cases())
            if (!isReplacedBy(given, made.rule)) staying.insert(given.id);
        std::erase_if(ship.incompleteCases, [&](const auto& entry) { return !staying.contains(entry.first); });
        Project project = *ship.project;
        adoptGeneratedCases(project, made);
        ship.project = std::make_shared<const Project>(std::move(project));
        withholdIncompleteCases(ship, made);
    }
    return all;
}

std::optional<CompartmentSet> onlyOpenedCompartments(const Ship& ship, const Case& given) {
    if (!onlyOpensCompartments(given)) return {};
    std::set<std::size_t> compartments;
    for (const Damage& damage : given.damage) {
        const std::optional<std::size_t> compartment = ship.findCompartment(damage.compartment);
        if (!compartment) return {};
        compartments.insert(*compartment);
    }
    return CompartmentSet(compartments.begin(), compartments.end());
}

}  // namespace floodline
