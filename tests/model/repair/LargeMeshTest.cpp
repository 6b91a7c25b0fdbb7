// Meshes of several slices, which the steps of a repair share among threads.
#include <map>
#include <random>

#include "model/core/Slices.h"
#include "model/repair/Edges.h"
#include "model/repair/VertexPool.h"
#include "tests/model/repair/TestHulls.h"
#include "tests/support/Testing.h"

using namespace floodline;
using namespace floodline::testing;

class LargeMeshTest : public QObject {
    Q_OBJECT

    static constexpr int kCells = 64;
    static constexpr std::size_t kFaces = 12 * kCells * kCells;  ///< of each box
    static_assert(3 * kFaces > 2 * kSliceSize);

    /// A room of 512 m³ with two solids of 8 m³ and 4 m³ in it. Every coordinate is exact.
    static Mesh roomWithSolids() {
        return concatenated({griddedBox({{0, 1, 0}, {8, 9, 8}}, kCells), griddedBox({{1, 2, 1}, {3, 4, 3}}, kCells),
                             griddedBox({{4, 5, 4}, {6, 7, 5}}, kCells)});
    }

    static Mesh shuffled(Mesh mesh) {
        std::ranges::shuffle(mesh.triangles, std::mt19937(1));
        return mesh;
    }

    /// Numbers the corners one by one, and alike where their keys are.
    template <typename KeyOf>
    static Mesh numberedInTurn(const std::vector<Vec3>& points, std::vector<Triangle> triangles, const KeyOf& keyOf) {
        Mesh mesh{{}, std::move(triangles)};
        std::map<decltype(keyOf(0)), std::uint32_t> numbers;
        for (Triangle& triangle : mesh.triangles) {
            for (std::uint32_t& vertex : triangle) {
                const auto [entry, isNew] = numbers.try_emplace(keyOf(vertex), mesh.vertices.size());
                if (isNew) mesh.vertices.push_back(points[vertex]);
                vertex = entry->second;
            }
        }
        return mesh;
    }

private slots:
    void boundsOnlyTheUsedVertices() {
        Mesh mesh = roomWithSolids();
        mesh.vertices.push_back({99, 99, 99});
        append(mesh, boxMesh({{1, 1, -3}, {2, 10, 1}}));
        QVERIFY(boundsOf(mesh) == (Bounds{{0, 1, -3}, {8, 10, 8}}));
    }

    void weldsInTheOrderOfFirstUse() {
        const Mesh mesh = shuffled(roomWithSolids());
        Mesh loose{{{99, 99, 99}}, {}};
        for (const auto& [a, b, c] : mesh.triangles) {
            const auto first = static_cast<std::uint32_t>(loose.vertices.size());
            loose.vertices.insert(loose.vertices.end(), {mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]});
            loose.triangles.push_back({first, first + 1, first + 2});
        }
        std::ranges::reverse(loose.triangles);
        const Mesh welded = withEqualPointsWelded(loose);
        QCOMPARE(welded.vertices.size(), 3 * (kFaces / 2 + 2));  // Euler's formula
        QVERIFY(welded == numberedInTurn(loose.vertices, loose.triangles, [&](std::uint32_t vertex) {
                    return std::tuple(loose.vertices[vertex].x, loose.vertices[vertex].y, loose.vertices[vertex].z);
                }));
    }

    void extractsListsThatShareVertices() {
        const Mesh mesh = withEqualPointsWelded(roomWithSolids());
        const auto run = [&](std::size_t first, std::size_t end) {
            return std::vector(mesh.triangles.data() + first, mesh.triangles.data() + end);
        };
        const std::vector<std::vector<Triangle>> lists{
            run(2 * kFaces, 3 * kFaces), run(500, 2 * kFaces), {}, run(0, 600), run(kFaces, kFaces + 10)};
        const std::vector<Mesh> meshes = MeshExtractor(mesh.vertices).extractEach(lists);
        for (std::size_t i = 0; i < lists.size(); ++i)
            QVERIFY(meshes[i] == numberedInTurn(mesh.vertices, lists[i], [](std::uint32_t vertex) { return vertex; }));
    }

    void linksOpenAndSharedEdges() {
        Mesh mesh = withEqualPointsWelded(roomWithSolids());
        QVERIFY(EdgeRings(mesh).isSound());
        mesh.triangles.back() = mesh.triangles[kSliceSize];  // leaves a hole, and doubles a face
        std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<HalfEdge>> edges;
        for (HalfEdge half = 0; half < 3 * mesh.triangles.size(); ++half)
            edges[std::minmax({tailOf(mesh, half), headOf(mesh, half)})].push_back(half);
        const EdgeRings rings(mesh);
        QVERIFY(!rings.isSound());
        for (const auto& [ends, halves] : edges) QVERIFY(rings.ring(halves.front()) == halves);
        QCOMPARE(unmatchedHalfEdges(mesh, rings).size(), 6U);
    }

    void findsInterleavedPatches() {
        const Mesh boxes = withEqualPointsWelded(roomWithSolids());
        Mesh mesh{boxes.vertices, {}};
        std::vector<std::uint32_t> expected;
        for (std::size_t face = 0; face < 3 * kFaces - 1; ++face) {  // the last box stays open
            expected.push_back(face % 3);
            mesh.triangles.push_back(boxes.triangles[face % 3 * kFaces + face / 3]);
        }
        std::vector<bool> turned(expected.size());
        QVERIFY(findPatches(LinkedMesh(mesh)).reversed == turned);
        for (const std::size_t face : {std::size_t{5}, 2 * kSliceSize}) {
            std::swap(mesh.triangles[face][0], mesh.triangles[face][1]);
            turned[face] = true;
        }
        const Patches patches = findPatches(LinkedMesh(mesh));
        QCOMPARE(patches.count, 3U);
        QVERIFY(patches.ofFace == expected);
        QVERIFY(patches.reversed == turned);
    }

    void repairsAlikeOnAnyThreads_data() {
        QTest::addColumn<Mesh>("mesh");
        QTest::addColumn<QString>("steps");
        Mesh mesh = roomWithSolids();
        QTest::newRow("sound") << mesh << "";
        std::swap(mesh.triangles[kFaces - 1][0], mesh.triangles[kFaces - 1][1]);
        mesh.triangles.erase(mesh.triangles.begin() + 1000);
        QTest::newRow("shuffled, with a hole and a turned face") << shuffled(mesh) << "orient fill_holes";
    }

    void repairsAlikeOnAnyThreads() {
        QFETCH(Mesh, mesh);
        QFETCH(QString, steps);
        ImportedMesh alone, shared;
        withThreads(1, [&] { alone = repairMesh(mesh, {.role = MeshRole::Compartment}); });
        withThreads(4, [&] { shared = repairMesh(mesh, {.role = MeshRole::Compartment}); });
        QVERIFY(shared.mesh == alone.mesh);
        QCOMPARE(problemsOf(shared), "");
        QCOMPARE(stepsOf(shared), steps);
        QCOMPARE(shared.innerSolids, 2);
        QCOMPARE(shared.mesh.triangles.size(), 3 * kFaces);
        QVERIFY(isClosed(shared.mesh));
        COMPARE_NEAR(massProperties(shared.mesh).volume, 500.0, 1e-9);  // rounding only
    }
};

FLOODLINE_TEST(LargeMeshTest)
#include "LargeMeshTest.moc"
