// Conditions, and the lists of solid masses.
#include <fmt/format.h>

#include "model/project/Edits.h"
#include "model/project/StandIns.h"
#include "model/sheets/ImportTables.h"
#include "ui/editors/OwnedList.h"

namespace floodline {
namespace {

class ConditionsModel final : public ListModel<Condition> {
public:
    explicit ConditionsModel(Workspace& workspace) : ListModel(workspace, tr("Conditions"), tr("condition"), nullptr) {
        setFields({idField<Condition>("id", "Condition", "condition", renameCondition),
                   textField({"name", "Name"}, &Condition::name),
                   choiceField({"free_surface", "Free surfaces"}, &Condition::freeSurface)
                       .withHelp("True shift: every liquid finds its level at every heel.\n"
                                 "Upright moment: G rises by the upright free-surface moments over the mass."),
                   optionalNumberField({"roll_period_s", "Roll period", "s", 1}, "/roll_period", &Condition::rollPeriod,
                                       Quantity::Time, Range::Positive)
                       .withHelp("For the check of sloshing. It is estimated if the cell is empty."),
                   optionalNumberField({"pitch_period_s", "Pitch period", "s", 1}, "/pitch_period",
                                       &Condition::pitchPeriod, Quantity::Time, Range::Positive)
                       .withHelp("For the check of sloshing. It is estimated if the cell is empty.")});
        refresh();
    }

private:
    const std::vector<Condition>* list(const Project& project) const override { return &project.conditions(); }
    std::string listPointer() const override { return "/conditions"; }
    Condition newRow(const Project& project, const Condition* original) const override {
        Condition made = original ? *original : Condition();
        made.id = original ? freshConditionId(project, original->id.text) : freshConditionId(project);
        if (!made.name.empty()) made.name += tr(", copy").toStdString();
        return made;
    }
    void removeOne(Project& project, int row) const override { removeCondition(project, project.conditions()[row].id); }
};

GridField<Weight> weightMassField(ListOwner owner) {
    GridField<Weight> field =
        numberField({"mass_t", "Mass", "t", 2}, "/mass", &Weight::mass, Quantity::Mass, Range::Any)
            .withHelp("Negative for a weight that is taken off");
    field.look = [owner](const Weight& weight, const Project& project) {
        if (owner != ListOwner::Condition || isCounted(weight, project)) return CellLook();
        return CellLook{.isDerived = true, .tip = "This stand-in is not counted, since she has a lightship."};
    };
    return field;
}

GridField<Weight> weightMomentField() {
    return {{{"free_surface_moment_tm", "FSM", "t·m", 1},
             "/free_surface_moment",
             FieldKind::Number,
             "The free-surface moment of liquid in it, such as that of a tank which is not a compartment"},
            [](const Weight& weight, const Project&) {
                return weight.freeSurfaceMoment == 0.0 ? Cell() : Cell(weight.freeSurfaceMoment);
            },
            [](Weight& weight, const Input& input, Project&) {
                weight.freeSurfaceMoment = input.optionalNumber(Quantity::Moment, Range::NotNegative).value_or(0.0);
            }};
}

class WeightsModel final : public OwnedList<Weight> {
public:
    WeightsModel(Workspace& workspace, ListOwner owner)
        : OwnedList(workspace, owner, {"weights", &Case::weights, &Condition::weights, &Project::lightship},
                    owner == ListOwner::Ship ? tr("Lightship") : tr("Weights"), tr("weight")) {
        std::vector fields{
            textField({"name", "Name"}, &Weight::name), weightMassField(owner),
            coordinateField({"lcg_m", "LCG", "m"}, "/centre", &Weight::centre, Axis::X).withHelp("x, positive forward"),
            coordinateField({"tcg_m", "TCG", "m"}, "/centre", &Weight::centre, Axis::Y).withHelp("y, positive to port"),
            coordinateField({"vcg_m", "VCG", "m"}, "/centre", &Weight::centre, Axis::Z)
                .withHelp("z, above the baseline")};
        fields.push_back(weightMomentField());
        if (owner == ListOwner::Condition)
            fields.push_back(checkField({"stand_in", "Stand-in"}, &Weight::standIn)
                                 .withHelp("It includes the ship herself, and counts only while she has no lightship"));
        setFields(std::move(fields));
        refresh();
    }

    std::optional<InputTable> inputTable() const override {
        return owner() == ListOwner::Case ? std::nullopt : std::optional(InputTable::Weights);
    }
    ConditionId importCondition() const override {
        return owner() == ListOwner::Ship ? ConditionId{std::string(kLightshipName)} : conditionId();
    }

private:
    Weight newRow(const Project& project, const Weight* original) const override {
        return original ? *original : Weight{fmt::format("Weight {}", count(project) + 1)};
    }
};

class ShiftsModel final : public OwnedList<Shift> {
public:
    explicit ShiftsModel(Workspace& workspace)
        : OwnedList(workspace, ListOwner::Case, {"shifts", &Case::shifts}, tr("Shifts"), tr("shift")) {
        setFields({textField({"name", "Name"}, &Shift::name),
                   numberField({"mass_t", "Mass", "t", 2}, "/mass", &Shift::mass, Quantity::Mass, Range::NotNegative),
                   coordinateField({"by_x_m", "Forward by", "m"}, "/by", &Shift::by, Axis::X),
                   coordinateField({"by_y_m", "To port by", "m"}, "/by", &Shift::by, Axis::Y),
                   coordinateField({"by_z_m", "Up by", "m"}, "/by", &Shift::by, Axis::Z)});
        refresh();
    }

private:
    Shift newRow(const Project& project, const Shift* original) const override {
        return original ? *original : Shift{fmt::format("Shift {}", count(project) + 1)};
    }
};

}  // namespace

EditableModel* makeConditionsModel(Workspace& workspace) {
    return new ConditionsModel(workspace);
}

EditableModel* makeWeightsModel(Workspace& workspace, ListOwner owner) {
    return new WeightsModel(workspace, owner);
}

EditableModel* makeShiftsModel(Workspace& workspace) {
    return new ShiftsModel(workspace);
}

}  // namespace floodline
