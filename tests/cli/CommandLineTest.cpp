#include <QJsonArray>
#include <QJsonObject>

#include "model/core/Files.h"
#include "model/core/Installation.h"
#include "tests/support/Process.h"
#include "tests/support/Testing.h"

using namespace floodline;
using namespace floodline::testing;

namespace {

/// 20 × 5 × 2 m.
constexpr const char* kBoxMesh =
    "v 0 -2.5 0\nv 20 -2.5 0\nv 20 2.5 0\nv 0 2.5 0\nv 0 -2.5 2\nv 20 -2.5 2\nv 20 2.5 2\nv 0 2.5 2\n"
    "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n";

/// That box at a draft of 1 m, of which 8 t are water in a 4 × 4 × 1 m tank; KG 1.5 with it.
constexpr const char* kBoxProject =
    "{\"format\": \"floodline\", \"version\": 1, \"hull\": {\"file\": \"box.obj\"},\n"
    "\"compartments\": [\n"
    " {\"id\": \"tank\", \"capacity_factor\": 1, \"shape\": {\"box\": {\"x\": [8, 12], \"y\": [-2, 2], \"z\": [0, "
    "1]}}},\n"
    " {\"id\": \"aft\", \"shape\": {\"box\": {\"x\": [0, 8]}}}, {\"id\": \"fore\", \"shape\": {\"box\": {\"x\": [12, "
    "20]}}}],\n"
    "\"conditions\": [{\"id\": \"load\", \"weights\": [{\"mass\": 94.5, \"centre\": [10, 0, 1.6058201058201058]}],\n"
    " \"fills\": [{\"compartment\": \"tank\", \"density\": 1, \"volume\": 8}]}],\n"
    "\"cases\": [{\"id\": \"=1+1\"}, {\"id\": \"тонет\", \"damage\": [\n"
    " {\"compartment\": \"aft\", \"state\": \"open\"}, {\"compartment\": \"fore\", \"state\": \"open\"}]}]}\n";

}  // namespace

/// The real program, as a process.
class CommandLineTest : public QObject {
    Q_OBJECT

    Finished run(const QString& arguments, const QStringList& variables = {}) const {
        return runCliLine(arguments, {m_scratch.path(), variables});
    }

    void writeVariant(const char* name, const char* from, const char* to) const {
        m_scratch.write(name, QByteArray(kBoxProject).replace(from, to).toStdString());
    }

    testing::Scratch m_scratch;

private slots:
    void initTestCase() {
        m_scratch.write("box.obj", kBoxMesh);
        m_scratch.write("box.floodline", kBoxProject);
        m_scratch.write("cut.floodline", std::string(kBoxProject).substr(0, 200));
        m_scratch.write("cut.stl", std::string(80, ' ') + std::string("\x0c\0\0\0", 4) + std::string(120, '\0'));
        m_scratch.write("nan.obj", QByteArray(kBoxMesh).replace("v 20 2.5 0", "v nan 2.5 0").toStdString());
        m_scratch.write("fills.csv", "volume_m3,heel_deg,trim_deg\n0,0,0\n100,180,0\n200,0,0\n");
        m_scratch.write("nan.csv", "volume_m3,heel_deg,trim_deg\n10,0,0\n10,NaN,0\n");
        m_scratch.write("overfull.csv", "volume_m3,heel_deg,trim_deg\n10,0,0\n201,0,0\n");
        m_scratch.write("no-drivers/.keep", "");
        writeVariant("malformed.floodline", "\"mass\": 94.5", "\"mass\": \"heavy\"");
        writeVariant("nan.floodline", "94.5", "NaN");
        writeVariant("unknown.floodline", "\"compartment\": \"fore\"", "\"compartment\": \"bow\"");
        writeVariant("overfull.floodline", "\"volume\": 8", "\"volume\": 17");
        writeVariant("hull-less.floodline", "box.obj", "gone.obj");
        writeVariant("factor.floodline", "\"capacity_factor\": 1", "\"capacity_factor\": 0.75");
    }

    void aReportCanCheckItsVerdict() {
        writeVariant("tender.floodline", "1.6058201058201058", "2.5");  // which leaves her 0.05 m of GM
        QCOMPARE(run("report tender.floodline --criteria is-general --check -o tender.pdf").status, 3);
    }

