// Buoyant space that lies in no compartment, and so keeps its buoyancy whatever the damage.
#pragma once

#include <string>
#include <vector>

#include "model/core/Vec3.h"

namespace floodline {

struct ShipGeometry;

/// Some of that space.
struct UnassignedPart {
    double volume = 0.0;  ///< m³; 0 if there is none
    Bounds bounds;

    void include(const Bounds& cell);
    /// "about 120 m³ of buoyant space in no compartment, within x 8.0 to 14.0, y -10.0 to 10.0 and z 0.0 to 1.0 m"
    std::string text() const;
};

/// m. A thinner space is a sliver, as between meshes that were drawn one by one: 1 % of the breadth, and at most 0.15
/// m.
double sliverThickness(double breadth);

/// Slivers and small appendages are left out. Small appendages have less than 0.5 % of the hull's volume, or 2 % if
/// they lie as low as a skeg.
///
/// Immutable. It casts some thousands of rays unless the compartments fill a bare hull, so keep it for many queries.
class UnassignedSpace {
public:
    explicit UnassignedSpace(const ShipGeometry& geometry, unsigned threads = 0);

    /// Any limit may be infinite (Bounds::kFar). A box that goes no more than 1 mm into the space has none of it.
    UnassignedPart within(const Bounds& box) const;
    /// Boxes that do not overlap. They end on walls that are square to an axis, and follow others in steps of B/40.
    const std::vector<Bounds>& cells() const { return m_cells; }

private:
    std::vector<Bounds> m_cells;
};

}  // namespace floodline
