#include <QComboBox>
#include <QUndoStack>

#include "tests/support/Testing.h"
#include "tests/ui/editors/Desk.h"
#include "ui/document/CaseEdits.h"

using namespace floodline;
using namespace floodline::testing;

class DamageEditingTest : public QObject {
    Q_OBJECT

private slots:
    void aClickOpensACompartmentAndSparesTheIntactCase_data() {
        QTest::addColumn<bool>("hasCases");
        QTest::newRow("intact case") << true;
        QTest::newRow("no cases") << false;
    }
    void aClickOpensACompartmentAndSparesTheIntactCase() {
        QFETCH(bool, hasCases);
        Project project = editedBarge();
        if (!hasCases) project.cases().clear();
        Desk desk(makeDamagePanel, project);
        GridView& compartments = desk.table("roomStates");
        clickIn(compartments, 0, "Open");
        QVERIFY(desk.project().cases().front() == (Case{.id = {"intact"}}));
        const Case made = desk.project().cases().back();
        QVERIFY(made.damage == std::vector<Damage>{{{"hold"}}});
        QVERIFY(desk.workspace().selection.current().damageCase == made.id);
        QVERIFY(desk.workspace().selection.compartments() == std::vector<CompartmentId>{{"hold"}});
        QCOMPARE(textIn(compartments, 0, "State"), "open");

        // By lost buoyancy: T = m / (ρ·B·(L − μ·l)).
        QTRY_VERIFY(desk.workspace().solves.shown());
        const Pose pose = desk.workspace().solves.shown()->pose.value_or(Pose());
        COMPARE_NEAR((pose.draftAft.value_or(0) + pose.draftForward.value_or(0)) / 2, 4100 / (1.025 * 20 * 81), 1e-3);

        desk.history().undo();
        QVERIFY(desk.project() == project);
        QCOMPARE(textIn(compartments, 0, "State"), "");
        QCOMPARE(desk.workspace().selection.current().damageCase.text, "intact");
        desk.history().redo();
        QVERIFY(desk.workspace().selection.current().damageCase == made.id);
    }

    void keysChangeSeveralCompartmentsInOneStep() {
        Desk desk(makeDamagePanel);
        GridView& compartments = desk.table("roomStates");
        selectCells(compartments, 1, 0, 2, 0);
        press(Qt::Key_F);
        QCOMPARE(desk.project().cases().size(), 3U);
        QCOMPARE(desk.history().count(), 1);
        QCOMPARE(textIn(compartments, 1, "State") + textIn(compartments, 2, "State"), "100%100%");
        press(Qt::Key_Space);
        QVERIFY(desk.project().cases().back().damage.empty());
        typeIn(compartments, 3, "State", "12,5 t on top");
        QVERIFY(desk.project().cases().back().damage ==
                (std::vector<Damage>{{{"peak"}, DamageState::OnTop, {Measure::Mass, 12.5}}}));
    }

    void sharedFunctionsSetEachStateAndCloseBreaches() {
        Project project = editedBarge();
        project.cases()[1].breaches = {{{"peak"}, {98, 0, 1}, 0.5}};
        Workspace workspace;
        workspace.document.reset(project);
        setCompartmentDamage(workspace, {{"hold"}}, std::nullopt);
        setCompartmentDamage(workspace, {{"unknown"}}, DamageState::Open);
        QCOMPARE(workspace.document.undoStack()->count(), 0);

        workspace.selection.setCurrent({{"light"}, {"holed"}});
        for (const std::optional<DamageState> expected :
             {std::optional(DamageState::Flooded), std::optional<DamageState>(), std::optional(DamageState::Open)}) {
            setCompartmentDamage(workspace, {{"hold"}}, expected);
            QVERIFY(compartmentDamage(workspace, {"hold"}) == expected);
        }
        QVERIFY(compartmentDamage(workspace, {"peak"}) == DamageState::Open);
        toggleCompartmentDamage(workspace, {"peak"});
        QVERIFY(workspace.document.project().cases()[1].breaches.empty());
    }

    void matrixTakesClicksKeysAndAmounts() {
        Desk desk(makeCasesPanel);
        GridView& matrix = desk.table("cases");
        clickIn(matrix, 0, "tank");
        QVERIFY(matrix.notice().contains("stays undamaged"));
        clickIn(matrix, 1, "tank");
        QCOMPARE(textIn(matrix, 1, "tank"), "open");
        QCOMPARE(desk.workspace().selection.current().damageCase.text, "holed");
        QVERIFY(desk.workspace().selection.compartments() == std::vector<CompartmentId>{{"tank"}});
        clickIn(matrix, 1, "hold");
        QCOMPARE(textIn(matrix, 1, "hold"), "");
        typeIn(matrix, 1, "peak", "40%");
        clickIn(matrix, 1, "peak");
        QCOMPARE(textIn(matrix, 1, "peak"), "40%");
        press(Qt::Key_O);
        QCOMPARE(textIn(matrix, 1, "peak"), "open");
        typeIn(matrix, 1, "Case", "offside");
        QCOMPARE(desk.workspace().selection.current().damageCase.text, "offside");
    }

    void matrixFollowsCompartmentsAndSelection() {
        Desk desk(makeCasesPanel);
        GridView& matrix = desk.table("cases");
        desk.workspace().selection.setCurrent({{"laden"}, {"holed"}});
        QCOMPARE(matrix.currentIndex().row(), 1);
        desk.workspace().document.edit("Insert", [](Project& project) {
            project.cases().insert(project.cases().begin(), {.id = {"first"}});
            project.compartments.pop_back();
        });
        QCOMPARE(matrix.currentIndex().row(), 2);
        QCOMPARE(columnTitled(matrix, "peak"), -1);
        desk.history().undo();
        QCOMPARE(matrix.currentIndex().row(), 1);
        QVERIFY(desk.workspace().selection.current() == (CaseKey{{"laden"}, {"holed"}}));
    }

    void seaWaterIsMeasuredByPermeability() {
        Desk desk(makeCasesPanel);
        desk.workspace().selection.setCurrent({{"light"}, {"holed"}});
        desk.trigger("Details");
        QVERIFY(desk.settle());
        GridView& water = desk.table("seaWater");
        typeIn(water, 0, "Sounding", "2");
        QCOMPARE(textIn(water, 0, "State"), "Flooded");
        QCOMPARE(textIn(water, 0, "Volume"), "760.00");  // 20 × 20 × 2 m × 0.95
        QCOMPARE(textIn(water, 0, "Mass"), "779.00");
        QCOMPARE(textIn(desk.table("cases"), 1, "hold"), "2 m sounding");
    }

    void revealsDetailsOfAnotherCase() {
        Project project = editedBarge();
        project.cases()[1].shifts = {{"cargo", 100, {0, -2, 0}}};
        Desk desk(makeCasesPanel, project);
        QVERIFY(desk.panel().reveal("/cases/1/shifts/0/mass"));
        GridView& shifts = desk.table("shifts");
        QVERIFY(shifts.isVisible() && shifts.hasFocus());
        QCOMPARE(shifts.currentIndex(), cellIn(shifts, 0, "Mass"));
        QVERIFY(desk.panel().reveal("/cases/1/damage/0/state"));
        QCOMPARE(desk.table("cases").currentIndex(), cellIn(desk.table("cases"), 1, "hold"));
        QVERIFY(!desk.panel().reveal("/conditions/0"));
    }
};

FLOODLINE_TEST(DamageEditingTest)
#include "DamageEditingTest.moc"
