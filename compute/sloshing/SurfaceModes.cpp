// Shift-and-invert Lanczos iteration (Ericsson and Ruhe, 1980) on the free surface. Its operator takes f to the surface
// values of the potential with ∂φ/∂n + σφ = σf there, which is one solve on the grid. A mode with ω²/g = λ has the
// eigenvalue σ/(λ + σ).
//
// It starts from the tilt of the surface that the motion would cause. So it finds only modes that the motion excites,
// however far up the spectrum they lie; each Ritz vector's part of the tilt says how much; and of modes with one
// period, as in a cylinder, it finds the one combination that the motion excites. A finer grid starts from that part of
// the tilt which mattered on the last, and so spends no steps on filtering out the other modes again.
#include "compute/sloshing/SurfaceModes.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <tuple>

#include "compute/sloshing/multigrid/SmallMatrices.h"

namespace floodline {
namespace {

constexpr std::size_t kMostLanczosSteps = 80;
/// The uncertainty at which the leading mode or one of nearly the most mass has settled, and a lesser one.
constexpr double kSettledMain = 2e-3, kSettledLesser = 1e-2;
/// Periods as close as this cannot be told apart within the tolerance, and count as one mode.
constexpr double kSamePeriod = 0.003;
/// Beyond so many modes, only those of this prominence are significant, since a finer grid may make one of them lead.
constexpr std::size_t kUsualSignificantModes = 4;
constexpr double kContending = 1.5;
/// The least shares, of the free-surface moment and of the greatest mass, with which a U-tube's mode leads.
constexpr double kUTubeMoment = 0.5, kUTubeMass = 0.1;
/// Of the prominence that makes a mode significant: one that comes this near may get there on a finer grid.
constexpr double kNearlySignificant = 0.75;

/// At least 1 if the mode matters, beside one of this mass.
double prominence(const SurfaceMode& mode, double mostMass) {
    return std::max(mode.mass / (0.4 * mostMass), mode.momentShare / 0.25);
}

/// A mode as a sum of Lanczos vectors.
struct RitzMode {
    SurfaceMode mode;
    std::vector<double> coefficients;
};

double mostMassOf(const std::vector<RitzMode>& found) {
    double most = 0.0;
    for (const RitzMode& ritz : found) most = std::max(most, ritz.mode.mass);
    return most;
}

class SurfaceLanczos {
public:
    SurfaceLanczos(const CutGrid& grid, double topLayer, double shift)
        : m_grid(grid), m_topLayer(topLayer), m_shift(shift) {}

    /// Returns false if the motion tilts no surface.
    bool start(Vec3 direction, std::vector<double> guess) {
        m_tilt.reserve(m_grid.patches.size());
        for (const SurfacePatch& patch : m_grid.patches) m_tilt.push_back(dot(patch.centre, direction));
        keepVolumes(m_tilt);
        m_inertia = inner(m_tilt, m_tilt);
        if (!(m_inertia > 0.0)) return false;
        guess.resize(m_tilt.size());
        keepVolumes(guess);
        if (!(inner(guess, m_tilt) > 1e-3 * std::sqrt(m_inertia * inner(guess, guess)))) guess = m_tilt;
        const double norm = std::sqrt(inner(guess, guess));
        append(std::move(guess), norm);
        return true;
    }

    /// For the solve that gives the newest vector's image. A vector weighs in the modes about as much as they were
    /// unsettled before it, so later solves may be rougher (inexact Krylov iteration, with relaxed tolerances).
    double tolerance() const { return std::clamp(1e-2 / m_unsettled, 3e-4, 1e-2); }

    const std::vector<double>& newest() const { return m_basis.back(); }

