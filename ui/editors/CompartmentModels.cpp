// Compartments, and the pieces of one.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "compute/export/InputTables.h"
#include "model/core/Files.h"
#include "model/project/Boundaries.h"
#include "model/project/Edits.h"
#include "model/sheets/ImportTables.h"
#include "ui/document/Workspace.h"
#include "ui/editors/CommonFields.h"
#include "ui/editors/LiveShip.h"
#include "ui/editors/Models.h"
#include "ui/editors/OwnedList.h"

namespace floodline {
namespace {

std::string mirrorLock(const CompartmentId& original) {
    return fmt::format("It is the mirror image of '{}'. Edit that compartment, or clear 'Mirror of'.", original.text);
}

Extent extentInMetres(const Interval& interval) {
    const auto limit = [](double end) {
        return std::isfinite(end) ? std::optional<Boundary>(end + 0.0) : std::nullopt;
    };
    return {limit(interval.from), limit(interval.to)};
}

Piece pieceInMetres(const ResolvedPiece& resolved) {
    Piece piece{extentInMetres(resolved.x), extentInMetres(resolved.y), extentInMetres(resolved.z)};
    if (resolved.forwardY != resolved.y) piece.forwardY = extentInMetres(resolved.forwardY);
    if (resolved.forwardZ != resolved.z) piece.forwardZ = extentInMetres(resolved.forwardZ);
    piece.deduct = resolved.deduct;
    return piece;
}

Piece firstPieceOf(const Shape& shape, const Project& project, double centreplane) {
    if (!shape.mirrorOf) return shape.pieces.empty() ? Piece() : shape.pieces[0];
    const std::optional<ResolvedShape> image = resolve(shape, project, centreplane);
    return image && !image->pieces.empty() ? pieceInMetres(image->pieces[0]) : Piece();
}

GridField<Compartment> compartmentLimitField(const LimitSlot& slot, const LiveShip& ship) {
    return {limitInfo(slot, "/shape/pieces/0"),
            [slot, &ship](const Compartment& compartment, const Project& project) {
                return readBoundary(firstPieceOf(compartment.shape, project, ship.centreplane()), slot);
            },
            [slot](Compartment& compartment, const Input& input, Project& project) {
                std::vector<Piece>& pieces = compartment.shape.pieces;
                if (pieces.empty()) pieces.emplace_back();
                writeBoundary(pieces[0], slot, input, project);
                if (compartment.shape.mesh && pieces == std::vector{Piece()}) pieces.clear();
            },
            [slot](const Compartment& compartment, const Project& project) {
                if (compartment.shape.mirrorOf)
                    return CellLook{.isDerived = true, .lock = mirrorLock(*compartment.shape.mirrorOf)};
                return compartment.shape.pieces.empty() ? CellLook()
                                                        : limitLook(compartment.shape.pieces[0], slot, project);
            }};
}

GridField<Compartment> permeabilityField() {
    return {{{"permeability", "Permeability", "", 2},
             "/permeability",
             FieldKind::Number,
             "The share of the volume that sea water can take. An empty cell follows the purpose."},
            [](const Compartment& compartment, const Project&) -> Cell { return permeabilityOf(compartment); },
            [](Compartment& compartment, const Input& input, Project&) {
                compartment.permeability =
                    input.text.empty() ? std::nullopt : std::optional(input.number(Quantity::Fraction, Range::Share));
            },
            [](const Compartment& compartment, const Project&) {
                return compartment.permeability ? CellLook()
                                                : CellLook{.isDerived = true, .tip = "That of its purpose"};
            }};
}

GridField<Compartment> capacityFactorField() {
    return {{{"capacity_factor", "Capacity factor", "", 3},
             "/capacity_factor",
             FieldKind::Number,
             "The share of the volume that a liquid can take, after the steel inside"},
            [](const Compartment& compartment, const Project&) -> Cell { return compartment.capacityFactor; },
            [](Compartment& compartment, const Input& input, Project&) {
                const double factor = input.text.empty() ? 1.0 : input.number(Quantity::Fraction, Range::PositiveShare);
                if (factor != compartment.capacityFactor) compartment.capacity.reset();
                compartment.capacityFactor = factor;
            },
            [](const Compartment& compartment, const Project&) {
                return compartment.capacity
                           ? CellLook{.isDerived = true, .tip = "The approved capacity counts in its place"}
                           : CellLook();
            }};
}

GridField<Compartment> soundingPipeField() {
    return {{.column = {"sounding_pipe", "Sounding pipe"},
             .pointer = "/sounding_pipe",
             .help = "The x, y and z of its striking plate, of each bend and of its top, as in 12 3 0; 12 3 8.5"},
            [](const Compartment& compartment, const Project&) -> Cell {
                std::string text;
                for (const Vec3& point : compartment.soundingPipe)
                    text += fmt::format("{}{} {} {}", text.empty() ? "" : "; ", point.x, point.y, point.z);
                return text;
            },
            [](Compartment& compartment, const Input& input, Project&) {
                const std::vector<double> values =
                    input.text.empty() ? std::vector<double>() : input.numbers(Quantity::Length);
                if (values.size() % 3 != 0 || values.size() == 3)
                    refuse("Give x, y and z for at least two points, as in 12 3 0; 12 3 8.5.");
                compartment.soundingPipe.resize(values.size() / 3);
                for (std::size_t i = 0; i < values.size(); i += 3)
                    compartment.soundingPipe[i / 3] = {values[i], values[i + 1], values[i + 2]};
            }};
}

/// The compartment keeps its shape, in limits of its own.
void detachMirror(Compartment& compartment, const Project& project, double centreplane) {
    const std::optional<ResolvedShape> image = resolve(compartment.shape, project, centreplane);
    if (image && image->mesh) refuse("The mirror image of a mesh cannot stand alone. Remove the compartment instead.");
    compartment.shape.mirrorOf.reset();
    compartment.shape.pieces.assign(image ? 0 : 1, Piece());
    if (!image) return;
    for (const ResolvedPiece& piece : image->pieces) compartment.shape.pieces.push_back(pieceInMetres(piece));
}

void writeMirror(Compartment& compartment, const Input& input, Project& project, double centreplane) {
    if (input.text.empty())
        return compartment.shape.mirrorOf ? detachMirror(compartment, project, centreplane) : void();
    const CompartmentId original = compartmentTyped(input, project);
    const Compartment* link = findById(project.compartments, original);
    for (std::size_t step = 0; link && step < project.compartments.size(); ++step) {
        if (link == &compartment) refuse("A compartment cannot be its own mirror image, directly or through others.");
        link = link->shape.mirrorOf ? findById(project.compartments, *link->shape.mirrorOf) : nullptr;
    }
    compartment.shape = {.mirrorOf = original, .extras = compartment.shape.extras};
}

GridField<Compartment> mirrorField(const LiveShip& ship) {
    return {{.column = {"mirror_of", "Mirror of"},
             .pointer = "/shape/mirror_of",
             .help = "The compartment whose image in the centreplane this one is",
             .suggestions = compartmentIdsOf},
            [](const Compartment& compartment, const Project&) {
                return compartment.shape.mirrorOf ? Cell(compartment.shape.mirrorOf->text) : Cell();
            },
            [&ship](Compartment& compartment, const Input& input, Project& project) {
                writeMirror(compartment, input, project, ship.centreplane());
            }};
}

Cell shapeInWords(const Compartment& compartment, const Project& /*project*/) {
    const Shape& shape = compartment.shape;
    std::vector<std::string> words;
    if (shape.mesh) words.push_back(utf8(shape.mesh->file.filename()));
    if (shape.mesh && !shape.mesh->part.empty()) words.push_back(shape.mesh->part);
    if (shape.pieces.size() > 1) words.push_back(fmt::format("{} pieces", shape.pieces.size()));
    if (std::any_of(shape.pieces.begin(), shape.pieces.end(), [](const Piece& p) { return p.forwardY || p.forwardZ; }))
        words.emplace_back("tapered");
    return fmt::format("{}", fmt::join(words, ", "));
}

class CompartmentsModel final : public ListModel<Compartment> {
public:
    explicit CompartmentsModel(Workspace& workspace) : ListModel(workspace, tr("Compartments"), tr("room"), nullptr) {
        std::vector fields{idField<Compartment>("id", "Compartment", "room", renameCompartment),
                           textField({"name", "Name"}, &Compartment::name)};
        for (const LimitSlot& slot : limitSlots().first(kPlainLimits))
            fields.push_back(compartmentLimitField(slot, m_ship));
        fields.insert(fields.end(),
                      {choiceField({"purpose", "Purpose"}, &Compartment::purpose),
                       permeabilityField(),
                       capacityFactorField(),
                       checkField({"vented", "Vented"}, &Compartment::vented),
                       mirrorField(m_ship),
                       optionalNumberField({"capacity_m3", "Capacity", "m³", 2}, "/capacity", &Compartment::capacity,
                                           Quantity::Volume, Range::Positive)
                           .withHelp("As approved, in place of the capacity factor. It may exceed the volume."),
                       volumeField(),
                       centreField({"lcg_m", "LCG", "m"}, Axis::X),
                       centreField({"tcg_m", "TCG", "m"}, Axis::Y).withHelp("Positive to port"),
                       centreField({"vcg_m", "VCG", "m"}, Axis::Z),
                       {{{"shape", "Shape"}, "/shape"}, shapeInWords},
                       overlapsField(),
                       soundingPipeField()});
        setFields(std::move(fields));
        refresh();
    }

