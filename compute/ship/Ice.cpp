#include "compute/ship/Ice.h"

#include <algorithm>
#include <mutex>

#include "compute/ship/Fills.h"
#include "compute/ship/SideProfile.h"
#include "model/project/Extents.h"

namespace floodline {
namespace {

constexpr double kTonnesPerKilogram = 1e-3;
/// Rails, spars and rigging add this much to the area of her profile, and to its moment about the keel.
constexpr double kRiggedArea = 1.05, kRiggedMoment = 1.10;

/// The hull from above, as a grid of equal cells. Its area is right to about a thousandth, and exact for a box.
class TopView {
public:
    explicit TopView(const Mesh& hull) : m_bounds(boundsOf(hull)), m_heights(kAlong * kAcross, -Bounds::kFar) {
        for (const Triangle& triangle : hull.triangles)
            cover(inCells(hull.vertices[triangle[0]]), inCells(hull.vertices[triangle[1]]),
                  inCells(hull.vertices[triangle[2]]));
    }

    /// All that is seen above this z, as one deck.
    ExposedDeck above(double level) const {
        const Vec3 size = m_bounds.size();
        const double length = size.x / kAlong, breadth = size.y / kAcross;
        ExposedDeck deck{.name = "the deck", .extent = {m_bounds.min.x, m_bounds.max.x}};
        for (std::size_t i = 0; i < kAlong; ++i) {
            for (std::size_t j = 0; j < kAcross; ++j) {
                const double z = m_heights[i * kAcross + j];
                if (z <= level) continue;
                deck.area += length * breadth;
                deck.centre += length * breadth *
                               Vec3{m_bounds.min.x + (static_cast<double>(i) + 0.5) * length,
                                    m_bounds.min.y + (static_cast<double>(j) + 0.5) * breadth, z};
            }
        }
        if (deck.area > 0.0) deck.centre = deck.centre / deck.area;
        return deck;
    }

private:
    static constexpr std::size_t kAlong = 400, kAcross = 100;

    /// The middles of the cells are at whole x and y.
    Vec3 inCells(Vec3 point) const {
        const Vec3 offset = point - m_bounds.min, size = m_bounds.size();
        return {offset.x / size.x * kAlong - 0.5, offset.y / size.y * kAcross - 0.5, point.z};
    }

    void cover(Vec3 a, Vec3 b, Vec3 c) {
        constexpr double kOnEdge = -1e-9;
        const double area = cross(b - a, c - a).z;
        if (!(area > 1e-12)) return;  // it does not face up
        const auto first = [](double least) {
            return static_cast<std::size_t>(std::max(0.0, std::ceil(least + kOnEdge)));
        };
        const auto end = [](double most) { return static_cast<std::size_t>(std::floor(most + 1.0 - kOnEdge)); };
        for (std::size_t i = first(std::min({a.x, b.x, c.x})); i < end(std::max({a.x, b.x, c.x})); ++i) {
            for (std::size_t j = first(std::min({a.y, b.y, c.y})); j < end(std::max({a.y, b.y, c.y})); ++j) {
                const Vec3 p{static_cast<double>(i), static_cast<double>(j), 0.0};
                const double u = cross(b - p, c - p).z / area, v = cross(c - p, a - p).z / area, w = 1.0 - u - v;
                double& height = m_heights[i * kAcross + j];
                if (std::min({u, v, w}) >= kOnEdge) height = std::max(height, u * a.z + v * b.z + w * c.z);
            }
        }
    }

    Bounds m_bounds;
    std::vector<double> m_heights;  ///< z of her top in the middle of each cell
};

struct HullViews {
    std::weak_ptr<const Mesh> hull;
    SideProfile side;
    TopView top;
};

/// The views take two passes over the hull, which an edit of the loading leaves alone. So the last ones are kept.
std::shared_ptr<const HullViews> viewsOf(const std::shared_ptr<const Mesh>& hull) {
    static std::mutex mutex;
    static std::shared_ptr<const HullViews> last;
    const std::lock_guard lock(mutex);
    if (!last || last->hull.lock() != hull)
        last = std::make_shared<const HullViews>(HullViews{hull, SideProfile(*hull, {}), TopView(*hull)});
    return last;
}

double levelWithoutIce(const Ship& ship, Condition condition) {
    condition.icing.reset();
    for (Fill& fill : condition.fills) fill.freeSurfaceMoment = MomentKind::Actual;  // only the mass is needed
    const double volume = totalsOf(ship, condition).mass / ship.project->waterDensity;
    return fillTo(ship.hull(), {}, volume > 0.0 ? std::min(volume, ship.hull().volume()) : 0.0).level;
}

/// Of both sides, for 1 t/m².
Weight iceOnProfile(const Ship& ship, const Condition& condition, const SideProfile& side, double level) {
    std::vector<Windage> blocks = deckCargoOf(condition, *ship.project);
    std::ranges::copy(ship.project->particulars().windage, std::back_inserter(blocks));
    double aft = ship.hull().bounds().min.x, forward = ship.hull().bounds().max.x;
    for (const Windage& block : blocks) {
        aft = std::min(aft, block.aft);
        forward = std::max(forward, block.forward);
    }
    const LateralAreas areas = side.areasAt({{}, level}, blocks);
    const double keel = ship.geometry->keel();
    return {.name = "Ice on her sides",
            .mass = 2.0 * kRiggedArea * areas.above,
            .centre = {areas.x, ship.geometry->centreplane,
                       keel + (level + areas.height - keel) * kRiggedMoment / kRiggedArea},
            .extent = {aft, forward}};
}

}  // namespace

std::vector<Weight> iceOf(const Ship& ship, const Condition& condition) {
    if (!condition.icing) return {};
    const Icing& icing = *condition.icing;
    const std::shared_ptr<const HullViews> views = viewsOf(ship.geometry->buoyant);
    const double level = levelWithoutIce(ship, condition);
    std::vector<ExposedDeck> decks = ship.project->particulars().exposedDecks;
    if (decks.empty()) decks.push_back(views->top.above(level));

    std::vector<Weight> ice;
    ice.reserve(decks.size() + 1);
    for (const ExposedDeck& deck : decks)
        ice.push_back({.name = "Ice on " + (deck.name.empty() ? "a deck" : deck.name),
                       .mass = kTonnesPerKilogram * icing.onDecks * deck.area,
                       .centre = deck.centre,
                       .extent = deck.extent});
    ice.push_back(iceOnProfile(ship, condition, views->side, level));
    ice.back().mass *= kTonnesPerKilogram * icing.onSides;
    std::erase_if(ice, [](const Weight& weight) { return !(weight.mass > 0.0); });
    for (Weight& weight : ice) weight.group = "Ice";
    return ice;
}

Condition withIceWhenHeavier(const Ship& ship, Condition condition, double more) {
    condition.weights.push_back({.mass = more});
    std::vector<Weight> ice = iceOf(ship, condition);
    condition.weights.pop_back();
    std::ranges::move(ice, std::back_inserter(condition.weights));
    condition.icing.reset();
    return condition;
}

}  // namespace floodline
