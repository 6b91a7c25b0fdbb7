// The tank plan: every tank seen from above, in as many tiers as keep them from hiding each other.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "ui/paint/drawing/Draughtsman.h"

namespace floodline {

struct Project;

/// The indices of the compartments that are meant for liquid, or that some condition or case loads.
std::vector<std::size_t> tanksOf(const Project& project);

/// From the top down, with every tank in one of them, and empty. None if she has no tanks.
std::vector<Figure> drawTiers(Draughtsman& draughtsman, const Ship& ship);

struct TankLoad {
    std::string liquid;
    double fraction = 0.0;
};
using TankLoads = std::map<CompartmentId, TankLoad>;

TankLoads tankLoadsOf(const Ship& ship, const Condition& condition);

/// Each tank takes its liquid's colour, from aft over the share of its length that it is full, and says its per cent.
std::vector<Figure> withLoads(std::vector<Figure> tiers, const Project& project, const TankLoads& loads);

}  // namespace floodline
