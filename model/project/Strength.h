// What the hull girder may bear, and how the lightship lies along it.
//
// Shear force is weight less buoyancy, summed from aft. Its integral, the bending moment, is positive in hogging.
#pragma once

#include <optional>
#include <vector>

#include "model/project/Arrangement.h"

namespace floodline {

enum class Service { Sea, Harbour, Flooded };

/// The permissible still-water loads at one section. They are linear between the rows of a service.
struct StrengthLimit {
    Service service = Service::Sea;
    Boundary x = 0.0;
    std::optional<double> shearMin, shearMax;    ///< kN
    std::optional<double> momentMin, momentMax;  ///< kN·m
    std::optional<double> torsion;               ///< kN·m, either way
    Extras extras;
    bool operator==(const StrengthLimit&) const = default;
};

/// A part of the lightship, spread evenly over its length.
struct LightshipStrip {
    Boundary aft = 0.0, forward = 0.0;
    double mass = 0.0;  ///< t
    Extras extras;
    bool operator==(const LightshipStrip&) const = default;
};

/// The hull girder at one x. Its properties are linear between the rows.
struct GirderSection {
    Boundary x = 0.0;
    double inertia = 0.0;              ///< m⁴ about the neutral axis
    double neutralAxis = 0.0;          ///< z
    std::optional<double> deckHeight;  ///< z of the strength deck; the deck edge if absent
    Extras extras;
    bool operator==(const GirderSection&) const = default;
};

struct Strength {
    std::vector<StrengthLimit> limits;
    bool estimatesLimits = false;  ///< by IACS UR S11 and S17, for a service that has no rows
    /// The shape of the lightship along her. Her lightship's weights still give its mass and centre.
    std::vector<LightshipStrip> lightship;
    bool estimatesLightship = false;  ///< spreads those of its weights that have no extent, if there are no strips
    std::vector<GirderSection> sections;
    Extras extras;
    bool operator==(const Strength&) const = default;
};

/// Where a case has weakened the girder, and what is left of the permissible loads there.
struct GirderDamage {
    Extent extent;
    double shearShare = 1.0, momentShare = 1.0;
    Extras extras;
    bool operator==(const GirderDamage&) const = default;
};

}  // namespace floodline
