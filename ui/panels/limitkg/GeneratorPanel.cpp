#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <algorithm>
#include <iterator>

#include "compute/criteria/RuleSet.h"
#include "compute/damage/GeneratedCases.h"
#include "model/core/Files.h"
#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/panels/SubjectPanels.h"
#include "ui/panels/limitkg/ShipTaskPanel.h"
#include "ui/results/TablePart.h"
#include "ui/sheet/GridView.h"
#include "ui/sheet/ResultModel.h"
#include "ui/widgets/AdaptiveSplitter.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

constexpr int kRemedyMargin = 4;

struct GeneratorPreview {
    GeneratedCases generated;
    Table cases, extents;
};

class GeneratorPanel final : public ShipTaskPanel {
public:
    explicit GeneratorPanel(Workspace& workspace) : ShipTaskPanel(workspace, tr("Generate cases")) {
        m_rule->setObjectName("rule");
        m_rule->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_rule->setMinimumContentsLength(24);
        m_sides->addItems({tr("Both sides"), tr("Starboard"), tr("Port")});
        m_sides->setAccessibleName(tr("Side damage"));
        m_lesser->setChecked(true);
        m_lesser->setToolTip(tr("A smaller damage can be worse, so the rules ask for these too."));
        m_add->setObjectName("addCases");
        m_remove->setObjectName("removeCases");
        m_remove->setToolTip(tr("Remove the cases that this rule has generated"));
        addControl(tr("Rule"), m_rule);
        addControl({}, m_sides);
        addControl({}, m_lesser);
        addButton(m_remove);
        addButton(m_add);

        m_cases.grid->setSelectionBehavior(QAbstractItemView::SelectRows);
        m_remedy->setWordWrap(true);
        m_remedy->setMargin(kRemedyMargin);
        m_remedy->hide();
        addBody(m_remedy, 0);
        addBody(new AdaptiveSplitter(m_cases.widget, m_extents.widget, 58), 1);

        connect(m_rule, &QComboBox::activated, this, [this] { m_isRuleChosen = true; });
        for (QComboBox* choice : {m_rule, m_sides})
            connect(choice, &QComboBox::currentIndexChanged, this, &GeneratorPanel::restart);
        connect(m_lesser, &QCheckBox::toggled, this, &GeneratorPanel::restart);
        connect(m_add, &QPushButton::clicked, this, [this] { adopt(tr("Generate cases"), true); });
        connect(m_remove, &QPushButton::clicked, this, [this] { adopt(tr("Remove generated cases"), false); });
        connect(m_cases.grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                &GeneratorPanel::showCompartments);
        connect(&workspace.document, &Document::replaced, this, [this] { m_isRuleChosen = false; });
    }

private:
    /// Each item holds a name for loadRuleSets(). Until the user chooses, the project's first damage rule is current.
    void listRules(const Project& project) {
        const QSignalBlocker quiet(m_rule);
        QString wanted = m_isRuleChosen ? m_rule->currentData().toString() : QString();
        m_rule->clear();
        for (const auto& rules : builtInRuleSets()) {
            if (!hasDamageExtents(*rules)) continue;
            const QString title = qString(rules->title), name = qString(rules->name);
            if (rules->shipTypes.empty()) m_rule->addItem(title, name);
            for (const std::string& type : rules->shipTypes)
                m_rule->addItem(tr("%1, type %2").arg(title, qString(type)), name + ':' + qString(type));
        }
        for (const RuleChoice& choice : project.criteria().rules)
            if (choice.file) m_rule->addItem(qPath(choice.file->filename()), qPath(*choice.file));
        for (const RuleChoice& choice : project.criteria().rules) {
            if (!wanted.isEmpty() || choice.file) continue;
            const QString name = qString(choice.name);
            int row = m_rule->findData(name, Qt::UserRole, Qt::MatchFixedString);
            if (row < 0)
                row = m_rule->findData(name + ':' + qString(choice.shipType), Qt::UserRole, Qt::MatchStartsWith);
            wanted = m_rule->itemData(row).toString();
        }
        m_rule->setCurrentIndex(std::max(m_rule->findData(wanted), 0));
    }

