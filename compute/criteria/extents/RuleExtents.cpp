#include "compute/criteria/extents/RuleExtents.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compute/criteria/RuleParticulars.h"
#include "compute/criteria/RuleSet.h"
#include "compute/criteria/extents/Exemptions.h"
#include "model/core/Capacity.h"
#include "model/core/Files.h"

namespace floodline {
namespace {

constexpr double kLeastExtent = 0.01;  // m
constexpr int kMostCompartments = 10;

constexpr std::array<std::string_view, 20> kExtentKeys = {"id",
                                                          "name",
                                                          "clause",
                                                          "confirmed",
                                                          "kind",
                                                          "when",
                                                          "length",
                                                          "breadth",
                                                          "height",
                                                          "aftmost",
                                                          "foremost",
                                                          "compartments",
                                                          "bulkhead_spacing",
                                                          "bulkhead_step",
                                                          "exempt_aft_peak_step",
                                                          "tank_ends_hold",
                                                          "machinery",
                                                          "only_aft_machinery",
                                                          "lesser",
                                                          "note"};

struct ExtentWord {
    std::string name;
    double value = 0.0;
    std::string assumption;  ///< to be told if a formula uses it
    bool unconfirmed = false;
    std::string remedy;  ///< if the value is only the most lenient that there can be
    std::string_view unit, meaning;
};

ExtentWord measuredWord(std::string name, const Particular<double>& particular, std::string_view unit,
                        std::string_view source) {
    std::string assumption;
    if (particular.assumed)
        assumption = fmt::format("{}{} is taken as {:.2f} {}, {}.", name.size() > 1 ? "The " : "", name,
                                 particular.value, unit, source);
    return {std::move(name), particular.value, std::move(assumption)};
}

ExtentWord lengthWord(const Ship& ship, const RuleParticulars& particulars) {
    constexpr double kLeastShare = 0.8;
    ExtentWord word = measuredWord("L", particulars.length, "m", "between the perpendiculars");
    const double between = ship.geometry->perpendiculars.forward - ship.geometry->perpendiculars.aft;
    if (word.value < kLeastShare * between)
        word.remedy =
            fmt::format("She is {:.2f} m between the perpendiculars. Correct 'length' under 'particulars'.", between);
    return word;
}

/// What cannot be measured on the ship.
ExtentWord givenWord(std::string name, const std::optional<double>& value, double lenient, std::string_view key) {
    if (value) return {std::move(name), *value};
    return {.name = std::move(name),
            .value = lenient,
            .remedy = fmt::format("The extent of damage depends on a figure that is missing. Give {}.", key)};
}

std::vector<ExtentWord> extentWords(const Ship& ship, const RuleSet& rules, const RuleParticulars& particulars) {
    const Project& project = *ship.project;
    const Perpendiculars& ends = ship.geometry->perpendiculars;
    Bounds cargo;
    double largestTank = 0.0;
    for (std::size_t compartment = 0; compartment < project.compartments.size(); ++compartment) {
        if (project.compartments[compartment].purpose != Purpose::LiquidCargo) continue;
        cargo.include(ship.geometry->compartments[compartment].bounds);
        largestTank = std::max(largestTank, ship.geometry->compartments[compartment].mass.volume);
    }
    const std::string noCargo =
        cargo.empty() ? "No compartment is for liquid cargo, so the whole ship is taken as one cargo tank." : "";
    if (cargo.empty()) {
        cargo = ship.hull().bounds();
        largestTank = ship.hull().volume();
    }
    std::optional<double> persons = project.particulars().passengers;
    if (project.subdivision() && project.subdivision()->persons > 0) persons = project.subdivision()->persons;

    std::vector<ExtentWord> words;
    words.reserve(rules.constants.size());
    for (const RuleConstant& constant : rules.constants)
        words.push_back({constant.name, constant.value, {}, constant.isUnconfirmed()});
    const auto add = [&](std::string_view unit, std::string_view meaning, ExtentWord word) {
        word.unit = unit;
        word.meaning = meaning;
        words.push_back(std::move(word));
    };
    add("m", "Load-line length", lengthWord(ship, particulars));
    add("m", "Moulded breadth",
        measuredWord("B", particulars.breadth, "m", "since the particulars give no breadth that fits the hull"));
    add("m", "Moulded depth", measuredWord("D", particulars.depth, "m", "at the deck edge amidships"));
    add("m", "From the keel amidships", {"summer_draft", particulars.summerDraft->value});
    add("t", "At that draft",
        measuredWord("deadweight", particulars.deadweight.value_or(Particular<double>{0.0, true}), "t",
                     "the displacement at the summer draft less any lightship"));
    add("", "On board",
        givenWord("persons", persons, 0.0, "'persons' under 'subdivision', or 'passengers' under 'particulars'"));
    add("", "SOLAS 90's factor F",
        givenWord("subdivision_factor", project.particulars().subdivisionFactor, 1.0,
                  "'subdivision_factor' under 'particulars'"));
    add("m", "x of the aft perpendicular", {"AP", ends.aft});
    add("m", "x of the forward perpendicular", {"FP", ends.forward});
    add("m", "x of the aft end of the compartments for liquid cargo", {"cargo_aft", cargo.min.x, noCargo});
    add("m", "x of their forward end", {"cargo_forward", cargo.max.x, noCargo});
    add("m³", "The largest of them", {"largest_cargo_tank", largestTank, noCargo});
    add("", "For `machinery`: like any other compartment",
        {"anywhere", static_cast<double>(MachineryDamage::Anywhere)});
    add("", "The bulkheads at its ends stay whole", {"alone", static_cast<double>(MachineryDamage::Alone)});
    add("", "It is never flooded", {"spared", static_cast<double>(MachineryDamage::Spared)});
    return words;
}

class ExtentReader {
public:
    ExtentReader(const RuleSet& rules, std::vector<ExtentWord> words, RuleExtents& result)
        : m_rules(rules), m_words(std::move(words)), m_result(result) {
        m_formulaWords.reserve(m_words.size());
        for (const ExtentWord& word : m_words) m_formulaWords.push_back({.name = word.name});
    }

