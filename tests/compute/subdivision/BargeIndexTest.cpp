#include <fmt/format.h>

#include "compute/subdivision/IndexTables.h"
#include "tests/compute/subdivision/BoxShip.h"
#include "tests/compute/subdivision/IndexBarges.h"

using namespace floodline;
using namespace floodline::testing;

namespace {

constexpr double kWingSide = 6.0, kTankTop = 1.5, kBulkheadDeck = 8.0, kBargePermeability = 0.95;

Bounds boxOfZones(std::size_t first, std::size_t last, double starboard, double port, double bottom, double top) {
    return {{kKnownLimits[first], starboard, bottom}, {kKnownLimits[last + 1], port, top}};
}

/// One compartment in each zone, or else a double bottom, two wings and a hold under a deck, and a compartment above
/// it.
Project subdividedBarge(bool hasWings, double kg, int passengers = 0) {
    Project project = indexBarge({kKnownLimits.begin(), kKnownLimits.end()}, kg);
    for (std::size_t zone = 0; zone < 5; ++zone) {
        const auto add = [&](const char* name, double starboard, double port, double bottom, double top) {
            project.compartments.push_back(boxCompartment(fmt::format("{}{}", name, zone + 1),
                                                          boxOfZones(zone, zone, starboard, port, bottom, top),
                                                          kBargePermeability));
        };
        if (!hasWings) {
            add("room", -10, 10, 0, 12);
            continue;
        }
        add("bottom", -10, 10, 0, kTankTop);
        add("starboard", -10, -kWingSide, kTankTop, kBulkheadDeck);
        add("hold", -kWingSide, kWingSide, kTankTop, kBulkheadDeck);
        add("port", kWingSide, 10, kTankTop, kBulkheadDeck);
        add("upper", -10, 10, kBulkheadDeck, 12);
    }
    if (passengers > 0 && project.subdivision()) {
        project.subdivision()->shipType = ShipType::Passenger;
        project.subdivision()->persons = passengers;
    }
    return project;
}

/// A partial index, with each damage written out. She is symmetric, so one side stands for both.
struct WorkedBarge {
    double draft = 0.0, kg = 0.0;
    int passengers = 0;

    double factorWithOpen(const std::vector<Bounds>& boxes) const {
        BoxShip ship{draft, kg};
        for (const Bounds& box : boxes) ship.open.push_back({box, kBargePermeability});
        const BoxResidual left = residualOf(ship);
        const double least = passengers > 0 ? 7.0 : 25.0, most = passengers > 0 ? 15.0 : 30.0;
        const double k = left.heel <= least  ? 1.0
                         : left.heel >= most ? 0.0
                                             : std::sqrt((most - left.heel) / (most - least));
        const double s = k * std::pow(std::min(left.gzMax, 0.12) / 0.12 * std::min(left.range, 16.0) / 16.0, 0.25);
        // The crowd's moment is far above the wind's 120 × 100 × (12 − d) × 6 / 9806.
        const double crowd = 0.075 * passengers * 0.45 * 20.0;
        return passengers > 0 ? s * std::clamp((left.gzMax - 0.04) * 2050.0 * draft / crowd, 0.0, 1.0) : s;
    }

    double plain() const {
        double index = 0.0;
        for (const KnownGroup& group : kKnownGroups)
            index += group.p * factorWithOpen({boxOfZones(group.first, group.last, -10, 10, 0, 12)});
        return index;
    }

    double withWings() const {
        const double v = 0.8 * (kBulkheadDeck - draft) / 7.8;
        double index = 0.0;
        for (const KnownGroup& group : kKnownGroups) {
            const Bounds bottom = boxOfZones(group.first, group.last, -10, 10, 0, kTankTop);
            const Bounds upper = boxOfZones(group.first, group.last, -10, 10, kBulkheadDeck, 12);
            for (const bool reachesHold : {false, true}) {
                const Bounds side = boxOfZones(group.first, group.last, -10, reachesHold ? kWingSide : -kWingSide,
                                               kTankTop, kBulkheadDeck);
                const double low = std::min(factorWithOpen({bottom, side}), factorWithOpen({side}));
                const double high = std::min(
                    {factorWithOpen({bottom, side, upper}), factorWithOpen({side, upper}), factorWithOpen({upper})});
                index += (reachesHold ? group.p - group.withinFifth : group.withinFifth) * (v * low + (1.0 - v) * high);
            }
        }
        return index;
    }
};

}  // namespace

class BargeIndexTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheWorkedIndex_data() {
        QTest::addColumn<bool>("hasWings");
        QTest::addColumn<double>("kg");
        QTest::addColumn<int>("passengers");
        QTest::newRow("cargo") << false << 8.3 << 0;
        QTest::newRow("cargo, wings and decks") << true << 7.6 << 0;
        QTest::newRow("passengers") << false << 8.0 << 2000;
        QTest::newRow("passengers, wings and decks") << true << 6.5 << 2000;
    }
    void agreesWithTheWorkedIndex() {
        QFETCH(bool, hasWings);
        QFETCH(double, kg);
        QFETCH(int, passengers);
        const SubdivisionIndex index = indexOf(subdividedBarge(hasWings, kg, passengers));
        ByDraft<double> worked{};
        for (std::size_t draft = 0; draft < kIndexDrafts; ++draft) {
            const WorkedBarge barge{kBargeDrafts[draft], kg, passengers};
            worked[draft] = hasWings ? barge.withWings() : barge.plain();
            COMPARE_NEAR(index.partial[draft], worked[draft], 1e-4);  // what its steps of heel leave
        }
        COMPARE_NEAR(index.attained, 0.4 * worked[0] + 0.4 * worked[1] + 0.2 * worked[2], 1e-4);
        const auto isBetween = [](const Survival& each) { return each.s > 0.05 && each.s < 0.95; };
        QVERIFY(std::ranges::any_of(index.survivals, isBetween));
    }

    void lossesMakeUpTheRest() {
        const Project project = subdividedBarge(true, 7.6);
        const SubdivisionIndex index = indexOf(project);
        const std::vector<RankedDamage> ranked = rankedDamages(index);
        QCOMPARE(ranked.size(), 4 * zoneGroupScores(index).size());
        QVERIFY(std::ranges::all_of(ranked, &RankedDamage::isBothSides));
        QVERIFY(std::ranges::is_sorted(ranked, std::greater(), &RankedDamage::loss));
        double byDamage = 0.0, byGroup = 0.0;
        for (const RankedDamage& each : ranked) byDamage += each.loss;
        for (const ZoneGroupScore& group : zoneGroupScores(index)) byGroup += group.p * group.meanS;
        COMPARE_NEAR(byDamage, 1.0 - index.attained, 1e-12);
        COMPARE_NEAR(byGroup, index.attained, 1e-12);
        QCOMPARE(rankedDamages(index, {0, Side::Port, ZoneGroup{3, 4}}).size(), std::size_t{4});
    }

    void eachPartialIndexMustPassToo() {
        SubdivisionIndex index = indexOf(subdividedBarge(false, 5.0));
        QCOMPARE(index.verdict(), RuleVerdict::Pass);
        index.partial[2] = 0.49 * index.required;
        QCOMPARE(index.verdict(), RuleVerdict::Fail);
        QVERIFY(indexVerdictText(index).ends_with("but the index at dl is below 0.2460."));
    }

    void mirrorImagesAreFloatedOnceAndNothingElseIs() {
        const Project symmetric = subdividedBarge(true, 7.6);
        const SubdivisionIndex once = indexOf(symmetric);
        Project project = symmetric;
        for (Compartment& compartment : project.compartments)
            if (compartment.id.text.starts_with("port")) compartment.permeability = kBargePermeability + 1e-7;
        const SubdivisionIndex twice = indexOf(project);
        QVERIFY(twice.floated > 3 * once.floated / 2);
        for (std::size_t damage = 0; damage < once.damages.size(); ++damage)
            COMPARE_NEAR(once.survivalOf(damage, 0)->s, twice.survivalOf(damage, 0)->s, 1e-4);

        const auto sidesDiffer = [](const Project& changed) {
            return !std::ranges::all_of(rankedDamages(indexOf(changed)), &RankedDamage::isBothSides);
        };
        project = symmetric;
        findById(project.compartments, CompartmentId{"port4"})->permeability = 0.5;
        QVERIFY(sidesDiffer(project));
        project = symmetric;
        project.hull.appendages = {{"sponson", Piece{{30.0, 70.0}, {10.0, 12.0}, {6.0, 12.0}}}};
        QVERIFY(sidesDiffer(project));
    }

    void aFlatFaceOnTheWaterlineLeavesKgAlone() {
        for (const Extent& heights : {Extent{3.0, 5.0}, Extent{5.0, 7.0}}) {
            for (const double hair : {0.0, 1e-9, -1e-9, 1e-7, -1e-7, 1e-6, -1e-6, 2e-5}) {
                Project project = subdividedBarge(false, 7.6);
                project.hull.appendages = {{"sponsons", Piece{{0.0, 100.0}, {-12.0, 12.0}, heights}}};
                const double sponsons = heights.from == Boundary(3.0) ? 1.025 * 800.0 : 0.0;
                project.conditions()[0].weights[0].mass = (10250.0 + sponsons) * (1.0 + hair);
                const ShipLoad load = indexOf(project).basis.conditions[0].load;
                COMPARE_NEAR(load.solidMoment.z / load.solidMass, 7.6, 1e-9);
            }
        }
    }

    void memoryChangesNoResult() {
        Project project = subdividedBarge(true, 7.6);
        ShipBuilder builder;
        Solver solver(SolverOptions{{DeviceChoice::Kind::Cpu}}, Solver::Memory::Kept);
        const auto again = [&] {
            return subdivisionIndexOf(*builder.build(std::make_shared<const Project>(project)), solver);
        };
        const SubdivisionIndex first = again();
        QCOMPARE(again().record.recalled, first.floated);
        project.compartments.back().shape.pieces.front().z.to = 9.0;
        const SubdivisionIndex edited = again();
        QVERIFY(edited.record.recalled < edited.floated && edited.record.recalled > 2 * edited.floated / 3);
        QVERIFY(edited.partial == indexOf(project).partial);
        QVERIFY(edited.attained > first.attained);
    }

    void whatIsLeftOutIsAssumedAndSaid() {
        Project project = subdividedBarge(true, 7.6);
        const SubdivisionIndex typed = indexOf(project);
        project.subdivision().reset();
        const SubdivisionIndex assumed = indexOf(project);
        QCOMPARE(assumed.basis.zoneLimits, typed.basis.zoneLimits);
        COMPARE_NEAR(assumed.attained, typed.attained, 1e-12);
        QCOMPARE(assumed.notes.size(), typed.notes.size() + 6);  // the type, the zones, the breadth and three drafts

        project.conditions().erase(project.conditions().begin() + 1);
        const IndexCondition made = indexOf(project).basis.conditions[1];
        const auto gmAt = [](double draft) { return draft / 2.0 + 400.0 / (12.0 * draft) - 7.6; };
        QVERIFY(!made.id);
        COMPARE_NEAR(made.draft, 4.2, 1e-6);
        COMPARE_NEAR(made.upright.slope, 0.6 * gmAt(5.0) + 0.4 * gmAt(3.0), 1e-6);
    }

    void saysWhatIsWrong_data() {
        using Change = std::function<void(Project&, Subdivision&)>;
        QTest::addColumn<Change>("change");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* words, const Change& change) { QTest::newRow(words) << change << words; };
        row("need both ends", [](Project&, Subdivision& s) { s.zoneLimits = {5.0}; });
        row("leave no zone between x = 50 and 50", [](Project&, Subdivision& s) {
            s.zoneLimits = {0.0, 50.0, 50.00001, 100.0};
        });
        row("miss the hull", [](Project&, Subdivision& s) { s.zoneLimits = {200.0, 300.0}; });
        row("the limit is 101", [](Project&, Subdivision& s) {
            for (int more = 1; more < 100; ++more) s.zoneLimits.emplace_back(100.0 + more);
        });
        row("no compartments to flood", [](Project& p, Subdivision&) { p.compartments.clear(); });
        row("sinks her while she is intact", [](Project& p, Subdivision&) { p.conditions()[0].weights[0].mass = 3e4; });
        row("It has 'ro_ro_gz'", [](Project& p, Subdivision&) { setIndexParameter(p, "roro", 1.0); });
        row("must be 1 for yes", [](Project& p, Subdivision&) { setIndexParameter(p, "cross_centreline", 2.0); });
    }
    void saysWhatIsWrong() {
        using Change = std::function<void(Project&, Subdivision&)>;
        QFETCH(Change, change);
        QFETCH(QString, words);
        Project project = subdividedBarge(false, 7.0);
        if (project.subdivision()) change(project, *project.subdivision());
        Problems problems;
        try {
            problems = indexOf(project).notes;
        } catch (const InputError& error) {
            problems = error.problems();
        }
        QString said;
        for (const Problem& problem : problems) said += QString::fromStdString(problem.text() + "\n");
        QVERIFY2(said.contains(words), qPrintable(said));
    }
};

FLOODLINE_TEST(BargeIndexTest)
#include "BargeIndexTest.moc"
