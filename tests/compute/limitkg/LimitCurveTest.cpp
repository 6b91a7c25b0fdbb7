#include <deque>

#include "compute/criteria/Assess.h"
#include "compute/damage/GeneratedCases.h"
#include "compute/limitkg/ShipTanks.h"
#include "tests/compute/limitkg/Limits.h"
#include "tests/compute/limitkg/Ships.h"

using namespace floodline;
using namespace floodline::testing;

namespace {

/// One criterion for the damaged ship, at the final stage.
RuleSets ownRule(const std::string& criterion) {
    return {std::make_shared<const RuleSet>(parseRuleSet(
        R"({"format": "floodline-rules", "version": 1, "name": "own", "title": "Own", "applies_to": "damaged",
            "criteria": [{"id": "only", "title": "Only", "unit": "m", "stages": "final", )" +
            criterion + "}]}",
        "own.json"))};
}

Project bargeHoledAt(const Bounds& compartment) {
    Project project = largeBarge();
    project.compartments = {boxCompartment("room", compartment)};
    project.cases() = {{.id = {"holed"}, .damage = {{{"room"}}}}};
    return project;
}

const Bounds kMidshipHold{{40, -10, 0}, {60, 10, 12}};

/// KN of a rectangle 20 m wide and 12 m deep, from vertical strips that are wet up to a sloping waterline.
double stripKn(double draft, double heel) {
    constexpr int kStrips = 400;
    double low = -200.0, high = 200.0, kn = 0.0;
    while (high - low > 1e-6) {
        const double level = 0.5 * (low + high);
        double area = 0.0, moment = 0.0;
        for (int i = 0; i < kStrips; ++i) {
            const double outward = 20.0 * ((i + 0.5) / kStrips - 0.5);
            const double wet = std::clamp(level + outward * std::tan(heel), 0.0, 12.0);
            area += wet;
            moment += wet * (outward * std::cos(heel) + 0.5 * wet * std::sin(heel));
        }
        kn = moment / area;
        (area < draft * kStrips ? low : high) = level;
    }
    return kn;
}

/// The highest KG that leaves this area under GZ between two heels, by Simpson's rule.
double kgForArea(double draft, double from, double to, double area) {
    constexpr int kSteps = 30;
    double sum = 0.0;
    for (int i = 0; i <= kSteps; ++i)
        sum += (i % kSteps == 0 ? 1.0
                : i % 2 == 1    ? 4.0
                                : 2.0) *
               stripKn(draft, radians(from + (to - from) * i / kSteps));
    return (sum * radians(to - from) / (3.0 * kSteps) - area) / (std::cos(radians(from)) - std::cos(radians(to)));
}

}  // namespace

class LimitCurveTest : public QObject {
    Q_OBJECT

    /// The limit is the last whole millimetre that passes, and areas are good to 0.0001 m·rad.
    static constexpr double kStep = 1e-3;

private slots:
    void aFlatFaceOnTheWaterlineLeavesKgAlone() {
        for (const double hair : {0.0, 1e-9, -1e-9, 1e-7, -1e-7}) {
            Project project = largeBarge();
            project.hull.appendages = {{"sponsons", Piece{{0.0, 100.0}, {-12.0, 12.0}, {5.0, 7.0}}}};
            project.conditions()[0].weights[0].mass *= 1.0 + hair;
            const UprightCondition marked =
                present(limitOf(project, {setsNamed({"is-general"}), {5.0}}).conditions[0].upright);
            COMPARE_NEAR(marked.kg, 7.0, 1e-9);
            COMPARE_NEAR(marked.gm, 2.5 + std::pow(22.0, 3) / 1200.0 - 7.0, 1e-3);  // one sponson is in the waterplane
        }
    }

