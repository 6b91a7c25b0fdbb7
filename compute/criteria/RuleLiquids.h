// Free surfaces and permeabilities as a rule set takes them.
#pragma once

#include <map>
#include <shared_mutex>

#include "compute/criteria/RuleSet.h"

namespace floodline {

/// For ShipLoad::permeabilities; null if the rule has none of its own.
std::shared_ptr<const std::vector<double>> rulePermeabilities(const Project& project, const RuleSet& rules);

/// What a full tank is taken for where the project does not say: one with no purpose, or one whose liquid could be
/// fresh water or, in a river, ballast.
enum class DoubtfulTanks { Ballast, CargoOrConsumable };

/// What a treatment leaves to be said.
struct LiquidTreatment {
    CompartmentIndices doubtful;
    CompartmentIndices slackened;  ///< nominally full tanks of consumables that count as slack
};

/// Remembers the surfaces that it has found. Safe to share between threads.
class RuleLiquids {
public:
    RuleLiquids(const Ship& ship, const RuleSet& rules, DoubtfulTanks doubtful)
        : m_ship(ship), m_rules(rules), m_doubtful(doubtful) {}

    /// Changes the filled compartments. The ship's mass and her upright centre of gravity stay the same.
    LiquidTreatment treat(ShipLoad& load);

private:
    struct Surfaces {
        Immersion upright;
        double inertiaAtFive = 0.0;  ///< m⁴
    };

    Surfaces surfacesOf(std::size_t compartment, double contents);
    bool holdsCargo(const CompartmentLoad& contents, DoubtfulTanks doubtful) const;
    bool holdsConsumable(const CompartmentLoad& contents, DoubtfulTanks doubtful) const;
    void treatNominallyFull(ShipLoad& load, CompartmentLoad& contents);
    double greatestInertia(const CompartmentLoad& entry);
    /// IS Code B 3.1.4, MARPOL I/28.4.5 and Load Line 27(11)(b). Each density is one kind of consumable.
    void slackenConsumables(ShipLoad& load, LiquidTreatment& treatment);

    const Ship& m_ship;
    const RuleSet& m_rules;
    DoubtfulTanks m_doubtful;
    std::shared_mutex m_mutex;
    std::map<std::pair<std::size_t, double>, Surfaces> m_known;
};

}  // namespace floodline
