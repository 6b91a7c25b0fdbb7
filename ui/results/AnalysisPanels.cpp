// A panel for each view of each analysis: a row of fields, its first table and one of its plots.

#include <QComboBox>
#include <QLineEdit>
#include <algorithm>

#include "compute/analyses/Analysis.h"
#include "ui/document/Workspace.h"
#include "ui/paint/Charts.h"
#include "ui/paint/Strings.h"
#include "ui/results/CompartmentChooser.h"
#include "ui/results/FigurePanel.h"
#include "ui/results/ResultPanels.h"
#include "ui/sheet/Input.h"

namespace floodline {
namespace {

/// A thousand steps.
constexpr std::size_t kMostListedValues = 1001;

std::string labelOf(const ViewField& field) {
    return displayTitle({.title = field.title, .unit = field.parameter->unit});
}

Quantity quantityIn(const std::string& unit) {
    using enum Quantity;
    static const std::map<std::string, Quantity> kByUnit{{"m", Length}, {"m²", Area},      {"m³", Volume},
                                                         {"t", Mass},   {"t/m³", Density}, {"°", Angle},
                                                         {"s", Time},   {"t·m", Moment}};
    const auto found = kByUnit.find(unit);
    return found == kByUnit.end() ? Number : found->second;
}

/// Numbers may bring their units, and the decimal mark of the locale.
void takeTyped(const ViewField& field, const Input& input, ParameterValues& values) {
    const Parameter& parameter = *field.parameter;
    const Quantity quantity = quantityIn(parameter.unit);
    if (std::holds_alternative<std::optional<double>>(parameter.empty))
        return values.set(parameter,
                          std::optional(quantity == Quantity::Density ? input.density() : input.number(quantity)));
    if (!std::holds_alternative<std::vector<double>>(parameter.empty)) return values.parse(parameter, input.text);
    std::vector<double> series =
        field.takesOne ? std::vector{input.number(quantity)} : input.series(quantity, kMostListedValues);
    std::ranges::sort(series);
    series.erase(std::unique(series.begin(), series.end()), series.end());
    values.set(parameter, std::move(series));
}

/// The fields are read on the worker, so that a complaint about one takes the same way as the table would.
Figures figuresOf(const Analysis& analysis, const AnalysisView& view, const std::vector<Input>& typed, int plot,
                  const Ship& ship, Solver& solver, const Progress& progress) {
    ParameterValues values = analysis.valuesOf(view);
    for (std::size_t index = 0; index < typed.size(); ++index) {
        try {
            if (!typed[index].text.empty()) takeTyped(view.fields[index], typed[index], values);
        } catch (const InputError& error) {
            throw InputError({}, labelOf(view.fields[index]), error.problems().front().message);
        }
    }
    try {
        const RunOptions options{.toleratesErrors = view.isOfShapesAlone,
                                 .progressOf = [&](const std::string&) { return progress; }};
        Figures figures{analysis.run(std::make_shared<const Ship>(ship), values, solver, options).forPeople().at(0)};
        if (!view.plots.empty()) figures.chart = plotChart(figures.table, view.plots[plot]);
        return figures;
    } catch (const InputError& error) {
        Problems problems = error.problems();
        for (const ViewField& field : view.fields)
            if (problems.front().place == field.parameter->option()) problems.front().place = labelOf(field);
        throw InputError(std::move(problems));
    }
}

/// Adds a field to the panel, and returns what reads it. That gives nothing if there is no compartment to choose.
std::function<std::optional<Input>()> addField(FigurePanel* panel, const ViewField& field, Workspace& workspace) {
    if (field.parameter->key == "compartment") {
        auto* compartments = new CompartmentChooser(workspace);
        panel->addControl(qString(field.title), compartments);
        panel->setExcuse([compartments] {
            return compartments->compartment() ? QString() : QObject::tr("Add a compartment to see its table.");
        });
        QObject::connect(compartments, &CompartmentChooser::compartmentChanged, panel, &FigurePanel::refresh);
        return [compartments] {
            return compartments->compartment() ? std::optional(Input{compartments->compartment()->text}) : std::nullopt;
        };
    }
    const bool isList = std::holds_alternative<std::vector<double>>(field.parameter->empty) && !field.takesOne;
    auto* line = new QLineEdit;
    line->setPlaceholderText(qString(field.placeholder));
    line->setMaximumWidth(line->fontMetrics().horizontalAdvance(QLatin1Char('0')) * (isList ? 16 : 9));
    panel->addControl(qString(labelOf(field)), line);
    QObject::connect(line, &QLineEdit::editingFinished, panel, &FigurePanel::refresh);
    const std::string unit = quantityIn(field.parameter->unit) == Quantity::Number ? "" : field.parameter->unit;
    return [line, unit] { return Input::typed(line->text().toStdString(), unit); };
}

QWidget* makeViewPanel(Workspace& workspace, const Analysis& analysis, const AnalysisView& view) {
    auto* panel = new FigurePanel(workspace, qString(view.title),
                                  view.plots.empty() ? FigurePanel::Parts::Table : FigurePanel::Parts::TableAndPlot);
    std::vector<std::function<std::optional<Input>()>> fields;
    fields.reserve(view.fields.size());
    for (const ViewField& field : view.fields) fields.push_back(addField(panel, field, workspace));
    QComboBox* plots = view.plots.size() > 1 ? new QComboBox : nullptr;
    if (plots) {
        for (const ColumnPlot& plot : view.plots) plots->addItem(qString(plot.title));
        panel->addControl(QObject::tr("Plot"), plots);
        QObject::connect(plots, &QComboBox::currentIndexChanged, panel, &FigurePanel::refresh);
    }
    panel->followShip([&workspace, &analysis, &view, fields, plots]() -> FigurePanel::ShipWork {
        std::vector<Input> typed;
        for (const auto& read : fields) {
            const std::optional<Input> input = read();
            if (!input) return {};
            typed.push_back(*input);
        }
        return [&analysis, &view, typed, solver = workspace.solves.solver(), plot = plots ? plots->currentIndex() : 0](
                   const Ship& ship, const Progress& progress) {
            return figuresOf(analysis, view, typed, plot, ship, *solver, progress);
        };
    });
    return panel;
}

}  // namespace

Docks analysisDocks(Workspace& workspace) {
    Docks docks;
    for (const Analysis& analysis : allAnalyses())
        for (const AnalysisView& view : analysis.views)
            docks.push_back({qString(view.key), makeViewPanel(workspace, analysis, view), view.step});
    return docks;
}

}  // namespace floodline
