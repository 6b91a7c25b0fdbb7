#include "compute/damage/RuleDamages.h"

#include <fmt/format.h>

#include <map>

#include "compute/damage/DamageSweep.h"
#include "model/core/Files.h"
#include "model/geometry/Mesh.h"
#include "model/repair/BoxTree.h"

namespace floodline {
namespace {

constexpr double kOffCentre = 0.01;  // of the breadth
constexpr double kNextTo = 0.2;      // m between a compartment and the space beside it, which is more than a sliver

std::vector<DamageFrom> directionsOf(const DamageExtent& extent, const GenerationChoices& choices) {
    if (extent.kind != ExtentKind::Side) return {DamageFrom::Below};
    std::vector<DamageFrom> sides;
    if (choices.starboard) sides.push_back(DamageFrom::Starboard);
    if (choices.port) sides.push_back(DamageFrom::Port);
    return sides;
}

[[noreturn]] void refuseSoMany(const Ship& ship, const RuleExtents& rule) {
    throw InputError(
        utf8(ship.project->file), "",
        fmt::format(
            "{} gives more than {} damage cases for these compartments. Join small compartments that always flood "
            "together, or shorten the extents.",
            rule.title, kMostGeneratedCases));
}

void markLesser(std::vector<RuleDamage>& cases, std::size_t compartmentCount) {
    std::vector<std::vector<const std::vector<std::size_t>*>> holding(compartmentCount);
    for (const RuleDamage& made : cases)
        for (const std::size_t compartment : made.compartments) holding[compartment].push_back(&made.compartments);
    for (RuleDamage& made : cases) {
        const std::vector<std::size_t>& own = made.compartments;
        made.isLesser =
            std::any_of(holding[own[0]].begin(), holding[own[0]].end(), [&](const std::vector<std::size_t>* other) {
                return other->size() > own.size() &&
                       std::includes(other->begin(), other->end(), own.begin(), own.end());
            });
    }
}

/// Numbers the lengths between the bulkheads at which compartments end, from 1 aft.
class DamageZones {
public:
    DamageZones(const ShipGeometry& geometry, const std::vector<FlatWalls>& walls) {
        const Bounds hull = boundsOf(geometry.moulded->mesh);
        for (std::size_t compartment = 0; compartment < walls.size(); ++compartment)
            for (const double x :
                 {geometry.compartments[compartment].bounds.min.x, geometry.compartments[compartment].bounds.max.x})
                if (walls[compartment].hasOneAt(Axis::X, x) && x > hull.min.x + kNear && x < hull.max.x - kNear)
                    m_limits.push_back(x);
        std::sort(m_limits.begin(), m_limits.end());
        m_limits.erase(std::unique(m_limits.begin(), m_limits.end(), [](double a, double b) { return b - a < kNear; }),
                       m_limits.end());
    }

    /// "04" or "04-05".
    std::string text(const Bounds& window) const {
        const std::size_t digits = std::to_string(m_limits.size() + 1).size();
        const std::pair<int, int> zones{at(window.min.x + kReachTolerance), at(window.max.x - kReachTolerance)};
        const std::string first = fmt::format("{:0{}}", zones.first, digits);
        return zones.first == zones.second ? first : fmt::format("{}-{:0{}}", first, zones.second, digits);
    }

private:
    static constexpr double kNear = 0.05;  // m

    int at(double x) const {
        return 1 + static_cast<int>(std::upper_bound(m_limits.begin(), m_limits.end(), x) - m_limits.begin());
    }

    std::vector<double> m_limits;
};

/// "S", "P", or nothing for a damage that belongs to neither side.
std::string_view sideLetter(const Ship& ship, const RuleDamage& made) {
    if (made.fromEitherSide) return "";
    if (made.from != DamageFrom::Below) return made.from == DamageFrom::Port ? "P" : "S";
    double volume = 0.0, moment = 0.0;
    for (const std::size_t compartment : made.compartments) {
        volume += ship.compartment(compartment).volume();
        moment += ship.compartment(compartment).volume() *
                  (ship.compartment(compartment).centre().y - ship.geometry->centreplane);
    }
    if (std::abs(moment) <= kOffCentre * ship.hull().bounds().size().y * volume) return "";
    return moment > 0.0 ? "P" : "S";
}

/// Whether some damage of the approach goes into this cell of space.
bool reachesCell(const DamageApproach& approach, const Bounds& whole) {
    const DamageExtent& extent = approach.extent;
    const CompartmentReach& reach = approach.reach;
    Bounds region = grown({{}, {}}, Bounds::kFar);
    region.min.x = extent.kind == ExtentKind::Raking ? approach.region.min.x : extent.aftmost;
    region.max.x = extent.foremost;
    region.max.z = reach.keel() + extent.height;
    const Bounds cell = commonBounds(whole, region);
    if (!hasVolume(grown(cell, -kReachTolerance))) return false;
    if (extent.kind == ExtentKind::Raking) {
        Bounds window = cell;
        window.min.z = -Bounds::kFar;
        window.max.z = Bounds::kFar;
        const std::optional<double> shell = reach.hullDepth(DamageFrom::Below, window);
        // The cell ends where its middle meets the bottom, which may rise across it.
        return !shell || cell.min.z - reach.keel() <= *shell + std::max(cell.size().x, cell.size().y);
    }
    if (approach.from == DamageFrom::Below) return true;
    const double shell = reach.shellY(approach.from, cell.centre().x);
    const double depth = approach.from == DamageFrom::Port ? shell - cell.max.y : cell.min.y - shell;
    return depth < approach.penetration - kReachTolerance;
}

/// One rule on one ship, an extent at a time.
class DamageSearch {
public:
    DamageSearch(const Ship& ship, const RuleExtents& rule, const GenerationChoices& choices)
        : m_ship(ship),
          m_rule(rule),
          m_choices(choices),
          m_reach(*ship.geometry, rule.waterline),
          m_walls(flatWallsOf(*ship.geometry, choices.threads)),
          m_space(*ship.geometry, choices.threads),
          m_isReached(m_space.cells().size()) {}

