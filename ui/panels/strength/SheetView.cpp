#include "ui/panels/strength/SheetView.h"

#include <QPainter>

#include "ui/paint/Ink.h"
#include "ui/widgets/PlotWidget.h"
#include "ui/widgets/Theme.h"

namespace floodline {

SheetView::SheetView() {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SheetView::setSheet(StrengthSheet sheet, const QString& absence) {
    m_sheet = std::move(sheet);
    m_absence = absence;
    while (m_plots.size() < m_sheet.charts.size()) m_plots.push_back(new PlotWidget(this));
    for (std::size_t plot = 0; plot < m_plots.size(); ++plot) {
        m_plots[plot]->setChart(plot < m_sheet.charts.size() ? m_sheet.charts[plot] : Chart());
        m_plots[plot]->setVisible(plot < m_sheet.charts.size());
    }
    placePlots();
    update();
}

QRectF SheetView::sheetRect() const {
    constexpr double kMargin = PlotWidget::kMargin;
    return QRectF(rect()).adjusted(kMargin, kMargin, -kMargin, 0.0);
}

void SheetView::placePlots() {
    const std::vector<QRectF> places = chartPlaces(m_sheet, sheetRect(), screenInk(palette(), font()));
    for (std::size_t plot = 0; plot < places.size(); ++plot)
        m_plots[plot]->setGeometry(places[plot].adjusted(-PlotWidget::kMargin, 0.0, PlotWidget::kMargin, 0.0).toRect());
}

void SheetView::resizeEvent(QResizeEvent* /*event*/) {
    placePlots();
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_sheet.charts.empty()) return paintProfileAbove(painter, m_sheet, sheetRect(), screenInk(palette(), font()));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(kGap, 0, -kGap, 0), Qt::AlignCenter | Qt::TextWordWrap, m_absence);
}

}  // namespace floodline
