#include "compute/flooding/FloodNetwork.h"

#include <algorithm>

#include "compute/solver/MomentTree.h"

namespace floodline::flooding {
namespace {

/// A compartment with no permeability still passes water on.
constexpr double kLeastFactor = 1e-6;
constexpr double kTraceOfAir = 1e-6;

double scaleOf(const Ship& ship) {
    const Vec3 size = ship.hull().bounds().size();
    return std::min(size.y, size.z);
}

void moveEntries(std::vector<double>& values, const std::vector<double>& others, double share) {
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] += share * (others[index] - values[index]);
}

}  // namespace

void Totals::moveTowards(const Totals& other, double share) {
    moveEntries(amounts, other.amounts, share);
    moveEntries(passed, other.passed, share);
    moveEntries(cameIn, other.cameIn, share);
    moveEntries(wentOut, other.wentOut, share);
}

FloodNetwork::FloodNetwork(const Ship& ship, const ShipLoad& load, std::vector<Waterway> waterways)
    : m_ship(ship),
      m_depth(scaleOf(ship)),
      m_fluids(ship.project->waterDensity, ship.project->flooding().airExponent, m_depth),
      m_ways(std::move(waterways)),
      m_densities{ship.project->waterDensity},
      m_nodeOfCompartment(ship.project->compartments.size()),
      m_linkOfWay(m_ways.size()),
      m_waysOfCompartment(m_nodeOfCompartment.size()) {
    std::vector<bool> joined(m_nodeOfCompartment.size());
    for (std::size_t index = 0; index < m_ways.size(); ++index) {
        const Waterway& way = m_ways[index];
        const bool passes = way.isPump() || (way.area > 0.0 && (way.startsOpen || way.door || !way.switchings.empty()));
        for (const std::optional<std::size_t>& contents : way.compartments) {
            if (!contents) continue;
            m_waysOfCompartment[*contents].push_back(index);
            if (passes) joined[*contents] = true;
        }
        if (way.path.kind == FloodPath::Kind::Breach || !way.switchings.empty())
            addLink(index);
        else if (way.leadsOutside() && !way.airOnly)
            m_dryWaysOutside.push_back(index);
    }

    ShipLoad still = load;
    still.compartments.clear();
    for (const CompartmentLoad& contents : load.compartments) {
        if (contents.state == CompartmentState::Open || (contents.held && !joined[contents.compartment]))
            still.compartments.push_back(contents);
        else
            addContents(contents);
    }
    m_fixed = loadingOf(ship, still);
}

const FloodNode* FloodNetwork::nodeOf(const std::optional<std::size_t>& compartment) const {
    if (!compartment) return nullptr;
    const std::optional<std::size_t>& node = m_nodeOfCompartment[*compartment];
    return node ? &m_nodes[*node] : nullptr;
}

double FloodNetwork::seaFactorOf(std::size_t compartment) const {
    return std::max(permeabilityOf(m_ship.project->compartments[compartment]), kLeastFactor);
}

/// Sea water joins a fill of its own density only if both take the same share of the compartment.
std::optional<std::size_t> FloodNetwork::storeFor(const Arrival& arrival) const {
    const FloodNode* node = nodeOf(arrival.compartment);
    if (node == nullptr) return std::nullopt;
    if (!arrival.liquid) return node->air;
    for (const std::size_t index : node->layers) {
        const Store& store = m_stores[index];
        if (store.liquid == arrival.liquid &&
            !(store.isFill && store.liquid == 0 && store.factor != seaFactorOf(arrival.compartment)))
            return index;
    }
    return std::nullopt;
}

double FloodNetwork::weightStep(const FloodNode& node, std::size_t layer) const {
    const auto weightOf = [&](std::size_t index) {
        const Store& store = m_stores[node.layers[index]];
        return store.factor * m_densities[store.liquid.value_or(0)];
    };
    return weightOf(layer) - (layer + 1 < node.layers.size() ? weightOf(layer + 1) : 0.0);
}

double FloodNetwork::airVolume(const FloodNode& node, double wetSpace) const {
    const double space = node.solid->volume();
    return seaFactorOf(node.compartment) * (std::max(space - wetSpace, 0.0) + kTraceOfAir * space);
}

