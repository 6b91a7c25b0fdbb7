#include "compute/stability/hydrostatics/Hydrostatics.h"

#include <algorithm>
#include <array>

#include "compute/solver/FlatFace.h"
#include "model/geometry/Clip.h"

namespace floodline {
namespace {

/// The least and the greatest of some values.
struct Spread {
    double least = Bounds::kFar, greatest = -Bounds::kFar;

    void include(double value) {
        least = std::min(least, value);
        greatest = std::max(greatest, value);
    }
    double size() const { return std::max(0.0, greatest - least); }
};

std::array<Vec3, 3> cornersOf(const Mesh& mesh, const Triangle& triangle) {
    return {mesh.vertices[triangle[0]], mesh.vertices[triangle[1]], mesh.vertices[triangle[2]]};
}

/// The edge along which a plane cuts a face, anticlockwise about the plane's normal round the solid. A corner on the
/// plane counts as above it, so a cut on a flat face is the one just below that face.
struct FaceCut {
    Vec3 from, to;
    double shareBelow = 0.0;  ///< of the face's area
    bool isCut = false;
};

FaceCut cutFace(const std::array<Vec3, 3>& corners, const Plane& plane) {
    const std::array heights{plane.heightOf(corners[0]), plane.heightOf(corners[1]), plane.heightOf(corners[2])};
    const auto below = std::ranges::count_if(heights, [](double height) { return height < 0.0; });
    if (below == 0 || below == 3) return {.shareBelow = below == 0 ? 0.0 : 1.0};

    std::size_t lone = 0;
    while ((heights[lone] < 0.0) != (below == 1)) ++lone;
    const std::size_t next = (lone + 1) % 3, last = (lone + 2) % 3;
    const double toNext = heights[lone] / (heights[lone] - heights[next]);
    const double toLast = heights[lone] / (heights[lone] - heights[last]);
    const Vec3 onNext = corners[lone] + toNext * (corners[next] - corners[lone]);
    const Vec3 onLast = corners[lone] + toLast * (corners[last] - corners[lone]);
    if (below == 1) return {onLast, onNext, toNext * toLast, true};
    return {onNext, onLast, 1.0 - toNext * toLast, true};
}

/// The part of a transverse section that is under water.
struct WetSection {
    double area = 0.0;   ///< m²
    double depth = 0.0;  ///< m, at right angles to the waterline in the section's plane

