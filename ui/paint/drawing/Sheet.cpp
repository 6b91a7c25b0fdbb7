#include "ui/paint/drawing/Sheet.h"

#include <QFontMetricsF>
#include <QMarginsF>
#include <algorithm>

#include "model/core/Axes.h"
#include "ui/paint/Strings.h"

namespace floodline {
namespace {

constexpr double kLeastScale = 1e-6;
constexpr double kSectionShare = 0.24;  // of the width, beside the profile and plan
constexpr std::size_t kSectionsInRow = 4;
/// In lines of text.
constexpr double kLongestName = 8, kWidthForNames = 40, kNarrowestSection = 10;
constexpr double kScaleForNames = 0.88;  ///< the share of her scale that a ship keeps at least, for the sake of names
constexpr double kMostStretch = 1.8, kMostSqueeze = 1.25;  ///< of a tank plan's breadth
constexpr double kTierPad = 8;                             ///< in widths of a line

QTransform centring(const QRectF& field, QPointF centre, double along, double up) {
    return {along, 0, 0, -up, field.center().x() - along * centre.x(), field.center().y() + up * centre.y()};
}

QTransform heeling(const Figure& figure) {
    return QTransform().rotateRadians(-figure.heel);
}

/// The box round all that must be seen, once it is heeled.
QRectF extentOf(const Figure& figure) {
    QPolygonF points;
    for (const QPolygonF& loop : figure.silhouette) points << loop;
    for (const auto& compartment : figure.compartments) {
        for (const QPolygonF& loop : compartment->outline) points << loop;
    }
    if (figure.heel == 0 || points.isEmpty()) points = figure.bounds;
    for (const OpeningFigure& opening : figure.openings) points << opening.at;
    if (figure.gravity) points << *figure.gravity;
    return heeling(figure).map(points).boundingRect();
}

/// Lays out one group of figures: the lengthwise ones, or the sections.
class Group {
public:
    Group(std::span<const Figure> figures, bool sections, const Ink& ink, SheetStyle style)
        : m_figures(figures), m_line(QFontMetricsF(letteringFont(ink)).height()), m_style(style) {
        for (std::size_t i = 0; i < figures.size(); ++i) {
            if ((figures[i].view == FigureView::Section) != sections) continue;
            m_members.push_back(i);
            m_extents.push_back(extentOf(figures[i]));
            m_all |= m_extents.back();
        }
        if (style.namesBulkheads && !sections) measureNames(QFontMetricsF(letteringFont(ink)));
    }

    bool isEmpty() const { return m_members.empty(); }

    double naturalHeight(double width) const { return stackHeight(widthScale(width), m_namesAbove); }

    /// Of figures of the ship's length, one above another or side by side.
    double lengthwiseScale(const QSizeF& size, bool inRow) const {
        const double named = scaleUnder(m_namesAbove, size, inRow), bare = scaleUnder(0, size, inRow);
        return named > kScaleForNames * bare ? named : bare;
    }

    bool namesAll(const QSizeF& size, bool inRow) const {
        return scaleUnder(m_namesAbove, size, inRow) >= lengthwiseScale(size, inRow);
    }

    void stack(const QRectF& rect, std::vector<Viewport>& viewports) const {
        const double scale = lengthwiseScale(rect.size(), false);
        const double names = namesAll(rect.size(), false) ? m_namesAbove : 0.0;
        const double spare = (rect.height() - stackHeight(scale, names)) / count();
        double top = rect.top();
        for (std::size_t k = 0; k < m_members.size(); ++k) {
            const QRectF frame(rect.left(), top, rect.width(), rowHeight(k, scale, names) + spare);
            placeLengthwise(k, frame, names, scale, viewports);
            top = frame.bottom();
        }
    }

