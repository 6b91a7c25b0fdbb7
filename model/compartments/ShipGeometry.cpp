#include "model/compartments/ShipGeometry.h"

#include <fmt/format.h>

#include <map>

#include "model/compartments/Cells.h"
#include "model/compartments/Compartments.h"
#include "model/compartments/MeshFiles.h"
#include "model/core/Files.h"
#include "model/core/Parallel.h"
#include "model/geometry/Clip.h"
#include "model/geometry/Mesh.h"
#include "model/project/Validate.h"
#include "model/repair/Thickening.h"

namespace floodline {

using ImportedPointer = std::shared_ptr<const ImportedMesh>;
using CompartmentPointer = std::shared_ptr<const CutCompartment>;

struct HullFacts {
    Bounds bounds;
    double volume = 0.0;
    std::vector<Vec3> deckEdge;
    double centreplane = 0.0;
};

struct GeometryMemory {
    MeshFiles files;
    Memo<Vec3, ImportedPointer> barges;
    Memo<ImportedPointer, std::optional<HullFacts>> hulls;
    Memo<std::pair<ImportedPointer, double>, std::optional<Bounds>> sections;
    Memo<std::pair<ImportedPointer, double>, std::shared_ptr<const Mesh>> shells;
    Memo<std::pair<std::shared_ptr<const Mesh>, Attachment>, std::shared_ptr<const Mesh>> attached;
    Memo<CompartmentRecipe, CompartmentPointer> compartments;
    Memo<std::vector<CompartmentPointer>, std::optional<double>>
        additions;  ///< a compartment, and the earlier ones that overlap it
    std::map<std::pair<CompartmentPointer, CompartmentPointer>, double> overlaps;

    void sweep() {
        files.sweep();
        barges.sweep();
        hulls.sweep();
        sections.sweep();
        shells.sweep();
        attached.sweep();
        compartments.sweep();
        additions.sweep();
    }
};

namespace {

/// The share of a mesh compartment that may lie outside the hull, since their files give one curve different facets.
constexpr double kToleratedOutside = 0.005;

double centreplaneOf(const Bounds& hull, Vec3 centreOfVolume) {
    // Shares of the breadth. The two sides of a curved hull need not have the same facets.
    constexpr double kSymmetric = 2e-3, kCentred = 2e-4;
    const double middle = hull.centre().y, breadth = hull.size().y;
    if (std::abs(middle) <= kCentred * breadth) return 0.0;
    const bool isSymmetric = std::abs(centreOfVolume.y - middle) <= kSymmetric * breadth;
    return isSymmetric || hull.min.y >= 0.0 || hull.max.y <= 0.0 ? middle : 0.0;
}

Bounds sectionBoundsOf(const Mesh& hull, double x) {
    Bounds section;
    for (const std::vector<Vec3>& outline : sectionOutlines(hull, {{1.0, 0.0, 0.0}, x}))
        for (const Vec3& point : outline) section.include(point);
    return section.empty() ? boundsOf(hull) : section;
}

HullFacts factsOf(const ImportedMesh& hull) {
    const Bounds bounds = boundsOf(hull.mesh);
    const MassProperties mass = massProperties(hull.mesh);
    HullFacts facts{bounds, mass.volume, deckEdgeOf(hull.mesh), centreplaneOf(bounds, mass.centre)};
    for (const Segment& segment : hull.assumedRim) facts.deckEdge.push_back(segment[0]);
    return facts;
}

std::string cubicMetres(double volume) {
    return volume >= 1.0 ? fmt::format("{:.2f} m³", volume) : fmt::format("{:.3g} m³", volume);
}

/// One build, in named steps.
class GeometryJob {
public:
    GeometryJob(const Project& project, GeometryMemory& memory, unsigned threads)
        : m_project(project), m_memory(memory), m_threads(threads) {}

