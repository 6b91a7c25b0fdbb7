#include "ui/views/vtk/Layers.h"

#include "ui/paint/Ink.h"
#include "ui/paint/drawing/OpeningMarks.h"

namespace floodline {
namespace {

using Kind = SceneLayer::Kind;

QColor faint(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

QColor paler(const QColor& colour, float share) {
    const auto mixed = [share](float value) { return value + share * (1.0F - value); };
    return QColor::fromRgbF(mixed(colour.redF()), mixed(colour.greenF()), mixed(colour.blueF()));
}

/// The order of the layers does the work of sorting by depth: what is behind the liquids, the liquids, and then what
/// is seen through.
class LayerStack {
public:
    LayerStack(const Scene& scene, const Look& look, const SceneColours& colours)
        : m_scene(scene), m_look(look), m_colours(colours) {
        addBackground();
        addWave();
        for (const CompartmentState state : kWetStates) addLiquids(state);
        addCompartments();
        addForeground();
        addDeckLine("deck edge", m_look.showsDeckEdge ? m_scene.deckEdge : nullptr, m_colours.deckEdge);
        addDeckLine("margin line", m_look.showsMarginLine ? m_scene.marginLine : nullptr, m_colours.marginLine);
        addOpenings();
        addHighlights();
    }

    std::vector<SceneLayer> take() { return std::move(m_layers); }

private:
    static constexpr std::array kWetStates{CompartmentState::Filled, CompartmentState::Open, CompartmentState::Flooded};

    void add(std::string name, Kind kind, const QColor& colour, std::vector<BodyPtr> bodies, float lineWidth = 1.0F) {
        std::erase(bodies, nullptr);
        if (!bodies.empty()) m_layers.push_back({std::move(name), kind, colour, std::move(bodies), lineWidth});
    }

    template <typename Wanted>
    std::vector<BodyPtr> partsWhere(BodyPtr SceneCompartment::*part, Wanted wanted) const {
        std::vector<BodyPtr> bodies;
        for (const SceneCompartment& compartment : m_scene.compartments)
            if (m_look.shows(compartment) && wanted(compartment)) bodies.push_back(compartment.*part);
        return bodies;
    }
    std::vector<BodyPtr> partsIn(CompartmentState state, BodyPtr SceneCompartment::*part) const {
        return partsWhere(part, [state](const SceneCompartment& compartment) { return compartment.state == state; });
    }
    BodyPtr seaPart(BodyPtr SceneSea::*part) const {
        return m_scene.sea && m_look.showsSea ? (*m_scene.sea).*part : nullptr;
    }

    void addBackground() {
        if (m_look.solidHull) return add("solid hull", Kind::Solid, m_colours.solidHull, {m_scene.hull});
        add("far sea", Kind::Film, faint(seaColour(), 0.30F), {seaPart(&SceneSea::surface)});
        if (!m_look.showsHull) return;
        add("far side", Kind::Backdrop, m_colours.hull, {m_scene.hull});
        add("wet far side", Kind::Backdrop, m_colours.wetHull, {seaPart(&SceneSea::wetHull)});
    }

    void addWave() {
        const SceneCompartment* compartment =
            m_look.wave ? findById(m_scene.compartments, m_look.wave->compartment) : nullptr;
        if (!compartment) return;
        const QColor colour =
            colourOf(compartment->state == CompartmentState::Dry ? CompartmentState::Filled : compartment->state);
        add("wave depths", Kind::Solid, colour, {m_look.wave->depths});
        add("wave", Kind::Solid, colour, {m_look.wave->surface});
        add("wave rim", Kind::Edges, colour.darker(200), {m_look.wave->surface}, 1.5F);
    }

    /// A wave takes the place of its compartment's liquid.
    std::vector<BodyPtr> stillParts(CompartmentState state, BodyPtr SceneCompartment::*part) const {
        return partsWhere(part, [&](const SceneCompartment& compartment) {
            return compartment.state == state && !(m_look.wave && m_look.wave->compartment == compartment.id);
        });
    }

    void addLiquids(CompartmentState state) {
        const std::string suffix = std::to_string(static_cast<int>(state));
        const QColor colour = colourOf(state);
        add("liquids" + suffix, Kind::Solid, colour, stillParts(state, &SceneCompartment::liquid));
        add("surfaces" + suffix, Kind::Surface, paler(colour, 0.42F), stillParts(state, &SceneCompartment::surface));
    }

    void addCompartments() {
        const bool crowded = m_scene.compartments.size() > 60;
        add("dry compartments", m_look.solidHull ? Kind::EdgesOnTop : Kind::Edges,
            faint(m_colours.ink, crowded ? 0.17F : 0.28F), partsIn(CompartmentState::Dry, &SceneCompartment::space));
        for (const CompartmentState state : kWetStates) {
            const std::string suffix = std::to_string(static_cast<int>(state));
            const QColor colour = colourOf(state);
            const bool damaged = state != CompartmentState::Filled;
            const auto spaces = partsIn(state, &SceneCompartment::space);
            const float wash = state == CompartmentState::Open ? 0.30F : 0.13F;
            add("rooms" + suffix, Kind::Tint, faint(colour, m_look.wave ? 0.06F : wash), spaces);
            add("compartment edges" + suffix, damaged ? Kind::EdgesOnTop : Kind::Edges, faint(colour, 0.75F), spaces);
            add("liquid edges" + suffix, Kind::Edges, colour.darker(175), stillParts(state, &SceneCompartment::liquid));
        }
    }

    void addForeground() {
        if (m_look.showsHull) {
            if (!m_look.solidHull) add("near side", Kind::Glass, faint(m_colours.solidHull, 0.07F), {m_scene.hull});
            if (m_scene.compartments.empty())
                add("stations", Kind::Edges, faint(m_colours.ink, 0.25F), {m_scene.stations});
            add("creases", Kind::Edges, faint(m_colours.ink, 0.7F), {m_scene.hull}, 1.2F);
            add("assumed deck", Kind::Tint, faint(m_colours.assumed, m_look.solidHull ? 0.45F : 0.16F),
                {m_scene.assumedDeck});
            add("assumed rim", Kind::EdgesOnTop, m_colours.assumed, {m_scene.assumedDeck}, 2.5F);
        }
        add("near sea", Kind::Film, faint(seaColour(), m_look.solidHull ? 0.45F : 0.12F),
            {seaPart(&SceneSea::surface)});
        add("waterline", Kind::Edges, m_colours.waterline, {seaPart(&SceneSea::surface)}, 2.0F);
    }

    void addDeckLine(const std::string& name, const BodyPtr& line, const QColor& colour) {
        add(name, Kind::Edges, colour, {line}, 1.6F);
        if (!line || !m_scene.sea) return;
        Lines wet = linesBelow(line->lines, {&m_scene.sea->plane, 1});
        if (!wet.empty()) add("wet " + name, Kind::EdgesOnTop, m_colours.fault, {makeBody({}, std::move(wet))}, 2.6F);
    }

    void addOutlines(const std::string& name, const QColor& colour, Lines lines) {
        if (!lines.empty()) add(name, Kind::EdgesOnTop, colour, {makeBody({}, std::move(lines))}, 1.8F);
    }

    void addOpenings() {
        for (const Tightness kind : kTightnesses) {
            Lines lines;
            for (const SceneOpening& shown : m_scene.openings)
                if (shown.opening.kind == kind && m_look.shows(shown))
                    lines.insert(lines.end(), shown.outline.begin(), shown.outline.end());
            addOutlines("openings" + std::to_string(static_cast<int>(kind)), tightnessColour(kind), std::move(lines));
        }
        Lines gashes;
        for (const SceneBreach& breach : m_scene.breaches)
            if (m_look.showsBreaches) gashes.insert(gashes.end(), breach.outline.begin(), breach.outline.end());
        addOutlines("gashes", floodAlarmColour(), std::move(gashes));
    }

    void addHighlights() {
        const auto reached = partsWhere(&SceneCompartment::space, [this](const SceneCompartment& compartment) {
            return m_look.reached.contains(compartment.id);
        });
        add("reached", Kind::Glass, faint(m_colours.assumed, 0.22F), reached);
        add("reached edges", Kind::EdgesOnTop, m_colours.assumed.darker(115), reached, 1.8F);
        const auto selected = partsWhere(&SceneCompartment::space, [this](const SceneCompartment& compartment) {
            return m_look.selected.contains(compartment.id);
        });
        add("selection", Kind::Glass, faint(selectionColour(), 0.14F), selected);
        add("selection casing", Kind::EdgesOnTop, QColor(0x33, 0x2E, 0x00), selected, 3.6F);
        add("selection edges", Kind::EdgesOnTop, selectionColour(), selected, 2.0F);
        for (std::size_t i = 0; i < m_look.marks.size(); ++i)
            add("mark" + std::to_string(i), Kind::EdgesOnTop, m_look.marks[i].colour, {m_look.marks[i].lines}, 2.0F);
        add("open edges", Kind::EdgesOnTop, m_colours.fault, {m_scene.openEdges}, 3.0F);
    }

    const Scene& m_scene;
    const Look& m_look;
    const SceneColours& m_colours;
    std::vector<SceneLayer> m_layers;
};

}  // namespace

SceneColours SceneColours::of(bool dark) {
    const QColor assumed(0xE69F00), fault(0xE8112D);
    if (dark) {
        return {.skyTop = 0x151A21,
                .skyBottom = 0x252E39,
                .ink = 0xDDE5EE,
                .paper = 0x1B212A,
                .hull = faint(0x4D5866, 0.85F),
                .solidHull = 0x93A3B5,
                .wetHull = faint(0x2F6C93, 0.55F),
                .waterline = seaColour(),
                .assumed = assumed,
                .fault = fault.lighter(125),
                .deckEdge = 0xD9B38C,
                .marginLine = 0xE08CD0};
    }
    return {.skyTop = 0xFCFDFE,
            .skyBottom = 0xE4EBF2,
            .ink = 0x22303F,
            .paper = 0xFFFFFF,
            .hull = faint(0xF2F4F7, 0.85F),
            .solidHull = 0xB4C0CD,
            .wetHull = faint(0x9CCBEA, 0.55F),
            .waterline = seriesColour(0),
            .assumed = assumed,
            .fault = fault,
            .deckEdge = 0x8C5A2B,
            .marginLine = 0xB0359A};
}

std::vector<SceneLayer> sceneLayers(const Scene& scene, const Look& look, const SceneColours& colours) {
    return LayerStack(scene, look, colours).take();
}

}  // namespace floodline
