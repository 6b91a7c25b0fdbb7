#include "model/project/Anchors.h"

#include "model/project/Boundaries.h"

namespace floodline {
namespace {

/// Calls `visit` with each coordinate that has an anchor, and with where that anchor lies.
template <typename AnyProject, typename Visitor>
void visitAnchored(AnyProject& project, Visitor visit) {
    const auto visitPoint = [&](auto& point, const Anchors& anchors) {
        for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
            const std::string& anchor = anchors[static_cast<std::size_t>(axis)];
            if (anchor.empty()) continue;
            if (const std::optional<double> value = resolve(anchor, axis, project).value) visit(point, axis, *value);
        }
    };
    for (auto& opening : project.openings()) {
        visitPoint(opening.position, opening.positionAnchors);
        if (opening.outlet) visitPoint(*opening.outlet, opening.outletAnchors);
    }
    for (auto& whatIf : project.cases())
        for (auto& breach : whatIf.breaches) visitPoint(breach.position, breach.positionAnchors);
}

/// Those along one axis of a compartment's pieces, or of the pieces that it mirrors.
void addWallLimits(std::vector<Boundary>& limits, const Project& project, const CompartmentId& id, Axis axis) {
    const Compartment* compartment = findById(project.compartments, id);
    if (compartment != nullptr && compartment->shape.mirrorOf)
        compartment = findById(project.compartments, *compartment->shape.mirrorOf);
    if (compartment == nullptr) return;
    for (const Piece& piece : compartment->shape.pieces) {
        const Extent& extent = axis == Axis::X ? piece.x : axis == Axis::Y ? piece.y : piece.z;
        for (const std::optional<Boundary>& end : {extent.from, extent.to})
            if (end) limits.push_back(*end);
    }
}

/// Empty if none of the limits, nor the image of one, names the plane.
std::string anchorAmong(std::vector<Boundary> limits, const Project& project, double centreplane, Axis axis,
                        double at) {
    constexpr double kInPlane = 1e-3;  // m, to which a clicked point is rounded
    for (std::size_t i = 0, own = limits.size(); axis == Axis::Y && i < own; ++i)
        limits.push_back(imageOf(limits[i], project, centreplane));
    for (const Boundary& limit : limits) {
        const std::string* text = std::get_if<std::string>(&limit);
        const std::optional<double> value = resolve(limit, axis, project).value;
        if (text != nullptr && value && std::abs(*value - at) < kInPlane) return *text;
    }
    return {};
}

}  // namespace

Boundary limitOf(Vec3 point, const Anchors& anchors, Axis axis) {
    const std::string& anchor = anchors[static_cast<std::size_t>(axis)];
    return anchor.empty() ? Boundary(point[axis]) : Boundary(anchor);
}

void setLimit(Vec3& point, Anchors& anchors, Axis axis, const Boundary& limit) {
    const double* number = std::get_if<double>(&limit);
    if (number != nullptr) point[axis] = *number;
    anchors[static_cast<std::size_t>(axis)] = number != nullptr ? std::string() : std::get<std::string>(limit);
}

void setLimits(Vec3& point, Anchors& anchors, const PointLimits& limits) {
    for (const Axis axis : {Axis::X, Axis::Y, Axis::Z})
        setLimit(point, anchors, axis, limits[static_cast<std::size_t>(axis)]);
}

void followAnchors(Project& project) {
    visitAnchored(project, [](Vec3& point, Axis axis, double value) { point[axis] = value; });
}

bool hasStaleAnchors(const Project& project) {
    bool isStale = false;
    visitAnchored(project, [&](Vec3 point, Axis axis, double value) { isStale = isStale || point[axis] != value; });
    return isStale;
}

Anchors anchorsOnWall(const Project& project, double centreplane, Vec3 point, Vec3 normal,
                      std::span<const std::optional<CompartmentId>> compartments) {
    Anchors anchors;
    for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
        if (std::abs(normal[axis]) < 0.9999) continue;
        std::vector<Boundary> limits;
        for (const std::optional<CompartmentId>& id : compartments)
            if (id) addWallLimits(limits, project, *id, axis);
        for (const Bulkhead& bulkhead : project.bulkheads) limits.emplace_back(bulkhead.name);
        anchors[static_cast<std::size_t>(axis)] =
            anchorAmong(std::move(limits), project, centreplane, axis, point[axis]);
    }
    return anchors;
}

}  // namespace floodline
