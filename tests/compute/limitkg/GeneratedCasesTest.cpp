#include <random>
#include <set>

#include "compute/damage/GeneratedCases.h"
#include "model/geometry/Clip.h"
#include "model/geometry/Mesh.h"
#include "tests/compute/limitkg/Ships.h"

using namespace floodline;
using namespace floodline::testing;

namespace {

using CompartmentSets = std::set<std::vector<std::size_t>>;

constexpr double kNoEnd = Bounds::kFar;

GeneratedCases generatedFor(const Project& project, const DamageExtent& extent, const GenerationChoices& choices = {}) {
    return generateCases(*built(project), {"rule", "Rule", 5.0, {extent}}, choices);
}

CompartmentSets compartmentSetsOf(const GeneratedCases& generated) {
    CompartmentSets sets;
    for (const GeneratedCase& made : generated.cases) sets.insert(made.compartments);
    return sets;
}

/// The cases of full extent from starboard, as "a b|b c".
QString fullCases(const Project& project, const DamageExtent& extent) {
    QStringList cases;
    for (const auto& compartments : compartmentSetsOf(generatedFor(project, extent, {.lesser = false, .port = false})))
        cases << compartmentIds(project, compartments);
    return cases.join('|');
}

DamageExtent betweenBulkheads(int compartments) {
    return {.id = "side", .breadth = 4.0, .compartments = compartments, .bulkheadSpacing = 7.0, .bulkheadStep = 3.0};
}

/// Every stretch that is no longer than `longest`, whose ends lie just to either side of a whole metre.
std::vector<std::pair<double, double>> stretchesOf(int from, int to, double longest) {
    std::vector<double> ends;
    for (int metre = from; metre <= to; ++metre) ends.insert(ends.end(), {metre - 0.1, metre + 0.1});
    std::vector<std::pair<double, double>> stretches;
    for (const double low : ends)
        for (const double high : ends)
            if (high > low && high - low <= longest) stretches.emplace_back(low, high);
    return stretches;
}

}  // namespace

class GeneratedCasesTest : public QObject {
    Q_OBJECT

private slots:
    void matchASweepOfBoxes() {
        // Staggered tanks, a short cofferdam, a centre girder and a deck, all on whole metres.
        const std::vector<Bounds> boxes = {
            {{0, -5, 0}, {6, 5, 4}},    {{6, -5, 0}, {13, 0, 1}},   {{6, 0, 0}, {10, 5, 1}},
            {{10, 0, 0}, {20, 5, 1}},   {{13, -5, 0}, {20, 0, 1}},  {{6, -5, 1}, {11, -4, 4}},
            {{11, -5, 1}, {20, -3, 3}}, {{11, -5, 3}, {20, -3, 4}}, {{6, -4, 1}, {11, 3, 4}},
            {{11, -3, 1}, {12, 3, 4}},  {{12, -3, 1}, {20, 3, 4}},  {{6, 3, 1}, {20, 5, 4}}};
        Project project = smallBarge();
        project.hull.form = Barge{20.0, 10.0, 4.0};
        for (const Bounds& box : boxes)
            project.compartments.push_back(boxCompartment("room" + std::to_string(project.compartments.size()), box));
        const auto note = [&](CompartmentSets& sets, const Bounds& damage) {
            std::vector<std::size_t> compartments;
            for (std::size_t compartment = 0; compartment < boxes.size(); ++compartment)
                if (hasVolume(commonBounds(boxes[compartment], damage))) compartments.push_back(compartment);
            if (!compartments.empty()) sets.insert(compartments);
        };
        CompartmentSets side, bottom;
        for (const auto& x : stretchesOf(0, 20, 3.5)) {
            for (const auto& z : stretchesOf(0, 4, kNoEnd)) {
                for (const double depth : {0.5, 1.5, 2.5}) {
                    note(side, {{x.first, -9.0, z.first}, {x.second, depth - 5.0, z.second}});
                    note(side, {{x.first, 5.0 - depth, z.first}, {x.second, 9.0, z.second}});
                }
            }
            for (const auto& y : stretchesOf(-5, 5, 3.5))
                for (const double height : {0.5, 1.5})
                    note(bottom, {{x.first, y.first, -1.0}, {x.second, y.second, height}});
        }
        QVERIFY(side.size() > 40 && bottom.size() > 30);

        const auto ship = built(project);
        const auto generated = [&](const DamageExtent& extent) {
            return generateCases(*ship, {"rule", "Rule", 2.0, {extent}});
        };
        const GeneratedCases fromSide = generated({.length = 3.5, .breadth = 2.5});
        QCOMPARE(fromSide.cases.size(), side.size());
        QVERIFY(compartmentSetsOf(fromSide) == side);
        QVERIFY(compartmentSetsOf(
                    generated({.kind = ExtentKind::Bottom, .length = 3.5, .breadth = 3.5, .height = 1.5})) == bottom);
    }

