#include <QAction>
#include <QApplication>
#include <QMenu>
#include <QScopeGuard>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>
#include <QUndoStack>

#include "tests/ui/view/ShownPanel.h"
#include "ui/document/CaseEdits.h"
#include "ui/views/vtk/SceneLayout.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

using testing::ShownPanel;

constexpr Vec3 kOnStarboardWing{21.5, -5.0, 1.0};

}  // namespace

class ShipViewTest : public QObject {
    Q_OBJECT

private slots:
    void clickSelectsButDoesNotDamage() {
        ShownPanel shown;
        QVERIFY(shown.open());
        QVERIFY2(!shown.panel.picture().isNull(), "OpenGL 3.2 is needed");
        QTest::mouseClick(&shown.view, Qt::LeftButton, {}, shown.at(kOnStarboardWing));
        QVERIFY(shown.workspace.selection.compartments() == std::vector<CompartmentId>{{"starboard"}});
        QTest::mouseClick(&shown.view, Qt::LeftButton, Qt::ControlModifier, shown.at({33.0, -5.0, 2.0}));
        QCOMPARE(shown.workspace.selection.compartments().size(), 2U);
        QCOMPARE(shown.workspace.document.undoStack()->count(), 0);
        QTest::mouseClick(&shown.view, Qt::LeftButton, {}, QPoint(630, 5));
        QVERIFY(shown.workspace.selection.compartments().empty());
    }

    void doubleClickOpensACompartmentAndThePictureFollows() {
        ShownPanel shown;
        QVERIFY(shown.open());
        const QImage intact = shown.panel.picture();
        QVERIFY(!shown.shows(CompartmentState::Open, kOnStarboardWing));
        QTest::mouseDClick(&shown.view, Qt::LeftButton, {}, shown.at(kOnStarboardWing));
        QVERIFY(compartmentDamage(shown.workspace, {"starboard"}) == DamageState::Open);
        QVERIFY(shown.press(Qt::Key_Escape));
        QVERIFY(shown.shows(CompartmentState::Open, kOnStarboardWing));
        QVERIFY2(shown.caption().detail.contains("to starboard"), qPrintable(shown.caption().detail));
        shown.workspace.document.undoStack()->undo();
        QVERIFY(shown.settle());
        QCOMPARE(shown.panel.picture(), intact);
    }

    void keysButtonsAndTheMenuDamage() {
        ShownPanel shown;
        QVERIFY(shown.open());
        shown.workspace.selection.setCompartments({{"hold"}});
        QVERIFY(shown.press(Qt::Key_F));
        QVERIFY(compartmentDamage(shown.workspace, {"hold"}) == DamageState::Flooded);
        QTest::mouseClick(shown.panel.findChild<QWidget*>("roomCard")->findChild<QToolButton*>(), Qt::LeftButton);
        QVERIFY(!compartmentDamage(shown.workspace, {"hold"}));
        QVERIFY(shown.settle());

        QTest::mouseClick(&shown.view, Qt::RightButton, {}, shown.at(kOnStarboardWing));
        auto* menu = shown.panel.findChild<QMenu*>("roomMenu");
        QVERIFY(menu);
        // Qt 6.8 ignores a simulated click on this menu, although it takes a real one.
        menu->setActiveAction(shown.panel.findChild<QAction*>("makeOpen"));
        QTest::keyClick(menu, Qt::Key_Return);
        QVERIFY(compartmentDamage(shown.workspace, {"starboard"}) == DamageState::Open);
    }

    void inDamageModeAClickDamagesButADragDoesNot() {
        ShownPanel shown;
        QVERIFY(shown.open() && shown.press(Qt::Key_D));
        const QPoint from = shown.at(kOnStarboardWing);
        const double azimuth = shown.view.camera().azimuth;
        QTest::mousePress(&shown.view, Qt::LeftButton, {}, from);
        QTest::mouseMove(&shown.view, from + QPoint(20, 0));
        QTest::mouseRelease(&shown.view, Qt::LeftButton, {}, from + QPoint(20, 0));
        QVERIFY(shown.view.camera().azimuth < azimuth);
        QCOMPARE(shown.workspace.document.undoStack()->count(), 0);
        QVERIFY(shown.settle());
        QTest::mouseClick(&shown.view, Qt::LeftButton, {}, shown.at(kOnStarboardWing));
        QVERIFY(compartmentDamage(shown.workspace, {"starboard"}) == DamageState::Open);
    }

