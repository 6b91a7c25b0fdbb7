#include <fmt/format.h>

#include "compute/export/InputTables.h"
#include "model/project/ProjectFile.h"
#include "tests/support/Tables.h"
#include "tests/support/Testing.h"

using namespace floodline;
using namespace floodline::testing;

class ProjectTablesTest : public QObject {
    Q_OBJECT

    /// With names that a spreadsheet would misread, and numbers that look like thousands.
    static Project awkwardProject() {
        Project project;
        project.compartments = {
            {.id = {"=1+1"},
             .name = "Трюм, \"1\"; <b>",
             .purpose = Purpose::DryCargo,
             .permeability = 0.7,
             .capacityFactor = 0.985,
             .shape = {.pieces = {{.x = {"#4+0.3", 12.125}, .y = {"-Wing", {}}, .forwardY = Extent{-1.125, {}}},
                                  {.z = {1.125, 2.0}, .deduct = true}}}},
            {.id = {"tank"}, .name = "'-quoted", .vented = false, .shape = {.mirrorOf = CompartmentId{"=1+1"}}},
            {.id = {"2.1"},
             .shape = {
                 .mesh = MeshSource{
                     .file = "/ships/tanks/a b.stl", .part = "P", .unit = LengthUnit::Millimetre, .scale = 2.0}}}};
        project.lightship() = {{"Hull", 1.125, {-1.125, 0.0, 3.0}}};
        project.conditions() = {
            {.id = {"@sea"},
             .weights = {{"Crew", 2.0, {1.0, 2.0, 3.0}}, {"Crew", 1.0 / 3.0, {}}},
             .fills = {{{"tank"}, 0.85, {Measure::Fraction, 0.07}}, {{"2.1"}, 1.025, {Measure::Ullage, 1.125}}}}};
        project.cases() = {{.id = {"none"}},
                           {.id = {"-2"},
                            .name = "Two compartments",
                            .damage = {{{"=1+1"}},
                                       {{"tank"}, DamageState::OnTop, {Measure::Volume, 1.125}},
                                       {{"2.1"}, DamageState::Flooded, {Measure::Fraction, 0.123}}}}};
        return project;
    }

    /// With all that only some tables need a column for, and names that a table has its own use for.
    static Project withEverything(Project project) {
        project.compartments.push_back({.id = {"Total"}, .shape = {.pieces = {{.x = {1.0, 2.0}}, {.x = {3.0, 4.0}}}}});
        MeshSource& mesh = project.compartments[2].shape.mesh.value();
        mesh.repairs.mirror = RepairChoice::On;
        mesh.withoutParts = {"a, \"b\""};
        mesh.top = 4.5;
        mesh.up = FileDirection::PlusY;
        project.lightship().push_back({"Sum", 1.125, {-1.125, 0.0, 3.0}, false, 12.5});
        Condition& first = project.conditions()[0];
        first.name = "At sea";
        first.freeSurface = FreeSurfaceMethod::UprightMoment;
        first.rollPeriod = 12.5;
        first.windage = {{"Timber", 1.0, 2.0, 3.0, 4.5}};
        first.fills[0].freeSurfaceMoment = MomentKind::Greatest;
        first.fills[1].freeSurfaceMoment = 0.0;
        project.conditions().push_back({.id = {"lightship"},
                                        .weights = {{"Lightship", 3.0, {1.0, 0.0, 1.0}}, {"tank", 2.0}},
                                        .fills = {{{"tank"}}}});
        project.conditions().push_back({.id = {"@SEA"}, .pitchPeriod = 7.0});
        project.cases().push_back({.id = {"Total"},
                                   .breaches = {{{"tank"}, {1.0, -2.0, 3.0}, 0.25, 0.7}},
                                   .weights = {{"Ice", 5.0, {4.0, 0.0, 9.0}, false, 3.0}},
                                   .shifts = {{"Grain", 10.0, {0.0, -1.125, 0.0}}},
                                   .fills = {{{"2.1"}, 0.9, {Measure::Sounding, 0.5}, 7.5}},
                                   .actions = {{{"door"}, OpeningState::Open}, {{"door"}, OpeningState::Shut, 90.0}},
                                   .pumps = {{"Bilge", CompartmentId{"tank"}, Outside::Sea, 250.0, 60.0, 600.0}}});
        return project;
    }

