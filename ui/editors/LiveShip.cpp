#include "ui/editors/LiveShip.h"

#include "compute/ship/SoundingPipe.h"
#include "model/project/Boundaries.h"

namespace floodline {

void LiveShip::follow(std::shared_ptr<const Ship> ship) {
    const std::lock_guard lock(m_mutex);
    if (!ship || !m_ship || ship->geometry != m_ship->geometry) {
        m_measures.clear();
        m_greatestInertias.clear();
    }
    m_ship = std::move(ship);
}

double LiveShip::centreplane() const {
    const std::lock_guard lock(m_mutex);
    return m_ship ? m_ship->geometry->centreplane : 0.0;
}

std::optional<LiveShip::Found> LiveShip::compartment(const Project& project, const CompartmentId& id) const {
    std::unique_lock lock(m_mutex);
    const std::shared_ptr<const Ship> ship = m_ship;
    lock.unlock();
    const std::optional<std::size_t> index = ship ? ship->findCompartment(id) : std::nullopt;
    if (!index || ship->geometry->compartments[*index].mass.volume <= 0.0) return std::nullopt;
    if (const Project& built = *ship->project; &built != &project) {
        const Compartment* now = findById(project.compartments, id);
        if (!now || built.hull.form != project.hull.form ||
            resolve(now->shape, project) != resolve(built.compartments[*index].shape, built))
            return std::nullopt;
    }
    return Found{ship, *index};
}

std::optional<FillMeasures> LiveShip::measure(const Project& project, const CompartmentId& id, double factor,
                                              double density, Amount amount) const {
    const std::optional<Found> found = compartment(project, id);
    if (!found || factor <= 0.0 || density <= 0.0) return std::nullopt;
    const auto compute = [&] { return measureFill(found->ship->compartment(found->index), factor, density, amount); };
    const std::lock_guard lock(m_mutex);
    if (found->ship != m_ship) return compute();
    const std::tuple key{id, factor, density, amount.measure, amount.value};
    if (const auto known = m_measures.find(key); known != m_measures.end()) return known->second;
    return m_measures[key] = compute();
}

double LiveShip::capacityFactor(const Project& project, const CompartmentId& id) const {
    const std::optional<Found> found = compartment(project, id);
    const Compartment* now = findById(project.compartments, id);
    if (!found || !now) return 0.0;
    return now->capacity ? *now->capacity / found->ship->compartment(found->index).volume() : now->capacityFactor;
}

std::optional<FillMeasures> LiveShip::measure(const Project& project, const Fill& fill, Amount amount) const {
    const std::optional<Found> found = compartment(project, fill.compartment);
    const Compartment* now = findById(project.compartments, fill.compartment);
    if (!found || !now) return std::nullopt;
    const double factor = capacityFactor(project, fill.compartment);
    if (now->soundingPipe.empty()) return measure(project, fill.compartment, factor, fill.density, amount);
    return measureByPipe(now->soundingPipe, found->ship->compartment(found->index), factor, fill.density, amount);
}

std::optional<double> LiveShip::greatestMoment(const Project& project, const Fill& fill) const {
    const double factor = capacityFactor(project, fill.compartment);
    const std::optional<Found> found = compartment(project, fill.compartment);
    const std::lock_guard lock(m_mutex);
    if (!found || found->ship != m_ship) return std::nullopt;
    const auto [entry, isNew] = m_greatestInertias.try_emplace(fill.compartment);
    if (isNew)
        entry->second = statedMoment(m_ship->compartment(found->index), 1.0,
                                     {.density = 1.0, .freeSurfaceMoment = MomentKind::Greatest})
                            .value_or(0.0);
    return fill.density * factor * entry->second;
}

}  // namespace floodline
