#include "compute/limitkg/LimitCurve.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compute/stability/Study.h"
#include "compute/table/Fields.h"

namespace floodline {
namespace {

std::string_view limitStatusName(LimitStatus status) {
    constexpr std::array<std::string_view, 5> kNames = {"found", "none_passes", "none_fails", "not_converged",
                                                        "not_assessed"};
    return kNames[static_cast<std::size_t>(status)];
}

std::string_view limitPositionName(LimitPosition position) {
    constexpr std::array<std::string_view, 4> kNames = {"within", "beyond", "not covered", "not_assessed"};
    return kNames[static_cast<std::size_t>(position)];
}

std::string fillingText(const Fill& fill) {
    const double fraction = fill.amount.value;
    return fraction == 0.0 ? "empty" : fraction == 1.0 ? "full" : fmt::format("{:.0f} %", 100.0 * fraction);
}

/// "all empty", or those that are not: "DB1 full, DB2 50 %".
std::optional<std::string> tankText(const LimitPoint& point) {
    if (!point.cause || point.cause->tanks.empty()) return {};
    const std::vector<Fill>& tanks = point.cause->tanks;
    if (tanks.size() > 1 &&
        std::all_of(tanks.begin(), tanks.end(), [&](const Fill& fill) { return fill.amount == tanks[0].amount; }))
        return "all " + fillingText(tanks[0]);
    std::vector<std::string> parts;
    for (const Fill& fill : tanks)
        if (fill.amount.value > 0.0 || tanks.size() == 1)
            parts.push_back(fill.compartment.text + " " + fillingText(fill));
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string causeText(const LimitCause& cause) {
    if (cause.floats == FloatStatus::NotConverged) return "Not converged";
    if (!cause.remedy.empty()) return "Not assessed: " + cause.remedy;
    std::string text = cause.title;
    if (cause.floats == FloatStatus::Sunk) text = "Sinks";
    if (cause.floats == FloatStatus::Capsized) text = "Capsizes";
    return cause.unconfirmed ? text + " (unconfirmed)" : text;
}

/// In words, why the limit is where it is or why there is none.
std::string reasonText(const LimitPoint& point) {
    if (!point.cause) return "No KG fails";
    if (point.status == LimitStatus::NotAssessed) return "Not assessed";
    std::string text = (point.status == LimitStatus::NonePasses ? "No KG passes: " : "") + causeText(*point.cause);
    if (point.cause->deckCargo) text += ", with the deck cargo of " + point.cause->deckCargo->text;
    return text;
}

std::optional<std::string_view> causePart(const LimitPoint& point, std::string LimitCause::*part) {
    return point.cause ? unlessEmpty((*point.cause).*part) : std::nullopt;
}

std::optional<std::string_view> caseOfCause(const std::optional<LimitCause>& cause) {
    return cause ? unlessEmpty(cause->damageCase.id.text) : std::nullopt;
}

Column limitDraftColumn() {
    return {"draft_m", "Draft", "m"};
}

std::optional<double> gmMargin(const MarkedCondition& condition) {
    return condition.leastGm && condition.upright ? std::optional(condition.upright->gm - *condition.leastGm)
                                                  : std::nullopt;
}

}  // namespace

Table limitTable(const LimitCurve& curve) {
    using Point = LimitPoint;
    static const Fields<Point> kFields = {
        {limitDraftColumn(), [](const Point& point) { return point.draft; }},
        {column::trimMetres(), [](const Point& point) { return point.trim; }},
        {{"displacement_t", "Displacement", "t", 1}, [](const Point& point) { return point.displacement; }},
        {{"km_m", "KM", "m"}, [](const Point& point) { return point.km; }},
        {{"max_kg_m", "Max KG", "m"}, [](const Point& point) { return point.kg; }},
        {{"min_gm_m", "Min GM", "m"}, [](const Point& point) { return point.gm; }},
        {{"status", "Status"}, [](const Point& point) { return limitStatusName(point.status); }},
        {{"case", "Case"}, [](const Point& point) { return caseOfCause(point.cause); }},
        {{"reason", "Governed by"}, [](const Point& point) { return reasonText(point); }},
        {{"rules", "Rule set"}, [](const Point& point) { return causePart(point, &LimitCause::rules); }},
        {{"criterion", "Criterion"}, [](const Point& point) { return causePart(point, &LimitCause::criterion); }},
        {{"clause", "Clause"}, [](const Point& point) { return causePart(point, &LimitCause::clause); }},
        {{"stage", "Stage"}, [](const Point& point) { return causePart(point, &LimitCause::stage); }},
        {{"side", "Side"},
         [](const Point& point) { return point.cause ? std::optional(sideName(point.cause->side)) : std::nullopt; }},
        {{"tanks", "Breached tanks"}, [](const Point& point) { return tankText(point); }},
        {{"min_kg_m", "Min KG", "m"}, [](const Point& point) { return point.leastKg; }}};
    Table table = tableOf("results", "Limiting KG and GM", kFields, curve.points);
    table.notes.reserve(curve.warnings.size() + curve.notes.size());
    for (const Problem& warning : curve.warnings) table.notes.push_back(warning.message);
    table.notes.insert(table.notes.end(), curve.notes.begin(), curve.notes.end());
    return table;
}

Table shortLimitTable(const LimitCurve& curve) {
    std::vector<std::string_view> keys{"draft_m",  "trim_m",   "displacement_t", "km_m",   "min_kg_m",
                                       "max_kg_m", "min_gm_m", "case",           "reason", "rules",
                                       "clause",   "stage",    "tanks"};
    if (curve.trims == std::vector{0.0}) std::erase(keys, "trim_m");
    if (std::ranges::none_of(curve.points, [](const LimitPoint& point) { return point.leastKg.has_value(); }))
        std::erase(keys, "min_kg_m");
    if (std::ranges::none_of(curve.points, [](const LimitPoint& point) { return tankText(point).has_value(); }))
        std::erase(keys, "tanks");
    return selectColumns(limitTable(curve), keys);
}

Table limitConditionTable(const LimitCurve& curve) {
    using Row = MarkedCondition;
    using Upright = UprightCondition;
    static const Fields<Row> kFields = {
        {{"condition", "Condition"}, [](const Row& row) { return row.id.text; }},
        {limitDraftColumn(), [](const Row& row) { return partOf(row.upright, &Upright::draft); }},
        {column::trimMetres(), [](const Row& row) { return partOf(row.upright, &Upright::trim); }},
        {{"kg_m", "KG", "m"}, [](const Row& row) { return partOf(row.upright, &Upright::kg); }},
        {{"gm_m", "GM", "m"}, [](const Row& row) { return partOf(row.upright, &Upright::gm); }},
        {{"min_gm_m", "Min GM", "m"}, [](const Row& row) { return row.leastGm; }},
        {{"margin_m", "Margin", "m"}, [](const Row& row) { return gmMargin(row); }},
        {{"position", "Against the limit"}, [](const Row& row) { return limitPositionName(row.position); }},
        {{"verdict", "Own verdict"}, [](const Row& row) { return ruleVerdictName(row.verdict); }},
        {{"case", "Case"}, [](const Row& row) { return caseOfCause(row.cause); }},
        {{"reason", "Reason"},
         [](const Row& row) { return row.cause ? std::optional(causeText(*row.cause)) : std::nullopt; }}};
    Table table = tableOf("conditions", "Loading conditions against the limit", kFields, curve.conditions);
    table.notes = {
        "The least GM is interpolated in draft and trim, for the condition's own deck cargo. To be within, she must "
        "also pass as she is."};
    return table;
}

}  // namespace floodline
