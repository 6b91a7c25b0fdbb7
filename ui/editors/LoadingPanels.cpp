// The loading conditions, and what each holds.

#include <QAction>
#include <QLabel>
#include <QLayout>
#include <QRegularExpression>

#include "compute/ballast/Arrival.h"
#include "model/project/Liquids.h"
#include "ui/document/Workspace.h"
#include "ui/editors/DraftsDialog.h"
#include "ui/editors/Models.h"
#include "ui/editors/OwnedList.h"
#include "ui/editors/PanelParts.h"
#include "ui/editors/Panels.h"
#include "ui/paint/Strings.h"
#include "ui/sheet/GridPane.h"
#include "ui/sheet/GridView.h"
#include "ui/views/drawing/TankEdits.h"
#include "ui/widgets/PlainText.h"

namespace floodline {
namespace {

/// A table of what she carries, above the totals of the current condition.
class LoadPanel final : public TablePanel {
public:
    LoadPanel(EditableModel* model, const QString& name, const QString& placeholder, QWidget* parent)
        : TablePanel(model, name, placeholder, parent), m_workspace(model->workspace()) {
        layout()->addWidget(m_totals);
        connect(&m_workspace.solves, &SolveController::shipChanged, &m_sum, &LiveWork::refresh);
        connect(&m_workspace.selection, &Selection::currentChanged, &m_sum, &LiveWork::refresh);
        connect(&m_sum, &LiveWork::changed, this, &LoadPanel::showTotals);
        m_sum.showIn(*this);
    }

private:
    Live<LoadTotals>::Work addUp() const {
        const std::shared_ptr<const Ship> ship = m_workspace.solves.ship();
        const Condition* condition =
            ship ? findById(ship->project->conditions(), m_workspace.selection.current().condition) : nullptr;
        if (!condition) return {};
        return [ship, condition](const Progress&) { return totalsOf(*ship, *condition); };
    }

    void showTotals() {
        const std::shared_ptr<const LoadTotals> totals = m_sum.recent();
        if (!totals) return m_totals->clear();
        m_totals->setText(totalsText(*totals));
        m_totals->setToolTip(
            toolTipText(tr("Lightship %1\nWeights %2\nLiquids %3")
                            .arg(figureText(totals->lightship, 1, "t"), figureText(totals->weights, 1, "t"),
                                 figureText(totals->liquids, 1, "t"))));
    }

    Workspace& m_workspace;
    QLabel* m_totals = makeFooter("totals");
    Live<LoadTotals> m_sum{[this] { return addUp(); }};
};

void deriveArrival(GridPane& conditions) {
    Workspace& workspace = conditions.model().workspace();
    const std::shared_ptr<const Ship> ship = workspace.solves.isShipCurrent() ? workspace.solves.ship() : nullptr;
    CaseKey row = workspace.selection.current();
    std::string report;
    const bool isAdded = conditions.view().change(QObject::tr("Add an arrival"), false, [&](Project& project) {
        const Condition* departure = findById(project.conditions(), row.condition);
        if (!departure) refuse("Add a departure condition first.");
        if (!ship) refuse("Her tanks have not been measured yet. Try again in a moment.");
        const Arrival arrival = arrivalOf(*ship, *departure);
        project.conditions().push_back(arrival.condition);
        row.condition = arrival.condition.id;
        report = consumptionText(arrival);
        return Problems();
    });
    if (!isAdded) return;
    workspace.selection.setCurrent(row);
    conditions.view().notify({{.severity = Severity::Note, .message = report}});
}

class ConditionsPanel final : public TablePanel {
public:
    ConditionsPanel(Workspace& workspace, QWidget* parent)
        : TablePanel(makeConditionsModel(workspace), "conditions", tr("Add a loading condition"), parent) {
        shareCurrentCondition(pane());
        connect(pane().addCommand("duplicate", tr("Arrival"),
                                  tr("Add a copy of this condition with 10 % of its consumables")),
                &QAction::triggered, this, [this] { deriveArrival(pane()); });
    }

