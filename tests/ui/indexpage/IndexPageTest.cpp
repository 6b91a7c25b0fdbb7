#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QToolButton>
#include <QUndoStack>

#include "compute/subdivision/IndexTables.h"
#include "tests/compute/subdivision/IndexBarges.h"
#include "tests/ui/results/Reading.h"
#include "ui/booklet/Sections.h"
#include "ui/document/Workspace.h"
#include "ui/panels/SubjectPanels.h"
#include "ui/panels/subdivision/IndexPanel.h"
#include "ui/panels/subdivision/TriangleWidget.h"
#include "ui/results/TablePart.h"

namespace floodline {

using namespace testing;

class IndexPageTest : public QObject {
    Q_OBJECT

    /// She survives the middle compartment alone, and with less draft the forward one too.
    static Project threeCompartments() {
        Project project = indexBarge({});
        project.bulkheads = {{"Aft", Axis::X, 45.0}, {"Fore", Axis::X, 70.0}};
        project.compartments = {{.id = {"aft"}, .shape = {.pieces = {{.x = {{}, "Aft"}}}}},
                                {.id = {"middle"}, .shape = {.pieces = {{.x = {"Aft", "Fore"}}}}},
                                {.id = {"fore"}, .shape = {.pieces = {{.x = {"Fore", {}}}}}}};
        return project;
    }

    template <typename Widget>
    Widget& find(const char* name) const {
        Widget* found = m_results->findChild<Widget*>(name);
        return *(found != nullptr ? found : m_settings->findChild<Widget*>(name));
    }
    const Project& project() const { return m_workspace->document.project(); }
    Subdivision subdivision() const { return project().subdivision().value_or(Subdivision{}); }
    QString verdict() const { return m_results->isSettled() ? find<QLabel>("indexVerdict").text() : QString(); }
    QString expectedVerdict() const { return qString(indexVerdictText(indexOf(project()))); }

    void type(const char* name, const QString& text) const {
        auto& edit = find<QLineEdit>(name);
        edit.selectAll();
        QTest::keyClicks(&edit, text);
        QTest::keyClick(&edit, Qt::Key_Return);
    }
    void choose(const char* name, int row) const {
        find<QComboBox>(name).setCurrentIndex(row);
        emit find<QComboBox>(name).activated(row);
    }

    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<QWidget> m_settings;
    std::unique_ptr<IndexPanel> m_results;

private slots:
    void init() {
        m_workspace = std::make_unique<Workspace>();
        m_results = std::make_unique<IndexPanel>(*m_workspace);
        m_settings.reset(makeSubdivisionPanel(*m_workspace, *m_results));
        for (const char* name : {"zoneLimits", "indexLosses"})
            new QAbstractItemModelTester(find<GridView>(name).model(), m_results.get());
        m_results->resize(1000, 400);
        m_settings->show();
        m_results->show();
        m_workspace->document.reset(threeCompartments());
        TRY_VERIFY(m_results->isSettled());
    }
    void cleanup() {
        m_results.reset();
        m_settings.reset();
        m_workspace.reset();
    }

    void followsABulkheadAndNeverPassesOffAnOldAnswer() {
        const QString before = verdict();
        QCOMPARE(before, expectedVerdict());
        const int drag = m_workspace->document.newGesture();
        for (const double x : {40.0, 35.0, 30.0}) {
            m_workspace->document.edit(
                "Move", [x](Project& p) { p.bulkheads[0].position = x; }, drag);
            QVERIFY(!m_results->isSettled());
            QTest::qWait(5);
        }
        const QString after = expectedVerdict();
        QVERIFY(after != before);
        TRY_COMPARE(verdict(), after);
        QCOMPARE(find<TriangleWidget>("triangles").diagram().zoneLimits, (std::vector{0.0, 30.0, 70.0, 100.0}));
        m_workspace->document.undoStack()->undo();
        TRY_COMPARE(verdict(), before);
    }

    void outlastsAnEditOfWhatItDoesNotRead() {
        const auto before = m_results->index().value();
        m_workspace->document.edit("Edit", [](Project& p) {
            p.report().company = "Yard";
            p.cases().push_back({{"another"}});
        });
        TRY_VERIFY(!m_workspace->solves.isBusy());
        QVERIFY(m_results->isSettled() && m_results->index().value() == before);
    }

    void restsWhileHidden() {
        m_results->hide();
        m_workspace->document.edit("Move", [](Project& p) { p.bulkheads[0].position = 30.0; });
        TRY_VERIFY(m_workspace->solves.study());
        QVERIFY(m_results->index().isDue() && !m_results->index().isBusy() && !m_results->index().value());
        m_results->show();
        const QString after = expectedVerdict();
        TRY_COMPARE(verdict(), after);
    }

