// What the typed importers share: a grid's rows of data, read column by column, with every complaint collected.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "model/project/Arrangement.h"
#include "model/project/Names.h"
#include "model/sheets/CompartmentFinder.h"
#include "model/sheets/Remarks.h"
#include "model/sheets/ShipMeasures.h"
#include "model/text/Header.h"
#include "model/text/Spelling.h"
#include "model/text/Words.h"

namespace floodline {

struct ReaderOptions {
    const ShipMeasures* ship = nullptr;  ///< without her, the aft perpendicular and the baseline are the origin
    /// Whether a column that is not understood is an error if it may change the result, and not only a warning.
    bool asksAboutOthers = false;
    /// A row with a value under this spec is an item, even if it is named like a total or a comment.
    std::optional<std::size_t> vouching;
    std::optional<TableHeader> header;  ///< if it has been found already
};

/// Columns are given by their position among the specs. An absent column reads as empty cells.
class TableReader {
public:
    /// Throws InputError if there is no header, or a required column is missing. The grid and specs must outlive this.
    TableReader(const TextGrid& grid, std::span<const ColumnSpec> specs, ReaderOptions options = {});

    /// Without empty rows, comments, totals, footnotes and repeats of the header.
    const std::vector<std::size_t>& rows() const { return m_rows; }
    /// Those that were left out since they are called just "Total".
    const std::vector<std::size_t>& totalRows() const { return m_totalRows; }
    DecimalMark mark() const { return m_mark; }
    bool has(std::size_t spec) const { return m_header.columns[spec].has_value(); }
    bool isBlank(std::size_t row, std::size_t spec) const;
    double factor(std::size_t spec) const;
    /// The coordinate from which the column counts.
    double origin(std::size_t spec) const { return m_origins[spec]; }
    const TableHeader& header() const { return m_header; }
    /// Whether the column is there, and says nothing of its unit.
    bool lacksUnit(std::size_t spec) const;

    std::string_view text(std::size_t row, std::size_t spec) const;
    std::string requiredText(std::size_t row, std::size_t spec);
    /// Nothing for an empty cell, and for a bad one, which is an error. A coordinate is in ship axes, and its cell may
    /// say its direction as GHS does: "12.5f", "1.2s".
    std::optional<double> number(std::size_t row, std::size_t spec);
    double requiredNumber(std::size_t row, std::size_t spec);
    /// A length, or the text of a frame or a bulkhead, which is not looked up. Nothing for an empty cell.
    std::optional<Boundary> limit(std::size_t row, std::size_t spec);
    /// Three columns in a row. A missing y is on the centreline.
    Vec3 point(std::size_t row, std::size_t specOfX);
    /// The same for a distance moved, which has no datum.
    Vec3 shift(std::size_t row, std::size_t specOfX);
    std::optional<bool> flag(std::size_t row, std::size_t spec);
    CompartmentId compartment(std::size_t row, std::size_t spec, const CompartmentFinder& compartments);

    /// What `read` gives, and whether it would have complained. It has not.
    template <typename Read>
    auto tentatively(Read read) {
        const std::size_t told = m_problems.size();
        const auto value = read();
        const bool isFaulty = m_problems.size() > told;
        m_problems.resize(told);
        return std::pair(value, isFaulty);
    }

    /// An error in that cell, or in the row if the table lacks the column.
    void complain(std::size_t row, std::size_t spec, std::string message);
    /// An error at the column's title. In the message, {} stands for the option that gives it the other title.
    void ask(std::size_t spec, std::string_view message, std::string_view otherTitle);
    void tell(Severity severity, const std::string& place, std::string message);
    /// One of the header's other columns holds nothing that the rest does not say.
    void passOver(std::size_t column);

    /// Throws InputError if anything was wrong, and otherwise gives the notes and warnings.
    Problems finish();

private:
    void requireColumns();
    void selectRows();
    bool isCommentary(std::size_t row) const;
    void checkWidth(std::size_t row);
    void settleMark();
    void inferScale(std::size_t spec);
    void locateDatum(std::size_t spec);
    void checkUnitIsClear(std::size_t spec);
    void checkRemarks(std::size_t spec, const std::vector<TableRemark>& remarks);
    bool hasBareValues(std::size_t spec) const;
    std::optional<double> letteredNumber(std::size_t row, std::size_t spec);
    void reviewOthers();

    const TextGrid& m_grid;
    std::span<const ColumnSpec> m_specs;
    ReaderOptions m_options;
    TableHeader m_header;
    std::vector<double> m_origins;  ///< for each spec, the coordinate of its datum
    std::vector<std::size_t> m_rows, m_totalRows;
    DecimalMark m_mark = DecimalMark::Unknown;
    Problems m_problems;
};

/// One of an enumeration's values by its key or label; nothing for an empty cell, and for a bad one, which is an error.
template <typename Enum>
std::optional<Enum> readChoice(TableReader& table, std::size_t row, std::size_t spec) {
    if (table.isBlank(row, spec)) return std::nullopt;
    const std::optional<Enum> value = enumNamed<Enum>(table.text(row, spec));
    if (!value)
        table.complain(row, spec,
                       quotedExcerpt(table.text(row, spec)) + " is not " + alternatives(allKeys<Enum>()) + ".");
    return value;
}

/// Whether a cell says that there is no value: it is empty, a dash or "n/a".
bool isBlankCell(std::string_view cell);

/// Whether a cell holds what a failed formula leaves, such as "#DIV/0!" or "NaN".
bool isErrorValue(std::string_view cell);

std::string rowName(std::size_t row);

/// Whether a column that is not understood may change the result: it holds numbers other than row numbers, or switches,
/// sides or units, and its title is none of those that only describe.
bool mayMatter(std::string_view title, std::span<const std::string_view> cells, bool isFirstColumn);

/// Throws the errors among the problems, of which only the first few are named.
void throwIfErrors(Problems problems, const std::string& file);

}  // namespace floodline