    /// Makes current the condition that is meant, and leaves what it holds to the tables of that.
    bool reveal(const std::string& pointer) override {
        if (pointer == "/conditions") pane().setFocus();
        const bool isWithin = QRegularExpression(R"(^/conditions/\d+/(fills|weights|bulk|windage)/\d)")
                                  .match(qString(pointer))
                                  .hasMatch();
        return (TablePanel::reveal(pointer) && !isWithin) || pointer == "/conditions";
    }
};

void listAllTanks(GridPane& loads) {
    const ConditionId id = loads.model().workspace().selection.current().condition;
    loads.view().change(QObject::tr("List all tanks"), false, [&id](Project& project) {
        const Condition* condition = findById(project.conditions(), id);
        if (!condition) refuse("Add a loading condition first.");
        std::vector<CompartmentId> tanks;
        QStringList assumed;
        for (const Compartment& compartment : project.compartments) {
            if (!isTank(compartment) || listsCompartment(condition->fills, compartment.id)) continue;
            tanks.push_back(compartment.id);
            if (!usualFill(project, compartment.id)) assumed << qString(compartment.id.text);
        }
        if (tanks.empty()) refuse("No other compartment has the purpose Tank or Liquid cargo.");
        for (const CompartmentId& tank : tanks) listTank(project, id, tank);
        if (assumed.isEmpty()) return Problems();
        return Problems{
            {.severity = Severity::Warning,
             .message = "Check the liquid, which is assumed, of " + assumed.join(", ").toStdString() + "."}};
    });
}

}  // namespace

EditorPanel* makeConditionsPanel(Workspace& workspace, QWidget* parent) {
    return new ConditionsPanel(workspace, parent);
}

EditorPanel* makeTankLoadsPanel(Workspace& workspace, QWidget* parent) {
    auto* panel =
        new LoadPanel(makeFillsModel(workspace, ListOwner::Condition), "fills",
                      QObject::tr("Add a tank, and type its per cent, volume, mass, sounding or ullage."), parent);
    GridPane& pane = panel->pane();
    publishListedCompartments(pane);
    QObject::connect(pane.addCommand("rooms", QObject::tr("All Tanks"),
                                     QObject::tr("List every compartment whose purpose is a tank or liquid cargo")),
                     &QAction::triggered, panel, [&pane] { listAllTanks(pane); });
    return panel;
}

EditorPanel* makeLiquidsPanel(Workspace& workspace, QWidget* parent) {
    return new TablePanel(
        makeLiquidsModel(workspace), "liquids",
        QObject::tr("Name a liquid. Every tank that holds it follows its density and takes its colour."), parent);
}

EditorPanel* makeWeightsPanel(Workspace& workspace, QWidget* parent) {
    auto* panel =
        new LoadPanel(makeWeightsModel(workspace, ListOwner::Condition), "weights",
                      QObject::tr("Cargo, stores and crew. Add rows, or paste them from a spreadsheet."), parent);
    QObject::connect(panel->pane().addCommand("heel", QObject::tr("From Drafts…"),
                                              QObject::tr("Find the mass, LCG and TCG from observed drafts and heel")),
                     &QAction::triggered, panel, [&workspace, panel] { DraftsDialog(workspace, panel).exec(); });
    return panel;
}

EditorPanel* makeBulkPanel(Workspace& workspace, QWidget* parent) {
    auto* panel =
        new LoadPanel(makeBulkModel(workspace), "bulk",
                      QObject::tr("Add a hold, and type the mass and the stowage factor of its cargo."), parent);
    publishListedCompartments(panel->pane());
    return panel;
}

EditorPanel* makeExposedDecksPanel(Workspace& workspace, QWidget* parent) {
    return new TablePanel(makeExposedDecksModel(workspace), "exposedDecks",
                          QObject::tr("The decks on which ice forms. Without any, it forms on the top of the hull."),
                          parent);
}

EditorPanel* makeLightshipPanel(Workspace& workspace, QWidget* parent) {
    return new LoadPanel(makeWeightsModel(workspace, ListOwner::Ship), "lightship",
                         QObject::tr("The weights that every condition shares"), parent);
}

}  // namespace floodline
