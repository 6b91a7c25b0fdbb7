#include "model/repair/RepairSteps.h"

#include <fmt/format.h>

#include <memory>
#include <set>

#include "model/core/Parallel.h"
#include "model/repair/DisjointSets.h"
#include "model/repair/Rims.h"
#include "model/repair/ShellBoolean.h"

namespace floodline {
namespace {

/// Shells that share less than this of the smaller one's volume only touch, as far as a file's digits can tell.
constexpr double kTouching = 1e-5;

/// A shell with what the search needs to know of it. It stays in one place, as its operand refers to it.
struct Body {
    explicit Body(Shell closed) : shell(std::move(closed)), operand(shell), volume(massProperties(shell.mesh).volume) {}

    Shell shell;
    Operand operand;
    double volume;
};

std::vector<Segment> outlineOf(const Bounds& box) {
    const std::vector<Vec3> corners = boxMesh(box).vertices;
    std::vector<Segment> edges;
    for (std::size_t corner = 0; corner < corners.size(); ++corner)
        for (const std::size_t step : {1, 2, 4})
            if ((corner & step) == 0) edges.push_back({corners[corner], corners[corner + step]});
    return edges;
}

/// Sorts shells, from the largest down, into those that stand free and those inside them.
class Nester {
public:
    /// With `findsSolids`, a shell that is mostly inside another is cut off where it sticks out.
    Nester(std::vector<Shell> shells, bool findsSolids, RepairJob& job)
        : m_job(job), m_findsSolids(findsSolids), m_bodies(shells.size()), m_united(shells.size()) {
        parallelFor(
            shells.size(), [&](std::size_t i) { m_bodies[i] = std::make_unique<Body>(std::move(shells[i])); },
            shells.size() < 64 ? 1 : 0);
        std::ranges::stable_sort(m_bodies, std::greater(), [](const auto& body) { return body->volume; });
        std::vector<Bounds> boxes(m_bodies.size());
        std::ranges::transform(m_bodies, boxes.begin(),
                               [](const auto& body) { return body->operand.enclosure.bounds(); });
        const BoxTree tree(boxes);
        for (std::uint32_t index = 1; index < boxes.size(); ++index) {
            job.progress.throwIfCancelled();
            std::set<std::uint32_t> larger;
            tree.forEachMeeting(boxes[index], [&](std::uint32_t other) {
                if (other < index && m_bodies[m_united.find(other)]) larger.insert(m_united.find(other));
            });
            for (const std::uint32_t other : larger)
                if (m_bodies[m_united.find(index)]) settle(other, m_united.find(index));
        }
        report();
    }

    std::vector<Shell> takeOuter() {
        std::vector<Shell> shells;
        for (const std::unique_ptr<Body>& body : m_bodies)
            if (body) shells.push_back(std::move(body->shell));
        return shells;
    }
    std::vector<Shell> takeInner() { return std::move(m_inner); }

private:
    void settle(std::uint32_t a, std::uint32_t b) {
        const std::uint32_t first = std::min(a, b), second = std::max(a, b);
        Body &large = *m_bodies[first], &small = *m_bodies[second];
        if (!surfacesCross(large.operand, small.operand)) {
            const Mesh& mesh = small.shell.mesh;
            if (large.operand.enclosure.contains(mesh.vertices[mesh.triangles[0][0]])) takeInside(second);
            return;
        }
        std::optional<Shell> common = combinedShells(large.operand, small.operand, ShellOperation::Common);
        if (!common) return warnOfDoubleCount(small.operand.enclosure.bounds(), "may overlap");
        const double shared = massProperties(common->mesh).volume;
        if (shared <= kTouching * small.volume) return;
        if (shared >= (1.0 - kTouching) * small.volume) return takeInside(second);

        const Bounds region = boundsOf(common->mesh);
        if (m_findsSolids && shared > 0.5 * small.volume && m_job.options.uniteShells != RepairChoice::On) {
            m_job.warn(
                regionText(small.operand.enclosure.bounds()),
                fmt::format("a shell overlaps the compartment's wall. Its {} m³ inside were taken as a solid, and "
                            "its {} m³ outside were left out. If it is part of the compartment, use "
                            "--unite-shells on.",
                            figures(shared), figures(small.volume - shared)));
            m_inner.push_back(std::move(*common));
            m_bodies[second].reset();
        } else if (m_job.options.uniteShells == RepairChoice::Off || !unite(first, second)) {
            warnOfDoubleCount(region, fmt::format("overlap by {} m³", figures(shared)));
        } else {
            m_overlaps.push_back(region);
            m_shared += shared;
        }
    }

    void takeInside(std::uint32_t index) {
        m_inner.push_back(std::move(m_bodies[index]->shell));
        m_bodies[index].reset();
    }

    bool unite(std::uint32_t first, std::uint32_t second) {
        std::optional<Shell> both =
            combinedShells(m_bodies[first]->operand, m_bodies[second]->operand, ShellOperation::Union);
        if (!both) return false;
        both->fileFaces = m_bodies[first]->shell.fileFaces + m_bodies[second]->shell.fileFaces;
        both->turnedFaces = m_bodies[first]->shell.turnedFaces + m_bodies[second]->shell.turnedFaces;
        m_bodies[first] = std::make_unique<Body>(std::move(*both));
        m_bodies[second].reset();
        m_united.join(first, second);
        return true;
    }