    std::optional<InputTable> inputTable() const override { return InputTable::Compartments; }
    /// Where the table will be saved is not known yet, so mesh files are given in full.
    Table exported() const override {
        Table table = compartmentInputTable(project(), std::filesystem::current_path());
        const std::optional<std::size_t> column = findColumn(table, "file");
        if (!column) return table;
        for (std::vector<Cell>& row : table.rows)
            if (auto* file = std::get_if<std::string>(&row[*column]))
                *file = utf8(std::filesystem::absolute(pathFromUtf8(*file)).lexically_normal());
        return table;
    }

    /// By id, since a mirror image may go with its original.
    void remove(Project& project, const std::vector<int>& rows) const override {
        const std::vector<std::string> ids = compartmentIdsOf(project);
        for (const int row : rows) removeCompartment(project, {ids[row]}, m_ship.centreplane());
    }

private:
    const std::vector<Compartment>* list(const Project& project) const override { return &project.compartments; }
    std::string listPointer() const override { return "/compartments"; }
    void prepare() override { m_ship.follow(workspace().solves.ship()); }

    std::optional<int> columnAt(int row, std::string_view rest) const override {
        // What concerns the shape as a whole is marked on the id, which is always in sight.
        return rest == "/shape" || rest == "/shape/pieces" ? 0 : ListModel::columnAt(row, rest);
    }

