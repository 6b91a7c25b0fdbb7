#include <QJsonArray>

#include "model/project/ProjectFile.h"
#include "tests/compute/criteria/Judged.h"
#include "tests/support/Process.h"

using namespace floodline;
using namespace floodline::testing;

/// The one answer for a whole study, and the order of its results.
class OutcomeTest : public QObject {
    Q_OBJECT

    Finished run(const Project& project, const QString& arguments) const {
        writeProject(project, m_scratch.path("ship.floodline"));
        return runCliLine(arguments + " ship.floodline --device cpu", {m_scratch.path()});
    }

    static Project withRules(const std::string& name) {
        Project project = largeBarge();
        project.criteria().rules = {{name}};
        return project;
    }

    Scratch m_scratch;

private slots:
    void checkFollowsTheProjectsRules() {
        Project project = withRules("is-general");
        QCOMPARE(run(project, "solve --check").status, 0);
        project.conditions()[0].weights[0].centre.z = 9.1;
        QCOMPARE(run(project, "solve --check").status, 3);
        QCOMPARE(run(project, "solve --criteria project").status, 0);
        QCOMPARE(run(withRules("is-passenger"), "solve --check").status, 3);
        QCOMPARE(run(withRules("marpol"), "solve --check --format json").json()["verdict"].toString(), "not_assessed");
    }

    void eachRuleNeedsItsOwnCases() {
        Project project = withRules("marpol");
        for (int compartment = 0; compartment < 10; ++compartment)
            project.compartments.push_back(
                boxCompartment("room" + std::to_string(compartment),
                               {{10.0 * compartment, -10, 0}, {10.0 * compartment + 10.0, 10, 12}}));
        project.cases() = {{.id = {"first"}, .damage = {{{"room4"}}}, .generatedBy = "marpol"}};
        QCOMPARE(run(project, "solve --check").status, 0);
        project.criteria().rules.push_back({"ibc"});
        QCOMPARE(run(project, "solve --check --format json").json()["verdict"].toString(), "not_assessed");
        QCOMPARE(run(project, "limit-kg --check --drafts 5").status, 3);
    }

    void aConditionThatHasLostItsStandInDoesNotPass() {
        Project project = withRules("is-general");
        project.conditions()[0].weights[0].standIn = true;
        project.lightship() = {{"Steel", 8000, {50, 0, 5}}};
        QCOMPARE(run(project, "solve --check --format json").json()["verdict"].toString(), "not_assessed");
    }

    void theLoadLineCounts_data() {
        QTest::addColumn<double>("summerDraft");
        QTest::addColumn<double>("density");
        QTest::addColumn<int>("status");
        QTest::newRow("on her marks") << 5.0 << 1.025 << 0;
        QTest::newRow("0.24 m over") << 4.76 << 1.025 << 3;
        QTest::newRow("within her fresh-water allowance") << 5.0 << 1.0 << 0;
    }

    void theLoadLineCounts() {
        QFETCH(double, summerDraft);
        QFETCH(double, density);
        QFETCH(int, status);
        Project project = withRules("is-general");
        project.particulars().summerDraft = summerDraft;
        project.waterDensity = density;
        const Finished finished = run(project, "solve --check --format json");
        QCOMPARE(finished.status, status);
        QCOMPARE(run(project, "limit-kg --check --drafts 5").status, status);
        COMPARE_NEAR(finished.json()["load_line"][0]["draft_m"].toDouble(), 5.0, 1e-9);
    }

    void theLoadLineCountsTheTankLoadsOfACase() {  // 20 × 20 × 2 m of sea water sink her by 0.4 m
        Project project = withRules("is-general");
        project.particulars().summerDraft = 5.2;
        project.compartments = {boxCompartment("tank", {{40, -10, 0}, {60, 10, 2}})};
        project.cases().push_back({.id = {"heavy"}, .fills = {{{"tank"}, 1.025, {Measure::Fraction, 1.0}}}});
        const Finished finished = run(project, "solve --check --format json");
        QCOMPARE(finished.status, 3);
        COMPARE_NEAR(finished.json()["load_line"][0]["draft_m"].toDouble(), 5.4, 1e-9);
        QCOMPARE(run(project, "solve --check --case intact").status, 0);
    }

    void aLossComesFirstAndFailsThoughNoRuleApplies() {
        Project project = withRules("is-general");
        project.compartments = {boxCompartment("all", {{5, -10, 0}, {95, 10, 12}}),
                                boxCompartment("wing", {{40, -10, 0}, {60, -6, 12}})};
        project.cases().push_back({.id = {"lists"}, .damage = {{{"wing"}}}});
        project.cases().push_back({.id = {"sinks"}, .damage = {{{"all"}}}});
        project.openings() = {openingAt("scuttle", Outside::Sea, Outside::Air, {50, -10, 6})};
        const Finished finished = run(project, "solve --check --worst-first --format json");
        QCOMPARE(finished.status, 3);
        const QJsonArray results = finished.json()["results"].toArray();
        QCOMPARE(results[0]["case"].toString(), "sinks");
        QCOMPARE(results[1]["floods_through"].toString(), "scuttle");
    }
};

FLOODLINE_TEST(OutcomeTest)
#include "OutcomeTest.moc"
