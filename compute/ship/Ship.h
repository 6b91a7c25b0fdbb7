// A project made ready to solve.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "compute/ship/MisplacedOpenings.h"
#include "compute/solver/Batches.h"
#include "model/compartments/ShipGeometry.h"

namespace floodline {

/// An immutable snapshot, safe to share between threads.
struct Ship {
    std::shared_ptr<const Project> project;
    std::shared_ptr<const ShipGeometry> geometry;
    std::vector<Solid> solids;  ///< the buoyant hull, and then one for each compartment
    /// All that is wrong with the values, the geometry and the loads. A ship with an error can be shown but not solved.
    Problems problems;
    std::unordered_map<std::string, std::size_t> compartmentsById;
    /// Generated cases that cannot pass as they stand, since the project does not say all that their damage floods.
    /// Each has the remedy.
    std::map<CaseId, std::string> incompleteCases;
    std::vector<MisplacedOpening> misplaced;

    /// The compartment's index among the project's; nothing if there is no such id.
    std::optional<std::size_t> findCompartment(const CompartmentId& id) const;
    /// The same, or an InputError that lists the compartments.
    std::size_t compartmentNamed(const CompartmentId& id) const;
    /// The share of its shape that a tank load can use. An approved capacity may put it above 1.
    double capacityFactor(std::size_t index) const;
    const Solid& hull() const { return solids[kHull]; }
    const Solid& compartment(std::size_t index) const { return solids[solidOfCompartment(index)]; }

    static constexpr SolidIndex kHull = 0;
    static SolidIndex solidOfCompartment(std::size_t index) { return static_cast<SolidIndex>(index + 1); }
};

/// A copy whose project notes what is read of it.
std::shared_ptr<const Ship> watchedCopy(Ship ship);
/// Whether work done on `watched` would come out the same on `now`.
bool holdsFor(const Ship& watched, const Ship& now);

/// The ids of the compartments at these indices: "hold2, db2".
std::string compartmentIdsText(const Project& project, std::span<const std::size_t> compartments);

/// Remembers meshes and solids from one version of a project to the next. One thread at a time.
class ShipBuilder {
public:
    explicit ShipBuilder(unsigned threads = 0);
    ~ShipBuilder();

    /// Throws InputError if there is no usable hull.
    std::shared_ptr<const Ship> build(std::shared_ptr<const Project> project, const Progress& progress = {});

private:
    struct Cache;
    std::unique_ptr<Cache> m_cache;
};

/// What is wrong with the loads that only the geometry can show: amounts that do not fit their compartments, and a ship
/// with no mass. A value that the ship's problems already point at is not reported again.
Problems checkLoads(const Ship& ship);

}  // namespace floodline
