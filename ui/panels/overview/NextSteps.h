// What a project still lacks on the way to a verdict.
#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "ui/document/Selection.h"

namespace floodline {

struct Workspace;

struct NextStep {
    QString lack;
    QString remedy;              ///< the label of its button
    QString panel;               ///< where that is done
    std::optional<CaseKey> row;  ///< that it is about
    bool operator==(const NextStep&) const = default;
};

/// In the order of the work.
std::vector<NextStep> nextStepsOf(const Workspace& workspace);

}  // namespace floodline