    void theDefaultDraftsFollowADropOfKm() {
        Project project = largeBarge();
        project.hull.appendages = {{"sponsons", Piece{{0.0, 100.0}, {-12.0, 12.0}, {0.0, 4.0}}}};
        project.conditions()[0].weights[0].mass = 1.025 * 11600.0;  // 5 m
        for (const double trim : {0.0, 0.2}) {
            const LimitCurve curve = limitOf(project, {setsNamed({"is-general"}), {}, {trim}});
            // There the sponsons are just under water from end to end.
            const double draft = 4.01 + trim / 2.0, volume = 9600.0 + 2000.0 * (draft - 4.0);
            const double km = (9600.0 * 2.0 + (volume - 9600.0) * (draft + 4.0) / 2.0 + 100.0 * 8000.0 / 12.0) / volume;
            const auto above = std::ranges::lower_bound(curve.points, draft - 1e-9, {}, &LimitPoint::draft);
            const LimitPoint& below = above[-1];
            COMPARE_NEAR(std::lerp(below.km, above->km, (draft - below.draft) / (above->draft - below.draft)), km,
                         0.072);
        }
    }

    void intactBarge() {
        const LimitCurve curve = limitOf(largeBarge(), {setsNamed({"is-general"}), {3.0, 5.0, 7.0}});
        // At 5 m she is wall-sided to 26°, and GM0 governs.
        QCOMPARE(present(curve.points[1].cause).criterion, "gm0");
        COMPARE_NEAR(present(curve.points[1].kg), 2.5 + 400.0 / 60.0 - 0.15 - 0.5 * kStep, 0.5 * kStep);
        COMPARE_NEAR(present(curve.points[1].gm), 0.15 + 0.5 * kStep, 0.5 * kStep);
        // At 3 m the bilge comes out early, and GZ falls away before 40°.
        const double byAreas =
            std::min({kgForArea(3.0, 0, 30, 0.055), kgForArea(3.0, 0, 40, 0.09), kgForArea(3.0, 30, 40, 0.03)});
        QVERIFY(present(curve.points[0].kg) < byAreas + kStep);
        // Her GZ peaks at 25° when the slope of KN there is KG cos 25°.
        const double byPeak =
            (stripKn(3.0, radians(25.5)) - stripKn(3.0, radians(24.5))) / radians(1.0) / std::cos(radians(25.0));
        QCOMPARE(present(curve.points[0].cause).criterion, "peak_angle");
        COMPARE_NEAR(present(curve.points[0].kg), byPeak, 0.02);  // 0.05° moves it by 17 mm

        QCOMPARE(curve.conditions.size(), 1U);
        COMPARE_NEAR(present(curve.conditions[0].upright).draft, 5.0, 1e-6);
        COMPARE_NEAR(present(curve.conditions[0].upright).kg, 7.0, 1e-6);
        QCOMPARE(present(curve.conditions[0].leastGm), present(curve.points[1].gm));
    }

    void damagedBarge() {
        // She loses a fifth of her length, and is wall-sided over the 20° in which MARPOL wants 0.0175 m·rad.
        // Higher up she lolls and passes again, at 5 m as far as KG 9.049 m.
        Project project = bargeHoledAt(kMidshipHold);
        project.criteria().stages = 0;
        const LimitCurve curve = limitOf(project, {setsNamed({"marpol"}), {4.0, 5.0, 6.0}});
        for (const LimitPoint& point : curve.points) {
            const double draft = point.draft / 0.8, bm = 400.0 / (12.0 * draft), cosine = std::cos(radians(20.0));
            const double byArea = (0.0175 - 0.5 * bm * (cosine + 1.0 / cosine - 2.0)) / (1.0 - cosine);
            QCOMPARE(present(point.cause).damageCase.id.text, "holed");
            QCOMPARE(present(point.cause).criterion, "area");
            COMPARE_NEAR(present(point.kg), 0.5 * draft + bm - byArea - 0.5 * kStep,
                         0.5 * kStep + 1e-4 / (1.0 - cosine));
            COMPARE_NEAR(point.displacement, 2050.0 * point.draft, 1e-6);
        }
    }

    void theWorstFillingGoverns_data() {
        QTest::addColumn<double>("bottom");
        QTest::addColumn<double>("density");
        QTest::addColumn<double>("worst");
        QTest::newRow("heavy mud in the double bottom") << 0.0 << 2.0 << 1.0;
        QTest::newRow("oil high up") << 9.0 << 0.9 << 0.0;
    }

