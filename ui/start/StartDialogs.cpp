#include "ui/start/StartDialogs.h"

#include "model/project/Liquids.h"
#include "ui/start/BargeDialog.h"
#include "ui/start/ImportDialog.h"

namespace floodline {
namespace {

std::optional<Project> answerOf(PreviewDialog&& dialog) {
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    return dialog.project();
}

/// A file that names her liquids leaves no need for others.
std::optional<Project> withUsualLiquids(std::optional<Project> project) {
    if (project && project->liquids().empty()) project->liquids() = usualLiquids(project->waterDensity);
    return project;
}

Project projectOfMesh(const MeshSource& source) {
    Project project;
    project.hull.form = source;
    return project;
}

}  // namespace

std::optional<Project> startFromHullFile(const std::filesystem::path& file, QWidget* parent) {
    const MeshSource source{.file = std::filesystem::absolute(file)};
    return withUsualLiquids(answerOf(ImportDialog(projectOfMesh(source), ImportPurpose::NewProject, parent)));
}

std::optional<Project> startFromBarge(QWidget* parent) {
    return withUsualLiquids(answerOf(BargeDialog(std::nullopt, parent)));
}

std::optional<Project> reviseHull(const Project& project, QWidget* parent) {
    if (std::holds_alternative<Barge>(project.hull.form)) return answerOf(BargeDialog(project, parent));
    return answerOf(ImportDialog(project, ImportPurpose::Hull, parent));
}

std::optional<MeshSource> reviseCompartmentMesh(const MeshSource& source, QWidget* parent) {
    const std::optional<Project> answer =
        answerOf(ImportDialog(projectOfMesh(source), ImportPurpose::Compartment, parent));
    if (!answer) return std::nullopt;
    return std::get<MeshSource>(answer->hull.form);
}

}  // namespace floodline
