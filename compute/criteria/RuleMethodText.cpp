// A rule set's method, in sentences.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compute/criteria/RuleSet.h"
#include "model/project/Names.h"

namespace floodline {
namespace {

std::string_view freeSurfacesText(RuleFreeSurfaces method) {
    switch (method) {
        case RuleFreeSurfaces::NominallyFull:
            return "Slack tanks follow the condition's free-surface method. A tank that is at least 98 % full gets no "
                   "correction, unless it holds cargo: that is taken as 98 % full, with its surface at 5° for GM0.";
        case RuleFreeSurfaces::MomentAtFive:
            return "Liquids in intact tanks stay as they lie upright, and G rises by their free-surface moments at 5° "
                   "of heel.";
        case RuleFreeSurfaces::AsLoaded:
            break;
    }
    return "Liquids in intact tanks follow the condition's free-surface method.";
}

std::string permeabilitiesText(const RuleSet& rules) {
    std::vector<std::string> parts;
    parts.reserve(rules.permeabilities.size());
    for (const auto& [purpose, share] : rules.permeabilities)
        parts.push_back(fmt::format("{} {:.2f}", keyOf(purpose), share));
    return fmt::format(
        "A compartment with no permeability of its own takes the rule's for its purpose: {}. One that loses a liquid "
        "takes "
        "0.95.",
        fmt::join(parts, ", "));
}

std::string crossFloodingText(const RuleSet& rules) {
    if (!rules.creditsEqualisation) return "Pipes earn no credit: she must pass both before and after they run.";
    return fmt::format("Pipes earn credit{}, and the state before they run is a stage.",
                       std::isfinite(rules.equalisesWithin)
                           ? fmt::format(" if they equalise within {:g} s", rules.equalisesWithin)
                           : "");
}

std::string_view referenceText(ReferenceMass reference) {
    switch (reference) {
        case ReferenceMass::Intact:
            return "GZ and GM refer to the intact displacement at every stage (constant displacement).";
        case ReferenceMass::IntactLessOutflow:
            return "GZ and GM refer to the intact displacement less the liquid that has run out (MSC.1/Circ.1461).";
        case ReferenceMass::Actual:
            break;
    }
    return "GZ and GM refer to the ship's mass, with any fixed amount of sea water.";
}

}  // namespace

std::vector<std::string> ruleMethodText(const RuleSet& rules) {
    std::vector<std::string> sentences{std::string(freeSurfacesText(rules.freeSurfaces))};
    if (rules.slackensConsumables)
        sentences.emplace_back(
            "Of each consumable, the pair or single tank with the greatest free surface counts as slack.");
    if (rules.liftsCraneLoad) sentences.emplace_back("The crane's load is added at the tip of its jib.");
    if (rules.forDamage) {
        sentences.emplace_back(referenceText(rules.reference));
        if (!rules.permeabilities.empty()) sentences.push_back(permeabilitiesText(rules));
        sentences.push_back(fmt::format(
            "At intermediate stages the sea runs in and a breached tank's contents run out in equal steps, as added "
            "weight, {}.",
            rules.stageSurface == StageSurface::Common ? "with one surface through the compartments that were empty"
                                                       : "each compartment with its own surface"));
        sentences.push_back(
            fmt::format("A duct floods the compartment behind it at once if it does so within {:g} s, and otherwise "
                        "counts as a pipe. {}",
                        rules.floodingMethod().instantTime, crossFloodingText(rules)));
        sentences.emplace_back(
            rules.floodsProgressively
                ? "An unprotected opening between two compartments floods the next if it is under water at "
                  "rest, which earns no credit. Any other ends the range."
                : "An unprotected opening ends the range.");
    }
    sentences.push_back(rules.bothSidesWithin >= radians(90.0)
                            ? "She is heeled both ways, and the worse side governs."
                            : fmt::format("She is heeled towards her list, and both ways if she lolls or lists by no "
                                          "more than {:.3g}°. The worst stage and the worse side govern.",
                                          degrees(rules.bothSidesWithin)));
    return sentences;
}

}  // namespace floodline
