// Successive linear programming for the tonnes that go into and out of each tank.
//
// Each figure is taken as linear in her mass and its three moments, about the last answer, and a tank's liquid as
// acting at the centre of what it holds or lacks. What that leaves out, such as free surfaces, is in the figure's value
// at the next step, so the steps end on the true ship.
#pragma once

#include "compute/ballast/BallastFigures.h"
#include "compute/ballast/LinearProgram.h"

namespace floodline {

class BallastSearch {
public:
    /// The ship and the gauge must outlive it.
    BallastSearch(const Ship& ship, ShipLoad load, std::vector<BallastTank> tanks, const BallastGauge& gauge);

    /// Goes on from the last answer, with the figures that the gauge now has.
    void settle(const Progress& progress);
    /// Fills or empties, for good, the slack ballast tank with the greatest free surface. False if there is none.
    bool pressUpOrStrip();

    /// From now on the target and the limits go before her wishes.
    void dropWishes() { m_wishPrice = kCheapWish; }

    std::vector<TankTransfer> transfers() const { return transfersOf(m_tonnes); }
    ShipLoad load() const { return loadWith(m_tonnes); }
    /// The titles of the limits that she has reached or passed, each once.
    const std::vector<std::string>& limitsReached() const { return m_reached; }
    /// Whether the last answer passes a limit that the gauge has.
    bool breaksALimit() const { return m_breaksALimit; }

private:
    // In tonnes of transfer for each tonne by which a figure falls short.
    static constexpr double kDearWish = 1e7, kLimitPrice = 1e6, kTargetPrice = 1e4, kCheapWish = 1e2;

    /// Filling a tank or emptying it. Tank i has the moves 2i and 2i + 1.
    struct Move {
        double sign = 1.0;
        double most = 0.0;  ///< t
        Vec3 centre;
        double cost = 1.0;
    };
    /// A figure at the last answer and its slope with each move, in tonnes at the place where they tell most.
    struct Line {
        BallastFigure figure;
        std::vector<double> slopes;
    };

    double priceOf(BallastFigure::Kind kind) const;
    void addMoves(const BallastTank& tank);
    std::vector<TankTransfer> transfersOf(const std::vector<double>& tonnes) const;
    ShipLoad loadWith(const std::vector<double>& tonnes) const;
    std::vector<Line> stabilityLines(const ShipLoad& load) const;
    std::vector<std::vector<double>> strengthSlopes(const Progress& progress) const;
    void addStrengthLines(std::vector<Line>& lines, const ShipLoad& load,
                          const std::vector<std::vector<double>>& slopes) const;
    void addKeptLiquids(std::vector<PricedRow>& rows) const;
    std::vector<PricedRow> rowsOf(const std::vector<Line>& lines) const;
    std::vector<double> nextAnswer(const std::vector<Line>& lines, int step) const;
    void noteLimitsReached(const std::vector<Line>& lines);

    const Ship& m_ship;
    ShipLoad m_load;
    std::vector<BallastTank> m_tanks;
    const BallastGauge& m_gauge;
    double m_mass;  ///< t, before
    std::vector<Move> m_moves;
    std::vector<double> m_tonnes;               ///< of each move
    std::vector<bool> m_isFixed;                ///< of each tank
    std::vector<std::vector<double>> m_girder;  ///< see strengthSlopes()
    double m_wishPrice = kDearWish;
    std::vector<std::string> m_reached;
    bool m_breaksALimit = false;
};

}  // namespace floodline
