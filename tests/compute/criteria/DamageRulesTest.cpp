#include "model/core/Parallel.h"
#include "tests/compute/criteria/Judged.h"

using namespace floodline;
using namespace floodline::testing;

/// The large barge with a 20 m block amidships: a wing 5 m wide on each side, and a hold between.
class DamageRulesTest : public QObject {
    Q_OBJECT

    static constexpr PrismBlock kWing{-10.0, -5.0, 0.0, 12.0, 20.0};

    static Project holedBarge(double kg = 7.0) {
        Project project = largeBarge(kg);
        project.compartments = {boxCompartment("wing", {{40, -10, 0}, {60, -5, 12}}),
                                boxCompartment("hold", {{40, -5, 0}, {60, 5, 12}}),
                                boxCompartment("far", {{40, 5, 0}, {60, 10, 12}})};
        project.cases()[0].damage = {{{"wing"}}};
        return project;
    }

    static Prism holedPrism(double kg = 7.0) {
        Prism prism = largePrism(kg);
        prism.buoyancy.push_back({-10.0, -5.0, 0.0, 12.0, -20.0});
        return prism;
    }

    static Opening between(const char* from, const char* to, Vec3 position, OpeningType type) {
        Opening opening = openingAt("way", CompartmentId{from}, CompartmentId{to}, position);
        opening.type = type;
        return opening;
    }

    /// She lists to starboard. Within 20° of rest, the lesser of the two ways counts.
    static double lesserArea(const Prism& prism, double end) {
        const double heel = prism.balanceHeel();
        return std::min(prism.area(heel, std::min(end, heel + 20.0)), -prism.area(heel - 20.0, heel));
    }

    static void compareStage(const Judged& barge, std::size_t stage, const Prism& prism) {
        const double heel = prism.balanceHeel(), end = std::min(heel + 20.0, prism.lossHeel());
        double highSide = 0.0;
        for (int step = 1; step <= 40; ++step) highSide = std::max(highSide, -prism.gz(heel - 0.5 * step));
        COMPARE_NEAR(present(barge.line("heel", stage).attained), heel, kAngleBound);
        COMPARE_NEAR(present(barge.line("range", stage).attained), prism.lossHeel() - heel, kAngleBound);
        COMPARE_NEAR(present(barge.line("peak_gz", stage).attained),
                     std::min(prism.gz(prism.peakHeel(heel, end)), highSide), kLeverBound);
        COMPARE_NEAR(present(barge.line("area", stage).attained), lesserArea(prism, end), kAreaBound);
    }

private slots:
    void partsOfAStudyAreJudgedAlikeOnAnyThreads() {
        const Judged one = judged(holedBarge(), "marpol");
        const Project& project = *one.ship->project;
        std::vector<ShipLoad> loads(300, loadOf(*one.ship, project.conditions()[0]));
        std::vector<AssessTask> tasks;
        tasks.reserve(loads.size());
        for (ShipLoad& load : loads) {
            load.solidMoment.z -= 0.01 * static_cast<double>(tasks.size()) * load.solidMass;
            tasks.push_back({&load, project.cases().data()});
        }
        std::vector<double> shares;
        const auto heelsOn = [&](unsigned threads) {
            Solver solver({{DeviceChoice::Kind::Cpu}, {}, threads});
            std::vector<double> heels;
            shares.clear();
            withThreads(threads, [&] {
                const Progress progress{.listener = [&](double share) { shares.push_back(share); }};
                for (const Assessment& each :
                     assessLoads(*one.ship, one.assessment.rules, tasks, solver, {}, progress).results)
                    heels.push_back(degrees(present(each.stages.back().floating.equilibrium).attitude.heel));
            });
            return heels;
        };
        const std::vector<double> heels = heelsOn(1);
        QVERIFY(heelsOn(5) == heels);
        for (const std::size_t task : {0, 127, 128, 299})
            COMPARE_NEAR(heels[task], holedPrism(7.0 - 0.01 * static_cast<double>(task)).balanceHeel(), 1e-4);
        QVERIFY(std::ranges::is_sorted(shares));
        COMPARE_NEAR(shares.back(), 1.0, 1e-9);
    }

