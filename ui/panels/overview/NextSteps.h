// What a project still lacks on the way to a verdict.
#pragma once

#include <QString>
#include <vector>

namespace floodline {

struct Condition;
struct Project;
struct Workspace;

struct NextStep {
    QString lack;
    QString remedy;  ///< the label of its button
    QString panel;   ///< where that is done
    bool operator==(const NextStep&) const = default;
};

/// Whether the lightship has displaced a weight that stood for ship and load together.
bool lacksItsLoad(const Condition& condition, const Project& project);

/// In the order of the work.
std::vector<NextStep> nextStepsOf(const Workspace& workspace);

}  // namespace floodline
