// What is said of the finished mesh.
#include "model/repair/RepairSteps.h"

#include <fmt/format.h>

#include "model/repair/Rims.h"
#include "model/repair/Symmetry.h"
#include "model/repair/VertexPool.h"
#include "model/repair/Winding.h"

namespace floodline {
namespace {

struct AddedFaces {
    std::vector<std::uint32_t> faces;
    std::vector<Segment> rim;
    std::size_t openings = 0;
    double area = 0.0;
};

AddedFaces facesFrom(FaceOrigin origin, const std::vector<FaceOrigin>& origins, const Mesh& mesh) {
    AddedFaces added;
    std::vector<Triangle> triangles;
    for (std::uint32_t face = 0; face < origins.size(); ++face) {
        if (origins[face] != origin) continue;
        added.faces.push_back(face);
        triangles.push_back(mesh.triangles[face]);
    }
    if (triangles.empty()) return added;
    const Mesh part = MeshExtractor(mesh.vertices).extract(std::move(triangles));
    added.rim = openEdgesOf(part);
    added.openings = findRims(part).size();
    added.area = areaOf(part);
    return added;
}

void reportTransom(const AddedFaces& transom, RepairJob& job) {
    const Mesh& mesh = job.result.mesh;
    job.note("close_deck",
             fmt::format("Closed {} m² of missing transom or end at {}.", figures(transom.area),
                         regionText(boundsOf(transom.rim))),
             transom.rim);
    double aft = 0.0, forward = 0.0;
    for (const std::uint32_t face : transom.faces) {
        const double area = areaVector(mesh, mesh.triangles[face]).x;
        (area < 0.0 ? aft : forward) += std::abs(area);
    }
    const double meanSection = massProperties(mesh).volume / boundsOf(mesh).size().x;
    if (job.role == MeshRole::Hull && std::max(aft, forward) > 1.05 * meanSection)
        job.warn(regionText(boundsOf(transom.rim)),
                 "the end that was closed is larger than the hull's mean section. Check that it is a transom, and "
                 "that no part of the hull is missing.");
}

void reportDeck(AddedFaces deck, bool mayBeTorn, RepairJob& job) {
    const Bounds rim = boundsOf(deck.rim), all = boundsOf(job.result.mesh);
    const bool level = rim.size().z < 1e-4 * job.size;
    const double lowest = std::round(rim.min.z * 1e4) / 1e4 + 0.0;
    job.note("close_deck",
             fmt::format("Closed the open top with an assumed deck of {} m²; its rim is {}at z = {} m.",
                         figures(deck.area), level ? "" : "lowest ", lowest),
             deck.rim);
    if (mayBeTorn && !level && rim.min.z < all.centre().z)
        job.warn(regionText(rim),
                 "the rim of the assumed deck dips below half the depth. Check that no part of the "
                 "side is missing.");
    job.result.assumedRim = std::move(deck.rim);
    job.result.assumedDeck = std::move(deck.faces);
}

/// Whether the shell is open all along one flat side, and does not lie about y = 0 as a whole hull does.
bool mayBeHalf(const Rim& rim, const Mesh& shell) {
    const Bounds bounds = boundsOf(shell);
    const Vec3 size = bounds.size();
    const bool isCut = std::abs(rim.area.y) >= 0.5 * size.x * size.z || std::abs(rim.normal().y) > 0.99;  // or walls
    if (!isCut || std::abs(bounds.centre().y) < 0.25 * size.y) return false;
    const double side = rim.area.y > 0.0 ? bounds.max.y : bounds.min.y;
    double along = 0.0;
    for (const auto& [from, to] : openEdgesOf(shell))
        if (std::max(std::abs(from.y - side), std::abs(to.y - side)) < 0.02 * size.y) along += std::abs(to.x - from.x);
    return along > 0.9 * size.x;
}

/// An option is named only where it restores the shape, and with the fact on which that rests.
std::string remedyFor(const Rim& rim, const Mesh& shell, const RepairJob& job) {
    const Vec3 size = boundsOf(shell).size();
    const std::string otherwise = " Otherwise close it in the modelling program.";
    if (mayBeHalf(rim, shell))
        return fmt::format("If it is half of a hull that is {} m broad, mirror it (--mirror on).{}",
                           figures(2.0 * size.y), otherwise);
    if (rim.area.z < -0.5 * size.x * size.y)
        return (skewnessOf(shell).y < kLeastSkewness
                    ? "If this is the deck and z points down in the file, say so (--z-down)."
                    : "If this is the centreplane and y points up in the file, say so (--up +y).") +
               otherwise;
    if (rim.normal().z > 0.7 && job.options.closeDeck == RepairChoice::Off)
        return "Close it in the modelling program, or allow an assumed deck (--close-deck auto).";
    if (rim.warp(shell) < 1e-3 * rim.perimeter)
        return "If the missing part is flat, have it filled (--fill-holes on)." + otherwise;
    return "The missing part is not flat, so its shape is unknown: close it in the modelling program.";
}

}  // namespace

void reportAddedFaces(std::vector<FaceOrigin> origins, RepairJob& job) {
    if (std::ranges::all_of(origins, [](FaceOrigin origin) { return origin == FaceOrigin::File; })) return;
    const Mesh& mesh = job.result.mesh;
    if (AddedFaces holes = facesFrom(FaceOrigin::Hole, origins, mesh); !holes.faces.empty())
        job.note("fill_holes",
                 fmt::format("Filled {} of {} m² within {}.", counted(holes.openings, "hole"), figures(holes.area),
                             regionText(boundsOf(holes.rim))),
                 holes.rim);
    if (const AddedFaces transom = facesFrom(FaceOrigin::Transom, origins, mesh); !transom.faces.empty())
        reportTransom(transom, job);
    const bool wasOpen = std::ranges::count(origins, FaceOrigin::Deck) > 0;
    std::ranges::replace(origins, FaceOrigin::Cover, FaceOrigin::Deck);
    if (AddedFaces deck = facesFrom(FaceOrigin::Deck, origins, mesh); !deck.faces.empty())
        reportDeck(std::move(deck), wasOpen, job);
}

void refuseOpenShells(const std::vector<Shell>& open, RepairJob& job) {
    Rim largest;
    const Mesh* itsShell = nullptr;
    std::size_t count = 0;
    for (const Shell& shell : open) {
        std::ranges::copy(openEdgesOf(shell.mesh), std::back_inserter(job.result.openEdges));
        for (Rim& rim : findRims(shell.mesh)) {
            count += 1;
            if (count > 1 && length(rim.area) <= length(largest.area)) continue;
            largest = std::move(rim);
            itsShell = &shell.mesh;
        }
    }
    if (itsShell == nullptr) return job.refuse("", "the faces enclose no volume. Export the model as a closed solid.");
    job.refuse(regionText(largest.bounds),
               fmt::format("the surface is open here, with a hole of {} m² that cannot be closed safely ({} in "
                           "{} in all). {}",
                           figures(length(largest.area)), counted(job.result.openEdges.size(), "open edge"),
                           counted(count, "loop"), remedyFor(largest, *itsShell, job)));
}

void checkEnclosure(RepairJob& job) {
    const Mesh& mesh = job.result.mesh;
    const double volume = massProperties(mesh).volume;
    if (!(volume > 1e-14 * job.size * job.size * job.size))
        return job.refuse("", "the faces enclose no volume. Export the model as a closed solid.");

    const Miscount miscount = estimateMiscount(mesh);
    const std::string fault = fmt::format(
        "the surface overlaps itself, so about {} m³ ({:.2f} %) are counted "
        "wrongly. Mend it in the modelling program.",
        figures(miscount.volume), 100.0 * miscount.volume / volume);
    if (miscount.volume > 0.01 * volume && job.options.uniteShells != RepairChoice::Off)
        job.refuse(regionText(miscount.region), fault);
    else if (miscount.volume > 2e-4 * volume)
        job.warn(regionText(miscount.region), fault);

    if (job.role != MeshRole::Hull) return;
    const Vec3 size = boundsOf(mesh).size();
    const double thickness = 2.0 * volume / areaOf(mesh);
    if (thickness < 0.03 * std::min({size.x, size.y, size.z}))
        job.warn("", fmt::format("the model is on average only {:.2g} m thick, so it may be plating that the sea "
                                 "gets behind. If so, close its gaps or export the outer surface alone.",
                                 thickness));
}

}  // namespace floodline
