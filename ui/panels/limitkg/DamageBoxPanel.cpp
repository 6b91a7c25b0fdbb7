#include <fmt/format.h>

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "compute/damage/GeneratedCases.h"
#include "compute/table/Fields.h"
#include "model/project/Edits.h"
#include "ui/document/CaseEdits.h"
#include "ui/document/Workspace.h"
#include "ui/editors/CommonFields.h"
#include "ui/paint/Strings.h"
#include "ui/panels/SubjectPanels.h"
#include "ui/sheet/GridView.h"
#include "ui/sheet/Notice.h"
#include "ui/sheet/ResultModel.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

/// Only the worker touches it.
struct KeptReach {
    std::shared_ptr<const ShipGeometry> geometry;
    std::unique_ptr<CompartmentReach> reach;
};

struct BoxAnswer {
    std::vector<std::size_t> compartments;
    std::vector<CompartmentId> ids;
    std::optional<CaseId> existing;  ///< a case that opens just these
    Table table;
};

struct ReachedCompartment {
    const Compartment* compartment = nullptr;
    double volume = 0.0;
};

BoxAnswer compartmentsInBox(const Ship& ship, const Bounds& box, KeptReach& kept) {
    static const Fields<ReachedCompartment> kFields = {
        {{"id", "Compartment"}, [](const ReachedCompartment& row) { return row.compartment->id.text; }},
        {{"name", "Name"}, [](const ReachedCompartment& row) { return row.compartment->name; }},
        {{"permeability", "Permeability", "", 2},
         [](const ReachedCompartment& row) { return permeabilityOf(*row.compartment); }},
        {{"volume_m3", "Floodable", "m³", 1},
         [](const ReachedCompartment& row) { return permeabilityOf(*row.compartment) * row.volume; }}};
    if (kept.geometry != ship.geometry)
        kept = {ship.geometry, std::make_unique<CompartmentReach>(*ship.geometry, ship.hull().centre().z)};
    BoxAnswer answer{kept.reach->compartmentsIn(box)};
    std::vector<ReachedCompartment> rows;
    rows.reserve(answer.compartments.size());
    for (const std::size_t compartment : answer.compartments)
        rows.push_back({&ship.project->compartments[compartment], ship.compartment(compartment).volume()});
    for (const ReachedCompartment& row : rows) answer.ids.push_back(row.compartment->id);
    answer.table = tableOf("reached_rooms", "Compartments that the box reaches", kFields, rows);
    addTotals(answer.table, {"volume_m3"});
    for (const Case& given : ship.project->cases())
        if (!rows.empty() && given.damage.size() == rows.size() &&
            onlyOpenedCompartments(ship, given) == answer.compartments)
            answer.existing = given.id;
    return answer;
}

/// A side damage amidships to starboard, of the size that tankers must survive, in round figures.
Bounds firstDamageBox(const Ship& ship) {
    const Bounds hull = ship.hull().bounds();
    const Vec3 size = hull.size();
    const double length = std::min({std::cbrt(size.x * size.x) / 3.0, 14.5, 0.1 * size.x});
    Bounds box{{hull.centre().x - 0.5 * length, hull.min.y - 0.05 * size.y, hull.min.z},
               {hull.centre().x + 0.5 * length, hull.min.y + 0.2 * size.y, hull.max.z}};
    const double perMetre = size.y > 5.0 ? 10.0 : 1000.0;
    for (Vec3* corner : {&box.min, &box.max})
        for (const Axis axis : {Axis::X, Axis::Y, Axis::Z})
            (*corner)[axis] = std::round((*corner)[axis] * perMetre) / perMetre;
    return box;
}

class DamageBoxPanel final : public QWidget {
public:
    explicit DamageBoxPanel(Workspace& workspace) : m_workspace(workspace) {
        setWindowTitle(tr("Damage box"));
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addLayout(makeForm());
        layout->addWidget(m_grid, 1);
        m_grid->setObjectName("reachedRooms");
        m_notice = new Notice(*m_grid);

        connect(m_add, &QPushButton::clicked, this, &DamageBoxPanel::addCase);
        connect(m_show, &QPushButton::clicked, this, [this] { m_workspace.tools.setDamageBox(m_box); });
        connect(&workspace.tools, &ViewTools::damageBoxChanged, this, &DamageBoxPanel::followView);
        connect(&workspace.solves, &SolveController::shipChanged, this, &DamageBoxPanel::refresh);
        connect(&workspace.document, &Document::changed, this, &DamageBoxPanel::refresh);
        connect(&workspace.document, &Document::replaced, this, [this] {
            m_box.reset();
            m_workspace.tools.setDamageBox({});
        });
        connect(&m_reached, &LiveWork::changed, this, &DamageBoxPanel::present);
        m_reached.showIn(*this);
    }

protected:
    void showEvent(QShowEvent* event) override {
        QWidget::showEvent(event);
        m_workspace.tools.setDamageBox(m_box);
        refresh();
    }

    void hideEvent(QHideEvent* event) override {
        QWidget::hideEvent(event);
        m_workspace.tools.setDamageBox({});
        m_workspace.tools.setReachedCompartments({});
    }

private:
    struct BoxFace {
        QLineEdit* edit = nullptr;
        Axis axis = Axis::X;
        Vec3 Bounds::*corner = nullptr;
    };

