#include "ui/widgets/PlotWidget.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

#include "ui/paint/ChartLayout.h"

namespace floodline {
namespace {

constexpr double kPlotMargin = PlotWidget::kMargin;
constexpr double kSnapDistance = 5;  // px: nearer than this, the cursor takes a computed point
constexpr std::size_t kMostReadOutLines = 12;
constexpr qsizetype kMostLeftOut = 8;

QRectF chartRect(const QWidget& widget) {
    return QRectF(widget.rect()).adjusted(kPlotMargin, kPlotMargin, -kPlotMargin, -kPlotMargin);
}

Ink inkOf(const QWidget& widget) {
    return screenInk(widget.palette(), widget.font());
}

ChartLayout layoutIn(const QWidget& widget, const Chart& chart) {
    return layOutChart(chart, chartRect(widget), inkOf(widget));
}

/// The x of every computed point, in order.
std::vector<double> stationsOf(const Chart& chart) {
    std::vector<double> stations;
    for (const ChartSeries& series : chart.series) {
        if (series.isGuide) continue;
        for (const ChartRun& run : series.runs) {
            for (const ChartPoint& point : run) stations.push_back(point.x);
        }
    }
    std::ranges::sort(stations);
    stations.erase(std::unique(stations.begin(), stations.end()), stations.end());
    return stations;
}

QString readOutLine(const QString& name, double value, const ChartAxis& axis) {
    const QString unit = axis.unit.isEmpty() || axis.unit == "°" ? axis.unit : ' ' + axis.unit;
    return oneLine(name) + ": " + fixedText(value, axis.decimals) + unit;
}

struct Reading {
    const ChartSeries* series = nullptr;
    double value = 0.0;
};

std::vector<Reading> readingsAt(const Chart& chart, double x) {
    std::vector<Reading> readings;
    for (const ChartSeries& series : chart.series) {
        const auto value = valueAt(series, x);
        if (value && !series.isGuide && readings.size() < kMostReadOutLines) readings.push_back({&series, *value});
    }
    return readings;
}

void paintCursorLine(QPainter& painter, const Chart& chart, const ChartLayout& layout, double x, const Ink& ink) {
    const QPointF at = layout.toPainter.map(QPointF(x, 0));
    const QRectF& plot = layout.plot;
    painter.setPen(ink.pen(ink.grey(0.6)));
    painter.drawLine(chart.xIsVertical ? QLineF(plot.left(), at.y(), plot.right(), at.y())
                                       : QLineF(at.x(), plot.top(), at.x(), plot.bottom()));
    painter.setPen(ink.pen(ink.paper));
    for (const Reading& reading : readingsAt(chart, x)) {
        painter.setBrush(seriesPen(reading.series->style, ink).color());
        painter.drawEllipse(layout.toPainter.map(QPointF(x, reading.value)), 4.0, 4.0);
    }
}

/// Beside the cursor, on the side that has more space. The lines after those of the readings have no sample.
void paintReadOut(QPainter& painter, const QStringList& lines, const std::vector<Reading>& readings, QPointF corner,
                  const QRectF& within, const Ink& ink) {
    const QFontMetricsF metrics(ink.font);
    const double line = metrics.height();
    double width = 0.0;
    for (const QString& text : lines) width = std::max(width, metrics.horizontalAdvance(text));
    QRectF box(corner + QPointF(10, 4), QSizeF(width + 2.6 * line, (static_cast<double>(lines.size()) + 0.6) * line));
    if (corner.x() > within.center().x()) box.moveRight(corner.x() - 10);
    box.moveLeft(std::max(within.left(), std::min(box.left(), within.right() - box.width())));

    painter.setPen(ink.pen(ink.grey(0.4)));
    painter.setBrush(ink.paper);
    painter.drawRoundedRect(box, 3, 3);
    painter.setFont(ink.font);
    for (qsizetype i = 0; i < lines.size(); ++i) {
        QPointF at = box.topLeft() + QPointF(0.5 * line, (static_cast<double>(i) + 0.8) * line);
        if (i > 0 && i <= std::ssize(readings)) {
            painter.setPen(seriesPen(readings[i - 1].series->style, ink));
            painter.drawLine(at, at + QPointF(1.3 * line, 0));
            at.rx() += 1.6 * line;
        }
        painter.setPen(ink.text);
        drawLabel(painter, at, Qt::AlignVCenter, lines[i]);
    }
}

/// A heading that a spreadsheet keeps as text.
QString pastedHeading(const QString& text) {
    const QString line = oneLine(text).trimmed();
    return !line.isEmpty() && QStringView(u"=+-@\"").contains(line.front()) ? '\'' + line : line;
}

}  // namespace

PlotWidget::PlotWidget(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Copy &Picture"), this, [this] {
        setCursorX(std::nullopt);
        QGuiApplication::clipboard()->setPixmap(grab());
    });
    addAction(tr("Copy &Values"), this, &PlotWidget::copyValues);
}

void PlotWidget::setChart(Chart chart) {
    m_chart = std::move(chart);
    setAccessibleName(tr("Plot of %1 against %2").arg(m_chart.y.title, m_chart.x.title));
    update();
}

