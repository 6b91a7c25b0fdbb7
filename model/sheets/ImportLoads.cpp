// A loading table: which rows are weights, tanks, totals and headings, and to which condition each belongs.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "model/sheets/LoadColumns.h"
#include "model/sheets/ProjectMerge.h"
#include "model/sheets/TotalRows.h"

namespace floodline {
namespace {

enum class RowKind { Weight, Lightship, Tank, Windage, Condition, Bulk, Total };

std::optional<RowKind> kindNamed(std::string_view cell) {
    constexpr std::array kWords{
        "weight weights solid fixed", "lightship", "tank tanks fill liquid", "windage", "condition", "bulk"};
    const std::string word = bareWords(cell);
    for (std::size_t kind = 0; kind < kWords.size(); ++kind)
        if (isAmong(word, kWords[kind])) return static_cast<RowKind>(kind);
    return isAmong(word, kTotalWords) ? std::optional(RowKind::Total) : std::nullopt;
}

/// A row that says something, with the part of the table in which it stands.
struct LoadLine {
    TableReader* table = nullptr;
    WeightLine weight;
    ConditionId condition;
    RowKind kind = RowKind::Weight;
    std::optional<CompartmentId> compartment;
    bool isTold = false;  ///< it is a total, and the reader has said so
};

class LoadReader {
public:
    LoadReader(const TextGrid& grid, InputTable table, ConditionId otherwise, ProjectMerge& merge,
               const ShipMeasures* ship)
        : m_grid(grid),
          m_wanted(table),
          m_otherwise(std::move(otherwise)),
          m_merge(merge),
          m_ship(ship),
          m_compartments(merge.project().compartments) {}

    Problems read() {
        std::vector<TableHeader> headers = findHeaders(m_grid, kLoadColumns);
        if (headers.empty()) TableReader(m_grid, kLoadColumns).finish();  // which says what is missing
        m_parts.reserve(headers.size());
        for (TableHeader& header : headers) {
            header.endRow = endOfLoads(header);
            takeLoneEndAsCentre(header);
            collect(m_parts.emplace_back(m_grid, kLoadColumns,
                                         ReaderOptions{m_ship, true, LoadColumn::Kind, std::move(header)}));
        }
        leaveOutTotals();
        for (LoadLine& line : m_lines) line.weight.mass = LoadCells(*line.table, line.weight.row).mass();
        checkFreeSurfaces();
        checkHeadings();
        for (const LoadLine& line : m_lines) write(line);
        Problems notes;
        for (TableReader& table : m_parts) {
            passOverMoments(table);
            checkPlausible(table);
            for (Problem& note : table.finish())
                if (&table == m_parts.data() || std::ranges::count(m_grid.problems, note) == 0)
                    notes.push_back(std::move(note));
        }
        return notes;
    }

private:
    /// Without an LCG or another end beside it, "x aft" or "x forward" is the LCG with its direction.
    static void takeLoneEndAsCentre(TableHeader& header) {
        std::optional<FoundColumn>& aft = header.columns[LoadColumn::AftEnd];
        std::optional<FoundColumn>& forward = header.columns[LoadColumn::ForwardEnd];
        std::optional<FoundColumn>& end = aft ? aft : forward;
        if (header.columns[LoadColumn::X] || !end || (aft && forward)) return;
        const std::optional<TitleMatch> match =
            matchTitle(end->title, std::span(kLoadColumns).first(LoadColumn::AftEnd));
        if (!match || match->spec != LoadColumn::X) return;
        header.columns[LoadColumn::X] = FoundColumn{*match, end->column, end->title};
        end.reset();
    }

    /// GHS goes on with her buoyancy, under titles of its own.
    std::size_t endOfLoads(const TableHeader& header) const {
        const auto isOfBuoyancy = [](const std::string& cell) { return isAmong(bareWords(cell), "tcb vcb"); };
        for (std::size_t row = header.firstDataRow; row < header.endRow; ++row)
            if (std::ranges::count_if(m_grid.rows[row], isOfBuoyancy) == 2) return row;
        return header.endRow;
    }