    /// Takes the operator's image of the newest vector. Returns the modes when they have settled.
    std::optional<SurfaceModes> step(std::vector<double> image) {
        m_diagonal.push_back(inner(image, newest()));
        // Full reorthogonalisation, by Gram-Schmidt twice. It also removes each pool's constant, the mode with ω = 0.
        for (int pass = 0; pass < 2; ++pass) {
            keepVolumes(image);
            for (const std::vector<double>& vector : m_basis) addScaled(image, -inner(image, vector), vector);
        }
        const double remainder = std::sqrt(inner(image, image));

        std::vector<RitzMode> found = ritzModes(remainder);
        const std::size_t significant = rank(found);
        // A residual is a bound. The error goes with its square, unless another mode lies as close.
        m_unsettled = 0.0;
        const double most = mostMassOf(found);
        for (std::size_t index = 0; index < significant; ++index) {
            const SurfaceMode& mode = found[index].mode;
            const bool isLesser = index > 0 && mode.mass < kNearlyEqualMass * most;
            m_unsettled = std::max(m_unsettled, mode.uncertainty / (isLesser ? kSettledLesser : kSettledMain));
        }
        if (m_unsettled < 1.0 || m_basis.size() == kMostLanczosSteps) return finished(std::move(found), significant);
        m_beside.push_back(remainder);
        append(std::move(image), remainder);
        return std::nullopt;
    }

private:
    double inner(const std::vector<double>& a, const std::vector<double>& b) const {
        double sum = 0.0;
        for (std::size_t patch = 0; patch < a.size(); ++patch) sum += m_grid.patches[patch].area * a[patch] * b[patch];
        return sum;
    }

    static void addScaled(std::vector<double>& sum, double factor, const std::vector<double>& term) {
        for (std::size_t index = 0; index < sum.size(); ++index) sum[index] += factor * term[index];
    }

    void append(std::vector<double> vector, double norm) {
        for (double& value : vector) value /= norm;
        m_tiltParts.push_back(inner(vector, m_tilt) / std::sqrt(m_inertia));
        m_basis.push_back(std::move(vector));
    }

    /// For each patch, the mean elevation of its pool or its sheet.
    std::vector<double> meansOver(std::uint32_t SurfacePatch::*group, const std::vector<double>& elevation) const {
        std::vector<double> volumes(m_grid.sheets), areas(m_grid.sheets), means;
        for (std::size_t index = 0; index < elevation.size(); ++index) {
            const SurfacePatch& patch = m_grid.patches[index];
            volumes[patch.*group] += patch.area * elevation[index];
            areas[patch.*group] += patch.area;
        }
        means.reserve(elevation.size());
        for (const SurfacePatch& patch : m_grid.patches) means.push_back(volumes[patch.*group] / areas[patch.*group]);
        return means;
    }

    void keepVolumes(std::vector<double>& elevation) const {
        addScaled(elevation, -1.0, meansOver(&SurfacePatch::pool, elevation));
    }

    /// From the slowest.
    std::vector<RitzMode> ritzModes(double remainder) const {
        std::vector<EigenPair> pairs = tridiagonalEigenPairs(m_diagonal, m_beside);
        std::ranges::reverse(pairs);
        std::vector<RitzMode> modes;
        double firstOfCluster = 0.0;
        for (const EigenPair& pair : pairs) {
            // True eigenvalues lie between 0 and 1, but inexact solves may put one just outside.
            const double value = std::clamp(pair.value, 1e-12, 1.0 - 1e-12);
            const double part = std::inner_product(m_tiltParts.begin(), m_tiltParts.end(), pair.vector.begin(), 0.0);
            const double share = part * part;
            // The top cells' centres lie half a layer below the surface, and that adds to the liquid's inertia.
            const double number = 1.0 / (value / (m_shift * (1.0 - value)) + 0.5 * m_topLayer);
            const double residual = 0.5 * remainder * pair.vector.back() / (value * (1.0 - value));
            if (number > (1.0 + 2.0 * kSamePeriod) * firstOfCluster) {
                firstOfCluster = number;
                modes.push_back({.coefficients = std::vector<double>(m_basis.size())});
            }
            SurfaceMode& sum = modes.back().mode;
            sum.momentShare += share;
            sum.mass += number * share * m_inertia;
            sum.uncertainty += share * residual * residual;
            addScaled(modes.back().coefficients, part, pair.vector);
        }
        std::erase_if(modes, [](const RitzMode& ritz) { return ritz.mode.momentShare < 1e-12; });
        for (RitzMode& ritz : modes) {
            ritz.mode.waveNumber = ritz.mode.mass / (ritz.mode.momentShare * m_inertia);
            ritz.mode.uncertainty = std::sqrt(ritz.mode.uncertainty / ritz.mode.momentShare);
        }
        return modes;
    }

    std::vector<double> combined(const std::vector<double>& coefficients) const {
        std::vector<double> elevation(m_grid.patches.size());
        for (std::size_t index = 0; index < m_basis.size(); ++index)
            addScaled(elevation, coefficients[index], m_basis[index]);
        return elevation;
    }

