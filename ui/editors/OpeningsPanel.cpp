#include <QAction>
#include <QLabel>
#include <QScopedValueRollback>
#include <QToolBar>

#include "model/project/Edits.h"
#include "ui/document/Judged.h"
#include "ui/document/Workspace.h"
#include "ui/editors/Models.h"
#include "ui/editors/OpeningEdits.h"
#include "ui/editors/PanelParts.h"
#include "ui/editors/Panels.h"
#include "ui/paint/Strings.h"
#include "ui/paint/VerdictWords.h"
#include "ui/results/Wording.h"
#include "ui/sheet/GridPane.h"
#include "ui/sheet/GridView.h"

namespace floodline {
namespace {

QString clearanceSentence(const Project& project, const Clearance& clearance) {
    const QString name = clearanceName(project, clearance);
    const QString height = figureText(std::abs(clearance.height), 3, "m");
    if (clearance.height < 0) return QObject::tr("%1: %2 under water.").arg(name, height);
    if (!clearance.immersionAngle) return QObject::tr("%1: %2 above water.").arg(name, height);
    return QObject::tr("%1: %2 above water, immersed at %3.").arg(name, height, heelWords(*clearance.immersionAngle));
}

class OpeningsPanel final : public EditorPanel {
public:
    OpeningsPanel(Workspace& workspace, QWidget* parent) : EditorPanel(parent), m_workspace(workspace) {
        setWindowTitle(tr("Openings"));
        addOpeningCommands();
        addDetailSwitch(OpeningDetail::Size, tr("Sizes"), tr("Show each opening's type, role, size and Cd"));
        addDetailSwitch(OpeningDetail::Door, tr("Doors"), tr("Show when doors leak and collapse"));
        addDetailSwitch(OpeningDetail::Pipe, tr("Pipes"), tr("Show the columns of pipes, ducts and cross-flooding"));
        addRowFilter(*m_openings);
        addPointCommand(*m_deckEdge, &Particulars::deckEdge);
        addPointCommand(*m_marginLine, &Particulars::marginLine);
        stackIn(*this, {oneOf({m_openings, m_deckEdge, m_marginLine}), m_footer});

        connect(m_openings->view().selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                &OpeningsPanel::publishOpening);
        connect(&workspace.tools, &ViewTools::selectedOpeningChanged, this, &OpeningsPanel::adoptOpening);
        connect(&workspace.verdicts, &VerdictController::shownChanged, this, &OpeningsPanel::showSideLines);
        showSideLines();
    }

    bool reveal(const std::string& pointer) override {
        if (const QModelIndex cell = m_openings->model().locate(pointer); cell.isValid()) {
            for (const auto& [action, columns] : m_details)
                if (std::ranges::count(columns, cell.column()) > 0) action->setChecked(true);
        }
        return m_openings->reveal(pointer) || m_deckEdge->reveal(pointer) || m_marginLine->reveal(pointer);
    }

private:
    const Project& project() const { return m_workspace.document.project(); }

    double centreplane() const {
        const std::shared_ptr<const Ship> ship = m_workspace.solves.ship();
        return ship ? ship->geometry->centreplane : 0.0;
    }

    const Opening* currentOpening() const {
        const auto row = static_cast<std::size_t>(m_openings->view().currentIndex().row());
        return row < project().openings().size() ? &project().openings()[row] : nullptr;
    }

    void addOpeningCommands() {
        connect(m_openings->addCommand("opening", tr("&Place"), tr("Add an opening by clicking the ship in 3D")),
                &QAction::triggered, this, &OpeningsPanel::placeOpening);
        connect(m_openings->addCommand("fit", tr("Mo&ve"), tr("Move the current opening by clicking the ship in 3D")),
                &QAction::triggered, this, &OpeningsPanel::moveOpening);
        connect(
            m_openings->addCommand("mirror", tr("&Mirror"), tr("Add each selected opening's image on the other side")),
            &QAction::triggered, this, &OpeningsPanel::mirrorOpenings);
    }

    void addDetailSwitch(OpeningDetail detail, const QString& text, const QString& help) {
        std::vector<int> columns;
        for (const GridField<Opening>& field : openingFieldsOf(detail))
            columns.push_back(m_openings->model().columnOf(field.info.column.key));
        auto* action = new QAction(text, this);
        m_openings->addToBar(action);
        action->setToolTip(help);
        action->setCheckable(true);
        GridView& view = m_openings->view();
        for (const int column : columns) view.hideColumn(column);
        connect(action, &QAction::toggled, this, [&view, columns](bool isShown) {
            for (const int column : columns) view.setColumnHidden(column, !isShown);
            view.fitColumns();
            if (!isShown) return;
            const int row = std::max(0, view.rowAt(0));
            for (const int column : {columns.back(), columns.front()}) view.scrollTo(view.model()->index(row, column));
        });
        m_details.emplace_back(action, std::move(columns));
    }