    void helpsAndTellsItsVersion() {
        QCOMPARE(run("--version").out.toStdString(), "floodline-cli " + std::string(programVersion()) + "\n");
        const Finished overview = run("--help");
        QCOMPARE(overview.status, 0);
        for (const QString command : {"level", "solve", "hydrostatics", "tanks"}) {
            QVERIFY(overview.out.contains("  " + command + " "));
            const Finished help = run(command + " --help");
            QVERIFY(help.status == 0 && help.out.contains("--format") && help.out.contains("Examples:"));
        }
    }

    void levelOfAHeeledBox() {
        const Finished level = run("level box.obj --volume 100 --heel -10 --format json --device cpu");
        QCOMPARE(level.status, 0);
        const QJsonObject json = level.json();
        COMPARE_NEAR(json["capacity_m3"].toDouble(), 200.0, 1e-9);
        QVERIFY(json["device"].toString().startsWith("cpu"));
        QVERIFY(json["timing"]["load_s"].toDouble() > 0.0 && json["timing"]["solve_s"].toDouble() > 0.0);
        const QJsonValue result = json["results"][0];
        const double heel = 10.0 * std::acos(-1.0) / 180.0, width = 5.0 / std::cos(heel);
        COMPARE_NEAR(result["level_m"].toDouble(), std::cos(heel), 1e-8);
        COMPARE_NEAR(result["centre_m"][1].toDouble(), 25.0 / 12.0 * std::tan(heel), 1e-8);
        COMPARE_NEAR(result["surface_area_m2"].toDouble(), 20.0 * width, 1e-8);
        COMPARE_NEAR(result["inertia_t_m4"].toDouble(), 20.0 * std::pow(width, 3) / 12.0, 1e-7);
        COMPARE_NEAR(result["inertia_l_m4"].toDouble(), width * 8000.0 / 12.0, 1e-7);
    }

    void levelOfQueries() {
        const QJsonArray results = run("level box.obj --queries fills.csv --format json").json()["results"].toArray();
        QCOMPARE(results.size(), 3);
        QVERIFY(results[0]["centre_m"].isNull());
        for (int row = 0; row < 3; ++row) {
            COMPARE_NEAR(results[row]["level_m"].toDouble(9), (std::array{0.0, -1.0, 2.0}[row]), 1e-8);
            COMPARE_NEAR(results[row]["surface_area_m2"].toDouble(9), row == 1 ? 100.0 : 0.0, 1e-8);
        }
    }

    void levelTakesImportChoicesOrACompartment() {
        const QJsonObject flipped =
            run("level box.obj --unit ft --scale 2 --z-down --fraction 0.25 --format json").json();
        COMPARE_NEAR(flipped["capacity_m3"].toDouble(), 200.0 * std::pow(0.6096, 3), 1e-9);
        COMPARE_NEAR(flipped["results"][0]["level_m"].toDouble(), -1.5 * 0.6096, 1e-8);
        const QJsonObject tank = run("level factor.floodline --compartment tank --volume 6 --format json").json();
        COMPARE_NEAR(tank["capacity_m3"].toDouble(), 12.0, 1e-9);
        COMPARE_NEAR(tank["results"][0]["level_m"].toDouble(), 0.5, 1e-8);
    }

    void solveAsJson() {
        const Finished solve = run("solve box.floodline --format json");
        QCOMPARE(solve.status, 0);
        const QJsonValue afloat = solve.json().value("results")[0], sunk = solve.json().value("results")[1];
        QCOMPARE(afloat["status"].toString(), "afloat");
        COMPARE_NEAR(afloat["mass_t"].toDouble(), 102.5, 1e-9);
        COMPARE_NEAR(afloat["draft_forward_m"].toDouble(), 1.0, 1e-7);
        COMPARE_NEAR(afloat["gm_upright_m"].toDouble(), 13.0 / 12.0 - 256.0 / 12.0 / 102.5, 1e-7);
        QCOMPARE(afloat["gz"].toArray().size(), 13);
        QVERIFY(afloat["gz"][6]["heel_deg"].toDouble() == 30.0);
        COMPARE_NEAR(afloat["compartments"][0]["centre_m"][2].toDouble(), 0.25, 1e-7);
        COMPARE_NEAR(afloat["compartments"][0]["free_surface_moment_tm"].toDouble(), 256.0 / 12.0, 1e-7);
        QCOMPARE(sunk["case"].toString(), "тонет");
        QCOMPARE(sunk["status"].toString(), "sunk");
        for (const char* key : {"heel_deg", "trim_deg", "draft_aft_m", "draft_forward_m", "gm_m", "gm_upright_m"})
            QVERIFY2(sunk[key].isNull(), key);
    }

