#include "ui/document/Workspace.h"
#include "ui/editors/PanelParts.h"
#include "ui/panels/SubjectPanels.h"
#include "ui/panels/criteria/RuleChoices.h"
#include "ui/sheet/EditableModel.h"
#include "ui/sheet/GridPane.h"

namespace floodline {
namespace {

const QColor kUnconfirmedTint(230, 159, 0, 70);

/// A row for each named value of each chosen set. The project holds only those that the user has set.
class RuleParametersModel final : public EditableModel {
public:
    explicit RuleParametersModel(Workspace& workspace)
        : EditableModel(workspace, tr("Rule parameters"), tr("parameter"), nullptr) {
        refresh();
        connect(&workspace.verdicts, &VerdictController::ruleFilesChanged, this, [this] {
            m_listed.reset();
            refresh();
        });
    }

    int fieldCount() const override { return static_cast<int>(m_fields.size()); }
    const FieldInfo& field(int column) const override { return m_fields[column]; }
    bool isWritable(int column) const override { return column == kValue || column == kOwn; }
    int count(const Project& /*project*/) const override { return static_cast<int>(m_rows.size()); }
    std::string keyOf(const Project& /*project*/, int row) const override { return m_rows[row].key; }
    bool canChangeRows() const override { return false; }
    void insert(Project& /*project*/, int /*row*/, std::optional<int> /*copyOf*/) const override {}
    void remove(Project& /*project*/, const std::vector<int>& /*rows*/) const override {}

    Cell read(const Project& project, int row, int column) const override {
        const RuleConstant& constant = m_rows[row].constant;
        const std::optional<double> own = ownValue(project, row);
        switch (column) {
            case kKey:
                return m_rows[row].key;
            case kTitle:
                return constant.title;
            case kValue:
                return own.value_or(constant.fileValue);
            case kUnit:
                return constant.unit;
            case kOwn:
                return own ? "yes" : "no";
            default:
                return own ? "yours" : constant.confirmed ? "confirmed" : "unconfirmed";
        }
    }

    CellLook look(const Project& project, int row, int column) const override {
        const RuleConstant& constant = m_rows[row].constant;
        const bool isOwn = ownValue(project, row).has_value();
        if (column == kValue && isOwn) return {.tip = "The rule file has " + fileText(constant.fileValue) + "."};
        if (column != kSource || isOwn || constant.confirmed) return {.isDerived = column == kValue};
        return {.tip =
                    "It has not been checked against an official text, and the report says so.\n"
                    "Check it, and tick Yours or type the right value.",
                .tint = kUnconfirmedTint};
    }

private:
    enum : int { kKey, kTitle, kValue, kUnit, kOwn, kSource };

    struct Row {
        std::size_t choice = 0;
        std::string key;
        RuleConstant constant;
    };

    std::optional<double> ownValue(const Project& project, int row) const {
        if (m_rows[row].choice >= project.criteria().rules.size()) return std::nullopt;
        const std::vector<RuleParameter>& own = project.criteria().rules[m_rows[row].choice].parameters;
        const auto found = std::ranges::find(own, m_rows[row].constant.name, &RuleParameter::name);
        return found == own.end() ? std::nullopt : std::optional(found->value);
    }

    void store(Project& project, int row, int column, const Input& input) const override {
        std::optional<double> value;
        if (column == kValue) value = input.optionalNumber(Quantity::Number);
        if (column == kOwn && input.isYes()) value = std::get<double>(read(project, row, kValue));
        setRuleParameter(project.criteria().rules.at(m_rows[row].choice), m_rows[row].constant.name, value);
    }

    std::string listPointer() const override { return {}; }

    void prepare() override {
        if (m_listed == project().criteria().rules) return;
        m_listed = project().criteria().rules;
        m_rows.clear();
        for (const ChosenRules& rules : chosenRulesOf(project())) {
            if (!rules.set) continue;
            for (const RuleConstant& constant : rules.set->constants)
                m_rows.push_back({rules.choice, rules.set->name + ": " + constant.name, constant});
        }
    }

    std::vector<FieldInfo> m_fields{
        {{"parameter", "Parameter"}},
        {{"name", "Meaning"}},
        {{"value", "Value", "", 4}, {}, FieldKind::Number, "Type your own, or clear the cell for the rule file's"},
        {{"unit", "Unit"}},
        {{"own", "Yours"}, {}, FieldKind::Check, "The project sets this value, and you answer for it"},
        {{"source", "Source"}}};
    std::optional<std::vector<RuleChoice>> m_listed;  ///< what the rows were made from
    std::vector<Row> m_rows;
};

class RuleParametersPanel final : public EditorPanel {
public:
    RuleParametersPanel(Workspace& workspace, QWidget* parent) : EditorPanel(parent) {
        setWindowTitle(tr("Parameters"));
        auto* pane = new GridPane(new RuleParametersModel(workspace), "ruleParameters",
                                  tr("The named values of the criteria that you tick are listed here."));
        addRowFilter(*pane);
        stackIn(*this, {pane});
    }

    bool reveal(const std::string& /*pointer*/) override { return false; }
};

}  // namespace

EditorPanel* makeRuleParametersPanel(Workspace& workspace, QWidget* parent) {
    return new RuleParametersPanel(workspace, parent);
}

}  // namespace floodline
