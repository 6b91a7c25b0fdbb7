#include <fmt/format.h>

#include "app/cli/OutputGuard.h"
#include "app/cli/ShipInput.h"
#include "compute/criteria/RuleSet.h"
#include "compute/damage/GeneratedCases.h"
#include "compute/table/TableJson.h"
#include "model/core/Files.h"
#include "model/project/Names.h"
#include "model/project/ProjectFile.h"

namespace floodline::cli {
namespace {

class CasesCommand final : public Command {
public:
    std::vector<Option> options() override {
        return {{"PROJECT", "", "A .floodline file", &m_file, {}, true},
                {"--rule", "NAME",
                 "A rule set, NAME:SHIP_TYPE or a rule file; may be repeated (default: the project's, or marpol)",
                 &m_rules},
                {"--criteria", "NAME", "The same as --rule", &m_rules},
                {"--side", "SIDE", "Of side damage (default both)", &m_side, {"both", "starboard", "port"}},
                {"--no-lesser", "", "Leave out the cases of lesser extent", &m_noLesser},
                {"--table", "NAME", "The table for CSV (default cases)", &m_table, {"cases", "extents"}}};
    }

    ExitStatus run(const Invocation& invocation) override {
        const bool saves = invocation.output && sameWords(utf8(invocation.output->extension()), ".floodline");
        if (invocation.output && !saves) refuseToOverwrite(pathFromUtf8(m_file), *invocation.output, "-o");
        Ship ship = *openProject(m_file, invocation);
        const RuleSets rules = chosenRules(*ship.project);
        if (saves) ship.project = withRuleFiles(*ship.project, rules);
        const GenerationChoices choices{!m_noLesser, m_side != "port", m_side != "starboard",
                                        invocation.solver.threads};
        const std::vector<GeneratedCases> generated =
            regenerateCases(ship, rules, choices, terminalProgress("Generating"));

        Invocation listing = invocation;
        if (saves) {
            tell(writeProject(*ship.project, *invocation.output));
            listing.output.reset();
        }
        if (listing.format == Format::Json) listing.write(json(ship, generated));
        if (listing.format == Format::Csv || listing.format == Format::Xlsx)
            writeForSpreadsheet(ship, generated, listing);
        if (listing.format == Format::Table) writeText(ship, generated, listing, saves);
        return ExitStatus::Computed;
    }

private:
    RuleSets chosenRules(const Project& project) const {
        RuleSets rules = m_rules.empty() ? loadRuleSets(project) : loadRuleSets(project, m_rules);
        const auto hasNone = [](const auto& set) { return !hasDamageExtents(*set); };
        // If none that was named has extents, the first is kept, to be refused by name.
        if (m_rules.empty() || !std::all_of(rules.begin(), rules.end(), hasNone)) std::erase_if(rules, hasNone);
        if (!rules.empty()) return rules;
        tell({{Severity::Note, m_file, "", "chooses no rule with extents of damage, so marpol is used. See --rule."}});
        return loadRuleSets(project, std::vector<std::string>{"marpol"});
    }

    /// Its cases can follow the ship only if the project knows where a rule file is.
    static std::shared_ptr<const Project> withRuleFiles(Project project, const RuleSets& rules) {
        for (const auto& set : rules) {
            if (std::ranges::count(builtInRuleSets(), set->file, &RuleSet::file) > 0) continue;
            const std::filesystem::path file = std::filesystem::absolute(pathFromUtf8(set->file)).lexically_normal();
            std::error_code missing;
            const auto namesIt = [&](const RuleChoice& choice) {
                return choice.file && std::filesystem::equivalent(*choice.file, file, missing);
            };
            if (std::ranges::any_of(project.criteria().rules, namesIt)) continue;
            project.criteria().rules.push_back({.file = file, .shipType = set->shipType});
            tell(
                {{Severity::Note, set->file, "", "is added to the project's criteria, so that its cases can follow."}});
        }
        return std::make_shared<const Project>(std::move(project));
    }

    static std::string json(const Ship& ship, const std::vector<GeneratedCases>& generated) {
        Json rules = Json::array(), cases = Json::array();
        for (const GeneratedCases& rule : generated) {
            const Table extents = damageExtentTable(rule);
            rules.push_back({{"name", rule.rule.rule},
                             {"title", rule.rule.title},
                             {"waterline_m", rule.rule.waterline},
                             {"extents", jsonOf(extents)},
                             {"notes", extents.notes},
                             {"replaced", rule.replaced},
                             {"already_there", rule.alreadyThere},
                             {"remedy", rule.remedy.empty() ? Json() : Json(rule.remedy)}});
            const Table table = generatedCaseTable(ship, rule);
            for (std::size_t row = 0; row < table.rows.size(); ++row) {
                Json& listed = cases.emplace_back(Json{{"rules", rule.rule.rule}});
                listed.update(jsonOfRow(table, row));
                Json& ids = listed["compartments"] = Json::array();
                for (const Damage& damage : rule.cases[row].damage.damage) ids.push_back(damage.compartment.text);
            }
        }
        return jsonText({{"rules", std::move(rules)}, {"cases", std::move(cases)}});
    }

    void writeForSpreadsheet(const Ship& ship, const std::vector<GeneratedCases>& generated,
                             const Invocation& listing) const {
        std::vector<Table> cases, extents;
        std::vector<std::vector<Cell>> labels;
        for (const GeneratedCases& rule : generated) {
            extents.push_back(damageExtentTable(rule));
            for (const std::string& note : extents.back().notes) tell({{Severity::Note, "", rule.rule.rule, note}});
            if (!rule.remedy.empty()) tell({{Severity::Warning, "", rule.rule.rule, rule.remedy}});
            cases.push_back(generatedCaseTable(ship, rule));
            labels.push_back({rule.rule.rule});
        }
        if (m_table == "extents") std::swap(cases, extents);
        listing.write(
            {stackTables(std::move(cases), {{"rules"}}, labels), stackTables(std::move(extents), {{"rules"}}, labels)});
    }

    static void writeText(const Ship& ship, const std::vector<GeneratedCases>& generated, const Invocation& listing,
                          bool saved) {
        std::vector<Table> tables;
        for (const GeneratedCases& rule : generated) {
            tables.push_back(damageExtentTable(rule));
            if (saved)
                tables.back().notes.push_back("Written: " + generationSummary(rule));
            else
                tables.push_back(generatedCaseTable(ship, rule));
        }
        if (!saved) tables.back().notes.emplace_back("To keep them, write the project with -o NAME.floodline.");
        listing.write(tables);
    }

    std::string m_file, m_side = "both", m_table = "cases";
    std::vector<std::string> m_rules;
    bool m_noLesser = false;
};

const bool kCasesRegistered = registerCommand({
    .name = "cases",
    .summary = "Generate damage cases from a rule's extents",
    .examples = "  floodline-cli cases ship.floodline --rule marpol\n"
                "  floodline-cli cases ship.floodline --rule load-line:B-100 -o ship.floodline",
    .rank = 31,
    .shared = {.writesProject = true},
    .make = [] { return std::make_unique<CasesCommand>(); },
});

}  // namespace
}  // namespace floodline::cli
