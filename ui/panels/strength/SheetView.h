#pragma once

#include <QWidget>

#include "ui/paint/charts/StrengthSheet.h"

namespace floodline {

class PlotWidget;

/// A strength sheet, whose plots can be read with the cursor.
class SheetView : public QWidget {
public:
    SheetView();

    /// `absence` is said in place of a sheet without charts.
    void setSheet(StrengthSheet sheet, const QString& absence);

    QSize minimumSizeHint() const override { return {200, 130}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRectF sheetRect() const;
    void placePlots();

    StrengthSheet m_sheet;
    QString m_absence;
    std::vector<PlotWidget*> m_plots;
};

}  // namespace floodline
