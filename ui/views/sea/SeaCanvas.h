#pragma once

#include "ui/views/sea/SeaCaption.h"
#include "ui/views/sea/SeaRenderer.h"
#include "ui/views/vtk/Canvas.h"

namespace floodline {

/// Shows a scene at sea, and lets the user look round. Qt 3D starts when there is first something to be seen, and runs
/// only when the picture changes.
class SeaCanvas : public Canvas {
    Q_OBJECT

public:
    explicit SeaCanvas(QWidget* parent = nullptr);

    void setScene(std::shared_ptr<const Scene> scene, SeaCaption caption);
    /// It stays from one scene to the next.
    void setVerdict(const QString& verdict);
    const SeaCaption& caption() const { return m_caption; }
    /// Shows these words in place of any picture.
    void clear(const QString& reason);

    const SeaFrame& frame() const { return m_frame; }
    void setCamera(const SeaCamera& camera);
    void setCutAway(bool isCutAway);
    void setCaptioned(bool isCaptioned);

    /// What is on the screen; null if there is no picture.
    QImage picture() const { return unveiledPicture(); }
    /// Draws the same picture with this many pixels to each of the view's. `done` gets null if that fails.
    void drawPicture(double pixelRatio, std::function<void(QImage)> done);

signals:
    /// The user has turned or zoomed.
    void cameraMoved();
    void doubleClicked();
    /// The user would close it, while it is a window of its own.
    void closeRequested();

protected:
    void closeEvent(QCloseEvent* /*event*/) override { emit closeRequested(); }
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { emit doubleClicked(); }
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void describe();
    void lookRound(QPointF step, double zoom = 1.0);
    void dragBy(QPointF step, bool /*pans*/) override { lookRound(step); }
    void zoomAbout(QPointF /*place*/, double factor) override { lookRound({}, factor); }
    bool startFrame(double pixelRatio) override;
    void draw(double drawnRatio, double shownRatio, std::function<void(QImage)> done);

    SeaFrame m_frame;
    SeaCaption m_caption;
    bool m_isCaptioned = true;
    QPointF m_dragFrom;
};

}  // namespace floodline
