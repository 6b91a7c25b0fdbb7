#include "model/sheets/ProjectMerge.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "model/core/Capacity.h"
#include "model/project/Names.h"
#include "model/project/References.h"
#include "model/text/Words.h"

namespace floodline {
namespace {

template <typename Item>
auto& nameOfItem(Item& item) {
    if constexpr (requires { item.id; })
        return item.id.text;
    else if constexpr (requires { item.compartment; })
        return item.compartment.text;
    else
        return item.name;
}

template <typename Item>
void eraseAt(std::vector<Item>& items, const std::vector<std::size_t>& indices) {
    const Item* first = items.data();
    std::erase_if(items, [&](const Item& item) {
        return std::ranges::binary_search(indices, static_cast<std::size_t>(&item - first));
    });
}

/// "added 7 ('Crew', 'Stores', …)".
void addClause(std::vector<std::string>& clauses, std::string_view words, const std::vector<std::string_view>& names) {
    constexpr std::size_t kNamed = 12;
    if (names.empty()) return;
    std::vector<std::string> quoted;
    for (const std::string_view name : std::span(names).first(std::min(names.size(), kNamed)))
        quoted.push_back(name.empty() ? "one without a name" : quotedExcerpt(name));
    clauses.push_back(fmt::format("{} {}{}.", words, fmt::join(quoted, ", "),
                                  names.size() > kNamed ? fmt::format(" and {} more", names.size() - kNamed) : ""));
}

}  // namespace

template <typename Item>
Slot<Item> ProjectMerge::slot(List list, std::size_t condition, std::vector<Item>& items, Item blank) {
    const bool namesRepeat = list == List::Lightship || list == List::Weights || list == List::Windage;
    const auto [entry, isFirst] = m_lists.try_emplace({list, condition});
    ListState& state = entry->second;
    for (std::size_t index = 0; isFirst && index < items.size() && !(namesRepeat && m_mode == MergeMode::Add);
         ++index) {
        state.exact.emplace(nameOfItem(items[index]), index);
        if (list != List::Fills && list != List::Bulk)
            state.folded.emplace(caseFolded(nameOfItem(items[index])), index);
    }
    const auto take = [&](std::multimap<std::string, std::size_t>& names, const std::string& name, bool isOnce) {
        for (auto found = names.lower_bound(name); found != names.end() && found->first == name;
             found = names.erase(found))
            if (!isOnce || !state.written.contains(found->second)) return std::optional(found->second);
        return std::optional<std::size_t>();
    };
    const std::string name = nameOfItem(blank);
    std::optional<std::size_t> index = take(state.exact, name, namesRepeat);
    if (!index) index = take(state.folded, caseFolded(name), true);
    if (!namesRepeat && !state.exact.contains(name)) state.exact.emplace(name, index.value_or(items.size()));
    const bool isFirstRow = state.written.insert(index.value_or(items.size())).second;
    if (!index) return {items.emplace_back(std::move(blank)), true};

    Item& item = items[*index];
    if (!isFirstRow || m_mode != MergeMode::Replace) return {item};
    nameOfItem(blank) = nameOfItem(item);
    blank.extras = std::move(item.extras);  // a table has no place for keys that this version does not know
    if constexpr (std::is_same_v<Item, Compartment>)
        blank.soundingPipe = std::move(item.soundingPipe);  // nor for these
    if constexpr (std::is_same_v<Item, Case>) blank.girder = std::move(item.girder);
    return {item = std::move(blank), true};
}

Slot<Compartment> ProjectMerge::compartment(const CompartmentId& id) {
    return slot(List::Compartments, 0, m_project.compartments, {.id = id});
}

Slot<Case> ProjectMerge::damageCase(const CaseId& id) {
    return slot(List::Cases, 0, m_project.cases(), {.id = id});
}

std::size_t ProjectMerge::condition(const ConditionId& id, bool isExact) {
    std::vector<Condition>& conditions = m_project.conditions();
    auto found = std::ranges::find(conditions, id, &Condition::id);
    if (found == conditions.end() && !isExact)
        found =
            std::ranges::find_if(conditions, [&](const Condition& other) { return sameWords(other.id.text, id.text); });
    if (found != conditions.end()) return static_cast<std::size_t>(found - conditions.begin());
    if (conditions.size() >= capacity::kConditions)
        throw InputError(
            "", "",
            fmt::format("the table names more than {} conditions. Check its condition column.", capacity::kConditions));
    conditions.push_back({.id = id});
    return conditions.size() - 1;
}

Slot<Weight> ProjectMerge::weight(std::optional<std::size_t> condition, const std::string& name) {
    return condition ? slot(List::Weights, *condition, conditionAt(*condition).weights, {name})
                     : slot(List::Lightship, 0, m_project.lightship(), {name});
}

Slot<Windage> ProjectMerge::windage(std::size_t condition, const std::string& name) {
    return slot(List::Windage, condition, conditionAt(condition).windage, {name});
}

Slot<Fill> ProjectMerge::fill(std::size_t condition, const CompartmentId& compartment) {
    return slot(List::Fills, condition, conditionAt(condition).fills, {compartment});
}

Slot<BulkCargo> ProjectMerge::bulk(std::size_t condition, const CompartmentId& hold) {
    return slot(List::Bulk, condition, conditionAt(condition).bulk, {hold});
}

std::string ProjectMerge::titleOf(List list, std::size_t condition) const {
    constexpr std::array kTitles{"compartments", "lightship", "weights",   "tank loads",
                                 "windage",      "cases",     "bulk cargo"};
    const char* title = kTitles[static_cast<std::size_t>(list)];
    if (list == List::Compartments || list == List::Lightship || list == List::Cases) return title;
    return fmt::format("{} of condition '{}'", title, m_project.conditions()[condition].id.text);
}

template <typename Item>
std::vector<std::size_t> ProjectMerge::review(List list, std::size_t condition, const std::vector<Item>& before,
                                              const std::vector<Item>& after) {
    const auto state = m_lists.find({list, condition});
    if (state == m_lists.end()) return {};
    std::vector<std::string_view> added, changed, same, kept, removed;
    std::vector<std::size_t> toRemove;
    for (std::size_t index = 0; index < after.size(); ++index) {
        const std::string& name = nameOfItem(after[index]);
        bool goes = m_mode == MergeMode::Replace;
        if constexpr (std::is_same_v<Item, Weight>)
            goes = goes || (list == List::Weights && after[index].standIn && m_withOwnShip.contains(condition));
        if (state->second.written.contains(index)) {
            (index >= before.size() ? added : before[index] == after[index] ? same : changed).push_back(name);
        } else {
            (goes ? removed : kept).push_back(name);
            if (goes) toRemove.push_back(index);
        }
    }
    std::vector<std::string> clauses;
    addClause(clauses, "Added", added);
    addClause(clauses, "Replaced", changed);
    if (!same.empty())
        clauses.push_back(
            fmt::format("{} the same as before.", same.size() == 1 ? "1 is" : fmt::format("{} are", same.size())));
    addClause(clauses, "Removed", removed);
    addClause(clauses, "Not in the table, and kept:", kept);
    m_report.push_back({Severity::Note, "", titleOf(list, condition), fmt::format("{}", fmt::join(clauses, " "))});
    return toRemove;
}

void ProjectMerge::reviewWeights(List list, std::size_t condition, const std::vector<Weight>& before,
                                 std::vector<Weight>& after) {
    const std::vector<std::size_t> toRemove = review(list, condition, before, after);
    const auto state = m_lists.find({list, condition});
    if (state == m_lists.end()) return;
    std::map<std::array<double, 4>, std::string_view> kept;
    for (std::size_t index = 0; index < after.size() && m_mode == MergeMode::Update; ++index) {
        const Weight& weight = after[index];
        const std::array figures{weight.mass, weight.centre.x, weight.centre.y, weight.centre.z};
        if (weight.mass != 0.0 && !state->second.written.contains(index) &&
            !std::ranges::binary_search(toRemove, index))
            kept.emplace(figures, weight.name);
        else if (const auto twin = index >= before.size() ? kept.extract(figures) : decltype(kept)::node_type())
            m_report.push_back({Severity::Warning, "", titleOf(list, condition),
                                fmt::format("{} is new, with the mass and the centre of {}, and both count. If it was "
                                            "renamed, remove one, or import the whole list with --merge replace.",
                                            quotedExcerpt(weight.name), quotedExcerpt(twin.mapped()))});
    }
    eraseAt(after, toRemove);
}

void ProjectMerge::reviewCondition(std::size_t index) {
    const Condition none;
    const bool isNew = index >= m_before.conditions().size();
    const Condition& before = isNew ? none : m_before.conditions()[index];
    Condition& after = conditionAt(index);
    // A misspelt id would otherwise pass unseen, and leave the condition that was meant as it was.
    if (isNew && !m_before.conditions().empty())
        m_report.push_back({Severity::Note, "", fmt::format("condition '{}'", after.id.text),
                            "is new. To change an existing one, give its id in the table or with --condition."});
    reviewWeights(List::Weights, index, before.weights, after.weights);
    eraseAt(after.fills, review(List::Fills, index, before.fills, after.fills));
    eraseAt(after.bulk, review(List::Bulk, index, before.bulk, after.bulk));
    eraseAt(after.windage, review(List::Windage, index, before.windage, after.windage));
}

Problems ProjectMerge::finish() {
    followReferences(m_project);
    std::vector<CompartmentId> compartments;
    for (const std::size_t index : review(List::Compartments, 0, m_before.compartments, m_project.compartments))
        compartments.push_back(m_project.compartments[index].id);
    reviewWeights(List::Lightship, 0, m_before.lightship(), m_project.lightship());
    for (std::size_t index = 0; index < m_project.conditions().size(); ++index) reviewCondition(index);
    eraseAt(m_project.cases(), review(List::Cases, 0, m_before.cases(), m_project.cases()));
    // What refers to such a compartment stays, so that the project's own check names it, and nothing goes with it
    // unseen.
    std::erase_if(m_project.compartments,
                  [&](const Compartment& compartment) { return std::ranges::count(compartments, compartment.id) > 0; });
    return std::move(m_report);
}

}  // namespace floodline
