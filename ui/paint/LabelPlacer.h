// Finds free places for labels, on plots and over the 3D view alike.
#pragma once

#include <QLineF>
#include <QRectF>
#include <functional>
#include <optional>
#include <vector>

namespace floodline {

bool crosses(const QLineF& line, const QRectF& box);

struct LabelPlace {
    QRectF box;
    QLineF leader;  ///< from the point that it names; null if it stands next to that
};

/// First come, first served: the labels that matter most should ask first.
class LabelPlacer {
public:
    /// A label stays within `bounds`, and keeps `clearance` from all else.
    LabelPlacer(const QRectF& bounds, double clearance) : m_bounds(bounds), m_clearance(clearance) {}

    void keepClear(const QRectF& box) { m_boxes.push_back(box); }
    void keepClear(const QLineF& line) { m_lines.push_back(line); }
    bool isFree(const QRectF& box) const;

    /// Takes the nearest free place round a point that `suits`, from `gap` to `reach` away.
    std::optional<LabelPlace> placeNear(QPointF point, QSizeF size, double gap, double reach,
                                        const std::function<bool(const QRectF&)>& suits = {});

private:
    QRectF m_bounds;
    double m_clearance;
    std::vector<QRectF> m_boxes;
    std::vector<QLineF> m_lines, m_leaders;
};

}  // namespace floodline
