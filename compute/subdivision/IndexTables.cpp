#include "compute/subdivision/IndexTables.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "compute/ship/ShipOpenings.h"
#include "compute/stability/Study.h"
#include "compute/table/Fields.h"
#include "model/project/Boundaries.h"

namespace floodline {
namespace {

struct SurvivalWords {
    std::string_view key, text;
};

SurvivalWords wordsOf(SurvivalLimit limit) {
    constexpr std::array<SurvivalWords, 10> kWords{{{"", ""},
                                                    {"sinks", "sinks"},
                                                    {"capsizes", "capsizes or lists too far"},
                                                    {"not_converged", "did not converge"},
                                                    {"opening_immersed", "under water"},
                                                    {"heel", "heel"},
                                                    {"gz", "low GZ"},
                                                    {"range", "short range"},
                                                    {"opening", "ends the range"},
                                                    {"moment", "heeling moment"}}};
    return kWords[static_cast<std::size_t>(limit)];
}

SurvivalWords wordsOf(SurvivalStage stage) {
    constexpr std::array<SurvivalWords, 5> kWords{{{"final", ""},
                                                   {"before_cross_flooding", ", before cross-flooding"},
                                                   {"filling", ", while filling"},
                                                   {"after_10_minutes", ", after 10 minutes"},
                                                   {"before_progressive_flooding", ", before progressive flooding"}}};
    return kWords[static_cast<std::size_t>(stage)];
}

/// "'vent3' ends the range, before cross-flooding".
std::string limitInWords(const Project& project, const Survival& survival) {
    if (survival.limit == SurvivalLimit::None) return "";
    const bool namesOpening =
        survival.limit == SurvivalLimit::OpeningImmersed || survival.limit == SurvivalLimit::RangeByOpening;
    return fmt::format(
        "{}{}{}", namesOpening && survival.opening ? fmt::format("'{}' ", openingIdAt(project, *survival.opening)) : "",
        wordsOf(survival.limit).text, wordsOf(survival.stage).text);
}

struct DraftRow {
    const SubdivisionIndex& index;
    std::size_t draft = 0;

    const IndexCondition& condition() const { return index.basis.conditions[draft]; }
};

struct DamageRow {
    const Project& project;
    const SubdivisionIndex& index;
    std::size_t place = 0, draft = 0;
    RankedDamage ranked;

