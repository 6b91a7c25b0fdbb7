#include <QAction>
#include <QGuiApplication>
#include <QHeaderView>
#include <set>

#include "ui/document/Workspace.h"
#include "ui/editors/Models.h"
#include "ui/editors/PanelParts.h"
#include "ui/editors/Panels.h"
#include "ui/sheet/EditableModel.h"
#include "ui/sheet/GridPane.h"
#include "ui/sheet/GridView.h"
#include "ui/sheet/RangeEdits.h"

namespace floodline {
namespace {

class CasesPanel final : public EditorPanel {
public:
    CasesPanel(Workspace& workspace, QWidget* parent) : EditorPanel(parent), m_workspace(workspace) {
        setWindowTitle(tr("Cases"));
        m_matrix->setTitle({});
        addDamageKeys(*m_matrix, [this] { return stateCells(); });
        m_showDetails =
            m_matrix->addCommand("loading", tr("Details"),
                                 tr("The current case's sea water, added and shifted weights, and changed tank loads"));
        m_showDetails->setCheckable(true);
        addRowFilter(*m_matrix);
        shareCurrentCase(*m_matrix);
        for (GridPane* pane : {m_seaWater, m_fills, m_breaches}) publishListedCompartments(*pane);
        QWidget* details = oneOf({m_seaWater, m_weights, m_shifts, m_fills, m_breaches});
        stackIn(*this, {new AdaptiveSplitter(m_matrix, details, 60)});
        details->hide();

        GridView& view = m_matrix->view();
        connect(m_showDetails, &QAction::toggled, details, &QWidget::setVisible);
        connect(&view, &QAbstractItemView::clicked, this, &CasesPanel::toggleCell);
        connect(view.selectionModel(), &QItemSelectionModel::selectionChanged, this, &CasesPanel::publishCompartments);
        connect(&workspace.selection, &Selection::compartmentsChanged, this, &CasesPanel::scrollToCompartment);
    }

    bool reveal(const std::string& pointer) override {
        if (!m_matrix->reveal(pointer)) return false;
        if (m_matrix->view().currentIndex().column() >= kCaseTitleColumns) return true;
        for (GridPane* pane : {m_seaWater, m_weights, m_shifts, m_fills, m_breaches}) {
            if (!pane->model().locate(pointer).isValid()) continue;
            m_showDetails->setChecked(true);
            pane->reveal(pointer);
        }
        return true;
    }

private:
    const std::vector<Compartment>& compartments() const { return m_workspace.document.project().compartments; }

    std::vector<Block> stateCells() const {
        std::vector<Block> blocks = m_matrix->view().selectedBlocks();
        for (Block& block : blocks) std::erase_if(block.columns, [](int column) { return column < kCaseTitleColumns; });
        std::erase_if(blocks, [](const Block& block) { return block.columns.empty(); });
        return blocks;
    }

    /// A cell with an amount is only selected, since a click must not lose what was typed.
    void toggleCell(const QModelIndex& index) {
        if (index.column() < kCaseTitleColumns || QGuiApplication::keyboardModifiers()) return;
        const QString state = index.data().toString();
        if (state.isEmpty() || state == "open") m_matrix->model().setData(index, state.isEmpty() ? "open" : "");
    }

    void publishCompartments() {
        const GridView& view = m_matrix->view();
        if (m_matrix->model().isFollowing() || !view.hasFocus()) return;
        std::set<std::size_t> places;
        for (const Block& block : stateCells())
            for (const int column : block.columns) places.insert(column - kCaseTitleColumns);
        if (places.empty() || (places.size() > 1 && places.size() >= compartments().size())) return;
        std::vector<CompartmentId> ids;
        for (const std::size_t place : places)
            if (place < compartments().size()) ids.push_back(compartments()[place].id);
        m_workspace.selection.setCompartments(std::move(ids));
    }

    void scrollToCompartment() {
        GridView& view = m_matrix->view();
        const std::vector<CompartmentId>& selected = m_workspace.selection.compartments();
        const Compartment* compartment = selected.empty() ? nullptr : findById(compartments(), selected[0]);
        if (!compartment || view.hasFocus() || !view.isVisible()) return;
        view.scrollTo(view.model()->index(view.rowAt(0),
                                          kCaseTitleColumns + static_cast<int>(compartment - compartments().data())));
    }

    Workspace& m_workspace;
    GridPane* m_matrix = new GridPane(makeCaseMatrixModel(m_workspace), "cases",
                                      tr("Add a case, and click the compartments that are open to the sea."));
    GridPane* m_seaWater =
        new GridPane(makeSeaWaterModel(m_workspace), "seaWater",
                     tr("Compartments that are open, flooded, or have sea water on top of their contents"));
    GridPane* m_weights = new GridPane(makeWeightsModel(m_workspace, ListOwner::Case), "caseWeights",
                                       tr("Weights that this case adds or takes off, such as ice or lost cargo"));
    GridPane* m_shifts =
        new GridPane(makeShiftsModel(m_workspace), "shifts", tr("Masses on board that this case moves"));
    GridPane* m_fills = new GridPane(makeFillsModel(m_workspace, ListOwner::Case), "caseFills",
                                     tr("Tank loads that replace those of the loading condition"));
    GridPane* m_breaches = new GridPane(makeBreachesModel(m_workspace), "breaches",
                                        tr("Holes in the shell. A breached compartment counts as open."));
    QAction* m_showDetails = nullptr;
};

}  // namespace

EditorPanel* makeCasesPanel(Workspace& workspace, QWidget* parent) {
    return new CasesPanel(workspace, parent);
}

}  // namespace floodline
