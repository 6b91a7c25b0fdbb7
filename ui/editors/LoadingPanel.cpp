#include <QAction>
#include <QLabel>
#include <QTabWidget>

#include "model/project/Liquids.h"
#include "ui/document/Workspace.h"
#include "ui/editors/DraftsDialog.h"
#include "ui/editors/Models.h"
#include "ui/editors/OwnedList.h"
#include "ui/editors/PanelParts.h"
#include "ui/editors/Panels.h"
#include "ui/sheet/GridPane.h"
#include "ui/widgets/PlainText.h"

namespace floodline {
namespace {

class LoadingPanel final : public EditorPanel {
public:
    LoadingPanel(Workspace& workspace, QWidget* parent) : EditorPanel(parent), m_workspace(workspace) {
        setWindowTitle(tr("Loading"));
        shareCurrentCondition(*m_conditions);
        publishListedCompartments(*m_fills);
        connect(m_weights->addCommand("heel", tr("From Drafts…"),
                                      tr("Find the mass, LCG and TCG from observed drafts and heel")),
                &QAction::triggered, this, [this] { DraftsDialog(m_workspace, this).exec(); });
        connect(m_fills->addCommand("rooms", tr("All Tanks"),
                                    tr("List every compartment whose purpose is a tank or liquid cargo")),
                &QAction::triggered, this, &LoadingPanel::listTanks);
        stackIn(*this, {new AdaptiveSplitter(m_conditions, tabsOf({m_weights, m_fills, m_lightship, m_windage}), 30),
                        m_totals});
        connect(&workspace.solves, &SolveController::shipChanged, &m_sum, &LiveWork::refresh);
        connect(&workspace.selection, &Selection::currentChanged, &m_sum, &LiveWork::refresh);
        connect(&m_sum, &LiveWork::changed, this, &LoadingPanel::showTotals);
        m_sum.resume();
    }

    bool reveal(const std::string& pointer) override {
        if (m_lightship->reveal(pointer)) return true;
        if (pointer == "/conditions") m_conditions->setFocus();
        if (!m_conditions->reveal(pointer)) return pointer == "/conditions";
        if (!m_weights->reveal(pointer) && !m_windage->reveal(pointer)) m_fills->reveal(pointer);
        return true;
    }

private:
    void listTanks() {
        m_fills->model().edit(tr("List all tanks"), [this](Project& project) {
            Condition* condition = findById(project.conditions(), m_workspace.selection.current().condition);
            if (!condition) refuse("Add a loading condition first.");
            const std::size_t listed = condition->fills.size();
            for (const Compartment& compartment : project.compartments) {
                if (isTank(compartment) && !listsCompartment(condition->fills, compartment.id))
                    condition->fills.push_back(
                        usualFill(project, compartment.id).value_or(Fill{compartment.id, project.waterDensity}));
            }
            if (condition->fills.size() == listed) refuse("No other compartment has the purpose Tank or Liquid cargo.");
        });
    }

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
    GridPane* m_conditions =
        new GridPane(makeConditionsModel(m_workspace), "conditions", tr("Add a loading condition"));
    GridPane* m_weights = new GridPane(makeWeightsModel(m_workspace, ListOwner::Condition), "weights",
                                       tr("Cargo, stores and crew. Add rows, or paste them from a spreadsheet."));
    GridPane* m_fills = new GridPane(makeFillsModel(m_workspace, ListOwner::Condition), "fills",
                                     tr("Add a tank, and type its per cent, volume, mass, sounding or ullage."));
    GridPane* m_lightship = new GridPane(makeWeightsModel(m_workspace, ListOwner::Ship), "lightship",
                                         tr("The weights that every condition shares"));
    GridPane* m_windage = new GridPane(makeWindageModel(m_workspace, ListOwner::Condition), "deckCargoWindage",
                                       tr("The profile of this condition's deck cargo, for the wind"));
    QLabel* m_totals = makeFooter("totals");
    Live<LoadTotals> m_sum{[this] { return addUp(); }};
};

}  // namespace

EditorPanel* makeLoadingPanel(Workspace& workspace, QWidget* parent) {
    return new LoadingPanel(workspace, parent);
}

}  // namespace floodline
