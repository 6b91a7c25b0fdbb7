#include "compute/strength/LoadCurves.h"

#include <algorithm>

namespace floodline::girder {
namespace {

/// m within which two ends are one, so that rounding leaves no sliver between them.
constexpr double kSameSection = 1e-9;

/// Weight and buoyancy in t, and the couples in t·m that bend and twist her since they act off the axis; or the same
/// for each metre.
struct Intensity {
    double weight = 0.0, buoyancy = 0.0, bending = 0.0, twisting = 0.0;

    void add(const Intensity& other, double times) {
        weight += times * other.weight;
        buoyancy += times * other.buoyancy;
        bending += times * other.bending;
        twisting += times * other.twisting;
    }
    double net() const { return weight - buoyancy; }
};

/// Where a spread begins or ends.
struct End {
    double x = 0.0;
    const Spread* spread = nullptr;  ///< null for a knot
    bool isForward = false;
};

std::vector<End> endsOf(std::span<const Spread> spreads, std::span<const double> knots) {
    std::vector<End> ends;
    ends.reserve(2 * spreads.size() + knots.size());
    for (const Spread& spread : spreads) {
        ends.push_back({spread.aft, &spread});
        if (spread.forward > spread.aft) ends.push_back({spread.forward, &spread, true});
    }
    for (const double knot : knots) ends.push_back({knot});
    std::ranges::stable_sort(ends, {}, &End::x);
    return ends;
}

/// The running sums of a sweep from aft.
class LoadSweep {
public:
    LoadSweep(Attitude attitude, Vec3 axis) : m_ahead(attitude.ahead()), m_abeam(attitude.abeam()), m_axis(axis) {}

    void pass(const End& end) {
        if (end.spread == nullptr) return;
        const Spread& spread = *end.spread;
        const Intensity tonne = ofOneTonne(spread), couple = ofMoment({0.0, spread.momentY, spread.momentZ});
        const double span = spread.forward - spread.aft, sign = end.isForward ? -1.0 : 1.0;
        if (!(span > 0.0)) {
            m_sum.add(tonne, spread.atAft);
            m_sum.add(couple, 1.0);
            return;
        }
        m_value.add(tonne, sign * (end.isForward ? spread.atForward : spread.atAft));
        m_value.add(couple, sign / span);
        m_slope.add(tonne, sign * (spread.atForward - spread.atAft) / span);
    }

    Span advance(double aft, double forward) {
        const double g = kGravity, level = g * m_ahead.x, h = forward - aft;
        const Span span{aft,
                        forward,
                        {m_value.weight, m_slope.weight},
                        {m_value.buoyancy, m_slope.buoyancy},
                        {Cubic{g * m_sum.net(), g * m_value.net(), g * m_slope.net() / 2.0},
                         Cubic{level * m_area + g * m_sum.bending, level * m_sum.net() + g * m_value.bending,
                               (level * m_value.net() + g * m_slope.bending) / 2.0, level * m_slope.net() / 6.0},
                         Cubic{g * m_sum.twisting, g * m_value.twisting, g * m_slope.twisting / 2.0}}};
        m_area += h * (m_sum.net() + h * (m_value.net() / 2.0 + h * m_slope.net() / 6.0));
        m_sum.add(m_value, h);
        m_sum.add(m_slope, h * h / 2.0);
        m_value.add(m_slope, h);
        return span;
    }

private:
    Intensity ofMoment(Vec3 moment) const { return {0.0, 0.0, -dot(m_ahead, moment), -dot(m_abeam, moment)}; }

    Intensity ofOneTonne(const Spread& spread) const {
        const Vec3 lever{0.0, spread.y - m_axis.y, spread.z - m_axis.z};
        Intensity tonne = ofMoment(spread.isBuoyancy ? -lever : lever);
        (spread.isBuoyancy ? tonne.buoyancy : tonne.weight) = 1.0;
        return tonne;
    }

    Vec3 m_ahead, m_abeam, m_axis;
    Intensity m_sum, m_value, m_slope;
    double m_area = 0.0;  ///< t·m under the net sum
};

}  // namespace

std::vector<Span> integrate(std::span<const Spread> spreads, std::span<const double> knots, Attitude attitude,
                            Vec3 axis) {
    const std::vector<End> ends = endsOf(spreads, knots);
    LoadSweep sweep(attitude, axis);
    std::vector<Span> spans;
    spans.reserve(ends.size());
    for (std::size_t next = 0; next < ends.size();) {
        const double aft = ends[next].x;
        while (next < ends.size() && ends[next].x - aft <= kSameSection) sweep.pass(ends[next++]);
        spans.push_back(sweep.advance(aft, next < ends.size() ? ends[next].x : aft));
    }
    return spans;
}

double nearestToLimit(const Cubic& load, double sign, double length, double aft, double forward) {
    constexpr int kHalvings = 32;
    if (!(length > 0.0)) return 0.0;
    const double taper = (forward - aft) / length;
    const auto share = [&](double t) { return sign * load.at(t) / (aft + taper * t); };
    const auto rises = [&](double t) {
        return sign * (load.slopeAt(t) * (aft + taper * t) - load.at(t) * taper) > 0.0;
    };
    double best = share(length) > share(0.0) ? length : 0.0;
    // The share turns at most once on either side of the load's inflection.
    const double inflection = load.c3 != 0.0 ? std::clamp(-load.c2 / (3.0 * load.c3), 0.0, length) : 0.0;
    for (auto [low, high] : {std::pair(0.0, inflection), std::pair(inflection, length)}) {
        if (!(high > low) || !rises(low) || rises(high)) continue;
        for (int halving = 0; halving < kHalvings; ++halving) {
            const double middle = 0.5 * (low + high);
            (rises(middle) ? low : high) = middle;
        }
        if (share(low) > share(best)) best = low;
    }
    return best;
}

}  // namespace floodline::girder
