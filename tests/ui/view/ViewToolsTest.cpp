#include <QAction>
#include <QUndoStack>

#include "tests/ui/view/ShownPanel.h"
#include "ui/paint/drawing/OpeningMarks.h"
#include "ui/views/scene/StandingWave.h"
#include "ui/views/vtk/Captions.h"

namespace floodline {
namespace {

using testing::ShownPanel;

void dragPointer(SceneView& view, QPoint from, QPoint to, bool letsGo = true) {
    QTest::mousePress(&view, Qt::LeftButton, {}, from);
    QTest::mouseMove(&view, (from + to) / 2);
    QTest::mouseMove(&view, to);
    if (letsGo) QTest::mouseRelease(&view, Qt::LeftButton, {}, to);
}

/// The first mode across the barge's tank, which is 4 × 10 m and filled to 2.5 m.
std::shared_ptr<PlayedMode> modeAcrossTheTank() {
    auto mode = std::make_shared<PlayedMode>(PlayedMode{.compartment = {"tank"}, .period = 1.0});
    constexpr std::uint32_t kStrips = 20;
    for (std::uint32_t i = 0; i <= kStrips; ++i) {
        const double y = -5.0 + 10.0 * i / kStrips;
        mode->surface.vertices.insert(mode->surface.vertices.end(), {{4.0, y, 2.5}, {8.0, y, 2.5}});
        mode->elevation.resize(mode->surface.vertices.size(), 7.0 * std::sin(radians(18.0 * y)));
        if (i == kStrips) break;
        mode->surface.triangles.push_back({2 * i, 2 * i + 1, 2 * i + 3});
        mode->surface.triangles.push_back({2 * i, 2 * i + 2, 2 * i + 3});  // wound the other way
    }
    return mode;
}

}  // namespace

class ViewToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aClickAnswersWithThePointAndItsCompartments() {
        ShownPanel shown;
        QVERIFY(shown.open());
        std::vector<std::optional<PickedPoint>> answers;
        const auto ask = [&](PickTarget target) {
            shown.workspace.tools.askForPoint("Click", target, this,
                                              [&](const auto& point) { answers.push_back(point); });
            QCoreApplication::processEvents();
            return shown.settle();
        };
        QVERIFY(ask(PickTarget::Hull));
        QTest::mouseClick(&shown.view, Qt::LeftButton, {}, QPoint(630, 5));
        QVERIFY(answers.empty());
        const Vec3 onSide{21.0, -5.0, 3.0};
        QTest::mouseClick(&shown.view, Qt::LeftButton, {}, shown.at(onSide));
        QTest::mouseDClick(&shown.view, Qt::LeftButton, {}, shown.at(onSide));
        QCOMPARE(answers.size(), 1U);
        COMPARE_NEAR(length(answers[0].value_or(PickedPoint()).position - onSide), 0.0, 0.15);  // a pixel
        QCOMPARE(answers[0]->position.y, -5.0);
        QVERIFY(answers[0]->normal == Vec3({0.0, -1.0, 0.0}));
        QVERIFY(answers[0]->behind == CompartmentId{"starboard"} && !answers[0]->before);
        QVERIFY(shown.workspace.selection.compartments().empty());
        QCOMPARE(shown.workspace.document.undoStack()->count(), 0);

        QVERIFY(shown.press(Qt::Key_2) && ask(PickTarget::HullOrCompartment) && shown.press(Qt::Key_Space));
        QTest::mouseClick(&shown.view, Qt::LeftButton, {}, shown.at(onSide));
        QCOMPARE(answers.size(), 2U);
        QCOMPARE(answers[1]->position.y, 0.0);
        QVERIFY(answers[1]->before == CompartmentId{"starboard"} && answers[1]->behind == CompartmentId{"port"});

        QVERIFY(ask(PickTarget::Hull) && shown.press(Qt::Key_Escape));
        QVERIFY(answers.size() == 3 && !answers[2] && !shown.workspace.tools.question());
    }