    void solveAsCsv() {
        const QStringList rows = run("solve box.floodline --format csv --worst-first").csvLines();
        QCOMPARE(rows.size(), 3);
        QVERIFY(rows[0].startsWith("condition,case,status,mass_t,heel_deg,trim_deg,draft_aft_m,draft_forward_m,gm_m,"));
        QCOMPARE(rows[1], "load,тонет,sunk,102.5,,,,,,,,");
        QVERIFY(rows[2].startsWith("load,'=1+1,afloat,102.5,0,0,"));

        const QStringList gz =
            run("solve --case =1+1 box.floodline --heels -0.3:0.05:0.1 --table gz --format csv --decimal-comma")
                .csvLines();
        QCOMPARE(gz.value(0), "condition;case;heel_deg;gz_m;trim_deg");
        QStringList heels;
        for (const QString& row : gz.mid(1)) heels << row.section(';', 2, 2);
        QCOMPARE(heels.join(' '), "-0,3 -0,2 -0,1 0 0,05");
    }

    void solveGivesEveryTableInEveryFormat() {
        for (const QString table : {"case_summary", "loading", "floating_position", "flooded_rooms", "free_surfaces",
                                    "compartments", "gz_curve", "frozen_gz", "shifting_moments"}) {
            const QString command = "solve box.floodline --device cpu --table " + table;
            QVERIFY2(run(command).out.contains("тонет"), qPrintable(table));
            QVERIFY2(run(command + " --format csv").out.startsWith("condition,case,"), qPrintable(table));
            const QJsonObject json = run(command + " --format json").json();
            QVERIFY2(json.contains(table) || json["results"][0].toObject().contains(table), qPrintable(table));
        }
    }

    void fileIsTheSameInAnyLocaleAndOnAnyThreads() {
        QCOMPARE(run("solve box.floodline --format csv -o plain.csv --threads 1", {"LC_ALL=C"}).out, "");
        QCOMPARE(run("solve box.floodline --format csv -o german.csv --threads 3", {"LC_ALL=de_DE.UTF-8"}).status, 0);
        const std::string plain = readFile(m_scratch.path("plain.csv"));
        QVERIFY(plain.starts_with("\xEF\xBB\xBF"));
        QVERIFY(plain == readFile(m_scratch.path("german.csv")));
    }

    void hydrostaticsOfABareHull() {
        const QJsonValue rows = run("hydrostatics box.obj --drafts 0.5,1 --trims=0,0.2 --density 1 --format json")
                                    .json()
                                    .value("hydrostatics");
        QCOMPARE(rows.toArray().size(), 4);
        COMPARE_NEAR(rows[1]["displacement_t"].toDouble(), 100.0, 1e-8);
        COMPARE_NEAR(rows[3]["lcb_m"].toDouble(), 10.0 + 0.01 * 400.0 / 12.0, 1e-8);
        const QJsonValue curves = run("hydrostatics box.floodline --table cross_curves --drafts 1 --format json")
                                      .json()
                                      .value("cross_curves");
        COMPARE_NEAR(curves[0]["kn_90_m"].toDouble(), 1.0, 1e-7);
        QCOMPARE(run("hydrostatics box.obj --table sectional_areas --stations 4 --format csv").csvLines().size(), 6);
    }

    void tankTables() {
        const QJsonValue rows =
            run("tanks box.floodline --compartment tank --step 0.25 --format json").json().value("tank");
        QCOMPARE(rows.toArray().size(), 5);
        COMPARE_NEAR(rows[3]["mass_t"].toDouble(), 12.0, 1e-8);
        QVERIFY(run("tanks box.floodline --table rooms").out.contains("176.0"));
    }

    void withoutADriverOnlyANamedDeviceFails() {
        const QStringList noDrivers{"OCL_ICD_VENDORS=" + QString::fromStdString(utf8(m_scratch.path("no-drivers"))),
                                    "OCL_ICD_FILENAMES="};
        const Finished named = run("solve box.floodline --device opencl", noDrivers);
        QCOMPARE(named.status, 1);
        QVERIFY(named.out.isEmpty() && named.err.contains("OpenCL"));
        const Finished chosen = run("solve box.floodline --format json", noDrivers);
        QVERIFY(chosen.json()["device"].toString().startsWith("cpu") && chosen.err.contains("no OpenCL driver"));
        QCOMPARE(run("devices --format json", noDrivers).json()["devices"].toArray().size(), 1);
    }