    ShipGeometry run(const Progress& progress) {
        if (Problems tooMany = oversized(m_project); !tooMany.empty()) throw InputError(std::move(tooMany));
        makeHull(progress.step(0.0, 0.5));
        addShellAndAppendages(progress.step(0.5, 0.55));
        cutCompartments(progress.step(0.55, 0.9));
        describeCompartments();
        findOverlaps(progress.step(0.9, 1.0));
        m_memory.sweep();
        return std::move(m_ship);
    }

private:
    void report(Severity severity, std::string place, std::string pointer, std::string message) {
        m_ship.problems.push_back(
            {severity, utf8(m_project.file), std::move(place), std::move(message), std::move(pointer)});
    }

    std::string compartmentPlace(std::size_t compartment) const {
        return fmt::format("compartment '{}'", m_project.compartments[compartment].id.text);
    }

    void reportOnCompartment(Severity severity, std::size_t compartment, std::string_view key, std::string message) {
        report(severity, compartmentPlace(compartment), fmt::format("/compartments/{}/{}", compartment, key),
               std::move(message));
    }

    /// Null if the mesh is of no use.
    ImportedPointer importFor(const MeshSource& source, MeshRole role, const std::string& owner,
                              const std::string& pointer, const Progress& progress) {
        const ImportedPointer mesh = m_memory.files.get(source, role, progress);
        const Problems problems = problemsOf(*mesh, source, owner, pointer);
        m_ship.problems.insert(m_ship.problems.end(), problems.begin(), problems.end());
        return hasErrors(problems) ? nullptr : mesh;
    }

    /// The hull's own values must be right before anything can be made of it.
    void checkHullForm() const {
        Problems problems =
            validate({.file = m_project.file, .hull = {m_project.hull.form, m_project.hull.shellThickness}});
        if (hasErrors(problems)) throw InputError(std::move(problems));
    }

    void makeHull(const Progress& progress) {
        checkHullForm();
        if (const Barge* barge = std::get_if<Barge>(&m_project.hull.form)) {
            const Vec3 corner{barge->length, 0.5 * barge->breadth, barge->depth};
            ImportedPointer& box = m_memory.barges[corner];
            if (!box)
                box = std::make_shared<const ImportedMesh>(ImportedMesh{boxMesh({{0.0, -corner.y, 0.0}, corner})});
            m_ship.moulded = box;
        } else {
            m_ship.moulded =
                importFor(std::get<MeshSource>(m_project.hull.form), MeshRole::Hull, "hull", "/hull", progress);
            if (!m_ship.moulded) throw InputError(m_ship.problems);
        }
        std::optional<HullFacts>& facts = m_memory.hulls[m_ship.moulded];
        m_hull = facts ? *facts : facts.emplace(factsOf(*m_ship.moulded));
        m_ship.deckEdge = m_hull.deckEdge;
        m_ship.perpendiculars =
            m_project.perpendiculars.value_or(Perpendiculars{m_hull.bounds.min.x, m_hull.bounds.max.x});
        m_ship.centreplane = m_hull.centreplane;
        std::optional<Bounds>& midship = m_memory.sections[{m_ship.moulded, m_ship.amidships()}];
        m_ship.midship =
            midship ? *midship : midship.emplace(sectionBoundsOf(m_ship.moulded->mesh, m_ship.amidships()));
    }

    void addShellAndAppendages(const Progress& progress) {
        const Hull& hull = m_project.hull;
        std::shared_ptr<const Mesh>& shell = m_memory.shells[{m_ship.moulded, hull.shellThickness}];
        if (!shell && hull.shellThickness == 0.0) shell = {m_ship.moulded, &m_ship.moulded->mesh};
        if (!shell) shell = std::make_shared<const Mesh>(thickened(m_ship.moulded->mesh, hull.shellThickness));
        m_ship.buoyant = shell;
        for (const bool deduct : {false, true})  // a tunnel also goes through a skeg
            for (std::size_t i = 0; i < hull.appendages.size(); ++i)
                if (hull.appendages[i].deduct == deduct) attach(i, progress);
    }

