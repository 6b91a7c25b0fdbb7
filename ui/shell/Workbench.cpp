#include "ui/shell/Workbench.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>
#include <QScrollBar>
#include <QSettings>
#include <QTabWidget>
#include <QTableView>

#include "ui/document/Workspace.h"
#include "ui/editors/Panels.h"
#include "ui/shell/ProblemList.h"
#include "ui/views/drawing/DrawingPanel.h"
#include "ui/views/vtk/ShipView.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

/// To be raised whenever the set of docks changes, so that older arrangements are dropped.
constexpr int kArrangementVersion = 4;
constexpr double kRightShare = 0.25;
constexpr double kCurveShare = 0.38;

QString arrangementSetting(const StepPlan& plan, const char* part) {
    return QStringLiteral("arrangements/%1/%2").arg(plan.key, part);
}

/// It has no height while its label is hidden.
QWidget* plainTitleBar() {
    QLabel* title = plainLabel();
    title->setFont(titleFont());
    title->setMargin(3 * kGap / 4);
    auto* bar = new QWidget;
    auto* layout = new QVBoxLayout(bar);
    layout->setContentsMargins({});
    layout->addWidget(title);
    return bar;
}

}  // namespace

Workbench::Workbench(Workspace& workspace, QMainWindow& window)
    : QObject(&window),
      m_workspace(workspace),
      m_window(window),
      m_views(new QTabWidget),
      m_shipView(new ShipView(workspace)),
      m_rows(allDocks(workspace)) {
    m_views->setObjectName("viewTabs");
    m_views->setDocumentMode(true);
    m_views->addTab(m_shipView, tr("3D"));
    m_views->addTab(new DrawingPanel(workspace), tr("Drawing"));

    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDocumentMode(true);
    m_titling.setSingleShot(true);
    connect(&m_titling, &QTimer::timeout, this, &Workbench::showTitles);
    for (const Dock& row : m_rows) addDock(row);
    const auto* problems = dock("problems")->findChild<ProblemList*>();
    connect(problems, &QWidget::windowTitleChanged, dock("problems"), &QWidget::setWindowTitle);
    connect(problems, &ProblemList::chosen, this, &Workbench::reveal);
    for (QDockWidget* each : m_docks) each->hide();
    m_bareState = window.saveState(kArrangementVersion);
    connect(&workspace.solves, &SolveController::problemsChanged, this, &Workbench::followProblems);
    connect(&workspace.tools, &ViewTools::viewWanted, this, [this] { m_views->setCurrentWidget(m_shipView); });
    connect(&workspace.tools, &ViewTools::panelWanted, this, &Workbench::goTo);
    connect(&workspace.document, &Document::replaced, this, [&window] {
        for (const QTableView* table : window.findChildren<QTableView*>()) {
            table->horizontalScrollBar()->setValue(0);
            table->verticalScrollBar()->setValue(0);
        }
    });
}

void Workbench::addDock(const Dock& row) {
    row.panel->setObjectName(row.name + "Panel");
    if (row.place == DockPlace::Middle) {
        m_views->addTab(row.panel, row.panel->windowTitle());
        return;
    }
    // A dock behind another counts as visible. Hiding the panel within a frame lets it rest until it can be seen.
    auto* frame = new QWidget;
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins({});
    layout->addWidget(row.panel);

    auto* added = new QDockWidget(row.panel->windowTitle(), &m_window);
    added->setObjectName(row.name);
    added->setWidget(frame);
    connect(added, &QDockWidget::visibilityChanged, row.panel, &QWidget::setVisible);
    connect(added, &QDockWidget::visibilityChanged, &m_titling, qOverload<>(&QTimer::start));
    m_window.addDockWidget(row.place == DockPlace::Left     ? Qt::LeftDockWidgetArea
                           : row.place == DockPlace::Bottom ? Qt::BottomDockWidgetArea
                                                            : Qt::RightDockWidgetArea,
                           added);
    const Dock& first = *std::ranges::find(m_rows, row.place, &Dock::place);
    if (&first != &row) m_window.tabifyDockWidget(dock(first.name), added);
    m_docks.push_back(added);
}

QStringList Workbench::docksOf(Step step) const {
    QStringList names;
    for (const Dock& row : m_rows)
        if (std::ranges::count(row.steps, step) > 0) names << row.name;
    return names;
}

QWidget* Workbench::views() const {
    return m_views;
}

QDockWidget* Workbench::dock(const QString& name) const {
    return m_window.findChild<QDockWidget*>(name, Qt::FindDirectChildrenOnly);
}

void Workbench::setStep(std::optional<Step> step) {
    if (step == m_step) return;
    rememberArrangement();
    m_step = step;
    m_workspace.selection.setInstant({});  // no other step may take it for the case
    if (step) {
        arrange(*step);
    } else {
        m_window.restoreState(m_bareState, kArrangementVersion);
    }
    emit stepChanged();
}

