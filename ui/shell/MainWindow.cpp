#include "ui/shell/MainWindow.h"

#include <QDir>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QTimer>

#include "ui/document/Workspace.h"
#include "ui/shell/LinkedFileKeeper.h"
#include "ui/shell/Menus.h"
#include "ui/shell/ProjectFiles.h"
#include "ui/shell/SolveStatus.h"
#include "ui/shell/WelcomePage.h"
#include "ui/shell/Workbench.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

constexpr auto kGeometrySetting = "window/geometry";
constexpr QSize kFirstWindowSize{1600, 960};
constexpr int kMessageMs = 5000;

/// Empty unless it is one file of this machine.
QString droppedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.first().toLocalFile() : QString();
}

Step firstStepOf(const Project& project) {
    return project.compartments.empty() ? Step::Ship : Step::Overview;
}

}  // namespace

MainWindow::MainWindow(Workspace& workspace)
    : m_workspace(workspace),
      m_files(new ProjectFiles(workspace.document, this)),
      m_workbench(new Workbench(workspace, *this)),
      m_hint(plainLabel()) {
    setWindowIcon(icon("floodline"));
    setAcceptDrops(true);
    auto* welcome = new WelcomePage(*m_files);
    setCentralWidget(welcome);

    auto* menus = new Menus(*this, workspace, *m_files, *m_workbench);
    auto* status = new SolveStatus(workspace);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setIndent(4);
    statusBar()->addWidget(m_hint, 1);
    statusBar()->addPermanentWidget(status);

    connect(welcome, &WelcomePage::tutorialWanted, menus, &Menus::showTutorial);
    connect(status, &SolveStatus::devicesWanted, menus, &Menus::showDevices);
    connect(status, &SolveStatus::problemsWanted, this, [this] { m_workbench->showDock("problems"); });
    connect(m_files, &ProjectFiles::projectChanged, this, &MainWindow::followProject);
    connect(m_files, &ProjectFiles::titleChanged, this, &MainWindow::showTitle);
    connect(m_files, &ProjectFiles::saved, this, &MainWindow::showSaved);
    connect(&m_files->links(), &LinkedFileKeeper::packed, this, &MainWindow::showSaved);
    connect(&m_files->links(), &LinkedFileKeeper::filesChanged, &workspace.solves, &SolveController::restart);
    connect(menus, &Menus::exported, this, &MainWindow::showSaved);
    connect(m_workbench, &Workbench::stepChanged, this, &MainWindow::followStep);

    if (!restoreGeometry(QSettings().value(kGeometrySetting).toByteArray())) {
        resize(kFirstWindowSize.boundedTo(screen()->availableSize()));
    }
    followProject();
}

void MainWindow::followProject() {
    const bool isOpen = m_files->isOpen();
    centralWidget()->setVisible(!isOpen);
    statusBar()->setVisible(isOpen);
    m_workbench->setStep(isOpen ? std::optional(firstStepOf(m_workspace.document.project())) : std::nullopt);
    showTitle();
}

void MainWindow::followStep() {
    const auto step = m_workbench->step();
    m_hint->setText(step ? planOf(*step).hint : QString());
}

void MainWindow::showTitle() {
    // Qt takes [*] for the place of the modified marker.
    const QString project = m_files->title().replace("[*]", "[ * ]") + QStringLiteral("[*] – ");
    setWindowTitle((m_files->isOpen() ? project : QString()) + QStringLiteral("Floodline"));
    setWindowModified(m_files->isModified());
}

void MainWindow::showSaved(const QString& file) {
    statusBar()->showMessage(tr("Saved %1").arg(QDir::toNativeSeparators(file)), kMessageMs);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files->mayDiscard());
    if (!event->isAccepted()) return;
    m_files->autosave().forget();
    m_workbench->rememberArrangement();
    QSettings().setValue(kGeometrySetting, saveGeometry());
    m_workspace.cancel();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (droppedFile(*event).isEmpty()) return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString file = droppedFile(*event);
    if (file.isEmpty()) return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // The program that the file came from waits until this event is over, so no dialog may open within it.
    QTimer::singleShot(0, this, [this, file] { m_files->open(file); });
}

}  // namespace floodline