Extremes FloodNetwork::extremesOf(const FloodNode& node, const FloodState& state, Vec3 up) const {
    Extremes extremes = node.ends.around(up, {Bounds::kFar, -Bounds::kFar});
    for (const std::size_t store : node.layers)
        extremes = node.ends.around(up, {state.heads[store] - m_fluids.band, state.heads[store] + m_fluids.band});
    return extremes;
}

void FloodNetwork::addContents(const CompartmentLoad& load) {
    if (load.contents > 0.0) {
        const auto isAlike = [&](double density) { return std::abs(density - load.density) <= 1e-9 * density; };
        const auto liquid = static_cast<std::size_t>(std::ranges::find_if(m_densities, isAlike) - m_densities.begin());
        if (liquid == m_densities.size()) m_densities.push_back(std::max(load.density, kLeastFactor));
        m_initialAmounts[addLayer(load.compartment, liquid, true)] = load.contents;
    }
    if (load.seaWater > 0.0) {
        const std::optional<std::size_t> shared = storeFor({load.compartment, 0});
        m_initialAmounts[shared ? *shared : addLayer(load.compartment, 0, false)] += load.seaWater;
    }
    const FloodNode* node = nodeOf(load.compartment);
    if (node == nullptr || !node->air) return;
    double wetSpace = 0.0;
    for (const std::size_t store : node->layers) wetSpace += m_initialAmounts[store] / m_stores[store].factor;
    m_initialAmounts[*node->air] = airVolume(*node, wetSpace);
}

std::size_t FloodNetwork::openNode(std::size_t compartment) {
    if (const std::optional<std::size_t>& known = m_nodeOfCompartment[compartment]) return *known;
    const std::size_t index = m_nodes.size();
    m_nodeOfCompartment[compartment] = index;
    FloodNode& node = m_nodes.emplace_back(FloodNode{compartment, &m_ship.compartment(compartment)});
    if (!isVented(compartment)) {
        node.air = m_stores.size();
        m_stores.push_back(
            {index, std::nullopt, seaFactorOf(compartment), false, seaFactorOf(compartment) * node.solid->volume()});
        m_initialAmounts.push_back(airVolume(node, 0.0));
    }
    for (const std::size_t way : m_waysOfCompartment[compartment]) {
        addLink(way);
        node.links.push_back(m_linkOfWay[way].value_or(0));
    }
    return index;
}

std::size_t FloodNetwork::addLayer(std::size_t compartment, std::size_t liquid, bool isFill) {
    const std::size_t index = openNode(compartment);
    FloodNode& node = m_nodes[index];
    const double factor = isFill ? m_ship.capacityFactor(compartment) : seaFactorOf(compartment);
    const auto isLighter = [&](std::size_t store) {
        return m_densities[m_stores[store].liquid.value_or(0)] < m_densities[liquid];
    };
    node.layers.insert(std::ranges::find_if(node.layers, isLighter), m_stores.size());
    m_stores.push_back({index, liquid, factor, isFill, factor * node.solid->volume()});
    m_initialAmounts.push_back(0.0);
    return m_stores.size() - 1;
}

void FloodNetwork::addLink(std::size_t way) {
    if (m_linkOfWay[way]) return;
    m_linkOfWay[way] = m_links.size();
    m_links.push_back({&m_ways[way], m_ways[way].startsOpen ? PathState::Open : PathState::Shut});
}

void FloodNetwork::admit(const Arrival& arrival) {
    if (storeFor(arrival)) return;
    if (arrival.liquid)
        addLayer(arrival.compartment, *arrival.liquid, false);
    else
        openNode(arrival.compartment);
}

bool FloodNetwork::linkToSea(const FloodState& state) {
    const std::size_t known = m_links.size();
    const Vec3 up = state.attitude.up();
    for (const std::size_t way : m_dryWaysOutside)
        if (m_ways[way].sill(m_ways[way].compartments[0] ? 1 : 0, up) < state.seaLevel) addLink(way);
    return m_links.size() > known;
}

