#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include "ui/views/vtk/RenderThread.h"

namespace floodline {

/// What the 3D views share: when to draw, the veil over an outdated picture, and the keys. Without OpenGL it says so.
///
/// Whatever is asked for in one turn of the event loop, or while a frame is in hand, makes one further frame. Where
/// frames are slow, a stream of them is drawn coarsely, and then the last one again in full.
class Canvas : public QWidget {
    Q_OBJECT

public:
    /// Veils the picture, which no longer holds, with these words until the next scene has been drawn.
    void withdraw(const QString& reason);

    bool canRender() const { return m_canRender; }
    bool isDrawing() const { return m_isInHand || m_isWanted; }
    /// Whether the screen shows all that has been asked for.
    bool isSettled() const { return !isDrawing() && !m_sharpening.isActive(); }

    QSize minimumSizeHint() const override { return {240, 110}; }

protected:
    explicit Canvas(QWidget* parent);

    void requestFrame();
    /// There is a new scene, whose first frame lifts the veil.
    void renew();
    /// Shows these words in place of any picture.
    void dropPicture(const QString& reason);
    /// Returns false if there is nothing to draw. Otherwise finishFrame() must follow.
    virtual bool startFrame(double pixelRatio) = 0;
    /// The picture is null if the driver has failed.
    void finishFrame(const QImage& picture);
    RenderThread& renderer();

    /// Null while it is veiled.
    QImage unveiledPicture() const { return m_notice.isEmpty() ? m_picture : QImage(); }
    /// Returns whether the picture holds, and so may be drawn on.
    bool paintPicture(QPainter& painter, QColor ground);

    virtual void dragBy(QPointF step, bool pans) = 0;
    virtual void zoomAbout(QPointF place, double factor) = 0;
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void startWanted();

    QImage m_picture;
    QString m_notice;
    bool m_canRender, m_isWithdrawn = false, m_isDropped = false;
    bool m_isWanted = false, m_isInHand = false;
    bool m_isFresh = false, m_isCoarse = false;  ///< of the frame in hand
    int m_streak = 0;                            ///< frames that have followed each other closely
    int m_slowFrames = 0;                        ///< full frames in a row that took long
    QElapsedTimer m_clock;                       ///< since a frame was begun or delivered
    QTimer m_sharpening;
    std::unique_ptr<RenderThread> m_renderer;
};

}  // namespace floodline
