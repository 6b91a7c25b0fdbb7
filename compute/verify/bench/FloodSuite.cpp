#include "compute/verify/bench/Benchmark.h"

#include <fmt/format.h>

#include <algorithm>

#include "compute/flooding/FloodInstant.h"
#include "compute/solver/devices/Trials.h"
#include "model/project/ProjectFile.h"

namespace floodline {
namespace {

constexpr std::size_t kTargetFloodCompartments = 20;

/// An hour of flooding made up for any ship: a breach in her side, and a way from there into each compartment around
/// it.
class FloodTrial {
public:
    FloodTrial(const Ship& ship, double waterline) : m_ship(ship), m_project(*ship.project), m_waterline(waterline) {
        m_project.openings().clear();
        m_project.cases() = {{.id = {"trial"}}};
        m_project.subdivision().reset();
        for (const Fill& fill : m_project.conditions().front().fills)
            m_taken.push_back(ship.compartmentNamed(fill.compartment));
        m_filled = m_taken.size();
        const Bounds hull = ship.hull().bounds();
        m_aim = {std::lerp(hull.min.x, hull.max.x, 0.65), hull.min.y, std::lerp(hull.min.z, waterline, 0.6)};
    }

    std::size_t compartmentCount() const { return m_taken.size() - m_filled; }
    const Project& project() const { return m_project; }

    /// The nearest empty compartment that adjoins the flooded ones below the waterline, if there is one.
    bool addCompartment() {
        std::optional<std::size_t> nearest;
        for (std::size_t compartment = 0; compartment < m_project.compartments.size(); ++compartment) {
            if (std::ranges::find(m_taken, compartment) != m_taken.end() ||
                !(m_ship.compartment(compartment).volume() > 0.0))
                continue;
            const bool isReached =
                compartmentCount() == 0 ? boxOf(compartment).min.z < m_aim.z : wayInto(compartment).has_value();
            if (isReached && (!nearest || distanceOf(compartment) < distanceOf(*nearest))) nearest = compartment;
        }
        if (!nearest) return false;
        if (const std::optional<Opening> way = wayInto(*nearest))
            m_project.openings().push_back(*way);
        else
            addBreach(*nearest);
        m_taken.push_back(*nearest);
        if (compartmentCount() % 4 == 0) addAirPipe(*nearest);
        return true;
    }

    /// The same ship without the compartments that stay dry.
    Project bareProject() const {
        Project bare = m_project;
        bare.conditions().resize(1);
        bare.compartments.clear();
        for (std::size_t compartment = 0; compartment < m_project.compartments.size(); ++compartment) {
            const auto isMirrored = [&](const Compartment& other) {
                return other.shape.mirrorOf == m_project.compartments[compartment].id;
            };
            if (std::ranges::find(m_taken, compartment) != m_taken.end() ||
                std::ranges::any_of(m_project.compartments, isMirrored))
                bare.compartments.push_back(m_project.compartments[compartment]);
        }
        return bare;
    }

private:
    Bounds boxOf(std::size_t compartment) const { return m_ship.compartment(compartment).bounds(); }
    double distanceOf(std::size_t compartment) const {
        return length(m_ship.compartment(compartment).centre() - m_aim);
    }
    const CompartmentId& idOf(std::size_t compartment) const { return m_project.compartments[compartment].id; }
    /// m², through which a head of the draft would pass this many m³ in a quarter of an hour.
    double areaFor(double volume) const { return volume / 900.0 / (0.6 * std::sqrt(2.0 * kGravity * m_waterline)); }

    void addBreach(std::size_t compartment) {
        const Vec3 centre = m_ship.compartment(compartment).centre();
        m_project.cases().front().breaches = {{idOf(compartment),
                                               {centre.x, boxOf(compartment).min.y, std::min(m_aim.z, centre.z)},
                                               areaFor(0.12 * m_ship.hull().volume())}};
    }

    /// A door through a bulkhead, of which every fifth is shut until it collapses, or a hole through a deck.
    std::optional<Opening> wayInto(std::size_t compartment) const {
        for (std::size_t index = m_filled; index < m_taken.size(); ++index) {
            const Bounds first = boxOf(m_taken[index]), second = boxOf(compartment);
            Bounds wall;
            Vec3 normal;
            for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
                wall.min[axis] = std::max(first.min[axis], second.min[axis]);
                wall.max[axis] = std::min(first.max[axis], second.max[axis]);
                normal[axis] = wall.size()[axis] < -1e-6 ? 2.0 : wall.size()[axis] < 1e-6 ? 1.0 : 0.0;
            }
            if (normal.x + normal.y + normal.z != 1.0 || wall.min.z > 0.5 * m_waterline) continue;
            Opening way{
                {fmt::format("way {}", compartmentCount())}, idOf(m_taken[index]), idOf(compartment), wall.centre()};
            way.area = areaFor(m_ship.compartment(compartment).volume() + 0.01 * m_ship.hull().volume());
            if (normal.z != 0.0) return way;
            way.height = std::min(std::sqrt(2.5 * *way.area), wall.size().z);
            way.width = *way.area / *way.height;
            way.area.reset();
            way.normal = normal;
            way.position.z = wall.min.z + *way.height / 2.0;
            if (compartmentCount() % 5 == 0) way.door = Door{.collapseHead = 0.1 * m_waterline, .leakRatio = 0.02};
            return way;
        }
        return std::nullopt;
    }

    void addAirPipe(std::size_t compartment) {
        m_project.compartments[compartment].vented = false;
        Vec3 head = m_ship.compartment(compartment).centre();
        head.z = m_ship.hull().bounds().max.z;
        m_project.openings().push_back({.id = {"air pipe " + idOf(compartment).text},
                                        .from = idOf(compartment),
                                        .to = Outside::Air,
                                        .position = head,
                                        .area = 0.1 * areaFor(m_ship.compartment(compartment).volume())});
    }

