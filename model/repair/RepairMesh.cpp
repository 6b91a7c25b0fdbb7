#include "model/repair/ImportedMesh.h"

#include <fmt/format.h>

#include "model/core/Memory.h"
#include "model/core/Slices.h"
#include "model/repair/RepairSteps.h"

namespace floodline {
namespace {

/// A hundred-thousandth of the model's size, or more if it lies so far out that single precision cannot hold that.
double defaultTolerance(const Bounds& bounds) {
    const double size = length(bounds.size()), farthest = std::max(length(bounds.min), length(bounds.max));
    return std::clamp(2.0 * std::numeric_limits<float>::epsilon() * farthest, 1e-5 * size, 1e-4 * size);
}

std::vector<Shell> joinIntoShells(Mesh loose, RepairJob& job) {
    LinkedMesh surface = weld(std::move(loose), job);
    job.progress.report(0.3);
    if (surface.rings.isSound()) return findShells(surface, job);
    keepSolidsApart(surface, job.tolerance);
    dropDuplicates(surface, job);
    dropCoveredPatches(surface, job);
    if (closeSeams(surface, job)) dropDuplicates(surface, job);
    job.progress.report(0.5);
    return findShells(surface, job);
}

/// A solid may be wound either way, so only its faces that disagree with the rest count.
void reportTurnedFaces(const Nesting& nesting, const std::vector<Shell>& open, RepairJob& job) {
    std::size_t turned = 0, all = 0;
    for (const Shell& shell : nesting.solids)
        turned += std::min(shell.turnedFaces, shell.fileFaces - shell.turnedFaces);
    for (const std::vector<Shell>* shells : {&nesting.bodies, &open}) {
        for (const Shell& shell : *shells) {
            turned += shell.turnedFaces;
            all += shell.fileFaces;
        }
    }
    if (turned == 0) return;
    if (job.options.orient == RepairChoice::Off)
        job.refuse("", fmt::format("{} inwards. Turn them in the modelling program, or allow it here (--orient auto).",
                                   counted(turned, "face looks", "faces look")));
    else if (turned == all)
        job.note("orient", fmt::format("Reversed all {} faces: the surface was inside out.", turned));
    else
        job.note("orient", fmt::format("Reversed {} that looked inwards.", counted(turned, "face")));
}

void assemble(Nesting nesting, std::vector<Shell> open, RepairJob& job) {
    std::size_t faces = 0;
    for (const std::vector<Shell>* shells : {&nesting.bodies, &nesting.solids, &open})
        for (const Shell& shell : *shells) faces += shell.origins.size();
    const auto makeHollow = [&](std::size_t i) {
        turnInsideOut(nesting.solids[i].mesh);
        std::ranges::replace(nesting.solids[i].origins, FaceOrigin::Deck, FaceOrigin::Hole);  // no sea reaches it
    };
    parallelFor(nesting.solids.size(), makeHollow, threadsFor(faces));
    std::vector<FaceOrigin> origins;
    origins.reserve(faces);
    std::vector<Mesh> meshes;
    for (std::vector<Shell>* shells : {&nesting.bodies, &nesting.solids, &open}) {
        for (Shell& shell : *shells) {
            origins.insert(origins.end(), shell.origins.begin(), shell.origins.end());
            meshes.push_back(shells == &open ? Mesh(shell.mesh) : std::move(shell.mesh));  // the refusal needs those
        }
    }
    job.result.mesh = concatenated(std::move(meshes));
    releaseFreedMemory(faces);
    job.result.innerSolids = static_cast<int>(nesting.solids.size());
    reportAddedFaces(std::move(origins), job);
    if (open.empty() && !nesting.bodies.empty())
        checkEnclosure(job);
    else
        refuseOpenShells(open, job);
}

}  // namespace

ImportedMesh repairMesh(Mesh surface, const RepairSettings& settings, const Progress& progress) {
    const Bounds bounds = surface.triangles.empty() ? Bounds{{}, {}} : boundsOf(surface);
    RepairJob job{.role = settings.role,
                  .options = settings.options,
                  .size = length(bounds.size()),
                  .tolerance = settings.options.weldTolerance.value_or(defaultTolerance(bounds)),
                  .seamWidth = settings.seamWidth,
                  .progress = progress};
    std::vector<Shell> shells = joinIntoShells(std::move(surface), job);
    if (!shells.empty()) mirrorHalf(shells, job);
    progress.report(0.7);

    closeShells(shells, job);
    std::vector<Shell> closed, open;
    for (Shell& shell : shells) (shell.closed ? closed : open).push_back(std::move(shell));
    for (Shell& shell : closed) endAtLooseDeck(shell, open, job);
    Nesting nesting = nestShells(std::move(closed), job);
    encloseDrySpace(nesting.bodies, job);
    open = dropLooseSheets(std::move(open), nesting, job);
    progress.report(0.9);
    reportTurnedFaces(nesting, open, job);
    assemble(std::move(nesting), std::move(open), job);
    progress.report(1.0);
    return std::move(job.result);
}

}  // namespace floodline
