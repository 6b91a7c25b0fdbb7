#include "ui/paint/charts/StrengthSheet.h"

#include <QCoreApplication>
#include <QPainter>
#include <functional>

#include "compute/strength/StrengthTables.h"
#include "ui/paint/ChartLayout.h"
#include "ui/paint/Strings.h"
#include "ui/paint/drawing/PaintFigure.h"

namespace floodline {
namespace {

struct GirderText {
    Q_DECLARE_TR_FUNCTIONS(Strength)
};

constexpr double kToMega = 1e-3;
constexpr std::size_t kLimitStyle = 1;

using GirderValue = std::function<std::optional<double>(const GirderPoint&)>;

/// With a gap wherever the value is absent.
ChartSeries girderSeries(const StrengthResult& strength, const QString& name, std::size_t style, double factor,
                         const GirderValue& value) {
    ChartSeries series{.name = name, .runs = {{}}, .style = style};
    for (const GirderPoint& point : strength.curve) {
        if (const std::optional<double> y = value(point))
            series.runs.back().push_back({point.x, factor * *y});
        else if (!series.runs.back().empty())
            series.runs.emplace_back();
    }
    std::erase_if(series.runs, [](const ChartRun& run) { return run.empty(); });
    return series;
}

SectionLoad GirderPoint::*memberOf(GirderLoad load) {
    return load == GirderLoad::Shear    ? &GirderPoint::shear
           : load == GirderLoad::Moment ? &GirderPoint::moment
                                        : &GirderPoint::torsion;
}

QString girderTitle(GirderLoad load) {
    return load == GirderLoad::Shear    ? GirderText::tr("Shear force")
           : load == GirderLoad::Moment ? GirderText::tr("Bending moment")
                                        : GirderText::tr("Torsion");
}

Chart loadAgainstLimits(const StrengthResult& strength, GirderLoad load, const GirderPeak& greatest) {
    const auto member = memberOf(load);
    Chart chart{.y = {girderTitle(load), load == GirderLoad::Shear ? "MN" : "MN·m", 2}};
    chart.series = {girderSeries(strength, girderTitle(load), 0, kToMega,
                                 [member](const GirderPoint& at) { return (at.*member).value; }),
                    girderSeries(strength, GirderText::tr("Permissible"), kLimitStyle, kToMega,
                                 [member](const GirderPoint& at) { return (at.*member).most; }),
                    girderSeries(strength, {}, kLimitStyle, kToMega,
                                 [member](const GirderPoint& at) { return (at.*member).least; })};
    const std::optional<GirderPeak>& nearest = strength.nearestLimit[static_cast<std::size_t>(load)];
    const GirderPeak& peak = nearest ? *nearest : greatest;
    QString label = fixedText(kToMega * peak.value, 1) + ' ' + chart.y.unit;
    if (load == GirderLoad::Moment)
        label += peak.value > 0.0 ? GirderText::tr(", hogging") : GirderText::tr(", sagging");
    if (nearest) label = GirderText::tr("%1 %: %2").arg(fixedText(peak.percent, 0), label);
    chart.markers.push_back({.at = {peak.x, kToMega * peak.value}, .label = label, .decides = true});
    return chart;
}

Chart sharesChart(const StrengthResult& strength) {
    Chart chart{.y = {.title = GirderText::tr("Used"), .unit = "%", .decimals = 1, .most = 100.0}};
    for (const GirderLoad load : kGirderLoads)
        chart.series.push_back(
            girderSeries(strength, girderTitle(load), 2 * static_cast<std::size_t>(load), 1.0,
                         [member = memberOf(load)](const GirderPoint& at) { return (at.*member).percent; }));
    chart.bands.push_back({.along = ChartBand::Along::Y, .from = 100.0, .to = 100.0, .style = kLimitStyle});
    return chart;
}

Chart girderChart(const StrengthResult& strength, StrengthPlot plot) {
    switch (plot) {
        case StrengthPlot::Loads:
            return {.y = {GirderText::tr("Load"), "t/m", 1},
                    .series = {girderSeries(strength, GirderText::tr("Weight"), 4, 1.0, &GirderPoint::weight),
                               girderSeries(strength, GirderText::tr("Buoyancy"), 0, 1.0, &GirderPoint::buoyancy)}};
        case StrengthPlot::Shear:
            return loadAgainstLimits(strength, GirderLoad::Shear, strength.greatestShear);
        case StrengthPlot::Moment:
            return loadAgainstLimits(strength, GirderLoad::Moment, strength.greatestMoment);
        case StrengthPlot::Torsion:
            return loadAgainstLimits(strength, GirderLoad::Torsion, strength.greatestTorsion);
        case StrengthPlot::Shares:
            return strength.worst ? sharesChart(strength) : girderChart(strength, StrengthPlot::Moment);
        case StrengthPlot::Stress:
            return {.y = {GirderText::tr("Stress"), "N/mm²", 1},
                    .series = {girderSeries(strength, GirderText::tr("Deck"), 0, 1.0, &GirderPoint::deckStress),
                               girderSeries(strength, GirderText::tr("Keel"), 2, 1.0, &GirderPoint::keelStress)}};
        case StrengthPlot::Deflection:
            break;
    }
    return {.y = {GirderText::tr("Deflection"), "mm", 1},
            .series = {girderSeries(strength, GirderText::tr("Deflection"), 0, 1e3, &GirderPoint::deflection)}};
}

/// At the scale of the plots, but no more than a quarter of the sheet.
double profileHeight(const StrengthSheet& sheet, const QRectF& rect) {
    if (!sheet.profile || sheet.profile->bounds.isEmpty()) return 0.0;
    return std::min(0.25 * rect.height(),
                    1.05 * rect.width() * sheet.profile->bounds.height() / sheet.profile->bounds.width());
}

}  // namespace

StrengthSheet strengthSheet(Draughtsman& draughtsman, const Ship& ship, const CaseResult& shown,
                            const StrengthResult& strength, std::span<const StrengthPlot> plots) {
    if (strength.curve.empty()) return {};
    // The sea that is drawn is flat, so on a wave she is drawn without it.
    const DrawingSubject subject{.ship = ship,
                                 .states = compartmentStates(ship, shown.load),
                                 .pose = shown.pose && !strength.wave ? &*shown.pose : nullptr,
                                 .condition = shown.condition,
                                 .damageCase = shown.damageCase};
    StrengthSheet sheet{draughtsman.draw(subject, FigureView::Profile, suggestedCuts(ship, subject.states).y)};
    for (const StrengthPlot plot : plots) {
        Chart& chart = sheet.charts.emplace_back(girderChart(strength, plot));
        std::erase_if(chart.series, [](const ChartSeries& series) { return series.runs.empty(); });
        chart.x = {.title = "x",
                   .unit = "m",
                   .decimals = 2,
                   .least = strength.curve.front().x,
                   .most = strength.curve.back().x};
        chart.y.showsZero = true;
        chart.emptyText = GirderText::tr("This needs the inertia of a section, under Girder.");
    }
    return sheet;
}

CaseId caseOfCheck(const Project& project, const ConditionCheck& check) {
    if (!check.damageCase.text.empty()) return check.damageCase;
    const auto plain = std::ranges::find_if(
        project.cases(), [](const Case& given) { return !caseHasDamage(given) && !caseChangesLoad(given); });
    return plain == project.cases().end() ? intactCase().id : plain->id;
}

Table strengthChecksForPeople(std::span<const ConditionCheck> checks) {
    Table table = strengthChecksTable(checks);
    const std::size_t kind = findColumn(table, "key").value_or(0);
    table.title = "The worst of each condition";
    table.columns[kind].title = "State";
    for (std::vector<Cell>& row : table.rows) row[kind] = row[kind] == Cell("strength_intact") ? "intact" : "damaged";
    return table;
}

std::vector<QRectF> chartPlaces(const StrengthSheet& sheet, const QRectF& rect, const Ink& ink) {
    const double top = rect.top() + profileHeight(sheet, rect);
    const double each = (rect.bottom() - top) / static_cast<double>(std::max<std::size_t>(sheet.charts.size(), 1));
    std::vector<QRectF> places;
    std::vector<double> lefts;
    for (const Chart& chart : sheet.charts) {
        places.emplace_back(rect.left(), top + each * static_cast<double>(places.size()), rect.width(), each);
        lefts.push_back(layOutChart(chart, places.back(), ink).plot.left());
    }
    for (std::size_t chart = 0; chart < places.size(); ++chart)
        places[chart].setLeft(rect.left() + std::ranges::max(lefts) - lefts[chart]);
    return places;
}

void paintProfileAbove(QPainter& painter, const StrengthSheet& sheet, const QRectF& rect, const Ink& ink) {
    if (!sheet.profile || sheet.charts.empty() || sheet.charts.front().isEmpty()) return;
    const ChartLayout first = layOutChart(sheet.charts.front(), chartPlaces(sheet, rect, ink).front(), ink);
    const QRectF field(first.plot.left(), rect.top(), first.plot.width(), profileHeight(sheet, rect));
    const QRectF& ship = sheet.profile->bounds;
    const double along = first.toPainter.m11(), up = std::min(along, 0.94 * field.height() / ship.height());
    const QTransform toPainter(along, 0.0, 0.0, -up, first.toPainter.dx(), field.center().y() + up * ship.center().y());
    paintFigure(painter, *sheet.profile, {field, field, toPainter}, ink,
                {.style = {.namesBulkheads = false, .isBare = true}});
}

void paintStrengthSheet(QPainter& painter, const StrengthSheet& sheet, const QRectF& rect, const Ink& ink) {
    paintProfileAbove(painter, sheet, rect, ink);
    const std::vector<QRectF> places = chartPlaces(sheet, rect, ink);
    for (std::size_t chart = 0; chart < places.size(); ++chart)
        paintChart(painter, sheet.charts[chart], places[chart], ink);
}

}  // namespace floodline
