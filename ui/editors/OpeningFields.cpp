#include "ui/editors/OpeningEdits.h"

#include <fmt/format.h>

#include "model/project/Edits.h"
#include "ui/editors/CommonFields.h"

namespace floodline {
namespace {

constexpr Axis kOpeningAxes[] = {Axis::X, Axis::Y, Axis::Z};

GridField<Opening> openingSideField(Column column, Space Opening::*side, std::string help, std::string_view aliases) {
    std::string pointer = "/" + column.key;
    return {
        {std::move(column), std::move(pointer), FieldKind::Choice, std::move(help), 0, spaceNamesOf, aliases},
        [side](const Opening& opening, const Project&) -> Cell { return spaceCellText(opening.*side); },
        [side](Opening& opening, const Input& input, Project& project) { opening.*side = spaceTyped(input, project); },
        [side](const Opening& opening, const Project& project) {
            const auto* compartment = std::get_if<CompartmentId>(&(opening.*side));
            return compartment ? compartmentLook(*compartment, project) : CellLook();
        }};
}

GridField<Opening> openingAreaField() {
    return {{{"area_m2", "Area", "m²"}, "/area", FieldKind::Number, "Of a small hole, or the bore of a pipe"},
            [](const Opening& opening, const Project&) { return cellOf(opening.area); },
            [](Opening& opening, const Input& input, Project&) {
                opening.area = input.optionalNumber(Quantity::Area, Range::NotNegative);
                if (opening.area) opening.width = opening.height = std::nullopt;
            }};
}

GridField<Opening> rectangleSideField(const char* name, const char* title, std::optional<double> Opening::*side) {
    return {{{fmt::format("{}_m", name), title, "m"},
             fmt::format("/{}", name),
             FieldKind::Number,
             "Of a rectangle about x, y and z, in place of an area"},
            [side](const Opening& opening, const Project&) { return cellOf(opening.*side); },
            [side](Opening& opening, const Input& input, Project&) {
                opening.*side = input.optionalNumber(Quantity::Length, Range::Positive);
                if (!(opening.*side)) return;
                opening.area.reset();
                if (!opening.normal) opening.normal = Vec3{1, 0, 0};
            }};
}

GridField<Opening> openingNormalField() {
    static const std::vector<std::string> kNames{"Forward", "Aft", "Port", "Starboard", "Up", "Down"};
    static constexpr Vec3 kNormals[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    const auto read = [](const Opening& opening, const Project&) -> Cell {
        if (!opening.normal) return {};
        const Vec3 normal = *opening.normal;
        const Vec3* named = std::ranges::find(kNormals, normal);
        if (named != std::end(kNormals)) return kNames[named - kNormals];
        return fmt::format("{} {} {}", unambiguousText(normal.x), unambiguousText(normal.y), unambiguousText(normal.z));
    };
    const auto write = [](Opening& opening, const Input& input, Project&) {
        if (input.text.empty()) return opening.normal.reset();
        if (splitNumber(input.text).number.empty()) {
            opening.normal = kNormals[input.choice(kNames)];
            return;
        }
        const std::vector<double> parts = input.numbers(Quantity::Number);
        if (parts.size() != 3 || Vec3{parts[0], parts[1], parts[2]} == Vec3{})
            refuse("Choose a direction, or type its x, y and z with spaces between them, such as 1 0 1.");
        opening.normal = Vec3{parts[0], parts[1], parts[2]};
    };
    return {{.column = {"normal", "Faces"},
             .pointer = "/normal",
             .kind = FieldKind::Choice,
             .help = "The direction at right angles to a rectangle: a word, or x, y and z such as 1 0 1",
             .suggestions = [](const Project&) { return kNames; }},
            read,
            write};
}

OpeningFields openingSizeFields() {
    return {choiceField({"type", "Type"}, &Opening::type)
                .withHelp("A duct joins two compartments at once. A pipe joins them slowly, after a stage of its own."),
            choiceField({"role", "Role"}, &Opening::role)
                .withHelp("What SOLAS II-1, regulation 7-2, wants kept above water"),
            openingAreaField(),
            rectangleSideField("width", "Width", &Opening::width),
            rectangleSideField("height", "Height", &Opening::height),
            openingNormalField(),
            numberField({"cd", "Cd", "", 2}, "/cd", &Opening::dischargeCoefficient, Quantity::Fraction,
                        Range::PositiveShare)
                .withHelp("The discharge coefficient; usually 0.6")
                .withAliases("dischargecoefficient")};
}

Door& doorToEdit(Opening& opening) {
    if (opening.door) return *opening.door;
    if (opening.type == OpeningType::Hole) opening.type = OpeningType::Door;
    return opening.door.emplace();
}

GridField<Opening> doorClassField() {
    GridField<Door> ofDoor = choiceField({"door_class", "Door class"}, &Door::doorClass);
    ofDoor.info.pointer = "/door/class";
    ofDoor.info.help = "Of a door that is not watertight. It gives the heads at which the door leaks and collapses.";
    return {ofDoor.info,
            [read = ofDoor.read](const Opening& opening, const Project& project) {
                return opening.door ? read(*opening.door, project) : Cell();
            },
            [write = ofDoor.write](Opening& opening, const Input& input, Project& project) {
                input.text.empty() ? opening.door.reset() : write(doorToEdit(opening), input, project);
            }};
}

GridField<Opening> doorStateField() {
    static const std::vector<std::string> kStates{"Shut", "Open"};
    return {{.column = {"door_state", "Door is"},
             .pointer = "/door/shut",
             .kind = FieldKind::Choice,
             .suggestions = [](const Project&) { return kStates; }},
            [](const Opening& opening, const Project&) {
                return opening.door ? Cell(kStates[opening.door->shut ? 0 : 1]) : Cell();
            },
            [](Opening& opening, const Input& input, Project&) {
                if (input.text.empty() && !opening.door) return;
                doorToEdit(opening).shut = input.text.empty() || input.choice(kStates) == 0;
            }};
}

GridField<Opening> doorNumberField(Column column, const char* pointer, std::optional<double> Door::*member,
                                   const std::string& help) {
    const bool isShare = column.unit.empty();
    return {{std::move(column), pointer, FieldKind::Number, help + "\nIt comes from the class if the cell is empty."},
            [member](const Opening& opening, const Project&) {
                return opening.door ? cellOf(*opening.door.*member) : Cell();
            },
            [member, isShare](Opening& opening, const Input& input, Project&) {
                if (input.text.empty() && !opening.door) return;
                doorToEdit(opening).*member = isShare ? input.optionalNumber(Quantity::Fraction, Range::Share)
                                                      : input.optionalNumber(Quantity::Length, Range::NotNegative);
            }};
}

OpeningFields openingDoorFields() {
    return {doorClassField(), doorStateField(),
            doorNumberField({"leak_head_m", "Leak head", "m", 2}, "/door/leak_head", &Door::leakHead,
                            "The head across the door, at its sill, from which it leaks."),
            doorNumberField({"leak_ratio", "Leak ratio"}, "/door/leak_ratio", &Door::leakRatio,
                            "The share of its wetted area that leaks."),
            doorNumberField({"collapse_head_m", "Collapse head", "m", 2}, "/door/collapse_head", &Door::collapseHead,
                            "The head at which it gives way for good.")};
}

/// An opening has a conduit from the first value that is typed until the last is cleared.
template <typename Value, typename Read, typename Parse>
GridField<Opening> conduitField(FieldInfo info, Value Conduit::*member, Read read, Parse parse) {
    return {std::move(info),
            [member, read](const Opening& opening, const Project&) {
                return opening.conduit ? read(*opening.conduit.*member) : Cell();
            },
            [member, parse](Opening& opening, const Input& input, Project&) {
                Conduit conduit = opening.conduit.value_or(Conduit());
                conduit.*member = input.text.empty() ? Conduit().*member : parse(input);
                opening.conduit = input.text.empty() && conduit == Conduit() ? std::nullopt : std::optional(conduit);
            }};
}

/// It is text to a spreadsheet, so it keeps its points even in a table with decimal commas.
Cell girderSpacesCell(const std::vector<double>& spaces) {
    std::string text;
    for (const double space : spaces) text += (text.empty() ? "" : " ") + unambiguousText(space);
    return text.empty() ? Cell() : Cell(text);
}

GridField<Opening> outletField(Axis axis) {
    FieldInfo info = placeInfo(axis, "/outlet");
    info.column = {"outlet_" + info.column.key, "Outlet " + info.column.title, "m"};
    info.help = "The end in the space To, where that is not at x, y and z";
    info.aliases = {};
    return {std::move(info),
            [axis](const Opening& opening, const Project&) {
                return opening.outlet ? cellOfBoundary(limitOf(*opening.outlet, opening.outletAnchors, axis)) : Cell();
            },
            [axis](Opening& opening, const Input& input, Project& project) {
                if (input.text.empty()) {
                    opening.outletAnchors = {};
                    return opening.outlet.reset();
                }
                if (!opening.outlet) opening.outletAnchors = opening.positionAnchors;
                Vec3 outlet = opening.outlet.value_or(opening.position);
                writePlace(outlet, opening.outletAnchors, axis, input, project);
                opening.outlet = outlet;
            },
            [axis](const Opening& opening, const Project& project) {
                return opening.outlet ? placeLook(*opening.outlet, axis, project, opening.outletAnchors) : CellLook();
            }};
}

OpeningFields openingPipeFields() {
    const auto asNumber = [](double value) { return Cell(value); };
    OpeningFields fields{
        checkField({"cross_flooding", "Cross-flooding"}, &Opening::crossFlooding)
            .withHelp("An equalisation device: the state before it acts is judged as a stage of its own"),
        conduitField({{"length_m", "Length", "m", 2},
                      "/conduit/length",
                      FieldKind::Number,
                      "For wall friction. Length and losses take the place of Cd."},
                     &Conduit::length, asNumber,
                     [](const Input& input) { return input.number(Quantity::Length, Range::NotNegative); }),
        conduitField({{"loss_coefficient", "Losses", "", 2},
                      "/conduit/loss_coefficient",
                      FieldKind::Number,
                      "The sum of k for the inlet, bends and valves, without the outlet"},
                     &Conduit::lossCoefficient, asNumber,
                     [](const Input& input) { return input.number(Quantity::Number, Range::NotNegative); }),
        conduitField({{"girder_spaces_m", "Girder spaces", "m"},
                      "/conduit/girder_spaces",
                      FieldKind::Text,
                      "The length of each space of a structural duct, such as 3.2 3.2 4"},
                     &Conduit::girderSpaces, girderSpacesCell,
                     [](const Input& input) { return input.numbers(Quantity::Length, Range::Positive); }),
        conduitField(
            {{"manholes", "Manholes", "", 0}, "/conduit/manholes", FieldKind::Number, "In each girder: 1 or 2"},
            &Conduit::manholes, asNumber, [](const Input& input) { return input.count(1, 2); })};
    for (const Axis axis : kOpeningAxes) fields.push_back(outletField(axis));
    return fields;
}

}  // namespace

OpeningFields plainOpeningFields() {
    OpeningFields fields{
        idField<Opening>("id", "Opening", "opening", renameOpening).withAliases("openingid tag no number"),
        textField({"name", "Name"}, &Opening::name).withAliases("description des"),
        choiceField({"kind", "Tightness"}, &Opening::kind)
            .withHelp("Unprotected: water passes as soon as it is immersed.\n"
                      "Weathertight: it may dip as she rolls, but must not lie under water.\n"
                      "Watertight: it is shut, unless a case opens it.")
            .withAliases("closure protection"),
        openingSideField({"from", "From"}, &Opening::from,
                         "Where the water comes from: the sea, the air or a compartment", "fromroom fromspace"),
        openingSideField({"to", "To"}, &Opening::to, "The compartment that it floods",
                         "toroom tospace room compartment leadsto floods")};
    for (const Axis axis : kOpeningAxes) fields.push_back(positionField<Opening>(axis));
    return fields;
}

OpeningFields openingFieldsOf(OpeningDetail detail) {
    if (detail == OpeningDetail::Size) return openingSizeFields();
    return detail == OpeningDetail::Door ? openingDoorFields() : openingPipeFields();
}

}  // namespace floodline
