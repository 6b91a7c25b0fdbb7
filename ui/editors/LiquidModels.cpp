// The liquids; tank loads and sea water, each typed in any of its measures, and the breaches that let the sea in.
#include <fmt/format.h>

#include "model/project/Edits.h"
#include "model/project/Liquids.h"
#include "model/sheets/ImportTables.h"
#include "model/sheets/LoadColumns.h"
#include "ui/document/CaseEdits.h"
#include "ui/editors/LiveShip.h"
#include "ui/editors/OwnedList.h"

namespace floodline {
namespace {

struct MeasureColumn {
    Measure measure;
    const char *key, *title, *unit;
    int decimals;
    Quantity quantity;
    const char* help;

    /// Shown value over stored value.
    double scale() const { return measure == Measure::Fraction ? 100.0 : 1.0; }
};

constexpr MeasureColumn kMeasureColumns[] = {
    {Measure::Fraction, "percent", "Full", "%", 1, Quantity::Fraction, "Of what the compartment can hold"},
    {Measure::Volume, "volume_m3", "Volume", "m³", 2, Quantity::Volume, "Of the liquid itself"},
    {Measure::Mass, "mass_t", "Mass", "t", 2, Quantity::Mass, "Of the liquid"},
    {Measure::Sounding, "sounding_m", "Sounding", "m", 3, Quantity::Length,
     "Along a tank's pipe, or else above the lowest point, upright"},
    {Measure::Ullage, "ullage_m", "Ullage", "m", 3, Quantity::Length,
     "From the top of a tank's pipe, or else from the highest point, upright"}};

using Gauge = std::function<std::optional<FillMeasures>(Amount)>;

Cell amountCell(const MeasureColumn& column, Amount typed, const Gauge& gauge) {
    if (typed.measure == column.measure) return column.scale() * typed.value;
    const std::optional<FillMeasures> measures = gauge(typed);
    return measures ? Cell(column.scale() * measures->valueIn(column.measure)) : Cell();
}

/// Refuses more than the compartment can hold, where that is known.
Amount amountTyped(const MeasureColumn& column, const Input& input, const CompartmentId& compartment,
                   const Gauge& gauge) {
    if (column.measure == Measure::Fraction) return {Measure::Fraction, input.number(Quantity::Fraction, Range::Share)};
    const double value = input.number(column.quantity, Range::NotNegative);
    const bool isUllage = column.measure == Measure::Ullage;
    const std::optional<FillMeasures> extreme = gauge({Measure::Fraction, isUllage ? 0.0 : 1.0});
    if (extreme && !fitsIn(value, extreme->valueIn(column.measure)))
        refuse(fmt::format("{} {} is too much: '{}' is {} at {:.7g} {}. For exactly that, type {} under Full.", value,
                           column.unit, compartment.text, isUllage ? "empty" : "full", extreme->valueIn(column.measure),
                           column.unit, isUllage ? 0 : 100));
    return {column.measure, value};
}

/// `gaugeOf(row, project)` measures any amount in the row's compartment.
template <typename Row, typename GaugeOf>
GridField<Row> amountField(const MeasureColumn& column, GaugeOf gaugeOf) {
    return {
        {.column = {column.key, column.title, column.unit, column.decimals},
         .pointer = fmt::format("/{}", keyOf(column.measure)),
         .kind = FieldKind::Number,
         .help = fmt::format("{}. Type any one measure, and the others follow.", column.help),
         .alternatives = 1},
        [=](const Row& row, const Project& project) { return amountCell(column, row.amount, gaugeOf(row, project)); },
        [=](Row& row, const Input& input, Project& project) {
            if (!input.text.empty())
                row.amount = amountTyped(column, input, row.compartment, gaugeOf(row, project));
            else if (row.amount.measure == column.measure)
                row.amount = {};
        },
        [=](const Row& row, const Project&) { return CellLook{.isDerived = row.amount.measure != column.measure}; }};
}

/// The first compartment that the list lacks: one that is selected if possible, or else a tank.
template <typename Row>
CompartmentId unlistedCompartment(const std::vector<Row>& rows, const Project& project, const Selection& selection) {
    for (const CompartmentId& compartment : selection.compartments())
        if (!listsCompartment(rows, compartment)) return compartment;
    for (const bool tanksOnly : {true, false})
        for (const Compartment& compartment : project.compartments)
            if ((!tanksOnly || compartment.purpose == Purpose::Tank) && !listsCompartment(rows, compartment.id))
                return compartment.id;
    refuse(project.compartments.empty() ? "Define a compartment first." : "Every compartment is already in this list.");
}

template <typename Row>
GridField<Row> densityField() {
    GridField<Row> field =
        numberField({"density_t_m3", "Density", "t/m³"}, "/density", &Row::density, Quantity::Density, Range::Positive);
    field.write = [](Row& row, const Input& input, Project&) { row.density = input.density(); };
    return std::move(field).withAliases(kDensityColumn.aliases);
}

GridField<NamedLiquid> liquidColourField() {
    std::vector<std::string> names;
    names.reserve(kLiquidColours.size());
    for (const NamedColour& colour : kLiquidColours) names.emplace_back(colour.name);
    return {{.column = {"colour", "Colour"},
             .pointer = "/colour",
             .kind = FieldKind::Choice,
             .help = "One of the list, or any other as #RRGGBB",
             .suggestions = [names](const Project&) { return names; },
             .aliases = "color"},
            [](const NamedLiquid& liquid, const Project& project) -> Cell {
                for (const NamedColour& colour : kLiquidColours)
                    if (parseColour(colour.code) == liquidColour(project, liquid.name)) return colour.name;
                return liquid.colour;
            },
            [names](NamedLiquid& liquid, const Input& input, Project&) {
                const bool isCode = input.text.starts_with('#');
                if (isCode && !parseColour(input.text)) refuse("Write a colour as #RRGGBB, such as #2F6FDB.");
                liquid.colour = isCode || input.text.empty() ? input.text : kLiquidColours[input.choice(names)].code;
            },
            [](const NamedLiquid& liquid, const Project& project) {
                return CellLook{.swatch = QColor::fromRgb(liquidColour(project, liquid.name))};
            }};
}

class LiquidsModel final : public ListModel<NamedLiquid> {
public:
    explicit LiquidsModel(Workspace& workspace) : ListModel(workspace, tr("Liquids"), tr("liquid"), nullptr) {
        GridField<NamedLiquid> name =
            textField({"name", "Liquid"}, &NamedLiquid::name).withAliases(kLiquidColumn.aliases);
        name.write = [](NamedLiquid& liquid, const Input& input, Project& project) {
            if (!renameLiquid(project, liquid.name, input.text))
                refuse(input.text.empty()
                           ? "A liquid needs a name."
                           : fmt::format("Another liquid is called '{}'. Choose another name.", input.text));
        };
        setFields({std::move(name), densityField<NamedLiquid>().withHelp("Every tank load of this liquid follows it."),
                   liquidColourField(),
                   checkField({"consumable", "Consumable"}, &NamedLiquid::isConsumable)
                       .withHelp("It is used up on the voyage")});
        refresh();
    }

private:
    const std::vector<NamedLiquid>* list(const Project& project) const override { return &project.liquids(); }
    std::string listPointer() const override { return "/liquids"; }
    NamedLiquid newRow(const Project& project, const NamedLiquid* original) const override {
        return original ? freshLiquid(project, original->name, original->density)
                        : freshLiquid(project, "New liquid", 1.0);
    }
    void removeOne(Project& project, int row) const override { removeLiquid(project, project.liquids()[row].name); }
};

std::vector<std::string> offeredLiquidNames(const Project& project) {
    std::vector<std::string> names;
    for (const NamedLiquid& liquid : offeredLiquids(project)) names.push_back(liquid.name);
    return names;
}

GridField<Fill> liquidField() {
    return {{.column = {"liquid", "Liquid"},
             .pointer = "/liquid",
             .kind = FieldKind::Choice,
             .help = "The load takes its density and colour. Others are added in the table of liquids.",
             .suggestions = offeredLiquidNames},
            [](const Fill& fill, const Project&) -> Cell { return fill.liquid; },
            [](Fill& fill, const Input& input, Project& project) {
                if (input.text.empty()) return fill.liquid.clear();
                const std::vector<NamedLiquid> offered = offeredLiquids(project);
                const NamedLiquid* called = liquidCalled(offered, input.text);
                const NamedLiquid& chosen = called ? *called : offered[input.choice(offeredLiquidNames(project))];
                fill.liquid = provideLiquid(project, chosen.name, chosen.density).name;
                fill.density = chosen.density;
            },
            [](const Fill& fill, const Project& project) {
                return CellLook{.swatch = QColor::fromRgb(liquidColour(project, fill.liquid))};
            }};
}

/// What is typed for one tank must not change the others, nor be lost to the liquid's density.
GridField<Fill> loadDensityField() {
    GridField<Fill> field = densityField<Fill>().withHelp(
        "That of its liquid. Typing another here gives this load its own density, and no liquid.");
    field.write = [](Fill& fill, const Input& input, Project&) {
        if (std::abs(input.density() - fill.density) < 1e-12) return;
        fill.density = input.density();
        fill.liquid.clear();
    };
    field.look = [](const Fill& fill, const Project&) { return CellLook{.isDerived = !fill.liquid.empty()}; };
    return field;
}

Fill emptyLoadOf(const Project& project, const CompartmentId& compartment) {
    return usualFill(project, compartment).value_or(Fill{compartment, project.waterDensity});
}

class FillsModel final : public OwnedList<Fill> {
public:
    FillsModel(Workspace& workspace, ListOwner owner)
        : OwnedList(workspace, owner, {"fills", &Case::fills, &Condition::fills}, tr("Tank loads"), tr("tank load")) {
        std::vector fields{tankField(), liquidField(), loadDensityField()};
        for (const MeasureColumn& column : kMeasureColumns)
            fields.push_back(amountField<Fill>(
                column, [this](const Fill& fill, const Project& project) { return gaugeOf(fill, project); }));
        fields.push_back(measuredField({"lcg_m", "LCG", "m"}, [](const FillMeasures& m) { return m.centre.x; }));
        fields.push_back(measuredField({"tcg_m", "TCG", "m"}, [](const FillMeasures& m) {
                             return m.centre.y;
                         }).withHelp("Positive to port"));
        fields.push_back(measuredField({"vcg_m", "VCG", "m"}, [](const FillMeasures& m) { return m.centre.z; }));
        fields.push_back(momentField());
        fields.push_back(momentTypeField());
        setFields(std::move(fields));
        refresh();
    }

