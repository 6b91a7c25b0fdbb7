#include "compute/subdivision/FloodedStates.h"

#include <algorithm>
#include <set>

#include "compute/criteria/Stages.h"
#include "model/core/Parallel.h"

namespace floodline {
namespace {

/// m. The lever that is asked for goes up by steps, so that a small edit asks the same and the answers can be kept.
constexpr double kLeverStep = 0.02;

double loadingMass(const FloatProblem& loading) {
    double mass = loading.solidMass;
    for (const Liquid& liquid : loading.liquids) mass += liquid.density * liquid.volume;
    return mass;
}

ByDraft<ShipLoad> intactLoadsOf(const Project& project, const IndexBasis& basis) {
    ByDraft<ShipLoad> loads;
    for (std::size_t draft = 0; draft < kIndexDrafts; ++draft) {
        auto shares = std::make_shared<std::vector<double>>();
        for (const Compartment& compartment : project.compartments)
            shares->push_back(permeabilityAtDraft(compartment, draft));
        loads[draft] = basis.conditions[draft].load;
        loads[draft].permeabilities = std::move(shares);
    }
    return loads;
}

}  // namespace

FloodedStates::FloodedStates(const Ship& ship, const IndexBasis& basis, Enough enough, Solver& solver)
    : m_ship(ship),
      m_basis(basis),
      m_intact(intactLoadsOf(*ship.project, basis)),
      m_symmetry(ship, basis),
      m_enough(std::move(enough)),
      m_solver(solver) {}

FloatProblem FloodedStates::loadingWithOpen(std::size_t draft, const CompartmentPlaces& wet) const {
    return loadingOf(m_ship, withCompartmentsOpen(m_ship, m_intact[draft], wet));
}

FloatProblem FloodedStates::loadingBetween(const FloodedState& before, const FloodedState& after, double share) const {
    FloatProblem further = after.loading;
    const std::span<const Part> already = std::span(before.loading.buoyancy).subspan(1);
    std::erase_if(further.buoyancy,
                  [&](const Part& part) { return std::ranges::find(already, part) != already.end(); });
    const FloatingPosition rest = after.floating.equilibrium.value_or(FloatingPosition{});
    std::vector<Immersion> water;
    for (const Part& part : std::span(further.buoyancy).subspan(1))
        water.push_back(immerseTo(m_ship.solids[part.solid], rest.attitude, rest.seaLevel));

    FloatProblem loading = partlyFlooded(further, water, share, StageSurface::EachCompartment);
    loading.buoyancy = before.loading.buoyancy;
    return loading;
}

void FloodedStates::pairLastWith(std::size_t image) {
    m_states.back().image = image;
    m_states[image].image = m_states.size() - 1;
}

std::size_t FloodedStates::withOpen(std::size_t draft, const CompartmentPlaces& wet) {
    const auto [entry, isNew] = m_open[draft].try_emplace(wet, m_states.size());
    if (!isNew) return entry->second;
    m_states.push_back({draft, wet});
    m_recipes.emplace_back(
        [this, draft, place = entry->second] { return loadingWithOpen(draft, m_states[place].wet); });
    if (const std::optional<CompartmentPlaces> compartments = m_symmetry.imageOf(draft, wet))
        if (const auto image = m_open[draft].find(*compartments); image != m_open[draft].end())
            pairLastWith(image->second);
    return entry->second;
}

std::size_t FloodedStates::between(std::size_t from, std::size_t to, double share, bool mayBeFinal) {
    const auto [entry, isNew] = m_between.try_emplace({from, to, share, mayBeFinal}, m_states.size());
    if (!isNew) return entry->second;
    const std::optional<std::size_t> fromImage = m_states[from].image, toImage = m_states[to].image;
    // A symmetric ship that lolls holds more water on one side, so her stages have no images.
    const bool lolls = m_states[to].floating.status == FloatStatus::Lolled && toImage == to;
    m_states.push_back({m_states[to].draft, m_states[to].wet, mayBeFinal});
    m_recipes.emplace_back([=, this] { return loadingBetween(m_states[from], m_states[to], share); });
    if (fromImage && toImage && !lolls)
        if (const auto image = m_between.find({*fromImage, *toImage, share, mayBeFinal}); image != m_between.end())
            pairLastWith(image->second);
    return entry->second;
}

/// One batch for each range that is wanted.
void FloodedStates::floatStates(std::span<const std::size_t> places, bool otherSide, const Progress& progress) {
    struct Batch {
        double gz = 0.0;
        std::vector<std::size_t> places;
        std::vector<FloatProblem> loadings;
    };
    std::map<double, Batch> batches;
    for (const std::size_t place : places) {
        const FloodedState& state = m_states[place];
        const ResidualTarget enough = m_enough(state);
        Batch& batch = batches[enough.range];
        batch.gz = std::max(batch.gz, enough.gz * m_basis.conditions[state.draft].mass / loadingMass(state.loading));
        batch.places.push_back(place);
        batch.loadings.push_back(state.loading);
    }
    const double stageHeel =
        m_basis.shipType == ShipType::Cargo ? radians(m_basis.parameters.cargoIntermediateHeel) : 0.0;
    const double greatestList = std::max(greatestFinalHeel(m_basis.shipType), stageHeel);
    double done = 0.0;
    for (auto& [range, batch] : batches) {
        const ResidualRequest request{range, kLeverStep * std::ceil(batch.gz / kLeverStep + 1e-9), greatestList,
                                      otherSide};
        const double share = static_cast<double>(batch.places.size()) / static_cast<double>(places.size());
        Solved<FloatResult> solved =
            m_solver.floating(m_ship.solids, batch.loadings, {.residual = request}, progress.step(done, done + share));
        m_records.add(solved.record, batch.loadings.size());
        m_floated += batch.loadings.size();
        for (std::size_t row = 0; row < solved.results.size(); ++row) {
            FloodedState& state = m_states[batch.places[row]];
            (otherSide ? state.otherSide.emplace() : state.floating) = std::move(solved.results[row]);
        }
        done += share;
    }
}

void FloodedStates::solve(const Progress& progress) {
    const auto load = [&](std::size_t recipe) { m_states[m_solved + recipe].loading = m_recipes[recipe](); };
    parallelForChunks(m_recipes.size(), 64, load, m_solver.options().threads);
    m_recipes.clear();
    std::vector<std::size_t> originals;
    for (std::size_t place = m_solved; place < m_states.size(); ++place)
        if (originalOf(place) == place) originals.push_back(place);
    floatStates(originals, false, progress);
    for (; m_solved < m_states.size(); ++m_solved)
        if (originalOf(m_solved) != m_solved)
            m_states[m_solved].floating = m_symmetry.imageOf(m_states[originalOf(m_solved)].floating);
}

void FloodedStates::solveOtherSides(std::span<const std::size_t> places, const Progress& progress) {
    std::set<std::size_t> originals;
    for (const std::size_t place : places)
        if (m_states[place].floating.equilibrium && m_states[place].image != place) originals.insert(originalOf(place));
    floatStates(std::vector(originals.begin(), originals.end()), true, progress);
    for (const std::size_t place : places) {
        FloodedState& state = m_states[place];
        if (!state.floating.equilibrium || state.otherSide) continue;
        const FloodedState& original = m_states[originalOf(place)];
        state.otherSide = m_symmetry.imageOf(original.otherSide.value_or(original.floating));
    }
}

}  // namespace floodline
