// The loads of the hull girder, as plots under her profile.
#pragma once

#include <span>

#include "compute/strength/GirderLoads.h"
#include "compute/table/Table.h"
#include "ui/paint/Chart.h"
#include "ui/paint/drawing/Draughtsman.h"

class QPainter;

namespace floodline {

struct Ink;

enum class StrengthPlot { Loads, Shear, Moment, Torsion, Shares, Stress, Deflection };

/// The profile above the charts, which all have its x.
struct StrengthSheet {
    std::optional<Figure> profile;
    std::vector<Chart> charts;
};

/// `shown` tells what the profile holds. It has no charts if `strength` has no curve.
StrengthSheet strengthSheet(Draughtsman& draughtsman, const Ship& ship, const CaseResult& shown,
                            const StrengthResult& strength, std::span<const StrengthPlot> plots);

/// The rectangle of each chart, such that their plots lie exactly one above another.
std::vector<QRectF> chartPlaces(const StrengthSheet& sheet, const QRectF& rect, const Ink& ink);
/// In what the charts leave of `rect`.
void paintProfileAbove(QPainter& painter, const StrengthSheet& sheet, const QRectF& rect, const Ink& ink);
void paintStrengthSheet(QPainter& painter, const StrengthSheet& sheet, const QRectF& rect, const Ink& ink);

/// The case that a check is about: its own, or else the first that leaves the condition as it is.
CaseId caseOfCheck(const Project& project, const ConditionCheck& check);
/// The checks of strength, with words in place of their keys.
Table strengthChecksForPeople(std::span<const ConditionCheck> checks);

}  // namespace floodline