    const IndexDamage& damage() const { return index.damages[place]; }
    const Survival& survival() const { return *index.survivalOf(place, draft); }
    const IndexExtent& extent() const {
        return damage().extents[index.outcomes[place][draft].value_or(DamageOutcome{}).extent];
    }
    std::optional<double> factorAt(std::size_t other) const {
        const Survival* there = index.survivalOf(place, other);
        return there != nullptr ? std::optional(there->s) : std::nullopt;
    }
};

struct CheckRow {
    const Project& project;
    const SubdivisionIndex& index;
    const PassengerCheck& check;
    const Survival& survival;
};

Column penetrationColumn() {
    return {"b_m", "b", "m", 2};
}
Column deckColumn() {
    return {"deck_m", "Up to", "m", 2};
}
Column lostIndexColumn() {
    return {"lost", "A lost", "", 5};
}

}  // namespace

Table indexSummaryTable(const SubdivisionIndex& index) {
    using Row = const SubdivisionIndex*;
    static const Fields<Row> kFields{
        {{"ship_type", "Ship type"},
         [](Row i) { return std::string_view(i->basis.shipType == ShipType::Passenger ? "passenger" : "cargo"); }},
        {{"persons", "Persons on board", "", 0}, [](Row i) { return static_cast<double>(i->basis.persons); }},
        {{"length_m", "Subdivision length Ls", "m"}, [](Row i) { return i->basis.length(); }},
        {{"breadth_m", "Breadth B", "m"}, [](Row i) { return i->basis.breadth; }},
        {{"zone_count", "Zones", "", 0}, [](Row i) { return static_cast<double>(i->basis.zoneCount()); }},
        {{"required", "Required index R", "", 5}, [](Row i) { return i->required; }},
        {{"attained", "Attained index A", "", 5}, [](Row i) { return i->unlessWithheld(i->attained); }},
        {{"margin", "Margin", "", 5}, [](Row i) { return i->unlessWithheld(i->attained - i->required); }},
        {{"required_partial", "Required at each draft", "", 5}, [](Row i) { return i->requiredPartial(); }},
        {{"verdict", "Verdict"}, [](Row i) { return ruleVerdictName(i->verdict()); }},
        {{"remedy", "Remedy"}, [](Row i) {
             const std::vector<std::string> texts = indexRemedyTexts(*i);
             return texts.empty() ? std::nullopt : std::optional(fmt::format("{}", fmt::join(texts, " ")));
         }}};
    Table table = tableOf("summary", "Subdivision index, SOLAS II-1 part B-1", kFields, {&index});
    table.isRecord = true;
    return table;
}

Table indexDraftTable(const SubdivisionIndex& index) {
    using Row = const DraftRow&;
    static const Fields<DraftRow> kFields{
        {{"draft", "Draft"}, [](Row r) { return std::string_view(kIndexDraftNames[r.draft]); }},
        {{"condition", "Condition"}, [](Row r) { return partOf(r.condition().id, &ConditionId::text); }},
        {{"draft_m", "Mean draft", "m"}, [](Row r) { return r.condition().draft; }},
        {column::trimMetres(), [](Row r) { return r.condition().trim; }},
        {{"mass_t", "Displacement", "t", 1}, [](Row r) { return r.condition().mass; }},
        {{"gm_m", "GM", "m"}, [](Row r) { return r.condition().upright.slope; }},
        {{"passenger_moment_tm", "Passengers", "t·m", 1}, [](Row r) { return r.condition().passengerMoment; }},
        {{"wind_moment_tm", "Wind", "t·m", 1}, [](Row r) { return r.condition().windMoment; }},
        {{"survival_craft_moment_tm", "Craft", "t·m", 1}, [](Row r) { return r.condition().survivalCraftMoment; }},
        {{"weight", "Weight", "", 1}, [](Row r) { return kIndexDraftWeights[r.draft]; }},
        {{"attained", "Attained", "", 5}, [](Row r) { return r.index.unlessWithheld(r.index.partial[r.draft]); }},
        {{"required", "Required", "", 5}, [](Row r) { return r.index.requiredPartial(); }},
        {{"verdict", "Verdict"}, [](Row r) {
             return ruleVerdictName(r.index.verdictOn(r.index.partial[r.draft] >= r.index.requiredPartial()));
         }}};
    Table table = tableOf<DraftRow>("drafts", "Partial indices", kFields, {{index, 0}, {index, 1}, {index, 2}});
    if (index.basis.shipType == ShipType::Cargo)
        dropColumns(table, {"passenger_moment_tm", "wind_moment_tm", "survival_craft_moment_tm"});
    return table;
}

Table indexZoneTable(const Project& project, const SubdivisionIndex& index) {
    const std::vector<double>& limits = index.basis.zoneLimits;
    std::vector<double> lost(index.basis.zoneCount());
    for (const ZoneGroupScore& group : zoneGroupScores(index))
        for (std::size_t zone = group.zones.first; zone <= group.zones.last; ++zone)
            lost[zone] += group.loss / static_cast<double>(group.zones.last - group.zones.first + 1);
    Table table{"zones",
                "Zones",
                {{"zone", "Zone", "", 0},
                 {"x_aft_m", "Aft", "m"},
                 {"x_forward_m", "Forward", "m"},
                 {"frame_aft", "Frame aft"},
                 {"frame_forward", "Frame forward"},
                 {"length_m", "Length", "m"},
                 lostIndexColumn()}};
    for (std::size_t zone = 0; zone < lost.size(); ++zone)
        table.rows.push_back({static_cast<double>(zone + 1), limits[zone], limits[zone + 1],
                              toCell(unlessEmpty(frameText(project.frames, limits[zone]))),
                              toCell(unlessEmpty(frameText(project.frames, limits[zone + 1]))),
                              limits[zone + 1] - limits[zone], lost[zone]});
    table.notes = {"What a damage loses is shared equally among its zones."};
    return table;
}

Table indexGroupTable(const SubdivisionIndex& index) {
    using Row = const ZoneGroupScore&;
    static const Fields<ZoneGroupScore> kFields{
        {{"first_zone", "First zone", "", 0}, [](Row g) { return static_cast<double>(g.zones.first + 1); }},
        {{"last_zone", "Last zone", "", 0}, [](Row g) { return static_cast<double>(g.zones.last + 1); }},
        {{"p", "p", "", 6}, [](Row g) { return g.p; }},
        {{"s_mean", "Mean s", "", 4}, [](Row g) { return g.meanS; }},
        {{"s_least", "Least s", "", 4}, [](Row g) { return g.leastS; }},
        {{"contribution", "Adds to A", "", 5}, [](Row g) { return g.p * g.meanS; }},
        {lostIndexColumn(), [](Row g) { return g.loss; }}};
    Table table = tableOf("groups", "Groups of zones", kFields, zoneGroupScores(index));
    if (const std::optional<std::size_t> column = findColumn(table, "contribution"); column && index.isWithheld())
        for (std::vector<Cell>& row : table.rows) row[*column] = Cell();
    return table;
}

Table indexLossTable(const Project& project, const SubdivisionIndex& index, std::span<const RankedDamage> ranked) {
    using Row = const DamageRow&;
    static const Fields<DamageRow> kFields{
        {{"zones", "Zones"},
         [](Row r) {
             return zoneGroupText({r.damage().firstZone, r.damage().lastZone});
         }},
        {{"side", "Side"}, [](Row r) { return r.ranked.isBothSides ? "both" : sideName(r.damage().side); }},
        {penetrationColumn(), [](Row r) { return r.damage().b; }},
        {deckColumn(), [](Row r) { return r.damage().deck; }},
        {lostIndexColumn(), [](Row r) { return r.ranked.loss; }},
        {{"probability", "Out of", "", 5}, [](Row r) { return r.ranked.probability; }},
        {{"s_ds", "s at ds"}, [](Row r) { return r.factorAt(0); }},
        {{"s_dp", "s at dp"}, [](Row r) { return r.factorAt(1); }},
        {{"s_dl", "s at dl"}, [](Row r) { return r.factorAt(2); }},
        {{"reason", "Why"}, [](Row r) { return limitInWords(r.project, r.survival()); }},
        {{"compartments", "Compartments flooded"},
         [](Row r) { return compartmentIdsText(r.project, r.survival().compartments); }}};
    std::vector<DamageRow> rows;
    rows.reserve(ranked.size());
    for (const RankedDamage& each : ranked) rows.push_back({project, index, each.damage, each.draft, each});
    Table table = tableOf("losses", "Damages by index lost", kFields, rows);
    table.notes = {
        "The reason and the compartments are those of the worst extent, at the draft that loses most. Where both "
        "sides fare alike, they are those to starboard. A damage with no deck reaches to the top."};
    return table;
}

Table greatestLossTable(const Project& project, const SubdivisionIndex& index, std::size_t most) {
    std::vector<RankedDamage> ranked = rankedDamages(index);
    std::erase_if(ranked, [](const RankedDamage& each) { return each.loss <= 0.0; });
    const std::size_t shown = std::min(most, ranked.size());
    Table table = indexLossTable(project, index, std::span(ranked).first(shown));
    double rest = 0.0;
    for (const RankedDamage& each : std::span(ranked).subspan(shown)) rest += each.loss;
    if (ranked.empty()) table.notes = {"She survives every damage with s = 1."};
    if (shown < ranked.size())
        table.notes.push_back(fmt::format("{} more lose {:.5f} together.", ranked.size() - shown, rest));
    return table;
}

Table indexDamageTable(const Project& project, const SubdivisionIndex& index, std::span<const DamageAtDraft> rows) {
    using Row = const DamageRow&;
    static const Fields<DamageRow> kFields{
        {{"draft", "Draft"}, [](Row r) { return std::string_view(kIndexDraftNames[r.draft]); }},
        {{"side", "Side"}, [](Row r) { return sideName(r.damage().side); }},
        {{"first_zone", "First zone", "", 0}, [](Row r) { return static_cast<double>(r.damage().firstZone + 1); }},
        {{"last_zone", "Last zone", "", 0}, [](Row r) { return static_cast<double>(r.damage().lastZone + 1); }},
        {{"x_aft_m", "Aft", "m", 2}, [](Row r) { return r.index.basis.zoneLimits[r.damage().firstZone]; }},
        {{"x_forward_m", "Forward", "m", 2}, [](Row r) { return r.index.basis.zoneLimits[r.damage().lastZone + 1]; }},
        {{"barrier", "k", "", 0}, [](Row r) { return static_cast<double>(r.damage().barrier); }},
        {penetrationColumn(), [](Row r) { return r.damage().b; }},
        {deckColumn(), [](Row r) { return r.damage().deck; }},
        {{"bottom_m", "Down to", "m", 2}, [](Row r) { return r.extent().bottom; }},
        {{"p", "p", "", 6}, [](Row r) { return r.damage().p; }},
        {{"r", "r", "", 4}, [](Row r) { return r.damage().r; }},
        {{"v", "v", "", 4}, [](Row r) { return r.damage().v[r.draft]; }},
        {{"s", "s", "", 4}, [](Row r) { return r.survival().s; }},
        {{"probability", "½·p·r·v", "", 6}, [](Row r) { return r.damage().probability(r.draft); }},
        {{"contribution", "Adds to A", "", 6},
         [](Row r) { return r.index.unlessWithheld(r.index.contribution(r.place, r.draft)); }},
        {{"lost", "A lost", "", 6}, [](Row r) { return r.index.loss(r.place, r.draft); }},
        {{"s_final", "s final", "", 4}, [](Row r) { return r.survival().finalFactor; }},
        {{"s_mom", "s mom", "", 4}, [](Row r) { return r.survival().momentFactor; }},
        {{"s_intermediate", "s int", "", 4}, [](Row r) { return r.survival().intermediateFactor; }},
        {{"stage", "Stage"}, [](Row r) { return wordsOf(r.survival().stage).key; }},
        {column::heel(), [](Row r) { return tableDegrees(r.survival().heel); }},
        {{"gz_max_m", "GZ max", "m"}, [](Row r) { return r.survival().gzMax; }},
        {{"range_deg", "Range", "°", 2}, [](Row r) { return tableDegrees(r.survival().range); }},
        {{"equalising_time_s", "Equalises in", "s", 0}, [](Row r) { return r.survival().equalisingTime; }},
        {{"limited_by", "Limited by"}, [](Row r) { return unlessEmpty(wordsOf(r.survival().limit).key); }},
        {{"opening", "Opening"},
         [](Row r) {
             const std::optional<std::size_t> place = r.survival().opening;
             return place ? std::optional(openingIdAt(r.project, *place)) : std::nullopt;
         }},
        {{"compartments", "Compartments flooded"},
         [](Row r) { return compartmentIdsText(r.project, r.survival().compartments); }}};
    std::vector<DamageRow> subjects;
    subjects.reserve(rows.size());
    for (const DamageAtDraft& row : rows) subjects.push_back({project, index, row.damage, row.draft});
    Table table = tableOf("damages", "Damages", kFields, subjects);
    table.notes = {"GZ max and the range are given only as far as s can use them."};
    return table;
}

Table passengerCheckTable(const Project& project, const SubdivisionIndex& index) {
    using Row = const CheckRow&;
    static const Fields<CheckRow> kFields{
        {{"clause", "Clause"}, [](Row r) { return r.check.clause; }},
        {{"damage", "Damage"}, [](Row r) { return r.check.title; }},
        {{"draft", "Draft"}, [](Row r) { return std::string_view(kIndexDraftNames[r.check.draft]); }},
        {{"required", "Required s", "", 1}, [](Row r) { return r.check.required; }},
        {{"attained", "Least s"}, [](Row r) { return r.survival.s; }},
        {{"verdict", "Verdict"}, [](Row r) { return ruleVerdictName(r.index.verdictOn(r.check.failing == 0)); }},
        {{"cases", "Cases", "", 0}, [](Row r) { return static_cast<double>(r.check.damages); }},
        {{"failing", "Failing", "", 0}, [](Row r) { return static_cast<double>(r.check.failing); }},
        {{"reason", "Why"}, [](Row r) { return limitInWords(r.project, r.survival); }},
        {{"compartments", "Worst case"}, [](Row r) {
             return r.survival.s < 1.0 ? compartmentIdsText(r.project, r.survival.compartments) : std::string();
         }}};
    std::vector<CheckRow> rows;
    rows.reserve(index.checks.size());
    for (const PassengerCheck& check : index.checks)
        rows.push_back({project, index, check, index.survivals[check.survival]});
    return tableOf("regulation_8", "Regulation 8", kFields, rows);
}

Table indexParameterTable(const Project& project, const SubdivisionIndex& index) {
    Table table{
        "parameters",
        "Parameters",
        {{"name", "Name"}, {"title", "Meaning"}, {"value", "Value", "", 2}, {"unit", "Unit"}, {"status", "Status"}}};
    const IndexParameters& chosen = index.basis.parameters;
    for (const IndexParameter& parameter : indexParameterList())
        if (parameter.bearsOn(project))
            table.rows.push_back({toCell(parameter.name), toCell(parameter.title), chosen.*parameter.member,
                                  toCell(parameter.unit.empty() ? "1 = yes" : parameter.unit),
                                  chosen.isUsers(parameter.name)                   ? "set by the project"
                                  : parameter.isConfirmedFor(index.basis.shipType) ? "confirmed"
                                                                                   : "unconfirmed"});
    table.notes = {"An unconfirmed value has not been checked against an official text."};
    return table;
}

std::string indexVerdictText(const SubdivisionIndex& index) {
    if (index.isWithheld()) return "Not assessed: A is not known until the input is mended.";
    if (index.verdict() == RuleVerdict::NotAssessed)
        return fmt::format("Not assessed: A = {:.4f} against R = {:.4f} rests on missing input.", index.attained,
                           index.required);
    const bool meets = index.attained >= index.required;
    std::string text =
        fmt::format("A = {:.4f} {} R = {:.4f}", index.attained, meets ? "meets" : "falls short of", index.required);
    std::string drafts;
    for (std::size_t draft = 0; draft < kIndexDrafts; ++draft)
        if (index.partial[draft] < index.requiredPartial())
            drafts += fmt::format("{}{}", drafts.empty() ? "" : ", ", kIndexDraftNames[draft]);
    if (!drafts.empty())
        text +=
            fmt::format(", {} the index at {} is below {:.4f}", meets ? "but" : "and", drafts, index.requiredPartial());
    if (std::ranges::any_of(index.checks, [](const PassengerCheck& check) { return check.failing > 0; }))
        text += fmt::format(", {} she fails regulation 8", meets && drafts.empty() ? "but" : "and");
    return text + (index.basis.remarks.gaps.empty() ? "." : ". Some input is missing.");
}

std::vector<std::string> indexRemedyTexts(const SubdivisionIndex& index) {
    std::vector<std::string> texts;
    texts.reserve(index.basis.remarks.gaps.size());
    for (const IndexGap& gap : index.basis.remarks.gaps)
        texts.push_back(Problem{.place = gap.problem.place, .message = gap.problem.message}.text());
    return texts;
}

std::string survivalText(const Project& project, const Survival& survival) {
    const std::string reason = limitInWords(project, survival);
    return fmt::format(
        "s = {:.3f}{}{}. Flooded: {}.", survival.s, reason.empty() ? "" : ": ", reason,
        survival.compartments.empty() ? "no compartment" : compartmentIdsText(project, survival.compartments));
}

std::vector<std::string> indexMethodText(const SubdivisionIndex& index) {
    std::vector<std::string> text{
        "SOLAS II-1, regulations 6 to 8, as amended by MSC.421(98). A = 0.4 As + 0.4 Ap + 0.2 Al, each the mean of "
        "both sides. Formulas that the amendment is understood to leave alone were checked against the 2009 text. This "
        "calculation has no class approval.",
        "Longitudinal and horizontal barriers are found from the compartments. b is measured at ds over the whole "
        "damaged "
        "length, to a vertical plane that is turned to make it greatest, and is at most twice the least distance from "
        "the shell. Each damage takes the least s of those that reach down from its top.",
        "A condition gives only its draft, trim and fluid GM: she is one solid weight, upright. Breached compartments "
        "are open to the sea. GZ is at free trim and refers to the intact displacement. She is heeled both ways, and "
        "the worse counts. The rim of a deck that is not confirmed is an unprotected opening.",
        "Unobstructed compartments flood at once. Pipes and ducts are timed by MSC.362(92), without the back pressure "
        "of air, and flood at once only if their size lets them equalise within the immediate time. Otherwise their "
        "stages count by s_int; if they take over 10 minutes, the state at 10 minutes counts by s_final too, and if "
        "they have no size, the state before them does. That treatment of the time is unconfirmed."};
    if (index.basis.shipType == ShipType::Passenger)
        text.emplace_back(
            "s_mom takes the greatest of the three heeling moments, and the displacement at the draft "
            "being assessed. That choice of displacement is unconfirmed.");
    return text;
}

}  // namespace floodline