    void attach(std::size_t index, const Progress& progress) {
        const Appendage& appendage = m_project.hull.appendages[index];
        const std::string place = fmt::format("appendage '{}'", appendage.name),
                          pointer = fmt::format("/hull/appendages/{}", index);
        Attachment attachment{.deduct = appendage.deduct};
        if (const Piece* piece = std::get_if<Piece>(&appendage.body)) {
            const std::optional<ResolvedPiece> limits = resolve(*piece, m_project);
            if (!limits || !isWellFormed(*limits) || !(appendage.deduct || isBounded(*limits))) return;
            attachment.piece = *limits;
        } else {
            attachment.mesh =
                importFor(asAppendage(std::get<MeshSource>(appendage.body)), MeshRole::Hull, place, pointer, progress);
            if (!attachment.mesh) return;
        }
        std::shared_ptr<const Mesh>& result = m_memory.attached[{m_ship.buoyant, attachment}];
        if (!result) {
            std::optional<Mesh> mesh = withAttachment(*m_ship.buoyant, attachment);
            if (!mesh)
                return report(Severity::Error, place, pointer,
                              "cannot be joined to the hull. Unite the two in the program that made them, or give the "
                              "appendage as a box.");
            if (massProperties(*mesh).volume <= 1e-6 * m_hull.volume)
                return report(Severity::Error, place, pointer, "takes away the whole hull. Check its limits.");
            result = std::make_shared<const Mesh>(std::move(*mesh));
        }
        m_ship.buoyant = result;
    }

    /// Nothing if the shape is in error.
    std::optional<CompartmentRecipe> recipeOf(std::size_t compartment, const Progress& progress) {
        const std::optional<ResolvedShape> shape =
            resolve(m_project.compartments[compartment].shape, m_project, m_ship.centreplane);
        if (!shape || !std::ranges::all_of(shape->pieces, isWellFormed)) return std::nullopt;
        CompartmentRecipe recipe{m_ship.moulded, nullptr, shape->meshMirror, shape->pieces};
        if (!shape->mesh) return recipe.pieces.empty() ? std::nullopt : std::optional(recipe);
        if (shape->mesh->file.empty()) return std::nullopt;
        recipe.ownMesh = importFor(*shape->mesh, MeshRole::Compartment, compartmentPlace(compartment),
                                   fmt::format("/compartments/{}/shape", compartment), {progress.cancelled});
        return recipe.ownMesh ? std::optional(recipe) : std::nullopt;
    }

    void cutCompartments(const Progress& progress) {
        std::vector<CompartmentPointer*> slots(m_project.compartments.size());
        std::map<CompartmentPointer*, CompartmentRecipe> missing;
        for (std::size_t i = 0; i < slots.size(); ++i) {
            const std::optional<CompartmentRecipe> recipe = recipeOf(i, progress);
            if (!recipe) continue;
            slots[i] = &m_memory.compartments[*recipe];
            if (!*slots[i]) missing.emplace(slots[i], *recipe);
        }
        const std::vector<std::pair<CompartmentPointer*, CompartmentRecipe>> jobs(missing.begin(), missing.end());
        parallelFor(
            jobs.size(),
            [&](std::size_t job) {
                progress.throwIfCancelled();
                *jobs[job].first = std::make_shared<const CutCompartment>(cutCompartment(jobs[job].second));
            },
            m_threads);
        for (const CompartmentPointer* slot : slots) m_compartments.push_back(slot == nullptr ? nullptr : *slot);
        progress.report(1.0);
    }

    void describeCompartments() {
        const CutCompartment none;
        for (std::size_t i = 0; i < m_compartments.size(); ++i) {
            const Compartment& compartment = m_project.compartments[i];
            const CutCompartment& cut = m_compartments[i] ? *m_compartments[i] : none;
            m_ship.compartments.push_back({compartment.id, cut.mesh, cut.mass, cut.bounds});
            if (m_compartments[i] && cut.mesh->triangles.empty())
                reportOnCompartment(
                    Severity::Warning, i, "shape",
                    fmt::format("has no volume: its limits lie outside {}, or all of it is deducted. Check them.",
                                cut.fromHull ? "the hull" : "its mesh"));
            if (cut.outsideVolume > kToleratedOutside * cut.mass.volume)
                reportOnCompartment(
                    Severity::Warning, i, "shape/file",
                    fmt::format("{} of its {} lie outside the hull, and are counted all the same. Check the "
                                "mesh's unit, axes and origin.",
                                cubicMetres(cut.outsideVolume), cubicMetres(cut.mass.volume)));
            if (cut.solidsVolume > 0.0 && permeabilityOf(compartment) < 1.0)
                reportOnCompartment(
                    Severity::Warning, i, "permeability",
                    fmt::format(
                        "has solids inside and also a permeability of {}, which may deduct its machinery "
                        "twice. Set the permeability to 1 if the solids stand for all that is in the compartment.",
                        permeabilityOf(compartment)));
        }
    }

