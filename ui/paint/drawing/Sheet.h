// Where figures go in a rectangle, and at what scale.
#pragma once

#include <QTransform>
#include <span>
#include <vector>

#include "ui/paint/Ink.h"
#include "ui/paint/drawing/Figure.h"

namespace floodline {

/// The place of one figure.
struct Viewport {
    QRectF frame;          ///< the figure with its caption, names and scale
    QRectF field;          ///< the part in which the ship is drawn
    QTransform toPainter;  ///< from the figure's metres

    double scale() const { return std::hypot(toPainter.m11(), toPainter.m12()); }
};

struct SheetStyle {
    bool namesBulkheads = true;
    bool isBare = false;  ///< an emblem, with no words, scales or key
};

/// Profiles and plans share a scale, and lie one above another or side by side. Sections have a scale of their own,
/// beside or below them. Of these arrangements it takes the one that draws the ship largest. The tiers of a tank plan
/// are stretched athwartships where there is height to spare. Gives one viewport for each figure, in their order.
std::vector<Viewport> layOutSheet(std::span<const Figure> figures, const QRectF& rect, const Ink& ink,
                                  SheetStyle style = {});

/// The height at which the figures fill this width, with any sections beside the others or else four in a row.
double naturalHeight(std::span<const Figure> figures, double width, const Ink& ink, SheetStyle style = {});

/// A bulkhead or deck across the whole field of a viewport.
QLineF lineAcross(const Figure& figure, const Viewport& viewport, Axis axis, double position);

/// The font of the names and numbers in a drawing.
QFont letteringFont(const Ink& ink);

/// The caption, the scale of frames or metres, the perpendiculars and the names of bulkheads and decks.
void paintLettering(QPainter& painter, const Figure& figure, const Viewport& viewport, const Ink& ink,
                    SheetStyle style);

/// Whether the table has spacings, and all are usable.
bool hasFrames(const FrameTable& frames);

}  // namespace floodline
