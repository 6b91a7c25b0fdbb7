#include <fmt/format.h>

#include "compute/damage/GeneratedCases.h"
#include "compute/table/Fields.h"

namespace floodline {
namespace {

struct ExtentRow {
    const DamageExtent* extent = nullptr;
    double cases = 0.0;
};

struct GeneratedRow {
    const GeneratedCase* made = nullptr;
    const DamageExtent* extent = nullptr;
    std::string compartments;
    Bounds bounds;
    double volume = 0.0;
    bool isComplete = true;
};

std::optional<double> ifLimited(double value) {
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string whereApplied(const DamageExtent& extent) {
    std::string text = "anywhere";
    if (extent.kind == ExtentKind::Raking) text = "outer bottom, from forward";
    if (extent.compartments)
        text = *extent.compartments == 1 ? "between bulkheads" : fmt::format("{} compartments", *extent.compartments);
    if (std::isfinite(extent.aftmost)) text += fmt::format(", forward of x = {:.2f} m", extent.aftmost);
    if (std::isfinite(extent.foremost)) text += fmt::format(", aft of x = {:.2f} m", extent.foremost);
    if (extent.machinery != MachineryDamage::Anywhere)
        text += fmt::format(", {}machinery {}", extent.onlyAftMachinery ? "aft " : "",
                            extent.machinery == MachineryDamage::Alone ? "alone" : "spared");
    return text;
}

std::string_view directionName(const GeneratedCase& made) {
    if (made.fromEitherSide) return "either side";
    return made.from == DamageFrom::Below ? "below" : made.from == DamageFrom::Port ? "port" : "starboard";
}

std::string caseCount(std::size_t count) {
    return fmt::format("{} case{}", count, count == 1 ? "" : "s");
}

}  // namespace

Table damageExtentTable(const GeneratedCases& generated) {
    using Row = ExtentRow;
    static const Fields<Row> kFields = {
        {{"extent", "Damage"}, [](const Row& row) { return row.extent->name; }},
        {{"clause", "Clause"}, [](const Row& row) { return row.extent->clause; }},
        {{"length_m", "Length", "m", 2}, [](const Row& row) { return ifLimited(row.extent->length); }},
        {{"breadth_m", "Breadth", "m", 2}, [](const Row& row) { return ifLimited(row.extent->breadth); }},
        {{"height_m", "Height", "m", 2}, [](const Row& row) { return ifLimited(row.extent->height); }},
        {{"cases", "Cases", "", 0}, [](const Row& row) { return row.cases; }},
        {{"applied", "Applied"}, [](const Row& row) { return whereApplied(*row.extent); }},
        {{"bulkhead_spacing_m", "Least bulkhead spacing", "m", 2},
         [](const Row& row) {
             return row.extent->bulkheadSpacing > 0.0 ? std::optional(row.extent->bulkheadSpacing) : std::nullopt;
         }},
        {{"source", "Source"}, [](const Row& row) { return row.extent->confirmed ? "confirmed" : "unconfirmed"; }}};

    std::vector<Row> rows;
    rows.reserve(generated.rule.extents.size());
    for (const DamageExtent& extent : generated.rule.extents) rows.push_back({&extent});
    for (const GeneratedCase& made : generated.cases) rows[made.extent].cases += 1.0;
    Table table = tableOf("extents", "Extents of damage: " + generated.rule.title, kFields, rows);
    table.notes = generated.rule.notes;
    if (std::any_of(rows.begin(), rows.end(), [](const Row& row) { return !row.extent->confirmed; }))
        table.notes.emplace_back("An unconfirmed extent has not been checked against an official text.");
    return table;
}

Table generatedCaseTable(const Ship& ship, const GeneratedCases& generated) {
    using Row = GeneratedRow;
    static const Fields<Row> kFields = {
        {{"case", "Case"}, [](const Row& row) { return row.made->damage.id.text; }},
        {{"extent", "Damage"}, [](const Row& row) { return row.extent->name; }},
        {{"from", "From"}, [](const Row& row) { return directionName(*row.made); }},
        {{"size", "Extent"}, [](const Row& row) { return row.made->isLesser ? "lesser" : "full"; }},
        {{"aft_m", "Aft", "m", 2}, [](const Row& row) { return row.bounds.min.x; }},
        {{"forward_m", "Forward", "m", 2}, [](const Row& row) { return row.bounds.max.x; }},
        {{"volume_m3", "Floodable", "m³", 1}, [](const Row& row) { return row.volume; }},
        {{"compartments", "Compartments"}, [](const Row& row) { return row.compartments; }},
        {{"complete", "Complete"}, [](const Row& row) { return row.isComplete ? "yes" : "no"; }}};

    std::vector<Row> rows;
    rows.reserve(generated.cases.size());
    for (const GeneratedCase& made : generated.cases) {
        Row& row = rows.emplace_back(
            Row{&made, &generated.rule.extents[made.extent], compartmentIdsText(*ship.project, made.compartments)});
        row.isComplete = !generated.incomplete.contains(made.compartments);
        for (const std::size_t index : made.compartments) {
            const Compartment& compartment = ship.project->compartments[index];
            row.bounds.include(ship.geometry->compartments[index].bounds);
            row.volume += permeabilityOf(compartment) * ship.compartment(index).volume();
        }
    }
    Table table = tableOf("cases", "Generated cases", kFields, rows);
    table.notes = {generationSummary(generated)};
    return table;
}

std::string generationSummary(const GeneratedCases& generated) {
    std::string text = caseCount(generated.cases.size());
    const auto lesser =
        std::count_if(generated.cases.begin(), generated.cases.end(), [](const auto& made) { return made.isLesser; });
    text += lesser > 0 ? fmt::format(", {} of lesser extent.", lesser) : ".";
    if (generated.alreadyThere > 0)
        text += fmt::format(" Left out: {} that the project has already.", caseCount(generated.alreadyThere));
    if (generated.replaced > 0)
        text += generated.isUpToDate() ? " The project has just these."
                                       : fmt::format(" They replace {} of this rule.", caseCount(generated.replaced));
    if (!generated.remedy.empty())
        text +=
            fmt::format(" Not complete, and so unable to pass: {}. {}", generated.incomplete.size(), generated.remedy);
    return text;
}

}  // namespace floodline