    /// Adds the strip between an edge of the outline and the waterline.
    void addEdge(Vec3 from, Vec3 to, const Plane& sea) {
        const double slant = std::hypot(sea.normal.y, sea.normal.z);
        const Vec3 along{0.0, sea.normal.z / slant, -sea.normal.y / slant};
        const double first = -sea.heightOf(from) / slant, second = -sea.heightOf(to) / slant;
        const double deeper = std::max(first, second), shallower = std::min(first, second);
        if (deeper <= 0.0) return;
        const double meanDepth =
            shallower >= 0.0 ? 0.5 * (first + second) : 0.5 * deeper * deeper / (deeper - shallower);
        area += dot(to - from, along) * meanDepth;
        depth = std::max(depth, deeper);
    }
};

std::vector<WetSection> wetSections(const Mesh& hull, const Waterline& waterline, std::span<const double> stations) {
    const Plane sea{waterline.attitude.up(), waterline.seaLevel};
    const double middle = boundsOf(hull).centre().x;
    std::vector<WetSection> sections(stations.size());
    for (const Triangle& triangle : hull.triangles) {
        const std::array<Vec3, 3> corners = cornersOf(hull, triangle);
        const double aft = std::min({corners[0].x, corners[1].x, corners[2].x});
        const double forward = std::max({corners[0].x, corners[1].x, corners[2].x});
        for (std::size_t index = 0; index < stations.size(); ++index) {
            if (stations[index] < aft || stations[index] > forward) continue;
            const double outwards = stations[index] < middle ? -1.0 : 1.0;
            FaceCut cut = cutFace(corners, {{outwards, 0.0, 0.0}, outwards * stations[index]});
            if (outwards < 0.0) std::swap(cut.from, cut.to);
            if (cut.isCut) sections[index].addEdge(cut.from, cut.to, sea);
        }
    }
    return sections;
}

std::optional<double> coefficient(double part, double whole) {
    return part > 0.0 && whole > 0.0 ? std::optional(part / whole) : std::nullopt;
}

std::vector<std::optional<double>> leversAtFixedTrim(const Solid& hull, double volume, Vec3 gravity, double trim,
                                                     std::span<const double> heels) {
    std::vector<std::optional<double>> levers(heels.size());
    for (std::size_t index = 0; index < heels.size(); ++index) {
        const Attitude attitude{heels[index], trim};
        if (const Immersion immersed = fillTo(hull, attitude, volume); immersed.converged)
            levers[index] = dot(gravity - immersed.centre, attitude.abeam());
    }
    return levers;
}

}  // namespace

HullForm hullFormAt(const Ship& ship, Attitude attitude, double seaLevel) {
    const Mesh& hull = *ship.geometry->buoyant;
    HullForm form{.immersed = immerseTo(ship.hull(), attitude, seaLevel)};
    const Plane sea{attitude.up(), seaLevel};
    const Vec3 ahead = attitude.ahead(), abeam = attitude.abeam();
    Spread lengthwise, across;
    double wettedArea = 0.0;
    for (const Triangle& triangle : hull.triangles) {
        const std::array<Vec3, 3> corners = cornersOf(hull, triangle);
        const FaceCut cut = cutFace(corners, sea);
        if (cut.shareBelow > 0.0)
            wettedArea += 0.5 * cut.shareBelow * length(cross(corners[1] - corners[0], corners[2] - corners[0]));
        if (!cut.isCut) continue;
        for (const Vec3& end : {cut.from, cut.to}) {
            lengthwise.include(dot(end, ahead));
            across.include(dot(end, abeam));
        }
    }
    form.wettedArea = wettedArea;
    form.waterlineLength = lengthwise.size();
    form.waterlineBeam = across.size();

    const Perpendiculars& perpendiculars = ship.geometry->perpendiculars;
    const double amidships = 0.5 * (perpendiculars.aft + perpendiculars.forward);
    const WetSection midship = wetSections(hull, {attitude, seaLevel}, {&amidships, 1}).front();
    form.midshipArea = midship.area;
    form.block = coefficient(form.immersed.volume, form.waterlineLength * form.waterlineBeam * midship.depth);
    form.prismatic = coefficient(form.immersed.volume, form.waterlineLength * midship.area);
    form.midship = coefficient(midship.area, form.waterlineBeam * midship.depth);
    form.waterplane = coefficient(form.immersed.area, form.waterlineLength * form.waterlineBeam);
    return form;
}

Waterline waterlineAt(const ShipGeometry& geometry, double draftAft, double draftForward, double heel) {
    const Perpendiculars& perpendiculars = geometry.perpendiculars;
    const double rise = (draftForward - draftAft) / (perpendiculars.forward - perpendiculars.aft);
    const Attitude attitude{heel, std::atan(rise * std::cos(heel))};
    return {attitude, dot(attitude.up(), {perpendiculars.aft, geometry.centreplane, draftAft})};
}

Waterline trimmedWaterline(const ShipGeometry& geometry, double draft, double trim) {
    return waterlineAt(geometry, draft - 0.5 * trim, draft + 0.5 * trim);
}

double metacentreAt(const Solid& hull, const Waterline& waterline) {
    const Immersion at = immerseTo(hull, waterline.attitude, waterline.seaLevel);
    const double km = at.centre.z + at.inertiaT / at.volume * std::cos(waterline.attitude.trim);
    if (!liesOnFlatFace(hull, waterline.attitude, waterline.seaLevel)) return km;
    const FloatProblem nearlyNeutral{at.volume, {at.centre.x, at.centre.y, km}, 1.0, {{0, 1.0}}};
    return km + floatAlone({&hull, 1}, nearlyNeutral).upright.value_or(FloatingPosition()).slope;
}

double fluidKgOf(std::span<const Solid> solids, const FloatProblem& intact, Attitude attitude) {
    double mass = intact.solidMass, moment = mass * intact.solidCentre.z;
    for (const Liquid& liquid : intact.liquids) {
        const Part& tank = liquid.parts.front();
        const Immersion space = fillTo(solids[tank.solid], attitude, liquid.volume / tank.factor);
        mass += liquid.density * liquid.volume;
        moment +=
            liquid.density * (liquid.volume * space.centre.z + tank.factor * space.inertiaT * std::cos(attitude.trim));
    }
    return moment / mass;
}

Vec3 plumbFrom(Vec3 point, Attitude attitude, double z) {
    const Vec3 up = attitude.up();
    const Vec3 plumb = point + (z - point.z) / up.z * up;
    return {plumb.x, plumb.y, z};
}

std::vector<double> sectionalAreas(const Mesh& hull, const Waterline& waterline, std::span<const double> stations) {
    std::vector<double> areas;
    for (const WetSection& section : wetSections(hull, waterline, stations)) areas.push_back(section.area);
    return areas;
}

double displacementAt(const Ship& ship, double draft, double trim) {
    const Waterline waterline = trimmedWaterline(*ship.geometry, draft, trim);
    return ship.project->waterDensity * immerseTo(ship.hull(), waterline.attitude, waterline.seaLevel).volume;
}

std::optional<double> draftOfVolume(const Ship& ship, double volume, double trim) {
    const Attitude attitude = trimmedWaterline(*ship.geometry, 0.0, trim).attitude;
    return ship.geometry->draftAt(ship.geometry->amidships(), attitude, fillTo(ship.hull(), attitude, volume).level);
}

std::vector<std::vector<std::optional<double>>> crossCurves(const Ship& ship, std::span<const double> displacements,
                                                            std::span<const double> heels, Solver& solver,
                                                            const Progress& progress, const CurveBasis& basis) {
    const double density = ship.project->waterDensity;
    const Attitude upright = trimmedWaterline(*ship.geometry, 0.0, basis.trim).attitude;
    std::vector curves(displacements.size(), std::vector<std::optional<double>>(heels.size()));
    std::vector<FloatProblem> loadings;
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < displacements.size(); ++index) {
        const double volume = displacements[index] / density;
        if (!(volume > 0.0 && volume < ship.hull().volume())) continue;
        const Vec3 gravity{plumbFrom(fillTo(ship.hull(), upright, volume).centre, upright, basis.kg).x,
                           ship.geometry->centreplane, basis.kg};
        if (basis.isTrimFixed) {
            progress.report(static_cast<double>(index) / static_cast<double>(displacements.size()));
            curves[index] = leversAtFixedTrim(ship.hull(), volume, gravity, upright.trim, heels);
            continue;
        }
        loadings.push_back({displacements[index], gravity, density, {{Ship::kHull, 1.0}}, {}});
        places.push_back(index);
    }
    if (loadings.empty()) return curves;
    const CurveRequest request{{heels.begin(), heels.end()}};
    const std::vector<FloatResult> solved = solver.floating({&ship.hull(), 1}, loadings, request, progress).results;

