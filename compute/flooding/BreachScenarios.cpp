// The scenarios of an ensemble: read from a table, or drawn at random.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>
#include <unordered_map>

#include "compute/flooding/FloodEnsemble.h"
#include "compute/ship/ShipLoad.h"
#include "compute/solver/Solver.h"
#include "model/compartments/UnassignedSpace.h"
#include "model/core/Files.h"
#include "model/sheets/LoadColumns.h"

namespace floodline {
namespace {

struct BreachColumn {
    enum : std::size_t { Scenario, Compartment, X, Y, Z, Area, Cd, Height };
};
constexpr auto kBreachColumns = std::to_array<ColumnSpec>({
    {"scenario", "Rows with one name flood together; without it, each row is one",
     "scenario scenarioid case caseid id name"},
    {"compartment", "The compartment, the hole's centre and its area", kCompartmentTitles, std::nullopt, true},
    {"x_m", "", "x", Quantity::Length, true, Sense::X},
    {"y_m", "", "y", Quantity::Length, true, Sense::Y},
    {"z_m", "", "z", Quantity::Length, true, Sense::Z},
    {"area_m2", "", "area", Quantity::Area, true},
    {"cd", "The discharge coefficient; 0.6 if empty", "cd dischargecoefficient", Quantity::Fraction},
    {"height_m", "Of a gash", "height", Quantity::Length},
});

Breach readBreach(TableReader& table, std::size_t row, const CompartmentFinder& compartments) {
    Breach breach{table.compartment(row, BreachColumn::Compartment, compartments), table.point(row, BreachColumn::X),
                  table.requiredNumber(row, BreachColumn::Area),
                  table.number(row, BreachColumn::Cd).value_or(Breach{}.dischargeCoefficient),
                  table.number(row, BreachColumn::Height)};
    if (breach.area < 0.0) table.complain(row, BreachColumn::Area, "is negative. Give the area of the hole.");
    if (breach.dischargeCoefficient < 0.0 || breach.dischargeCoefficient > 1.0)
        table.complain(row, BreachColumn::Cd, "must be from 0 to 1. Leave it empty for 0.6.");
    if (breach.height.value_or(1.0) <= 0.0)
        table.complain(row, BreachColumn::Height, "must be more than 0. Leave it empty for a small hole.");
    return breach;
}

/// A line along y or z, which comes from far out on one side.
struct Probe {
    Vec3 through;
    Axis along = Axis::Y;
    double outwards = 1.0;

    Axis across() const { return along == Axis::Y ? Axis::Z : Axis::Y; }

    bool passesThrough(const Bounds& box) const {
        const auto spans = [&](Axis axis) { return through[axis] >= box.min[axis] && through[axis] <= box.max[axis]; };
        return spans(Axis::X) && spans(across());
    }

    /// How far out it meets the mesh, if it does: by barycentric coordinates in each triangle's projection.
    std::optional<double> outermostHit(const Mesh& mesh) const {
        const Axis second = across();
        std::optional<double> outermost;
        for (const Triangle& triangle : mesh.triangles) {
            const Vec3 a = mesh.vertices[triangle[0]] - through, b = mesh.vertices[triangle[1]] - through;
            const Vec3 c = mesh.vertices[triangle[2]] - through;
            const double u = b.x * c[second] - c.x * b[second], v = c.x * a[second] - a.x * c[second];
            const double w = a.x * b[second] - b.x * a[second], sum = u + v + w;
            if (sum == 0.0 || u * sum < 0.0 || v * sum < 0.0 || w * sum < 0.0) continue;
            const double out = outwards * (through[along] + (u * a[along] + v * b[along] + w * c[along]) / sum);
            outermost = std::max(out, outermost.value_or(out));
        }
        return outermost;
    }
};

class BreachDrawer {
public:
    BreachDrawer(const Ship& ship, const RandomBreaches& choices, const FloatingPosition& sea)
        : m_ship(ship),
          m_choices(choices),
          m_sea(sea),
          m_hull(ship.hull().bounds()),
          m_unassigned(*ship.geometry),
          m_random(choices.seed) {
        const double section = m_hull.size().y * (waterlineAt(m_hull.centre().x) - m_hull.min.z);
        m_greatestArea = choices.greatestArea.value_or(std::max(0.1 * section, choices.leastArea.value_or(0.0)));
        m_leastArea = choices.leastArea.value_or(std::min(0.001 * section, m_greatestArea));
        m_greatestLength = choices.greatestLength.value_or(0.15 * m_hull.size().x);
        if (!(m_leastArea > 0.0 && m_leastArea <= m_greatestArea && std::isfinite(m_greatestArea)))
            throw InputError("", "areas of the breaches", "must be more than 0, with the least first.");
        if (!(m_greatestLength >= 0.0 && std::isfinite(m_greatestLength)))
            throw InputError("", "length of the breaches", "must not be negative.");
    }