    void aCaseIsJudgedBesideItsImageAsItIsAlone_data() {
        QTest::addColumn<double>("kg");
        QTest::addColumn<double>("ventHeight");
        QTest::newRow("stiff") << 7.0 << 9.0;
        QTest::newRow("tender, with a low vent") << 8.7 << 7.5;
    }

    void aCaseIsJudgedBesideItsImageAsItIsAlone() {
        QFETCH(double, kg);
        QFETCH(double, ventHeight);
        Project project = holedBarge(kg);
        project.cases().push_back({.id = {"image"}, .damage = {{{"far"}}}});
        project.openings() = {openingAt("vent", Outside::Sea, CompartmentId{"hold"}, {50.0, 9.0, ventHeight})};
        const std::vector<RowKey> keys{{{"load"}, {"case"}}, {{"load"}, {"image"}}};
        const RuleSets rules = loadRuleSets(project, std::vector<std::string>{"marpol"});
        Solver solver({.device = {DeviceChoice::Kind::Cpu}});
        const Assessment beside = assessCases(*built(project), rules, keys, solver).results[1].assessments[0];
        const Assessment alone = assessCases(*built(project), rules, {&keys[1], 1}, solver).results[0].assessments[0];
        QCOMPARE(beside.stages.back().floating.side, Side::Port);
        for (std::size_t line = 0; line < alone.lines.size(); ++line) {
            COMPARE_NEAR(present(beside.lines[line].attained), present(alone.lines[line].attained), 1e-7);
            QCOMPARE(beside.lines[line].side, alone.lines[line].side);
        }
    }

    void everyStage_data() {
        QTest::addColumn<double>("depth");
        QTest::addColumn<double>("kg");
        QTest::addColumn<bool>("passes");
        QTest::newRow("deck dry") << 12.0 << 7.0 << true;
        QTest::newRow("beyond 30°") << 12.0 << 8.95 << false;
        QTest::newRow("deck awash") << 6.0 << 3.5 << true;
        QTest::newRow("short range") << 6.5 << 5.2 << false;
    }

    void everyStage() {
        QFETCH(double, depth);
        QFETCH(double, kg);
        QFETCH(bool, passes);
        Project project = holedBarge(kg);
        project.hull.form = Barge{100.0, 20.0, depth};
        project.criteria().stages = 2;
        Prism flooded = holedPrism(kg);
        for (PrismBlock& block : flooded.buoyancy) block.top = depth;
        const Judged barge = judged(project, "marpol");
        QCOMPARE(barge.assessment.stages.size(), 3U);
        compareStage(barge, 2, flooded);

        const PrismBlock wing{-10.0, -5.0, 0.0, depth, 20.0};
        const double heel = flooded.balanceHeel();
        for (const std::size_t stage : {0, 1}) {
            const PrismLiquid sea{wing, flooded.wetVolume(wing, heel) * static_cast<double>(stage + 1) / 3.0, 1.025};
            compareStage(barge, stage, {{flooded.buoyancy[0]}, 10250.0, kg, {sea}, 10250.0});
        }
        QCOMPARE(barge.line("heel", 2).required, std::optional(flooded.heightOf(-10, depth, heel) > 0.0 ? 30.0 : 25.0));
        QCOMPARE(barge.assessment.verdict, passes ? RuleVerdict::Pass : RuleVerdict::Fail);
        QCOMPARE(judged(project, "marpol", {.detail = false}).assessment.verdict, barge.assessment.verdict);
    }

    /// The wing holds 300 t of oil, which a weight on the centreline does not balance.
    void cargoRunsOutAsTheSeaRunsIn() {
        Project project = holedBarge();
        project.conditions()[0].fills = {{{"wing"}, 0.8, {Measure::Volume, 375.0}}};
        const Prism flooded = holedPrism();
        const double sea = flooded.wetVolume(kWing, flooded.balanceHeel());
        const Judged barge = judged(project, "ibc");
        compareStage(barge, 5, flooded);
        const double volume = 375.0 * 4.0 / 6.0 + sea * 2.0 / 6.0, mass = 200.0 + 1.025 * sea * 2.0 / 6.0;
        compareStage(barge, 1, {largePrism().buoyancy, 10250.0, 7.0, {{kWing, volume, mass / volume}}, 10450.0});
        QVERIFY(!barge.line("range").unconfirmed);

        const double peak = flooded.gz(flooded.peakHeel(13, 70));
        COMPARE_NEAR(judged(project, "solas-90").attained("peak_gz"), peak * 10250.0 / 10550.0, kLeverBound);
    }