    /// Merged cells are saved as a name in their first row alone. A table that repeats a name has none.
    static bool namesEachConditionOnce(const TableReader& table) {
        return std::ranges::adjacent_find(table.rows(), [&](std::size_t row, std::size_t next) {
                   return !table.text(row, LoadColumn::Condition).empty() &&
                          table.text(row, LoadColumn::Condition) == table.text(next, LoadColumn::Condition);
               }) == table.rows().end();
    }

    void collect(TableReader& table) {
        const bool carriesOn = namesEachConditionOnce(table);
        ConditionId condition = m_carried.value_or(m_otherwise);
        for (const std::size_t row : table.rows()) {
            if (const std::string_view named = table.text(row, LoadColumn::Condition); !named.empty())
                condition = {std::string(named)};
            else if (!carriesOn)
                condition = m_otherwise;
            LoadCells cells(table, row);
            const std::optional<RowKind> stated = kindNamed(table.text(row, LoadColumn::Kind));
            LoadLine line{&table, {.row = row, .name = cells.name(), .isItem = stated.has_value()}, condition};
            line.compartment = compartmentIn(table, row);
            if (stated == RowKind::Total || (!stated && !line.compartment && isRemark(cells))) {
                m_results.push_back(std::move(line));
                continue;
            }
            line.kind = stated ? *stated : likelyKind(cells, line.compartment);
            line.weight.isItem = line.weight.isItem || line.compartment;
            addLine(std::move(line));
        }
        m_carried = condition;
        for (const std::size_t row : table.totalRows())
            addLine({&table, {.row = row, .name = "Total"}, {}, RowKind::Total, {}, true});
        std::ranges::sort(m_lines, {}, [](const LoadLine& line) { return line.weight.row; });
    }

    /// It may turn out to be a total, whose cells need not make sense as a weight's.
    void addLine(LoadLine line) {
        TableReader& table = *line.table;
        const std::size_t row = line.weight.row;
        line.weight.mass = table.tentatively([&] { return LoadCells(table, row).mass(); }).first;
        const auto [centre, isFaulty] = table.tentatively([&] { return table.point(row, LoadColumn::X); });
        if (!isFaulty) line.weight.centre = centre;
        m_lines.push_back(std::move(line));
    }

    static bool namesCorrection(std::string_view name) {
        return isAmong(bareWords(name), "fscorrection fscorr fsc freesurfacecorrection");
    }

    static bool isRemark(const LoadCells& cells) {
        if (cells.hasAnyAmount() || cells.has(LoadColumn::StowageFactor)) return false;
        const bool isResult =
            isNamedLikeTotal(cells.name()) || namesCorrection(cells.name()) ||
            isAmong(bareWords(cells.name()),
                    "vcgfluid vcgsolid kgfluid kgsolid fluidvcg fluidkg kg vcg gm gmt km kmt gmfluid gmsolid");
        return isResult || !(cells.hasCentre() || cells.has(LoadColumn::Y) || cells.has(LoadColumn::Moment));
    }

    std::optional<CompartmentId> compartmentIn(const TableReader& table, std::size_t row) const {
        if (!table.isBlank(row, LoadColumn::Compartment))
            return m_compartments.find(table.text(row, LoadColumn::Compartment));
        const std::optional<CompartmentId> byId = m_compartments.find(table.text(row, LoadColumn::Id));
        return byId ? byId : m_compartments.find(table.text(row, LoadColumn::Name));
    }

