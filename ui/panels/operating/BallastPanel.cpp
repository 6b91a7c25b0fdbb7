// Ballast to a target, for the current condition.

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSplitter>

#include "compute/ballast/Ballast.h"
#include "model/project/Liquids.h"
#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/panels/limitkg/ShipTaskPanel.h"
#include "ui/panels/operating/OperatingPanels.h"
#include "ui/results/TablePart.h"
#include "ui/sheet/GridView.h"
#include "ui/sheet/Input.h"
#include "ui/widgets/PlainText.h"

namespace floodline {
namespace {

struct TypedTarget {
    Input draft, trim, heel;

    BallastTarget read() const {
        const std::optional<double> angle = heel.optionalNumber(Quantity::Angle);
        return {draft.optionalNumber(Quantity::Length), trim.optionalNumber(Quantity::Length),
                angle ? std::optional(radians(*angle)) : std::nullopt};
    }
};

class BallastPanel final : public ShipTaskPanel {
public:
    explicit BallastPanel(Workspace& workspace) : ShipTaskPanel(workspace, tr("Ballast")) {
        addTarget(m_draft, "targetDraft", tr("Draft amidships (m)"), tr("free"));
        addTarget(m_trim, "targetTrim", tr("Trim by the bow (m)"), tr("free"));
        addTarget(m_heel, "targetHeel", tr("Heel to starboard (°)"), tr("no more"));
        m_apply->setObjectName("applyBallast");
        m_apply->setToolTip(tr("Give the current condition these tank loads"));
        m_apply->setEnabled(false);
        addButton(m_apply);
        addBody(makeBody(), 1);

        connect(m_apply, &QPushButton::clicked, this, [this] { apply(); });
        connect(m_tanks, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            m_chosen[idOf(*item)] = item->checkState() == Qt::Checked;
            restart();
        });
        connect(&workspace.document, &Document::replaced, this, [this] { m_chosen.clear(); });
        connect(&workspace.selection, &Selection::currentChanged, this, [this] {
            if (this->workspace().selection.current().condition != m_condition) restart();
        });
    }

private:
    static CompartmentId idOf(const QListWidgetItem& item) {
        return {item.data(Qt::UserRole).toString().toStdString()};
    }
    static Input typedIn(const QLineEdit& field, const char* unit) {
        return Input::typed(field.text().toStdString(), unit);
    }

    void addTarget(QLineEdit* field, const QString& name, const QString& label, const QString& otherwise) {
        field->setObjectName(name);
        field->setPlaceholderText(otherwise);
        field->setMaximumWidth(11 * field->fontMetrics().horizontalAdvance(QLatin1Char('0')));
        addControl(label, field);
        connect(field, &QLineEdit::editingFinished, this, [this, field] {
            if (!field->isModified()) return;
            field->setModified(false);
            restart();
        });
    }

    QWidget* makeBody() {
        m_tanks->setObjectName("ballastTanks");
        m_tanks->setAccessibleName(tr("Tanks that may be used"));
        m_tanks->setToolTip(
            toolTipText(tr("Tick the tanks that may be used. Fuel and cargo only go from tank to tank.")));
        m_words->setObjectName("ballastWords");
        m_words->setMargin(6);
        wrapIn(*m_words);
        auto* outcome = new QWidget;
        auto* column = new QVBoxLayout(outcome);
        column->setContentsMargins({});
        column->addWidget(m_words);
        column->addWidget(m_position.widget, 1);

        auto* body = new QSplitter;
        for (QWidget* part : std::initializer_list<QWidget*>{m_tanks, m_plan.widget, outcome}) body->addWidget(part);
        body->setSizes({2100, 4300, 3600});
        return body;
    }

    /// Lists her tanks, and gives those that are ticked. An item stays while it can, since its own tick may be the
    /// cause.
    std::vector<CompartmentId> listTanks(const Ship& ship, const Condition& condition) {
        const QSignalBlocker quiet(m_tanks);
        const std::vector<CompartmentId> usual = usualBallastTanks(ship, condition);
        std::vector<CompartmentId> ticked;
        int row = 0;
        for (const Compartment& tank : ship.project->compartments) {
            if (!isTank(tank) && std::ranges::count(condition.fills, tank.id, &Fill::compartment) == 0) continue;
            const auto chosen = m_chosen.find(tank.id);
            const bool isTicked = chosen != m_chosen.end() ? chosen->second : std::ranges::count(usual, tank.id) > 0;
            if (row == m_tanks->count()) m_tanks->addItem(QString());
            QListWidgetItem& item = *m_tanks->item(row++);
            item.setText(qString(tank.id.text + "  " + tank.name));
            item.setData(Qt::UserRole, qString(tank.id.text));
            item.setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
            if (isTicked) ticked.push_back(tank.id);
        }
        while (m_tanks->count() > row) delete m_tanks->takeItem(row);
        return ticked;
    }

    Live<Presenter>::Work workOn(const std::shared_ptr<const Ship>& ship) override {
        m_condition = workspace().selection.current().condition;
        const Condition* condition = findById(ship->project->conditions(), m_condition);
        if (!condition) return {};
        const TypedTarget typed{typedIn(*m_draft, "m"), typedIn(*m_trim, "m"), typedIn(*m_heel, "°")};
        return [this, ship, typed, id = m_condition, tanks = listTanks(*ship, *condition),
                solver = workspace().solves.solver()](const Progress& progress) -> Presenter {
            const BallastPlan plan =
                planBallast(*ship, {id, typed.read(), tanks, loadRuleSets(*ship->project)}, *solver, progress);
            return [this, ship, plan] { present(*ship, plan); };
        };
    }

    void present(const Ship& ship, const BallastPlan& plan) {
        Table transfers = ballastTransfersTable(ship, plan);
        QStringList words;
        for (const std::string& note : std::exchange(transfers.notes, {})) words << qString(note);
        m_words->setText(words.join(' '));
        m_plan.present(std::move(transfers));
        m_plan.grid->setPlaceholder(plan.condition ? tr("Type a draft, a trim or a heel that she has not.")
                                                   : tr("No plan was found."));
        m_position.present(ballastPositionTable(ship, plan));
        m_offered = plan.transfers.empty() ? std::nullopt : plan.condition;
        m_apply->setEnabled(m_offered.has_value());
    }

    void withdraw(const QString& reason) override {
        m_offered.reset();
        m_apply->setEnabled(false);
        m_words->clear();
        m_plan.withdraw(reason);
        m_position.withdraw({});
    }

    void apply() {
        if (!m_offered) return;
        workspace().document.edit(tr("Ballast to a target"), [ballasted = *m_offered](Project& project) {
            for (Condition& condition : project.conditions())
                if (condition.id == ballasted.id) condition.fills = ballasted.fills;
        });
    }

    QLineEdit *m_draft = new QLineEdit, *m_trim = new QLineEdit, *m_heel = new QLineEdit;
    QListWidget* m_tanks = new QListWidget;
    QLabel* m_words = plainLabel();
    QPushButton* m_apply = new QPushButton(tr("Apply"));
    TablePage m_plan{"ballastPlan", tr("Ballast plan")}, m_position{"ballastPosition", tr("Floating position")};
    std::map<CompartmentId, bool> m_chosen;  ///< the user's own ticks
    ConditionId m_condition;                 ///< that was last worked on
    std::optional<Condition> m_offered;
};

}  // namespace

QWidget* makeBallastPanel(Workspace& workspace) {
    return new BallastPanel(workspace);
}

}  // namespace floodline
