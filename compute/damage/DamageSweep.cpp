// The shell is divided into cells, each of which knows at what depth it meets each compartment. A damage is a block of
// cells with a penetration. Cells end wherever a compartment ends or steps, and also just past there and one damage
// further on, so that the damages which barely reach a compartment are among the blocks.
#include "compute/damage/DamageSweep.h"

#include <atomic>
#include <map>
#include <unordered_map>

#include "model/compartments/ShipGeometry.h"
#include "model/compartments/UnassignedSpace.h"
#include "model/core/Parallel.h"

namespace floodline {
namespace {

constexpr double kJustPast = 5.0 * kReachTolerance;
constexpr double kThinnestCell = 3.0 * kReachTolerance;
// Curved shells meet compartments at no particular place, so cells are also no larger than these shares of the ship.
constexpr int kCellsAlong = 150, kCellsAcross = 16;
constexpr double kMostStretches = 64.0;

using MetCompartments = std::vector<CompartmentDepth>;

/// The edges of the cells along one axis, in order.
class CellEdges {
public:
    /// For a damage that is no longer than `size` along the axis. It begins with the edges that flat walls give.
    CellEdges(const DamageApproach& approach, Axis axis, const Bounds& part, double size)
        : m_approach(approach), m_axis(axis), m_size(size), m_edges{part.min[axis], part.max[axis]} {
        std::vector<double> walls;
        for (std::size_t compartment = 0; compartment < approach.exposed.size(); ++compartment) {
            const Bounds& exposed = approach.exposed[compartment];
            if (exposed.empty() || exposed.max.x < part.min.x || exposed.min.x > part.max.x) continue;
            const std::vector<double>& own = approach.walls[compartment].along(axis);
            walls.insert(walls.end(), own.begin(), own.end());
            m_ends.insert(m_ends.end(), {exposed.min[axis], exposed.max[axis]});
        }
        addAbout(std::move(walls));
    }

    const std::vector<double>& list() const { return m_edges; }

    /// With those that a curved shell needs.
    std::vector<double> refined() {
        addAbout(m_ends);
        const int cells = m_axis == Axis::X ? kCellsAlong : kCellsAcross;
        for (int i = 1; i < cells; ++i) add(m_approach.hull.min[m_axis] + m_approach.hull.size()[m_axis] * i / cells);
        return m_edges;
    }

private:
    void add(double edge) {
        if (edge < m_edges.front() || edge > m_edges.back()) return;
        const auto next = std::lower_bound(m_edges.begin(), m_edges.end(), edge);
        if (*next - edge >= kThinnestCell && edge - *(next - 1) >= kThinnestCell) m_edges.insert(next, edge);
    }

    void addAbout(std::vector<double> marks) {
        std::ranges::sort(marks);  // of two that nearly meet, the order of the compartments must not choose
        for (const double mark : marks) add(mark);
        for (const double mark : marks)
            for (const double shift : {-kJustPast, kJustPast, m_size - kJustPast, kJustPast - m_size})
                add(mark + shift);
    }

    const DamageApproach& m_approach;
    Axis m_axis;
    double m_size;
    std::vector<double> m_edges;
    std::vector<double> m_ends;  ///< of the compartments
};

/// Keeps the lesser depth of each compartment, and the shallowest compartment first. Says whether anything changed.
bool meetAlso(MetCompartments& met, const MetCompartments& more) {
    bool changed = false;
    for (const CompartmentDepth& next : more) {
        auto place = std::find_if(met.begin(), met.end(),
                                  [&](const CompartmentDepth& r) { return r.compartment == next.compartment; });
        if (place == met.end())
            place = met.insert(place, next);
        else if (place->depth <= next.depth)
            continue;
        *place = next;
        for (; place != met.begin() && (place - 1)->depth > place->depth; --place) std::iter_swap(place - 1, place);
        changed = true;
    }
    return changed;
}

/// The sum of these over a set of compartments stands for the set (SplitMix64).
std::uint64_t compartmentKey(std::size_t compartment) {
    std::uint64_t key = (compartment + 1) * 0x9E3779B97F4A7C15;
    key = (key ^ key >> 30) * 0xBF58476D1CE4E5B9;
    key = (key ^ key >> 27) * 0x94D049BB133111EB;
    return key ^ key >> 31;
}

/// The damages whose forward end lies in one stretch of the ship.
class StretchSweep {
public:
    StretchSweep(const DamageApproach& approach, const DamageExemptions& exemptions, double aft, double forward)
        : m_approach(approach), m_exemptions(exemptions), m_aft(aft) {
        Bounds part = approach.region;
        part.min.x = std::max(part.min.x, aft - longest());
        part.max.x = forward;
        m_along = CellEdges(approach, Axis::X, part, longest()).refined();
        CellEdges across(approach, approach.across, part, approach.width);
        m_atWalls = across.list();
        m_across = across.refined();
        m_cells.resize(m_along.size() - 1);
    }