    void row(const QRectF& rect, std::vector<Viewport>& viewports) const {
        const double scale = lengthwiseScale(rect.size(), true), width = widthInRow(rect.width());
        for (std::size_t k = 0; k < m_members.size(); ++k) {
            const QRectF frame(rect.left() + static_cast<double>(k) * (width + m_line), rect.top(), width,
                               rect.height());
            placeLengthwise(k, frame, namesAll(rect.size(), true) ? m_namesAbove : 0.0, scale, viewports);
        }
    }

    double gridHeight(double width) const {
        const std::size_t rows = (m_members.size() + kSectionsInRow - 1) / kSectionsInRow;
        return static_cast<double>(rows) *
               (rowHeight(0, 0, 0) + m_all.height() * cellScale({width / kSectionsInRow, Bounds::kFar}));
    }

    double gridScale(const QRectF& rect) const { return cellScale(cellOf(rect, bestColumns(rect))); }

    void grid(const QRectF& rect, std::vector<Viewport>& viewports) const {
        const std::size_t columns = bestColumns(rect);
        const QSizeF cell = cellOf(rect, columns);
        for (std::size_t k = 0; k < m_members.size(); ++k) {
            const std::size_t row = k / columns;
            const QPointF corner(static_cast<double>(k % columns) * cell.width(),
                                 static_cast<double>(row) * cell.height());
            const QRectF frame(rect.topLeft() + corner, cell - QSizeF(columns > 1 ? pad() : 0, 0));
            viewports[m_members[k]] = place(k, frame, marginsOf(k, 0), m_all.center(), cellScale(cell));
        }
    }

private:
    double count() const { return static_cast<double>(m_members.size()); }
    double pad() const { return 0.5 * m_line; }

    void measureNames(const QFontMetricsF& metrics) {
        for (const std::size_t i : m_members)
            for (const BulkheadLine& bulkhead : m_figures[i].bulkheads) {
                const double width = metrics.horizontalAdvance(qString(bulkhead.name));
                if (bulkhead.axis != Axis::X)
                    m_namesBeside =
                        std::max(m_namesBeside, width + 1.2 * m_line + (bulkhead.isImage ? 0.4 * m_line : 0));
                else if (m_figures[i].view == FigureView::Profile)
                    m_namesAbove = std::clamp(width - 0.7 * m_line, m_namesAbove, kLongestName * m_line);
            }
    }

    /// `names` is the height for the names of bulkheads, beyond the one line of the perpendiculars.
    QMarginsF marginsOf(std::size_t k, double names) const {
        if (m_style.isBare) return {0, m_line, 0, m_line};
        const bool isProfile = m_figures[m_members[k]].view == FigureView::Profile;
        return {0, 1.4 * m_line + (isProfile ? m_line + names : 0), 0, 1.7 * m_line};
    }

    /// Right of the ship, for the names of decks and longitudinal bulkheads. A narrow figure goes without them.
    double sideMargin(double width) const {
        return width < kWidthForNames * m_line ? 0.0 : std::min(m_namesBeside, 0.16 * width);
    }

    double widthScale(double width) const {
        return std::max(kLeastScale, (width - sideMargin(width) - 2 * pad()) / m_all.width());
    }
    double widthInRow(double width) const { return (width + m_line) / count() - m_line; }

    double rowHeight(std::size_t k, double scale, double names) const {
        const QMarginsF margins = marginsOf(k, names);
        return margins.top() + margins.bottom() + 2 * pad() + scale * m_extents[k].height();
    }

    double stackHeight(double scale, double names) const {
        double height = 0.0;
        for (std::size_t k = 0; k < m_members.size(); ++k) height += rowHeight(k, scale, names);
        return height;
    }

    double scaleUnder(double names, const QSizeF& size, bool inRow) const {
        double scale = widthScale(inRow ? widthInRow(size.width()) : size.width());
        for (std::size_t k = 0; inRow && k < m_members.size(); ++k)
            scale = std::min(scale, (size.height() - rowHeight(k, 0, names)) / m_extents[k].height());
        if (const double fixed = stackHeight(0, names); !inRow)
            scale = std::min(scale, (size.height() - fixed) / (stackHeight(1, names) - fixed));
        return std::max(kLeastScale, scale);
    }

