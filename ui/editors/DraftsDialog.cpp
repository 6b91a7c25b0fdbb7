#include "ui/editors/DraftsDialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "compute/ship/Ice.h"
#include "compute/stability/DraftSurvey.h"
#include "model/core/Axes.h"
#include "model/project/Edits.h"
#include "model/project/StandIns.h"
#include "ui/document/Workspace.h"
#include "ui/editors/CommonFields.h"
#include "ui/editors/PanelParts.h"
#include "ui/paint/Strings.h"
#include "ui/widgets/Background.h"

namespace floodline {
namespace {

/// Or an empty one, if the project has none with this id.
Condition conditionOrEmpty(const Project& project, const ConditionId& id) {
    const Condition* condition = findById(project.conditions(), id);
    return condition ? *condition : Condition();
}

/// Refuses in the name of the field.
double typedIn(const QLineEdit& field, const std::function<double(const Input&)>& read) {
    try {
        return read(Input::typed(field.text().toStdString()));
    } catch (const InputError& error) {
        throw InputError({}, field.accessibleName().toStdString(), error.what());
    }
}

}  // namespace

QString totalsText(const LoadTotals& totals) {
    QStringList parts{QObject::tr("Total %1").arg(figureText(totals.mass, 1, "t"))};
    if (totals.centre)
        parts << "LCG " + figureText(totals.centre->x, 3, "m") << "TCG " + transverseText(totals.centre->y)
              << QObject::tr("Solid VCG ") + figureText(totals.centre->z, 3, "m");
    if (totals.fluidVcg)
        parts << QObject::tr("Free-surface moment ") + figureText(totals.freeSurfaceMoment, 1, "t·m")
              << QObject::tr("Fluid VCG ") + figureText(*totals.fluidVcg, 3, "m");
    for (QString& part : parts) part.replace(' ', QChar::Nbsp);
    return parts.join("  ·  ");
}

DraftsDialog::DraftsDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_background(new Background(this)),
      m_target(new QComboBox),
      m_answer(makeFooter("finding")) {
    setWindowTitle(tr("Weight from Observed Drafts"));
    const std::shared_ptr<const Ship> ship = workspace.solves.ship();
    const std::optional<Vec3> centre =
        ship ? totalsOf(*ship, conditionOrEmpty(*ship->project, workspace.selection.current().condition)).centre
             : std::nullopt;

    auto* form = new QFormLayout(this);
    m_aft = addField(*form, tr("Draft at the aft perpendicular (m)"), "aft", std::nullopt);
    m_forward = addField(*form, tr("Draft at the forward perpendicular (m)"), "forward", std::nullopt);
    m_heel = addField(*form, tr("Heel, positive to starboard (°)"), "heel", 0.0);
    m_density = addField(*form, tr("Water density (t/m³)"), "density", workspace.document.project().waterDensity);
    m_vcg =
        addField(*form, tr("VCG of the missing weight (m)"), "vcg", centre ? std::optional(centre->z) : std::nullopt);
    m_vcg->setToolTip(tr("Drafts cannot tell how high a weight lies."));
    m_target->addItems({tr("This condition"), tr("The lightship")});
    form->addRow(tr("Add it to"), m_target);
    m_answer->setMinimumSize(30 * fontMetrics().height(), 8 * fontMetrics().lineSpacing());
    m_answer->setAlignment(Qt::AlignTop);
    form->addRow(m_answer);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_add = buttons->addButton(tr("&Add Weight"), QDialogButtonBox::AcceptRole);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &DraftsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_target, &QComboBox::currentIndexChanged, this, &DraftsDialog::calculate);
    connect(&workspace.solves, &SolveController::shipChanged, this, &DraftsDialog::calculate);
    connect(&workspace.solves, &SolveController::shownChanged, this, &DraftsDialog::calculate);
    connect(m_background, &Background::failed, this,
            [this](const Problems& problems) { m_answer->setText(InputError(problems).what()); });
    calculate();
}

QLineEdit* DraftsDialog::addField(QFormLayout& form, const QString& label, const char* name,
                                  std::optional<double> value) {
    auto* field = new QLineEdit(value ? QString::number(*value, 'g', 5) : QString());
    field->setObjectName(name);
    field->setAccessibleName(label);
    form.addRow(label, field);
    connect(field, &QLineEdit::textChanged, this, &DraftsDialog::calculate);
    return field;
}

std::vector<Weight>& DraftsDialog::targetIn(Project& project) const {
    if (project.conditions().empty()) project.conditions().push_back({.id = freshConditionId(project, "observed")});
    if (isForLightship()) return project.lightship();
    Condition* current = findById(project.conditions(), m_workspace.selection.current().condition);
    return (current ? *current : project.conditions()[0]).weights;
}

