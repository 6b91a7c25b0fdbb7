#pragma once

#include <QWidget>
#include <optional>

#include "ui/paint/Chart.h"

namespace floodline {

/// Shows a chart in the palette's colours, with the values under the cursor. The arrow keys move the cursor too, and
/// the context menu copies the picture or the values.
class PlotWidget : public QWidget {
    Q_OBJECT

public:
    static constexpr double kMargin = 6;  ///< px round the chart

    explicit PlotWidget(QWidget* parent = nullptr);

    const Chart& chart() const { return m_chart; }
    void setChart(Chart chart);
    /// Moves the chart's playhead. Call it from picked() for one that the user drags.
    void setPlayhead(std::optional<double> x);

    /// The lines of the read-out as they are shown; empty while there is no cursor.
    QStringList readOut() const;
    /// Where a point of the chart is in the widget.
    QPointF positionOf(QPointF value) const;

    QSize sizeHint() const override { return {480, 300}; }
    QSize minimumSizeHint() const override { return {200, 130}; }

signals:
    /// The user clicked or dragged at this x of the chart.
    void picked(double x);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setCursorX(std::optional<double> x);
    void copyValues() const;

    Chart m_chart;
    std::optional<double> m_cursorX;
};

}  // namespace floodline