    void warnOfDoubleCount(const Bounds& region, std::string_view fact) {
        m_job.warn(regionText(region),
                   fmt::format("two shells {} and were not united, so what they share counts twice. Unite them in the "
                               "modelling program.",
                               fact));
    }

    void report() {
        if (m_overlaps.empty()) return;
        Bounds all;
        std::vector<Segment> edges;
        for (const Bounds& region : m_overlaps) {
            all.include(region);
            std::ranges::copy(outlineOf(region), std::back_inserter(edges));
        }
        m_job.note("unite_shells",
                   fmt::format("United shells that overlap in {} within {}, so that {} m³ count only once.",
                               counted(m_overlaps.size(), "place"), regionText(all), figures(m_shared)),
                   std::move(edges));
    }

    RepairJob& m_job;
    bool m_findsSolids;
    std::vector<std::unique_ptr<Body>> m_bodies;  ///< null once a shell is inside another or united with it
    DisjointSets m_united;
    std::vector<Shell> m_inner;
    std::vector<Bounds> m_overlaps;
    double m_shared = 0.0;
};

void noteDroppedShells(const std::vector<Shell>& dropped, RepairJob& job) {
    if (dropped.empty()) return;
    std::vector<Segment> edges;
    for (const Shell& shell : dropped) std::ranges::copy(outlineOf(boundsOf(shell.mesh)), std::back_inserter(edges));
    std::string description =
        fmt::format("Left out {} within {}.", counted(dropped.size(), "inner shell"), regionText(boundsOf(edges)));
    job.note("drop_inner", std::move(description), std::move(edges));
}

struct DroppedSheets {
    std::size_t count = 0;
    double area = 0.0;
    std::vector<Segment> edges;

    void add(const Mesh& sheet) {
        count += 1;
        area += areaOf(sheet);
        std::ranges::copy(openEdgesOf(sheet), std::back_inserter(edges));
    }
    std::string text() const { return fmt::format("{} of {} m²", counted(count, "loose sheet"), figures(area)); }
};

}  // namespace

Nesting nestShells(std::vector<Shell> closed, RepairJob& job) {
    if (closed.size() < 2) return {std::move(closed), {}};
    const bool isCompartment = job.role == MeshRole::Compartment;
    Nester outer(std::move(closed), isCompartment, job);
    Nesting nesting{outer.takeOuter(), {}};
    if (!isCompartment && job.options.dropInner != RepairChoice::Off) {
        noteDroppedShells(outer.takeInner(), job);
        return nesting;
    }
    Nester inner(outer.takeInner(), false, job);
    nesting.solids = inner.takeOuter();
    noteDroppedShells(inner.takeInner(), job);
    if (!isCompartment && !nesting.solids.empty())
        job.warn("", fmt::format("{} kept, as was asked, and so gives no buoyancy.",
                                 counted(nesting.solids.size(), "inner shell was", "inner shells were")));
    return nesting;
}

std::vector<Shell> dropLooseSheets(std::vector<Shell> open, const Nesting& nesting, RepairJob& job) {
    if (open.empty() || nesting.bodies.empty() || job.options.dropInner == RepairChoice::Off) return open;
    Mesh whole;
    bool capped = false, hasOwnDeck = job.role == MeshRole::Hull;
    for (const Shell& body : nesting.bodies) {
        append(whole, body.mesh);
        hasOwnDeck = hasOwnDeck && std::ranges::count(body.origins, FaceOrigin::Deck) == 0;
        capped =
            capped || std::ranges::any_of(body.origins, [](FaceOrigin origin) { return origin > FaceOrigin::Hole; });
    }
    Enclosure bodies(whole);
    const double enclosed = massProperties(whole).volume, negligible = 2e-4 * enclosed,
                 smallArea = 0.01 * areaOf(whole);

    // A sheet outside matters if it could hold some volume, or if it may be the side above a rim that we closed.
    DroppedSheets inside, outside;
    std::vector<Shell> kept;
    double held = 0.0, upright = 0.0;
    for (Shell& sheet : open) {
        const double volume = std::abs(volumeWithin(sheet.mesh, findRims(sheet.mesh)));
        const bool isInside = shareOutside(sheet.mesh, bodies, 1e-3 * job.size) < 0.05;
        const bool mayBeSolid = job.role == MeshRole::Compartment && volume > negligible;
        if (isInside && !mayBeSolid) {
            inside.add(sheet.mesh);
            continue;
        }
        if (hasOwnDeck && volume < enclosed && standsOnDeck(sheet.mesh, bodies, 1e-3 * job.size)) {
            outside.add(sheet.mesh);
            continue;
        }
        double side = 0.0;
        for (const Triangle& triangle : sheet.mesh.triangles) side += std::abs(areaVector(sheet.mesh, triangle).y);
        const bool matters = held + volume > negligible || (capped && upright + side > smallArea);
        if (matters && job.options.dropInner != RepairChoice::On && !(sheet.partition && isInside)) {
            kept.push_back(std::move(sheet));
            continue;
        }
        held += volume;
        upright += side;
        outside.add(sheet.mesh);
    }
    if (outside.area > 0.1 * smallArea)
        job.warn(regionText(boundsOf(outside.edges)),
                 fmt::format("left out {}. Close what is meant to hold a volume.", outside.text()));
    if (outside.count > 0) job.note("drop_inner", fmt::format("Dropped {}.", outside.text()), outside.edges);
    if (inside.count > 0)
        job.note("drop_inner", fmt::format("Dropped {} from the inside.", inside.text()), inside.edges);
    return kept;
}

}  // namespace floodline
