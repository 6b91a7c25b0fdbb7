#include "compute/criteria/FineCurves.h"

#include <algorithm>
#include <iterator>

#include "compute/stability/Batches.h"
#include "model/core/Parallel.h"

namespace floodline {
namespace {

/// Six halvings bring a measuring step below 0.05°. A gap may come into doubt only once its neighbour is halved.
constexpr int kHalvings = 6, kMostRounds = 2 * kHalvings;
constexpr double kFinestStep = kMeasuringStep / (1 << kHalvings);
/// Every row of a batch has room for as many points as the longest.
constexpr std::size_t kGuessesInRow = 8;

/// A crest of GZ with what the damage rules ask of a whole curve keeps her from falling over to her other side.
constexpr double kHighCrestRange = radians(20.0), kHighCrestGz = 0.1;

int signOfSide(Side side) {
    return side == Side::Port ? -1 : 1;
}

/// Interpolated, but near the trim at the end that is nearer upright. Where her trim jumps within the gap, the point
/// then continues the curve from upright, as the even ones do.
HeelGuess guessAtMiddle(const GzCurve& curve, HeelSpan gap) {
    constexpr double kMostTurn = radians(0.25);
    const double middle = 0.5 * (gap.from + gap.to);
    const FloatingPosition near = curve.balanceAt(middle);
    const FloatingPosition inner = curve.balanceAt(middle > 0.0 ? gap.from : gap.to);
    const double trim =
        std::clamp(near.attitude.trim, inner.attitude.trim - kMostTurn, inner.attitude.trim + kMostTurn);
    return {{near.attitude.heel, trim}, near.seaLevel};
}

/// A solve that fails on the way takes the whole result with it.
void addSolved(FloatResult& own, const FloatResult& more) {
    if (more.curve.empty())
        own = {FloatStatus::NotConverged, own.mass};
    else if (own.status != FloatStatus::NotConverged)
        own.curve.insert(own.curve.end(), more.curve.begin(), more.curve.end());
}

}  // namespace

Side oppositeSide(Side side) {
    return side == Side::Port ? Side::Starboard : Side::Port;
}

std::optional<double> restingHeel(const FloatResult& floating, const GzCurve& curve, Side towards) {
    if (!floating.equilibrium || curve.empty()) return std::nullopt;
    if (floating.status == FloatStatus::Lolled && towards != floating.side) return curve.risingZero(0.0);
    const double rest = signOfSide(towards) * floating.equilibrium->attitude.heel + 0.0;
    if (towards == floating.side || floating.upright.value_or(FloatingPosition()).slope >= 0.0) return rest;
    const Residual crest = curve.residual(rest);
    if (!crest.vanishing || (crest.range() >= kHighCrestRange && crest.peak.gz >= kHighCrestGz)) return rest;
    return curve.risingZero(*crest.vanishing + kFinestStep).value_or(rest);
}

CurveBatches::CurveBatches(std::span<const Solid> solids, Solver solver, double reach)
    : m_solids(solids),
      m_solver(std::move(solver)),
      m_mirror(solids),
      m_steps(static_cast<int>(std::ceil(reach / kMeasuringStep - 1e-6))) {}

void CurveBatches::prepareForParts(std::size_t curves) {
    const FloatProblem bare{.buoyancy = {Part()}};
    Workload whole = workloadOf(m_solids, {&bare, 1}, {.heels = evenHeels(1.0), .allowsSlack = true});
    whole.rows = curves;
    whole.coreSeconds *= 2.0 * static_cast<double>(curves);  // to both sides
    m_solver = m_solver.forPartsOf(m_solids, whole, m_record);
}

CurveBatches CurveBatches::part() const {
    CurveBatches copy = *this;
    copy.m_record = {};
    return copy;
}

std::vector<FloatResult> CurveBatches::floating(std::span<const FloatProblem> loadings, const CurveRequest& request,
                                                const Progress& progress) {
    const std::vector<std::optional<std::size_t>> originals = m_mirror.originalsAmong(loadings);
    std::vector<FloatResult> results(loadings.size());
    const auto solveThose = [&](const auto& isWanted, const Progress& part) {
        std::vector<std::size_t> rows;
        std::vector<FloatProblem> some;
        for (std::size_t row = 0; row < loadings.size(); ++row) {
            if (!isWanted(originals[row])) continue;
            rows.push_back(row);
            some.push_back(loadings[row]);
        }
        if (rows.empty()) return;
        Solved<FloatResult> solved = m_solver.floating(m_solids, some, request, part);
        addSolveRecord(m_record, solved.record);
        for (std::size_t row = 0; row < rows.size(); ++row) results[rows[row]] = std::move(solved.results[row]);
    };
    using Original = std::optional<std::size_t>;
    solveThose([](Original original) { return !original; }, progress);
    solveThose([&](Original original) { return original && !floatsAsItsImage(results[*original]); },
               {progress.cancelled});
    forEach(loadings.size(), [&](std::size_t row) {
        if (const Original original = originals[row]; original && floatsAsItsImage(results[*original]))
            results[row] = m_mirror.imageOf(results[*original]);
    });
    return results;
}

std::vector<Immersion> CurveBatches::levels(std::span<const LevelQuery> queries, const Progress& progress) {
    if (queries.empty()) return {};
    Solved<Immersion> solved = m_solver.levels(m_solids, queries, progress);
    addSolveRecord(m_record, solved.record);
    return std::move(solved.results);
}

void CurveBatches::forEach(std::size_t count, const std::function<void(std::size_t)>& work) const {
    constexpr std::size_t kEach = 16;
    parallelForChunks(count, kEach, work, m_solver.options().threads);
}

std::vector<double> CurveBatches::evenHeels(double sign) const {
    std::vector<double> heels;
    for (int step = 1; step <= m_steps; ++step) heels.push_back(sign * step * kMeasuringStep);
    return heels;
}

void CurveBatches::begin(std::span<FineCurve* const> curves, bool bothWays, const Progress& progress) {
    CurveRequest request{.heels = evenHeels(1.0), .towardsList = true, .allowsSlack = true};
    if (bothWays) std::ranges::copy(evenHeels(-1.0), std::back_inserter(request.heels));
    std::vector<FloatProblem> loadings(curves.size());
    for (std::size_t row = 0; row < curves.size(); ++row) loadings[row] = std::move(curves[row]->loading);
    std::vector<FloatResult> solved = floating(loadings, request, progress);
    for (std::size_t row = 0; row < curves.size(); ++row) {
        curves[row]->loading = std::move(loadings[row]);
        curves[row]->floating = std::move(solved[row]);
    }
}

void CurveBatches::complete(std::span<FineCurve* const> curves, const Progress& progress) {
    std::vector<FineCurve*> lacking;
    std::vector<FloatProblem> loadings;
    for (FineCurve* curve : curves) {
        if (!curve->bothSides || !curve->floating.equilibrium || std::ssize(curve->floating.curve) != m_steps) continue;
        lacking.push_back(curve);
        loadings.push_back(curve->loading);
    }
    const std::vector<FloatResult> solved =
        floating(loadings, {.heels = evenHeels(-1.0), .towardsList = true, .allowsSlack = true}, progress);
    for (std::size_t row = 0; row < lacking.size(); ++row) addSolved(lacking[row]->floating, solved[row]);
}

std::vector<HeelGuess> CurveBatches::wantedPoints(FineCurve& curve, bool forPeakAngle, int round) const {
    std::vector<HeelGuess> wanted;
    std::vector<std::span<const Vec3>> inDoubt;
    for (const Side side : {curve.floating.side, oppositeSide(curve.floating.side)}) {
        if (side != curve.floating.side && !curve.bothSides) break;
        const GzCurve seen(curve.floating, side);
        const std::optional<double> rest = restingHeel(curve.floating, seen, side);
        if (!rest) continue;
        // A second resting place needs a point of its own for its GM.
        const double list = signOfSide(side) * curve.floating.equilibrium.value_or(FloatingPosition()).attitude.heel;
        if (*rest != list && !seen.hasPointAt(*rest)) {
            const FloatingPosition near = seen.balanceAt(*rest);
            wanted.push_back({near.attitude, near.seaLevel});
        }
        const std::optional<double> vanishes = seen.vanishingAngle(*rest);
        const double from = curve.bothSides ? std::min(0.0, *rest) : *rest;
        for (const HeelSpan gap : seen.roughGaps({from, vanishes.value_or(seen.last()) + kFinestStep}, forPeakAngle))
            wanted.push_back(guessAtMiddle(seen, gap));
        const bool losesTrim =
            !vanishes && seen.last() < m_steps * kMeasuringStep - kFinestStep / 2 && round < kHalvings;
        for (const std::span<const Vec3> points : curve.watched) {
            const std::optional<HeelSpan> gap = seen.roughImmersion(points, *rest);
            if (gap) wanted.push_back(guessAtMiddle(seen, *gap));
            if ((gap || losesTrim) &&
                std::ranges::none_of(inDoubt, [&](auto other) { return other.data() == points.data(); }))
                inDoubt.push_back(points);
        }
        // Where she loses her balance of trim is found by bisection, beyond the last point that has one.
        if (losesTrim) {
            const FloatingPosition last = seen.balanceAt(seen.last());
            const double heel = last.attitude.heel + signOfSide(side) * kMeasuringStep / (2 << round);
            wanted.push_back({{heel, last.attitude.trim}, last.seaLevel});
        }
    }
    curve.watched = std::move(inDoubt);
    // Towards her list, so that her image asks for the images of these in the same order.
    const auto heelOf = [&](const HeelGuess& guess) { return signOfSide(curve.floating.side) * guess.attitude.heel; };
    std::ranges::sort(wanted, {}, heelOf);
    const auto atOneHeel = [&](const HeelGuess& a, const HeelGuess& b) { return heelOf(a) == heelOf(b); };
    wanted.erase(std::unique(wanted.begin(), wanted.end(), atOneHeel), wanted.end());
    return wanted;
}

void CurveBatches::refine(std::span<FineCurve* const> curves, bool forPeakAngle, const Progress& progress) {
    std::vector<FineCurve*> doubtful(curves.begin(), curves.end());
    for (int round = 0; round < kMostRounds && !doubtful.empty(); ++round) {
        std::vector<std::vector<HeelGuess>> wanted(doubtful.size());
        forEach(doubtful.size(),
                [&](std::size_t row) { wanted[row] = wantedPoints(*doubtful[row], forPeakAngle, round); });
        std::vector<FineCurve*> owners;
        std::vector<FloatProblem> loadings;
        for (std::size_t row = 0; row < doubtful.size(); ++row) {
            for (std::size_t point = 0; point < wanted[row].size(); ++point) {
                if (point % kGuessesInRow == 0) {
                    owners.push_back(doubtful[row]);
                    loadings.push_back(doubtful[row]->loading);
                }
                loadings.back().guesses.push_back(wanted[row][point]);
            }
        }
        // Each round is about half the work of the one before.
        const Progress own = progress.step(1.0 - std::exp2(-round), 1.0 - std::exp2(-round - 1));
        const std::vector<FloatResult> solved = floating(loadings, {.allowsSlack = true}, own);
        for (std::size_t row = 0; row < owners.size(); ++row) addSolved(owners[row]->floating, solved[row]);
        doubtful.assign(owners.begin(), std::unique(owners.begin(), owners.end()));
    }
}

}  // namespace floodline