    RuleDamages run(const Progress& progress) {
        RuleDamages found;
        std::map<std::vector<std::size_t>, std::size_t> places;
        const double share = 1.0 / static_cast<double>(m_rule.extents.size());
        for (std::size_t extent = 0; extent < m_rule.extents.size(); ++extent) {
            const double start = share * static_cast<double>(extent);
            for (RuleDamage& damage : damagesOf(extent, progress.step(start, start + share))) {
                const auto [entry, isNew] = places.try_emplace(damage.compartments, found.list.size());
                if (isNew)
                    found.list.push_back(std::move(damage));
                else
                    found.list[entry->second].isIncomplete |= damage.isIncomplete;
            }
            if (found.list.size() > kMostGeneratedCases) refuseSoMany(m_ship, m_rule);
        }
        for (std::size_t cell = 0; cell < m_isReached.size(); ++cell)
            if (m_isReached[cell]) found.unassigned.include(m_space.cells()[cell]);

        // A damage that opens no compartment has no case of its own. Unless one lies next to it, all must stand for it.
        const bool standsForAll =
            found.unassigned.volume > 0.0 && std::ranges::none_of(found.list, &RuleDamage::isIncomplete);
        const DamageZones zones(*m_ship.geometry, m_walls);
        for (RuleDamage& damage : found.list) {
            damage.isIncomplete |= standsForAll;
            damage.zones = zones.text(damage.window);
            damage.side = sideLetter(m_ship, damage);
        }
        return found;
    }

private:
    /// Each set of compartments that one extent opens, once.
    std::vector<RuleDamage> damagesOf(std::size_t place, const Progress& progress) {
        const DamageExtent& extent = m_rule.extents[place];
        const std::vector<DamageFrom> directions = directionsOf(extent, m_choices);
        std::vector<RuleDamage> damages;
        std::map<std::vector<std::size_t>, std::size_t> places;
        for (std::size_t i = 0; i < directions.size(); ++i) {
            const DamageApproach approach(*m_ship.geometry, m_reach, m_walls, extent, directions[i]);
            const BoxTree unassigned(cellsReachedBy(approach));
            const double share = 1.0 / static_cast<double>(directions.size()), start = share * static_cast<double>(i);
            for (const SweptDamage& swept :
                 sweepDamage(approach, DamageExemptions(*m_ship.project, approach), kMostGeneratedCases,
                             m_choices.threads, progress.step(start, start + share))) {
                const auto [entry, isNew] = places.try_emplace(swept.compartments, damages.size());
                if (isNew) damages.push_back({.compartments = swept.compartments, .extent = place});
                RuleDamage& damage = damages[entry->second];
                damage.fromEitherSide = !isNew;
                unassigned.forEachMeeting(surroundingsOf(approach, swept),
                                          [&](std::uint32_t) { damage.isIncomplete = true; });
                if (!isNew && !isPlainerWindow(swept.window, damage.window)) continue;
                damage.from = directions[i];
                damage.window = swept.window;
                damage.penetration = swept.penetration;
            }
            if (damages.size() > kMostGeneratedCases) refuseSoMany(m_ship, m_rule);
        }
        markLesser(damages, m_walls.size());
        if (!m_choices.lesser || !extent.lesser)
            std::erase_if(damages, [](const RuleDamage& made) { return made.isLesser; });
        return damages;
    }

    std::vector<Bounds> cellsReachedBy(const DamageApproach& approach) {
        std::vector<Bounds> cells;
        for (std::size_t cell = 0; cell < m_isReached.size(); ++cell) {
            if (!reachesCell(approach, m_space.cells()[cell])) continue;
            m_isReached[cell] = true;
            cells.push_back(m_space.cells()[cell]);
        }
        return cells;
    }

    /// Where a damage that opens these compartments may go on to. Nothing is known of bulkheads in unassigned space.
    static Bounds surroundingsOf(const DamageApproach& approach, const SweptDamage& swept) {
        Bounds exposed;
        for (const std::size_t compartment : swept.compartments) exposed.include(approach.exposed[compartment]);
        Bounds box = grown(exposed, kNextTo);
        box.min.z = -Bounds::kFar;
        box.max.z = Bounds::kFar;
        return box;
    }

    const Ship& m_ship;
    const RuleExtents& m_rule;
    const GenerationChoices& m_choices;
    CompartmentReach m_reach;
    std::vector<FlatWalls> m_walls;
    UnassignedSpace m_space;
    std::vector<bool> m_isReached;  ///< of each of its cells
};

}  // namespace

RuleDamages ruleDamagesOf(const Ship& ship, const RuleExtents& rule, const GenerationChoices& choices,
                          const Progress& progress) {
    return DamageSearch(ship, rule, choices).run(progress);
}

}  // namespace floodline
