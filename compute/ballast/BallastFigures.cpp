#include "compute/ballast/BallastFigures.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "compute/criteria/Assess.h"
#include "compute/limits/OperatingChecks.h"
#include "compute/strength/GirderLoads.h"
#include "model/project/Extents.h"

namespace floodline {
namespace {

using FigureKind = BallastFigure::Kind;

constexpr double kNoFigure = std::numeric_limits<double>::quiet_NaN();

/// She rests within a heel to either side if she rights herself from both.
void addListBounds(BallastFigures& figures, FigureKind kind, const std::optional<FloatingPosition>& starboard,
                   const std::optional<FloatingPosition>& port, double mass) {
    figures.push_back({kind, "the limit 'List'", starboard ? mass * starboard->gz : kNoFigure});
    figures.push_back({kind, "the limit 'List'", port ? -mass * port->gz : kNoFigure});
}

void addGirderBounds(BallastFigures& figures, GirderLoad kind, const SectionLoad& load) {
    // A peak lies between the sections, and moves with the plan, so each keeps a little in hand.
    constexpr double kUsed = 0.998;
    const std::string title = fmt::format("the permissible {}", girderLoadName(kind));
    if (load.most) figures.push_back({FigureKind::Limit, title, kUsed * *load.most - load.value});
    if (load.least) figures.push_back({FigureKind::Limit, title, load.value - kUsed * *load.least});
}

std::optional<StrengthResult> girderUnder(const Ship& ship, const Condition& condition, const ShipLoad& load,
                                          const std::vector<double>& sections) {
    const std::optional<FloatingPosition> upright = floatAlone(ship.solids, loadingOf(ship, load)).upright;
    if (!upright) return std::nullopt;
    return strengthOf(ship, condition, intactCase(), load, *upright, {.at = sections});
}

}  // namespace

double BallastGauge::heldHeel(const ShipLoad& load) const {
    if (const std::optional<double> wanted = m_request.target.heel) return *wanted;
    const FloatResult floating = floatAlone(m_ship.solids, loadingOf(m_ship, load));
    return floating.status == FloatStatus::Afloat && floating.equilibrium ? floating.equilibrium->attitude.heel : 0.0;
}

void BallastGauge::addTargets(BallastFigures& figures, const FloatingPosition& held, double mass) const {
    const BallastTarget& target = m_request.target;
    if (target.draft) figures.push_back({FigureKind::Target, "draft", draftAmidships(m_ship, held) - *target.draft});
    if (target.trim) figures.push_back({FigureKind::Target, "trim", trimInMetres(m_ship, held) - *target.trim});
    if (target.heel) figures.push_back({FigureKind::Target, "heel", mass * held.gz});
}

void BallastGauge::addDraftLimits(BallastFigures& figures, const FloatingPosition& upright, double mass) const {
    const Project& project = *m_ship.project;
    const double draft = draftAmidships(m_ship, upright) - m_ship.geometry->keel();
    if (const std::optional<double> summer = project.particulars().summerDraft) {
        // In lighter water she may lie deeper by as much as she will rise at sea. No plan uses the mark's tolerance.
        const double level = upright.seaLevel + (*summer - draft) * upright.attitude.up().z;
        const double density = std::max(project.waterDensity, Project().waterDensity);
        figures.push_back({FigureKind::Limit, "the load line",
                           density * immerseTo(m_ship.hull(), upright.attitude, level).volume - mass});
    }
    if (const std::vector<LeastGm>& curve = project.limits().leastGm; !curve.empty()) {
        figures.push_back({FigureKind::Limit, "the end of the curve of least GM", draft - curve.front().draft});
        figures.push_back({FigureKind::Limit, "the end of the curve of least GM", curve.back().draft - draft});
    }
}

BallastFigures BallastGauge::ofPosition(const ShipLoad& load, double heel) const {
    const std::optional<double> mostList = m_ship.project->limits().greatestList;
    const double limit = radians(mostList.value_or(0.0));
    const FloatResult floating =
        floatAlone(m_ship.solids, loadingOf(m_ship, load), {.heels = {heel, m_list, -m_list, limit, -limit}});
    const std::optional<FloatingPosition> held = floating.curve.empty() ? std::nullopt : floating.curve.front();
    if (!floating.upright || !held) return {};

    BallastFigures figures;
    addTargets(figures, *held, floating.mass);
    if (!m_request.target.heel)
        addListBounds(figures, FigureKind::Wish, floating.curve[1], floating.curve[2], floating.mass);
    if (mostList) addListBounds(figures, FigureKind::Limit, floating.curve[3], floating.curve[4], floating.mass);
    // With less GM than a thousandth of her breadth, her heel would be anyone's guess.
    figures.push_back(
        {FigureKind::Limit, "the loss of her GM", floating.upright->slope - 1e-3 * m_ship.hull().bounds().size().y});
    addDraftLimits(figures, *floating.upright, floating.mass);
    for (const ConditionCheck& check : operatingChecksAt(m_ship, m_condition, *held, *floating.upright))
        if (check.key != "list")
            figures.push_back({FigureKind::Limit, "the limit '" + check.title + "'", marginOf(check)});
    return figures;
}

void BallastGauge::addCriteria(std::span<const ShipLoad> loads, std::vector<BallastFigures>& figures) const {
    const std::vector<Windage> deckCargo = deckCargoOf(m_condition, *m_ship.project);
    std::vector<AssessTask> tasks;
    tasks.reserve(loads.size());
    for (const ShipLoad& load : loads) tasks.push_back({.intact = &load, .windage = deckCargo});
    for (const std::shared_ptr<const RuleSet>& set : m_request.rules) {
        const std::vector<Assessment> assessments = assessLoads(m_ship, set, tasks, m_solver).results;
        for (std::size_t row = 0; row < loads.size(); ++row)
            for (const CriterionLine& line : assessments[row].lines) {
                const double margin = line.relativeMargin.value_or(kLostMargin);
                figures[row].push_back({FigureKind::Limit,
                                        "the criterion '" + set->criteria[line.criterion].title + "'",
                                        margin > kLostMargin ? margin : kNoFigure});
            }
    }
}

std::vector<BallastFigures> BallastGauge::ofStability(std::span<const ShipLoad> loads) const {
    const double heel = heldHeel(loads.front());
    std::vector<BallastFigures> figures;
    figures.reserve(loads.size());
    for (const ShipLoad& load : loads) figures.push_back(ofPosition(load, heel));
    if (m_heedsCriteria && std::ranges::none_of(figures, &BallastFigures::empty)) addCriteria(loads, figures);
    return figures;
}

BallastFigures BallastGauge::ofStrength(const ShipLoad& load) const {
    if (m_sections.empty()) return {};
    const std::optional<StrengthResult> girder = girderUnder(m_ship, m_condition, load, m_sections);
    if (!girder) return {};
    BallastFigures figures;
    for (const GirderPoint& section : girder->sections) {
        addGirderBounds(figures, GirderLoad::Shear, section.shear);
        addGirderBounds(figures, GirderLoad::Moment, section.moment);
        addGirderBounds(figures, GirderLoad::Torsion, section.torsion);
    }
    return figures;
}

bool BallastGauge::heedStrength(const ShipLoad& failed) {
    const std::optional<StrengthResult> girder = girderUnder(m_ship, m_condition, failed, {});
    if (!girder) return false;
    const std::size_t known = m_sections.size();
    const auto add = [&](double x) {
        if (std::ranges::count(m_sections, x) == 0) m_sections.push_back(x);
    };
    for (const GirderPoint& section : girder->sections) add(section.x);
    for (const std::optional<GirderPeak>& peak : girder->nearestLimit)
        if (peak) add(peak->x);
    std::ranges::sort(m_sections);
    return m_sections.size() > known;
}

}  // namespace floodline
