#include "tests/support/Tables.h"
#include "tests/support/Testing.h"

using namespace floodline;
using namespace floodline::testing;

class LoadingTableTest : public QObject {
    Q_OBJECT

    /// 20 × 5 × 2 m, with two tanks of 20 m³.
    static Project barge() {
        return {.hull = {Barge{20, 5, 2}},
                .compartments = {{.id = {"A"}, .purpose = Purpose::Tank, .shape = {.pieces = {{.x = {6.0, 8.0}}}}},
                                 {.id = {"FW"}, .name = "Fresh water", .shape = {.pieces = {{.x = {8.0, 10.0}}}}}}};
    }
    static Condition loaded(std::string_view text, std::vector<ColumnChoice> columns = {}) {
        return imported(barge(), InputTable::Loading, text, std::move(columns)).condition();
    }

private slots:
    void readsOneWeight_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); };
        row("quantity and total", "Item,Qty,Weight (t),Total (t),LCG,TCG,VCG\nCrate,4,2,8,12,-1,2.5\n");
        row("quantity alone", "Item,Pcs,Unit weight (kg),LCG,TCG,VCG\nCrate,4,2000,12,-1,2.5\n");
        row("Maxsurf's arms",
            "Item Name,Quantity,Unit Mass tonne,Total Mass tonne,Long. Arm m,Trans. Arm m,Vert. Arm "
            "m\nCrate,4,2,8,12,1,2.5\n");
        row("titles in three rows",
            "Item,Total,Long.,Trans.,Vert.\n,Mass,Arm,Arm,Arm\n,tonne,m,m,m\nCrate,8,12,1,2.5\n");
        row("a title over a group", "Item,Weight,Centre of gravity (mm),,\n,,LCG,TCG,VCG\nCrate,8,12000,-1000,2500\n");
        row("letters for directions", "Item,Weight,LCG from midships,TCG,VCG\nCrate,8,2.0f,1.0 S,2.5\n");
        row("units twice", "name,mass_t,lcg_m,tcg_m,vcg_m\n,t,m,m,m\nCrate,8,12,-1,2.5\n");
        row("units twice in one cell", "name,mass_t (t),lcg_m (m fwd of AP),TCG m [m],vcg_m/m\nCrate,8,12,-1,2.5\n");
        row("aft of FP", "Item,Weight,LCG aft of FP (m),TCG (+ stbd),KG\nCrate,8,8,1,2.5\n");
        row("a side and a unit", "Item,Weight,Unit,LCG,TCG,Side,VCG\nCrate,8000,kg,12,1,S,2.5\n");
        row("moments and row numbers",
            "No.,Item,Weight,LCG,Moment,TCG,Moment,VCG,Moment\n1,Crate,8,12,96,-1,-8,2.5,20\n");
        row("headings and totals",
            "Item,Weight (kg),LCG from AP (m),TCG,KG\nStores,,,,\nCrate,8000,12,-1,2.5\nTOTAL,8000,12,-1,2.5\n");
    }
    void readsOneWeight() {
        QFETCH(QByteArray, text);
        QVERIFY((loaded(text.toStdString()).weights == std::vector<Weight>{{"Crate", 8.0, {12.0, -1.0, 2.5}}}));
    }

    void readsTheLiquid_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("liquid");
        QTest::addColumn<double>("density");
        const auto row = [](const char* name, const char* text, const char* liquid, double density) {
            QTest::newRow(name) << QByteArray(text) << liquid << density;
        };
        row("known", "Tank,Contents,Fill (%)\nA,BRINE,50\n", "Brine", 1.2);
        row("with a no-break space", "Tank,Contents,Fill (%)\nA,Bri\u00A0ne,50\n", "Brine", 1.2);
        row("new", "Tank,Liquid,SG,Fill (%)\nA,Slops,0.95,50\n", "Slops", 0.95);
        row("of another density", "Tank,Liquid,SG,Fill (%)\nA,Brine,1.15,50\n", "Brine 1.15", 1.15);
        row("rounded mass and volume", "Tank,Fluid,Volume (m3),Mass (t)\nA,Brine,10.3,12.4\n", "Brine", 1.2);
        row("not named", "Tank,SG,Fill (%)\nA,1.2,50\n", "", 1.2);
        row("only another density", "Tank,SG,Fill (%)\nA,0.8,50\n", "", 0.8);
        row("only an amount", "Tank,Fill (%)\nA,50\n", "Diesel", 0.86);
    }
    void readsTheLiquid() {
        QFETCH(QByteArray, text);
        QFETCH(QString, liquid);
        QFETCH(double, density);
        Project project = barge();
        project.liquids() = {{"Diesel", 0.86}, {"Brine", 1.2}};
        project.conditions() = {
            {.id = {"new"}, .fills = {{.compartment = {"A"}, .density = 0.86, .liquid = "Diesel"}}}};
        const Fill fill = imported(project, InputTable::Loading, text.toStdString()).condition().fills.at(0);
        QCOMPARE(fill.liquid, liquid.toStdString());
        QCOMPARE(fill.density, density);
    }

    void asks_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("question");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char* name, const char* text, const char* question, const char* answer = "") {
            QTest::newRow(name) << QByteArray(text) << question << answer;
        };
        row("an unknown liquid", "Tank,Liquid,Fill (%)\nA,Slops,50\n", "has no liquid 'Slops'");
        row("kilograms", "Item,Weight,LCG,VCG\nCrate,8000,12,2\n", "she cannot float", "Weight=mass (kg)");
        row("millimetres", "Item,Weight,LCG,VCG (m)\nCrate,8,12000,2\n", "clear of the hull", "LCG=lcg (mm)");
        row("from midships, unsaid", "Item,Weight,LCG,VCG\nCrate,8,-2,2\n", "clear of the hull",
            "C=LCG aft of midships");
        row("no direction", "Item,Weight,LCG from MS,VCG\nCrate,8,2,2\n", "which way", "C=LCG fwd of MS");
        row("each or all", "Item,Qty,Weight,LCG,VCG\nCrate,4,2,12,2\n", "each of the 4", "Weight=unit mass");
        row("an unknown factor", "Item,Anzahl,Each,LCG,VCG\nCrate,4,2,12,2\n", "--column 'Anzahl=ignore'",
            "Anzahl=quantity");
        row("no title", "Item,Weight,,LCG,VCG\nCrate,8,3,12,2\n", "--column 'C=ignore'", "C=ignore");
        row("a switch", "Item,Weight,LCG,VCG,On board\nCrate,8,12,2,no\n", "'On board'", "On board=ignore");
        row("two units", "name,mass_t,lcg_m,vcg_m\n,kg,m,m\nCrate,8,12,2\n", "has a unit");
        row("tons", "Item,Weight (tons),LCG,VCG\nCrate,8,12,2\n", "has a unit", "B=mass (t)");
        row("a wrong total", "Item,Qty,Weight,Total,LCG,VCG\nCrate,4,2,9,12,2\n", "4 × 2 t is 8 t");
        row("feet beside nothing", "Item,Weight (LT),LCG (ft),VCG\nCrate,8,12,2\n", "'VCG': names no unit");
        row("a misspelt tank", "Item,Fill,Weight,LCG,VCG\nAA,50%,8,12,2\n", "not a compartment");
        row("a tank that disagrees", "Tank,%,Mass,SG\nA,50,14,1\n", "50% in 'A' is 10 t");
        row("spaces and a gap", "item mass lcg tcg vcg fsm\na 1 2 0 1 5\nb 1 2 0 1 5\nc 1 2 1 5\n",
            "row 4: has fewer cells");
        row("a unit in the title", "All weights in kg\nItem,Weight,LCG,VCG\nCrate,80,12,2\n",
            "--column 'Weight=Weight (kg)'");
        row("a datum in the title", "LCG from midships (positive forward)\nItem,Weight,LCG,VCG\nCrate,8,2,2\n",
            "what row 1 does", "LCG=LCG forward of midships");
        row("a side in the title", "TCG positive to starboard\nItem,Weight,LCG,TCG,VCG\nCrate,8,12,1,2\n",
            "'TCG=TCG to starboard'");
        row("a deck in a footnote", "Item,Weight,LCG,VCG\nCrate,8,12,2\nVCG above main deck\n", "Convert its values");
        row("weights that go", "Weights to remove\nItem,Weight,LCG,VCG\nCrate,8,12,2\n", "no mass is negative");
        row("a column of actions", "Item,Action,Weight,LCG,VCG\nCrate,Remove,8,12,2\n", "'Action' is not understood");
        row("shares under per cent", "Tank,Fill (%),SG\nA,0.5,1\nFW,0.98,1\n", "no value is above 1");
        row("a surface in the total alone", "Item,Weight,LCG,VCG,FSM\nCrate,8,12,2,\nTotal,8,12,2,900\n",
            "more free surface");
        row("a correction in metres", "Item,Weight,LCG,VCG\nCrate,8,12,2\nFS correction,,,0.3\n", "more free surface");
        row("conditions under headings", "Condition 1\nItem,Weight,LCG,VCG\nCargo,60,9,1\nCondition 2\nCargo,50,9,1\n",
            "row 4: 'Condition 2' seems to start");
        row("two conditions as one", "Item,Weight,LCG,VCG\nLightship,60,9,1\nLightship,60,9,1\n", "comes twice");
    }
    void asks() {
        QFETCH(QByteArray, text);
        QFETCH(QString, question);
        QFETCH(QString, answer);
        const QString refusal = refusalOf([&] { loaded(text.toStdString()); });
        QVERIFY2(refusal.contains(question), qPrintable(refusal));
        if (answer.isEmpty()) return;
        const ColumnChoice choice{answer.section('=', 0, 0).toStdString(), answer.section('=', 1).toStdString()};
        QVERIFY(
            (loaded(text.toStdString(), {choice}).weights == std::vector<Weight>{{"Crate", 8.0, {12.0, 0.0, 2.0}}}));
    }

    void theUserNamesColumnsThatHaveNoTitles() {
        const std::vector<ColumnChoice> columns{{"A", "name"}, {"B", "mass"}, {"C", "lcg"}, {"D", "vcg"}};
        for (const char* titles : {"", "Was,Gewicht,Länge,Höhe\n"})
            QCOMPARE(loaded(std::string(titles) + "Crate,8,12,2\nBox,1,2,3\n", columns).weights.size(), 2U);
        QVERIFY(refusalOf([] {
                    loaded("Item,Weight,LCG,VCG\nCrate,8,12,2\n", {{"Wieght", "ignore"}});
                }).contains("no column 'Wieght'"));
    }

    void countsFromTheShipsOwnDatums() {
        const Scratch scratch;
        const auto hull =
            scratch.write("hull.obj",
                          "v 0 -5 2\nv 60 -5 2\nv 60 5 2\nv 0 5 2\nv 0 -5 10\nv 60 -5 10\nv 60 5 10\nv 0 5 10\n"
                          "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n");
        const Project ship{.hull = {MeshSource{.file = hull}}, .perpendiculars = Perpendiculars{3.0, 60.0}};
        const Imported read = imported(ship, InputTable::Weights,
                                       "Item,Weight (t),LCG from AP (m),VCG above baseline (m)\nShip,2460,27,4.5\n");
        QVERIFY((read.condition().weights.at(0).centre == Vec3{30.0, 0.0, 6.5}));
        QVERIFY(refusalOf([&] {
                    imported(ship, InputTable::Weights, "Weight,LCG,KG\n2460,27,4.5\n");
                }).contains("from her keel or from z = 0"));
        const Piece piece = imported(ship, InputTable::Compartments, "id,Aft from AP,Top above BL\nA,1,1\n")
                                .project.compartments.at(0)
                                .shape.pieces.at(0);
        QVERIFY((piece == Piece{.x = {4.0, {}}, .z = {{}, 3.0}}));
    }

    void aRowIsATotalOnlyIfItSaysSo_data() {
        QTest::addColumn<std::string>("rows");
        QTest::addColumn<double>("mass");  // 0 for a question
        const auto row = [](const char* name, const char* rows, double mass) {
            QTest::newRow(name) << std::string(rows) << mass;
        };
        row("named", "Subtotal,25,10,2.4,5.4\nDeadweight total,25,10,2.4,5.4\n", 25.0);
        row("named, without a centre", "Total deadweight,25,,,\n", 25.0);
        row("of a later group", "Fuel,7,1,0,1\nOil,1,1,0,1\nTanks (sum),8,1,0,1\n", 33.0);
        row("above its group", "Liquids total,8,1,0,1\nFuel,7,1,0,1\nOil,1,1,0,1\n", 33.0);
        row("by the trade's name", "Deadweight,25,10,2.4,5.4\n", 25.0);
        row("named, but no sum", "Total spares,3,10,0,3\n", 28.0);
        row("the sum by chance", "Containers,25,10,2.4,5.4\n", 50.0);
        row("of other rows", "Total,30,10,2.4,5.4\n", 0.0);
        row("a numbered item", "# 1 hatch cover,3,10,0,3\n", 28.0);
        row("the parts of the lightship", "Lightship,25,10,2.4,5.4\n", 25.0);
        row("no name", ",25,10,2.4,5.4\n", 0.0);
        row("out of date", "Total stores,24,10,2.4,5.4\n", 0.0);
        row("of rows that are not there", "Total weight,90,10,2.4,5.4\n", 0.0);
    }
    void aRowIsATotalOnlyIfItSaysSo() {
        QFETCH(std::string, rows);
        QFETCH(double, mass);
        double sum = 0.0;
        const QString refusal = refusalOf([&] {
            for (const Weight& weight :
                 loaded("item,mass,lcg,tcg,vcg\nCrane,20,10,3,6\nStores,5,10,0,3\n" + rows).weights)
                sum += weight.mass;
        });
        QCOMPARE(sum, mass);
        QCOMPARE(refusal.contains("row 4"), mass == 0.0);
    }

    void aConditionNamedOnItsFirstRowHoldsForTheRest() {
        const Project weighed =
            imported(barge(), InputTable::Weights,
                     "Condition,Item,Weight "
                     "(t),LCG,VCG\nDeparture,Hull,60,10,1\n,Cargo,40,10,3\nArrival,,,,\n,Hull,60,10,1\n")
                .project;
        const Project project =
            imported(weighed, InputTable::Fills, "Condition,Tank,%,SG\nDEPARTURE,A,90,1\n,FW,80,1\nArrival,A,10,1\n")
                .project;
        QCOMPARE(project.conditions().size(), 2U);
        QVERIFY(project.conditions()[0].weights.size() == 2 && project.conditions()[0].fills.size() == 2);
        QVERIFY(project.conditions()[1].weights.size() == 1 && project.conditions()[1].fills.size() == 1);
    }

    void aConditionIsOneHoweverItsAccentsAreWritten() {
        const char* table = "condition,name,mass,lcg,vcg\nD\u00e9part,x,1,9,1\nDE\u0301PART,y,1,9,1\n";
        QCOMPARE(loaded(table).weights.size(), 2U);
    }

    void readsFillsInAnyMeasure() {
        const auto fillsOf = [](const char* text) {
            return imported(barge(), InputTable::Fills, text).condition().fills;
        };
        QVERIFY((fillsOf("Tank,Fill,Density\na,98,850\nFRESH WATER,12 t,1000\n") ==
                 std::vector<Fill>{{{"A"}, 0.85, {Measure::Fraction, 0.98}}, {{"FW"}, 1.0, {Measure::Mass, 12.0}}}));
        QVERIFY((fillsOf("compartment,mass_t,density_t_m3,free_surface_moment\nA,0,1.025,greatest\nFW,5,1,0\n") ==
                 std::vector<Fill>{{{"A"}, 1.025, {Measure::Mass, 0.0}, MomentKind::Greatest},
                                   {{"FW"}, 1.0, {Measure::Mass, 5.0}, 0.0}}));
        QVERIFY(fillsOf("Tank,Mass,SG,FSM\nA,5,1,0\n").at(0).freeSurfaceMoment == FillMoment(MomentKind::Actual));
        QVERIFY(refusalOf([&] { fillsOf("tank,%\nA,50\n"); }).contains("density"));
        QVERIFY(refusalOf([&] { fillsOf("tank,%,sg\nFO2,50,1\n"); }).contains("cell A2: 'FO2' is not a compartment"));
    }

    void oneTableIsAWholeCondition_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("by kind") << QByteArray(
            "kind,id,fill,mass,density,lcg,tcg,vcg,fsm\nweight,Lightship,,60,,10,0,1,\ntank,A,50%,,1.025,,,,21."
            "4\nweight,Crate 2,,5,,4,-1.2,2.5,\n");
        QTest::newRow("Maxsurf") << QByteArray(
            "Loadcase - Departure\n"
            "Item Name\tQuantity\tUnit Mass tonne\tTotal Mass tonne\tUnit Volume m^3\tTotal Volume m^3\tLong. Arm "
            "m\tTrans. Arm m\t"
            "Vert. Arm m\tTotal FSM tonne.m\tFSM Type\n"
            "Lightship\t1\t60.000\t60.000\t\t\t10.000\t0.000\t1.000\t0.000\tUser Specified\n"
            "Crate 2\t2\t2.500\t5.000\t\t\t4.000\t1.200\t2.500\t0.000\tUser Specified\n"
            "A\t50%\t20.500\t10.250\t20.000\t10.000\t7.000\t0.000\t0.500\t21.400\tUser Specified\n"
            "Total Loadcase\t\t\t75.250\t20.000\t10.000\t9.193\t0.080\t1.032\t21.400\t\n"
            "FS correction\t\t\t\t\t\t\t\t0.284\t\t\nVCG fluid\t\t\t\t\t\t\t\t1.316\t\t\n");
        QTest::newRow("GHS") << QByteArray(
            "             Trim: Aft 0.34/13.50,  Heel: Stbd 2.36 deg.\n"
            "Part------------------------------Weight(MT)----LCG-----TCG-----VCG\n"
            "Lightship                             60.00   10.000f  0.000   1.000\n"
            "Crate 2                                5.00    4.000f  1.200s  2.500\n"
            "  Total Fixed-------->                65.00    9.538f  0.092s  1.115\n"
            "                 Load-----SpGr-----Weight(MT)----LCG-----TCG-----VCG------FSM\n"
            "A               0.500    1.025        10.25    7.000f  0.000   0.500     21.4*\n"
            "  Total Tanks-------->                10.25    7.000f  0.000   0.500     21.4\n"
            "  Total Weight-------->               75.25    9.193f  0.080s  1.032\n"
            "                                   Displ(MT)----LCB-----TCB-----VCB-----RefHt\n"
            "HULL                     1.025        75.25    9.193f  0.080s  0.367   -0.405\n"
            "Distances in METERS.\n");
        QTest::newRow("tanks below the weights") << QByteArray(
            "Item,Weight,LCG,TCG,VCG\nLightship,60,10,0,1\nCrate "
            "2,5,4,-1.2,2.5\n\nTank,%,SG,Weight,LCG,TCG,VCG,FSM\nA,50,1.025,10.25,7,0,0.5,21.4\n");
    }
    void oneTableIsAWholeCondition() {
        QFETCH(QByteArray, text);
        for (const InputTable table : {InputTable::Loading, InputTable::Weights, InputTable::Fills}) {
            const Condition condition = imported(barge(), table, text.toStdString()).condition();
            QVERIFY((condition.weights ==
                     std::vector<Weight>{{"Lightship", 60, {10, 0, 1}}, {"Crate 2", 5, {4, -1.2, 2.5}}}));
            QVERIFY((condition.fills == std::vector<Fill>{{{"A"}, 1.025, {Measure::Fraction, 0.5}, 21.4}}));
        }
    }

    void aFreeSurfaceMayHaveARowOfItsOwn() {
        for (const std::string name : {"Free surface correction", "Slack tanks"})
            QVERIFY((loaded("Item,Weight,LCG,VCG,FSM\nCargo,8,12,2,\n" + name + ",,,,400\n").weights.at(1) ==
                     Weight{name, 0.0, {}, false, 400.0}));
    }

    void aStatedMomentIsNotKeptForAnotherFilling() {
        const Project full = imported(barge(), InputTable::Loading, "Tank,%,SG,FSM\nA,99,1,2\n").project;
        QVERIFY(refusalOf([&] { imported(full, InputTable::Loading, "Tank,%\nA,50\n"); }).contains("stated as 2 t·m"));
    }

    void theShipHerselfCountsOnce() {
        const char* table = "Item,Weight,LCG,VCG\nLight ship,60,10,1\nCargo,20,10,3\n";
        Project project = barge();
        project.conditions() = {{.id = {"new"}, .weights = {{"Ship and load", 100, {10, 0, 1}, true}}}};
        const Imported instead = imported(project, InputTable::Loading, table);
        QVERIFY(instead.condition().weights.size() == 2 && instead.report.contains("Removed 'Ship and load'"));
        project.lightship() = {{"Steel", 40, {10, 0, 0.5}}, {"Outfit", 20, {10, 0, 2}}};
        QVERIFY((imported(project, InputTable::Loading, table).condition().weights ==
                 std::vector<Weight>{{"Cargo", 20, {10, 0, 3}}}));
        for (const char* other :
             {"Steel,40,10,0.5\nOutfit,20,10,2\nCargo,20,10,3\n", "Cargo,20,10,3\nDeparture condition,80,10,1.5\n"})
            QCOMPARE(imported(project, InputTable::Loading, std::string("Item,Weight,LCG,VCG\n") + other)
                         .condition()
                         .weights.back()
                         .name,
                     "Cargo");
        QVERIFY(
            !imported(project, InputTable::Loading, "Item,Weight,LCG,VCG\nSteel,40,10,0.5\n").report.contains("Added"));
        project.lightship().pop_back();
        QVERIFY(refusalOf([&] { imported(project, InputTable::Loading, table); }).contains("own lightship, of 40 t"));
    }
};

FLOODLINE_TEST(LoadingTableTest)
#include "LoadingTableTest.moc"
