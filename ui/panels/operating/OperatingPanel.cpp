// The current condition against her operating limits, beside those limits.

#include <QFormLayout>
#include <QSplitter>

#include "compute/criteria/tables/OperatingTable.h"
#include "compute/limits/DraftMarks.h"
#include "ui/document/ShownCase.h"
#include "ui/document/Workspace.h"
#include "ui/editors/PanelParts.h"
#include "ui/editors/ValueEdit.h"
#include "ui/panels/operating/LimitModels.h"
#include "ui/panels/operating/OperatingPanels.h"
#include "ui/results/FigurePanel.h"
#include "ui/sheet/GridPane.h"
#include "ui/sheet/Notice.h"
#include "ui/widgets/PlainText.h"

namespace floodline {
namespace {

constexpr const char* kLimitsPointer = "/operating_limits/";

ValueEdit::Binding limitNumber(const QString& title, const char* unit, const std::string& key,
                               std::optional<double> OperatingLimits::*member, Quantity quantity, Range range) {
    return {title, unit, kLimitsPointer + key,
            [member](const Project& project) { return cellOf(project.limits().*member); },
            [=](Project& project, const Input& input) {
                project.limits().*member = input.optionalNumber(quantity, range);
            }};
}

std::optional<Vec3> onePointTyped(const Input& input) {
    const std::vector<Vec3> points = pointListTyped(input);
    if (points.size() > 1) refuse("Type one point: its x, y and z.");
    return points.empty() ? std::nullopt : std::optional(points.front());
}

ValueEdit::Binding limitPoint(const QString& title, const std::string& key,
                              std::optional<Vec3> OperatingLimits::*member) {
    return {title, "m", kLimitsPointer + key,
            [member](const Project& project) {
                const std::optional<Vec3>& point = project.limits().*member;
                return point ? Cell(pointListText({&*point, 1})) : Cell();
            },
            [member](Project& project, const Input& input) { project.limits().*member = onePointTyped(input); }};
}

/// Without it there is no propeller.
ValueEdit::Binding propellerDiameter(const QString& title) {
    return {title, "m", kLimitsPointer + std::string("propeller/diameter"),
            [](const Project& project) {
                const std::optional<Propeller>& propeller = project.limits().propeller;
                return propeller ? Cell(propeller->diameter) : Cell();
            },
            [](Project& project, const Input& input) {
                std::optional<Propeller>& propeller = project.limits().propeller;
                if (input.text.empty()) return propeller.reset();
                Propeller changed = propeller.value_or(Propeller());
                changed.diameter = input.number(Quantity::Length, Range::Positive);
                // Until its centre is typed, it stands on the baseline.
                if (!propeller) changed.centre.z = 0.5 * changed.diameter;
                propeller = std::move(changed);
            }};
}

ValueEdit::Binding propellerValue(const QString& title, const char* unit, const std::string& key,
                                  Cell (*read)(const Propeller&), void (*write)(Propeller&, const Input&)) {
    return {title, unit, kLimitsPointer + ("propeller/" + key),
            [read](const Project& project) {
                const std::optional<Propeller>& propeller = project.limits().propeller;
                return propeller ? read(*propeller) : Cell();
            },
            [write](Project& project, const Input& input) {
                if (std::optional<Propeller>& propeller = project.limits().propeller) return write(*propeller, input);
                if (!input.text.empty()) refuse("Type the propeller's diameter first.");
            }};
}

QWidget* limitFigures(Workspace& workspace, const QString& title, const QString& name, FigurePanel::CaseWork work) {
    auto* panel = new FigurePanel(workspace, title, FigurePanel::Parts::Table);
    panel->setObjectName(name);
    panel->followCase([work = std::move(work)] { return work; });
    return panel;
}

class OperatingPanel final : public EditorPanel {
public:
    explicit OperatingPanel(Workspace& workspace)
        : m_workspace(workspace),
          m_marks(new GridPane(makeDraftMarksModel(workspace), "draftMarks",
                               tr("Add the marks at which her drafts are read."))),
          m_curve(
              new GridPane(makeLeastGmModel(workspace), "leastGm", tr("Add or paste the least GM at each draft."))) {
        setWindowTitle(tr("Limits"));
        auto* sides = new QSplitter;
        sides->addWidget(makeChecks());
        sides->addWidget(makeLimits());
        sides->setSizes({5200, 4800});
        stackIn(*this, {sides});
    }

