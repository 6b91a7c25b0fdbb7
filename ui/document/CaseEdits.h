// Changes of a compartment's state in a case, which the matrix, the list of compartments and the views all make.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/project/Loads.h"
#include "model/project/Project.h"

namespace floodline {

struct Workspace;

/// The undamaged case that is called "intact". It stays that way, as the one that others are compared with.
bool isKeptIntact(const Case& damageCase);
inline constexpr const char* kKeptIntactReason =
    "The case 'intact' stays undamaged. Add another case, or rename this one.";

bool isBreached(const Case& damageCase, const CompartmentId& compartment);
/// Nothing for an intact compartment. A breached compartment is open, as it is for a static solve.
std::optional<Damage> damageIn(const Case& damageCase, const CompartmentId& compartment);
/// Any state but open closes the compartment's breaches.
void setDamageIn(Case& damageCase, const CompartmentId& compartment, std::optional<Damage> damage);

/// A cell of a compartment's state.
std::string damageCellText(const Case& damageCase, const CompartmentId& compartment);
inline constexpr const char* kDamageHelp =
    "open, or sea water such as 40%, 120 m³, 50 t or 1.2 m sounding. Add 'on top' to keep the compartment's contents.";

/// The case of `edited` that takes damage meant for the current one. That is a new case at the end, if the current
/// one is kept intact or does not exist; `before` tells whether this edit has already made it.
Case& caseToDamage(Project& edited, const Project& before, const CaseId& current);
/// Makes the last case current if there are more cases than before.
void showNewCase(Workspace& workspace, const Project& before);
/// Adds an undamaged case, and makes it current.
void startNewCase(Workspace& workspace);

// Damaging compartments in the current case, from a table or a view.

/// Nothing if the compartment is intact in the current case. A breached compartment counts as open.
std::optional<DamageState> compartmentDamage(const Workspace& workspace, const CompartmentId& compartment);

/// One step of undo; no state makes the compartments intact. If there is no current case, or it is the one called
/// "intact", the damage goes to a new case, which becomes current.
void setCompartmentDamage(Workspace& workspace, const std::vector<CompartmentId>& compartments,
                          std::optional<DamageState> state);

/// Opens an intact compartment to the sea, and makes a damaged one intact.
void toggleCompartmentDamage(Workspace& workspace, const CompartmentId& compartment);

}  // namespace floodline
