#include "ui/views/sea/SeaCanvas.h"

#include <QMouseEvent>
#include <QPainter>

namespace floodline {

SeaCanvas::SeaCanvas(QWidget* parent) : Canvas(parent) {
    setAccessibleName(tr("Sea view"));
    withdraw(tr("Drawing the sea…"));
}

void SeaCanvas::setScene(std::shared_ptr<const Scene> scene, SeaCaption caption) {
    m_frame.scene = std::move(scene);
    caption.verdict = m_caption.verdict;
    m_caption = std::move(caption);
    describe();
    renew();
}

void SeaCanvas::setVerdict(const QString& verdict) {
    if (std::exchange(m_caption.verdict, verdict) == verdict) return;
    describe();
    requestFrame();
}

void SeaCanvas::describe() {
    const QStringList heading{m_caption.time, m_caption.headline, m_caption.alert, m_caption.verdict};
    setAccessibleDescription((heading + m_caption.facts).join('\n').trimmed());
}

void SeaCanvas::clear(const QString& reason) {
    m_frame.scene.reset();
    dropPicture(reason);
}

void SeaCanvas::setCamera(const SeaCamera& camera) {
    if (std::exchange(m_frame.camera, camera) != camera) requestFrame();
}

void SeaCanvas::setCutAway(bool isCutAway) {
    if (std::exchange(m_frame.isCutAway, isCutAway) != isCutAway) requestFrame();
}

void SeaCanvas::setCaptioned(bool isCaptioned) {
    if (std::exchange(m_isCaptioned, isCaptioned) != isCaptioned) requestFrame();
}

void SeaCanvas::drawPicture(double pixelRatio, std::function<void(QImage)> done) {
    if (picture().isNull()) return done({});
    draw(pixelRatio, pixelRatio, std::move(done));
}

bool SeaCanvas::startFrame(double pixelRatio) {
    if (!m_frame.scene) return false;
    draw(pixelRatio, devicePixelRatioF(), [this](const QImage& image) { finishFrame(image); });
    return true;
}

void SeaCanvas::draw(double drawnRatio, double shownRatio, std::function<void(QImage)> done) {
    SeaRenderer::prepare();
    m_frame.size = size();
    SeaFrame frame = m_frame;
    frame.pixelRatio = drawnRatio;
    frame.isCutAway = frame.isCutAway && frame.camera.post == SeaCamera::Post::Orbit;
    const auto caption = m_isCaptioned || !frame.scene->sea ? std::optional(m_caption) : std::nullopt;
    renderer().render<SeaRenderer>(
        frame, [this, frame, caption, shownRatio, done = std::move(done)](const QImage& image) {
            if (image.isNull()) return done({});
            QImage picture = image.scaled(frame.size * shownRatio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            picture.setDevicePixelRatio(shownRatio);
            if (QPainter painter(&picture); caption) paintSeaCaption(painter, *caption, frame, font());
            done(picture);
        });
}

void SeaCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPicture(painter, palette().color(QPalette::Base));
}

/// The picture follows the pointer: off the ship a drag turns her, and on the bridge it turns the head.
void SeaCanvas::lookRound(QPointF step, double zoom) {
    SeaCamera camera = m_frame.camera;
    const double turn = camera.post == SeaCamera::Post::Orbit ? radians(0.3) : radians(-0.12) / camera.zoom;
    camera.turnBy(-turn * step.x(), turn * step.y());
    camera.zoomBy(zoom);
    setCamera(camera);
    emit cameraMoved();
}

void SeaCanvas::mousePressEvent(QMouseEvent* event) {
    m_dragFrom = event->position();
}

void SeaCanvas::mouseMoveEvent(QMouseEvent* event) {
    lookRound(event->position() - std::exchange(m_dragFrom, event->position()));
}

}  // namespace floodline
