#include "compute/criteria/RuleParticulars.h"
#include "compute/ship/DeckLines.h"
#include "compute/ship/Fills.h"
#include "compute/ship/SideProfile.h"
#include "tests/compute/criteria/Judged.h"

using namespace floodline;
using namespace floodline::testing;

class IntactRulesTest : public QObject {
    Q_OBJECT

    static Project bargeOf(double depth, double draft, double kg) {
        Project project = largeBarge(kg);
        project.hull.form = Barge{100.0, 20.0, depth};
        project.conditions()[0].weights[0].mass = 2050.0 * draft;
        return project;
    }

    /// A 20 × 16 × 4 m tank of 0.9 t/m³ on the bottom, with the ship's mass and solid KG as without it.
    static Project withTank(double fraction, Purpose purpose) {
        Project project = largeBarge();
        project.compartments = {boxCompartment("tank", {{40, -8, 0}, {60, 8, 4}})};
        project.compartments[0].purpose = purpose;
        const double mass = 0.9 * 1280.0 * fraction;
        project.conditions()[0].fills = {{{"tank"}, 0.9, {Measure::Fraction, fraction}}};
        project.conditions()[0].weights.push_back({"less", -mass, {50, 0, 2.0 * fraction}});
        return project;
    }

    /// L 100, B 18, d 6, CB 0.65, KG 7 and GM 1.2: a keel of rectangular section under a box, and a slack tank whose
    /// free surface takes up the rest of GM. 900 m² of windage lie 8 m above the centre under water.
    static Project weatherExample() {
        const double keelArea = 0.65 * 108.0 - 18.0 * 2.0;  // of the section, below the 2 m that the box draws
        Project project = largeBarge();
        project.hull = {Barge{100.0, 18.0, 12.0}};
        for (const double side : {1.0, -1.0}) {
            const double inner = side * keelArea / 8.0, outer = side * 9.0;
            project.hull.appendages.push_back(
                {"step", Piece{{0.0, 100.0}, {std::min(inner, outer), std::max(inner, outer)}, {0.0, 4.0}}, true});
        }
        const double km = (keelArea * 2.0 + 36.0 * 5.0 + std::pow(18.0, 3) / 12.0) / 70.2;
        const double density = (km - 7.0 - 1.2) * 7195.5 / (40.0 * std::pow(16.0, 3) / 12.0), liquid = density * 1280.0;
        project.compartments = {boxCompartment("tank", {{30, -8, 6}, {70, 8, 10}})};
        project.conditions()[0].fills = {{{"tank"}, density, {Measure::Fraction, 0.5}}};
        project.conditions()[0].weights = {{"ship", 7195.5 - liquid, {50, 0, 7.0}}};
        project.particulars().bilge = Bilge::Round;
        project.particulars().bilgeKeelArea = 36.0;
        project.particulars().windage = {{"house", 12.5, 87.5, 13.0, 17.0}};
        return project;
    }

private slots:
    void aLiquidOnAStepOfItsTankHasTheSurfaceThatAHeelGivesIt() {
        // At the least heel the liquid runs over one shelf: it spans from 2 m on one side to 6 m on the other.
        Project project = largeBarge();
        Compartment& tank = project.compartments.emplace_back(boxCompartment("tank", {{35, -2, 0}, {65, 2, 2}}));
        tank.capacityFactor = 1.0;
        tank.shape.pieces.push_back({{35.0, 65.0}, {-6.0, 6.0}, {2.0, 3.0}});
        project.conditions()[0].fills = {{tank.id, 1.0, {Measure::Volume, 240.0}}};
        const double mass = 10490.0, draft = mass / 2050.0, kg = (10250.0 * 7.0 + 240.0) / mass;
        COMPARE_NEAR(present(shownAsJudged(project).floating.upright).slope,
                     draft / 2.0 + 400.0 / 12.0 / draft - kg - 30.0 * 512.0 / 12.0 / mass, 1e-3);
        COMPARE_NEAR(uprightLiquid(*built(project), 0, 240.0).inertiaT, 30.0 * 1728.0 / 12.0, 1e-6);
    }

