// How results rank, and the one answer for all of them together. The window, the booklet and the command line share
// both.
#pragma once

#include <array>

#include "compute/criteria/Assessment.h"
#include "compute/stability/ConditionCheck.h"
#include "compute/stability/Study.h"

namespace floodline {

/// What the rules have said of one result, in brief.
struct RowVerdict {
    RuleVerdict verdict = RuleVerdict::NotApplicable;
    std::optional<double> relativeMargin;

    static RowVerdict of(const CaseVerdicts* verdicts);
};

/// The indices of a study's results: sunk, capsized, still flooding and not converged; then failed, not assessed,
/// passed and not judged, each with the least margin first; then lolled before afloat, the smaller peak GZ and the
/// larger heel. Equals keep their order. `verdicts` has one for each result, or is empty to take the results' own.
std::vector<std::size_t> worstFirst(const Study& study, std::span<const RowVerdict> verdicts = {});

/// An intact loading condition against the summer draft, in sea water.
struct LoadLineCheck {
    ConditionId condition;
    double draft = 0.0, summerDraft = 0.0;  ///< m above the keel amidships
    bool passes = true;
    CaseId loadedBy;  ///< the case whose tank loads take her deepest; empty if the condition's own do
};

/// None if the project gives no summer draft, nor for a condition in which she sinks. The tank loads of those cases
/// that have no damage are tried too, but not their weights, which may be ice. On the calling thread.
std::vector<LoadLineCheck> checkLoadLine(const Ship& ship, std::span<const ConditionId> conditions,
                                         std::span<const Case> cases = {});

/// Whether a set for the damaged ship lacks its cases: the project has none with damage, or has those that another
/// rule generates and not this one's.
bool lacksCases(const Project& project, const RuleSet& rules);

/// Whether its floating position, or any solve behind its verdicts, did not converge.
bool isUnconverged(const CaseResult& result);

/// Of the intact or the damage cases of one condition.
struct GroupOutcome {
    std::size_t results = 0, failures = 0;
    CaseId worst;  ///< to which what follows belongs
    RuleVerdict verdict = RuleVerdict::NotApplicable;
    std::optional<double> relativeMargin;
    bool isLost = false;
};

struct ConditionOutcome {
    ConditionId condition;
    GroupOutcome intact, damaged;
};

struct StudyOutcome {
    /// It passes only if every result that is judged does, none is lost, no condition is over the load line, and every
    /// set has had something to judge. It is not applicable if nothing is amiss, but there are no rules either.
    RuleVerdict verdict = RuleVerdict::NotApplicable;
    std::array<std::size_t, 4> counts{};  ///< of the results, by RuleVerdict; one that is lost has failed
    std::size_t losses = 0;
    std::vector<LoadLineCheck> loadLine;
    /// Of each condition: her operating limits, and the greatest shares of the permissible loads of the girder that she
    /// uses intact and damaged, in per cent.
    std::vector<ConditionCheck> limits, strength;
    std::vector<ConditionOutcome> conditions;
    std::vector<std::string> findings;  ///< all that keeps her from passing, as phrases
    bool addsWeights = false;           ///< some case without damage does, which the load line leaves out
    std::optional<Side> onlySide;       ///< if side damage was generated on one alone

    std::size_t countOf(RuleVerdict of) const { return counts[static_cast<std::size_t>(of)]; }
    /// "Fails: 14 of 120 results fail; 'departure' is 0.24 m over the summer draft."
    std::string text() const;
};

/// `hasAllCases` is false if the user chose some, so that a set may well have none to judge.
StudyOutcome outcomeOf(const Ship& ship, const Study& study, const RuleSets& rules, bool hasAllCases,
                       std::span<const RowVerdict> verdicts = {});

}  // namespace floodline