    void followANarrowingBow() {
        const Scratch scratch;
        Project project = pointedBarge(scratch);
        for (const double aft : {70.0, 83.0, 90.0}) {
            const double forward = aft == 70.0 ? 83.0 : aft == 83.0 ? 90.0 : 100.0;
            const std::string at = std::to_string(static_cast<int>(aft));
            project.compartments.push_back(boxCompartment("db" + at, {{aft, -10, 0}, {forward, 10, 2}}));
            project.compartments.push_back(boxCompartment("wing" + at, {{aft, 3, 2}, {forward, 10, 12}}));
            project.compartments.push_back(boxCompartment("inner" + at, {{aft, -10, 2}, {forward, 3, 12}}));
        }
        const auto ship = built(project);
        const CompartmentSets generated = compartmentSetsOf(
            generateCases(*ship, {"rule", "Rule", 5.0, {{.length = 9.0, .breadth = 4.0}}}, {.starboard = false}));

        // The damage is cut out of each compartment. Its inner face is plane on either side of the knuckle at x = 80.
        const auto opens = [&](std::size_t compartment, const Bounds& window, double depth) {
            const Vec3 inward = normalized({-1.0, -2.0, 0.0});
            for (const Plane& face :
                 {Plane{{0, -1, 0}, depth - 10.0}, Plane{inward, dot(inward, {100.0, -depth, 0.0})}}) {
                std::vector<Plane> planes = planesOf(window);
                planes.push_back(face);
                if (massProperties(clipped(*ship->geometry->compartments[compartment].mesh, planes)).volume > 1e-9)
                    return true;
            }
            return false;
        };
        std::mt19937 random(7);
        const auto share = [&] { return 0.01 + 0.99 * static_cast<double>(random() % 1000) / 999.0; };
        CompartmentSets found;
        for (int trial = 0; trial < 1500; ++trial) {
            const double aft = 68.0 + 30.0 * share(), length = 9.0 * std::sqrt(share()),
                         depth = 4.0 * std::sqrt(share());
            const Bounds window{{aft, -20.0, trial % 3 == 0 ? 3.0 : -1.0},
                                {aft + length, 20.0, trial % 3 == 1 ? 1.0 : 20.0}};
            std::vector<std::size_t> compartments;
            for (std::size_t compartment = 0; compartment < project.compartments.size(); ++compartment)
                if (opens(compartment, window, depth)) compartments.push_back(compartment);
            if (compartments.empty()) continue;
            QVERIFY2(generated.contains(compartments), qPrintable(compartmentIds(project, compartments)));
            found.insert(compartments);
        }
        QVERIFY2(found.size() > 20 && found.size() > generated.size() * 3 / 4,
                 qPrintable(QString::number(found.size())));
        // The inner compartment lies 5.5 m in at x = 83, and beyond 4 m as far as x = 86.
        for (const auto& compartments : generated) QVERIFY(!compartmentIds(project, compartments).contains("inner70"));
    }

    void keepToTheCompartmentStandard() {
        const Project even = bargeDividedAt({0, 25, 50, 75, 100});
        QCOMPARE(fullCases(even, betweenBulkheads(1)), "a|b|c|d");
        QCOMPARE(fullCases(even, betweenBulkheads(2)), "a b|b c|c d");
        QCOMPARE(fullCases(even, betweenBulkheads(3)), "a b c|b c d");
    }

    void closeBulkheadsDoNotBothCount() {
        QCOMPARE(fullCases(bargeDividedAt({0, 40, 46.9, 100}), betweenBulkheads(1)), "a b|b c");
        QCOMPARE(fullCases(bargeDividedAt({0, 40, 47, 100}), betweenBulkheads(1)), "a|b|c");
        // A short peak lies between a bulkhead and the shell.
        QCOMPARE(fullCases(bargeDividedAt({0, 4, 96, 100}), betweenBulkheads(1)), "a|b|c");
    }

    void aLongStepBreachesABulkhead_data() {
        QTest::addColumn<double>("step");
        QTest::addColumn<double>("outermost");
        QTest::addColumn<QString>("cases");
        QTest::newRow("short") << 3.0 << 10.0 << "a|b";
        QTest::newRow("long") << 3.1 << 10.0 << "a b";
        QTest::newRow("long, beyond the penetration") << 10.0 << 6.0 << "a|b";
        QTest::newRow("long, just within it") << 10.0 << 6.1 << "a b";
    }

    void aLongStepBreachesABulkhead() {
        QFETCH(double, step);
        QFETCH(double, outermost);
        QFETCH(QString, cases);
        Project project = bargeDividedAt({0, 50, 100});
        Piece recess = boxCompartment("", {{50, -outermost, 0}, {50 + step, outermost, 3}}).shape.pieces[0];
        project.compartments[0].shape.pieces.push_back(recess);
        recess.deduct = true;
        project.compartments[1].shape.pieces.push_back(recess);
        QCOMPARE(fullCases(project, betweenBulkheads(1)), cases);
    }

