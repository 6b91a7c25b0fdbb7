#include "ui/panels/SubjectPanels.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

#include "compute/subdivision/IndexBasis.h"
#include "compute/subdivision/SubdivisionIndex.h"
#include "ui/document/Workspace.h"
#include "ui/editors/PanelParts.h"
#include "ui/editors/ValueEdit.h"
#include "ui/paint/Strings.h"
#include "ui/panels/subdivision/IndexPanel.h"
#include "ui/sheet/EditableModel.h"
#include "ui/sheet/GridPane.h"
#include "ui/sheet/Notice.h"
#include "ui/widgets/PlainText.h"

namespace floodline {
namespace {

constexpr ByDraft<std::optional<ConditionId> Subdivision::*> kDraftConditions{
    &Subdivision::deepest, &Subdivision::partial, &Subdivision::light};

Subdivision& subdivisionToEdit(Project& project) {
    return project.subdivision() ? *project.subdivision() : project.subdivision().emplace();
}

std::optional<double> usersParameter(const Project& project, std::string_view name) {
    for (const RuleChoice& choice : project.criteria().rules)
        for (const RuleParameter& given : choice.parameters)
            if (choice.name == kIndexRuleName && given.name == name) return given.value;
    return std::nullopt;
}

QFormLayout* scrolledForm(QScrollArea& scroll) {
    auto* form = new QFormLayout(new QWidget);
    form->setVerticalSpacing(4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    scroll.setWidget(form->parentWidget());
    scroll.setWidgetResizable(true);
    scroll.setFrameShape(QFrame::NoFrame);
    return form;
}

class SubdivisionPanel final : public EditorPanel {
public:
    SubdivisionPanel(Workspace& workspace, const IndexPanel& results) : m_workspace(workspace), m_results(&results) {
        setWindowTitle(tr("Subdivision"));
        addShip(*scrolledForm(*m_shipPage));
        addZones();
        addParameters(*scrolledForm(*m_parameterPage));
        m_tabs->setObjectName("subdivisionTabs");
        m_tabs->setDocumentMode(true);
        m_tabs->addTab(m_shipPage, tr("Ship"));
        m_tabs->addTab(m_zones, tr("Zones"));
        m_tabs->addTab(m_parameterPage, tr("Parameters"));
        stackIn(*this, {m_tabs});
        connect(&workspace.document, &Document::changed, this, &SubdivisionPanel::showProject);
        connect(&results.index(), &LiveWork::changed, this, &SubdivisionPanel::showAssumptions);
        showProject();
    }

    bool reveal(const std::string& pointer) override {
        if (!pointer.starts_with("/subdivision")) return false;
        const bool isZone = pointer.starts_with("/subdivision/zone_limits");
        m_tabs->setCurrentWidget(isZone ? static_cast<QWidget*>(m_zones) : m_shipPage);
        if (m_zones->reveal(pointer) || m_persons->reveal(pointer) || m_breadth->reveal(pointer)) return true;
        for (std::size_t draft = 0; draft < kIndexDrafts; ++draft)
            if (pointer.ends_with(kIndexDraftNames[draft])) m_conditions[draft]->setFocus();
        return true;
    }

private:
    const Project& project() const { return m_workspace.document.project(); }

    void addShip(QFormLayout& form) {
        m_type->setObjectName("shipType");
        m_type->addItems({tr("Cargo"), tr("Passenger")});
        m_type->setToolTip(toolTipText(tr("With more than 12 passengers in her particulars she is a passenger ship.")));
        connect(m_type, &QComboBox::activated, this, [this](int row) {
            m_workspace.document.edit(tr("Change the ship's type"), [row](Project& p) {
                subdivisionToEdit(p).shipType = row == 0 ? ShipType::Cargo : ShipType::Passenger;
            });
            showProject();
        });
        form.addRow(tr("Type"), m_type);
        m_persons = new ValueEdit(m_workspace,
                                  {tr("Persons"), "", "/subdivision/persons",
                                   [](const Project& p) {
                                       return p.subdivision() && p.subdivision()->persons != 0
                                                  ? Cell(1.0 * p.subdivision()->persons)
                                                  : Cell();
                                   },
                                   [](Project& p, const Input& input) {
                                       subdivisionToEdit(p).persons = input.text.empty() ? 0 : input.count(0, 100'000);
                                   }},
                                  *m_notice);
        m_persons->setToolTip(toolTipText(tr("All on board. They set R for a passenger ship.")));
        form.addRow(m_persons->label(), m_persons);
        m_breadth =
            new ValueEdit(m_workspace,
                          {tr("Breadth"), "m", "/subdivision/breadth",
                           [](const Project& p) { return p.subdivision() ? cellOf(p.subdivision()->breadth) : Cell(); },
                           [](Project& p, const Input& input) {
                               subdivisionToEdit(p).breadth = input.optionalNumber(Quantity::Length, Range::Positive);
                           }},
                          *m_notice);
        m_breadth->setToolTip(toolTipText(tr("The greatest moulded breadth at or below the deepest draft")));
        form.addRow(m_breadth->label(), m_breadth);
        const ByDraft<QString> titles{tr("Deepest, ds"), tr("Partial, dp"), tr("Light, dl")};
        for (std::size_t draft = 0; draft < kIndexDrafts; ++draft) form.addRow(titles[draft], makeConditionBox(draft));
    }

    QComboBox* makeConditionBox(std::size_t draft) {
        auto* box = m_conditions[draft] = new QComboBox;
        box->setObjectName(kIndexDraftNames[draft]);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(6);
        connect(box, &QComboBox::activated, this, [this, box, draft](int row) {
            const ConditionId id{box->itemText(row).toStdString()};
            m_workspace.document.edit(tr("Choose the condition for %1").arg(kIndexDraftNames[draft]), [&](Project& p) {
                subdivisionToEdit(p).*kDraftConditions[draft] = row == 0 ? std::nullopt : std::optional(id);
            });
        });
        return box;
    }

    void addZones() {
        m_zones->setTitle({});
        auto* suggest = new QPushButton(tr("&Suggest Zones"));
        suggest->setObjectName("suggestZones");
        suggest->setToolTip(toolTipText(tr("Put a limit at each end of the hull and at each transverse bulkhead")));
        m_zones->layout()->addWidget(suggest);
        connect(suggest, &QPushButton::clicked, this, [this] {
            const std::shared_ptr<const Ship> ship = m_workspace.solves.ship();
            if (!ship) return m_notice->present({{.message = "The hull must be readable first."}});
            m_suggesting.run([ship](const Progress&) { return suggestedZoneLimits(*ship); },
                             [this](const std::vector<Boundary>& limits) {
                                 m_zones->model().edit(tr("Suggest zones"),
                                                       [&](Project& p) { subdivisionToEdit(p).zoneLimits = limits; });
                             });
        });
        connect(&m_workspace.document, &Document::replaced, &m_suggesting, &Background::cancel);
        connect(&m_suggesting, &Background::failed, this,
                [this](const Problems& problems) { m_notice->present(problems); });
    }

    void addParameters(QFormLayout& form) {
        m_parameterForm = &form;
        for (const IndexParameter& parameter : indexParameterList()) {
            QWidget* field = parameter.unit.empty() ? makeChoice(parameter) : makeFigure(parameter);
            m_parameterFields.push_back(field);
            QLabel* label = plainLabel(qString(parameter.title) +
                                       (parameter.unit.empty() ? "" : " (" + qString(parameter.unit) + ")"));
            label->setWordWrap(true);
            label->setBuddy(field);
            auto* row = new QWidget;
            auto* layout = new QHBoxLayout(row);
            layout->setContentsMargins({});
            layout->addWidget(label, 1);
            layout->addWidget(field);
            form.addRow(row);
        }
    }

    QWidget* makeChoice(const IndexParameter& parameter) {
        auto* box = new QCheckBox;
        box->setObjectName(qString(parameter.name));
        connect(box, &QCheckBox::clicked, this, [this, &parameter](bool isChosen) {
            const double value = isChosen ? 1.0 : 0.0;
            m_workspace.document.edit(tr("Change a parameter of the index"), [&](Project& p) {
                const bool isDefault = value == indexDefaultsFor(shipTypeOf(p)).*parameter.member;
                setIndexParameter(p, parameter.name, isDefault ? std::nullopt : std::optional(value));
            });
        });
        return box;
    }

    QWidget* makeFigure(const IndexParameter& parameter) {
        const auto write = [&parameter](Project& p, const Input& input) {
            const std::optional<double> value =
                input.optionalNumber(parameter.unit == "m" ? Quantity::Length : Quantity::Number);
            if (value && (*value < parameter.least || *value > parameter.most))
                refuse(tr("Type a number from %1 to %2.").arg(parameter.least).arg(parameter.most).toStdString());
            setIndexParameter(p, parameter.name, value);
        };
        auto* edit =
            new ValueEdit(m_workspace,
                          {qString(parameter.title), parameter.unit == "m" ? "m" : "", std::string(parameter.name),
                           [&parameter](const Project& p) { return cellOf(usersParameter(p, parameter.name)); }, write},
                          *m_notice);
        edit->setPlaceholderText(QString::number(IndexParameters().*parameter.member));
        edit->setFixedWidth(4 * fontMetrics().height());
        return edit;
    }

    void showProject() {
        const Subdivision subdivision = project().subdivision().value_or(Subdivision{});
        const ShipType type = shipTypeOf(project());
        m_type->setCurrentIndex(type == ShipType::Cargo ? 0 : 1);
        for (std::size_t draft = 0; draft < kIndexDrafts; ++draft) {
            QComboBox& box = *m_conditions[draft];
            const std::optional<ConditionId>& chosen = subdivision.*kDraftConditions[draft];
            QStringList items{box.count() > 0 ? box.itemText(0) : tr("Automatic")};
            for (const Condition& condition : project().conditions()) items << qString(condition.id.text);
            if (chosen && findById(project().conditions(), *chosen) == nullptr) items << qString(chosen->text);
            box.clear();
            box.addItems(items);
            box.setCurrentIndex(chosen ? static_cast<int>(items.lastIndexOf(qString(chosen->text))) : 0);
        }
        int row = 0;
        for (const IndexParameter& parameter : indexParameterList()) {
            const std::optional<double> own = usersParameter(project(), parameter.name);
            m_parameterFields[static_cast<std::size_t>(row)]->setToolTip(
                toolTipText(parameter.isConfirmedFor(type) ? tr("The default follows the official text.")
                                                           : tr("Unconfirmed: check it against the official text.")));
            m_parameterForm->setRowVisible(row++, own || parameter.bearsOn(project()));
            if (auto* box = m_parameterPage->findChild<QCheckBox*>(qString(parameter.name)))
                box->setChecked(own.value_or(indexDefaultsFor(type).*parameter.member) != 0.0);
        }
    }

    void showAssumptions() {
        const auto answer = m_results ? m_results->index().value() : nullptr;
        const SubdivisionIndex* index = answer ? answer->index.get() : nullptr;
        const Subdivision subdivision = project().subdivision().value_or(Subdivision{});
        m_breadth->setPlaceholderText(index != nullptr ? tr("%1, of the hull").arg(index->basis.breadth, 0, 'f', 3)
                                                       : QString());
        for (std::size_t draft = 0; draft < kIndexDrafts; ++draft) {
            QString text = tr("Automatic");
            if (index != nullptr && !(subdivision.*kDraftConditions[draft])) {
                const std::optional<ConditionId>& id = index->basis.conditions[draft].id;
                text = id           ? tr("Automatic: %1").arg(qString(id->text))
                       : draft == 0 ? tr("At the summer draft")
                                    : tr("From ds and dl");
            }
            m_conditions[draft]->setItemText(0, text);
        }
    }

    Workspace& m_workspace;
    QPointer<const IndexPanel> m_results;
    QTabWidget* m_tabs = new QTabWidget;
    QScrollArea* m_shipPage = new QScrollArea;
    QScrollArea* m_parameterPage = new QScrollArea;
    QFormLayout* m_parameterForm = nullptr;
    std::vector<QWidget*> m_parameterFields;
    GridPane* m_zones = new GridPane(makeZoneLimitsModel(m_workspace), "zoneLimits",
                                     tr("With no limits here, the zones follow the bulkheads and compartments."));
    Notice* m_notice = new Notice(*this);
    QComboBox* m_type = new QComboBox;
    ValueEdit* m_persons = nullptr;
    ValueEdit* m_breadth = nullptr;
    ByDraft<QComboBox*> m_conditions{};
    Background m_suggesting;
};

}  // namespace

EditorPanel* makeSubdivisionPanel(Workspace& workspace, const IndexPanel& results) {
    return new SubdivisionPanel(workspace, results);
}

}  // namespace floodline