    /// She floats level at 2 m. Held at 20°, the sea stands 1.82 m higher at the starboard side.
    void openingsKnowTheirHeights() {
        Project project = testing::viewedBarge();
        const CompartmentId hold{"hold"};
        project.openings() = {
            {.id = {"vent"}, .from = Outside::Air, .to = hold, .position = {33.0, -5.0, 3.0}, .area = 0.1},
            {.id = {"port"}, .to = hold, .position = {31.0, -5.0, 1.0}, .kind = Tightness::Watertight, .area = 0.1},
            {.id = {"door"},
             .from = CompartmentId{"port"},
             .to = CompartmentId{"starboard"},
             .position = {20.0, 0.0, 1.5},
             .width = 1.0,
             .height = 2.0,
             .normal = Vec3{0.0, 1.0, 0.0},
             .type = OpeningType::Door}};
        ShownPanel shown;
        QVERIFY(shown.open(project));
        const auto openings = [&] { return shown.view.exhibit().scene->openings; };
        COMPARE_NEAR(openings()[0].height.value_or(0.0), 1.0, 1e-6);
        COMPARE_NEAR(openings()[2].height.value_or(0.0), -1.5, 1e-6);  // its sill
        QVERIFY(std::ranges::none_of(openings(), &SceneOpening::isImmersed));
        QCOMPARE(Captions::description(openings()[0], shown.view.exhibit().scene->bounds),
                 "vent\nUnprotected opening, from air to hold\n1.00 m above the sea");
        const auto isMarked = [&](std::size_t index) { return shown.view.look().shows(openings()[index]); };
        QVERIFY(!isMarked(0));
        shown.panel.findChild<QAction*>("showOpenings")->trigger();
        QVERIFY(shown.settle());
        const QPoint vent = shown.at(project.openings()[0].position);
        QCOMPARE(shown.panel.picture().pixelColor(vent), tightnessColour(Tightness::Unprotected));

        QTest::mouseClick(&shown.view, Qt::LeftButton, {}, vent + QPoint(3, 2));
        QVERIFY(shown.workspace.tools.selectedOpening() == OpeningId{"vent"});
        QVERIFY(shown.workspace.selection.compartments().empty());
        QVERIFY(shown.press(Qt::Key_Escape) && !shown.workspace.tools.selectedOpening());

        shown.workspace.selection.setHeldHeel(radians(20.0));
        QVERIFY(shown.settle());
        QVERIFY(openings()[0].isImmersed && !openings()[1].isImmersed && !openings()[2].isImmersed);
        shown.panel.findChild<QAction*>("showOpenings")->trigger();
        QVERIFY(isMarked(0) && !isMarked(1));

        project.cases().front().breaches = {{{"starboard"}, {20.0, -5.0, 1.0}, 0.5}};
        QVERIFY(shown.open(project));
        QVERIFY(openings()[2].isImmersed);
        const auto breachColour = [&] { return shown.panel.picture().pixelColor(shown.at({20.0, -5.0, 1.0})); };
        QCOMPARE(breachColour(), floodAlarmColour());
        shown.panel.findChild<QAction*>("showBreaches")->trigger();
        QVERIFY(shown.settle() && breachColour() != floodAlarmColour());
    }

