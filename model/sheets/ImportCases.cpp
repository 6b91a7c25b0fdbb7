#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "model/project/Anchors.h"
#include "model/sheets/DamageText.h"
#include "model/sheets/LoadColumns.h"
#include "model/sheets/ProjectMerge.h"
#include "model/sheets/TotalRows.h"
#include "model/text/Words.h"

namespace floodline {
namespace {

constexpr std::string_view kCaseTitles = "case caseid caseno id damagecase scenario";
constexpr std::string_view kCaseNameTitles = "name casename description";

constexpr std::string_view kOriginTitles = "generatedby";

struct CaseColumn {
    enum : std::size_t {
        Id,
        Compartment,
        State,
        Name,
        Fraction,
        Volume,
        Mass,
        Sounding,
        Ullage,
        Amount,
        Density,
        Liquid,
        Item,
        X,
        Y,
        Z,
        Area,
        Cd,
        Height,
        Moment,
        Opening,
        From,
        To,
        Rate,
        Time,
        Stop,
        Origin,
        AftEnd,
        ForwardEnd
    };
};
constexpr auto kCaseListColumns = std::to_array<ColumnSpec>({
    {"case", "Its id", kCaseTitles, std::nullopt, true},
    {"compartment", "One compartment, or several as `hold1 + hold2`", kCompartmentTitles},
    {"state",
     "`open`, `flooded`, `on_top`, `fill`, `weight`, `shift`, `breach`, `shut`, `pump`, `intact`, or a matrix's cell",
     "state damage damagestate status"},
    {"name", "Of the case", kCaseNameTitles},
    kFractionColumn,
    kVolumeColumn,
    kMassColumn,
    kSoundingColumn,
    kUllageColumn,
    kAmountColumn,
    kDensityColumn,
    kLiquidColumn,
    {"item", "The name of a weight, shift or pump", "item"},
    {"x_m", "A weight's centre, a shift's distance, or a breach's place, which may be limits", "x lcg",
     Quantity::Length, false, Sense::X},
    {"y_m", "", "y tcg", Quantity::Length, false, Sense::Y},
    {"z_m", "", "z vcg", Quantity::Length, false, Sense::Z},
    {"area_m2", "Of a breach; the height is that of a gash", "area", Quantity::Area},
    {"cd", "", "cd dischargecoefficient", Quantity::Fraction},
    {"height_m", "", "height", Quantity::Length},
    kMomentColumn,
    {"opening", "The door that is worked, with the state `open` or `shut`", "opening door"},
    {"from", "Of a pump", "from"},
    {"to", "", "to"},
    {"rate_m3_h", "", "rate", Quantity::Flow},
    {"time_s", "When a door is worked or a pump starts, and when that stops", "time start", Quantity::Time},
    {"stop_s", "", "stop", Quantity::Time},
    {"generated_by", "The rule set that generated the case", kOriginTitles},
    {"x_min_m", "Of a weight that is spread", "xmin extentaft aftextent aftend aftlimit", Quantity::Length, false,
     Sense::XLimit},
    {"x_max_m", "", "xmax extentforward forwardextent forwardend forwardlimit", Quantity::Length, false, Sense::XLimit},
});

/// A generated case that a table changes becomes the user's own.
void settleOrigin(Case& now, const Case& before, bool isBlank) {
    if (std::ranges::is_permutation(now.damage, before.damage))
        now.damage = before.damage;
    else if (!isBlank && now.generatedBy == before.generatedBy)
        now.generatedBy.clear();
}

class CaseListReader {
public:
    CaseListReader(const TextGrid& grid, std::span<const Compartment> compartments, const ShipMeasures* ship)
        : m_table(grid, kCaseListColumns, {ship, true, CaseColumn::State}), m_compartments(compartments) {}

