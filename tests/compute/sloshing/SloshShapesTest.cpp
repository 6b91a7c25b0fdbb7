#include "compute/sloshing/Sloshing.h"
#include "compute/sloshing/SurfaceField.h"
#include "compute/sloshing/SurfaceModes.h"
#include "compute/sloshing/multigrid/SmallMatrices.h"
#include "tests/compute/sloshing/Tanks.h"

using namespace floodline;
using namespace floodline::testing;

/// Shapes that the formula for a box gets wrong, and those that a grid could get wrong.
class SloshShapesTest : public QObject {
    Q_OBJECT

    static Sloshing solve(const Mesh& tank, double level, const SloshRequest& request = {}, Attitude attitude = {}) {
        return SloshSolver({.device = {DeviceChoice::Kind::Cpu}}).solve(tank, attitude, level, request);
    }

    /// A thin wall hangs in the middle of a box, and leaves a gap above the floor. The flow through the gap is a sum of
    /// Chebyshev polynomials over the square root of the distance from the edge, matched to each half's own series.
    static double periodWithHangingWall(double halfBreadth, double depth, double gap) {
        constexpr int kTerms = 4, kWaves = 600;
        const auto transform = [&](int term, double k) {
            return (term % 2 == 0 ? 1 : -1) * std::cyl_bessel_j(2.0 * term, k * gap);
        };
        // At a natural frequency, 1 = (the travelling wave's term) · (the decaying waves' matrix)⁻¹ · (the same).
        const auto excess = [&](double k0) {
            const double number = k0 * std::tanh(k0 * depth);
            // It starts from the sum of the waves beyond the last, by the Bessel functions' asymptote.
            std::vector<double> matrix(kTerms * kTerms, 2.0 * depth / (std::pow(kHalfTurn, 3) * gap * kWaves));
            for (int wave = 1; wave <= kWaves; ++wave) {
                double k = wave * kHalfTurn / depth;
                for (int step = 0; step < 8; ++step) k = (wave * kHalfTurn - std::atan(number / k)) / depth;
                const double norm = depth / 2 + std::sin(2 * k * depth) / (4 * k);
                std::array<double, kTerms> along{};
                for (int term = 0; term < kTerms; ++term) along[term] = transform(term, k);
                for (int entry = 0; entry < kTerms * kTerms; ++entry)
                    matrix[entry] +=
                        along[entry / kTerms] * along[entry % kTerms] / (k * std::tanh(k * halfBreadth) * norm);
            }
            const std::vector<double> inverse = inverseOfDefinite(matrix, kTerms);
            const auto travelling = [&](int term) { return std::cyl_bessel_i(2.0 * term, k0 * gap); };
            double sum = 0.0;
            for (int entry = 0; entry < kTerms * kTerms; ++entry)
                sum += travelling(entry / kTerms) * inverse[entry] * travelling(entry % kTerms);
            return sum / (k0 * std::tan(k0 * halfBreadth) * (depth / 2 + std::sinh(2 * k0 * depth) / (4 * k0))) - 1.0;
        };
        double low = 0.0, high = kHalfTurn / 2 / halfBreadth;
        for (int step = 0; step < 16; ++step) (excess((low + high) / 2) > 0.0 ? low : high) = (low + high) / 2;
        return standingWavePeriod((low + high) / 2, depth);
    }

    static constexpr double kPoolDepth = 3.0;

    struct Pool {
        double breadth = 0.0;
        double weight = 0.0;  ///< in proportion to the sloshing mass across
    };