    /// With a GM of -2 mm she would loll to 1.40°. The higher sponsons meet the sea just beyond, and the lower before.
    void aKnuckleNearRestIsResolved() {
        const auto withSponsons = [](double underside, double gm) {
            Project project = largeBarge(2.5 + 20.0 / 3.0 - gm);
            project.hull.appendages = {{"sponsons", Piece{{0.0, 100.0}, {-12.0, 12.0}, {underside, 9.0}}}};
            return judged(project, "is-pontoon");
        };
        // 2 mm of KG move her vanishing angle by 0.02°.
        const double loll = degrees(std::atan(std::sqrt(2.0 * 0.002 / (20.0 / 3.0))));
        COMPARE_NEAR(withSponsons(5.3, -0.002).attained("range"), withSponsons(5.3, 1e-4).attained("range") - loll,
                     kAngleBound);

        const AssessedStage lolled = withSponsons(5.17, -0.002).assessment.stages.back();
        const FloatingPosition rest = present(lolled.floating.equilibrium);
        COMPARE_NEAR(lolled.curve(Side::Port).slope(rest.attitude.heel), rest.slope, 0.005);
    }

    /// At the least heel one sponson is in the waterplane and the other is not, which makes it 22 m wide.
    void gmOnAFlatFaceIsTheSlopeOfGz() {
        for (const Extent& heights : {Extent{3.0, 5.0}, Extent{5.0, 7.0}}) {
            for (const double hair : {0.0, 1e-9, -1e-9, 1e-6, -1e-6}) {
                const double sponsons = heights.from == Boundary(3.0) ? 800.0 : 0.0, volume = 10000.0 + sponsons;
                const double km = (25000.0 + 4.0 * sponsons + 100.0 * std::pow(22.0, 3) / 12.0) / volume;
                for (const double gm : {1.0, 0.1, -0.1}) {
                    Project project =
                        bargeWeighing({100.0, 20.0, 12.0}, 1.025 * volume * (1.0 + hair), {50.0, 0.0, km - gm});
                    project.hull.appendages = {{"sponsons", Piece{{0.0, 100.0}, {-12.0, 12.0}, heights}}};
                    const Judged barge = judged(project, "is-general");
                    COMPARE_NEAR(barge.attained("gm0"), gm, 1e-3);
                    QCOMPARE(barge.assessment.stages.back().floating.status,
                             gm > 0.0 ? FloatStatus::Afloat : FloatStatus::Lolled);
                }
            }
        }
    }

    /// The waterplane is 22 m wide just above the face and just below, but 20 m when she heels to port.
    void aTopAndAnUndersideDoNotHideEachOther() {
        Project project = bargeWeighing({100.0, 20.0, 12.0}, 1.025 * 10400.0, {50.0, 11.0 * 400.0 / 10400.0, 7.0});
        project.hull.appendages = {{"port", Piece{{0.0, 100.0}, {10.0, 12.0}, {3.0, 5.0}}},
                                   {"starboard", Piece{{0.0, 100.0}, {-12.0, -10.0}, {5.0, 7.0}}}};
        COMPARE_NEAR(judged(project, "is-general").attained("gm0"), (26600.0 + 800000.0 / 12.0) / 10400.0 - 7.0, 1e-3);
    }

    void theWorseSideIsNamedThoughGmGoverns() {
        Project project = largeBarge(9.0);
        project.compartments = {boxCompartment("hold", {{40, -10, 0}, {60, 10, 12}})};
        project.openings() = {openingAt("vent", Outside::Sea, CompartmentId{"hold"}, {50.0, 9.5, 12.0})};
        const Judged barge = judged(project, "is-general");
        QCOMPARE(barge.assessment.relativeMargin(), barge.line("gm0").relativeMargin);
        QCOMPARE(present(barge.assessment.stages.back().residual).side, Side::Port);
    }