    void aDriverThatCannotBeLoadedIsNamed() {
        const std::filesystem::path entry = m_scratch.write("broken.icd", "libfloodline-absent.so\n");
        const Finished named = run("solve box.floodline --device opencl",
                                   {"OCL_ICD_VENDORS=" + QString::fromStdString(utf8(entry)), "OCL_ICD_FILENAMES="});
        QCOMPARE(named.status, 1);
        QVERIFY2(named.err.contains("libfloodline-absent.so cannot be loaded"), qPrintable(named.err));
    }

    void aDriverThatAbortsCostsOnlyANote() {
#if defined(ABORTING_DRIVER) && !defined(__SANITIZE_THREAD__)
        const std::filesystem::path entry = m_scratch.write("aborting.icd", ABORTING_DRIVER "\n");
        const QStringList driver{"OCL_ICD_VENDORS=" + QString::fromStdString(utf8(entry)), "OCL_ICD_FILENAMES="};
        const Finished listed = run("devices", driver);
        QCOMPARE(listed.status, 0);
        QVERIFY2(listed.out.simplified().contains("crashes as it starts (no topology), so the CPU"),
                 qPrintable(listed.out));
        QCOMPARE(run("solve box.floodline --device opencl", driver).status, 1);
#else
        QSKIP("Drivers are tried in a copy of the process only on Linux, and not under the thread sanitizer.");
#endif
    }

    void benchTimesAModelAndAProject() {
        const QJsonObject models = run("bench --models 1 --device cpu --format json").json();
        COMPARE_NEAR(models["setup"][0]["capacity_m3"].toDouble(), 56000.0, 0.01);  // as published; STL holds floats
        QVERIFY(models["levels"][0]["one_core_us"].toDouble() > 0.0 && models["levels"][0]["device_us"].isNull());
        QCOMPARE(models["fills"].toArray().size(), 5);
        const QString project = run("bench box.floodline --device cpu").out;
        QVERIFY(project.contains("2 equilibria and 62 GZ points") && project.contains("2 results, every stage"));
        QCOMPARE(run("bench --models 8").status, 2);
    }