    /// Boxes side by side. The first mode of each moves the mass 8·l·b²·tanh(πh/b)/π³.
    static Mesh poolsOf(const std::vector<Pool>& pools) {
        Mesh tank;
        double side = 0.0;
        for (const auto& [breadth, weight] : pools) {
            const double length = 100.0 * weight / (breadth * breadth * std::tanh(kHalfTurn * kPoolDepth / breadth));
            append(tank, boxMesh({{0, side, 0}, {length, side + breadth, 2.0 * kPoolDepth}}));
            side += breadth + 0.5;
        }
        return tank;
    }

private slots:
    /// Even planes that no wall follows, and no extrapolation.
    void slopingWallsConvergeAtSecondOrder() {
        const LiquidBody body = *liquidBodyOf(prismTank(roundOutline(3.0, 256), Axis::Z, 0.0, 8.0), {}, 2.0);
        GridSolver solver({.device = {DeviceChoice::Kind::Cpu}});
        const auto errorWith = [&](int count) {
            GridPlanes planes;
            for (std::size_t axis = 0; axis < 3; ++axis)
                for (int plane = 0, last = axis == 2 ? count / 3 : count; plane <= last; ++plane)
                    planes[axis].push_back(body.size[kGridAxes[axis]] * plane / last);
            CutGrid grid = cutCells(body, planes, {});
            return findSurfaceModes(grid, {0.6, 0.8, 0.0}, 0.3, solver, {})->modes[0].period() -
                   standingWavePeriod(1.841184 / 3.0, 2.0);
        };
        COMPARE_NEAR(std::log2(errorWith(15) / errorWith(30)), 2.0, 0.15);
    }

    void onlyAWallThatPartsABoxDividesIt_data() {
        QTest::addColumn<double>("plateEnd");
        QTest::addColumn<std::size_t>("cells");
        QTest::newRow("no plate") << 0.0 << std::size_t{3};
        QTest::newRow("a plate that just enters the second box") << 2.2 << std::size_t{4};
        QTest::newRow("a plate that ends halfway through it") << 3.0 << std::size_t{4};
        QTest::newRow("a plate that nearly parts it") << 3.95 << std::size_t{4};
        QTest::newRow("a plate from end to end") << 6.0 << std::size_t{6};
    }
    /// Three boxes in a row, each 2 m long and with a sloping wall in it.
    void onlyAWallThatPartsABoxDividesIt() {
        QFETCH(double, plateEnd);
        QFETCH(std::size_t, cells);
        Mesh tank = prismTank({{0, 0}, {3, 0}, {5, 4}, {0, 4}}, Axis::X, 0.0, 6.0);
        if (plateEnd > 0.0) tank = withSolid(tank, boxMesh({{0, 1, 0}, {plateEnd, 1.01, 4}}));
        const LiquidBody body = *liquidBodyOf(tank, {}, 2.0);
        QCOMPARE(cutCells(body, {{{0, 2, 4, 6}, {0, 4}, {0, body.size.z}}}, {}).equations.cells.size(), cells);
    }

    void fieldIsCarriedToAFinerGridBilinearly() {
        const LiquidBody body = *liquidBodyOf(boxTank(8.0, 6.0, 4.0), {}, 2.0);
        const GridPlanes planes{{{0, 1, 3, 8}, {0, 2, 6}, {0, body.size.z}}};
        const CutGrid coarse = cutCells(body, planes, {});
        const CutGrid fine = cutCells(body, {{{0, 0.5, 1, 2, 3, 5, 8}, {0, 1, 2, 4, 6}, {0, body.size.z}}}, {});
        // Level beyond the outermost middles, as a potential is at a wall.
        const auto saddle = [](Vec3 p) { return std::clamp(p.x, 0.5, 5.5) * (std::clamp(p.y, 1.0, 4.0) - 2.0); };
        std::vector<double> values;
        values.reserve(coarse.patches.size());
        for (const SurfacePatch& patch : coarse.patches) values.push_back(saddle(patch.centre));
        const std::vector<double> carried = SurfaceField(planes, coarse.patches, values).at(fine.patches);
        QCOMPARE(carried.size(), 24U);
        for (std::size_t index = 0; index < carried.size(); ++index)
            COMPARE_NEAR(carried[index], saddle(fine.patches[index].centre), 1e-5);  // slivers move the centres
    }