void PlotWidget::setPlayhead(std::optional<double> x) {
    if (std::exchange(m_chart.playhead, x) != x) update();
}

QStringList PlotWidget::readOut() const {
    if (!m_cursorX || m_chart.isEmpty()) return {};
    QStringList lines{readOutLine(m_chart.x.title, *m_cursorX, m_chart.x)};
    for (const Reading& reading : readingsAt(m_chart, *m_cursorX)) {
        const QString& name = reading.series->name;
        lines << readOutLine(name.isEmpty() ? m_chart.y.title : name, reading.value, m_chart.y);
    }
    return lines;
}

QPointF PlotWidget::positionOf(QPointF value) const {
    return layoutIn(*this, m_chart).toPainter.map(value);
}

void PlotWidget::paintEvent(QPaintEvent* /*event*/) {
    const Ink ink = inkOf(*this);
    QPainter painter(this);
    painter.fillRect(rect(), ink.paper);
    paintChart(painter, m_chart, chartRect(*this), ink);
    if (!m_cursorX || m_chart.isEmpty()) return;

    const ChartLayout layout = layoutIn(*this, m_chart);
    const double x = m_chart.xIsVertical ? layout.plot.left() : layout.toPainter.map(QPointF(*m_cursorX, 0)).x();
    painter.setRenderHint(QPainter::Antialiasing);
    paintCursorLine(painter, m_chart, layout, *m_cursorX, ink);
    QStringList lines = readOut();
    // The read-out names the curves in any case.
    for (const QString& text : layout.leftOut) {
        const auto isNamed = [&](const ChartSeries& series) { return !series.isGuide && oneLine(series.name) == text; };
        if (std::ranges::none_of(m_chart.series, isNamed) && lines.size() <= std::ssize(m_chart.series) + kMostLeftOut)
            lines << text;
    }
    paintReadOut(painter, lines, readingsAt(m_chart, *m_cursorX), {x, layout.plot.top()}, chartRect(*this), ink);
}

void PlotWidget::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void PlotWidget::mouseMoveEvent(QMouseEvent* event) {
    const ChartLayout layout = layoutIn(*this, m_chart);
    const QRectF reach = layout.plot.adjusted(-kSnapDistance, -kSnapDistance, kSnapDistance, kSnapDistance);
    if (m_chart.isEmpty() || !reach.contains(event->position())) return setCursorX(std::nullopt);

    const QTransform toChart = layout.toPainter.inverted();
    const double pointed = toChart.map(event->position()).x();
    const double near = std::abs(toChart.map(event->position() + QPointF(kSnapDistance, kSnapDistance)).x() - pointed);
    const double station = std::ranges::min(stationsOf(m_chart), {}, [&](double x) { return std::abs(x - pointed); });
    // The value shown must be that of the x shown, so the cursor moves in steps of the last decimal.
    const double steps = std::pow(10.0, m_chart.x.decimals);
    const double x = std::abs(station - pointed) <= near ? station : std::round(pointed * steps) / steps;
    setCursorX(x);
    if (event->buttons().testFlag(Qt::LeftButton)) emit picked(x);
}

void PlotWidget::leaveEvent(QEvent* /*event*/) {
    setCursorX(std::nullopt);
}

void PlotWidget::keyPressEvent(QKeyEvent* event) {
    const std::vector<double> stations = stationsOf(m_chart);
    const int key = event->key();
    if (key == Qt::Key_Escape && m_cursorX) return setCursorX(std::nullopt);
    if (stations.empty()) return QWidget::keyPressEvent(event);
    if (key == Qt::Key_Right || key == Qt::Key_Up) {
        const auto next = m_cursorX ? std::ranges::upper_bound(stations, *m_cursorX) : stations.begin();
        setCursorX(next == stations.end() ? stations.back() : *next);
    } else if (key == Qt::Key_Left || key == Qt::Key_Down) {
        const auto next = m_cursorX ? std::ranges::lower_bound(stations, *m_cursorX) : stations.end();
        setCursorX(next == stations.begin() ? stations.front() : *(next - 1));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PlotWidget::setCursorX(std::optional<double> x) {
    if (std::exchange(m_cursorX, x) != x) update();
}

void PlotWidget::copyValues() const {
    QString text = pastedHeading(axisTitle(m_chart.x));
    for (const ChartSeries& series : m_chart.series) {
        if (!series.isGuide) text += '\t' + pastedHeading(axisTitle({series.name, m_chart.y.unit}));
    }
    QLocale numbers = locale();
    numbers.setNumberOptions(QLocale::OmitGroupSeparator);
    for (const double x : stationsOf(m_chart)) {
        text += '\n' + numbers.toString(x, 'g', 8);
        for (const ChartSeries& series : m_chart.series) {
            if (series.isGuide) continue;
            const auto value = valueAt(series, x);
            text += '\t' + (value ? numbers.toString(*value, 'g', 8) : QString());
        }
    }
    QGuiApplication::clipboard()->setText(text + '\n');
}

}  // namespace floodline