    void shape(RitzMode& ritz) const {
        ritz.mode.elevation = combined(ritz.coefficients);
        const std::vector<double>& elevation = ritz.mode.elevation;
        const std::vector<double> levels = meansOver(&SurfacePatch::sheet, elevation);
        ritz.mode.isCrossFlow = inner(levels, levels) > 0.5 * inner(elevation, elevation);
    }

    SurfaceModes finished(std::vector<RitzMode> found, std::size_t significant) const {
        const double most = mostMassOf(found);
        SurfaceModes modes{.significant = significant};
        std::vector<double> excited(m_basis.size());
        for (RitzMode& ritz : found) {
            if (modes.modes.size() < significant) shape(ritz);
            if (prominence(ritz.mode, most) >= kNearlySignificant) addScaled(excited, 1.0, ritz.coefficients);
            modes.modes.push_back(std::move(ritz.mode));
        }
        modes.excited = combined(excited);
        return modes;
    }

    /// Puts the modes that matter first, and returns how many they are: the leading mode, and then the rest by mass.
    std::size_t rank(std::vector<RitzMode>& found) const {
        std::ranges::stable_sort(found, std::greater(), [](const RitzMode& ritz) { return ritz.mode.mass; });
        const double most = found[0].mode.mass;
        std::size_t count = 0;
        for (RitzMode& ritz : found) {
            if (prominence(ritz.mode, most) >= (count < kUsualSignificantModes ? 1.0 : kContending))
                std::swap(found[count++], ritz);
        }
        std::vector<ModeWeight> weights;
        for (RitzMode& ritz : std::span(found).first(count)) {
            if (count > 1 && ritz.mode.momentShare >= kUTubeMoment) shape(ritz);
            weights.push_back(ritz.mode.weight());
        }
        const auto leading = found.begin() + static_cast<std::ptrdiff_t>(leadingMode(weights));
        std::rotate(found.begin(), leading, leading + 1);
        return count;
    }

    const CutGrid& m_grid;
    double m_topLayer, m_shift;
    double m_inertia = 0.0;
    double m_unsettled = HUGE_VAL;  ///< the largest uncertainty, over that which is allowed
    std::vector<double> m_tilt;
    std::vector<double> m_tiltParts;  ///< the cosine between the tilt and each vector of the basis
    std::vector<std::vector<double>> m_basis;
    std::vector<double> m_diagonal, m_beside;
};

}  // namespace

std::size_t leadingMode(std::span<const ModeWeight> modes) {
    const double most = std::ranges::max(modes, {}, &ModeWeight::mass).mass;
    const auto claim = [&](const ModeWeight& mode) {
        const bool isUTube = mode.isCrossFlow && mode.momentShare >= kUTubeMoment && mode.mass >= kUTubeMass * most;
        return std::tuple(isUTube, mode.mass >= kNearlyEqualMass * most, -mode.waveNumber);
    };
    return std::ranges::max_element(modes, {}, claim) - modes.begin();
}

double SurfaceMode::period() const {
    return 2.0 * std::numbers::pi / std::sqrt(kGravity * waveNumber);
}

std::optional<SurfaceModes> findSurfaceModes(CutGrid& grid, Vec3 direction, double shift, GridSolver& solver,
                                             const Progress& progress, std::vector<double> guess) {
    const std::vector<double>& heights = grid.equations.planes[2];
    const double top = heights.back(), topLayer = top - heights[heights.size() - 2];
    // The Robin condition becomes an anchor 1/σ above each top cell's centre, which must lie beyond the grid.
    shift = std::min(shift, 1.0 / topLayer);
    SurfaceLanczos lanczos(grid, topLayer, shift);
    if (!lanczos.start(direction, std::move(guess))) return std::nullopt;

    for (const SurfacePatch& patch : grid.patches)
        grid.equations.anchors.push_back({patch.cell, 2, top - 0.5 * topLayer + 1.0 / shift, shift * patch.area});
    solver.load(std::move(grid.equations));
    while (true) {
        GridAnswer answer = solver.solve(lanczos.newest(), lanczos.tolerance(), progress);
        if (!answer.converged) return std::nullopt;
        if (std::optional<SurfaceModes> modes = lanczos.step(std::move(answer.values))) return modes;
    }
}

}  // namespace floodline