    RowKind likelyKind(const LoadCells& cells, const std::optional<CompartmentId>& compartment) const {
        if (cells.has(LoadColumn::StowageFactor) && (compartment || !cells.hasCentre())) return RowKind::Bulk;
        const bool isOfLiquid = cells.hasLevel() || cells.has(LoadColumn::Density) || cells.has(LoadColumn::Volume);
        if (!cells.hasCentre() && (m_wanted == InputTable::Fills || isOfLiquid || cells.has(LoadColumn::Compartment)))
            return RowKind::Tank;
        if (!compartment) return m_wanted == InputTable::Fills && isOfLiquid ? RowKind::Tank : RowKind::Weight;
        if (m_wanted == InputTable::Fills) return RowKind::Tank;
        const Purpose purpose = findById(m_merge.project().compartments, *compartment)->purpose;
        if (purpose == Purpose::DryCargo || purpose == Purpose::RoRo || purpose == Purpose::Stores)
            if (cells.hasCentre()) return RowKind::Weight;
        const bool isTank = purpose == Purpose::Tank || purpose == Purpose::LiquidCargo || !cells.hasCentre();
        return isOfLiquid || ((m_wanted == InputTable::Loading || !cells.hasCentre()) && isTank) ? RowKind::Tank
                                                                                                 : RowKind::Weight;
    }

    void leaveOutTotals() {
        std::vector<WeightLine> weights;
        weights.reserve(m_lines.size());
        for (const LoadLine& line : m_lines) weights.push_back(line.weight);
        const std::vector<TotalVerdict> verdicts = findTotals(weights, projectsLightship());
        for (std::size_t index = 0; index < verdicts.size(); ++index) {
            LoadLine& line = m_lines[index];
            const TotalVerdict& verdict = verdicts[index];
            if (!verdict.message.empty() && !(line.isTold && verdict.severity == Severity::Note))
                line.table->tell(verdict.severity, rowName(line.weight.row), verdict.message);
            if (!verdict.isTotal) continue;
            line.kind = RowKind::Total;
            line.isTold = true;
            m_results.push_back(line);
        }
        std::erase_if(m_lines, [](const LoadLine& line) { return line.kind == RowKind::Total; });
    }

    /// Without a mass if she has none.
    WeightLine projectsLightship() const {
        double mass = 0.0;
        Vec3 moment;
        for (const Weight& weight : m_merge.project().lightship()) {
            mass += weight.mass;
            moment += weight.mass * weight.centre;
        }
        return mass > 0.0 ? WeightLine{.mass = mass, .centre = moment / mass} : WeightLine();
    }

    /// A row that is left out may be the only one that gives the free surfaces.
    void checkFreeSurfaces() {
        const auto numberIn = [](const LoadLine& line, std::size_t spec) {
            return line.table->tentatively([&] { return line.table->number(line.weight.row, spec); }).first;
        };
        double given = 0.0;
        bool hasOwnSurfaces = false;
        for (const LoadLine& line : m_lines) {
            given += numberIn(line, LoadColumn::Moment).value_or(0.0);
            hasOwnSurfaces = hasOwnSurfaces || (line.kind == RowKind::Tank && !numberIn(line, LoadColumn::Moment));
        }
        for (const LoadLine& line : m_results) {
            const double moment = numberIn(line, LoadColumn::Moment).value_or(0.0);
            const bool isCorrection = namesCorrection(line.weight.name), isAlone = given == 0.0 && !hasOwnSurfaces;
            const std::string name = quotedExcerpt(line.weight.name), row = rowName(line.weight.row);
            if (isCorrection && isAlone && moment > 0.0)
                m_lines.push_back(line);
            else if ((!hasOwnSurfaces && moment > 1.02 * given + 1.0) ||
                     (isCorrection && isAlone && numberIn(line, LoadColumn::Z) > 0.0))
                line.table->tell(
                    Severity::Error, row,
                    fmt::format("{} allows for more free surface than the {:.6g} t·m of the other rows. Give the rest "
                                "under FSM, in t·m, in a row of its own such as 'Slack tanks'.",
                                name, given));
            else if (!line.isTold && !line.weight.name.empty())
                line.table->tell(Severity::Note, row, name + " is a heading or a result, and is left out.");
        }
    }

