// A turntable camera: whatever the ship's attitude, the sea stays level on the screen.
#pragma once

#include <QRectF>
#include <span>

#include "model/core/Axes.h"

namespace floodline {

enum class StandardView { Overview, Starboard, Port, Astern, Ahead, Above, Below };

struct Camera {
    double azimuth = radians(-52.0);   ///< of the eye about the true vertical, from the bow towards port
    double elevation = radians(24.0);  ///< of the eye above the horizon
    Vec3 target;                       ///< the point of the ship about which it turns
    double halfHeight = 1.0;           ///< m that half the picture's height spans at the target
    QPointF focus{0.5, 0.5};           ///< where the target appears, in shares of the picture's width and height

    bool operator==(const Camera&) const = default;

    /// Views that look squarely at the ship are drawn without perspective, as a drawing is.
    bool isSquare() const;
    bool isLevel() const { return elevation == 0.0; }
    void turnTo(StandardView view);
    void turnBy(double azimuthChange, double elevationChange);
};

struct Ray {
    Vec3 from, along;
};

/// A camera's view of a ship at one attitude, in a picture of some size. Everything is in ship axes.
class Viewpoint {
public:
    static constexpr double kFieldOfView = radians(18.0);  ///< from the bottom of the picture to its top

    /// The eye is kept outside `ship`, however far the camera zooms in.
    Viewpoint(const Camera& camera, Attitude attitude, const Bounds& ship, QSizeF size);

    Vec3 eye() const { return m_camera.target + m_distance * m_back; }
    Vec3 back() const { return m_back; }  ///< from the target to the eye
    Vec3 right() const { return m_right; }
    Vec3 up() const { return m_up; }
    double distance() const { return m_distance; }
    double metresPerPixel() const { return 2.0 * m_camera.halfHeight / m_size.height(); }

    QPointF toPicture(Vec3 point) const;
    /// The point at the target's depth that appears at this place.
    Vec3 atTargetDepth(QPointF place) const;
    Ray rayThrough(QPointF place) const;

private:
    Camera m_camera;
    QSizeF m_size;
    QPointF m_focus;
    Vec3 m_back, m_right, m_up;
    double m_distance = 0.0;
};

/// What is to be kept in view.
struct Subject {
    std::span<const Vec3> points;
    Bounds ship;
    Attitude attitude;
};

/// The camera moved and zoomed so that the subject fills `stage`, a part of a picture of this size. She fits both
/// upright and at her attitude, so that the picture stays calm while she heels.
Camera fitted(Camera camera, const Subject& subject, const QRectF& stage, QSizeF size);

/// The overview from off the starboard bow in which the subject has most nearly this ratio of width to height: from
/// nearly abeam for a low strip, and from ahead and above for a tall one.
Camera overviewFor(const Subject& subject, double aspect);

}  // namespace floodline
