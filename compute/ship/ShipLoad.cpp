#include "compute/ship/ShipLoad.h"

#include <fmt/format.h>

#include <algorithm>

#include "compute/ship/Fills.h"
#include "compute/ship/Ice.h"
#include "compute/ship/SoundingPipe.h"
#include "compute/ship/UnknownId.h"
#include "model/project/StandIns.h"

namespace floodline {
namespace {

/// From 0 to `most`, whatever the amount is.
double fitted(double amount, double most) {
    return amount > 0.0 && most > 0.0 ? std::min(amount, most) : 0.0;
}

double spaceTaken(double volume, double factor) {
    return factor > 0.0 ? volume / factor : 0.0;
}

CompartmentLoad& loadOfCompartment(ShipLoad& load, std::size_t compartment) {
    const auto place = std::ranges::lower_bound(load.compartments, compartment, {}, &CompartmentLoad::compartment);
    return place != load.compartments.end() && place->compartment == compartment
               ? *place
               : *load.compartments.insert(place, {.compartment = compartment});
}

void addWeights(ShipLoad& load, const std::vector<Weight>& weights) {
    for (const Weight& weight : weights) {
        load.solidMass += weight.mass;
        load.solidMoment += weight.mass * weight.centre;
        load.weightMoments += weight.freeSurfaceMoment;
    }
}

void setFills(const Ship& ship, ShipLoad& load, const std::vector<Fill>& fills) {
    for (const Fill& fill : fills) {
        const std::optional<std::size_t> index = ship.findCompartment(fill.compartment);
        if (!index) continue;
        const Solid& solid = ship.compartment(*index);
        const double factor = ship.capacityFactor(*index);
        const Amount amount = withoutPipe(fill.amount, ship.project->compartments[*index].soundingPipe, solid);
        const double volume = fitted(volumeOf(solid, factor, fill.density, amount), factor * solid.volume());
        CompartmentLoad& compartment =
            loadOfCompartment(load, *index) = {.compartment = *index, .contents = volume, .density = fill.density};
        if (const std::optional<double> moment = statedMoment(solid, factor, fill)) {
            compartment.held = uprightLiquid(ship, *index, volume);
            compartment.held->inertiaT = *moment / fill.density;
            compartment.isMomentStated = true;
        } else if (load.freeSurface == FreeSurfaceMethod::UprightMoment && volume > 0.0) {
            compartment.held = heldLiquid(ship, *index, volume);
        }
    }
}

/// What lets the sea in may also let a liquid out, and a space that has held one has no cargo to keep the sea out.
double permeabilityWhenFlooded(const Ship& ship, const ShipLoad& load, const CompartmentLoad& contents) {
    const Compartment& compartment = ship.project->compartments[contents.compartment];
    if (!compartment.permeability && (contents.contents > 0.0 || contents.massLost > 0.0))
        return permeabilityOf(Purpose::Tank);
    return load.permeabilities ? (*load.permeabilities)[contents.compartment] : permeabilityOf(compartment);
}

CompartmentLoad& loseContents(const Ship& ship, ShipLoad& load, std::size_t index, CompartmentState state) {
    CompartmentLoad& compartment = loadOfCompartment(load, index);
    return compartment = {.compartment = index,
                          .state = state,
                          .massLost = compartment.massLost + compartment.density * compartment.contents,
                          .permeability = permeabilityWhenFlooded(ship, load, compartment)};
}

CompartmentLoad& keepContents(const Ship& ship, ShipLoad& load, std::size_t index) {
    CompartmentLoad& compartment = loadOfCompartment(load, index);
    compartment.permeability =
        load.permeabilities ? (*load.permeabilities)[index] : permeabilityOf(ship.project->compartments[index]);
    compartment.spareMoment = 0.0;
    return compartment;
}

/// A sounding or an ullage is of the upper surface. What cannot hold for this load is cut, with a warning.
void addSeaWater(const Ship& ship, const Damage& damage, CompartmentLoad& contents, Problems& warnings) {
    const Compartment& compartment = ship.project->compartments[contents.compartment];
    const Solid& solid = ship.compartment(contents.compartment);
    const double permeability = contents.permeability;
    const double capacity = permeability * solid.volume();
    const double displaced = permeability * spaceTaken(contents.contents, ship.capacityFactor(contents.compartment));
    double asked = volumeOf(solid, permeability, ship.project->waterDensity, damage.amount);
    if (damage.amount.measure == Measure::Sounding || damage.amount.measure == Measure::Ullage) asked -= displaced;

    contents.state = CompartmentState::Flooded;
    contents.held.reset();
    contents.isMomentStated = false;
    contents.seaWater = fitted(asked, capacity - displaced);
    if (contents.contents == 0.0 || std::abs(contents.seaWater - asked) <= 1e-6 * capacity) return;
    warnings.push_back(
        {Severity::Warning, "", "",
         asked < 0.0 ? fmt::format("the contents of '{}' stand above the level given, so no sea water is added.",
                                   compartment.id.text)
                     : fmt::format("only {:.6g} m³ of the {:.6g} m³ of sea water fit in '{}' beside its contents.",
                                   contents.seaWater, asked, compartment.id.text)});
}

/// The hull, less the compartments that are open to the sea.
std::vector<Part> buoyantParts(const Ship& ship, const ShipLoad& load) {
    std::vector<Part> parts{{Ship::kHull, 1.0}};
    for (const CompartmentLoad& contents : load.compartments)
        if (contents.state == CompartmentState::Open && contents.permeability > 0.0 &&
            ship.compartment(contents.compartment).volume() > 0.0)
            parts.push_back({Ship::solidOfCompartment(contents.compartment), -contents.permeability});
    return parts;
}

}  // namespace

std::vector<Weight> weightsOnBoard(const Ship& ship, const Condition& condition) {
    std::vector<Weight> weights = countedWeights(condition, *ship.project);
    std::ranges::move(iceOf(ship, condition), std::back_inserter(weights));
    return weights;
}

std::optional<Immersion> stowageOf(const Ship& ship, const BulkCargo& cargo) {
    const std::optional<std::size_t> hold = ship.findCompartment(cargo.compartment);
    if (!hold) return std::nullopt;
    const Solid& solid = ship.compartment(*hold);
    return fillTo(solid, {},
                  fitted(spaceTaken(cargo.mass * cargo.stowageFactor, ship.capacityFactor(*hold)), solid.volume()));
}

ShipLoad loadOf(const Ship& ship, const Condition& condition) {
    ShipLoad load{.freeSurface = condition.freeSurface};
    addWeights(load, ship.project->lightship());
    addWeights(load, weightsOnBoard(ship, condition));
    for (const BulkCargo& cargo : condition.bulk)
        if (const std::optional<Immersion> stowed = stowageOf(ship, cargo))
            addWeights(load, {{.mass = cargo.mass, .centre = stowed->centre}});
    setFills(ship, load, condition.fills);
    return load;
}

ShipLoad withCase(const Ship& ship, ShipLoad load, const Case& damageCase) {
    addWeights(load, damageCase.weights);
    for (const Shift& shift : damageCase.shifts) load.solidMoment += shift.mass * shift.by;
    setFills(ship, load, damageCase.fills);
    load.compartments.reserve(load.compartments.size() + damageCase.damage.size());
    for (const Damage& damage : damageCase.damage) {
        const std::optional<std::size_t> index = ship.findCompartment(damage.compartment);
        if (!index) continue;
        const bool open = damage.state == DamageState::Open;
        CompartmentLoad& compartment =
            damage.state == DamageState::OnTop
                ? keepContents(ship, load, *index)
                : loseContents(ship, load, *index, open ? CompartmentState::Open : CompartmentState::Flooded);
        if (!open) addSeaWater(ship, damage, compartment, load.warnings);
    }
    for (const Breach& breach : damageCase.breaches)
        if (const std::optional<std::size_t> index = ship.findCompartment(breach.compartment))
            loseContents(ship, load, *index, CompartmentState::Open);
    load.actions.insert(load.actions.end(), damageCase.actions.begin(), damageCase.actions.end());
    return load;
}

ShipLoad withCompartmentsOpen(const Ship& ship, ShipLoad load, std::span<const std::size_t> compartments) {
    for (const std::size_t compartment : compartments)
        if (loadOfCompartment(load, compartment).state != CompartmentState::Open)
            loseContents(ship, load, compartment, CompartmentState::Open).isProgressive = true;
    return load;
}

CompartmentIndices openCompartmentsOf(const ShipLoad& load) {
    CompartmentIndices compartments;
    for (const CompartmentLoad& contents : load.compartments)
        if (contents.state == CompartmentState::Open) compartments.push_back(contents.compartment);
    return compartments;
}

std::vector<CompartmentState> compartmentStates(const Ship& ship, const ShipLoad& load) {
    std::vector<CompartmentState> states(ship.project->compartments.size(), CompartmentState::Dry);
    for (const CompartmentLoad& contents : load.compartments)
        if (contents.state != CompartmentState::Filled || contents.contents > 0.0)
            states[contents.compartment] = contents.state;
    return states;
}

ShipLoad loadOf(const Ship& ship, const ConditionId& condition, const CaseId& damageCase) {
    return withCase(ship, loadOf(ship, conditionNamed(*ship.project, condition)), caseNamed(*ship.project, damageCase));
}

const Case& intactCase() {
    static const Case kIntact{.id = {"intact"}};
    return kIntact;
}

const Case* findCase(const Project& project, const CaseId& id) {
    return project.cases().empty() && id == intactCase().id ? &intactCase() : findById(project.cases(), id);
}

const Condition& conditionNamed(const Project& project, const ConditionId& id) {
    if (const Condition* condition = findById(project.conditions(), id)) return *condition;
    throw unknownId(project, "condition", id.text, project.conditions());
}

const Case& caseNamed(const Project& project, const CaseId& id) {
    if (const Case* damageCase = findCase(project, id)) return *damageCase;
    if (id == intactCase().id) return intactCase();
    throw unknownId(project, "case", id.text, project.cases());
}

std::vector<const Case*> casesNamed(const Project& project, std::span<const CaseId> ids) {
    std::vector<const Case*> cases;
    cases.reserve(ids.empty() ? project.cases().size() : ids.size());
    for (const CaseId& id : ids) cases.push_back(&caseNamed(project, id));
    if (ids.empty())
        for (const Case& given : project.cases()) cases.push_back(&given);
    return cases;
}

bool caseHasDamage(const Case& given) {
    return !given.damage.empty() || !given.breaches.empty();
}

bool caseChangesLoad(const Case& given) {
    return !given.weights.empty() || !given.shifts.empty() || !given.fills.empty();
}

std::vector<Layer> layersOf(const Ship& ship, const CompartmentLoad& contents) {
    if (contents.state == CompartmentState::Open) return {};
    const double permeability = contents.permeability, factor = ship.capacityFactor(contents.compartment);
    const Layer own{spaceTaken(contents.contents, factor), factor, contents.density};
    const Layer sea{spaceTaken(contents.seaWater, permeability), permeability, ship.project->waterDensity};
    if (own.space == 0.0) return {contents.state == CompartmentState::Flooded ? sea : own};
    if (sea.space == 0.0) return {own};

    const Layer& lower = own.density >= sea.density ? own : sea;
    const Layer& upper = own.density >= sea.density ? sea : own;
    return {
        {std::min(own.space + sea.space, ship.compartment(contents.compartment).volume()), upper.factor, upper.density},
        {lower.space, 1.0, lower.density * lower.factor - upper.density * upper.factor}};
}

double spareGm(const ShipLoad& load, double mass) {
    double moment = 0.0;
    for (const CompartmentLoad& compartment : load.compartments) moment += compartment.spareMoment;
    return moment / mass;
}

double massOf(const ShipLoad& load, double waterDensity) {
    double mass = load.solidMass;
    for (const CompartmentLoad& compartment : load.compartments)
        mass += compartment.density * compartment.contents + waterDensity * compartment.seaWater;
    return mass;
}

Immersion scaledBy(Immersion immersion, double factor) {
    immersion.volume *= factor;
    immersion.area *= factor;
    immersion.inertiaT *= factor;
    immersion.inertiaL *= factor;
    immersion.inertiaProduct *= factor;
    return immersion;
}

FloatProblem loadingOf(const Ship& ship, const ShipLoad& load) {
    FloatProblem loading{load.solidMass, {}, ship.project->waterDensity, buoyantParts(ship, load), {}};
    Vec3 moment = load.solidMoment + Vec3{0.0, 0.0, load.weightMoments};
    for (const CompartmentLoad& contents : load.compartments) {
        if (contents.held) {
            const double mass = contents.density * contents.contents;
            loading.solidMass += mass;
            moment += mass * contents.held->centre + Vec3{0.0, 0.0, contents.density * contents.held->inertiaT};
            continue;
        }
        for (const Layer& layer : layersOf(ship, contents))
            if (layer.mass() != 0.0)
                loading.liquids.push_back({{{Ship::solidOfCompartment(contents.compartment), layer.factor}},
                                           layer.factor * layer.space,
                                           layer.density});
    }
    if (loading.solidMass > 0.0) loading.solidCentre = moment / loading.solidMass;
    return loading;
}

FloatProblem frozenLoadingOf(const Ship& ship, const ShipLoad& load) {
    ShipLoad frozen = load;
    frozen.weightMoments = 0.0;
    for (const CompartmentLoad& contents : load.compartments) {
        for (const Layer& layer : layersOf(ship, contents)) {
            if (layer.mass() == 0.0) continue;
            frozen.solidMass += layer.mass();
            frozen.solidMoment += layer.mass() * fillTo(ship.compartment(contents.compartment), {}, layer.space).centre;
        }
    }
    std::erase_if(frozen.compartments,
                  [](const CompartmentLoad& contents) { return contents.state != CompartmentState::Open; });
    return loadingOf(ship, frozen);
}

}  // namespace floodline
