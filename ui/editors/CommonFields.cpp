#include "ui/editors/CommonFields.h"

#include <fmt/format.h>

#include "model/project/Boundaries.h"
#include "ui/paint/Strings.h"

namespace floodline {
namespace {

bool isTapered(const Piece& piece, Axis axis) {
    return axis == Axis::Y ? piece.forwardY.has_value() : axis == Axis::Z && piece.forwardZ.has_value();
}

const std::optional<Boundary>& limitAt(const Piece& piece, const LimitSlot& slot) {
    const Extent& aft = slot.axis == Axis::X ? piece.x : slot.axis == Axis::Y ? piece.y : piece.z;
    const std::optional<Extent>& forward = slot.axis == Axis::Y ? piece.forwardY : piece.forwardZ;
    const Extent& extent = slot.isForward && forward ? *forward : aft;
    return slot.isUpper ? extent.to : extent.from;
}

std::vector<std::string> bulkheadNamesAlong(Axis axis, const Project& project) {
    std::vector<std::string> names;
    for (const Bulkhead& bulkhead : project.bulkheads) {
        if (bulkhead.axis != axis) continue;
        names.push_back(bulkhead.name);
        if (axis == Axis::Y) names.push_back("-" + bulkhead.name);
    }
    return names;
}

/// Where a limit lies; empty if it names nothing.
std::string limitTip(const Boundary& limit, Axis axis, const Project& project) {
    const std::optional<double> value = resolve(limit, axis, project).value;
    if (!value) return {};
    const std::string frame = axis == Axis::X ? frameText(project.frames, *value) : "";
    return fmt::format("{} = {:.3f} m{}", keyOf(axis), *value, frame.empty() ? "" : ", at frame " + frame);
}

}  // namespace

void refuseId(const std::string& id, std::string_view noun) {
    if (id.empty()) refuse(fmt::format("A {0} needs an id. To remove the {0}, remove its row.", noun));
    refuse(fmt::format("'{}' is taken. Give this {} another id.", id, noun));
}

std::vector<std::string> compartmentIdsOf(const Project& project) {
    std::vector<std::string> ids;
    ids.reserve(project.compartments.size());
    for (const Compartment& compartment : project.compartments) ids.push_back(compartment.id.text);
    return ids;
}

CompartmentId compartmentTyped(const Input& input, const Project& project) {
    if (input.text.empty()) refuse("A compartment is needed here. To do without it, remove the row.");
    if (findById(project.compartments, CompartmentId{input.text})) return {input.text};
    const auto isTyped = [typed = qString(input.text)](const std::string& text) {
        return typed.compare(qString(text), Qt::CaseInsensitive) == 0;
    };
    std::vector<CompartmentId> found;
    for (const Compartment& compartment : project.compartments)
        if (isTyped(compartment.id.text) || isTyped(compartment.name)) found.push_back(compartment.id);
    if (found.empty())
        refuse(fmt::format("There is no compartment '{}'. Type a compartment's id or name.", input.text));
    if (found.size() > 1) refuse(fmt::format("Several compartments are called '{}'. Type the id of one.", input.text));
    return found[0];
}

CellLook compartmentLook(const CompartmentId& id, const Project& project) {
    const Compartment* compartment = findById(project.compartments, id);
    return {.tip = compartment ? compartment->name : std::string()};
}

std::vector<std::string> spaceNamesOf(const Project& project) {
    std::vector<std::string> names = compartmentIdsOf(project);
    names.insert(names.begin(), {spaceCellText(Outside::Sea), spaceCellText(Outside::Air)});
    return names;
}

std::string spaceCellText(const Space& space) {
    const auto* compartment = std::get_if<CompartmentId>(&space);
    return compartment ? compartment->text : std::string(labelOf(std::get<Outside>(space)));
}

Space spaceTyped(const Input& input, const Project& project) {
    if (input.text.empty()) return Outside::Sea;
    if (findById(project.compartments, CompartmentId{input.text})) return CompartmentId{input.text};
    if (const std::optional<Outside> outside = enumNamed<Outside>(input.text)) return *outside;
    return compartmentTyped(input, project);
}

std::span<const LimitSlot> limitSlots() {
    static constexpr LimitSlot kSlots[] = {
        {"x_min_m", "Aft", "/x/0", Axis::X, false, false},
        {"x_max_m", "Forward", "/x/1", Axis::X, true, false},
        {"y_min_m", "Starboard", "/y/0", Axis::Y, false, false},
        {"y_max_m", "Port", "/y/1", Axis::Y, true, false},
        {"z_min_m", "Bottom", "/z/0", Axis::Z, false, false},
        {"z_max_m", "Top", "/z/1", Axis::Z, true, false},
        {"forward_y_min_m", "Forward starboard", "/forward_y/0", Axis::Y, false, true},
        {"forward_y_max_m", "Forward port", "/forward_y/1", Axis::Y, true, true},
        {"forward_z_min_m", "Forward bottom", "/forward_z/0", Axis::Z, false, true},
        {"forward_z_max_m", "Forward top", "/forward_z/1", Axis::Z, true, true}};
    return kSlots;
}

FieldInfo limitInfo(const LimitSlot& slot, const std::string& piecePointer) {
    constexpr const char* kHelp[] = {
        "x, positive forward: a number, a frame such as #42+0.3, or a bulkhead's name.",
        "y, positive to port and negative to starboard: a number, or a bulkhead's name; -Name is its mirror image.",
        "z above the baseline: a number, or a deck's name."};
    return {.column = {slot.key, slot.title, "m"},
            .pointer = piecePointer + slot.pointer,
            .kind = FieldKind::Number,
            .help = std::string(kHelp[static_cast<int>(slot.axis)]) +
                    (slot.isForward ? "\nAt the forward end of a tapered piece." : "\nAn empty cell is no limit."),
            .suggestions = [axis = slot.axis](const Project& project) { return bulkheadNamesAlong(axis, project); }};
}

Cell cellOfBoundary(const Boundary& limit) {
    return std::visit([](const auto& value) { return Cell(value); }, limit);
}

Boundary limitTyped(const Input& input, Axis axis, const Project& project) {
    const NumberAndUnit split = splitNumber(input.text);
    const bool isNumber = !split.number.empty() && (split.unit.empty() || unitFactor(split.unit, Quantity::Length));
    if (isNumber || input.text.empty()) return input.number(Quantity::Length);
    Boundary limit = parseBoundary(input.text);
    if (ResolvedBoundary resolved = resolve(limit, axis, project); !resolved.value) refuse(std::move(resolved.error));
    return limit;
}

double coordinateTyped(const Input& input, Axis axis, const Project& project) {
    return resolve(limitTyped(input, axis, project), axis, project).value.value_or(0.0);
}

FieldInfo placeInfo(Axis axis, const std::string& pointPointer) {
    constexpr const char* kHelp[] = {
        "Positive forward: a number, a frame such as #42+0.3, or a bulkhead's name",
        "Positive to port and negative to starboard: a number, or a bulkhead's name such as -Wing",
        "Above the baseline: a number, or a deck's name such as Main deck+0.76"};
    constexpr const char* kAliases[] = {"long longitudinal lcg xpos posx", "trans transverse tcg ypos posy",
                                        "vert vertical vcg zpos posz"};
    const int place = static_cast<int>(axis);
    const std::string name(keyOf(axis));
    return {.column = {name + "_m", name, "m"},
            .pointer = pointPointer + "/" + std::to_string(place),
            .kind = FieldKind::Number,
            .help = kHelp[place],
            .aliases = kAliases[place]};
}

CellLook placeLook(Vec3 place, Axis axis, const Project& project, const Anchors& anchors) {
    if (!anchors[static_cast<std::size_t>(axis)].empty())
        return {.tip = limitTip(limitOf(place, anchors, axis), axis, project)};
    const std::string frame = axis == Axis::X ? frameText(project.frames, place.x) : std::string();
    return {.tip = frame.empty() ? frame : "At frame " + frame};
}

void writePlace(Vec3& place, Anchors& anchors, Axis axis, const Input& input, const Project& project) {
    const Boundary limit = axis == Axis::Y && input.text.empty() ? Boundary(0.0) : limitTyped(input, axis, project);
    setLimit(place, anchors, axis, limit);
}

Cell readBoundary(const Piece& piece, const LimitSlot& slot) {
    const std::optional<Boundary>& limit = limitAt(piece, slot);
    return limit ? cellOfBoundary(*limit) : Cell();
}

void writeBoundary(Piece& piece, const LimitSlot& slot, const Input& input, const Project& project) {
    std::optional<Boundary> limit;
    if (!input.text.empty()) limit = limitTyped(input, slot.axis, project);
    const auto end = slot.isUpper ? &Extent::to : &Extent::from;
    Extent& aft = slot.axis == Axis::X ? piece.x : slot.axis == Axis::Y ? piece.y : piece.z;
    if (!slot.isForward) {
        aft.*end = std::move(limit);
        return;
    }
    std::optional<Extent>& forward = slot.axis == Axis::Y ? piece.forwardY : piece.forwardZ;
    Extent tapered = forward.value_or(aft);
    tapered.*end = limit ? limit : aft.*end;
    forward = tapered == aft ? std::nullopt : std::optional(tapered);
}

CellLook limitLook(const Piece& piece, const LimitSlot& slot, const Project& project) {
    CellLook look{.isDerived = slot.isForward && !isTapered(piece, slot.axis)};
    const std::optional<Boundary>& limit = limitAt(piece, slot);
    if (limit) look.tip = limitTip(*limit, slot.axis, project);
    if (!look.tip.empty() && !slot.isForward && isTapered(piece, slot.axis))
        look.tip += ", at the aft end of the taper";
    return look;
}

}  // namespace floodline
