#include "tests/compute/strength/Girders.h"

using namespace floodline;
using namespace floodline::testing;

/// The box against beam theory. It displaces 20.5 t for each metre of length and of draft. Loads that are linear
/// between the slabs' ends are exact, and so have the solver's tolerance.
class BoxGirderTest : public QObject {
    Q_OBJECT

    static constexpr double kExact = 0.01;  ///< kN and kN·m
    static constexpr double kPi = std::numbers::pi;

    static void requireClosed(const StrengthResult& result) {
        COMPARE_NEAR(result.shearAtBow, 0.0, kExact);
        COMPARE_NEAR(result.momentAtBow, 0.0, 10.0 * kExact);
        COMPARE_NEAR(result.torsionAtBow, 0.0, 10.0 * kExact);
    }

private slots:
    void sagsUnderCargoAmidships() {
        Project project = boxGirder(8200.0);
        project.conditions()[0].weights = {evenly(2050.0, 40.0, 60.0)};
        const StrengthResult result = girderOf(project, {.at = {40.0, 50.0, 77.7}});
        COMPARE_NEAR(result.sections[0].shear.value, -820.0 * kGravity, kExact);
        COMPARE_NEAR(result.sections[1].moment.value, -20500.0 * kGravity, kExact);
        COMPARE_NEAR(result.sections[1].weight, 184.5, 1e-6);
        COMPARE_NEAR(result.sections[1].buoyancy, 102.5, 1e-6);
        COMPARE_NEAR(result.sections[2].moment.value, -20.5 * 22.3 * 22.3 / 2.0 * kGravity, kExact);
        requireClosed(result);
    }

    void readsBothSidesOfAPointLoad() {
        Project project = boxGirder(10250.0);
        project.conditions()[0].weights = {{"", 100.0, {20.0, 0.0, 7.0}}, {"", 100.0, {80.0, 0.0, 7.0}}};
        const StrengthResult result = girderOf(project, {.at = {20.0, 80.0}});
        COMPARE_NEAR(result.sections[0].shear.value, 60.0 * kGravity, kExact);
        COMPARE_NEAR(result.sections[1].shear.value, -60.0 * kGravity, kExact);
        COMPARE_NEAR(std::abs(result.greatestShear.value), 60.0 * kGravity, kExact);
    }

    void keepsTheCentreOfAWeight() {
        // Triangles of 30 m at the ends, and trapezoids from 10 to 20 t/m between them. Buoyancy rises by 18 t/m.
        Project project = boxGirder(8200.0);
        const double toCentre = 20.0 * 5.0 / 9.0;
        project.conditions()[0].weights = {
            {.mass = 600.0, .centre = {10.0, 0.0, 7.0}, .extent = {0.0, 50.0}},
            {.mass = 600.0, .centre = {90.0, 0.0, 7.0}, .extent = {50.0, 100.0}},
            {.mass = 300.0, .centre = {30.0 + toCentre, 0.0, 7.0}, .extent = {30.0, 50.0}},
            {.mass = 300.0, .centre = {70.0 - toCentre, 0.0, 7.0}, .extent = {50.0, 70.0}}};
        const StrengthResult result = girderOf(project, {.at = {15.0, 40.0}});
        COMPARE_NEAR(result.sections[0].shear.value, (450.0 - 18.0 * 15.0) * kGravity, kExact);
        COMPARE_NEAR(result.sections[1].shear.value, (600.0 + 125.0 - 18.0 * 40.0) * kGravity, kExact);
        requireClosed(result);
    }

    void trimmed() {
        Project project = boxGirder(8200.0);
        project.conditions()[0].weights = {evenly(2050.0, 60.0, 100.0)};
        // With t the tangent of the trim, B is at (50 + 500 t / 3, 2.5 + 250 t² / 3), vertically below G at (56, 7).
        double t = 0.0;
        for (int pass = 0; pass < 20; ++pass) t = 6.0 / (500.0 / 3.0 + 2.5 + 250.0 * t * t / 3.0 - 7.0);
        const double x = 45.0, aft = 5.0 - 50.0 * t, here = aft + t * x;
        const double buoyancy = 20.5 * x * (aft + here) / 2.0;
        const double along = 82.0 * x * x / 2.0 - 20.5 * (aft * x * x / 2.0 + t * x * x * x / 6.0);
        const double below =
            82.0 * x * (6.0 - 7.0) - 6.0 * buoyancy + 20.5 * (here * here * here - aft * aft * aft) / (6.0 * t);
        const double moment = kGravity * (along + t * below) / std::hypot(1.0, t);
        const StrengthResult result = girderOf(project, {.at = {x}});
        COMPARE_NEAR(result.sections[0].shear.value, kGravity * (82.0 * x - buoyancy), kExact);
        // The buoyancy of a slab of length h acts at one height, which costs g ρ B t² T h² / 16 = 0.8 kN·m in its
        // middle.
        COMPARE_NEAR(result.sections[0].moment.value, moment, 1.0);
        requireClosed(result);
    }

