#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "model/core/Files.h"
#include "tests/support/Process.h"
#include "tests/support/Testing.h"

using namespace floodline;

/// Runs the real program on a barge of 20 × 5 × 2 m.
class InspectTest : public QObject {
    Q_OBJECT

    static constexpr const char* kEndsAndSides =
        "v 0 -2.5 0\nv 0 -2.5 2\nv 0 2.5 0\nv 0 2.5 2\nv 20 -2.5 0\nv 20 -2.5 2\nv 20 2.5 0\nv 20 2.5 2\n"
        "f 1 2 4 3\nf 5 7 8 6\nf 1 5 6 2\nf 3 4 8 7\n";
    static constexpr const char* kBottom = "f 1 3 7 5\n";
    static constexpr const char* kDeck = "f 2 6 8 4\n";

    testing::Finished inspect(const std::string& faces, const QStringList& options) const {
        const QString file = QString::fromStdString(utf8(m_scratch.write("barge.obj", kEndsAndSides + faces)));
        return testing::runCli(QStringList{"inspect", file} + options);
    }

    testing::Scratch m_scratch;

private slots:
    void repairsAreToldAtTheImportAndNotAgain() {
        const QString hull = QString::fromStdString(
            utf8(m_scratch.write("turned.obj", std::string(kEndsAndSides) + kDeck + "f 5 7 3 1\n")));
        const QString project = hull + ".floodline";
        QVERIFY(testing::runCli({"hydrostatics", hull}).err.contains("Reversed"));
        QVERIFY(testing::runCli({"import", hull, "-o", project}).err.contains("Reversed"));
        const testing::Finished later = testing::runCli({"hydrostatics", project});
        QCOMPARE(later.status, 0);
        QVERIFY(!later.err.contains("Reversed"));
    }

    void immerses_data() {
        QTest::addColumn<double>("draft");
        QTest::addColumn<double>("area");
        for (const double draft : {-0.0005, -1e-9, 0.0, 2.0 + 1e-9, 2.0005, 3.0})
            QTest::addRow("%.9f", draft) << draft << 0.0;
        for (const double draft : {1e-9, 0.0005, 1.0, 1.9995, 2.0 - 1e-9, 2.0})
            QTest::addRow("%.9f", draft) << draft << 100.0;
    }

    void immerses() {
        QFETCH(double, draft);
        QFETCH(double, area);
        const testing::Finished outcome =
            inspect(std::string(kBottom) + kDeck, {"--format=json", "--draft=" + QString::number(draft, 'g', 17)});
        QCOMPARE(outcome.status, 0);
        const QJsonObject hull = outcome.json(), immersed = hull["immersed"].toObject();
        QCOMPARE(hull["triangles"].toInt(), 12);
        QCOMPARE(hull["size_m"].toArray(), QJsonArray({20, 5, 2}));
        QCOMPARE(hull["repairs"].toArray(), QJsonArray());
        COMPARE_NEAR(hull["volume_m3"].toDouble(), 200.0, 1e-9);
        const double depth = std::clamp(draft, 0.0, 2.0);
        COMPARE_NEAR(immersed["volume_m3"].toDouble(-1), 100.0 * depth, 1e-9);
        COMPARE_NEAR(immersed["waterplane_area_m2"].toDouble(-1), area, 1e-9);
        QCOMPARE(immersed["centre_m"].isNull(), depth == 0.0);
        if (depth < 1e-6) return;
        COMPARE_NEAR(immersed["centre_m"][2].toDouble(), depth / 2.0, 1e-9);
        COMPARE_NEAR(immersed["bm_t_m"].toDouble(-1), area / 100.0 * 25.0 / (12.0 * depth), 1e-6);
    }

    void warnsOfAnAssumedDeckUnderWater() {
        const auto warnings = [&](const QStringList& options) {
            return QJsonDocument(inspect(kBottom, options + QStringList{"--format=json"}).json()["warnings"].toArray())
                .toJson();
        };
        QVERIFY(!warnings({"--draft=2"}).contains("assumed deck"));
        QVERIFY(warnings({"--draft=2.5"}).contains("assumed deck"));
        QVERIFY(!warnings({"--draft=2.5", "--deck-confirmed"}).contains("assumed deck"));
    }

    void listsRepairsInEveryFormat() {
        for (const char* format : {"table", "csv", "json"})
            QVERIFY2(inspect(kBottom, {"--format", format}).out.contains("close_deck: Closed the open top"), format);
        const QStringList lines = inspect(kBottom, {"--format=csv", "--draft=1"}).csvLines();
        QCOMPARE(lines.size(), 2);
        COMPARE_NEAR(lines[1].split(',')[lines[0].split(',').indexOf("immersed_volume_m3")].toDouble(), 100.0, 1e-9);
    }

    void leadsWithAnAssumedUnit() {
        QVERIFY(inspect(kBottom, {}).out.startsWith("She measures 20 × 5 × 2 m: the file names no unit, so metres"));
        QVERIFY(inspect(kBottom, {"--format=json"}).json()["assumed_unit"].toString().contains("6.096 m long"));
        QVERIFY(inspect(kBottom, {"--unit=m"}).out.startsWith("Hull"));
    }

    void refusesAndShowsTheEdges() {
        const std::filesystem::path edges = m_scratch.path("edges.obj");
        const testing::Finished outcome = inspect(kDeck, {"--open-edges", QString::fromStdString(utf8(edges))});
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.out.isEmpty());
        QVERIFY2(outcome.err.contains("barge.obj: x 0 to 20, y -2.5 to 2.5, z 0: the surface is open"),
                 qPrintable(outcome.err));
        QCOMPARE(outcome.err.count("open edge ("), 4);
        QCOMPARE(QByteArray::fromStdString(readFile(edges)).count("\nl "), 4);
    }
};

FLOODLINE_TEST(InspectTest)
#include "InspectTest.moc"
