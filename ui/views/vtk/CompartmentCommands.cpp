#include "ui/views/vtk/CompartmentCommands.h"

#include <QAction>
#include <QMenu>

#include "ui/document/CaseEdits.h"
#include "ui/document/Workspace.h"
#include "ui/views/vtk/Captions.h"
#include "ui/views/vtk/SceneView.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {

CompartmentCommands::CompartmentCommands(Workspace& workspace, SceneView& view)
    : m_workspace(workspace),
      m_view(view),
      m_hide(view.addCommand("hideRooms", tr("Hide Selected Compartments"), Qt::Key_H)),
      m_isolate(view.addCommand("isolateRooms", tr("Show Only Selected Compartments"), Qt::SHIFT | Qt::Key_H)),
      m_showAll(view.addCommand("showAllRooms", tr("Show All Compartments"), Qt::Key_A)),
      m_damageMode(view.addCommand("damageMode", tr("Click to Damage"), Qt::Key_D)) {
    addDamageAction(view.addCommand("makeIntact", tr("Intact"), Qt::Key_I), std::nullopt);
    addDamageAction(view.addCommand("makeOpen", tr("Open to the Sea"), Qt::Key_O), DamageState::Open);
    addDamageAction(view.addCommand("makeFlooded", tr("Flooded"), Qt::Key_F), DamageState::Flooded);
    m_hide->setIcon(icon("hide"));
    m_isolate->setIcon(icon("isolate"));
    m_showAll->setIcon(icon("show"));
    m_damageMode->setIcon(icon("flood"));
    m_damageMode->setIconText(tr("Damage"));
    m_damageMode->setCheckable(true);
    m_damageMode->setToolTip(
        tr("While this is on, one click opens a compartment to the sea or mends it (D).\n"
           "A double click always does."));

    connect(m_hide, &QAction::triggered, this, [this] {
        std::set<CompartmentId> hidden = m_view.look().hidden;
        hidden.insert(m_view.look().selected.begin(), m_view.look().selected.end());
        m_workspace.selection.setCompartments({});
        setHidden(std::move(hidden));
    });
    connect(m_isolate, &QAction::triggered, this, &CompartmentCommands::isolate);
    connect(m_showAll, &QAction::triggered, this, [this] {
        setHidden({});
        m_view.fit();
    });
    connect(m_damageMode, &QAction::toggled, this,
            [this](bool on) { m_view.setRestingCursor(on ? Qt::CrossCursor : Qt::ArrowCursor); });
    connect(&view, &SceneView::clicked, this, &CompartmentCommands::click);
    connect(&view, &SceneView::doubleClicked, this, &CompartmentCommands::doubleClick);
    connect(&workspace.selection, &Selection::compartmentsChanged, this, &CompartmentCommands::follow);
    connect(&workspace.selection, &Selection::currentChanged, this, &CompartmentCommands::follow);
    connect(&workspace.document, &Document::changed, this, &CompartmentCommands::follow);
    connect(&workspace.document, &Document::replaced, this, [this] {
        m_damageMode->setChecked(false);
        setHidden({});
    });
    follow();
}

QList<QAction*> CompartmentCommands::damageActions() const {
    QList<QAction*> actions;
    for (const auto& entry : m_damage) actions.push_back(entry.first);
    return actions;
}

void CompartmentCommands::addDamageAction(QAction* action, std::optional<DamageState> state) {
    action->setCheckable(true);
    m_damage.emplace_back(action, state);
    connect(action, &QAction::triggered, this, [this, state] {
        const std::vector<CompartmentId> compartments = m_workspace.selection.compartments();
        setCompartmentDamage(m_workspace, compartments, state);
        follow();
    });
}

void CompartmentCommands::click(QPointF place, Qt::KeyboardModifiers modifiers) {
    const std::vector<CompartmentId> compartments = m_view.compartmentsAt(place);
    std::vector<CompartmentId> selected = m_workspace.selection.compartments();
    if (modifiers & (Qt::ControlModifier | Qt::ShiftModifier)) {
        if (!compartments.empty() && std::erase(selected, compartments.front()) == 0)
            selected.push_back(compartments.front());
        return m_workspace.selection.setCompartments(std::move(selected));
    }
    if (compartments.empty()) return m_workspace.selection.setCompartments({});
    m_workspace.selection.setCompartments({compartments.front()});
    if (m_damageMode->isChecked()) toggleCompartmentDamage(m_workspace, compartments.front());
}

void CompartmentCommands::doubleClick(QPointF place) {
    const std::vector<CompartmentId> compartments = m_view.compartmentsAt(place);
    if (compartments.empty()) return m_view.fit();
    if (m_damageMode->isChecked()) return;  // its first click has done the work
    m_workspace.selection.setCompartments({compartments.front()});
    toggleCompartmentDamage(m_workspace, compartments.front());
}

void CompartmentCommands::fillMenu(QMenu& menu, QPointF place) {
    const std::vector<CompartmentId> compartments = m_view.compartmentsAt(place);
    const auto isSelected = [this](const CompartmentId& compartment) {
        return m_view.look().selected.contains(compartment);
    };
    if (!compartments.empty() && std::ranges::none_of(compartments, isSelected))
        m_workspace.selection.setCompartments({compartments.front()});
    if (!m_workspace.selection.compartments().empty()) {
        menu.addActions(damageActions());
        menu.addSeparator();
    }
    if (compartments.size() > 1) {
        QMenu* behind = menu.addMenu(tr("Select Compartment Here"));
        for (const CompartmentId& id : compartments) {
            const SceneCompartment* compartment = findById(m_view.exhibit().scene->compartments, id);
            if (!compartment) continue;
            behind->addAction(menuText(Captions::description(*compartment)), this,
                              [this, id] { m_workspace.selection.setCompartments({id}); });
        }
    }
    menu.addActions(visibilityActions());
}

void CompartmentCommands::setHidden(std::set<CompartmentId> hidden) {
    m_view.changeLook(&Look::hidden, std::move(hidden));
    follow();
}

void CompartmentCommands::isolate() {
    if (!m_view.exhibit().scene) return;
    std::set<CompartmentId> hidden;
    Bounds kept;
    for (const SceneCompartment& compartment : m_view.exhibit().scene->compartments) {
        if (m_view.look().selected.contains(compartment.id))
            kept.include(compartment.space->bounds);
        else
            hidden.insert(compartment.id);
    }
    setHidden(std::move(hidden));
    if (!kept.empty()) m_view.fit(kept);
}

void CompartmentCommands::follow() {
    const std::vector<CompartmentId>& compartments = m_workspace.selection.compartments();
    m_view.changeLook(&Look::selected, std::set<CompartmentId>(compartments.begin(), compartments.end()));
    for (const auto& entry : m_damage) {
        const auto isSo = [&](const CompartmentId& compartment) {
            return compartmentDamage(m_workspace, compartment) == entry.second;
        };
        entry.first->setEnabled(!compartments.empty());
        entry.first->setChecked(!compartments.empty() && std::ranges::all_of(compartments, isSo));
    }
    m_hide->setEnabled(!compartments.empty());
    m_isolate->setEnabled(!compartments.empty());
    m_showAll->setEnabled(!m_view.look().hidden.empty());
}

}  // namespace floodline
