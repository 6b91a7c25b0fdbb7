#include "compute/solver/FloatRows.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "compute/solver/LevelRows.h"
#include "compute/solver/MomentTree.h"

namespace floodline {
namespace {

/// The free trim at one heel continues that at its neighbour, so a curve is followed in steps no longer than this. The
/// 1e-9 keeps rounding from splitting a step of exactly 5° in two.
constexpr double kLongestHeelStep = radians(5.0) * (1.0 + 1e-9);
/// The most points of a residual curve. Where they run short, it goes on by its longest steps.
constexpr std::size_t kResidualPoints = 64;
/// The last miss of a level or a trim is mended to first order, so GZ is out by about 0.01 mm.
constexpr double kSlack = 3e-5;

double totalMass(const FloatProblem& loading) {
    double mass = loading.solidMass;
    for (const Liquid& liquid : loading.liquids) mass += liquid.density * liquid.volume;
    return mass;
}

}  // namespace

template <typename Real>
FloatRows<Real>::FloatRows(std::span<const Solid> solids, std::span<const FloatProblem> loadings,
                           const CurveRequest& curve)
    : m_solids(solids), m_loadings(loadings), m_curve(curve) {
    planHeels();
    std::unordered_map<std::reference_wrapper<const FloatProblem>, std::optional<std::size_t>, FloatProblemHash,
                       std::equal_to<FloatProblem>>
        known;  // NOLINT(modernize-use-transparent-functors): it unwraps them
    std::size_t pools = 0, parts = 0;
    for (const FloatProblem& loading : loadings) {
        pools += 1 + loading.liquids.size();
        parts += loading.buoyancy.size() + loading.liquids.size();
    }
    known.reserve(loadings.size());
    m_batch.rows.reserve(loadings.size());
    m_batch.pools.reserve(pools);
    m_batch.parts.reserve(parts);
    for (const FloatProblem& loading : loadings) {
        const auto [entry, isNew] = known.try_emplace(loading);
        if (isNew) entry->second = addRow(loading);
        m_rowOfLoading.push_back(entry->second);
    }
}

template <typename Real>
void FloatRows<Real>::planHeels() {
    if (const std::optional<ResidualRequest>& residual = m_curve.residual) {
        m_batch.residual = {static_cast<Real>(residual->range), static_cast<Real>(residual->gz),
                            static_cast<Real>(residual->greatestList), 1, residual->otherSide};
        m_batch.heels.resize(kResidualPoints);
        return;
    }
    const std::vector<double>& asked = m_curve.heels;
    std::vector<std::size_t> outwards(asked.size());
    std::iota(outwards.begin(), outwards.end(), 0);
    std::ranges::sort(outwards, {}, [&](std::size_t i) { return std::pair(asked[i] < 0.0, std::abs(asked[i])); });

    m_batch.towardsList = m_curve.towardsList;
    m_heelPointOfHeel.resize(asked.size());
    double reached = 0.0;
    for (const std::size_t i : outwards) {
        if (m_batch.heels.empty() || (asked[i] < 0.0 && reached > 0.0)) {
            reached = 0.0;
            m_batch.heels.push_back(0);
        }
        const int steps = static_cast<int>(std::ceil(std::abs(asked[i] - reached) / kLongestHeelStep));
        for (int left = steps - 1; left >= 0; --left)
            m_batch.heels.push_back(asked[i] - (asked[i] - reached) * left / steps);
        reached = asked[i];
        m_heelPointOfHeel[i] = K::HeelPointsBeforeCurve + m_batch.heels.size() - 1;
    }
}

template <typename Real>
double FloatRows<Real>::capacityOf(std::span<const Part> parts) const {
    double capacity = 0.0;
    for (const Part& part : parts) capacity += part.factor * m_solids[part.solid].volume();
    return capacity;
}

template <typename Real>
std::optional<std::size_t> FloatRows<Real>::addRow(const FloatProblem& loading) {
    const double mass = totalMass(loading), displaced = mass / loading.waterDensity;
    const double buoyancy = capacityOf(loading.buoyancy);
    if (!(displaced > 0.0 && displaced < buoyancy) || countsAsFull(displaced, buoyancy)) return std::nullopt;

    const Bounds hull = m_solids[loading.buoyancy.front().solid].bounds();
    const Vec3 origin = hull.centre(), size = hull.size();
    const std::size_t firstPool = m_batch.pools.size();
    addPool(loading.buoyancy, origin, displaced, -loading.waterDensity / mass);
    Vec3 moment = loading.solidMass * (loading.solidCentre - origin);
    for (const Liquid& liquid : loading.liquids) {
        const double capacity = capacityOf(liquid.parts);
        if (countsAsFull(liquid.volume, capacity)) {
            for (const Part& part : liquid.parts) {
                const Solid& compartment = m_solids[part.solid];
                moment += liquid.density * liquid.volume * part.factor * compartment.volume() / capacity *
                          (compartment.centre() - origin);
            }
        } else if (!countsAsEmpty(liquid.volume, capacity)) {
            addPool(liquid.parts, origin, liquid.volume, liquid.density / mass);
        }
    }
    // GZ is a difference of levers about as long as her breadth and depth, so its rounding scales with those.
    const double noise = std::max(1e-13, static_cast<double>(K::kEpsilon)) * (size.y + size.z);
    m_batch.rows.push_back({K::real3(moment.x / mass, moment.y / mass, moment.z / mass),
                            static_cast<Real>(std::max({size.x, size.y, size.z})), static_cast<Real>(noise),
                            static_cast<Real>(m_curve.residual || m_curve.allowsSlack ? kSlack : 0.0),
                            static_cast<int>(firstPool), static_cast<int>(m_batch.pools.size() - firstPool),
                            static_cast<int>(m_batch.guesses.size()), static_cast<int>(loading.guesses.size())});
    for (const HeelGuess& guess : loading.guesses)
        m_batch.guesses.push_back({static_cast<Real>(guess.attitude.heel), static_cast<Real>(guess.attitude.trim),
                                   static_cast<Real>(guess.seaLevel - dot(guess.attitude.up(), origin))});
    if (m_batch.heels.size() < loading.guesses.size()) m_batch.heels.resize(loading.guesses.size());
    return m_batch.rows.size() - 1;
}

template <typename Real>
void FloatRows<Real>::addPool(std::span<const Part> parts, Vec3 origin, double volume, double density) {
    const auto counts = [&](const Part& part) { return part.factor * m_solids[part.solid].volume() != 0.0; };
    const auto narrow = [](Vec3 v) { return K::real3(v.x, v.y, v.z); };
    Bounds bounds;
    for (const Part& part : parts)
        if (counts(part)) bounds.include(m_solids[part.solid].bounds());

    const std::size_t firstPart = m_batch.parts.size();
    for (const Part& part : parts)
        if (counts(part))
            m_batch.parts.push_back({narrow(m_solids[part.solid].tree().origin() - bounds.centre()),
                                     static_cast<Real>(part.factor), static_cast<int>(part.solid), 0});
    m_batch.pools.push_back({narrow(bounds.centre() - origin), narrow(bounds.size() / 2.0), static_cast<Real>(volume),
                             static_cast<Real>(capacityOf(parts)), static_cast<Real>(density),
                             static_cast<int>(firstPart), static_cast<int>(m_batch.parts.size() - firstPart)});
}

template <typename Real>
FloatResult FloatRows<Real>::unpack(std::size_t loading, std::span<const typename K::FloatOutcome> outcomes,
                                    std::span<const typename K::HeelPoint> heelPoints) const {
    FloatResult result{.mass = totalMass(m_loadings[loading])};
    const std::optional<std::size_t> row = m_rowOfLoading[loading];
    const int fate = row ? outcomes[*row].fate : result.mass > 0.0 ? K::FateSunk : K::FateUnknown;
    if (!row || fate == K::FateSunk || fate == K::FateUnknown) {
        result.status = fate == K::FateSunk ? FloatStatus::Sunk : FloatStatus::NotConverged;
        return result;
    }
    const int side = outcomes[*row].side;
    const auto own = heelPoints.subspan(*row * m_batch.heelPointsPerRow(), m_batch.heelPointsPerRow());
    const Vec3 origin = m_solids[m_loadings[loading].buoyancy.front().solid].tree().origin();
    const auto balanceAt = [&](const typename K::HeelPoint& heelPoint, double heel) -> std::optional<FloatingPosition> {
        if (!(heelPoint.gz < K::kHuge)) return std::nullopt;
        const Attitude attitude{heel + 0.0, heelPoint.trim};  // adding zero turns -0 into 0
        return FloatingPosition{attitude, heelPoint.seaLevel + dot(attitude.up(), origin), heelPoint.gz,
                                heelPoint.slope};
    };

    result.status = fate == K::FateCapsized ? FloatStatus::Capsized
                    : fate == K::FateLolled ? FloatStatus::Lolled
                                            : FloatStatus::Afloat;
    result.side = side < 0 ? Side::Port : Side::Starboard;
    if (const std::vector<HeelGuess>& guesses = m_loadings[loading].guesses; !guesses.empty()) {
        result.curve.reserve(guesses.size());
        for (std::size_t i = 0; i < guesses.size(); ++i)
            result.curve.push_back(balanceAt(own[K::HeelPointsBeforeCurve + i], guesses[i].attitude.heel));
        return result;
    }
    result.upright = balanceAt(own[K::HeelPointUpright], 0.0);
    if (fate != K::FateCapsized)
        result.equilibrium = balanceAt(own[K::HeelPointEquilibrium], own[K::HeelPointEquilibrium].heel);
    const std::size_t residualPoints = m_curve.residual ? outcomes[*row].heelNumber : 0;
    result.curve.reserve(m_heelPointOfHeel.size() + residualPoints);
    for (const typename K::HeelPoint& heelPoint : own.subspan(K::HeelPointsBeforeCurve, residualPoints))
        result.curve.push_back(balanceAt(heelPoint, heelPoint.heel));
    for (std::size_t i = 0; i < m_heelPointOfHeel.size(); ++i)
        result.curve.push_back(
            balanceAt(own[m_heelPointOfHeel[i]], m_curve.heels[i] * (m_curve.towardsList ? side : 1)));
    return result;
}

template class FloatRows<float>;
template class FloatRows<double>;

}  // namespace floodline