    std::optional<InputTable> inputTable() const override {
        return owner() == ListOwner::Case ? std::nullopt : std::optional(InputTable::Fills);
    }
    ConditionId importCondition() const override { return conditionId(); }

private:
    void prepare() override {
        OwnedList::prepare();
        m_ship.follow(workspace().solves.ship());
    }

    Fill newRow(const Project& project, const Fill* original) const override {
        const CompartmentId compartment = unlistedCompartment(*list(project), project, workspace().selection);
        Fill made = original ? *original : emptyLoadOf(project, compartment);
        made.compartment = compartment;
        return made;
    }

    /// A row that is still as it was added takes the usual liquid of its new tank, and not that of the first.
    GridField<Fill> tankField() const {
        GridField<Fill> field =
            compartmentField<Fill>([this](const Project& project, const CompartmentId& compartment) {
                return listsCompartment(*list(project), compartment);
            });
        field.write = [write = field.write](Fill& fill, const Input& input, Project& project) {
            const bool isUntouched = fill == emptyLoadOf(project, fill.compartment);
            const Fill usual = emptyLoadOf(project, compartmentTyped(input, project));
            write(fill, input, project);
            if (isUntouched) fill = usual;
        };
        return field;
    }

    Gauge gaugeOf(const Fill& fill, const Project& project) const {
        return [this, &fill, &project](Amount amount) { return m_ship.measure(project, fill, amount); };
    }

