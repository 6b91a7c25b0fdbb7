// The sections that set all cases or results side by side.
#include <map>
#include <set>

#include "compute/criteria/tables/VerdictTables.h"
#include "compute/stability/tables/CaseTables.h"
#include "compute/stability/tables/ShipTables.h"
#include "compute/table/Fields.h"
#include "ui/booklet/SectionParts.h"
#include "ui/booklet/VerdictBlocks.h"
#include "ui/paint/Strings.h"
#include "ui/paint/VerdictWords.h"

namespace floodline {
namespace {

constexpr std::size_t kMatrixCompartments = 44;  // as many as fit across a page

QString symbolFor(const Cell& cell) {
    const auto* text = std::get_if<std::string>(&cell);
    if (cell.index() == 0 || (text && text->empty())) return {};
    return text && *text == "open" ? "●" : "○";
}

/// Runs of cases, each with just the compartments that it damages, and with no more of those than fit across a page.
std::vector<Table> matrixTiles(const Table& matrix) {
    std::vector<Table> tiles;
    for (std::size_t first = 0, end = 0; first < matrix.rows.size(); first = end) {
        std::set<std::size_t> compartments;
        for (end = first; end < matrix.rows.size(); ++end) {
            std::set<std::size_t> more = compartments;
            for (std::size_t i = 1; i < matrix.columns.size(); ++i) {
                if (!symbolFor(matrix.rows[end][i]).isEmpty()) more.insert(i);
            }
            if (more.size() > kMatrixCompartments && end > first) break;
            compartments = std::move(more);
        }
        Table& tile = tiles.emplace_back(Table{.columns = {matrix.columns.front()}});
        for (const std::size_t i : compartments) tile.columns.push_back(matrix.columns[i]);
        for (std::size_t row = first; row < end; ++row) {
            std::vector<Cell>& cells = tile.rows.emplace_back(1, matrix.rows[row].front());
            for (const std::size_t i : compartments) cells.emplace_back(symbolFor(matrix.rows[row][i]).toStdString());
        }
        if (first > 0 || end < matrix.rows.size()) {
            tile.title = ReportText::tr("Cases %1 to %2").arg(first + 1).arg(end).toStdString();
        }
    }
    return tiles;
}

QString tally(const Study& study) {
    std::map<FloatStatus, int> counts;
    for (const CaseResult& result : study.results) ++counts[result.floating.status];
    QStringList parts;
    for (const auto& [status, count] : counts) parts << QString::number(count) + ' ' + statusWords(status);
    return ReportText::tr("Results, worst first: %1. Computed on %2, in %3 precision.")
        .arg(parts.join(", "), qString(study.record.device),
             study.record.precision == Precision::Double ? ReportText::tr("double") : ReportText::tr("single"));
}

/// Each message once, with all the results that it is about.
void addResultWarnings(Table& table, const Study& study) {
    std::map<std::string, std::size_t> rows;
    for (const CaseResult& result : study.results) {
        for (const Problem& warning : result.warnings) {
            const auto [entry, isNew] = rows.try_emplace(warning.message, table.rows.size());
            if (isNew) table.rows.push_back({std::string(), warning.message});
            std::string& places = std::get<std::string>(table.rows[entry->second].front());
            places += (isNew ? "" : ", ") + result.condition.text + " / " + result.damageCase.text;
        }
    }
}

}  // namespace

Blocks matrixSection(const SectionInputs& inputs) {
    if (inputs.ship.project->cases().empty()) return {};
    Blocks blocks{NewPage{}};
    const Table matrix = caseMatrixTable(inputs.ship, inputs.options.cases);
    if (matrix.columns.size() > 1) {
        blocks.emplace_back(Paragraph{ReportText::tr(
            "● Open to the sea.   ○ Holds a fixed amount of sea water, which the list of cases below gives.   "
            "A compartment that no case of a table damages is left out of it.")});
        for (Table& tile : matrixTiles(matrix))
            blocks.emplace_back(TableBlock{.table = std::move(tile), .isMatrix = true});
    }
    blocks.emplace_back(TableBlock{withoutEmptyColumns(caseListTable(inputs.ship, inputs.options.cases))});
    return blocks;
}

Blocks summarySection(const SectionInputs& inputs) {
    if (inputs.study.results.empty()) return {};
    Table table = caseSummaryTable(inputs.ship, inputs.study);
    std::vector<std::vector<Cell>> rows;
    for (const std::size_t i : worstFirst(inputs.study)) rows.push_back(std::move(table.rows[i]));
    table.rows = std::move(rows);
    // The section of verdicts has these, and the page has no room for them.
    dropColumns(table, {"rules", "governing", "stage", "unconfirmed"});
    if (findColumn(table, "verdict")) table.notes.push_back(summaryVerdictNote());
    return {NewPage{true}, Paragraph{tally(inputs.study)}, TableBlock{withoutEmptyColumns(table), 2}};
}

Blocks warningsSection(const SectionInputs& inputs) {
    Table table{"warnings", "", {{"place", "Where"}, {"message", "Warning"}}};
    for (const Problem& problem : inputs.ship.problems) {
        if (problem.severity == Severity::Note) continue;
        table.rows.push_back({problem.place.empty() ? std::string("ship") : problem.place, problem.message});
    }
    addResultWarnings(table, inputs.study);
    if (table.rows.empty())
        return {Paragraph{ReportText::tr("The program has no warnings about this ship or these cases.")}};
    return {TableBlock{std::move(table)}};
}

}  // namespace floodline