    Problems readInto(ProjectMerge& merge) {
        std::vector<std::pair<CaseId, std::vector<std::size_t>>> cases;
        std::unordered_map<std::string, std::size_t> indices;
        std::string id;
        for (const std::size_t row : m_table.rows()) {
            // Merged cells leave the id on a case's first row alone.
            if (id.empty() || !m_table.text(row, CaseColumn::Id).empty())
                id = m_table.requiredText(row, CaseColumn::Id);
            const auto [entry, isNew] = indices.emplace(id, cases.size());
            if (isNew) cases.push_back({{id}, {}});
            cases[entry->second].second.push_back(row);
        }
        for (const auto& [caseId, rows] : cases) {
            const auto [target, isBlank] = merge.damageCase(caseId);
            const Case before = target;
            clearWhatIsGiven(target);
            for (const std::size_t row : rows) readRow(row, target, merge.project());
            settleOrigin(target, before, isBlank);
        }
        return m_table.finish();
    }

private:
    /// What the table has no columns for stays as it is.
    void clearWhatIsGiven(Case& target) const {
        const auto clear = [&](auto& part, std::initializer_list<std::size_t> specs) {
            if (std::ranges::all_of(specs, [&](std::size_t spec) { return m_table.has(spec); })) part.clear();
        };
        clear(target.name, {CaseColumn::Name});
        clear(target.generatedBy, {CaseColumn::Origin});
        clear(target.damage, {CaseColumn::Compartment});
        clear(target.breaches, {CaseColumn::Area});
        clear(target.weights, {CaseColumn::Mass, CaseColumn::X});
        clear(target.shifts, {CaseColumn::Mass, CaseColumn::X});
        clear(target.fills, {CaseColumn::Density});
        clear(target.fills, {CaseColumn::Liquid});
        clear(target.actions, {CaseColumn::Opening});
        clear(target.pumps, {CaseColumn::Rate});
    }

    void readRow(std::size_t row, Case& target, Project& project) {
        if (target.name.empty()) target.name = m_table.text(row, CaseColumn::Name);
        if (target.generatedBy.empty()) target.generatedBy = m_table.text(row, CaseColumn::Origin);
        const std::string state = bareWords(m_table.text(row, CaseColumn::State));
        const std::string item(m_table.text(row, CaseColumn::Item));
        const auto mass = [&] { return m_table.requiredNumber(row, CaseColumn::Mass); };
        const auto time = [&] { return m_table.number(row, CaseColumn::Time).value_or(0.0); };
        if (!m_table.isBlank(row, CaseColumn::Opening))
            target.actions.push_back({{m_table.requiredText(row, CaseColumn::Opening)}, doorState(row), time()});
        else if (state == "pump")
            target.pumps.push_back({item, space(row, CaseColumn::From), space(row, CaseColumn::To),
                                    m_table.requiredNumber(row, CaseColumn::Rate), time(),
                                    m_table.number(row, CaseColumn::Stop)});
        else if (state == "weight")
            target.weights.push_back({item, mass(), m_table.point(row, CaseColumn::X), false,
                                      readWeightMoment(m_table, row, CaseColumn::Moment),
                                      readExtent(m_table, row, CaseColumn::AftEnd)});
        else if (state == "shift")
            target.shifts.push_back({item, mass(), m_table.shift(row, CaseColumn::X)});
        else if (state == "breach")
            target.breaches.push_back(readBreach(row));
        else if (state == "fill")
            target.fills.push_back(readFill(row, project));
        else if (!m_table.isBlank(row, CaseColumn::Compartment) || !(state.empty() || state == "intact"))
            readDamage(row, state, target);
        else
            refuseStrayValues(row, CaseColumn::Fraction);
    }

    Fill readFill(std::size_t row, Project& project) {
        Fill fill{.compartment = compartment(row),
                  .amount = requiredAmount(row),
                  .freeSurfaceMoment = readFillMoment(m_table, row, CaseColumn::Moment).value_or(MomentKind::Actual)};
        std::optional<RowDensity> density;
        if (!m_table.isBlank(row, CaseColumn::Density)) density = {m_table.requiredNumber(row, CaseColumn::Density)};
        if (!readLiquid(m_table, row, CaseColumn::Liquid, density, project, fill))
            m_table.requiredNumber(row, CaseColumn::Density);
        return fill;
    }

    OpeningState doorState(std::size_t row) {
        m_table.requiredText(row, CaseColumn::State);
        return readChoice<OpeningState>(m_table, row, CaseColumn::State).value_or(OpeningState::Shut);
    }

    Space space(std::size_t row, std::size_t spec) {
        const std::string_view cell = m_table.text(row, spec);
        const std::optional<CompartmentId> id = m_compartments.find(cell);
        if (const std::optional<Outside> outside = enumNamed<Outside>(cell); outside && !(id && id->text == cell))
            return *outside;
        return m_table.compartment(row, spec, m_compartments);
    }