    GridField<Fill> measuredField(const Column& column, double (*value)(const FillMeasures&)) const {
        return calculatedField<Fill>(column, [this, value](const Fill& fill, const Project& project) {
            const std::optional<FillMeasures> measures = gaugeOf(fill, project)(fill.amount);
            return measures && measures->volume > 0.0 ? Cell(value(*measures)) : Cell();
        });
    }

    std::optional<double> momentOf(const Fill& fill, const Project& project) const {
        if (const double* stated = std::get_if<double>(&fill.freeSurfaceMoment)) return *stated;
        if (fill.freeSurfaceMoment == FillMoment(MomentKind::Greatest)) return m_ship.greatestMoment(project, fill);
        const std::optional<FillMeasures> measures = gaugeOf(fill, project)(fill.amount);
        return measures ? std::optional(measures->freeSurfaceMoment) : std::nullopt;
    }

    GridField<Fill> momentField() const {
        return {{{"free_surface_moment_tm", "FSM", "t·m", 1},
                 "/free_surface_moment",
                 FieldKind::Number,
                 "The free-surface moment, upright. Type one to state it, and clear it for the actual one."},
                [this](const Fill& fill, const Project& project) { return cellOf(momentOf(fill, project)); },
                [](Fill& fill, const Input& input, Project&) {
                    const std::optional<double> moment = input.optionalNumber(Quantity::Moment, Range::NotNegative);
                    fill.freeSurfaceMoment = moment ? FillMoment(*moment) : MomentKind::Actual;
                },
                [](const Fill& fill, const Project&) {
                    return CellLook{.isDerived = !std::holds_alternative<double>(fill.freeSurfaceMoment)};
                }};
    }

