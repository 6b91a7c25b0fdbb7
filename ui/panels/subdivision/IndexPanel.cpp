#include "ui/panels/subdivision/IndexPanel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

#include "compute/damage/GeneratedCases.h"
#include "compute/subdivision/IndexTables.h"
#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/panels/subdivision/IndexHeadline.h"
#include "ui/panels/subdivision/TriangleWidget.h"
#include "ui/results/Wording.h"
#include "ui/sheet/GridView.h"
#include "ui/sheet/ResultModel.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

enum IndexTab { LossesTab, DamagesTab, DraftsTab, ChecksTab, NotesTab };

QComboBox* indexFilterBox(const QString& name, const QString& help, const QStringList& items) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(help);
    box->setToolTip(toolTipText(help));
    box->addItems(items);
    return box;
}

QToolButton* indexButton(const QString& name, const QString& text, const QString& help) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(toolTipText(help));
    return button;
}

/// The project's file goes without saying.
QString indexNoteText(const Problem& note) {
    return qString(Problem{.place = note.place, .message = note.message}.text());
}

/// Tints the cells that hold an s, as in the diagram.
QVariant survivalStyle(const Table& table, std::size_t row, std::size_t column, int role) {
    const std::string& key = table.columns[column].key;
    const double* s = std::get_if<double>(&table.rows[row][column]);
    if (s == nullptr || (key != "s" && key != "s_ds" && key != "s_dp" && key != "s_dl")) return {};
    if (role == Qt::ForegroundRole) return QColor(*s < 0.25 ? Qt::white : Qt::black);
    return role == Qt::BackgroundRole ? QVariant(survivalColour(*s)) : QVariant();
}

}  // namespace

/// One index, as a filter shows it.
struct IndexPanel::Shown {
    Shown(IndexAnswer given, const IndexFilter& filter)
        : answer(std::move(given)),
          diagram(triangleDiagramOf(*answer.index, filter)),
          ranked(rankedDamages(*answer.index, filter)),
          rows(damagesByDraft(*answer.index, filter)) {
        const Project& project = *answer.ship->project;
        losses = indexLossTable(project, *answer.index, ranked);
        if (answer.index->isWithheld()) losses.notes = {"These figures are provisional, and add up to no index."};
        damages = indexDamageTable(project, *answer.index, rows);
        drafts = indexDraftTable(*answer.index);
        checks = passengerCheckTable(project, *answer.index);
    }

    IndexAnswer answer;
    TriangleDiagram diagram;
    std::vector<RankedDamage> ranked;
    std::vector<DamageAtDraft> rows;
    Table losses, damages, drafts, checks;
};

