#include "ui/paint/Charts.h"

#include <QCoreApplication>
#include <algorithm>

namespace floodline {
namespace {

constexpr std::size_t kShipBandStyle = 2, kAvoidStyle = 1;

struct SloshChartText {
    Q_DECLARE_TR_FUNCTIONS(SloshChart)
};

/// A film of liquid has a period of minutes, which would flatten the rest of the curve.
double longestPlotted(const SloshCurve& curve, SloshDirection direction, const std::optional<PeriodBand>& band) {
    double longest = band ? 1.6 * band->to : 0.0;
    for (const CompartmentSloshing& point : curve.points)
        if (point.liquid.fraction >= 0.1) longest = std::max(longest, point.sloshing[direction].period().value_or(0.0));
    return longest;
}

}  // namespace

Chart sloshChart(const SloshCurve& curve, SloshDirection direction) {
    const bool isAcross = direction == SloshDirection::Transverse;
    const std::optional<PeriodBand> band = periodBandOf(curve.ships, direction);
    Chart chart{.title = isAcross ? SloshChartText::tr("Sloshing across") : SloshChartText::tr("Sloshing along"),
                .x = {SloshChartText::tr("Filling"), QStringLiteral("%"), 1, true, 0.0, 100.0},
                .y = {SloshChartText::tr("Period"), QStringLiteral("s"), 2, true},
                .emptyText = SloshChartText::tr("This compartment has no free surface at any filling.")};

    ChartSeries main{.name = SloshChartText::tr("Period"), .showsPoints = true};
    ChartSeries lesser{.name = SloshChartText::tr("Lesser modes"), .runs = {{}}, .style = 4, .isScatter = true};
    const double longest = longestPlotted(curve, direction, band);
    const CompartmentSloshing* previous = nullptr;
    for (const CompartmentSloshing& point : curve.points) {
        const std::vector<SloshMode>& modes = point.sloshing[direction].modes;
        const double percent = 100.0 * point.liquid.fraction;
        for (std::size_t index = 1; index < modes.size(); ++index)
            if (modes[index].period <= longest) lesser.runs[0].push_back({percent, modes[index].period});
        if (modes.empty() || modes[0].period > longest) {
            previous = nullptr;
            continue;
        }
        if (previous == nullptr || periodLeaps(*previous, point, direction)) main.runs.emplace_back();
        main.runs.back().push_back({percent, modes[0].period});
        previous = &point;
    }
    chart.series.push_back(std::move(main));
    if (!lesser.runs[0].empty()) chart.series.push_back(std::move(lesser));

    if (band) {
        const QString label =
            isAcross ? SloshChartText::tr("Roll, %1 to %2 s") : SloshChartText::tr("Pitch, %1 to %2 s");
        chart.bands.push_back({ChartBand::Along::Y, band->from, band->to,
                               label.arg(band->from, 0, 'f', 1).arg(band->to, 0, 'f', 1), kShipBandStyle});
        chart.y.most = band->to;
    }
    for (const FillsToAvoid& fills : curve.avoid)
        if (fills.direction == direction)
            chart.bands.push_back({ChartBand::Along::X, 100.0 * fills.from, 100.0 * fills.to,
                                   SloshChartText::tr("Avoid"), kAvoidStyle, true});
    return chart;
}

}  // namespace floodline