    QSizeF cellOf(const QRectF& rect, std::size_t columns) const {
        const std::size_t rows = (m_members.size() + columns - 1) / columns;
        return {rect.width() / static_cast<double>(columns), rect.height() / static_cast<double>(rows)};
    }

    double cellScale(const QSizeF& cell) const {
        return std::max(kLeastScale, std::min((cell.width() - 3 * pad()) / m_all.width(),
                                              (cell.height() - rowHeight(0, 0, 0)) / m_all.height()));
    }

    std::size_t bestColumns(const QRectF& rect) const {
        std::size_t columns = 1;
        for (std::size_t tried = 2; tried <= m_members.size(); ++tried)
            if (cellScale(cellOf(rect, tried)) > cellScale(cellOf(rect, columns))) columns = tried;
        return columns;
    }

    void placeLengthwise(std::size_t k, const QRectF& frame, double names, double scale,
                         std::vector<Viewport>& viewports) const {
        QMarginsF margins = marginsOf(k, names);
        margins.setRight(sideMargin(frame.width()));
        viewports[m_members[k]] = place(k, frame, margins, {m_all.center().x(), m_extents[k].center().y()}, scale);
    }

    Viewport place(std::size_t k, const QRectF& frame, const QMarginsF& margins, QPointF centre, double scale) const {
        const QRectF field = frame.marginsRemoved(margins);
        return {frame, field, heeling(m_figures[m_members[k]]) * centring(field, centre, scale, scale)};
    }