    void noOutputReplacesAnInput_data() {
        QTest::addColumn<QString>("kept");
        QTest::newRow("solve box.floodline -o") << "./box.floodline";
        QTest::newRow("solve box.floodline --format csv -o") << "box.obj";
        QTest::newRow("tanks box.floodline -o") << "factor.floodline";
        QTest::newRow("level box.obj --queries fills.csv -o") << "fills.csv";
        QTest::newRow("hydrostatics box.obj -o") << "box.obj";
        QTest::newRow("inspect box.obj -o") << "box.obj";
        QTest::newRow("inspect box.obj --open-edges") << "box.floodline";
        m_scratch.write("ours.json", readFile(SOURCE_FOLDER "/resources/rules/is-general.json"));
        QTest::newRow("solve box.floodline --criteria ours.json -o") << "ours.json";
        QTest::newRow("bench box.floodline -o") << "box.obj";
    }
    void noOutputReplacesAnInput() {
        QFETCH(QString, kept);
        const std::string before = readFile(m_scratch.path(kept.toStdString()));
        const Finished refused = run(QString(QTest::currentDataTag()) + " " + kept);
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.err.contains("Choose another name"), qPrintable(refused.err));
        QVERIFY(readFile(m_scratch.path(kept.toStdString())) == before);
    }

    void explainsSinkingUnderAnAssumedDeck() {
        m_scratch.write("open.obj", QByteArray(kBoxMesh).replace("f 5 6 7 8\n", "").toStdString());
        QVERIFY(!run("import open.obj --draft 1.9 --kg 1 -o open.floodline").err.contains("top of the hull"));
        const Finished awash = run("import open.floodline --draft 2 --kg 1 -o open.floodline");
        QVERIFY2(awash.status == 0 && awash.err.contains("top of the hull, at z = 2.000 m"), qPrintable(awash.err));
        const Finished solve = run("solve open.floodline");
        QVERIFY2(solve.out.contains("sunk") && solve.err.contains("ends at z = 2.000 m"), qPrintable(solve.err));
    }

    void blamesMissingWeightsOnTheCondition() {
        m_scratch.write(
            "liquid.floodline",
            QByteArray(kBoxProject).replace("94.5", "0").replace("t\": \"aft", "t\": \"tank").toStdString());
        const QString error = run("solve liquid.floodline").err;
        QVERIFY2(error.contains("condition 'load': has no lightship or weights"), qPrintable(error));
    }

    void importSaysWhenATableMakesANewCondition() {
        m_scratch.write("tank.csv", "compartment,fraction,density\ntank,0.25,1\n");
        const QString command = "import box.floodline --fills tank.csv -o filled.floodline --overwrite --condition ";
        const Finished misspelt = run(command + "laod"), meant = run(command + "load");
        QVERIFY2(misspelt.status == 0 && misspelt.err.contains("condition 'laod': is new"), qPrintable(misspelt.err));
        QVERIFY2(meant.status == 0 && !meant.err.contains("is new"), qPrintable(meant.err));
    }

    void badInputIsNamed_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QStringList>("named");
        const auto row = [](const char* name, const char* arguments, const QStringList& named) {
            QTest::newRow(name) << arguments << named;
        };
        row("missing project", "solve gone.floodline", {"gone.floodline"});
        row("missing hull", "solve hull-less.floodline", {"gone.obj"});
        row("missing mesh", "level gone.stl --volume 1", {"gone.stl"});
        row("truncated project", "solve cut.floodline", {"cut.floodline", "line"});
        row("truncated mesh", "level cut.stl --volume 1", {"cut.stl"});
        row("malformed project", "solve malformed.floodline", {"malformed.floodline", "mass"});
        row("mesh for a project", "solve box.obj", {"box.obj"});
        row("NaN in a project", "solve nan.floodline", {"nan.floodline", "line 5"});
        row("NaN in a mesh", "level nan.obj --volume 1", {"nan.obj", "line 3"});
        row("NaN in queries", "level box.obj --queries nan.csv", {"nan.csv", "B3"});
        row("NaN argument", "level box.obj --volume nan", {"--volume"});
        row("unknown id in a project", "solve unknown.floodline", {"unknown.floodline", "тонет", "'bow'"});
        row("unknown condition", "solve box.floodline --condition arrival", {"'arrival'", "'load'"});
        row("unknown case", "solve box.floodline --case holed", {"'holed'"});
        row("unknown compartment", "tanks box.floodline --compartment bow", {"'bow'", "'fore'"});
        row("overfull fill", "solve overfull.floodline", {"overfull.floodline", "'load'", "'tank'", "16 m³"});
        row("overfull level", "level box.obj --volume 200.1", {"--volume", "200 m³"});
        row("overfull query", "level box.obj --queries overfull.csv", {"overfull.csv", "row 3"});
        row("negative volume", "level box.obj --volume -1", {"--volume"});
        row("no volume", "level box.obj", {"--volume"});
        row("sea in kg/m³", "hydrostatics box.obj --density 1025", {"--density", "Did you mean 1.025,"});
        row("oil in kg/m³", "tanks box.floodline --density 850", {"--density", "Did you mean 0.85,"});
        row("new project in kg/m³", "import box.obj --water-density 1025 -o new.floodline", {"--water-density"});
        row("weightless", "tanks box.floodline --density 0", {"--density", "such as 1.025"});
        row("no step", "solve box.floodline --heels=0:60:0", {"--heels"});
        row("heel out of range", "solve box.floodline --heels=0:200:10", {"--heels"});
        row("unknown device", "solve box.floodline --device cuda", {"--device"});
        row("unknown format", "solve box.floodline --format xml", {"--format", "json"});
        row("unknown option", "solve box.floodline --fast", {"--fast", "solve --help"});
        row("unit for a project", "hydrostatics box.floodline --unit mm", {"box.floodline", "--unit"});
        row("unwritable output", "solve box.floodline -o gone/out.txt", {"gone/out.txt"});
        row("unknown command", "slove box.floodline", {"no command 'slove'", "solve, "});
        row("extra arguments", "solve box.floodline one two", {"'one two'"});
        row("no command", "", {"solve"});
    }
    void badInputIsNamed() {
        QFETCH(QString, arguments);
        QFETCH(QStringList, named);
        const Finished finished = run(arguments);
        QCOMPARE(finished.status, 2);
        QCOMPARE(finished.out, "");
        for (const QString& name : named) QVERIFY2(finished.err.contains(name), qPrintable(finished.err));
    }
};

FLOODLINE_TEST(CommandLineTest)
#include "CommandLineTest.moc"
