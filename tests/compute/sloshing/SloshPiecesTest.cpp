#include "compute/sloshing/SloshCurve.h"
#include "model/compartments/Cells.h"
#include "tests/compute/sloshing/Tanks.h"

using namespace floodline;
using namespace floodline::testing;

/// A tank sloshes the same however its shape was typed. Most of these are 10 × 16 × 6 m.
class SloshPiecesTest : public QObject {
    Q_OBJECT

    static constexpr Interval kLength{20, 30}, kBreadth{-8, 8}, kHeight{0, 6};
    static constexpr SloshSettings kSettings{{.device = {DeviceChoice::Kind::Cpu}}};

    static ResolvedPiece added(Interval y, Interval z = kHeight, Interval x = kLength) { return {x, y, z, y, z}; }
    static ResolvedPiece deducted(Interval y, Interval z = kHeight, Interval x = kLength) {
        return {x, y, z, y, z, true};
    }

    static Mesh tankOf(const std::vector<ResolvedPiece>& pieces,
                       const Mesh& hull = boxMesh({{0, -10, 0}, {60, 10, 10}})) {
        return partWithin(hull, disjointCells(pieces, boundsOf(hull)));
    }
    static Mesh prismOf(const std::vector<PlanePoint>& section) {
        return prismTank(section, Axis::X, kLength.from, kLength.to);
    }
    static Mesh uTankOfPieces() { return tankOf({added({-9, 9}), deducted({-6, 6}, {0.5, 6})}); }
    static Mesh uTank() { return prismOf({{-9, 0}, {9, 0}, {9, 6}, {6, 6}, {6, 0.5}, {-6, 0.5}, {-6, 6}, {-9, 6}}); }

    static Sloshing solve(const Mesh& tank, double fraction, Attitude attitude = {}) {
        const SloshingLiquid liquid =
            sloshingLiquidOf(std::make_shared<const Mesh>(tank), Solid(tank), fraction, attitude);
        return solveSloshing({&liquid, 1}, kSettings).front().sloshing;
    }
    static std::vector<FillsToAvoid> fillsToAvoid(const Mesh& tank, double roll) {
        return solveSloshCurve({std::make_shared<const Mesh>(tank), Solid(tank), {}, {{NaturalPeriod{roll}}}},
                               kSettings)
            .avoid;
    }

private slots:
    void boxOfPiecesIsOneBox_data() {
        QTest::addColumn<Mesh>("tank");
        QTest::newRow("side by side") << tankOf({added({-8, 0}), added({0, 8})});
        QTest::newRow("end to end") << tankOf({added(kBreadth, kHeight, {20, 23}), added(kBreadth, kHeight, {23, 30})});
        QTest::newRow("stacked") << tankOf({added(kBreadth, {0, 1.5}), added(kBreadth, {1.5, 6})});
        QTest::newRow("joined at the surface") << tankOf({added(kBreadth, {0, 2.4}), added(kBreadth, {2.4, 6})});
        QTest::newRow("overlapping") << tankOf({added({-8, 3}), added({-2, 8})});
        QTest::newRow("one within the other") << tankOf({added(kBreadth), added({-1, 2}, {1, 2}, {22, 25})});
        QTest::newRow("apart by rounding") << tankOf({added({-8, 0.3}), added({0.1 + 0.2, 8})});
        QTest::newRow("with a slanting joint")
            << tankOf({{kLength, {-8, -3}, kHeight, {-8, 2}, kHeight}, {kLength, {-3, 8}, kHeight, {2, 8}, kHeight}});
        QTest::newRow("less a dry deck girder") << tankOf({added(kBreadth), deducted({-1, 1}, {5.5, 6})});
    }
    /// A list of 0.1° changes the period at second order, by far less than its estimated error.
    void boxOfPiecesIsOneBox() {
        QFETCH(Mesh, tank);
        for (const Attitude attitude : {Attitude{}, Attitude{radians(0.1), radians(0.1)}}) {
            const Sloshing found = solve(tank, 10.0 * 16.0 * 2.4 / Solid(tank).volume(), attitude);
            QCOMPARE(found.transverse.pools, 1U);
            COMPARE_PERIOD(found.transverse, boxPeriod(16.0, 2.4));
            COMPARE_PERIOD(found.longitudinal, boxPeriod(10.0, 2.4));
        }
    }

