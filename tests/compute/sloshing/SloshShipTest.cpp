#include "compute/sloshing/SloshingTables.h"
#include "compute/stability/tables/CaseTables.h"
#include "tests/compute/sloshing/Tanks.h"
#include "tests/ui/document/TestBarge.h"

using namespace floodline;
using namespace floodline::testing;

/// The barge's tanks are 10 × 10 × 4 m, and half full.
class SloshShipTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Ship> shipOf(Project project) {
        return ShipBuilder().build(std::make_shared<const Project>(std::move(project)));
    }
    static CaseResult resultOf(const Ship& ship, const char* id) {
        Solver solver({.device = {DeviceChoice::Kind::Cpu}});
        return solveStudy(ship, {.cases = {{id}}, .measureCurves = false}, solver).results.front();
    }
    static Cell cellIn(const Table& table, std::size_t row, std::string_view key) {
        return table.rows.at(row).at(findColumn(table, key).value());
    }
    static Table freeSurfaces(const Project& project, const char* id = "intact") {
        const std::shared_ptr<const Ship> ship = shipOf(project);
        const CaseResult result = resultOf(*ship, id);
        Table table = freeSurfacesTable(*ship, result);
        addSloshingColumns(table, *ship, result);
        return table;
    }
    /// The filling at which a tank has this period, by the formula for a box.
    static double fractionWithPeriod(double period) {
        const double k = kHalfTurn / 10.0;
        return std::atanh(std::pow(2.0 * kHalfTurn / period, 2) / (kGravity * k)) / k / 4.0;
    }
    static SloshCurve curveAgainst(double roll, double margin) {
        const auto mesh = std::make_shared<const Mesh>(boxTank(10, 10, 4));
        return solveSloshCurve({mesh, Solid(*mesh), {}, {{NaturalPeriod{roll}, {}, margin}}}, {});
    }