IndexPanel::IndexPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_headline(new IndexHeadline),
      m_draft(indexFilterBox("indexDraft", tr("The drafts to show"), {tr("All drafts"), "ds", "dp", "dl"})),
      m_side(indexFilterBox("indexSide", tr("The sides to show"), {tr("Both sides"), tr("Starboard"), tr("Port")})),
      m_colouring(
          indexFilterBox("indexColouring", tr("What colours each group of zones"), {tr("Mean s"), tr("Least s")})),
      m_allZones(indexButton("allZones", tr("All Zones"), tr("List the damages of every group of zones again"))),
      m_addCase(indexButton("addAsCase", tr("Add as Case"),
                            tr("Make a case that opens the compartments of the selected damage, and show it"))),
      m_triangles(new TriangleWidget),
      m_tabs(new QTabWidget),
      m_losses(addPage("indexLosses", tr("Index lost"))),
      m_damages(addPage("indexDamages", tr("p, r, v, s"))),
      m_drafts(addPage("indexDrafts", tr("Drafts"))),
      m_checks(addPage("indexChecks", tr("Reg. 8"))),
      m_notes(new QListWidget),
      m_follower(m_index, workspace.solves) {
    setWindowTitle(tr("Subdivision index"));
    m_notes->setObjectName("indexNotes");
    m_notes->setWordWrap(true);
    m_notes->setSpacing(3);
    m_notes->setFrameShape(QFrame::NoFrame);
    m_tabs->setObjectName("indexTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_notes, tr("Notes"));

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_triangles);
    splitter->addWidget(m_tabs);
    splitter->setSizes({4000, 6000});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeControls());
    layout->addWidget(splitter, 1);

    m_patience.setSingleShot(true);
    m_patience.setInterval(LiveWork::kPatience);
    connect(&m_patience, &QTimer::timeout, this, &IndexPanel::showStatus);
    m_index.showIn(*this);
    for (const auto signal : {&LiveWork::changed, &LiveWork::expired})
        connect(&m_index, signal, this, &IndexPanel::follow);
    connect(&workspace.solves, &SolveController::problemsChanged, this, &IndexPanel::follow);
    connect(&workspace.solves, &SolveController::busyChanged, this, [this] {
        if (isVisible() && !m_patience.isActive()) m_patience.start();
    });
    connect(&workspace.document, &Document::replaced, this, [this] {
        m_zones.reset();
        m_newest = {};
    });
    connect(&m_index, &LiveWork::progressed, this, [this](double share) {
        m_progress = share;
        if (!m_patience.isActive()) m_patience.start();
    });
    for (const QComboBox* box : {m_draft, m_side})
        connect(box, &QComboBox::currentIndexChanged, this, &IndexPanel::follow);
    connect(m_colouring, &QComboBox::currentIndexChanged, this, [this](int row) {
        TriangleDiagram diagram = m_triangles->diagram();
        diagram.showsLeast = row == 1;
        m_triangles->setDiagram(std::move(diagram));
    });
    connect(m_triangles, &TriangleWidget::chosen, this, &IndexPanel::chooseZones);
    connect(m_allZones, &QToolButton::clicked, this, [this] { chooseZones(std::nullopt); });
    connect(m_addCase, &QToolButton::clicked, this, &IndexPanel::addAsCase);
    connect(m_tabs, &QTabWidget::currentChanged, this, &IndexPanel::showStatus);
    present(nullptr);
}

IndexPanel::~IndexPanel() = default;

QLayout* IndexPanel::makeControls() {
    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(6, 3, 4, 3);
    controls->setSpacing(4);
    controls->addWidget(m_headline, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{m_colouring, m_draft, m_side, m_allZones, m_addCase})
        controls->addWidget(control);
    return controls;
}

TablePage IndexPanel::addPage(const QString& name, const QString& title) {
    const TablePage page(name, title);
    page.grid->setSelectionBehavior(QAbstractItemView::SelectRows);
    page.model->setStyler([page](std::size_t row, std::size_t column, int role) {
        return page.grid->isEnabled() ? survivalStyle(page.model->table(), row, column, role) : QVariant();
    });
    m_tabs->addTab(page.widget, title);
    connect(page.grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, &IndexPanel::selectCompartments);
    return page;
}

void IndexPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    follow();
    showStatus();
}

Live<IndexAnswer>::Work IndexPanel::indexWork() {
    const std::shared_ptr<const Ship> ship = m_follower.take();
    if (!ship) return {};
    return [ship, solver = m_workspace.solves.solver()](const Progress& progress) {
        return IndexAnswer{ship,
                           std::make_shared<const SubdivisionIndex>(subdivisionIndexOf(*ship, *solver, progress))};
    };
}

bool IndexPanel::showsCurrentIndex() const {
    return m_shown && m_index.value() && m_shown->answer.index == m_index.value()->index;
}

bool IndexPanel::isSettled() const {
    return showsCurrentIndex() && !m_tabling.isBusy();
}

IndexFilter IndexPanel::filter() const {
    IndexFilter chosen{.zones = m_zones};
    if (m_draft->currentIndex() > 0) chosen.draft = m_draft->currentIndex() - 1;
    if (m_side->currentIndex() > 0) chosen.side = m_side->currentIndex() == 1 ? Side::Starboard : Side::Port;
    return chosen;
}