    void generalCriteria_data() {
        QTest::addColumn<double>("depth");
        QTest::addColumn<double>("draft");
        QTest::addColumn<double>("kg");
        QTest::addColumn<bool>("passes");
        QTest::newRow("deep") << 12.0 << 5.0 << 7.0 << true;
        QTest::newRow("tender") << 12.0 << 5.0 << 9.05 << false;
        QTest::newRow("deck edge at 1.7°") << 5.3 << 5.0 << 3.0 << false;
        QTest::newRow("deck edge at 6.3°") << 4.0 << 2.9 << 4.0 << false;
        QTest::newRow("bilge at 3.4°") << 6.0 << 0.6 << 3.0 << false;
    }

    void generalCriteria() {
        QFETCH(double, depth);
        QFETCH(double, draft);
        QFETCH(double, kg);
        QFETCH(bool, passes);
        const Prism prism{{{-10.0, 10.0, 0.0, depth, 100.0}}, 2050.0 * draft, kg};
        const Judged barge = judged(bargeOf(depth, draft, kg), "is-general");
        COMPARE_NEAR(barge.attained("area_0_30"), prism.area(0, 30), kAreaBound);
        COMPARE_NEAR(barge.attained("area_0_40"), prism.area(0, 40), kAreaBound);
        COMPARE_NEAR(barge.attained("area_30_40"), prism.area(30, 40), kAreaBound);
        COMPARE_NEAR(barge.attained("gz_30"), prism.gz(prism.peakHeel(30, 90)), kLeverBound);
        COMPARE_NEAR(barge.attained("peak_angle"), prism.peakHeel(0, 90), kAngleBound);
        COMPARE_NEAR(barge.attained("gm0"), draft / 2.0 + 400.0 / 12.0 / draft - kg, 1e-6);
        QCOMPARE(barge.assessment.verdict, passes ? RuleVerdict::Pass : RuleVerdict::Fail);
        QCOMPARE(present(barge.assessment.relativeMargin()) >= 0.0, passes);
    }

    void generalLimitsAreThoseOfTheCode() {
        const Judged barge = judged(largeBarge(), "is-general");
        const std::pair<const char*, double> limits[] = {{"area_0_30", 0.055}, {"area_0_40", 0.09},
                                                         {"area_30_40", 0.03}, {"gz_30", 0.2},
                                                         {"peak_angle", 25.0}, {"gm0", 0.15}};
        for (const auto& limit : limits) QCOMPARE(barge.required(limit.first), limit.second);
        QVERIFY(barge.notes("no openings"));

        const double peak = Prism{{{-10.0, 10.0, 0.0, 4.0, 100.0}}, 4100.0, 3.0}.peakHeel(0, 90);
        const Judged wide = judged(bargeOf(4.0, 2.0, 3.0), "is-wide");
        COMPARE_NEAR(wide.required("area_to_peak"), 0.055 + 0.001 * (30.0 - peak), 0.001 * kAngleBound);
        QCOMPARE(wide.assessment.verdict, RuleVerdict::Pass);
    }

    void anOpeningCutsTheAreasOnItsOwnSide() {
        Project project = largeBarge();
        project.openings() = {openingAt("vent", Outside::Sea, Outside::Air, {50, 9, 11}),
                              openingAt("door", Outside::Sea, Outside::Air, {50, -10, 6}, Tightness::Weathertight)};
        const Prism prism = largePrism();
        const double angle = bisected([&](double heel) { return prism.heightOf(-9, 11, heel); }, 0, 60);
        const Judged barge = judged(project, "is-general");
        COMPARE_NEAR(barge.attained("area_30_40"), prism.area(30, angle), kAreaBound);
        QCOMPARE(barge.line("area_30_40").side, Side::Port);
        QCOMPARE(barge.line("area_30_40").opening, std::optional<std::size_t>(0));

        const std::vector<Clearance> heights = clearancesOf(*barge.ship, loadOf(*barge.ship, project.conditions()[0]));
        COMPARE_NEAR(heights.at(0).height, 6.0, 1e-6);
        COMPARE_NEAR(degrees(present(heights.at(0).immersionAngle)), -angle, kAngleBound);
        COMPARE_NEAR(degrees(present(heights.at(1).immersionAngle)), degrees(std::atan(0.1)), kAngleBound);
        // The section under water is then a triangle of 100 m² whose upright side is the depth.
        COMPARE_NEAR(degrees(present(heights.at(2).immersionAngle)), degrees(std::atan(144.0 / 200.0)), kAngleBound);
        COMPARE_NEAR(heights.at(3).height, 7.0 - 0.076, 1e-6);
    }

