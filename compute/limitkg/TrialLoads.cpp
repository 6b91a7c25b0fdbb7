#include "compute/limitkg/TrialLoads.h"

#include <fmt/format.h>
#include <algorithm>
#include <set>

#include "compute/stability/hydrostatics/Hydrostatics.h"
#include "model/project/Extents.h"

namespace floodline {

double tankCapacity(const Ship& ship, std::size_t compartment) {
    return ship.capacityFactor(compartment) * ship.compartment(compartment).volume();
}

TrialWaterline::TrialWaterline(const Ship& ship, double draft, double trim) : m_ship(&ship) {
    const Waterline waterline = trimmedWaterline(*ship.geometry, draft, trim);
    m_attitude = waterline.attitude;
    const Immersion displaced = immerseTo(ship.hull(), m_attitude, waterline.seaLevel);
    const Bounds hull = ship.hull().bounds();
    if (!(displaced.volume > 0.0 && displaced.area > 0.0 && draft < hull.max.z && draft > hull.min.z))
        throw InputError("", fmt::format("draft {:g} m", draft),
                         fmt::format("does not cut the hull, which reaches from z = {:.3f} to {:.3f} m. Give drafts "
                                     "between.",
                                     hull.min.z + 0.0, hull.max.z));
    m_buoyancy = displaced.centre;
    m_mass = ship.project->waterDensity * displaced.volume;
    m_km = metacentreAt(ship.hull(), waterline);
}

ShipLoad TrialWaterline::load(const TankFillings& filling, double kg) const {
    ShipLoad load{.solidMass = m_mass};
    Vec3 liquidMoment;
    double freeSurfaceMoment = 0.0;
    load.compartments.reserve(filling.size());
    for (const TankFilling& tank : filling) {
        if (tank.fraction == 0.0) continue;
        const Solid& compartment = m_ship->compartment(tank.compartment);
        const double density = tank.density, factor = m_ship->capacityFactor(tank.compartment);
        const double space = tank.fraction * compartment.volume();
        const Immersion liquid = fillTo(compartment, m_attitude, space);
        load.compartments.push_back({.compartment = tank.compartment, .contents = factor * space, .density = density});
        load.solidMass -= density * factor * space;
        liquidMoment += density * factor * space * liquid.centre;
        freeSurfaceMoment += density * factor * liquid.inertiaT;
    }
    const double solidKg = kg - freeSurfaceMoment / m_mass * std::cos(m_attitude.trim);
    load.solidMoment = m_mass * plumbFrom(m_buoyancy, m_attitude, solidKg) - liquidMoment;
    return load;
}

namespace {

constexpr double kSameWeight = 0.005;  // of the displacement: more than a draft that is rounded to 1 cm changes it

}  // namespace

NearConditions::NearConditions(const Ship& ship, double displacement) : m_ship(&ship), m_displacement(displacement) {
    std::vector<Weighed> all;
    all.reserve(ship.project->conditions().size());
    const double same = kSameWeight * displacement;
    double below = -Bounds::kFar, above = Bounds::kFar;
    for (const Condition& condition : ship.project->conditions()) {
        Weighed& weighed = all.emplace_back(Weighed{&condition, loadOf(ship, condition)});
        weighed.mass = massOf(weighed.load, ship.project->waterDensity);
        if (weighed.mass <= displacement + same) below = std::max(below, std::min(weighed.mass, displacement));
        if (weighed.mass >= displacement - same) above = std::min(above, std::max(weighed.mass, displacement));
    }
    for (const Weighed& weighed : all) {
        if (std::abs(weighed.mass - (std::isfinite(below) ? below : above)) <= same) m_lighter.push_back(weighed);
        if (std::abs(weighed.mass - (std::isfinite(above) ? above : below)) <= same) m_heavier.push_back(weighed);
    }
}

std::vector<const Condition*> NearConditions::deckCargos() const {
    std::vector<const Condition*> different;
    for (const std::vector<Weighed>* side : {&m_lighter, &m_heavier}) {
        for (const Weighed& weighed : *side) {
            const std::vector<Windage> own = deckCargoOf(*weighed.condition, *m_ship->project);
            const auto isAlike = [&](const Condition* other) { return deckCargoOf(*other, *m_ship->project) == own; };
            if (std::ranges::none_of(different, isAlike)) different.push_back(weighed.condition);
        }
    }
    return different;
}

TankFilling NearConditions::between(const Weighed& lighter, const Weighed& heavier, std::size_t compartment) const {
    const double apart = heavier.mass - lighter.mass;
    const double share = apart > 0.0 ? std::clamp((m_displacement - lighter.mass) / apart, 0.0, 1.0) : 0.0;
    double volume = 0.0, mass = 0.0;
    for (const auto& [weighed, part] : {std::pair(&lighter, 1.0 - share), std::pair(&heavier, share)}) {
        const auto held = std::ranges::find(weighed->load.compartments, compartment, &CompartmentLoad::compartment);
        if (held == weighed->load.compartments.end()) continue;
        volume += part * held->contents;
        mass += part * held->contents * held->density;
    }
    if (!(volume > 0.0)) return {compartment};
    return {compartment, std::min(1.0, volume / tankCapacity(*m_ship, compartment)), mass / volume};
}

std::vector<TankFillings> NearConditions::fillings(std::span<const std::size_t> tanks) const {
    std::set<TankFillings> different;
    for (const Weighed& lighter : m_lighter) {
        for (const Weighed& heavier : m_heavier) {
            TankFillings filling;
            filling.reserve(tanks.size());
            for (const std::size_t compartment : tanks) filling.push_back(between(lighter, heavier, compartment));
            different.insert(std::move(filling));
        }
    }
    return {different.begin(), different.end()};
}

}  // namespace floodline