    /// Headings may divide the rows into conditions, or into what comes aboard and what goes.
    void checkHeadings() {
        TableReader& table = m_parts.front();
        if (m_lines.empty()) return;
        const auto isTakenOff = [](const LoadLine& line) { return line.weight.mass.value_or(0.0) < 0.0; };
        std::size_t conditions = 0;
        for (const TableRemark& remark : remarksIn(m_grid)) {
            const bool isAboveRows = remark.row < m_lines.back().weight.row;
            const bool namesCondition = std::ranges::any_of(wordsOfTitle(remark.text), [](const std::string& word) {
                return isAmong(word, "condition loadcase departure arrival");
            });
            const bool isBetweenRows = isAboveRows && remark.row > m_lines.front().weight.row;
            conditions += namesCondition && isAboveRows ? 1 : 0;
            if (namesCondition && isBetweenRows && conditions > 1 && !table.has(LoadColumn::Condition))
                return table.tell(Severity::Error, rowName(remark.row),
                                  quotedExcerpt(remark.text) +
                                      " seems to start another condition. Name each in a column 'condition', or import "
                                      "them one by one.");
            if (isAboveRows && speaksOfRemoval(remark.text) && std::ranges::none_of(m_lines, isTakenOff))
                return table.tell(Severity::Error, rowName(remark.row),
                                  quotedExcerpt(remark.text) +
                                      " speaks of taking weights off, but no mass is negative. Give each of those a "
                                      "minus, or reword this row.");
        }
    }

    void write(const LoadLine& line) {
        LoadCells cells(*line.table, line.weight.row);
        const std::string name(line.weight.name);
        if (line.kind == RowKind::Condition) m_declared.insert(line.condition);
        const bool isShared = line.kind == RowKind::Lightship ||
                              (line.kind == RowKind::Weight && sameWords(line.condition.text, kLightshipName) &&
                               !m_declared.contains(line.condition));
        if (isShared) return writeWeight(line, std::nullopt);
        if (sameWords(line.condition.text, kLightshipName) && line.condition == m_otherwise &&
            !line.table->has(LoadColumn::Condition) &&
            findById(m_merge.project().conditions(), line.condition) == nullptr)
            return line.table->complain(
                line.weight.row, LoadColumn::Name,
                fmt::format("is {}, which the lightship cannot hold. Import it into a condition.",
                            line.kind == RowKind::Bulk ? "bulk cargo" : "a tank"));
        const std::size_t condition = m_merge.condition(line.condition, line.kind == RowKind::Condition);
        cells.writeTo(m_merge.conditionAt(condition));
        if (line.kind == RowKind::Windage) cells.writeTo(m_merge.windage(condition, name).item);
        if (line.kind == RowKind::Tank || line.kind == RowKind::Bulk) writeContents(line, condition);
        if (line.kind == RowKind::Weight && !repeatsLightship(line, condition)) writeWeight(line, condition);
    }

    void writeWeight(const LoadLine& line, std::optional<std::size_t> condition) {
        TableReader& table = *line.table;
        const std::size_t row = line.weight.row;
        LoadCells cells(table, row);
        if (cells.hasLevel() && !line.weight.isItem && line.weight.mass != 0.0) {
            const bool keepsSurface = cells.has(LoadColumn::Moment);
            table.tell(
                keepsSurface ? Severity::Warning : Severity::Error, rowName(row),
                fmt::format("{} is filled like a tank, but is not a compartment of the project{}",
                            quotedExcerpt(cells.name()),
                            keepsSurface ? ", so it counts as a weight with the table's free-surface moment."
                                         : ". Use a compartment's id, or give its free_surface_moment, if only 0."));
        }
        const Slot<Weight> slot = m_merge.weight(condition, std::string(line.weight.name));
        cells.writeTo(slot.item, slot.isBlank, line.weight.mass);
    }