    Compartment newRow(const Project& project, const Compartment* original) const override {
        Compartment made = original ? *original : Compartment{.shape = {.pieces = {Piece()}}};
        made.id = original ? freshCompartmentId(project, original->id.text) : freshCompartmentId(project);
        return made;
    }

    GridField<Compartment> volumeField() const {
        const auto volume = [this](const Compartment& compartment, const Project& project) {
            const std::optional<LiveShip::Found> live = m_ship.compartment(project, compartment.id);
            return live ? Cell(live->geometry().mass.volume) : Cell();
        };
        return calculatedField<Compartment>({"volume_m3", "Volume", "m³", 2}, volume)
            .withHelp("Moulded, before the permeability or the capacity factor");
    }

    GridField<Compartment> centreField(const Column& column, Axis axis) const {
        return calculatedField<Compartment>(
            column, [this, axis](const Compartment& compartment, const Project& project) {
                const std::optional<LiveShip::Found> live = m_ship.compartment(project, compartment.id);
                return live ? Cell(live->geometry().mass.centre[axis]) : Cell();
            });
    }

    GridField<Compartment> overlapsField() const {
        return {{{"overlaps", "Overlaps"}}, [this](const Compartment& compartment, const Project& project) -> Cell {
                    const std::optional<LiveShip::Found> live = m_ship.compartment(project, compartment.id);
                    if (!live) return {};
                    std::vector<std::string> others;
                    for (const Overlap& overlap : live->ship->geometry->overlaps) {
                        if (overlap.first != compartment.id && overlap.second != compartment.id) continue;
                        const CompartmentId& other = overlap.first == compartment.id ? overlap.second : overlap.first;
                        others.push_back(fmt::format("{} ({:.2f} m³)", other.text, overlap.volume));
                    }
                    return fmt::format("{}", fmt::join(others, ", "));
                }};
    }

