#include <QAction>
#include <QFile>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QUndoStack>

#include "model/core/Files.h"
#include "model/core/Installation.h"
#include "model/samples/Samples.h"
#include "tests/ui/document/TestBarge.h"
#include "tests/ui/shell/Desk.h"

namespace floodline {

using namespace testing;

class NothingIsLostTest : public QObject {
    Q_OBJECT

    /// A box 100 m long and 10 m deep.
    static std::string boxObj(int breadth) {
        std::string text;
        for (int corner = 0; corner < 8; ++corner)
            text += QStringLiteral("v %1 %2 %3\n")
                        .arg(corner % 2 * 100)
                        .arg((corner / 2 % 2 - 0.5) * breadth)
                        .arg(corner / 4 * 10)
                        .toStdString();
        return text + "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n";
    }
    static bool openWithHullFile(Desk& desk) {
        Project project = testBarge();
        project.hull.form = MeshSource{.file = desk.scratch().write("lines/hull.obj", boxObj(20))};
        return desk.open(project) && desk.settle() && desk.window.files().save();
    }
    static double draftOf(const Desk& desk) {
        const auto shown = desk.workspace.solves.shown();
        return shown && shown->pose ? shown->pose->draftAft.value_or(0.0) : 0.0;
    }
    static bool warnsOfChange(const Desk& desk) {
        return std::ranges::any_of(desk.workspace.solves.problems(), [](const Problem& problem) {
            return problem.file.ends_with("hull.obj") && problem.message.find("changed") != std::string::npos;
        });
    }
    static bool editUntilCopied(Desk& desk) {
        desk.window.files().autosave().setDelay({});
        QSignalSpy written(&desk.window.files().autosave(), &Autosave::written);
        desk.workspace.document.edit("Rename", [](Project& project) { project.name() = "Unsaved"; });
        return written.wait(kPatienceMs);
    }

private slots:
    void init() {
        forgetSettings();
        std::filesystem::remove_all(settingsFolder() / "recovery");
    }

    void recoversAfterACrash() {
        const Scratch scratch;
        writeProject(testBarge(), scratch.path("barge.floodline"));
        {
            Desk crashed;
            QVERIFY(crashed.open(qPath(scratch.path("barge.floodline"))));
            QVERIFY(editUntilCopied(crashed));
            QVERIFY(abandonedWork().empty());  // its window is alive
        }
        QCOMPARE(readProject(scratch.path("barge.floodline")).project.name(), "Test barge");

        Desk desk;
        desk.answerWithButton(QMessageBox::Cancel);
        QVERIFY(!desk.window.files().offerRecovery());
        desk.answerWithButton(QMessageBox::Open);
        QVERIFY(desk.window.files().offerRecovery());
        QVERIFY(desk.messages().last().contains("barge.floodline"));
        QVERIFY(desk.window.isWindowModified());
        QVERIFY(desk.window.files().save());
        QCOMPARE(desk.messages().size(), 2);
        QCOMPARE(readProject(scratch.path("barge.floodline")).project.name(), "Unsaved");
        QVERIFY(std::filesystem::is_empty(settingsFolder() / "recovery"));
    }

    void leavesNoCopyOfWhatWasGivenUp() {
        Desk desk;
        QVERIFY(desk.open(testBarge()));
        QVERIFY(editUntilCopied(desk));
        desk.answerWithButton(QMessageBox::Discard);
        QVERIFY(desk.window.close());
        QVERIFY(std::filesystem::is_empty(settingsFolder() / "recovery"));
    }

    void locatesAMissingHull() {
        Desk desk;
        QVERIFY(openWithHullFile(desk));
        desk.trigger("close");
        std::filesystem::rename(desk.scratch().path("lines"), desk.scratch().path("moved"));
        desk.answerWithButton(QMessageBox::Open);
        desk.answerWithFile(desk.path("moved/hull.obj"));
        QVERIFY(desk.open(desk.path("ship.floodline")));
        TRY_VERIFY(std::abs(draftOf(desk) - 4.0) < 1e-6);
        QVERIFY(!warnsOfChange(desk));
        QVERIFY(desk.window.files().save());
        QVERIFY(readFile(desk.scratch().path("ship.floodline")).find("\"moved/hull.obj\"") != std::string::npos);
    }

    void followsAHullThatAnotherProgramChanges() {
        Desk desk;
        QVERIFY(openWithHullFile(desk));
        writeFile(desk.scratch().path("lines/hull.obj"), boxObj(25));
        TRY_VERIFY(std::abs(draftOf(desk) - 3.2) < 1e-6);
        TRY_VERIFY(warnsOfChange(desk));
        QVERIFY(desk.open(desk.path("ship.floodline")));
        TRY_VERIFY(warnsOfChange(desk));
        QVERIFY(desk.window.files().save());
        TRY_VERIFY(!warnsOfChange(desk));
    }

    void survivesRapidEditsUndoCancelAndClose_data() {
        QTest::addColumn<QString>("sample");
        for (const Sample& sample : samples()) QTest::newRow(sample.id.c_str()) << qPath(sample.file);
    }
    void survivesRapidEditsUndoCancelAndClose() {
        QFETCH(QString, sample);
        Desk desk;
        QVERIFY(desk.open(sample) && desk.settle());
        Document& document = desk.workspace.document;
        const Project original = document.project();
        const FloatResult before = desk.workspace.solves.study()->results.back().floating;

        QRandomGenerator random(7);
        const auto pick = [&](std::size_t count) { return random.bounded(static_cast<quint32>(count)); };
        const std::vector<std::function<void()>> acts{
            [&] {
                document.edit("Load", [&](Project& p) {
                    p.conditions()[pick(p.conditions().size())].weights.push_back({"Crate", 5.0, {30.0, 1.0, 5.0}});
                });
            },
            [&] {
                document.edit("Compartment", [&](Project& p) {
                    p.compartments[pick(p.compartments.size())].permeability = random.bounded(1.2);
                });
            },
            [&] {
                document.edit("Case", [&](Project& p) {
                    if (p.cases().size() > 1) p.cases().erase(p.cases().begin() + pick(p.cases().size()));
                });
            },
            [&] { document.undoStack()->undo(); },
            [&] { document.undoStack()->redo(); },
            [&] { desk.trigger("cancel"); },
            [&] { desk.trigger("solve"); },
            [&] { desk.trigger("nextCase"); },
            [&] { desk.window.workbench().setStep(kSteps[pick(kSteps.size())]); }};
        const auto hammer = [&](int count) {
            for (int done = 0; done < count; ++done) {
                acts[pick(acts.size())]();
                QTest::qWait(random.bounded(10));
            }
        };
        hammer(qEnvironmentVariableIsSet("FLOODLINE_LONG_TESTS") ? 2000 : 60);
        document.undoStack()->setIndex(0);
        desk.trigger("solve");
        QVERIFY(document.project() == original);
        TRY_VERIFY(desk.workspace.solves.study());
        QVERIFY(desk.workspace.solves.study()->results.back().floating == before);

        hammer(10);
        acts.front()();
        desk.answerWithButton(QMessageBox::Discard);
        QVERIFY(desk.window.close());
    }
};

FLOODLINE_TEST(NothingIsLostTest)

}  // namespace floodline

#include "NothingIsLostTest.moc"
