// The state of every compartment: in every case as a matrix, and in the current case as a list.
#include <fmt/format.h>

#include <charconv>
#include <set>

#include "compute/criteria/extents/CaseOrigin.h"
#include "compute/export/InputTables.h"
#include "model/project/Edits.h"
#include "model/sheets/DamageText.h"
#include "model/sheets/ImportTables.h"
#include "ui/document/CaseEdits.h"
#include "ui/document/Workspace.h"
#include "ui/editors/CommonFields.h"
#include "ui/editors/Models.h"
#include "ui/editors/OwnedList.h"
#include "ui/paint/Ink.h"

namespace floodline {
namespace {

CellLook damageCellLook(const Case& damageCase, const CompartmentId& compartment) {
    const std::optional<Damage> damage = damageIn(damageCase, compartment);
    if (!damage) return {};
    CellLook look{
        .tint = colourOf(damage->state == DamageState::Open ? CompartmentState::Open : CompartmentState::Flooded)};
    look.tint.setAlphaF(0.45F);
    if (isBreached(damageCase, compartment)) look.tip = "Open through a breach, which any other state removes.";
    return look;
}

std::optional<Damage> damageTyped(const Input& input) {
    ParsedDamage parsed = parseDamage(input.text, input.mark);
    if (!parsed.error.empty()) refuse(std::move(parsed.error));
    return parsed.damage;
}

GridField<Case> matrixCompartmentField(const CompartmentId& compartment, const std::string& name) {
    return {{.column = {compartment.text, compartment.text},
             .kind = FieldKind::Mark,
             .help = fmt::format("{}\nClick, or type {}", name.empty() ? compartment.text : name, kDamageHelp)},
            [compartment](const Case& damageCase, const Project&) -> Cell {
                return damageCellText(damageCase, compartment);
            },
            [compartment](Case& damageCase, const Input& input, Project&) {
                const std::optional<Damage> damage = damageTyped(input);
                if (damage && isKeptIntact(damageCase)) refuse(kKeptIntactReason);
                setDamageIn(damageCase, compartment, damage);
            },
            [compartment](const Case& damageCase, const Project&) { return damageCellLook(damageCase, compartment); }};
}

class CaseMatrixModel final : public ListModel<Case> {
public:
    explicit CaseMatrixModel(Workspace& workspace) : ListModel(workspace, tr("Cases"), tr("case"), nullptr) {
        refresh();
    }

    std::string keyOf(const Project& project, int row) const override { return project.cases()[row].id.text; }
    std::optional<InputTable> inputTable() const override { return InputTable::Cases; }
    Table exported() const override { return caseInputTable(project()); }

    void remove(Project& project, const std::vector<int>& rows) const override {
        std::vector<Case> kept;
        std::set<std::string> thinned;  // the origins that lose a case
        for (int row = 0; row < count(project); ++row) {
            if (!std::binary_search(rows.begin(), rows.end(), row))
                kept.push_back(std::move(project.cases()[row]));
            else if (isAsGenerated(project.cases()[row]))
                thinned.insert(project.cases()[row].generatedBy);
        }
        if (std::ranges::any_of(kept, [&](const Case& given) { return thinned.contains(given.generatedBy); }))
            refuse(
                "The rule asks for each of its cases, so they can only be removed together. Use Remove under Generate "
                "cases.");
        project.cases() = std::move(kept);
    }

private:
    const std::vector<Case>* list(const Project& project) const override { return &project.cases(); }
    std::string listPointer() const override { return "/cases"; }

    void prepare() override {
        std::vector<std::pair<CompartmentId, std::string>> compartments;
        for (const Compartment& compartment : project().compartments)
            compartments.emplace_back(compartment.id, compartment.name);
        if (compartments == m_compartments && fieldCount() > 0) return;
        m_compartments = std::move(compartments);
        std::vector fields{idField<Case>("case", "Case", "case", renameCase), textField({"name", "Name"}, &Case::name)};
        for (const auto& [id, name] : m_compartments) fields.push_back(matrixCompartmentField(id, name));
        setFields(std::move(fields));
    }

