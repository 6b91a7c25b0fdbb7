#include <QComboBox>

#include <QShortcut>
#include "compute/criteria/tables/VerdictTables.h"
#include "ui/document/Judged.h"
#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/panels/SubjectPanels.h"
#include "ui/results/FigureModel.h"
#include "ui/results/FigurePanel.h"
#include "ui/results/Wording.h"
#include "ui/sheet/GridView.h"

namespace floodline {
namespace {

/// The tables, in their order.
enum class VerdictPage { Criteria, EveryStage, Stages, Clearances, Workings };

Table tableOfPage(const JudgedCase& judged, VerdictPage page) {
    const Ship& ship = *judged.ship;
    switch (page) {
        case VerdictPage::EveryStage:
            return stageCriteriaTable(ship, judged.verdicts);
        case VerdictPage::Stages:
            return stagesTable(ship, judged.verdicts);
        case VerdictPage::Clearances:
            return judged.verdicts.governing() ? clearancesTable(ship, judged.verdicts)
                                               : clearancesTable(ship, judged.clearances);
        case VerdictPage::Workings:
            return workingsTable(judged.verdicts);
        case VerdictPage::Criteria:
            break;
    }
    return criteriaTable(ship, judged.verdicts);
}

/// With the verdict first, the ids that scripts use last, and no column that holds nothing.
Table forScreen(const Table& table) {
    std::vector<std::string_view> keys{"verdict"};
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        const std::string& key = table.columns[i].key;
        const auto isEmpty = [i](const std::vector<Cell>& row) { return row[i] == Cell(); };
        if (key != "verdict" && key != "criterion" && !std::ranges::all_of(table.rows, isEmpty)) keys.push_back(key);
    }
    keys.emplace_back("criterion");
    return table.rows.empty() ? table : selectColumns(table, keys);
}

/// What each row of the page's table is about.
std::vector<VerdictFocus> subjectsOfPage(const CaseVerdicts& verdicts, VerdictPage page) {
    std::vector<VerdictFocus> subjects;
    for (const Assessment& assessment : verdicts.assessments) {
        const std::string name = focusNameOf(*assessment.rules);
        if (page == VerdictPage::Criteria)
            for (const CriterionLine& line : assessment.lines) subjects.push_back({name, line.criterion});
        for (std::size_t stage = 0; stage < assessment.stages.size(); ++stage) {
            if (page == VerdictPage::Stages) subjects.push_back({name, std::nullopt, stage});
            if (page != VerdictPage::EveryStage) continue;
            for (const CriterionLine& line : assessment.stages[stage].lines)
                subjects.push_back({name, line.criterion, stage});
        }
    }
    return subjects;
}

QString whyNoVerdict(const Workspace& workspace) {
    if (!hasRuleChoices(workspace.document.project()))
        return QObject::tr("Tick the criteria that she must meet, under Rule sets.");
    if (workspace.verdicts.isShownDue()) return QObject::tr("Judging…");
    const Problems problems = workspace.verdicts.problems();
    return hasErrors(problems) ? qString(problems.front().text()) : whyNoAnswer(workspace);
}

class CriteriaPanel final : public FigurePanel {
public:
    explicit CriteriaPanel(Workspace& workspace)
        : FigurePanel(workspace, tr("Criteria"), Parts::Table), m_verdicts(workspace.verdicts) {
        m_pages->setObjectName("verdictPages");
        m_pages->addItems({tr("Criteria at the worst stage"), tr("Criteria at every stage"), tr("Stages of flooding"),
                           tr("Openings and deck edge"), tr("Workings")});
        addControl(tr("Table"), m_pages);
        grid()->setSelectionBehavior(QAbstractItemView::SelectRows);
        setExcuse([&workspace] { return whyNoVerdict(workspace); });
        followVerdicts([this]() -> Work {
            const std::shared_ptr<const JudgedCase> judged = m_verdicts.shown();
            if (!judged || (judged->verdicts.assessments.empty() && page() != VerdictPage::Clearances)) return {};
            return [judged, page = page()](const Progress&) {
                return Figures{.table = forScreen(tableOfPage(*judged, page))};
            };
        });
        connect(m_pages, &QComboBox::currentIndexChanged, this, [this] {
            grid()->clearSelection();
            m_verdicts.setFocus({});
            refresh();
        });
        connect(grid()->selectionModel(), &QItemSelectionModel::selectionChanged, this, &CriteriaPanel::shareFocus);
        connect(new QShortcut(QKeySequence::Cancel, grid(), nullptr, nullptr, Qt::WidgetShortcut),
                &QShortcut::activated, grid(), &GridView::clearSelection);
        connect(this, &FigurePanel::presented, this, &CriteriaPanel::showFocus);
    }

protected:
    void hideEvent(QHideEvent* event) override {
        FigurePanel::hideEvent(event);
        m_verdicts.setFocus({});
        grid()->clearSelection();
    }

private:
    VerdictPage page() const { return static_cast<VerdictPage>(m_pages->currentIndex()); }

    std::vector<VerdictFocus> subjects() const {
        const std::shared_ptr<const JudgedCase> judged = m_verdicts.shown();
        return judged ? subjectsOfPage(judged->verdicts, page()) : std::vector<VerdictFocus>();
    }

    void shareFocus() {
        if (isPresenting()) return;
        const std::vector<VerdictFocus> all = subjects();
        const std::vector<int> rows = grid()->selectedRows();
        const std::size_t row = rows.size() == 1 ? model().sourceRow(rows.front()) : all.size();
        m_verdicts.setFocus(row < all.size() ? all[row] : VerdictFocus());
    }

    /// Rows go while she is judged anew, and their selection with them.
    void showFocus() {
        const std::vector<VerdictFocus> all = subjects();
        const auto found = std::ranges::find(all, m_verdicts.focus());
        if (const std::optional<int> row = found == all.end() ? std::nullopt : model().rowOf(found - all.begin())) {
            grid()->selectionModel()->select(model().index(*row, 0),
                                             QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        } else if (grid()->selectedRows().size() == 1 && !all.empty()) {
            grid()->clearSelection();
        }
    }

    VerdictController& m_verdicts;
    QComboBox* m_pages = new QComboBox;
};

}  // namespace

QWidget* makeCriteriaPanel(Workspace& workspace) {
    return new CriteriaPanel(workspace);
}

}  // namespace floodline
