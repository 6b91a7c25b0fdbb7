#include "ui/editors/MeshFiles.h"

#include <QCollator>
#include <QMessageBox>
#include <QPushButton>
#include <algorithm>

#include "model/core/Files.h"
#include "model/formats/MeshFormats.h"
#include "model/project/Edits.h"
#include "ui/paint/Strings.h"
#include "ui/start/StartDialogs.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Waiting.h"

namespace floodline {
namespace {

/// Compartments mostly come out of the same model as the hull.
MeshSource inAxesOfHull(const std::filesystem::path& file, const Project& project) {
    const auto* hull = std::get_if<MeshSource>(&project.hull.form);
    if (!hull || meshFormatOf(hull->file) != meshFormatOf(file)) return {.file = file};
    return {.file = file,
            .unit = hull->unit,
            .scale = hull->scale,
            .bow = hull->bow,
            .up = hull->upward() == FileDirection::PlusZ ? std::nullopt : hull->up};
}

std::vector<std::string> partsToSeparate(QWidget* parent, const std::filesystem::path& file) {
    std::vector<std::string> parts;
    try {
        waitFor(parent, QObject::tr("Reading the file…"), [&] { parts = partNames(readSurface(file)); });
    } catch (const InputError&) {
        return {};  // the dialog that follows says what is wrong with the file
    }
    std::erase(parts, "");
    if (parts.size() < 2) return {};
    QMessageBox question(QMessageBox::Question, QObject::tr("Import Meshes"),
                         QObject::tr("The file has %1 named parts.").arg(parts.size()), {}, parent);
    const QPushButton* separately = question.addButton(QObject::tr("One for &Each Part"), QMessageBox::AcceptRole);
    question.addButton(QObject::tr("One for the &Whole File"), QMessageBox::RejectRole);
    question.exec();
    return question.clickedButton() == separately ? parts : std::vector<std::string>();
}

}  // namespace

std::vector<MeshSource> askForMeshes(QWidget* parent, const Project& project) {
    QStringList files = askFilesToOpen(parent, QObject::tr("Import Meshes"), geometryFilters());
    if (files.isEmpty()) return {};
    QCollator order(QLocale::English);
    order.setNumericMode(true);
    std::sort(files.begin(), files.end(), order);
    MeshSource first = inAxesOfHull(stdPath(files[0]), project);
    const std::vector<std::string> parts =
        files.size() == 1 ? partsToSeparate(parent, first.file) : std::vector<std::string>();
    if (!parts.empty()) first.part = parts[0];
    const std::optional<MeshSource> chosen = reviseCompartmentMesh(first, parent);
    if (!chosen) return {};

    std::vector<MeshSource> meshes(parts.empty() ? files.size() : parts.size(), *chosen);
    for (std::size_t i = 0; i < parts.size(); ++i) meshes[i].part = parts[i];
    for (qsizetype i = 1; i < files.size(); ++i) {
        meshes[i].file = stdPath(files[i]);
        meshes[i].part.clear();
    }
    return meshes;
}

std::optional<MeshSource> askForOtherFile(QWidget* parent, MeshSource source) {
    const QString file = askFileToOpen(parent, QObject::tr("Choose a Geometry File"), geometryFilters());
    if (file.isEmpty()) return std::nullopt;
    // A file that has only moved keeps its choices. Another one has nothing to do with them.
    if (stdPath(file).filename() != source.file.filename()) source = {};
    source.file = stdPath(file);
    return source;
}

std::string meshName(const MeshSource& source) {
    if (!source.part.empty()) return source.part;
    const bool packed = qPath(source.file).endsWith(".gz", Qt::CaseInsensitive);
    return utf8(packed ? source.file.stem().stem() : source.file.stem());
}

std::vector<CompartmentId> addMeshCompartments(Project& project, const std::vector<MeshSource>& meshes) {
    std::vector<CompartmentId> ids;
    for (const MeshSource& mesh : meshes) {
        ids.push_back(freshCompartmentId(project, meshName(mesh)));
        project.compartments.push_back({.id = ids.back(), .shape = {.mesh = mesh}});
    }
    return ids;
}

}  // namespace floodline