    /// Its modes across lie within 0.1 % of each other, and the motion excites only the one that is even along it.
    void longNarrowBoxKeepsItsSharesOnFinerGrids() {
        const Sloshing found = solve(boxTank(30.0, 1.3, 9.0), 4.0, {.tolerance = 0.001});
        COMPARE_PERIOD(found.transverse, boxPeriod(1.3, 4.0));
        COMPARE_NEAR(found.transverse.modes[0].momentShare, 96.0 / std::pow(kHalfTurn, 4), 0.002);
    }

    void extrapolationFindsTheOrder() {
        for (const double order : {1.0, 1.5, 2.0}) {
            const auto on = [&](int parts) { return GridValue{parts, 5.0 + 0.1 * std::pow(parts, -order)}; };
            const RefinedValue refined = refinedValue({on(3), on(4), on(6)});
            COMPARE_NEAR(refined.value, 5.0, 3e-4);
            QCOMPARE_GT(5.0 * refined.error, on(6).value - 5.0);
        }
        QCOMPARE_GT(refinedValue({{{2, 5.2}, {3, 5.0}, {4, 5.0001}}}).error, 0.005);  // two that agree by chance
        QCOMPARE(refinedValue({{{2, 8.0}, {3, 6.5}, {4, 5.5}}}).value, 5.5);          // far from settled
    }

    /// φ = y·z, as in the canal.
    void coneWithWallsAt45Degrees() {
        Mesh cone = prismTank(roundOutline(5.0, 96), Axis::Z, 0.0, 5.0);
        for (Vec3& vertex : cone.vertices)
            if (vertex.z == 0.0) vertex = {};
        COMPARE_PERIOD(solve(cone, 3.0).transverse, periodOfWaveNumber(1.0 / 3.0));
    }

    /// Heeled by 45°, the corner of a box is that canal.
    void heeledBox() {
        const Sloshing found = solve(boxMesh({{0, 0, 0}, {20, 8, 8}}), 2.0, {}, {radians(45.0), 0.0});
        COMPARE_PERIOD(found.transverse, periodOfWaveNumber(1.0 / 2.0));
    }

    void longThinTank() {
        const Sloshing found = solve(turnedAboutZ(boxTank(45.0, 1.5, 4.0), 3.0), 1.0);
        COMPARE_PERIOD(found.transverse, boxPeriod(1.5, 1.0));  // the thirtieth mode or so
        COMPARE_PERIOD(found.longitudinal, boxPeriod(45.0, 1.0));
    }

    void turnedSquareHasOneMode() {
        const Sloshing found = solve(turnedAboutZ(boxTank(8.0, 8.0, 9.0), 45.0), 3.0);
        COMPARE_PERIOD(found.transverse, boxPeriod(8.0, 3.0));
        QCOMPARE(found.transverse.modes.size(), 1U);
        // The first mode of a box has 96/π⁴ of the moment, and 8·tanh(πh/b)·b/(π³h) of the mass.
        COMPARE_NEAR(found.transverse.modes[0].momentShare, 96.0 / std::pow(kHalfTurn, 4), 0.002);
        COMPARE_NEAR(found.transverse.modes[0].massShare,
                     8.0 * std::tanh(kHalfTurn * 3.0 / 8.0) * 8.0 / (std::pow(kHalfTurn, 3) * 3.0), 0.005);
    }

    void plateMakesTwoPools() {
        const Sloshing found = solve(withSolid(boxTank(14, 10, 12), boxMesh({{-7, 1, 0}, {7, 1.01, 12}})), 5.0);
        QCOMPARE(found.transverse.pools, 2U);
        COMPARE_PERIOD(found.transverse, boxPeriod(6.0, 5.0));
        COMPARE_NEAR(found.transverse.modes.at(1).period, boxPeriod(3.99, 5.0), 0.005);
        COMPARE_PERIOD(found.longitudinal, boxPeriod(14.0, 5.0));
    }

