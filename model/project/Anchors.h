// Openings and breaches that follow the frames, bulkheads and decks by which they were placed.
#pragma once

#include <array>
#include <span>

#include "model/project/Project.h"

namespace floodline {

/// A point as typed: x, y and z.
using PointLimits = std::array<Boundary, 3>;

/// One coordinate as typed: its anchor, or else its number.
Boundary limitOf(Vec3 point, const Anchors& anchors, Axis axis);
/// A number becomes the coordinate. A text becomes its anchor, and leaves the coordinate to followAnchors().
void setLimit(Vec3& point, Anchors& anchors, Axis axis, const Boundary& limit);
void setLimits(Vec3& point, Anchors& anchors, const PointLimits& limits);

/// Moves each opening and breach to where its anchors lie now. A coordinate whose anchor names nothing stays as it is,
/// and validate() says why.
void followAnchors(Project& project);
bool hasStaleAnchors(const Project& project);

/// The anchors of a point on a wall with this unit normal, which bounds these compartments: the limit by which one of
/// them names that plane, or else a bulkhead or deck that lies in it. None on a wall that is oblique, or has no name.
Anchors anchorsOnWall(const Project& project, double centreplane, Vec3 point, Vec3 normal,
                      std::span<const std::optional<CompartmentId>> compartments);

}  // namespace floodline