    Live<Presenter>::Work workOn(const std::shared_ptr<const Ship>& ship) override {
        listRules(*ship->project);
        const std::vector<std::string> names{m_rule->currentData().toString().toStdString()};
        const GenerationChoices choices{m_lesser->isChecked(), m_sides->currentIndex() != 2,
                                        m_sides->currentIndex() != 1, workspace().solves.options().threads};
        return [this, ship, names, choices](const Progress& progress) {
            RuleSets rules = loadRuleSets(*ship->project, names);
            // The cases would go on to follow a ship type that the project chooses, so it is shown too.
            for (const auto& chosen : loadRuleSets(*ship->project))
                if (chosen->name == rules.at(0)->name) rules.push_back(chosen);
            Ship withCases = *ship;
            GeneratorPreview preview{regenerateCases(withCases, rules, choices, progress).at(0)};
            preview.cases = generatedCaseTable(*ship, preview.generated);
            preview.extents = damageExtentTable(preview.generated);
            return [this, preview = std::move(preview)] { present(preview); };
        };
    }

    void present(GeneratorPreview preview) {
        std::ranges::copy(preview.extents.notes, std::back_inserter(preview.cases.notes));
        m_cases.grid->setPlaceholder(qString(generationSummary(preview.generated)));
        m_cases.present(std::move(preview.cases));
        m_extents.present(std::move(preview.extents));
        const GeneratedCases& generated = m_generated.emplace(std::move(preview.generated));
        const QString count = generated.cases.size() == 1 ? tr("1 case") : tr("%1 cases").arg(generated.cases.size());
        m_add->setText(generated.isUpToDate()   ? tr("Up to date")
                       : generated.replaced > 0 ? tr("Replace by %1").arg(count)
                                                : tr("Add %1").arg(count));
        m_add->setEnabled(!generated.isUpToDate());
        m_remove->setVisible(generated.replaced > 0);
        m_remedy->setText(tr("Cases that are not complete cannot pass. %1").arg(qString(generated.remedy)));
        m_remedy->setVisible(!generated.remedy.empty());
    }

    void withdraw(const QString& reason) override {
        m_generated.reset();
        m_add->setText(tr("Add cases"));
        m_add->setEnabled(false);
        m_remove->hide();
        m_remedy->hide();
        m_cases.withdraw(reason);
        m_extents.withdraw(reason);
    }

    void adopt(const QString& text, bool keepsCases) {
        if (!m_generated) return;
        GeneratedCases generated = *m_generated;
        if (!keepsCases) generated.cases.clear();
        workspace().document.editGeneratedCases(text,
                                                [&](Project& project) { adoptGeneratedCases(project, generated); });
    }

    void showCompartments(const QModelIndex& current) {
        if (!m_generated || !current.isValid()) return;
        const std::vector<Damage>& damage = m_generated->cases[m_cases.model->sourceRow(current.row())].damage.damage;
        std::vector<CompartmentId> compartments(damage.size());
        std::ranges::transform(damage, compartments.begin(), &Damage::compartment);
        workspace().selection.setCompartments(std::move(compartments));
    }

    QComboBox* m_rule = new QComboBox;
    QComboBox* m_sides = new QComboBox;
    QCheckBox* m_lesser = new QCheckBox(tr("Lesser extents"));
    QPushButton* m_add = new QPushButton(icon("add"), tr("Add cases"));
    QPushButton* m_remove = new QPushButton(icon("remove"), tr("Remove"));
    QLabel* m_remedy = plainLabel({});
    TablePage m_cases{"generatedCases", tr("Preview")};
    TablePage m_extents{"damageExtents", tr("Extents")};
    std::optional<GeneratedCases> m_generated;  ///< for the document as it is
    bool m_isRuleChosen = false;
};

}  // namespace

QWidget* makeGeneratorPanel(Workspace& workspace) {
    return new GeneratorPanel(workspace);
}

}  // namespace floodline
