#include "tests/compute/strength/Girders.h"

namespace floodline::testing {

Weight evenly(double mass, double aft, double forward) {
    return {.mass = mass, .centre = {0.5 * (aft + forward), 0.0, 7.0}, .extent = {aft, forward}};
}

Project boxGirder(double lightship) {
    Project project = largeBarge();
    project.conditions().front().weights.clear();
    project.lightship() = {evenly(lightship, 0.0, 100.0)};
    return project;
}

StrengthLimit limitInTonnes(double x, double shear, double moment, Service service) {
    return {service, x, -kGravity * shear, kGravity * shear, -kGravity * moment, kGravity * moment};
}

StrengthResult girderOf(const Project& project, const StrengthOptions& options) {
    const SolvedBarge barge = solved(project);
    return strengthOf(*barge.ship, barge.result, options);
}

}  // namespace floodline::testing
