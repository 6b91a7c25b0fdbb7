#include <fmt/format.h>
#include <fmt/ranges.h>

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include "compute/damage/GeneratedCases.h"
#include "compute/limitkg/LimitCurve.h"
#include "model/project/Edits.h"
#include "ui/document/Workspace.h"
#include "ui/editors/ValueEdit.h"
#include "ui/paint/Charts.h"
#include "ui/paint/Strings.h"
#include "ui/panels/SubjectPanels.h"
#include "ui/panels/limitkg/ShipTaskPanel.h"
#include "ui/results/TablePart.h"
#include "ui/sheet/GridView.h"
#include "ui/sheet/Notice.h"
#include "ui/sheet/ResultModel.h"
#include "ui/widgets/AdaptiveSplitter.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/PlotWidget.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

ValueEdit::Binding lengthsBinding(const QString& title, const char* key, std::vector<double> CriteriaChoices::*list) {
    return {
        title, "m", std::string("/criteria/") + key,
        [list](const Project& project) { return Cell(fmt::format("{}", fmt::join(project.criteria().*list, " "))); },
        [list](Project& project, const Input& input) {
            project.criteria().*list = input.series(Quantity::Length, kMostLimitPoints);
        }};
}

class LimitPanel final : public ShipTaskPanel {
public:
    explicit LimitPanel(Workspace& workspace) : ShipTaskPanel(workspace, tr("Limiting KG")) {
        auto* notice = new Notice(*this);
        auto* drafts = new ValueEdit(
            workspace, lengthsBinding(tr("Drafts"), "limit_drafts", &CriteriaChoices::limitDrafts), *notice);
        auto* trims =
            new ValueEdit(workspace, lengthsBinding(tr("Trims"), "limit_trims", &CriteriaChoices::limitTrims), *notice);
        drafts->setPlaceholderText(tr("ten, or 4:6:0.25"));
        drafts->setToolTip(tr("Amidships: values with spaces between them, or FROM:TO:STEP"));
        trims->setPlaceholderText(tr("even keel, or -1 0 1"));
        trims->setToolTip(tr("Positive by the bow: values with spaces between them, or FROM:TO:STEP"));
        addControl(drafts->label(), drafts);
        addControl(trims->label(), trims);
        m_source->addItems({tr("The project's"), tr("Generated"), tr("Both")});
        m_source->setToolTip(
            tr("Generated cases follow from the rules' extents of damage, and need not be in the project"));
        addControl(tr("Cases"), m_source);
        m_tanks->setObjectName("limitTanks");
        m_tanks->addItems({tr("Any filling"), tr("As in my conditions")});
        m_tanks->setToolTip(
            tr("What the breached tanks hold: the worst that is possible at each draft, or what the loading conditions "
               "have in them"));
        addControl(tr("Tanks"), m_tanks);
        m_quantity->addItems({tr("KG"), tr("GM")});
        addControl(tr("Plot"), m_quantity);
        m_examine->setObjectName("examinePoint");
        m_examine->setToolTip(
            tr("Add a loading condition at the selected limit, and show it in the case that governs"));
        addButton(m_examine);

        m_warning->setWordWrap(true);
        m_warning->setContentsMargins(6, 0, 6, 4);
        addBody(m_warning, 0);
        m_points.grid->setSelectionBehavior(QAbstractItemView::SelectRows);
        addBody(new AdaptiveSplitter(new AdaptiveSplitter(m_plot, m_conditions.widget, 55), m_points.widget, 55), 1);

        connect(m_source, &QComboBox::currentIndexChanged, this, &LimitPanel::restart);
        connect(m_tanks, &QComboBox::currentIndexChanged, this, &LimitPanel::restart);
        connect(m_quantity, &QComboBox::currentIndexChanged, this, &LimitPanel::showChart);
        connect(m_points.grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &LimitPanel::showChart);
        connect(m_plot, &PlotWidget::picked, this, &LimitPanel::selectDraft);
        connect(m_examine, &QPushButton::clicked, this, &LimitPanel::examine);
    }

private:
    Live<Presenter>::Work workOn(const std::shared_ptr<const Ship>& ship) override {
        const LimitRequest request{.tanks = static_cast<LimitTanks>(m_tanks->currentIndex()),
                                   .source = static_cast<LimitCases>(m_source->currentIndex())};
        return [this, ship, request, solver = workspace().solves.solver()](const Progress& progress) {
            return
                [this, curve = findLimitCurve(*ship, request, *solver, progress)] { present(m_curve.emplace(curve)); };
        };
    }

