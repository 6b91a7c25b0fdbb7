#pragma once

#include "ui/views/vtk/Canvas.h"
#include "ui/views/vtk/Overlay.h"

namespace floodline {

class SceneTool;

/// Shows a scene, and lets the user turn, pan and zoom it and point at its compartments.
class SceneView : public Canvas {
    Q_OBJECT

public:
    explicit SceneView(QWidget* parent = nullptr);

    void setExhibit(Exhibit exhibit);
    const Exhibit& exhibit() const { return m_exhibit; }
    /// Shows these words in place of any picture.
    void clear(const QString& reason);

    void setLook(Look look);
    const Look& look() const { return m_look; }
    template <typename Value>
    void changeLook(Value Look::*member, Value value) {
        Look look = m_look;
        look.*member = std::move(value);
        setLook(std::move(look));
    }

    /// They must last as long as the view gets events.
    void setTools(std::vector<SceneTool*> tools) { m_tools = std::move(tools); }
    /// The keys are plain letters, so they work only while the view has the focus.
    QAction* addCommand(const char* name, const QString& text, const QKeySequence& key);
    /// Where no tool has one.
    void setRestingCursor(Qt::CursorShape shape);

    const Camera& camera() const { return m_camera; }
    void turnTo(StandardView view);
    /// Fills the picture with the ship, or with a part of her.
    void fit(std::optional<Bounds> subject = {});
    void zoomBy(double factor);

    /// The visible compartments at a place of the picture, nearest first.
    std::vector<CompartmentId> compartmentsAt(QPointF place) const;
    QPointF placeOf(Vec3 point) const;

    /// What is on the screen, without the pointer's marks; null if there is no picture.
    QImage picture() const;
    /// Draws the same picture with this many pixels to each of the view's. `done` gets null if that fails.
    void drawPicture(double pixelRatio, std::function<void(QImage)> done);

    QSize sizeHint() const override { return {720, 440}; }

signals:
    /// The left button, pressed and released without a drag.
    void clicked(QPointF place, Qt::KeyboardModifiers modifiers);
    void doubleClicked(QPointF place);
    void menuRequested(QPoint place);
    void cameraChanged();
    void exhibitChanged();
    /// The part of the view that the caption and the legend leave free.
    void stageMoved(QRect stage);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Viewpoint viewpoint() const;
    void moveCamera(const Camera& camera);
    void refit();
    void dragBy(QPointF step, bool pans) override;
    void zoomAbout(QPointF place, double factor) override;
    void hoverAt(std::optional<QPointF> place);
    void followCursor();

    bool startFrame(double pixelRatio) override;
    Shot shotAt(double pixelRatio) const;
    QImage lettered(const QImage& image, const Shot& shot, double pixelRatio) const;
    void paintTools(QPainter& painter, const Shot& shot) const;
    void paintPointer(QPainter& painter) const;

    Exhibit m_exhibit;
    Look m_look;
    Camera m_camera;
    std::optional<Bounds> m_subject;
    bool m_keepsFitted = true;  ///< until the user moves the camera
    bool m_isOverview = true;   ///< its direction then suits the shape of the view

    std::optional<Shot> m_shot;  ///< what the picture shows

    std::optional<QPointF> m_pointer;
    QPointF m_dragFrom;
    bool m_isDragging = false;
    bool m_isClickDue = false;
    bool m_wasClickTaken = false;  ///< by a tool, so that it begins no double click
    std::vector<SceneTool*> m_tools;
    SceneTool* m_holder = nullptr;  ///< of the drag
    Qt::CursorShape m_restingCursor = Qt::ArrowCursor;
};

}  // namespace floodline
