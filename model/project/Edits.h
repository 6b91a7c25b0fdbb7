// Changes to a project that every reference must follow. Ids are passed by value, since they often lie in the project.
#pragma once

#include <string>
#include <string_view>

#include "model/project/Project.h"

namespace floodline {

/// Each returns false, and changes nothing, if `from` does not exist or `to` is empty or taken. A compartment cannot
/// be called "sea" or "air", nor a bulkhead anything that reads as a number or a frame.
bool renameCompartment(Project& project, CompartmentId from, const CompartmentId& to);
bool renameBulkhead(Project& project, std::string from, const std::string& to);
bool renameCondition(Project& project, ConditionId from, const ConditionId& to);
bool renameCase(Project& project, CaseId from, const CaseId& to);
bool renameOpening(Project& project, OpeningId from, const OpeningId& to);

/// Also removes its fills, damage, breaches, pumps and openings. Compartments that mirror it, in the plane y =
/// `centreplane`, keep their shape if it is made of pieces of the hull; the image of a mesh cannot stand alone, and is
/// removed too.
void removeCompartment(Project& project, CompartmentId id, double centreplane = 0.0);
/// Limits that name it take its position instead, so no compartment changes shape and no opening moves.
void removeBulkhead(Project& project, std::string name);
void removeCondition(Project& project, ConditionId id);
/// Also removes the actions that work it.
void removeOpening(Project& project, OpeningId id);

/// `wanted` if it is free, and otherwise the next free name: "hold" gives "hold2", and "hold2" gives "hold3".
CompartmentId freshCompartmentId(const Project& project, std::string_view wanted = "C1");
ConditionId freshConditionId(const Project& project, std::string_view wanted = "condition1");
CaseId freshCaseId(const Project& project, std::string_view wanted = "case1");
OpeningId freshOpeningId(const Project& project, std::string_view wanted = "opening1");
std::string freshBulkheadName(const Project& project, std::string_view wanted = "Bulkhead 1");

/// The name with its last word for a side changed for the other side's; nothing if it tells of no side.
std::optional<std::string> forOtherSide(std::string name);

/// Inserts the image of a compartment in the centreplane after it, named for the other side ("WB2P" gives "WB2S"). The
/// image follows every later change of the compartment's shape. Returns its id, which is empty if there is no such
/// compartment.
CompartmentId addMirroredCompartment(Project& project, CompartmentId original);

}  // namespace floodline