    void holedAtEveryStage() {
        Project project = boxGirder(10250.0);
        project.compartments = {boxCompartment("hold", {{40.0, -10.0, 0.0}, {60.0, 10.0, 12.0}})};
        project.cases()[0].damage = {{{"hold"}}};
        const SolvedBarge barge = solved(project);
        const std::vector<StrengthResult> stages = strengthByStage(*barge.ship, barge.result, {.at = {40.0, 50.0}});
        QCOMPARE(stages.size(), 7U);
        for (std::size_t stage = 0; stage < stages.size(); ++stage) {  // she sinks to 6.25 m
            const double share = static_cast<double>(stage) / 6.0;
            COMPARE_NEAR(stages[stage].sections[0].shear.value, -1025.0 * share * kGravity, kExact);
            COMPARE_NEAR(stages[stage].sections[1].moment.value, -25625.0 * share * kGravity, kExact);
            requireClosed(stages[stage]);
        }
    }

    void spreadsLiquidAndBulkByTheirShapes() {
        // 2,050 t in a hold whose floor steps: 3 m deep from 40 to 45 m and from 55 to 60 m, and 7 m between.
        Project project = boxGirder(8200.0);
        project.compartments = {boxCompartment("hold", {{40.0, -10.0, 4.0}, {60.0, 10.0, 12.0}})};
        project.compartments[0].shape.pieces.push_back({{45.0, 55.0}, {-10.0, 10.0}, {0.0, 4.0}});
        Project bulk = project;
        project.conditions()[0].fills = {{{"hold"}, 1.025, {Measure::Mass, 2050.0}}};
        bulk.conditions()[0].bulk = {{{"hold"}, "", 2050.0, 1.0 / 1.025}};
        for (const Project& loaded : {project, bulk}) {
            const StrengthResult result = girderOf(loaded, {.at = {45.0, 47.3}});
            COMPARE_NEAR(result.sections[0].shear.value, 20.5 * (15.0 - 45.0) * kGravity, kExact);
            COMPARE_NEAR(result.sections[1].weight, 82.0 + 7.0 * 20.5, 1e-5);
            requireClosed(result);
        }
    }

    void closesWhenHeeledAndTrimmedWithStatedMoments() {
        Project project = boxGirder(8200.0);
        project.compartments = {boxCompartment("wing", {{70.0, -10.0, 0.0}, {90.0, -5.0, 12.0}}, 0.9),
                                boxCompartment("held", {{10.0, -10.0, 0.0}, {30.0, 10.0, 4.0}}),
                                boxCompartment("slack", {{35.0, -4.0, 0.0}, {65.0, 4.0, 6.0}})};
        project.conditions()[0].fills = {{{"held"}, 1.0, {Measure::Fraction, 0.2}, 5000.0},
                                         {{"slack"}, 0.9, {Measure::Fraction, 0.3}}};
        project.conditions()[0].weights = {{"", 500.0, {85.0, 1.0, 9.0}, false, 800.0}};
        project.cases()[0].damage = {{{"wing"}}};
        project.cases()[0].shifts = {{"", 100.0, {5.0, -2.0, 1.0}}};
        for (const std::optional<FrozenWave>& wave : {std::optional<FrozenWave>(), {FrozenWave{3.0, 70.0, 12.0}}}) {
            const StrengthResult result = girderOf(project, {wave});
            QVERIFY(present(result.position).attitude.heel > radians(3.0));
            QVERIFY(present(result.position).attitude.trim > radians(0.3));
            requireClosed(result);
        }
    }

    void twists() {
        Project project = boxGirder(10250.0);
        project.conditions()[0].weights = {{"", 100.0, {20.0, -5.0, 7.0}}, {"", 100.0, {80.0, 5.0, 7.0}}};
        project.strength().limits = {{.torsion = 1000.0 * kGravity}};
        const StrengthResult result = girderOf(project, {.at = {10.0, 50.0}});
        COMPARE_NEAR(result.sections[0].torsion.value, 0.0, kExact);
        COMPARE_NEAR(result.sections[1].torsion.value, 500.0 * kGravity, kExact);
        COMPARE_NEAR(present(result.worst).percent, 50.0, 1e-4);
    }

