#pragma once

#include <QLineEdit>
#include <functional>
#include <vector>

class QMainWindow;
class QStringListModel;

namespace floodline {

class Workbench;
struct Workspace;

/// Finds any compartment, condition, case, panel or command by a part of its name.
class FindBox : public QLineEdit {
    Q_OBJECT

public:
    FindBox(QMainWindow& window, Workspace& workspace, Workbench& workbench);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listEverything();
    void take(const QString& entry);

    QMainWindow& m_window;
    Workspace& m_workspace;
    Workbench& m_workbench;
    QStringListModel* m_entries;
    std::vector<std::function<void()>> m_acts;  ///< one for each entry
};

}  // namespace floodline
