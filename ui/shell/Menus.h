#pragma once

#include <QObject>
#include <vector>

class QAction;
class QKeySequence;
class QMainWindow;
class QMenu;
class QToolBar;

namespace floodline {

class CaseChooser;
class HelpWindow;
class ProjectFiles;
class StepRail;
class Workbench;
struct Workspace;

/// The menu bar, the tool bar and the rail of steps. Each action's object name says what it does, such as "saveAs".
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow& window, Workspace& workspace, ProjectFiles& files, Workbench& workbench);

    void showTutorial();
    void showDevices();

signals:
    void exported(const QString& file);

private:
    template <typename Act>
    QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys, Act act);
    QAction* needsProject(QAction* action);

    void addFileMenu();
    void addImportMenu(QMenu* file);
    void exportWorkbook();
    void addExportMenu(QMenu* file);
    void listRecent(QMenu* menu);
    void addEditMenu();
    void addStepMenu();
    void addViewMenu();
    void addSolveMenu();
    void addHelpMenu();
    void followProject();

    void reviseProjectHull();
    void showReport();
    HelpWindow& manual();

    QMainWindow& m_window;
    Workspace& m_workspace;
    ProjectFiles& m_files;
    Workbench& m_workbench;
    QToolBar* m_toolBar;
    StepRail* m_rail;
    CaseChooser* m_chooser;
    std::vector<QAction*> m_needProject;
};

}  // namespace floodline
