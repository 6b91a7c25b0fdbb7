#include "compute/limits/Visibility.h"

#include <algorithm>

#include "model/project/Extents.h"

namespace floodline {
namespace {

/// Level distances ahead of an eye, in the fore-and-aft plane through it.
class SightLines {
public:
    SightLines(Vec3 eye, const FloatingPosition& position)
        : m_eye(eye),
          m_ahead(position.attitude.ahead()),
          m_up(position.attitude.up()),
          m_height(dot(m_up, eye) - position.seaLevel) {}

    double distanceTo(double x, double z) const { return dot(m_ahead, fromEye(x, z)); }

    /// To where the line over a point meets the sea. It is 0 for a point that is not ahead.
    double seaBeyond(double x, double z) const {
        if (x <= m_eye.x) return 0.0;
        const double drop = -dot(m_up, fromEye(x, z));
        return drop > 0.0 && m_height > 0.0 ? distanceTo(x, z) * m_height / drop : Bounds::kFar;
    }

private:
    Vec3 fromEye(double x, double z) const { return {x - m_eye.x, 0.0, z - m_eye.z}; }

    Vec3 m_eye, m_ahead, m_up;
    double m_height;
};

/// Slender, and if it is as wide as it is long, within the blind sector of 5° that V/22.1.2 allows.
bool isMast(const Windage& part, Vec3 eye) {
    const double length = part.forward - part.aft;
    return part.top - part.bottom >= 3.0 * length && length <= std::tan(radians(5.0)) * (part.aft - eye.x);
}

std::vector<Windage> obstaclesOf(const Ship& ship, const Condition& condition, Vec3 eye) {
    std::vector<Windage> obstacles = deckCargoOf(condition, *ship.project);
    for (const Windage& part : ship.project->particulars().windage)
        if (const bool isBridge = part.aft <= eye.x && part.top >= eye.z; !isBridge && !isMast(part, eye))
            obstacles.push_back(part);
    return obstacles;
}

/// Her mesh may have the wheelhouse, masts and cranes too, and the deck edge that is found on it may climb them. So
/// only the far half counts, and there only what stands on both sides: the deck edge, and the rest where it is well
/// out.
double seaBeyondHull(const Ship& ship, Vec3 eye, const SightLines& lines) {
    const ShipGeometry& hull = *ship.geometry;
    const Bounds bounds = ship.hull().bounds();
    const double farHalf = 0.5 * (eye.x + bounds.max.x);
    double port = 0.0, starboard = 0.0;
    const auto lookOver = [&](const std::vector<Vec3>& points, double leastOut) {
        for (const Vec3& point : points) {
            if (point.x < farHalf) continue;
            const double out = point.y - hull.centreplane, beyond = lines.seaBeyond(point.x, point.z);
            if (out >= leastOut) port = std::max(port, beyond);
            if (out <= -leastOut) starboard = std::max(starboard, beyond);
        }
    };
    lookOver(hull.buoyant->vertices, bounds.size().y / 8.0);
    lookOver(hull.deckEdge, 0.0);
    lookOver(ship.project->particulars().deckEdge, -Bounds::kFar);
    return std::min(port, starboard);
}

/// To the stem head, and so not to a bulb.
double distanceToBow(const Ship& ship, const SightLines& lines) {
    double bow = 0.0;
    for (const Vec3& point : ship.geometry->deckEdge) bow = std::max(bow, lines.distanceTo(point.x, point.z));
    return bow;
}

}  // namespace

BlindSector blindSectorOf(const Ship& ship, const Condition& condition, Vec3 eye, const FloatingPosition& position) {
    const SightLines lines(eye, position);
    double hidden = seaBeyondHull(ship, eye, lines);
    std::string obstacle = "the bow";
    for (const Windage& part : obstaclesOf(ship, condition, eye)) {
        const double beyond = std::max(lines.seaBeyond(part.aft, part.top), lines.seaBeyond(part.forward, part.top));
        if (beyond <= hidden) continue;
        hidden = beyond;
        obstacle = part.name.empty() ? "the windage" : "'" + part.name + "'";
    }
    return {std::clamp(hidden - distanceToBow(ship, lines), 0.0, kNoSeaInSight), obstacle};
}

double solasBlindDistance(const Ship& ship) {
    return std::min(2.0 * ship.hull().bounds().size().x, 500.0);
}

}  // namespace floodline