    LiveShip m_ship;
};

GridField<Piece> pieceLimitField(const LimitSlot& slot) {
    return {limitInfo(slot, ""), [slot](const Piece& piece, const Project&) { return readBoundary(piece, slot); },
            [slot](Piece& piece, const Input& input, Project& project) { writeBoundary(piece, slot, input, project); },
            [slot](const Piece& piece, const Project& project) { return limitLook(piece, slot, project); }};
}

class PiecesModel final : public ListModel<Piece> {
public:
    explicit PiecesModel(Workspace& workspace) : ListModel(workspace, tr("Pieces"), tr("piece"), nullptr) {
        std::vector<GridField<Piece>> fields;
        for (const LimitSlot& slot : limitSlots()) fields.push_back(pieceLimitField(slot));
        fields.insert(fields.begin() + kPlainLimits,
                      checkField({"deduct", "Deduct"}, &Piece::deduct)
                          .withHelp("Take this piece out of the compartment's other pieces"));
        setFields(std::move(fields));
        refresh();
        connect(&workspace.selection, &Selection::compartmentsChanged, this, [this] {
            if (selectedCompartment() != m_compartment.id()) restart();
        });
    }

    void remove(Project& project, const std::vector<int>& rows) const override {
        ListModel::remove(project, rows);
        if (count(project) == 0 && !m_compartment.in(project.compartments)->shape.mesh)
            refuse("A compartment needs at least one piece. To remove the compartment, remove its own row.");
    }

private:
    CompartmentId selectedCompartment() const {
        const std::vector<CompartmentId>& compartments = workspace().selection.compartments();
        return compartments.empty() ? CompartmentId() : compartments[0];
    }
    void prepare() override { m_compartment.track(project().compartments, selectedCompartment()); }
    const std::vector<Piece>* list(const Project& project) const override {
        const Compartment* compartment = m_compartment.in(project.compartments);
        return compartment && !compartment->shape.mirrorOf ? &compartment->shape.pieces : nullptr;
    }
    void provideList(Project& project) const override {
        const Compartment* compartment = m_compartment.in(project.compartments);
        refuse(compartment && compartment->shape.mirrorOf ? mirrorLock(*compartment->shape.mirrorOf)
                                                          : "Select a compartment first.");
    }
    std::string listPointer() const override {
        return m_compartment.pointer(project().compartments, "/compartments", "/shape/pieces");
    }
    /// A piece without limits would make the compartment the whole hull, so a new one begins as the last one.
    Piece newRow(const Project& project, const Piece* original) const override {
        const std::vector<Piece>& pieces = *list(project);
        if (original || pieces.empty()) return original ? *original : Piece();
        return {pieces.back().x, pieces.back().y, pieces.back().z};
    }

    Tracked<Compartment> m_compartment;
};

}  // namespace

EditableModel* makeCompartmentsModel(Workspace& workspace) {
    return new CompartmentsModel(workspace);
}

EditableModel* makePiecesModel(Workspace& workspace) {
    return new PiecesModel(workspace);
}

}  // namespace floodline
