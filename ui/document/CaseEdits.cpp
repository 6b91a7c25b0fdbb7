#include "ui/document/CaseEdits.h"

#include <QUndoStack>
#include <algorithm>
#include "model/project/Edits.h"
#include "model/project/Names.h"
#include "model/sheets/DamageText.h"
#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"

namespace floodline {
namespace {

/// A project without cases is solved intact. That row is kept when it gets its first case.
Case& appendCase(Project& project, Case added) {
    if (project.cases().empty()) project.cases().push_back({.id = {"intact"}});
    added.id = freshCaseId(project);
    added.name.clear();
    return project.cases().emplace_back(std::move(added));
}

/// Undoing the last step leads back to the case that was current before it, and redoing it to the one that it made.
void followThroughUndo(Workspace& workspace, const CaseId& former, const CaseId& made) {
    QUndoStack* history = workspace.document.undoStack();
    const int step = history->index();
    auto* watcher = new QObject(history);
    const auto follow = [=, &workspace, command = history->command(step - 1), wasDone = true](int index) mutable {
        if (step > history->count() || history->command(step - 1) != command) return watcher->deleteLater();
        const bool isDone = index >= step;
        const CaseId& shown = isDone ? made : former;
        if (isDone != std::exchange(wasDone, isDone) && findById(workspace.document.project().cases(), shown))
            workspace.selection.setCurrent({workspace.selection.current().condition, shown});
    };
    QObject::connect(history, &QUndoStack::indexChanged, watcher, follow);
}

QString damageStepText(const std::vector<CompartmentId>& compartments, std::optional<DamageState> state) {
    const QString which = compartments.size() == 1 ? qString(compartments[0].text)
                                                   : QObject::tr("%1 compartments").arg(compartments.size());
    if (!state) return QObject::tr("Make %1 intact").arg(which);
    return (*state == DamageState::Open ? QObject::tr("Open %1 to the sea") : QObject::tr("Flood %1")).arg(which);
}

}  // namespace

bool isKeptIntact(const Case& damageCase) {
    return damageCase.damage.empty() && damageCase.breaches.empty() &&
           (sameWords(damageCase.id.text, "intact") || sameWords(damageCase.name, "intact"));
}

bool isBreached(const Case& damageCase, const CompartmentId& compartment) {
    return std::any_of(damageCase.breaches.begin(), damageCase.breaches.end(),
                       [&](const Breach& breach) { return breach.compartment == compartment; });
}

std::optional<Damage> damageIn(const Case& damageCase, const CompartmentId& compartment) {
    if (isBreached(damageCase, compartment)) return Damage{compartment};
    for (const Damage& damage : damageCase.damage)
        if (damage.compartment == compartment) return damage;
    return std::nullopt;
}

void setDamageIn(Case& damageCase, const CompartmentId& compartment, std::optional<Damage> damage) {
    const auto isOfCompartment = [&](const auto& item) { return item.compartment == compartment; };
    if (damage && damage->state == DamageState::Open && isBreached(damageCase, compartment)) return;
    std::erase_if(damageCase.breaches, isOfCompartment);
    if (!damage) {
        std::erase_if(damageCase.damage, isOfCompartment);
        return;
    }
    const auto old = std::find_if(damageCase.damage.begin(), damageCase.damage.end(), isOfCompartment);
    Damage& target = old == damageCase.damage.end() ? damageCase.damage.emplace_back(Damage{compartment}) : *old;
    target.state = damage->state;
    target.amount = damage->amount;
}

std::string damageCellText(const Case& damageCase, const CompartmentId& compartment) {
    const std::optional<Damage> damage = damageIn(damageCase, compartment);
    return damage ? damageText(*damage) : std::string();
}

Case& caseToDamage(Project& edited, const Project& before, const CaseId& current) {
    if (edited.cases().size() > before.cases().size()) return edited.cases().back();
    Case* found = findById(edited.cases(), current);
    if (found && !isKeptIntact(*found)) return *found;
    return appendCase(edited, found ? *found : Case());
}

void showNewCase(Workspace& workspace, const Project& before) {
    const std::vector<Case>& cases = workspace.document.project().cases();
    if (cases.size() <= before.cases().size()) return;
    const CaseKey former = workspace.selection.current();
    workspace.selection.setCurrent({former.condition, cases.back().id});
    followThroughUndo(workspace, former.damageCase, cases.back().id);
}

void startNewCase(Workspace& workspace) {
    const std::shared_ptr<const Project> before = workspace.document.snapshot();
    workspace.document.edit(QObject::tr("Add case"), [](Project& project) { appendCase(project, {}); });
    showNewCase(workspace, *before);
}

std::optional<DamageState> compartmentDamage(const Workspace& workspace, const CompartmentId& compartment) {
    const Case* current = findById(workspace.document.project().cases(), workspace.selection.current().damageCase);
    const std::optional<Damage> damage = current ? damageIn(*current, compartment) : std::nullopt;
    return damage ? std::optional(damage->state) : std::nullopt;
}

void setCompartmentDamage(Workspace& workspace, const std::vector<CompartmentId>& compartments,
                          std::optional<DamageState> state) {
    const std::shared_ptr<const Project> before = workspace.document.snapshot();
    std::optional<Damage> damage;
    if (state)
        damage = Damage{.state = *state, .amount = {Measure::Fraction, *state == DamageState::Flooded ? 1.0 : 0.0}};
    workspace.document.edit(damageStepText(compartments, state), [&](Project& project) {
        for (const CompartmentId& compartment : compartments)
            if (findById(project.compartments, compartment) && compartmentDamage(workspace, compartment) != state)
                setDamageIn(caseToDamage(project, *before, workspace.selection.current().damageCase), compartment,
                            damage);
    });
    showNewCase(workspace, *before);
}

void toggleCompartmentDamage(Workspace& workspace, const CompartmentId& compartment) {
    setCompartmentDamage(workspace, {compartment},
                         compartmentDamage(workspace, compartment) ? std::nullopt : std::optional(DamageState::Open));
}

}  // namespace floodline