    /// The numbers that a row of damage has no use for show that it was meant as something else.
    void refuseStrayValues(std::size_t row, std::size_t firstSpec) {
        for (std::size_t spec = firstSpec; spec <= CaseColumn::Stop; ++spec) {
            const bool isStray = spec <= CaseColumn::Amount || spec == CaseColumn::Area || spec >= CaseColumn::Rate;
            const std::string_view cell = m_table.text(row, spec);
            if (!isStray || splitNumber(cell).number.find_first_of("123456789") == std::string::npos) continue;
            return m_table.complain(row, spec,
                                    spec == CaseColumn::Area
                                        ? "is the area of a hole. Give the row the state 'breach'."
                                        : "has no meaning in a row of this state. Clear it, or correct the state.");
        }
    }

    Breach readBreach(std::size_t row) {
        Breach breach{.compartment = compartment(row)};
        for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
            const std::size_t spec = CaseColumn::X + static_cast<std::size_t>(axis);
            if (const std::optional<Boundary> limit = m_table.limit(row, spec))
                setLimit(breach.position, breach.positionAnchors, axis, *limit);
            else if (axis != Axis::Y)
                m_table.requiredNumber(row, spec);
        }
        breach.area = m_table.requiredNumber(row, CaseColumn::Area);
        breach.dischargeCoefficient = m_table.number(row, CaseColumn::Cd).value_or(breach.dischargeCoefficient);
        breach.height = m_table.number(row, CaseColumn::Height);
        return breach;
    }

    void readDamage(std::size_t row, const std::string& state, Case& target) {
        const std::optional<Amount> amount = readAmount(m_table, row, CaseColumn::Fraction);
        std::optional<Damage> damage;
        const bool hasAmounts =
            std::ranges::any_of(std::span(m_table.header().columns).subspan(CaseColumn::Fraction, 6),
                                &std::optional<FoundColumn>::has_value);
        if (state == "flooded" && !amount && hasAmounts)
            return m_table.complain(row, CaseColumn::State,
                                    "needs an amount. For a full compartment, give a fraction of 1.");
        refuseStrayValues(
            row, state.empty() || state == "flooded" || state == "ontop" ? CaseColumn::Density : CaseColumn::Fraction);
        if (m_table.text(row, CaseColumn::State).empty()) {
            damage = amount ? Damage{.state = DamageState::Flooded, .amount = *amount} : Damage{};
        } else if (amount && (state == "flooded" || state == "ontop")) {
            damage = Damage{.state = state == "ontop" ? DamageState::OnTop : DamageState::Flooded, .amount = *amount};
        } else {
            ParsedDamage parsed = parseDamage(m_table.text(row, CaseColumn::State), m_table.mark());
            if (!parsed.error.empty()) return m_table.complain(row, CaseColumn::State, std::move(parsed.error));
            damage = parsed.damage;
        }
        if (!damage) return;
        for (const CompartmentId& id : damagedCompartments(row)) {
            damage->compartment = id;
            if (std::ranges::find(target.damage, id, &Damage::compartment) != target.damage.end())
                m_table.complain(
                    row, CaseColumn::Compartment,
                    fmt::format("{} is damaged twice in this case. Remove one row.", quotedExcerpt(id.text)));
            target.damage.push_back(*damage);
        }
    }

    /// One compartment, or several as in "hold1, hold2" or "hold1 + hold2".
    std::vector<CompartmentId> damagedCompartments(std::size_t row) {
        const std::string_view cell = m_table.text(row, CaseColumn::Compartment);
        if (const std::optional<CompartmentId> id = m_compartments.find(cell)) return {*id};
        for (const std::string_view separators : {",;+\n", ",;+\n "}) {
            const std::vector<std::string_view> names = splitAtAny(cell, separators);
            std::vector<CompartmentId> ids;
            for (const std::string_view name : names)
                if (const std::optional<CompartmentId> id = m_compartments.find(withoutPadding(name)))
                    ids.push_back(*id);
            if (!ids.empty() && ids.size() == names.size()) return ids;
        }
        return {compartment(row)};
    }

    CompartmentId compartment(std::size_t row) {
        return m_table.compartment(row, CaseColumn::Compartment, m_compartments);
    }

    Amount requiredAmount(std::size_t row) {
        const std::optional<Amount> amount = readAmount(m_table, row, CaseColumn::Fraction);
        if (!amount) m_table.complain(row, CaseColumn::State, "needs an amount, such as a fraction or a volume_m3.");
        return amount.value_or(Amount{});
    }