    void onlyMainBulkheadsCount() {
        Project project = largeBarge();
        project.compartments = {boxCompartment("db1", {{0, -10, 0}, {30, 10, 2}}),
                                boxCompartment("db2", {{30, -10, 0}, {100, 10, 2}}),
                                boxCompartment("hold1", {{0, -10, 2}, {50, 10, 12}}),
                                boxCompartment("hold2", {{50, -10, 2}, {100, 10, 12}})};
        QCOMPARE(fullCases(project, betweenBulkheads(1)), "db1 db2 hold1|db2 hold2");

        const auto withWings = [&](double inner) {
            project.compartments = {boxCompartment("wing1", {{0, -10, 0}, {50, inner, 12}}),
                                    boxCompartment("wing2", {{50, -10, 0}, {100, inner, 12}}),
                                    boxCompartment("hold", {{0, inner, 0}, {100, 10, 12}})};
            return fullCases(project, betweenBulkheads(1));
        };
        QCOMPARE(withWings(-6.0), "wing1|wing2");
        QCOMPARE(withWings(-7.0), "wing1 wing2 hold");
    }

    void machineryIsExempt() {
        Project project = bargeDividedAt({0, 8, 25, 50, 75, 100});
        project.compartments[1].purpose = project.compartments[3].purpose = Purpose::Machinery;
        DamageExtent extent{.length = 7.0, .breadth = 4.0, .bulkheadSpacing = 7.0, .onlyAftMachinery = true};
        QCOMPARE(fullCases(project, extent), "a b|b c|c d|d e");
        extent.machinery = MachineryDamage::Alone;
        QCOMPARE(fullCases(project, extent), "a|b|c d|d e");
        extent.machinery = MachineryDamage::Spared;
        QCOMPARE(fullCases(project, extent), "a|c d|d e");
        extent.onlyAftMachinery = false;
        QCOMPARE(fullCases(project, extent), "a|c|e");
    }

    void rakingOpensTheOuterBottomAlone() {
        const DamageExtent raking{.kind = ExtentKind::Raking, .length = 50.0, .breadth = 6.0, .height = 1.5};
        QCOMPARE(fullCases(tankBarge(), raking), "db2s db2p db3s db3p peak");
        // The peak alone, and with one or two lengths of either tank or of both.
        QCOMPARE(generatedFor(tankBarge(), raking).cases.size(), 7U);
    }

    void rakingGoesThroughASliver() {
        const DamageExtent raking{.kind = ExtentKind::Raking, .length = 50.0, .breadth = 6.0, .height = 1.5};
        for (const double gap : {0.06, 0.1, 0.149}) {
            Project project = tankBarge();
            for (Compartment& compartment : project.compartments)
                if (compartment.id.text.starts_with("db")) compartment.shape.pieces[0].z.from = gap;
            QCOMPARE(fullCases(project, raking), "db2s db2p db3s db3p peak");
        }
    }

    void areNamedAndReplaced() {
        Project project = tankBarge();
        project.cases() = {{.id = {"side-2S"}, .damage = {{{"wing1s"}}}}};
        const DamageExtent extent{.id = "side", .name = "Side", .length = 7.0, .breadth = 4.0};
        const GeneratedCases first = generatedFor(project, extent);
        QCOMPARE(first.alreadyThere, 1U);
        adoptGeneratedCases(project, first);
        QVERIFY(!hasErrors(built(project)->problems));
        QCOMPARE(findById(project.cases(), CaseId{"side-1"})->name, "Side: engine");
        QCOMPARE(findById(project.cases(), CaseId{"side-2S.2"})->name, "Side, starboard: db1s, wing1s, cargo1");
        QCOMPARE(findById(project.cases(), CaseId{"side-3-4P"})->damage.size(), 6U);

        const Project once = project;
        const GeneratedCases again = generatedFor(project, extent);
        QVERIFY(again.isUpToDate());
        adoptGeneratedCases(project, again);
        QVERIFY(project == once);
        adoptGeneratedCases(project, generatedFor(project, extent, {.lesser = false}));
        QCOMPARE(project.cases().size(), 1U + 2 * 4);
    }

    void refuseTooManyCompartments() {
        Project project = largeBarge();
        for (int x = 0; x < 20; ++x)
            for (int z = 0; z < 16; ++z)
                project.compartments.push_back(
                    boxCompartment("room" + std::to_string(project.compartments.size()),
                                   {{5.0 * x, -10, 0.75 * z}, {5.0 * x + 5, 10, 0.75 * z + 0.75}}));
        QVERIFY_THROWS_EXCEPTION(InputError, generatedFor(project, {.breadth = 4.0}));
    }
};

FLOODLINE_TEST(GeneratedCasesTest)
#include "GeneratedCasesTest.moc"