    std::vector<DamageExtent> readAll() {
        const JsonNode& block = m_rules.damage;
        const JsonNode* list = block.find("extents");
        if (!list || list->kind != JsonNode::Kind::List || list->items.empty() ||
            list->items.size() > capacity::kRuleExtents)
            fail(block, fmt::format("\"damage\" needs \"extents\", a list of 1 to {}.", capacity::kRuleExtents));
        checkKeys(block, "extents");
        std::vector<DamageExtent> extents;
        for (const JsonNode& item : list->items) {
            if (item.kind != JsonNode::Kind::Object) fail(item, "an extent must be an object, in braces.");
            checkKeys(item, "id");
            m_extent = &item;
            m_unconfirmed = false;
            if (number("when").value_or(1.0) != 0.0) extents.push_back(read());
        }
        return extents;
    }

    void note(const std::string& text) {
        if (!text.empty() && std::ranges::count(m_result.notes, text) == 0) m_result.notes.push_back(text);
    }

private:
    [[noreturn]] void fail(const JsonNode& node, const std::string& message) const {
        throw InputError(m_rules.file, fmt::format("line {}", node.line), message);
    }

    void checkKeys(const JsonNode& object, std::string_view also) const {
        for (const JsonNode& member : object.items)
            if (member.key != also &&
                std::find(kExtentKeys.begin(), kExtentKeys.end(), member.key) == kExtentKeys.end())
                fail(member, fmt::format("damage has no key \"{}\". Use one of: {}.", member.key,
                                         fmt::join(kExtentKeys, ", ")));
    }

    /// The extent's own value, or else the one that all share. An object holds a value for each ship type.
    const JsonNode* find(std::string_view key) const {
        const JsonNode* node = m_extent->find(key);
        if (!node) node = m_rules.damage.find(key);
        if (node && node->kind == JsonNode::Kind::Object) {
            for (const JsonNode& type : node->items)
                if (std::find(m_rules.shipTypes.begin(), m_rules.shipTypes.end(), type.key) == m_rules.shipTypes.end())
                    fail(type, fmt::format("\"{}\" is not one of the rule's ship types. Correct it.", type.key));
            node = node->find(m_rules.shipType);
        }
        return node && node->kind != JsonNode::Kind::Null ? node : nullptr;
    }

    std::string text(std::string_view key, const std::string& otherwise) const {
        const JsonNode* node = find(key);
        if (node && node->kind != JsonNode::Kind::Text)
            fail(*node, fmt::format("\"{}\" must be text, in quotes.", key));
        return node ? node->text : otherwise;
    }

    std::optional<double> number(std::string_view key) {
        const JsonNode* node = find(key);
        if (!node) return {};
        if (node->kind == JsonNode::Kind::Number) return node->number;
        if (node->kind == JsonNode::Kind::Boolean) return node->text == "true" ? 1.0 : 0.0;
        if (node->kind != JsonNode::Kind::Text) fail(*node, fmt::format("\"{}\" must be a number or a formula.", key));
        double value = 0.0;
        try {
            value = Formula(node->text, m_formulaWords).value([&](std::size_t place, std::span<const double>) {
                note(m_words[place].assumption);
                if (m_result.lacking.empty()) m_result.lacking = m_words[place].remedy;
                m_unconfirmed |= m_words[place].unconfirmed;
                return m_words[place].value;
            });
        } catch (const FormulaError& error) {
            fail(*node, fmt::format("\"{}\": {}", key, error.what()));
        }
        if (!std::isfinite(value))
            fail(*node, fmt::format("\"{}\" has no value for this ship. Check its formula.", key));
        return value;
    }

    double atLeast(std::string_view key, double least, double otherwise) {
        const std::optional<double> value = number(key);
        if (value && *value < least)
            fail(*find(key),
                 fmt::format("\"{}\" comes to {:g} for this ship, but must be at least {:g}.", key, *value, least));
        return value.value_or(otherwise);
    }

