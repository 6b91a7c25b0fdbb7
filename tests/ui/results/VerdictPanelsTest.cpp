#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QUndoStack>

#include "compute/criteria/RuleSet.h"
#include "tests/support/Testing.h"
#include "tests/ui/results/JudgedBarge.h"
#include "tests/ui/results/Reading.h"
#include "ui/document/Judged.h"
#include "ui/document/Workspace.h"
#include "ui/panels/SubjectPanels.h"
#include "ui/results/ResultPanels.h"
#include "ui/widgets/PlotWidget.h"

namespace floodline {

using namespace testing;

class VerdictPanelsTest : public QObject {
    Q_OBJECT

    QWidget& shown(QWidget* panel) {
        panel->resize(1000, 400);
        panel->show();
        return *m_panels.emplace_back(panel);
    }
    void edit(const std::function<void(Project&)>& change) { m_workspace->document.edit("Edit", change); }
    const Project& project() const { return m_workspace->document.project(); }

    static QString labelOn(const QWidget& panel, const char* name) { return panel.findChild<QLabel*>(name)->text(); }
    static int rowOfCriterion(const GridView& grid, const QString& id) {
        return static_cast<int>(textsOn(grid, "criterion").indexOf(id));
    }
    static QTreeWidgetItem* itemOfRules(const QWidget& panel, std::string_view name) {
        const QString title = qString(loadRuleSets(RuleChoice{.name = std::string(name)}).front()->title);
        QCoreApplication::processEvents();
        return panel.findChild<QTreeWidget*>()->findItems(title, Qt::MatchExactly).value(0);
    }

    std::unique_ptr<Workspace> m_workspace;
    std::vector<std::unique_ptr<QWidget>> m_panels;

private slots:
    void init() {
        m_workspace = std::make_unique<Workspace>();
        m_workspace->document.reset(judgedBarge());
    }
    void cleanup() {
        m_panels.clear();
        m_workspace.reset();
    }

    void loweringAVentTurnsTheVerdict() {
        const QWidget& headline = shown(makeFloatingPositionPanel(*m_workspace));
        const GridView& lines = gridIn(shown(makeCriteriaPanel(*m_workspace)));
        const QWidget& summary = shown(makeSummaryPanel(*m_workspace));
        const auto range = [&] { return numberOn(lines, rowOfCriterion(lines, "range"), "attained"); };
        TRY_COMPARE_NEAR(range(), degrees(std::atan(3.0 / 8)), 0.05);
        TRY_COMPARE(labelOn(summary, "summaryCounts"), "1 passed; 1 afloat");
        QVERIFY(labelOn(headline, "verdict").startsWith("This case passes"));
        QVERIFY(labelOn(headline, "verdictDetails").startsWith("Least margin 2.8 %"));

        edit([](Project& edited) { edited.openings()[0].position.z = 7.8; });
        QVERIFY(!m_workspace->verdicts.shown() && !m_workspace->verdicts.study());
        TRY_COMPARE_NEAR(range(), degrees(std::atan(2.8 / 8)), 0.05);
        TRY_COMPARE(labelOn(summary, "summaryCounts"), "1 failed; 1 afloat");
        QVERIFY(labelOn(headline, "verdict").startsWith("This case fails"));
        QVERIFY(labelOn(headline, "verdictDetails").contains("critical opening vent"));
        QCOMPARE(textsOn(gridIn(summary), "verdict"), QStringList{"fail"});
    }

    void thePlotMarksTheLineThatIsSelected() {
        const GridView& lines = gridIn(shown(makeCriteriaPanel(*m_workspace)));
        const Chart& chart = shown(makeGzCurvePanel(*m_workspace)).findChild<PlotWidget*>()->chart();
        TRY_VERIFY(rowOfCriterion(lines, "area") >= 0 && !chart.bands.empty());
        QCOMPARE(chart.bands.front().label, "vent 20.6°");

        clickCell(lines, rowOfCriterion(lines, "area"), 1);
        TRY_VERIFY(chart.title.contains("Area"));
        QCOMPARE(chart.areas.size(), 1U);
        COMPARE_NEAR(chart.areas[0].curve.back().x, 20.0, 1e-6);
        QVERIFY2(chart.areas[0].name.contains(QString::number(holedArea(radians(20.0)), 'f', 4)),
                 qPrintable(chart.areas[0].name));
    }

