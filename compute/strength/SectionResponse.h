// Stress and deflection of the hull girder, as a simple beam of steel with the project's sections.
#pragma once

#include <span>

#include "compute/strength/LoadCurves.h"
#include "compute/strength/Permissible.h"

namespace floodline::girder {

/// The z of the point of the deck edge that is nearest to x.
double deckHeightAt(const Ship& ship, double x);

class SectionResponse {
public:
    explicit SectionResponse(const Ship& ship);

    /// The z about which moments are taken: of the neutral axis amidships, or else half her depth.
    double axisHeight() const { return m_axisHeight; }
    /// m³: the lesser of the deck's and the keel's. Nothing without sections.
    std::optional<double> modulusAt(double x) const;
    /// Gives the points their stress and deflection, if she has sections.
    void addTo(std::span<GirderPoint> points, std::span<const Span> spans) const;

private:
    /// 1/m, positive in hogging.
    double curvatureAt(const Span& span, double t) const;

    const ShipGeometry& m_hull;
    Polyline m_inertia, m_neutralAxis, m_deck;
    double m_axisHeight = 0.0;
};

}  // namespace floodline::girder
