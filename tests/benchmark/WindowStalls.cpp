#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QThread>
#include <ctime>

#include "model/project/ProjectFile.h"
#include "tests/ui/document/TestBarge.h"
#include "tests/ui/shell/Desk.h"

namespace floodline {

using namespace testing;

/// Measures the GUI thread's own CPU time, which does not depend on what else the machine is doing.
class WindowStalls : public QObject {
    Q_OBJECT

    static constexpr double kLimitMs = 100.0;
    /// Long enough for the panels' own background work, and for them to give up an outdated answer.
    static constexpr int kAftermathMs = 400;

    static double threadMs() {
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
    }

    /// Notes the longest stretch in which the window could not have taken up the next key or click.
    void measure(const QString& name, const std::function<void()>& act, const std::function<bool()>& isDone = {}) {
        double longest = 0.0;
        const auto time = [&longest](const std::function<void()>& work) {
            const double start = threadMs();
            work();
            longest = std::max(longest, threadMs() - start);
        };
        time(act);
        QElapsedTimer sinceDone;
        for (sinceDone.start(); sinceDone.elapsed() < kAftermathMs; QThread::msleep(2)) {
            time([] {
                QApplication::processEvents();
                QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            });
            if (m_desk->workspace.solves.isShownDue() || (isDone && !isDone())) sinceDone.start();
        }
        qInfo("%6.1f ms  %s", longest, qPrintable(name));
        if (longest > kLimitMs) m_slow << name;
    }

    void visitEveryPanel() {
        Workbench& workbench = m_desk->window.workbench();
        for (const Step step : kSteps) {
            measure("step " + planOf(step).key, [&] { workbench.setStep(step); });
            measure("edit in step " + planOf(step).key, [&] {
                m_desk->workspace.document.edit("Edit", [](Project& project) { project.waterDensity += 0.001; });
            });
            for (const QString& dock : workbench.docksOf(step))
                measure("show " + dock, [&] { workbench.showDock(dock); });
        }
        workbench.setStep(Step::Results);
    }

    void work(const QString& file) {
        Desk& desk = *m_desk;
        measure(
            "open", [&] { desk.window.files().open(file); }, [&] { return desk.window.files().isOpen(); });
        QVERIFY(desk.workspace.solves.shown());
        measure("next case", [&] { desk.trigger("nextCase"); });
        const QString compartment = qString(desk.workspace.document.project().compartments.back().id.text);
        measure("go to the damage", [&] { desk.window.workbench().goTo("damage"); });
        measure("flood a compartment", [&] { clickDamageOf(desk, compartment); });
        measure("undo", [&] { desk.trigger("undo"); });
        measure("hold her at 20°", [&] { desk.workspace.selection.setHeldHeel(radians(20.0)); });
        visitEveryPanel();
    }

    std::unique_ptr<Desk> m_desk;
    QStringList m_slow;

private slots:
    void init() {
        forgetSettings();
        m_desk = std::make_unique<Desk>();
        m_slow.clear();
        QTest::qWait(kAftermathMs);
    }
    void cleanup() { m_desk.reset(); }

    void containerShip() {
        REQUIRE_REFERENCE_DATA();
        work(qPath(referenceFile("cases/dtc.floodline")));
        QCOMPARE(m_slow, QStringList());
    }

    void tenThousandRows() {
        writeProject(withManyCases(testBarge(), 9996), m_desk->scratch().path("many.floodline"));
        work(m_desk->path("many.floodline"));

        GridView& summary = m_desk->table("summary");
        measure(
            "take up the study", [&] { m_desk->window.workbench().showDock("summary"); },
            [&] { return summary.model()->index(0, 2).data().toString() == "sunk"; });
        QCOMPARE(summary.model()->rowCount(), 10000);
        measure("sort by name", [&] { summary.model()->sort(1, Qt::DescendingOrder); });
        measure("scroll", [&] { summary.scrollToBottom(); });
        measure("filter", [&] { m_desk->find<QLineEdit>("summarySearch").setText("weight"); });
        measure("select all", [&] { summary.selectAll(); });
        measure("edit", [&] { m_desk->trigger("undo"); });
        QCOMPARE(m_slow, QStringList());
    }
};

FLOODLINE_TEST(WindowStalls)

}  // namespace floodline

#include "WindowStalls.moc"
