#include "ui/paint/drawing/TankPlan.h"

#include <QCoreApplication>
#include <algorithm>
#include <set>
#include <utility>

#include "compute/ship/Fills.h"
#include "compute/ship/SoundingPipe.h"
#include "model/project/Liquids.h"
#include "ui/paint/drawing/Pens.h"

namespace floodline {
namespace {

struct TierText {
    Q_DECLARE_TR_FUNCTIONS(Drawing)
};

struct PlannedTank {
    std::shared_ptr<const CompartmentFigure> figure;
    double height = 0.0;  ///< m, of its centre
    QRectF bounds = boundsOf(figure->outline);
    double area = areaOf(figure->outline);
    std::size_t tier = 0;
};

/// Whether one would cover a noticeable part of the other. Neighbours with a sloping wall between them overlap a
/// little, since they are cut at different heights.
bool hideEachOther(const PlannedTank& a, const PlannedTank& b) {
    constexpr int kSamples = 12;  // each way
    const QRectF common = a.bounds & b.bounds;
    const double tolerated = 0.1 * std::min(a.area, b.area), box = common.width() * common.height();
    if (box <= tolerated) return false;
    int shared = 0;
    for (int i = 0; i < kSamples; ++i)
        for (int j = 0; j < kSamples; ++j) {
            const QPointF point =
                common.topLeft() + QPointF((i + 0.5) * common.width(), (j + 0.5) * common.height()) / kSamples;
            shared += contains(a.figure->outline, point) && contains(b.figure->outline, point) ? 1 : 0;
        }
    return box * shared / (kSamples * kSamples) > tolerated;
}

/// Each tank, from the lowest, goes one tier above all that it would hide. Returns the number of tiers.
std::size_t stackInTiers(std::vector<PlannedTank>& tanks) {
    std::ranges::stable_sort(tanks, {}, &PlannedTank::height);
    std::vector<bool> isCovered(tanks.size());
    std::vector<std::pair<double, double>> heights;  // for each tier their sum, and how many
    for (std::size_t i = 0; i < tanks.size(); ++i) {
        for (std::size_t below = 0; below < i; ++below) {
            if (!hideEachOther(tanks[i], tanks[below])) continue;
            tanks[i].tier = std::max(tanks[i].tier, tanks[below].tier + 1);
            isCovered[below] = true;
        }
        heights.resize(std::max(heights.size(), tanks[i].tier + 1));
    }
    // A tank with none above it is free to join those of its own height, such as a wing tank over a void.
    for (std::size_t i = 0; i < tanks.size(); ++i) {
        if (!isCovered[i] && tanks[i].tier == 0) continue;
        heights[tanks[i].tier].first += tanks[i].height;
        heights[tanks[i].tier].second += 1;
    }
    for (std::size_t i = 0; i < tanks.size(); ++i) {
        const auto distance = [&](std::size_t tier) {
            return std::abs(heights[tier].first / heights[tier].second - tanks[i].height);
        };
        for (std::size_t tier = tanks[i].tier + 1; !isCovered[i] && tier < heights.size(); ++tier)
            if (distance(tier) < distance(tanks[i].tier)) tanks[i].tier = tier;
    }
    return heights.size();
}

QString tierCaption(std::size_t tier, std::size_t count) {
    if (count == 1) return TierText::tr("Tanks");
    if (tier == 0) return TierText::tr("Lower");
    if (tier + 1 == count) return TierText::tr("Upper");
    return count == 3 ? TierText::tr("Middle") : TierText::tr("Tier %1").arg(tier + 1);
}

/// Only a full tank says 100, and only an empty one nothing.
QString percentRemark(double fraction) {
    const bool isNearEnd = fraction < 0.005 || (fraction >= 0.995 && fraction < 0.9995);
    return fixedText(100 * fraction, isNearEnd ? 1 : 0) + '%';
}

}  // namespace

std::vector<std::size_t> tanksOf(const Project& project) {
    std::set<CompartmentId> loaded;
    const auto note = [&](const auto& owners) {
        for (const auto& owner : owners)
            for (const Fill& fill : owner.fills) loaded.insert(fill.compartment);
    };
    note(project.conditions());
    note(project.cases());
    std::vector<std::size_t> tanks;
    for (std::size_t i = 0; i < project.compartments.size(); ++i)
        if (isTank(project.compartments[i]) || loaded.contains(project.compartments[i].id)) tanks.push_back(i);
    return tanks;
}

std::vector<Figure> drawTiers(Draughtsman& draughtsman, const Ship& ship) {
    std::vector<std::size_t> indices = tanksOf(*ship.project);
    std::erase_if(indices, [&](std::size_t index) { return index >= ship.geometry->compartments.size(); });
    Figure plan = draughtsman.drawWidest(ship, indices);
    std::vector<PlannedTank> tanks;
    for (const auto& figure : std::exchange(plan.compartments, {}))
        tanks.push_back({figure, findById(ship.geometry->compartments, figure->id)->mass.centre.z});
    const std::size_t count = stackInTiers(tanks);

    // From aft, and from port: the order in which the keyboard visits them.
    std::ranges::stable_sort(tanks, {}, [](const PlannedTank& tank) {
        return std::pair(std::round(tank.bounds.left()), -tank.bounds.center().y());
    });
    std::vector<Figure> tiers(count, plan);
    for (std::size_t tier = 0; tier < count; ++tier) tiers[count - 1 - tier].tier = tierCaption(tier, count);
    for (const PlannedTank& tank : tanks) tiers[count - 1 - tank.tier].compartments.push_back(tank.figure);
    return tiers;
}

TankLoads tankLoadsOf(const Ship& ship, const Condition& condition) {
    TankLoads loads;
    for (const Fill& fill : condition.fills) {
        const std::optional<std::size_t> index = ship.findCompartment(fill.compartment);
        if (!index) continue;
        const double factor = ship.capacityFactor(*index);
        const Amount amount =
            withoutPipe(fill.amount, ship.project->compartments[*index].soundingPipe, ship.compartment(*index));
        loads[fill.compartment] = {fill.liquid,
                                   measureFill(ship.compartment(*index), factor, fill.density, amount).fraction};
    }
    return loads;
}

std::vector<Figure> withLoads(std::vector<Figure> tiers, const Project& project, const TankLoads& loads) {
    for (Figure& tier : tiers)
        for (auto& shared : tier.compartments) {
            const auto load = loads.find(shared->id);
            if (load == loads.end() || !(load->second.fraction > 0)) continue;
            CompartmentFigure tank = *shared;
            const QRectF bounds = boundsOf(tank.outline);
            tank.state = CompartmentState::Filled;
            tank.contents = liquidLook(project, load->second.liquid);
            tank.liquid = clipped(tank.outline, {{1, 0}, bounds.left() + load->second.fraction * bounds.width()});
            tank.remark = percentRemark(load->second.fraction);
            shared = std::make_shared<const CompartmentFigure>(std::move(tank));
        }
    return tiers;
}

}  // namespace floodline
