// A hull's form at a waterline.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "compute/ship/Ship.h"
#include "compute/solver/Solver.h"

namespace floodline {

/// The intact hull below a waterline. The coefficients refer to the waterline's length and beam and to the depth of the
/// midship section below the water; each is absent where one of its terms is zero.
struct HullForm {
    Immersion immersed;
    double waterlineLength = 0.0, waterlineBeam = 0.0;  ///< m
    std::optional<double> wettedArea;                   ///< m²; unknown for a hull with a recess
    double midshipArea = 0.0;                           ///< m², halfway between the perpendiculars
    std::optional<double> block, prismatic, midship, waterplane;
};

HullForm hullFormAt(const Ship& ship, Attitude attitude, double seaLevel);

struct Waterline {
    Attitude attitude;
    double seaLevel = 0.0;
};

/// The waterline with these drafts on the centreline at the perpendiculars.
Waterline waterlineAt(const ShipGeometry& geometry, double draftAft, double draftForward, double heel = 0.0);

/// The upright waterline with a draft amidships and a trim in m, positive by the bow.
Waterline trimmedWaterline(const ShipGeometry& geometry, double draft, double trim);

/// KM of the upright hull, along her own z. On a flat face, such as a sponson's top, it is that of the least heel, as
/// her GM is there.
double metacentreAt(const Solid& hull, const Waterline& waterline);

/// KG with the free surfaces, along her own z, where she floats upright at this trim.
double fluidKgOf(std::span<const Solid> solids, const FloatProblem& intact, Attitude attitude);

/// The point at height z that lies on the true vertical through another.
Vec3 plumbFrom(Vec3 point, Attitude attitude, double z);

/// m² below the water of the transverse section at each x. A section on a flat end is that just inside the hull.
std::vector<double> sectionalAreas(const Mesh& hull, const Waterline& waterline, std::span<const double> stations);

/// How she is weighted and held for cross curves.
struct CurveBasis {
    double trim = 0.0;         ///< m by the bow, when she is upright
    bool isTrimFixed = false;  ///< she keeps that angle as she heels
    double kg = 0.0;           ///< m; at 0, GZ is KN
};

/// t that the upright hull displaces with a draft amidships and a trim in m.
double displacementAt(const Ship& ship, double draft, double trim);
/// m amidships at which the upright hull displaces a volume with that trim.
std::optional<double> draftOfVolume(const Ship& ship, double volume, double trim);

/// The cross curves of stability. GZ, in m, for each displacement (t) and then each heel (radians), with G on the
/// centreline and plumb with the B that she has upright. Absent where she cannot float.
std::vector<std::vector<std::optional<double>>> crossCurves(const Ship& ship, std::span<const double> displacements,
                                                            std::span<const double> heels, Solver& solver,
                                                            const Progress& progress = {},
                                                            const CurveBasis& basis = {});

/// Round values, about `count` of them, above `from` and up to `to`.
std::vector<double> roundSteps(double from, double to, int count);

}  // namespace floodline
