#include "compute/subdivision/IndexBasis.h"

#include <fmt/format.h>

#include <algorithm>

#include "compute/criteria/InputGaps.h"
#include "compute/ship/SideProfile.h"
#include "model/compartments/UnassignedSpace.h"
#include "model/core/Files.h"
#include "model/project/Boundaries.h"

namespace floodline {
namespace {

/// Shares by which a given end of the subdivision length, and a given breadth, may miss the hull's.
constexpr double kEndSlack = 0.01, kBreadthSlack = 0.02;

Bounds hullBoundsBelow(const Mesh& hull, double z) {
    Bounds below;
    for (const Triangle& triangle : hull.triangles) {
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Vec3 a = hull.vertices[triangle[corner]], b = hull.vertices[triangle[(corner + 1) % 3]];
            if (a.z <= z) below.include(a);
            if (a.z <= z && b.z > z) below.include(a + (z - a.z) / (b.z - a.z) * (b - a));
        }
    }
    return below.empty() ? boundsOf(hull) : below;
}

class BasisBuilder {
public:
    explicit BasisBuilder(const Ship& ship)
        : m_ship(ship),
          m_project(*ship.project),
          m_hull(ship.geometry->moulded->mesh),
          m_given(m_project.subdivision().value_or(Subdivision{})),
          m_remarks{utf8(m_project.file)} {}

    IndexBasis build(IndexTrim trim) && {
        Problems errors = m_ship.problems;
        std::erase_if(errors, [](const Problem& problem) { return problem.severity != Severity::Error; });
        if (!errors.empty()) throw InputError(std::move(errors));
        if (m_project.compartments.empty())
            m_remarks.refuse("compartments", "there are no compartments to flood. Add them first.");
        if (m_project.conditions().empty())
            m_remarks.refuse("conditions", "there is no loading condition for the index. Add one.");
        chooseShipType();
        m_basis.parameters = indexParametersOf(m_project);
        m_basis.conditions = indexConditionsOf(m_ship, trim, m_remarks);
        chooseZones();
        chooseBreadth();
        checkCompartments();
        checkAxis();
        if (m_basis.shipType == ShipType::Passenger) {
            countPersons();
            findMoments();
        } else if (m_basis.length() < 80.0) {
            m_remarks.say(
                Severity::Warning, "subdivision",
                "regulation 6 sets no R for a cargo ship under 80 m. The formula for 80 to 100 m is carried on.");
        }
        m_basis.remarks = std::move(m_remarks);
        return std::move(m_basis);
    }

private:
    static constexpr const char* kZonePlace = "subdivision, zone limits";

    /// The z above which no damage reaches.
    double highestDamage() const { return m_basis.conditions[0].draft + kHighestDamage; }

    void chooseShipType() {
        const Particulars& particulars = m_project.particulars();
        m_basis.shipType = shipTypeOf(m_project);
        m_basis.persons = std::max(m_given.persons, particulars.passengers.value_or(0));
        if (m_basis.shipType != m_given.shipType)
            m_remarks.say(Severity::Note, "subdivision, ship type",
                          "is passenger, since she carries more than 12 passengers.");
        else if (!m_project.subdivision() && particulars.crowdingMoment && !particulars.passengers)
            m_remarks.lack(IndexGap::Effect::Unproven, "subdivision, ship type",
                           "is not given, though passengers crowd on her. Give it, and the persons on board.");
        else if (!m_project.subdivision())
            m_remarks.say(Severity::Note, "subdivision",
                          "is not given, so she is a cargo ship: she has no more than 12 passengers.");
    }

    /// The crew can only raise R, and the demands of regulation 8.
    void countPersons() {
        if (m_given.persons > 0 && m_given.persons == m_basis.persons) return;
        m_remarks.lack(
            IndexGap::Effect::Unproven, "subdivision, persons",
            fmt::format("is {}, so R is that for {}. Give all persons on board, with the crew.",
                        m_given.persons == 0 ? "not given" : "less than the passengers",
                        m_basis.persons == 0 ? "the fewest" : fmt::format("the {} passengers alone", m_basis.persons)));
    }

    std::vector<double> positionsOf(const std::vector<Boundary>& limits) const {
        std::vector<double> positions;
        for (const Boundary& limit : limits) {
            const ResolvedBoundary x = resolve(limit, Axis::X, m_project);
            if (!x.value) m_remarks.refuse(kZonePlace, x.error);
            positions.push_back(*x.value);
        }
        std::ranges::sort(positions);
        return positions;
    }

    void chooseZones() {
        std::vector<double>& limits = m_basis.zoneLimits;
        limits = positionsOf(m_given.zoneLimits.empty() ? suggestedZoneLimits(m_ship) : m_given.zoneLimits);
        if (limits.size() < 2 || m_basis.length() <= 0.0)
            m_remarks.refuse(
                kZonePlace,
                "need both ends of the subdivision length. Add the other, or give none to have them found.");
        for (std::size_t zone = 0; zone < m_basis.zoneCount(); ++zone)
            if (limits[zone + 1] - limits[zone] < 3.0 * kZoneTolerance * m_basis.length())
                m_remarks.refuse(kZonePlace,
                                 fmt::format("leave no zone between x = {:.6g} and {:.6g} m. Take one of the two out.",
                                             limits[zone], limits[zone + 1]));
        if (m_given.zoneLimits.empty())
            m_remarks.say(Severity::Note, kZonePlace,
                          fmt::format("are not given, so {} zones are taken from the bulkheads and compartments.",
                                      m_basis.zoneCount()));
        else
            fitZonesToHull();
    }

