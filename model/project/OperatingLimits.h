// Where her drafts are read, and what each loading condition must keep to besides the criteria.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/core/Vec3.h"
#include "model/text/Extras.h"

namespace floodline {

/// A scale of draft marks, which reads the height above the keel at which the sea meets it.
struct DraftMark {
    std::string name;
    std::vector<Vec3> points;  ///< on the shell, from the bottom up; one point stands for an upright scale through it
    bool isMirrored = true;    ///< there is another on her other side
    Extras extras;
    bool operator==(const DraftMark&) const = default;
};

struct Propeller {
    Vec3 centre;
    double diameter = 0.0;
    double leastImmersion = 1.0;  ///< the depth of its lowest tip, as a share of the diameter
    Extras extras;
    bool operator==(const Propeller&) const = default;
};

/// A point of the curve of least GM, which is linear between its points.
struct LeastGm {
    double draft = 0.0, gm = 0.0;
    Extras extras;
    bool operator==(const LeastGm&) const = default;
};

/// What is absent is not checked.
struct OperatingLimits {
    std::vector<DraftMark> draftMarks;
    std::optional<double> greatestTrimByStern, greatestTrimByBow;  ///< m
    std::optional<double> greatestList;                            ///< degrees
    std::optional<double> leastForwardDraft;
    std::optional<Propeller> propeller;
    std::optional<Vec3> masthead;  ///< her highest point
    std::optional<double> greatestAirDraft;
    std::optional<Vec3> conningPosition;          ///< the eye on the bridge
    std::optional<double> greatestBlindDistance;  ///< ahead of the bow; if absent, that of SOLAS V/22
    std::vector<LeastGm> leastGm;
    Extras extras;
    bool operator==(const OperatingLimits&) const = default;
};

}  // namespace floodline
