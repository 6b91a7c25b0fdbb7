// Lemke's dual simplex method. With no negative cost, x = 0 is dual feasible, and no first phase is needed.
#include "compute/ballast/LinearProgram.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

namespace floodline {
namespace {

/// Each basic unknown is its row's last number plus the others times the non-basic unknowns, which are 0. Unknowns are
/// numbered: x, each row's shortfall, and then the slacks.
class DualTableau {
public:
    DualTableau(const std::vector<double>& costs, const std::vector<double>& most, const std::vector<PricedRow>& rows)
        : m_costs(costs), m_nonBasic(costs.size() + rows.size()), m_basic(m_nonBasic.size()) {
        const std::size_t width = m_nonBasic.size();
        m_rows.assign(width, std::vector<double>(width + 1));
        for (std::size_t index = 0; index < costs.size(); ++index) {
            m_rows[index][index] = -1.0;
            m_rows[index].back() = most[index];
            m_noise = std::max(m_noise, 1e-10 * most[index]);
        }
        m_costs.resize(width + 1);
        for (std::size_t index = costs.size(); index < width; ++index) {
            const PricedRow& row = rows[index - costs.size()];
            std::ranges::copy(row.slopes, m_rows[index].begin());
            m_rows[index][index] = 1.0;
            m_rows[index].back() = row.constant;
            m_costs[index] = row.price;
        }
        std::iota(m_nonBasic.begin(), m_nonBasic.end(), 0);
        std::iota(m_basic.begin(), m_basic.end(), width);
    }

    /// False once no basic unknown is negative.
    bool improve() {
        const auto worst = std::ranges::min_element(m_rows, {}, [](const auto& row) { return row.back(); });
        if (worst == m_rows.end() || worst->back() >= -m_noise) return false;
        const std::optional<std::size_t> column = entering(*worst);
        if (column) pivot(static_cast<std::size_t>(worst - m_rows.begin()), *column);
        return column.has_value();
    }

    double valueOf(std::size_t unknown) const {
        const auto found = std::ranges::find(m_basic, unknown);
        return found == m_basic.end() ? 0.0 : m_rows[static_cast<std::size_t>(found - m_basic.begin())].back();
    }

private:
    std::optional<std::size_t> entering(const std::vector<double>& row) const {
        constexpr double kLeastPivot = 1e-9;
        std::optional<std::size_t> best;
        for (std::size_t column = 0; column < m_nonBasic.size(); ++column)
            if (row[column] > kLeastPivot && (!best || m_costs[column] / row[column] < m_costs[*best] / row[*best]))
                best = column;
        return best;
    }

    void pivot(std::size_t leaving, std::size_t column) {
        std::vector<double>& solved = m_rows[leaving];
        const double element = solved[column];
        for (double& number : solved) number /= -element;
        solved[column] = 1.0 / element;
        const auto substitute = [&](std::vector<double>& row) {
            const double factor = std::exchange(row[column], 0.0);
            if (factor == 0.0) return;
            for (std::size_t index = 0; index < row.size(); ++index) row[index] += factor * solved[index];
        };
        for (std::vector<double>& row : m_rows)
            if (&row != &solved) substitute(row);
        substitute(m_costs);
        std::swap(m_basic[leaving], m_nonBasic[column]);
    }

    std::vector<double> m_costs;
    std::vector<std::size_t> m_nonBasic, m_basic;
    std::vector<std::vector<double>> m_rows;
    double m_noise = 0.0;
};

}  // namespace

std::vector<double> cheapestPoint(const std::vector<double>& costs, const std::vector<double>& most,
                                  const std::vector<PricedRow>& rows) {
    DualTableau tableau(costs, most, rows);
    // It takes about one pivot an unknown. The bound is against cycling.
    for (std::size_t left = 20 * (costs.size() + rows.size()); left > 0 && tableau.improve();) --left;
    std::vector<double> point(costs.size());
    for (std::size_t index = 0; index < point.size(); ++index)
        point[index] = std::clamp(tableau.valueOf(index), 0.0, most[index]);
    return point;
}

}  // namespace floodline
