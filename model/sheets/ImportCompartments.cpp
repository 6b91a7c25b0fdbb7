#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "model/core/Capacity.h"
#include "model/core/Files.h"
#include "model/project/ProjectFile.h"
#include "model/sheets/ProjectMerge.h"
#include "model/sheets/TableReader.h"

namespace floodline {
namespace {

struct CompartmentColumn {
    enum : std::size_t {
        Id,
        XFrom,
        XTo,
        YFrom,
        YTo,
        ZFrom,
        ZTo,
        ForwardYFrom,
        ForwardYTo,
        ForwardZFrom,
        ForwardZTo,
        XCentre,
        XSize,
        YCentre,
        YSize,
        ZCentre,
        ZSize,
        AftFrame,
        ForwardFrame,
        Deduct,
        MirrorOf,
        File,
        Part,
        Unit,
        Scale,
        Bow,
        Up,
        MeshKeys,
        Name,
        Purpose,
        Permeability,
        CapacityFactor,
        Vented,
        Capacity
    };
};
constexpr auto kCompartmentColumns = std::to_array<ColumnSpec>({
    {"id", "Rows with one id are the pieces of one compartment. Required, unless `name` serves",
     "id code tag room roomid compartment compartmentid tank tankid space"},
    {"x_min_m", "Aft and forward limit; empty means none", "xmin minx xfrom x1 xaft aft aftlimit aftend",
     Quantity::Length, false, Sense::XLimit},
    {"x_max_m", "", "xmax maxx xto x2 xfwd xforward xfore forward fwd fore forwardlimit fwdlimit forwardend",
     Quantity::Length, false, Sense::XLimit},
    {"y_min_m", "Starboard and port limit, signed", "ymin miny yfrom y1 starboard stbd ystarboard ystbd starboardlimit",
     Quantity::Length, false, Sense::YLimit},
    {"y_max_m", "", "ymax maxy yto y2 port yport portlimit", Quantity::Length, false, Sense::YLimit},
    {"z_min_m", "Bottom and top", "zmin minz zfrom z1 bottom lower zbottom zbase lowerlimit", Quantity::Length, false,
     Sense::Z},
    {"z_max_m", "", "zmax maxz zto z2 top upper ztop upperlimit", Quantity::Length, false, Sense::Z},
    {"forward_y_min_m", "The forward end of a tapered piece; empty means as aft",
     "forwardymin fwdymin forwardstarboard fwdstarboard fwdstbd", Quantity::Length, false, Sense::YLimit},
    {"forward_y_max_m", "", "forwardymax fwdymax forwardport fwdport", Quantity::Length, false, Sense::YLimit},
    {"forward_z_min_m", "", "forwardzmin fwdzmin forwardbottom fwdbottom", Quantity::Length, false, Sense::Z},
    {"forward_z_max_m", "", "forwardzmax fwdzmax forwardtop fwdtop", Quantity::Length, false, Sense::Z},
    {"x_centre_m", "A size, with one limit or with the centre", "xcentre xcenter xmid", Quantity::Length, false,
     Sense::X},
    {"length_m", "", "length xsize xlength", Quantity::Length},
    {"y_centre_m", "", "ycentre ycenter ymid", Quantity::Length, false, Sense::Y},
    {"breadth_m", "", "breadth width ysize ywidth ybreadth", Quantity::Length},
    {"z_centre_m", "", "zcentre zcenter zmid", Quantity::Length, false, Sense::Z},
    {"height_m", "", "height zsize zheight", Quantity::Length},
    {"aft_frame", "In place of an x", "aftframe frameaft fromframe framefrom framemin frmin", Quantity::Number},
    {"forward_frame", "", "forwardframe fwdframe foreframe framefwd frameforward toframe frameto framemax frmax",
     Quantity::Number},
    {"deduct", "`yes` for a piece that is taken away", "deduct deduction"},
    {"mirror_of", "The compartment of which this is the image", "mirrorof mirror"},
    {"file", "A mesh, relative to the table's file", "file mesh meshfile"},
    {"part", "", "part"},
    {"unit", "", "unit meshunit"},
    {"scale", "", "scale", Quantity::Number},
    {"mesh_bow", "Its axes that point forward and up, if not `+x` and `+z`", "meshbow"},
    {"mesh_up", "", "meshup"},
    {"mesh_keys", "Its other keys, as JSON", "meshkeys"},
    {"name", "As in the project file", "name description roomname compartmentname tankname"},
    {"purpose", "", "purpose use"},
    {"permeability", "", "permeability perm mu μ µ", Quantity::Fraction},
    {"capacity_factor", "", "capacityfactor", Quantity::Fraction},
    {"vented", "", "vented"},
    {"capacity_m3", "As approved, in place of the capacity factor", "capacity approvedcapacity", Quantity::Volume},
});

/// A column that the table lacks leaves its value as it is, and an empty cell gives the default.
class CompartmentReader {
public:
    CompartmentReader(const TextGrid& grid, const ShipMeasures* ship)
        : m_table(grid, kCompartmentColumns, {ship, true, CompartmentColumn::Vented}),
          m_folder(pathFromUtf8(grid.file).parent_path()),
          m_idSpec(!m_table.has(CompartmentColumn::Id) && m_table.has(CompartmentColumn::Name)
                       ? CompartmentColumn::Name
                       : CompartmentColumn::Id) {
        if (!m_table.has(m_idSpec))
            throw InputError(
                {grid.problem(Severity::Error, "",
                              "is not a table of compartments. Its header needs id, and limits such as x_min_m and "
                              "x_max_m, or file. Name a column with --column 'A=id'.")});
        // These follow from a compartment's shape.
        for (const std::size_t column : std::vector(m_table.header().others))
            if (std::ranges::any_of(wordsOfTitle(m_table.header().titles[column]), [](const std::string& word) {
                    return isAmong(word, "volume vol lcg tcg vcg fsm");
                }))
                m_table.passOver(column);
    }

