#pragma once

#include "tests/support/Testing.h"
#include "tests/ui/view/ViewFixtures.h"
#include "ui/document/Workspace.h"
#include "ui/paint/Ink.h"
#include "ui/views/vtk/SceneView.h"
#include "ui/views/vtk/ShipView.h"

namespace floodline::testing {

/// The panel on the screen, with the barge in it.
struct ShownPanel {
    Workspace workspace;
    ShipView panel{workspace};
    SceneView& view = *panel.findChild<SceneView*>();

    bool open(Project project = viewedBarge()) {
        workspace.document.reset(std::move(project));
        panel.resize(640, 420);
        panel.show();
        panel.activateWindow();
        view.setFocus();
        return QTest::qWaitForWindowActive(&panel) && settle();
    }
    bool settle() {
        return QTest::qWaitFor([this] { return panel.isSettled(); }, 60000);
    }
    bool press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(&view, key, modifiers);
        return settle();
    }
    QPoint at(Vec3 point) const { return view.placeOf(point).toPoint(); }
    const Caption& caption() const { return view.exhibit().caption; }

    /// Lighting changes a colour's brightness, but not its hue.
    bool shows(CompartmentState state, Vec3 point) {
        const QColor seen = panel.picture().pixelColor(at(point) * view.devicePixelRatioF());
        const QColor own = state == CompartmentState::Filled ? QColor(kTankColour) : colourOf(state);
        return seen.hsvSaturation() > 110 && std::abs(seen.hsvHue() - own.hsvHue()) < 15;
    }
};

}  // namespace floodline::testing