    void weatherFactors() {
        COMPARE_NEAR(rollCoefficient(100, 18, 6), 0.399, 1e-12);
        const Judged ship = judged(weatherExample(), "is-weather");
        COMPARE_NEAR(ship.working("A"), 900.0, 1e-6);
        COMPARE_NEAR(ship.working("Z"), 8.0, 1e-6);
        // To the last digit printed of a calculation made apart from this program.
        COMPARE_NEAR(ship.working("T"), 13.1125, 1e-4);
        COMPARE_NEAR(ship.working("s"), 0.058325, 1e-6);
        COMPARE_NEAR(ship.working("r"), 0.83, 1e-6);
        COMPARE_NEAR(ship.working("theta1"), 18.424, 1e-3);
        COMPARE_NEAR(ship.working("lw1"), 0.051408, 1e-6);
        const FloatingPosition upright = present(ship.assessment.stages.at(0).floating.upright);
        COMPARE_NEAR(present(isCodeRollPeriod(*ship.ship, upright)), 13.1125, 1e-4);
    }

    void weatherTablesHoldEveryPrintedValue() {
        const std::pair<double, double> x1[] = {{2.0, 1.0},  {2.4, 1.0},  {2.5, 0.98}, {2.6, 0.96}, {2.7, 0.95},
                                                {2.8, 0.93}, {2.9, 0.91}, {3.0, 0.90}, {3.1, 0.88}, {3.2, 0.86},
                                                {3.3, 0.84}, {3.4, 0.82}, {3.5, 0.80}, {4.0, 0.80}};
        for (const auto& row : x1)
            COMPARE_NEAR(judged(bargeOf(14.0, 20.0 / row.first, 6.0), "is-weather").working("X1"), row.second, 1e-6);

        Project project = largeBarge();
        project.particulars().bilge = Bilge::Round;
        const std::pair<double, double> k[] = {{0, 1.0},    {1, 0.98}, {1.5, 0.95}, {2, 0.88},
                                               {2.5, 0.79}, {3, 0.74}, {3.5, 0.72}, {4, 0.70}};
        for (const auto& row : k) {
            project.particulars().bilgeKeelArea = 20.0 * row.first;
            COMPARE_NEAR(judged(project, "is-weather").working("k"), row.second, 1e-6);
        }
        const std::pair<double, double> s[] = {{6, 0.1},    {7, 0.098},  {8, 0.093},  {12, 0.065},
                                               {14, 0.053}, {16, 0.044}, {18, 0.038}, {20, 0.035}};
        for (const auto& row : s) {
            const double gm = std::pow(2.0 * 0.422 * 20.0 / row.first, 2);
            COMPARE_NEAR(judged(largeBarge(2.5 + 20.0 / 3.0 - gm), "is-weather").working("s"), row.second, 1e-6);
        }
        const std::pair<double, double> x2[] = {{0.45, 0.75}, {0.5, 0.82},  {0.55, 0.89},
                                                {0.6, 0.95},  {0.65, 0.97}, {0.7, 1.0}};
        for (const auto& row : x2) {
            project.particulars().breadth = 20.0 / row.first;
            COMPARE_NEAR(judged(project, "is-weather").working("X2"), row.second, 1e-6);
        }
    }

