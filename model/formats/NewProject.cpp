#include "model/formats/NewProject.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/core/Files.h"
#include "model/formats/MeshFormats.h"
#include "model/formats/ghs/GhsFile.h"
#include "model/geometry/Clip.h"
#include "model/project/Edits.h"
#include "model/project/ImportChoices.h"
#include "model/project/Liquids.h"
#include "model/repair/Winding.h"
#include "model/text/Encoding.h"
#include "model/text/Words.h"

namespace floodline {
namespace {

std::string nameFromFile(const std::filesystem::path& file) {
    return utf8((caseFolded(utf8(file.extension())) == ".gz" ? file.stem() : file).stem());
}

/// A part of the hull's file, with the hull's unit and axes but none of its repairs.
MeshSource sourceOfPart(const MeshSource& hull, const std::string& part) {
    return {.file = hull.file, .part = part, .unit = hull.unit, .scale = hull.scale, .bow = hull.bow, .up = hull.up};
}

Compartment& addCompartmentOfPart(Project& project, const MeshSource& hull, const std::string& part) {
    return project.compartments.emplace_back(
        Compartment{.id = freshCompartmentId(project, part), .shape = {.mesh = sourceOfPart(hull, part)}});
}

void addCriticalPoints(Project& project, const GhsFile& ghs, const MeshSource& source) {
    const double unit = metresPer(source.unit.value_or(LengthUnit::Foot)) * source.scale;
    const Vec3 ahead = vectorOf(source.bow), up = vectorOf(source.upward()), port = cross(up, ahead);
    const auto coordinate = [unit](Vec3 axis, Vec3 p) { return std::round(unit * dot(axis, p) * 1e6) / 1e6 + 0.0; };
    for (const GhsCriticalPoint& point : ghs.criticalPoints) {
        OpeningId id{point.description};
        if (id.text.empty() || findById(project.openings(), id) != nullptr)
            id.text = withoutPadding(fmt::format("{} ({})", point.description, point.number));
        const Vec3 p = point.position;
        project.openings().push_back({.id = id,
                                      .from = Outside::Sea,
                                      .to = Outside::Air,
                                      .position = {coordinate(ahead, p), coordinate(port, p), coordinate(up, p)}});
    }
}

NewProject projectFromGhs(const MeshSource& source, const Progress& progress) {
    const GhsFile ghs =
        parseGhs(decodeText(readFile(source.file), source.table.encoding, utf8(source.file)), utf8(source.file));
    NewProject made{
        .hull = inspectSurface(ghsSurface(ghs, source.part, source.withoutParts), source, MeshRole::Hull, progress)};
    Project& project = made.project;
    project.hull.form = source;
    if (bareWords(ghs.title) != "untitled") project.name() = ghs.title;
    const auto hull = std::ranges::find(ghs.parts, GhsPartType::Displacer, &GhsPart::type);
    if (hull != ghs.parts.end() && hull->specificGravity > 0.0) project.waterDensity = hull->specificGravity;

    for (const GhsPart& part : ghs.parts) {
        if (part.type == GhsPartType::Displacer || part.name == source.part ||
            std::ranges::count(source.withoutParts, part.name) > 0)
            continue;
        const std::string place = fmt::format("part '{}'", part.name);
        if (part.type == GhsPartType::Windage) {
            made.problems.push_back({Severity::Note, ghs.file, place, "is windage only, and is left out."});
        } else if (part.type != GhsPartType::Tank || part.components.empty()) {
            made.problems.push_back({Severity::Warning, ghs.file, place,
                                     "is neither a displacer nor a tank with a shape, and is left out."});
        } else {
            Compartment& compartment = addCompartmentOfPart(project, source, part.name);
            compartment.name = part.description;
            compartment.permeability = compartment.capacityFactor = ghsPermeability(ghs, part);
            if (!(part.specificGravity > 0.0)) continue;
            Fill& empty = made.contents.emplace_back(Fill{compartment.id, part.specificGravity});
            if (!part.fluid.empty()) empty.liquid = provideLiquid(project, part.fluid, part.specificGravity).name;
        }
    }
    addCriticalPoints(project, ghs, source);
    if (!project.openings().empty())
        made.problems.push_back(
            {Severity::Note, ghs.file, "",
             "its critical points became unprotected openings from the sea. Give each the compartment that "
             "it leads to and its tightness, and remove those that are only marks."});
    return made;
}

/// Judged by points a little inside its faces, since a tank shares faces with the shell and may be coarser than it.
bool liesWithin(const Mesh& part, Enclosure& hull) {
    constexpr std::size_t kSamples = 24;
    const Vec3 size = boundsOf(part).size();
    const double depth = 0.05 * std::min({size.x, size.y, size.z});
    const std::size_t stride = std::max<std::size_t>(part.triangles.size() / kSamples, 1);
    double inside = 0.0, total = 0.0;
    for (std::size_t i = 0; i < part.triangles.size(); i += stride) {
        const Vec3 a = part.vertices[part.triangles[i][0]], b = part.vertices[part.triangles[i][1]],
                   c = part.vertices[part.triangles[i][2]];
        const Vec3 normal = cross(b - a, c - a);
        if (length(normal) == 0.0) continue;
        total += length(normal);
        // Uneven weights keep the point off the edges of a regular hull.
        if (hull.contains(0.2937 * a + 0.3371 * b + 0.3692 * c - depth * normalized(normal))) inside += length(normal);
    }
    return inside > 0.8 * total;
}

struct ClosedPart {
    std::string name;
    Mesh mesh;
    bool isHalf = false;  ///< closed only by its image in the centreplane
};

bool wasMirrored(const ImportedMesh& imported) {
    return std::ranges::count(imported.repairs, "mirror", &Repair::step) > 0;
}

/// The named parts that are solids by themselves, other than the hull's own or else the one that spans most.
std::vector<ClosedPart> possibleCompartments(const Surface& surface, const MeshSource& source,
                                             const Progress& progress) {
    const auto span = [](const SurfacePart& part) { return length(boundsOf(part.mesh).size()); };
    const std::string& hullPart =
        source.part.empty() ? std::ranges::max_element(surface.parts, {}, span)->name : source.part;
    std::optional<bool> halfHull;
    const auto isHalfHull = [&] {
        if (!halfHull) halfHull = wasMirrored(inspectSurface(surface, source, MeshRole::Hull, {progress.cancelled}));
        return *halfHull;
    };
    std::vector<ClosedPart> parts;
    for (const std::string& name : partNames(surface)) {
        if (name == hullPart || std::ranges::count(source.withoutParts, name) > 0) continue;
        MeshSource alone = sourceOfPart(source, name);
        alone.repairs.mirror = alone.repairs.closeDeck = RepairChoice::Off;
        ImportedMesh solid = inspectSurface(surface, alone, MeshRole::Compartment, {progress.cancelled});
        const bool isOpen = hasErrors(solid.problems);
        if (isOpen) {
            alone.repairs.mirror = RepairChoice::Auto;
            solid = inspectSurface(surface, alone, MeshRole::Compartment, {progress.cancelled});
        }
        if (hasErrors(solid.problems) || !(massProperties(solid.mesh).volume > 0.0)) continue;
        if (!isOpen || (wasMirrored(solid) && isHalfHull())) parts.push_back({name, std::move(solid.mesh), isOpen});
    }
    return parts;
}

/// The source without these parts, in its shortest form.
MeshSource sourceWithout(MeshSource source, const std::vector<ClosedPart>& compartments, const Surface& surface) {
    if (!source.part.empty() || compartments.empty()) return source;
    for (const ClosedPart& compartment : compartments) source.withoutParts.push_back(compartment.name);
    std::vector<std::string> kept;
    for (const SurfacePart& part : surface.parts)
        if (std::ranges::count(source.withoutParts, part.name) == 0 && std::ranges::count(kept, part.name) == 0)
            kept.push_back(part.name);
    if (kept.size() == 1 && !kept.front().empty()) {
        source.part = kept.front();
        source.withoutParts.clear();
    }
    return source;
}

/// Removes from the compartments, and names, the solids that lie neither in the hull nor in a larger one of themselves.
std::vector<std::string> takeOutsiders(std::vector<ClosedPart>& compartments, const Mesh& hull) {
    Enclosure inHull(hull);
    std::vector<const ClosedPart*> outside;
    for (const ClosedPart& compartment : compartments)
        if (!liesWithin(compartment.mesh, inHull)) outside.push_back(&compartment);
    std::vector<std::string> names;
    for (const ClosedPart* part : outside) {
        const double volume = massProperties(part->mesh).volume;
        const auto holdsIt = [&](const ClosedPart* other) {
            Enclosure inOther(other->mesh);
            return massProperties(other->mesh).volume > volume && liesWithin(part->mesh, inOther);
        };
        if (std::ranges::none_of(outside, holdsIt)) names.push_back(part->name);
    }
    std::erase_if(compartments,
                  [&](const ClosedPart& compartment) { return std::ranges::count(names, compartment.name) > 0; });
    return names;
}

NewProject projectFromParts(const MeshSource& source, const Progress& progress) {
    const Surface surface = readSurface(source, progress.step(0.0, 0.4));
    std::vector<ClosedPart> compartments = possibleCompartments(surface, source, progress);
    NewProject made;
    // A skeg or a second demihull joins the hull, which may then hold more of the others.
    for (bool settled = false; !settled;) {
        const MeshSource hull = sourceWithout(source, compartments, surface);
        made.project.hull.form = hull;
        made.hull = inspectSurface(surface, hull, MeshRole::Hull, progress.step(0.4, 1.0));
        if (hasErrors(made.hull.problems)) break;
        const std::vector<std::string> outsiders = takeOutsiders(compartments, made.hull.mesh);
        for (const std::string& name : outsiders)
            made.problems.push_back({Severity::Note, utf8(source.file), fmt::format("part '{}'", name),
                                     source.part.empty()
                                         ? "is not inside the hull, so it counts as a watertight part of it."
                                         : "is not inside the hull, and is left out."});
        settled = outsiders.empty();
    }
    for (const ClosedPart& compartment : compartments) {
        std::optional<MeshSource>& mesh = addCompartmentOfPart(made.project, source, compartment.name).shape.mesh;
        if (mesh && compartment.isHalf) mesh->repairs.mirror = RepairChoice::On;
    }
    return made;
}

Bounds sectionBounds(const Mesh& hull, const Plane& plane) {
    Bounds bounds;
    for (const std::vector<Vec3>& outline : sectionOutlines(hull, plane))
        for (const Vec3 point : outline) bounds.include(point);
    return bounds;
}

double likelyDraft(const Mesh& hull, const Bounds& whole) {
    const Bounds amidships = sectionBounds(hull, {{1.0, 0.0, 0.0}, whole.centre().x});
    const Bounds& depth = amidships.empty() ? whole : amidships;
    const double keel = depth.min.z, height = depth.size().z;
    if (keel < -0.25 * height && depth.max.z > -1e-3 * height) return std::min(0.0, depth.max.z - 1e-6 * height);
    return keel + 0.6 * height;
}

}  // namespace

NewProject projectFromGeometry(const MeshSource& source, const Progress& progress) {
    MeshSource located = source;
    if (!source.file.empty()) located.file = std::filesystem::absolute(source.file).lexically_normal();
    const MeshFormat* const format = meshFormatOf(located.file);
    const bool isGhs = format != nullptr && std::ranges::count(format->extensions, "gf") > 0;
    NewProject made = isGhs ? projectFromGhs(located, progress) : projectFromParts(located, progress);
    if (made.project.name().empty()) made.project.name() = nameFromFile(located.file);
    if (!hasErrors(made.hull.problems)) made.project.perpendiculars = suggestPerpendiculars(made.hull.mesh);
    return made;
}

Perpendiculars suggestPerpendiculars(const Mesh& hull, std::optional<double> draft) {
    const Bounds whole = boundsOf(hull);
    const Bounds waterline = sectionBounds(hull, {{0.0, 0.0, 1.0}, draft ? *draft : likelyDraft(hull, whole)});
    const Bounds& ends = waterline.empty() ? whole : waterline;
    const auto toMillimetre = [](double x) { return std::round(1000.0 * x) / 1000.0 + 0.0; };
    return {std::abs(ends.min.x) < 0.06 * ends.size().x ? 0.0 : toMillimetre(ends.min.x), toMillimetre(ends.max.x)};
}

}  // namespace floodline
