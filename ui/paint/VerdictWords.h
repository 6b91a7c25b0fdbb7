// Verdicts in words, for the window and the booklet alike.
#pragma once

#include <QString>

#include <array>
#include <utility>
#include "compute/criteria/Assessment.h"
#include "compute/stability/Study.h"
#include "compute/table/Table.h"

namespace floodline {

class VerdictTally {
public:
    void add(RuleVerdict verdict) { ++m_counts[static_cast<std::size_t>(verdict)]; }
    std::size_t of(RuleVerdict verdict) const { return m_counts[static_cast<std::size_t>(verdict)]; }
    /// "2 failed, 14 passed".
    QString text() const;

private:
    std::array<std::size_t, 4> m_counts{};
};

/// For a summary that has verdicts beside its figures.
std::string summaryVerdictNote();

/// "This case passes MARPOL I/28", "This case fails 3 rule sets". One instant of a flooding says nothing of the case.
QString verdictHeadline(const CaseVerdicts& verdicts, bool isOfInstant = false);
/// The least margin with its criterion, stage and side, and the critical opening; or why there is no margin.
QString verdictDetails(const Project& project, const CaseVerdicts& verdicts);

/// "Range: 12.3° < 20.0°", or why there is no value.
QString criterionWords(const RuleSet& rules, const CriterionLine& line);
/// "12.3° < 20.0°". The line must have both values.
QString comparisonWords(const RuleCriterion& criterion, const CriterionLine& line);
/// "stage 2 of 5", "final stage", "before cross-flooding".
QString stageWords(const AssessedStage& stage);

/// A cell of a table of verdicts, with its format, where people should read it otherwise than its column says: a
/// verdict without its underscore, or a value with the decimals that suit the unit of its row.
std::optional<std::pair<Cell, Column>> verdictCellForPeople(const Table& table, std::size_t row, std::size_t column);

/// An opening's id, "Deck edge" or "Margin line".
QString clearanceName(const Project& project, const Clearance& clearance);

/// "GM 0.70 m" for a ship that floats. The slope of GZ at a list can be far more than her upright GM, so then it gives
/// both.
QString gmWords(const CaseResult& result, int decimals);

}  // namespace floodline
