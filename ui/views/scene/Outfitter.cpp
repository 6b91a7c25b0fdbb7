#include "ui/views/scene/Outfitter.h"

#include <QString>
#include "compute/ship/DeckLines.h"
#include "compute/ship/Pose.h"
#include "model/project/Boundaries.h"
#include "model/project/Liquids.h"
#include "ui/paint/drawing/OpeningMarks.h"

namespace floodline {
namespace {

BodyPtr bodyOfPolylines(const std::vector<std::vector<Vec3>>& polylines) {
    Lines lines;
    for (const std::vector<Vec3>& points : polylines)
        for (std::size_t i = 1; i < points.size(); ++i) lines.push_back({points[i - 1], points[i]});
    return makeBody({}, std::move(lines));
}

BodyPtr keptOf(const BodyPtr& lines, const std::optional<Plane>& cut) {
    return cut ? makeBody({}, linesBelow(lines->lines, {&*cut, 1})) : lines;
}

Lines gashOf(const Breach& breach) {
    if (!(breach.height.value_or(0.0) > 0.0)) return {};
    const Vec3 along{0.5 * breach.area / *breach.height, 0.0, 0.0}, up{0.0, 0.0, 0.5 * *breach.height};
    const Vec3 at = breach.position;
    return linesOfLoops({{at - along - up, at + along - up, at + along + up, at - along + up}});
}

bool isNamed(const Windage& windage, std::initializer_list<const char*> words) {
    const QString name = QString::fromStdString(windage.name);
    return std::ranges::any_of(words, [&](const char* word) { return name.contains(word, Qt::CaseInsensitive); });
}

Upperwork::Kind upperworkKind(const Windage& windage, const Bounds& hull) {
    if (isNamed(windage, {"funnel", "mast", "crane"})) return Upperwork::Kind::Funnel;
    if (isNamed(windage, {"cargo", "container", "hatch", "timber"})) return Upperwork::Kind::Cargo;
    return windage.forward - windage.aft < 0.02 * hull.size().x ? Upperwork::Kind::Funnel : Upperwork::Kind::House;
}

double deckHalfBreadth(const Lines& deckEdge, const Bounds& hull, double x) {
    double widest = deckEdge.empty() ? 0.5 * hull.size().y : 0.12 * hull.size().y;
    for (const auto& [from, to] : deckEdge) {
        if (from.x == to.x || (from.x - x) * (to.x - x) > 0.0) continue;
        widest = std::max(widest, std::abs(std::lerp(from.y, to.y, (x - from.x) / (to.x - from.x)) - hull.centre().y));
    }
    return widest;
}

/// Upright sides on a plan that is symmetric about `y`, with these half breadths at even steps from aft.
Mesh blockOn(const Windage& windage, double y, const std::vector<double>& halfBreadths) {
    Mesh mesh;
    const auto addQuad = [&mesh](std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
        mesh.triangles.push_back({a, b, c});
        mesh.triangles.push_back({a, c, d});
    };
    const auto last = static_cast<std::uint32_t>(halfBreadths.size() - 1);
    for (std::uint32_t i = 0; i <= last; ++i) {
        const double x = std::lerp(windage.aft, windage.forward, 1.0 * i / last), side = halfBreadths[i];
        mesh.vertices.insert(mesh.vertices.end(), {{x, y - side, windage.bottom},
                                                   {x, y + side, windage.bottom},
                                                   {x, y + side, windage.top},
                                                   {x, y - side, windage.top}});
        for (std::uint32_t k = 0; i < last && k < 4; ++k)
            addQuad(4 * i + k, 4 * i + (k + 1) % 4, 4 * i + 4 + (k + 1) % 4, 4 * i + 4 + k);
    }
    addQuad(3, 2, 1, 0);
    addQuad(4 * last, 4 * last + 1, 4 * last + 2, 4 * last + 3);
    return mesh;
}

Upperwork upperworkOf(const Windage& windage, Upperwork::Kind kind, const Lines& deckEdge, const Bounds& hull) {
    constexpr int kSteps = 16;
    std::vector<double> halfBreadths(kSteps + 1);
    // The higher, the narrower, so that no two blocks share a side.
    const double share = 0.9 - 0.06 * std::clamp((windage.top - hull.min.z) / hull.size().z - 1.0, -0.5, 3.0);
    const double slim = std::min(0.3 * (windage.forward - windage.aft), 0.16 * hull.size().y);
    for (int i = 0; i <= kSteps; ++i) {
        const double along = 1.0 * i / kSteps, x = std::lerp(windage.aft, windage.forward, along);
        halfBreadths[i] = kind == Upperwork::Kind::Funnel
                              ? slim * std::sqrt(1.0 - 0.96 * std::pow(2.0 * along - 1.0, 2))
                              : share * deckHalfBreadth(deckEdge, hull, x);
    }
    if (kind == Upperwork::Kind::Cargo) {
        const double square = std::max(std::ranges::min(halfBreadths), 0.75 * std::ranges::max(halfBreadths));
        for (double& side : halfBreadths) side = 0.9 * std::min(side, square);
    }
    const Mesh mesh = blockOn(windage, hull.centre().y, halfBreadths);
    return {kind, makeBody(mesh, featureLines(mesh))};
}

}  // namespace

void Outfitter::traceDeck(const Ship& ship) {
    const Particulars& particulars = ship.project->particulars();
    DeckSource source{ship.geometry->buoyant, particulars.deckEdge, particulars.marginLine};
    if (particulars.bulkheadDeck)
        source.bulkheadDeck = resolve(*particulars.bulkheadDeck, Axis::Z, *ship.project).value;
    if (source == m_source) return;
    m_deckEdge = bodyOfPolylines(deckEdgeLines(ship));
    m_marginLine = bodyOfPolylines(marginLines(ship));
    m_source = std::move(source);
    m_upperworks.clear();
}

void Outfitter::fit(Scene& scene, const Ship& ship, const Pose* pose, std::span<const Breach> breaches,
                    std::span<const Windage> deckCargo) {
    const Project& project = *ship.project;
    const auto isKept = [&](Vec3 point) { return !scene.cut || scene.cut->heightOf(point) <= 1e-9; };
    for (const Opening& opening : project.openings()) {
        if (!isKept(opening.position) && !isKept(opening.outlet.value_or(opening.position))) continue;
        scene.openings.push_back({opening, openingSegments(opening)});
        if (!pose) continue;
        scene.openings.back().height = heightOfOpening(opening, *pose);
        scene.openings.back().isImmersed = isUnderWater(opening, *pose);
    }
    for (const Breach& breach : breaches)
        if (isKept(breach.position))
            scene.breaches.push_back({breach.compartment, breach.position, breach.area, gashOf(breach)});

    traceDeck(ship);
    scene.deckEdge = keptOf(m_deckEdge, scene.cut);
    scene.marginLine = keptOf(m_marginLine, scene.cut);

    if (m_upperworks.empty() || m_profile != project.particulars().windage ||
        !std::ranges::equal(m_deckCargo, deckCargo)) {
        m_profile = project.particulars().windage;
        m_deckCargo.assign(deckCargo.begin(), deckCargo.end());
        m_upperworks = upperworksOf(m_profile, m_deckCargo, m_deckEdge->lines, scene.bounds);
    }
    scene.upperworks = m_upperworks;

    double deck = scene.bounds.max.z;
    for (const Vec3 point : ship.geometry->deckEdge) deck = std::min(deck, point.z);
    const double depth = deck - scene.bounds.min.z;
    scene.bootTop = project.particulars().summerDraft.value_or(deck - 0.38 * depth) + 0.08 * depth;
}

void nameLiquids(Scene& scene, const Project& project, const ConditionId& condition, const CaseId& damageCase) {
    for (SceneCompartment& compartment : scene.compartments) {
        if (compartment.state != CompartmentState::Filled) continue;
        if (const Fill* fill = fillOf(project, condition, damageCase, compartment.id))
            compartment.contents = fill->liquid;
        compartment.colour = liquidColour(project, compartment.contents);
    }
}

std::vector<Upperwork> upperworksOf(std::span<const Windage> profile, std::span<const Windage> deckCargo,
                                    const Lines& deckEdge, const Bounds& hull) {
    std::vector<Upperwork> upperworks;
    const auto add = [&](const Windage& windage, Upperwork::Kind kind) {
        if (windage.forward > windage.aft && windage.top > windage.bottom)
            upperworks.push_back(upperworkOf(windage, kind, deckEdge, hull));
    };
    for (const Windage& windage : profile) add(windage, upperworkKind(windage, hull));
    for (const Windage& windage : deckCargo) add(windage, Upperwork::Kind::Cargo);
    return upperworks;
}

}  // namespace floodline
