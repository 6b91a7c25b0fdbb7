#pragma once

#include "ui/paint/ChartLayout.h"

namespace floodline {

struct PlacedLabels {
    std::vector<ChartLabel> placed;
    std::vector<LegendEntry> unplaced;  ///< worded for the legend, with those that decide first
};

/// Sets the labels of markers and bands on the layout's plot, clear of the curves, the signs and each other.
PlacedLabels placeLabels(const Chart& chart, const ChartLayout& layout, const Ink& ink);

}  // namespace floodline
