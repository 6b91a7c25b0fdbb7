#include <algorithm>

#include "compute/stability/Study.h"
#include "ui/paint/Charts.h"
#include "ui/paint/Ink.h"

namespace floodline {
namespace {

/// In degrees and metres, turned so that heel and righting lever towards `side` are both positive.
ChartPoint gzPoint(const FloatingPosition& balance, Side side) {
    return {signTowards(side) * degrees(balance.attitude.heel), signTowards(side) * balance.gz, radians(balance.slope)};
}

/// GZ has a corner wherever a flat deck or tank top meets a surface all at once, and there a cubic through the
/// slopes on one side would swing wide of the curve.
void dropSlopesAtCorners(ChartRun& run) {
    if (run.size() < 3) return;
    std::vector<double> chords;
    for (std::size_t i = 1; i < run.size(); ++i)
        chords.push_back((run[i].y - run[i - 1].y) / (run[i].x - run[i - 1].x));
    const double steepest = std::max(std::ranges::max(chords), -std::ranges::min(chords));
    for (ChartPoint& point : run) {
        if (point.slope && !(std::abs(*point.slope) <= 4 * steepest)) point.slope.reset();
    }
}

std::vector<ChartRun> gzRuns(const FloatResult& floating, Side side) {
    std::vector<ChartRun> runs(1);
    for (const std::optional<FloatingPosition>& balance : floating.curve) {
        if (balance) {
            runs.back().push_back(gzPoint(*balance, side));
        } else if (!runs.back().empty()) {
            runs.emplace_back();
        }
    }
    if (runs.back().empty()) runs.pop_back();
    for (ChartRun& run : runs) {
        std::ranges::sort(run, {}, &ChartPoint::x);
        if (floating.equilibrium) {
            const ChartPoint rest = gzPoint(*floating.equilibrium, side);
            const auto next = std::ranges::lower_bound(run, rest.x, {}, &ChartPoint::x);
            if (next != run.begin() && next != run.end()) run.insert(next, rest);
        }
        const auto same = [](const ChartPoint& a, const ChartPoint& b) { return b.x - a.x < 1e-6; };
        run.erase(std::unique(run.begin(), run.end(), same), run.end());
        dropSlopesAtCorners(run);
    }
    return runs;
}

Chart blankGzChart(const FloatResult& floating) {
    Chart chart = gzAxes(floating.side);
    if (floating.status == FloatStatus::Sunk) {
        chart.emptyText = GzText::tr("She sinks, so there is no GZ curve.");
    } else if (floating.status == FloatStatus::NotConverged) {
        chart.emptyText = GzText::tr("The solution did not converge, so there is no GZ curve.");
    } else {
        chart.emptyText = GzText::tr("She finds no balance of trim at any of these heels.");
    }
    return chart;
}

void addGzCurve(Chart& chart, const QString& name, const FloatResult& floating, Side side) {
    const std::size_t style = chart.series.size();
    chart.series.push_back({name, gzRuns(floating, side), style});
    if (!floating.equilibrium) return;
    const ChartPoint rest = gzPoint(*floating.equilibrium, side);
    chart.markers.push_back({{rest.x, 0.0}, {}, style});
}

void addRange(Chart& chart, const CurveSummary& summary, double restHeel, Side side) {
    if (summary.range <= 0) return;
    QString name = GzText::tr("Area %1 m·rad").arg(fixedText(summary.area, 3));
    for (const ChartRun& run : chart.series.front().runs) {
        ChartRun part = runBetween(run, restHeel, restHeel + degrees(summary.range));
        if (part.size() > 1) chart.areas.push_back({std::exchange(name, {}), std::move(part)});
    }
    const QPointF peak(signTowards(side) * degrees(summary.peakHeel), summary.peakGz);
    chart.markers.push_back({peak, peakLabel(peak)});
}

}  // namespace

Chart gzChart(const CaseResult& result) {
    const FloatResult& floating = result.floating;
    Chart chart = blankGzChart(floating);
    addGzCurve(chart, GzText::tr("GZ"), floating, floating.side);
    if (!floating.equilibrium) return chart;

    const double rest = gzPoint(*floating.equilibrium, floating.side).x;
    const double gm = floating.equilibrium->slope;
    const bool lolls = floating.status == FloatStatus::Lolled;
    chart.markers.front().label =
        (lolls ? GzText::tr("Angle of loll %1°") : GzText::tr("Equilibrium %1°")).arg(fixedText(rest, 2));
    if (result.summary) addRange(chart, *result.summary, rest, floating.side);
    // The tangent reaches GM one radian further on.
    chart.series.push_back({.name = GzText::tr("GM %1 m").arg(fixedText(gm, 3)),
                            .runs = {{{rest, 0.0}, {rest + degrees(1.0), gm}}},
                            .isGuide = true});
    return chart;
}

Chart gzComparisonChart(std::span<const NamedCurve> curves) {
    if (curves.empty()) return {};
    const FloatResult& first = *curves.front().floating;
    const bool oneSide =
        std::ranges::all_of(curves, [&](const NamedCurve& curve) { return curve.floating->side == first.side; });
    Chart chart = oneSide ? blankGzChart(first) : gzAxes(GzText::tr("Heel towards the list"));
    chart.emptyText = GzText::tr("None of these cases has a GZ curve.");
    for (const NamedCurve& curve : curves) {
        const FloatResult& floating = *curve.floating;
        QString name = curve.name;
        if (floating.curve.empty()) {
            name = GzText::tr("%1 (no curve)").arg(name);
        } else if (!oneSide) {
            name = QStringLiteral("%1 (%2)").arg(name, wordsTowards(floating.side));
        }
        addGzCurve(chart, name, floating, floating.side);
    }
    return chart;
}

Chart frozenAndFreeChart(const FloatResult& free, const std::vector<std::optional<FloatingPosition>>& frozen) {
    Chart chart = blankGzChart(free);
    addGzCurve(chart, GzText::tr("Liquids free"), free, free.side);
    addGzCurve(chart, GzText::tr("Liquids frozen"), {.curve = frozen}, free.side);
    return chart;
}

void markHeel(Chart& chart, const FloatResult& floating, double heel, const QString& label) {
    const double x = signTowards(floating.side) * degrees(heel);
    chart.bands.push_back({ChartBand::Along::X, x, x, label});
}

}  // namespace floodline
