// Tables with a header row as parts of a project.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "model/core/Axes.h"
#include "model/project/Project.h"
#include "model/sheets/ShipMeasures.h"
#include "model/text/Header.h"

namespace floodline {

/// Weights, fills and a whole loading have one reader, and differ in what a row is if it does not show it.
enum class InputTable { Compartments, Weights, Fills, Loading, Cases, Distribution, Limits };

/// In the order in which they are imported.
inline constexpr std::array kInputTables{InputTable::Compartments, InputTable::Weights, InputTable::Fills,
                                         InputTable::Loading,      InputTable::Cases,   InputTable::Distribution,
                                         InputTable::Limits};

/// "rooms", which is also the usual name of its sheet.
std::string_view nameOf(InputTable table);
std::span<const ColumnSpec> columnsOf(InputTable table);

/// The row of titles, if a table of cases is a matrix, with a column for each compartment; nothing if it is a list.
std::optional<std::size_t> caseMatrixRow(const TextGrid& grid, std::span<const Compartment> compartments);

/// What becomes of the items that are in the project already.
enum class MergeMode {
    Update,   ///< a row changes the item of its name, in the columns that it gives; the others stay
    Add,      ///< likewise, but every weight is a new one
    Replace,  ///< each list for which there is a row becomes what the tables give
};

/// In the condition column, this name stands for the weights that every condition shares.
inline constexpr std::string_view kLightshipName = "lightship";

class ProjectMerge;

/// One import of any number of tables. Each call throws InputError that names every bad cell and every question; the
/// project is then to be dropped.
class TableImport {
public:
    explicit TableImport(Project& project, MergeMode mode = MergeMode::Update);
    ~TableImport();

    /// Rows that name no condition go to `condition`, and a condition that the project lacks is made. Mesh files are
    /// relative to the table's file.
    void add(InputTable table, const TextGrid& grid, const ConditionId& condition = {},
             const ShipMeasures* ship = nullptr);
    /// What was left out of the tables, and what was added to each list, changed, kept and removed.
    Problems finish();

private:
    std::unique_ptr<ProjectMerge> m_merge;
    Problems m_problems;
};

/// Whether a weight of this name, or a condition, compartment or case of this id, would be taken for something else in
/// a table.
bool isReservedName(std::string_view name);

template <typename Row>
struct ImportedTable {
    std::vector<Row> rows;
    Problems problems;  ///< notes and warnings, such as a column that was not used
};

struct LevelRow {
    double volume = 0.0;  ///< m³
    Attitude attitude;    ///< radians
    std::size_t row = 0;  ///< in the grid, for messages
};

std::span<const ColumnSpec> levelQueryColumns();
ImportedTable<LevelRow> importLevelQueries(const TextGrid& grid);

}  // namespace floodline
