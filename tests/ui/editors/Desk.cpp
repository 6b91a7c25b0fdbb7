#include "tests/ui/editors/Desk.h"

#include <QAction>
#include <QLabel>
#include <QLayout>

namespace floodline::testing {

Project editedBarge() {
    const auto box = [](Extent x, Extent y, Extent z) {
        return Shape{.pieces = {{std::move(x), std::move(y), std::move(z)}}};
    };
    return {.name = "Barge",
            .hull = {Barge{100, 20, 10}},
            .frames = {.spacings = {{0, 0.5}}},
            .bulkheads = {{"Hold aft", Axis::X, "#80"}, {"Tank top", Axis::Z, 2.0}},
            .compartments = {{.id = {"hold"}, .name = "Main hold", .shape = box({"Hold aft", 60.0}, {}, {})},
                             {.id = {"tank"},
                              .purpose = Purpose::Tank,
                              .shape = box({10.0, 20.0}, {0.0, {}}, {{}, "Tank top"})},
                             {.id = {"image"}, .purpose = Purpose::Tank, .shape = {.mirrorOf = CompartmentId{"tank"}}},
                             {.id = {"peak"}, .permeability = 0.9, .shape = box({95.0, {}}, {}, {})}},
            .lightship = {{"hull", 4000, {50, 0, 4}}},
            .conditions = {{.id = {"light"}, .fills = {{{"tank"}, 1.0, {Measure::Fraction, 0.5}}}},
                           {.id = {"laden"}, .weights = {{"cargo", 2000, {50, 0, 5}}}}},
            .cases = {{.id = {"intact"}}, {.id = {"holed"}, .damage = {{{"hold"}}}}}};
}

Desk::Desk(Maker make, Project project) {
    m_workspace.document.reset(std::move(project));
    m_panel.reset(make(m_workspace, nullptr));
    QVERIFY(showAndFocus(*m_panel, {1500, 700}));
}

void Desk::add(Maker make) {
    m_panel->layout()->addWidget(make(m_workspace, nullptr));
}

QString Desk::label(const QString& name) const {
    return m_panel->findChild<QLabel*>(name)->text().replace(QChar::Nbsp, ' ');
}

void Desk::trigger(const QString& text) const {
    for (QAction* action : m_panel->findChildren<QAction*>())
        if (action->iconText() == text) return action->trigger();
    QFAIL(qPrintable("There is no button " + text));
}

bool Desk::settle() {
    const SolveController& solves = m_workspace.solves;
    return QTest::qWaitFor([&] { return !solves.isBusy() && solves.ship() && *solves.ship()->project == project(); },
                           30'000);
}

}  // namespace floodline::testing
