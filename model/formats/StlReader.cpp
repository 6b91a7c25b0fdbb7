#include <fmt/format.h>

#include <utility>

#include <fstream>
#include "model/core/Files.h"
#include "model/core/Memory.h"
#include "model/core/Slices.h"
#include "model/formats/MeshReaders.h"
#include "model/formats/TextScanner.h"
#include "model/repair/VertexPool.h"

namespace floodline {
namespace {

constexpr std::size_t kStlTitleSize = 80;
constexpr std::size_t kStlHeaderSize = kStlTitleSize + 4;
constexpr std::size_t kStlFacetSize = 50;
constexpr std::size_t kStlVectorSize = 12;

std::size_t declaredFacets(std::string_view bytes) {
    return binaryValue<std::uint32_t>(bytes.data() + kStlTitleSize);
}

std::size_t binaryStlLength(std::size_t facets) {
    return kStlHeaderSize + kStlFacetSize * facets;
}

bool hasBinaryStlLength(std::string_view bytes) {
    return bytes.size() >= kStlHeaderSize && bytes.size() == binaryStlLength(declaredFacets(bytes));
}

/// A binary file may start with "solid" too, so its length and its control bytes decide.
bool isBinaryStl(std::string_view bytes) {
    if (bytes.size() < kStlHeaderSize) return false;
    if (hasBinaryStlLength(bytes)) return true;
    return std::ranges::any_of(bytes.substr(kStlTitleSize, 2 * kStlFacetSize),
                               [](unsigned char byte) { return byte < '\t'; });
}

std::size_t checkedFacetCount(std::string_view bytes, const std::string& file) {
    const std::size_t declared = declaredFacets(bytes);
    const std::string_view body = bytes.substr(kStlHeaderSize);
    const std::size_t held = body.size() / kStlFacetSize;
    if (declared > held)
        throw InputError(file, fmt::format("byte {}", bytes.size()),
                         fmt::format("the header promises {} triangles, but the file ends after {}. It is cut short or "
                                     "is no STL file; copy or export it again.",
                                     declared, held));
    // Programs that write as they go leave the count at zero, and others pad the file.
    const bool padded = body.find_first_not_of('\0', declared * kStlFacetSize) == std::string_view::npos;
    return !padded && body.size() % kStlFacetSize == 0 ? held : declared;
}

/// Numbers the corners of a slice's triangles by the points that it returns.
std::vector<Vec3> readFacets(std::string_view bytes, Slice slice, std::span<Triangle> triangles,
                             const std::string& file) {
    VertexPool pool(slice.size());
    for (std::size_t facet = slice.first; facet < slice.end; ++facet) {
        std::size_t offset = kStlHeaderSize + facet * kStlFacetSize;
        for (std::uint32_t& corner : triangles[facet]) {
            offset += kStlVectorSize;  // the first vector is the normal
            const char* const data = bytes.data() + offset;
            const Vec3 point{binaryValue<float>(data), binaryValue<float>(data + 4), binaryValue<float>(data + 8)};
            if (!std::isfinite(point.x + point.y + point.z))
                throw InputError(file, fmt::format("triangle {} (byte {})", facet + 1, offset),
                                 "a coordinate is NaN or infinite. Export the model again.");
            corner = pool.add(point);
        }
    }
    return pool.points();
}

/// Each slice has a pool of its own, which fits the cache. The repair welds the few points that slices share.
Mesh readAllFacets(std::string_view bytes, std::size_t count, const std::string& file) {
    Mesh mesh{.triangles = largeVector<Triangle>(count)};
    std::vector<std::vector<Vec3>> points =
        mapSlices(count, [&](Slice slice) { return readFacets(bytes, slice, mesh.triangles, file); });
    const std::vector<std::size_t> starts = startsOf(points);
    mesh.vertices = largeVector<Vec3>(starts.back());
    forEachSlice(count, [&](Slice slice) {
        const auto first = static_cast<std::uint32_t>(starts[slice.number]);
        std::ranges::copy(std::exchange(points[slice.number], {}), mesh.vertices.data() + first);
        for (std::size_t facet = slice.first; facet < slice.end; ++facet)
            for (std::uint32_t& corner : mesh.triangles[facet]) corner += first;
    });
    return mesh;
}

Surface readBinaryStl(std::string_view bytes, const std::string& file, std::size_t mostTriangles) {
    const std::size_t count = checkedFacetCount(bytes, file);
    checkTriangleCount(count, mostTriangles, file);
    Surface surface;
    if (count != declaredFacets(bytes))
        surface.problems.push_back({Severity::Warning, file, fmt::format("byte {}", kStlTitleSize),
                                    fmt::format("the header counts {} triangles, but the file holds {}. All were read.",
                                                declaredFacets(bytes), count)});
    surface.parts.emplace_back().mesh = readAllFacets(bytes, count, file);
    return surface;
}

class AsciiStlReader {
public:
    AsciiStlReader(std::string_view text, const std::string& file, std::size_t mostTriangles)
        : m_scanner(text, file), m_mostTriangles(mostTriangles) {}

