#include "compute/ship/Ship.h"

#include <algorithm>
#include <atomic>

#include "compute/ship/UnknownId.h"
#include "model/core/Parallel.h"
#include "model/project/References.h"
#include "model/project/Validate.h"

namespace floodline {
namespace {

/// A mesh with this many triangles is worth every thread; smaller ones are built side by side.
constexpr std::size_t kLargeMesh = 100'000;

void addNewProblems(Problems& problems, const Problems& more) {
    const std::ptrdiff_t known = std::ssize(problems);
    for (const Problem& problem : more)
        if (std::find(problems.begin(), problems.begin() + known, problem) == problems.begin() + known)
            problems.push_back(problem);
}

/// To within the rounding that cutting a compartment afresh may bring.
bool haveSameShape(const Solid& a, const Solid& b) {
    if (a == b) return true;
    const double tolerance = 1e-9 * length(a.bounds().size());
    const auto coincide = [tolerance](Vec3 p, Vec3 q) { return length(p - q) <= tolerance; };
    return std::abs(a.volume() - b.volume()) <= 1e-12 * a.volume() && coincide(a.centre(), b.centre()) &&
           coincide(a.bounds().min, b.bounds().min) && coincide(a.bounds().max, b.bounds().max);
}

}  // namespace

std::shared_ptr<const Ship> watchedCopy(Ship ship) {
    ship.project = std::make_shared<const Project>(watchedCopy(*ship.project));
    return std::make_shared<const Ship>(std::move(ship));
}

bool holdsFor(const Ship& watched, const Ship& now) {
    // The shapes are compared too, since a mesh file may have changed on disk.
    return holdsFor(*watched.project, *now.project) && watched.problems == now.problems &&
           watched.incompleteCases == now.incompleteCases &&
           std::ranges::equal(watched.solids, now.solids, haveSameShape);
}

double Ship::capacityFactor(std::size_t index) const {
    const Compartment& given = project->compartments[index];
    const double volume = compartment(index).volume();
    return given.capacity && volume > 0.0 ? *given.capacity / volume : given.capacityFactor;
}

std::optional<std::size_t> Ship::findCompartment(const CompartmentId& id) const {
    const auto found = compartmentsById.find(id.text);
    if (found == compartmentsById.end()) return std::nullopt;
    return found->second;
}

std::size_t Ship::compartmentNamed(const CompartmentId& id) const {
    if (const std::optional<std::size_t> found = findCompartment(id)) return *found;
    throw unknownId(*project, "compartment", id.text, project->compartments);
}

std::string compartmentIdsText(const Project& project, std::span<const std::size_t> compartments) {
    std::string text;
    for (const std::size_t compartment : compartments)
        text.append(text.empty() ? "" : ", ").append(project.compartments[compartment].id.text);
    return text;
}

struct ShipBuilder::Cache {
    using MeshPointer = std::shared_ptr<const Mesh>;

    explicit Cache(unsigned threadsWanted) : threads(threadsWanted), geometry(threadsWanted) {}

    /// One for each mesh. Those of other meshes are forgotten.
    std::vector<Solid> solidsOf(const std::vector<MeshPointer>& meshes, const Progress& progress) {
        std::vector<MeshPointer> small;
        for (const MeshPointer& mesh : meshes) {
            if (solids.contains(mesh)) continue;
            progress.throwIfCancelled();
            if (mesh->triangles.size() >= kLargeMesh)
                solids.emplace(mesh, Solid(*mesh, threads));
            else
                small.push_back(mesh);
        }
        buildSideBySide(small, progress);

        std::unordered_map<MeshPointer, Solid> used;
        std::vector<Solid> result;
        result.reserve(meshes.size());
        for (const MeshPointer& mesh : meshes) used.emplace(mesh, result.emplace_back(solids.at(mesh)));
        solids = std::move(used);
        return result;
    }

    void buildSideBySide(const std::vector<MeshPointer>& meshes, const Progress& progress) {
        std::vector<Solid> built(meshes.size());
        std::atomic<std::size_t> done = 0;
        const auto buildOne = [&](std::size_t index) {
            if (!meshes[index]->triangles.empty()) built[index] = Solid(*meshes[index], 1);
            progress.report(static_cast<double>(++done) / static_cast<double>(meshes.size()));
        };
        parallelFor(meshes.size(), buildOne, threads);
        for (std::size_t index = 0; index < meshes.size(); ++index) solids.emplace(meshes[index], built[index]);
    }

    unsigned threads = 0;
    GeometryBuilder geometry;
    std::unordered_map<MeshPointer, Solid> solids;
};

ShipBuilder::ShipBuilder(unsigned threads) : m_cache(std::make_unique<Cache>(threads)) {}

ShipBuilder::~ShipBuilder() = default;

std::shared_ptr<const Ship> ShipBuilder::build(std::shared_ptr<const Project> project, const Progress& progress) {
    const auto ship = std::make_shared<Ship>();
    ship->project = withReferencesFollowed(std::move(project));
    ship->problems = validate(*ship->project);
    ship->geometry = m_cache->geometry.build(*ship->project, progress.step(0.0, 0.8));
    addNewProblems(ship->problems, ship->geometry->problems);

    std::vector<std::shared_ptr<const Mesh>> meshes{ship->geometry->buoyant};
    for (const CompartmentGeometry& compartment : ship->geometry->compartments) {
        ship->compartmentsById.emplace(compartment.id.text, meshes.size() - 1);
        meshes.push_back(compartment.mesh);
    }
    ship->solids = m_cache->solidsOf(meshes, progress.step(0.8, 1.0));
    addNewProblems(ship->problems, checkLoads(*ship));
    ship->misplaced = misplacedOpenings(*ship);
    for (const MisplacedOpening& misplaced : ship->misplaced) ship->problems.push_back(misplaced.problem);
    return ship;
}

}  // namespace floodline