    for (std::size_t row = 0; row < solved.size(); ++row)
        for (std::size_t heel = 0; heel < solved[row].curve.size(); ++heel)
            if (const std::optional<FloatingPosition>& balance = solved[row].curve[heel])
                curves[places[row]][heel] = balance->gz;
    return curves;
}

std::vector<double> roundSteps(double from, double to, int count) {
    const double rough = (to - from) / count;
    if (!(rough > 0.0 && std::isfinite(rough))) return {};
    // A step is 1, 2 or 5 times a power of ten. Dividing by a whole power last makes 0.3 exactly the number typed so.
    const double exponent = std::floor(std::log10(rough));
    const double multiplier = std::pow(10.0, std::max(exponent, 0.0)),
                 divisor = std::pow(10.0, std::max(-exponent, 0.0));
    const double leading = rough * divisor / multiplier;
    const double units = multiplier * (leading < 1.5 ? 1.0 : leading < 3.5 ? 2.0 : leading < 7.5 ? 5.0 : 10.0);
    const double first = std::floor(from * divisor / units + 1e-6) + 1.0,
                 last = std::floor(to * divisor / units + 1e-9);
    std::vector<double> values;
    for (int index = 0; index <= last - first; ++index) values.push_back((first + index) * units / divisor);
    return values;
}

}  // namespace floodline
