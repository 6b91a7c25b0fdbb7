#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QToolButton>

#include <QListView>
#include "ui/document/Judged.h"
#include "ui/document/Workspace.h"
#include "ui/paint/VerdictWords.h"
#include "ui/results/ResultPanels.h"
#include "ui/results/SummaryRows.h"
#include "ui/results/TablePart.h"
#include "ui/results/Wording.h"
#include "ui/sheet/GridView.h"
#include "ui/sheet/ResultModel.h"
#include "ui/widgets/Background.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

/// As many as a plot has colours.
constexpr std::size_t kMostCompared = 7;

enum class Fate { Any, Lost, Survives, DoesNotPass, Passes };

bool isLost(FloatStatus status) {
    return severityOf(status) == Severity::Error;
}

/// A row whose outcome is not known yet passes every filter.
bool hasFate(const SummaryRow& row, Fate fate) {
    switch (fate) {
        case Fate::Lost:
        case Fate::Survives:
            return !row.status || (isLost(*row.status) || row.isStillFlooding) == (fate == Fate::Lost);
        case Fate::DoesNotPass:
            return !row.verdict || row.verdict > RuleVerdict::Pass;
        case Fate::Passes:
            return !row.verdict || row.verdict == RuleVerdict::Pass;
        case Fate::Any:
            break;
    }
    return true;
}

