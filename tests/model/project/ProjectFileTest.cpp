#include "model/core/Files.h"
#include "model/project/ProjectFile.h"
#include "model/project/Validate.h"
#include "tests/support/Testing.h"

using namespace floodline;

class ProjectFileTest : public QObject {
    Q_OBJECT

    const testing::Scratch m_scratch{};

    LoadedProject read(const QByteArray& text) const {
        return readProject(m_scratch.write("ship/a.floodline", text.toStdString()));
    }
    static QByteArray everyKey() { return QByteArray::fromStdString(readFile(EVERY_KEY_FILE)); }
    static QByteArray everyKeyWith(const QByteArray& from, const QByteArray& to) {
        QByteArray text = everyKey();
        return text.replace(text.indexOf(from), from.size(), to);
    }
    QByteArray saved(const Project& project) const {
        return QByteArray::fromStdString(projectText(project, m_scratch.path("ship")));
    }

    Problems problemsWith(const QByteArray& text) const {
        try {
            return validate(read(text).project);
        } catch (const InputError& error) {
            return error.problems();
        }
    }

private slots:
    void readsAndWritesEveryKeyOfVersion1() {
        const LoadedProject loaded = read(everyKey());
        const Project& project = loaded.project;
        QVERIFY(loaded.problems.empty());
        QVERIFY(validate(project).empty());
        QVERIFY(std::get<MeshSource>(project.hull.form).file == m_scratch.path("ship/meshes/hull.stl"));
        QVERIFY((project.compartments[3].shape.mesh ==
                 MeshSource{.file = m_scratch.path("rooms.obj"), .part = "engine", .up = FileDirection::MinusZ}));
        QVERIFY((project.cases()[0].damage[2].amount == Amount{Measure::Sounding, 0.4}));
        QCOMPARE(permeabilityOf(project.compartments[1]), 0.95);
        QCOMPARE(saved(project), everyKey());
    }

    void readsAndWritesEveryKeyOfVersion2() {
        const QByteArray text = QByteArray::fromStdString(readFile(VERSION_2_FILE));
        const LoadedProject loaded = read(text);
        QVERIFY(loaded.problems.empty() && validate(loaded.project).empty());
        QVERIFY(loaded.project.particulars().towline ==
                (Towline{60, 7, 1, Propulsion::SternDrive, TowingEnd::Bow, 12.0}));
        QVERIFY(loaded.project.conditions()[0].weights[0].standIn);
        QCOMPARE(saved(loaded.project), text);
        QCOMPARE(saved(read(QByteArray(text).replace("\"version\": 2", "\"version\": 1")).project), text);
    }

    void takesVersion2OnlyForWhatItUses() {
        const Project plain = read(everyKeyWith("\"version\": 1", "\"version\": 2")).project;
        QCOMPARE(saved(plain), everyKey());
        const std::vector<std::function<void(Project&)>> uses{
            [](Project& p) { p.particulars().towline = Towline{.propulsion = Propulsion::Conventional}; },
            [](Project& p) { p.particulars().towline = Towline{.over = TowingEnd::Stern}; },
            [](Project& p) { p.particulars().towline = Towline{.driveDistance = 0.0}; },
            [](Project& p) { p.openings().push_back({.positionAnchors = {"#3"}}); },
            [](Project& p) { p.openings().push_back({.outlet = Vec3{}, .outletAnchors = {"#3"}}); },
            [](Project& p) { p.cases()[0].breaches.push_back({.positionAnchors = {"#3"}}); },
            [](Project& p) { p.conditions()[0].weights.push_back({.standIn = true}); }};
        for (const auto& use : uses) {
            Project project = plain;
            use(project);
            QVERIFY(saved(project).contains("\"version\": 2,"));
        }
    }

