#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QFile>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QSignalSpy>

#include "model/core/Files.h"
#include "model/formats/ImportMesh.h"
#include "model/project/ProjectFile.h"
#include "model/samples/Samples.h"
#include "tests/ui/document/TestBarge.h"
#include "tests/ui/shell/Desk.h"
#include "ui/shell/ProjectFiles.h"

namespace floodline {

using namespace testing;

class FilesAndPromptsTest : public QObject {
    Q_OBJECT

    void rename(const char* name) {
        m_desk->workspace.document.edit("Rename", [name](Project& project) { project.name() = name; });
    }
    std::string savedName() const { return readProject(m_desk->scratch().path("ship.floodline")).project.name(); }

    std::unique_ptr<Desk> m_desk;

private slots:
    void init() {
        forgetSettings();
        m_desk = std::make_unique<Desk>();
        QVERIFY(m_desk->open(testBarge()));
    }
    void cleanup() { m_desk.reset(); }

    void closingAsksAboutChanges_data() {
        QTest::addColumn<int>("button");
        QTest::addColumn<bool>("closes");
        QTest::addColumn<QString>("name");
        QTest::newRow("save") << int{QMessageBox::Save} << true << "Changed";
        QTest::newRow("discard") << int{QMessageBox::Discard} << true << "Test barge";
        QTest::newRow("cancel") << int{QMessageBox::Cancel} << false << "Test barge";
    }
    void closingAsksAboutChanges() {
        QFETCH(int, button);
        rename("Changed");
        m_desk->answerWithButton(button);
        QTEST(m_desk->window.close(), "closes");
        QTEST(qString(savedName()), "name");
    }

    void closesWithoutAQuestionDuringASolve() {
        QVERIFY(m_desk->open(withManyCases(testBarge(), 5000)));
        QSignalSpy progress(&m_desk->workspace.solves, &SolveController::progressed);
        QVERIFY(progress.wait(kPatienceMs));
        QVERIFY(m_desk->window.close());
        QCOMPARE(m_desk->messages(), QStringList());
    }

    void savesWhatIsStillBeingTyped() {
        m_desk->press(Qt::CTRL | Qt::Key_1);
        auto& name = m_desk->find<QLineEdit>("/name");
        name.setFocus();
        name.selectAll();
        QTest::keyClicks(&name, "Typed");
        m_desk->press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(savedName(), "Typed");
        QVERIFY(!m_desk->window.isWindowModified());
    }

    void keepsTheProjectWhenAnotherCannotBeRead_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("place");
        QTest::newRow("missing") << QByteArray() << "<b>x.floodline";
        QTest::newRow("truncated") << QByteArray("{\"format\": \"floodline\",\n\"version\": 1,\n\"na") << "line 3";
        QTest::newRow("NaN") << QByteArray("{\"format\": \"floodline\",\n\"water_density\": NaN}") << "line 2";
    }
    void keepsTheProjectWhenAnotherCannotBeRead() {
        QFETCH(QByteArray, text);
        QFETCH(QString, place);
        if (!text.isEmpty()) m_desk->scratch().write("<b>x.floodline", text.toStdString());
        m_desk->drop(m_desk->path("<b>x.floodline"));
        TRY_COMPARE(m_desk->messages().size(), 1);
        QVERIFY2(m_desk->messages()[0].contains(place), qPrintable(m_desk->messages()[0]));
        QCOMPARE(m_desk->workspace.document.project().name(), "Test barge");
    }

    void staysOpenAndModifiedWhenSavingFails() {
        rename("Changed");
        m_desk->workspace.document.setFile(m_desk->scratch().path("ship.floodline") / "inside a file.floodline");
        m_desk->answerWithButton(QMessageBox::Save);
        QVERIFY(!m_desk->window.close());
        QVERIFY(m_desk->messages().last().contains("could not be saved"));
        QVERIFY(m_desk->window.isWindowModified());
    }

    void asksBeforeSavingOverAnotherProgramsChanges() {
        rename("Changed");
        QFile file(m_desk->path("ship.floodline"));
        QVERIFY(file.open(QIODevice::Append));
        const QDateTime before = file.fileTime(QFile::FileModificationTime);
        QVERIFY(file.write("// A colleague's note\n") > 0 && file.flush());
        QVERIFY(file.setFileTime(before, QFile::FileModificationTime));
        m_desk->answerWithButton(QMessageBox::Cancel);
        QVERIFY(!m_desk->window.files().save());
        QCOMPARE(savedName(), "Test barge");
    }

    void neverSavesAmongTheSamples() {
        QVERIFY(m_desk->open(qPath(samples().back().file)));
        QVERIFY(m_desk->workspace.document.project().file.empty());
        m_desk->answerWithFile(qPath(samplesFolder() / "mine.floodline"));
        QVERIFY(!m_desk->window.files().save());
        QVERIFY(!std::filesystem::exists(samplesFolder() / "mine.floodline"));
    }

    void offersRecentFilesAndForgetsLostOnes() {
        m_desk->trigger("close");
        m_desk->find<QAbstractButton>("recentCard").click();
        TRY_VERIFY(m_desk->window.files().isOpen());
        QCOMPARE(recentFiles(), QStringList{m_desk->path("ship.floodline")});
        QVERIFY(QFile::remove(m_desk->path("ship.floodline")));
        m_desk->window.files().open(m_desk->path("ship.floodline"));
        TRY_COMPARE(m_desk->messages().size(), 1);
        QCOMPARE(recentFiles(), QStringList());
    }

    void exportsATableThatIsInSight() {
        m_desk->window.workbench().goTo("freeSurfaces");
        QVERIFY(m_desk->settle());
        auto& menu = m_desk->find<QMenu>("exportTable");
        emit menu.aboutToShow();
        const QList<QAction*> tables = menu.actions();
        const auto chosen = std::ranges::find(tables, QString("Free surfaces…"), &QAction::text);
        QVERIFY(chosen != tables.end());
        m_desk->answerWithFile(m_desk->path("surfaces"));
        (*chosen)->trigger();
        TRY_VERIFY(QFile::exists(m_desk->path("surfaces.csv")));
        QVERIFY(readFile(m_desk->scratch().path("surfaces.csv")).find(",833.3333") != std::string::npos);
    }

    void exportsTheHull() {
        QVERIFY(m_desk->settle());
        m_desk->answer([](QWidget& dialog) {
            for (QAbstractButton* box : dialog.findChildren<QAbstractButton*>())
                box->setChecked(box->text().contains("hull"));
            static_cast<QDialog&>(dialog).accept();
            return true;
        });
        m_desk->answerWithFile(m_desk->path("hull"));
        m_desk->trigger("exportGeometry");
        TRY_VERIFY(QFile::exists(m_desk->path("hull.stl")));
        const Mesh hull = importMesh({.file = m_desk->scratch().path("hull.stl")}, MeshRole::Hull).mesh;
        COMPARE_NEAR(Solid(hull).volume(), 100.0 * 20.0 * 10.0, 1e-6);
    }
};

FLOODLINE_TEST(FilesAndPromptsTest)

}  // namespace floodline

#include "FilesAndPromptsTest.moc"