/// Every condition × case, worst first. The selected rows are the ones that the other panels show.
class SummaryPanel final : public QWidget {
public:
    explicit SummaryPanel(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeControls();
    QVariant styleOf(std::size_t row, std::size_t column, int role) const;
    void refresh();
    void present(std::shared_ptr<const SummaryRows> summary);
    void applyFilter();
    void showCounts();
    void showSelection();
    void selectCases();

    Workspace& m_workspace;
    ResultModel* m_model = new ResultModel(this);
    GridView* m_grid = new GridView(m_model);
    NoteLine* m_notes = new NoteLine;
    QLineEdit* m_search = new QLineEdit;
    QComboBox* m_fate = new QComboBox;
    QLabel* m_counts = plainLabel();
    QIcon m_warning = iconOf(Severity::Warning), m_error = iconOf(Severity::Error);

    std::shared_ptr<const SummaryRows> m_summary = std::make_shared<SummaryRows>();
    bool m_isOutdated = true;
    bool m_isSelecting = false;
    Background m_background;
};

SummaryPanel::SummaryPanel(Workspace& workspace) : m_workspace(workspace) {
    setWindowTitle(tr("All cases"));
    m_grid->setAccessibleName(windowTitle());
    m_grid->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_model->setStyler([this](std::size_t row, std::size_t column, int role) { return styleOf(row, column, role); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeControls());
    layout->addWidget(makeTablePart(m_grid, m_notes));

    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SummaryPanel::selectCases);
    connect(&workspace.selection, &Selection::currentChanged, this, [this] {
        showSelection();
        m_grid->scrollTo(m_grid->currentIndex());
    });
    connect(&workspace.solves, &SolveController::studyChanged, this, &SummaryPanel::refresh);
    connect(&workspace.verdicts, &VerdictController::studyChanged, this, &SummaryPanel::refresh);
    connect(&workspace.solves, &SolveController::busyChanged, this, &SummaryPanel::showCounts);
    connect(&workspace.verdicts, &VerdictController::studyDueChanged, this, &SummaryPanel::showCounts);
    connect(&workspace.document, &Document::replaced, this, [this] {
        m_search->clear();
        m_fate->setCurrentIndex(0);
        present(std::make_shared<SummaryRows>());
    });
    // Figures are withdrawn when the controller says so, but a list without any follows the edits at once.
    connect(&workspace.document, &Document::changed, this, [this] {
        if (!m_summary->isSolved || m_background.isBusy()) refresh();
    });
}

QLayout* SummaryPanel::makeControls() {
    m_search->setObjectName("summarySearch");
    m_search->setPlaceholderText(tr("Filter by case or compartment"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_search->setMaximumWidth(280);
    m_fate->setObjectName("summaryFate");
    m_fate->addItems(
        {tr("Every outcome"), tr("Lost or not solved"), tr("Afloat or lolled"), tr("Not passed"), tr("Passed")});
    m_counts->setObjectName("summaryCounts");
    wrapIn(*m_counts);
    auto* worstFirst = new QToolButton;
    worstFirst->setText(tr("Worst First"));
    worstFirst->setToolTip(tr("Sunk, capsized and still flooding; then by verdict and margin, and by peak GZ."));

    connect(m_search, &QLineEdit::textChanged, this, &SummaryPanel::applyFilter);
    connect(m_fate, &QComboBox::currentIndexChanged, this, &SummaryPanel::applyFilter);
    connect(worstFirst, &QToolButton::clicked, this, [this] {
        m_grid->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
        m_model->sort(-1, Qt::AscendingOrder);
        m_grid->scrollToTop();
    });

    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(4, 4, 4, 4);
    controls->setSpacing(8);
    controls->addWidget(m_search, 1);
    controls->addWidget(m_fate);
    controls->addWidget(worstFirst);
    controls->addWidget(m_counts, 2);
    return controls;
}

QVariant SummaryPanel::styleOf(std::size_t row, std::size_t column, int role) const {
    if (m_model->table().columns[column].key != "status")
        return verdictStyle(m_model->table(), row, column, role, palette());
    if ((role != Qt::DecorationRole && role != Qt::ForegroundRole) || row >= m_summary->rows.size()) return {};
    const Severity severity = severityOf(m_summary->rows[row].status.value_or(FloatStatus::Afloat));
    if (severity == Severity::Note) return {};
    if (role == Qt::ForegroundRole) return textColourOf(severity, palette());
    return severity == Severity::Error ? m_error : m_warning;
}

void SummaryPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (m_isOutdated) refresh();
    showCounts();
}

void SummaryPanel::refresh() {
    m_isOutdated = !isVisible();
    if (m_isOutdated) {
        m_background.cancel();
        if (!m_summary->rows.empty()) present(std::make_shared<SummaryRows>());
        return;
    }
    m_background.run(
        [study = m_workspace.solves.study(), ship = m_workspace.solves.ship(),
         project = m_workspace.document.snapshot(), judged = m_workspace.verdicts.study(),
         earlier = m_summary](const Progress&) {
            if (!study) return std::make_shared<const SummaryRows>(unsolvedRows(*project, *earlier));
            const JudgedStudy* verdicts =
                judged && judged->study == study && !(judged->verdicts.empty() && judged->strength.empty())
                    ? judged.get()
                    : nullptr;
            return std::make_shared<const SummaryRows>(solvedRows(*ship, *study, verdicts, *earlier));
        },
        [this](std::shared_ptr<const SummaryRows> summary) { present(std::move(summary)); });
}

void SummaryPanel::present(std::shared_ptr<const SummaryRows> summary) {
    {
        const QScopedValueRollback selecting(m_isSelecting, true);
        m_summary = std::move(summary);
        m_model->setTable(std::shared_ptr<const Table>(m_summary, &m_summary->table));
        m_notes->setNotes(m_summary->table.notes);
    }
    const bool hasRules = hasRuleChoices(m_workspace.document.project());
    for (const Fate fate : {Fate::DoesNotPass, Fate::Passes}) {
        static_cast<QListView*>(m_fate->view())->setRowHidden(static_cast<int>(fate), !hasRules);
        if (!hasRules && m_fate->currentIndex() == static_cast<int>(fate)) m_fate->setCurrentIndex(0);
    }
    showSelection();
    showCounts();
}

void SummaryPanel::applyFilter() {
    const auto fate = static_cast<Fate>(m_fate->currentIndex());
    const QStringList words = m_search->text().split(QLatin1Char(' '), Qt::SkipEmptyParts);
    {
        const QScopedValueRollback selecting(m_isSelecting, true);
        m_model->setFilter([this, fate, words](std::size_t index) {
            if (index >= m_summary->rows.size()) return false;
            const SummaryRow& row = m_summary->rows[index];
            if (!hasFate(row, fate)) return false;
            return std::ranges::all_of(
                words, [&row](const QString& word) { return row.words.contains(word, Qt::CaseInsensitive); });
        });
    }
    showSelection();
    showCounts();
}

void SummaryPanel::showCounts() {
    const auto& rows = m_summary->rows;
    m_grid->setPlaceholder(rows.empty() ? whyNoAnswer(m_workspace) : tr("No row passes the filter."));
    if (!m_summary->isSolved) return m_counts->setText(m_background.isBusy() ? QString() : whyNoAnswer(m_workspace));

    const auto count = [&rows](FloatStatus status) {
        return std::ranges::count_if(
            rows, [status](const SummaryRow& row) { return row.status == status && !row.isStillFlooding; });
    };
    QStringList parts;
    for (const auto& [status, text] :
         {std::pair(FloatStatus::Sunk, tr("%1 sunk")), std::pair(FloatStatus::Capsized, tr("%1 capsized")),
          std::pair(FloatStatus::NotConverged, tr("%1 not converged")), std::pair(FloatStatus::Lolled, tr("%1 lolled")),
          std::pair(FloatStatus::Afloat, tr("%1 afloat"))}) {
        if (const auto number = count(status); number > 0) parts << text.arg(number);
    }
    if (const auto flooding = std::ranges::count(rows, true, &SummaryRow::isStillFlooding); flooding > 0)
        parts.prepend(tr("%1 still flooding").arg(flooding));
    QString text = parts.join(QStringLiteral(", "));
    if (m_summary->isJudged) {
        VerdictTally tally;
        for (const SummaryRow& row : rows) tally.add(row.verdict.value_or(RuleVerdict::NotApplicable));
        text.prepend(tally.text() + QStringLiteral("; "));
    }
    if (m_workspace.verdicts.isStudyDue()) text += tr("; judging…");
    if (m_workspace.verdicts.isStudyCancelled()) text += tr("; judging was cancelled, and F5 starts it again");
    if (std::cmp_less(m_model->rowCount(), rows.size())) text += tr("; %1 shown").arg(m_model->rowCount());
    m_counts->setText(text);
}

void SummaryPanel::showSelection() {
    if (m_isSelecting) return;
    const QScopedValueRollback selecting(m_isSelecting, true);
    const Selection& selection = m_workspace.selection;
    const auto indexOf = [this](const CaseKey& key) {
        const auto found = std::ranges::find(m_summary->rows, key, &SummaryRow::key);
        const auto row =
            found == m_summary->rows.end() ? std::nullopt : m_model->rowOf(found - m_summary->rows.begin());
        return row ? m_model->index(*row, 0) : QModelIndex();
    };

    QItemSelection rows;
    for (const CaseKey& key : selection.compared().empty() ? std::vector{selection.current()} : selection.compared()) {
        if (const QModelIndex index = indexOf(key); index.isValid()) rows.select(index, index);
    }
    // The view stays where the user has scrolled it, which at first is at the worst rows.
    m_grid->setAutoScroll(false);
    m_grid->selectionModel()->setCurrentIndex(indexOf(selection.current()), QItemSelectionModel::NoUpdate);
    m_grid->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_grid->setAutoScroll(true);
}

void SummaryPanel::selectCases() {
    if (m_isSelecting) return;
    std::vector<int> rows = m_grid->selectedRows();
    if (rows.empty()) return;
    const QScopedValueRollback selecting(m_isSelecting, true);
    const int current =
        std::ranges::binary_search(rows, m_grid->currentIndex().row()) ? m_grid->currentIndex().row() : rows.front();
    rows.resize(std::min(rows.size(), kMostCompared));
    if (!std::ranges::binary_search(rows, current)) rows.back() = current;

    const auto keyOf = [this](int row) { return m_summary->rows[m_model->sourceRow(row)].key; };
    std::vector<CaseKey> compared;
    std::ranges::transform(rows, std::back_inserter(compared), keyOf);
    m_workspace.selection.setCurrent(keyOf(current), std::move(compared));
}

}  // namespace

QWidget* makeSummaryPanel(Workspace& workspace) {
    return new SummaryPanel(workspace);
}

}  // namespace floodline
