#pragma once

#include <QMainWindow>

class QLabel;

namespace floodline {

class ProjectFiles;
class Workbench;
struct Workspace;

/// Puts the parts of the window together: the welcome page or the workbench, the menus and the status bar.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The workspace must outlive the window.
    explicit MainWindow(Workspace& workspace);

    ProjectFiles& files() const { return *m_files; }
    Workbench& workbench() const { return *m_workbench; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void followProject();
    void followStep();
    void showTitle();
    void showSaved(const QString& file);

    Workspace& m_workspace;
    ProjectFiles* m_files;
    Workbench* m_workbench;
    QLabel* m_hint;
};

}  // namespace floodline