    /// A slack tank's surface at 5° is wider by 1 / cos 5°.
    void marpolTakesFreeSurfacesAtFiveDegrees() {
        Project project = holedBarge();
        project.conditions()[0].fills = {{{"hold"}, 1.0, {Measure::Fraction, 0.25}}};
        const double moment = 20.0 * 1000.0 / 12.0 / std::pow(std::cos(radians(5.0)), 3);
        Prism prism = holedPrism((10250.0 * 7.0 + 600.0 * 1.5 + moment) / 10850.0);
        prism.solidMass = 10850.0;
        compareStage(judged(project, "marpol"), 5, prism);
    }

    void aRuleHasItsOwnPermeabilities() {
        Project project = holedBarge();
        project.cases()[0].damage = {{{"hold"}}};
        project.compartments[1].purpose = Purpose::DryCargo;
        const auto permeability = [&](const char* rules) {
            const double draft = present(judged(project, rules).assessment.stages.back().floating.equilibrium).seaLevel;
            return (2000.0 - 1e4 / draft) / 200.0;
        };
        COMPARE_NEAR(permeability("load-line"), 1.0, 1e-6);
        project.compartments[1].permeability.reset();
        COMPARE_NEAR(permeability("load-line"), 0.95, 1e-6);
        COMPARE_NEAR(permeability("solas-90"), 0.6, 1e-6);
    }

    void limitsOfEachRule() {
        for (const auto& rule : {std::pair("marpol", 30.0), {"ibc", 30.0}, {"igc", 30.0}, {"load-line", 17.0}}) {
            const Judged barge = judged(holedBarge(), rule.first);
            QCOMPARE(barge.required("heel"), rule.second);
            QCOMPARE(barge.required("range"), 20.0);
            QCOMPARE(barge.required("peak_gz"), 0.1);
            QCOMPARE(barge.required("area"), 0.0175);
        }
        QCOMPARE(judged(holedBarge(), "is-general").assessment.verdict, RuleVerdict::NotApplicable);
        QCOMPARE(judged(largeBarge(), "marpol").assessment.verdict, RuleVerdict::NotApplicable);
        const Judged capsized = judged(holedBarge(12.0), "marpol");
        QCOMPARE(capsized.assessment.verdict, RuleVerdict::Fail);
        QCOMPARE(capsized.line("range").remark, "she capsizes");
    }