    const Ship& m_ship;
    Project m_project;
    double m_waterline = 0.0;
    Vec3 m_aim;
    std::vector<std::size_t> m_taken;  ///< the condition's tanks, and then the compartments that flood
    std::size_t m_filled = 0;
};

/// Against a run with a tolerance ten times finer, and against the static solver.
void checkFloodRun(const Ship& ship, const FloodRun& run) {
    FloodRequest finer = run.request;
    finer.tolerance /= 10.0;
    const FloodRun reference = simulateFlooding(ship, finer);
    bool isRight = run.status != FloatStatus::NotConverged && run.status == reference.status &&
                   run.compartments == reference.compartments &&
                   std::ranges::all_of(
                       run.accounts, [](const LiquidAccount& account) { return std::abs(account.imbalance()) < 1e-9; });
    for (std::size_t row = 0; isRight && row + 1 < std::min(run.samples.size(), reference.samples.size()); ++row)
        isRight = std::abs(run.samples[row].floodwater - reference.samples[row].floodwater) <=
                  2e-3 * reference.samples.back().floodwater;
    if (isRight && run.status == FloatStatus::Afloat) {
        Solver solver({.device = {DeviceChoice::Kind::Cpu}, .threads = 1});
        const FloatingPosition& last = run.samples.back().balance;
        const std::optional<FloatingPosition> held =
            examineInstant(ship, run, run.samples.back(), {{last.attitude.heel}}, solver).floating.curve.at(0);
        isRight = held && std::abs(held->gz) < 1e-3 && std::abs(held->seaLevel - last.seaLevel) < 1e-3;
    }
    if (!isRight) throw WrongAnswer("flooding in time");
}

struct TimedFlood {
    std::size_t shipCompartments = 0, wetCompartments = 0;
    FloodRun run;
    double seconds = 0.0;

    std::vector<Cell> row() const {
        return {static_cast<double>(wetCompartments),
                static_cast<double>(shipCompartments),
                run.endTime,
                static_cast<double>(run.events.size()),
                static_cast<double>(run.steps),
                static_cast<double>(run.iterations),
                seconds};
    }
};

TimedFlood timeFlood(ShipBuilder& builder, const Project& project) {
    const std::shared_ptr<const Ship> ship = builder.build(std::make_shared<const Project>(project));
    const FloodRequest request{project.conditions().front().id, project.cases().front(), 3600.0, 10.0};
    TimedFlood timed{.shipCompartments = project.compartments.size()};
    timed.seconds = medianSeconds([&] { timed.run = simulateFlooding(*ship, request); }, 5, 2.0);
    timed.wetCompartments = static_cast<std::size_t>(
        std::ranges::count(timed.run.events, FloodEventKind::CompartmentFloods, &FloodEvent::kind));
    checkFloodRun(*ship, timed.run);
    return timed;
}

}  // namespace

BenchReport benchFlood(const BenchOptions& options, const Progress& progress) {
    if (!options.project) return {};
    ShipBuilder builder(options.threads);
    const std::shared_ptr<const Ship> ship =
        builder.build(std::make_shared<const Project>(readProject(*options.project).project));
    if (hasErrors(ship->problems)) throw InputError(ship->problems);
    if (ship->project->conditions().empty()) return {};
    const FloatProblem loading = loadingOf(*ship, loadOf(*ship, ship->project->conditions().front()));
    const std::optional<FloatingPosition> sea =
        Solver(options.onOneThread()).floating(ship->solids, {&loading, 1}, {}).results.front().equilibrium;
    const double waterline =
        sea ? ship->geometry->draftAt(ship->hull().centre().x, sea->attitude, sea->seaLevel).value_or(0.0) : 0.0;
    if (!(waterline > 0.0)) return {};

    Table table{"flooding",
                "An hour of flooding, on one core",
                {{"flooded_rooms", "Compartments flooded", "", 0},
                 {"rooms", "Compartments in the ship", "", 0},
                 {"followed_s", "Followed for", "s", 0},
                 {"events", "Events", "", 0},
                 {"steps", "Steps", "", 0},
                 {"iterations", "Iterations", "", 0},
                 {"time_s", "Time", "s", 3}}};
    table.notes = {
        "With doors that collapse, trapped air, every event located and a sample every 10 s. Each run is "
        "checked against one with a finer tolerance, and against the static solver."};
    BenchReport report;
    FloodTrial trial(*ship, waterline);
    for (const std::size_t compartments :
         {kTargetFloodCompartments / 4, kTargetFloodCompartments / 2, kTargetFloodCompartments}) {
        progress.report(static_cast<double>(table.rows.size()) / 4.0);
        const std::size_t before = trial.compartmentCount();
        while (trial.compartmentCount() < compartments && trial.addCompartment()) continue;
        if (trial.compartmentCount() == before) break;
        const TimedFlood timed = timeFlood(builder, trial.project());
        table.rows.push_back(timed.row());
        // The target is set for a hull of this size.
        if (timed.wetCompartments >= kTargetFloodCompartments && timed.run.endTime == 3600.0 &&
            ship->hull().triangleCount() > 100'000)
            report.targets.push_back({"DTC: an hour of flooding in 20 compartments, one core", "s",
                                      BenchTarget::Bound::AtMost, 1.0, timed.seconds});
    }
    if (table.rows.empty()) return {};
    table.rows.push_back(timeFlood(builder, trial.bareProject()).row());
    report.tables = {table};
    return report;
}

}  // namespace floodline
