#include <QBoxLayout>
#include <QComboBox>
#include <QSplitter>
#include <QToolButton>

#include "compute/flooding/FloodTables.h"
#include "model/project/Edits.h"
#include "ui/document/CaseEdits.h"
#include "ui/document/Selection.h"
#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/panels/SubjectPanels.h"
#include "ui/panels/flooding/BreachChooser.h"
#include "ui/panels/flooding/FloodRuns.h"
#include "ui/panels/flooding/FloodWidgets.h"
#include "ui/panels/flooding/RunStatus.h"
#include "ui/results/TablePart.h"
#include "ui/results/Wording.h"
#include "ui/sheet/GridView.h"
#include "ui/sheet/ResultModel.h"
#include "ui/widgets/PlotWidget.h"

namespace floodline {
namespace {

class EnsemblePanel final : public QWidget {
public:
    explicit EnsemblePanel(Workspace& workspace) : m_workspace(workspace) {
        setWindowTitle(tr("Many scenarios"));
        m_grid->setObjectName("ensembleTable");
        m_plot->setObjectName("ensemblePlot");
        m_shown->setOrientation(Qt::Vertical);
        m_shown->setChildrenCollapsible(false);
        m_shown->addWidget(underChoice(tr("Plot"), m_plots, m_plot));
        m_shown->addWidget(underChoice(tr("Table"), m_tables, makeTablePart(m_grid, m_notes)));
        m_shown->setSizes({5000, 5000});

        auto* runRow = new QHBoxLayout;
        runRow->setContentsMargins(4, 3, 4, 3);
        runRow->addWidget(m_status, 1);
        runRow->addWidget(m_adopt);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(m_breaches);
        layout->addLayout(runRow);
        layout->addWidget(m_shown, 1);
        connectParts();
    }

protected:
    void showEvent(QShowEvent* event) override {
        QWidget::showEvent(event);
        showStatus();
        showFigures();
    }

private:
    void connectParts() {
        connect(m_status, &RunStatus::runWanted, this, &EnsemblePanel::run);
        connect(m_status, &RunStatus::cancelWanted, &m_running, &Background::cancel);
        connect(&m_running, &Background::progressed, m_status, &RunStatus::showProgress);
        connect(&m_running, &Background::busyChanged, this, &EnsemblePanel::showStatus);
        connect(&m_running, &Background::failed, this, [this](const Problems& problems) { m_failure = problems; });
        connect(m_breaches, &BreachChooser::changed, this, &EnsemblePanel::followEdit);
        for (QComboBox* choice : {m_plots, m_tables})
            connect(choice, &QComboBox::currentIndexChanged, this, &EnsemblePanel::showFigures);
        connect(m_adopt, &QToolButton::clicked, this, &EnsemblePanel::adoptScenario);
        connect(m_grid, &QAbstractItemView::doubleClicked, this, &EnsemblePanel::adoptScenario);
        connect(m_grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &EnsemblePanel::showStatus);

        connect(&m_workspace.document, &Document::changed, this, &EnsemblePanel::followEdit);
        connect(&m_workspace.selection, &Selection::currentChanged, this, &EnsemblePanel::followEdit);
        connect(&m_workspace.solves, &SolveController::shipChanged, this, &EnsemblePanel::showStatus);
        connect(&m_workspace.document, &Document::replaced, this, [this] {
            m_running.cancel();
            m_figures.reset();
            showFigures();
        });
    }

    /// The current row without what the scenarios replace, or what cannot change them.
    std::optional<FloodRequest> base() const {
        const CaseKey& row = m_workspace.selection.current();
        if (!hasRow(m_workspace.document.project(), row)) return std::nullopt;
        FloodRequest request = floodRequestFor(m_workspace.document.project(), row.condition, row.damageCase);
        request.damageCase.breaches.clear();
        request.damageCase.name.clear();
        request.runsOn = true;
        return request;
    }

    /// A case that was made of a scenario has another id, and yet the same ensemble.
    bool holdsNow(const Ship& ship, const FloodRequest& then, const EnsembleOrder& ordered) const {
        std::optional<FloodRequest> now = base();
        if (now) now->damageCase.id = then.damageCase.id;
        return now && now->damageCase == then.damageCase && now->condition == then.condition &&
               ordered == m_breaches->order() && floodsAlike(ship, m_workspace, then.condition);
    }

    bool isStale() const {
        return m_figures && !holdsNow(*m_figures->ship, m_figures->ensemble.base, m_figures->order);
    }

    bool canRun() const {
        return m_workspace.solves.isShipCurrent() && !hasErrors(m_workspace.solves.ship()->problems) && base();
    }

