// A panel of the window.
#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "compute/analyses/Analysis.h"

class QWidget;

namespace floodline {

struct Dock {
    QString name;  ///< in the plans of the steps, and in the settings
    /// Its window title names it. It is hidden while it cannot be seen. An EditorPanel is asked to reveal problems.
    QWidget* panel = nullptr;
    std::optional<Step> step;  ///< whose tabs it ends, if no plan names it
};

using Docks = std::vector<Dock>;

}  // namespace floodline