    /// Seen from astern, the tank's surface is at z = 2.5 − y·tan(heel).
    void sliderShiftsTheLiquid() {
        ShownPanel shown;
        QVERIFY(shown.open() && shown.press(Qt::Key_4));
        const Vec3 highToStarboard{4.0, -4.0, 3.4}, lowToPort{4.0, 4.0, 1.6};
        QVERIFY(!shown.shows(CompartmentState::Filled, highToStarboard) &&
                shown.shows(CompartmentState::Filled, lowToPort));
        auto* slider = shown.panel.findChild<QSlider*>("heelSlider");
        QVERIFY(!slider->isVisible());
        shown.panel.findChild<QAction*>("holdHeel")->trigger();
        QVERIFY(slider->isVisible());
        for (int step = 0; step < 4; ++step) QTest::keyClick(slider, Qt::Key_PageUp);
        QVERIFY(shown.settle());
        QCOMPARE(shown.view.exhibit().scene->attitude.heel, radians(20.0));
        QVERIFY(shown.shows(CompartmentState::Filled, highToStarboard) &&
                !shown.shows(CompartmentState::Filled, lowToPort));
        QVERIFY(shown.caption().detail.contains("righting"));
        QCOMPARE(shown.caption().alert, "Held 20.0° to starboard, not floating freely.");
        QTest::mouseClick(shown.panel.findChild<QToolButton*>("releaseHeel"), Qt::LeftButton);
        QVERIFY(shown.settle());
        QVERIFY(!slider->isVisible());
        QCOMPARE(slider->value(), 0);
        QVERIFY(shown.shows(CompartmentState::Filled, lowToPort));
    }

    void hiddenAndCutCompartmentsAreNotPicked() {
        ShownPanel shown;
        QVERIFY(shown.open() && shown.press(Qt::Key_2));
        const auto compartmentsAmidships = [&] { return shown.view.compartmentsAt(shown.at(kOnStarboardWing)); };
        const std::vector<CompartmentId> port{{"port"}};
        QCOMPARE(compartmentsAmidships().size(), 2U);
        shown.workspace.selection.setCompartments({{"starboard"}});
        QVERIFY(shown.press(Qt::Key_H) && compartmentsAmidships() == port);
        QVERIFY(shown.press(Qt::Key_A) && compartmentsAmidships().size() == 2);
        shown.workspace.selection.setCompartments(port);
        QVERIFY(shown.press(Qt::Key_H, Qt::ShiftModifier) && compartmentsAmidships() == port);
        QVERIFY(shown.press(Qt::Key_A) && shown.press(Qt::Key_C));
        COMPARE_NEAR(shown.view.exhibit().scene->hull->bounds.max.x, 20.0, 1e-9);
        QVERIFY(compartmentsAmidships().empty());
    }

    void saysWhyThereIsNoSea_data() {
        QTest::addColumn<double>("mass");
        QTest::addColumn<double>("height");
        QTest::addColumn<QString>("words");
        QTest::newRow("too heavy") << 2500.0 << 2.0 << "sinks";
        QTest::newRow("top-heavy") << 700.0 << 12.0 << "capsizes";
        QTest::newRow("no condition") << 0.0 << 0.0 << "loading condition";
    }
    void saysWhyThereIsNoSea() {
        QFETCH(double, mass);
        QFETCH(double, height);
        QFETCH(QString, words);
        Project project = testing::viewedBarge();
        project.conditions().front().weights = {{"ship", mass, {22.0, 0.0, height}}};
        if (mass == 0.0) project.conditions().clear();
        ShownPanel shown;
        QVERIFY(shown.open(project));
        QVERIFY(!shown.view.exhibit().scene->sea && !shown.panel.picture().isNull());
        QVERIFY2(shown.caption().alert.contains(words), qPrintable(shown.caption().alert));
    }

