#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>
#include <iterator>

#include "compute/export/ExportGeometry.h"
#include "model/core/Files.h"
#include "model/repair/AssumedDeck.h"
#include "model/text/Words.h"

namespace floodline {
namespace {

using Bodies = std::vector<ExportBody>;

template <typename... Arguments>
void appendText(std::string& text, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    fmt::format_to(std::back_inserter(text), format, std::forward<Arguments>(arguments)...);
}

/// The unit normal, and then the corners.
std::array<Vec3, 4> stlFacet(const Mesh& mesh, const Triangle& triangle) {
    const Vec3 a = mesh.vertices[triangle[0]], b = mesh.vertices[triangle[1]], c = mesh.vertices[triangle[2]];
    const Vec3 normal = cross(b - a, c - a);
    return {length(normal) > 0.0 ? normalized(normal) : normal, a, b, c};
}

std::string binaryStl(const Mesh& mesh) {
    std::string bytes = fmt::format("{:80}", "Floodline, in metres");
    bytes.reserve(84 + 50 * mesh.triangles.size());
    const auto put = [&](std::uint32_t word) {
        for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift & 0xff);
    };
    put(static_cast<std::uint32_t>(mesh.triangles.size()));
    for (const Triangle& triangle : mesh.triangles) {
        for (const Vec3 p : stlFacet(mesh, triangle))
            for (const double coordinate : {p.x, p.y, p.z})
                put(std::bit_cast<std::uint32_t>(static_cast<float>(coordinate)));
        bytes.append(2, '\0');
    }
    return bytes;
}

void appendSolid(std::string& text, std::string_view name, const Mesh& mesh, std::span<const std::uint32_t> faces) {
    appendText(text, "solid {}\n", name);
    for (const std::uint32_t face : faces) {
        const std::array<Vec3, 4> facet = stlFacet(mesh, mesh.triangles[face]);
        appendText(text, "facet normal {:.6f} {:.6f} {:.6f}\nouter loop\n", facet[0].x, facet[0].y, facet[0].z);
        for (std::size_t k = 1; k < facet.size(); ++k)
            appendText(text, "vertex {} {} {}\n", facet[k].x, facet[k].y, facet[k].z);
        text += "endloop\nendfacet\n";
    }
    appendText(text, "endsolid {}\n", name);
}

std::string textStl(const Bodies& bodies) {
    std::string text;
    for (const ExportBody& body : bodies) {
        const std::string name = fmt::format("{}", fmt::join(splitAtAny(body.name, "\r\n"), " "));
        std::vector<std::uint32_t> watertight;
        for (std::uint32_t face = 0; face < body.mesh.triangles.size(); ++face)
            if (!std::ranges::binary_search(body.assumedDeck, face)) watertight.push_back(face);
        appendSolid(text, name, body.mesh, watertight);
        if (!body.assumedDeck.empty()) appendSolid(text, assumedDeckName(name), body.mesh, body.assumedDeck);
    }
    return text;
}

/// A value that every triangle takes from its body, by which ParaView can colour and select.
struct CellField {
    std::string_view name;
    double (*valueOf)(const ExportBody& body, std::size_t number);
};

constexpr std::array kCellFields{
    CellField{"body", [](const ExportBody&, std::size_t number) { return static_cast<double>(number); }},
    CellField{"kind",
              [](const ExportBody& body, std::size_t) { return static_cast<double>(static_cast<int>(body.kind)); }},
    CellField{"volume_m3", [](const ExportBody& body, std::size_t) { return body.volume; }},
    CellField{"density_t_m3", [](const ExportBody& body, std::size_t) { return body.density; }}};

void appendCellValues(std::string& text, const Bodies& bodies, const CellField& field) {
    for (std::size_t number = 0; number < bodies.size(); ++number) {
        const std::string line = fmt::format("{}\n", field.valueOf(bodies[number], number));
        for (std::size_t left = bodies[number].mesh.triangles.size(); left > 0; --left) text += line;
    }
}

void appendPoints(std::string& text, const Mesh& mesh) {
    for (const Vec3 p : mesh.vertices) appendText(text, "{} {} {}\n", p.x, p.y, p.z);
}

Mesh oneMeshOf(const Bodies& bodies) {
    Mesh all;
    for (const ExportBody& body : bodies) append(all, body.mesh);
    return all;
}

std::string legacyVtk(const Bodies& bodies) {
    const Mesh all = oneMeshOf(bodies);
    std::string text = "# vtk DataFile Version 3.0\nFloodline, in metres\nASCII\nDATASET POLYDATA\n";
    appendText(text, "FIELD FieldData 1\nbody_names 1 {} string\n", bodies.size());
    for (const ExportBody& body : bodies) {
        for (const char c : body.name) appendText(text, "%{:02X}", static_cast<unsigned char>(c));
        text += '\n';
    }
    appendText(text, "POINTS {} double\n", all.vertices.size());
    appendPoints(text, all);
    appendText(text, "POLYGONS {} {}\n", all.triangles.size(), 4 * all.triangles.size());
    for (const Triangle& triangle : all.triangles) appendText(text, "3 {}\n", fmt::join(triangle, " "));
    appendText(text, "CELL_DATA {}\nFIELD FieldData {}\n", all.triangles.size(), kCellFields.size());
    for (const CellField& field : kCellFields) {
        appendText(text, "{} 1 {} double\n", field.name, all.triangles.size());
        appendCellValues(text, bodies, field);
    }
    return text;
}

std::string xmlVtk(const Bodies& bodies) {
    const Mesh all = oneMeshOf(bodies);
    std::string text =
        "<?xml version=\"1.0\"?>\n<VTKFile type=\"PolyData\" version=\"0.1\">\n<PolyData>\n<FieldData>\n";
    // The format spells a string as the codes of its bytes, and ends it with 0.
    appendText(text, "<Array type=\"String\" Name=\"body_names\" NumberOfTuples=\"{}\" format=\"ascii\">\n",
               bodies.size());
    for (const ExportBody& body : bodies) {
        for (const char c : body.name) appendText(text, "{:d} ", static_cast<signed char>(c));
        text += "0\n";
    }
    appendText(text, "</Array>\n</FieldData>\n<Piece NumberOfPoints=\"{}\" NumberOfPolys=\"{}\">\n",
               all.vertices.size(), all.triangles.size());
    text += "<Points>\n<DataArray type=\"Float64\" NumberOfComponents=\"3\" format=\"ascii\">\n";
    appendPoints(text, all);
    text += "</DataArray>\n</Points>\n<Polys>\n<DataArray type=\"Int64\" Name=\"connectivity\" format=\"ascii\">\n";
    for (const Triangle& triangle : all.triangles) appendText(text, "{}\n", fmt::join(triangle, " "));
    text += "</DataArray>\n<DataArray type=\"Int64\" Name=\"offsets\" format=\"ascii\">\n";
    for (std::size_t count = 1; count <= all.triangles.size(); ++count) appendText(text, "{}\n", 3 * count);
    text += "</DataArray>\n</Polys>\n<CellData Scalars=\"body\">\n";
    for (const CellField& field : kCellFields) {
        appendText(text, "<DataArray type=\"Float64\" Name=\"{}\" format=\"ascii\">\n", field.name);
        appendCellValues(text, bodies, field);
        text += "</DataArray>\n";
    }
    return text + "</CellData>\n</Piece>\n</PolyData>\n</VTKFile>\n";
}

std::string stlOf(const Bodies& bodies) {
    const bool needsNames = bodies.size() > 1 || !bodies.front().assumedDeck.empty();
    return needsNames ? textStl(bodies) : binaryStl(bodies.front().mesh);
}

struct BodyFormat {
    std::string_view extension;
    std::string (*bytesOf)(const Bodies& bodies);
};
constexpr std::array kBodyFormats{BodyFormat{".stl", stlOf}, BodyFormat{".vtp", xmlVtk}, BodyFormat{".vtk", legacyVtk}};

const BodyFormat& bodyFormatOf(const std::filesystem::path& file) {
    const std::string extension = caseFolded(utf8(file.extension()));
    std::string known;
    for (const BodyFormat& format : kBodyFormats) {
        if (format.extension == extension) return format;
        known.append(known.empty() ? "" : &format == &kBodyFormats.back() ? " or " : ", ").append(format.extension);
    }
    throw InputError(utf8(file), "", fmt::format("its extension names no format for export. Use {}.", known));
}

}  // namespace

void writeBodies(const std::vector<ExportBody>& bodies, const std::filesystem::path& file) {
    const BodyFormat& format = bodyFormatOf(file);
    if (bodies.empty())
        throw InputError(
            utf8(file), "",
            "there is nothing to write. Choose the hull, compartments that exist, or a case with liquids.");
    writeFile(file, format.bytesOf(bodies));
}

}  // namespace floodline
