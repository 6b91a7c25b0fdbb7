#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <tuple>

#include "compute/ship/Fills.h"

namespace floodline {

/// The newest ship's geometry, as far as it still holds for a project that may have been edited since. So a table
/// shows no stale figure, and does not flicker where an edit changes nothing. Any thread may use it.
class LiveShip {
public:
    struct Found {
        std::shared_ptr<const Ship> ship;
        std::size_t index = 0;

        const CompartmentGeometry& geometry() const { return ship->geometry->compartments[index]; }
    };

    void follow(std::shared_ptr<const Ship> ship);

    /// The y about which compartments are mirrored; 0 without a ship.
    double centreplane() const;
    /// Nothing if the compartment has changed its shape, or has no volume.
    std::optional<Found> compartment(const Project& project, const CompartmentId& id) const;
    /// `factor` is the capacity factor for a fill, and the permeability for sea water.
    std::optional<FillMeasures> measure(const Project& project, const CompartmentId& id, double factor, double density,
                                        Amount amount) const;
    /// The share of its shape that a load can use; 0 where compartment() has nothing.
    double capacityFactor(const Project& project, const CompartmentId& id) const;
    /// Any amount of this fill's liquid, with soundings along its compartment's pipe.
    std::optional<FillMeasures> measure(const Project& project, const Fill& fill, Amount amount) const;
    /// t·m, of any level of this fill's liquid in its compartment.
    std::optional<double> greatestMoment(const Project& project, const Fill& fill) const;

private:
    mutable std::mutex m_mutex;
    std::shared_ptr<const Ship> m_ship;
    mutable std::map<std::tuple<CompartmentId, double, double, Measure, double>, FillMeasures> m_measures;
    mutable std::map<CompartmentId, double> m_greatestInertias;
};

}  // namespace floodline