    /// It comes after the moment, so that it has the last word in a pasted row.
    GridField<Fill> momentTypeField() const {
        static const std::vector<std::string> kTypes{"Actual", "Greatest", "Stated"};
        return {
            {.column = {"fsm_type", "FSM type"},
             .kind = FieldKind::Choice,
             .help =
                 "Actual: that of the liquid's own surface.\nGreatest: that of the worst level, also when the tank is "
                 "empty or full.\nStated: as typed. With the last two the liquid is held where it lies upright.",
             .suggestions = [](const Project&) { return kTypes; }},
            [](const Fill& fill, const Project&) -> Cell {
                const MomentKind* kind = std::get_if<MomentKind>(&fill.freeSurfaceMoment);
                return kind ? kTypes[static_cast<std::size_t>(*kind)] : kTypes.back();
            },
            [this](Fill& fill, const Input& input, Project& project) {
                const std::size_t type = input.text.empty() ? 0 : input.choice(kTypes);
                const std::optional<double> shown = momentOf(fill, project);
                if (type + 1 == kTypes.size() && !shown) refuse("Type the moment under FSM.");
                fill.freeSurfaceMoment =
                    type + 1 == kTypes.size() ? FillMoment(shown.value_or(0.0)) : static_cast<MomentKind>(type);
            }};
    }

    LiveShip m_ship;
};

GridField<Damage> damageStateField() {
    GridField<Damage> field = choiceField({"state", "State"}, &Damage::state);
    field.info.help = "Open and flooded compartments lose their contents. Water on top is added to them.";
    field.write = [write = field.write](Damage& damage, const Input& input, Project& project) {
        const bool wasOpen = damage.state == DamageState::Open;
        write(damage, input, project);
        if (damage.state == DamageState::Open) damage.amount = {};
        if (wasOpen && damage.state == DamageState::Flooded) damage.amount = {Measure::Fraction, 1.0};
    };
    return field;
}

class SeaWaterModel final : public OwnedList<Damage> {
public:
    explicit SeaWaterModel(Workspace& workspace)
        : OwnedList(workspace, ListOwner::Case, {"damage", &Case::damage}, tr("Sea water"), tr("damage")) {
        std::vector fields{compartmentField<Damage>([this](const Project& project, const CompartmentId& compartment) {
                               return listsCompartment(*list(project), compartment);
                           }),
                           damageStateField()};
        for (const MeasureColumn& column : kMeasureColumns) fields.push_back(seaWaterField(column));
        setFields(std::move(fields));
        refresh();
    }

private:
    void prepare() override {
        OwnedList::prepare();
        m_ship.follow(workspace().solves.ship());
    }