    bool reveal(const std::string& pointer) override {
        if (!pointer.starts_with(kLimitsPointer)) return false;
        return m_marks->reveal(pointer) || m_curve->reveal(pointer) ||
               std::ranges::any_of(m_edits, [&](ValueEdit* edit) { return edit->reveal(pointer); });
    }

private:
    QWidget* makeChecks() {
        auto* checks = new QSplitter(Qt::Vertical);
        checks->addWidget(limitFigures(m_workspace, tr("Operating limits"), "limitChecks", [](const ShownCase& shown) {
            return Figures{limitsOfCondition(*shown.ship, shown.result.condition)};
        }));
        checks->addWidget(
            limitFigures(m_workspace, tr("Drafts at the marks"), "markReadings", [](const ShownCase& shown) {
                return Figures{draftMarksTable(*shown.ship, shown.result.floating.equilibrium)};
            }));
        checks->setSizes({6600, 3400});
        return checks;
    }

    QWidget* makeLimits() {
        auto* side = new QWidget;
        auto* forms = new QHBoxLayout;
        forms->setContentsMargins(8, 6, 8, 6);
        forms->setSpacing(12);
        addAttitude(startForm(*forms));
        addPoints(startForm(*forms));
        stackIn(*side, {oneOf({m_marks, m_curve})})->insertLayout(0, forms);
        return side;
    }

    static QFormLayout& startForm(QBoxLayout& forms) {
        auto* form = new QFormLayout;
        form->setVerticalSpacing(3);
        form->setHorizontalSpacing(6);
        forms.addLayout(form, 1);
        return *form;
    }

    void addValue(QFormLayout& form, ValueEdit::Binding binding, const QString& help,
                  const QString& otherwise = tr("not checked")) {
        auto* edit = new ValueEdit(m_workspace, std::move(binding), *m_notice);
        edit->setToolTip(toolTipText(help));
        edit->setPlaceholderText(otherwise);
        form.addRow(edit->label(), edit);
        m_edits.push_back(edit);
    }

    void addAttitude(QFormLayout& form) {
        using enum Quantity;
        using Limits = OperatingLimits;
        addValue(form,
                 limitNumber(tr("Trim by the stern"), "m", "trim_by_stern", &Limits::greatestTrimByStern, Length,
                             Range::Any),
                 tr("The greatest that is allowed."));
        addValue(form,
                 limitNumber(tr("Trim by the bow"), "m", "trim_by_bow", &Limits::greatestTrimByBow, Length, Range::Any),
                 tr("The greatest that is allowed."));
        addValue(form, limitNumber(tr("List"), "°", "list_deg", &Limits::greatestList, Angle, Range::NotNegative),
                 tr("The greatest that is allowed, to either side."));
        addValue(form,
                 limitNumber(tr("Forward draft"), "m", "forward_draft", &Limits::leastForwardDraft, Length,
                             Range::NotNegative),
                 tr("The least that is allowed, at the forward perpendicular."));
        addValue(form, limitPoint(tr("Masthead"), "masthead", &Limits::masthead), tr("Her highest point."),
                 tr("x y z"));
        addValue(form,
                 limitNumber(tr("Air draft"), "m", "air_draft", &Limits::greatestAirDraft, Length, Range::Positive),
                 tr("The greatest height of the masthead above the sea."));
    }

    void addPoints(QFormLayout& form) {
        addValue(form, propellerDiameter(tr("Propeller diameter")), tr("Clear it to leave her immersion unchecked."));
        addValue(form,
                 propellerValue(
                     tr("Propeller centre"), "m", "centre",
                     [](const Propeller& propeller) -> Cell {
                         return pointListText({&propeller.centre, 1});
                     },
                     [](Propeller& propeller, const Input& input) {
                         propeller.centre = onePointTyped(input).value_or(propeller.centre);
                     }),
                 tr("On the shaft line."), tr("x y z"));
        addValue(
            form,
            propellerValue(
                tr("Least immersion"), "%", "least_immersion",
                [](const Propeller& propeller) -> Cell { return std::round(1e8 * propeller.leastImmersion) / 1e6; },
                [](Propeller& propeller, const Input& input) {
                    propeller.leastImmersion =
                        input.optionalNumber(Quantity::Fraction, Range::NotNegative).value_or(1.0);
                }),
            tr("The depth of the propeller's lowest tip, as a share of its diameter."), "100");
        addValue(form, limitPoint(tr("Conning position"), "conning_position", &OperatingLimits::conningPosition),
                 tr("The eye on the bridge. Without it, the view ahead is not checked."), tr("x y z"));
        addValue(form,
                 limitNumber(tr("Blind distance"), "m", "blind_distance", &OperatingLimits::greatestBlindDistance,
                             Quantity::Length, Range::NotNegative),
                 tr("The greatest, ahead of the bow. SOLAS V/22 allows two lengths, and 500 m at the most."),
                 tr("by SOLAS"));
    }

    Workspace& m_workspace;
    GridPane *m_marks, *m_curve;
    Notice* m_notice = new Notice(*this);
    std::vector<ValueEdit*> m_edits;
};

}  // namespace

EditorPanel* makeOperatingPanel(Workspace& workspace) {
    return new OperatingPanel(workspace);
}

}  // namespace floodline