    void triangleListsItsDamagesAndMakesACase() {
        auto& triangles = find<TriangleWidget>("triangles");
        auto& losses = find<GridView>("indexLosses");
        QCOMPARE(textsOn(losses, "zones").first(), "1");
        // A damage from x = 60 to 80.
        QTest::mouseClick(&triangles, Qt::LeftButton, {}, triangles.triangleLayout().pointOf(70.0, 20.0).toPoint());
        TRY_COMPARE(textsOn(losses, "zones"), QStringList{"2–3"});
        QVERIFY(m_workspace->selection.compartments() == (std::vector<CompartmentId>{{"middle"}, {"fore"}}));

        QTest::mouseClick(&find<QToolButton>("addAsCase"), Qt::LeftButton);
        QCOMPARE(project().cases().size(), std::size_t{2});
        QVERIFY(project().cases()[0] == (Case{.id = {"intact"}}));
        QCOMPARE(project().cases()[1].damage.size(), std::size_t{2});
        QVERIFY(m_workspace->selection.current() == (CaseKey{{"ds"}, {"z2-3s"}}));
        TRY_VERIFY(m_workspace->solves.shown() && m_results->isSettled());
        QCOMPARE(m_workspace->solves.shown()->result.floating.status, FloatStatus::Sunk);

        QTest::keyClick(&triangles, Qt::Key_Down);
        TRY_COMPARE(textsOn(losses, "zones"), QStringList{"2"});
        QTest::keyClick(&triangles, Qt::Key_Escape);
        TRY_COMPARE(textsOn(losses, "zones").size(), 6);
    }

    void suggestsAndEditsZones() {
        find<QPushButton>("suggestZones").click();
        TRY_COMPARE(subdivision().zoneLimits.size(), std::size_t{4});
        QVERIFY(subdivision().zoneLimits[1] == Boundary("Aft"));
        QAbstractItemModel& limits = *find<GridView>("zoneLimits").model();
        QVERIFY(!limits.setData(limits.index(1, 0), "Nowhere"));
        QVERIFY(limits.setData(limits.index(1, 0), "80"));
        QVERIFY(subdivision().zoneLimits == (std::vector<Boundary>{0.0, "Fore", 80.0, 100.0}));

        QVERIFY(limits.setData(limits.index(2, 0), "100"));
        TRY_VERIFY(find<QLabel>("indexDetails").text().contains("are not in order"));
        QVERIFY(find<TriangleWidget>("triangles").diagram().groups.empty());
    }

    void editsTheSettings() {
        choose("shipType", 1);
        type("/subdivision/persons", "1000");
        choose("dp", 0);
        find<QCheckBox>("cross_centreline").click();
        QCOMPARE(subdivision().persons, 1000);
        QVERIFY(!subdivision().partial);
        QCOMPARE(indexParametersOf(project()).crossesCentreline, 0.0);
        TRY_VERIFY(verdict().contains("R = 0.8012"));
        QCOMPARE(find<QComboBox>("dp").currentText(), "Automatic: dp");
        QCOMPARE(textsOn(find<GridView>("indexChecks"), "clause").size(), 6);

        m_workspace->document.undoStack()->setIndex(0);
        QVERIFY(project() == threeCompartments());
        QCOMPARE(find<QComboBox>("shipType").currentIndex(), 0);
        QVERIFY(find<QCheckBox>("cross_centreline").isChecked());
    }

    void namesTheRemedyInPlaceOfAnIndex() {
        m_workspace->document.edit("Delete", [](Project& p) { p.compartments = {p.compartments[1]}; });
        TRY_VERIFY(verdict().startsWith("Not assessed"));
        QVERIFY(find<QLabel>("indexDetails").text().contains("Add compartments"));
        QVERIFY(find<QWidget>("indexNotes").isVisible());
    }

    void reportHasTheSameIndex() {
        const auto paragraphsOf = [](const Project& project) {
            Solver solver(SolverOptions{{DeviceChoice::Kind::Cpu}});
            Draughtsman draughtsman;
            QStringList texts;
            for (const PageBlock& block : indexSection({*built(project), {}, {}, solver, draughtsman}))
                if (const auto* paragraph = std::get_if<Paragraph>(&block)) texts << paragraph->text;
            return texts;
        };
        Project changed = project();
        QCOMPARE(paragraphsOf(changed).first(), verdict());
        QVERIFY(paragraphsOf(changed).join(' ').contains("unconfirmed"));
        changed.compartments.clear();
        QCOMPARE(paragraphsOf(changed).first(), "The index could not be worked out.");
        changed.subdivision().reset();
        QVERIFY(paragraphsOf(changed).empty());
    }
};

}  // namespace floodline

using floodline::IndexPageTest;
FLOODLINE_TEST(IndexPageTest)
#include "IndexPageTest.moc"
