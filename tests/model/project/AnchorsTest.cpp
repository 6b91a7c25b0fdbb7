#include "model/core/Files.h"
#include "model/project/Anchors.h"
#include "model/project/Edits.h"
#include "model/project/ProjectFile.h"
#include "model/project/References.h"
#include "model/project/Validate.h"
#include "tests/support/Testing.h"

using namespace floodline;

/// Frames lie 0.5 m apart. "Engine" is at frame 30, "Wing" at y = 4 and "Main deck" at z = 6.
class AnchorsTest : public QObject {
    Q_OBJECT

    static Project example() { return readProject(VERSION_2_FILE).project; }
    /// The vent, the two ends of the pipe, and the breach.
    static std::vector<Vec3> pointsOf(Project project) {
        followAnchors(project);
        return {project.openings()[0].position, project.openings()[1].position,
                project.openings()[1].outlet.value_or(Vec3()), project.cases()[0].breaches[0].position};
    }

private slots:
    void areFollowedOnReading() {
        QVERIFY(example().openings()[0].position == (Vec3{10, -4, 6.76}));
        const auto project = std::make_shared<const Project>(example());
        QVERIFY(withReferencesFollowed(project) == project);
    }

    void followDecksBulkheadsAndFrames() {
        Project project = example();
        project.frames.spacings[0].spacing = 0.6;
        project.bulkheads[1].position = 3.0;
        project.bulkheads[2].position = 5.5;
        const std::vector<Vec3> moved{{10, -3, 6.26}, {18, 0, 1}, {20, 3, 1}, {25.5, -6, 0.5}};
        QVERIFY(pointsOf(project) == moved);
        QVERIFY(withReferencesFollowed(std::make_shared<const Project>(project))->openings()[0].position == moved[0]);
    }

    void surviveRenamingAndRemoval() {
        Project project = example();
        for (const Bulkhead& plane : example().bulkheads)
            QVERIFY(renameBulkhead(project, plane.name, plane.name + "s"));
        QVERIFY(project.openings()[0].positionAnchors == (Anchors{"", "-Wings", "Main decks+0.76"}));
        QVERIFY(validate(project).empty());
        for (const Bulkhead& plane : example().bulkheads) removeBulkhead(project, plane.name + "s");
        QVERIFY(validate(project).empty());
        QVERIFY(pointsOf(project) == pointsOf(example()));
        QVERIFY(project.openings()[1].positionAnchors == Anchors{"#30"});
    }

    void thoseThatNameNothingAreErrors() {
        Project project = example();
        project.openings()[0].positionAnchors[2] = "Main dek+1";
        project.openings()[1].outletAnchors[0] = "Wing";
        project.cases()[0].breaches[0].positionAnchors[1] = "#3";
        std::vector<std::string> pointers;
        for (const Problem& problem : validate(project))
            if (problem.severity == Severity::Error) pointers.push_back(problem.pointer);
        QCOMPARE(pointers, (std::vector<std::string>{"/cases/0/breaches/0/position/1", "/openings/0/position/2",
                                                     "/openings/1/outlet/0"}));
        const QByteArray empty = QByteArray::fromStdString(readFile(VERSION_2_FILE)).replace("-Wing", "");
        QVERIFY_THROWS_EXCEPTION(InputError, parseProject(empty.toStdString(), "a.floodline"));
    }

    void aPointOnAWallTakesItsName() {
        Project project = example();
        project.compartments[0].shape.pieces[0].z.from = "Main deck-4";
        const std::array<std::optional<CompartmentId>, 2> compartments{std::nullopt, CompartmentId{"ER"}};
        const auto anchorsAt = [&](Vec3 point, Vec3 normal, double centreplane = 0.0) {
            return anchorsOnWall(project, centreplane, point, normal, compartments);
        };
        QVERIFY(anchorsAt({15, 4, 3}, {-1, 0, 0}) == Anchors{"Engine"});
        QVERIFY(anchorsAt({5, 1, 2}, {0, 0, 1}) == (Anchors{"", "", "Main deck-4"}));
        QVERIFY(anchorsAt({5, -4, 3}, {0, 1, 0}) == (Anchors{"", "-Wing"}));
        QVERIFY(anchorsAt({5, -2, 3}, {0, 1, 0}, 1.0) == (Anchors{"", "-Wing+2"}));
        QVERIFY(anchorsAt({5, 6, 3}, {0, 1, 0}) == Anchors{});
        QVERIFY(anchorsAt({15, 4, 6}, {0.6, 0, 0.8}) == Anchors{});
    }
};

FLOODLINE_TEST(AnchorsTest)
#include "AnchorsTest.moc"
