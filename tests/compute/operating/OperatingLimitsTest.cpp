#include <QJsonArray>

#include "compute/limits/DraftMarks.h"
#include "compute/limits/OperatingChecks.h"
#include "compute/limits/Visibility.h"
#include "model/project/ProjectFile.h"
#include "model/project/Validate.h"
#include "tests/support/Barges.h"
#include "tests/support/Process.h"

using namespace floodline;
using namespace floodline::testing;

/// On the box of 100 × 20 × 12 m at a draft of 5 m. It is exact, so the tolerances are the solver's.
class OperatingLimitsTest : public QObject {
    Q_OBJECT

    /// With G plumb above the centre of the trapezoid whose end drafts differ by `trim`.
    static Project trimmedBy(double trim) {
        Project project = largeBarge();
        const double slope = trim / 100.0, forward = slope * 1e4 / 60.0, kb = 2.5 + 0.5 * slope * forward;
        project.conditions()[0].weights[0].centre.x = 50.0 + forward - slope * (7.0 - kb);
        return project;
    }

    static ConditionCheck checkOf(const Project& project, const std::string& key) {
        const std::vector<ConditionCheck> checks =
            checkOperatingLimits(*built(project), std::vector<ConditionId>{{"load"}}, project.cases());
        return checks.at(
            static_cast<std::size_t>(std::ranges::find(checks, key, &ConditionCheck::key) - checks.begin()));
    }

private slots:
    void marksReadTheSeaOnEachSide() {
        const std::shared_ptr<const Ship> ship = [] {
            Project project = largeBarge();
            project.limits().draftMarks = {{"aft", {{10, 10, 0}}},
                                           {"raked", {{80, -10, 0}, {90, -10, 10}}, false},
                                           {"high", {{50, 10, 8}, {50, 10, 9}}}};
            return built(project);
        }();
        // The sea is z = 5 − 0.02 (x − 50) − 0.05 y.
        const Attitude attitude{std::atan(0.05), std::atan(-0.02 * std::cos(std::atan(0.05)))};
        const Table marks = draftMarksTable(*ship, FloatingPosition{attitude, dot(attitude.up(), {50, 0, 5})});
        COMPARE_NEAR(numberAt(marks, "draft_port_m"), 5.3, 1e-9);
        COMPARE_NEAR(numberAt(marks, "draft_starboard_m"), 6.3, 1e-9);
        COMPARE_NEAR(numberAt(marks, "draft_m"), 5.8, 1e-9);
        COMPARE_NEAR(numberAt(marks, "draft_starboard_m", 1), 4.9 / 1.02, 1e-9);
        QVERIFY(cellAt(marks, "draft_port_m", 1) == Cell());
        COMPARE_NEAR(numberAt(marks, "draft_port_m", 2), 4.5, 1e-9);
    }

