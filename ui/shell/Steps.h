// The steps of the work, and the panels that each begins with.
#pragma once

#include <QString>
#include <array>

#include "ui/widgets/Dock.h"

namespace floodline {

inline constexpr std::array kSteps{Step::Overview, Step::Ship,     Step::Compartments, Step::Loading, Step::Cases,
                                   Step::Results,  Step::Verdicts, Step::Index,        Step::Flooding};

struct StepPlan {
    QString key;  ///< in the settings, and the name of its icon
    QString title;
    QString hint;
    bool showsDrawing = false;  ///< rather than the 3D view
    double leftShare = 0.0;     ///< of the window's width
    double bottomShare = 0.0;   ///< of the window's height
    bool bottomSpans = false;   ///< the whole width, under the panels on the right
};

StepPlan planOf(Step step);

struct Workspace;
/// The caller owns the panels.
Docks allDocks(Workspace& workspace);

}  // namespace floodline
