#include "ui/paint/LabelPlacer.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace floodline {
namespace {

/// Above and below come first, where a label hides least of a curve or a ship that runs across the picture.
constexpr std::array<QPointF, 12> kLabelSides{
    {{0, -1}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}, {0.6, -1}, {-0.6, -1}, {0.6, 1}, {-0.6, 1}}};

QRectF boxBeside(QPointF point, QSizeF size, QPointF side, double distance) {
    const double step = distance / std::hypot(side.x(), side.y());
    QRectF box({}, size);
    box.moveCenter(point + QPointF(side.x() * (step + 0.5 * size.width()), side.y() * (step + 0.5 * size.height())));
    return box;
}

}  // namespace

bool crosses(const QLineF& line, const QRectF& box) {
    if (std::max(line.x1(), line.x2()) < box.left() || std::min(line.x1(), line.x2()) > box.right() ||
        std::max(line.y1(), line.y2()) < box.top() || std::min(line.y1(), line.y2()) > box.bottom())
        return false;
    // The only separating axis left is the line's normal.
    const QPointF offset = box.center() - line.p1();
    return std::abs(offset.x() * line.dy() - offset.y() * line.dx()) <=
           0.5 * (box.width() * std::abs(line.dy()) + box.height() * std::abs(line.dx()));
}

bool LabelPlacer::isFree(const QRectF& box) const {
    const QRectF wider = box.adjusted(-m_clearance, -m_clearance, m_clearance, m_clearance);
    return m_bounds.contains(box) &&
           std::ranges::none_of(m_boxes, [&](const QRectF& other) { return other.intersects(wider); }) &&
           std::ranges::none_of(m_lines, [&](const QLineF& line) { return crosses(line, wider); });
}

std::optional<LabelPlace> LabelPlacer::placeNear(QPointF point, QSizeF size, double gap, double reach,
                                                 const std::function<bool(const QRectF&)>& suits) {
    const double step = 0.6 * size.height();
    for (int ring = 0; gap + ring * step <= reach; ++ring) {
        for (const QPointF side : kLabelSides) {
            const QRectF box = boxBeside(point, size, side, gap + ring * step);
            if ((suits && !suits(box)) || !isFree(box)) continue;
            const QLineF leader(point, {std::clamp(point.x(), box.left(), box.right()),
                                        std::clamp(point.y(), box.top(), box.bottom())});
            const auto isInTheWay = [&](const QRectF& other) {
                return !other.contains(point) && crosses(leader, other);
            };
            const auto meets = [&](const QLineF& other) {
                return other.p1() != point && leader.intersects(other, nullptr) == QLineF::BoundedIntersection;
            };
            if (ring > 0 && (std::ranges::any_of(m_boxes, isInTheWay) || std::ranges::any_of(m_leaders, meets)))
                continue;
            keepClear(box);
            if (ring == 0) return LabelPlace{box, {}};
            keepClear(m_leaders.emplace_back(leader));
            return LabelPlace{box, leader};
        }
    }
    return std::nullopt;
}

}  // namespace floodline