    void present(const LimitCurve& curve) {
        QStringList warnings;
        for (const Problem& warning : curve.warnings) warnings << qString(warning.message);
        m_warning->setText(warnings.mid(0, 2).join('\n'));
        m_warning->setToolTip(toolTipText(warnings.join('\n')));
        m_warning->setVisible(!warnings.empty());
        m_points.present(shortLimitTable(curve));
        m_points.notes->setNotes(curve.notes);
        m_conditions.present(limitConditionTable(curve));
        m_conditions.grid->setPlaceholder(tr("There is no loading condition."));
        showChart();
    }

    void withdraw(const QString& reason) override {
        m_curve.reset();
        m_warning->hide();
        m_points.withdraw(reason);
        m_conditions.withdraw(reason);
        showChart();
    }

    const LimitPoint* currentPoint() const {
        const QModelIndex current = m_points.grid->currentIndex();
        return m_curve && current.isValid() ? &m_curve->points[m_points.model->sourceRow(current.row())] : nullptr;
    }

    void showChart() {
        const LimitPoint* point = currentPoint();
        m_examine->setEnabled(point && point->kg);
        const auto quantity = m_quantity->currentIndex() == 0 ? LimitQuantity::Kg : LimitQuantity::Gm;
        Chart chart = m_curve ? limitChart(*m_curve, quantity) : Chart();
        if (point) chart.playhead = point->draft;
        m_plot->setChart(std::move(chart));
    }

    /// The nearest draft, at the trim of the current row.
    void selectDraft(double draft) {
        if (!m_curve) return;
        const std::vector<double>& drafts = m_curve->drafts;
        const auto nearest = std::min_element(drafts.begin(), drafts.end(), [&](double a, double b) {
            return std::abs(a - draft) < std::abs(b - draft);
        });
        const LimitPoint* point = currentPoint();
        const std::size_t trim = point ? static_cast<std::size_t>(point - m_curve->points.data()) / drafts.size() : 0;
        if (const auto row =
                m_points.model->rowOf(trim * drafts.size() + static_cast<std::size_t>(nearest - drafts.begin())))
            m_points.grid->setCurrentIndex(m_points.model->index(*row, 0));
    }

    void examine() {
        const LimitPoint* point = currentPoint();
        if (!point || !point->kg || !point->cause) return;
        try {
            const Project& project = *startedShip().project;
            const Condition condition =
                conditionAtLimit(startedShip(), *point, *point->kg, freshConditionId(project, "limit1"));
            Case cause = point->cause->damageCase;
            const Case* known = findById(project.cases(), cause.id);
            const bool isNew = known ? *known != cause : !project.cases().empty() || !cause.damage.empty();
            if (isNew) cause.id = freshCaseId(project, cause.id.text);
            workspace().document.edit(tr("Add condition"), [&](Project& edited) {
                edited.conditions().push_back(condition);
                if (isNew) addCaseKeepingIntact(edited, cause);
            });
            workspace().selection.setCurrent({condition.id, cause.id});
        } catch (const InputError& error) {
            m_points.grid->notify(error.problems());
        }
    }

    QComboBox* m_source = new QComboBox;
    QComboBox* m_tanks = new QComboBox;
    QComboBox* m_quantity = new QComboBox;
    QPushButton* m_examine = new QPushButton(icon("loading"), tr("Examine"));
    QLabel* m_warning = plainLabel();
    TablePage m_points{"limitPoints", tr("Limit")};
    TablePage m_conditions{"limitConditions", tr("Loading conditions")};
    PlotWidget* m_plot = new PlotWidget;
    std::optional<LimitCurve> m_curve;  ///< of startedShip()
};

}  // namespace

QWidget* makeLimitPanel(Workspace& workspace) {
    return new LimitPanel(workspace);
}

}  // namespace floodline