    void aTrimmedBox_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<double>("attained");
        QTest::addColumn<bool>("fails");
        const double cosine = std::cos(std::atan(0.02));
        QTest::newRow("stern") << "trim_by_stern" << 2.0 << true;
        QTest::newRow("bow") << "trim_by_bow" << -2.0 << false;
        QTest::newRow("list") << "list" << 0.0 << false;
        QTest::newRow("forward") << "forward_draft" << 4.0 << true;
        QTest::newRow("propeller") << "propeller_immersion" << 100.0 * (6.0 - 3.0) * cosine / 4.0 << true;
        QTest::newRow("air") << "air_draft" << (30.0 - 5.8) * cosine << false;
        // The line z = 22 − (x − 10) / 9 over the bow meets the sea z = 6 − 0.02 x.
        const double x = (16.0 + 10.0 / 9.0) / (1.0 / 9.0 - 0.02);
        QTest::newRow("view") << "blind_distance" << (x - 100.0 + 0.02 * (12.0 - 6.0 + 0.02 * x)) * cosine << false;
    }
    void aTrimmedBox() {
        QFETCH(QString, key);
        QFETCH(double, attained);
        QFETCH(bool, fails);
        Project project = trimmedBy(-2.0);
        project.limits() = {.greatestTrimByStern = 1.5,
                            .greatestTrimByBow = 0.0,
                            .greatestList = 0.0,
                            .leastForwardDraft = 4.2,
                            .propeller = Propeller{{0, 0, 5}, 4.0},
                            .masthead = Vec3{10, 0, 30},
                            .greatestAirDraft = 25.0,
                            .conningPosition = Vec3{10, 0, 22}};
        const ConditionCheck check = checkOf(project, key.toStdString());
        COMPARE_NEAR(check.attained, attained, 1e-4);
        QCOMPARE(check.fails(), fails);
    }

    void deckCargoHidesTheSea() {
        Project project = largeBarge();
        project.limits().conningPosition = Vec3{10, 0, 22};
        project.particulars().windage = {{"House", 5, 12, 12, 24}, {"Foremast", 95, 96, 12, 25}};
        COMPARE_NEAR(checkOf(project, "blind_distance").attained, 90.0 * 17.0 / 10.0 - 90.0, 1e-4);
        QCOMPARE(checkOf(project, "blind_distance").limit, 200.0);
        project.conditions()[0].windage = {{"Timber", 30, 90, 12, 16}};
        COMPARE_NEAR(checkOf(project, "blind_distance").attained, 80.0 * 17.0 / 6.0 - 90.0, 1e-4);
        project.conditions()[0].weights.push_back(
            {.name = "Boxes", .centre = {60, 0, 15}, .extent = {50.0, 70.0}, .windage = {12.0, 19.0}});
        COMPARE_NEAR(checkOf(project, "blind_distance").attained, 60.0 * 17.0 / 3.0 - 90.0, 1e-4);
        QVERIFY(checkOf(project, "blind_distance").fails());
        project.conditions()[0].windage[0].top = 23.0;
        QCOMPARE(checkOf(project, "blind_distance").attained, kNoSeaInSight);
    }

    void leastGmIsInterpolatedAndNeverExtrapolated() {
        Project project = largeBarge();
        project.limits().leastGm = {{4.0, 3.0}, {8.0, 1.0}};
        const ConditionCheck check = checkOf(project, "least_gm");
        COMPARE_NEAR(check.attained, 2.5 + 400.0 / 60.0 - 7.0, 1e-5);
        COMPARE_NEAR(check.limit, 2.5, 1e-6);
        QVERIFY(check.fails());
        project.limits().leastGm = {{5.5, 0.1}, {8.0, 0.1}};
        QVERIFY(!checkOf(project, "least_gm").withheld.empty());
    }

    void theTankLoadsOfACaseAreTried() {
        Project project = largeBarge();
        project.compartments = {boxCompartment("peak", {{0, -10, 0}, {5, 10, 5}})};
        project.cases()[0].fills = {{.compartment = {"peak"}, .amount = {Measure::Fraction, 1.0}}};
        project.limits().greatestTrimByStern = 1.0;
        QVERIFY(checkOf(project, "trim_by_stern").fails());
        QCOMPARE(checkOf(project, "trim_by_stern").damageCase.text, "case");
    }

    void checkHeedsThem() {
        const Scratch scratch;
        Project project = trimmedBy(-2.0);
        const auto run = [&](const QString& options) {
            writeProject(project, scratch.path("ship.floodline"));
            return runCliLine("solve ship.floodline --device cpu " + options, {scratch.path()});
        };
        project.particulars().summerDraft = 6.0;
        project.limits().greatestTrimByStern = 2.1;
        QCOMPARE(run("--check").status, 0);
        QCOMPARE(run("--table operating_limits --format csv").csvLines().size(), 3);
        project.limits().greatestTrimByStern = 1.9;
        QCOMPARE(run("--check").status, 3);
        QCOMPARE(run("--format json").json()["operating_limits"].toArray().at(1)["verdict"].toString(), "fail");
        project.limits() = {.leastGm = {{6.0, 0.1}, {7.0, 0.1}}};
        QCOMPARE(run("--check").status, 3);
    }

    void badLimitsNameTheirRows() {
        Project project = largeBarge();
        project.limits() = {.draftMarks = {{"aft", {{0, 1, 5}, {0, 1, 4}}}},
                            .propeller = Propeller(),
                            .greatestAirDraft = 20.0,
                            .leastGm = {{5, 1}, {4, 1}}};
        QStringList pointers;
        for (const Problem& problem : validate(project))
            pointers << QString::fromStdString(problem.pointer).remove("/operating_limits/");
        QCOMPARE(pointers,
                 QStringList({"draft_marks/0/points/1", "propeller/diameter", "air_draft", "least_gm/1/draft"}));
    }
};

FLOODLINE_TEST(OperatingLimitsTest)
#include "OperatingLimitsTest.moc"
