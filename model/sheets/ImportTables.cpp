#include "model/sheets/ImportTables.h"

#include "model/sheets/LoadColumns.h"
#include "model/sheets/ProjectMerge.h"
#include "model/sheets/TotalRows.h"

namespace floodline {
namespace {

struct LevelColumn {
    enum : std::size_t { Volume, Heel, Trim };
};
constexpr auto kLevelColumns = std::to_array<ColumnSpec>({
    {"volume_m3", "Of the liquid", "volume vol v", Quantity::Volume, true},
    {"heel_deg", "0 if the column is missing; an empty cell is an error", "heel heelangle angleofheel list roll phi φ",
     Quantity::Angle, false, Sense::Heel},
    {"trim_deg", "", "trim trimangle angleoftrim pitch theta θ", Quantity::Angle, false, Sense::Trim},
});

}  // namespace

std::string_view nameOf(InputTable table) {
    constexpr std::array<std::string_view, kInputTables.size()> kNames{"rooms", "weights",      "fills", "loading",
                                                                       "cases", "distribution", "limits"};
    return kNames[static_cast<std::size_t>(table)];
}

std::span<const ColumnSpec> columnsOf(InputTable table) {
    return table == InputTable::Compartments   ? compartmentColumns()
           : table == InputTable::Cases        ? caseListColumns()
           : table == InputTable::Distribution ? distributionColumns()
           : table == InputTable::Limits       ? strengthLimitColumns()
                                               : kLoadColumns;
}

TableImport::TableImport(Project& project, MergeMode mode) : m_merge(std::make_unique<ProjectMerge>(project, mode)) {}

TableImport::~TableImport() = default;

void TableImport::add(InputTable table, const TextGrid& grid, const ConditionId& condition, const ShipMeasures* ship) {
    const Problems notes =
        table == InputTable::Compartments   ? importCompartments(grid, *m_merge, ship)
        : table == InputTable::Cases        ? importCases(grid, *m_merge, ship)
        : table == InputTable::Distribution ? importDistribution(grid, m_merge->project().strength(), ship)
        : table == InputTable::Limits       ? importStrengthLimits(grid, m_merge->project().strength(), ship)
                                            : importLoads(grid, table, condition, *m_merge, ship);
    m_problems.insert(m_problems.end(), notes.begin(), notes.end());
}

Problems TableImport::finish() {
    Problems report = m_merge->finish();
    report.insert(report.end(), m_problems.begin(), m_problems.end());
    return report;
}

bool isReservedName(std::string_view name) {
    return isNamedLikeTotal(name) || namesLightship(name) || name.starts_with('#') || name.starts_with("//");
}

std::span<const ColumnSpec> levelQueryColumns() {
    return kLevelColumns;
}

ImportedTable<LevelRow> importLevelQueries(const TextGrid& grid) {
    TableReader table(grid, kLevelColumns);
    std::vector<LevelRow> queries;
    for (const std::size_t row : table.rows()) {
        const auto angle = [&](std::size_t spec) {
            return table.has(spec) ? radians(table.requiredNumber(row, spec)) : 0.0;
        };
        queries.push_back({table.requiredNumber(row, LevelColumn::Volume),
                           {angle(LevelColumn::Heel), angle(LevelColumn::Trim)},
                           row});
    }
    return {std::move(queries), table.finish()};
}

}  // namespace floodline
