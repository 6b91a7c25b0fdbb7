#include "compute/solver/MomentTree.h"
#include "compute/solver/devices/TestModels.h"
#include "compute/verify/bench/Bisection.h"
#include "tests/support/Testing.h"

using namespace floodline;

class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    void publishedCounts_data() {
        QTest::addColumn<int>("model");
        QTest::addColumn<int>("vertices");
        QTest::addColumn<int>("triangles");
        QTest::addColumn<double>("capacity");
        QTest::newRow("model 1") << 1 << 8'008 << 12'012 << 56000.00;
        QTest::newRow("model 2") << 2 << 26'008 << 48'012 << 61953.06;
        QTest::newRow("model 3") << 3 << 98'008 << 192'012 << 61547.42;
        QTest::newRow("model 4") << 4 << 386'008 << 768'012 << 61423.04;
    }

    void publishedCounts() {
        QFETCH(int, model);
        const Mesh mesh = publishedModel(model);
        QTEST(static_cast<int>(mesh.vertices.size()), "vertices");
        QTEST(static_cast<int>(mesh.triangles.size()), "triangles");
        QFETCH(double, capacity);
        const Solid solid(mesh);
        COMPARE_NEAR(solid.volume(), capacity, 0.005);  // quoted to two decimals
        for (const double volume : publishedFills(solid.volume())) {
            const Immersion liquid = fillTo(solid, {}, volume);
            const Immersion truth = immerseByBruteForce(mesh, {}, liquid.level);
            COMPARE_NEAR(truth.volume, volume, 1e-9 * capacity);
            COMPARE_NEAR(length(truth.centre - liquid.centre), 0.0, 1e-8);
        }
    }

    void treeIsTheSameOnAnyThreads() {
        const Mesh mesh = publishedModel(4);
        const MomentTree alone(mesh, 1), shared(mesh, 5);
        const auto expected = std::as_bytes(alone.view<double>().leaves),
                   found = std::as_bytes(shared.view<double>().leaves);
        QVERIFY(std::equal(found.data(), found.data() + found.size(), expected.data()));
        QVERIFY(shared.mass().centre == alone.mass().centre);
    }

    void largestModelIsMadeOfSuchSpheres() {
        const Mesh sphere = sphereMesh(0.99, 256, 125);
        QCOMPARE(729 * sphere.triangles.size() + 12, 46'282'764U);
        COMPARE_NEAR(8000.0 - 729 * massProperties(sphere).volume, 5043.0, 10.0);  // "about", in the publication
    }
};

FLOODLINE_TEST(ModelsTest)
#include "ModelsTest.moc"
