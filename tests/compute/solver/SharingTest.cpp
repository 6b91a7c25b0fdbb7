#include "compute/solver/FloatMemory.h"
#include "compute/solver/Mirror.h"
#include "compute/solver/Solver.h"
#include "tests/support/Barges.h"

using namespace floodline;
using testing::present;

/// What is floated once and used again: a loading's mirror image, and a loading that an edit has not touched. The barge
/// is 100 × 20 × 12 m, with her centreplane at y = 10.
class SharingTest : public QObject {
    Q_OBJECT

    enum : SolidIndex { Hull, Starboard, Port, Hold, NearlyPort };

    const std::vector<Solid> m_solids{
        Solid(boxMesh({{0, 0, 0}, {100, 20, 12}})), Solid(boxMesh({{40, 0, 0}, {60, 5, 12}})),
        Solid(boxMesh({{40, 15, 0}, {60, 20, 12}})), Solid(boxMesh({{40, 5, 0}, {60, 15, 12}})),
        Solid(boxMesh({{40, 15.001, 0}, {60, 20, 12}}))};
    const CurveRequest m_curve = testing::heelsInDegrees({10, 30, -20}, true);

    static FloatProblem barge(const std::vector<SolidIndex>& open, double kg = 7.0, double y = 10.0) {
        FloatProblem loading{10250.0, {50.0, y, kg}, 1.025, {{Hull, 1.0}}};
        for (const SolidIndex compartment : open) loading.buoyancy.push_back({compartment, -0.95});
        return loading;
    }

private slots:
    void onlyTrueImagesArePaired() {
        FloatProblem filled = barge({Starboard}), filledImage = barge({Port}), filledAlike = barge({Port});
        filled.liquids = {{{{Port, 1.0}}, 100.0, 0.9}};
        filledImage.liquids = {{{{Starboard, 1.0}}, 100.0, 0.9}};
        filledAlike.liquids = {{{{Starboard, 1.0}}, 100.001, 0.9}};
        const std::vector loadings{barge({Starboard, Hold}),
                                   barge({Hold, Port}),
                                   barge({Hold, NearlyPort}),
                                   barge({Port, Hold}, 7.001),
                                   barge({}, 7.0, 10.1),
                                   barge({}, 7.0, 9.9),
                                   filled,
                                   filledAlike,
                                   filledImage};
        const std::vector<std::optional<std::size_t>> expected{{}, 0, {}, {}, {}, 4, {}, {}, 6};
        QVERIFY(Mirror(m_solids).originalsAmong(loadings) == expected);

        std::vector<Solid> withSponson = m_solids;
        Mesh hull = boxMesh({{0, 0, 0}, {100, 20, 12}});
        append(hull, boxMesh({{100, 0, 10}, {100.1, 1, 11}}));
        withSponson[Hull] = Solid(hull);
        QVERIFY(Mirror(withSponson).originalsAmong(loadings) == decltype(expected)(loadings.size()));
    }

    void anImageFloatsAsIfSheWereSolved() {
        const FloatResult original = floatAlone(m_solids, barge({Starboard}), m_curve);
        const FloatResult solved = floatAlone(m_solids, barge({Port}), m_curve);
        QVERIFY(floatsAsItsImage(original));
        const FloatResult image = Mirror(m_solids).imageOf(original);
        QCOMPARE(image.side, Side::Port);
        COMPARE_NEAR(present(image.equilibrium).attitude.heel, present(solved.equilibrium).attitude.heel, 1e-9);
        for (std::size_t point = 0; point < m_curve.heels.size(); ++point) {
            COMPARE_NEAR(present(image.curve[point]).gz, present(solved.curve[point]).gz, 1e-9);
            COMPARE_NEAR(present(image.curve[point]).seaLevel, present(solved.curve[point]).seaLevel, 1e-9);
        }
    }

    void aShipThatLollsHasNoImage() {
        // Both loll to starboard, by convention.
        const FloatResult original = floatAlone(m_solids, barge({}, 9.4, 10.0005));
        QCOMPARE(original.side, floatAlone(m_solids, barge({}, 9.4, 9.9995)).side);
        QVERIFY(!floatsAsItsImage(original));
    }

    void theTopOfALostCompartmentOnTheWaterlineCountsByHalves() {
        // She floats at 6 m. At the least heel the block is lost from the high side of the waterplane alone.
        const std::vector solids{m_solids[Hull], Solid(boxMesh({{0, 8, 0}, {100, 12, 6}}))};
        const auto inertiaLessStrip = [](double low, double high) {
            const double area = 20.0 - (high - low), moment = -(high * high - low * low) / 2.0;
            return 100.0 * (8000.0 / 12.0 - (std::pow(high, 3) - std::pow(low, 3)) / 3.0 - moment * moment / area);
        };
        // The strip ends on the axis about which she heels, which is the centroid of what is left.
        const double axis = -18.0 + std::sqrt(320.0);
        for (const double hair : {0.0, 1e-9, -1e-9}) {
            const FloatProblem loading{9600.0 * (1.0 + hair), {50.0, 10.0, 7.0}, 1.0, {{0, 1.0}, {1, -1.0}}};
            COMPARE_NEAR(present(floatAlone(solids, loading).upright).slope,
                         3.0 + inertiaLessStrip(axis, 2.0) / 9600.0 - 7.0, 1e-3);
        }
    }

    void onlyWhatAnEditTouchesIsFloatedAgain() {
        Solver solver({{DeviceChoice::Kind::Cpu}}, Solver::Memory::Kept);
        const std::vector loadings{barge({Starboard}), barge({Hold}), barge({})};
        const Solved<FloatResult> first = solver.floating(m_solids, loadings, m_curve);
        const Solved<FloatResult> again = solver.floating(m_solids, loadings, m_curve);
        QCOMPARE(first.record.recalled, std::size_t{0});
        QCOMPARE(again.record.recalled, std::size_t{3});
        QVERIFY(again.results == first.results);
        QCOMPARE(solver.floating(m_solids, loadings, testing::heelsInDegrees({10})).record.recalled, std::size_t{0});

        std::vector<Solid> edited = m_solids;
        edited[Hold] = Solid(boxMesh({{35, 5, 0}, {65, 15, 12}}));
        const Solved<FloatResult> after = solver.floating(edited, loadings, m_curve);
        QCOMPARE(after.record.recalled, std::size_t{2});
        COMPARE_NEAR(present(after.results[1].equilibrium).seaLevel, 10000.0 / (2000.0 - 0.95 * 300.0), 1e-9);
    }

    void whatWasUsedLastIsForgottenLast() {
        FloatMemory memory(20'000);
        std::size_t solved = 0;
        const auto ask = [&](double kg) {
            const FloatProblem loading = barge({}, kg);
            memory.recall(m_solids, {&loading, 1}, {}, [&](std::span<const FloatProblem> rows) {
                solved += rows.size();
                return std::vector<FloatResult>(rows.size());
            });
        };
        for (int other = 1; other <= 500; ++other) {
            ask(0.0);
            ask(other);
        }
        QCOMPARE(solved, std::size_t{501});
        ask(1.0);
        QCOMPARE(solved, std::size_t{502});
    }
};

FLOODLINE_TEST(SharingTest)
#include "SharingTest.moc"
