#include "compute/ballast/BallastSearch.h"

#include <algorithm>
#include <numeric>

#include "compute/ship/Fills.h"

namespace floodline {
namespace {

// Shares of her mass.
constexpr double kProbe = 5e-4;    ///< by which slopes are found
constexpr double kSettled = 1e-6;  ///< a step that ends the search
constexpr double kInHand = 5e-6;   ///< kept from each limit, so that the last digits do not fail her

constexpr int kMostSteps = 24;
// Lest two choices of tanks take turns, it takes no new tank after so many steps, and then moves only in the slack
// ones.
constexpr int kFreeSteps = 6, kNarrowedSteps = 11;

void addEquality(std::vector<PricedRow>& rows, PricedRow row) {
    rows.push_back(row);
    row.constant = -row.constant;
    for (double& slope : row.slopes) slope = -slope;
    rows.push_back(std::move(row));
}

bool isPartWay(double tonnes, double most) {
    return tonnes > 1e-5 * most && tonnes < (1.0 - 1e-5) * most;
}

}  // namespace

BallastSearch::BallastSearch(const Ship& ship, ShipLoad load, std::vector<BallastTank> tanks, const BallastGauge& gauge)
    : m_ship(ship),
      m_load(std::move(load)),
      m_tanks(std::move(tanks)),
      m_gauge(gauge),
      m_mass(massOf(m_load, ship.project->waterDensity)),
      m_tonnes(2 * m_tanks.size()),
      m_isFixed(m_tanks.size()) {
    for (const BallastTank& tank : m_tanks) addMoves(tank);
}

double BallastSearch::priceOf(BallastFigure::Kind kind) const {
    if (kind == BallastFigure::Kind::Wish) return m_wishPrice;
    return kind == BallastFigure::Kind::Limit ? kLimitPrice : kTargetPrice;
}

/// Between equal transfers, the costs prefer tanks that are slack already, then those near amidships, and a low G.
void BallastSearch::addMoves(const BallastTank& tank) {
    const Solid& solid = m_ship.compartment(tank.compartment);
    const double share = tank.mass / tank.capacity;
    const Vec3 held = fillTo(solid, {}, share * solid.volume()).centre;
    const Vec3 lacking = share < 0.999 ? (solid.centre() - share * held) / (1.0 - share) : solid.centre();
    const Bounds hull = m_ship.hull().bounds();
    const auto add = [&](double sign, double most, Vec3 centre) {
        const Vec3 arm = centre - hull.centre();
        const double dislike = (isPartWay(tank.mass, tank.capacity) ? 0.0 : 1.0) + std::abs(arm.x) / hull.size().x +
                               0.2 * sign * arm.z / hull.size().z;
        m_moves.push_back({sign, most, centre, 1.0 + 1e-4 * dislike});
    };
    add(1.0, tank.capacity - tank.mass, lacking);
    add(-1.0, tank.mass, held);
}

std::vector<TankTransfer> BallastSearch::transfersOf(const std::vector<double>& tonnes) const {
    std::vector<TankTransfer> transfers;
    for (std::size_t index = 0; index < m_tanks.size(); ++index) {
        const BallastTank& tank = m_tanks[index];
        const double change = tonnes[2 * index] - tonnes[2 * index + 1];
        if (std::abs(change) <= 0.1 * kSettled * m_mass) continue;
        const Amount typed = tank.holding(tank.mass + change).amount;
        transfers.push_back({tank, typed.measure == Measure::Mass ? typed.value : typed.value * tank.capacity});
    }
    return transfers;
}

ShipLoad BallastSearch::loadWith(const std::vector<double>& tonnes) const {
    Case change;
    for (const TankTransfer& transfer : transfersOf(tonnes))
        change.fills.push_back(transfer.tank.holding(transfer.after));
    return withCase(m_ship, m_load, change);
}

/// None if she does not float.
std::vector<BallastSearch::Line> BallastSearch::stabilityLines(const ShipLoad& load) const {
    const Bounds hull = m_ship.hull().bounds();
    const Vec3 reach = 0.5 * hull.size();
    const double probe = kProbe * m_mass;
    // Her load; with a mass added at the middle of her hull; and with that mass's moment at each of her extremes.
    std::vector<ShipLoad> loads(5, load);
    loads[1].solidMass += probe;
    loads[1].solidMoment += probe * hull.centre();
    loads[2].solidMoment.x += probe * reach.x;
    loads[3].solidMoment.y += 0.1 * probe * reach.y;
    loads[4].solidMoment.z += probe * reach.z;
    const std::vector<BallastFigures> figures = m_gauge.ofStability(loads);
    if (std::ranges::any_of(figures, [&](const auto& other) { return other.size() != figures[0].size(); })) return {};

    std::vector<Line> lines;
    for (std::size_t index = 0; index < figures[0].size(); ++index) {
        Line line{figures[0][index]};
        const auto slopeWith = [&](std::size_t row) {
            return (figures[row][index].value - figures[0][index].value) / probe;
        };
        const Vec3 byPlace{slopeWith(2), 10.0 * slopeWith(3), slopeWith(4)};
        const double scale = std::abs(slopeWith(1)) + std::abs(byPlace.x) + std::abs(byPlace.y) + std::abs(byPlace.z);
        if (!(scale > 0.0)) continue;
        line.figure.value /= scale;
        line.slopes.reserve(m_moves.size());
        for (const Move& move : m_moves) {
            const Vec3 arm = move.centre - hull.centre();
            const double slope = slopeWith(1) + dot(byPlace, {arm.x / reach.x, arm.y / reach.y, arm.z / reach.z});
            line.slopes.push_back(move.sign * slope / scale);
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

/// For each figure of strength, its slope with each move. The girder is nearly linear, so they are found only once.
std::vector<std::vector<double>> BallastSearch::strengthSlopes(const Progress& progress) const {
    const BallastFigures before = m_gauge.ofStrength(m_load);
    std::vector slopes(before.size(), std::vector<double>(m_moves.size()));
    for (std::size_t move = 0; !before.empty() && move < m_moves.size(); ++move) {
        progress.throwIfCancelled();
        std::vector<double> tonnes(m_moves.size());
        tonnes[move] = std::min(m_moves[move].most, 0.05 * m_mass);
        if (tonnes[move] <= kSettled * m_mass) continue;
        const BallastFigures after = m_gauge.ofStrength(loadWith(tonnes));
        for (std::size_t index = 0; after.size() == before.size() && index < after.size(); ++index)
            slopes[index][move] = (after[index].value - before[index].value) / tonnes[move];
    }
    return slopes;
}

void BallastSearch::addStrengthLines(std::vector<Line>& lines, const ShipLoad& load,
                                     const std::vector<std::vector<double>>& slopes) const {
    const BallastFigures figures = m_gauge.ofStrength(load);
    for (std::size_t index = 0; figures.size() == slopes.size() && index < figures.size(); ++index) {
        Line line{figures[index], slopes[index]};
        double scale = 0.0;
        for (const double slope : line.slopes) scale = std::max(scale, std::abs(slope));
        if (!(scale > 0.0)) continue;
        line.figure.value /= scale;
        for (double& slope : line.slopes) slope /= scale;
        lines.push_back(std::move(line));
    }
}

/// Fuel and cargo come from nowhere and never go overboard.
void BallastSearch::addKeptLiquids(std::vector<PricedRow>& rows) const {
    std::map<std::pair<std::string, double>, std::vector<double>> kinds;
    for (std::size_t move = 0; move < m_moves.size(); ++move)
        if (const BallastTank& tank = m_tanks[move / 2]; !tank.isBallast)
            kinds.try_emplace({tank.fill.liquid, tank.fill.density}, m_moves.size()).first->second[move] =
                m_moves[move].sign;
    for (const auto& kind : kinds) addEquality(rows, {0.0, kind.second, 1e2 * kDearWish});
}

std::vector<PricedRow> BallastSearch::rowsOf(const std::vector<Line>& lines) const {
    std::vector<PricedRow> rows;
    for (const Line& line : lines) {
        const BallastFigure::Kind kind = line.figure.kind;
        PricedRow row{
            line.figure.value - std::inner_product(m_tonnes.begin(), m_tonnes.end(), line.slopes.begin(), 0.0),
            line.slopes, priceOf(kind)};
        if (kind == BallastFigure::Kind::Limit) row.constant -= kInHand * m_mass;
        if (kind == BallastFigure::Kind::Target)
            addEquality(rows, std::move(row));
        else
            rows.push_back(std::move(row));
    }
    addKeptLiquids(rows);
    return rows;
}

std::vector<double> BallastSearch::nextAnswer(const std::vector<Line>& lines, int step) const {
    std::vector<PricedRow> rows = rowsOf(lines);
    std::vector<double> costs(m_moves.size()), most(m_moves.size()), fixed(m_moves.size());
    for (std::size_t move = 0; move < m_moves.size(); ++move) {
        const bool isFixed = m_isFixed[move / 2] || (step >= kFreeSteps && m_tonnes[move] == 0.0) ||
                             (step >= kNarrowedSteps && !isPartWay(m_tonnes[move], m_moves[move].most));
        (isFixed ? fixed : most)[move] = isFixed ? m_tonnes[move] : m_moves[move].most;
        // A tank that is in use keeps its place against its equals.
        costs[move] = m_moves[move].cost - (m_tonnes[move] > 0.0 ? 1e-6 : 0.0);
    }
    for (PricedRow& row : rows) row.constant += std::inner_product(fixed.begin(), fixed.end(), row.slopes.begin(), 0.0);
    std::erase_if(rows, [&](const PricedRow& row) {
        double least = row.constant;
        for (std::size_t move = 0; move < most.size(); ++move) least += std::min(0.0, row.slopes[move]) * most[move];
        return least >= 0.0;
    });
    std::vector<double> tonnes = cheapestPoint(costs, most, rows);
    std::ranges::transform(tonnes, fixed, tonnes.begin(), std::plus());
    return tonnes;
}

void BallastSearch::noteLimitsReached(const std::vector<Line>& lines) {
    m_reached.clear();
    m_breaksALimit = std::ranges::any_of(lines, [&](const Line& line) {
        return line.figure.kind == BallastFigure::Kind::Limit && line.figure.value < -10.0 * kInHand * m_mass;
    });
    for (const Line& line : lines)
        if (line.figure.kind == BallastFigure::Kind::Limit && line.figure.value < 10.0 * kInHand * m_mass &&
            std::ranges::count(m_reached, line.figure.title) == 0)
            m_reached.push_back(line.figure.title);
}

void BallastSearch::settle(const Progress& progress) {
    if (m_gauge.ofStrength(m_load).size() != m_girder.size()) m_girder = strengthSlopes(progress);
    std::vector<double> afloat(m_tonnes.size());  // the last answer with which she floated
    std::vector<double> nearest;                  // to the target, of those within her limits
    double leastMiss = Bounds::kFar;
    for (int step = 0; step < kMostSteps; ++step) {
        progress.report(static_cast<double>(step) / kMostSteps);
        const ShipLoad now = load();
        std::vector<Line> lines = stabilityLines(now);
        if (lines.empty()) {
            std::ranges::transform(m_tonnes, afloat, m_tonnes.begin(),
                                   [](double a, double b) { return 0.5 * (a + b); });
            continue;
        }
        addStrengthLines(lines, now, m_girder);
        noteLimitsReached(lines);
        double miss = 0.0;
        for (const Line& line : lines)
            if (line.figure.kind == BallastFigure::Kind::Target) miss += std::abs(line.figure.value);
        if (!m_breaksALimit && miss < leastMiss) std::tie(nearest, leastMiss) = std::pair(m_tonnes, miss);
        if (m_breaksALimit && step > kNarrowedSteps + 1) break;
        afloat = std::exchange(m_tonnes, nextAnswer(lines, step));
        const auto isClose = [&](double a, double b) { return std::abs(a - b) <= kSettled * m_mass; };
        if (std::ranges::equal(m_tonnes, afloat, isClose)) break;
    }
    if (m_breaksALimit && !nearest.empty()) {
        m_tonnes = nearest;
        m_breaksALimit = false;
    }
}

bool BallastSearch::pressUpOrStrip() {
    std::optional<std::size_t> worst;
    double greatest = 0.0;
    const auto massIn = [&](std::size_t index) {
        return m_tanks[index].mass + m_tonnes[2 * index] - m_tonnes[2 * index + 1];
    };
    for (std::size_t index = 0; index < m_tanks.size(); ++index) {
        const BallastTank& tank = m_tanks[index];
        if (!tank.isBallast || !isPartWay(massIn(index), tank.capacity)) continue;
        const double inertia = uprightLiquid(m_ship, tank.compartment, massIn(index) / tank.fill.density).inertiaT;
        if (inertia > greatest) std::tie(worst, greatest) = std::pair(index, inertia);
    }
    if (!worst) return false;
    const bool fills = massIn(*worst) > 0.5 * m_tanks[*worst].capacity;
    m_tonnes[2 * *worst] = fills ? m_moves[2 * *worst].most : 0.0;
    m_tonnes[2 * *worst + 1] = fills ? 0.0 : m_moves[2 * *worst + 1].most;
    m_isFixed[*worst] = true;
    return true;
}

}  // namespace floodline