    void piecesSloshAsOneMesh_data() {
        QTest::addColumn<Mesh>("pieces");
        QTest::addColumn<Mesh>("whole");
        QTest::newRow("two halves") << tankOf({added({-8, 0}), added({0, 8})}) << boxMesh({{20, -8, 0}, {30, 8, 6}});
        QTest::newRow("a bottom girder")
            << tankOf({added(kBreadth), deducted({-1, 1}, {0, 0.5})})
            << prismOf({{-8, 0}, {-1, 0}, {-1, 0.5}, {1, 0.5}, {1, 0}, {8, 0}, {8, 6}, {-8, 6}});
        QTest::newRow("a U by deduction") << uTankOfPieces() << uTank();
        QTest::newRow("a U of wings and a duct")
            << tankOf({added({-9, -6}), added({-6, 6}, {0, 0.5}), added({6, 9})}) << uTank();
        QTest::newRow("an L in plan") << tankOf({added({-8, 0}), added({0, 8}, kHeight, {20, 24})})
                                      << prismTank({{20, -8}, {30, -8}, {30, 0}, {24, 0}, {24, 8}, {20, 8}}, Axis::Z,
                                                   0.0, 6.0);
        QTest::newRow("a baffle with a gap at its end")
            << tankOf({added(kBreadth), deducted({-0.01, 0.01}, kHeight, {20, 29})})
            << prismTank({{20, -8}, {30, -8}, {30, 8}, {20, 8}, {20, 0.01}, {29, 0.01}, {29, -0.01}, {20, -0.01}},
                         Axis::Z, 0.0, 6.0);
        const std::vector<PlanePoint> round = roundOutline(6.0, 48);
        QTest::newRow("cut by a round hull")
            << tankOf({added({-9, 1}, {-9, 9}), added({1, 9}, {-9, -3}), added({1, 9}, {-3, 9})},
                      prismTank(round, Axis::X, 0.0, 60.0))
            << prismOf(round);
    }
    void piecesSloshAsOneMesh() {
        QFETCH(Mesh, pieces);
        QFETCH(Mesh, whole);
        for (const Attitude attitude :
             {Attitude{}, Attitude{radians(1.0), 0.0}, Attitude{radians(-8.0), radians(3.0)}}) {
            const Sloshing found = solve(pieces, 0.6, attitude), expected = solve(whole, 0.6, attitude);
            for (const SloshDirection direction : kSloshDirections) {
                QCOMPARE(found[direction].pools, 1U);
                QCOMPARE(found[direction].status, SloshStatus::Converged);
                QCOMPARE(expected[direction].status, SloshStatus::Converged);
                // Other triangles may give another grid, so each period has an error of its own.
                const SloshMode &mode = found[direction].modes.at(0), &other = expected[direction].modes.at(0);
                COMPARE_NEAR(mode.period, other.period, (mode.error + other.error) * other.period);
            }
        }
    }

    void wallBetweenPiecesStays_data() {
        QTest::addColumn<Mesh>("tank");
        QTest::newRow("a deducted plate of 0.1 mm") << tankOf({added(kBreadth), deducted({2, 2.0001})});
        QTest::newRow("pieces 0.1 mm apart") << tankOf({added({-8, 2}), added({2.0001, 8})});
        QTest::newRow("a plate across a joint")
            << tankOf({added(kBreadth, {0, 1}), added(kBreadth, {1, 6}), deducted({2, 2.01})});
        QTest::newRow("pieces that share only an edge") << tankOf({added({-8, 2}), added({2, 8}, kHeight, {30, 40})});
    }
    void wallBetweenPiecesStays() {
        QFETCH(Mesh, tank);
        for (const Attitude attitude : {Attitude{}, Attitude{radians(0.1), 0.0}}) {
            const SloshResponse found = solve(tank, 0.4, attitude).transverse;
            QCOMPARE(found.pools, 2U);
            // With the list, the wider pool is 5 mm deeper.
            COMPARE_PERIOD(found, boxPeriod(10.0, 2.4 + 3.0 * attitude.heel));
        }
    }

    void fillsToAvoidAreThoseOfOneMesh() {
        const std::vector<FillsToAvoid> found = fillsToAvoid(uTankOfPieces(), 13.0),
                                        expected = fillsToAvoid(uTank(), 13.0);
        QCOMPARE(found.size(), expected.size());
        QVERIFY(std::ranges::any_of(found, [](const auto& fills) { return fills.from < 0.6 && fills.to > 0.6; }));
        for (std::size_t index = 0; index < found.size(); ++index) {
            QCOMPARE(found[index].from, expected[index].from);
            QCOMPARE(found[index].to, expected[index].to);
        }
    }

    void solverFollowsAChangeOfTank() {
        SloshSolver solver(kSettings.solver);
        for (const double side : {8.0, 4.0, 8.0}) {
            const Sloshing found = solver.solve(tankOf({added({-8, 0}), added({0, side})}), {}, 2.4);
            COMPARE_PERIOD(found.transverse, boxPeriod(8.0 + side, 2.4));
        }
    }
};

FLOODLINE_TEST(SloshPiecesTest)
#include "SloshPiecesTest.moc"
