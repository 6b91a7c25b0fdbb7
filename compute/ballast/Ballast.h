// Ballast to a target: the least transfer that gives a draft, trim and heel within her limits (docs/operating.md).
#pragma once

#include "compute/ballast/BallastTanks.h"
#include "compute/criteria/Outcome.h"
#include "compute/table/Table.h"

namespace floodline {

/// A draft or a trim that is absent is free. Without a heel, she lists no more than before if that can be helped.
struct BallastTarget {
    std::optional<double> draft;  ///< m amidships
    std::optional<double> trim;   ///< m, positive by the bow
    std::optional<double> heel;   ///< radians
};

struct BallastRequest {
    ConditionId condition;
    BallastTarget target;
    std::vector<CompartmentId> tanks;  ///< see usualBallastTanks()
    RuleSets rules;                    ///< of which those for the intact ship count
};

struct TankTransfer {
    BallastTank tank;
    double after = 0.0;  ///< t
};

struct BallastPlan {
    BallastTarget target;
    /// Only if a direct solve has shown that she meets the target and every limit. It has the id of the original.
    std::optional<Condition> condition;
    std::vector<TankTransfer> transfers;  ///< of the tanks that change; none without a condition
    /// At rest. Without a condition, `after` is the nearest that was found.
    std::optional<FloatingPosition> before, after;
    StudyOutcome outcome;  ///< of `after`
    std::string refusal;   ///< without a condition: what stops her, what is nearest, and the remedy

    /// t taken in and pumped out, so what goes from tank to tank counts twice.
    double transferred() const;
};

/// Throws InputError if an id is unknown, there is no tank, or the target is no waterline of hers.
BallastPlan planBallast(const Ship& ship, const BallastRequest& request, Solver& solver, const Progress& progress = {});

/// One row a tank that changes. Its notes say what was verified.
Table ballastTransfersTable(const Ship& ship, const BallastPlan& plan);
/// Draft, trim, heel and GM: before, wanted and after.
Table ballastPositionTable(const Ship& ship, const BallastPlan& plan);

}  // namespace floodline