    void writeContents(const LoadLine& line, std::size_t condition) {
        TableReader& table = *line.table;
        const std::size_t row = line.weight.row;
        const std::size_t spec =
            !table.isBlank(row, LoadColumn::Compartment) || (!table.has(LoadColumn::Id) && !table.has(LoadColumn::Name))
                ? LoadColumn::Compartment
            : table.has(LoadColumn::Id) ? LoadColumn::Id
                                        : LoadColumn::Name;
        if (!line.compartment) {
            table.compartment(row, spec, m_compartments);
            return;
        }
        if (!m_filled.emplace(condition, *line.compartment, line.kind).second)
            return table.complain(
                row, spec, fmt::format("{} is filled twice. Remove one row.", quotedExcerpt(line.compartment->text)));
        if (line.kind == RowKind::Bulk) {
            const Slot<BulkCargo> cargo = m_merge.bulk(condition, *line.compartment);
            return LoadCells(table, row).writeTo(cargo.item, cargo.isBlank, line.weight.mass);
        }
        const bool isMeasured = m_ship != nullptr && m_ship->capacities.contains(*line.compartment);
        const Slot<Fill> slot = m_merge.fill(condition, *line.compartment);
        LoadCells(table, row)
            .writeTo(slot.item, slot.isBlank, line.weight.mass,
                     isMeasured ? std::optional(m_ship->capacities.at(*line.compartment)) : std::nullopt,
                     m_merge.project());
    }

    /// A printed condition includes the ship herself, who must not count twice.
    bool repeatsLightship(const LoadLine& line, std::size_t condition) {
        if (kindNamed(line.table->text(line.weight.row, LoadColumn::Kind))) return false;
        const auto tell = [&](Severity severity, std::string message) {
            line.table->tell(severity, rowName(line.weight.row), quotedExcerpt(line.weight.name) + std::move(message));
            return true;
        };
        const auto isLike = [&](std::optional<double> mass, std::optional<Vec3> centre) {
            constexpr double kSameMass = 1e-3, kSameCentre = 0.01;  // a share, and m
            return std::abs(line.weight.mass.value_or(0.0) - mass.value_or(0.0)) <=
                       kSameMass * std::abs(mass.value_or(0.0)) &&
                   (!line.weight.centre || length(*line.weight.centre - centre.value_or(Vec3{})) <= kSameCentre);
        };
        for (const Weight& part : m_merge.project().lightship())
            if (caseFolded(part.name) == caseFolded(line.weight.name) && isLike(part.mass, part.centre))
                return tell(Severity::Note,
                            " is in the project's own lightship, and is left out, so that it counts once.");
        if (!namesLightship(line.weight.name)) return false;
        if (!m_withLightship.insert(condition).second)
            return tell(
                Severity::Error,
                " comes twice in one condition. If the table holds several, name each in a column 'condition'.");
        m_merge.dropStandIns(condition);
        const WeightLine own = projectsLightship();
        if (!own.mass || !own.centre) return false;
        if (isLike(own.mass, own.centre))
            return tell(Severity::Note, " is the project's own lightship, and is left out, so that she counts once.");
        return tell(
            Severity::Error,
            fmt::format(" would count beside the project's own lightship, of {:.6g} t at ({:.3f}, {:.3f}, {:.3f}) m, "
                        "from which it differs. Make them agree, or remove one of them.",
                        *own.mass, own.centre->x, own.centre->y, own.centre->z));
    }

    /// The number of rows in which the column is mass × arm and not zero; nothing if it is something else in any.
    std::optional<std::size_t> rowsWithMoment(const TableReader& table, std::size_t column, std::size_t arm) const {
        const auto sizeOf = [&](std::string_view cell) {
            return std::abs(parseNumber(splitNumber(cell).number, table.mark()).value.value_or(0.0));
        };
        const double factor = table.factor(table.has(LoadColumn::TotalMass) ? LoadColumn::TotalMass : LoadColumn::Mass);
        std::size_t count = 0;
        for (const LoadLine& line : m_lines) {
            if (line.table != &table || isBlankCell(m_grid.cell(line.weight.row, column))) continue;
            const double mass = std::abs(line.weight.mass.value_or(0.0)) / factor;
            const double product = mass * sizeOf(table.text(line.weight.row, arm));
            // The arm is printed to a centimetre, and the moment perhaps without decimals.
            if (std::abs(sizeOf(m_grid.cell(line.weight.row, column)) - product) > 0.005 * (product + mass) + 0.5)
                return std::nullopt;
            count += product > 10.0 ? 1 : 0;
        }
        return count;
    }

