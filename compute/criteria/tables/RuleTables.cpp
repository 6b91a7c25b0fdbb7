// The tables that describe rule sets, and what they take from the ship.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compute/criteria/RuleParticulars.h"
#include "compute/criteria/Vocabulary.h"
#include "compute/criteria/tables/VerdictTables.h"
#include "compute/table/Fields.h"

namespace floodline {

Table ruleSetsTable(const RuleSets& rules) {
    static const Fields<std::shared_ptr<const RuleSet>> kFields{
        {{"name", "Name"}, [](auto& set) { return set->name; }},
        {{"title", "Title"}, [](auto& set) { return set->title; }},
        {{"applies_to", "For"}, [](auto& set) { return set->forDamage ? "damaged" : "intact"; }},
        {{"ship_types", "Ship types"}, [](auto& set) { return fmt::format("{}", fmt::join(set->shipTypes, ", ")); }},
        {{"description", "Description"}, [](auto& set) { return set->description; }}};
    return tableOf("rule_sets", "Rule sets", kFields, rules);
}

Table ruleParametersTable(const RuleSets& rules) {
    struct ConstantRow {
        const RuleSet& rules;
        const RuleConstant& constant;
    };
    static const Fields<ConstantRow> kFields{
        {{"rules", "Rule set"}, [](auto& r) { return r.rules.label(); }},
        {{"name", "Name"}, [](auto& r) { return r.constant.name; }},
        {{"title", "Parameter"}, [](auto& r) { return r.constant.title; }},
        {{"value", "Value", "", 4}, [](auto& r) { return r.constant.value; }},
        {{"unit", "Unit"}, [](auto& r) { return r.constant.unit; }},
        {{"source", "Source"}, [](auto& r) {
             return r.constant.isUsers ? "project" : r.constant.confirmed ? "confirmed" : "unconfirmed";
         }}};
    std::vector<ConstantRow> rows;
    for (const auto& set : rules)
        for (const RuleConstant& constant : set->constants) rows.push_back({*set, constant});
    return tableOf("rule_parameters", "Parameters of the criteria", kFields, rows);
}

Table ruleVocabularyTable() {
    static const Fields<VocabularyWord> kFields{
        {{"word", "Word"},
         [](auto& word) {
             std::vector<std::string_view> names;
             for (const char kind : word.arguments) names.push_back(kind == 'l' ? "lever" : "number");
             return names.empty() ? std::string(word.name) : fmt::format("{}({})", word.name, fmt::join(names, ", "));
         }},
        {{"unit", "Unit"}, [](auto& word) { return word.unit; }},
        {{"meaning", "Meaning"}, [](auto& word) { return word.meaning; }}};
    return tableOf("vocabulary", "Words for rule files", kFields, {ruleVocabulary().begin(), ruleVocabulary().end()});
}

Table ruleParticularsTable(const Ship& ship) {
    Table table{"rule_particulars",
                "Particulars for the criteria",
                {{"name", "Particular"}, {"value", "Value"}, {"unit", "Unit"}, {"source", "Source"}}};
    const auto add = [&](const char* name, const char* unit, const std::optional<Particular<double>>& particular) {
        if (!particular)
            table.rows.push_back({name, Cell(), unit, "not given"});
        else
            table.rows.push_back({name, particular->value, unit, particular->assumed ? "assumed" : "given"});
    };
    const auto given = [](const std::optional<double>& value) {
        return value ? std::optional(Particular<double>{*value}) : std::nullopt;
    };
    const RuleParticulars found = ruleParticularsOf(ship);
    const Particulars& typed = ship.project->particulars();
    add("Length", "m", found.length);
    add("Breadth", "m", found.breadth);
    add("Depth", "m", found.depth);
    add("Summer draft", "m", found.summerDraft);
    add("Deadweight", "t", found.deadweight);
    table.rows.push_back({"Bilge", found.bilge.value == Bilge::Sharp ? "sharp" : "round", "",
                          found.bilge.assumed ? "assumed" : "given"});
    add("Bilge keel area", "m²", Particular<double>{typed.bilgeKeelArea, typed.bilgeKeelArea == 0.0});
    add("Service speed", "kn", given(typed.serviceSpeed));
    add("Passengers", "", found.passengers);
    add("Crowding moment", "t·m", found.crowdingMoment);
    add("Survival craft moment", "t·m", given(typed.survivalCraftMoment));
    return table;
}

}  // namespace floodline
