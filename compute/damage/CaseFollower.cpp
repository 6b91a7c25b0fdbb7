#include "compute/damage/CaseFollower.h"

#include <fmt/format.h>

namespace floodline {
namespace {

constexpr std::size_t kRememberedSearches = 16;

/// All that a search depends on. A mesh that an edit leaves alone keeps its pointer.
struct SearchInputs {
    SearchInputs(const Ship& ship, const RuleExtents& rule, const GenerationChoices& chosen)
        : hull(ship.geometry->moulded),
          meshes{ship.geometry->buoyant},
          perpendiculars(ship.geometry->perpendiculars),
          extents(rule.extents),
          waterline(rule.waterline),
          choices{chosen.lesser, chosen.starboard, chosen.port} {
        for (const CompartmentGeometry& cut : ship.geometry->compartments)
            meshes.push_back(cut.mesh->triangles.empty() ? nullptr : cut.mesh);
        for (const Compartment& compartment : ship.project->compartments) purposes.push_back(compartment.purpose);
    }
    bool operator==(const SearchInputs&) const = default;

    std::shared_ptr<const ImportedMesh> hull;
    std::vector<std::shared_ptr<const Mesh>> meshes;
    std::vector<Purpose> purposes;
    Perpendiculars perpendiculars;
    std::vector<DamageExtent> extents;
    double waterline;
    std::array<bool, 3> choices;
};

/// One for each rule.
std::vector<CaseOrigin> originsIn(const Project& project) {
    std::vector<CaseOrigin> origins;
    for (const Case& given : project.cases()) {
        CaseOrigin origin = originOf(given);
        if (!origin.rule.empty() && std::ranges::count(origins, origin.rule, &CaseOrigin::rule) == 0)
            origins.push_back(std::move(origin));
    }
    return origins;
}

RuleSets setsCalled(RuleSets sets, const std::string& name) {
    std::erase_if(sets, [&](const auto& rules) { return rules->name != name; });
    return sets;
}

std::shared_ptr<const RuleSet> forShipType(RuleSet rules, const std::string& type) {
    if (std::ranges::count(rules.shipTypes, type) == 0)
        throw InputError({}, {}, fmt::format("It has no ship type '{}'. Generate them again.", type));
    rules.shipType = type;
    return std::make_shared<const RuleSet>(std::move(rules));
}

/// A generated case may name a compartment that is gone, which following mends.
bool hasErrorsOutsideCases(const Ship& ship) {
    return std::ranges::any_of(ship.problems, [](const Problem& problem) {
        return problem.severity == Severity::Error && !problem.pointer.starts_with("/cases/");
    });
}

void withholdCasesOf(const std::string& rule, const std::string& remedy, const Project& project,
                     std::map<CaseId, std::string>& incomplete) {
    for (const Case& given : project.cases())
        if (originOf(given).rule == rule) incomplete[given.id] = remedy;
}

}  // namespace

struct CaseFollower::Search {
    SearchInputs inputs;
    RuleDamages damages;
    Problems refusal;
};

CaseFollower::CaseFollower(unsigned threads, RuleSets judgedBy) : m_threads(threads), m_judgedBy(std::move(judgedBy)) {}

CaseFollower::~CaseFollower() = default;

std::shared_ptr<const CaseFollower::Search> CaseFollower::searchOf(const Ship& ship, const RuleExtents& rule,
                                                                   const GenerationChoices& choices,
                                                                   const Progress& progress) {
    const auto search = std::make_shared<Search>(Search{{ship, rule, choices}});
    {
        const std::scoped_lock lock(m_mutex);
        for (auto known = m_searches.begin(); known != m_searches.end(); ++known) {
            if ((*known)->inputs != search->inputs) continue;
            std::rotate(m_searches.begin(), known, known + 1);
            return m_searches.front();
        }
    }
    progress.throwIfCancelled();
    try {
        search->damages = ruleDamagesOf(ship, rule, choices, progress);
    } catch (const InputError& error) {
        search->refusal = error.problems();
    }
    const std::scoped_lock lock(m_mutex);
    m_searches.push_front(search);
    if (m_searches.size() > kRememberedSearches) m_searches.pop_back();
    return search;
}

GeneratedCases CaseFollower::generate(const Ship& ship, const RuleSets& ofOneRule, const GenerationChoices& choices,
                                      const Progress& progress) {
    RuleExtents rule = jointExtentsOf(ship, ofOneRule);
    const std::shared_ptr<const Search> search = searchOf(ship, rule, choices, progress);
    if (!search->refusal.empty()) throw InputError(search->refusal);
    GeneratedCases generated = casesOfDamages(ship, std::move(rule), choices, search->damages);
    if (generated.cases.empty())
        throw InputError({}, {},
                         "It gives no case now. " + (generated.remedy.empty() ? "Remove them." : generated.remedy));
    return generated;
}

GeneratedCases CaseFollower::generateAgain(const Ship& ship, const CaseOrigin& origin, const Progress& progress) {
    GenerationChoices choices = origin.choices;
    choices.threads = m_threads;
    RuleSets sets = setsCalled(m_judgedBy, origin.rule);
    if (sets.empty()) sets = setsCalled(loadRuleSets(*ship.project), origin.rule);
    const RuleSets known = sets.empty() ? setsCalled(builtInRuleSets(), origin.rule) : sets;
    if (known.empty())
        throw InputError({}, {}, "The project does not have that rule set. Add its file to the project's criteria.");
    for (const std::string& type : origin.shipTypes) sets.push_back(forShipType(*known.front(), type));
    if (!sets.empty()) return generate(ship, sets, choices, progress);

    // Nothing names the ship type. It is one that gives just these cases, or else the first, which asks the most.
    GeneratedCases first = generate(ship, known, choices, progress);
    if (first.hasSameCompartments()) return first;
    for (const std::string& type : known.front()->shipTypes) {
        GeneratedCases other = generate(ship, {forShipType(*known.front(), type)}, choices, progress);
        if (other.hasSameCompartments()) return other;
    }
    return first;
}

FollowedCases CaseFollower::follow(const Ship& ship, const Progress& progress) {
    const std::vector<CaseOrigin> origins = originsIn(*ship.project);
    if (origins.empty() || hasErrorsOutsideCases(ship)) return {ship.project};
    Ship followed = ship;
    // A rule leaves out what another has. So if that one has changed, it must be asked again.
    bool hasChanged = true;
    for (std::size_t round = 0; hasChanged && round <= origins.size(); ++round) {
        hasChanged = false;
        followed.incompleteCases.clear();
        for (const CaseOrigin& origin : originsIn(*followed.project)) {
            try {
                const GeneratedCases generated = generateAgain(followed, origin, progress);
                Project project = *followed.project;
                adoptGeneratedCases(project, generated);
                if (project.cases() != followed.project->cases()) {
                    followed.project = std::make_shared<const Project>(std::move(project));
                    hasChanged = true;
                }
                withholdIncompleteCases(followed, generated);
            } catch (const InputError& error) {
                const std::string remedy = fmt::format(
                    "The cases of '{}' cannot be generated for the ship as she is. {}", origin.rule, error.what());
                withholdCasesOf(origin.rule, remedy, *followed.project, followed.incompleteCases);
            }
        }
    }
    return {followed.project, std::move(followed.incompleteCases)};
}

FollowedCases CaseFollower::followFromMemory(const Ship& ship) {
    try {
        return follow(ship, {.cancelled = [] { return true; }});  // which only a search heeds
    } catch (const Cancelled&) {
        FollowedCases due{.project = ship.project, .isDue = true};
        for (const CaseOrigin& origin : originsIn(*ship.project))
            withholdCasesOf(origin.rule, "The generated cases have yet to follow the last edit.", *ship.project,
                            due.incomplete);
        return due;
    }
}

std::shared_ptr<const Ship> withIncompleteCases(std::shared_ptr<const Ship> ship,
                                                std::map<CaseId, std::string> incomplete) {
    if (incomplete == ship->incompleteCases) return ship;
    const auto marked = std::make_shared<Ship>(*ship);
    marked->incompleteCases = std::move(incomplete);
    return marked;
}

std::shared_ptr<const Ship> buildCurrentShip(std::shared_ptr<const Project> project, unsigned threads,
                                             const Progress& progress, RuleSets judgedBy) {
    const double built = hasGeneratedCases(*project) ? 0.5 : 1.0;
    ShipBuilder builder(threads);
    std::shared_ptr<const Ship> ship = builder.build(std::move(project), progress.step(0.0, built));
    FollowedCases followed = CaseFollower(threads, std::move(judgedBy)).follow(*ship, progress.step(built, 1.0));
    if (followed.project != ship->project) ship = builder.build(followed.project, {progress.cancelled});
    return withIncompleteCases(std::move(ship), std::move(followed.incomplete));
}

Project withCurrentCases(Project project, unsigned threads) {
    if (!hasGeneratedCases(project)) return project;
    try {
        return *buildCurrentShip(std::make_shared<const Project>(project), threads)->project;
    } catch (const InputError&) {
        return project;  // whoever solves her will be told why
    }
}

}  // namespace floodline
