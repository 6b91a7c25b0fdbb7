#include "compute/ship/Ship.h"

#include <fmt/format.h>

#include <algorithm>

#include "compute/ship/Fills.h"
#include "compute/ship/ShipLoad.h"
#include "model/core/Files.h"
#include "model/project/Names.h"

namespace floodline {
namespace {

struct AmountLimit {
    double most = 0.0;
    std::string_view unit;
};

AmountLimit limitOf(Measure measure, const Solid& compartment, double factor, double density) {
    if (measure == Measure::Fraction) return {1.0, ""};
    if (measure == Measure::Volume) return {factor * compartment.volume(), " m³"};
    if (measure == Measure::Mass) return {density * factor * compartment.volume(), " t"};
    return {compartment.bounds().size().z, " m"};
}

class LoadChecker {
public:
    explicit LoadChecker(const Ship& ship) : m_ship(ship), m_project(*ship.project) {}

    Problems run() {
        for (std::size_t index = 0; index < m_project.conditions().size(); ++index) {
            const Condition& condition = m_project.conditions()[index];
            checkFills(condition.fills, {"condition", condition.id.text, index});
        }
        for (std::size_t index = 0; index < m_project.cases().size(); ++index) {
            const Case& damageCase = m_project.cases()[index];
            checkFills(damageCase.fills, {"case", damageCase.id.text, index});
            checkSeaWater(damageCase.damage, {"case", damageCase.id.text, index});
        }
        for (std::size_t index = 0; index < m_project.conditions().size(); ++index) checkMass(index);
        return std::move(m_problems);
    }

private:
    struct Owner {
        std::string_view kind, id;
        std::size_t index = 0;

        std::string place() const { return fmt::format("{} '{}'", kind, id); }
        std::string pointer() const { return fmt::format("/{}s/{}", kind, index); }
    };

    void checkFills(const std::vector<Fill>& fills, const Owner& owner) {
        for (std::size_t index = 0; index < fills.size(); ++index) {
            const Fill& fill = fills[index];
            const std::optional<std::size_t> compartment = m_ship.findCompartment(fill.compartment);
            if (!compartment) continue;
            const double factor = m_project.compartments[*compartment].capacityFactor;
            if (const std::string excess = excessOf(fill.amount, *compartment, factor, fill.density); !excess.empty())
                refuse(fmt::format("{}, tank load of '{}'", owner.place(), fill.compartment.text), excess,
                       fmt::format("{}/fills/{}/{}", owner.pointer(), index, keyOf(fill.amount.measure)));
        }
    }

    void checkSeaWater(const std::vector<Damage>& damages, const Owner& owner) {
        for (std::size_t index = 0; index < damages.size(); ++index) {
            const Damage& damage = damages[index];
            if (damage.state == DamageState::Open) continue;
            const std::optional<std::size_t> compartment = m_ship.findCompartment(damage.compartment);
            if (!compartment) continue;
            const double factor = permeabilityOf(m_project.compartments[*compartment]);
            if (const std::string excess = excessOf(damage.amount, *compartment, factor, m_project.waterDensity);
                !excess.empty())
                refuse(fmt::format("{}, sea water in '{}'", owner.place(), damage.compartment.text), excess,
                       fmt::format("{}/damage/{}/{}", owner.pointer(), index, keyOf(damage.amount.measure)));
        }
    }

    /// Empty if the amount fits, or if the compartment, its factor or the density is what is wrong.
    std::string excessOf(Amount amount, std::size_t compartment, double factor, double density) const {
        const Solid& solid = m_ship.compartment(compartment);
        if (hasErrors(m_ship.problems) && !(solid.volume() > 0.0 && factor > 0.0 && density > 0.0)) return {};
        const AmountLimit limit = limitOf(amount.measure, solid, factor, density);
        if (fitsIn(amount.value, limit.most)) return {};
        if (amount.measure == Measure::Ullage)
            return fmt::format("an ullage of {} m is more than the compartment's height. Give at most {:.7g} m.",
                               amount.value, limit.most);
        return fmt::format("the compartment is overfull: a {0} of {1}{2} does not fit. Give at most {3:.7g}{2}.",
                           keyOf(amount.measure), amount.value, limit.unit, limit.most);
    }

    void checkMass(std::size_t index) {
        const Condition& condition = m_project.conditions()[index];
        const Owner owner{"condition", condition.id.text, index};
        const ShipLoad load = loadOf(m_ship, condition);
        if (!weighs(load)) {
            refuse(owner.place(),
                   fmt::format("the ship has no mass: the lightship and the weights come to {:.7g} t. Add a lightship "
                               "or a weight.",
                               load.solidMass),
                   owner.pointer() + "/weights");
            return;
        }
        for (std::size_t place = 0; place < m_project.cases().size(); ++place) {
            const Case& damageCase = m_project.cases()[place];
            double solidMass = load.solidMass;
            for (const Weight& weight : damageCase.weights) solidMass += weight.mass;
            if (solidMass > 0.0 || weighs(withCase(m_ship, load, damageCase))) continue;
            if (solidMass >= load.solidMass) {
                refuse(owner.place(),
                       fmt::format("has no lightship or weights, so the ship has no mass once case '{}' loses her "
                                   "liquids. Add a lightship or a weight.",
                                   damageCase.id.text),
                       owner.pointer() + "/weights");
                return;
            }
            refuse(fmt::format("case '{}'", damageCase.id.text),
                   fmt::format("leaves the ship no mass in {}: her solid weights come to {:.7g} t. Take less off.",
                               owner.place(), solidMass),
                   fmt::format("/cases/{}/weights", place));
        }
    }

    bool weighs(const ShipLoad& load) const {
        return load.solidMass >= 0.0 && massOf(load, m_project.waterDensity) > 0.0;
    }

    void refuse(std::string place, std::string message, std::string pointer) {
        const auto pointsHere = [&](const Problem& known) {
            return known.severity == Severity::Error &&
                   (known.pointer == pointer || known.pointer.starts_with(pointer + '/'));
        };
        if (std::ranges::any_of(m_ship.problems, pointsHere)) return;
        m_problems.push_back(
            {Severity::Error, utf8(m_project.file), std::move(place), std::move(message), std::move(pointer)});
    }

    const Ship& m_ship;
    const Project& m_project;
    Problems m_problems;
};

}  // namespace

Problems checkLoads(const Ship& ship) {
    return LoadChecker(ship).run();
}

}  // namespace floodline