    void sheFillsWhatTheWordsLeave() {
        ShownPanel shown;
        Project project = testing::viewedBarge();
        project.cases().front().damage = {{{"starboard"}}};
        QVERIFY(shown.open(project));
        for (const QSize size : {QSize(1215, 250), QSize(650, 250), QSize(780, 650), QSize(430, 680)}) {
            shown.panel.resize(size);
            QTRY_COMPARE(shown.view.width(), size.width());
            QVERIFY(shown.settle());
            QPolygonF corners;
            for (const Vec3 corner : shown.view.exhibit().scene->hull->mesh.vertices)
                corners << shown.view.placeOf(corner);
            const QRectF ship = corners.boundingRect(), view = shown.view.rect();
            const SceneLayout layout =
                layOutScene(shown.view.exhibit(), shown.view.look(), {}, view.size(), shown.view.font());
            QVERIFY(layout.stage.contains(ship));
            QCOMPARE_GT(std::max(ship.width() / view.width(), ship.height() / view.height()), 0.62);
            QCOMPARE(layout.legend.size(), 2U);
            for (const QRectF& words :
                 {layout.title.area, layout.detail.area, layout.legend[0].cell, layout.legend[1].cell})
                QVERIFY(view.contains(words) && !words.intersects(ship));
            // The renderer and the overlay agree on where she is.
            QVERIFY(shown.shows(CompartmentState::Open, kOnStarboardWing));
        }
        QVERIFY(shown.press(Qt::Key_Plus));
        const Camera moved = shown.view.camera();
        shown.panel.resize(700, 300);
        QVERIFY(shown.settle() && shown.view.camera() == moved);
    }

    void aTankHasItsLiquidsColourUntilTheSeaIsInIt() {
        Project project = testing::viewedBarge();
        project.liquids() = {{"Molasses", 1.0, "#7F2FD9"}, {"Not on board", 0.9}};
        project.conditions().front().fills.front().liquid = "Molasses";
        ShownPanel shown;
        QVERIFY(shown.open(project));
        const Vec3 inTank{6.0, -5.0, 0.8};
        const auto legend = [&] {
            QStringList words;
            for (const SceneKey& key : legendOf(shown.view.exhibit(), shown.view.look(), {})) words << key.meaning;
            return words.join(", ");
        };
        COMPARE_NEAR(shown.panel.picture().pixelColor(shown.at(inTank)).hsvHue(), QColor(0x7F2FD9).hsvHue(), 12);
        QCOMPARE(legend(), "Molasses");
        setCompartmentDamage(shown.workspace, {{"tank"}}, DamageState::Open);
        QVERIFY(shown.settle() && shown.shows(CompartmentState::Open, inTank));
        QCOMPARE(legend(), "Open to the sea");
    }

    void theBarIsSmallAndHasWords() {
        const ShownPanel shown;
        const auto* bar = shown.panel.findChild<QToolBar*>();
        QCOMPARE_LE(bar->sizeHint().width(), 330);
        QCOMPARE_LE(shown.panel.minimumSizeHint().height(), 180);
        QStringList words;
        for (QAction* action : bar->actions()) {
            const auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(action));
            QVERIFY(button && (button->focusPolicy() & Qt::TabFocus) != 0);
            words << button->text();
        }
        QCOMPARE(words, QStringList({"Look", "Show", "Damage", "Heel"}));
    }

    void followsTheTheme() {
        ShownPanel shown;
        QVERIFY(shown.open());
        const auto restore = qScopeGuard([] { applyTheme(Theme::Light); });
        QCOMPARE_GT(shown.panel.picture().pixelColor(2, 2).lightness(), 200);
        applyTheme(Theme::Dark);
        QTRY_VERIFY_WITH_TIMEOUT(shown.panel.picture().pixelColor(2, 2).lightness() < 60, 60000);
    }

    void worksWithoutOpenGl() {
        qputenv("FLOODLINE_NO_3D", "1");
        const auto restore = qScopeGuard([] { qunsetenv("FLOODLINE_NO_3D"); });
        ShownPanel shown;
        QVERIFY(shown.open());
        QVERIFY(shown.panel.picture().isNull());
        shown.panel.findChild<QSlider*>("heelSlider")->setValue(-10);
        QVERIFY(shown.workspace.selection.heldHeel() == radians(-10.0));
    }
};

FLOODLINE_TEST(ShipViewTest)

}  // namespace floodline

#include "ShipViewTest.moc"