    void whichOpeningsCount_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<int>("kind");
        QTest::addColumn<bool>("endsRange");
        QTest::newRow("into a dry compartment") << "air"
                                                << "hold" << 0 << true;
        QTest::newRow("the same, backwards") << "hold"
                                             << "air" << 0 << true;
        QTest::newRow("into the flooded compartment") << "air"
                                                      << "wing" << 0 << false;
        QTest::newRow("from the flooded compartment") << "hold"
                                                      << "wing" << 0 << true;
        QTest::newRow("between dry compartments") << "hold"
                                                  << "far" << 0 << false;
        QTest::newRow("weathertight") << "air"
                                      << "hold" << 1 << false;
        QTest::newRow("watertight") << "wing"
                                    << "hold" << 2 << false;
    }

    void whichOpeningsCount() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(int, kind);
        QFETCH(bool, endsRange);
        const auto space = [](const QString& name) {
            return name == "air" ? Space(Outside::Air) : Space(CompartmentId{name.toStdString()});
        };
        Project project = holedBarge();
        project.openings() = {openingAt("hole", space(from), space(to), {50, -5, 8}, static_cast<Tightness>(kind))};
        const Prism prism = holedPrism();
        const double heel = prism.balanceHeel();
        const double end =
            endsRange ? bisected([&](double at) { return prism.heightOf(-5, 8, at); }, heel, 60) : prism.lossHeel();
        const Judged barge = judged(project, "marpol");
        COMPARE_NEAR(barge.finally("range"), end - heel, kAngleBound);
        COMPARE_NEAR(barge.finally("area"), lesserArea(prism, end), kAreaBound);
        QCOMPARE(barge.assessment.verdict, endsRange ? RuleVerdict::Fail : RuleVerdict::Pass);
        QCOMPARE(barge.assessment.criticalOpening().has_value(), endsRange);
    }

    void aDoorCountsFromItsSillAndWhenOpened() {
        Project project = holedBarge();
        project.openings() = {{.id = {"door"},
                               .from = CompartmentId{"wing"},
                               .to = CompartmentId{"hold"},
                               .position = {50, -5, 7},
                               .kind = Tightness::Weathertight,
                               .width = 1.0,
                               .height = 2.0,
                               .normal = Vec3{0, 1, 0}}};
        const Prism prism = holedPrism();
        const Judged barge = judged(project, "marpol");
        COMPARE_NEAR(barge.attained("openings"), prism.heightOf(-5, 6, prism.balanceHeel()), 1e-5);
        QCOMPARE(barge.line("openings").verdict, RuleVerdict::Fail);
        QCOMPARE(barge.line("range").verdict, RuleVerdict::Pass);

        project.openings()[0].kind = Tightness::Watertight;
        QCOMPARE(judged(project, "marpol").assessment.verdict, RuleVerdict::Pass);
        project.cases()[0].actions = {{{"door"}, OpeningState::Open, 60.0}};
        const Judged opened = judged(project, "marpol");
        QCOMPARE(opened.attained("range"), 0.0);
        QCOMPARE(shownAsJudged(project, {"marpol"}).floodsThrough, "door");
    }

    void ductsAndPipes() {
        Project project = holedBarge(8.0);
        project.openings() = {between("wing", "far", {50, 0, 0.5}, OpeningType::Duct)};
        project.openings()[0].area = 8.0;
        const Judged ducted = judged(project, "load-line");
        COMPARE_NEAR(ducted.finally("heel"), 0.0, 1e-6);
        QCOMPARE(ducted.assessment.stages.size(), 6U);
        // 200 m² of the waterplane are lost, 7.5 m from the centreline.
        const double inertia = 8e5 / 12.0 - 200.0 * (7.5 * 7.5 + 25.0 / 12.0);
        COMPARE_NEAR(ducted.attained("gm"), 25.0 / 9.0 + inertia / 1e4 - 8.0, 1e-6);
        QCOMPARE(ducted.assessment.verdict, RuleVerdict::Pass);

        project.openings()[0].type = OpeningType::Pipe;
        const double heel = holedPrism(8.0).balanceHeel();
        const Judged piped = judged(project, "load-line");
        QCOMPARE(piped.assessment.stages.at(piped.line("heel").stage).kind, StageKind::BeforeEqualisation);
        COMPARE_NEAR(piped.attained("heel"), heel, kAngleBound);
        COMPARE_NEAR(piped.finally("heel"), 0.0, 1e-6);
        QCOMPARE(piped.assessment.verdict, RuleVerdict::Fail);

        const Judged credited = judged(project, "solas-90");
        COMPARE_NEAR(credited.attained("heel"), 0.0, 1e-6);
        COMPARE_NEAR(credited.attained("heel_before"), heel, kAngleBound);

        project.openings()[0].position.z = 11.0;
        QCOMPARE(judged(project, "solas-90").assessment.stages.back().compartments, std::vector<std::size_t>{0});
    }

    /// A door from the far wing lies under the sea while she lists, but the water reaches it only when she is upright.
    void anOpeningCountsOnceTheSeaStandsBeforeIt() {
        Project project = holedBarge();
        project.openings() = {between("wing", "far", {50, 0, 0.5}, OpeningType::Pipe),
                              openingAt("door", CompartmentId{"far"}, CompartmentId{"hold"}, {50, -5, 6})};
        const Judged barge = judged(project, "solas-90");
        QCOMPARE(barge.line("intermediate_range").verdict, RuleVerdict::Pass);
        COMPARE_NEAR(barge.attained("range"), degrees(std::atan((6.0 - 50.0 / 9.0) / 5.0)), kAngleBound);
    }

    void solas90FloodsTheNextCompartment() {
        Project project = holedBarge();
        project.openings() = {between("wing", "hold", {50, -5, 6}, OpeningType::Hole),
                              between("hold", "far", {50, 5, 2}, OpeningType::Hole)};
        project.openings()[1].id = {"second"};
        project.particulars().passengers = 2000;
        project.particulars().survivalCraftMoment = 0.0;
        project.particulars().bulkheadDeck = 6.3;
        const Judged barge = judged(project, "solas-90");
        QCOMPARE(barge.assessment.stages.size(), 8U);
        QCOMPARE(barge.assessment.stages.back().compartments, (std::vector<std::size_t>{0, 1, 2}));
        const auto inTheEnd = [&](std::string_view id) {
            const std::vector<CriterionLine>& lines = barge.assessment.stages.back().lines;
            return std::ranges::find(lines, barge.line(id).criterion, &CriterionLine::criterion)
                ->attained.value_or(0.0);
        };
        COMPARE_NEAR(inTheEnd("gm"), 1.458333, 1e-6);
        COMPARE_NEAR(inTheEnd("margin_line"), 6.3 - 0.076 - 6.25, 1e-6);
        const Prism prism{{{-10.0, 10.0, 0.0, 12.0, 80.0}}, 10250.0, 7.0};
        COMPARE_NEAR(inTheEnd("area"), prism.area(0, 22), kAreaBound);
        // She may stay for long with the wing alone flooded, and lists most then.
        QCOMPARE(barge.assessment.stages[barge.line("margin_line").stage].kind, StageKind::BeforeProgression);
        COMPARE_NEAR(barge.required("gz_crowding"), 1350.0 / 10250.0 + 0.04, 1e-9);
        COMPARE_NEAR(barge.required("gz_wind"), 120.0 * 700.0 * 6.0 / 9806.0 / 10250.0 + 0.04, 1e-9);
        QCOMPARE(barge.required("heel"), 7.0);
        QCOMPARE(barge.assessment.governing, std::optional(barge.line("margin_line").criterion));
    }

    void solas90CountsCompartmentsAlongTheShip() {
        Project project = largeBarge();
        project.compartments = {boxCompartment("a", {{40, -10, 0}, {50, 10, 12}}),
                                boxCompartment("b", {{50, -10, 0}, {60, 10, 12}})};
        project.cases()[0].damage = {{{"a"}}, {{"b"}}};
        const Judged barge = judged(project, "solas-90");
        COMPARE_NEAR(barge.attained("area"), (Prism{{{-10.0, 10.0, 0.0, 12.0, 80.0}}, 10250.0, 7.0}.area(0, 27)),
                     kAreaBound);
        QCOMPARE(barge.required("heel"), 12.0);
        QCOMPARE(barge.assessment.verdict, RuleVerdict::NotAssessed);

        project.subdivision() = Subdivision{ShipType::Passenger, 500};
        const Judged ferry = judged(project, "solas-90");
        QCOMPARE(ferry.assessment.verdict, RuleVerdict::Pass);
        QVERIFY(ferry.notes("no survival craft"));
    }

    void aShipThatLollsIsJudgedOnBothSides() {
        Project project = holedBarge(8.6);
        project.cases()[0].damage = {{{"wing"}}, {{"hold"}}, {{"far"}}};
        project.openings() = {openingAt("vent", Outside::Sea, Outside::Air, {50, 10, 11})};
        const Prism prism{{{-10.0, 10.0, 0.0, 12.0, 80.0}}, 10250.0, 8.6};
        const Judged barge = judged(project, "load-line", {.stages = 0});
        COMPARE_NEAR(barge.attained("range"), degrees(std::atan(0.475)) - prism.balanceHeel(), kAngleBound);
        QCOMPARE(barge.line("range").side, Side::Port);
        COMPARE_NEAR(barge.attained("gm"), 8.458333 - 8.6, 1e-6);
    }

    void aMomentIsJudgedAsItIs() {
        const Project project = holedBarge();
        const auto ship = built(project);
        const ShipLoad intact = loadOf(*ship, project.conditions()[0]);
        const ShipLoad moment =
            withCase(*ship, intact, {.damage = {{{"wing"}, DamageState::Flooded, {Measure::Volume, 300.0}}}});
        const AssessTask task{&intact, project.cases().data(), {}, &moment};
        Solver solver({.device = {DeviceChoice::Kind::Cpu}});
        const Judged barge{ship,
                           assessLoads(*ship, loadRuleSets(RuleChoice{"igc"}).at(0), {&task, 1}, solver).results.at(0)};
        QCOMPARE(barge.assessment.stages.size(), 1U);
        compareStage(barge, 0, {largePrism().buoyancy, 10250.0, 7.0, {{kWing, 300.0, 1.025}}, 10250.0});
    }

    /// At 17° the wall-sided formula gives the KG at which the Load Line rule is just met.
    void theMarginPassesThroughZeroInABatch() {
        const Project project = holedBarge();
        const auto ship = built(project);
        const double t = std::tan(radians(17.0)), limit = 7.0 + 1.685307 + 0.5 * 6.053728 * t * t - 0.394737 / t;
        std::vector<ShipLoad> loads(41, loadOf(*ship, project.conditions()[0]));
        std::vector<AssessTask> tasks;
        for (ShipLoad& load : loads) {
            load.solidMoment.z = 10250.0 * (limit + 0.001 * (static_cast<double>(tasks.size()) - 20.5));
            tasks.push_back({&load, project.cases().data()});
        }
        Solver solver({.device = {DeviceChoice::Kind::Cpu}});
        const std::vector<Assessment> results =
            assessLoads(*ship, loadRuleSets(RuleChoice{"load-line"}).at(0), tasks, solver, {.detail = false}).results;
        for (std::size_t index = 1; index < results.size(); ++index) {
            QCOMPARE(results[index].verdict, index <= 20 ? RuleVerdict::Pass : RuleVerdict::Fail);
            COMPARE_NEAR(present(results[index - 1].relativeMargin()) - present(results[index].relativeMargin()), 5e-4,
                         1e-4);
        }
    }

    void tooLargeAStudyIsRefused() {
        const auto ship = built(holedBarge());
        Solver solver({.device = {DeviceChoice::Kind::Cpu}});
        const StudyRequest request{std::vector<ConditionId>(1001, {"load"}), std::vector<CaseId>(1000, {"case"})};
        QVERIFY_THROWS_EXCEPTION(InputError, solveStudy(*ship, request, solver));
        const std::vector<RowKey> keys(200'000, {{"load"}, {"case"}});
        QVERIFY_THROWS_EXCEPTION(InputError, assessCases(*ship, loadRuleSets(RuleChoice{"ibc"}), keys, solver));
    }

    void theStaticResultWarnsWhereTimeWouldDiffer() {
        const auto warnings = [](const Project& project) {
            std::string text;
            for (const Problem& warning : solved(project).result.warnings) text += warning.message;
            return QString::fromStdString(text);
        };
        Project project = holedBarge();
        project.cases()[0] = {.id = {"case"}, .breaches = {{{"wing"}, {50, -10, 4.9}, 0.5}}};
        QCOMPARE(warnings(project), "");
        project.cases()[0].breaches[0].position.z = 7.4;  // intact, she floats at 5 m
        QVERIFY(warnings(project).contains("2.400 m above the water while the compartment is dry"));
        project.cases()[0].breaches[0].position.z = 7.6;  // the sea stands at 7.509 m there
        QVERIFY(warnings(project).contains("above the final waterline"));
        project.cases()[0].breaches[0].height = 5.4;
        QCOMPARE(warnings(project), "");
        project.compartments[0].vented = false;
        QVERIFY(warnings(project).contains("'wing' is unvented"));
    }
};

FLOODLINE_TEST(DamageRulesTest)
#include "DamageRulesTest.moc"