    void placeOpening() {
        const auto add = [this](const std::optional<PickedPoint>& point) {
            if (!point) return;
            EditableModel& model = m_openings->model();
            model.edit(tr("Place opening"), [&](Project& edited) { addOpeningAt(edited, *point, centreplane()); });
            m_openings->view().showCell(model.index(model.rowCount() - 1, 0));
        };
        m_workspace.tools.askForPoint(tr("Click where the opening is"), PickTarget::HullOrCompartment, this, add);
    }

    void moveOpening() {
        const Opening* current = currentOpening();
        if (!current) return m_openings->view().notify({{.message = "Select the opening to move."}});
        const auto move = [this, id = current->id](const std::optional<PickedPoint>& point) {
            if (!point) return;
            m_openings->model().edit(tr("Move opening"), [&](Project& edited) {
                if (Opening* opening = findById(edited.openings(), id))
                    moveOpeningTo(*opening, *point, edited, centreplane());
            });
        };
        m_workspace.tools.askForPoint(tr("Click the new place of %1").arg(qString(current->id.text)),
                                      PickTarget::HullOrCompartment, this, move);
    }

    void mirrorOpenings() {
        const std::vector<int> rows = m_openings->view().selectedRows();
        m_openings->view().change(tr("Mirror openings"), false, [&rows, plane = centreplane()](Project& edited) {
            if (rows.empty()) refuse("Select the openings to mirror.");
            return addMirroredOpenings(edited, rows, plane);
        });
    }

    void addPointCommand(GridPane& pane, std::vector<Vec3> Particulars::*line) {
        const auto add = [&pane, line](const std::optional<PickedPoint>& point) {
            if (!point) return;
            pane.model().edit(tr("Place point"), [&](Project& edited) {
                std::vector<Vec3>& points = edited.particulars().*line;
                const Vec3 place = toMillimetres(point->position);
                points.insert(std::ranges::find_if(points, [&](Vec3 other) { return other.x > place.x; }), place);
            });
        };
        connect(pane.addCommand("opening", tr("&Place Point"), tr("Add a point by clicking the ship in 3D")),
                &QAction::triggered, this, [this, &pane, add] {
                    m_workspace.tools.askForPoint(tr("Click a point of the %1").arg(pane.model().title().toLower()),
                                                  PickTarget::Hull, this, add);
                });
    }

    void publishOpening() {
        if (m_isSelecting || m_openings->model().isFollowing()) return;
        const QScopedValueRollback selecting(m_isSelecting, true);
        const Opening* current = currentOpening();
        m_workspace.tools.selectOpening(current ? std::optional(current->id) : std::nullopt);
    }

    void adoptOpening() {
        const std::optional<OpeningId>& id = m_workspace.tools.selectedOpening();
        const Opening* opening = id ? findById(project().openings(), *id) : nullptr;
        if (m_isSelecting || !opening || opening == currentOpening()) return;
        const QScopedValueRollback selecting(m_isSelecting, true);
        const auto row = static_cast<int>(opening - project().openings().data());
        m_openings->view().setCurrentIndex(m_openings->model().index(row, 0));
    }

    void showSideLines() {
        QStringList parts;
        if (const std::shared_ptr<const JudgedCase> judged = m_workspace.verdicts.shown()) {
            for (const Clearance& clearance : judged->clearances)
                if (!clearance.opening) parts << clearanceSentence(*judged->ship->project, clearance);
        }
        m_footer->setText(parts.join(' '));
    }

    Workspace& m_workspace;
    GridPane* m_openings = new GridPane(
        makeOpeningsModel(m_workspace), "openings",
        tr("Vents, air pipes, hatches and doors. Place them in 3D, add rows, or paste them from a spreadsheet."));
    GridPane* m_deckEdge =
        new GridPane(makeSideLineModel(m_workspace, SideLine::DeckEdge), "deckEdge",
                     tr("The deck edge is found on the hull. To use another, give its points along one side."));
    GridPane* m_marginLine = new GridPane(
        makeSideLineModel(m_workspace, SideLine::MarginLine), "marginLine",
        tr("The margin line lies 76 mm below the bulkhead deck. To use another, give its points along one side."));
    QLabel* m_footer = makeFooter("sideLines");
    std::vector<std::pair<QAction*, std::vector<int>>> m_details;
    bool m_isSelecting = false;
};

}  // namespace

EditorPanel* makeOpeningsPanel(Workspace& workspace, QWidget* parent) {
    return new OpeningsPanel(workspace, parent);
}

}  // namespace floodline