    void knowsTheStandInsOfVersion1ByName_data() {
        QTest::addColumn<bool>("isOneBesideLightship");
        QTest::addColumn<bool>("isOneAlone");
        QTest::newRow("Ship and load") << true << true;
        QTest::newRow("Rest of the ship") << false << true;
        QTest::newRow("From observed drafts") << false << true;
        QTest::newRow("Cargo") << false << false;
    }
    void knowsTheStandInsOfVersion1ByName() {
        QFETCH(bool, isOneBesideLightship);
        QFETCH(bool, isOneAlone);
        const QString text = R"({"format": "floodline", "version": 1, "hull": {"file": "a.stl"},
            "conditions": [{"id": "c", "weights": [{"name": "%1", "mass": 9, "centre": [0, 0, 0]}]}]%2})";
        for (const bool isAlone : {true, false}) {
            const char* lightship = isAlone ? "" : R"(, "lightship": [{"mass": 4, "centre": [0, 0, 0]}])";
            Project project = read(text.arg(QTest::currentDataTag(), lightship).toUtf8()).project;
            bool& standIn = project.conditions()[0].weights[0].standIn;
            QCOMPARE(standIn, isAlone ? isOneAlone : isOneBesideLightship);
            QVERIFY(saved(project).contains("\"version\": 1,"));
            standIn = !standIn;
            QVERIFY(read(saved(project)).project == project);
        }
    }

    void unfinishedProjectsSurvive() {
        Project project;
        project.file = m_scratch.path("ship/a.floodline");
        QVERIFY(read(saved(project)).project == project);
        project.name() = "a\tb\n\\ \"file\": \"c\\d\" // e";
        project.hull.form = Barge{-1, 0, 1e300};
        project.bulkheads = {{"", Axis::Z, "nowhere"}, {"", Axis::X, "12"}};
        project.compartments = {
            {},
            {.shape = {
                 MeshSource{m_scratch.path("a\tb.stl")}, {{.forwardY = Extent{}, .deduct = true}}, CompartmentId{}}}};
        project.cases() = {{.damage = {{{"gone"}, DamageState::Open, {Measure::Mass, 0.1 + 0.2}}}}};
        project.subdivision().emplace();
        QVERIFY(read(saved(project)).project == project);
        QVERIFY(hasErrors(validate(project)));
    }

    void unknownKeysWarnAndSurviveAtEveryDepth() {
        const QByteArray text = everyKey().replace("}", R"(, "note": {"a": [1.50, null]}})");
        const LoadedProject loaded = read(text);
        QCOMPARE(std::ssize(loaded.problems), everyKey().count('}'));
        QVERIFY(loaded.problems[0].message.find("'note'") != std::string::npos);
        QCOMPARE(saved(loaded.project).count(R"("note": {"a": [1.50, null]})"), everyKey().count('}'));
        QVERIFY(read(saved(loaded.project)).project == loaded.project);
    }

    void takesFilesEditedByHand_data() {
        QTest::addColumn<QByteArray>("text");
        const QString wide = QChar(0xFEFF) + QString::fromUtf8(everyKey());
        QTest::newRow("BOM and CRLF") << "\xEF\xBB\xBF" + everyKey().replace("\n", "\r\n");
        QTest::newRow("UTF-16") << QByteArray(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size());
        QTest::newRow("comments") << "/* a */" + everyKey().replace("\n", " // b\n");
        QTest::newRow("backslashes") << everyKeyWith("meshes/", R"(meshes\\)");
        QTest::newRow("pasted path") << everyKeyWith("../rooms", R"(..\rooms)");
        QTest::newRow("case of a path") << everyKeyWith("meshes/hull.stl", "Meshes/HULL.STL");
        QTest::newRow("another computer") << everyKeyWith("meshes/", R"(C:\temp\new\meshes\)");
    }
    void takesFilesEditedByHand() {
        QFETCH(QByteArray, text);
        m_scratch.write("ship/meshes/hull.stl", "");
        QCOMPARE(saved(read(text).project), everyKey());
    }

    void pathsFollowTheProjectThroughLinks() {
        const Project project{.hull = {MeshSource{m_scratch.write("here/hull.stl", "mesh")}}};
        std::filesystem::create_directory_symlink(m_scratch.write("far/away/x", "").parent_path(),
                                                  m_scratch.path("link"));
        writeProject(project, m_scratch.path("link/b.floodline"));
        QVERIFY(
            readFile(std::get<MeshSource>(readProject(m_scratch.path("link/b.floodline")).project.hull.form).file) ==
            "mesh");
    }

    void namesThePlaceOfAFault_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("pointer");
        const auto row = [](const char* name, const char* from, const char* to, const char* words,
                            const char* pointer) { QTest::newRow(name) << everyKeyWith(from, to) << words << pointer; };
        QTest::newRow("cut short") << everyKey().left(40) << "line 3, column 14: the file ends too soon"
                                   << "";
        QTest::newRow("a mesh") << QByteArray("solid hull") << "not a Floodline project"
                                << "";
        QTest::newRow("deep") << "{\"a\":" + QByteArray(100000, '[') << "nested too deeply"
                              << "";
        row("NaN", "2.5", "NaN", "line 10, column 14: NaN", "");
        row("overflow", "2.5", "1e999", "too large", "");
        row("last comma", "100}", "100,}", "last comma", "");
        row("key twice", "\"scale\"", "\"unit\"", "line 10: the key 'unit' is given twice", "");
        row("newer", "\"version\": 1", "\"version\": 3", "newer Floodline", "/version");
        row("text for number", "0.85,", "\"0.85\",", "line 30, compartments['ER'].permeability",
            "/compartments/3/permeability");
        row("state", "\"open\"", "\"holed\"", "'open', 'flooded' or 'on_top'", "/cases/0/damage/0/state");
        row("two amounts", "\"volume\"", "\"mass\": 1, \"volume\"", "both", "/conditions/0/fills/1");
        row("no amount", ", \"fraction\": 0}", "}", "missing", "/cases/0/damage/1");
        row("up twice", "\"up\"", "\"z_down\": true, \"up\"", "both", "/hull");
        row("huge", "[48,", "[1e30,", "lightship weight 'Steel', centre", "/lightship/0/centre/0");
        row("overfull", "\"fraction\": 0.5", "\"fraction\": 1.2", "condition 'deep', tank load of '1P'",
            "/conditions/0/fills/0/fraction");
        row("kg/m³", "1.025", "1025", "t/m³", "/conditions/0/fills/0/density");
        row("lighter than air", "1.025", "1e-7", "at least 0.001", "/conditions/0/fills/0/density");
        row("no period", "12.5", "1e-9", "at least 0.01", "/conditions/0/roll_period");
        row("no direction", "[1, 0, 0]", "[1e-300, 0, 0]", "no direction", "/openings/1/normal");
        row("unknown id", "\"hold\", \"mass", "\"hild\", \"mass", "Did you mean 'hold'?",
            "/conditions/0/fills/2/compartment");
        row("unknown limit", "[60, \"Collision", "[60, \"Colision", "'Collision'?",
            "/compartments/0/shape/pieces/0/x/1");
        row("backwards", "[20, 60]", "[60, 20]", "from 60 to 20", "/compartments/2/shape/pieces/0/x/1");
        row("endless taper", "[60, \"Collision\"]", "[60, null]", "taper",
            "/compartments/0/shape/pieces/0/forward_y/0");
        row("own image", "\"mirror_of\": \"1P", "\"mirror_of\": \"1S", "leads back", "/compartments/1/shape/mirror_of");
        row("towline", "\"pull\"", "\"drive_distance\": -1, \"pull\"", "at least 0",
            "/particulars/towline/drive_distance");
        row("propulsion", "\"pull\"", "\"propulsion\": \"sail\", \"pull\"", "'stern_drive' or 'tractor'",
            "/particulars/towline/propulsion");
        row("own position", "#110+0.2", "Collision+1", "itself", "/bulkheads/0/position");
    }
    void namesThePlaceOfAFault() {
        QFETCH(QByteArray, text);
        QFETCH(QString, words);
        QFETCH(QString, pointer);
        const Problems problems = problemsWith(text);
        QVERIFY(hasErrors(problems));
        QVERIFY2(QString::fromStdString(problems[0].text()).contains(words), problems[0].text().c_str());
        QCOMPARE(QString::fromStdString(problems[0].pointer), pointer);
    }
};

FLOODLINE_TEST(ProjectFileTest)
#include "ProjectFileTest.moc"