    /// Rejection sampling: one that misses the hull is drawn again.
    BreachScenario draw(const std::string& id) {
        for (int attempt = 0; attempt < 10'000; ++attempt)
            if (BreachScenario drawn = drawOnce(id); !drawn.breaches.empty() || drawn.missesCompartments) return drawn;
        throw InputError(
            utf8(m_ship.project->file), "compartments",
            "no compartment lies below the waterline, so there is nothing to breach. Add the ship's compartments.");
    }

    std::string description() const {
        return fmt::format(
            "{} random breaches of the {} from seed {}: {:.3g} to {:.3g} m² in area, up to {:.3g} m long, and evenly "
            "spread over the shell below the waterline.",
            m_choices.count, m_choices.where == RandomBreaches::Where::Side ? "side" : "bottom", m_choices.seed,
            m_leastArea, m_greatestArea, m_greatestLength);
    }

private:
    static constexpr int kPieces = 16;

    /// Uniform in [0, 1), from the top 53 bits. The standard's distributions differ from one library to the next.
    double share() { return std::ldexp(static_cast<double>(m_random() >> 11U), -53); }

    double waterlineAt(double x) const {
        return m_ship.geometry->draftAt(x, m_sea.attitude, m_sea.seaLevel).value_or(m_hull.max.z);
    }

    BreachScenario drawOnce(const std::string& id) {
        const double middle = std::lerp(m_hull.min.x, m_hull.max.x, share()), length = m_greatestLength * share();
        const double area = m_leastArea * std::pow(m_greatestArea / m_leastArea, share());
        const double across = share(), side = share() < 0.5 ? -1.0 : 1.0;
        Probe probe = m_choices.where == RandomBreaches::Where::Side
                          ? Probe{{0.0, 0.0, std::lerp(m_hull.min.z, waterlineAt(middle), across)}, Axis::Y, side}
                          : Probe{{0.0, std::lerp(m_hull.min.y, m_hull.max.y, across), 0.0}, Axis::Z, -1.0};
        BreachScenario scenario{id};
        std::vector<std::vector<Breach>> byCompartment;
        for (int piece = 0; piece < kPieces; ++piece) {
            probe.through.x = middle + length * ((piece + 0.5) / kPieces - 0.5);
            const std::optional<Breach> breach = pierce(probe);
            if (meetsUnassignedSpace(probe, breach)) {
                scenario.missesCompartments = true;
                continue;
            }
            if (!breach || !isUnderWater(breach->position)) continue;
            if (byCompartment.empty() || byCompartment.back().front().compartment != breach->compartment)
                byCompartment.emplace_back();
            byCompartment.back().push_back(*breach);
        }
        scenario.breaches.reserve(byCompartment.size());
        for (const std::vector<Breach>& pieces : byCompartment)
            scenario.breaches.emplace_back(pieces[pieces.size() / 2]).area =
                area * static_cast<double>(pieces.size()) / kPieces;
        return scenario;
    }

    bool isUnderWater(Vec3 point) const { return dot(m_sea.attitude.up(), point) <= m_sea.seaLevel; }

    /// Under water, and before it comes to the breach of a compartment.
    bool meetsUnassignedSpace(const Probe& probe, const std::optional<Breach>& breach) const {
        return std::ranges::any_of(m_unassigned.cells(), [&](const Bounds& cell) {
            if (!probe.passesThrough(cell)) return false;
            Vec3 entry = probe.through;
            entry[probe.along] = probe.outwards > 0.0 ? cell.max[probe.along] : cell.min[probe.along];
            return isUnderWater(entry) &&
                   (!breach || probe.outwards * (cell.centre()[probe.along] - breach->position[probe.along]) > 0.0);
        });
    }

    std::optional<Breach> pierce(const Probe& probe) const {
        std::optional<Breach> breach;
        double outermost = -Bounds::kFar;
        for (const CompartmentGeometry& compartment : m_ship.geometry->compartments) {
            const std::optional<double> hit =
                probe.passesThrough(compartment.bounds) ? probe.outermostHit(*compartment.mesh) : std::nullopt;
            if (!hit || *hit <= outermost) continue;
            outermost = *hit;
            Vec3 position = probe.through;
            position[probe.along] = probe.outwards * outermost;
            breach = Breach{compartment.id, position};
        }
        return breach;
    }

    const Ship& m_ship;
    RandomBreaches m_choices;
    FloatingPosition m_sea;
    Bounds m_hull;
    UnassignedSpace m_unassigned;
    std::mt19937_64 m_random;
    double m_leastArea = 0.0, m_greatestArea = 0.0, m_greatestLength = 0.0;
};

}  // namespace

std::span<const ColumnSpec> breachColumns() {
    return kBreachColumns;
}

ImportedTable<BreachScenario> importBreachScenarios(const TextGrid& grid, const Ship& ship) {
    const ShipMeasures measures = measuresOf(*ship.project, *ship.geometry);
    TableReader table(grid, kBreachColumns, {&measures});
    const CompartmentFinder finder(ship.project->compartments);
    std::vector<BreachScenario> scenarios;
    std::unordered_map<std::string, std::size_t> places;
    std::string id;
    for (const std::size_t row : table.rows()) {
        // Merged cells leave the id on a scenario's first row alone.
        if (!table.has(BreachColumn::Scenario))
            id = std::to_string(scenarios.size() + 1);
        else if (id.empty() || !table.text(row, BreachColumn::Scenario).empty())
            id = table.requiredText(row, BreachColumn::Scenario);
        const auto [place, isNew] = places.emplace(id, scenarios.size());
        if (isNew) scenarios.push_back({id});
        scenarios[place->second].breaches.push_back(readBreach(table, row, finder));
    }
    Problems problems = table.finish();
    if (scenarios.empty()) throw InputError(grid.file, "", "has no breaches. Give a row for each.");
    return {std::move(scenarios), std::move(problems)};
}

ImportedTable<BreachScenario> randomBreachScenarios(const Ship& ship, const ConditionId& condition,
                                                    const RandomBreaches& choices) {
    if (hasErrors(ship.problems)) throw InputError(ship.problems);
    if (choices.count < 1 || choices.count > kMostFloodScenarios)
        throw InputError("", "number of scenarios", fmt::format("must be from 1 to {}.", kMostFloodScenarios));
    const FloatProblem loading = loadingOf(ship, loadOf(ship, conditionNamed(*ship.project, condition)));
    const std::optional<FloatingPosition> sea = floatAlone(ship.solids, loading).equilibrium;
    if (!sea)
        throw InputError(utf8(ship.project->file), fmt::format("condition '{}'", condition.text),
                         "she does not float even when intact. Check her weights.");

    BreachDrawer drawer(ship, choices, *sea);
    ImportedTable<BreachScenario> drawn{{}, {{Severity::Note, "", "", drawer.description()}}};
    drawn.rows.reserve(choices.count);
    while (drawn.rows.size() < choices.count) drawn.rows.push_back(drawer.draw(std::to_string(drawn.rows.size() + 1)));
    return drawn;
}

}  // namespace floodline
