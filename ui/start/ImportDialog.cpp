#include "ui/start/ImportDialog.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

#include "model/formats/MeshFormats.h"
#include "model/formats/offsets/OffsetReading.h"
#include "ui/paint/Ink.h"
#include "ui/paint/Strings.h"
#include "ui/start/LoadingForm.h"
#include "ui/start/NumberEdit.h"
#include "ui/start/PartsForm.h"
#include "ui/start/SourceForm.h"
#include "ui/views/vtk/SceneView.h"
#include "ui/widgets/Findings.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/TablePreview.h"

namespace floodline {
namespace {

constexpr int kHullPage = 0, kLoadingPage = 1;

QString importTitle(ImportPurpose purpose) {
    if (purpose == ImportPurpose::NewProject) return ImportDialog::tr("New Project from a Hull");
    return purpose == ImportPurpose::Hull ? ImportDialog::tr("Hull") : ImportDialog::tr("Compartment Mesh");
}

/// Red and orange stand for open edges and an assumed deck.
QColor repairColour(std::size_t index) {
    constexpr std::array<std::size_t, 4> kSeries{0, 2, 3, 5};
    return seriesColour(kSeries[index % kSeries.size()]);
}

QString volumeText(double volume) {
    return volume < 100.0 ? QString::number(volume, 'g', 5) : QString::number(volume, 'f', 1);
}

}  // namespace

ImportDialog::ImportDialog(Project project, ImportPurpose purpose, QWidget* parent)
    : PreviewDialog(importTitle(purpose), parent),
      m_original(std::move(project)),
      m_purpose(purpose),
      m_pages(new QStackedWidget),
      m_source(new SourceForm(std::get<MeshSource>(m_original.hull.form))),
      m_parts(new PartsForm(purpose)),
      m_aft(new NumberEdit("aft", tr("Aft perpendicular"), Quantity::Length)),
      m_forward(new NumberEdit("forward", tr("Forward perpendicular"), Quantity::Length)),
      m_loading(new LoadingForm),
      m_deckConfirmed(new QCheckBox(tr("The assumed deck (orange) is &watertight"))),
      m_showOpenEdges(new QPushButton(tr("&Zoom to the Open Edges"))),
      m_cutTop(new QPushButton),
      m_back(addButton("back", tr("&Back"))),
      m_skip(addButton("skip", tr("Create &Unloaded"))),
      m_cells(new TablePreview(std::get<MeshSource>(m_original.hull.form).table.columns)) {
    setObjectName("importDialog");
    addPages();
    addPreviewControls();

    connect(m_source, &SourceForm::edited, this, &ImportDialog::read);
    connect(m_parts, &PartsForm::edited, this, &ImportDialog::read);
    connect(m_cells, &TablePreview::edited, this, &ImportDialog::read);
    connect(&background(), &Background::progressed, this, [this](double share) {
        if (!m_reading) view().withdraw(tr("Reading… %1 %").arg(qRound(100.0 * share)));
    });
    connect(&m_tabulating, &Background::failed, this, [this] { m_cells->showTable(nullptr, {}, {}); });
    connect(m_source, &SourceForm::fileChanged, this, [this] {
        m_listing.cancel();
        m_arePartsListed = false;
        m_parts->setParts({});
        m_source->setTabVisible(m_source->indexOf(m_parts), false);
        m_deckConfirmed->setChecked(false);
        m_cells->forgetChoices();
        read();
    });
    for (NumberEdit* field : {m_aft, m_forward})
        connect(field, &QLineEdit::textEdited, this, &ImportDialog::showReading);
    connect(m_loading, &LoadingForm::edited, this, &ImportDialog::tryLoading);
    connect(m_back, &QPushButton::clicked, this, [this] {
        background().cancel();
        turnToPage(kHullPage);
        showReading();
    });
    connect(m_skip, &QPushButton::clicked, this, [this] {
        background().cancel();
        conclude(m_unloaded);
        accept();
    });
    connect(this, &QDialog::finished, &m_listing, &Background::cancel);
    turnToPage(kHullPage);
    read();
}

void ImportDialog::addPages() {
    if (m_purpose == ImportPurpose::Compartment) {
        for (NumberEdit* field : {m_aft, m_forward}) {
            field->setParent(this);
            field->hide();
        }
    } else {
        QFormLayout& form = m_source->placement();
        QLabel* note =
            plainLabel(tr("Drafts are read at the perpendiculars. They are suggested from the waterline "
                          "until you type your own."));
        note->setWordWrap(true);
        form.addItem(new QSpacerItem(0, 12));
        form.addRow(note);
        form.addRow(tr("&Aft, x (m)"), m_aft);
        form.addRow(tr("&Forward, x (m)"), m_forward);
    }
    m_source->setTabVisible(m_source->addTab(m_parts, tr("Parts")), false);
    auto* loading = new QGroupBox(tr("Loading"));
    (new QVBoxLayout(loading))->addWidget(m_loading);
    m_pages->addWidget(m_source);
    m_pages->addWidget(loading);
    m_pages->setFixedWidth(52 * fontMetrics().averageCharWidth());
    formColumn().addWidget(m_pages);
}

void ImportDialog::addPreviewControls() {
    m_deckConfirmed->setObjectName("deckConfirmed");
    m_deckConfirmed->setChecked(std::get<MeshSource>(m_original.hull.form).deckConfirmed);
    m_deckConfirmed->setToolTip(
        tr("Until you confirm this, every result that puts its rim under water carries a warning"));
    m_showOpenEdges->setObjectName("showOpenEdges");
    m_showOpenEdges->setAutoDefault(false);
    previewColumn().addWidget(m_deckConfirmed);
    previewColumn().addWidget(m_showOpenEdges, 0, Qt::AlignLeft);
    m_cutTop->setObjectName("cutTop");
    m_cutTop->setAutoDefault(false);
    previewColumn().addWidget(m_cutTop, 0, Qt::AlignLeft);
    previewColumn().insertWidget(1, m_cells, 1);
    connect(m_cutTop, &QPushButton::clicked, this, [this] {
        if (m_reading && m_reading->mesh->suggestedTop) m_source->setTop(*m_reading->mesh->suggestedTop);
    });
    connect(m_deckConfirmed, &QCheckBox::clicked, this, &ImportDialog::showReading);
    connect(m_showOpenEdges, &QPushButton::clicked, this, &ImportDialog::showOpenEdges);
}

void ImportDialog::turnToPage(int page) {
    const bool isLoading = page == kLoadingPage;
    m_pages->setCurrentIndex(page);
    m_back->setVisible(isLoading);
    m_skip->setVisible(isLoading);
    m_deckConfirmed->hide();
    m_showOpenEdges->hide();
    m_cutTop->hide();
    m_cells->setVisible(!isLoading && m_source->isTable());
    const QString firstStep = m_purpose == ImportPurpose::NewProject ? tr("Next: Loading") : tr("OK");
    nextButton().setText(isLoading ? tr("Create Project") : firstStep);
    (isLoading ? static_cast<QWidget*>(m_loading) : m_source)->setFocus(Qt::TabFocusReason);
}

void ImportDialog::goOn() {
    if (m_purpose != ImportPurpose::NewProject || m_pages->currentIndex() == kLoadingPage) return accept();
    m_unloaded = project();
    m_loading->suggestFor(view().exhibit().scene->bounds, m_unloaded.waterDensity);
    turnToPage(kLoadingPage);
    tryLoading();
}

void ImportDialog::read() {
    m_reading.reset();
    view().withdraw(tr("Reading…"));
    attempt([this] {
        MeshSource source = m_source->source();
        std::ranges::copy_if(
            m_cells->choices(), std::back_inserter(source.table.columns),
            [](const ColumnChoice& choice) { return offset_topics::answersTo(choice.column).empty(); });
        showCells(source);
        background().run(
            [trials = builder(), request = ReadingRequest{m_purpose, m_original, source, m_parts->roles()}](
                const Progress& progress) { return readHull(request, *trials, progress); },
            [this](HullReading reading) { takeReading(std::move(reading)); });
    });
}

void ImportDialog::showCells(const MeshSource& source) {
    m_cells->setVisible(m_source->isTable());
    if (!m_source->isTable()) return;
    m_tabulating.run(
        [source](const Progress&) { return std::make_shared<const TextGrid>(readGrid(source.file, source.table)); },
        [this](std::shared_ptr<const TextGrid> grid) {
            m_cells->showTable(std::move(grid), {.titles = {"x", "y", "z", "station", "waterline"}}, {});
        });
}

/// It takes a further reading of the file, so it comes after the first preview.
void ImportDialog::listParts() {
    if (!m_reading || std::exchange(m_arePartsListed, true)) return;
    m_listing.run(
        [source = std::get<MeshSource>(m_reading->project.hull.form)](const Progress& progress) {
            return partNames(readSurface(
                MeshSource{.file = source.file, .checksum = source.checksum, .table = source.table}, progress));
        },
        [this, used = m_reading->project](const std::vector<std::string>& names) {
            m_parts->setParts(names);
            m_parts->showRolesIn(m_reading ? m_reading->project : used);
            m_source->setTabText(m_source->indexOf(m_parts), tr("Parts (%1)").arg(names.size()));
            m_source->setTabVisible(m_source->indexOf(m_parts), names.size() > 1);
        });
}

void ImportDialog::takeReading(HullReading reading) {
    m_source->showRepairs(reading.mesh->repairs);
    m_parts->showRolesIn(reading.project);
    if (reading.scene) {
        const Bounds& hull = reading.scene->bounds;
        const Perpendiculars ends = reading.project.perpendiculars.value_or(Perpendiculars{hull.min.x, hull.max.x});
        m_aft->suggest(ends.aft, hull.size().x);
        m_forward->suggest(ends.forward, hull.size().x);
    }
    m_reading = std::move(reading);
    listParts();
    showReading();
}

Project ImportDialog::withTypedValues(Project project) const {
    std::get<MeshSource>(project.hull.form).deckConfirmed = m_deckConfirmed->isChecked();
    if (!m_aft->isModified() && !m_forward->isModified()) return project;
    Perpendiculars ends = project.perpendiculars.value_or(Perpendiculars());
    ends.aft = m_aft->value();
    ends.forward = m_forward->value();
    if (ends.forward <= ends.aft)
        throw InputError({}, tr("Forward perpendicular").toStdString(),
                         tr("it must lie ahead of the aft one").toStdString());
    project.perpendiculars = ends;
    return project;
}

void ImportDialog::showReading() {
    if (!m_reading) return;
    const HullReading& reading = *m_reading;
    const ImportedMesh& mesh = *reading.mesh;
    m_deckConfirmed->setVisible(!mesh.assumedRim.empty() && !reading.isRefused());
    m_showOpenEdges->setVisible(!mesh.openEdges.empty() && view().canRender());
    m_cutTop->setVisible(mesh.suggestedTop && !reading.isRefused());
    m_cutTop->setText(tr("&Cut Off What Stands Above z = %1 m").arg(mesh.suggestedTop.value_or(0.0)));
    if (!reading.scene) return refuse(reading.problems);

    std::vector<Finding> found = findingsOf(reading.problems);
    Look look{.solidHull = reading.scene->compartments.empty(), .labels = CompartmentLabels::All};
    for (std::size_t i = 0; i < mesh.repairs.size(); ++i) {
        Finding& finding = found.emplace_back(Finding{qString(mesh.repairs[i].description)});
        if (!reading.repairLines[i] || mesh.repairs[i].edges == mesh.assumedRim) continue;
        finding.colour = repairColour(look.marks.size());
        look.marks.push_back({finding.colour, reading.repairLines[i]});
    }
    try {
        Project typed = withTypedValues(reading.project);
        view().setLook(std::move(look));
        view().setExhibit(exhibitOf(reading, typed));
        findings().set(std::move(found));
        conclude(reading.isRefused() ? std::nullopt : std::optional(std::move(typed)));
    } catch (const InputError& error) {
        refuse(error.problems());
    }
}

Exhibit ImportDialog::exhibitOf(const HullReading& reading, const Project& project) const {
    const Bounds& bounds = reading.scene->bounds;
    Exhibit exhibit{
        .scene = reading.scene, .caption = {sizeText(bounds)}, .isDeckConfirmed = m_deckConfirmed->isChecked()};
    const std::size_t triangles = reading.mesh->mesh.triangles.size();
    if (reading.isRefused()) {
        exhibit.caption.detail = tr("%1 triangles").arg(triangles);
        exhibit.caption.alert = tr("This surface encloses no volume that can be trusted.");
        exhibit.caption.severity = Severity::Error;
        if (!reading.mesh->openEdges.empty()) exhibit.tags = {{tr("Open here"), reading.mesh->openEdges.front()[0]}};
        return exhibit;
    }
    exhibit.caption.detail = tr("%1 m³ in all  ·  %2 triangles").arg(volumeText(reading.volume)).arg(triangles);
    if (reading.mesh->isUnitAssumed && m_purpose != ImportPurpose::Compartment) {
        exhibit.caption.alert = tr("The file names no unit, so metres are assumed. Check her size.");
        exhibit.caption.severity = Severity::Warning;
    }
    if (project.perpendiculars) exhibit.tags = perpendicularTags(*project.perpendiculars, bounds);
    return exhibit;
}

void ImportDialog::tryLoading() {
    attempt([this] {
        FirstLoad load = m_loading->load();
        if (m_reading) load.contents = m_reading->contents;
        load.movesPerpendiculars = !m_aft->isModified() && !m_forward->isModified();
        background().run([trials = builder(), unloaded = m_unloaded,
                          load](const Progress& progress) { return trials->build(unloaded, load, progress); },
                         [this](Trial trial) {
                             m_loading->showOutcome(trial);
                             takeTrial(std::move(trial));
                         });
    });
}

void ImportDialog::showOpenEdges() {
    if (!m_reading || !m_reading->scene) return;
    Bounds trouble;
    for (const Segment& edge : m_reading->mesh->openEdges)
        for (const Vec3 end : edge) trouble.include(end);
    const double margin = 0.01 * length(m_reading->scene->bounds.size());
    view().fit(Bounds{trouble.min - Vec3{margin, margin, margin}, trouble.max + Vec3{margin, margin, margin}});
}

}  // namespace floodline
