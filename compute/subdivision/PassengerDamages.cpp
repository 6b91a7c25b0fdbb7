#include "compute/subdivision/PassengerDamages.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "compute/damage/DamageSweep.h"
#include "compute/subdivision/Symmetry.h"
#include "model/core/Capacity.h"
#include "model/core/Files.h"

namespace floodline {
namespace {

constexpr int kFewPersons = 36, kManyPersons = 400;

std::vector<CompartmentPlaces> sideDamages(const Ship& ship, const IndexBasis& basis, const CompartmentReach& reach,
                                           const DamageExtent& extent, unsigned threads, const Progress& progress) {
    CompartmentPlaces compartments(ship.geometry->compartments.size());
    std::iota(compartments.begin(), compartments.end(), 0);
    const std::vector<FlatWalls> walls = flatWallsOf(*ship.geometry, threads);
    const ShipSymmetry symmetry(ship, basis);
    const bool isSymmetric = symmetry.imageOf(0, compartments).has_value();

    std::set<CompartmentPlaces> sets;
    for (const DamageFrom from : {DamageFrom::Starboard, DamageFrom::Port}) {
        if (from == DamageFrom::Port && isSymmetric) break;
        const DamageApproach approach(*ship.geometry, reach, walls, extent, from);
        for (SweptDamage& damage : sweepDamage(approach, {*ship.project, approach}, capacity::kSideDamages, threads,
                                               {.cancelled = progress.cancelled})) {
            if (isSymmetric) sets.insert(symmetry.imageOf(0, damage.compartments).value_or(damage.compartments));
            sets.insert(std::move(damage.compartments));
        }
        if (sets.size() > capacity::kSideDamages)
            throw InputError(
                utf8(ship.project->file), "compartments",
                fmt::format("give more than {} side damages under regulation 8. Join the smallest compartments.",
                            capacity::kSideDamages));
    }
    return {sets.begin(), sets.end()};
}

}  // namespace

SideDamageSize passengerSideDamage(int persons, double length, double breadth) {
    const double share =
        std::clamp(static_cast<double>(persons - kFewPersons) / (kManyPersons - kFewPersons), 0.0, 1.0);
    return {std::max(3.0, std::lerp(0.015, 0.03, share) * length),
            std::max(0.75, std::lerp(0.05, 0.1, share) * breadth)};
}

std::vector<PassengerDemand> passengerDemandsOf(const Ship& ship, const IndexBasis& basis, unsigned threads,
                                                const Progress& progress) {
    if (basis.shipType != ShipType::Passenger || basis.persons < kFewPersons) return {};
    const Perpendiculars& ends = ship.geometry->perpendiculars;
    const double length = ship.project->particulars().length.value_or(ends.forward - ends.aft);
    const double waterline = basis.conditions[0].draft;
    const CompartmentReach reach(*ship.geometry, waterline);

    std::vector<PassengerDemand> demands;
    if (basis.persons >= kManyPersons) {
        constexpr double kFar = Bounds::kFar;
        const double aft = ends.forward - 0.08 * length;
        demands.push_back({"8.1",
                           fmt::format("All compartments forward of x = {:.2f} m", aft),
                           1.0,
                           {reach.compartmentsIn({{aft, -kFar, -kFar}, {kFar, kFar, kFar}})}});
    }
    const SideDamageSize size = passengerSideDamage(basis.persons, length, basis.breadth);
    DamageExtent extent{
        .length = size.length, .breadth = size.depth, .height = waterline + kHighestDamage - reach.keel()};
    if (basis.persons < kManyPersons) {
        extent.compartments = 1;
        extent.bulkheadSpacing = size.length;
    }
    if (std::vector<CompartmentPlaces> damages = sideDamages(ship, basis, reach, extent, threads, progress);
        !damages.empty())
        demands.push_back({"8.2",
                           fmt::format("Side damage {:.2f} m long and {:.2f} m deep, {}", size.length, size.depth,
                                       extent.compartments ? "between bulkheads" : "anywhere"),
                           0.9, std::move(damages)});
    return demands;
}

}  // namespace floodline
