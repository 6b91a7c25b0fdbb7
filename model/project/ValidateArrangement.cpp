#include "model/project/Names.h"
#include "model/project/Validator.h"

namespace floodline {
namespace {

bool withinReach(Interval interval) {
    return (interval.from == -Bounds::kFar || std::abs(interval.from) <= validation::kFarthest) &&
           (interval.to == Bounds::kFar || std::abs(interval.to) <= validation::kFarthest);
}

bool hasBothEnds(Interval interval) {
    return std::isfinite(interval.from) && std::isfinite(interval.to);
}

/// A tapered piece may come to an edge at one end.
bool inOrder(Interval aft, Interval forward) {
    return aft.from <= aft.to && forward.from <= forward.to && (aft.from < aft.to || forward.from < forward.to);
}

bool canTaper(Interval x, Interval aft, Interval forward) {
    return aft == forward || (hasBothEnds(x) && std::isfinite(aft.from) == std::isfinite(forward.from) &&
                              std::isfinite(aft.to) == std::isfinite(forward.to));
}

}  // namespace

namespace validation {

void Validator::check(const Spot& spot, const MeshSource& mesh) {
    if (mesh.file.empty()) report(spot / "file", "is empty. Choose a geometry file.");
    checkValue(spot / "scale", mesh.scale, {0.0, kFarthest, true, "Give the factor from the file to the ship."});
    if (keyOf(mesh.bow).back() == keyOf(mesh.upward()).back())
        report(spot / "bow", "lies along the same axis as 'up'. Choose two different axes.");
    const Spot repairs = spot / "repairs";
    checkValue(repairs / "weld_tolerance", mesh.repairs.weldTolerance.value_or(0.0),
               {0.0, kFarthest, false, kDimension.advice});
}

bool Validator::checkExtent(const Spot& piece, std::string_view key, const Extent& extent, Axis axis) {
    const bool from = !extent.from || checkBoundary(piece.item(key, 0, key), *extent.from, axis);
    return (!extent.to || checkBoundary(piece.item(key, 1, key), *extent.to, axis)) && from;
}

void Validator::checkSpan(const Spot& piece, Axis axis, Interval x, Interval aft, Interval forward) {
    const std::string_view key = keyOf(axis), forwardKey = axis == Axis::Y ? "forward_y" : "forward_z";
    if (!canTaper(x, aft, forward)) {
        report(piece.item(forwardKey, 0, forwardKey),
               "a taper needs both x limits, and an aft limit for each forward one. Add them.");
    } else if (!inOrder(aft, forward)) {
        const bool atForwardEnd = aft.from <= aft.to && forward.from > forward.to;
        const Interval wrong = atForwardEnd ? forward : aft;
        const std::string_view wrongKey = atForwardEnd ? forwardKey : key;
        report(piece.item(wrongKey, 1, wrongKey),
               fmt::format("runs from {} to {} m. The second limit must be the greater{}.", wrong.from, wrong.to,
                           axis == Axis::Y ? "; y is positive to port" : ""));
    }
}

void Validator::check(const Spot& spot, const Piece& piece) {
    const std::array valid{checkExtent(spot, "x", piece.x, Axis::X), checkExtent(spot, "y", piece.y, Axis::Y),
                           checkExtent(spot, "z", piece.z, Axis::Z),
                           checkExtent(spot, "forward_y", piece.forwardY.value_or(Extent{}), Axis::Y),
                           checkExtent(spot, "forward_z", piece.forwardZ.value_or(Extent{}), Axis::Z)};
    const std::optional<ResolvedPiece> limits = resolve(piece, m_project);
    if (!limits || std::ranges::count(valid, false) > 0) return;
    checkSpan(spot, Axis::X, limits->x, limits->x, limits->x);
    checkSpan(spot, Axis::Y, limits->x, limits->y, limits->forwardY);
    checkSpan(spot, Axis::Z, limits->x, limits->z, limits->forwardZ);
}

void Validator::check(const Spot& spot, const Appendage& appendage) {
    const Piece* piece = std::get_if<Piece>(&appendage.body);
    if (piece == nullptr) return check(spot, std::get<MeshSource>(appendage.body));
    const Spot box = spot / "box";
    check(box, *piece);
    if (piece->deduct && !appendage.deduct)
        report(box / "deduct", "belongs to the appendage, not to its box. Move it there.");
    const std::optional<ResolvedPiece> limits = resolve(*piece, m_project);
    if (limits && !appendage.deduct && !isBounded(*limits))
        report(box, "an appendage is not cut by the hull. Give all six of its limits.");
}

void Validator::check(const Spot& spot, const Hull& hull) {
    if (const Barge* barge = std::get_if<Barge>(&hull.form)) {
        const Spot inner = spot / "barge";
        checkValue(inner / "length", barge->length, kDimension);
        checkValue(inner / "breadth", barge->breadth, kDimension);
        checkValue(inner / "depth", barge->depth, kDimension);
    } else {
        check(spot, std::get<MeshSource>(hull.form));
    }
    checkValue(spot / "shell_thickness", hull.shellThickness, {0.0, 1.0, false, "Give it in metres, such as 0.012."});
    checkNamed(spot, "appendages", "appendage", hull.appendages);
}

void Validator::check(const Spot& spot, const Perpendiculars& ends) {
    if (checkValue(spot / "aft", ends.aft, kCoordinate) && checkValue(spot / "forward", ends.forward, kCoordinate) &&
        ends.forward <= ends.aft)
        report(spot / "forward",
               fmt::format("is {}, but must be above the aft one, {}: x runs forward.", ends.forward, ends.aft));
}

void Validator::check(const Spot& spot, const FrameTable& frames) {
    checkValue(spot / "origin", frames.origin, kCoordinate);
    for (std::size_t i = 0; i < frames.spacings.size(); ++i) {
        const Spot row = spot.item("spacings", i, "row");
        checkValue(row / "spacing", frames.spacings[i].spacing, {0.0, 100.0, true, "Give it in metres, such as 0.6."});
        if (i > 0 && frames.spacings[i].fromFrame <= frames.spacings[i - 1].fromFrame)
            report(row / "from_frame", "must be above the frame of the row before. List the rows from aft.");
    }
}

void Validator::checkBulkheads(const Spot& root) {
    const std::vector<Bulkhead>& all = m_project.bulkheads;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Spot spot = root.item("bulkheads", i, all[i].axis == Axis::Z ? "deck" : "bulkhead", all[i].name);
        if (!isBulkheadName(all[i].name))
            report(spot / "name",
                   "must not be empty or a number, start with # or a sign, or have a space at an end. Rename it.");
        else if (&*std::ranges::find(all, all[i].name, &Bulkhead::name) != &all[i])
            report(spot / "name", "another bulkhead or deck has this name. Rename one of them.");
        checkBoundary(spot / "position", all[i].position, all[i].axis);
    }
}

bool Validator::mirrorsItself(const Compartment& compartment) const {
    const Compartment* next = &compartment;
    for (std::size_t hops = 0; hops < m_project.compartments.size() && next != nullptr; ++hops) {
        const std::optional<CompartmentId>& original = next->shape.mirrorOf;
        next = original ? findById(m_project.compartments, *original) : nullptr;
        if (next == &compartment) return true;
    }
    return false;
}

void Validator::check(const Spot& spot, const Compartment& compartment) {
    if (compartment.id.text == keyOf(Outside::Sea) || compartment.id.text == keyOf(Outside::Air))
        report(spot / "id", "'sea' and 'air' stand for the outside of the ship. Choose another id.");
    checkValue(spot / "permeability", permeabilityOf(compartment), kShare);
    checkValue(spot / "capacity_factor", compartment.capacityFactor, kFactor);
    checkValue(spot / "capacity", compartment.capacity, {0.0, kHeaviest, true, "Give it in m³."});
    checkSoundingPipe(spot, compartment.soundingPipe);
    const Spot inner = spot / "shape";
    const Shape& shape = compartment.shape;
    if (shape.mirrorOf) {
        checkCompartmentId(inner / "mirror_of", *shape.mirrorOf);
        if (mirrorsItself(compartment))
            report(inner / "mirror_of", "leads back to this compartment. Give one of them a shape of its own.");
        if (shape.mesh || !shape.pieces.empty())
            report(inner / "mirror_of", "takes the place of the compartment's own mesh and limits. Remove either.",
                   Severity::Warning);
        return;
    }
    if (shape.mesh) check(inner, *shape.mesh);
    if (!shape.mesh && shape.pieces.empty())
        report(inner, "is empty. Give it a 'box', 'pieces', a 'file' or 'mirror_of'.");
    for (std::size_t i = 0; i < shape.pieces.size(); ++i)
        check(inner.item("pieces", i, shape.pieces.size() == 1 ? "" : "piece"), shape.pieces[i]);
}

}  // namespace validation

bool isBounded(const ResolvedPiece& piece) {
    return hasBothEnds(piece.x) && hasBothEnds(piece.y) && hasBothEnds(piece.z);
}

bool isWellFormed(const ResolvedPiece& piece) {
    return std::ranges::all_of(std::array{piece.x, piece.y, piece.z, piece.forwardY, piece.forwardZ}, withinReach) &&
           inOrder(piece.x, piece.x) && inOrder(piece.y, piece.forwardY) && inOrder(piece.z, piece.forwardZ) &&
           canTaper(piece.x, piece.y, piece.forwardY) && canTaper(piece.x, piece.z, piece.forwardZ);
}

}  // namespace floodline