    static std::vector<Case> casesOf(std::string_view text) {
        const Project ship{.compartments = {{.id = {"H1"}, .name = "Fore hold"}, {.id = {"H2"}}}};
        return imported(ship, InputTable::Cases, text).project.cases();
    }
    static std::vector<Compartment> compartmentsOf(std::string_view text) {
        return imported({}, InputTable::Compartments, text).project.compartments;
    }
    static std::vector<Weight> weightsOf(std::string_view text) {
        return imported({}, InputTable::Weights, text).condition().weights;
    }

private slots:
    void readsBackItsOwnTables_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<bool>("asList");
        for (const char* format : {"commas", "semicolons", "workbook"})
            for (const bool asList : {false, true})
                QTest::addRow("%s, %s", format, asList ? "everything" : "matrix") << format << asList;
    }
    void readsBackItsOwnTables() {
        QFETCH(QString, format);
        QFETCH(bool, asList);
        Project project = asList ? withEverything(awkwardProject()) : awkwardProject();
        project.cases()[1].generatedBy = "marpol";
        const std::vector<Table> tables = inputTables(project, "/ships");
        QCOMPARE(findColumn(tables.back(), "state").has_value(), asList);
        const auto bytesOf = [&](const Table& table) {
            if (format == "workbook") return workbookBytes(tables);
            return csvText(table, format == "commas" ? CsvDialect::Comma : CsvDialect::SemicolonAndDecimalComma);
        };

        Project copy;
        // The later passes must replace, not add.
        for (const MergeMode mode : {MergeMode::Update, MergeMode::Update, MergeMode::Replace}) {
            for (const Table& table : tables) {
                const InputTable kind = *std::ranges::find(kInputTables, table.key, nameOf);
                copy = imported(copy, kind, parseGrid(bytesOf(table), "/ships/table", {}, table.key), mode).project;
            }
            QCOMPARE(QString::fromStdString(projectText(copy, "/ships")),
                     QString::fromStdString(projectText(project, "/ships")));
        }
    }

    void everyChoiceOfThePreviewIsATitle() {
        for (const InputTable table : kInputTables) {
            const std::span<const ColumnSpec> specs = columnsOf(table);
            for (const ColumnSpec& spec : specs) {
                const auto matchOf = [&](const std::string& title) {
                    return matchTitle(title, specs).value_or(TitleMatch{specs.size()});
                };
                const auto index = static_cast<std::size_t>(&spec - specs.data());
                const std::string label = labelOfColumn(spec);
                QVERIFY2(matchOf(label).spec == index && matchOf(std::string(spec.key)).spec == index, label.c_str());
                std::vector<std::string_view> directions = directionsOf(spec.sense);
                directions.emplace_back();
                for (const NamedUnit& unit : unitsOf(spec.quantity.value_or(Quantity::Number))) {
                    for (const std::string_view direction : directions) {
                        const std::string title = fmt::format("{} ({}) {}", label, unit.name, direction);
                        const TitleMatch match = matchOf(title);
                        QVERIFY2(match.spec == index && match.factor == unit.factor, title.c_str());
                        QVERIFY2((match.sign < 0.0) ==
                                     (direction.starts_with("aft") || direction.starts_with("to starboard")),
                                 title.c_str());
                    }
                }
            }
        }
    }

    void theAreaOfAHoleIsNotDropped() {
        const char* list = "case,compartment,area,x,y,z\nc,H1,0.5,10,-6,2\n";
        QVERIFY(refusalOf([&] { casesOf(list); }).contains("cell C2: is the area of a hole"));
    }

    void breachesKeepTheirAnchorsAndWeightsTheirStandIns() {
        Project project{
            .frames = {.spacings = {{0, 0.5}}},
            .bulkheads = {{"Wing", Axis::Y, 4.0}},
            .compartments = {{.id = {"hold"}}},
            .conditions = {
                {.id = {"c"}, .weights = {{"Ship and load", 9, {}, true}, {"Guess", 8, {}, true}, {"Ice", 7}}}}};
        const char* list = "case;compartment;state;x;y;z;area\nc;hold;breach;#42+0,25;-Wing;1200 mm;0,5\n";
        project = imported(project, InputTable::Cases, list).project;
        const Breach& breach = project.cases().at(0).breaches.at(0);
        QVERIFY(breach.positionAnchors == (Anchors{"#42+0.25", "-Wing"}) && breach.position == (Vec3{21.25, -4, 1.2}));

        Project copy = project;
        copy.cases().clear();
        copy.conditions().clear();
        copy = imported(copy, InputTable::Cases, csvText(caseInputTable(project))).project;
        copy = imported(copy, InputTable::Weights, csvText(weightInputTable(project))).project;
        QVERIFY(copy == project);
        const char* reversed = "case,compartment,state,x,y (+ to starboard),z,area\nc,hold,breach,1,Wing,1,1\n";
        QVERIFY(refusalOf([&] { imported(project, InputTable::Cases, reversed); }).contains("cell E2"));
    }

    void readsCompartmentsAsAYardListsThem() {
        const auto compartments = compartmentsOf("Room;Aft [mm];Fwd [mm];Top;Perm.\n2.1;1230;#10+0,3;Main deck;95\n");
        QVERIFY((compartments ==
                 std::vector<Compartment>{{.id = {"2.1"},
                                           .permeability = 0.95,
                                           .shape = {.pieces = {{.x = {1.23, "#10+0.3"}, .z = {{}, "Main deck"}}}}}}));
        QVERIFY(refusalOf([] { compartmentsOf("id,x_min,perm\na,0,95\nb,1,0.95\n"); }).contains("cell C1"));
        QVERIFY(refusalOf([] { compartmentsOf("id,name,x_min\na,Hold,0\na,Store,1\n"); }).contains("cell A3"));
    }

    void readsCompartmentsByCentreSizeAndFrame() {
        const Piece wing{.x = {2.0, 6.0}, .y = {1.5, 2.5}, .z = {0.5, 1.5}};
        QVERIFY(compartmentsOf("Name,xAft,xFwd,yCentre,ySize,zBase,zHeight\nWing,2,6,2,1,0.5,1\n")
                    .at(0)
                    .shape.pieces.at(0) == wing);
        QVERIFY((compartmentsOf("Tank,Aft frame,Fwd frame,Volume (m3)\nA,4,#9,50\n").at(0).shape.pieces.at(0) ==
                 Piece{.x = {"#4", "#9"}}));
        QVERIFY(refusalOf([] { compartmentsOf("id,aft,fwd,width\nA,2,6,1\n"); }).contains("cell D2"));
        QVERIFY(
            refusalOf([] { compartmentsOf("id,aft,fwd,inboard\nA,2,6,1\n"); }).contains("--column 'inboard=ignore'"));
        QVERIFY(refusalOf([] {
                    compartmentsOf("id,aft (ft),fwd (ft),top\nA,2,6,8\n");
                }).contains("--column 'top=top (m)'"));
    }

    void stopsAtTheLimitOfPieces() {
        std::string text = "id,x_min\n";
        for (int piece = 0; piece < 500; ++piece) text += "hold,1\n";
        QCOMPARE(compartmentsOf(text).at(0).shape.pieces.size(), 500U);
        QVERIFY(refusalOf([&] { compartmentsOf(text + "hold,1\n"); }).contains("cell A502: is beyond the limit"));
    }

    // Heel is positive to starboard, and trim by the bow.
    void followsTheDirectionOfAnAngle_data() {
        QTest::addColumn<double>("heel");
        QTest::addColumn<double>("trim");
        for (const char* title : {"Heel to port (deg)", "heel_to_port_deg", "HeelToPort", "List (deg, +P/-S)",
                                  "Heel (-ve to stbd)", "Heel, port side down", "Heel (deg)\n,to port"})
            QTest::newRow(title) << -10.0 << 0.0;
        for (const char* title : {"Heel to starboard (deg)", "Heel (+ stbd)", "Heel (port negative)"})
            QTest::newRow(title) << 10.0 << 0.0;
        for (const char* title : {"Trim by the stern (deg)", "trim_aft_deg"}) QTest::newRow(title) << 0.0 << -10.0;
        for (const char* title : {"Trim by the bow (°)", "Trim (+ fwd, - aft)"}) QTest::newRow(title) << 0.0 << 10.0;
    }
    void followsTheDirectionOfAnAngle() {
        QFETCH(double, heel);
        QFETCH(double, trim);
        const QByteArray titles = QByteArray(QTest::currentDataTag()).replace("\n,", "\n;");
        for (const char* value : {"10", "10 deg"}) {
            const auto rows = importLevelQueries(parseGrid("volume;" + titles.toStdString() + "\n50;" + value)).rows;
            COMPARE_NEAR(degrees(rows.at(0).attitude.heel), heel, 1e-12);
            COMPARE_NEAR(degrees(rows.at(0).attitude.trim), trim, 1e-12);
        }
    }

    void refusesAnAngleThatItCannotRead_data() {
        QTest::addColumn<std::string>("title");
        for (const char* title : {"Heel - port", "Heel (P/S)", "Heel by the bow", "Trim to port", "Trim bow up",
                                  "Trim by stern (m)", "Heeling", "Static heel", "Krängung (°)", "Heel (+P/+S)"})
            QTest::newRow(title) << std::string(title);
    }
    void refusesAnAngleThatItCannotRead() {
        QFETCH(std::string, title);
        QVERIFY(refusalOf([&] { importLevelQueries(parseGrid("volume;" + title + "\n50;10\n")); }).contains("cell B1"));
    }

    void followsTheDirectionOfACoordinate() {
        const auto centre = [](const std::string& titles) {
            return weightsOf("mass;" + titles + ";VCG above BL\n1;2;3;4\n").at(0).centre;
        };
        QVERIFY((centre("LCG fwd of AP (m);TCG to port (m)") == Vec3{2.0, 3.0, 4.0}));
        QVERIFY((centre("LCG (m, + aft);TCG from CL (+ stbd)") == Vec3{-2.0, -3.0, 4.0}));
        QVERIFY(refusalOf([&] { centre("LCG aft of FP;TCG"); }).contains("cell B1"));
        QVERIFY(refusalOf([&] { centre("LCG;TCG off centre"); }).contains("cell C1"));
        QVERIFY(refusalOf([] { compartmentsOf("id;y min to starboard\nA;1\n"); }).contains("cell B1"));
    }

    void readsEveryLayoutOfCases_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("matrix") << QByteArray("Damage cases\n\nCase,H1,H2\nA,open,open\nB,,40%\n");
        QTest::newRow("matrix by name, with an empty corner")
            << QByteArray(";fore hold;h2;Remark\nA;x;X;bad\nB;-;0,4\n");
        QTest::newRow("from a web page") << QByteArray("```csv\ncase,H1,H2\nA,x,x\nB,,flooded\u00a040\u00a0%\n```\n");
        QTest::newRow("list") << QByteArray(
            "case,compartment,state,fraction\nA,H1,open,\nB,H2,flooded,0.4\nA,H2,open,\n");
        QTest::newRow("list with merged cells") << QByteArray("Case\tRoom\tState\nA\tH1\t\n\tH2\t\nB\tH2\t40 %\n");
        QTest::newRow("several compartments in a cell") << QByteArray("case,compartments,%\nA,H1 + H2,\nB,H2,40\n");
    }
    void readsEveryLayoutOfCases() {
        QFETCH(QByteArray, text);
        const std::vector<Case> expected{
            {.id = {"A"}, .damage = {{{"H1"}}, {{"H2"}}}},
            {.id = {"B"}, .damage = {{{"H2"}, DamageState::Flooded, {Measure::Fraction, 0.4}}}}};
        QVERIFY(casesOf(text.toStdString()) == expected);
    }

    void losesNoDamage() {
        QVERIFY(refusalOf([] { casesOf("case,H1,H3\nA,open,open\n"); }).contains("cell C1: 'H3' is not a compartment"));
        QVERIFY(refusalOf([] { casesOf("case,H1\nA,open\nA,40%\n"); }).contains("cell A3"));
        QVERIFY(refusalOf([] { casesOf("case,H1,H2\nA,1,0.5\n"); }).contains("cell B2"));
        QVERIFY(refusalOf([] {
                    casesOf("case,room,state,volume_m3\nA,H1,flooded,n/a\n");
                }).contains("cell C2: needs an amount"));
        QVERIFY(refusalOf([] { casesOf("case,room,state,volume_m3\nA,H1,open,12\n"); }).contains("cell D2"));
        QVERIFY(refusalOf([] {
                    casesOf("case,room,state,permeability\nA,H1,open,0.7\n");
                }).contains("--column 'permeability=ignore'"));
        QCOMPARE(casesOf("case,H1,H2\nA,open,\nB,,0.25\nTotal,,0.25\n").size(), 2U);
        QVERIFY(refusalOf([] { casesOf("case,room,state\nA,H1,leaky\n"); }).contains("cell C2"));
    }
};

FLOODLINE_TEST(ProjectTablesTest)
#include "ProjectTablesTest.moc"