    /// `goOn` is told how many sets there are so far.
    std::vector<SweptDamage> run(const std::function<bool(std::size_t)>& goOn) {
        for (std::size_t end = m_along.size() - 1; end > 0 && m_along[end] > m_aft; --end) {
            std::vector<MetCompartments> column(m_across.size() - 1);
            for (std::size_t start = end; start-- > 0 && m_along[end] - m_along[start] <= longest() + 1e-9;) {
                if (!goOn(m_found.size())) return std::move(m_found);
                bool changed = false;
                const std::vector<MetCompartments>& cells = cellsAt(start);
                for (std::size_t i = 0; i < column.size(); ++i) changed |= meetAlso(column[i], cells[i]);
                if (changed && !sweepAcross(column, start, end) && !rakes()) break;
            }
            if (rakes()) break;
        }
        return std::move(m_found);
    }

private:
    static constexpr std::size_t kRefused = ~std::size_t{0};

    bool rakes() const { return m_approach.extent.kind == ExtentKind::Raking; }
    /// The region already holds raking to its length.
    double longest() const { return rakes() ? Bounds::kFar : m_approach.extent.length; }

    /// A long strip beside a narrowing bottom meets other compartments at every position: thousands of cases that
    /// differ little.
    bool mayEndAt(std::size_t edge) const {
        return !rakes() || std::binary_search(m_atWalls.begin(), m_atWalls.end(), m_across[edge]);
    }

    Bounds windowOf(std::size_t start, std::size_t end, std::size_t low, std::size_t high) const {
        Bounds window = m_approach.region;
        window.min.x = m_along[start];
        window.max.x = m_along[end];
        window.min[m_approach.across] = m_across[low];
        window.max[m_approach.across] = m_across[high];
        return window;
    }

    const std::vector<MetCompartments>& cellsAt(std::size_t along) {
        std::vector<MetCompartments>& cells = m_cells[along];
        for (std::size_t i = cells.size(); i + 1 < m_across.size(); ++i) {
            const Bounds window = windowOf(along, along + 1, i, i + 1);
            MetCompartments met =
                m_approach.reach.depthsFrom(m_approach.from, window, m_approach.penetration - kReachTolerance);
            if (rakes() && !met.empty()) {
                const double shell = m_approach.reach.hullDepth(m_approach.from, window).value_or(met[0].depth);
                // A sliver is not reported as space in no compartment, so it must shield nothing.
                const double deepest = shell + sliverThickness(m_approach.hull.size().y) + kReachTolerance;
                std::erase_if(met, [&](const CompartmentDepth& contents) { return contents.depth > deepest; });
            }
            for (CompartmentDepth& contents : met) contents.depth = rakes() ? 0.0 : std::max(contents.depth, 0.0);
            cells.push_back(std::move(met));
        }
        return cells;
    }

    /// Says whether any damage of this length is permitted.
    bool sweepAcross(const std::vector<MetCompartments>& column, std::size_t start, std::size_t end) {
        bool permitted = false;
        MetCompartments met;
        for (std::size_t low = 0; low < column.size(); ++low) {
            if (rakes() ? !mayEndAt(low) : column[low].empty()) continue;
            met.clear();
            for (std::size_t high = low + 1;
                 high <= column.size() && m_across[high] - m_across[low] <= m_approach.width + 1e-9; ++high) {
                const bool changed = meetAlso(met, column[high - 1]);
                if (rakes() ? mayEndAt(high) : changed) permitted |= sweepInward(met, windowOf(start, end, low, high));
            }
        }
        return permitted;
    }

