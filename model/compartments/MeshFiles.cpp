#include "model/compartments/MeshFiles.h"

#include "model/core/Files.h"

namespace floodline {

std::shared_ptr<const ImportedMesh> MeshFiles::get(const MeshSource& source, MeshRole role, const Progress& progress) {
    std::error_code missing;  // then time and size have values of their own, and reading says what is wrong
    std::shared_ptr<const ImportedMesh>& mesh =
        m_meshes[{source, role, std::filesystem::last_write_time(source.file, missing),
                  std::filesystem::file_size(source.file, missing)}];
    try {
        if (!mesh) mesh = std::make_shared<const ImportedMesh>(inspectMesh(source, role, progress));
        return mesh;
    } catch (const InputError& error) {  // not remembered: permissions can be mended without changing the file
        return std::make_shared<const ImportedMesh>(ImportedMesh{.problems = error.problems()});
    }
}

Problems problemsOf(const ImportedMesh& mesh, const MeshSource& source, const std::string& owner,
                    const std::string& pointer) {
    Problems problems;
    for (const Repair& repair : mesh.repairs)
        problems.push_back({Severity::Note, {}, {}, repair.description, "/repairs"});
    problems.insert(problems.end(), mesh.problems.begin(), mesh.problems.end());
    for (Problem& problem : problems) {
        if (problem.file.empty()) problem.file = utf8(source.file);
        problem.place = problem.place.empty() ? owner : owner + ", " + problem.place;
        problem.pointer = pointer + (problem.pointer.empty() ? "/file" : problem.pointer);
    }
    return problems;
}

}  // namespace floodline
