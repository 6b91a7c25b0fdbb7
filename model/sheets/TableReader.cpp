#include "model/sheets/TableReader.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "model/sheets/TotalRows.h"

namespace floodline {
namespace {

std::string requiredKeys(std::span<const ColumnSpec> specs) {
    std::vector<std::string_view> keys;
    for (const ColumnSpec& spec : specs)
        if (spec.required) keys.push_back(spec.key);
    if (keys.size() < 2) {
        keys.clear();
        for (const ColumnSpec& spec : specs)
            if (keys.size() < 3 && (keys.empty() || spec.quantity == Quantity::Mass || spec.sense != Sense::None))
                keys.push_back(spec.key);
    }
    return fmt::format("{}", fmt::join(keys, ", "));
}

std::size_t filledCells(const std::vector<std::string>& row) {
    return static_cast<std::size_t>(std::ranges::count_if(row, [](const std::string& cell) { return !cell.empty(); }));
}

std::string_view firstFilled(const std::vector<std::string>& row) {
    const auto found = std::ranges::find_if(row, [](const std::string& cell) { return !cell.empty(); });
    return found == row.end() ? std::string_view() : *found;
}

/// "#42+0,3" and "−Wing" as the project writes them.
std::string plainLimitText(std::string_view cell) {
    std::string text(cell);
    for (const std::string_view minus : {"\u2212", "\u2013"}) {
        const std::size_t last = text.rfind(minus);
        if (last != std::string::npos && !splitNumber(text.substr(last)).number.empty())
            text.replace(last, minus.size(), "-");
        if (text.starts_with(minus)) text.replace(0, minus.size(), "-");
    }
    const std::size_t sign = text.find_last_of("+-");
    if (sign != std::string::npos && text.find_first_not_of("0123456789, ", sign + 1) == std::string::npos)
        std::replace(text.begin() + static_cast<std::ptrdiff_t>(sign), text.end(), ',', '.');
    return text;
}

constexpr std::string_view kYesWords = "yes y true 1 x ✓ ja wahr oui vrai sí verdadero да истина";
constexpr std::string_view kNoWords = "no n false 0 nein falsch non faux falso нет ложь";

bool areRowNumbers(std::span<const std::string_view> cells) {
    double last = -1.0;
    for (const std::string_view cell : cells) {
        const std::optional<double> value = parseNumber(cell, DecimalMark::Point).value;
        if (!value || (*value != last + 1.0 && !(last < 0.0 && *value == 1.0))) return false;
        last = *value;
    }
    return true;
}

}  // namespace

TableReader::TableReader(const TextGrid& grid, std::span<const ColumnSpec> specs, ReaderOptions options)
    : m_grid(grid), m_specs(specs), m_options(std::move(options)), m_origins(specs.size()), m_problems(grid.problems) {
    checkColumnChoices(grid);
    std::optional<TableHeader> header = m_options.header ? m_options.header : findHeader(grid, specs);
    if (!header)
        throw InputError({grid.problem(
            Severity::Error, "",
            fmt::format("has no header row. Put titles such as {} above the values, or name each column, as in {}.",
                        requiredKeys(specs), fmt::format("--column 'A={}'", specs.front().key)))});
    m_header = std::move(*header);
    requireColumns();
    selectRows();
    settleMark();
    const std::vector<TableRemark> remarks = m_options.asksAboutOthers ? remarksIn(grid) : std::vector<TableRemark>();
    for (std::size_t spec = 0; spec < specs.size(); ++spec) {
        inferScale(spec);
        locateDatum(spec);
        checkUnitIsClear(spec);
        checkRemarks(spec, remarks);
    }
}

void TableReader::requireColumns() {
    throwIfErrors(m_header.problems, m_grid.file);
    for (std::size_t spec = 0; spec < m_specs.size(); ++spec)
        if (m_specs[spec].required && !has(spec))
            tell(Severity::Error, rowName(m_header.row),
                 fmt::format("the header has no column {0}. Add it, or name the column that holds it, as in --column "
                             "'B={0}'.",
                             m_specs[spec].key));
    throwIfErrors(m_problems, m_grid.file);
}

void TableReader::reviewOthers() {
    for (const std::size_t column : m_header.others) {
        std::vector<std::string_view> cells;
        for (const std::size_t row : m_rows)
            if (!isBlankCell(m_grid.cell(row, column)) && !m_grid.copies.contains({row, column}))
                cells.push_back(m_grid.cell(row, column));
        const std::string& title = m_header.titles[column];
        const std::string name = title.empty() ? "this column has no title, and" : "the column " + quotedExcerpt(title);
        const auto option = [&](std::string_view other) { return columnOption(m_grid, m_header.row, column, other); };
        if (m_options.asksAboutOthers && mayMatter(title, cells, column == 0))
            tell(Severity::Error, cellName(m_header.row, column),
                 fmt::format("{} is not understood, but may change the result. Say what it is with {}, or leave it out "
                             "with {}.",
                             name, option("TITLE"), option(kIgnoredColumn)));
        else if (!title.empty() || !cells.empty())
            tell(Severity::Warning, cellName(m_header.row, column),
                 fmt::format("{} is not used. If it should be, say what it is with {}.", name, option("TITLE")));
    }
}

void TableReader::passOver(std::size_t column) {
    std::erase(m_header.others, column);
}

bool TableReader::isCommentary(std::size_t row) const {
    const std::vector<std::string>& cells = m_grid.rows[row];
    const std::string_view first = firstFilled(cells);
    const bool isNumbered =
        first.starts_with("# ") && filledCells(cells) > 1 && !splitNumber(first.substr(2)).number.empty();
    if ((first.starts_with("# ") && !isNumbered) || first.starts_with("//") ||
        (row != m_header.row && cells == m_grid.rows[m_header.row]))
        return true;
    if (first.starts_with('#') && filledCells(cells) == 1 && !isErrorValue(first)) return true;
    // Empty, or a rule of dashes.
    return std::ranges::all_of(cells,
                               [](const std::string& cell) { return cell.find_first_not_of("-=_:") == cell.npos; });
}

void TableReader::selectRows() {
    for (std::size_t row = m_header.firstDataRow; row < m_header.endRow; ++row) {
        const bool isItem =
            m_options.vouching && !isBlank(row, *m_options.vouching) && m_grid.rows[row] != m_grid.rows[m_header.row];
        const std::string_view first = firstFilled(m_grid.rows[row]);
        if (!isItem && isCommentary(row)) {
            if (std::ranges::count_if(m_grid.rows[row], holdsNumber) > 1 &&
                m_grid.rows[row] != m_grid.rows[m_header.row])
                tell(Severity::Warning, rowName(row),
                     fmt::format("{} is taken for a comment, and is left out.", quotedExcerpt(first)));
        } else if (!isItem && isAmong(bareWords(first), kTotalWords)) {
            tell(Severity::Note, rowName(row), fmt::format("{} is a total, and is left out.", quotedExcerpt(first)));
            m_totalRows.push_back(row);
        } else {
            m_rows.push_back(row);
        }
    }
    // A footnote is a lone sentence below the table.
    while (m_rows.size() > 1) {
        const std::vector<std::string>& cells = m_grid.rows[m_rows.back()];
        const std::string_view first = firstFilled(cells);
        if (filledCells(cells) > 1 || first.find(' ') == first.npos || !splitNumber(first).number.empty()) break;
        if (filledCells(m_grid.rows[m_rows.back() - 1]) > 1 && cells.size() >= m_grid.rows[m_header.row].size()) break;
        tell(Severity::Warning, rowName(m_rows.back()),
             fmt::format("{} is taken for a remark, and is left out.", quotedExcerpt(first)));
        m_rows.pop_back();
    }
    for (const std::size_t row : m_rows) checkWidth(row);
    // An exported list may well be empty.
    if (m_rows.empty() && m_options.asksAboutOthers)
        return tell(Severity::Warning, rowName(m_header.row), "has a header but no rows below it.");
    if (m_rows.empty())
        throw InputError(
            {m_grid.problem(Severity::Error, rowName(m_header.row), "has a header but no rows below it.")});
}

/// A value to the right of the last title betrays a delimiter inside a cell, which has moved the values before it.
void TableReader::checkWidth(std::size_t row) {
    const std::vector<std::string>& titles = m_header.titles;
    std::size_t width = titles.size();
    while (width > 0 && titles[width - 1].empty() && !chosenTitle(m_grid, m_header.row, width - 1)) --width;
    if (m_grid.isSpaced && m_options.asksAboutOthers && m_grid.rows[row].size() < width &&
        std::ranges::any_of(m_grid.rows[row], holdsNumber))
        return tell(Severity::Error, rowName(row),
                    "has fewer cells than there are titles, and spaces do not show which are empty. Type - in each, or "
                    "save the table with commas or tabs.");
    for (std::size_t column = 0; column < m_grid.rows[row].size(); ++column) {
        const std::string_view cell = m_grid.cell(row, column);
        if (cell == kUncalculatedCell)
            for (std::size_t spec = 0; spec < m_specs.size(); ++spec)
                if (has(spec) && !m_specs[spec].quantity && m_header.columns[spec]->column == column)
                    complain(row, spec, std::string(reasonForNoValue(cell)));
        const bool isRemark = (column < titles.size() || !m_grid.sheet.empty()) && splitNumber(cell).number.empty();
        if (column < width || cell.empty() || isRemark) continue;
        if (const auto chosen = chosenTitle(m_grid, m_header.row, column);
            chosen && bareWords(*chosen) == kIgnoredColumn)
            continue;
        passOver(column);
        tell(
            Severity::Error, cellName(row, column),
            fmt::format("{} lies beyond the last title. Give its column a title, or, if a number or a name in this row "
                        "holds a comma, put it in quotation marks. To leave the column out, give {}.",
                        quotedExcerpt(cell), columnOption(m_grid, m_header.row, column, kIgnoredColumn)));
        return;
    }
}

/// Only columns of numbers count, since an id such as 2.1 says nothing about the decimal mark.
void TableReader::settleMark() {
    std::vector<std::string_view> cells;
    for (std::size_t spec = 0; spec < m_specs.size(); ++spec)
        if (has(spec) && m_specs[spec].quantity)
            for (const std::size_t row : m_rows) cells.push_back(text(row, spec));
    m_mark = m_grid.markAmong(cells);
}

/// Without a unit in the title, a permeability of 95 can only be per cent, and a density of 1025 only kg/m³.
void TableReader::inferScale(std::size_t spec) {
    std::optional<FoundColumn>& found = m_header.columns[spec];
    const Quantity quantity = m_specs[spec].quantity.value_or(Quantity::Number);
    const auto isAtMostOne = [&](std::size_t row) {
        return isBlank(row, spec) || parseNumber(text(row, spec), DecimalMark::Point).value.value_or(2.0) <= 1.0;
    };
    if (found && quantity == Quantity::Fraction && found->factor == 0.01 && m_options.asksAboutOthers &&
        hasBareValues(spec) && std::ranges::all_of(m_rows, isAtMostOne) &&
        !chosenTitle(m_grid, m_header.row, found->column))
        return ask(spec, "is in per cent, but no value is above 1. Say which is meant, as in {}.",
                   labelOfColumn(m_specs[spec]) + " (0 to 1)");
    if (!found || found->factor || (quantity != Quantity::Fraction && quantity != Quantity::Density)) return;
    const bool isShare = quantity == Quantity::Fraction;
    std::size_t large = 0;
    std::size_t small = 0;
    for (const std::size_t row : m_rows) {
        if (!splitNumber(text(row, spec)).unit.empty()) continue;
        const double value = parseQuantity(text(row, spec), quantity, m_mark).value.value_or(0.0);
        large += value >= (isShare ? 2.0 : 30.0) ? 1 : 0;
        small += value > 0.0 && value <= (isShare ? 1.0 : 30.0) ? 1 : 0;
    }
    if (large == 0) return;
    const std::string place = cellName(m_header.row, found->column);
    const std::string_view unit = isShare ? "%" : "kg/m³";
    if (small > 0)
        return ask(spec, fmt::format("only some of this column's values look like {}. Say its unit, as in {{}}.", unit),
                   fmt::format("{} ({})", labelOfColumn(m_specs[spec]), unit));
    found->factor = isShare ? 0.01 : 0.001;
    tell(Severity::Note, place, fmt::format("this column names no unit, and its values are read as {}.", unit));
}

/// Whether some number in it is not zero, and brings neither a unit nor a direction.
bool TableReader::hasBareValues(std::size_t spec) const {
    return std::ranges::any_of(m_rows, [&](std::size_t row) {
        return parseNumber(text(row, spec), DecimalMark::Point).value.value_or(0.0) != 0.0;
    });
}

void TableReader::locateDatum(std::size_t spec) {
    const std::optional<FoundColumn>& found = m_header.columns[spec];
    if (!found || m_specs[spec].sense == Sense::None) return;
    const std::string label = labelOfColumn(m_specs[spec]), place = cellName(m_header.row, found->column);
    const bool isMidOrForward = found->datum == Datum::Amidships || found->datum == Datum::ForwardPerpendicular;
    if (isMidOrForward && !found->isDirected && hasBareValues(spec))
        return ask(spec, "does not say which way it counts. Say so, as in {}.", found->title + " (+ fwd)");
    if (found->sign < 0.0 && !found->isDirected && hasBareValues(spec))
        tell(Severity::Note, place,
             fmt::format("{} is read as Maxsurf counts it: positive to starboard.", quotedExcerpt(found->title)));
    const ShipMeasures* ship = m_options.ship;
    if (ship != nullptr && found->datum == Datum::Origin && bareWords(found->title).starts_with("kg") &&
        ship->datums.at(Datum::Baseline) != 0.0)
        return ask(spec, "may count from her keel or from z = 0, which differ. Say which, as in {}, or call it z.",
                   found->title + " above baseline");
    if (found->datum == Datum::Origin || (ship == nullptr && !isMidOrForward)) return;
    if (ship == nullptr || !ship->datums.contains(found->datum))
        return ask(spec,
                   "counts from a perpendicular, which the project does not give. Give her perpendiculars, or, if it "
                   "counts from x = 0, say {}.",
                   m_specs[spec].key);
    m_origins[spec] = ship->datums.at(found->datum);
    if (std::abs(m_origins[spec]) > 1e-9)
        tell(Severity::Note, place,
             fmt::format("{} is counted from {:.6g} m in the ship's axes.", quotedExcerpt(found->title),
                         m_origins[spec]));
}

bool TableReader::lacksUnit(std::size_t spec) const {
    const std::optional<FoundColumn>& found = m_header.columns[spec];
    return found && !found->factor && std::ranges::any_of(m_rows, [&](std::size_t row) {
               const NumberAndUnit split = splitNumber(text(row, spec));
               return !isSomeUnit(split.unit) &&
                      parseNumber(split.number, DecimalMark::Point).value.value_or(0.0) != 0.0;
           });
}

/// Beside "LCG (ft)" or "Weight (lb)", a "VCG" is hardly in metres, nor an "FSM" in t·m beside "Weight (kg)".
void TableReader::checkUnitIsClear(std::size_t spec) {
    const ColumnSpec& own = m_specs[spec];
    const bool isMoment = own.quantity == Quantity::Moment;
    const auto isCoordinate = [](const ColumnSpec& any) {
        return any.quantity == Quantity::Length && any.sense != Sense::None;
    };
    if (!m_options.asksAboutOthers || !(isMoment || isCoordinate(own)) || !lacksUnit(spec)) return;
    // Millimetres show by their size, and feet do not.
    const double longest =
        m_options.ship != nullptr ? length(m_options.ship->hull.size()) + length(m_options.ship->hull.min) : 500.0;
    const bool fitsInMetres = std::ranges::all_of(m_rows, [&](std::size_t row) {
        return std::abs(parseNumber(text(row, spec), DecimalMark::Point).value.value_or(0.0)) <= longest;
    });
    for (const std::optional<FoundColumn>& other : m_header.columns) {
        if (!other || other->factor.value_or(1.0) == 1.0) continue;
        if (isCoordinate(m_specs[other->spec]) && (isMoment || fitsInMetres) &&
            other->factor == unitFactor("mm", Quantity::Length))
            continue;
        const bool isMass = m_specs[other->spec].quantity == Quantity::Mass;
        if (isCoordinate(m_specs[other->spec]) ||
            (isMass && (isMoment || other->factor != unitFactor("kg", Quantity::Mass))))
            return ask(spec, "names no unit, in a table whose units are not metres and tonnes. Say it, as in {}.",
                       fmt::format("{} ({})", m_header.columns[spec]->title, isMoment ? "t·m" : "m"));
    }
}

void TableReader::checkRemarks(std::size_t spec, const std::vector<TableRemark>& remarks) {
    const std::optional<FoundColumn>& found = m_header.columns[spec];
    if (!found || remarks.empty() || !hasBareValues(spec) || chosenTitle(m_grid, m_header.row, found->column)) return;
    for (const TableRemark& remark : remarks)
        if (const std::optional<std::string> title = titleAfter(remark, m_specs[spec], *found, m_options.ship);
            title && (remark.row < m_header.row || remark.row >= m_header.firstDataRow))
            return ask(spec,
                       fmt::format("does not say what row {} does: {}. {}", remark.row + 1, quotedExcerpt(remark.text),
                                   title->empty() ? "Convert its values to z. Only if they are so already, say {}."
                                                  : "Say how it is meant, as in {}."),
                       title->empty() ? std::string(m_specs[spec].key) : *title);
}

bool TableReader::isBlank(std::size_t row, std::size_t spec) const {
    return isBlankCell(text(row, spec));
}

double TableReader::factor(std::size_t spec) const {
    const std::optional<FoundColumn>& found = m_header.columns[spec];
    return found ? found->factor.value_or(1.0) : 1.0;
}

std::string_view TableReader::text(std::size_t row, std::size_t spec) const {
    const std::optional<FoundColumn>& found = m_header.columns[spec];
    return found ? m_grid.cell(row, found->column) : std::string_view();
}

std::string TableReader::requiredText(std::size_t row, std::size_t spec) {
    if (text(row, spec).empty()) complain(row, spec, fmt::format("needs a value for {}.", m_specs[spec].key));
    return std::string(text(row, spec));
}

/// The distance from the datum, in ship axes, if the cell says its own direction.
std::optional<double> TableReader::letteredNumber(std::size_t row, std::size_t spec) {
    const Sense sense = m_specs[spec].sense;
    if (sense != Sense::X && sense != Sense::Y) return std::nullopt;
    if (sense == Sense::Y && isAmong(bareWords(text(row, spec)), "c cl")) return 0.0;
    const NumberAndUnit split = splitNumber(text(row, spec));
    const std::size_t last = split.unit.rfind(' ') + 1;
    const int direction = directionOfWord(bareWords(split.unit.substr(last)), sense);
    if (direction == 0) return std::nullopt;
    Parsed<double> parsed =
        parseQuantity(split.number + split.unit.substr(0, last), Quantity::Length, m_mark, factor(spec));
    if (parsed.value.value_or(0.0) < 0.0) parsed.error = "has both a minus and a direction. Keep one of them.";
    if (!parsed.error.empty()) complain(row, spec, std::move(parsed.error));
    return direction * parsed.value.value_or(0.0) + 0.0;
}

std::optional<double> TableReader::number(std::size_t row, std::size_t spec) {
    const std::optional<FoundColumn>& found = m_header.columns[spec];
    if (!found || isBlank(row, spec)) return std::nullopt;
    if (const std::optional<double> lettered = letteredNumber(row, spec)) return m_origins[spec] + *lettered;
    const Quantity quantity = m_specs[spec].quantity.value_or(Quantity::Number);
    Parsed<double> parsed = parseQuantity(text(row, spec), quantity, m_mark, factor(spec));
    const bool addsUp = quantity == Quantity::Mass || quantity == Quantity::Volume || quantity == Quantity::Moment;
    if (addsUp && m_grid.copies.contains({row, found->column}) && parsed.value != 0.0)
        parsed = {{}, "is merged with another cell, so it is not clear how much each has. Give each its own number."};
    if (!parsed.value) {
        complain(row, spec, std::move(parsed.error));
        return std::nullopt;
    }
    return m_origins[spec] + found->sign * *parsed.value;
}

double TableReader::requiredNumber(std::size_t row, std::size_t spec) {
    if (isBlankCell(text(row, spec))) complain(row, spec, fmt::format("needs a number for {}.", m_specs[spec].key));
    return number(row, spec).value_or(0.0);
}

std::optional<Boundary> TableReader::limit(std::size_t row, std::size_t spec) {
    const std::string_view cell = text(row, spec);
    if (isBlankCell(cell)) return std::nullopt;
    const NumberAndUnit split = splitNumber(cell);
    const bool isLength = !split.number.empty() && (split.unit.empty() || unitFactor(split.unit, Quantity::Length));
    if (isLength || isErrorValue(cell) || !reasonForNoValue(cell).empty()) return requiredNumber(row, spec);
    if (const std::optional<FoundColumn>& found = m_header.columns[spec]; found && found->sign < 0.0)
        complain(row, spec,
                 fmt::format("{} cannot stand in a column that counts against the ship's axes. Give a number.",
                             quotedExcerpt(cell)));
    return plainLimitText(cell);
}

Vec3 TableReader::point(std::size_t row, std::size_t specOfX) {
    return {requiredNumber(row, specOfX), number(row, specOfX + 1).value_or(m_origins[specOfX + 1]),
            requiredNumber(row, specOfX + 2)};
}

Vec3 TableReader::shift(std::size_t row, std::size_t specOfX) {
    return point(row, specOfX) - Vec3{m_origins[specOfX], m_origins[specOfX + 1], m_origins[specOfX + 2]};
}

std::optional<bool> TableReader::flag(std::size_t row, std::size_t spec) {
    if (isBlankCell(text(row, spec))) return std::nullopt;
    const std::string word = caseFolded(text(row, spec));
    if (isAmong(word, kYesWords)) return true;
    if (isAmong(word, kNoWords)) return false;
    complain(row, spec, fmt::format("{} is neither yes nor no.", quotedExcerpt(text(row, spec))));
    return std::nullopt;
}

CompartmentId TableReader::compartment(std::size_t row, std::size_t spec, const CompartmentFinder& compartments) {
    const std::string name = requiredText(row, spec);
    const std::optional<CompartmentId> id = compartments.find(name);
    if (!id && !name.empty())
        complain(
            row, spec,
            fmt::format("{} is not a compartment of the project. Use a compartment's id, or add the compartment first.",
                        quotedExcerpt(name)));
    return id.value_or(CompartmentId{name});
}

void TableReader::complain(std::size_t row, std::size_t spec, std::string message) {
    const std::optional<FoundColumn>& found = m_header.columns[spec];
    tell(Severity::Error, found ? cellName(row, found->column) : rowName(row), std::move(message));
}

void TableReader::ask(std::size_t spec, std::string_view message, std::string_view otherTitle) {
    const std::optional<FoundColumn>& found = m_header.columns[spec];
    if (!found) return;
    std::string text(message);
    text.replace(text.rfind("{}"), 2, columnOption(m_grid, m_header.row, found->column, otherTitle));
    tell(Severity::Error, fmt::format("{}, {}", cellName(m_header.row, found->column), quotedExcerpt(found->title)),
         std::move(text));
}

void TableReader::tell(Severity severity, const std::string& place, std::string message) {
    m_problems.push_back(m_grid.problem(severity, place, std::move(message)));
}

Problems TableReader::finish() {
    // A column that is not understood is often the cause of what else is wrong, so it is told first.
    const std::ptrdiff_t earlier = std::ssize(m_problems);
    reviewOthers();
    std::rotate(m_problems.begin(), m_problems.begin() + earlier, m_problems.end());
    throwIfErrors(m_problems, m_grid.file);
    return std::move(m_problems);
}

std::string rowName(std::size_t row) {
    return fmt::format("row {}", row + 1);
}

bool mayMatter(std::string_view title, std::span<const std::string_view> cells, bool isFirstColumn) {
    const std::vector<std::string> words = wordsOfTitle(title);
    const auto describes = [](const std::string& word) {
        return isAmong(word,
                       "remark remarks comment comments note notes ref reference refht date rev revision drawing dwg "
                       "id code tag group sfi swbs wbs capacity cost price");
    };
    if (std::ranges::any_of(words, describes) || isAmong(bareWords(title), "itemno slno srno sno pos №")) return false;
    if ((isFirstColumn || title == "#") && areRowNumbers(cells)) return false;
    const auto isNumberButZero = [](std::string_view cell) {
        const NumberAndUnit split = splitNumber(cell);
        return !reasonForNoValue(cell).empty() || (split.number.find_first_of("123456789") != std::string::npos &&
                                                   (holdsNumber(cell) || split.unit.size() == 1));
    };
    const auto allAmong = [&](const auto& isOne) {
        return !cells.empty() &&
               std::ranges::all_of(cells, [&](std::string_view cell) { return isOne(caseFolded(cell)); });
    };
    const auto isYes = [](const std::string& word) { return isAmong(word, kYesWords); };
    return std::ranges::any_of(cells, isNumberButZero) || std::ranges::any_of(cells, speaksOfRemoval) ||
           allAmong(isSomeUnit) || allAmong([](const std::string& word) {
               return directionOfWord(word, Sense::Y) != 0 || isAmong(word, "c cl");
           }) ||
           (allAmong([&](const std::string& word) { return isYes(word) || isAmong(word, kNoWords); }) &&
            !allAmong(isYes) && !allAmong(holdsNumber));
}

bool isBlankCell(std::string_view cell) {
    return cell.empty() || isAmong(cell, "- – — − n/a N/A NA null NULL none None");
}

bool isErrorValue(std::string_view cell) {
    const std::string word = bareWords(cell);
    if (!cell.starts_with('#')) return isAmong(word, "nan inf infinity") || cell.starts_with("Err:");
    if (cell.starts_with("# ")) return false;
    return isAmong(word, "div0 na nv name null num ref value spill calc error wert bezug zahl valeur дел0 знач нд");
}

void throwIfErrors(Problems problems, const std::string& file) {
    constexpr std::size_t kErrorsNamed = 20;
    std::erase_if(problems, [](const Problem& problem) { return problem.severity != Severity::Error; });
    if (problems.empty()) return;
    if (const std::size_t errors = problems.size(); errors > kErrorsNamed + 1) {
        problems.resize(kErrorsNamed);
        problems.push_back({Severity::Error, file, "", fmt::format("has {} more errors.", errors - kErrorsNamed)});
    }
    throw InputError(std::move(problems));
}

}  // namespace floodline