    void theWorstFillingGoverns() {
        QFETCH(double, bottom);
        QFETCH(double, density);
        QFETCH(double, worst);
        Project project = bargeHoledAt({{40, -10, bottom}, {60, 10, bottom + 2.0}});
        project.conditions()[0].fills = {{{"room"}, density, {Measure::Fraction, 0.1}}};
        const LimitPoint point = limitOf(project, {ownRule(R"("attained": "gm0", "at_least": 0.5)"), {5.0}}).points[0];

        // What is left when the contents have gone floats on the box, less the tank if that lies under water.
        const double lost = worst * 800.0 * density, mass = 10250.0 - lost, volume = mass / 1.025;
        const double open = bottom == 0.0 ? 800.0 : 0.0, draft = (volume + open) / 2000.0;
        const double km = (1000.0 * draft * draft - open * 1.0 + 100.0 * 8000.0 / 12.0) / volume;
        COMPARE_NEAR(present(point.kg), ((km - 0.5) * mass + lost * (bottom + 1.0)) / 10250.0 - 0.5 * kStep,
                     0.5 * kStep);
        QCOMPARE(present(point.cause).tanks.at(0).amount.value, worst);
    }

    void aSlackTankCountsInKg() {
        Project project = bargeHoledAt({{40, -10, 0}, {60, 10, 2}});
        project.compartments[0].purpose = Purpose::Tank;
        const auto ship = built(project);
        LimitPoint point{
            .draft = 5.5, .trim = -0.3, .cause = LimitCause{.tanks = {{{"room"}, 1.025, {Measure::Fraction, 0.5}}}}};
        project.conditions() = {conditionAtLimit(*ship, point, 6.5, {"made"})};
        project.cases() = {{.id = {"intact"}}};
        const SolvedBarge barge = solved(project);
        COMPARE_NEAR(present(barge.pose().draftAft), 5.65, 1e-6);
        COMPARE_NEAR(present(barge.pose().draftForward), 5.35, 1e-6);
        COMPARE_NEAR(barge.pose().centreOfGravity.z, 6.5 - 20.0 * 8000.0 / 12.0 / 11000.0, 1e-4);
        COMPARE_NEAR(barge.uprightGm(), 2.75 + 0.09 / (24.0 * 5.5) + 400.0 / 66.0 - 6.5, 1e-4);
    }

    void justAboveFailsAndJustBelowAllPass() {
        Project project = tankBarge();
        project.criteria().stages = 2;
        project.openings() = {{.id = {"vent"}, .position = {30.0, -7.0, 13.0}}};
        Ship ship = *built(project);
        const RuleSets rules = setsNamed({"is-general", "marpol"});
        regenerateCases(ship, std::span(rules).last(1), {.port = false});
        Solver solver(kOnCpu);
        const LimitCurve curve = findLimitCurve(ship, {rules, {4.0, 5.5}, {-0.5}}, solver);

        for (const LimitPoint& point : curve.points) {
            // The verdicts of ordinary conditions: with the tanks of the cause, and with none.
            LimitPoint dry = point;
            dry.cause.reset();
            project = *ship.project;
            project.conditions() = {conditionAtLimit(ship, point, present(point.kg), {"at"}),
                                    conditionAtLimit(ship, point, present(point.kg) + kStep, {"above"}),
                                    conditionAtLimit(ship, dry, present(point.kg) - kStep, {"dry"})};
            const CaseId cause = present(point.cause).damageCase.id;
            std::vector<RowKey> keys{{{"above"}, cause}, {{"at"}, cause}};
            for (const Case& damage : project.cases()) keys.push_back({{"dry"}, damage.id});
            const std::vector<CaseVerdicts> verdicts = assessCases(*built(project), rules, keys, solver).results;
            const Assessment& failure = *verdicts[0].governing();
            QCOMPARE(failure.verdict, RuleVerdict::Fail);
            QCOMPARE(failure.rules->criteria[present(failure.governing)].id, present(point.cause).criterion);
            for (const CaseVerdicts& each : std::span(verdicts).subspan(1)) QCOMPARE(each.verdict(), RuleVerdict::Pass);
        }
    }