    Problems readInto(ProjectMerge& merge) {
        for (const std::vector<std::size_t>& rows : rowsOfEachCompartment()) {
            const Slot<Compartment> slot = merge.compartment(idIn(rows.front(), merge.project()));
            readFields(rows, slot.item);
            readSource(rows, slot.item.shape);
            readPieces(rows, slot.item, slot.isBlank);
        }
        return m_table.finish();
    }

private:
    using Rows = std::vector<std::size_t>;

    std::vector<Rows> rowsOfEachCompartment() {
        std::vector<Rows> compartments;
        std::unordered_map<std::string, std::size_t> indices;
        for (const std::size_t row : m_table.rows()) {
            const auto [entry, isNew] = indices.emplace(m_table.requiredText(row, m_idSpec), compartments.size());
            Rows& rows = isNew ? compartments.emplace_back() : compartments[entry->second];
            rows.push_back(row);
            if (compartments.size() <= capacity::kCompartments && rows.size() <= capacity::kPieces) continue;
            m_table.complain(row, m_idSpec,
                             fmt::format("is beyond the limit of {} compartments, each of up to {} pieces. Check that "
                                         "it is the right table.",
                                         capacity::kCompartments, capacity::kPieces));
            return {};
        }
        return compartments;
    }

    CompartmentId idIn(std::size_t row, const Project& project) const {
        const std::string text(m_table.text(row, m_idSpec));
        const std::vector<Compartment>& compartments = project.compartments;
        if (m_idSpec == CompartmentColumn::Id || std::ranges::count(compartments, text, &Compartment::name) != 1)
            return {text};
        return std::ranges::find(compartments, text, &Compartment::name)->id;
    }

    /// The row that speaks for the compartment as a whole. Rows for further pieces may leave it out.
    std::size_t rowWith(const Rows& rows, std::size_t spec) {
        const auto isFilled = [&](std::size_t row) { return !m_table.text(row, spec).empty(); };
        const auto first = std::ranges::find_if(rows, isFilled);
        if (first == rows.end()) return rows.front();
        // Two different compartments under one id would otherwise pass for two pieces of one.
        for (const std::size_t row : rows)
            if (isFilled(row) && m_table.text(row, spec) != m_table.text(*first, spec))
                m_table.complain(
                    row, m_idSpec,
                    fmt::format("{} has another {} in an earlier row. Give each compartment its own id.",
                                quotedExcerpt(m_table.text(row, m_idSpec)), kCompartmentColumns[spec].key));
        return *first;
    }

    /// Calls `read(row, spec)` if the table has the column.
    template <typename Value, typename Read>
    void update(Value& value, const Rows& rows, std::size_t spec, Read read) {
        if (m_table.has(spec)) value = read(rowWith(rows, spec), spec);
    }

    void readFields(const Rows& rows, Compartment& compartment) {
        using Column = CompartmentColumn;
        update(compartment.name, rows, Column::Name, [&](auto... at) { return m_table.text(at...); });
        update(compartment.purpose, rows, Column::Purpose,
               [&](auto... at) { return readChoice<Purpose>(m_table, at...).value_or(Purpose::Unspecified); });
        update(compartment.permeability, rows, Column::Permeability, [&](auto... at) { return m_table.number(at...); });
        update(compartment.capacityFactor, rows, Column::CapacityFactor,
               [&](auto... at) { return m_table.number(at...).value_or(1.0); });
        update(compartment.capacity, rows, Column::Capacity, [&](auto... at) { return m_table.number(at...); });
        update(compartment.vented, rows, Column::Vented,
               [&](auto... at) { return m_table.flag(at...).value_or(true); });
    }