    TableReader m_table;
    CompartmentFinder m_compartments;
};

/// The header of a matrix: the first of the rows that name most compartments.
struct MatrixHeader {
    std::size_t row = 0;
    std::size_t compartments = 0;
};

MatrixHeader findMatrixHeader(const TextGrid& grid, const CompartmentFinder& compartments) {
    MatrixHeader best;
    for (std::size_t row = 0; row < std::min<std::size_t>(grid.rows.size(), 200); ++row) {
        const std::vector<std::string>& cells = grid.rows[row];
        const auto named = static_cast<std::size_t>(
            std::ranges::count_if(cells, [&](const std::string& cell) { return compartments.find(cell).has_value(); }));
        if (named > best.compartments) best = {row, named};
        if (named > 0 &&
            std::ranges::any_of(cells, [](const std::string& cell) { return isAmong(bareWords(cell), kCaseTitles); }))
            return {row, named};
    }
    return best;
}

class CaseMatrixReader {
public:
    CaseMatrixReader(const TextGrid& grid, const CompartmentFinder& compartments, std::size_t header)
        : m_grid(grid), m_header(header), m_problems(grid.problems) {
        checkColumnChoices(grid);
        for (std::size_t column = 0; column < grid.rows[header].size(); ++column) bindColumn(column, compartments);
        if (!m_id) m_id = m_name;
        if (!m_id && grid.cell(header, 0).empty()) m_id = 0;
        if (!m_id)
            complain(
                header, 0,
                "the header has no column case. Add one that holds each case's id, or name it with --column 'A=case'.");
        if (m_compartments.empty() && !hasErrors(m_problems))
            complain(header, 0,
                     "this is not a table of cases. Its header needs case, and then either compartment and state, or a "
                     "column for each compartment of the project.");
        throwIfErrors(m_problems, grid.file);
    }

    Problems readInto(ProjectMerge& merge) {
        surveyCells();
        std::unordered_map<std::string_view, std::size_t> rowOfId;
        const std::size_t idColumn = m_id.value_or(0);
        for (std::size_t row = m_header + 1; row < m_grid.rows.size(); ++row) {
            const std::vector<std::string>& cells = m_grid.rows[row];
            if (std::ranges::all_of(cells, &std::string::empty) || cells == m_grid.rows[m_header] ||
                cells.front().starts_with("# "))
                continue;
            const std::string_view id = m_grid.cell(row, idColumn);
            if (isAmong(bareWords(id), kTotalWords)) {
                m_problems.push_back(
                    m_grid.problem(Severity::Note, rowName(row), quotedExcerpt(id) + " is a total, and is left out."));
                continue;
            }
            if (id.empty()) complain(row, idColumn, "needs the case's id.");
            if (const std::string_view reason = reasonForNoValue(id); !reason.empty())
                complain(row, idColumn, std::string(reason));
            if (const auto [first, isNew] = rowOfId.emplace(id, row); !isNew && !id.empty())
                complain(row, idColumn,
                         fmt::format("{} is also in row {}. Rename one.", quotedExcerpt(id), first->second + 1));
            const auto [target, isBlank] = merge.damageCase({std::string(id)});
            const Case before = target;
            readRow(row, target);
            settleOrigin(target, before, isBlank);
        }
        throwIfErrors(m_problems, m_grid.file);
        return std::move(m_problems);
    }

private:
    void bindColumn(std::size_t column, const CompartmentFinder& compartments) {
        const std::optional<std::string> chosen = chosenTitle(m_grid, m_header, column);
        const std::string title = chosen.value_or(std::string(m_grid.cell(m_header, column))), words = bareWords(title);
        if (chosen && words == kIgnoredColumn) return;
        if (!m_id && isAmong(words, kCaseTitles)) {
            m_id = column;
        } else if (!m_name && isAmong(words, kCaseNameTitles)) {
            m_name = column;
        } else if (const std::optional<CompartmentId> id = compartments.find(title)) {
            if (!m_given.insert(*id).second)
                complain(m_header, column, fmt::format("{} has two columns. Remove one.", quotedExcerpt(title)));
            m_compartments.push_back({column, *id});
        } else if (words == kOriginTitles) {
            m_origin = column;
        } else if (holdsDamage(column) && (column > 0 || !title.empty())) {
            // Damage under a misspelt compartment must not be lost, whereas remarks may be.
            complain(m_header, column,
                     fmt::format("{} is not a compartment of the project. Name the compartment with {}, or leave the "
                                 "column out with {}.",
                                 quotedExcerpt(title), columnOption(m_grid, m_header, column, "COMPARTMENT"),
                                 columnOption(m_grid, m_header, column, kIgnoredColumn)));
        } else if (!title.empty()) {
            m_problems.push_back(m_grid.problem(
                Severity::Warning, cellName(m_header, column),
                quotedExcerpt(title) + " is not a compartment of the project, so its column is not used."));
        }
    }

