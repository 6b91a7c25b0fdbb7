// What the tank plan does to a loading condition.
#pragma once

#include <span>

#include "model/project/Project.h"

namespace floodline {

/// The load that a tank has in a condition, or else the empty one with which it would start.
struct StartingLoad {
    Fill fill;
    bool isAssumed = false;  ///< nothing in the project tells its liquid
};
StartingLoad startingLoad(const Project& project, const ConditionId& condition, const CompartmentId& tank);

/// An emptied tank keeps its liquid.
void setFilling(Project& project, const ConditionId& condition, std::span<const CompartmentId> tanks, double fraction);
/// The liquid is one of offeredLiquids(). A tank whose load is given as a mass keeps its level too, and not that mass.
void setLiquid(Project& project, const ConditionId& condition, std::span<const CompartmentId> tanks,
               const NamedLiquid& liquid);

/// Gives the tank its starting load, which is empty, unless the condition lists it already.
void listTank(Project& project, const ConditionId& condition, const CompartmentId& tank);

}  // namespace floodline