void IndexPanel::follow() {
    if (const auto recent = m_index.recent()) m_newest = *recent;
    if (!m_index.failure().empty() || !m_workspace.solves.ship()) m_newest = {};
    if (!isVisible()) return;
    const IndexAnswer& answer = m_newest;
    if (!answer.index) {
        m_tabling.cancel();
        m_askedIndex.reset();
        return present(nullptr);
    }
    if (m_askedIndex && m_askedIndex->basis.zoneCount() != answer.index->basis.zoneCount()) m_zones.reset();
    if (m_zones && m_zones->last >= answer.index->basis.zoneCount()) m_zones.reset();
    if (answer.index != m_askedIndex || filter() != m_askedFilter) {
        m_askedIndex = answer.index;
        m_askedFilter = filter();
        m_tabling.run(
            [answer, asked = m_askedFilter](const Progress&) { return std::make_shared<const Shown>(answer, asked); },
            [this](std::shared_ptr<const Shown> shown) { present(std::move(shown)); });
    }
    m_addCase->setEnabled(false);
    if (!m_patience.isActive()) m_patience.start();
}

void IndexPanel::present(std::shared_ptr<const Shown> shown) {
    const auto fill = [&](const TablePage& page, Table Shown::*table) {
        page.grid->clearSelection();
        page.present(shown ? std::shared_ptr<const Table>(shown, &((*shown).*table)) : std::shared_ptr<const Table>());
    };
    fill(m_losses, &Shown::losses);
    fill(m_damages, &Shown::damages);
    fill(m_drafts, &Shown::drafts);
    fill(m_checks, &Shown::checks);
    const auto isWithheld = [](const auto& each) { return each && each->answer.index->isWithheld(); };
    if (isWithheld(shown) != isWithheld(m_shown)) m_tabs->setCurrentIndex(isWithheld(shown) ? NotesTab : LossesTab);
    m_shown = std::move(shown);
    m_progress = 0.0;

    TriangleDiagram diagram = m_shown ? m_shown->diagram : TriangleDiagram{};
    diagram.showsLeast = m_colouring->currentIndex() == 1;
    m_triangles->setDiagram(std::move(diagram));
    if (m_shown) m_tabs->setTabVisible(ChecksTab, !m_shown->checks.rows.empty());
    if (std::exchange(m_selectsWorst, false) && m_shown) {
        if (m_tabs->currentIndex() != DamagesTab) m_tabs->setCurrentIndex(LossesTab);
        (m_tabs->currentIndex() == LossesTab ? m_losses : m_damages).grid->selectRow(0);
    }
    showNotes();
    showStatus();
}

void IndexPanel::showStatus() {
    const bool isCurrent = showsCurrentIndex();
    m_triangles->setOutdated(!isCurrent || m_shown->answer.index->isWithheld());
    m_tabs->setEnabled(isCurrent || !m_shown);
    m_allZones->setEnabled(m_zones.has_value());
    m_addCase->setEnabled(isCurrent && chosenDamage());

    const SubdivisionIndex* index = m_shown ? m_shown->answer.index.get() : nullptr;
    if (index && isCurrent) {
        m_headline->showIndex(*index);
    } else {
        m_headline->showAbsence(index, whyNotCurrent(), !m_index.failure().empty());
    }
    m_losses.grid->setPlaceholder(m_headline->details());
}

QString IndexPanel::whyNotCurrent() const {
    if (const Problems& refusal = m_index.failure(); !refusal.empty()) return indexNoteText(refusal.front());
    const SolveController& solves = m_workspace.solves;
    if (!solves.ship() || (!solves.isShipCurrent() && !solves.isBusy())) return whyNoAnswer(m_workspace);
    return m_progress > 0.0 ? tr("Working out the index… %1 %").arg(qRound(100.0 * m_progress))
                            : tr("Working out the index…");
}