private slots:
    void estimatesHerPeriods() {
        const std::shared_ptr<const Ship> ship = shipOf(testBarge());
        const ShipPeriods periods = shipPeriodsOf(*ship, resultOf(*ship, "intact"));
        COMPARE_NEAR(periods.roll->seconds, 2.0 * (0.373 + 0.023 * 5.0 - 0.043) * 20.0 / std::sqrt(kBargeGm), 1e-3);
        const double gmL = kBargeGm - kBargeBm + 100.0 * 100.0 / (12.0 * 4.0);
        COMPARE_NEAR(periods.pitch->seconds, 2.0 * kHalfTurn * 25.0 * std::sqrt(2.0 / (kGravity * gmL)), 0.01);
        QVERIFY(!shipPeriodsOf(*ship, resultOf(*ship, "overload")).roll);
    }

    void typedPeriodFollowsTheCase() {
        Project project = testBarge();
        const std::shared_ptr<const Ship> plain = shipOf(project);
        const auto roll = [](const Ship& ship, const char* id) {
            return *shipPeriodsOf(ship, resultOf(ship, id)).roll;
        };
        project.conditions()[0].rollPeriod = 12.0;
        const std::shared_ptr<const Ship> typed = shipOf(project);
        QCOMPARE(roll(*typed, "intact").seconds, 12.0);
        QCOMPARE(roll(*typed, "hold").source, NaturalPeriod::Source::Scaled);
        COMPARE_NEAR(roll(*typed, "hold").seconds, 12.0 * roll(*plain, "hold").seconds / roll(*plain, "intact").seconds,
                     1e-6);
    }

    /// 200 t on deck at 10 m, with the same tanks. The IS Code's period is 2·C·B/√GM.
    void typedPeriodIsThatOfTheConditionEvenIfIntactAddsWeight() {
        Project project = testBarge();
        project.conditions()[0].rollPeriod = 12.0;
        project.cases()[0].weights = {{"Deck cargo", 200.0, {50.0, 0.0, 10.0}}};
        const std::shared_ptr<const Ship> ship = shipOf(project);
        const double mass = kBargeMass + 200.0, draft = 4.0 * mass / kBargeMass;
        const double gm = draft / 2.0 + 20.0 * 20.0 / (12.0 * draft) -
                          (kBargeMass * kBargeKg + 200.0 * 10.0 + 2.0 * kBargeTankMoment) / mass;
        const auto c = [](double d) { return 0.373 + 0.023 * 20.0 / d - 0.043; };
        COMPARE_NEAR(shipPeriodsOf(*ship, resultOf(*ship, "intact")).roll->seconds,
                     12.0 * c(draft) / c(4.0) * std::sqrt(kBargeGm / gm), 1e-3);
    }

    void freeSurfaceTableFlagsWithinTheMargin() {
        Project project = testBarge();
        const double period = boxPeriod(10.0, 2.0);
        project.conditions()[0].fills[1].amount.value = 1.0;
        project.conditions()[0].weights = {{"Trimming", 200.0, {15.0, 0.0, 1.0}}};
        project.conditions()[0].rollPeriod = period / 0.85;
        project.conditions()[0].pitchPeriod = 2.0 * period;
        const Table table = freeSurfaces(project);
        COMPARE_NEAR(std::get<double>(cellIn(table, 0, "transverse_period_s")), period, 0.002);
        COMPARE_NEAR(std::get<double>(cellIn(table, 0, "roll_ratio")), 0.85, 0.001);
        COMPARE_NEAR(std::get<double>(cellIn(table, 0, "pitch_ratio")), 0.5, 0.001);
        QVERIFY(cellIn(table, 0, "resonance") == Cell("roll"));
        QVERIFY(cellIn(table, 1, "transverse_period_s") == Cell());  // full
        QVERIFY(cellIn(table, 2, "resonance") == Cell(""));          // the total

        project.sloshing().margin = 0.1;
        QVERIFY(cellIn(freeSurfaces(project), 0, "resonance") == Cell("no"));
        project.sloshing().margin = 0.6;
        QVERIFY(cellIn(freeSurfaces(project), 0, "resonance") == Cell("roll and pitch"));
        QVERIFY(freeSurfaces(project, "overload").rows.empty());
    }

    void modeOfNearlyEqualMassIsNotCalledLesser() {
        CaseSloshing sloshing{{NaturalPeriod{3.0}}, {{{.fraction = 0.5}}}};
        SloshResponse& across = sloshing.compartments[0].sloshing.transverse;
        across = {SloshStatus::Converged, {{.period = 4.3}, {.period = 3.05, .error = 0.002}}};
        QVERIFY(cellIn(sloshingTable(sloshing), 0, "resonance") == Cell("roll"));
        QCOMPARE(sloshingTable(sloshing).notes.back(),
                 "At 50 %, another transverse mode has a period of 3.05 s, to within 0.2 %.");
        across.modes[1].isLesser = true;
        QVERIFY(cellIn(sloshingTable(sloshing), 0, "resonance") == Cell("roll (lesser mode)"));
    }

    /// The hold of 20 × 20 m floods to her draft of 5 m.
    void openCompartmentIsTakenAsShut() {
        const std::shared_ptr<const Ship> ship = shipOf(testBarge());
        const CaseSloshing found = solveCaseSloshing(*ship, resultOf(*ship, "hold"), {});
        QCOMPARE(found.compartments.at(0).liquid.state, CompartmentState::Open);
        COMPARE_PERIOD(found.compartments[0].sloshing.transverse, boxPeriod(20.0, 5.0));
    }

    void fillsToAvoidSpanTheBand() {
        const SloshCurve curve = curveAgainst(7.0, 0.2);
        QCOMPARE(curve.avoid.size(), 1U);
        COMPARE_NEAR(curve.avoid[0].from, fractionWithPeriod(8.4) - 0.0035, 0.0035);
        COMPARE_NEAR(curve.avoid[0].to, fractionWithPeriod(5.6) + 0.0035, 0.0035);
    }

    void fillingThatFailedIsNotCalledClear() {
        constexpr SloshDirection kAcross = SloshDirection::Transverse, kAlong = SloshDirection::Longitudinal;
        SloshCurve curve{.points = {{{.fraction = 0.5}}}, .ships = {{NaturalPeriod{20.0}, NaturalPeriod{20.0}}}};
        Sloshing& half = curve.points[0].sloshing;
        half.transverse = half.longitudinal = {SloshStatus::Converged, {{.period = 5.0}}};
        QCOMPARE(fillsToAvoidText(curve), "No filling comes within the margin of the ship's periods.");

        half.transverse = {SloshStatus::Failed};
        QCOMPARE(fillsToAvoidText(curve), "Not every filling converged, so there may be some to avoid.");
        QCOMPARE(fillsToAvoidText(curve, kAcross), "not every filling converged");
        QCOMPARE(fillsToAvoidText(curve, kAlong), "clear of her pitch at every filling");

        curve.avoid = {{kAcross, 0.04, 0.09}};
        QCOMPARE(fillsToAvoidText(curve, kAcross), "avoid 4 to 9 %; not every filling converged");
        QCOMPARE(fillsToAvoidTable(curve).notes.at(0),
                 "Avoid 4.0 to 9.0 % (roll). Not every filling converged, so there may be more.");
    }

    void narrowBandIsNotSteppedOver() {
        const SloshCurve curve = curveAgainst(7.0, 0.0);
        QCOMPARE(curve.avoid.size(), 1U);
        QVERIFY(curve.avoid[0].from < fractionWithPeriod(7.0) && curve.avoid[0].to > fractionWithPeriod(7.0));
    }
};

FLOODLINE_TEST(SloshShipTest)
#include "SloshShipTest.moc"
