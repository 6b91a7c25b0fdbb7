#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QLabel>
#include <QUndoStack>

#include "compute/stability/DraftSurvey.h"
#include "tests/support/Testing.h"
#include "tests/ui/editors/Desk.h"
#include "ui/editors/DraftsDialog.h"
#include "ui/editors/MeshFiles.h"
#include "ui/editors/Models.h"
#include "ui/sheet/EditableModel.h"

using namespace floodline;
using namespace floodline::testing;

class ShipEditingTest : public QObject {
    Q_OBJECT

    static void typeInField(const QWidget& parent, const QString& name, const QString& text) {
        auto* field = parent.findChild<QLineEdit*>(name);
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, text);
    }

    /// A box of 10 × 4 × 2 m as an OBJ file.
    static std::string boxFile(bool withTop) {
        return std::string(
                   "v 0 -2 0\nv 10 -2 0\nv 10 2 0\nv 0 2 0\nv 0 -2 2\nv 10 -2 2\nv 10 2 2\nv 0 2 2\n"
                   "f 1 4 3 2\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n") +
               (withTop ? "f 5 6 7 8\n" : "");
    }

private slots:
    void particularsAreTypedAndUndone() {
        Desk desk(makeShipPanel);
        QVERIFY(desk.settle());
        for (const auto& [name, text] : {std::pair{"/water_density", "1,000"},
                                         {"/perpendiculars/aft", "2.5"},
                                         {"/hull/barge/length", "120"},
                                         {"/hull/shell_thickness", "12 mm"}}) {
            typeInField(desk.panel(), name, text);
            press(Qt::Key_Return);
        }
        QCOMPARE(desk.project().waterDensity, 1.0);
        QVERIFY(desk.project().perpendiculars == (Perpendiculars{2.5, 120.0}));
        QCOMPARE(desk.project().hull.shellThickness, 0.012);

        typeInField(desk.panel(), "/water_density", "1025");
        press(Qt::Key_Return);
        QCOMPARE(desk.history().count(), 4);
        QVERIFY(desk.panel().reveal("/hull/barge/depth"));
        QCOMPARE(QApplication::focusWidget()->objectName(), "/hull/barge/depth");
        desk.history().setIndex(0);
        QCOMPARE(desk.panel().findChild<QLineEdit*>("/water_density")->text(), "1.025");
    }

    void assumedDeckCanBeConfirmed() {
        const Scratch scratch;
        Desk desk(makeShipPanel, {.hull = {MeshSource{scratch.write("open.obj", boxFile(false))}}});
        auto* deck = desk.panel().findChild<QCheckBox*>("deckConfirmed");
        QTRY_VERIFY(deck->isVisible());
        deck->click();
        QVERIFY(std::get<MeshSource>(desk.project().hull.form).deckConfirmed);
    }

    void limitsFollowTheirBulkhead() {
        Desk desk(makeBulkheadsPanel);
        desk.add(makeFramesPanel);
        GridView& bulkheads = desk.table("bulkheads");
        typeIn(bulkheads, 0, "Position", "#42+0,3");
        QCOMPARE(textIn(bulkheads, 0, "At"), "21.300");
        typeIn(desk.table("frames"), 0, "Spacing", "1");
        QCOMPARE(textIn(bulkheads, 0, "At"), "42.300");
        typeIn(bulkheads, 0, "Name", "Cofferdam");
        QVERIFY(desk.project().compartments[0].shape.pieces[0].x.from == Boundary("Cofferdam"));
        typeIn(bulkheads, 0, "Position", "Cofferdam+1");
        QVERIFY(!bulkheads.notice().isEmpty());
        QCOMPARE(desk.history().count(), 3);
    }

    void compartmentsShowLiveVolumesAndOverlaps() {
        Desk desk(makeCompartmentsPanel);
        GridView& compartments = desk.table("rooms");
        QTRY_COMPARE(textIn(compartments, 0, "Volume"), "4000.00");
        QVERIFY2(desk.label("roomFigures").contains("In no compartment: 14600.0 m³"),
                 qPrintable(desk.label("roomFigures")));
        compartments.model()->setData(cellIn(compartments, 0, "Aft"), "#30");
        QCOMPARE(textIn(compartments, 0, "Volume"), "");
        QCOMPARE(textIn(compartments, 1, "Volume"), "200.00");
        QTRY_COMPARE(textIn(compartments, 0, "Volume"), "9000.00");
        QCOMPARE(textIn(compartments, 1, "Overlaps"), "hold (100.00 m³)");
        QVERIFY(desk.label("roomFigures").contains("hold overlaps tank"));
    }

    void limitsAreCompletedAndChecked() {
        Desk desk(makeCompartmentsPanel);
        GridView& compartments = desk.table("rooms");
        compartments.showCell(cellIn(compartments, 0, "Bottom"));
        typeText("ta");
        QCOMPARE(editorIn(compartments)->completer()->currentCompletion(), "Tank top");
        editorIn(compartments)->completer()->popup()->hide();
        press(Qt::Key_Escape);
        QVERIFY(!compartments.model()->setData(cellIn(compartments, 0, "Aft"), "Tank top"));
        QVERIFY(!compartments.model()->setData(cellIn(compartments, 2, "Aft"), "5"));
        QVERIFY(compartments.notice().contains("mirror image of 'tank'"));

        QVERIFY(compartments.model()->setData(cellIn(compartments, 1, "Aft"), "25"));
        QTRY_VERIFY(!desk.workspace().solves.problems().empty());
        QVERIFY(desk.panel().reveal(desk.workspace().solves.problems()[0].pointer));
        QCOMPARE(compartments.currentIndex(), cellIn(compartments, 1, "Forward"));  // which must be the greater
        QTRY_COMPARE(compartments.currentIndex().data(EditableModel::kSeverityRole).toInt(),
                     static_cast<int>(Severity::Error));
    }

    void purposeGivesThePermeabilityUntilOneIsTyped() {
        Desk desk(makeCompartmentsPanel);
        GridView& compartments = desk.table("rooms");
        QVERIFY(compartments.model()->setData(cellIn(compartments, 0, "Purpose"), "mach"));
        QCOMPARE(textIn(compartments, 0, "Permeability"), "0.85");
        typeIn(compartments, 0, "Permeability", "70 %");
        QVERIFY(desk.project().compartments[0].permeability == 0.7);
        compartments.showCell(cellIn(compartments, 0, "Permeability"));
        press(Qt::Key_Delete);
        QCOMPARE(textIn(compartments, 0, "Permeability"), "0.85");
    }

    void piecesTaperAndDeductAndMirrorsFollow() {
        Desk desk(makeCompartmentsPanel);
        GridView &compartments = desk.table("rooms"), &pieces = desk.table("pieces");
        desk.workspace().selection.setCompartments({{"tank"}});
        QCOMPARE(compartments.selectedRows(), std::vector{1});
        desk.trigger("Pieces");
        typeIn(pieces, 0, "Forward top", "4");
        QTRY_COMPARE(textIn(compartments, 2, "Volume"), "300.00");  // 10 × 10 × (2 + 4) / 2
        pieces.addRow();
        pasteText("10\t12\t0\t5\t\t1\tyes\n");
        QTRY_COMPARE(textIn(compartments, 2, "Volume"), "290.00");
        QCOMPARE(textIn(compartments, 1, "Shape"), "2 pieces, tapered");

        compartments.showCell(cellIn(compartments, 2, "Mirror of"));
        press(Qt::Key_Delete);
        QVERIFY(!desk.project().compartments[2].shape.mirrorOf);
        QVERIFY(desk.settle());
        QCOMPARE(textIn(compartments, 2, "Volume"), "290.00");
        desk.trigger("Mirror");
        QVERIFY(desk.project().compartments[3].shape.mirrorOf == CompartmentId{"image"});
        QCOMPARE(compartments.selectedRows(), std::vector{3});
    }

    void compartmentsComeFromOtherPeoplesTablesAndFromMeshes() {
        Desk desk(makeCompartmentsPanel);
        GridView& compartments = desk.table("rooms");
        compartments.setFocus();
        pasteText("Compartment\tX aft\tX fwd\tZ max (mm)\nstore\t70\t80\t2500\n");
        QTRY_COMPARE(textIn(compartments, 4, "Volume"), "500.00");
        const Scratch scratch;
        const MeshSource mesh{scratch.write("tank.obj", boxFile(true))};
        desk.workspace().document.edit("Import", [&](Project& project) { addMeshCompartments(project, {mesh, mesh}); });
        QCOMPARE(textIn(compartments, 6, "Compartment"), "tank3");
        QTRY_COMPARE(textIn(compartments, 6, "Volume"), "80.00");
    }

    void anyMeasureOfAFillGivesTheOthers_data() {
        QTest::addColumn<QString>("column");
        QTest::addColumn<QString>("typed");
        QTest::newRow("per cent") << "Full"
                                  << "25";
        QTest::newRow("volume") << "Volume"
                                << "49";
        QTest::newRow("mass") << "Mass"
                              << "39,2";
        QTest::newRow("sounding") << "Sounding"
                                  << "0.5";
        QTest::newRow("ullage") << "Ullage"
                                << "1500 mm";
    }
    void anyMeasureOfAFillGivesTheOthers() {  // 10 × 10 × 2 m, 98 % usable, at 0.8 t/m³
        QFETCH(QString, column);
        QFETCH(QString, typed);
        Project project = editedBarge();
        project.compartments[1].capacityFactor = 0.98;
        project.conditions()[0].fills[0].density = 0.8;
        Desk desk(makeTankLoadsPanel, project);
        QVERIFY(desk.settle() && desk.panel().reveal("/conditions/0/fills/0"));
        GridView& fills = desk.table("fills");
        typeIn(fills, 0, column, typed);
        QStringList row;
        for (const char* title : {"Full", "Volume", "Mass", "Sounding", "Ullage", "VCG", "FSM"})
            row << textIn(fills, 0, title);
        QCOMPARE(row.join(' '), "25.0 49.00 39.20 0.500 1.500 0.250 653.3");
        QVERIFY(!cellIn(fills, 0, column).data(EditableModel::kDerivedRole).toBool());
        QTRY_VERIFY2(desk.label("totals").contains("Total 4039.2 t"), qPrintable(desk.label("totals")));

        typeIn(fills, 0, column, "500");
        QVERIFY(!fills.notice().isEmpty());
        QCOMPARE(desk.history().count(), 1);
    }

    void aFillComesBackFromASpreadsheetWithOneMeasureChanged() {
        Desk desk(makeTankLoadsPanel);
        QVERIFY(desk.settle() && desk.panel().reveal("/conditions/0/fills/0"));
        pasteText("tank\t\t1\t50\t100\t100\t1.5\t1\n");
        QVERIFY(desk.project().conditions()[0].fills[0].amount == (Amount{Measure::Sounding, 1.5}));
    }

    void aTankLoadFollowsTheLiquidThatIsChosen() {  // 100 m³
        Desk desk(makeTankLoadsPanel);
        QVERIFY(desk.settle() && desk.panel().reveal("/conditions/0/fills/0"));
        GridView& loads = desk.table("fills");
        typeIn(loads, 0, "Full", "50");
        typeIn(loads, 0, "Liquid", "diesel oil");
        QCOMPARE(textIn(loads, 0, "Mass"), "86.00");

        const std::unique_ptr<EditableModel> liquids(makeLiquidsModel(desk.workspace()));
        QVERIFY(liquids->setData(liquids->index(0, 0), "MGO") && liquids->setData(liquids->index(0, 1), "0.84") &&
                liquids->setData(liquids->index(0, 2), "#102030"));
        QCOMPARE(textIn(loads, 0, "Liquid"), "MGO");
        QCOMPARE(textIn(loads, 0, "Mass"), "84.00");
        QCOMPARE(cellIn(loads, 0, "Liquid").data(Qt::DecorationRole).value<QColor>(), QColor(0x10, 0x20, 0x30));

        typeIn(loads, 0, "Density", "0.9");
        QCOMPARE(textIn(loads, 0, "Liquid"), "");
        QCOMPARE(textIn(loads, 0, "Mass"), "90.00");
        QCOMPARE(desk.project().liquids().at(0).density, 0.84);
    }

    void tablesFollowTheCurrentCondition() {
        Desk desk(makeTankLoadsPanel);
        desk.add(makeConditionsPanel);
        desk.add(makeWeightsPanel);
        QVERIFY(desk.settle());
        clickIn(desk.table("conditions"), 1, "Condition");
        QCOMPARE(desk.workspace().selection.current().condition.text, "laden");
        QCOMPARE(textIn(desk.table("weights"), 0, "Name"), "cargo");
        QTRY_VERIFY(desk.label("totals").contains("Total 6000.0 t"));
        desk.trigger("All Tanks");
        QCOMPARE(desk.table("fills").model()->rowCount(), 2);
        QCOMPARE(textIn(desk.table("fills"), 1, "Density"), "1.000");  // as its original holds in the other condition
        QVERIFY(desk.table("conditions").model()->setData(cellIn(desk.table("conditions"), 1, "Free"), "upright"));
        QVERIFY(desk.project().conditions()[1].freeSurface == FreeSurfaceMethod::UprightMoment);
    }

    void draftsGiveTheMissingWeight() {
        Desk desk(makeTankLoadsPanel);
        desk.workspace().selection.setCurrent({{"laden"}, {"intact"}});
        for (const auto& [draft, mass] : {std::pair{"4", 2200.0}, {"3,5", 1175.0}}) {  // 1.025 × 100 × 20 × T − 6000
            QVERIFY(desk.settle());
            DraftsDialog dialog(desk.workspace());
            QVERIFY(showAndFocus(dialog));
            typeInField(dialog, "aft", draft);
            typeInField(dialog, "forward", draft);
            QTRY_VERIFY(dialog.findChild<QLabel*>("finding")->text().startsWith("Missing"));
            press(Qt::Key_Return);
            const std::vector<Weight>& weights = desk.project().conditions()[1].weights;
            QCOMPARE(weights.size(), 2U);
            COMPARE_NEAR(weights[1].mass, mass, 1e-6);
            COMPARE_NEAR(weights[1].centre.x, 50.0, 1e-6);
        }
    }

    void herOwnDraftsAddNothingWhenSheIsDamaged() {  // 6000 t / (1.025 × 20 × (100 − 0.95 × 20)) = 3.6134 m
        Desk desk(makeTankLoadsPanel);
        desk.workspace().selection.setCurrent({{"laden"}, {"holed"}});
        QVERIFY(desk.settle());
        DraftsDialog dialog(desk.workspace());
        QVERIFY(showAndFocus(dialog));
        typeInField(dialog, "aft", "3.613");
        typeInField(dialog, "forward", "3.613");
        QTRY_VERIFY(dialog.findChild<QLabel*>("finding")->text().startsWith("Nothing is missing"));
    }

    void aLightshipTakesThePlaceOfAStandIn() {
        Project project = editedBarge();
        project.lightship().clear();
        project.conditions() = {conditionWeighing(project, {"first"}, {"Ship and load", 8200, {50, 0, 6}})};
        Desk desk(makeTankLoadsPanel, project);
        QTRY_VERIFY(desk.label("totals").contains("Total 8200.0 t"));
        QVERIFY(desk.settle());
        DraftsDialog dialog(desk.workspace());
        QVERIFY(showAndFocus(dialog));
        dialog.findChild<QComboBox*>()->setCurrentText("The lightship");
        typeInField(dialog, "aft", "2");
        typeInField(dialog, "forward", "2");
        QTRY_VERIFY(dialog.findChild<QLabel*>("finding")->text().startsWith("Missing"));
        press(Qt::Key_Return);
        QTRY_VERIFY(desk.label("totals").contains("Total 4100.0 t"));
        QVERIFY(desk.project().conditions() == project.conditions());
    }
};

FLOODLINE_TEST(ShipEditingTest)
#include "ShipEditingTest.moc"
