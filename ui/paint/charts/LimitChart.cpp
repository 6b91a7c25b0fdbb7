#include "ui/paint/Charts.h"

#include <QCoreApplication>
#include <array>

#include "compute/limitkg/LimitCurve.h"
#include "ui/paint/Strings.h"

namespace floodline {
namespace {

constexpr std::size_t kBeyondStyle = 1, kWithinStyle = 2, kUnknownStyle = 6;  // vermilion, green and grey

struct LimitChartText {
    Q_DECLARE_TR_FUNCTIONS(LimitChart)
};

QString trimName(double trim) {
    if (trim == 0.0) return LimitChartText::tr("Even keel");
    return (trim > 0.0 ? LimitChartText::tr("%1 m by the bow") : LimitChartText::tr("%1 m by the stern"))
        .arg(std::abs(trim));
}

std::optional<double> upperLimit(const LimitPoint& point, LimitQuantity quantity) {
    return quantity == LimitQuantity::Kg ? point.kg : point.gm;
}

std::optional<double> lowerLimit(const LimitPoint& point, LimitQuantity quantity) {
    return quantity == LimitQuantity::Kg || !point.leastKg ? point.leastKg : point.km - *point.leastKg;
}

ChartSeries limitSeries(const LimitCurve& curve, std::size_t trim, LimitQuantity quantity,
                        std::optional<double> (*limitOf)(const LimitPoint&, LimitQuantity)) {
    ChartSeries series{trimName(curve.trims[trim]), {{}}, 0, true};
    for (std::size_t draft = 0; draft < curve.drafts.size(); ++draft) {
        const LimitPoint& point = curve.points[trim * curve.drafts.size() + draft];
        if (const std::optional<double> value = limitOf(point, quantity))
            series.runs.back().push_back({point.draft, *value});
        else
            series.runs.emplace_back();
    }
    std::erase_if(series.runs, [](const ChartRun& run) { return run.empty(); });
    return series;
}

/// The stretches of draft at which no KG passes at some trim.
std::vector<ChartBand> failingDrafts(const LimitCurve& curve) {
    std::vector<bool> fails(curve.drafts.size());
    for (std::size_t i = 0; i < curve.points.size(); ++i)
        if (curve.points[i].status == LimitStatus::NonePasses) fails[i % fails.size()] = true;
    const QString label =
        curve.trims.size() == 1 ? LimitChartText::tr("No KG passes") : LimitChartText::tr("No KG passes at some trim");
    std::vector<ChartBand> bands;
    for (std::size_t i = 0; i < fails.size(); ++i) {
        if (!fails[i]) continue;
        if (i == 0 || !fails[i - 1]) bands.push_back({ChartBand::Along::X, curve.drafts[i], 0.0, label});
        bands.back().to = curve.drafts[i];
    }
    return bands;
}

/// Green and vermilion are kept for the conditions.
std::size_t curveStyle(std::size_t curve) {
    constexpr std::array<std::size_t, 4> kStyles = {0, 3, 4, 5};
    return kStyles[curve % kStyles.size()] + 7 * (curve / kStyles.size());  // the same colours, dashed otherwise
}

ChartMarker conditionMarker(const MarkedCondition& condition, QPointF at) {
    const QString id = qString(condition.id.text);
    if (condition.position == LimitPosition::Within) return {at, id, kWithinStyle, ChartSign::Square};
    if (condition.position == LimitPosition::Beyond) return {at, id, kBeyondStyle, ChartSign::Cross, true};
    return {at, id, kUnknownStyle, ChartSign::Ring};
}

}  // namespace

Chart limitChart(const LimitCurve& curve, LimitQuantity quantity) {
    const bool isKg = quantity == LimitQuantity::Kg;
    Chart chart{
        .title = isKg ? LimitChartText::tr("Highest KG: stay below") : LimitChartText::tr("Least GM: stay above"),
        .x = {.title = LimitChartText::tr("Draft"),
              .unit = "m",
              .least = curve.drafts.front(),
              .most = curve.drafts.back()},
        .y = {.title = isKg ? "KG" : "GM", .unit = "m", .showsZero = !isKg},
        .bands = failingDrafts(curve),
        .emptyText = LimitChartText::tr("There is no limit at any of these drafts. The table says why.")};
    for (std::size_t trim = 0; trim < curve.trims.size(); ++trim)
        chart.series.push_back(limitSeries(curve, trim, quantity, upperLimit));
    for (std::size_t trim = 0; trim < curve.trims.size(); ++trim) {
        ChartSeries stiff = limitSeries(curve, trim, quantity, lowerLimit);
        if (stiff.runs.empty()) continue;
        stiff.name =
            (isKg ? LimitChartText::tr("%1, least KG") : LimitChartText::tr("%1, greatest GM")).arg(stiff.name);
        chart.series.push_back(std::move(stiff));
        chart.title = isKg ? LimitChartText::tr("Highest and least KG: stay between")
                           : LimitChartText::tr("Least and greatest GM: stay between");
    }
    for (std::size_t index = 0; index < chart.series.size(); ++index) chart.series[index].style = curveStyle(index);
    const auto reach = [](ChartAxis& axis, double value) {
        axis.least = std::min(axis.least.value_or(value), value);
        axis.most = std::max(axis.most.value_or(value), value);
    };
    for (const MarkedCondition& condition : curve.conditions) {
        if (!condition.upright) continue;
        const QPointF at(condition.upright->draft, isKg ? condition.upright->kg : condition.upright->gm);
        chart.markers.push_back(conditionMarker(condition, at));
        reach(chart.x, at.x());
        reach(chart.y, at.y());
    }
    return chart;
}

}  // namespace floodline
