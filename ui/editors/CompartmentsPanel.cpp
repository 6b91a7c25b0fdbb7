#include <QAction>
#include <QLabel>

#include "model/project/Edits.h"
#include "ui/document/Workspace.h"
#include "ui/editors/LiveShip.h"
#include "ui/editors/MeshFiles.h"
#include "ui/editors/Models.h"
#include "ui/editors/PanelParts.h"
#include "ui/editors/Panels.h"
#include "ui/paint/Strings.h"
#include "ui/sheet/EditableModel.h"
#include "ui/sheet/GridPane.h"
#include "ui/sheet/GridView.h"
#include "ui/start/StartDialogs.h"
#include "ui/widgets/PlainText.h"

namespace floodline {
namespace {

QString overlapText(const Overlap& overlap) {
    return QObject::tr("%1 overlaps %2 by %3")
        .arg(qString(overlap.first.text), qString(overlap.second.text), figureText(overlap.volume, 2, "m³"));
}

class CompartmentsPanel final : public EditorPanel {
public:
    CompartmentsPanel(Workspace& workspace, QWidget* parent) : EditorPanel(parent), m_workspace(workspace) {
        setWindowTitle(tr("Compartments"));
        m_compartments->setTitle({});
        addCommands();
        addRowFilter(*m_compartments);
        shareCompartmentSelection(*m_compartments);
        stackIn(*this, {new AdaptiveSplitter(m_compartments, m_pieces, 65), m_footer});
        m_pieces->hide();
        connect(&m_compartments->model(), &EditableModel::followed, this, &CompartmentsPanel::showSelected);
        connect(&workspace.selection, &Selection::compartmentsChanged, this, &CompartmentsPanel::showSelected);
        showSelected();
    }

    bool reveal(const std::string& pointer) override {
        if (!m_compartments->reveal(pointer)) return false;
        const QModelIndex piece = m_pieces->model().locate(pointer);
        if (!piece.isValid() || (piece.row() == 0 && pointer.find("/forward_") == std::string::npos)) return true;
        m_showPieces->setChecked(true);
        return m_pieces->reveal(pointer);
    }

private:
    const Project& project() const { return m_workspace.document.project(); }
    const Compartment* selectedCompartment() const {
        const std::vector<CompartmentId>& compartments = m_workspace.selection.compartments();
        return compartments.empty() ? nullptr : findById(project().compartments, compartments[0]);
    }

    void addCommands() {
        m_mirror = m_compartments->addCommand("mirror", tr("&Mirror"),
                                              tr("Add the selected compartments' images on the other side"));
        m_mirror->setObjectName("mirrorRooms");
        connect(m_mirror, &QAction::triggered, this, &CompartmentsPanel::mirrorCompartments);
        m_showPieces = m_compartments->addCommand(
            "rooms", tr("Pieces"), tr("Taper the selected compartment, or make it of several pieces and deductions"));
        m_showPieces->setCheckable(true);
        connect(m_showPieces, &QAction::toggled, m_pieces, &QWidget::setVisible);
        connect(m_compartments->addCommand("file", tr("Meshes…"), tr("Add compartments from mesh files, many at once")),
                &QAction::triggered, this, &CompartmentsPanel::importMeshes);
        m_reviseMesh = new QAction(tr("Mesh's Unit, Axes and Repairs…"), this);
        m_replaceMesh = new QAction(tr("Other Mesh File…"), this);
        for (QAction* action : {m_reviseMesh, m_replaceMesh}) {
            m_compartments->view().addCommand(action);
            connect(action, &QAction::triggered, this, [this, action] { reviseMesh(action == m_replaceMesh); });
        }
    }

    void mirrorCompartments() {
        std::vector<CompartmentId> images;
        m_compartments->model().edit(tr("Mirror compartments"), [&](Project& edited) {
            for (const CompartmentId& compartment : m_workspace.selection.compartments())
                images.push_back(addMirroredCompartment(edited, compartment));
        });
        m_workspace.selection.setCompartments(std::move(images));
    }

