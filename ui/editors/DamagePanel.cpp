#include <QAction>
#include <QHeaderView>
#include <QToolBar>

#include "ui/document/CaseEdits.h"
#include "ui/document/Workspace.h"
#include "ui/editors/Models.h"
#include "ui/editors/PanelParts.h"
#include "ui/editors/Panels.h"
#include "ui/paint/Strings.h"
#include "ui/sheet/EditableModel.h"
#include "ui/sheet/GridPane.h"
#include "ui/sheet/GridView.h"
#include "ui/sheet/RangeEdits.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

class DamagePanel final : public EditorPanel {
public:
    DamagePanel(Workspace& workspace, QWidget* parent) : EditorPanel(parent), m_workspace(workspace) {
        setWindowTitle(tr("Damage"));
        GridView& view = m_compartments->view();
        view.verticalHeader()->hide();
        view.horizontalHeader()->setStretchLastSection(true);
        addDamageKeys(*m_compartments, [this] {
            Block states{m_compartments->view().selectedRows(), {m_compartments->model().columnOf("state")}};
            return states.rows.empty() ? std::vector<Block>() : std::vector{std::move(states)};
        });
        shareCompartmentSelection(*m_compartments);
        makeBar();
        stackIn(*this, {m_compartments});
        connect(&workspace.document, &Document::changed, this, &DamagePanel::showNames);
        showNames();
    }

    /// The matrix shows every problem of a case, and the table of compartments those of a compartment.
    bool reveal(const std::string& /*pointer*/) override { return false; }

private:
    const Project& project() const { return m_workspace.document.project(); }

    void makeBar() {
        QToolBar& bar = m_compartments->toolBar();
        m_compartments->setTitle({});
        bar.removeAction(m_compartments->view().command("exportTable"));
        bar.addAction(icon("add"), tr("New Case"), this, [this] { startNewCase(m_workspace); });
        bar.addAction(icon("reset"), tr("All Intact"), this, [this] {
            std::vector<CompartmentId> compartments;
            for (const Compartment& compartment : project().compartments) compartments.push_back(compartment.id);
            setCompartmentDamage(m_workspace, compartments, std::nullopt);
        });
        addRowFilter(*m_compartments);
    }

    void showNames() {
        const bool named = std::any_of(project().compartments.begin(), project().compartments.end(),
                                       [](const Compartment& compartment) { return !compartment.name.empty(); });
        m_compartments->view().setColumnHidden(m_compartments->model().columnOf("name"), !named);
    }

    Workspace& m_workspace;
    GridPane* m_compartments =
        new GridPane(makeCompartmentStatesModel(m_workspace), "roomStates",
                     tr("Compartments that you define are listed here. One click opens a compartment to the sea."));
};

}  // namespace

EditorPanel* makeDamagePanel(Workspace& workspace, QWidget* parent) {
    return new DamagePanel(workspace, parent);
}

}  // namespace floodline
