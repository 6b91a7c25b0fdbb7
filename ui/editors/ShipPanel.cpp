#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include "ui/document/Workspace.h"
#include "ui/editors/CommonFields.h"
#include "ui/editors/MeshFiles.h"
#include "ui/editors/Models.h"
#include "ui/editors/PanelParts.h"
#include "ui/editors/Panels.h"
#include "ui/editors/ValueEdit.h"
#include "ui/paint/Strings.h"
#include "ui/sheet/GridModel.h"
#include "ui/sheet/GridPane.h"
#include "ui/sheet/GridView.h"
#include "ui/sheet/Notice.h"
#include "ui/start/StartDialogs.h"
#include "ui/widgets/PlainText.h"

namespace floodline {
namespace {

class ShipPanel final : public EditorPanel {
public:
    ShipPanel(Workspace& workspace, QWidget* parent) : EditorPanel(parent), m_workspace(workspace) {
        setWindowTitle(tr("Ship"));
        m_scroll->setWidget(m_form->parentWidget());
        m_scroll->setWidgetResizable(true);
        m_scroll->setFrameShape(QFrame::NoFrame);
        m_form->setVerticalSpacing(4);
        addParticulars();
        addHull();
        addAppendageCommands();
        stackIn(*this, {new AdaptiveSplitter(m_scroll, m_appendages, 50)});
        connect(&workspace.document, &Document::changed, this, &ShipPanel::showHull);
        connect(&workspace.solves, &SolveController::shipChanged, this, &ShipPanel::showHull);
        showHull();
    }

    bool reveal(const std::string& pointer) override {
        if (m_appendages->reveal(pointer)) return true;
        if (pointer.empty()) return false;
        for (ValueEdit* edit : m_edits) {
            if (pointer == "/hull" || !edit->reveal(pointer)) continue;
            m_scroll->ensureWidgetVisible(edit);
            return true;
        }
        if (pointer != "/hull" && !pointer.starts_with("/hull/")) return false;
        QWidget* target = m_deck->isHidden() || pointer == "/hull/file" ? static_cast<QWidget*>(m_revise) : m_deck;
        target->setFocus();
        m_scroll->ensureWidgetVisible(target);
        return true;
    }

private:
    const Project& project() const { return m_workspace.document.project(); }

    ValueEdit* addValue(ValueEdit::Binding binding, const QString& help = {}) {
        auto* edit = new ValueEdit(m_workspace, std::move(binding), *m_notice);
        edit->setToolTip(toolTipText(help));
        m_form->addRow(edit->label(), edit);
        return m_edits.emplace_back(edit);
    }

    void addParticulars() {
        addValue({tr("Name"), "", "/name", [](const Project& p) -> Cell { return p.name(); },
                  [](Project& p, const Input& input) { p.name() = input.text; }});
        addValue({tr("Water density"), "t/m³", "/water_density",
                  [](const Project& p) -> Cell { return p.waterDensity; },
                  [](Project& p, const Input& input) { p.waterDensity = input.density(); }});
        m_aft = addPerpendicular(tr("Aft perpendicular"), "/perpendiculars/aft", &Perpendiculars::aft);
        m_forward = addPerpendicular(tr("Forward perpendicular"), "/perpendiculars/forward", &Perpendiculars::forward);
    }

    ValueEdit* addPerpendicular(const QString& title, const char* pointer, double Perpendiculars::*end) {
        const auto read = [end](const Project& p) { return p.perpendiculars ? Cell(*p.perpendiculars.*end) : Cell(); };
        const auto write = [this, end](Project& p, const Input& input) {
            if (input.text.empty()) return p.perpendiculars.reset();
            const std::shared_ptr<const Ship> ship = m_workspace.solves.ship();
            if (!p.perpendiculars && !ship) refuse("The hull must be readable first.");
            Perpendiculars both = p.perpendiculars ? *p.perpendiculars : ship->geometry->perpendiculars;
            both.*end = input.number(Quantity::Length);
            if (both.aft >= both.forward) refuse("The forward perpendicular must have the greater x.");
            p.perpendiculars = both;
        };
        return addValue({title, "m", pointer, read, write},
                        tr("Its x, where the draft is read. Clear it to take both from the ends of the hull."));
    }

    void addBargeDimension(const QString& title, const char* pointer, double Barge::*dimension) {
        const auto read = [dimension](const Project& p) {
            const auto* barge = std::get_if<Barge>(&p.hull.form);
            return barge ? Cell(barge->*dimension) : Cell();
        };
        const auto write = [dimension](Project& p, const Input& input) {
            auto* barge = std::get_if<Barge>(&p.hull.form);
            if (!barge) return;
            const double value = input.number(Quantity::Length, Range::Positive);
            if (dimension == &Barge::length && p.perpendiculars && p.perpendiculars->forward == barge->length)
                p.perpendiculars->forward = value;
            barge->*dimension = value;
        };
        m_bargeEdits.push_back(addValue({title, "m", pointer, read, write}));
    }

