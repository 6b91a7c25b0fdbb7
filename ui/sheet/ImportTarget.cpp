#include "ui/sheet/ImportTarget.h"

#include <fmt/format.h>

#include <set>

#include "model/project/Edits.h"
#include "model/sheets/TableReader.h"
#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/sheet/EditableModel.h"
#include "ui/sheet/RangeEdits.h"

namespace floodline {
namespace {

std::optional<Quantity> quantityOfField(const FieldInfo& field) {
    for (const Quantity quantity :
         {Quantity::Length, Quantity::Area, Quantity::Volume, Quantity::Mass, Quantity::Density, Quantity::Angle,
          Quantity::Time, Quantity::Flow, Quantity::Moment, Quantity::Speed, Quantity::Fraction})
        if (unitFactor(field.column.unit, quantity)) return quantity;
    return field.kind == FieldKind::Number ? std::optional(Quantity::Number) : std::nullopt;
}

Sense senseOfField(std::string_view key) {
    if (isAmong(key, "x_m lcg_m outlet_x_m")) return Sense::X;
    if (isAmong(key, "y_m tcg_m outlet_y_m")) return Sense::Y;
    return isAmong(key, "z_m vcg_m outlet_z_m") ? Sense::Z : Sense::None;
}

/// A number goes to its field in that field's unit and axes. Any other cell is for the field to read.
Input inputFrom(TableReader& table, std::size_t row, std::size_t column, const ColumnSpec& spec) {
    const std::string_view cell = table.isBlank(row, column) && spec.quantity ? "" : table.text(row, column);
    const std::vector<NamedUnit> units = unitsOf(spec.quantity.value_or(Quantity::Number));
    if (units.empty()) return {std::string(cell), table.mark()};
    if (holdsNumber(cell))
        return {fmt::format("{}", table.number(row, column).value_or(0.0)), DecimalMark::Point,
                std::string(units.front().name)};
    if (spec.sense != Sense::None) table.limit(row, column);  // which refuses a name in a column that counts backwards
    const auto unit = std::ranges::find(units, table.factor(column), &NamedUnit::factor);
    return {std::string(cell), table.mark(), std::string(unit == units.end() ? units.front().name : unit->name)};
}

}  // namespace

ImportTarget::ImportTarget(Workspace& workspace, InputTable table, ConditionId condition)
    : m_workspace(workspace),
      m_title(table == InputTable::Compartments   ? QObject::tr("Compartments")
              : table == InputTable::Cases        ? QObject::tr("Cases")
              : table == InputTable::Distribution ? QObject::tr("Lightship Distribution")
              : table == InputTable::Limits       ? QObject::tr("Limits of Strength")
                                                  : QObject::tr("Loading Condition")),
      m_table(table),
      m_condition(condition.text.empty() ? freshConditionId(workspace.document.project()) : std::move(condition)),
      m_ship(workspace.solves.ship()) {}

ImportTarget::ImportTarget(const EditableModel& model)
    : ImportTarget(model.workspace(), InputTable::Compartments, model.importCondition()) {
    m_title = model.title();
    m_table = model.inputTable();
    m_model = &model;
    if (!m_table) describeFields();
}

void ImportTarget::describeFields() {
    for (int column = 0; column < m_model->fieldCount(); ++column) {
        const FieldInfo& field = m_model->field(column);
        ColumnSpec spec{
            .key = field.column.key, .quantity = quantityOfField(field), .sense = senseOfField(field.column.key)};
        spec.aliases =
            m_aliases.emplace_back(fmt::format("{} {} {} {}", bareWords(field.column.title),
                                               bareWords(labelOfColumn(spec)), bareWords(spec.key), field.aliases));
        m_specs.push_back(spec);
    }
}

std::string ImportTarget::usualSheet() const {
    return m_table ? std::string(nameOf(*m_table)) : m_title.toLower().replace(' ', '_').toStdString();
}

bool ImportTarget::isLoading() const {
    return m_table == InputTable::Weights || m_table == InputTable::Fills || m_table == InputTable::Loading;
}

bool ImportTarget::hasHeader(const TextGrid& grid, const Project& project) const {
    if (grid.rows.size() < 2) return false;
    if (const auto row = m_table == InputTable::Cases ? caseMatrixRow(grid, project.compartments) : std::nullopt) {
        const CompartmentFinder compartments(project.compartments);
        return std::ranges::any_of(grid.rows[*row],
                                   [&](const std::string& cell) { return compartments.find(cell).has_value(); });
    }
    const std::optional<TableHeader> header = findHeader(grid, specs());
    return header && std::ranges::count_if(header->columns, &std::optional<FoundColumn>::has_value) >= 2;
}

ColumnOffer ImportTarget::offerFor(const TextGrid& grid, const Project& project) const {
    if (const auto row = m_table == InputTable::Cases ? caseMatrixRow(grid, project.compartments) : std::nullopt) {
        ColumnOffer offer{.titles = {"case", "name", "compartment", "state"}, .titleRow = *row};
        for (const Compartment& compartment : project.compartments) offer.titles << qString(compartment.id.text);
        return offer;
    }
    if (isLoading()) return {specs(), findHeaders(grid, specs())};
    const std::optional<TableHeader> header = findHeader(grid, specs());
    return {specs(), header ? std::vector{*header} : std::vector<TableHeader>()};
}

std::optional<ShipMeasures> ImportTarget::measures(const Project& project) const {
    const auto shapeOf = [](const Project& any) {
        return std::tie(any.hull, any.perpendiculars, any.frames, any.bulkheads, any.compartments);
    };
    if (m_ship && shapeOf(*m_ship->project) == shapeOf(project)) return measuresOf(project, *m_ship->geometry);
    try {
        return measuresOf(project, *GeometryBuilder().build(project));
    } catch (const InputError&) {
        return std::nullopt;  // she has no hull yet
    }
}

Problems ImportTarget::merge(Project& project, const TextGrid& grid, MergeMode mode,
                             const ConditionId& condition) const {
    const std::optional<ShipMeasures> measured = measures(project);
    const ShipMeasures* ship = measured ? &*measured : nullptr;
    if (!m_table) return mergeByFields(project, grid, mode, ship);
    const bool hadCases = !project.cases().empty();
    TableImport import(project, mode);
    import.add(*m_table, grid, condition, ship);
    Problems report = import.finish();
    // A project without cases is solved intact, and keeps that row.
    if (!hadCases && !project.cases().empty() && !findById(project.cases(), CaseId{"intact"}))
        project.cases().insert(project.cases().begin(), {.id = {"intact"}});
    return report;
}

Problems ImportTarget::mergeByFields(Project& project, const TextGrid& grid, MergeMode mode,
                                     const ShipMeasures* ship) const {
    TableReader table(grid, m_specs, {ship, true});
    const int before = m_model->count(project);
    std::multimap<std::string, int> unmatched;
    for (int row = 0; row < before; ++row) unmatched.emplace(m_model->keyOf(project, row), row);
    std::vector<RowRoute> rows;
    for (const std::size_t from : table.rows()) {
        RowRoute& route = rows.emplace_back(RowRoute{from});
        const std::string key(table.text(from, 0));
        const auto found = unmatched.lower_bound(key);
        if (!table.has(0) || mode == MergeMode::Add || found == unmatched.end() || found->first != key) continue;
        route.to = found->second;
        unmatched.erase(found);
    }
    std::vector<ColumnRoute> columns;
    for (const std::optional<FoundColumn>& found : table.header().columns)
        if (found) columns.push_back({found->column, static_cast<int>(found->spec)});
    std::map<std::pair<std::size_t, int>, Input> inputs;
    for (const RowRoute& row : rows)
        for (const ColumnRoute& column : columns)
            if (m_model->isWritable(column.to))
                inputs[{row.from, column.to}] = inputFrom(table, row.from, column.to, m_specs[column.to]);
    Problems report = table.finish();
    if (rows.empty()) return report;

    writeRoutes(*m_model, project, rows, columns, [&](const RowRoute& row, const ColumnRoute& column) {
        return inputs[{row.from, column.to}];
    });
    std::vector<int> others;
    others.reserve(unmatched.size());
    for (const auto& entry : unmatched) others.push_back(entry.second);
    std::ranges::sort(others);
    if (mode == MergeMode::Replace) m_model->remove(project, others);
    const std::size_t replaced = before - others.size();
    report.insert(report.begin(),
                  {Severity::Note, "", "",
                   fmt::format("Added {}, replaced {}, and {} {} that the table lacks.", rows.size() - replaced,
                               replaced, mode == MergeMode::Replace ? "removed" : "kept", others.size())});
    return report;
}

}  // namespace floodline
