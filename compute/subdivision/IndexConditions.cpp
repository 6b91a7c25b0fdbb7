#include "compute/subdivision/IndexConditions.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "compute/solver/Solver.h"
#include "compute/stability/hydrostatics/Hydrostatics.h"
#include "model/project/Extents.h"

namespace floodline {
namespace {

constexpr double kPartialShare = 0.6;  ///< dp = dl + 0.6 (ds − dl): regulation 2.12
/// Drafts within this share of her length are the same: 1 cm in 100 m.
constexpr double kSameDraft = 1e-4;
/// A condition within this share of ds tells her GM there.
constexpr double kNearDraft = 0.02;
/// The share of ds − dl by which a condition may miss the partial draft.
constexpr double kPartialSlack = 0.03;

/// All that the index takes from a loading condition.
struct DraftAndGm {
    const Condition* source = nullptr;
    double draft = 0.0;   ///< z amidships
    double trim = 0.0;    ///< radians
    double gm = 0.0;      ///< m, fluid, from kmAt()
    bool isMade = false;  ///< the source floats at another draft
};

class ConditionChooser {
public:
    ConditionChooser(const Ship& ship, IndexRemarks& remarks)
        : m_ship(ship),
          m_project(*ship.project),
          m_given(m_project.subdivision().value_or(Subdivision{})),
          m_remarks(remarks),
          m_same(kSameDraft * ship.hull().bounds().size().x) {
        for (const Condition& condition : m_project.conditions()) {
            const FloatProblem loading = loadingOf(ship, loadOf(ship, condition));
            const std::optional<FloatingPosition> upright = floatAlone(ship.solids, loading).upright;
            if (!upright) continue;
            DraftAndGm at{&condition, draftAt(ship.geometry->amidships(), *upright), upright->attitude.trim};
            at.gm = kmAt(at) - fluidKgOf(ship.solids, loading, upright->attitude);
            m_afloat.push_back(at);
        }
        if (m_afloat.empty()) refuseSunk(m_project.conditions().front().id);
        std::ranges::sort(m_afloat, {}, &DraftAndGm::draft);
    }

    ByDraft<IndexCondition> choose(IndexTrim trim) {
        DraftAndGm deepest = deepestDraft();
        const DraftAndGm light = lightDraft(deepest);
        DraftAndGm partial = partialDraft(deepest, light);
        if (trim == IndexTrim::Level) deepest.trim = partial.trim = 0.0;
        return {asSolidWeight(deepest, 0), asSolidWeight(partial, 1), asSolidWeight(light, 2)};
    }

private:
    static std::string placeOf(std::size_t draft) { return fmt::format("subdivision, {}", kIndexDraftNames[draft]); }

    [[noreturn]] void refuseSunk(const ConditionId& id) const {
        m_remarks.refuse(fmt::format("condition '{}'", id.text),
                         "sinks her while she is intact. Choose another for the index.");
    }

    double draftAt(double x, const FloatingPosition& upright) const {
        return m_ship.geometry->draftAt(x, upright.attitude, upright.seaLevel).value_or(0.0);
    }
    double aboveKeel(double z) const { return z - m_ship.geometry->keel(); }

    Waterline waterlineOf(const DraftAndGm& at) const {
        const Attitude attitude{0.0, at.trim};
        return {attitude, dot(attitude.up(), {m_ship.geometry->amidships(), 0.0, at.draft})};
    }
    double kmAt(const DraftAndGm& at) const { return metacentreAt(m_ship.hull(), waterlineOf(at)); }

    DraftAndGm named(const ConditionId& id) const {
        const auto found = std::ranges::find(m_afloat, &conditionNamed(m_project, id), &DraftAndGm::source);
        if (found == m_afloat.end()) refuseSunk(id);
        return *found;
    }

    /// Of several that are as near, the least stable, so that their order does not matter.
    DraftAndGm nearestTo(double draft) const {
        double least = Bounds::kFar;
        for (const DraftAndGm& each : m_afloat) least = std::min(least, std::abs(each.draft - draft));
        return *std::ranges::min_element(m_afloat, {}, [&](const DraftAndGm& each) {
            return std::tuple(std::abs(each.draft - draft) > least + m_same, each.gm, each.trim);
        });
    }

    DraftAndGm assumed(std::size_t draft, const DraftAndGm& chosen, std::string_view reason) {
        m_remarks.say(Severity::Note, placeOf(draft),
                      fmt::format("is not given, so it is '{}', {}.", chosen.source->id.text, reason));
        return chosen;
    }

    /// On an even keel at another draft, with the same fluid KG or the same GM, whichever is worse.
    DraftAndGm carriedTo(double draft, const DraftAndGm& from) const {
        DraftAndGm to{from.source, draft, 0.0, from.gm, true};
        to.gm += std::min(0.0, kmAt(to) - kmAt(from));
        return to;
    }

