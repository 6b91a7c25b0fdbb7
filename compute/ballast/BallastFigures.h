// What a ballast plan must meet, as smooth functions of her load.
#pragma once

#include <utility>

#include "compute/ballast/Ballast.h"

namespace floodline {

struct BallastFigure {
    enum class Kind {
        Target,  ///< must be 0
        Limit,   ///< must not be negative
        Wish,    ///< likewise, unless no plan is found so
    };
    Kind kind = Kind::Limit;
    std::string title;   ///< as the subject of a sentence: "the load line"
    double value = 0.0;  ///< in any unit; NaN where this load has none
};

using BallastFigures = std::vector<BallastFigure>;

/// Every load gives the same figures in the same order, or none if she does not float.
class BallastGauge {
public:
    /// Its arguments must outlive it. `list` is hers before, in radians.
    BallastGauge(const Ship& ship, const Condition& condition, const BallastRequest& request, double list,
                 Solver& solver)
        : m_ship(ship), m_condition(condition), m_request(request), m_list(list), m_solver(solver) {}

    /// The figures that depend on her mass and its centre alone, for each load. She is held at the heel that is wanted,
    /// or else at that of the first load, since her heel at rest is far from linear where GM is small.
    std::vector<BallastFigures> ofStability(std::span<const ShipLoad> loads) const;
    /// Those of the girder, which depend on where the mass lies; none until heedStrength().
    BallastFigures ofStrength(const ShipLoad& load) const;

    /// The criteria and the girder are slow, so they count only once a plan has failed them. Each of these returns
    /// whether it has added anything.
    bool heedCriteria() { return !std::exchange(m_heedsCriteria, true); }
    bool heedStrength(const ShipLoad& failed);

private:
    double heldHeel(const ShipLoad& load) const;
    BallastFigures ofPosition(const ShipLoad& load, double heel) const;
    void addTargets(BallastFigures& figures, const FloatingPosition& held, double mass) const;
    void addDraftLimits(BallastFigures& figures, const FloatingPosition& upright, double mass) const;
    void addCriteria(std::span<const ShipLoad> loads, std::vector<BallastFigures>& figures) const;

    const Ship& m_ship;
    const Condition& m_condition;
    const BallastRequest& m_request;
    double m_list;
    Solver& m_solver;
    bool m_heedsCriteria = false;
    std::vector<double> m_sections;  ///< x
};

}  // namespace floodline