    void addHull() {
        m_hull->setObjectName("hull");
        m_hull->setWordWrap(true);
        auto* replace = new QPushButton(tr("Other File…"));
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(m_revise);
        buttons->addWidget(replace);
        buttons->addStretch();
        m_form->addRow(tr("Hull"), m_hull);
        m_form->addRow(buttons);
        m_deck->setObjectName("deckConfirmed");
        m_deck->setToolTip(
            toolTipText(tr("The file has no deck, so one was added. Until you confirm that it is "
                           "watertight, a result that puts its rim under water carries a warning.")));
        m_form->addRow(m_deck);
        addBargeDimension(tr("Length"), "/hull/barge/length", &Barge::length);
        addBargeDimension(tr("Breadth"), "/hull/barge/breadth", &Barge::breadth);
        addBargeDimension(tr("Depth"), "/hull/barge/depth", &Barge::depth);
        addValue({tr("Shell thickness"), "m", "/hull/shell_thickness",
                  [](const Project& p) -> Cell { return p.hull.shellThickness; }, writeShellThickness},
                 tr("Added outside the moulded hull. It may be typed as 12 mm."));

        connect(m_revise, &QPushButton::clicked, this, [this] { reviseHullOf(project()); });
        connect(replace, &QPushButton::clicked, this, &ShipPanel::replaceHull);
        connect(m_deck, &QCheckBox::clicked, this, [this](bool confirmed) {
            m_workspace.document.edit(tr("Confirm the deck"), [confirmed](Project& p) {
                if (auto* mesh = std::get_if<MeshSource>(&p.hull.form)) mesh->deckConfirmed = confirmed;
            });
        });
    }

    static void writeShellThickness(Project& edited, const Input& input) {
        const double thickness = input.text.empty() ? 0.0 : input.number(Quantity::Length, Range::NotNegative);
        if (thickness >= 1.0) refuse("No shell is " + fullText(thickness) + " m thick. Type metres, or add mm.");
        edited.hull.shellThickness = thickness;
    }

    void reviseHullOf(const Project& draft) {
        if (const std::optional<Project> revised = reviseHull(Project(draft), this))
            m_workspace.document.edit(tr("Change the hull"), [&revised](Project& p) { p = *revised; });
    }

    void replaceHull() {
        Project draft = project();
        const auto* old = std::get_if<MeshSource>(&draft.hull.form);
        const std::optional<MeshSource> source = askForOtherFile(this, old ? *old : MeshSource());
        if (!source) return;
        draft.hull.form = *source;
        reviseHullOf(draft);
    }

    void addAppendageCommands() {
        QAction* import = m_appendages->addCommand("file", tr("&Meshes…"), tr("Add appendages from mesh files"));
        connect(import, &QAction::triggered, this, [this] {
            const std::vector<MeshSource> meshes = askForMeshes(this, project());
            m_appendages->model().edit(tr("Import appendages"), [&](Project& p) {
                for (const MeshSource& mesh : meshes) p.hull.appendages.push_back({meshName(mesh), mesh});
            });
        });
    }

    void showHull() {
        const auto* mesh = std::get_if<MeshSource>(&project().hull.form);
        const std::shared_ptr<const Ship> ship = m_workspace.solves.ship();
        const ImportedMesh* moulded = ship ? ship->geometry->moulded.get() : nullptr;
        QString text = mesh ? qPath(mesh->file.filename()) : tr("Box-shaped barge");
        QStringList details{mesh ? qPath(mesh->file) : QString()};
        if (mesh && moulded) {
            for (const Repair& repair : moulded->repairs) details << qString(repair.description);
            if (const std::size_t repairs = moulded->repairs.size(); repairs > 0)
                text += repairs == 1 ? tr(", with 1 repair") : tr(", with %1 repairs").arg(repairs);
        }
        m_hull->setText(text);
        m_hull->setToolTip(toolTipText(details.join('\n')));
        m_revise->setText(mesh ? tr("Unit, Axes and Repairs…") : tr("Dimensions…"));
        m_deck->setChecked(mesh && mesh->deckConfirmed);
        m_form->setRowVisible(m_deck, mesh && (mesh->deckConfirmed || (moulded && !moulded->assumedRim.empty())));
        for (ValueEdit* edit : m_bargeEdits) m_form->setRowVisible(edit, !mesh);
        const auto hint = [](double x) { return tr("%1, the end of the hull").arg(x, 0, 'f', 3); };
        m_aft->setPlaceholderText(ship ? hint(ship->geometry->perpendiculars.aft) : QString());
        m_forward->setPlaceholderText(ship ? hint(ship->geometry->perpendiculars.forward) : QString());
    }

    Workspace& m_workspace;
    QScrollArea* m_scroll = new QScrollArea;
    QFormLayout* m_form = new QFormLayout(new QWidget);
    Notice* m_notice = new Notice(*this);
    QLabel* m_hull = plainLabel();
    QPushButton* m_revise = new QPushButton;
    QCheckBox* m_deck = new QCheckBox(tr("The assumed deck is watertight"));
    GridPane* m_appendages = new GridPane(makeAppendagesModel(m_workspace), "appendages",
                                          tr("A rudder, a skeg or a thruster tunnel that the hull lacks"));
    std::vector<ValueEdit*> m_edits, m_bargeEdits;
    ValueEdit* m_aft = nullptr;
    ValueEdit* m_forward = nullptr;
};

}  // namespace

EditorPanel* makeShipPanel(Workspace& workspace, QWidget* parent) {
    return new ShipPanel(workspace, parent);
}

}  // namespace floodline