    void weatherAreas() {
        Project project = largeBarge(8.5);
        project.conditions()[0].windage = {{"boxes", 10.0, 90.0, 10.0, 30.0}};
        const double area = 700.0 + 80.0 * 18.0, arm = (700.0 * 8.5 + 1440.0 * 21.0) / area - 2.5;
        const double steady = 504.0 * area * arm / (9810.0 * 10250.0), gust = 1.5 * steady;
        const double roll = 109.0 * 0.7 * 0.8 * std::sqrt((0.73 + 0.6 * 0.7) * 0.035);  // T is above 20 s
        const Prism prism = largePrism(8.5);
        const double heel = prism.balanceHeel(steady), crossing = prism.balanceHeel(gust);
        const Judged barge = judged(project, "is-weather");
        COMPARE_NEAR(barge.attained("steady_heel"), heel, kAngleBound);
        COMPARE_NEAR(barge.required("steady_heel_deck"), 0.8 * degrees(std::atan(0.72)), kAngleBound);
        COMPARE_NEAR(barge.required("area_b"),
                     gust * radians(crossing - heel + roll) - prism.area(heel - roll, crossing), kAreaBound);
        COMPARE_NEAR(barge.attained("area_b"), prism.area(crossing, 50) - gust * radians(50 - crossing), kAreaBound);
        QVERIFY(barge.line("steady_heel_deck").unconfirmed && !barge.line("area_b").unconfirmed);
        QVERIFY(barge.notes("sharp") && barge.notes("lies outside") && !barge.notes("only the hull"));

        project.conditions()[0].windage[0].top = 200.0;
        const Judged blownOver = judged(project, "is-weather");
        QCOMPARE(blownOver.line("area_b").verdict, RuleVerdict::Fail);
        QCOMPARE(blownOver.assessment.relativeMargin(), std::optional(kLostMargin));
    }

    void passengersNeedTheirParticulars() {
        Project project = largeBarge();
        const Judged bare = judged(project, "is-passenger");
        QCOMPARE(bare.assessment.verdict, RuleVerdict::NotAssessed);
        QVERIFY(bare.line("turning_heel").remark.find("service_speed_kn") != std::string::npos);

        project.particulars().passengers = 1000;
        project.particulars().serviceSpeed = 20.0;
        const Judged ferry = judged(project, "is-passenger");
        const double turning = 0.2 * std::pow(20.0 * 1852.0 / 3600.0, 2) / 100.0 * (7.0 - 2.5) / 9.81;
        COMPARE_NEAR(ferry.attained("crowding_heel"), largePrism().balanceHeel(675.0 / 10250.0), kAngleBound);
        COMPARE_NEAR(ferry.attained("turning_heel"), largePrism().balanceHeel(turning), kAngleBound);
        QCOMPARE(ferry.assessment.verdict, RuleVerdict::Pass);
        QVERIFY(ferry.line("turning_heel").unconfirmed && ferry.notes("675 t·m"));
    }

    void pontoon() {
        const Prism prism{{{-10.0, 10.0, 0.0, 5.0, 100.0}}, 2050.0 * 3.8, 8.0};
        Project project = bargeOf(5.0, 3.8, 8.0);
        project.particulars().length = 120.0;
        const Judged barge = judged(project, "is-pontoon");
        COMPARE_NEAR(barge.attained("area_to_peak"), prism.area(0, prism.peakHeel(0, 40)), 2.0 * kAreaBound);
        COMPARE_NEAR(barge.required("wind_heel"), degrees(std::atan(0.06)), kAngleBound);
        COMPARE_NEAR(barge.working("wind"), 540.0 * 120.0 * 2.5 / (9810.0 * 7790.0), 1e-9);
        COMPARE_NEAR(barge.attained("range"), prism.lossHeel(), kAngleBound);
        COMPARE_NEAR(barge.required("range"), 18.0, 1e-9);
    }