    void findOverlaps(const Progress& progress) {
        std::map<std::pair<CompartmentPointer, CompartmentPointer>, double> known;
        double assigned = 0.0;
        for (std::size_t i = 0; i < m_compartments.size(); ++i) {
            if (!m_compartments[i]) continue;
            std::vector<CompartmentPointer> overlapping;
            for (std::size_t j = 0; j < i; ++j) {
                if (!m_compartments[j] ||
                    !hasVolume(commonBounds(m_compartments[i]->bounds, m_compartments[j]->bounds)))
                    continue;
                progress.throwIfCancelled();
                const auto [entry, isNew] = m_memory.overlaps.try_emplace({m_compartments[j], m_compartments[i]});
                if (isNew) entry->second = overlapVolume(*m_compartments[j], *m_compartments[i]);
                known.insert(*entry);
                if (entry->second == 0.0) continue;
                addOverlap(j, i, entry->second);
                overlapping.push_back(m_compartments[j]);
            }
            assigned += volumeAddedBy(m_compartments[i], std::move(overlapping));
        }
        m_memory.overlaps = std::move(known);
        m_ship.unassignedVolume = m_hull.volume - assigned > 1e-9 * m_hull.volume ? m_hull.volume - assigned : 0.0;
    }

    void addOverlap(std::size_t first, std::size_t second, double volume) {
        const CompartmentId &a = m_project.compartments[first].id, &b = m_project.compartments[second].id;
        m_ship.overlaps.push_back({a, b, volume});
        reportOnCompartment(
            Severity::Warning, second, "shape",
            fmt::format("'{}' and '{}' overlap by {}, which counts twice when both hold liquid. Change the "
                        "shape of one of them.",
                        a.text, b.text, cubicMetres(volume)));
    }

    double volumeAddedBy(const CompartmentPointer& compartment, std::vector<CompartmentPointer> overlapping) {
        if (overlapping.empty()) return addedVolume(*compartment, {});
        std::vector<const CutCompartment*> earlier(overlapping.size());
        std::ranges::transform(overlapping, earlier.begin(),
                               [](const CompartmentPointer& other) { return other.get(); });
        overlapping.push_back(compartment);
        std::optional<double>& added = m_memory.additions[overlapping];
        return added ? *added : added.emplace(addedVolume(*compartment, earlier));
    }

    const Project& m_project;
    GeometryMemory& m_memory;
    unsigned m_threads;
    ShipGeometry m_ship;
    HullFacts m_hull;
    std::vector<CompartmentPointer> m_compartments;  ///< null for a compartment in error
};

}  // namespace

std::optional<double> ShipGeometry::draftAt(double x, Attitude attitude, double seaLevel) const {
    if (std::abs(std::cos(attitude.heel)) < std::sin(radians(0.5))) return std::nullopt;
    const Vec3 up = attitude.up();
    return (seaLevel - up.x * x - up.y * centreplane) / up.z;
}

struct GeometryBuilder::Cache {
    unsigned threads = 0;
    GeometryMemory memory;
};

GeometryBuilder::GeometryBuilder(unsigned threads) : m_cache(std::make_unique<Cache>()) {
    m_cache->threads = threads;
}

GeometryBuilder::~GeometryBuilder() = default;

std::shared_ptr<const ShipGeometry> GeometryBuilder::build(const Project& project, const Progress& progress) {
    return std::make_shared<const ShipGeometry>(GeometryJob(project, m_cache->memory, m_cache->threads).run(progress));
}

}  // namespace floodline
