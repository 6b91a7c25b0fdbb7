// What the crew does while she floods.
#include <fmt/format.h>

#include "compute/ship/Conduits.h"
#include "ui/document/CaseEdits.h"
#include "ui/editors/OwnedList.h"
#include "ui/panels/SubjectPanels.h"

namespace floodline {
namespace {

std::vector<std::string> workableOpenings(const Project& project) {
    std::vector<std::string> ids;
    ids.reserve(project.openings().size());
    for (const bool doors : {true, false})
        for (const Opening& opening : project.openings())
            if ((opening.type == OpeningType::Door || opening.kind == Tightness::Watertight) == doors)
                ids.push_back(opening.id.text);
    return ids;
}

GridField<Action> workedOpeningField() {
    return {{.column = {"opening", "Opening"},
             .pointer = "/opening",
             .kind = FieldKind::Choice,
             .suggestions = workableOpenings},
            [](const Action& action, const Project&) -> Cell { return action.opening.text; },
            [](Action& action, const Input& input, Project& project) {
                if (input.text.empty()) refuse("An opening is needed here. To do without it, remove the row.");
                const std::vector<std::string> ids = workableOpenings(project);
                action.opening = {findById(project.openings(), OpeningId{input.text}) ? input.text
                                                                                      : ids[input.choice(ids)]};
            },
            [](const Action& action, const Project& project) {
                const Opening* opening = findById(project.openings(), action.opening);
                if (opening == nullptr) return CellLook();
                return CellLook{.tip = fmt::format("{}{}between {} and {}", opening->name,
                                                   opening->name.empty() ? "" : ", ", spaceCellText(opening->from),
                                                   spaceCellText(opening->to))};
            }};
}

class ActionsModel final : public OwnedList<Action> {
public:
    explicit ActionsModel(Workspace& workspace)
        : OwnedList(workspace, ListOwner::Case, {"actions", &Case::actions}, tr("Doors"), tr("action")) {
        setFields({workedOpeningField(), choiceField({"state", "Becomes"}, &Action::state),
                   numberField({"time_s", "At", "s", 0}, "/time", &Action::time, Quantity::Time, Range::NotNegative)
                       .withHelp("After the damage; '5 min' will do. Open at 0 is a door that was left open.")});
        refresh();
    }

private:
    /// The first door that the case does not work yet, the other way from how it stands.
    Action newRow(const Project& project, const Action* original) const override {
        const Case& damageCase = *caseIn(project);
        if (isKeptIntact(damageCase)) refuse(kKeptIntactReason);
        if (original != nullptr) return *original;
        const std::vector<std::string> ids = workableOpenings(project);
        if (ids.empty()) refuse("The ship has no openings. Add her doors under Openings, in the step Verdicts.");
        const auto unworked = std::ranges::find_if(ids, [&](const std::string& id) {
            return std::ranges::find(damageCase.actions, OpeningId{id}, &Action::opening) == damageCase.actions.end();
        });
        const Opening& opening =
            *findById(project.openings(), OpeningId{unworked == ids.end() ? ids.front() : *unworked});
        return {opening.id, isOpenAtFirst(opening) ? OpeningState::Shut : OpeningState::Open};
    }
};

GridField<Pump> pumpEndField(const char* key, const char* title, Space Pump::*end) {
    const auto waters = [](const Project& project) {
        std::vector<std::string> names = spaceNamesOf(project);
        std::erase(names, spaceCellText(Outside::Air));
        return names;
    };
    return {{.column = {key, title},
             .pointer = std::string("/") + key,
             .kind = FieldKind::Choice,
             .help = "A compartment, or the sea. A pump from the sea counter-floods.",
             .suggestions = waters},
            [end](const Pump& pump, const Project&) -> Cell { return spaceCellText(pump.*end); },
            [end](Pump& pump, const Input& input, Project& project) { pump.*end = spaceTyped(input, project); }};
}

class PumpsModel final : public OwnedList<Pump> {
public:
    explicit PumpsModel(Workspace& workspace)
        : OwnedList(workspace, ListOwner::Case, {"pumps", &Case::pumps}, tr("Pumps"), tr("pump")) {
        setFields(
            {pumpEndField("from", "From", &Pump::from), pumpEndField("to", "To", &Pump::to),
             numberField({"rate_m3_h", "Rate", "m³/h", 0}, "/rate_m3_h", &Pump::rate, Quantity::Flow,
                         Range::NotNegative),
             numberField({"start_s", "Start", "s", 0}, "/start", &Pump::start, Quantity::Time, Range::NotNegative),
             optionalNumberField({"stop_s", "Stop", "s", 0}, "/stop", &Pump::stop, Quantity::Time, Range::NotNegative)
                 .withHelp("Empty for a pump that keeps running"),
             textField({"name", "Name"}, &Pump::name)});
        refresh();
    }

private:
    Pump newRow(const Project& project, const Pump* original) const override {
        const Case& damageCase = *caseIn(project);
        if (isKeptIntact(damageCase)) refuse(kKeptIntactReason);
        if (project.compartments.empty()) refuse("The ship has no compartments to pump. Add some first.");
        Pump pump = original != nullptr
                        ? *original
                        : Pump{.from = damageCase.breaches.empty() ? project.compartments.front().id
                                                                   : damageCase.breaches.front().compartment,
                               .rate = 100.0};
        pump.name = fmt::format("Pump {}", count(project) + 1);
        return pump;
    }
};

}  // namespace

EditableModel* makeActionsModel(Workspace& workspace) {
    return new ActionsModel(workspace);
}

EditableModel* makePumpsModel(Workspace& workspace) {
    return new PumpsModel(workspace);
}

}  // namespace floodline
