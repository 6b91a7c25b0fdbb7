// The hull and the compartments cut into slabs along x, so that a level query gives what lies in each.
#pragma once

#include <memory>
#include <vector>

#include "compute/ship/Ship.h"

namespace floodline::girder {

struct Slab {
    Solid solid;
    Bounds bounds;
};

/// The hull has at least this many.
constexpr int kHullSlabs = 50;

/// From aft, no longer than the hull over `perHull`, and also cut where the shape has a step. They are kept for as long
/// as the mesh lives, and so through every edit that leaves it alone. Safe on any thread.
std::shared_ptr<const std::vector<Slab>> slabsOf(const Ship& ship, SolidIndex solid, int perHull = kHullSlabs);

/// Only the volume and the centre are set.
Immersion partBelow(const Slab& slab, Attitude attitude, const Plane& surface);

}  // namespace floodline::girder
