// The ship as the wind sees her from abeam.
#pragma once

#include <span>
#include <vector>

#include "compute/ship/Ship.h"

namespace floodline {

/// Heights are along z, from the waterline at the same x.
struct LateralAreas {
    double above = 0.0;   ///< m² above water
    double height = 0.0;  ///< m from the waterline up to the centre of that
    double below = 0.0;   ///< m² under water
    double depth = 0.0;   ///< m from the waterline down to the centre of that
    double x = 0.0;       ///< of the centre of what is above water
};

/// The outline of the hull with the project's windage. What overlaps counts once. Takes one pass over the hull to make.
class SideProfile {
public:
    explicit SideProfile(const Ship& ship);
    SideProfile(const Mesh& hull, std::vector<Windage> windage);

    /// For an upright waterline. `more` is a condition's deck cargo.
    LateralAreas areasAt(const FloatingPosition& upright, std::span<const Windage> more = {}) const;

private:
    struct Run {
        double bottom = 0.0, top = 0.0;
    };
    static void merge(std::vector<Run>& runs);

    double m_aft = 0.0, m_step = 0.0;
    std::vector<std::vector<Run>> m_strips;  ///< from aft, each as at its middle
    std::vector<Windage> m_windage;
};

}  // namespace floodline