    /// The status bar needs it for its headline.
    void theStudyIsJudgedThoughNoPanelShowsIt() {
        const VerdictController& verdicts = m_workspace->verdicts;
        TRY_VERIFY(verdicts.study() && !verdicts.isStudyDue());
    }

    void aMomentOfAFloodingIsJudgedAsItIs() {
        const VerdictController& verdicts = m_workspace->verdicts;
        TRY_VERIFY(verdicts.shown());
        // 1000 m³ of sea in the hold sink her by 0.5 m.
        const Ship& ship = *m_workspace->solves.ship();
        const Case partly{.damage = {{{"hold"}, DamageState::Flooded, {Measure::Volume, 1000.0}}}};
        const ShipLoad load = withCase(ship, loadOf(ship, project().conditions()[0]), partly);
        m_workspace->selection.setInstant(std::make_shared<ShownInstant>(ShownInstant{.time = 60.0, .load = load}));
        TRY_VERIFY(verdicts.shown() && verdicts.shown()->shown->instant);
        const Assessment& assessment = verdicts.shown()->verdicts.assessments.at(0);
        const auto vent = std::ranges::find(verdicts.shown()->clearances, 0U, &Clearance::opening);
        COMPARE_NEAR(vent->height, 3.5, 1e-6);
        COMPARE_NEAR(degrees(assessment.stages.back().residual->end), degrees(std::atan(3.5 / 8)), 0.05);
    }

    void tickingIntactRulesBringsTheIntactCase() {
        const QWidget& panel = shown(makeRulesPanel(*m_workspace));
        QCOMPARE(itemOfRules(panel, "marpol")->checkState(0), Qt::Checked);
        itemOfRules(panel, "is-general")->setCheckState(0, Qt::Checked);
        QCOMPARE(project().criteria().rules.back().name, "is-general");
        QCOMPARE(project().cases().front().id.text, "intact");
        m_workspace->document.undoStack()->undo();
        QVERIFY(project() == judgedBarge());
        QCOMPARE(itemOfRules(panel, "is-general")->checkState(0), Qt::Unchecked);
    }

    void aNameForSeveralSetsIsSplitToUntickOne() {
        edit([](Project& edited) { edited.criteria().rules = {{.name = "is-code"}}; });
        const QWidget& panel = shown(makeRulesPanel(*m_workspace));
        QVERIFY(panel.findChild<QPushButton*>("addIntactCase")->isVisible());
        itemOfRules(panel, "is-weather")->setCheckState(0, Qt::Unchecked);
        QVERIFY(project().criteria().rules == std::vector<RuleChoice>{{.name = "is-general"}});
    }

    void aParameterBecomesTheUsersOwn() {
        edit([](Project& edited) { edited.criteria().rules = {{.name = "is-weather"}}; });
        const GridView& grid = gridIn(shown(makeRuleParametersPanel(*m_workspace)));
        const auto row = static_cast<int>(textsOn(grid, "source").indexOf("unconfirmed"));
        QVERIFY(row >= 0);
        const QModelIndex value = grid.model()->index(row, static_cast<int>(*findColumn(tableOn(grid), "value")));
        QVERIFY(grid.model()->setData(value, "0,75"));
        QCOMPARE(project().criteria().rules[0].parameters.at(0).value, 0.75);
        QCOMPARE(textsOn(grid, "source")[row], "yours");
        QVERIFY(grid.model()->setData(value, ""));
        QVERIFY(project().criteria().rules[0].parameters.empty());
    }

    void savingAnOwnRuleFileJudgesAnew() {
        const Scratch scratch;
        const std::filesystem::path file = scratch.write("own.json", builtInRuleText("marpol"));
        const QWidget& headline = shown(makeFloatingPositionPanel(*m_workspace));
        edit([&file](Project& edited) { edited.criteria().rules = {{.file = file}}; });
        TRY_VERIFY(labelOn(headline, "verdict").startsWith("This case passes"));

        scratch.write("own.json", "{ \"name\": ");
        TRY_COMPARE(labelOn(headline, "verdict"), "The criteria cannot be read");
        QVERIFY(m_workspace->verdicts.problems().at(0).text().find("own.json") != std::string::npos);
        QVERIFY(m_workspace->solves.shown());
        scratch.write("own.json", builtInRuleText("marpol"));
        TRY_VERIFY(labelOn(headline, "verdict").startsWith("This case passes"));
        QVERIFY(m_workspace->verdicts.problems().empty());
    }
};

FLOODLINE_TEST(VerdictPanelsTest)

}  // namespace floodline

#include "VerdictPanelsTest.moc"