    void slowestOfNearlyEqualModesLeads_data() {
        QTest::addColumn<double>("weight");
        QTest::addColumn<double>("leadingBreadth");
        QTest::addColumn<bool>("otherIsLesser");
        QTest::newRow("the slow mode is far heavier") << 1.6 << 8.0 << true;
        QTest::newRow("a little heavier") << 1.01 << 8.0 << false;
        QTest::newRow("a little lighter") << 0.99 << 8.0 << false;
        QTest::newRow("just over three quarters") << 0.76 << 8.0 << false;
        QTest::newRow("just under three quarters") << 0.74 << 3.0 << true;
        QTest::newRow("far lighter") << 0.5 << 3.0 << true;
    }
    void slowestOfNearlyEqualModesLeads() {
        QFETCH(double, weight);
        QFETCH(double, leadingBreadth);
        QFETCH(bool, otherIsLesser);
        const SloshResponse found = solve(poolsOf({{8.0, weight}, {3.0, 1.0}}), kPoolDepth).transverse;
        COMPARE_PERIOD(found, boxPeriod(leadingBreadth, kPoolDepth));
        QCOMPARE(found.modes.at(1).isLesser, otherIsLesser);
        const double other = boxPeriod(11.0 - leadingBreadth, kPoolDepth);
        COMPARE_NEAR(found.modes[1].period, other, 0.005 * other);  // the tolerance
    }

    void slowestOfManyEqualModesLeads() {
        const Mesh tank = poolsOf({{3.0, 1.0}, {3.5, 0.97}, {4.0, 0.94}, {4.5, 0.91}, {5.0, 0.85}});
        const SloshResponse found = solve(tank, kPoolDepth).transverse;
        COMPARE_PERIOD(found, boxPeriod(5.0, kPoolDepth));
        QCOMPARE(found.modes.size(), 5U);
    }

    /// On the edge of the rule, the first three grids know both periods well enough but cannot tell which leads.
    void errorCoversALeadInDoubt() {
        const Mesh tank = poolsOf({{8.0, 0.75}, {3.0, 1.0}});
        const SloshResponse rough = solve(tank, kPoolDepth, {.mostCells = 1000}).transverse;
        QCOMPARE(rough.status, SloshStatus::CellLimit);
        QCOMPARE_GT(rough.modes[0].error, std::abs(rough.modes.at(1).period / rough.modes[0].period - 1.0) - 0.005);
        QCOMPARE(solve(tank, kPoolDepth).transverse.status, SloshStatus::Converged);
    }

    /// Each half keeps one mode of the square. A plate that leaked would leave one pool.
    void plateAcrossTheCellsIsTight() {
        const std::vector<PlanePoint> plate{{-5, -5}, {-4.998, -5}, {5, 4.998}, {5, 5}, {4.998, 5}, {-5, -4.998}};
        const Sloshing found = solve(withSolid(boxTank(10, 10, 9), prismTank(plate, Axis::Z, 0.0, 9.0)), 4.0);
        QCOMPARE(found.transverse.pools, 2U);
        COMPARE_PERIOD(found.transverse, boxPeriod(10.0, 4.0));
    }

    void solidOnTheFloorLeavesLessDepth() {
        COMPARE_PERIOD(solve(withSolid(boxTank(14, 10, 12), boxTank(14, 10, 2)), 3.0).transverse, boxPeriod(10.0, 1.0));
    }

    void liquidWithNoSurfaceIsLeftOut() {
        Mesh compartment = boxMesh({{0, 0, 2}, {6, 5, 9}});
        append(compartment, boxMesh({{0, 0, 0}, {9, 9, 1}}));
        COMPARE_PERIOD(solve(compartment, 5.0).transverse, boxPeriod(5.0, 3.0));
    }

    void hangingBaffle() {
        const Sloshing found = solve(withSolid(boxTank(6, 10, 12), boxMesh({{-3, -5e-4, 2}, {3, 5e-4, 12}})), 5.0);
        COMPARE_PERIOD(found.transverse, periodWithHangingWall(5.0, 5.0, 2.0));
        QVERIFY(found.transverse.modes[0].isCrossFlow);
    }

