#include "compute/criteria/RuleLiquids.h"

#include <algorithm>
#include <mutex>

#include "compute/ship/Fills.h"

namespace floodline {
namespace {

constexpr double kLighterThanSea = 0.004;  ///< t/m³, so that ballast with a rounded density is no consumable
constexpr double kFreshWater = 1.005;      ///< t/m³ at the most
constexpr int kLevelsTried = 20;

bool isFullTank(const Ship& ship, const CompartmentLoad& contents) {
    return isNominallyFull(ship, contents.compartment, contents.contents);
}

bool holdsOwnLiquid(const CompartmentLoad& compartment) {
    return compartment.state == CompartmentState::Filled && compartment.contents > 0.0;
}

/// One lies to port and the other to starboard, abreast for most of the shorter one's length.
bool areTransversePair(const Bounds& port, const Bounds& starboard, double centreplane) {
    const double abreast = std::min(port.max.x, starboard.max.x) - std::max(port.min.x, starboard.min.x);
    return port.min.y - centreplane > -0.1 * port.size().y &&
           starboard.max.y - centreplane < 0.1 * starboard.size().y &&
           abreast > 0.5 * std::min(port.size().x, starboard.size().x);
}

}  // namespace

std::shared_ptr<const std::vector<double>> rulePermeabilities(const Project& project, const RuleSet& rules) {
    if (rules.permeabilities.empty()) return nullptr;
    auto shares = std::make_shared<std::vector<double>>();
    for (const Compartment& compartment : project.compartments) {
        const auto own =
            std::ranges::find(rules.permeabilities, compartment.purpose, &std::pair<Purpose, double>::first);
        shares->push_back(compartment.permeability || own == rules.permeabilities.end() ? permeabilityOf(compartment)
                                                                                        : own->second);
    }
    return shares;
}

RuleLiquids::Surfaces RuleLiquids::surfacesOf(std::size_t compartment, double contents) {
    if (const std::shared_lock reading(m_mutex); m_known.contains({compartment, contents}))
        return m_known.at({compartment, contents});
    const Surfaces found{uprightLiquid(m_ship, compartment, contents),
                         inertiaAtFiveDegrees(m_ship, compartment, contents)};
    const std::scoped_lock writing(m_mutex);
    return m_known.try_emplace({compartment, contents}, found).first->second;
}

bool RuleLiquids::holdsCargo(const CompartmentLoad& contents, DoubtfulTanks doubtful) const {
    const Purpose purpose = m_ship.project->compartments[contents.compartment].purpose;
    return m_rules.freeSurfaces == RuleFreeSurfaces::NominallyFull &&
           (purpose == Purpose::LiquidCargo || (purpose == Purpose::Unspecified && doubtful != DoubtfulTanks::Ballast));
}

bool RuleLiquids::holdsConsumable(const CompartmentLoad& contents, DoubtfulTanks doubtful) const {
    const Purpose purpose = m_ship.project->compartments[contents.compartment].purpose;
    const bool isLighter = contents.density < m_ship.project->waterDensity - kLighterThanSea;
    if (!m_rules.slackensConsumables || !holdsOwnLiquid(contents)) return false;
    if (doubtful == DoubtfulTanks::Ballast) return purpose == Purpose::Tank && isLighter;
    return (purpose == Purpose::Tank || purpose == Purpose::Unspecified) &&
           (isLighter || contents.density <= kFreshWater);
}

void RuleLiquids::treatNominallyFull(ShipLoad& load, CompartmentLoad& contents) {
    const Immersion actual = surfacesOf(contents.compartment, contents.contents).upright;
    if (!holdsCargo(contents, m_doubtful)) {
        contents.held = actual;
        contents.held->inertiaT = 0.0;
        return;
    }
    const double mass = contents.density * contents.contents;
    contents.contents = kNominallyFull * m_ship.capacityFactor(contents.compartment) *
                        m_ship.compartment(contents.compartment).volume();
    contents.density = mass / contents.contents;
    const Surfaces nominal = surfacesOf(contents.compartment, contents.contents);
    if (contents.held) {
        contents.held->inertiaT = nominal.inertiaAtFive;
    } else {
        load.solidMoment += mass * (actual.centre - nominal.upright.centre);
        contents.spareMoment = contents.density * (nominal.upright.inertiaT - nominal.inertiaAtFive);
    }
}

/// A slack tank has the surface of its own level, and a full one the greatest that it has as it is used up.
double RuleLiquids::greatestInertia(const CompartmentLoad& entry) {
    const auto inertiaWith = [&](double contents) {
        const Surfaces surfaces = surfacesOf(entry.compartment, contents);
        return m_rules.freeSurfaces == RuleFreeSurfaces::MomentAtFive ? surfaces.inertiaAtFive
                                                                      : surfaces.upright.inertiaT;
    };
    if (!isFullTank(m_ship, entry)) return inertiaWith(entry.contents);
    const double most =
        kNominallyFull * m_ship.capacityFactor(entry.compartment) * m_ship.compartment(entry.compartment).volume();
    double greatest = 0.0;
    for (int level = 1; level <= kLevelsTried; ++level)
        greatest = std::max(greatest, inertiaWith(most * level / kLevelsTried));
    return greatest;
}

void RuleLiquids::slackenConsumables(ShipLoad& load, LiquidTreatment& treatment) {
    struct Tank {
        CompartmentLoad* contents = nullptr;
        double inertia = 0.0;
    };
    std::map<double, std::vector<Tank>> kinds;
    for (CompartmentLoad& contents : load.compartments)
        if (holdsConsumable(contents, m_doubtful))
            kinds[contents.density].push_back({&contents, greatestInertia(contents)});

    for (const auto& kind : kinds) {
        std::pair<Tank, Tank> worst;
        const auto consider = [&](Tank one, Tank other) {
            if (one.inertia + other.inertia > worst.first.inertia + worst.second.inertia) worst = {one, other};
        };
        for (const Tank& one : kind.second) {
            consider(one, {});
            for (const Tank& other : kind.second)
                if (areTransversePair(m_ship.compartment(one.contents->compartment).bounds(),
                                      m_ship.compartment(other.contents->compartment).bounds(),
                                      m_ship.geometry->centreplane))
                    consider(one, other);
        }
        for (const Tank& tank : {worst.first, worst.second}) {
            if (tank.contents == nullptr || !isFullTank(m_ship, *tank.contents)) continue;
            CompartmentLoad& contents = *tank.contents;
            if (!contents.held) contents.held = surfacesOf(contents.compartment, contents.contents).upright;
            contents.held->inertiaT = std::max(tank.inertia, contents.isMomentStated ? contents.held->inertiaT : 0.0);
            contents.spareMoment = 0.0;
            insertCompartment(treatment.slackened, contents.compartment);
        }
    }
}

LiquidTreatment RuleLiquids::treat(ShipLoad& load) {
    using enum DoubtfulTanks;
    LiquidTreatment treatment;
    for (CompartmentLoad& contents : load.compartments) {
        if (!holdsOwnLiquid(contents) || contents.isMomentStated) continue;
        const bool isFull = isFullTank(m_ship, contents);
        if (isFull && (holdsCargo(contents, Ballast) != holdsCargo(contents, CargoOrConsumable) ||
                       holdsConsumable(contents, Ballast) != holdsConsumable(contents, CargoOrConsumable)))
            treatment.doubtful.push_back(contents.compartment);
        if (isFull && m_rules.freeSurfaces == RuleFreeSurfaces::NominallyFull) treatNominallyFull(load, contents);
        if (m_rules.freeSurfaces == RuleFreeSurfaces::MomentAtFive) {
            const Surfaces surfaces = surfacesOf(contents.compartment, contents.contents);
            contents.held = surfaces.upright;
            contents.held->inertiaT = surfaces.inertiaAtFive;
        }
    }
    slackenConsumables(load, treatment);
    return treatment;
}

}  // namespace floodline