    Damage newRow(const Project& project, const Damage* original) const override {
        if (isKeptIntact(*caseIn(project))) refuse(kKeptIntactReason);
        Damage made = original ? *original : Damage();
        made.compartment = unlistedCompartment(*list(project), project, workspace().selection);
        return made;
    }

    /// An open compartment has no amount, and typing one floods it. The level of water on top depends on the
    /// condition's contents, so levels and quantities do not follow from each other there.
    GridField<Damage> seaWaterField(const MeasureColumn& column) const {
        GridField<Damage> field =
            amountField<Damage>(column, [this](const Damage& damage, const Project& project) -> Gauge {
                return [this, &damage, &project](Amount amount) -> std::optional<FillMeasures> {
                    const Compartment* compartment = findById(project.compartments, damage.compartment);
                    if (!compartment) return std::nullopt;
                    return m_ship.measure(project, compartment->id, permeabilityOf(*compartment), project.waterDensity,
                                          amount);
                };
            });
        field.read = [read = field.read, own = column.measure](const Damage& damage, const Project& project) {
            const auto isLevel = [](Measure measure) {
                return measure == Measure::Sounding || measure == Measure::Ullage;
            };
            const bool unknown = damage.state == DamageState::OnTop && isLevel(own) != isLevel(damage.amount.measure);
            return damage.state == DamageState::Open || unknown ? Cell() : read(damage, project);
        };
        field.write = [write = field.write](Damage& damage, const Input& input, Project& project) {
            write(damage, input, project);
            if (damage.state == DamageState::Open && !input.text.empty()) damage.state = DamageState::Flooded;
        };
        return field;
    }

    LiveShip m_ship;
};

class BreachesModel final : public OwnedList<Breach> {
public:
    explicit BreachesModel(Workspace& workspace)
        : OwnedList(workspace, ListOwner::Case, {"breaches", &Case::breaches}, tr("Breaches"), tr("breach")) {
        setFields({compartmentField<Breach>(), positionField<Breach>(Axis::X), positionField<Breach>(Axis::Y),
                   positionField<Breach>(Axis::Z),
                   numberField({"area_m2", "Area", "m²"}, "/area", &Breach::area, Quantity::Area, Range::Positive),
                   numberField({"cd", "Cd", "", 2}, "/cd", &Breach::dischargeCoefficient, Quantity::Fraction,
                               Range::PositiveShare)
                       .withHelp("The discharge coefficient; usually 0.6")
                       .withAliases("dischargecoefficient"),
                   optionalNumberField({"height_m", "Height", "m"}, "/height", &Breach::height, Quantity::Length,
                                       Range::Positive)
                       .withHelp("Of a gash in the side about x, y and z. Without one, the breach is a small hole.")});
        refresh();
    }

private:
    Breach newRow(const Project& project, const Breach* original) const override {
        if (isKeptIntact(*caseIn(project))) refuse(kKeptIntactReason);
        if (original) return *original;
        return {.compartment = unlistedCompartment(std::vector<Breach>(), project, workspace().selection), .area = 1.0};
    }
};

}  // namespace

EditableModel* makeLiquidsModel(Workspace& workspace) {
    return new LiquidsModel(workspace);
}

EditableModel* makeFillsModel(Workspace& workspace, ListOwner owner) {
    return new FillsModel(workspace, owner);
}

EditableModel* makeSeaWaterModel(Workspace& workspace) {
    return new SeaWaterModel(workspace);
}

EditableModel* makeBreachesModel(Workspace& workspace) {
    return new BreachesModel(workspace);
}

}  // namespace floodline