    /// Regulation 2.1: Ls is the length of all that can flood. Zones beyond it would count as survived, and what lies
    /// beyond the zones would never be damaged.
    void fitZonesToHull() {
        std::vector<double>& limits = m_basis.zoneLimits;
        const Bounds whole = boundsOf(m_hull), floodable = hullBoundsBelow(m_hull, highestDamage());
        const double aft = limits.front(), forward = limits.back(), slack = kEndSlack * whole.size().x;
        if (forward <= whole.min.x || aft >= whole.max.x)
            m_remarks.refuse(kZonePlace, fmt::format("miss the hull, which runs from x = {:.2f} to {:.2f} m.",
                                                     whole.min.x, whole.max.x));
        const bool fitsAft = aft > whole.min.x - slack && aft < floodable.min.x + slack;
        const bool fitsForward = forward < whole.max.x + slack && forward > floodable.max.x - slack;
        if (fitsAft && fitsForward) return;

        const double first = fitsAft ? aft : floodable.min.x, last = fitsForward ? forward : floodable.max.x;
        for (const double x : positionsOf(suggestedZoneLimits(m_ship)))
            if (x < aft - slack || x > forward + slack) limits.push_back(x);
        std::erase_if(limits, [&](double x) { return x < first + slack / 2.0 || x > last - slack / 2.0; });
        limits.insert(limits.end(), {first, last});
        std::ranges::sort(limits);
        m_remarks.say(Severity::Warning, kZonePlace,
                      fmt::format("run from x = {:.2f} to {:.2f} m. The index takes all that can flood, from {:.2f} to "
                                  "{:.2f} m.",
                                  aft, forward, first, last));
    }

    void chooseBreadth() {
        const std::string place = "subdivision, breadth";
        const double measured = hullBoundsBelow(m_hull, m_basis.conditions[0].draft).size().y;
        const double given = m_given.breadth.value_or(measured);
        m_basis.breadth = std::abs(given - measured) <= kBreadthSlack * measured ? given : measured;
        if (!m_given.breadth)
            m_remarks.say(Severity::Note, place,
                          fmt::format("is not given, so it is the hull's {:.3f} m at or below ds.", measured));
        else if (m_basis.breadth != given)
            m_remarks.say(
                Severity::Warning, place,
                fmt::format("is {:.6g} m, but the index takes the hull's {:.3f} m at or below ds.", given, measured));
    }

    void checkCompartments() {
        constexpr double kFar = Bounds::kFar;
        const ShipGeometry& geometry = *m_ship.geometry;
        const UnassignedPart part =
            UnassignedSpace(geometry).within({{-kFar, -kFar, -kFar}, {kFar, kFar, highestDamage()}});
        if (part.volume > 0.0)
            m_remarks.lack(IndexGap::Effect::Flatters, "compartments",
                           fmt::format("leave {}, which would never flood. Add compartments there.", part.text()));
        for (const Overlap& overlap : trueOverlaps(m_ship))
            m_remarks.lack(IndexGap::Effect::Spoils, "compartments",
                           fmt::format("'{}' and '{}' overlap by {:.4g} m³, which would flood twice. Change the "
                                       "shape of one of them.",
                                       overlap.first.text, overlap.second.text, overlap.volume));
        for (const MisplacedOpening& misplaced : m_ship.misplaced)
            if (mayPassWater(m_project, misplaced))
                m_remarks.lack(IndexGap::Effect::Unproven, misplaced.problem.place, misplaced.problem.message);
    }

    /// The regulation knows only ships, which are damaged from the side and heel about their centreline.
    void checkAxis() {
        const ShipLoad& load = m_basis.conditions[0].load;
        if (!isSlender(m_ship) && std::abs(radians(heelingAxes(m_ship, load, load).front())) > radians(10.0))
            m_remarks.lack(IndexGap::Effect::Unproven, "hull",
                           "is weakest about another axis than her centreline. Import her with her length along x.");
    }

    void findMoments() {
        const Particulars& particulars = m_project.particulars();
        if (!particulars.crowdingMoment && !particulars.passengers)
            m_remarks.say(Severity::Note, "particulars, passengers",
                          "is not given, so all persons on board crowd to one side.");
        if (particulars.windage.empty())
            m_remarks.say(Severity::Note, "particulars, windage", "is not given, so the wind meets the hull alone.");
        if (!particulars.survivalCraftMoment)
            m_remarks.say(Severity::Note, "particulars, survival craft moment",
                          "is not given, so it is left out of s_mom.");

        const SideProfile profile(m_ship);
        for (IndexCondition& condition : m_basis.conditions) {
            const LateralAreas side = profile.areasAt(condition.upright, condition.deckCargo);
            const double draft = condition.draft - m_ship.geometry->keel();
            condition.windMoment = indexWindMoment(side.above, side.height + draft / 2.0);
            condition.passengerMoment = particulars.crowdingMoment.value_or(
                passengerMoment(particulars.passengers.value_or(m_basis.persons), m_basis.breadth));
            condition.survivalCraftMoment = particulars.survivalCraftMoment.value_or(0.0);
        }
    }

    const Ship& m_ship;
    const Project& m_project;
    const Mesh& m_hull;  ///< moulded
    Subdivision m_given;
    IndexRemarks m_remarks;
    IndexBasis m_basis;
};

}  // namespace

IndexBasis indexBasisOf(const Ship& ship, IndexTrim trim) {
    return BasisBuilder(ship).build(trim);
}

}  // namespace floodline