    /// While she is wall-sided, tan φ·(GM + BM·tan²φ/2) balances a lever that falls as the cosine.
    void towlineCraneAndWind() {
        const auto heelUnder = [](double gm, double bm, double lever) {
            return degrees(std::atan(bisected([&](double t) { return t * (gm + 0.5 * bm * t * t) - lever; }, 0, 1)));
        };
        Project project = largeBarge();
        QCOMPARE(judged(project, "towline").assessment.verdict, RuleVerdict::NotAssessed);
        QCOMPARE(judged(project, "crane").assessment.verdict, RuleVerdict::NotAssessed);

        project.particulars().towline = Towline{400.0, 13.0, 1.0, Propulsion::Conventional};
        const double lever = 400.0 * 0.5 * 12.0 / 10250.0, heel = heelUnder(13.0 / 6.0, 20.0 / 3.0, lever);
        COMPARE_NEAR(judged(project, "towline").required("reserve_area"),
                     lever * std::sin(radians(heel)) - largePrism().area(0, heel), kAreaBound);

        project.particulars().crane = Crane{205.0, {50, 25, 30}};
        const double bm = 400.0 / 12.0 / 5.1, gm = 2.55 + bm - (10250.0 * 7.0 + 205.0 * 30.0) / 10455.0;
        const Judged lifting = judged(project, "crane");
        COMPARE_NEAR(lifting.attained("heel"), heelUnder(gm, bm, 205.0 * 25.0 / 10455.0), kAngleBound);
        QCOMPARE(lifting.line("heel").side, Side::Port);
        QCOMPARE(lifting.line("heel").verdict, RuleVerdict::Fail);

        project.particulars().crane->load = 20.0;
        QCOMPARE(judged(project, "crane").assessment.verdict, RuleVerdict::NotAssessed);
        project.criteria().rules = {{.name = "crane", .parameters = {{"wind_pressure", 0.0}}}};
        QCOMPARE(judged(project, "crane").assessment.verdict, RuleVerdict::Pass);

        const Judged blown = judged(project, "wind");
        const double wind = 0.0195 * 1e4 * 700.0 * 6.0 / 10250e3;
        const auto excess = [&](double at) { return largePrism().gz(at) - wind * std::pow(std::cos(radians(at)), 2); };
        COMPARE_NEAR(blown.working("steady"), bisected(excess, 0, 20), kAngleBound);
    }

    void nominallyFullTanks() {
        constexpr double kGm = 13.0 / 6.0, kUprightLoss = 0.9 * 20.0 * 4096.0 / 12.0 / 10250.0;
        const auto gm0 = [](double fraction, Purpose purpose) {
            return judged(withTank(fraction, purpose), "is-general").attained("gm0");
        };
        COMPARE_NEAR(gm0(0.97, Purpose::Tank), kGm - kUprightLoss, 1e-6);
        Project ballasted = withTank(0.98, Purpose::Tank);
        ballasted.waterDensity = 0.9;
        const double draft = 10250.0 / 0.9 / 2000.0;
        COMPARE_NEAR(judged(ballasted, "is-general").attained("gm0"), draft / 2.0 + 400.0 / 12.0 / draft - 7.0, 1e-6);
        COMPARE_NEAR(gm0(0.98, Purpose::Unspecified), kGm, 1e-6);

        // At 5° the 2 % of air is a triangle in the upper corner, and the surface is its long side.
        const double width = std::sqrt(2.0 * 0.02 * 64.0 / std::tan(radians(5.0))) / std::cos(radians(5.0));
        const double loss = 0.9 * 20.0 * std::pow(width, 3) / 12.0 / 10250.0;
        COMPARE_NEAR(gm0(0.98, Purpose::LiquidCargo), kGm - loss, 1e-6);
        COMPARE_NEAR(gm0(1.0, Purpose::LiquidCargo), kGm - loss / 0.98, 1e-6);

        const double mass = 0.9 * 0.98 * 1280.0;
        Prism prism = largePrism((10250.0 * 7.0 - mass * 1.96) / (10250.0 - mass));
        prism.solidMass -= mass;
        prism.liquids = {{{-8.0, 8.0, 0.0, 4.0, 20.0}, 0.98 * 1280.0, 0.9}};
        COMPARE_NEAR(judged(withTank(0.98, Purpose::LiquidCargo), "is-general").attained("area_0_30"),
                     prism.area(0, 30), kAreaBound);
    }

