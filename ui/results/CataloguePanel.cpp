#include <QComboBox>

#include "compute/analyses/Catalogue.h"
#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/results/FigurePanel.h"
#include "ui/results/ResultPanels.h"

namespace floodline {

QWidget* makeCataloguePanel(Workspace& workspace) {
    auto* panel = new FigurePanel(workspace, QObject::tr("All tables"), FigurePanel::Parts::Table);
    auto* kinds = new QComboBox;
    kinds->setMaxVisibleItems(30);
    for (const TableKind& kind : tableCatalogue()) kinds->addItem(qString(kind.title));
    panel->addControl(QObject::tr("Table"), kinds);
    QObject::connect(kinds, &QComboBox::currentIndexChanged, panel, &FigurePanel::refresh);
    QObject::connect(&workspace.selection, &Selection::compartmentsChanged, panel, &FigurePanel::refresh);

    panel->followEverything([&workspace, panel, kinds]() -> FigurePanel::Work {
        const TableKind& kind = tableCatalogue()[kinds->currentIndex()];
        const auto& compartments = workspace.selection.compartments();
        const auto compartment = compartments.size() == 1 ? std::optional(compartments.front()) : std::nullopt;
        panel->setExcuse(kind.scope == TableScope::Compartment && !compartment ? QObject::tr("Select one compartment.")
                                                                               : QString());
        if (!workspace.solves.isShipCurrent()) return {};

        const SolveController& solves = workspace.solves;
        const auto inputs = [&kind, ship = solves.ship(), shown = solves.shown(), study = solves.study(),
                             compartment](const Progress& progress) {
            const Pose* held = shown && shown->heldHeel && shown->pose ? &*shown->pose : nullptr;
            const bool isOfCase = shown && kind.scope == TableScope::Case;
            return TableInputs{isOfCase ? *shown->ship : *ship,
                               shown ? &shown->result : nullptr,
                               held,
                               study.get(),
                               compartment,
                               progress};
        };
        if (!kind.canMake(inputs({}))) return {};
        return [&kind, inputs](const Progress& progress) { return Figures{.table = kind.make(inputs(progress))}; };
    });
    return panel;
}

}  // namespace floodline