FloodState FloodNetwork::initialState(const FloatingPosition& balance) const {
    FloodState state{.attitude = balance.attitude, .gm = balance.slope};
    state.totals.cameIn.resize(m_densities.size());
    state.totals.wentOut.resize(m_densities.size());
    extend(state);
    placeAt(state, balance.attitude, balance.seaLevel);
    return state;
}

void FloodNetwork::placeAt(FloodState& state, Attitude attitude, double seaLevel) const {
    for (const FloodNode& node : m_nodes) {
        const double top = levelRange(*node.solid, state.attitude).highest;
        double space = 0.0;
        for (const std::size_t store : node.layers) {
            space += state.totals.amounts[store] / m_stores[store].factor;
            const double excess = std::max(state.heads[store] - top, 0.0);
            state.cuts[store] = fillTo(*node.solid, attitude, std::clamp(space, 0.0, node.solid->volume()));
            state.heads[store] = state.cuts[store].level + excess;
        }
    }
    state.attitude = attitude;
    state.seaLevel = seaLevel;
}

void FloodNetwork::extend(FloodState& state) const {
    const std::size_t known = state.heads.size();
    for (std::vector<double>* perLink : {&state.totals.passed, &state.flows, &state.airFlows})
        perLink->resize(m_links.size());
    state.totals.amounts.insert(state.totals.amounts.end(),
                                m_initialAmounts.begin() + static_cast<std::ptrdiff_t>(known), m_initialAmounts.end());
    state.heads.resize(m_stores.size());
    state.cuts.resize(m_stores.size());
    state.inflows.resize(m_stores.size());
    for (const FloodNode& node : m_nodes) {
        for (std::size_t layer = 0; layer < node.layers.size(); ++layer) {
            const std::size_t store = node.layers[layer];
            if (store < known) continue;
            state.cuts[store] =
                layer > 0 ? state.cuts[node.layers[layer - 1]] : fillTo(*node.solid, state.attitude, 0.0);
            state.heads[store] = layer > 0 ? state.heads[node.layers[layer - 1]] : state.cuts[store].level - m_depth;
        }
    }
}

std::array<Vec3, 2> FloodNetwork::describe(const Waterway& way, const FloodState& state, Vec3 up,
                                           std::array<FluidColumn, 2>& columns) const {
    std::array<Vec3, 2> ends = way.ends;
    for (std::size_t side = 0; side < 2; ++side) {
        FluidColumn& column = columns[side];
        column.strata.clear();
        column.airPressure = 0.0;
        if (!way.compartments[side] && !way.airOnly)
            column.strata.push_back({state.seaLevel - dot(up, ends[side]), 1.0});
        const FloodNode* node = nodeOf(way.compartments[side]);
        if (node == nullptr) continue;
        if (way.isPump()) {
            const Extremes extremes = extremesOf(*node, state, up);
            ends[side] = side == 0 ? extremes.lowest : extremes.highest;
        }
        for (const std::size_t store : node->layers)
            column.strata.push_back({state.heads[store] - dot(up, ends[side]),
                                     m_densities[m_stores[store].liquid.value_or(0)] / m_densities.front()});
        if (node->air) column.airPressure = state.heads[*node->air];
    }
    return ends;
}

Extremes CompartmentEnds::around(Vec3 up, LevelRange levels) {
    const Vec3 size = m_compartment->bounds().size();
    for (std::size_t end = 0; end < 2; ++end) {
        const Vec3 turn = up - m_ups[end];
        const double doubt = std::abs(turn.x) * size.x + std::abs(turn.y) * size.y + std::abs(turn.z) * size.z;
        const double height = dot(up, m_points[end]);
        const bool isNear = height + doubt >= levels.lowest && height - doubt <= levels.highest;
        if (m_ups[end] != Vec3{} && (doubt <= 1e-12 * (size.x + size.y + size.z) || !isNear)) continue;
        m_points[end] = m_compartment->tree().furthestAlong(end == 0 ? -up : up);
        m_ups[end] = up;
    }
    return {m_points[0], m_points[1]};
}

}  // namespace floodline::flooding