    void readSource(const Rows& rows, Shape& shape) {
        using Column = CompartmentColumn;
        update(shape.mirrorOf, rows, Column::MirrorOf, [&](auto... at) {
            return m_table.isBlank(at...) ? std::nullopt
                                          : std::optional(CompartmentId{std::string(m_table.text(at...))});
        });
        update(shape.mesh, rows, Column::File,
               [&](auto... at) { return meshIn(std::string(m_table.text(at...)), shape.mesh); });
        if (!shape.mesh) {
            const std::size_t row = rowWith(rows, Column::Unit);
            if (unitFactor(m_table.text(row, Column::Unit), Quantity::Length).value_or(1.0) != 1.0)
                m_table.complain(row, Column::Unit,
                                 "is the unit of a mesh. Put that of the limits in their titles or cells.");
            return;
        }
        MeshSource& mesh = *shape.mesh;
        update(mesh, rows, Column::MeshKeys, [&](auto... at) { return withKeysIn(mesh, at...); });
        update(mesh.part, rows, Column::Part, [&](auto... at) { return m_table.text(at...); });
        update(mesh.unit, rows, Column::Unit, [&](auto... at) { return readChoice<LengthUnit>(m_table, at...); });
        update(mesh.scale, rows, Column::Scale, [&](auto... at) { return m_table.number(at...).value_or(1.0); });
        update(mesh.bow, rows, Column::Bow,
               [&](auto... at) { return readChoice<FileDirection>(m_table, at...).value_or(FileDirection::PlusX); });
        update(mesh.up, rows, Column::Up, [&](auto... at) { return readChoice<FileDirection>(m_table, at...); });
    }

    /// The choices that were made for a file hold for that file alone.
    std::optional<MeshSource> meshIn(std::string name, const std::optional<MeshSource>& old) const {
        if (isBlankCell(name)) return std::nullopt;
        std::ranges::replace(name, '\\', '/');
        const std::filesystem::path file = std::filesystem::absolute(m_folder / pathFromUtf8(name)).lexically_normal();
        return old && old->file == file ? old : MeshSource{.file = file};
    }

    MeshSource withKeysIn(const MeshSource& mesh, std::size_t row, std::size_t spec) {
        try {
            return withOtherMeshKeys(mesh, m_table.text(row, spec));
        } catch (const InputError& error) {
            m_table.complain(row, spec, error.problems().front().message);
            return mesh;
        }
    }

    bool hasAny(std::size_t first, std::size_t last) const {
        while (first <= last && !m_table.has(first)) ++first;
        return first <= last;
    }

    void readLimits(std::size_t row, std::size_t specOfFrom, Extent& extent) {
        if (m_table.has(specOfFrom)) extent.from = m_table.limit(row, specOfFrom);
        if (m_table.has(specOfFrom + 1)) extent.to = m_table.limit(row, specOfFrom + 1);
    }

    /// Metres come first, since a yard's table gives the nearest frames beside them.
    void readFrames(std::size_t row, Extent& x) {
        for (const std::size_t end : {0U, 1U}) {
            const std::size_t spec = CompartmentColumn::AftFrame + end;
            if (!m_table.has(spec) || !m_table.isBlank(row, CompartmentColumn::XFrom + end)) continue;
            const std::string text(m_table.text(row, spec));
            (end == 0 ? x.from : x.to) =
                isBlankCell(text) ? std::nullopt : std::optional<Boundary>(text.starts_with('#') ? text : '#' + text);
        }
    }

    /// A size gives the limits that the row lacks, from its centre or from the other limit.
    void readSize(std::size_t row, Axis axis, Extent& extent) {
        const std::size_t offset = 2 * static_cast<std::size_t>(axis), centreSpec = CompartmentColumn::XCentre + offset;
        const bool hasFrom = !m_table.isBlank(row, CompartmentColumn::XFrom + offset) ||
                             (axis == Axis::X && !m_table.isBlank(row, CompartmentColumn::AftFrame));
        const bool hasTo = !m_table.isBlank(row, CompartmentColumn::XTo + offset) ||
                           (axis == Axis::X && !m_table.isBlank(row, CompartmentColumn::ForwardFrame));
        const std::optional<double> centre = m_table.number(row, centreSpec),
                                    size = m_table.number(row, centreSpec + 1);
        if ((hasFrom && hasTo) || (!centre && !size)) return;
        const double* from = hasFrom && extent.from ? std::get_if<double>(&*extent.from) : nullptr;
        const double* to = hasTo && extent.to ? std::get_if<double>(&*extent.to) : nullptr;
        if (size && from)
            extent.to = *from + *size;
        else if (size && to)
            extent.from = *to - *size;
        else if (size && centre && !hasFrom && !hasTo)
            extent = {*centre - 0.5 * *size, *centre + 0.5 * *size};
        else
            m_table.complain(row, size ? centreSpec + 1 : centreSpec,
                             "does not say where the compartment's limits are. Give a size with a centre or with one "
                             "limit, as numbers.");
    }

