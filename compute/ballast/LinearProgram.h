// A small linear program whose rows may be broken at a price, so that it always has an answer.
#pragma once

#include <vector>

namespace floodline {

/// constant + slopes·x ≥ 0.
struct PricedRow {
    double constant = 0.0;
    std::vector<double> slopes;
    double price = 0.0;  ///< of each unit by which it falls short
};

/// The x, each from 0 to its `most`, with the least sum of costs·x and the prices paid. No cost may be negative. It is
/// a vertex: no more unknowns lie between their bounds than there are rows that just hold.
std::vector<double> cheapestPoint(const std::vector<double>& costs, const std::vector<double>& most,
                                  const std::vector<PricedRow>& rows);

}  // namespace floodline
