#include "tests/ui/shell/Desk.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QSignalSpy>

#include "model/project/ProjectFile.h"
#include "ui/results/FigurePanel.h"
#include "ui/widgets/Theme.h"

namespace floodline::testing {

Desk::Desk() {
    QObject::connect(&m_attendant, &QTimer::timeout, [this] { attendToDialog(); });
    m_attendant.start(20);
    window.resize(1366, 700);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window, kPatienceMs)) qFatal("The window did not appear");
}

bool Desk::open(const QString& file) {
    QSignalSpy taken(&window.files(), &ProjectFiles::projectChanged);
    window.files().open(file);
    return !taken.isEmpty() || taken.wait(kPatienceMs);
}

bool Desk::open(const Project& project) {
    writeProject(project, m_scratch.path("ship.floodline"));
    return open(path("ship.floodline"));
}

bool Desk::settle() {
    const auto panels = window.findChildren<FigurePanel*>();
    const auto isSettled = [](const FigurePanel* panel) { return !panel->isVisible() || panel->isSettled(); };
    return QTest::qWaitFor([&] { return !workspace.solves.isBusy() && std::ranges::all_of(panels, isSettled); },
                           4 * kPatienceMs);
}

GridView& Desk::table(const char* dock) const {
    return gridIn(find<QDockWidget>(dock));
}

bool Desk::isInSight(const char* dock) const {
    const QWidget& panel = find<QWidget>(QByteArray(dock) + "Panel");
    return panel.isVisible() && window.rect().contains(panel.mapTo(&window, panel.rect().center()));
}

void Desk::trigger(const char* action) const {
    find<QAction>(action).trigger();
}

void Desk::press(QKeyCombination keys) {
    // A virtual screen has no window manager to do this.
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window, kPatienceMs)) qFatal("The window did not get the keyboard");
    QTest::keyClick(window.windowHandle(), keys.key(), keys.keyboardModifiers());
}

void Desk::drop(const QString& file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    QDragEnterEvent enter(window.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    if (!enter.isAccepted()) return;
    QDropEvent release(window.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &release);
}

void Desk::paste(const char* grid, const QString& text) const {
    QApplication::clipboard()->setText(text);
    find<GridView>(grid).paste();
}

void Desk::answer(Answer answer) {
    m_answers.push_back(std::move(answer));
}

void Desk::answerWithFile(const QString& file) {
    answer([file](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        if (!name) return false;
        name->setText(file);
        QMetaObject::invokeMethod(&dialog, "accept", Qt::QueuedConnection);
        return true;
    });
}

void Desk::answerWithButton(int standardButton) {
    answer([this, standardButton](QWidget& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        if (!box) return false;
        m_messages << box->text();
        box->button(static_cast<QMessageBox::StandardButton>(standardButton))->click();
        return true;
    });
}

void Desk::attendToDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog) return;
    if (!m_answers.empty()) {
        if (m_answers.front()(*dialog)) m_answers.pop_front();
    } else if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
        m_messages << box->text();
        box->close();
    }
}

void clickDamageOf(const Desk& desk, const QString& compartment) {
    desk.window.workbench().goTo("damage");
    auto& compartments = desk.find<GridView>("roomStates");
    const QAbstractItemModel& model = *compartments.model();
    const int row = model.match(model.index(0, 0), Qt::DisplayRole, compartment, 1, Qt::MatchExactly).value(0).row();
    for (int column = 0; column < model.columnCount(); ++column) {
        const QModelIndex cell = model.index(row, column);
        if (!cell.data(Qt::CheckStateRole).isValid()) continue;
        compartments.scrollTo(cell);
        const QRect box = compartments.visualRect(cell);
        QTest::mouseClick(compartments.viewport(), Qt::LeftButton, {}, box.center());
        return desk.window.workbench().showDock("floatingPosition");
    }
    qFatal("The list of compartments has no check box for '%s'", qPrintable(compartment));
}

void forgetSettings() {
    QSettings().clear();
    applyTheme(Theme::Light);
}

}  // namespace floodline::testing
