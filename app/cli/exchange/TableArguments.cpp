#include "app/cli/exchange/TableArguments.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/core/Files.h"
#include "model/project/Names.h"
#include "model/text/Workbook.h"

namespace floodline::cli {
namespace {

std::vector<std::string> sheetsIn(const std::string& file) {
    const std::string bytes = readTextFile(pathFromUtf8(file));
    if (!isZip(bytes))
        throw InputError(file, "--tables",
                         "is not an .xlsx workbook. Give a single table with --rooms, --loading or --cases.");
    return Workbook(bytes, file).sheetNames();
}

Problems sheetsLeftOut(const std::string& file) {
    const std::vector<std::string> sheets = sheetsIn(file);
    Problems notes;
    for (const std::string& sheet : sheets)
        if (std::ranges::none_of(kInputTables, [&](InputTable table) { return sameWords(sheet, nameOf(table)); }))
            notes.push_back({Severity::Warning, file, fmt::format("sheet '{}'", sheet),
                             "is left out, since it is not called rooms, weights, fills, loading, cases, distribution "
                             "or limits. To read it, "
                             "say what it holds, as in --loading FILE --sheet NAME."});
    if (notes.size() < sheets.size()) return notes;
    for (Problem& note : notes) note.severity = Severity::Error;
    throw InputError(std::move(notes));
}

}  // namespace

std::vector<Option> TableArguments::options() {
    constexpr std::array kHelp{"A table of compartments",
                               "A table of weights",
                               "A table of tank loads",
                               "A table of both weights and tanks",
                               "A matrix or a list of cases",
                               "A table of the lightship's mass along her",
                               "A table of permissible shear forces and bending moments"};
    std::vector<Option> options;
    for (std::size_t index = 0; index < kInputTables.size(); ++index)
        options.push_back({fmt::format("--{}", nameOf(kInputTables[index])), "TABLE",
                           fmt::format("{}; may be repeated", kHelp[index]), &m_files[index]});
    options.push_back({"--tables", "TABLE", "A workbook whose sheets are called after those seven", &m_workbooks});
    options.push_back({"--merge",
                       "",
                       "Change the items that rows name (default), add every weight as new, or replace whole lists",
                       &m_merge,
                       {"update", "add", "replace"}});
    return options;
}

bool TableArguments::isEmpty() const {
    return m_workbooks.empty() && std::ranges::all_of(m_files, &std::vector<std::string>::empty);
}

std::vector<TextGrid> TableArguments::gridsOf(InputTable table, const TableChoices& choices) const {
    std::vector<TextGrid> grids;
    for (const std::string& file : m_workbooks)
        for (const std::string& sheet : sheetsIn(file))
            if (sameWords(sheet, nameOf(table)))
                grids.push_back(readGrid(pathFromUtf8(file), {.sheet = sheet, .columns = choices.columns}));
    for (const std::string& file : m_files[static_cast<std::size_t>(table)])
        grids.push_back(readGrid(pathFromUtf8(file), choices, nameOf(table)));
    return grids;
}

Problems TableArguments::addTo(Project& project, const ConditionId& condition, const TableChoices& choices,
                               const std::function<ShipMeasures()>& measure) const {
    Problems leftOut;
    for (const std::string& file : m_workbooks) std::ranges::move(sheetsLeftOut(file), std::back_inserter(leftOut));
    TableImport import(project, m_merge == "add"       ? MergeMode::Add
                                : m_merge == "replace" ? MergeMode::Replace
                                                       : MergeMode::Update);
    std::vector<std::pair<InputTable, TextGrid>> tables;
    for (const InputTable table : kInputTables)
        for (TextGrid& grid : gridsOf(table, choices)) tables.emplace_back(table, std::move(grid));
    if (tables.size() > 1 && !choices.columns.empty())
        throw InputError("", "--column", "can only be about one table. Import the tables one at a time.");
    for (const auto& [table, grid] : tables) {
        const ShipMeasures ship = measure();
        import.add(table, grid, condition, &ship);
    }
    Problems report = import.finish();
    report.insert(report.end(), leftOut.begin(), leftOut.end());
    return report;
}

}  // namespace floodline::cli
