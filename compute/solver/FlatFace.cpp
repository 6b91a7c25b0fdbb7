#include "compute/solver/FlatFace.h"

#include <algorithm>
#include <utility>

#include "compute/solver/Engine.h"

namespace floodline {
namespace {

constexpr double kHair = 1e-6;       ///< of her length, or of a radian of trim
constexpr double kLeastJump = 1e-3;  ///< of the waterplane's inertia, or of its radius of gyration
constexpr double kJustOffUpright = 2e-4;

bool waterplaneJumps(const Solid& solid, Attitude attitude, double level, double length) {
    if (std::abs(attitude.trim) > kHair) return false;
    const Immersion below = immerseTo(solid, attitude, level - kHair * length),
                    above = immerseTo(solid, attitude, level + kHair * length);
    if (!(below.area > 0.0)) return above.area > 0.0;
    // A top and an underside may cancel in any one of these.
    const auto jumps = [](double change, double size) { return std::abs(change) > kLeastJump * size; };
    const Vec3 shift = above.surfaceCentre - below.surfaceCentre;
    return jumps(above.inertiaT - below.inertiaT, below.inertiaT) ||
           jumps(above.inertiaL - below.inertiaL, below.inertiaL) ||
           jumps(above.inertiaProduct - below.inertiaProduct, std::sqrt(below.inertiaT * below.inertiaL)) ||
           jumps(shift.x, std::sqrt(below.inertiaL / below.area)) ||
           jumps(shift.y, std::sqrt(below.inertiaT / below.area));
}

/// Such as on a step of its tank.
bool liquidLiesOnFace(std::span<const Solid> solids, const Liquid& liquid, Attitude attitude) {
    if (liquid.parts.size() != 1 || !(liquid.parts.front().factor > 0.0)) return false;
    const Solid& space = solids[liquid.parts.front().solid];
    const double level = fillTo(space, attitude, liquid.volume / liquid.parts.front().factor).level;
    return level < space.bounds().max.z - kHair * space.bounds().size().x && liesOnFlatFace(space, attitude, level);
}

/// Just so much heavier or lighter that she and her liquids lie clear of the faces: above them if `way` is 1, and below
/// if it is -1.
FloatProblem offTheFace(std::span<const Solid> solids, const FloatingPosition& upright, FloatProblem loading,
                        double way) {
    const double rise = 1.3 * way * kHair * solids[loading.buoyancy.front().solid].bounds().size().x;
    for (const Part& part : loading.buoyancy) {
        const auto volumeAt = [&](double level) {
            return immerseTo(solids[part.solid], upright.attitude, level).volume;
        };
        loading.solidMass +=
            loading.waterDensity * part.factor * (volumeAt(upright.seaLevel + rise) - volumeAt(upright.seaLevel));
    }
    for (Liquid& liquid : loading.liquids) {
        if (!liquidLiesOnFace(solids, liquid, upright.attitude)) continue;
        const Part& tank = liquid.parts.front();
        const Solid& space = solids[tank.solid];
        const double level = fillTo(space, upright.attitude, liquid.volume / tank.factor).level +
                             1.3 * way * kHair * space.bounds().size().x;
        const double volume = tank.factor * immerseTo(space, upright.attitude, level).volume;
        loading.solidMass -= liquid.density * (volume - std::exchange(liquid.volume, volume));
    }
    return loading;
}

}  // namespace

bool liesOnFlatFace(const Solid& solid, Attitude attitude, double level) {
    const double length = solid.bounds().size().x;
    return level > solid.bounds().min.z + kHair * length && waterplaneJumps(solid, attitude, level, length);
}

void mendGmOnFlatFace(std::span<const Solid> solids, const FloatProblem& loading, const CurveRequest& curve,
                      FloatResult& floating) {
    const std::optional<FloatingPosition> upright = floating.upright;
    if (!upright || std::abs(upright->attitude.trim) > kHair) return;
    const Solid& hull = solids[loading.buoyancy.front().solid];
    const auto hasFaceThere = [&](const Part& lost) {
        return waterplaneJumps(solids[lost.solid], upright->attitude, upright->seaLevel, hull.bounds().size().x);
    };
    const auto isOnFace = [&](const Liquid& liquid) { return liquidLiesOnFace(solids, liquid, upright->attitude); };
    if (!liesOnFlatFace(hull, upright->attitude, upright->seaLevel) &&
        std::ranges::none_of(loading.liquids, isOnFace) &&
        std::none_of(loading.buoyancy.begin() + 1, loading.buoyancy.end(), hasFaceThere))
        return;
    const std::unique_ptr<Engine> host = makeCpuEngine(Precision::Double, 1);
    const auto solve = [&](const FloatProblem& one, const CurveRequest& request) {
        return host->floating(solids, {&one, 1}, request, {}).front();
    };
    const FloatResult heeled = solve(loading, {{-kJustOffUpright, kJustOffUpright}});
    double gm = Bounds::kFar;
    for (const std::optional<FloatingPosition>& point : heeled.curve)
        if (point) gm = std::min(gm, point->slope);
    if (gm == Bounds::kFar) return;
    const auto restsUpright = [&] {
        return floating.equilibrium && std::abs(floating.equilibrium->attitude.heel) <= kJustOffUpright;
    };
    if (gm < 0.0 && restsUpright()) {
        const auto gmOf = [](const FloatResult& each) { return each.upright.value_or(FloatingPosition()).slope; };
        floating = std::ranges::min(solve(offTheFace(solids, *upright, loading, -1.0), curve),
                                    solve(offTheFace(solids, *upright, loading, 1.0), curve), {}, gmOf);
        floating.mass = heeled.mass;
    }
    if (floating.equilibrium && restsUpright()) {
        floating.equilibrium->slope = gm;
        if (gm > 0.0) floating.status = FloatStatus::Afloat;
    }
    if (floating.upright) floating.upright->slope = gm;
}

}  // namespace floodline
