#include "compute/criteria/Stages.h"

#include <fmt/format.h>

#include <algorithm>

namespace floodline {
namespace {

/// A liquid that fills `space` m³ of its one compartment.
double spaceOfLiquid(const Liquid& liquid) {
    return liquid.parts.front().factor > 0.0 ? liquid.volume / liquid.parts.front().factor : 0.0;
}

/// The two under one surface, with their mean density.
Liquid mixture(const Liquid& a, const Liquid& b) {
    const double volume = a.volume + b.volume, space = spaceOfLiquid(a) + spaceOfLiquid(b);
    if (!(space > 0.0)) return a;
    return {{{a.parts.front().solid, volume / space}}, volume, (a.density * a.volume + b.density * b.volume) / volume};
}

}  // namespace

std::string floodStageName(StageKind kind, int number, int count) {
    switch (kind) {
        case StageKind::Intermediate:
            return fmt::format("{} of {}", number, count);
        case StageKind::BeforeEqualisation:
            return "before cross-flooding";
        case StageKind::BeforeProgression:
            return "before progressive flooding";
        case StageKind::Final:
            break;
    }
    return "final";
}

std::vector<Liquid> lostLiquids(const Ship& ship, const ShipLoad& intact, const ShipLoad& damaged) {
    std::vector<Liquid> lost;
    for (const CompartmentLoad& contents : intact.compartments) {
        const auto now =
            std::ranges::lower_bound(damaged.compartments, contents.compartment, {}, &CompartmentLoad::compartment);
        if (contents.contents > 0.0 && now != damaged.compartments.end() && now->compartment == contents.compartment &&
            now->state == CompartmentState::Open)
            lost.push_back(
                {{{Ship::solidOfCompartment(contents.compartment), ship.capacityFactor(contents.compartment)}},
                 contents.contents,
                 contents.density});
    }
    return lost;
}

void addSeaQueries(const FloatProblem& flooded, const FloatingPosition& balance, std::vector<LevelQuery>& queries) {
    for (const Part& part : std::span(flooded.buoyancy).subspan(1))
        queries.push_back({part.solid, LevelQuery::Given::Level, balance.seaLevel, balance.attitude});
}

FloatProblem partlyFlooded(const FloatProblem& flooded, std::span<const Immersion> sea, double share,
                           StageSurface surface, std::span<const Liquid> lost) {
    FloatProblem stage{
        flooded.solidMass, flooded.solidCentre, flooded.waterDensity, {flooded.buoyancy.front()}, flooded.liquids};
    std::vector<Liquid> left(lost.begin(), lost.end());
    for (Liquid& liquid : left) liquid.volume *= 1.0 - share;

    Liquid common{.density = flooded.waterDensity};
    for (std::size_t index = 1; index < flooded.buoyancy.size(); ++index) {
        const Part compartment{flooded.buoyancy[index].solid, -flooded.buoyancy[index].factor};
        const Liquid water{
            {compartment}, share * compartment.factor * std::max(0.0, sea[index - 1].volume), flooded.waterDensity};
        const auto own =
            std::ranges::find(left, compartment.solid, [](const Liquid& l) { return l.parts.front().solid; });
        if (own != left.end()) {
            *own = mixture(*own, water);
        } else if (surface == StageSurface::Common) {
            common.parts.push_back(compartment);
            common.volume += water.volume;
        } else if (water.volume > 0.0) {
            stage.liquids.push_back(water);
        }
    }
    if (common.volume > 0.0) stage.liquids.push_back(std::move(common));
    stage.liquids.insert(stage.liquids.end(), left.begin(), left.end());
    return stage;
}

}  // namespace floodline
