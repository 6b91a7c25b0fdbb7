// A run that goes beyond what the project describes must not end "afloat, at rest".
#include "compute/flooding/FloodTables.h"
#include "tests/compute/flooding/Floods.h"
#include "tests/support/Barges.h"

namespace floodline::testing {
namespace {

/// She survives her forward compartment, but not the hold behind its door.
Project bargeWithDoor() {
    Project project = floodBarge({60.0, 16.0, 5.0}, 2.5, 4.0);
    addBoxCompartment(project, "fore", {{52.0, -8.0, 0.0}, {60.0, 8.0, 5.0}}, 0.95);
    addBoxCompartment(project, "hold", {{10.0, -8.0, 0.0}, {52.0, 8.0, 5.0}}, 0.95);
    addHole(project, "door", "fore", "hold", {52.0, 0.0, 1.0}, 1.6);
    project.cases()[0].breaches = {{{"fore"}, {56.0, -8.0, 0.5}, 1.0}};
    return project;
}

using DoorChange = std::function<void(Project&, Opening&)>;

}  // namespace

class FloodGapsTest : public QObject {
    Q_OBJECT

private slots:
    void verdict_data() {
        QTest::addColumn<DoorChange>("change");
        QTest::addColumn<RuleVerdict>("verdict");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, RuleVerdict verdict, const char* words, const DoorChange& change) {
            QTest::newRow(name) << change << verdict << words;
        };
        constexpr RuleVerdict kWithheld = RuleVerdict::NotAssessed;
        row("door with a size", RuleVerdict::Fail, "capsizes", [](Project&, Opening&) {});
        row("door without", kWithheld, "Give it an 'area'", [](Project&, Opening& door) { door.area.reset(); });
        row("wet from the start", kWithheld, "Give it an 'area'", [](Project& p, Opening& door) {
            door.area.reset();
            p.cases()[0] = {.id = {"open"}, .damage = {{{"fore"}}}};
        });
        row("shut, but leaks", kWithheld, "Give it an 'area'", [](Project&, Opening& door) {
            door.area.reset();
            door.door = Door{DoorClass::AHinged};
        });
        row("out of reach", RuleVerdict::Pass, "comes to rest", [](Project&, Opening& door) {
            door.area.reset();
            door.position.z = 4.9;
        });
        row("watertight", RuleVerdict::Pass, "comes to rest", [](Project&, Opening& door) {
            door.area.reset();
            door.kind = Tightness::Watertight;
        });
        row("opened after the run", kWithheld, "longer duration", [](Project& p, Opening& door) {
            door.kind = Tightness::Watertight;
            p.cases()[0].actions = {{door.id, OpeningState::Open, 5000.0}};
        });
        row("far from its bulkhead", kWithheld, "outside", [](Project&, Opening& door) {
            door.position = {20.0, 0.0, 4.9};
        });
        row("compartments that overlap", kWithheld, "share", [](Project& p, Opening& door) {
            door.kind = Tightness::Watertight;
            addBoxCompartment(p, "store", {{54.0, -2.0, 0.0}, {58.0, 2.0, 5.0}});
        });
        row("breach far from its compartment", kWithheld, "outside", [](Project& p, Opening& door) {
            door.kind = Tightness::Watertight;
            p.cases()[0].breaches[0].position = {20.0, -8.0, 4.0};
        });
        row("space that is not modelled", kWithheld, "not modelled", [](Project&, Opening& door) {
            door = {.id = {"hatch"}, .position = {58.0, 8.0, 3.0}};
        });
    }
    void verdict() {
        QFETCH(DoorChange, change);
        QFETCH(RuleVerdict, verdict);
        QFETCH(QString, words);
        Project project = bargeWithDoor();
        change(project, project.openings()[0]);
        const FloodRun run = flooded(project, 3600.0, 600.0).run;
        QCOMPARE(run.verdict(), verdict);
        const QString text = QString::fromStdString(floodOutcomeText(run));
        QVERIFY2(text.contains(words), qPrintable(text));
        QCOMPARE(cellAt(floodSummaryTable(run), "status") == Cell("not_assessed"), run.isWithheld());
    }

    /// With her forward compartment flooded she floats, but with the bow under.
    void theRimOfAnUnconfirmedDeckIsAGap() {
        const Scratch scratch;
        Mesh hull = boxMesh({{0, -8, 0}, {60, 8, 4}});
        std::erase_if(hull.triangles, [&](const Triangle& face) {
            return std::ranges::all_of(face, [&](std::uint32_t vertex) { return hull.vertices[vertex].z == 4.0; });
        });
        Project project = floodBarge({60.0, 16.0, 4.0}, 2.5, 3.0);
        project.hull.form = meshFile(scratch, "open.obj", hull);
        addBoxCompartment(project, "fore", {{52.0, -8.0, 0.0}, {60.0, 8.0, 4.0}}, 0.95);
        project.cases()[0].breaches = {{{"fore"}, {56.0, -8.0, 0.5}, 1.0}};
        QCOMPARE(flooded(project, 3600.0, 600.0).run.verdict(), RuleVerdict::NotAssessed);
        std::get<MeshSource>(project.hull.form).deckConfirmed = true;
        QCOMPARE(flooded(project, 3600.0, 600.0).run.verdict(), RuleVerdict::Pass);
    }

    void scenariosAreWithheldAlike() {
        Project project = bargeWithDoor();
        project.openings()[0].area.reset();
        const FloodEnsemble ensemble = simulateEnsemble(*built(project), {.condition = {"load"}, .runsOn = true},
                                                        {{"bow", project.cases()[0].breaches}});
        QCOMPARE(ensemble.survivorCount(), 0);
        QCOMPARE(ensemble.withheldCount(), 1);
    }
};

FLOODLINE_TEST(FloodGapsTest)

}  // namespace floodline::testing

#include "FloodGapsTest.moc"
