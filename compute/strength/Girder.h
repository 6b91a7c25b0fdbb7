// The hull girder of one ship in one loading condition, ready for many loads.
#pragma once

#include "compute/strength/SectionResponse.h"

namespace floodline::girder {

/// The ship and the condition must outlive this. Safe to share between threads.
class Girder {
public:
    Girder(const Ship& ship, const Condition& condition, StrengthOptions options);

    /// `still` is her position in still water; without one the result has only `status` and a withheld verdict.
    StrengthResult under(const Case& damageCase, const ShipLoad& load, FloatStatus status,
                         const std::optional<FloatingPosition>& still) const;

private:
    const Ship& m_ship;
    const Condition& m_condition;
    StrengthOptions m_options;
    Distribution m_solids;
    SectionResponse m_response;
    Service m_service;  ///< while she is intact
    Permissible m_intact, m_flooded;
};

}  // namespace floodline::girder
