#include "ui/views/scene/Camera.h"

namespace floodline {
namespace {

QRectF pictureOf(std::span<const Vec3> points, std::initializer_list<Viewpoint> viewpoints) {
    Bounds seen;
    for (const Viewpoint& viewpoint : viewpoints) {
        for (const Vec3 point : points) {
            const QPointF place = viewpoint.toPicture(point);
            seen.include(Vec3{place.x(), place.y(), 0.0});
        }
    }
    return {seen.min.x, seen.min.y, seen.size().x, seen.size().y};
}

Bounds boundsAround(std::span<const Vec3> points) {
    Bounds bounds;
    for (const Vec3 point : points) bounds.include(point);
    return bounds;
}

}  // namespace

bool Camera::isSquare() const {
    return std::abs(elevation) == radians(90.0) || (isLevel() && std::remainder(azimuth, radians(90.0)) == 0.0);
}

void Camera::turnTo(StandardView view) {
    const auto turn = [this](double azimuthDegrees, double elevationDegrees) {
        azimuth = radians(azimuthDegrees);
        elevation = radians(elevationDegrees);
    };
    switch (view) {
        case StandardView::Overview:
            return turn(degrees(Camera().azimuth), degrees(Camera().elevation));
        case StandardView::Starboard:
            return turn(-90.0, 0.0);
        case StandardView::Port:
            return turn(90.0, 0.0);
        case StandardView::Astern:
            return turn(180.0, 0.0);
        case StandardView::Ahead:
            return turn(0.0, 0.0);
        case StandardView::Above:
            return turn(-90.0, 90.0);
        case StandardView::Below:
            return turn(-90.0, -90.0);
    }
}

void Camera::turnBy(double azimuthChange, double elevationChange) {
    azimuth = std::remainder(azimuth + azimuthChange, radians(360.0));
    elevation = std::clamp(elevation + elevationChange, radians(-90.0), radians(90.0));
}

Viewpoint::Viewpoint(const Camera& camera, Attitude attitude, const Bounds& ship, QSizeF size)
    : m_camera(camera),
      m_size(size.expandedTo({1.0, 1.0})),
      m_focus(camera.focus.x() * m_size.width(), camera.focus.y() * m_size.height()) {
    const double cosine = std::cos(camera.azimuth), sine = std::sin(camera.azimuth);
    m_back = std::cos(camera.elevation) * (cosine * attitude.ahead() + sine * attitude.abeam()) +
             std::sin(camera.elevation) * attitude.up();
    m_right = cosine * attitude.abeam() - sine * attitude.ahead();
    m_up = cross(m_back, m_right);
    m_distance = std::max(camera.halfHeight / std::tan(0.5 * kFieldOfView),
                          1.5 * length(ship.size()) + length(camera.target - ship.centre()));
}

QPointF Viewpoint::toPicture(Vec3 point) const {
    const Vec3 offset = point - m_camera.target;
    const double nearness = m_camera.isSquare() ? 1.0 : m_distance / (m_distance - dot(offset, m_back));
    const double scale = nearness / metresPerPixel();
    return m_focus + scale * QPointF(dot(offset, m_right), -dot(offset, m_up));
}

Vec3 Viewpoint::atTargetDepth(QPointF place) const {
    return m_camera.target +
           metresPerPixel() * ((place.x() - m_focus.x()) * m_right - (place.y() - m_focus.y()) * m_up);
}

Ray Viewpoint::rayThrough(QPointF place) const {
    const Vec3 point = atTargetDepth(place);
    if (m_camera.isSquare()) return {point + m_distance * m_back, -m_back};
    return {eye(), normalized(point - eye())};
}

Camera fitted(Camera camera, const Subject& subject, const QRectF& stage, QSizeF size) {
    const Bounds bounds = boundsAround(subject.points);
    if (bounds.empty() || size.isEmpty() || stage.isEmpty() || length(bounds.size()) == 0.0) return camera;
    camera.target = bounds.centre();
    camera.halfHeight = 0.5 * length(bounds.size());
    camera.focus = Camera().focus;
    const auto seen = [&] {
        return pictureOf(subject.points, {Viewpoint(camera, {}, subject.ship, size),
                                          Viewpoint(camera, subject.attitude, subject.ship, size)});
    };
    // The perspective depends on the zoom, so a few rounds are needed to settle both.
    for (int round = 0; round < 4; ++round) {
        const QRectF area = seen();
        const double share = std::max(area.width() / stage.width(), area.height() / stage.height());
        if (share > 0.0) camera.halfHeight *= share;
    }
    const QPointF shift = stage.center() - seen().center();
    camera.focus += QPointF(shift.x() / size.width(), shift.y() / size.height());
    return camera;
}

Camera overviewFor(const Subject& subject, double aspect) {
    // Azimuth and elevation, in degrees.
    constexpr std::array<std::array<double, 2>, 9> kOverviews{
        {{-80, 7}, {-76, 10}, {-70, 13}, {-64, 17}, {-58, 21}, {-52, 24}, {-44, 28}, {-34, 33}, {-24, 40}}};
    const Bounds bounds = boundsAround(subject.points);
    Camera best;
    double leastMisfit = Bounds::kFar;
    for (const auto& [azimuth, elevation] : kOverviews) {
        const Camera camera{radians(azimuth), radians(elevation), bounds.centre(), 0.5 * length(bounds.size())};
        const QRectF area = pictureOf(subject.points, {Viewpoint(camera, {}, subject.ship, {1.0, 1.0})});
        const double misfit = std::abs(std::log(area.width() / area.height() / aspect));
        if (!(misfit < leastMisfit)) continue;
        leastMisfit = misfit;
        best = camera;
    }
    return best;
}

}  // namespace floodline