    /// No plane of the grid follows this plate's foot. The period is that of the section alone on grids of 48, 64 and
    /// 96 parts, on which it is 7.6936, 7.6923 and 7.6916 s.
    void slantingBaffleThatEndsWithinABox() {
        const Mesh plate = prismTank({{0, 0.15}, {0.01, 0.15}, {2.21, 12}, {2.2, 12}}, Axis::X, -3.0, 3.0);
        COMPARE_PERIOD(solve(withSolid(boxTank(6, 10, 12), plate), 5.0, {}, {radians(6.0), 0.0}).transverse, 7.691);
    }

    /// Of one width throughout, the column swings with ω² = 2g/l. By conformal mapping a square corner is as long as
    /// 1 − 2·ln 2/π widths.
    void uTube() {
        const Mesh tube =
            prismTank({{-6, 0}, {6, 0}, {6, 8}, {5, 8}, {5, 1}, {-5, 1}, {-5, 8}, {-6, 8}}, Axis::X, 0.0, 3.0);
        const Sloshing found = solve(tube, 5.0);
        COMPARE_PERIOD(found.transverse,
                       periodOfWaveNumber(2.0 / (10.0 + 2 * 4.0 + 2 * (1 - 2 * std::log(2.0) / kHalfTurn))));
        QCOMPARE(found.transverse.pools, 1U);
    }

    /// The wings' own waves move more mass than passes through this duct.
    void uTubeWithLowDuctGivesItsSlowMode() {
        const Mesh tube =
            prismTank({{-6, 0}, {6, 0}, {6, 8}, {3, 8}, {3, 0.2}, {-3, 0.2}, {-3, 8}, {-6, 8}}, Axis::X, 0.0, 3.0);
        const std::vector<SloshMode> modes = solve(tube, 4.0).transverse.modes;
        QVERIFY(modes.at(0).isCrossFlow);
        QCOMPARE_GT(modes[0].period, periodOfWaveNumber(1.0 / (3.0 * 3.0 / 0.2 + 3.8)));  // duct and wings alone
        COMPARE_NEAR(modes.at(1).period, boxPeriod(3.0, 4.0), 0.02);
    }

    void emptyAndFullCompartmentsHaveNoPeriod() {
        for (const double level : {-1.0, 0.0, 6.0, 7.0}) {
            const Sloshing found = solve(boxTank(5, 4, 6), level);
            QCOMPARE(found.transverse.status, SloshStatus::NoSurface);
            QVERIFY(!found.transverse.period() && !found.longitudinal.period());
        }
        QCOMPARE(solve({}, 1.0).transverse.status, SloshStatus::NoSurface);
    }

    void limitOnCellsIsReported() {
        const SloshResponse found = solve(boxTank(5, 4, 6), 3.0, {.tolerance = 5e-4, .mostCells = 1000}).transverse;
        QCOMPARE(found.status, SloshStatus::CellLimit);
        QCOMPARE_GT(found.modes[0].error, 5e-4);
    }

    void shapeIsACosineInShipAxes() {
        const Mesh tank = turnedAboutZ(boxMesh({{30, 2, 1}, {42, 8, 7}}), 20.0);
        const SloshShape shape = *solve(tank, 4.0, {.withShapes = true}).transverse.shape;
        const Mesh unturned = turnedAboutZ(shape.surface, -20.0);
        double area = 0.0;
        for (const Triangle& triangle : unturned.triangles) area += 0.5 * twiceAreaVector(unturned, triangle).z;
        COMPARE_NEAR(area, 72.0, 1e-3);  // slivers narrower than a slit are left out
        for (std::size_t vertex = 0; vertex < unturned.vertices.size(); ++vertex) {
            COMPARE_NEAR(unturned.vertices[vertex].z, 4.0, 1e-4);
            COMPARE_NEAR(shape.elevation[vertex], -std::cos(kHalfTurn * (unturned.vertices[vertex].y - 2.0) / 6.0),
                         0.03);
        }
    }

    void canBeCancelled() {
        QVERIFY_THROWS_EXCEPTION(Cancelled, SloshSolver().solve(boxTank(5, 4, 6), {}, 3.0, {}, {[] { return true; }}));
    }
};

FLOODLINE_TEST(SloshShapesTest)
#include "SloshShapesTest.moc"