    std::optional<int> columnAt(int row, std::string_view rest) const override {
        constexpr std::string_view kDamage = "/damage/";
        if (!rest.starts_with(kDamage)) return ListModel::columnAt(row, rest);
        const std::vector<Damage>& damage = project().cases()[row].damage;
        std::size_t place = damage.size();
        std::from_chars(rest.data() + kDamage.size(), rest.data() + rest.size(), place);
        for (std::size_t compartment = 0; place < damage.size() && compartment < m_compartments.size(); ++compartment)
            if (m_compartments[compartment].first == damage[place].compartment)
                return kCaseTitleColumns + static_cast<int>(compartment);
        return 0;
    }

    Case newRow(const Project& project, const Case* original) const override {
        const bool copiesName = original && !isKeptIntact(*original);
        Case made = original ? *original : Case();
        if (!copiesName) made.name.clear();
        if (!copiesName) made.id = {fmt::format("case{}", project.cases().size() + 1)};
        // The search for a free id is too slow for every row of a long paste.
        if (findById(project.cases(), made.id)) made.id = freshCaseId(project, made.id.text);
        return made;
    }

    std::vector<std::pair<CompartmentId, std::string>> m_compartments;
};

class CompartmentStatesModel final : public ListModel<Compartment> {
public:
    explicit CompartmentStatesModel(Workspace& workspace) : ListModel(workspace, tr("Damage"), tr("damage"), nullptr) {
        const auto tinted = [this](const Compartment& compartment, const Project& project) {
            return damageCellLook(shownCase(project), compartment.id);
        };
        setFields({{{{"compartment", "Compartment"}},
                    [](const Compartment& compartment, const Project&) -> Cell { return compartment.id.text; },
                    {},
                    [](const Compartment& compartment, const Project&) { return CellLook{.tip = compartment.name}; }},
                   {{{"open", "Open"}, {}, FieldKind::Check, "Open to the sea"},
                    [this](const Compartment& compartment, const Project& project) -> Cell {
                        return isOpen(project, compartment.id) ? "yes" : "no";
                    },
                    [this](Compartment& compartment, const Input& input, Project& project) {
                        if (input.isYes() != isOpen(project, compartment.id))
                            setState(project, compartment.id, input.isYes() ? std::optional(Damage()) : std::nullopt);
                    },
                    tinted},
                   {{{"state", "State"}, {}, FieldKind::Mark, fmt::format("Type {}", kDamageHelp)},
                    [this](const Compartment& compartment, const Project& project) -> Cell {
                        return damageCellText(shownCase(project), compartment.id);
                    },
                    [this](Compartment& compartment, const Input& input, Project& project) {
                        setState(project, compartment.id, damageTyped(input));
                    },
                    tinted},
                   {{{"name", "Name"}},
                    [](const Compartment& compartment, const Project&) -> Cell { return compartment.name; }}});
        refresh();
        connect(&workspace.selection, &Selection::currentChanged, this, &CompartmentStatesModel::refresh);
    }

    bool canChangeRows() const override { return false; }

private:
    const std::vector<Compartment>* list(const Project& project) const override { return &project.compartments; }
    std::string listPointer() const override { return {}; }
    void prepare() override { m_case.track(project().cases(), workspace().selection.current().damageCase); }
    void afterEdit(const Project& before) override { showNewCase(workspace(), before); }

    /// During an edit, that may be a case which the edit has just made.
    const Case& shownCase(const Project& edited) const {
        if (edited.cases().size() > project().cases().size()) return edited.cases().back();
        const Case* current = m_case.in(edited.cases());
        return current ? *current : m_noCase;
    }
    bool isOpen(const Project& edited, const CompartmentId& compartment) const {
        const std::optional<Damage> damage = damageIn(shownCase(edited), compartment);
        return damage && damage->state == DamageState::Open;
    }
    void setState(Project& edited, const CompartmentId& compartment, const std::optional<Damage>& damage) const {
        if (damage || damageIn(shownCase(edited), compartment))
            setDamageIn(caseToDamage(edited, project(), m_case.id()), compartment, damage);
    }

    Tracked<Case> m_case;
    Case m_noCase;
};

}  // namespace

EditableModel* makeCaseMatrixModel(Workspace& workspace) {
    return new CaseMatrixModel(workspace);
}

EditableModel* makeCompartmentStatesModel(Workspace& workspace) {
    return new CompartmentStatesModel(workspace);
}

}  // namespace floodline
