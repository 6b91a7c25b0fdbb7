#include "ui/views/drawing/TankPlanPanel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <utility>

#include "model/project/Liquids.h"
#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/paint/drawing/TankPlan.h"
#include "ui/sheet/Input.h"
#include "ui/views/drawing/PacedEdit.h"
#include "ui/views/drawing/TankCanvas.h"
#include "ui/views/drawing/TankEdits.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

constexpr double kFillingStep = 0.05;

struct PlannedTanks {
    std::shared_ptr<const Ship> ship;
    ConditionId condition;
    std::vector<Figure> tiers;  ///< empty of liquid
    TankLoads loads;
};

QIcon swatchOf(const QColor& colour) {
    QPixmap square(12, 12);
    square.fill(colour);
    return square;
}

class TankPlanPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TankPlanPanel)

public:
    explicit TankPlanPanel(Workspace& workspace) : m_workspace(workspace) {
        setWindowTitle(tr("Tank plan"));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addLayout(makeBar());
        layout->addWidget(m_canvas, 1);
        setFocusProxy(m_canvas);
        connectCanvas();

        connect(&workspace.solves, &SolveController::shipChanged, &m_plan, &LiveWork::advance);
        connect(&workspace.selection, &Selection::currentChanged, &m_plan, [this] {
            m_filling->setModified(false);
            m_plan.advance();
        });
        connect(&workspace.selection, &Selection::compartmentsChanged, &m_plan, [this] {
            m_filling->setModified(false);
            showSelection();
        });
        connect(&workspace.document, &Document::replaced, &m_plan, [this] {
            m_drag.reset();
            m_canvas->forgetDrag();
            m_assumed.clear();
            m_plan.expire();
        });
        connect(&workspace.solves, &SolveController::problemsChanged, &m_plan, [this] { showPlan(); });
        connect(&workspace.document, &Document::changed, &m_plan, [this] { showPlan(); });
        connect(&m_plan, &LiveWork::changed, m_canvas, [this] { showPlan(); });
        m_plan.showIn(*this);
        showPlan();
    }