    void run() {
        const std::optional<FloodRequest> request = base();
        if (!request || !canRun()) return;
        m_failure.clear();
        const std::shared_ptr<const Ship> ship = shipToFlood(m_workspace, request->condition);
        m_isWorthFinishing = [this, ship, request = *request, ordered = m_breaches->order()] {
            return holdsNow(*ship, request, ordered);
        };
        m_running.run(
            [ship, request = *request, ordered = m_breaches->order(),
             threads = m_workspace.solves.options().threads](const Progress& progress) {
                return std::make_shared<const EnsembleFigures>(runEnsemble(ship, request, ordered, threads, progress));
            },
            [this](std::shared_ptr<const EnsembleFigures> figures) {
                m_figures = std::move(figures);
                showFigures();
            });
    }

    void followEdit() {
        m_failure.clear();
        if (m_running.isBusy() && !m_isWorthFinishing()) m_running.cancel();
        showStatus();
    }

    void showStatus() {
        if (!isVisible()) return;
        const bool stale = isStale();
        showAsStale(*m_shown, stale);
        m_adopt->setEnabled(!stale && chosenScenario() != nullptr);
        if (m_running.isBusy()) return m_status->showBusy();
        if (!m_failure.empty())
            return m_status->showState(Severity::Error, qString(m_failure.front().text()), canRun(), m_failure);
        if (stale)
            return m_status->showState(
                Severity::Warning, tr("Out of date: the project or these choices have changed. Run again."), canRun());
        if (!m_figures)
            return m_status->showState(
                Severity::Note,
                canRun() ? tr("Run these breaches in the current condition, with the current case's doors and pumps.")
                         : whyNoAnswer(m_workspace),
                canRun());
        const FloodEnsemble& ensemble = m_figures->ensemble;
        m_status->showState(ensembleRemedyTexts(ensemble).empty() ? Severity::Note : Severity::Warning,
                            survivalText(ensemble), canRun(), m_figures->notes);
    }

    void showFigures() {
        m_plot->setChart(m_figures ? m_figures->charts.at(m_plots->currentIndex())
                                   : Chart{.emptyText = tr("No run yet")});
        const auto table = m_figures ? m_figures->tables.at(m_tables->currentIndex()) : std::make_shared<const Table>();
        m_notes->setNotes(table->notes);
        m_grid->setPlaceholder(m_figures ? tr("None") : tr("No run yet"));
        m_model->setTable(table);
        showStatus();
    }

    const BreachScenario* chosenScenario() const {
        const int row = m_grid->currentIndex().row();
        if (!m_figures || m_tables->currentIndex() != 0 || row < 0 || row >= m_model->rowCount()) return nullptr;
        const std::size_t place = m_model->sourceRow(row);
        return place < m_figures->ensemble.outcomes.size() ? &m_figures->ensemble.outcomes[place].scenario : nullptr;
    }

    void adoptScenario() {
        const BreachScenario* scenario = chosenScenario();
        if (scenario == nullptr) return;
        const std::shared_ptr<const Project> before = m_workspace.document.snapshot();
        Case made = m_figures->ensemble.base.damageCase;
        made.breaches = scenario->breaches;
        made.id = freshCaseId(*before, "scenario-" + scenario->id);
        m_workspace.document.edit(tr("Make a case of a scenario"), [&](Project& project) {
            if (project.cases().empty()) project.cases().push_back({{"intact"}});
            project.cases().push_back(made);
        });
        showNewCase(m_workspace, *before);
        m_grid->notify(
            {{Severity::Note, "", "", "'" + made.id.text + "' is now the current case. Play it under Timeline."}});
    }

    Workspace& m_workspace;
    BreachChooser* m_breaches = new BreachChooser;
    RunStatus* m_status = new RunStatus("ensemble");
    QToolButton* m_adopt = floodButton("adoptScenario", "cases", tr("Make a Case"),
                                       tr("Add the selected scenario to the cases, to play it"));
    QSplitter* m_shown = new QSplitter;
    QComboBox* m_plots = floodChoice("ensemblePlots", {tr("Time to capsize or sink"), tr("Where")});
    QComboBox* m_tables = floodChoice("ensembleTables", {tr("Scenarios"), tr("Summary"), tr("Losses"), tr("Breaches")});
    PlotWidget* m_plot = new PlotWidget;
    ResultModel* m_model = new ResultModel(this);
    GridView* m_grid = new GridView(m_model);
    NoteLine* m_notes = new NoteLine;

    std::shared_ptr<const EnsembleFigures> m_figures;
    std::function<bool()> m_isWorthFinishing;
    Problems m_failure;
    Background m_running;
};

}  // namespace

QWidget* makeEnsemblePanel(Workspace& workspace) {
    return new EnsemblePanel(workspace);
}

}  // namespace floodline
