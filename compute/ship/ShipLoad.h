// From a project's conditions and cases to the solver's rows.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "compute/ship/CompartmentState.h"
#include "compute/ship/Ship.h"

namespace floodline {

/// Positions among the project's compartments, in rising order.
using CompartmentIndices = std::vector<std::size_t>;

/// What one compartment holds. Volumes are the liquid's own.
struct CompartmentLoad {
    std::size_t compartment = 0;  ///< its index among the project's compartments
    CompartmentState state = CompartmentState::Filled;
    double contents = 0.0;  ///< m³
    double density = 0.0;   ///< t/m³ of the contents
    double seaWater = 0.0;  ///< m³, when flooded
    double massLost = 0.0;  ///< t of former contents
    /// Where the contents of a filled compartment are held, if an upright moment stands for their shift; its factor is
    /// applied.
    std::optional<Immersion> held;
    double permeability = 0.0;   ///< once the sea is in it
    bool isProgressive = false;  ///< it is open only since the sea has reached it through an opening
    /// t·m by which the upright moment of its true surface exceeds the one that a rule gives GM0.
    double spareMoment = 0.0;
    bool isMomentStated = false;  ///< its fill gives the moment with which it is held
};

/// Everything on board, with ids and measures resolved.
struct ShipLoad {
    double solidMass = 0.0;  ///< t
    Vec3 solidMoment;        ///< t·m about the origin
    FreeSurfaceMethod freeSurface = FreeSurfaceMethod::TrueShift;
    std::vector<CompartmentLoad> compartments;  ///< those that are filled, flooded or open, in the project's order
    Problems warnings;
    std::vector<Action> actions;  ///< the doors that the case works
    /// A rule's, for each compartment, in place of the project's when the sea enters; or null.
    std::shared_ptr<const std::vector<double>> permeabilities;
    double weightMoments = 0.0;  ///< t·m: the free-surface moments of the weights
};

/// What a condition weighs beside the lightship, its bulk cargo and its tanks: the weights that count, and any ice.
std::vector<Weight> weightsOnBoard(const Ship& ship, const Condition& condition);

/// The space that bulk cargo takes in its hold, upright and on an even keel; nothing if there is no such hold.
std::optional<Immersion> stowageOf(const Ship& ship, const BulkCargo& cargo);

/// The lightship with a condition's weights and fills. Unknown compartments are left out, and amounts are cut to what
/// fits: the ship's problems tell of both.
ShipLoad loadOf(const Ship& ship, const Condition& condition);

/// The load after a case's weights, shifts, fills, damage and breaches, in that order.
ShipLoad withCase(const Ship& ship, ShipLoad load, const Case& damageCase);

/// The load after the sea has reached these compartments through openings as well. They lose their contents.
ShipLoad withCompartmentsOpen(const Ship& ship, ShipLoad load, std::span<const std::size_t> compartments);

/// The compartments that are open to the sea.
CompartmentIndices openCompartmentsOf(const ShipLoad& load);

/// The state of each of the project's compartments, in their order.
std::vector<CompartmentState> compartmentStates(const Ship& ship, const ShipLoad& load);

/// loadOf() and withCase() together. Throws InputError if an id is unknown.
ShipLoad loadOf(const Ship& ship, const ConditionId& condition, const CaseId& damageCase);

/// Throws InputError, which lists the conditions, if there is none with this id.
const Condition& conditionNamed(const Project& project, const ConditionId& id);
/// Likewise. "intact" is known even if the project has no such case.
const Case& caseNamed(const Project& project, const CaseId& id);
/// Those with these ids, likewise; with none, all of the project's.
std::vector<const Case*> casesNamed(const Project& project, std::span<const CaseId> ids);
/// The case "intact", in which nothing befalls her.
const Case& intactCase();
/// The case with this id, or null. A project with no cases has the one case "intact".
const Case* findCase(const Project& project, const CaseId& id);

/// Whether it lets the sea in.
bool caseHasDamage(const Case& given);
/// Whether it has weights, shifts or fills.
bool caseChangesLoad(const Case& given);

/// Liquid from the bottom of a compartment up to one surface.
struct Layer {
    double space = 0.0;    ///< m³ of the compartment's shape below the surface
    double factor = 1.0;   ///< the share of that space that the liquid takes
    double density = 0.0;  ///< t/m³

    double mass() const { return density * factor * space; }
};

/// What weighs in a compartment: nothing if it is open, and two layers if it holds both sea water and contents, of
/// which the denser lies below. The first then reaches from the bottom to the upper surface, and the second adds what
/// the lower liquid weighs beyond that, which may be negative where the two factors differ.
std::vector<Layer> layersOf(const Ship& ship, const CompartmentLoad& contents);

/// m: the spare moments of its compartments over a mass.
double spareGm(const ShipLoad& load, double mass);

/// t: the solids and every fixed amount of liquid.
double massOf(const ShipLoad& load, double waterDensity);

/// The liquid's own volume, area and inertias, from what immerseTo() or fillTo() found in its compartment.
Immersion scaledBy(Immersion immersion, double factor);

/// The solver's row, over `ship.solids`.
FloatProblem loadingOf(const Ship& ship, const ShipLoad& load);

/// The same row with every liquid frozen where it lies when she is upright and on an even keel.
FloatProblem frozenLoadingOf(const Ship& ship, const ShipLoad& load);

}  // namespace floodline
