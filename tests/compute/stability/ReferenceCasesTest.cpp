#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <map>

#include "compute/stability/Study.h"
#include "compute/stability/tables/CaseTables.h"
#include "compute/stability/tables/ShipTables.h"
#include "model/core/Files.h"
#include "model/project/ProjectFile.h"
#include "model/text/TextGrid.h"
#include "tests/support/Barges.h"

using namespace floodline;
using namespace floodline::testing;

/// Real hulls against an independent brute-force solver and against published values.
class ReferenceCasesTest : public QObject {
    Q_OBJECT

    const Ship& referenceShip(const QString& name) {
        std::shared_ptr<const Ship>& ship = m_ships[name];
        if (!ship) ship = built(readProject(referenceFile("cases/" + name.toStdString() + ".floodline")).project);
        return *ship;
    }

    /// Those that the reference results are given with.
    static double toleranceOf(const QString& key, double expected) {
        if (key.endsWith("_deg")) return 0.01;
        if (key.startsWith("gm_")) return 0.005;
        if (key.endsWith("_m")) return 0.001;
        return std::max(0.01, 5e-4 * std::abs(expected));
    }

    static void compareRow(const Table& table, std::size_t row, const QJsonObject& expected, const QString& where) {
        for (const QString& key : expected.keys()) {
            const QJsonValue value = expected[key];
            if (value.isString())
                QCOMPARE(std::get<std::string>(cellAt(table, key.toStdString(), row)), value.toString().toStdString());
            if (!value.isDouble()) continue;
            compareNear(numberAt(table, key.toStdString(), row), value.toDouble(), toleranceOf(key, value.toDouble()),
                        qPrintable(where + ": " + key), __FILE__, __LINE__);
        }
    }

    static void compareResult(const Ship& ship, const Study& study, const QJsonObject& expected) {
        const QString where = expected["condition"].toString() + ", " + expected["case"].toString();
        compareRow(resultsTable(study), 0, expected, where);
        const Table curve = gzPointsTable(study.results[0]);
        std::size_t point = 0;
        for (const QJsonValue gz : expected["gz"].toArray()) compareRow(curve, point++, gz.toObject(), where);
        const Table compartments = compartmentsTable(ship, study.results[0]);
        for (const QJsonValue compartment : expected["compartments"].toArray()) {
            const Cell id = compartment["id"].toString().toStdString();
            const auto found = std::ranges::find_if(compartments.rows, [&](const auto& row) { return row[0] == id; });
            compareRow(compartments, found - compartments.rows.begin(), compartment.toObject(), where);
        }
    }

    std::map<QString, std::shared_ptr<const Ship>> m_ships;

private slots:
    void matchesBruteForce_data() {
        QTest::addColumn<QString>("device");
        QTest::addColumn<bool>("single");
        for (const char* device : {"cpu", "opencl"})
            for (const bool single : {false, true})
                QTest::addRow("%s, %s", device, single ? "single" : "double") << device << single;
    }
    void matchesBruteForce() {
        REQUIRE_REFERENCE_DATA();
        QFETCH(QString, device);
        QFETCH(bool, single);
        Solver solver(
            {present(parseDeviceChoice(device.toStdString())), single ? Precision::Single : Precision::Double});
        int compared = 0;
        for (const auto& entry : std::filesystem::directory_iterator(referenceFile("cases"))) {
            const QString file = QString::fromStdString(utf8(entry.path().filename()));
            if (!file.endsWith(".expected.json")) continue;
            const Ship& ship = referenceShip(file.section('.', 0, 0));
            const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(readFile(entry.path())));
            for (const QJsonValue expected : document["results"].toArray()) {
                StudyRequest request{{{expected["condition"].toString().toStdString()}},
                                     {{expected["case"].toString().toStdString()}},
                                     {},
                                     false};
                for (const QJsonValue gz : expected["gz"].toArray())
                    request.curve.heels.push_back(radians(gz["heel_deg"].toDouble()));
                const Study study = solveStudy(ship, request, solver);
                QVERIFY(study.record.device.starts_with(device.toStdString()));
                QCOMPARE(study.record.precision == Precision::Single, single);
                compareResult(ship, study, expected.toObject());
                ++compared;
            }
        }
        QVERIFY(compared > 0);
    }

    void dtmb5415MatchesThePublishedCurve() {
        REQUIRE_REFERENCE_DATA();
        const TextGrid published = readGrid(referenceFile("data/reference/dtmb5415_gz.csv"));
        std::vector<double> heels, levers;
        for (std::size_t row = 1; !published.cell(row, 0).empty(); ++row) {
            heels.push_back(present(parseNumber(published.cell(row, 0), DecimalMark::Point).value));
            levers.push_back(present(parseNumber(published.cell(row, 1), DecimalMark::Point).value));
        }
        QCOMPARE(heels.size(), 13U);
        const SolvedBarge ship = solved(*referenceShip("dtmb5415").project, heels);
        for (std::size_t point = 0; point < heels.size(); ++point) COMPARE_NEAR(ship.gz(point), levers[point], 0.05);
    }

    void dtmb5415MatchesThePublishedForm() {  // SIMMAN 2014; within 1 %, as its mesh has only 3436 faces
        REQUIRE_REFERENCE_DATA();
        const Table table = hydrostaticsTable(referenceShip("dtmb5415"), {{6.15}});
        for (const auto& entry : std::map<std::string, double>{{"volume_m3", 8424.0},
                                                               {"waterline_length_m", 142.18},
                                                               {"waterline_beam_m", 19.06},
                                                               {"wetted_area_m2", 2972.6},
                                                               {"cb", 0.507},
                                                               {"cm", 0.821}})
            COMPARE_NEAR(numberAt(table, entry.first), entry.second, 0.01 * entry.second);
    }
};

FLOODLINE_TEST(ReferenceCasesTest)
#include "ReferenceCasesTest.moc"
