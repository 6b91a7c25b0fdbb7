#include "ui/paint/VerdictCharts.h"

#include <algorithm>
#include <cmath>

#include "compute/ship/Conduits.h"
#include "compute/stability/Study.h"
#include "ui/paint/Charts.h"
#include "ui/paint/Ink.h"
#include "ui/paint/Strings.h"
#include "ui/paint/VerdictWords.h"

namespace floodline {
namespace {

constexpr double kSameMarkedHeel = 0.1;  // degrees
constexpr double kNearlyUpright = 1.0;   // degrees

// Places among the series' colours. Those of openings are as in the 3D view.
constexpr std::size_t kJudgedStyle = 2, kWeathertightStyle = 3, kUnprotectedStyle = 4;
constexpr std::size_t kLeverStyles[] = {1, 6, 5};

/// A point at each end and at each whole degree. `curve` gives the value and the slope at a heel in radians.
template <typename Curve>
ChartRun sampledRun(double from, double to, Curve curve) {
    ChartRun run;
    const auto add = [&](double x) {
        const auto [value, slope] = curve(radians(x));
        run.push_back({x, value, radians(slope)});
    };
    if (to - from < 1e-6) return run;
    add(from);
    for (auto whole = static_cast<int>(std::floor(from + 0.01)) + 1; whole < to - 0.01; ++whole) add(whole);
    add(to);
    return run;
}

ChartRun rightingRun(const GzCurve& curve, double from, double to) {
    return sampledRun(std::max(from, degrees(curve.first())), std::min(to, degrees(curve.last())),
                      [&curve](double heel) { return std::pair(curve.gz(heel), curve.slope(heel)); });
}

ChartRun leverRun(const HeelingLever& lever, double from, double to) {
    return sampledRun(from, to, [&lever](double heel) { return std::pair(lever.at(heel), lever.slopeAt(heel)); });
}

/// Within what the eye can tell apart on a plot.
bool liesOn(const ChartRun& run, const ChartSeries& series) {
    double highest = 0.0, furthest = -1.0;
    for (const ChartPoint& point : run) {
        highest = std::max(highest, point.y);
        if (const std::optional<double> y = valueAt(series, point.x))
            furthest = std::max(furthest, std::abs(*y - point.y));
    }
    return furthest >= 0 && furthest <= std::max(0.002, 0.005 * highest);
}

bool marksAnArea(const std::vector<CurveMark>& marks) {
    return std::ranges::count(marks, CurveMark::Kind::Area, &CurveMark::kind) > 0;
}

/// A line that measures no area borrows the marks of the nearest to failing that does, on the same curve.
std::vector<CurveMark> marksWithAnArea(const Assessment& assessment, const CriterionLine& line) {
    std::vector<CurveMark> marks = line.marks;
    if (marksAnArea(marks)) return marks;
    const CriterionLine* lender = nullptr;
    for (const CriterionLine& other : assessment.stages[line.stage].lines) {
        if (other.side == line.side && marksAnArea(other.marks) &&
            (!lender || other.relativeMargin < lender->relativeMargin))
            lender = &other;
    }
    if (!lender) return marks;
    std::ranges::copy_if(lender->marks, std::back_inserter(marks), [&line](const CurveMark& mark) {
        return std::ranges::find(line.marks, mark) == line.marks.end();
    });
    return marks;
}

/// Ends the curves a little after the last of them has ceased to right her, so that the marks have space.
void dropPlunge(Chart& chart, const std::vector<CurveMark>& marks) {
    double last = 0.0;
    for (const ChartSeries& series : chart.series) {
        for (const ChartRun& run : series.runs)
            for (const ChartPoint& point : run)
                if (point.y > 0 && !series.isGuide) last = std::max(last, point.x);
    }
    if (last == 0.0) return;
    for (const CurveMark& mark : marks)
        if (mark.kind == CurveMark::Kind::Area) last = std::max(last, degrees(mark.to));
    const double end = std::max(30.0, 10 * std::ceil(last / 10 + 0.5));
    for (ChartSeries& series : chart.series) {
        for (ChartRun& run : series.runs)
            if (run.size() > 1) run = runBetween(run, run.front().x, end);
    }
}

double lastHeelOf(const Chart& chart) {
    double last = 0.0;
    for (const ChartSeries& series : chart.series) {
        for (const ChartRun& run : series.runs)
            if (!run.empty() && !series.isGuide) last = std::max(last, run.back().x);
    }
    return last;
}

/// In degrees: upright, or further back where she is rolled to windward or lists the other way.
double firstHeelOf(const std::vector<CurveMark>& marks) {
    double first = 0.0;
    for (const CurveMark& mark : marks) first = std::min(first, degrees(mark.from));
    return first < -kSameMarkedHeel ? 5 * std::floor(first / 5) : 0.0;
}

QString nameWithHeel(const QString& name, double heel) {
    return QStringLiteral("%1 %2°").arg(name, fixedText(heel, 1));
}

/// The downflooding angle matters whatever the criterion.
void addHeelLine(Chart& chart, double x, const QString& label, std::optional<std::size_t> style) {
    const auto isThere = [x](const ChartBand& band) { return std::abs(band.from - x) < kSameMarkedHeel; };
    if (std::ranges::any_of(chart.bands, isThere)) return;
    chart.bands.push_back({ChartBand::Along::X, x, x, label, style, style == kUnprotectedStyle});
}

void addMarkedArea(Chart& chart, const GzCurve& curve, const CurveMark& mark, std::size_t style) {
    ChartRun top = rightingRun(curve, degrees(mark.from), degrees(mark.to));
    if (top.empty()) return;
    // A rule that names an area also chooses its sign, as the weather criterion does for a, which lies below the lever.
    const double net = curve.less(mark.lever).area(mark.from, mark.to);
    const double area = mark.label.empty() ? net : std::abs(net);
    const QString label = mark.label.empty() ? GzText::tr("Area") : qString(mark.label);
    ChartRun base = leverRun(mark.lever, top.front().x, top.back().x);
    chart.areas.push_back(
        {GzText::tr("%1 %2 m·rad").arg(label, fixedText(area, 4)), std::move(top), style, std::move(base)});
}

void addMarkedPeak(Chart& chart, const GzCurve& curve, const CurveMark& mark, std::size_t style) {
    const QPointF at(degrees(mark.from), curve.gz(mark.from));
    const auto isThere = [at](const ChartMarker& marker) {
        return std::abs(marker.at.x() - at.x()) < 1.0 && std::abs(marker.at.y() - at.y()) < 0.003;
    };
    if (std::ranges::any_of(chart.markers, isThere)) return;
    chart.markers.push_back({at, peakLabel(at), style, ChartSign::Dot});
}

void addCurveMarks(Chart& chart, const GzCurve& curve, const std::vector<CurveMark>& marks, std::size_t style) {
    dropPlunge(chart, marks);
    if (marksAnArea(marks)) chart.areas.clear();
    std::size_t levers = 0;
    for (const CurveMark& mark : marks) {
        switch (mark.kind) {
            case CurveMark::Kind::Area:
                addMarkedArea(chart, curve, mark, style + chart.areas.size());
                break;
            case CurveMark::Kind::Lever:
                chart.series.push_back(
                    {GzText::tr("%1 %2 m").arg(qString(mark.label), fixedText(mark.lever.upright, 3)),
                     {leverRun(mark.lever, firstHeelOf(marks), lastHeelOf(chart))},
                     kLeverStyles[levers++ % std::size(kLeverStyles)]});
                break;
            case CurveMark::Kind::Angle:
                addHeelLine(chart, degrees(mark.from), nameWithHeel(qString(mark.label), degrees(mark.from)),
                            std::nullopt);
                break;
            case CurveMark::Kind::Peak:
                addMarkedPeak(chart, curve, mark, style);
                break;
        }
    }
}

/// Flags the lines and points at the heels that the criterion itself measures, and the opening that limits it.
void flagDeciding(Chart& chart, const Project& project, const CriterionLine& line) {
    using Kind = CurveMark::Kind;
    const auto isMeasured = [&](Kind kind, double CurveMark::*angle, double heel) {
        return std::ranges::any_of(line.marks, [&](const CurveMark& mark) {
            return mark.kind == kind &&
                   std::abs(degrees(mark.*angle) - heel) < (kind == Kind::Peak ? 1.0 : kSameMarkedHeel);
        });
    };
    const QString opening = line.opening ? qString(openingIdAt(project, *line.opening)) + ' ' : QString();
    for (ChartBand& band : chart.bands)
        band.decides = band.decides || isMeasured(Kind::Angle, &CurveMark::from, band.from) ||
                       isMeasured(Kind::Area, &CurveMark::to, band.from) ||
                       (line.opening && band.label.startsWith(opening));
    for (ChartMarker& marker : chart.markers)
        marker.decides = isMeasured(marker.at.y() == 0.0 ? Kind::Angle : Kind::Peak, &CurveMark::from, marker.at.x());
}

QString lineTitle(const RuleSet& rules, const CriterionLine& line) {
    const RuleCriterion& criterion = rules.criteria[line.criterion];
    const QString words =
        line.margin ? comparisonWords(criterion, line) + ": " + qString(criterion.title) : criterionWords(rules, line);
    if (line.verdict == RuleVerdict::Pass) return GzText::tr("Pass, %1").arg(words);
    return line.verdict == RuleVerdict::Fail ? GzText::tr("Fail, %1").arg(words) : words;
}

QString judgedName(const Assessment& assessment, const CriterionLine& line, bool namesSide) {
    QStringList parts{GzText::tr("As judged")};
    if (assessment.stages.size() > 1) parts << stageWords(assessment.stages[line.stage]);
    if (assessment.axis != Azimuth::Centreline)
        parts << GzText::tr("to %1").arg(qString(directionName(assessment.axis, line.side)).replace('_', ' '));
    else if (namesSide)
        parts << wordsTowards(line.side);
    return parts.join(", ");
}

/// A pipe or duct between two compartments lies under water by design.
bool isWorthMarking(const Project& project, const Clearance& clearance) {
    if (!clearance.immersionAngle || !clearance.counts) return false;
    if (clearance.kind == Clearance::Kind::MarginLine)
        return project.particulars().bulkheadDeck || !project.particulars().marginLine.empty();
    if (!clearance.opening || clearance.opening == project.openings().size()) return true;
    const Opening& opening = project.openings()[*clearance.opening];
    const bool joinsCompartments =
        opening.from.index() == opening.to.index() && std::holds_alternative<CompartmentId>(opening.to);
    return !(joinsCompartments && isCrossConnection(opening));
}

/// The first of each kind to go under. For a ship that is upright, that may be on the other side.
void markImmersions(Chart& chart, const Project& project, const FloatResult& floating, Side side,
                    std::span<const Clearance> clearances) {
    if (!floating.equilibrium) return;
    const double sign = signTowards(side);
    const double rest = degrees(sign * floating.equilibrium->attitude.heel);
    const auto heelOf = [sign](const Clearance& one) { return degrees(sign * *one.immersionAngle); };
    const auto isAcross = [&](const Clearance& one) { return heelOf(one) < rest - 1e-6; };
    const auto reach = [&](const Clearance& one) {
        return std::abs(heelOf(one)) + (isAcross(one) ? kSameMarkedHeel : 0);
    };

    using Kind = Clearance::Kind;
    for (const Kind kind : {Kind::Unprotected, Kind::Weathertight, Kind::DeckEdge, Kind::MarginLine}) {
        const Clearance* first = nullptr;
        for (const Clearance& one : clearances) {
            if (one.kind != kind || !isWorthMarking(project, one)) continue;
            if (isAcross(one) && std::abs(rest) >= kNearlyUpright) continue;
            if (!first || reach(one) < reach(*first)) first = &one;
        }
        if (!first) continue;
        QString name = clearanceName(project, *first);
        if (first->opening && isAcross(*first)) name += ' ' + wordsTowards(sign > 0 ? Side::Port : Side::Starboard);
        std::optional<std::size_t> style;
        if (first->opening) style = kind == Kind::Unprotected ? kUnprotectedStyle : kWeathertightStyle;
        const double heel = isAcross(*first) ? std::abs(heelOf(*first)) : heelOf(*first);
        // What is under water at rest has the heel of the equilibrium, which is not where it went under.
        addHeelLine(chart, heel, first->height < 0 ? GzText::tr("%1 under water").arg(name) : nameWithHeel(name, heel),
                    style);
    }
}

GzCurve curveOfLine(const Assessment& assessment, const CriterionLine& line) {
    return line.stage < assessment.stages.size() ? assessment.stages[line.stage].curve(line.side) : GzCurve();
}

void markCriterion(Chart& chart, const Project& project, const CaseResult& result, const Assessment& assessment,
                   const CriterionLine& line) {
    chart.title = lineTitle(*assessment.rules, line);
    const GzCurve curve = curveOfLine(assessment, line);
    if (curve.empty() || chart.isEmpty()) return;
    const std::vector<CurveMark> marks = marksWithAnArea(assessment, line);
    ChartRun judged = rightingRun(curve, firstHeelOf(marks), degrees(curve.last()));
    const bool isOtherSide = line.side != result.floating.side;

    if (!liesOn(judged, chart.series.front())) {
        if (isOtherSide) {
            chart.x.title = GzText::tr("Heel");
            chart.series.front().name += ' ' + wordsTowards(result.floating.side);
        }
        chart.series.push_back({judgedName(assessment, line, isOtherSide), {std::move(judged)}, kJudgedStyle});
        // Openings go under at other heels on that curve, and two sets of lines could not be told apart.
        const AssessedStage& stage = assessment.stages[line.stage];
        chart.bands.clear();
        markImmersions(chart, project, stage.floating, line.side, stage.clearances);
        return addCurveMarks(chart, curve, marks, kJudgedStyle);
    }
    if (isOtherSide) chart.x.title = GzText::tr("Heel to either side");
    std::vector<ChartRun>& runs = chart.series.front().runs;
    if (ChartRun before = rightingRun(curve, firstHeelOf(marks), runs.front().front().x); !before.empty())
        runs.insert(runs.begin(), std::move(before));
    addCurveMarks(chart, curve, marks, 0);
}

}  // namespace

const CriterionLine* lineOf(const Assessment& assessment, std::optional<std::size_t> criterion,
                            std::optional<std::size_t> stage) {
    if (stage && *stage >= assessment.stages.size()) return nullptr;
    if (!stage && !criterion) return assessment.governing ? &assessment.lines[*assessment.governing] : nullptr;
    const CriterionLine* found = nullptr;
    for (const CriterionLine& line : stage ? assessment.stages[*stage].lines : assessment.lines) {
        if (criterion ? line.criterion == *criterion
                      : line.relativeMargin && (!found || line.relativeMargin < found->relativeMargin))
            found = &line;
    }
    return found;
}

Chart markedGzChart(const Project& project, const CaseResult& result, std::span<const Clearance> clearances,
                    const CaseVerdicts* verdicts) {
    Chart chart = gzChart(result);
    markImmersions(chart, project, result.floating, result.floating.side, clearances);
    const Assessment* governing = verdicts ? verdicts->governing() : nullptr;
    // A line that passes must not speak for a set that could not be assessed.
    if (!governing || governing->verdict == RuleVerdict::NotAssessed) return chart;
    if (const CriterionLine* line = lineOf(*governing)) {
        markCriterion(chart, project, result, *governing, *line);
        flagDeciding(chart, project, *line);
    }
    return chart;
}

Chart judgedGzChart(const Project& project, const Assessment& assessment, const CriterionLine& line) {
    Chart chart = gzAxes(line.side);
    chart.title = lineTitle(*assessment.rules, line);
    chart.emptyText = GzText::tr("There is no GZ curve at this stage.");
    const GzCurve curve = curveOfLine(assessment, line);
    if (curve.empty()) return chart;
    const AssessedStage& stage = assessment.stages[line.stage];
    chart.series.push_back(
        {judgedName(assessment, line, false), {rightingRun(curve, firstHeelOf(line.marks), degrees(curve.last()))}});
    if (const std::optional<FloatingPosition>& rest = stage.floating.equilibrium) {
        const double heel = signTowards(line.side) * degrees(rest->attitude.heel);
        if (pointAt(chart.series.front().runs.front(), heel)) chart.markers.push_back({{heel, 0.0}});
    }
    markImmersions(chart, project, stage.floating, line.side, stage.clearances);
    addCurveMarks(chart, curve, line.marks, 0);
    flagDeciding(chart, project, line);
    return chart;
}

}  // namespace floodline