    void isTheLeastOfEachCaseAlone() {
        Project project = tankBarge();
        project.criteria().stages = 0;
        Ship ship = *built(project);
        const RuleSets rules = setsNamed({"marpol"});
        regenerateCases(ship, rules, {.port = false});
        Solver solver(kOnCpu);
        const auto limit = [&](const std::vector<CaseId>& cases) {
            return present(findLimitCurve(ship, {rules, {5.0}, {}, cases}, solver).points[0].kg);
        };
        double least = Bounds::kFar;
        for (const Case& damage : ship.project->cases())
            if (!damage.damage.empty()) least = std::min(least, limit({damage.id}));
        QCOMPARE(limit({}), least);
    }

    void theDefaultAgreesWithTheExhaustiveSearch() {
        // Six tanks are too many for the default to try in every combination.
        Project project = tankBarge();
        project.criteria().stages = 0;
        project.cases() = {{.id = {"six"}}};
        for (const char* id : {"db1s", "wing1s", "db2s", "wing2s", "db2p", "cargo2"})
            project.cases()[0].damage.push_back({{id}});
        LimitRequest request{.rules = setsNamed({"marpol"}), .drafts = {4.0}, .fillings = {0.0, 0.5, 1.0}};
        const double kg = present(limitOf(project, request).points[0].kg);
        const auto ship = built(project);
        const ShipTanks tanks(*ship);
        const TrialWaterline waterline(*ship, 4.0, 0.0);
        std::deque<ShipLoad> loads;
        std::vector<AssessTask> tasks;
        for (const TankFillings& filling : tanks.everyFilling(tanks.breachedBy(project.cases()[0]), request.fillings))
            tasks.push_back({&loads.emplace_back(waterline.load(filling, kg)), project.cases().data()});
        QCOMPARE(tasks.size(), 729U);
        Solver solver(kOnCpu);
        for (const Assessment& each : assessLoads(*ship, request.rules[0], tasks, solver, {.detail = false}).results)
            QCOMPARE(each.verdict, RuleVerdict::Pass);

        project.cases()[0].damage.resize(2);
        const LimitCurve quick = limitOf(project, request);
        request.exhaustive = true;
        const LimitCurve whole = limitOf(project, request);
        QCOMPARE(present(quick.points[0].kg), present(whole.points[0].kg));
        QVERIFY(whole.assessments > quick.assessments);
    }

    void saysWhenThereIsNoLimit() {
        const Project project = bargeHoledAt(kMidshipHold);
        const LimitPoint sunk = limitOf(project, {setsNamed({"marpol"}), {10.0}}).points[0];
        QCOMPARE(sunk.status, LimitStatus::NonePasses);
        QVERIFY(!sunk.kg && !sunk.gm);
        QCOMPARE(present(sunk.cause).floats, FloatStatus::Sunk);

        // A rule may also forbid a stiff ship: only KG from 7.958 to 8.258 m pass this one.
        const LimitPoint band =
            limitOf(project, {ownRule(R"x("attained": "abs(gm0 - 0.35)", "at_most": 0.15)x"), {5.0}}).points[0];
        QCOMPARE(present(band.kg), 8.258);
        QCOMPARE(present(band.leastKg), 7.959);
    }

    void choosesRulesAndDrafts() {
        const LimitCurve curve = limitOf(bargeHoledAt(kMidshipHold), {});
        QCOMPARE(curve.drafts.size(), 10U);
        QCOMPARE(curve.drafts.front(), 3.0);
        QCOMPARE(curve.drafts.back(), 5.0);
        QCOMPARE(curve.notes.at(0), "The project chooses no criteria, so the limit is by is-general and marpol.");
    }

    void refusesWhatMakesNoSense() {
        const Project project = bargeHoledAt(kMidshipHold);
        std::vector<double> many(201);
        for (std::size_t i = 0; i < many.size(); ++i) many[i] = 1.0 + 0.01 * static_cast<double>(i);
        for (const LimitRequest& request : std::vector<LimitRequest>{{.drafts = {12.5}},
                                                                     {.drafts = {0.0}},
                                                                     {.drafts = many},
                                                                     {.trims = {25.0}},
                                                                     {.cases = {{"other"}}},
                                                                     {.fillings = {1.5}}})
            QVERIFY_THROWS_EXCEPTION(InputError, limitOf(project, request));
        QVERIFY_THROWS_EXCEPTION(InputError, limitOf(largeBarge(), {setsNamed({"marpol"})}));
    }
};

FLOODLINE_TEST(LimitCurveTest)
#include "LimitCurveTest.moc"