    std::span<const Figure> m_figures;
    double m_line;
    SheetStyle m_style;
    std::vector<std::size_t> m_members;
    std::vector<QRectF> m_extents;
    QRectF m_all;
    double m_namesAbove = 0.0, m_namesBeside = 0.0;  ///< what the longest name needs
};

/// Where the two groups lie.
struct Division {
    QRectF lengthwise, sections;
    bool inRow = false;
};

/// The profile and the plan count for more than the section, which is of no use much larger than they are.
double worthOf(const Division& division, const Group& lengthwise, const Group& sections) {
    const double along = lengthwise.lengthwiseScale(division.lengthwise.size(), division.inRow);
    if (sections.isEmpty()) return along;
    const double across = sections.gridScale(division.sections);
    const double names = lengthwise.namesAll(division.lengthwise.size(), division.inRow) ? 0.4 : 0.0;
    return names + 4 * std::log(along) + std::log(std::min(across, 3 * along)) + 0.01 * std::log(across);
}

Division bestDivision(const Group& lengthwise, const Group& sections, const QRectF& rect, double gap) {
    if (lengthwise.isEmpty()) return {rect, rect};
    std::vector<Division> tried;
    if (sections.isEmpty()) tried = {{rect, rect}, {rect, rect, true}};
    for (int percent = 12; !sections.isEmpty() && percent <= 56; percent += 2) {
        const double width =
            std::max(percent * rect.width() / 100, std::min(kNarrowestSection * gap, rect.width() / 2));
        const double height = percent * rect.height() / 100;
        const QRectF left = rect.adjusted(0, 0, -width - gap, 0), right = rect.adjusted(rect.width() - width, 0, 0, 0);
        tried.push_back({left, right});
        tried.push_back({left, right, true});
        tried.push_back({rect.adjusted(0, 0, 0, -height), rect.adjusted(0, rect.height() - height, 0, 0)});
    }
    return std::ranges::max(tried, {}, [&](const Division& one) { return worthOf(one, lengthwise, sections); });
}

bool isTankPlan(std::span<const Figure> figures) {
    return !figures.empty() && !figures.front().tier.isEmpty();
}

/// Each tier's caption stands upright at its left, since height is what a tank plan lacks.
QMarginsF tierMargins(const Ink& ink) {
    return {1.3 * QFontMetricsF(letteringFont(ink)).height(), 0, 0, 0};
}

std::vector<Viewport> layOutTiers(std::span<const Figure> tiers, const QRectF& rect, const Ink& ink) {
    const QRectF ship = tiers.front().bounds;
    const auto inColumns = [&](std::size_t columns) {
        const std::size_t rows = (tiers.size() + columns - 1) / columns;
        const QSizeF cell(rect.width() / static_cast<double>(columns), rect.height() / static_cast<double>(rows));
        std::vector<Viewport> viewports;
        for (std::size_t k = 0; k < tiers.size(); ++k) {
            const std::size_t column = k / rows;
            const QRectF frame(rect.topLeft() + QPointF(static_cast<double>(column) * cell.width(),
                                                        static_cast<double>(k % rows) * cell.height()),
                               cell);
            const QRectF field = frame.marginsRemoved(tierMargins(ink));
            const double along = std::max(kLeastScale, (field.width() - kTierPad * ink.unit) / ship.width());
            const double across = std::max(kLeastScale, (field.height() - kTierPad * ink.unit) / ship.height());
            viewports.push_back({frame, field,
                                 centring(field, ship.center(), std::min(along, kMostSqueeze * across),
                                          std::min(across, kMostStretch * along))});
        }
        return viewports;
    };
    const auto area = [](const std::vector<Viewport>& viewports) { return -viewports.front().toPainter.determinant(); };
    std::vector<Viewport> best = inColumns(1);
    for (std::size_t columns = 2; columns <= tiers.size(); ++columns)
        if (std::vector<Viewport> tried = inColumns(columns); area(tried) > 1.1 * area(best)) best = std::move(tried);
    return best;
}

}  // namespace

std::vector<Viewport> layOutSheet(std::span<const Figure> figures, const QRectF& rect, const Ink& ink,
                                  SheetStyle style) {
    if (isTankPlan(figures)) return layOutTiers(figures, rect, ink);
    const Group lengthwise(figures, false, ink, style);
    const Group sections(figures, true, ink, style);
    const Division division = bestDivision(lengthwise, sections, rect, QFontMetricsF(ink.font).height());
    std::vector<Viewport> viewports(figures.size());
    if (!lengthwise.isEmpty() && division.inRow) lengthwise.row(division.lengthwise, viewports);
    if (!lengthwise.isEmpty() && !division.inRow) lengthwise.stack(division.lengthwise, viewports);
    if (!sections.isEmpty()) sections.grid(division.sections, viewports);
    return viewports;
}

double naturalHeight(std::span<const Figure> figures, double width, const Ink& ink, SheetStyle style) {
    if (isTankPlan(figures)) {
        const QRectF& ship = figures.front().bounds;
        const double pad = kTierPad * ink.unit, length = width - tierMargins(ink).left() - pad;
        return static_cast<double>(figures.size()) * (length * ship.height() / ship.width() + pad);
    }
    const Group lengthwise(figures, false, ink, style);
    const Group sections(figures, true, ink, style);
    if (lengthwise.isEmpty()) return sections.isEmpty() ? 0.0 : sections.gridHeight(width);
    if (!sections.isEmpty()) width = width * (1 - kSectionShare) - QFontMetricsF(ink.font).height();
    return lengthwise.naturalHeight(width);
}

QLineF lineAcross(const Figure& figure, const Viewport& viewport, Axis axis, double position) {
    const QRectF seen = viewport.toPainter.inverted().mapRect(viewport.field);
    Vec3 from = unprojected(seen.topLeft(), figure.view, figure.depth);
    Vec3 to = unprojected(seen.bottomRight(), figure.view, figure.depth);
    from[axis] = to[axis] = position;
    return viewport.toPainter.map(QLineF(projected(from, figure.view), projected(to, figure.view)));
}

QFont letteringFont(const Ink& ink) {
    return ink.scaledFont(0.88);
}

}  // namespace floodline
