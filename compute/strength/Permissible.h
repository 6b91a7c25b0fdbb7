// The permissible loads along her: as given, or estimated by IACS UR S11 and S17.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "compute/strength/GirderLoads.h"

namespace floodline::girder {

/// Linear between its points, which rise in x, and level beyond them.
struct Polyline {
    struct Point {
        double x = 0.0, value = 0.0;
    };
    std::vector<Point> points;

    bool empty() const { return points.empty(); }
    /// It must have a point.
    double at(double x) const;
};

/// Magnitudes, by GirderLoad: of the negative load and then of the positive. One that is empty is not checked.
using LimitCurves = std::array<std::array<Polyline, 2>, 3>;

struct Permissible {
    LimitCurves curves;
    bool isEstimated = false;
    std::string withheld;  ///< why there are none, and the remedy
    std::string ifBeyond;  ///< if she may bear more than these: why a greater load is not assessed, and the remedy
    std::vector<std::string> notes;

    const Polyline& of(GirderLoad load, bool isPositive) const {
        return curves[static_cast<std::size_t>(load)][isPositive ? 1 : 0];
    }
};

/// UR S11, for mild steel. Forces are in kN, and moments in kN·m, as magnitudes amidships.
struct RuleGirder {
    double length = 0.0, breadth = 0.0;
    double block = 0.0;  ///< at least 0.6

    bool isInRange() const { return length >= 90.0 && length <= 500.0; }
    double coefficient() const;
    double waveMoment(bool isHogging) const;
    double waveShear() const;     ///< where its factor is 1
    double leastModulus() const;  ///< m³
    /// With this section modulus, beside `waveShare` of the wave's moment: 1 at sea, and 0.8 when flooded.
    double stillWaterMoment(bool isHogging, double modulus, double waveShare) const;
};

/// `isOnWave`: for the loads of still water and a wave together. A flooded ship in harbour falls back on the harbour's.
Permissible permissibleOf(const Ship& ship, Service service, bool isInHarbour, bool isOnWave);

}  // namespace floodline::girder
