#include "compute/ship/Fills.h"
#include "compute/stability/tables/ShipTables.h"
#include "compute/stability/tables/TankCorrections.h"
#include "tests/support/Barges.h"

using namespace floodline;
using namespace floodline::testing;

class SoundingPipeTest : public QObject {
    Q_OBJECT

    static constexpr double kExact = 1e-6;

    /// A tank of 10 × 8 × 4 m from z = 1, whose middle is at x = 50.
    static Project withPipe(std::vector<Vec3> pipe) {
        Project project = largeBarge();
        project.compartments = {boxCompartment("tank", {{45, -4, 1}, {55, 4, 5}})};
        project.compartments[0].soundingPipe = std::move(pipe);
        return project;
    }

private slots:
    /// Between upright walls, the volume is the floor times the depth in the middle. This pipe is 4 m aft of that, and
    /// 3 m to port.
    void trimAndHeelCorrectTheVolume() {
        const std::shared_ptr<const Ship> ship = built(withPipe({{46, 3, 1}, {46, 3, 12}}));
        const Table table = tankCorrectionsTable(*ship, {"tank"}, {1.0, {-2.0}, {3.0}});
        COMPARE_NEAR(numberAt(table, "volume_m3", 2), 160.0, kExact);
        COMPARE_NEAR(numberAt(table, "ullage_m", 2), 9.0, kExact);
        COMPARE_NEAR(numberAt(table, "trim_-2_m3", 2), -80.0 * 4.0 * 0.02, kExact);
        COMPARE_NEAR(numberAt(table, "heel_3_m3", 2), 80.0 * 3.0 * std::tan(radians(3.0)), kExact);

        // By the stern she is full only once the pipe reads 9 m × 0.02 more than her height.
        const Table trimmed = tankTable(*ship, {"tank"}, {.step = 1.0, .attitude = {0.0, std::atan(-0.02)}});
        COMPARE_NEAR(numberAt(trimmed, "volume_m3", 2), 153.6, kExact);
        COMPARE_NEAR(numberAt(trimmed, "sounding_m", trimmed.rows.size() - 1), 4.18, kExact);
        COMPARE_NEAR(numberAt(trimmed, "volume_m3", trimmed.rows.size() - 1), 320.0, kExact);
    }

    void tankLoadIsReadAlongThePipe() {  // which rises 4 m in its first 5, from 0.1 m above the floor
        Project project = withPipe({{46, 0, 1.1}, {46, 3, 5.1}, {46, 3, 12.1}});
        Fill& fill = project.conditions()[0].fills.emplace_back(Fill{{"tank"}, 1.0, {Measure::Sounding, 2.5}});
        COMPARE_NEAR(solved(project).pose().mass, 10250.0 + 80.0 * 2.1, kExact);
        fill.amount = {Measure::Ullage, 9.5};
        COMPARE_NEAR(solved(project).pose().mass, 10250.0 + 80.0 * 2.1, kExact);
        fill.amount = {Measure::Volume, 168.0};
        COMPARE_NEAR(present(measureFill(*built(project), fill)).sounding, 2.5, kExact);
        fill.amount = {Measure::Sounding, 13.0};
        QVERIFY(hasErrors(built(project)->problems));
    }

    void faultyPipeIsRefused() {
        QVERIFY(hasErrors(built(withPipe({{46, 3, 12}, {46, 3, 1}}))->problems));
        QVERIFY(hasErrors(built(withPipe({{46, 3, 1}}))->problems));
        QVERIFY(hasErrors(built(withPipe({{4.6, 3, 1}, {4.6, 3, 12}}))->problems));
    }
};

FLOODLINE_TEST(SoundingPipeTest)
#include "SoundingPipeTest.moc"
