#include <QFontMetricsF>
#include <random>

#include "tests/support/Testing.h"
#include "ui/paint/ChartLayout.h"
#include "ui/paint/Charts.h"
#include "ui/paint/Wrapping.h"

namespace floodline {
namespace {

Ink inkOfSize(int pixels) {
    QFont font;
    font.setPixelSize(pixels);
    return {.font = font, .unit = pixels / 12.0};
}

/// A GZ curve of any list, height and range, with all that may be marked on one. One of its lines decides.
Chart crowdedGzChart(unsigned seed) {
    std::mt19937 random(seed);
    const auto between = [&](double from, double to) {
        return std::lerp(from, to, static_cast<double>(random() % 1001) / 1000);
    };
    const double list = between(0, 20), range = between(10, 70), peak = between(0.05, 3),
                 wave = std::numbers::pi / range;
    ChartRun run;
    for (int heel = 0; heel <= list + range + 10; heel += 5)
        run.push_back(
            {1.0 * heel, peak * std::sin(wave * (heel - list)), peak * wave * std::cos(wave * (heel - list))});
    const double lever = between(0, peak);
    Chart chart = gzAxes(Side::Port);
    chart.title = "Fail, 0.0123 < 0.0175 m·rad: Area under the curve within the range";
    chart.series = {{"GZ", {run}},
                    {.name = "GM 1.234 m", .runs = {{{list, 0}, {list + 57.3, 57.3 * peak * wave}}}, .isGuide = true},
                    {"Wind lever 0.102 m", {{{0, lever}, {run.back().x, lever}}}, 1}};
    chart.markers = {{{list, 0}, "Equilibrium 12.34°"},
                     {{list + range / 2, peak}, peakLabel({list + range / 2, peak})}};
    for (const char* name :
         {"Margin line 14.0°", "Deck edge under water", "AIR-WV7S 46.6°", "V-RORO-S to port 69.0°"}) {
        const double heel = between(0, run.back().x);
        chart.bands.push_back({ChartBand::Along::X, heel, heel, name});
    }
    chart.bands[seed % chart.bands.size()].decides = true;
    return chart;
}

/// As those of sloshing, limits and flooding: jagged curves with points, wide bands both ways, and crowded markers.
Chart crowdedBandChart(unsigned seed) {
    std::mt19937 random(seed);
    const auto upTo = [&](double most) { return most * static_cast<double>(random() % 1001) / 1000; };
    Chart chart{.title = "Sloshing across", .x = {"Filling", "%", 1}, .y = {"Period", "s"}};
    for (std::size_t style = 0; style < 2; ++style) {
        ChartRun run;
        for (int x = 0; x <= 100; x += 10) run.push_back({1.0 * x, 0.08 * x + upTo(4)});
        chart.series.push_back({"Curve " + QString::number(style), {run}, style, true});
    }
    const double fill = upTo(80), period = upTo(8);
    chart.bands = {{ChartBand::Along::Y, period, period + upTo(3), "Roll, 8.1 to 11.9 s"},
                   {ChartBand::Along::X, fill, fill + upTo(20), "Avoid", 1, true}};
    for (int i = 0; i < 4; ++i)
        chart.markers.push_back({{50 + upTo(8), 5 + upTo(1)}, "condition " + QString::number(i)});
    return chart;
}

/// Samples the curves at every half pixel across the box, which is not how they are kept clear.
bool liesOnACurve(const QRectF& box, const Chart& chart, const ChartLayout& layout) {
    for (int step = 0; 0.5 * step <= box.width(); ++step) {
        const double x = layout.toPainter.inverted().map(QPointF(box.left() + 0.5 * step, 0)).x();
        for (const ChartSeries& series : chart.series)
            if (const auto y = valueAt(series, x); y && box.contains(layout.toPainter.map(QPointF(x, *y)))) return true;
    }
    return false;
}

QString faultOf(const Chart& chart, const QRectF& rect, const Ink& ink) {
    const ChartLayout layout = layOutChart(chart, rect, ink);
    for (const ChartLabel& label : layout.labels) {
        const QRectF& box = label.place.box;
        if (!layout.plot.contains(box)) return label.text + " leaves the plot";
        if (liesOnACurve(box, chart, layout)) return label.text + " lies on a curve";
        for (const ChartMarker& marker : chart.markers)
            if (box.contains(layout.toPainter.map(marker.at))) return label.text + " covers a sign";
        for (const ChartLabel& other : layout.labels)
            if (&other != &label && other.place.box.intersects(box)) return label.text + " covers " + other.text;
    }
    const auto isShown = [&](ChartPart part) {
        return std::ranges::count(layout.labels, part, &ChartLabel::part) +
                   std::ranges::count(layout.legend, part, &LegendEntry::part) ==
               1;
    };
    const auto isLeftOut = [&](const QString& label) { return !layout.leftOut.filter(label).empty(); };
    for (const ChartBand& band : chart.bands)
        if (!isShown(&band) && (band.decides || !isLeftOut(band.label))) return band.label + " is lost";
    for (const ChartMarker& marker : chart.markers)
        if (!isShown(&marker) && !isLeftOut(marker.label)) return marker.label + " is lost";
    for (const LegendEntry& entry : layout.legend)
        if (!rect.contains(entry.at + QPointF(QFontMetricsF(ink.font).horizontalAdvance(entry.text), 0)))
            return entry.text + " leaves the chart";
    return layout.title.join(' ').replace(QChar::Nbsp, ' ') == chart.title ? QString() : "the title is cut";
}

}  // namespace

class ChartLabelsTest : public QObject {
    Q_OBJECT

private slots:
    void labelsKeepClear_data() {
        QTest::addColumn<QSizeF>("size");
        QTest::addColumn<int>("letters");
        QTest::newRow("smallest") << QSizeF(288, 208) << 12;
        QTest::newRow("panel") << QSizeF(420, 300) << 12;
        QTest::newRow("strip") << QSizeF(900, 200) << 12;
        QTest::newRow("large") << QSizeF(900, 600) << 12;
        QTest::newRow("paper") << QSizeF(2000, 1100) << 34;
    }
    void labelsKeepClear() {
        QFETCH(QSizeF, size);
        QFETCH(int, letters);
        for (unsigned seed = 0; seed < 60; ++seed) {
            for (const Chart& chart : {crowdedGzChart(seed), crowdedBandChart(seed)}) {
                const QString fault = faultOf(chart, {{6, 6}, size}, inkOfSize(letters));
                QVERIFY2(fault.isEmpty(), qPrintable(fault + ", seed " + QString::number(seed)));
            }
        }
    }

    void aLargePlotHoldsNearlyAllItsLabels() {
        std::size_t placed = 0;
        for (unsigned seed = 0; seed < 50; ++seed)
            placed += layOutChart(crowdedGzChart(seed), {0, 0, 900, 600}, inkOfSize(12)).labels.size();
        QCOMPARE_GT(placed, 270U);  // of 300; a line between two close ones has no side of its own
    }

    void aUnitStaysWithItsNumber() {
        const QFontMetricsF metrics(inkOfSize(12).font);
        const QString text = "List 0.5° to port · Draft 4.93 m aft, 4.84 m forward · GM 2.192 m";
        for (int width = 70; width < 450; width += 5) {
            const QStringList lines = wrappedLines(text, metrics, width, 12);
            for (const QString& line : lines) {
                QCOMPARE_LE(metrics.horizontalAdvance(line), width);
                QVERIFY2(!line.startsWith('m') && !line.startsWith(u'·') && !line.endsWith(u'·'), qPrintable(line));
            }
            QCOMPARE(lines.join(' ').remove(u'·').simplified(), QString(text).remove(u'·').simplified());
        }
    }
};

FLOODLINE_TEST(ChartLabelsTest)

}  // namespace floodline

#include "ChartLabelsTest.moc"
