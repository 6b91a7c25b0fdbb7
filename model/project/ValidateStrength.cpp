#include <algorithm>
#include <array>
#include <map>

#include "model/project/Boundaries.h"
#include "model/project/Names.h"
#include "model/project/Validator.h"

namespace floodline::validation {
namespace {

constexpr double kGreatestGirderLoad = 1e12;  ///< kN, and kN·m
constexpr Allowed kNegativeLoad{-kGreatestGirderLoad, 0.0, false, "The least load is negative, as sagging is."};
constexpr Allowed kPositiveLoad{0.0, kGreatestGirderLoad, false, "The greatest load is positive, as hogging is."};

struct LimitColumn {
    std::string_view key;
    std::optional<double> StrengthLimit::*value;
    Allowed allowed;
};

constexpr std::array<LimitColumn, 5> kLimitColumns{{{"shear_min_kn", &StrengthLimit::shearMin, kNegativeLoad},
                                                    {"shear_max_kn", &StrengthLimit::shearMax, kPositiveLoad},
                                                    {"moment_min_knm", &StrengthLimit::momentMin, kNegativeLoad},
                                                    {"moment_max_knm", &StrengthLimit::momentMax, kPositiveLoad},
                                                    {"torsion_knm", &StrengthLimit::torsion, kPositiveLoad}}};

}  // namespace

void Validator::checkRising(const Spot& spot, const Boundary& x, std::optional<double>& last) {
    const std::optional<double> own = checkBoundary(spot, x, Axis::X);
    if (own && last && *own <= *last)
        report(spot, fmt::format("is {:g} m, and so not forward of {:g} m, which comes before it. Put them in order "
                                 "from aft.",
                                 *own, *last));
    if (own) last = own;
}

void Validator::checkLimits(const Spot& owner, const std::vector<StrengthLimit>& limits) {
    if (!checkCount(owner / "limits", limits.size(), capacity::kRows)) return;
    std::map<Service, std::optional<double>> lasts;
    for (std::size_t i = 0; i < limits.size(); ++i) {
        const StrengthLimit& limit = limits[i];
        const Spot row = owner.item("limits", i, "limit");
        checkRising(row / "x", limit.x, lasts[limit.service]);
        for (const LimitColumn& column : kLimitColumns) {
            const auto allowsLoad = [&](const StrengthLimit& other) {
                return other.service == limit.service && (other.*column.value).value_or(0.0) != 0.0;
            };
            checkValue(row / column.key, limit.*column.value, column.allowed);
            if (limit.*column.value == 0.0 && std::ranges::none_of(limits, allowsLoad))
                report(row / column.key, fmt::format("is 0 all along her for '{}'. Give the limit, or leave it out.",
                                                     keyOf(limit.service)));
        }
    }
}

void Validator::check(const Spot& spot, const LightshipStrip& strip) {
    std::optional<double> last;
    checkRising(spot / "aft", strip.aft, last);
    checkRising(spot / "forward", strip.forward, last);
    checkValue(spot / "mass", strip.mass, {0.0, kHeaviest, false, "Give it in tonnes."});
}

void Validator::check(const Spot& spot, const GirderSection& section) {
    checkValue(spot / "inertia", section.inertia, {0.0, kFarthest, true, "Give it in m⁴."});
    if (checkValue(spot / "neutral_axis", section.neutralAxis, kCoordinate) && section.deckHeight)
        checkValue(spot / "deck", *section.deckHeight,
                   {section.neutralAxis, kFarthest, true, "The deck lies above the neutral axis."});
}

void Validator::check(const Spot& spot, const Strength& strength) {
    checkLimits(spot, strength.limits);
    if (checkCount(spot / "lightship", strength.lightship.size(), capacity::kRows))
        for (std::size_t i = 0; i < strength.lightship.size(); ++i)
            check(spot.item("lightship", i, "lightship strip"), strength.lightship[i]);
    if (!checkCount(spot / "sections", strength.sections.size(), capacity::kRows)) return;
    std::optional<double> last;
    for (std::size_t i = 0; i < strength.sections.size(); ++i) {
        const Spot row = spot.item("sections", i, "section");
        checkRising(row / "x", strength.sections[i].x, last);
        check(row, strength.sections[i]);
    }
}

void Validator::check(const Spot& spot, const GirderDamage& damage) {
    std::optional<double> last;
    if (damage.extent.from) checkRising(spot.item("extent", 0, "extent"), *damage.extent.from, last);
    if (damage.extent.to) checkRising(spot.item("extent", 1, "extent"), *damage.extent.to, last);
    checkValue(spot / "shear_share", damage.shearShare, kFactor);
    checkValue(spot / "moment_share", damage.momentShare, kFactor);
}

}  // namespace floodline::validation