    Surface read() {
        Surface surface;
        for (std::string_view word = keyword(); !word.empty(); word = keyword()) {
            if (!isKeyword(word, "solid")) m_scanner.failExpecting("'solid'", word);
            surface.parts.push_back(solid());
        }
        return surface;
    }

private:
    /// The next word that is no comment.
    std::string_view keyword() {
        std::string_view word = m_scanner.word();
        for (; word.starts_with('#') || word.starts_with(';') || isKeyword(word, "color"); word = m_scanner.word())
            m_scanner.restOfLine();
        return word;
    }

    /// Reads `first` and `second` as one word or as two, and says whether they were there.
    bool takes(std::string_view word, std::string_view first, std::string_view second) {
        if (!isKeyword(word.substr(0, first.size()), first)) return false;
        return isKeyword(word.size() > first.size() ? word.substr(first.size()) : m_scanner.wordInLine(), second);
    }

    SurfacePart solid() {
        SurfacePart part{std::string(m_scanner.restOfLine()), {}};
        VertexPool pool;
        std::string_view word = keyword();
        for (; isKeyword(word, "facet"); word = keyword()) facet(pool, part.mesh);
        if (!takes(word.substr(0, 8), "end", "solid")) m_scanner.failExpecting("'facet' or 'endsolid'", word);
        m_scanner.restOfLine();
        part.mesh.vertices = std::move(pool).points();
        return part;
    }

    void facet(VertexPool& pool, Mesh& mesh) {
        // The normal is often zero, NaN or missing; the order of the corners says the same.
        std::string_view word = keyword();
        for (int skipped = 0; skipped < 4 && !isKeyword(word, "outer"); ++skipped) word = keyword();
        if (!takes(word, "outer", "loop")) m_scanner.failExpecting("'outer loop'", word);
        m_corners.clear();
        for (word = keyword(); isKeyword(word, "vertex"); word = keyword())
            m_corners.push_back(pool.add({coordinate(), coordinate(), coordinate()}));
        if (m_corners.size() < 3) m_scanner.failExpecting("'vertex'", word);
        if (!takes(word, "end", "loop")) m_scanner.failExpecting("'endloop'", word);
        if (word = keyword(); !takes(word, "end", "facet")) m_scanner.failExpecting("'endfacet'", word);
        m_triangleCount += m_corners.size() - 2;
        checkTriangleCount(m_triangleCount, m_mostTriangles, m_scanner.file());
        appendPolygon(mesh.triangles, pool.points(), m_corners);
    }

    double coordinate() { return m_scanner.number("a coordinate"); }

    TextScanner m_scanner;
    std::size_t m_mostTriangles;
    std::size_t m_triangleCount = 0;  ///< of all solids so far
    std::vector<std::uint32_t> m_corners;
};

}  // namespace

bool looksLikeStl(std::string_view bytes) {
    return hasBinaryStlLength(bytes) || isKeyword(TextScanner(bytes, {}).word(), "solid");
}

void checkStlHeader(const std::filesystem::path& file, std::size_t mostTriangles) {
    std::error_code unsized;  // a pipe, which can be read only once
    const std::uintmax_t size = std::filesystem::file_size(file, unsized);
    if (unsized || size <= binaryStlLength(mostTriangles)) return;
    std::string header(kStlHeaderSize, '\0');
    std::ifstream(file, std::ios::binary).read(header.data(), kStlHeaderSize);
    if (size == binaryStlLength(declaredFacets(header)))
        checkTriangleCount(declaredFacets(header), mostTriangles, utf8(file));
}

Surface readStl(std::string_view bytes, const std::string& file, std::size_t mostTriangles) {
    return isBinaryStl(bytes) ? readBinaryStl(bytes, file, mostTriangles)
                              : AsciiStlReader(bytes, file, mostTriangles).read();
}

}  // namespace floodline
