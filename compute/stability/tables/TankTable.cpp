// A compartment's contents by sounding.
#include <fmt/format.h>

#include <cmath>

#include "compute/ship/ShipLoad.h"
#include "compute/solver/LevelRows.h"
#include "compute/stability/hydrostatics/Hydrostatics.h"
#include "compute/stability/tables/ShipTables.h"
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

std::vector<TankLine> tankLines(const Solid& solid, double factor, double density, const TankRequest& request) {
    if (!(solid.volume() > 0.0)) return {};
    const Bounds bounds = solid.bounds();
    std::vector<TankLine> lines;
    for (const double sounding : soundingsUpTo(bounds.size().z, request.step)) {
        const double z = sounding < bounds.size().z ? bounds.min.z + sounding : bounds.max.z;
        const double level = dot(request.attitude.up(), {bounds.centre().x, bounds.centre().y, z});
        Immersion below = immerseTo(solid, request.attitude, level);
        // A compartment that is full to a flat top has no free surface.
        if (countsAsFull(below.volume, solid.volume())) below = fillTo(solid, request.attitude, solid.volume());
        lines.push_back({sounding, bounds.max.z - z, below.volume / solid.volume(), density, scaledBy(below, factor)});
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
    const std::string name = compartment.name.empty() ? id.text : fmt::format("{} ({})", compartment.name, id.text);
    Table table = tableOf("tank", "Tank table: " + name, kFields,
                          tankLines(ship.compartment(index), compartment.capacityFactor, density, request));
    const std::string attitude =
        request.attitude == Attitude()
            ? "Upright and on an even keel"
            : fmt::format("Sounded in the middle of the compartment at a heel of {} and a trim of {}, in degrees",
                          displayText(degrees(request.attitude.heel), column::heel()),
                          displayText(degrees(request.attitude.trim), column::trimDegrees()));
    table.notes.push_back(fmt::format("{}; density {} t/m³, capacity factor {}. Soundings start at the lowest point.",
                                      attitude, density, compartment.capacityFactor));
    return table;
}

}  // namespace floodline
