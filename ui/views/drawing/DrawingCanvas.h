#pragma once

#include <QPixmap>
#include <QWidget>
#include <memory>

#include "ui/paint/drawing/Sheet.h"

namespace floodline {

class BulkheadDrag;
struct Workspace;

/// Shows figures, and takes the pointer: a click selects a compartment, the wheel zooms, and a drag pans or moves a
/// bulkhead.
class DrawingCanvas : public QWidget {
    Q_OBJECT

public:
    explicit DrawingCanvas(Workspace& workspace, QWidget* parent = nullptr);
    ~DrawingCanvas() override;

    const std::vector<Figure>& figures() const { return m_figures; }
    /// `note` is shown beside the key, or alone if there are no figures.
    void setFigures(std::vector<Figure> figures, const QString& note);

    /// Where a point of the ship is in the widget; nothing if that view is not shown.
    std::optional<QPointF> positionOf(Vec3 point, FigureView view) const;
    bool isDraggingBulkhead() const { return m_drag != nullptr; }

    void zoomBy(double factor);
    void zoomToFit();

    QSize sizeHint() const override { return {720, 380}; }
    QSize minimumSizeHint() const override { return {240, 130}; }

signals:
    /// The user double-clicked this point of a cut.
    void pointChosen(floodline::Vec3 point);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A magnification about the middle of a field, and then a shift in pixels.
    struct Zoom {
        double factor = 1.0;
        QPointF shift;
    };

    struct Press {
        QPointF start, last;
        std::size_t figure = 0;
        std::optional<BulkheadLine> bulkhead;
        bool hasMoved = false;
    };

    void arrange();
    void redraw();
    void renderSheet();
    void paintStatus(QPainter& painter, const Ink& ink) const;
    QRectF keyRect() const;
    void changeZoom(std::size_t figure, QPointF about, double factor, QPointF shift);

    std::optional<std::size_t> figureAt(QPointF position) const;
    Vec3 pointAt(std::size_t figure, QPointF position) const;
    const CompartmentFigure* compartmentAt(QPointF position) const;
    std::optional<BulkheadLine> bulkheadAt(QPointF position) const;
    QString toolTipAt(QPointF position) const;

    void hover(QPointF position);
    void dragBulkhead(const Press& press, const BulkheadLine& bulkhead, const QMouseEvent& event);
    void endPress(bool keepsMove);
    void select(const CompartmentFigure* compartment, bool toggles);

    Workspace& m_workspace;
    std::vector<Figure> m_figures;
    QString m_note;
    std::vector<Viewport> m_viewports;
    std::array<Zoom, kFigureViews.size()> m_zooms;
    QPixmap m_sheet;  ///< null when it must be painted again
    std::optional<QPointF> m_pointer;
    std::optional<Press> m_press;
    std::unique_ptr<BulkheadDrag> m_drag;
};

}  // namespace floodline