    int whole(std::string_view key, int most, std::string_view choices) {
        const double value = number(key).value_or(0.0);
        if (value < 0.0 || value > most || value != std::floor(value))
            fail(*find(key), fmt::format("\"{}\" must be {}.", key, choices));
        return static_cast<int>(value);
    }

    DamageExtent read() {
        DamageExtent extent;
        const std::string kind = text("kind", "");
        if (kind != "side" && kind != "bottom" && kind != "raking")
            fail(*m_extent, R"(an extent needs a "kind": "side", "bottom" or "raking".)");
        extent.kind = kind == "side" ? ExtentKind::Side : kind == "bottom" ? ExtentKind::Bottom : ExtentKind::Raking;
        extent.id = text("id", kind);
        extent.name = text("name", kind == "side" ? "Side" : kind == "bottom" ? "Bottom" : "Raking");
        extent.clause = text("clause", "");
        extent.length = atLeast("length", kLeastExtent, Bounds::kFar);
        extent.breadth = atLeast("breadth", kLeastExtent, Bounds::kFar);
        extent.height = atLeast("height", kLeastExtent, Bounds::kFar);
        extent.aftmost = number("aftmost").value_or(-Bounds::kFar);
        extent.foremost = number("foremost").value_or(Bounds::kFar);
        if (const int count = whole("compartments", kMostCompartments, "a whole number up to 10, or 0 for no limit")) {
            extent.compartments = count;
        }
        extent.machinery = static_cast<MachineryDamage>(whole("machinery", 2, "anywhere, alone or spared"));
        if (extent.compartments || extent.machinery == MachineryDamage::Alone) {
            extent.bulkheadSpacing = atLeast("bulkhead_spacing", 0.0, 0.0);
            extent.bulkheadStep = atLeast("bulkhead_step", 0.0, 0.0);
            extent.exemptsPeakStep = number("exempt_aft_peak_step").value_or(0.0) != 0.0;
            extent.tankEndsHold = number("tank_ends_hold").value_or(0.0) != 0.0;
        }
        extent.onlyAftMachinery = number("only_aft_machinery").value_or(0.0) != 0.0;
        extent.lesser = number("lesser").value_or(1.0) != 0.0;
        extent.confirmed = number("confirmed").value_or(1.0) != 0.0 && !m_unconfirmed;
        note(text("note", ""));
        return extent;
    }

    const RuleSet& m_rules;
    std::vector<ExtentWord> m_words;
    std::vector<FormulaWord> m_formulaWords;
    RuleExtents& m_result;
    const JsonNode* m_extent = nullptr;
    bool m_unconfirmed = false;
};

std::string machineryNote(const Ship& ship, const DamageExtent& extent) {
    if (extent.machinery == MachineryDamage::Anywhere) return {};
    const std::vector<std::size_t> compartments = exemptMachinery(*ship.project, *ship.geometry, extent);
    if (!compartments.empty())
        return fmt::format("The machinery space is {}.", compartmentIdsText(*ship.project, compartments));
    return fmt::format("No compartment{} has the purpose machinery, so none is exempt.",
                       extent.onlyAftMachinery ? " in the aft third" : "");
}

}  // namespace

bool hasDamageExtents(const RuleSet& rules) {
    return rules.damage.kind != JsonNode::Kind::Null;
}

Table extentVocabularyTable(const Ship& ship) {
    Table table{"extent_words", "Words for extents", {{"word", "Word"}, {"unit", "Unit"}, {"meaning", "Meaning"}}};
    for (const ExtentWord& word : extentWords(ship, {}, ruleParticularsOf(ship)))
        table.rows.push_back({word.name, std::string(word.unit), std::string(word.meaning)});
    return table;
}

RuleExtents ruleExtentsOf(const Ship& ship, const RuleSet& rules) {
    if (!hasDamageExtents(rules))
        throw InputError(rules.file, "",
                         fmt::format("{} has no extents of damage. Choose a damage rule that has.", rules.title));
    const RuleParticulars particulars = ruleParticularsOf(ship);
    if (!particulars.summerDraft)
        throw InputError(utf8(ship.project->file), "particulars",
                         "damage is measured at the summer waterline. Give the summer draft, or a loading condition in "
                         "which she floats.");

    RuleExtents result{rules.name, rules.fullTitle(), particulars.baseline + particulars.summerDraft->value};
    ExtentReader reader(rules, extentWords(ship, rules, particulars), result);
    reader.note(fmt::format(
        "Penetration is measured from the shell at a draft of {:.2f} m, {}.", particulars.summerDraft->value,
        particulars.summerDraft->assumed ? "that of the deepest loading condition" : "the summer draft"));
    result.extents = reader.readAll();
    for (const DamageExtent& extent : result.extents) reader.note(machineryNote(ship, extent));
    return result;
}

}  // namespace floodline
