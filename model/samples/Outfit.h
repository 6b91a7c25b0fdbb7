// Shorthand for the compartments, loads and openings of the samples.
#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <vector>

#include "model/geometry/Mesh.h"
#include "model/project/Anchors.h"

namespace floodline::sample {

/// Names among usualLiquids().
constexpr const char *kBallast = "Ballast water", *kFreshWater = "Fresh water", *kGasOil = "Diesel oil",
                     *kLubeOil = "Lubricating oil";

Extent between(const char* from, const char* to);
Extent beyond(Boundary from);
Extent upTo(Boundary to);

void addCompartment(Project& ship, std::string id, std::string name, Purpose purpose, Piece piece);
/// The ids end in P and S.
void addTankPair(Project& ship, const std::string& id, const std::string& name, Piece port,
                 Purpose purpose = Purpose::Tank);

/// Spread along her between two limits.
Weight spread(std::string name, double mass, Vec3 centre, Boundary aft, Boundary forward);
/// The same either way, in kN and kN·m amidships. They fall to three fifths and to a quarter at her perpendiculars.
void permit(Project& ship, Service service, double shear, double moment);

Fill filled(const char* compartment, double fraction, const char* liquid = kBallast);
/// Gives her the usual liquids that her conditions name, and lets all references follow.
void finish(Project& ship);
Case holed(const char* id, const char* name, std::initializer_list<const char*> compartments);

/// One with a closing head for the compartment, and one for its image if it is the port one of a pair.
void addAirPipes(Project& ship, std::string compartment, Vec3 head);
/// An unprotected one on either side.
void addVentilators(Project& ship, const std::string& compartment, Vec3 port, double area);
Opening watertightDoor(const char* id, const char* name, const char* from, const char* to, const PointLimits& centre);
Opening fireDoor(const char* id, const char* name, const char* from, const char* to, const PointLimits& centre,
                 DoorClass doorClass);
/// From the bulkhead "Wing" to its twin.
Opening crossConnection(const std::string& id, const std::string& port, const std::string& starboard, double x,
                        double z, double area, const Conduit& conduit);

/// Zones between the bulkheads, at the conditions "ds", "dp" and "dl".
Subdivision subdivided(ShipType type, int persons, double breadth, double aftEnd, double forwardEnd,
                       std::initializer_list<const char*> bulkheads);

/// Rises from 0 to 1 between two values, with no slope at either.
double ease(double value, double from, double to);

struct HullLines {
    double halfBreadth = 0.0, bilgeRadius = 0.0, camber = 0.0;
    std::vector<double> heights;  ///< of the waterlines above the bilge, up to the deck
    int lastStation = 0;          ///< the stem
    /// On the port side, with y as a share of the midship section's at that height.
    std::function<Vec3(int station, double z)> shellPoint;
};

/// Both sides, closed by the flat of bottom, the transom and the deck.
Mesh platedHull(const HullLines& lines);

}  // namespace floodline::sample
