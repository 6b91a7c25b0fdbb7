#include "model/formats/ImportMesh.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/core/Files.h"
#include "model/core/Slices.h"
#include "model/formats/MeshFormats.h"
#include "model/project/ImportChoices.h"
#include "model/repair/AssumedDeck.h"
#include "model/repair/RepairSteps.h"
#include "model/repair/Symmetry.h"

namespace floodline {
namespace {

constexpr double kReadingShare = 0.4;
constexpr double kTopOfAppendage = std::numeric_limits<double>::max();

void checkChoices(const MeshSource& source) {
    const auto require = [&](bool holds, const char* place, const char* message) {
        if (!holds) throw InputError(utf8(source.file), place, message);
    };
    require(source.scale > 0.0 && std::isfinite(source.scale), "scale", "must be a number above zero.");
    require(dot(vectorOf(source.bow), vectorOf(source.upward())) == 0.0, "bow and up",
            "must lie along different axes.");
    require(source.repairs.weldTolerance.value_or(0.0) >= 0.0, "weld tolerance", "must not be negative.");
    require(std::isfinite(source.top.value_or(0.0)), "top", "must be a number.");
}

bool isChosen(const SurfacePart& part, const MeshSource& source) {
    const auto names = [&](const std::string& name) { return name == part.name || name == bodyNameOf(part.name); };
    return source.part.empty() ? std::ranges::none_of(source.withoutParts, names) : names(source.part);
}

bool isNamedDeck(const SurfacePart& part) {
    return bodyNameOf(part.name) != part.name;
}

/// Takes their meshes out of the surface, but for those of assumed decks, which are needed again.
Mesh takeChosenParts(Surface& surface, const MeshSource& source) {
    std::vector<Mesh> meshes;
    for (SurfacePart& part : surface.parts)
        if (isChosen(part, source)) meshes.push_back(isNamedDeck(part) ? Mesh(part.mesh) : std::move(part.mesh));
    Mesh mesh = concatenated(std::move(meshes));
    if (!mesh.triangles.empty()) return mesh;
    if (source.part.empty())
        throw InputError(utf8(source.file), "", "holds no faces. Check that it is the right file.");
    const std::vector<std::string> names = partNames(surface);
    throw InputError(utf8(source.file), fmt::format("part '{}'", source.part),
                     names.empty()
                         ? "the file has no named parts. Use the whole file."
                         : fmt::format("there is no such part. Choose one of '{}'.", fmt::join(names, "', '")));
}

void moveToShipAxes(std::span<Vec3> vertices, const MeshSource& source, double metresPerUnit) {
    constexpr double kFarthest = 1e12;  // m; keeps every product of coordinates finite
    const Vec3 ahead = vectorOf(source.bow), up = vectorOf(source.upward()), port = cross(up, ahead);
    parallelForChunks(vertices.size(), kSliceSize, [&](std::size_t i) {
        Vec3& vertex = vertices[i];
        vertex = metresPerUnit * Vec3{dot(ahead, vertex), dot(port, vertex), dot(up, vertex)};
        if (!(dot(vertex, vertex) < kFarthest * kFarthest))
            throw InputError(utf8(source.file), fmt::format("vertex {}", i + 1),
                             "it lies impossibly far away. Check the scale, or export the model again.");
    });
}

/// The parts that the file names as assumed decks, in ship axes.
Mesh namedDeck(const Surface& surface, const MeshSource& source, double metresPerUnit) {
    Mesh deck;
    for (const SurfacePart& part : surface.parts)
        if (isNamedDeck(part) && isChosen(part, source)) append(deck, part.mesh);
    moveToShipAxes(deck.vertices, source, metresPerUnit);
    return deck;
}

/// Repairs the surface, and asks which way is up if nobody has said so and a hull's shape speaks against z.
ImportedMesh repairedUpright(Mesh surface, const MeshSource& source, const RepairSettings& settings,
                             const Progress& progress) {
    if (settings.role != MeshRole::Hull || source.up) return repairMesh(std::move(surface), settings, progress);
    const Bounds bounds = boundsOf(surface);
    const Vec3 skewness = skewnessOf(surface);
    ImportedMesh hull = repairMesh(std::move(surface), settings, progress);
    const std::optional<std::string> doubt = doubtOfUpright(hull, bounds, skewness);
    // The question takes the place of all else, since advice on a hull that lies wrongly would mislead.
    if (doubt && !wasAccepted(source)) hull.problems = {{Severity::Error, "", "up", *doubt}};
    return hull;
}

/// An appendage may well lie against the centreplane.
void askAboutHalf(ImportedMesh& hull, const MeshSource& source) {
    const auto doubt = std::ranges::find(hull.problems, kPlaceOfCutHalf, &Problem::place);
    if (doubt != hull.problems.end() && source.top != kTopOfAppendage && !wasAccepted(source))
        doubt->severity = Severity::Error;
}

void askAboutLeak(ImportedMesh& hull, const MeshSource& source) {
    if (source.repairs.closeDeck == RepairChoice::Off || source.repairs.dropInner == RepairChoice::Off) return;
    std::optional<Problem> doubt = doubtOfLeak(hull.mesh);
    if (!doubt) return;
    if (wasAccepted(source)) doubt->severity = Severity::Warning;
    hull.problems.push_back(std::move(*doubt));
}

/// Cuts the hull at the top that the user chose, or else offers one.
void settleTop(ImportedMesh& hull, const MeshSource& source) {
    const std::optional<Superstructure> above = findSuperstructure(hull.mesh);
    if (above) hull.suggestedTop = above->deck;
    if (source.top) {
        const double keel = boundsOf(hull.mesh).min.z;
        if (*source.top > keel) return cutAtTop(hull, *source.top);
        hull.problems.push_back({Severity::Error, "", "top",
                                 fmt::format("z = {} m leaves nothing of the hull, whose lowest point is at z = {:.6g} "
                                             "m. Give it in metres and ship axes.",
                                             *source.top, keel + 0.0)});
    } else if (above && !wasAccepted(source)) {
        hull.problems.push_back({Severity::Warning, "", "",
                                 fmt::format("about {} m³ stand above her deck, and float her when she heels. If they "
                                             "are deckhouses, cranes or masts that are not watertight, end the buoyant "
                                             "hull at the deck (--top {}).",
                                             figures(above->volume), above->deck)});
    }
}

/// A copy with the meshes of only the chosen parts, since a file's parts may be asked for one by one.
Surface copyOfChosen(const Surface& surface, const MeshSource& source) {
    Surface copy{{}, surface.metresPerUnit, surface.seamWidth, surface.exact, surface.problems, surface.repairs};
    for (const SurfacePart& part : surface.parts)
        copy.parts.push_back({part.name, isChosen(part, source) ? part.mesh : Mesh{}});
    return copy;
}

ImportedMesh inspectOwnSurface(Surface surface, const MeshSource& source, MeshRole role, const Progress& progress) {
    checkChoices(source);
    const double unit = source.unit ? metresPer(*source.unit) : surface.metresPerUnit.value_or(1.0);
    Mesh mesh = takeChosenParts(surface, source);
    moveToShipAxes(mesh.vertices, source, unit * source.scale);
    const double seamWidth = surface.seamWidth.value_or(0.0) * unit * source.scale;
    ImportedMesh result = surface.exact
                              ? ImportedMesh{.mesh = std::move(mesh)}
                              : repairedUpright(std::move(mesh), source, {role, source.repairs, seamWidth}, progress);
    if (role == MeshRole::Hull) {
        askAboutHalf(result, source);
        if (!surface.exact && !hasErrors(result.problems)) askAboutLeak(result, source);
        if (!hasErrors(result.problems)) {
            assumeDeck(result, namedDeck(surface, source, unit * source.scale));
            settleTop(result, source);
        }
    }

    result.isUnitAssumed = !source.unit && !surface.metresPerUnit;
    const Problems doubts = checkSize(boundsOf(result.mesh).size(), unit, role);
    result.problems.insert(result.problems.end(), doubts.begin(), doubts.end());
    for (Problem& problem : result.problems) {
        problem.file = utf8(source.file);
        if (!source.part.empty())
            problem.place = fmt::format("part '{}'{}{}", source.part, problem.place.empty() ? "" : ", ", problem.place);
    }
    result.problems.insert(result.problems.begin(), surface.problems.begin(), surface.problems.end());
    result.repairs.insert(result.repairs.begin(), surface.repairs.begin(), surface.repairs.end());
    for (std::size_t i = 0; i < surface.repairs.size(); ++i)
        for (Segment& edge : result.repairs[i].edges) moveToShipAxes(edge, source, unit * source.scale);
    return result;
}

ImportedMesh closedOrThrown(ImportedMesh result) {
    if (hasErrors(result.problems)) throw InputError(std::move(result.problems));
    return result;
}

}  // namespace

MeshSource asAppendage(MeshSource source) {
    source.up = source.upward();
    source.top = source.top.value_or(kTopOfAppendage);
    return source;
}

ImportedMesh inspectSurface(const Surface& surface, const MeshSource& source, MeshRole role, const Progress& progress) {
    return inspectOwnSurface(copyOfChosen(surface, source), source, role, progress);
}

ImportedMesh importSurface(const Surface& surface, const MeshSource& source, MeshRole role, const Progress& progress) {
    return closedOrThrown(inspectSurface(surface, source, role, progress));
}

ImportedMesh inspectMesh(const MeshSource& source, MeshRole role, const Progress& progress) {
    Surface surface = readSurface(source, progress.step(0.0, kReadingShare));
    return inspectOwnSurface(std::move(surface), source, role, progress.step(kReadingShare, 1.0));
}

ImportedMesh importMesh(const MeshSource& source, MeshRole role, const Progress& progress) {
    return closedOrThrown(inspectMesh(source, role, progress));
}

}  // namespace floodline