    bool sweepInward(const MetCompartments& met, const Bounds& window) {
        bool permitted = false;
        std::uint64_t key = 0;
        for (std::size_t count = 1; count <= met.size(); ++count) {
            key += compartmentKey(met[count - 1].compartment);
            const double depth = met[count - 1].depth;
            if (count < met.size() && met[count].depth - depth < kReachTolerance) continue;
            const double penetration = std::min(depth + 1.5 * kReachTolerance, m_approach.penetration);
            const auto [entry, isNew] = m_places.try_emplace(key, kRefused);
            if (isNew) entry->second = admit({met.data(), count}, window, penetration);
            if (entry->second == kRefused) break;
            permitted = true;
            SweptDamage& known = m_found[entry->second];
            if (isPlainerWindow(window, known.window)) {
                known.window = window;
                known.penetration = penetration;
            }
        }
        return permitted;
    }

    std::size_t admit(std::span<const CompartmentDepth> met, const Bounds& window, double penetration) {
        std::vector<std::size_t> compartments(met.size());
        std::transform(met.begin(), met.end(), compartments.begin(),
                       [](const CompartmentDepth& contents) { return contents.compartment; });
        std::sort(compartments.begin(), compartments.end());
        if (!m_exemptions.permit(compartments)) return kRefused;
        m_found.push_back({std::move(compartments), window, penetration});
        return m_found.size() - 1;
    }

    const DamageApproach& m_approach;
    const DamageExemptions& m_exemptions;
    double m_aft;
    std::vector<double> m_along, m_across, m_atWalls;
    std::vector<std::vector<MetCompartments>> m_cells;        ///< [along][across], filled when first needed
    std::unordered_map<std::uint64_t, std::size_t> m_places;  ///< in m_found, of each set seen
    std::vector<SweptDamage> m_found;
};

}  // namespace

bool isPlainerWindow(const Bounds& window, const Bounds& other) {
    constexpr double kRounding = 0.1 * kReachTolerance;
    const double longer = window.size().x - other.size().x;
    return std::abs(longer) > kRounding ? longer < 0.0 : window.min.x < other.min.x - kRounding;
}

std::vector<SweptDamage> sweepDamage(const DamageApproach& approach, const DamageExemptions& exemptions,
                                     std::size_t most, unsigned threads, const Progress& progress) {
    const Bounds& region = approach.region;
    if (region.size().x < kThinnestCell || region.size()[approach.across] < kThinnestCell) return {};
    // Each stretch has cells across it for its own compartments alone, which are far fewer than the ship's.
    const double stretches =
        approach.extent.kind == ExtentKind::Raking
            ? 1.0
            : std::clamp(std::floor((region.size().x + kReachTolerance) / (2.0 * approach.extent.length)), 1.0,
                         kMostStretches);
    std::vector<std::vector<SweptDamage>> found(static_cast<std::size_t>(stretches));
    std::atomic<std::size_t> done = 0;
    std::atomic<bool> tooMany = false;
    const auto goOn = [&](std::size_t count) {
        progress.throwIfCancelled();
        if (count > most) tooMany = true;
        return !tooMany;
    };
    const auto sweep = [&](std::size_t i) {
        const auto edge = [&](std::size_t k) {
            return std::lerp(region.min.x, region.max.x, static_cast<double>(k) / stretches);
        };
        found[i] = StretchSweep(approach, exemptions, edge(i), edge(i + 1)).run(goOn);
        progress.report(static_cast<double>(++done) / stretches);
    };
    parallelFor(found.size(), sweep, threads);

    std::vector<SweptDamage> all;
    std::map<std::vector<std::size_t>, std::size_t> places;
    for (std::vector<SweptDamage>& stretch : found) {
        for (SweptDamage& damage : stretch) {
            const auto [entry, isNew] = places.try_emplace(damage.compartments, all.size());
            if (isNew)
                all.push_back(std::move(damage));
            else if (isPlainerWindow(damage.window, all[entry->second].window))
                all[entry->second] = std::move(damage);
        }
    }
    return all;
}

}  // namespace floodline
