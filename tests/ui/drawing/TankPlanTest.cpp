#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QUndoStack>

#include "tests/support/Testing.h"
#include "tests/ui/drawing/FramedBarge.h"
#include "ui/document/Workspace.h"
#include "ui/views/drawing/TankCanvas.h"
#include "ui/views/drawing/TankPlanPanel.h"

namespace floodline {

/// The framed barge's wing (1000 m³), hold (2400 m³) and double bottom (600 m³) are tanks.
class TankPlanTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<QWidget> m_panel;
    TankCanvas* m_canvas = nullptr;

    const Project& project() const { return m_workspace->document.project(); }
    const std::vector<Fill>& loads() const { return project().conditions()[0].fills; }
    int steps() const { return m_workspace->document.undoStack()->count(); }
    QString remark() const { return m_panel->findChild<QLabel*>("tankRemark")->text(); }
    double massAfloat() const {
        const auto shown = m_workspace->solves.shown();
        return shown ? std::round(shown->result.floating.mass) : 0.0;
    }
    QPoint at(const char* tank) const {
        return m_canvas->mapToParent(m_canvas->positionOf({tank}).value_or(QPointF())).toPoint();
    }
    void click(const char* tank, Qt::KeyboardModifiers keys = {}) {
        QTest::mouseClick(m_panel->windowHandle(), Qt::LeftButton, keys, at(tank));
    }
    void type(const QString& text) {
        QTest::keyClicks(m_canvas, text.left(1));
        auto* field = m_panel->findChild<QLineEdit*>("tankFilling");
        QTest::keyClicks(field, text.mid(1));
        QTest::keyClick(field, Qt::Key_Return);
    }

private slots:
    void init() {
        Project project = testing::framedBarge();
        for (const int tank : {1, 2, 3}) project.compartments[tank].purpose = Purpose::Tank;
        project.liquids() = {{"Fuel", 0.9, "#102030"}};
        project.conditions().push_back(
            {.id = {"bunkered"},
             .weights = project.conditions()[0].weights,
             .fills = {{.compartment = {"bottom"}, .amount = {Measure::Mass, 270}, .liquid = "Fuel"}}});
        m_workspace = std::make_unique<Workspace>();
        m_workspace->document.reset(project);
        m_panel.reset(makeTankPlanPanel(*m_workspace));
        m_canvas = m_panel->findChild<TankCanvas*>();
        m_panel->resize(650, 250);
        m_panel->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_panel.get()));
        QTRY_VERIFY(!m_canvas->tiers().empty());
    }
    void cleanup() { m_panel.reset(); }

    void aDoubleBottomHasATierOfItsOwn() {
        m_workspace->selection.setCurrent({{"bunkered"}, {"intact"}});
        QCOMPARE(m_canvas->tiers().size(), 2U);
        QCOMPARE(m_canvas->tiers()[0].compartments.size(), 2U);
        QTRY_COMPARE(m_canvas->tiers()[1].compartments.at(0)->remark, "50%");
        const CompartmentFigure& bottom = *m_canvas->tiers()[1].compartments.at(0);
        QVERIFY((bottom.contents == LiquidLook{"Fuel", QColor(0x10, 0x20, 0x30)}));
        COMPARE_NEAR(areaOf(bottom.liquid), 150.0, 1e-3);
    }

    void aDragIsFollowedLiveAndIsOneStep() {
        const Project before = project();
        const QPoint start = at("bottom");
        QTest::mousePress(m_panel->windowHandle(), Qt::LeftButton, {}, start);
        QTest::mouseMove(m_panel->windowHandle(), start + QPoint(30, 0));
        QTRY_COMPARE(massAfloat(), 10250 + 0.2 * 600 * 0.9);
        QTest::mouseMove(m_panel->windowHandle(), start + QPoint(75, 0));
        QTest::mouseRelease(m_panel->windowHandle(), Qt::LeftButton, {}, start + QPoint(75, 0));
        QCOMPARE(loads().at(0).liquid, "Fuel");
        QTRY_COMPARE(massAfloat(), 10250 + 0.5 * 600 * 0.9);
        QCOMPARE(steps(), 1);
        m_workspace->document.undoStack()->undo();
        QCOMPARE(project(), before);
    }

    void escapeCancelsADrag() {
        const Project before = project();
        const QPoint start = at("wing");
        QTest::mousePress(m_panel->windowHandle(), Qt::LeftButton, {}, start);
        QTest::mouseMove(m_panel->windowHandle(), start + QPoint(60, 0));
        QTRY_COMPARE(loads().size(), 1U);
        QTest::keyClick(m_canvas, Qt::Key_Escape);
        QTest::mouseRelease(m_panel->windowHandle(), Qt::LeftButton, {}, start + QPoint(90, 0));
        QCOMPARE(project(), before);
        QCOMPARE(steps(), 0);
    }

    void anAssumedLiquidIsToldUntilOneIsChosen() {
        click("wing");
        type("40");
        QCOMPARE(loads().at(0).liquid, "Ballast water");
        QCOMPARE(loads().at(0).density, 1.025);
        QVERIFY(loads().at(0).amount == (Amount{Measure::Fraction, 0.4}));
        QVERIFY2(remark() == "Check the liquid", qPrintable(remark()));
        emit m_panel->findChild<QComboBox*>("tankLiquid")->activated(0);
        QVERIFY2(remark().startsWith("360.0 t") && remark().endsWith("400.0 m³"), qPrintable(remark()));
        QCOMPARE(steps(), 2);
    }

    void keysReachAndFillEveryTank() {
        for (const char* tank : {"hold", "wing", "bottom"}) {
            QTest::keyClick(m_canvas, Qt::Key_Tab);
            QCOMPARE(m_workspace->selection.compartments(), std::vector<CompartmentId>{{tank}});
        }
        type("120");
        QVERIFY(loads().empty());
        type("32");
        QTest::keyClick(m_canvas, Qt::Key_Plus);
        QCOMPARE(loads().at(0).amount.value, 0.35);
        QTest::keyClick(m_canvas, Qt::Key_Up);
        click("bottom", Qt::ControlModifier);
        QCOMPARE(m_workspace->selection.compartments().size(), 2U);
        type("10");
        QCOMPARE(loads().size(), 2U);
        QCOMPARE(loads()[0].amount.value + loads()[1].amount.value, 0.2);
    }
};

FLOODLINE_TEST(TankPlanTest)

}  // namespace floodline

#include "TankPlanTest.moc"