    /// A limit that is left empty at the forward end is the same as aft.
    void readTaper(std::size_t row, std::size_t specOfFrom, const Extent& aft, std::optional<Extent>& forward) {
        if (!hasAny(specOfFrom, specOfFrom + 1)) return;
        Extent given = forward.value_or(Extent{});
        readLimits(row, specOfFrom, given);
        forward = given == Extent{}
                      ? std::nullopt
                      : std::optional(Extent{given.from ? given.from : aft.from, given.to ? given.to : aft.to});
    }

    void readPiece(std::size_t row, Piece& piece) {
        readLimits(row, CompartmentColumn::XFrom, piece.x);
        readLimits(row, CompartmentColumn::YFrom, piece.y);
        readLimits(row, CompartmentColumn::ZFrom, piece.z);
        readFrames(row, piece.x);
        readSize(row, Axis::X, piece.x);
        readSize(row, Axis::Y, piece.y);
        readSize(row, Axis::Z, piece.z);
        readTaper(row, CompartmentColumn::ForwardYFrom, piece.y, piece.forwardY);
        readTaper(row, CompartmentColumn::ForwardZFrom, piece.z, piece.forwardZ);
        if (m_table.has(CompartmentColumn::Deduct))
            piece.deduct = m_table.flag(row, CompartmentColumn::Deduct).value_or(false);
    }

    /// Whether the table has every limit, so that its rows say all there is to a piece.
    bool givesWholePieces() const {
        for (std::size_t spec = CompartmentColumn::XFrom; spec <= CompartmentColumn::ZTo; ++spec)
            if (!m_table.has(spec)) return false;
        return true;
    }

    void readPieces(const Rows& rows, Compartment& compartment, bool isBlank) {
        Shape& shape = compartment.shape;
        const auto complain = [&](std::string_view reason) {
            m_table.complain(rows.front(), m_idSpec, fmt::format("{} {}", quotedExcerpt(compartment.id.text), reason));
        };
        const bool hasOwnShape = shape.mesh || shape.mirrorOf;
        if (!hasAny(CompartmentColumn::XFrom, CompartmentColumn::Deduct)) {
            if (shape.pieces.empty() && !hasOwnShape)
                complain(
                    "is not a compartment of the project, so it needs limits such as x_min_m and x_max_m, or a file.");
            return;
        }
        if (shape.pieces.size() != rows.size() && !shape.pieces.empty()) {
            if (!givesWholePieces())
                return complain(
                    fmt::format("has {} pieces in the project and {} in the table, so the limits that the table "
                                "lacks cannot be kept. Give all six, or a row for each piece.",
                                shape.pieces.size(), rows.size()));
            shape.pieces.clear();
        }
        shape.pieces.resize(rows.size());
        for (std::size_t index = 0; index < rows.size(); ++index) readPiece(rows[index], shape.pieces[index]);
        const bool hasNoLimits = rows.size() == 1 && shape.pieces.front() == Piece{};
        if (hasNoLimits && m_table.text(rows.front(), CompartmentColumn::Deduct).empty()) {
            if (hasOwnShape) return shape.pieces.clear();
            m_table.tell(
                Severity::Warning, rowName(rows.front()),
                fmt::format("{} has no limits, so it fills the whole hull.", quotedExcerpt(compartment.id.text)));
        }
        if (!shape.mirrorOf || isBlank || m_table.has(CompartmentColumn::MirrorOf)) return;
        if (!givesWholePieces())
            complain("is the mirror image of another compartment. Change that one, or give all six limits.");
        shape.mirrorOf.reset();
    }

    TableReader m_table;
    std::filesystem::path m_folder;
    std::size_t m_idSpec;
};

}  // namespace

std::span<const ColumnSpec> compartmentColumns() {
    return kCompartmentColumns;
}

Problems importCompartments(const TextGrid& grid, ProjectMerge& merge, const ShipMeasures* ship) {
    return CompartmentReader(grid, ship).readInto(merge);
}

}  // namespace floodline