    bool holdsDamage(std::size_t column) const {
        for (std::size_t row = m_header + 1; row < m_grid.rows.size(); ++row)
            if (parseDamage(m_grid.cell(row, column), DecimalMark::Point).damage) return true;
        return false;
    }

    void surveyCells() {
        std::vector<std::string_view> cells;
        for (std::size_t row = m_header + 1; row < m_grid.rows.size(); ++row) {
            for (const CompartmentAtColumn& compartment : m_compartments) {
                const std::string_view cell = m_grid.cell(row, compartment.column);
                if (cell.find_first_of(".,") == std::string_view::npos) continue;
                cells.push_back(cell);
                m_hasBareFractions = m_hasBareFractions || parseNumber(cell, DecimalMark::Point).value.has_value();
            }
        }
        m_mark = m_grid.markAmong(cells);
    }

    void readRow(std::size_t row, Case& target) {
        if (m_name && m_name != m_id) target.name = m_grid.cell(row, *m_name);
        if (m_origin) target.generatedBy = m_grid.cell(row, *m_origin);
        std::erase_if(target.damage, [&](const Damage& damage) { return m_given.contains(damage.compartment); });
        if (!target.damage.empty())
            m_problems.push_back(m_grid.problem(
                Severity::Note, rowName(row),
                fmt::format("{} keeps its damage to {}, for which the table has no column.",
                            quotedExcerpt(target.id.text), quotedExcerpt(target.damage.front().compartment.text))));
        for (std::size_t column = m_grid.rows[m_header].size(); column < m_grid.rows[row].size(); ++column)
            if (!m_grid.cell(row, column).empty())
                return complain(row, column,
                                "lies beyond the last title. Put a cell that holds a comma in quotation marks.");
        for (const CompartmentAtColumn& compartment : m_compartments) {
            const std::string_view cell = m_grid.cell(row, compartment.column);
            ParsedDamage parsed = parseDamage(cell, m_mark);
            if (cell == "1" && m_hasBareFractions) parsed = {{}, "'1' may mean open or full here. Type open or 100%."};
            if (!parsed.error.empty()) complain(row, compartment.column, std::move(parsed.error));
            if (!parsed.damage) continue;
            parsed.damage->compartment = compartment.id;
            target.damage.push_back(std::move(*parsed.damage));
        }
    }

    void complain(std::size_t row, std::size_t column, std::string message) {
        m_problems.push_back(m_grid.problem(Severity::Error, cellName(row, column), std::move(message)));
    }

    struct CompartmentAtColumn {
        std::size_t column = 0;
        CompartmentId id;
    };

    const TextGrid& m_grid;
    std::size_t m_header;
    std::optional<std::size_t> m_id, m_name, m_origin;
    std::set<CompartmentId> m_given;
    std::vector<CompartmentAtColumn> m_compartments;
    DecimalMark m_mark = DecimalMark::Unknown;
    bool m_hasBareFractions = false;
    Problems m_problems;
};

}  // namespace

std::span<const ColumnSpec> caseListColumns() {
    return kCaseListColumns;
}

std::optional<std::size_t> caseMatrixRow(const TextGrid& grid, std::span<const Compartment> compartments) {
    const CompartmentFinder finder(compartments);
    const MatrixHeader matrix = findMatrixHeader(grid, finder);
    const std::optional<TableHeader> list = findHeader(grid, kCaseListColumns);
    // A compartment may be called "tank" or "room", so a title that names a compartment counts as one.
    const auto hasOwn = [&](std::size_t spec) {
        if (!list) return false;
        const std::optional<FoundColumn>& found = list->columns[spec];
        return found && !finder.find(found->title);
    };
    if (hasOwn(CaseColumn::Compartment) || hasOwn(CaseColumn::State)) return std::nullopt;
    return matrix.compartments > 0 ? std::optional(matrix.row) : list ? std::optional(list->row) : std::nullopt;
}

Problems importCases(const TextGrid& grid, ProjectMerge& merge, const ShipMeasures* ship) {
    const std::vector<Compartment>& compartments = merge.project().compartments;
    const std::optional<std::size_t> matrix = caseMatrixRow(grid, compartments);
    return matrix ? CaseMatrixReader(grid, CompartmentFinder(compartments), *matrix).readInto(merge)
                  : CaseListReader(grid, compartments, ship).readInto(merge);
}

}  // namespace floodline
