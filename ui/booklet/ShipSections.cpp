// The sections that describe the ship, whatever her load.

#include <numeric>

#include "compute/stability/tables/Conventions.h"
#include "compute/stability/tables/ShipTables.h"
#include "model/core/Files.h"
#include "model/project/Boundaries.h"
#include "model/project/Names.h"
#include "ui/booklet/SectionParts.h"
#include "ui/paint/Charts.h"
#include "ui/paint/Strings.h"
#include "ui/paint/drawing/TankPlan.h"

namespace floodline {
namespace {

constexpr std::size_t kMostPlans = 6;
constexpr std::size_t kMostSections = 8;

Table untitled(Table table) {
    table.title.clear();
    return table;
}

void addHullSource(Blocks& blocks, const Ship& ship) {
    const auto* source = std::get_if<MeshSource>(&ship.project->hull.form);
    if (!source) return;
    const ImportedMesh& hull = *ship.geometry->moulded;
    blocks.emplace_back(Heading{ReportText::tr("Hull surface"), false});
    const QString origin = ReportText::tr("The hull was read from %2, and has %1 triangles.")
                               .arg(QString::number(hull.mesh.triangles.size()), qPath(source->file.filename()));
    blocks.emplace_back(Paragraph{origin + ' ' +
                                  (hull.repairs.empty() ? ReportText::tr("It needed no repair.")
                                                        : ReportText::tr("It was repaired as follows."))});
    for (const Repair& repair : hull.repairs) blocks.emplace_back(Paragraph{"•  " + qString(repair.description)});
    if (hull.assumedRim.empty()) return;

    const QString deck = ReportText::tr(
        "The file has no deck. One was assumed across its open rim, and is marked in the drawings. Every result in "
        "which that rim is under water depends on it.");
    const QString status = source->deckConfirmed ? ReportText::tr("The user has confirmed that it is watertight.")
                                                 : ReportText::tr("It has not been confirmed to be watertight.");
    blocks.emplace_back(
        Paragraph{deck + ' ' + status, source->deckConfirmed ? Paragraph::Kind::Body : Paragraph::Kind::Warning});
}

Table frameSpacingTable(const FrameTable& frames) {
    Table table{"frames",
                "Frame spacing",
                {{"frame", "From frame", "", 0}, {"x_m", "At x", "m"}, {"spacing_m", "Spacing", "m"}}};
    for (const FrameSpacing& row : frames.spacings) {
        table.rows.push_back({static_cast<double>(row.fromFrame), frameX(frames, row.fromFrame), row.spacing});
    }
    return table;
}

Table bulkheadsTable(const Project& project) {
    Table table{"bulkheads",
                "Bulkheads and decks",
                {{"name", "Name"}, {"kind", "Kind"}, {"position_m", "Position", "m"}, {"frame", "Frame"}}};
    for (const Bulkhead& bulkhead : project.bulkheads) {
        const double position = resolve(bulkhead.position, bulkhead.axis, project).value.value_or(NAN);
        const Axis axis = bulkhead.axis;
        const char* kind = axis == Axis::X ? "Transverse, at x" : axis == Axis::Y ? "Longitudinal, at y" : "Deck, at z";
        table.rows.push_back(
            {bulkhead.name, kind, position, axis == Axis::X ? frameText(project.frames, position) : ""});
    }
    return project.frames.spacings.empty() ? selectColumns(table, {"name", "kind", "position_m"}) : table;
}

std::vector<double> placesThroughCompartments(const Ship& ship, Axis axis, std::size_t most, std::size_t tried) {
    std::vector<std::size_t> compartments(ship.geometry->compartments.size());
    std::iota(compartments.begin(), compartments.end(), 0);
    std::vector<double> all = cutsCovering(ship, compartments, axis, tried);
    if (all.empty()) all = {suggestedCuts(ship, {})[axis]};
    std::ranges::sort(all);
    if (all.size() <= most) return all;
    std::vector<double> spread;
    for (std::size_t i = 0; i < most; ++i) spread.push_back(all[(2 * i + 1) * all.size() / (2 * most)]);
    return spread;
}

Chart byDraft(const Table& table, const std::vector<std::string>& keys) {
    Chart chart = tableChart(table, {}, keys);
    chart.xIsVertical = true;
    return chart;
}

/// Her tanks, or every compartment if she has none.
std::vector<const Compartment*> compartmentsWithTables(const Project& project) {
    std::vector<const Compartment*> tanks;
    for (const std::size_t index : tanksOf(project)) tanks.push_back(&project.compartments[index]);
    if (!tanks.empty()) return tanks;
    for (const Compartment& compartment : project.compartments) tanks.push_back(&compartment);
    return tanks;
}

}  // namespace

Blocks particularsSection(const SectionInputs& inputs) {
    Blocks blocks{NewPage{}, TableBlock{untitled(particularsTable(inputs.ship))}};
    addHullSource(blocks, inputs.ship);
    return blocks;
}

Blocks conventionsSection(const SectionInputs& inputs) {
    Blocks blocks{TableBlock{untitled(conventionsTable())}};
    Table methods{"methods", "Free surfaces in this booklet", {{"condition", "Condition"}, {"method", "Method"}}};
    for (const Condition* condition : chosenConditions(inputs)) {
        methods.rows.push_back({idAndName(condition->id.text, condition->name).toStdString(),
                                std::string(methodText(condition->freeSurface))});
    }
    if (!methods.rows.empty()) blocks.emplace_back(TableBlock{std::move(methods)});
    return blocks;
}

Blocks arrangementSection(const SectionInputs& inputs) {
    const Ship& ship = inputs.ship;
    const auto draw = [&](FigureView view, double depth) {
        inputs.progress.throwIfCancelled();
        return inputs.draughtsman.draw({ship}, view, depth);
    };
    std::vector<Figure> lengthwise{draw(FigureView::Profile, suggestedCuts(ship, {}).y)};
    std::vector<double> heights = placesThroughCompartments(ship, Axis::Z, kMostPlans, kMostPlans);
    std::ranges::reverse(heights);
    for (const double z : heights) lengthwise.push_back(draw(FigureView::Plan, z));
    std::vector<Figure> sections;
    for (const double x : placesThroughCompartments(ship, Axis::X, kMostSections, 8 * kMostSections)) {
        sections.push_back(draw(FigureView::Section, x));
    }

    Blocks blocks{NewPage{true}};
    const QRectF plan = lengthwise.back().bounds;
    const std::size_t perPage = plan.width() > 6 * plan.height() ? 3 : 2;
    for (std::size_t first = 0; first < lengthwise.size(); first += perPage) {
        const auto some = std::span(lengthwise).subspan(first, std::min(perPage, lengthwise.size() - first));
        blocks.emplace_back(sheetPicture({some.begin(), some.end()}, {}, 1.0));
    }
    blocks.emplace_back(sheetPicture(std::move(sections), {}, 1.0));
    return blocks;
}

Blocks compartmentsSection(const SectionInputs& inputs) {
    const Project& project = *inputs.ship.project;
    if (project.compartments.empty()) return {};
    Blocks blocks{NewPage{}, TableBlock{withoutEmptyColumns(compartmentsTable(inputs.ship))},
                  TableBlock{withoutEmptyColumns(permeabilitiesTable(inputs.ship))}};
    if (!project.bulkheads.empty()) blocks.emplace_back(TableBlock{bulkheadsTable(project)});
    if (!project.frames.spacings.empty()) blocks.emplace_back(TableBlock{frameSpacingTable(project.frames)});
    return blocks;
}

Blocks hydrostaticsSection(const SectionInputs& inputs) {
    const Table table = hydrostaticsTable(inputs.ship, {}, inputs.progress);
    const Table areas = sectionalAreasTable(inputs.ship);
    constexpr double kHeight = 200;
    return {NewPage{}, TableBlock{table},
            sideBySide({chartPicture(byDraft(table, {"displacement_t"}), kHeight),
                        chartPicture(byDraft(table, {"kb_m", "km_t_m"}), kHeight),
                        chartPicture(byDraft(table, {"lcb_m", "lcf_m"}), kHeight)}),
            Illustrated{chartPicture(tableChart(areas, "x_m", {"area_m2"}), kHeight), {areas}}};
}

Blocks tankTablesSection(const SectionInputs& inputs) {
    Blocks blocks;
    for (const Compartment* compartment : compartmentsWithTables(*inputs.ship.project)) {
        inputs.progress.throwIfCancelled();
        if (blocks.empty()) blocks.emplace_back(NewPage{});
        blocks.emplace_back(TableBlock{tankTable(inputs.ship, compartment->id)});
    }
    return blocks;
}

}  // namespace floodline
