// One cut through the ship as plain values, ready to be painted at any size.
#pragma once

#include <QColor>
#include <QLineF>
#include <QString>
#include <memory>
#include <optional>
#include <vector>

#include "compute/ship/CompartmentState.h"
#include "model/project/Arrangement.h"
#include "model/project/Openings.h"
#include "ui/paint/drawing/Outline.h"

namespace floodline {

/// A ship's own liquid, as figures and their key show it.
struct LiquidLook {
    QString name;  ///< empty for a tank load that has only a density
    QColor colour;
    bool operator==(const LiquidLook&) const = default;
};

struct CompartmentFigure {
    CompartmentId id;
    CompartmentState state = CompartmentState::Dry;
    bool isCut = true;  ///< or else it lies off the cut, and the outline is its silhouette
    Outline outline;
    Outline liquid;
    QRectF labelBox;
    std::optional<LiquidLook> contents;  ///< while it is filled
    QString remark;                      ///< set with its id, where there is space for both

    bool isDry() const { return state == CompartmentState::Dry && liquid.isEmpty(); }
};

struct BulkheadLine {
    std::string name;
    Axis axis = Axis::X;
    double position = 0.0;
    bool isImage = false;  ///< of a longitudinal bulkhead in the centreplane, where compartments use that too
};

struct OpeningFigure {
    OpeningId id;
    Tightness kind = Tightness::Unprotected;
    bool isUnderWater = false;
    QPointF at;
    QList<QLineF> outline;  ///< of a rectangle, or the run of a pipe
};

/// In the ship's axes, as projected() gives them.
struct Figure {
    FigureView view = FigureView::Profile;
    double depth = 0.0;  ///< where the cut lies
    QString tier;        ///< the caption of a tank plan's figure, in which each tank is cut where it is widest
    QRectF bounds;       ///< of the whole ship
    Outline silhouette;
    Outline hull;  ///< in the cut
    /// Those in the cut come first. The figures of many cases share the dry ones.
    std::vector<std::shared_ptr<const CompartmentFigure>> compartments;
    QList<QPolygonF> assumedDeck;
    std::vector<BulkheadLine> bulkheads;  ///< those that the view sees edge-on
    std::vector<OpeningFigure> openings;  ///< all in a profile or a plan, and in a section those near it
    QList<QPointF> breaches;              ///< likewise
    FrameTable frames;
    Perpendiculars perpendiculars;

    double heel = 0.0;                         ///< radians by which a section is turned, so that the sea lies level
    std::optional<HalfPlane> sea;              ///< in a profile or a section
    Outline waterplane;                        ///< in a plan
    std::optional<QPointF> buoyancy, gravity;  ///< G has its virtual rise, so at rest it lies straight above B
};

}  // namespace floodline