void Workbench::arrange(Step step) {
    const StepPlan plan = planOf(step);
    m_stateBehind.clear();
    const QSettings settings;
    if (!m_window.restoreState(settings.value(arrangementSetting(plan, "docks")).toByteArray(), kArrangementVersion)) {
        arrangeAsPlanned(step);
    }
    m_views->setCurrentIndex(settings.value(arrangementSetting(plan, "view"), plan.showsDrawing ? 1 : 0).toInt());
    // What stops the solve stays in sight from step to step.
    if (m_hadErrors) showDock("problems");
    if (m_workspace.solves.problems().empty()) dock("problems")->hide();
    showTitles();
}

void Workbench::arrangeAsPlanned(Step step) {
    const StepPlan plan = planOf(step);
    m_window.restoreState(m_bareState, kArrangementVersion);
    m_window.setCorner(Qt::BottomRightCorner, plan.bottomSpans ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea);
    const QStringList names = docksOf(step);
    for (const QString& name : names) dock(name)->show();
    m_window.layout()->activate();
    std::for_each(names.rbegin(), names.rend(), [this](const QString& name) { dock(name)->raise(); });

    const auto resize = [this](QDockWidget* resized, double share, Qt::Orientation way) {
        const int whole = way == Qt::Horizontal ? m_window.width() : m_window.height();
        m_window.resizeDocks({resized}, {qRound(share * whole)}, way);
    };
    for (const QString& name : names) {
        if (m_window.dockWidgetArea(dock(name)) == Qt::RightDockWidgetArea) continue;
        const bool isLeft = m_window.dockWidgetArea(dock(name)) == Qt::LeftDockWidgetArea;
        resize(dock(name), isLeft ? plan.leftShare : plan.bottomShare, isLeft ? Qt::Horizontal : Qt::Vertical);
    }
    for (const QString& name : names)
        if (m_window.dockWidgetArea(dock(name)) == Qt::RightDockWidgetArea)
            resize(dock(name), kRightShare, Qt::Horizontal);
    if (!names.contains("gzCurve") || !names.contains("floatingPosition")) return;
    const int curveHeight = qRound(kCurveShare * m_window.height());
    m_window.resizeDocks({dock("gzCurve"), dock("floatingPosition")}, {curveHeight, m_window.height() - curveHeight},
                         Qt::Vertical);
}

void Workbench::togglePanels() {
    const bool hides = m_stateBehind.isEmpty();
    const QByteArray next = hides ? m_bareState : m_stateBehind;
    m_stateBehind = hides ? m_window.saveState(kArrangementVersion) : QByteArray();
    m_window.restoreState(next, kArrangementVersion);
}

void Workbench::rememberArrangement() const {
    if (!m_step) return;
    const StepPlan plan = planOf(*m_step);
    QSettings settings;
    settings.setValue(arrangementSetting(plan, "docks"),
                      m_stateBehind.isEmpty() ? m_window.saveState(kArrangementVersion) : m_stateBehind);
    settings.setValue(arrangementSetting(plan, "view"), m_views->currentIndex());
}

void Workbench::resetArrangements() {
    QSettings().remove("arrangements");
    if (m_step) arrange(*m_step);
}

void Workbench::showDock(const QString& name) {
    dock(name)->show();
    m_window.layout()->activate();
    dock(name)->raise();
}

void Workbench::goTo(const QString& name) {
    const std::vector<Step>& steps = std::ranges::find(m_rows, name, &Dock::name)->steps;
    if (dock(name)->isHidden() && !steps.empty()) setStep(steps.front());
    showDock(name);
}

bool Workbench::reveal(const std::string& pointer) {
    for (const Dock& row : m_rows) {
        auto* editor = qobject_cast<EditorPanel*>(row.panel);
        if (editor == nullptr || !editor->reveal(pointer)) continue;
        if (!dock(row.name)->isVisible()) setStep(row.steps.front());
        showDock("problems");
        showDock(row.name);
        // Only a panel that is shown can scroll and take the focus.
        return editor->reveal(pointer);
    }
    return false;
}

void Workbench::followProblems() {
    const bool hasAny = hasErrors(m_workspace.solves.problems());
    if (std::exchange(m_hadErrors, hasAny) == hasAny || !m_step) return;
    if (hasAny) {
        showDock("problems");
    } else {
        dock("problems")->hide();
    }
}

void Workbench::setRearranging(bool isRearranging) {
    m_isRearranging = isRearranging;
    showTitles();
}

/// A panel that its tab or its step names needs no title, and one that floats needs its bar.
void Workbench::showTitles() {
    for (QDockWidget* each : m_docks) {
        QWidget* bar = each->titleBarWidget();
        if (m_isRearranging || each->isFloating()) {
            each->setTitleBarWidget(nullptr);
            delete bar;
            continue;
        }
        if (bar == nullptr) each->setTitleBarWidget(bar = plainTitleBar());
        const bool hasTab = std::ranges::any_of(m_window.tabifiedDockWidgets(each),
                                                [](const QDockWidget* other) { return !other->isHidden(); });
        auto* title = bar->findChild<QLabel*>();
        title->setText(each->windowTitle());
        title->setVisible(!hasTab && each->windowTitle() != planOf(m_step.value_or(Step::Overview)).title);
    }
}

}  // namespace floodline
