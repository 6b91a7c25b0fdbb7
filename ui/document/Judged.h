// The verdicts that the window shows, and the work that finds them.
#pragma once

#include <QString>
#include <memory>
#include <optional>
#include <vector>

#include "compute/criteria/Assessment.h"
#include "compute/criteria/Outcome.h"
#include "compute/stability/Study.h"
#include "compute/strength/GirderLoads.h"
#include "compute/table/Table.h"

namespace floodline {

struct ShownCase;

struct JudgedCase {
    std::shared_ptr<const Ship> ship;
    std::shared_ptr<const ShownCase> shown;
    CaseVerdicts verdicts;              ///< with no assessments if there are no rules, or they cannot be read
    std::vector<Clearance> clearances;  ///< as she floats in `shown`
    Problems problems;
    std::vector<LoadLineCheck> loadLine;     ///< of its condition, if she has a summer draft
    std::vector<ConditionCheck> limits;      ///< likewise, her operating limits
    std::optional<StrengthResult> strength;  ///< in brief, if she has permissible loads
};

struct JudgedStudy {
    std::shared_ptr<const Study> study;
    /// Each has one for every result, or none if there are no rules.
    std::vector<RowVerdict> verdicts;
    std::vector<std::vector<Cell>> cells;  ///< under verdictColumns()
    std::vector<StrengthResult> strength;  ///< in brief, or none if she has no permissible loads
    StudyOutcome outcome;
    bool judgesIntact = false, judgesDamage = false;  ///< whether any of the rules does
    std::optional<RowKey> firstNotAssessed;
    QString whyNotAssessed;
    bool lacksCases = false;  ///< any of them
};

/// Whether the lightship has displaced a weight that stood for ship and load together.
bool lacksItsLoad(const Condition& condition, const Project& project);

/// Of them all together.
RuleVerdict verdictOf(std::span<const ConditionCheck> checks);

/// For VerdictFocus. A set's own name would not tell it from the user's copy.
inline std::string focusNameOf(const RuleSet& rules) {
    return rules.file + ':' + rules.shipType;
}

/// On the calling thread.
JudgedCase judgeShownCase(const std::shared_ptr<const Ship>& ship, const std::shared_ptr<const ShownCase>& shown,
                          const Progress& progress);

/// Throws InputError if the project's rules cannot be read.
JudgedStudy judgeWholeStudy(const Ship& ship, const std::shared_ptr<const Study>& study, Solver& solver,
                            const Progress& progress);

}  // namespace floodline