    void importMeshes() {
        const std::vector<MeshSource> meshes = askForMeshes(this, project());
        if (meshes.empty()) return;
        std::vector<CompartmentId> added;
        m_compartments->model().edit(tr("Import compartments"),
                                     [&](Project& edited) { added = addMeshCompartments(edited, meshes); });
        m_workspace.selection.setCompartments(std::move(added));
    }

    void reviseMesh(bool withOtherFile) {
        const Compartment* compartment = selectedCompartment();
        std::optional<MeshSource> mesh = compartment ? compartment->shape.mesh : std::nullopt;
        if (!mesh) return;
        const CompartmentId id = compartment->id;
        if (withOtherFile) mesh = askForOtherFile(this, *mesh);
        if (mesh) mesh = reviseCompartmentMesh(*mesh, this);
        if (!mesh) return;
        m_compartments->model().edit(tr("Change a compartment's mesh"), [&](Project& edited) {
            if (Compartment* target = findById(edited.compartments, id)) target->shape.mesh = mesh;
        });
    }

    void showSelected() {
        const Compartment* compartment = selectedCompartment();
        m_mirror->setEnabled(compartment != nullptr);
        for (QAction* action : {m_reviseMesh, m_replaceMesh})
            action->setVisible(compartment && compartment->shape.mesh);
        m_pieces->setTitle(compartment ? tr("Pieces of %1").arg(qString(compartment->id.text)) : tr("Pieces"));
        m_pieces->view().setPlaceholder(!compartment ? tr("Select a compartment")
                                        : compartment->shape.mirrorOf
                                            ? tr("A mirror image has the pieces of its original")
                                            : tr("Add a piece to use only a part of the mesh"));
        showFigures(compartment);
    }

    void showFigures(const Compartment* compartment) {
        const std::shared_ptr<const Ship> ship = m_workspace.solves.ship();
        m_ship.follow(ship);
        QStringList parts, overlaps;
        if (const std::optional<LiveShip::Found> live =
                compartment ? m_ship.compartment(project(), compartment->id) : std::nullopt) {
            const MassProperties& mass = live->geometry().mass;
            parts << tr("%1: %2 at x %3, y %4, z %5")
                         .arg(qString(compartment->id.text), figureText(mass.volume, 2, "m³"),
                              figureText(mass.centre.x, 3, "m"), transverseText(mass.centre.y),
                              figureText(mass.centre.z, 3, "m"));
        }
        if (ship) {
            parts << tr("In no compartment: %1").arg(figureText(ship->geometry->unassignedVolume, 1, "m³"));
            for (const Overlap& overlap : ship->geometry->overlaps) overlaps << overlapText(overlap);
            parts << overlaps.value(0, tr("No overlaps"));
            if (overlaps.size() > 1) parts.back() += tr(", and %1 more").arg(overlaps.size() - 1);
        }
        m_footer->setText(parts.join("  ·  "));
        m_footer->setToolTip(toolTipText(overlaps.mid(0, 30).join('\n')));
    }

    Workspace& m_workspace;
    LiveShip m_ship;
    GridPane* m_compartments =
        new GridPane(makeCompartmentsModel(m_workspace), "rooms",
                     tr("Add a compartment and type its six limits, paste rows from a spreadsheet, or import "
                        "meshes. An empty limit runs out to the hull."));
    GridPane* m_pieces = new GridPane(makePiecesModel(m_workspace), "pieces", {});
    QLabel* m_footer = makeFooter("roomFigures");
    QAction* m_mirror = nullptr;
    QAction* m_showPieces = nullptr;
    QAction* m_reviseMesh = nullptr;
    QAction* m_replaceMesh = nullptr;
};

}  // namespace

EditorPanel* makeCompartmentsPanel(Workspace& workspace, QWidget* parent) {
    return new CompartmentsPanel(workspace, parent);
}

}  // namespace floodline
