// The tables that describe a ship, whatever her load. They take a ship with errors too.
#pragma once

#include <optional>
#include <vector>

#include "compute/ship/Ship.h"
#include "compute/solver/Solver.h"
#include "compute/table/Table.h"

namespace floodline {

/// A record: name, dimensions, volumes, water density and counts.
Table particularsTable(const Ship& ship);
Table compartmentsTable(const Ship& ship);
Table permeabilitiesTable(const Ship& ship);

/// One row a case and one column a compartment that some case damages: "open", or the amount of sea water.
/// With no `cases`, all of them.
Table caseMatrixTable(const Ship& ship, const std::vector<CaseId>& cases = {});
/// One row a case, with what it does in words. Fits a page however many compartments there are.
Table caseListTable(const Ship& ship, const std::vector<CaseId>& cases = {});

struct HydrostaticsRequest {
    std::vector<double> drafts;  ///< m amidships; round ones over the hull's depth if empty
    double trim = 0.0;           ///< m between the perpendiculars, positive by the bow
    std::optional<double> kg;    ///< m; gives GM, and MTC from GM rather than from BM
};

/// Every quantity by draft. For a page, split it with selectColumns().
Table hydrostaticsTable(const Ship& ship, const HydrostaticsRequest& request = {}, const Progress& progress = {});

struct CrossCurvesRequest {
    std::vector<double> displacements;  ///< t; those of round drafts if empty
    std::vector<double> heels;          ///< radians; 5°, 10°, 15°, 20° and then every 10° to 90° if empty
    double trim = 0.0;                  ///< m by the bow, when she is upright
    bool isTrimFixed = false;           ///< she keeps that angle as she heels
    std::optional<double> kg;           ///< m; gives GZ in place of KN
};

/// One row a displacement and one column a heel.
Table crossCurvesTable(const Ship& ship, const CrossCurvesRequest& request, Solver& solver,
                       const Progress& progress = {});

struct SectionalAreasRequest {
    std::optional<double> draft;  ///< m amidships; a round one near half the depth if absent
    double trim = 0.0;            ///< m
    int intervals = 20;           ///< between the perpendiculars; stations go on to the ends of the hull
};

/// The draft that sectional areas are given for when none is asked.
double middleDraft(const Ship& ship);
Table sectionalAreasTable(const Ship& ship, const SectionalAreasRequest& request = {});

struct TankRequest {
    std::optional<double> step;     ///< m of sounding; a round one that gives about 20 rows if absent
    std::optional<double> density;  ///< t/m³; if absent that of the compartment's first fill, or else the sea's
    Attitude attitude;  ///< soundings are taken up the ship's z through the middle of the compartment's plan
};

/// Throws InputError if the compartment is unknown.
Table tankTable(const Ship& ship, const CompartmentId& id, const TankRequest& request = {});

}  // namespace floodline