    /// Regulation 2.10: ds is the summer load line draft.
    DraftAndGm deepestDraft() {
        const DraftAndGm chosen =
            m_given.deepest ? named(*m_given.deepest) : assumed(0, nearestTo(m_afloat.back().draft), "the deepest");
        const auto isFarShortOf = [&](double draft) { return draft - chosen.draft > kNearDraft * aboveKeel(draft); };
        if (!m_project.particulars().summerDraft) {
            if (const DraftAndGm& other = m_afloat.back(); isFarShortOf(other.draft))
                m_remarks.lack(IndexGap::Effect::Unproven, placeOf(0),
                               fmt::format("floats at {:.3f} m, but '{}' at {:.3f} m. Name the deepest condition as "
                                           "ds, or give the summer draft.",
                                           aboveKeel(chosen.draft), other.source->id.text, aboveKeel(other.draft)));
            return chosen;
        }
        const double summer = m_ship.geometry->keel() + *m_project.particulars().summerDraft;
        if (summer - chosen.draft <= m_same) return chosen;
        if (summer >= m_ship.hull().bounds().max.z)
            m_remarks.refuse("particulars, summer draft", "lies above the whole hull. Give it from the keel.");
        m_remarks.say(Severity::Note, placeOf(0),
                      fmt::format("is made at the summer draft of {:.3f} m, on an even keel, with the worse of the "
                                  "fluid KG and the GM of '{}', which floats at {:.3f} m.",
                                  aboveKeel(summer), chosen.source->id.text, aboveKeel(chosen.draft)));
        if (isFarShortOf(summer))
            m_remarks.lack(IndexGap::Effect::Unproven, placeOf(0),
                           fmt::format("has no known GM. Give it a condition at the summer draft of {:.3f} m.",
                                       aboveKeel(summer)));
        return carriedTo(summer, chosen);
    }

    DraftAndGm lightDraft(const DraftAndGm& deepest) {
        const DraftAndGm chosen =
            m_given.light ? named(*m_given.light) : assumed(2, nearestTo(m_afloat.front().draft), "the lightest");
        if (chosen.draft > deepest.draft - m_same)
            m_remarks.lack(
                chosen.draft > deepest.draft + m_same ? IndexGap::Effect::Spoils : IndexGap::Effect::Unproven,
                placeOf(2),
                fmt::format("has a draft of {:.3f} m, and ds of {:.3f} m. Give it the light service condition.",
                            aboveKeel(chosen.draft), aboveKeel(deepest.draft)));
        return chosen;
    }

    /// One that is made has its GM in line between the other two, as MSC.429(98) has the limit.
    DraftAndGm partialDraft(const DraftAndGm& deepest, const DraftAndGm& light) {
        const double draft = std::lerp(light.draft, deepest.draft, kPartialShare);
        const DraftAndGm chosen = m_given.partial ? named(*m_given.partial) : nearestTo(draft);
        if (std::abs(chosen.draft - draft) <= kPartialSlack * std::abs(deepest.draft - light.draft) + m_same)
            return m_given.partial ? chosen : assumed(1, chosen, "which floats at the partial draft");

        DraftAndGm made{deepest.source, draft, 0.0, std::lerp(light.gm, deepest.gm, kPartialShare), true};
        if (!m_given.partial) {
            m_remarks.say(Severity::Note, placeOf(1),
                          "is not given, so it is made on an even keel, with a GM in line between those at ds and dl.");
            return made;
        }
        made.gm = std::min(made.gm, carriedTo(draft, chosen).gm);
        m_remarks.say(Severity::Warning, placeOf(1),
                      fmt::format("'{}' floats at {:.3f} m, so dp is made at dl + 0.6 (ds − dl) = {:.3f} m, with a GM "
                                  "no better than that condition's or than the line between ds and dl.",
                                  chosen.source->id.text, aboveKeel(chosen.draft), aboveKeel(draft)));
        return made;
    }

    /// G lies on the vertical through B.
    IndexCondition asSolidWeight(const DraftAndGm& at, std::size_t draft) const {
        const Waterline waterline = waterlineOf(at);
        const Immersion hull = immerseTo(m_ship.hull(), waterline.attitude, waterline.seaLevel);
        const double mass = m_project.waterDensity * hull.volume, centreplane = m_ship.geometry->centreplane;
        Vec3 centre = plumbFrom(hull.centre, waterline.attitude, kmAt(at) - at.gm);
        if (std::abs(centre.y - centreplane) < 1e-6 * m_ship.hull().bounds().size().y) centre.y = centreplane;
        const std::optional<FloatingPosition> upright =
            floatAlone(m_ship.solids, loadingOf(m_ship, {mass, mass * centre})).upright;
        if (!upright) m_remarks.refuse(placeOf(draft), "does not float while she is intact. Check its draft.");
        const Perpendiculars& ends = m_ship.geometry->perpendiculars;
        if (at.gm <= 0.0)
            m_remarks.say(Severity::Warning, placeOf(draft),
                          fmt::format("has a GM of {:.3f} m before any damage.", at.gm));
        return {.id = at.isMade ? std::nullopt : std::optional(at.source->id),
                .load = {mass, mass * centre},
                .upright = *upright,
                .draft = at.draft,
                .trim = std::tan(at.trim) * (ends.forward - ends.aft),
                .mass = mass,
                .deckCargo = deckCargoOf(*at.source, m_project)};
    }

    const Ship& m_ship;
    const Project& m_project;
    Subdivision m_given;
    IndexRemarks& m_remarks;
    double m_same;                     ///< m
    std::vector<DraftAndGm> m_afloat;  ///< the project's conditions in which she floats, the lightest first
};

}  // namespace

double IndexCondition::heelingMoment() const {
    return std::max({passengerMoment, windMoment, survivalCraftMoment});
}

ByDraft<IndexCondition> indexConditionsOf(const Ship& ship, IndexTrim trim, IndexRemarks& remarks) {
    return ConditionChooser(ship, remarks).choose(trim);
}

}  // namespace floodline
