#include "ui/shell/FindBox.h"

#include <QCompleter>
#include <QDockWidget>
#include <QListView>
#include <QMainWindow>
#include <QMenuBar>
#include <QPointer>
#include <QRegularExpression>
#include <QStringListModel>
#include <QTimer>

#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/Theme.h"
#include "ui/widgets/Titles.h"

namespace floodline {
namespace {

struct NamedCommand {
    QAction* action = nullptr;
    QString menus;  ///< the way to it, such as "File › Import Table"
};

QString withoutMnemonic(const QAction& action) {
    return action.text().remove(QRegularExpression(QStringLiteral("^&\\d |&(?!&)")));
}

/// The commands that have a name of their own, which lists of files and panels do not.
void gatherCommands(const QWidget& menu, const QString& way, std::vector<NamedCommand>& commands) {
    for (QAction* action : menu.actions()) {
        if (!action->isEnabled()) continue;
        if (action->menu() != nullptr)
            gatherCommands(*action->menu(), (way.isEmpty() ? way : way + " › ") + withoutMnemonic(*action), commands);
        else if (!action->objectName().isEmpty())
            commands.push_back({action, way});
    }
}

}  // namespace

FindBox::FindBox(QMainWindow& window, Workspace& workspace, Workbench& workbench)
    : m_window(window), m_workspace(workspace), m_workbench(workbench), m_entries(new QStringListModel(this)) {
    setObjectName("findBox");
    setAccessibleName(tr("Find"));
    setPlaceholderText(tr("Find a compartment, case or command (Ctrl+K)"));
    addAction(icon("search"), LeadingPosition);
    setMaximumWidth(fontMetrics().horizontalAdvance(placeholderText()) + 6 * kGap);

    auto* completer = new QCompleter(m_entries, this);
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setMaxVisibleItems(16);
    static_cast<QListView*>(completer->popup())->setUniformItemSizes(true);
    setCompleter(completer);
    connect(completer, qOverload<const QString&>(&QCompleter::activated), this, &FindBox::take);
    // Enter alone takes the first that is listed.
    connect(this, &QLineEdit::returnPressed, this, [this, completer] {
        if (!text().isEmpty() && !completer->popup()->currentIndex().isValid()) take(completer->currentCompletion());
    });
}

void FindBox::keyPressEvent(QKeyEvent* event) {
    if (text().isEmpty() || hasSelectedText()) listEverything();
    QLineEdit::keyPressEvent(event);
}

void FindBox::listEverything() {
    QStringList entries;
    m_acts.clear();
    const auto add = [&](const QString& title, const QString& kind, std::function<void()> act) {
        entries << title + QStringLiteral("  ·  ") + kind;
        m_acts.push_back(std::move(act));
    };
    const auto showRow = [this](const CaseKey& row) {
        if (hasRow(m_workspace.document.project(), row)) m_workspace.selection.setCurrent(row);
    };
    const Project& project = m_workspace.document.project();
    for (const Compartment& compartment : project.compartments)
        add(titleOf(compartment), tr("compartment"),
            [this, id = compartment.id] { m_workspace.selection.setCompartments({id}); });
    for (const Condition& condition : project.conditions())
        add(titleOf(condition), tr("condition"), [=, this, id = condition.id] {
            showRow({id, m_workspace.selection.current().damageCase});
        });
    for (const Case& given : project.cases())
        add(titleOf(given), tr("case"), [=, this, id = given.id] {
            showRow({m_workspace.selection.current().condition, id});
        });
    const auto addRows = [&](const char* key, const QString& kind, const auto& rows, auto nameOf) {
        for (std::size_t row = 0; row < rows.size(); ++row)
            add(qString(nameOf(rows[row])), kind,
                [this, pointer = key + std::to_string(row)] { m_workbench.reveal(pointer); });
    };
    addRows("/bulkheads/", tr("bulkhead or deck"), project.bulkheads, [](const auto& each) { return each.name; });
    addRows("/openings/", tr("opening"), project.openings(), [](const auto& each) { return each.id.text; });
    addRows("/liquids/", tr("liquid"), project.liquids(), [](const auto& each) { return each.name; });
    for (const QDockWidget* dock : m_workbench.docks())
        add(dock->windowTitle(), tr("panel"), [this, name = dock->objectName()] { m_workbench.goTo(name); });
    std::vector<NamedCommand> commands;
    gatherCommands(*m_window.menuBar(), {}, commands);
    for (const NamedCommand& command : commands)
        add(withoutMnemonic(*command.action), command.menus, [action = QPointer(command.action)] {
            if (action) action->trigger();
        });
    m_entries->setStringList(entries);
}

void FindBox::take(const QString& entry) {
    const qsizetype place = m_entries->stringList().indexOf(entry);
    if (place < 0) return;
    // Once the list has closed, and has written its entry here.
    QTimer::singleShot(0, this, [this, act = m_acts[place]] {
        if (text().isEmpty()) return;  // Enter and the list have both asked
        clear();
        completer()->popup()->hide();
        clearFocus();
        act();
    });
}

}  // namespace floodline
