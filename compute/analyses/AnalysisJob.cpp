#include "compute/analyses/AnalysisJob.h"

#include <fmt/format.h>

#include <algorithm>

#include "compute/criteria/extents/CaseOrigin.h"
#include "compute/damage/CaseFollower.h"
#include "model/core/Files.h"
#include "model/core/Stopwatch.h"
#include "model/formats/ImportMesh.h"

namespace floodline {
namespace {

Project projectOfInput(const AnalysisInput& input) {
    if (const auto* mesh = std::get_if<MeshSource>(&input)) return projectOfHull(*mesh);
    if (const auto* project = std::get_if<Project>(&input)) return *project;
    return *std::get<std::shared_ptr<const Ship>>(input)->project;
}

}  // namespace

Project projectOfHull(const MeshSource& hull) {
    return {.name = utf8(hull.file.stem()), .hull = {hull}};
}

std::shared_ptr<const Ship> buildSoundShip(Project project, std::span<const std::string> criteria, unsigned threads,
                                           const Progress& progress, const ProblemListener& listener) {
    const auto given = std::make_shared<const Project>(std::move(project));
    std::shared_ptr<const Ship> ship = buildCurrentShip(
        given, threads, progress, hasGeneratedCases(*given) ? loadRuleSets(*given, criteria) : RuleSets());
    if (hasErrors(ship->problems)) throw InputError(ship->problems);
    if (!listener) return ship;
    // The repairs of a saved project's meshes were told when she was imported, and `inspect` tells them again.
    Problems news = ship->problems;
    if (!given->file.empty())
        std::erase_if(news, [](const Problem& told) {
            return told.severity == Severity::Note && told.pointer.ends_with("/repairs");
        });
    listener(news);
    if (!std::ranges::equal(ship->project->cases(), given->cases(), {}, &Case::damage, &Case::damage))
        listener({{Severity::Note, utf8(given->file), "cases",
                   fmt::format("The generated cases have followed the ship and her criteria. She has {} cases in all, "
                               "where the file has {}.",
                               ship->project->cases().size(), given->cases().size())}});
    return ship;
}

std::string AnalysisJob::file() const {
    if (const auto* mesh = std::get_if<MeshSource>(&m_input)) return utf8(mesh->file);
    if (const auto* project = std::get_if<Project>(&m_input)) return utf8(project->file);
    return utf8(std::get<std::shared_ptr<const Ship>>(m_input)->project->file);
}

std::shared_ptr<const Ship> AnalysisJob::ship(std::span<const std::string> criteria,
                                              const std::function<void(Project&)>& adjust) {
    const auto* built = std::get_if<std::shared_ptr<const Ship>>(&m_input);
    if (built != nullptr && !adjust && (criteria.empty() || !hasGeneratedCases(*(*built)->project))) {
        if (!options.toleratesErrors && hasErrors((*built)->problems)) throw InputError((*built)->problems);
        tell((*built)->problems);
        return *built;
    }
    const Stopwatch loading;
    Project project = projectOfInput(m_input);
    if (adjust) adjust(project);
    Problems problems;
    std::shared_ptr<const Ship> ship =
        buildSoundShip(std::move(project), criteria, threads(), progress("Reading the ship"),
                       [&](const Problems& more) { problems.insert(problems.end(), more.begin(), more.end()); });
    addLoadSeconds(loading.seconds());
    tell(problems);
    return ship;
}

Mesh AnalysisJob::compartmentMesh() {
    const Stopwatch loading;
    ImportedMesh imported =
        importMesh(std::get<MeshSource>(m_input), MeshRole::Compartment, progress("Reading the mesh"));
    addLoadSeconds(loading.seconds());
    for (const Repair& repair : imported.repairs) tell({{Severity::Note, file(), "", repair.description}});
    tell(imported.problems);
    return std::move(imported.mesh);
}

void AnalysisJob::tell(const Problems& problems) {
    m_told.insert(m_told.end(), problems.begin(), problems.end());
    if (options.listener) options.listener(problems);
}

}  // namespace floodline