    void theBoxSlidesAlongOneAxisAndItsKnobsSizeIt() {
        ShownPanel shown;
        QVERIFY(shown.open());
        ViewTools& tools = shown.workspace.tools;
        const Bounds start{{10.0, -5.0, 0.0}, {16.0, -2.0, Bounds::kFar}};
        tools.setDamageBox(start);
        QCoreApplication::processEvents();
        QVERIFY(shown.settle());
        const Camera camera = shown.view.camera();

        dragPointer(shown.view, shown.at({11.0, -5.0, 1.0}), shown.at({23.0, -5.0, 1.0}));
        Bounds box = tools.damageBox().value_or(Bounds());
        COMPARE_NEAR(box.min.x, 22.0, 0.2);  // two pixels
        COMPARE_NEAR(box.size().x, 6.0, 1e-9);
        QVERIFY(box.min.y == -5.0 && box.max.y == -2.0 && box.min.z == 0.0 && box.max.z == Bounds::kFar);

        const double middle = 0.5 * 1.35 * 5.0;  // of what is drawn of its height
        dragPointer(shown.view, shown.at({box.max.x, -3.5, middle}), shown.at({35.0, -3.5, middle}));
        QCOMPARE(tools.damageBox()->min.x, box.min.x);
        COMPARE_NEAR(tools.damageBox()->max.x, 35.0, 0.2);

        box = *tools.damageBox();
        dragPointer(shown.view, shown.at({24.0, -5.0, 1.0}), shown.at({24.0, -5.0, 3.0}), false);
        COMPARE_NEAR(tools.damageBox()->min.z, 2.0, 0.2);
        QTest::keyClick(&shown.view, Qt::Key_Escape);
        QTest::mouseRelease(&shown.view, Qt::LeftButton);
        QVERIFY(tools.damageBox() == box && shown.view.camera() == camera);

        tools.setDamageBox(Bounds{{20.0, -5.0, 2.0}, {20.5, -4.5, 2.5}});  // smaller than a knob
        dragPointer(shown.view, shown.at({20.25, -5.0, 2.25}), shown.at({30.25, -5.0, 2.25}));
        COMPARE_NEAR(tools.damageBox()->min.x, 30.0, 0.3);
        COMPARE_NEAR(tools.damageBox()->size().x, 0.5, 1e-9);

        tools.setReachedCompartments({{"hold"}});
        QVERIFY(shown.view.look().reached.contains({"hold"}));
        QVERIFY(shown.press(Qt::Key_Escape) && !tools.damageBox() && shown.view.look().reached.empty());
    }

    void aModeKeepsItsVolumeAndPlaysOnlyInSight() {
        const std::shared_ptr<PlayedMode> mode = modeAcrossTheTank();
        const StandingWave wave(mode->surface, mode->elevation, *makeBody(boxMesh({{4, -5, 0}, {8, 5, 5}})), {});
        COMPARE_NEAR(wave.amplitude(), 1.0, 1e-12);
        COMPARE_NEAR(massProperties(wave.depths()->mesh).volume, 40.0 * 1.5, 1e-9);
        COMPARE_NEAR(wave.at(0.0)->mesh.vertices[0].z, 1.5, 1e-12);
        COMPARE_NEAR(wave.at(radians(180.0))->mesh.vertices[0].z, 3.5, 1e-12);
        const BodyPtr body = wave.at(0.4);
        double above = 0.0;  // the volume between the trough's level and the surface
        for (const auto& [a, b, c] : body->mesh.triangles) {
            const std::vector<Vec3>& at = body->mesh.vertices;
            above += 0.5 * cross(at[b] - at[a], at[c] - at[a]).z * ((at[a].z + at[b].z + at[c].z) / 3.0 - 1.5);
        }
        COMPARE_NEAR(above, 40.0, 1e-9);

        ShownPanel shown;
        QVERIFY(shown.open() && shown.press(Qt::Key_4));
        shown.workspace.tools.playMode(mode);
        const Vec3 overTheLevel{4.0, -4.6, 2.9};
        QTRY_VERIFY_WITH_TIMEOUT(shown.view.look().wave && shown.shows(CompartmentState::Filled, overTheLevel), 30000);
        QTRY_VERIFY_WITH_TIMEOUT(!shown.shows(CompartmentState::Filled, overTheLevel), 30000);
        shown.panel.hide();
        const std::optional<ShownWave> last = shown.view.look().wave;
        QTest::qWait(150);
        QVERIFY(shown.view.look().wave == last);
        shown.workspace.tools.playMode(nullptr);
        QVERIFY(!shown.view.look().wave);
    }

    void drawsLargerThanTheScreen() {
        ShownPanel shown;
        QVERIFY(shown.open());
        std::optional<QImage> large;
        shown.view.drawPicture(2.0, [&](const QImage& picture) { large = picture; });
        QTRY_VERIFY_WITH_TIMEOUT(large, 60000);
        QCOMPARE(large->size(), 2 * shown.view.size());
        const QPoint inTank = shown.at({6.0, -5.0, 0.8});
        COMPARE_NEAR(large->pixelColor(2 * inTank).hsvHue(), QColor(testing::kTankColour).hsvHue(), 15);
    }
};

FLOODLINE_TEST(ViewToolsTest)

}  // namespace floodline

#include "ViewToolsTest.moc"