protected:
    /// Enter and Escape hand the keys back to the plan, and so does Tab after typing, which goes on to the next tank.
    bool eventFilter(QObject* /*field*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        const bool goesOn = (key == Qt::Key_Tab || key == Qt::Key_Backtab) && m_filling->isModified();
        if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter && !goesOn) return false;
        if (key == Qt::Key_Escape) m_filling->setModified(false);
        if (!takeTypedFilling()) return true;
        m_canvas->setFocus();
        if (goesOn && !m_canvas->selectNext(key == Qt::Key_Tab)) m_workspace.selection.setCompartments({});
        return true;
    }

private:
    struct Drag {
        std::shared_ptr<const Project> before;
        ConditionId condition;
        std::vector<CompartmentId> tanks;
        double start = 0.0, fraction = 0.0;
        std::unique_ptr<PacedEdit> edit;
    };

    const Project& project() const { return m_workspace.document.project(); }
    const ConditionId& condition() const { return m_workspace.selection.current().condition; }
    bool hasCondition() const { return findById(project().conditions(), condition()) != nullptr; }

    QHBoxLayout* makeBar() {
        m_name->setFont(titleFont());
        m_liquid->setObjectName("tankLiquid");
        m_liquid->setAccessibleName(tr("Liquid"));
        m_liquid->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_liquid->setMinimumContentsLength(17);
        m_liquid->setIconSize({12, 12});
        m_liquid->setPlaceholderText(tr("Several liquids"));
        connect(m_liquid, &QComboBox::activated, &m_plan, [this](int row) { chooseLiquid(row); });
        m_filling->setObjectName("tankFilling");
        m_filling->setAccessibleName(tr("Filling in per cent"));
        m_filling->setToolTip(tr("The filling. In the plan, + and - change it by 5 %, and Delete empties the tank."));
        m_filling->setAlignment(Qt::AlignRight);
        m_filling->setFixedWidth(fontMetrics().horizontalAdvance("100.00") + 2 * kGap);
        m_filling->installEventFilter(this);
        connect(m_filling, &QLineEdit::editingFinished, &m_plan, [this] { takeTypedFilling(); });
        m_remark->setObjectName("tankRemark");
        wrapIn(*m_remark);

        auto* bar = new QHBoxLayout;
        bar->setContentsMargins(kGap, 2, kGap, 2);
        bar->setSpacing(kGap);
        for (QWidget* part : std::initializer_list<QWidget*>{m_name, m_liquid, m_filling, m_percent})
            bar->addWidget(part);
        bar->addWidget(m_remark, 1);
        m_percent->setContentsMargins(0, 0, kGap, 0);
        bar->addStrut(std::max(m_liquid->sizeHint().height(), m_filling->sizeHint().height()));
        return bar;
    }

    void connectCanvas() {
        m_canvas->describe = [this](const CompartmentId& tank) { return description(tank); };
        connect(m_canvas, &TankCanvas::dragged, &m_plan, [this](double change) { drag(change); });
        connect(m_canvas, &TankCanvas::dragEnded, &m_plan, [this](bool isKept) { endDrag(isKept); });
        connect(m_canvas, &TankCanvas::emptied, &m_plan, [this] { fillSelected(0.0); });
        connect(m_canvas, &TankCanvas::stepped, &m_plan, [this](int direction) {
            const double steps = fractionOf(m_canvas->selectedTanks().back()) / kFillingStep;
            const double next = direction > 0 ? std::floor(steps + 1e-6) + 1 : std::ceil(steps - 1e-6) - 1;
            fillSelected(wholePercent(next * kFillingStep));
        });
        connect(m_canvas, &TankCanvas::typed, &m_plan, [this](const QString& text) {
            if (!hasCondition()) return;
            m_filling->setFocus();
            m_filling->setText(text);
            m_filling->setModified(true);
        });
    }

    Live<PlannedTanks>::Work work() {
        const std::shared_ptr<const Ship> ship = m_workspace.solves.ship();
        if (!ship) return {};
        return [ship, id = condition(), draughtsman = m_draughtsman](const Progress&) {
            const Condition* loaded = findById(ship->project->conditions(), id);
            return PlannedTanks{ship, id, drawTiers(*draughtsman, *ship),
                                loaded ? tankLoadsOf(*ship, *loaded) : TankLoads()};
        };
    }

    /// The worker's, with what the user has since typed or dragged, so that the plan keeps up with her hand.
    TankLoads newestLoads(const PlannedTanks& plan) const {
        TankLoads loads = plan.loads;
        if (const Condition* loaded = findById(project().conditions(), plan.condition))
            for (const Fill& fill : loaded->fills) {
                TankLoad& load = loads[fill.compartment];
                load.liquid = fill.liquid;
                if (fill.amount.measure == Measure::Fraction) load.fraction = fill.amount.value;
            }
        if (m_drag)
            for (const CompartmentId& tank : m_drag->tanks)
                loads[tank] = {startingLoad(project(), m_drag->condition, tank).fill.liquid, m_drag->fraction};
        return loads;
    }

    void showPlan() {
        const std::shared_ptr<const PlannedTanks> plan = m_workspace.solves.ship() ? m_plan.value() : nullptr;
        if (plan) {
            m_loads = newestLoads(*plan);
            m_canvas->setTiers(withLoads(plan->tiers, project(), m_loads),
                               tr("She has no tanks yet. Give a compartment the purpose Tank or Liquid cargo."));
        } else if (!m_workspace.solves.ship() && !m_workspace.solves.isShipDue()) {
            m_canvas->setTiers({}, tr("There is no hull to draw."));
        } else {
            m_canvas->setTiers({}, m_plan.failure().empty() ? QString() : qString(m_plan.failure().front().text()));
        }
        showSelection();
    }

    double fractionOf(const CompartmentId& tank) const {
        const auto load = m_loads.find(tank);
        return load == m_loads.end() ? 0.0 : load->second.fraction;
    }

    /// m³ of liquid.
    double volumeIn(const CompartmentId& tank) const {
        const std::shared_ptr<const PlannedTanks> plan = m_plan.recent();
        const std::optional<std::size_t> index = plan ? plan->ship->findCompartment(tank) : std::nullopt;
        if (!index) return 0.0;
        return fractionOf(tank) * plan->ship->capacityFactor(*index) * plan->ship->compartment(*index).volume();
    }

    QString amountsOf(const std::vector<CompartmentId>& tanks) const {
        double volume = 0.0, mass = 0.0;
        for (const CompartmentId& tank : tanks) {
            volume += volumeIn(tank);
            mass += volumeIn(tank) * startingLoad(project(), condition(), tank).fill.density;
        }
        const int decimals = volume > 0 && volume < 1 ? 4 : 1;
        return tr("%1 t  ·  %2 m³").arg(fixedText(mass, decimals), fixedText(volume, decimals));
    }

    static QString liquidText(const std::string& name, double density) {
        return QStringLiteral("%1  (%2)")
            .arg(name.empty() ? tr("Unnamed") : oneLine(qString(name)), fixedText(density, 3));
    }

    QString description(const CompartmentId& tank) const {
        const Compartment* compartment = findById(project().compartments, tank);
        if (!compartment) return {};
        const Fill fill = startingLoad(project(), condition(), tank).fill;
        QStringList lines{qString(compartment->name.empty() ? tank.text : tank.text + ": " + compartment->name)};
        if (fractionOf(tank) > 0)
            lines << liquidText(fill.liquid, fill.density)
                  << tr("%1 %  ·  %2").arg(fixedText(100 * fractionOf(tank), 1), amountsOf({tank}));
        return (lines << tr("Drag right or up to fill it. Ctrl+click takes several tanks.")).join('\n');
    }

    /// Lists the offered liquids, and after them the load's own density if it has no name.
    void showLiquids(const std::vector<CompartmentId>& tanks) {
        const Fill shown = startingLoad(project(), condition(), tanks.back()).fill;
        std::vector<NamedLiquid> offered = offeredLiquids(project());
        if (!liquidCalled(offered, shown.liquid)) offered.push_back({.density = shown.density});
        if (offered != m_offered) {
            m_offered = std::move(offered);
            m_liquid->clear();
            for (const NamedLiquid& liquid : m_offered) {
                const QRgb colour = parseColour(liquid.colour).value_or(liquidColour(project(), liquid.name));
                m_liquid->addItem(swatchOf(colour), liquidText(liquid.name, liquid.density));
            }
        }
        const bool areAlike = std::ranges::all_of(tanks, [&](const CompartmentId& tank) {
            const Fill fill = startingLoad(project(), condition(), tank).fill;
            return fill.liquid == shown.liquid && fill.density == shown.density;
        });
        const NamedLiquid* current = liquidCalled(m_offered, shown.liquid);
        m_liquid->setCurrentIndex(areAlike && current ? static_cast<int>(current - m_offered.data()) : -1);
    }

    void showRemark(const QString& text, std::optional<Severity> severity = {}) {
        QPalette colours;
        if (severity) colours.setColor(QPalette::WindowText, textColourOf(*severity, palette()));
        m_remark->setPalette(colours);
        m_remark->setText(text);
        m_remark->setToolTip(toolTipText(text));
    }

    void showRemarkOn(const std::vector<CompartmentId>& tanks) {
        const auto isAssumed = [&](const CompartmentId& tank) {
            const StartingLoad load = startingLoad(project(), condition(), tank);
            const auto taken = m_assumed.find(tank);
            return load.isAssumed || (taken != m_assumed.end() && taken->second == load.fill.liquid);
        };
        const auto isReplaced = [&](const CompartmentId& tank) {
            return fillOf(project(), {}, m_workspace.selection.current().damageCase, tank) != nullptr;
        };
        if (std::ranges::any_of(tanks, isAssumed))
            showRemark(tr("Check the liquid"), Severity::Warning);
        else if (std::ranges::any_of(tanks, isReplaced))
            showRemark(tr("The case has its own load"), Severity::Warning);
        else
            showRemark(amountsOf(tanks));
    }

    void showSelection() {
        const std::vector<CompartmentId> tanks = m_canvas->selectedTanks();
        const bool canEdit = !tanks.empty() && hasCondition();
        for (QWidget* part : std::initializer_list<QWidget*>{m_name, m_liquid, m_filling, m_percent})
            part->setVisible(canEdit);
        if (m_canvas->tiers().empty()) return showRemark({});
        if (!hasCondition()) return showRemark(tr("Add a loading condition, to fill the tanks."));
        if (tanks.empty()) return showRemark(tr("Click a tank, and drag or type its filling."));
        const QString name = tanks.size() == 1 ? oneLine(qString(tanks[0].text)) : tr("%1 tanks").arg(tanks.size());
        m_name->setText(m_name->fontMetrics().elidedText(name, Qt::ElideMiddle, 16 * kGap));
        showLiquids(tanks);
        showRemarkOn(tanks);
        const double fraction = fractionOf(tanks.back());
        const bool areAlike =
            std::ranges::all_of(tanks, [&](const auto& tank) { return fractionOf(tank) == fraction; });
        if (!m_filling->isModified()) m_filling->setText(areAlike ? fixedText(100 * fraction, 1) : QString());
    }

    static double wholePercent(double fraction) { return std::clamp(std::round(100 * fraction), 0.0, 100.0) / 100; }

    static QString fillText(const std::vector<CompartmentId>& tanks) {
        return tanks.size() == 1 ? tr("Fill %1").arg(qString(tanks[0].text)) : tr("Fill %1 tanks").arg(tanks.size());
    }

    /// So that the warning outlasts the first filling, after which the project itself seems to tell the liquid.
    void noteAssumed(const std::vector<CompartmentId>& tanks) {
        for (const CompartmentId& tank : tanks)
            if (const StartingLoad load = startingLoad(project(), condition(), tank); load.isAssumed)
                m_assumed[tank] = load.fill.liquid;
    }

    void fillSelected(double fraction) {
        const std::vector<CompartmentId> tanks = m_canvas->selectedTanks();
        noteAssumed(tanks);
        m_workspace.document.edit(fillText(tanks),
                                  [&](Project& edited) { setFilling(edited, condition(), tanks, fraction); });
    }

    /// False if the text is refused, which the remark then explains.
    bool takeTypedFilling() {
        const bool isTyped = m_filling->isModified() && !m_filling->text().trimmed().isEmpty();
        try {
            const std::string text = m_filling->text().toStdString();
            const double fraction = isTyped ? Input::typed(text, "%").number(Quantity::Fraction, Range::Share) : 0.0;
            m_filling->setModified(false);
            if (isTyped) fillSelected(fraction);
            showSelection();
            return true;
        } catch (const InputError& error) {
            showRemark(qString(error.problems().front().message), Severity::Error);
            m_filling->selectAll();
            return false;
        }
    }

    void chooseLiquid(int row) {
        const NamedLiquid liquid = m_offered[static_cast<std::size_t>(row)];
        const std::vector<CompartmentId> tanks = m_canvas->selectedTanks();
        for (const CompartmentId& tank : tanks) m_assumed.erase(tank);
        if (!liquid.name.empty())
            m_workspace.document.edit(tr("Load %1").arg(qString(liquid.name)),
                                      [&](Project& edited) { setLiquid(edited, condition(), tanks, liquid); });
        showSelection();
    }

    /// Each change starts from the loads as they were, so that a drag back to nothing leaves no empty load behind.
    static void wantFilling(const Drag& drag, std::optional<double> fraction) {
        drag.edit->want([before = drag.before, id = drag.condition, tanks = drag.tanks, fraction](Project& edited) {
            edited.conditions() = before->conditions();
            edited.liquids() = before->liquids();
            if (fraction) setFilling(edited, id, tanks, *fraction);
        });
    }

    void drag(double change) {
        if (!m_drag) {
            const std::vector<CompartmentId> tanks = m_canvas->selectedTanks();
            if (tanks.empty() || !hasCondition()) return;
            noteAssumed(tanks);
            const double start = fractionOf(tanks.back());
            m_drag = Drag{m_workspace.document.snapshot(),
                          condition(),
                          tanks,
                          start,
                          start,
                          std::make_unique<PacedEdit>(m_workspace, fillText(tanks))};
        }
        const double fraction = wholePercent(m_drag->start + change);
        if (std::exchange(m_drag->fraction, fraction) != fraction) wantFilling(*m_drag, fraction);
        showPlan();
    }

    void endDrag(bool isKept) {
        const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
        if (!drag) return;
        if (!isKept) wantFilling(*drag, std::nullopt);
        drag->edit->flush();
        showPlan();
    }

    Workspace& m_workspace;
    TankCanvas* m_canvas = new TankCanvas(m_workspace.selection, this);
    QLabel* m_name = plainLabel({}, this);
    QComboBox* m_liquid = new QComboBox(this);
    QLineEdit* m_filling = new QLineEdit(this);
    QLabel* m_percent = plainLabel("%", this);
    QLabel* m_remark = plainLabel({}, this);
    std::vector<NamedLiquid> m_offered;  ///< the rows of m_liquid
    TankLoads m_loads;                   ///< as they are shown
    std::map<CompartmentId, std::string> m_assumed;
    std::optional<Drag> m_drag;
    std::shared_ptr<Draughtsman> m_draughtsman = std::make_shared<Draughtsman>();
    /// Also the context of connections, which must end before the other members do.
    Live<PlannedTanks> m_plan{[this] { return work(); }};
};

}  // namespace

QWidget* makeTankPlanPanel(Workspace& workspace) {
    return new TankPlanPanel(workspace);
}

}  // namespace floodline