    /// A column of mass × arm says nothing new. One or two rows may be so by chance, unless its title agrees.
    void passOverMoments(TableReader& table) const {
        for (const std::size_t column : std::vector(table.header().others)) {
            const std::string title = bareWords(table.header().titles[column]);
            if (title.starts_with("fs") || title.starts_with("free")) continue;
            const std::size_t least = title.find("mom") != std::string::npos ? 0 : 3;
            for (const std::size_t arm : {LoadColumn::X, LoadColumn::Y, LoadColumn::Z})
                if (table.has(arm) && rowsWithMoment(table, column, arm) >= least) table.passOver(column);
        }
    }

    /// Numbers without a unit are taken for tonnes and metres only if the ship could carry them so.
    void checkPlausible(TableReader& table) const {
        if (m_ship == nullptr) return;
        std::map<ConditionId, double> masses;
        double most = 0.0, placed = 0.0;
        Vec3 moment;
        for (const LoadLine& line : m_lines) {
            if (line.table != &table) continue;
            most = std::max(most, masses[line.condition] += line.weight.mass.value_or(0.0));
            if (!line.weight.centre || line.kind == RowKind::Tank) continue;
            placed += std::abs(line.weight.mass.value_or(0.0));
            moment += std::abs(line.weight.mass.value_or(0.0)) * *line.weight.centre;
        }
        for (const std::size_t spec : {LoadColumn::Mass, LoadColumn::TotalMass, LoadColumn::UnitMass})
            if (most > m_ship->greatestDisplacement && table.lacksUnit(spec) && !table.has(LoadColumn::MassUnit))
                table.ask(spec,
                          fmt::format("names no unit. In tonnes it comes to {:.9g}, and she cannot float more than "
                                      "{:.6g}. Say its unit, as in {{}}.",
                                      most, m_ship->greatestDisplacement),
                          table.header().columns[spec]->title + " (kg)");
        const Bounds& hull = m_ship->hull;
        for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
            const std::size_t spec = LoadColumn::X + static_cast<std::size_t>(axis);
            const double centre = moment[axis] / placed, margin = axis == Axis::X ? 0.0 : hull.size().x;
            if ((centre < hull.min[axis] - margin || centre > hull.max[axis] + margin) && table.lacksUnit(spec))
                table.ask(spec,
                          fmt::format("names no unit. In metres from the origin, its centre is at {:.6g}, clear of "
                                      "the hull. Say its unit and from where it counts, as in {{}}.",
                                      centre),
                          labelOfColumn(kLoadColumns[spec]) + (axis == Axis::X ? " (m) forward of midships" : " (mm)"));
        }
    }

    const TextGrid& m_grid;
    InputTable m_wanted;
    ConditionId m_otherwise;
    ProjectMerge& m_merge;
    const ShipMeasures* m_ship;
    CompartmentFinder m_compartments;
    std::vector<TableReader> m_parts;
    std::vector<LoadLine> m_lines;
    std::vector<LoadLine> m_results;       ///< totals and headings, which are left out
    std::optional<ConditionId> m_carried;  ///< that of the last row so far
    std::set<ConditionId> m_declared;      ///< by a row of their own, so that even "lightship" is a condition
    std::set<std::size_t> m_withLightship;
    std::set<std::tuple<std::size_t, CompartmentId, RowKind>> m_filled;
};

}  // namespace

Problems importLoads(const TextGrid& grid, InputTable table, const ConditionId& otherwise, ProjectMerge& merge,
                     const ShipMeasures* ship) {
    return LoadReader(grid, table, otherwise, merge, ship).read();
}

}  // namespace floodline
