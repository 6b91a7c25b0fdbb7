// The lists of the operating limits, as tables.
#pragma once

#include <span>

#include "model/core/Vec3.h"
#include "ui/sheet/EditableModel.h"

namespace floodline {

EditableModel* makeDraftMarksModel(Workspace& workspace);
EditableModel* makeLeastGmModel(Workspace& workspace);

/// "4.8 0.9 1; 4.8 5.9 7.6".
std::string pointListText(std::span<const Vec3> points);
/// Refuses numbers that do not come in threes.
std::vector<Vec3> pointListTyped(const Input& input);

}  // namespace floodline
