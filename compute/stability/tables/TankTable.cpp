// A compartment's contents by sounding.
#include <fmt/format.h>

#include <cmath>

#include "compute/ship/ShipLoad.h"
#include "compute/ship/SoundingPipe.h"
#include "compute/solver/LevelRows.h"
#include "compute/stability/hydrostatics/Hydrostatics.h"
#include "compute/stability/tables/ShipTables.h"
#include "compute/stability/tables/TankCorrections.h"
#include "compute/table/Fields.h"

namespace floodline {
namespace {

struct TankLine {
    double sounding = 0.0, ullage = 0.0, fraction = 0.0, density = 0.0;
    Immersion liquid;
    std::optional<Vec3> centre;
};

double usualDensity(const Project& project, const CompartmentId& compartment) {
    for (const Condition& condition : project.conditions())
        for (const Fill& fill : condition.fills)
            if (fill.compartment == compartment) return fill.density;
    return project.waterDensity;
}

/// From empty to full, both included.
std::vector<double> soundingsUpTo(double height, std::optional<double> step) {
    constexpr int kRoundSoundings = 20, kMostSoundings = 100'000;
    const double belowTop = height * (1.0 - 1e-6);
    if (step && !(*step > 0.0 && height / *step <= kMostSoundings))
        throw InputError("", "step",
                         fmt::format("must be at least {:.2g} m for this compartment.", height / kMostSoundings));
    std::vector<double> soundings = step ? std::vector<double>() : roundSteps(0.0, belowTop, kRoundSoundings);
    for (int index = 1; step && index * *step < belowTop; ++index)
        soundings.push_back(std::round(index * *step * 1e9) / 1e9);
    soundings.insert(soundings.begin(), 0.0);
    soundings.push_back(height);
    return soundings;
}

Immersion soundedAt(const Solid& solid, const SoundingPipe& pipe, Attitude attitude, double sounding) {
    const Immersion below = immerseTo(solid, attitude, dot(attitude.up(), pipe.pointAt(sounding)));
    // A compartment that is full to a flat top has no free surface.
    return countsAsFull(below.volume, solid.volume()) ? fillTo(solid, attitude, solid.volume()) : below;
}

/// A pipe may run on far above its tank, where it has nothing more to tell.
double lastSounding(const Solid& solid, const SoundingPipe& pipe, Attitude attitude) {
    const double full = pipe.soundingAt(attitude, levelRange(solid, attitude).highest);
    return full < pipe.length() * (1.0 - 1e-6) ? full : pipe.length();
}

std::string nameOfTank(const Compartment& compartment) {
    return compartment.name.empty() ? compartment.id.text
                                    : fmt::format("{} ({})", compartment.name, compartment.id.text);
}

std::string_view datumOfSoundings(const Compartment& compartment) {
    return compartment.soundingPipe.empty()
               ? "Soundings start at the lowest point."
               : "Soundings run along the pipe from its striking plate, and ullages from its top.";
}

std::vector<TankLine> tankLines(const Ship& ship, std::size_t index, double density, const TankRequest& request) {
    const Solid& solid = ship.compartment(index);
    if (!(solid.volume() > 0.0)) return {};
    const SoundingPipe pipe(ship.project->compartments[index].soundingPipe, solid);
    const bool hasPipe = !ship.project->compartments[index].soundingPipe.empty();
    const double last = hasPipe ? lastSounding(solid, pipe, request.attitude) : pipe.length();
    std::vector<TankLine> lines;
    for (const double sounding : soundingsUpTo(last, request.step)) {
        const Immersion below = soundedAt(solid, pipe, request.attitude, sounding);
        lines.push_back({sounding, pipe.length() - sounding, below.volume / solid.volume(), density,
                         scaledBy(below, ship.capacityFactor(index))});
        if (below.volume > 0.0) lines.back().centre = below.centre;
    }
    return lines;
}

}  // namespace

Table tankTable(const Ship& ship, const CompartmentId& id, const TankRequest& request) {
    static const Fields<TankLine> kFields{
        {{"sounding_m", "Sounding", "m"}, [](auto& l) { return l.sounding; }},
        {{"ullage_m", "Ullage", "m"}, [](auto& l) { return l.ullage; }},
        {column::percent(), [](auto& l) { return 100.0 * l.fraction; }},
        {column::volume(), [](auto& l) { return l.liquid.volume; }},
        {column::mass(), [](auto& l) { return l.density * l.liquid.volume; }},
        {column::lcg(), [](auto& l) { return partOf(l.centre, &Vec3::x); }},
        {column::tcg(), [](auto& l) { return partOf(l.centre, &Vec3::y); }},
        {column::vcg(), [](auto& l) { return partOf(l.centre, &Vec3::z); }},
        {column::freeSurfaceMoment(), [](auto& l) { return l.density * l.liquid.inertiaT; }}};

    const std::size_t index = ship.compartmentNamed(id);
    const Compartment& compartment = ship.project->compartments[index];
    const double density = request.density.value_or(usualDensity(*ship.project, id));
    Table table =
        tableOf("tank", "Tank table: " + nameOfTank(compartment), kFields, tankLines(ship, index, density, request));
    const std::string attitude =
        request.attitude == Attitude()
            ? "Upright and on an even keel"
            : fmt::format("Sounded {} at a heel of {} and a trim of {}, in degrees",
                          compartment.soundingPipe.empty() ? "in the middle of the compartment" : "in its pipe",
                          displayText(degrees(request.attitude.heel), column::heel()),
                          displayText(degrees(request.attitude.trim), column::trimDegrees()));
    table.notes.push_back(fmt::format("{}; density {} t/m³, capacity factor {:.6g}. {}", attitude, density,
                                      ship.capacityFactor(index), datumOfSoundings(compartment)));
    return table;
}

Table tankCorrectionsTable(const Ship& ship, const CompartmentId& id, const CorrectionsRequest& request) {
    const std::size_t index = ship.compartmentNamed(id);
    const Compartment& compartment = ship.project->compartments[index];
    const Solid& solid = ship.compartment(index);
    Table table{"corrections",
                "Corrections for trim and heel: " + nameOfTank(compartment),
                {{"sounding_m", "Sounding", "m"}, {"ullage_m", "Ullage", "m"}, column::volume()}};
    std::vector<Attitude> attitudes;
    attitudes.reserve(request.trims.size() + request.heels.size());
    for (const double trim : request.trims) {
        table.columns.push_back({fmt::format("trim_{:g}_m3", trim), fmt::format("Trim {:g} m", trim), "m³", 2});
        attitudes.push_back(trimmedWaterline(*ship.geometry, 0.0, trim).attitude);
    }
    for (const double heel : request.heels) {
        table.columns.push_back({fmt::format("heel_{:g}_m3", heel), fmt::format("Heel {:g}°", heel), "m³", 2});
        attitudes.push_back({radians(heel), 0.0});
    }
    if (!(solid.volume() > 0.0)) return table;

    const SoundingPipe pipe(compartment.soundingPipe, solid);
    double last = lastSounding(solid, pipe, {});
    for (const Attitude attitude : attitudes) last = std::max(last, lastSounding(solid, pipe, attitude));
    for (const double sounding : soundingsUpTo(last, request.step)) {
        const auto volumeAt = [&](Attitude attitude) {
            return ship.capacityFactor(index) * soundedAt(solid, pipe, attitude, sounding).volume;
        };
        const double level = volumeAt({});
        std::vector<Cell>& row = table.rows.emplace_back(std::vector<Cell>{sounding, pipe.length() - sounding, level});
        for (const Attitude attitude : attitudes) row.emplace_back(volumeAt(attitude) - level);
    }
    fitDecimals(table);
    for (Column& correction : std::span(table.columns).last(attitudes.size()))
        correction.decimals = table.columns[2].decimals;
    table.notes.push_back(
        fmt::format("Add the corrections for her trim and her heel to the volume. Trim is positive by the bow, and "
                    "heel to starboard. {}",
                    datumOfSoundings(compartment)));
    return table;
}

}  // namespace floodline
