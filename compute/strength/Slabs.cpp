#include "compute/strength/Slabs.h"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <span>

#include "compute/solver/MomentTree.h"
#include "model/geometry/Clip.h"

namespace floodline::girder {
namespace {

/// The x of the largest flat faces across the shape, at which its sectional area steps.
std::vector<double> stepsOf(const Mesh& mesh, const Bounds& bounds) {
    constexpr std::size_t kMostSteps = 16;
    constexpr double kLeastShare = 0.02;
    const Vec3 size = bounds.size();
    std::map<double, double> areas;
    for (const Triangle& triangle : mesh.triangles) {
        const Vec3 a = mesh.vertices[triangle[0]], b = mesh.vertices[triangle[1]], c = mesh.vertices[triangle[2]];
        if (a.x == b.x && a.x == c.x) areas[a.x] += 0.5 * cross(b - a, c - a).x;
    }
    std::vector<double> steps;
    for (const auto& [x, area] : areas)
        if (std::abs(area) > kLeastShare * size.y * size.z) steps.push_back(x);
    std::ranges::stable_sort(steps, std::greater(), [&](double x) { return std::abs(areas.at(x)); });
    steps.resize(std::min(steps.size(), kMostSteps));
    return steps;
}

/// Between the slabs, in rising order.
std::vector<double> cutsOf(const Mesh& mesh, const Bounds& bounds, int count) {
    const double spacing = bounds.size().x / count;
    std::vector<double> cuts;
    const auto add = [&](double x) {
        const auto isApart = [&](double other) { return std::abs(other - x) > 0.01 * spacing; };
        if (isApart(bounds.min.x) && isApart(bounds.max.x) && std::ranges::all_of(cuts, isApart)) cuts.push_back(x);
    };
    std::ranges::for_each(stepsOf(mesh, bounds), add);
    for (int cut = 1; cut < count; ++cut) add(bounds.min.x + cut * spacing);
    std::ranges::sort(cuts);
    return cuts;
}

/// By halving, so that no triangle is visited for every slab.
void addSlabs(const Mesh& mesh, std::span<const double> cuts, std::vector<Slab>& slabs) {
    if (mesh.triangles.empty()) return;
    if (cuts.empty()) {
        const Solid solid(mesh, 1);
        if (solid.volume() > 0.0) slabs.push_back({solid, solid.bounds()});
        return;
    }
    const std::size_t middle = cuts.size() / 2;
    addSlabs(clipped(mesh, std::array{Plane{{1.0, 0.0, 0.0}, cuts[middle]}}), cuts.first(middle), slabs);
    addSlabs(clipped(mesh, std::array{Plane{{-1.0, 0.0, 0.0}, -cuts[middle]}}), cuts.subspan(middle + 1), slabs);
}

struct CutSolid {
    std::weak_ptr<const Mesh> mesh;
    std::once_flag isCut;
    std::vector<Slab> slabs;
};

/// The one entry for a solid and a number of slabs. Those of meshes that are gone are dropped as new ones come.
std::shared_ptr<CutSolid> entryFor(const Solid& solid, const std::shared_ptr<const Mesh>& mesh, int count) {
    static std::mutex mutex;
    static std::map<std::pair<std::uint32_t, int>, std::shared_ptr<CutSolid>> entries;
    const std::scoped_lock lock(mutex);
    const std::pair key(solid.tree().serial(), count);
    if (const auto known = entries.find(key); known != entries.end()) return known->second;
    std::erase_if(entries, [](const auto& entry) { return entry.second->mesh.expired(); });
    auto entry = std::make_shared<CutSolid>();
    entry->mesh = mesh;
    return entries[key] = std::move(entry);
}

}  // namespace

std::shared_ptr<const std::vector<Slab>> slabsOf(const Ship& ship, SolidIndex solid, int perHull) {
    const Solid& whole = ship.solids[solid];
    if (!(whole.volume() > 0.0)) return std::make_shared<const std::vector<Slab>>();
    const std::shared_ptr<const Mesh>& mesh =
        solid == Ship::kHull ? ship.geometry->buoyant : ship.geometry->compartments[solid - 1].mesh;
    const double share = std::min(1.0, whole.bounds().size().x / ship.hull().bounds().size().x);
    const int count = std::max(1, static_cast<int>(std::ceil(share * perHull)));
    const std::shared_ptr<CutSolid> entry = entryFor(whole, mesh, count);
    std::call_once(entry->isCut, [&] { addSlabs(*mesh, cutsOf(*mesh, whole.bounds(), count), entry->slabs); });
    return {entry, &entry->slabs};
}

Immersion partBelow(const Slab& slab, Attitude attitude, const Plane& surface) {
    const Vec3 size = slab.bounds.size(), up = surface.normal;
    const double reach = 0.5 * (std::abs(up.x) * size.x + std::abs(up.y) * size.y + std::abs(up.z) * size.z);
    const double height = surface.heightOf(slab.bounds.centre());
    if (height >= reach) return {};
    if (height <= -reach) return {.volume = slab.solid.volume(), .centre = slab.solid.centre()};
    return immerseTo(slab.solid, attitude, surface.offset);
}

}  // namespace floodline::girder
