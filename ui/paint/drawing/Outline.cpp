#include "ui/paint/drawing/Outline.h"

#include <algorithm>
#include <map>

#include "model/geometry/Clip.h"

namespace floodline {
namespace {

double squaredDistance(QPointF point, QPointF from, QPointF to) {
    const QPointF along = to - from;
    const double squared = QPointF::dotProduct(along, along);
    const double share = squared > 0 ? std::clamp(QPointF::dotProduct(point - from, along) / squared, 0.0, 1.0) : 0.0;
    const QPointF off = point - from - share * along;
    return QPointF::dotProduct(off, off);
}

/// Douglas and Peucker's method. Both ends stay.
QPolygonF simplifiedLine(const QPolygonF& line, double tolerance) {
    if (line.size() < 3) return line;
    QPolygonF result{line.front()};
    std::vector<qsizetype> ends{line.size() - 1};
    qsizetype start = 0;
    while (!ends.empty()) {
        const qsizetype end = ends.back();
        qsizetype farthest = end;
        double most = tolerance * tolerance;
        for (qsizetype i = start + 1; i < end; ++i) {
            const double distance = squaredDistance(line[i], line[start], line[end]);
            if (distance <= most) continue;
            most = distance;
            farthest = i;
        }
        if (farthest != end) {
            ends.push_back(farthest);
        } else {
            result << line[end];
            start = end;
            ends.pop_back();
        }
    }
    return result;
}

double signedArea(const QPolygonF& loop) {
    double twice = 0.0;
    for (qsizetype i = 2; i < loop.size(); ++i) {
        const QPointF a = loop[i - 1] - loop[0];
        const QPointF b = loop[i] - loop[0];
        twice += a.x() * b.y() - a.y() * b.x();
    }
    return twice / 2;
}

void addSimplifiedLoop(Outline& outline, QPolygonF loop, double tolerance) {
    if (loop.size() < 3) return;
    // The first point always stays, so let it be a corner.
    const auto corner = std::ranges::min_element(loop, {}, [](QPointF point) { return point.x() + point.y(); });
    std::rotate(loop.begin(), corner, loop.end());
    loop << QPointF(loop.front());
    loop = simplifiedLine(loop, tolerance);
    loop.removeLast();
    if (std::abs(signedArea(loop)) > 4 * tolerance * tolerance) outline << loop;
}

/// The edges that have a face looking at the viewer on one side only, from each one's start to its end.
std::multimap<std::uint32_t, std::uint32_t> rimEdges(const Mesh& mesh, Axis depth) {
    constexpr std::uint64_t kReversed = 1;
    std::vector<std::uint64_t> edges;
    for (const Triangle& face : mesh.triangles) {
        const Vec3 corner = mesh.vertices[face[0]];
        const Vec3 normal = cross(mesh.vertices[face[1]] - corner, mesh.vertices[face[2]] - corner);
        // Faces that are edge-on but for rounding would fray the rim.
        if (normal[depth] <= 1e-3 * length(normal)) continue;
        for (std::size_t i = 0; i < 3; ++i) {
            const std::uint64_t from = face[i];
            const std::uint64_t to = face[(i + 1) % 3];
            edges.push_back(from < to ? from << 33 | to << 1 : to << 33 | from << 1 | kReversed);
        }
    }
    std::sort(edges.begin(), edges.end());
    std::multimap<std::uint32_t, std::uint32_t> rim;
    for (std::size_t i = 0; i < edges.size();) {
        const std::uint64_t edge = edges[i] >> 1;
        int uses = 0;
        for (; i < edges.size() && edges[i] >> 1 == edge; ++i) uses += (edges[i] & kReversed) != 0 ? -1 : 1;
        const auto low = static_cast<std::uint32_t>(edge >> 32);
        const auto high = static_cast<std::uint32_t>(edge);
        for (; uses > 0; --uses) rim.emplace(low, high);
        for (; uses < 0; ++uses) rim.emplace(high, low);
    }
    return rim;
}

/// Every ripple of a nearly flat side has a rim of its own, which adds nothing to the shadow that it lies in.
void dropSpecks(Outline& outline) {
    if (outline.isEmpty()) return;
    const auto sizeOf = [](const QPolygonF& loop) { return std::abs(signedArea(loop)); };
    const QPolygonF largest = std::ranges::max(outline, {}, sizeOf);
    const double small = 0.01 * sizeOf(largest);
    outline.removeIf([&](const QPolygonF& loop) {
        return sizeOf(loop) < small && largest.containsPoint(loop.boundingRect().center(), Qt::WindingFill);
    });
}

/// Takes one chain of edges out of the map, and returns its points from end to end.
template <typename Point>
std::vector<Point> takeChain(std::multimap<Point, Point>& edges) {
    std::vector<Point> chain{edges.begin()->first};
    for (auto next = edges.begin(); next != edges.end(); next = edges.find(chain.back())) {
        chain.push_back(next->second);
        edges.erase(next);
    }
    return chain;
}

/// The x, in order, at which the outline crosses the level line at `y`; or with `upright`, the y at that x.
std::vector<double> crossingsOf(const Outline& outline, double at, bool upright) {
    std::vector<double> crossings;
    for (const QPolygonF& loop : outline) {
        for (qsizetype i = 0; i < loop.size(); ++i) {
            const QPointF a = upright ? loop[i].transposed() : loop[i];
            const QPointF next = loop[(i + 1) % loop.size()];
            const QPointF b = upright ? next.transposed() : next;
            if ((a.y() > at) == (b.y() > at)) continue;
            crossings.push_back(a.x() + (b.x() - a.x()) * (at - a.y()) / (b.y() - a.y()));
        }
    }
    std::ranges::sort(crossings);
    return crossings;
}

}  // namespace

Axis depthAxis(FigureView view) {
    return view == FigureView::Profile ? Axis::Y : view == FigureView::Plan ? Axis::Z : Axis::X;
}

QPointF projected(Vec3 point, FigureView view) {
    if (view == FigureView::Section) return {-point.y, point.z};
    return {point.x, view == FigureView::Profile ? point.z : point.y};
}

Vec3 unprojected(QPointF point, FigureView view, double depth) {
    if (view == FigureView::Section) return {depth, -point.x(), point.y()};
    return view == FigureView::Profile ? Vec3{point.x(), depth, point.y()} : Vec3{point.x(), point.y(), depth};
}

Outline cutOutline(const Mesh& closed, const Plane& plane, FigureView view, double tolerance) {
    Outline outline;
    for (const std::vector<Vec3>& points : sectionOutlines(closed, plane)) {
        QPolygonF loop;
        for (const Vec3& point : points) loop << projected(point, view);
        addSimplifiedLoop(outline, std::move(loop), tolerance);
    }
    return outline;
}

Outline silhouette(const Mesh& closed, FigureView view, double tolerance) {
    Outline outline;
    for (auto rim = rimEdges(closed, depthAxis(view)); !rim.empty();) {
        QPolygonF loop;
        for (const std::uint32_t vertex : takeChain(rim)) loop << projected(closed.vertices[vertex], view);
        addSimplifiedLoop(outline, std::move(loop), tolerance);
    }
    dropSpecks(outline);
    return outline;
}

QList<QPolygonF> joinedLines(std::span<const std::array<Vec3, 2>> segments, FigureView view, double tolerance) {
    using Point = std::array<double, 3>;
    std::multimap<Point, Point> edges;
    for (const auto& [from, to] : segments) edges.emplace(Point{from.x, from.y, from.z}, Point{to.x, to.y, to.z});
    QList<QPolygonF> lines;
    while (!edges.empty()) {
        QPolygonF line;
        for (const Point& point : takeChain(edges)) line << projected({point[0], point[1], point[2]}, view);
        lines << simplifiedLine(line, tolerance);
    }
    return lines;
}

HalfPlane below(const Plane& plane, FigureView view, double depth) {
    return {projected(plane.normal, view), plane.offset - plane.normal[depthAxis(view)] * depth};
}

QPolygonF clipped(const QPolygonF& loop, const HalfPlane& kept) {
    QPolygonF part;
    for (qsizetype i = 0; i < loop.size(); ++i) {
        const QPointF a = loop[i];
        const QPointF b = loop[(i + 1) % loop.size()];
        const double heightA = kept.heightOf(a);
        const double heightB = kept.heightOf(b);
        if (heightA <= 0) part << a;
        if ((heightA <= 0) != (heightB <= 0)) part << a + (b - a) * (heightA / (heightA - heightB));
    }
    return part;
}

Outline clipped(const Outline& outline, const HalfPlane& kept) {
    Outline parts;
    for (const QPolygonF& loop : outline) {
        const QPolygonF part = clipped(loop, kept);
        if (part.size() > 2) parts << part;
    }
    return parts;
}

std::optional<QRectF> asRectangle(const Outline& outline, const QTransform& transform) {
    if (outline.size() != 1 || outline.front().size() != 4) return std::nullopt;
    const QPolygonF loop = transform.map(outline.front());
    const QRectF box = loop.boundingRect();
    // No other quadrilateral fills its bounds. The margin is for rounding.
    const bool fillsBox = std::abs(signedArea(loop)) > (1 - 1e-9) * box.width() * box.height();
    return fillsBox ? std::optional(box) : std::nullopt;
}

bool contains(const Outline& outline, QPointF point) {
    const std::vector<double> crossings = crossingsOf(outline, point.y(), false);
    return (std::ranges::lower_bound(crossings, point.x()) - crossings.begin()) % 2 == 1;
}

QRectF boundsOf(const Outline& outline) {
    QRectF bounds;
    for (const QPolygonF& loop : outline) bounds |= loop.boundingRect();
    return bounds;
}

double areaOf(const Outline& outline) {
    double twice = 0.0;
    for (const QPolygonF& loop : outline)
        for (qsizetype i = 0; i < loop.size(); ++i) {
            const QPointF from = loop[i], to = loop[(i + 1) % loop.size()];
            twice += from.x() * to.y() - to.x() * from.y();
        }
    return std::abs(twice) / 2;
}

QRectF labelBoxOf(const Outline& outline) {
    const QRectF bounds = boundsOf(outline);
    // Text is about four times as long as it is high, and a place must be clearly better to win over the middle.
    const auto roominess = [](const QRectF& box) { return std::min(box.width(), 4 * box.height()); };
    QRectF best;
    for (const double share : {0.5, 0.62, 0.38, 0.75, 0.25, 0.87, 0.13}) {
        const double y = bounds.top() + share * bounds.height();
        const std::vector<double> across = crossingsOf(outline, y, false);
        for (std::size_t i = 0; i + 1 < across.size(); i += 2) {
            const std::vector<double> up = crossingsOf(outline, (across[i] + across[i + 1]) / 2, true);
            const auto above = std::ranges::upper_bound(up, y);
            if (above == up.begin() || above == up.end()) continue;
            const double half = std::min(*above - y, y - *(above - 1));
            const QRectF box(QPointF(across[i], y - half), QPointF(across[i + 1], y + half));
            if (roominess(box) > 1.3 * roominess(best)) best = box;
        }
    }
    return best;
}

}  // namespace floodline
