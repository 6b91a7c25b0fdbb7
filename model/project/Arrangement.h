// The hull, its frame of reference and its compartments, as the user typed them.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/core/Vec3.h"
#include "model/project/Ids.h"
#include "model/project/MeshSource.h"
#include "model/text/Extras.h"

namespace floodline {

/// A coordinate as typed: a number, or text such as "#42+0.3", "Tank top" or "-Wing bulkhead".
using Boundary = std::variant<double, std::string>;

/// An absent end means no limit.
struct Extent {
    std::optional<Boundary> from, to;
    bool operator==(const Extent&) const = default;
};

/// Six limits. A tapered piece has other y or z limits at its forward end, and plane sides between the ends.
struct Piece {
    Extent x, y, z;
    std::optional<Extent> forwardY, forwardZ;
    bool deduct = false;
    Extras extras;
    bool operator==(const Piece&) const = default;
};

/// What the pieces cover together, less the deductions, cut from `mesh` or else from the hull. A mesh with no pieces
/// is used as it is. With `mirrorOf`, the shape is that compartment's image in the centreplane instead.
struct Shape {
    std::optional<MeshSource> mesh;
    std::vector<Piece> pieces;
    std::optional<CompartmentId> mirrorOf;
    Extras extras;
    bool operator==(const Shape&) const = default;
};

enum class Purpose { Unspecified, Void, Tank, Machinery, Stores, Accommodation, DryCargo, RoRo, LiquidCargo };

struct Compartment {
    CompartmentId id;
    std::string name;
    Purpose purpose = Purpose::Unspecified;
    std::optional<double> permeability;  ///< if absent, that of the purpose: see permeabilityOf()
    double capacityFactor = 1.0;
    bool vented = true;
    Shape shape;
    std::optional<double> capacity;  ///< m³ as approved, in place of the capacity factor: see Ship::capacityFactor()
    std::vector<Vec3> soundingPipe;  ///< from its striking plate up
    Extras extras;
    bool operator==(const Compartment&) const = default;
};

/// From this frame forward, frames are this far apart. The first row also holds aft of its frame.
struct FrameSpacing {
    int fromFrame = 0;
    double spacing = 0.0;
    Extras extras;
    bool operator==(const FrameSpacing&) const = default;
};

struct FrameTable {
    double origin = 0.0;  ///< x of frame 0
    std::vector<FrameSpacing> spacings;
    Extras extras;
    bool operator==(const FrameTable&) const = default;
};

/// A named plane that limits refer to: a transverse bulkhead (X), a longitudinal one (Y) or a deck (Z).
struct Bulkhead {
    std::string name;
    Axis axis = Axis::X;
    Boundary position = 0.0;
    Extras extras;
    bool operator==(const Bulkhead&) const = default;
};

/// A box-shaped hull from x = 0 forward, symmetric about the centreplane, with its bottom on the baseline.
struct Barge {
    double length = 0.0, breadth = 0.0, depth = 0.0;
    Extras extras;
    bool operator==(const Barge&) const = default;
};

/// Buoyancy outside the hull, such as a rudder or a skeg, or with `deduct` a recess in it, such as a thruster tunnel.
struct Appendage {
    std::string name;
    std::variant<Piece, MeshSource> body;
    bool deduct = false;
    Extras extras;
    bool operator==(const Appendage&) const = default;
};

struct Hull {
    std::variant<MeshSource, Barge> form;  ///< the moulded surface, from which compartments are cut
    double shellThickness = 0.0;           ///< m, added outside the moulded surface
    std::vector<Appendage> appendages;
    Extras extras;
    bool operator==(const Hull&) const = default;
};

struct Perpendiculars {
    double aft = 0.0, forward = 0.0;  ///< x
    Extras extras;
    bool operator==(const Perpendiculars&) const = default;
};

}  // namespace floodline
