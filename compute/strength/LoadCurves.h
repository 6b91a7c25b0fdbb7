// A distribution integrated exactly, as polynomials between the ends of its loads.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "compute/strength/Distribution.h"

namespace floodline::girder {

/// Of the distance from a span's aft end.
struct Cubic {
    double c0 = 0.0, c1 = 0.0, c2 = 0.0, c3 = 0.0;

    double at(double t) const { return c0 + t * (c1 + t * (c2 + t * c3)); }
    double slopeAt(double t) const { return c1 + t * (2.0 * c2 + 3.0 * t * c3); }
};

/// A length in which nothing steps. The last has no length, and holds what remains at the bow.
struct Span {
    double aft = 0.0, forward = 0.0;
    Cubic weight, buoyancy;      ///< t/m
    std::array<Cubic, 3> loads;  ///< by GirderLoad

    double length() const { return forward - aft; }
    const Cubic& of(GirderLoad load) const { return loads[static_cast<std::size_t>(load)]; }
};

/// The forces are vertical, and their levers level, to the point of each section that has the y and z of `axis`. So the
/// moments vanish at the bow for a ship in balance at any heel and trim. A span also ends at each of `knots`.
std::vector<Span> integrate(std::span<const Spread> spreads, std::span<const double> knots, Attitude attitude,
                            Vec3 axis);

/// The t from 0 to `length` at which sign × load over a limit that runs from `aft` to `forward` is greatest.
double nearestToLimit(const Cubic& load, double sign, double length, double aft, double forward);

}  // namespace floodline::girder
