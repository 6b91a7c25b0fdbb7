// The box of 100 × 20 × 12 m as a girder.
#pragma once

#include "compute/strength/GirderLoads.h"
#include "tests/support/Barges.h"

namespace floodline::testing {

/// On the centreplane, 7 m up.
Weight evenly(double mass, double aft, double forward);

/// With a lightship that is spread evenly, one empty condition "load" and one empty case "case". 10,250 t float her at
/// 5 m.
Project boxGirder(double lightship);

/// The same either way, in t and t·m.
StrengthLimit limitInTonnes(double x, double shear, double moment, Service service = Service::Sea);

/// Of the first condition with the first case, at its last stage.
StrengthResult girderOf(const Project& project, const StrengthOptions& options = {});

}  // namespace floodline::testing
