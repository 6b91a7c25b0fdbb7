#pragma once

#include <string>

#include "model/project/Ids.h"

namespace floodline {

/// One figure of a loading condition against its limit, beside the criteria.
struct ConditionCheck {
    ConditionId condition;
    CaseId damageCase;  ///< in which it is worst; empty for the condition as it is
    std::string key;    ///< for scripts: "propeller_immersion"
    std::string title;  ///< "Propeller immersion"
    std::string unit;
    double attained = 0.0, limit = 0.0;
    bool isMinimum = false;  ///< the limit is the least that is allowed
    std::string remark;      ///< where it lies, or that the limit is estimated
    std::string withheld;    ///< if it cannot be judged: why, and the remedy

    bool fails() const { return withheld.empty() && (isMinimum ? attained < limit : attained > limit); }
};

}  // namespace floodline