Project DraftsDialog::withoutFinding() const {
    Project project = m_workspace.document.project();
    std::erase_if(targetIn(project), [](const Weight& weight) { return weight.name == kObservedWeightName; });
    return project;
}

bool DraftsDialog::isForLightship() const {
    return m_target->currentIndex() == 1;
}

ShipLoad DraftsDialog::shownLoad(const Ship& ship) const {
    if (const std::shared_ptr<const ShownCase> shown = m_workspace.solves.shown()) return shown->result.load;
    const CaseKey& row = m_workspace.selection.current();
    const Case* damageCase = findCase(*ship.project, row.damageCase);
    return withCase(ship, loadOf(ship, conditionOrEmpty(*ship.project, row.condition)),
                    damageCase ? *damageCase : intactCase());
}

void DraftsDialog::calculate() {
    m_background->cancel();
    m_finding.reset();
    m_add->setEnabled(false);
    const std::shared_ptr<const Ship> built = m_workspace.solves.ship();
    if (!built) return m_answer->setText(tr("The hull must be readable first."));
    if (m_aft->text().isEmpty() || m_forward->text().isEmpty() || m_vcg->text().isEmpty())
        return m_answer->setText(
            tr("Type the drafts on the centreline, above the baseline, and the VCG. What the "
               "condition lacks to float so, with the damage that is shown, becomes one weight."));
    try {
        const auto length = [](const Input& input) { return input.number(Quantity::Length); };
        const ObservedDrafts drafts{
            typedIn(*m_aft, length), typedIn(*m_forward, length),
            radians(typedIn(*m_heel, [](const Input& input) { return input.number(Quantity::Angle); })),
            typedIn(*m_density, &Input::density)};
        const double vcg = typedIn(*m_vcg, length);
        Ship ship = *built;
        Project project = *built->project;
        const Project loads = withoutFinding();
        project.lightship() = loads.lightship();
        ship.project = std::make_shared<const Project>(std::move(project));
        const ConditionId& id = m_workspace.selection.current().condition;
        Condition condition = conditionOrEmpty(loads, id);
        if (isForLightship()) std::erase_if(condition.weights, std::mem_fn(&Weight::standIn));

        // What is shown still has the weights that the finding is to replace.
        ShipLoad load = shownLoad(*built);
        const ShipLoad before = loadOf(*built, conditionOrEmpty(*built->project, id)), after = loadOf(ship, condition);
        load.solidMass += after.solidMass - before.solidMass;
        load.solidMoment += after.solidMoment - before.solidMoment;
        m_background->run(
            [ship, condition, load, after, drafts, vcg](const Progress&) {
                Condition whole = condition;
                const double more = missingWeight(ship, load, drafts, vcg).mass;
                const ShipLoad iced = loadOf(ship, withIceWhenHeavier(ship, condition, more));
                ShipLoad known = load;
                known.solidMass += iced.solidMass - after.solidMass;
                known.solidMoment += iced.solidMoment - after.solidMoment;
                whole.weights.push_back(missingWeight(ship, known, drafts, vcg));
                return std::pair(whole.weights.back(), totalsOf(ship, whole));
            },
            [this](const std::pair<Weight, LoadTotals>& found) { showFinding(found.first, found.second); });
    } catch (const InputError& error) {
        m_answer->setText(error.what());
    }
}

void DraftsDialog::showFinding(const Weight& weight, const LoadTotals& totals) {
    const QString place = tr("%1 at LCG %2, TCG %3.")
                              .arg(figureText(std::abs(weight.mass), 1, "t"), figureText(weight.centre.x, 3, "m"),
                                   transverseText(weight.centre.y));
    const QString finding = weight.mass == 0.0  ? tr("Nothing is missing: she weighs what the drafts say.")
                            : weight.mass > 0.0 ? tr("Missing: %1").arg(place)
                                                : tr("Too much, to be taken off: %1").arg(place);
    const Project& project = m_workspace.document.project();
    const Case* shown = findById(project.cases(), m_workspace.selection.current().damageCase);
    const QString basis = shown && (caseHasDamage(*shown) || caseChangesLoad(*shown))
                              ? "\n" + tr("The case '%1' counts, as it is shown.").arg(qString(shown->id.text))
                              : QString();
    m_answer->setText(finding + basis + "\n\n" + totalsText(totals));
    if (weight.mass == 0.0) return;
    m_finding = weight;
    m_finding->standIn = !isForLightship() && !hasLightship(project);
    m_add->setEnabled(true);
}

void DraftsDialog::accept() {
    if (!m_finding) return;
    Project edited = withoutFinding();
    targetIn(edited).push_back(*m_finding);
    m_workspace.document.edit(tr("Add weight from drafts"), [&](Project& project) { project = std::move(edited); });
    QDialog::accept();
}

}  // namespace floodline