    void theWorstTanksOfEachConsumableCountAsSlack() {
        Project project = largeBarge();
        const auto add = [&](const std::string& id, const Bounds& box, double density) {
            project.compartments.push_back(boxCompartment(id, box));
            project.compartments.back().purpose = Purpose::Tank;
            project.conditions()[0].fills.push_back({{id}, density, {Measure::Fraction, 1.0}});
            const Vec3 size = box.size();
            project.conditions()[0].weights.push_back({id, -density * size.x * size.y * size.z, box.min + 0.5 * size});
        };
        add("fuel P", {{10, 0, 0}, {20, 8, 2}}, 0.9);
        add("fuel S", {{10, -8, 0}, {20, 0, 2}}, 0.9);
        add("fuel C", {{30, -4.5, 0}, {40, 4.5, 2}}, 0.9);  // worse than either of the pair, but not than both
        add("water", {{50, -3, 0}, {60, 3, 2}}, 1.0);
        add("ballast", {{70, -10, 0}, {80, 10, 2}}, 1.025);
        const double rise = (0.9 * 2.0 * 10.0 * 512.0 + 10.0 * 216.0) / 12.0 / 10250.0;
        const Judged barge = judged(project, "is-general");
        COMPARE_NEAR(barge.attained("gm0"), 13.0 / 6.0 - rise, 1e-6);
        COMPARE_NEAR(barge.attained("area_0_30"), largePrism(7.0 + rise).area(0, 30), kAreaBound);
        QVERIFY(barge.notes("fuel P, fuel S, water."));
    }

    /// A low hull under a tall, narrow trunk: GZ vanishes soon after 30°, and returns once the trunk is in the water.
    void aSecondPositiveRangeEarnsNoCredit() {
        Project project = bargeOf(30.0, 5.0, 7.8);
        for (const double side : {1.0, -1.0})
            project.hull.appendages.push_back(
                {"step", Piece{{0.0, 100.0}, {side * 7.0 - 3.0, side * 7.0 + 3.0}, {7.5, 30.0}}, true});
        const Prism prism{{{-10.0, 10.0, 0.0, 7.5, 100.0}, {-4.0, 4.0, 7.5, 30.0, 100.0}}, 10250.0, 7.8};
        QVERIFY(prism.gz(30.0) < 0.2 && prism.gz(45.0) < 0.0 && prism.gz(85.0) > 0.2);
        const Judged barge = judged(project, "is-general");
        COMPARE_NEAR(barge.attained("gz_30"), prism.gz(30.0), kLeverBound);
        QCOMPARE(barge.line("gz_30").verdict, RuleVerdict::Fail);
    }

    void aShipThatFloodsBeforeThirtyDegreesHasNoLeverThere() {
        Project project = largeBarge();
        project.openings() = {openingAt("vent", Outside::Sea, Outside::Air, {50, 10, 9})};
        const Judged barge = judged(project, "is-general");
        QCOMPARE(barge.attained("gz_30"), 0.0);
        QCOMPARE(barge.assessment.verdict, RuleVerdict::Fail);
    }

    void deckLinesAndProfile() {
        Project project = largeBarge();
        const std::vector<std::vector<Vec3>> found = deckEdgeLines(*built(project));
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].size(), 5U);
        QVERIFY(found[0].front() == found[0].back() && found[0].front().z == 12.0);

        project.particulars().bulkheadDeck = 8.0;
        project.particulars().deckEdge = {{0, 9, 11}, {100, 9, 10}};
        const auto ship = built(project);
        QCOMPARE(deckEdgePoints(*ship).size(), 4U);
        for (const Vec3& point : marginLinePoints(*ship)) COMPARE_NEAR(point.z, 7.924, 1e-9);
        COMPARE_NEAR(ruleParticularsOf(*ship).depth.value, 10.5, 1e-9);
        COMPARE_NEAR(present(solved(project).result.leastFreeboard), 5.0, 1e-6);

        const Windage twice[] = {{"a", -10.0, 20.0, 10.0, 15.0}, {"b", 0.0, 20.0, 11.0, 15.0}};
        COMPARE_NEAR(SideProfile(*ship).areasAt({{}, 5.0}, twice).above, 700.0 + 50.0 + 60.0, 1e-6);
    }
};

FLOODLINE_TEST(IntactRulesTest)
#include "IntactRulesTest.moc"
