#include "ui/start/HullReading.h"

#include "model/formats/NewProject.h"
#include "model/project/Edits.h"

namespace floodline {
namespace {

bool isPlacedAlike(const MeshSource& a, const MeshSource& b) {
    return a.file == b.file && a.unit == b.unit && a.scale == b.scale && a.bow == b.bow && a.up == b.up;
}

void placeLike(MeshSource& mesh, const MeshSource& model) {
    mesh.file = model.file;
    mesh.unit = model.unit;
    mesh.scale = model.scale;
    mesh.bow = model.bow;
    mesh.up = model.up;
    mesh.table = model.table;
}

bool isMadeOfPart(const Compartment& compartment, const std::string& part) {
    return compartment.shape.mesh && compartment.shape.mesh->part == part;
}

MeshSource withBodyParts(MeshSource source, const PartRoles& roles) {
    if (roles.empty()) return source;
    source.part.clear();
    source.withoutParts.clear();
    std::vector<std::string> body;
    for (const auto& entry : roles)
        (entry.second == PartRole::Body ? body : source.withoutParts).push_back(entry.first);
    if (body.empty()) throw InputError({}, "Parts", "every part is left out or is a compartment; keep at least one");
    if (body.size() == 1) {
        source.part = body.front();
        source.withoutParts.clear();
    }
    return source;
}

void assignCompartments(NewProject& made, const MeshSource& source, const PartRoles& roles) {
    std::vector<Compartment>& compartments = made.project.compartments;
    for (const auto& entry : roles) {
        const auto isIt = [&](const Compartment& compartment) { return isMadeOfPart(compartment, entry.first); };
        if (entry.second != PartRole::Compartment) {
            std::erase_if(compartments, isIt);
        } else if (std::ranges::none_of(compartments, isIt)) {
            MeshSource mesh{.part = entry.first};
            placeLike(mesh, source);
            compartments.push_back({.id = freshCompartmentId(made.project, entry.first), .shape = {.mesh = mesh}});
        }
    }
    std::erase_if(made.contents, [&](const Fill& fill) { return !findById(compartments, fill.compartment); });
}

NewProject readNewProject(const ReadingRequest& request, const Progress& progress) {
    NewProject made = projectFromGeometry(request.source, progress);
    if (request.roles.empty()) return made;
    const MeshSource hull = withBodyParts(request.source, request.roles);
    made.project.hull.form = hull;
    made.hull = inspectMesh(hull, MeshRole::Hull, progress);
    made.problems.clear();
    if (!hasErrors(made.hull.problems)) made.project.perpendiculars = suggestPerpendiculars(made.hull.mesh);
    assignCompartments(made, request.source, request.roles);
    return made;
}

NewProject readAgain(const ReadingRequest& request, const Progress& progress) {
    const MeshSource source = withBodyParts(request.source, request.roles);
    const auto& before = std::get<MeshSource>(request.project.hull.form);
    const MeshRole role = request.purpose == ImportPurpose::Compartment ? MeshRole::Compartment : MeshRole::Hull;
    NewProject made{.project = request.project, .hull = inspectMesh(source, role, progress)};
    made.project.hull.form = source;
    for (Compartment& compartment : made.project.compartments)
        if (compartment.shape.mesh && isPlacedAlike(*compartment.shape.mesh, before))
            placeLike(*compartment.shape.mesh, source);

    MeshSource inOldPlace = source;
    inOldPlace.file = before.file;  // a file that has only moved keeps its perpendiculars
    if (role == MeshRole::Hull && !isPlacedAlike(inOldPlace, before) && !hasErrors(made.hull.problems))
        made.project.perpendiculars = suggestPerpendiculars(made.hull.mesh);
    return made;
}

}  // namespace

HullReading readHull(const ReadingRequest& request, TrialBuilder& builder, const Progress& progress) {
    const bool isNew = request.purpose == ImportPurpose::NewProject;
    NewProject made = isNew ? readNewProject(request, progress) : readAgain(request, progress);
    HullReading reading{.project = std::move(made.project),
                        .mesh = std::make_shared<ImportedMesh>(std::move(made.hull)),
                        .problems = std::move(made.problems),
                        .contents = std::move(made.contents)};
    const ImportedMesh& mesh = *reading.mesh;
    reading.problems.insert(reading.problems.begin(), mesh.problems.begin(), mesh.problems.end());
    for (const Repair& repair : mesh.repairs)
        reading.repairLines.push_back(repair.edges.empty() ? nullptr : makeBody({}, repair.edges));
    if (!reading.isRefused()) reading.volume = massProperties(mesh.mesh).volume;
    progress.throwIfCancelled();
    if (isNew && !reading.isRefused() && !reading.project.compartments.empty())
        reading.scene = builder.build(reading.project, std::nullopt, progress).exhibit.scene;
    else if (!mesh.mesh.triangles.empty())
        reading.scene = builder.scenes().build(reading.mesh);
    return reading;
}

PartRole roleOfPart(const Project& project, const std::string& part) {
    const auto& body = std::get<MeshSource>(project.hull.form);
    const auto isIt = [&](const Compartment& compartment) {
        return isMadeOfPart(compartment, part) && compartment.shape.mesh->file == body.file;
    };
    if (body.part == part) return PartRole::Body;
    if (std::ranges::any_of(project.compartments, isIt)) return PartRole::Compartment;
    const bool isLeftOut = !body.part.empty() || std::ranges::find(body.withoutParts, part) != body.withoutParts.end();
    return isLeftOut ? PartRole::LeftOut : PartRole::Body;
}

}  // namespace floodline