void IndexPanel::showNotes() {
    m_notes->clear();
    Problems notes = m_shown ? m_shown->answer.index->notes : m_index.failure();
    std::ranges::stable_sort(notes, std::greater(), &Problem::severity);
    for (const Problem& note : notes) m_notes->addItem(new QListWidgetItem(iconOf(note.severity), indexNoteText(note)));
    const bool warns = !notes.empty() && notes.front().severity != Severity::Note;
    m_tabs->setTabIcon(NotesTab, warns ? iconOf(notes.front().severity) : QIcon());
    m_tabs->setTabText(NotesTab, notes.empty() ? tr("Notes") : tr("Notes (%1)").arg(notes.size()));
    if (m_shown)
        for (const std::string& paragraph : indexMethodText(*m_shown->answer.index))
            m_notes->addItem(qString(paragraph));
}

void IndexPanel::chooseZones(std::optional<ZoneGroup> zones) {
    m_selectsWorst = zones.has_value();
    m_zones = zones;
    follow();
}

std::optional<DamageAtDraft> IndexPanel::chosenDamage() const {
    const bool isRanked = m_tabs->currentIndex() == LossesTab;
    if (!m_shown || (!isRanked && m_tabs->currentIndex() != DamagesTab)) return std::nullopt;
    const TablePage& page = isRanked ? m_losses : m_damages;
    const std::vector<int> rows = page.grid->selectedRows();
    if (rows.size() != 1) return std::nullopt;
    const std::size_t row = page.model->sourceRow(rows.front());
    return isRanked ? DamageAtDraft{m_shown->ranked[row].damage, m_shown->ranked[row].draft} : m_shown->rows[row];
}

void IndexPanel::selectCompartments() {
    showStatus();
    const Survival* survival = nullptr;
    if (const std::optional<DamageAtDraft> chosen = chosenDamage())
        survival = m_shown->answer.index->survivalOf(chosen->damage, chosen->draft);
    if (const std::vector<int> rows = m_checks.grid->selectedRows();
        m_tabs->currentIndex() == ChecksTab && rows.size() == 1) {
        const SubdivisionIndex& index = *m_shown->answer.index;
        survival = &index.survivals[index.checks[m_checks.model->sourceRow(rows.front())].survival];
    }
    if (m_shown) m_losses.notes->setNotes(m_shown->losses.notes);
    if (survival == nullptr) return;
    if (m_tabs->currentIndex() == LossesTab)  // whose last columns may be out of sight
        m_losses.notes->setNotes({survivalText(*m_shown->answer.ship->project, *survival)});
    std::vector<CompartmentId> compartments;
    for (const std::size_t compartment : survival->compartments) {
        const CompartmentId& id = m_shown->answer.ship->project->compartments[compartment].id;
        if (findById(m_workspace.document.project().compartments, id) != nullptr) compartments.push_back(id);
    }
    m_workspace.selection.setCompartments(std::move(compartments));
}

void IndexPanel::addAsCase() {
    const std::optional<DamageAtDraft> chosen = chosenDamage();
    if (!chosen || !isSettled()) return;
    const std::shared_ptr<const SubdivisionIndex> index = m_shown->answer.index;
    const Project& project = m_workspace.document.project();
    const Case made = caseOfDamage(project, *index, chosen->damage, chosen->draft);
    const auto same = std::ranges::find_if(
        project.cases(), [&](const Case& each) { return each.name == made.name && each.damage == made.damage; });
    const CaseId id = same == project.cases().end() ? made.id : same->id;
    if (same == project.cases().end())
        m_workspace.document.edit(tr("Add case %1").arg(qString(id.text)),
                                  [&](Project& p) { addCaseKeepingIntact(p, made); });
    m_workspace.selection.setCurrent(
        {index->basis.conditions[chosen->draft].id.value_or(m_workspace.selection.current().condition), id});
}

}  // namespace floodline