    void onAWave_data() {
        QTest::addColumn<double>("crest");
        QTest::addColumn<double>("sign");
        QTest::newRow("hogging") << 0.0 << 1.0;
        QTest::newRow("sagging") << 50.0 << -1.0;
    }
    void onAWave() {  // the net load is ρ B a cos kx, so the moment is M (1 − cos kx) / 2
        QFETCH(double, crest);
        QFETCH(double, sign);
        Project project = boxGirder(10250.0);
        project.strength().sections = {{50.0, 30.0, 5.0}};
        const StrengthResult result = girderOf(project, {FrozenWave{4.0, 100.0, crest}, {25.0, 50.0}});
        const double k = 2.0 * kPi / 100.0, shear = sign * kGravity * 20.5 * 2.0 / k, moment = 2.0 * shear / k;
        const double deflection = moment / (206e6 * 30.0) * (100.0 * 100.0 / 16.0 + 1.0 / (k * k));
        constexpr double kShare = 1e-4;  // a plane stands for the wave in each slab
        COMPARE_NEAR(result.sections[0].shear.value / shear, 1.0, kShare);
        COMPARE_NEAR(result.sections[1].moment.value / moment, 1.0, kShare);
        COMPARE_NEAR(present(result.sections[1].deflection) / deflection, 1.0, kShare);
        COMPARE_NEAR(present(result.sections[1].deckStress) / (1e-3 * moment * 7.0 / 30.0), 1.0, kShare);
        COMPARE_NEAR(present(result.sections[1].keelStress) / (-1e-3 * moment * 5.0 / 30.0), 1.0, kShare);
        requireClosed(result);
    }

    void onShortWaves() {
        const StrengthResult result = girderOf(boxGirder(10250.0), {FrozenWave{1.0, 20.0, 0.0}});
        const double k = 2.0 * kPi / 20.0;
        COMPARE_NEAR(result.greatestMoment.value / (2.0 * kGravity * 20.5 * 0.5 / (k * k)), 1.0, 1e-3);
    }

    void trimsOnTheSlopeOfAWave() {  // to first order, tan θ = −a L / (2π T GML), with GML = 162.17 m
        const StrengthResult result = girderOf(boxGirder(10250.0), {FrozenWave{0.02, 100.0, 25.0}});
        const double trim = -0.01 * 100.0 / (2.0 * kPi * 5.0 * (500.0 / 3.0 - 4.5));
        COMPARE_NEAR(present(result.position).attitude.trim / trim, 1.0, 1e-3);
    }

    void lollsOnAWave() {  // GM = 55/6 − KG + a²/(4T), and she lolls where that is −BM tan²φ / 2 − a² tan²φ / (4T)
        Project project = boxGirder(10250.0);
        project.lightship()[0].centre.z = 9.3;
        const double heel = present(girderOf(project, {FrozenWave{2.0, 100.0, 0.0}}).position).attitude.heel;
        COMPARE_NEAR(std::abs(std::tan(heel)), std::sqrt((9.3 - 55.0 / 6.0 - 0.05) / (10.0 / 3.0 + 0.05)), 1e-4);
    }

    void findsTheWorstShareBetweenSections() {
        // Ballast of 500 t at each end gives M = 500 x − 5 x² t·m. Over a limit of 30,000 − 200 x its share is greatest
        // at x = 150 − √7500.
        Project project = boxGirder(9250.0);
        project.conditions()[0].weights = {{"", 500.0, {0.0, 0.0, 7.0}}, {"", 500.0, {100.0, 0.0, 7.0}}};
        project.strength().limits = {limitInTonnes(0.0, 1e4, 30000.0), limitInTonnes(100.0, 1e4, 10000.0)};
        const GirderPeak worst = present(girderOf(project).worst);
        const double x = 150.0 - std::sqrt(7500.0);
        COMPARE_NEAR(worst.x, x, 1e-4);
        COMPARE_NEAR(worst.percent, 100.0 * (500.0 * x - 5.0 * x * x) / (30000.0 - 200.0 * x), 1e-5);

        project.strength().limits.insert(project.strength().limits.begin() + 1, limitInTonnes(33.3, 1e4, 4000.0));
        COMPARE_NEAR(present(girderOf(project).worst).x, 33.3, 1e-9);
    }
};

FLOODLINE_TEST(BoxGirderTest)
#include "BoxGirderTest.moc"