    QLayout* makeForm() {
        auto* form = new QGridLayout;
        form->setContentsMargins(8, 6, 4, 6);
        QLabel* help =
            plainLabel(tr("Drag the box or its faces in the 3D view, or type its limits: metres, frames or "
                          "bulkheads."));
        help->setWordWrap(true);
        form->addWidget(help, 0, 0, 1, 4);
        const QStringList titles{tr("Aft"), tr("Forward"), tr("Starboard"), tr("Port"), tr("Bottom"), tr("Top")};
        for (int i = 0; i < titles.size(); ++i) {
            const BoxFace face{new QLineEdit, static_cast<Axis>(i / 2), i % 2 == 0 ? &Bounds::min : &Bounds::max};
            face.edit->setObjectName(QString("boxLimit%1").arg(i));
            face.edit->setAccessibleName(titles[i]);
            face.edit->setMaximumWidth(90);
            form->addWidget(plainLabel(QString("%1 %2").arg(titles[i]).arg("xyz"[i / 2])), 1 + i / 2, 2 * (i % 2));
            form->addWidget(face.edit, 1 + i / 2, 2 * (i % 2) + 1);
            connect(face.edit, &QLineEdit::editingFinished, this, [this, face] { takeTyped(face); });
            m_faces.push_back(face);
        }
        m_add->setObjectName("addBoxCase");
        m_add->setEnabled(false);
        form->addWidget(m_show, 4, 0, 1, 2);
        form->addWidget(m_add, 4, 2, 1, 2);
        form->setRowStretch(5, 1);
        return form;
    }

    /// A limit that passes its opposite takes that along, so the box can be moved by typing either first.
    void takeTyped(const BoxFace& face) {
        if (!face.edit->isModified() || !m_box) return;
        face.edit->setModified(false);
        Bounds box = *m_box;
        try {
            const double size = box.size()[face.axis];
            const double value = coordinateTyped(Input::typed(face.edit->text().toStdString(), "m"), face.axis,
                                                 m_workspace.document.project());
            (box.*face.corner)[face.axis] = value;
            if (box.size()[face.axis] <= 0.0 && face.corner == &Bounds::min) box.max[face.axis] = value + size;
            if (box.size()[face.axis] <= 0.0) box.min[face.axis] = value - size;
            m_notice->hide();
        } catch (const InputError& error) {
            m_notice->present({{.place = face.edit->accessibleName().toStdString(), .message = error.what()}});
        }
        m_workspace.tools.setDamageBox(box);
        followView();
    }

    void followView() {
        const std::optional<Bounds>& shown = m_workspace.tools.damageBox();
        m_show->setEnabled(!shown);
        if (!shown) return m_workspace.tools.setReachedCompartments({});
        const Bounds& box = m_box.emplace(*shown);
        for (const BoxFace& face : m_faces)
            face.edit->setText(QString::number(std::round((box.*face.corner)[face.axis] * 1e3) / 1e3 + 0.0, 'g', 9));
        refresh();
    }

    void refresh() {
        m_add->setEnabled(false);
        if (!m_box && isVisible() && m_workspace.solves.isShipCurrent())
            return m_workspace.tools.setDamageBox(firstDamageBox(*m_workspace.solves.ship()));
        m_reached.refresh();
    }

    Live<BoxAnswer>::Work work() const {
        if (!m_box || !m_workspace.solves.isShipCurrent()) return {};
        return [ship = m_workspace.solves.ship(), box = *m_box, kept = m_kept](const Progress&) {
            return compartmentsInBox(*ship, box, *kept);
        };
    }

    void present() {
        const BoxAnswer answer = m_reached.recent() ? *m_reached.recent() : BoxAnswer{};
        m_workspace.tools.setReachedCompartments(m_workspace.tools.damageBox() ? answer.ids
                                                                               : std::vector<CompartmentId>());
        const Problems& failure = m_reached.failure();
        m_grid->setPlaceholder(m_reached.recent() ? tr("The box reaches no compartment.")
                               : failure.empty()  ? tr("Waiting for the ship…")
                                                  : qString(InputError(failure).what()));
        m_model->setTable(answer.table);
        m_add->setText(answer.existing ? tr("Show its case") : tr("Add case"));
        m_add->setIcon(icon(answer.existing ? "cases" : "add"));
        m_add->setToolTip(answer.existing
                              ? toolTipText(tr("Case %1 opens these compartments").arg(qString(answer.existing->text)))
                              : QString());
        m_add->setEnabled(m_reached.value() && !answer.ids.empty());
    }

    void addCase() {
        Selection& selection = m_workspace.selection;
        const std::shared_ptr<const BoxAnswer> answer = m_reached.value();
        if (!answer || !m_box) return;
        if (answer->existing) return selection.setCurrent({selection.current().condition, *answer->existing});
        const std::shared_ptr<const Project> before = m_workspace.document.snapshot();
        const Case made = caseOpening(*before, answer->compartments, freshCaseId(*before, "box1"),
                                      fmt::format("Box at x = {:.4g} to {:.4g} m", m_box->min.x, m_box->max.x));
        m_workspace.document.edit(tr("Add case"), [&](Project& project) { addCaseKeepingIntact(project, made); });
        showNewCase(m_workspace, *before);
    }

    Workspace& m_workspace;
    std::vector<BoxFace> m_faces;
    QPushButton* m_show = new QPushButton(icon("show"), tr("Show box"));
    QPushButton* m_add = new QPushButton(icon("add"), tr("Add case"));
    ResultModel* m_model = new ResultModel(this);
    GridView* m_grid = new GridView(m_model);
    Notice* m_notice = nullptr;
    std::optional<Bounds> m_box;  ///< kept while the view does not show it
    std::shared_ptr<KeptReach> m_kept = std::make_shared<KeptReach>();
    Live<BoxAnswer> m_reached{[this] { return work(); }};
};

}  // namespace

QWidget* makeDamageBoxPanel(Workspace& workspace) {
    return new DamageBoxPanel(workspace);
}

}  // namespace floodline
