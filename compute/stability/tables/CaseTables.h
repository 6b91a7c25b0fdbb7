// The tables of one loading condition, of one solved case, and of a whole study. A table that needs a floating
// position has no rows, and a note that says why, when the ship is lost.
#pragma once

#include <vector>

#include "compute/stability/Study.h"
#include "compute/table/Table.h"

namespace floodline {

/// Lightship, weights and fills, with totals and the solid and fluid VCG. Throws InputError if the id is unknown.
Table loadingTable(const Ship& ship, const ConditionId& condition);

// With `held`, these three describe that pose instead of the equilibrium.

/// A record of drafts, form, centres and metacentres.
Table floatingPositionTable(const Ship& ship, const CaseResult& result, const Pose* held = nullptr);
/// Each compartment with a fixed amount of liquid: level, surface, inertias, moment and loss of GM; and their totals.
Table freeSurfacesTable(const Ship& ship, const CaseResult& result, const Pose* held = nullptr);
/// Each open or flooded compartment, and their totals.
Table floodedCompartmentsTable(const Ship& ship, const CaseResult& result, const Pose* held = nullptr);

/// GZ, running area, trim, draft and the height of the lowest opening by heel.
Table gzTable(const Ship& ship, const CaseResult& result);
/// GZ with the liquids free, as solved, beside GZ with them frozen. Solves on the calling thread.
Table frozenGzTable(const Ship& ship, const CaseResult& result);
/// By heel, on an even keel, the true shifting moment beside the upright estimate: of all liquids, or of one
/// compartment's.
Table shiftingMomentsTable(const Ship& ship, const CaseResult& result,
                           const std::optional<CompartmentId>& compartment = {});

/// Each point of the GZ curve, and each filled, flooded or open compartment at equilibrium, as scripts know them.
Table gzPointsTable(const CaseResult& result);
Table compartmentsTable(const Ship& ship, const CaseResult& result);

/// One row a result, as scripts know it: what needs no measuring of the curve.
Table resultsTable(const Study& study);

/// Adds `floods_through` to a table with one row a result, if any result has that.
void addDownfloodingColumn(Table& table, const Study& study);

/// The case summary without verdicts: one row a result, in the study's order.
Table residualStabilityTable(const Study& study);
/// The same piece by piece, for a view that makes only the rows that it shows.
std::vector<Column> caseSummaryColumns();
std::vector<Cell> caseSummaryRow(const CaseResult& result);

/// Says why the ship has no floating position, if she has none, or why she does not keep it.
void noteLoss(Table& table, const CaseResult& result);

/// Says by which method the condition's free surfaces are taken.
void noteMethod(Table& table, const Ship& ship, const ConditionId& condition);
/// The same, or as which rule set the ship is shown.
void noteMethod(Table& table, const Ship& ship, const CaseResult& result);

/// The pose that a table describes: the held one, or else the equilibrium; null if there is neither.
const Pose* poseShown(const CaseResult& result, const Pose* held);

/// Says that the ship is held at a heel, or else why she has no floating position.
void notePose(Table& table, const CaseResult& result, const Pose* held);

}  // namespace floodline
