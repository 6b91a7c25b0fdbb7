#include "ui/panels/SubjectPanels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QSplitter>
#include <algorithm>

#include "compute/sloshing/SloshingTables.h"
#include "compute/stability/tables/CaseTables.h"
#include "ui/document/Workspace.h"
#include "ui/paint/Charts.h"
#include "ui/paint/Strings.h"
#include "ui/panels/sloshing/ModeButton.h"
#include "ui/panels/sloshing/PeriodFields.h"
#include "ui/results/CompartmentChooser.h"
#include "ui/results/FigurePanel.h"
#include "ui/sheet/Notice.h"

namespace floodline {
namespace {

SloshCurve curveOfCompartment(const ShownCase& shown, const CompartmentId& id, const Progress& progress) {
    const Ship& ship = *shown.ship;
    const std::size_t compartment = ship.compartmentNamed(id);
    return solveSloshCurve({ship.geometry->compartments[compartment].mesh,
                            ship.compartment(compartment),
                            {},
                            {shipPeriodsOf(ship, shown.result)}},
                           SloshSettings::unobtrusive(), progress);
}

Table tableOfCase(const ShownCase& shown, const Progress& progress) {
    Table table = sloshingTable(solveCaseSloshing(*shown.ship, shown.result, SloshSettings::unobtrusive(), progress));
    noteLoss(table, shown.result);
    if (shown.result.pose && table.rows.empty())
        table.notes.emplace_back("No compartment has a free surface in this case.");
    return table;
}

/// The current case's free surfaces beside one compartment's period against its filling.
class SloshingPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SloshingPanel)

public:
    explicit SloshingPanel(Workspace& workspace)
        : m_workspace(workspace),
          m_table(new FigurePanel(workspace, tr("Sloshing periods"), FigurePanel::Parts::Table)),
          m_plot(new FigurePanel(workspace, tr("Period against filling"), FigurePanel::Parts::Plot)),
          m_compartments(new CompartmentChooser(workspace, tr("Largest free surface"))),
          m_animate(new ModeButton(workspace)) {
        setWindowTitle(tr("Sloshing"));
        arrange();
        m_table->linkCompartments();
        m_table->followEverything([this] { return tableWork(); });
        m_plot->followEverything([this] { return plotWork(); });

        connect(m_tables, &QComboBox::currentIndexChanged, m_table, &FigurePanel::refresh);
        connect(m_directions, &QComboBox::currentIndexChanged, this, [this] { followChoice(); });
        connect(m_compartments, &CompartmentChooser::compartmentChanged, this, [this] { followChoice(); });
        connect(&workspace.document, &Document::changed, this, [this] { followSubject(); });
        connect(&workspace.solves, &SolveController::shownChanged, this, [this] { followSubject(); });
        connect(&workspace.solves, &SolveController::busyChanged, this, [this](bool isBusy) {
            if (isBusy) return;
            followSubject();
            if (m_workspace.solves.study()) return;
            m_table->refresh();
            m_plot->refresh();
        });
    }

protected:
    void showEvent(QShowEvent* event) override {
        QWidget::showEvent(event);
        followSubject();
    }

private:
    void arrange() {
        m_tables->addItems({tr("Compartments"), tr("Fillings")});
        m_tables->setAccessibleName(tr("Table"));
        m_tables->setToolTip(tr("List this case's compartments, or every filling of the compartment that is plotted"));
        m_directions->addItems({tr("Across"), tr("Along")});
        m_directions->setAccessibleName(tr("Direction"));
        m_directions->setToolTip(tr("Sloshing across goes with her roll, and along with her pitch"));
        m_compartments->setAccessibleName(tr("Compartment"));
        m_compartments->setMinimumContentsLength(14);

        auto* splitter = new QSplitter;
        splitter->setChildrenCollapsible(false);
        splitter->addWidget(m_table);
        splitter->addWidget(m_plot);
        splitter->setSizes({6 * width(), 5 * width()});

        auto* controls = new QHBoxLayout;
        controls->setContentsMargins(4, 4, 4, 4);
        controls->setSpacing(6);
        controls->addWidget(m_tables);
        controls->addSpacing(6);
        controls->addWidget(new PeriodFields(m_workspace, *new Notice(*this)));
        controls->addStretch();
        controls->addWidget(m_compartments);
        controls->addWidget(m_directions);
        controls->addWidget(m_animate);

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addLayout(controls);
        layout->addWidget(splitter, 1);
    }

    /// Null until the static results are all there, so that they never wait for a core.
    std::shared_ptr<const ShownCase> settledCase() const {
        const SolveController& solves = m_workspace.solves;
        if (isPlaying() || (solves.isBusy() && !solves.study())) return nullptr;
        return solves.shown();
    }

    bool isPlaying() const {
        const std::shared_ptr<const ShownCase> shown = m_workspace.solves.shown();
        return shown && shown->instant && shown->instant->isPlaying;
    }

    SloshDirection direction() const { return kSloshDirections[m_directions->currentIndex()]; }

    std::optional<CompartmentId> compartmentOf(const ShownCase& shown) const {
        if (m_compartments->compartment() || !shown.result.pose || shown.result.pose->compartments.empty())
            return m_compartments->compartment();
        const std::vector<CompartmentLiquid>& compartments = shown.result.pose->compartments;
        return std::ranges::max_element(
                   compartments, {}, [](const CompartmentLiquid& compartment) { return compartment.liquid.inertiaT; })
            ->id;
    }

    /// Gives the panel its excuse, if there is none.
    std::optional<CompartmentId> compartmentFor(FigurePanel& panel, const ShownCase* shown) const {
        std::optional<CompartmentId> compartment = shown ? compartmentOf(*shown) : std::nullopt;
        panel.setExcuse(isPlaying()             ? tr("Pause the flooding to see its sloshing periods.")
                        : shown && !compartment ? tr("Choose a compartment to see its periods against its filling.")
                                                : QString());
        return compartment;
    }

    FigurePanel::Work tableWork() {
        const std::shared_ptr<const ShownCase> shown = settledCase();
        const std::optional<CompartmentId> compartment = compartmentFor(*m_table, shown.get());
        if (shown && m_tables->currentIndex() == 0)
            return [shown](const Progress& progress) { return Figures{tableOfCase(*shown, progress)}; };
        if (!compartment) return {};
        return [shown, id = *compartment](const Progress& progress) {
            return Figures{sloshCurveTable(curveOfCompartment(*shown, id, progress))};
        };
    }

    FigurePanel::Work plotWork() {
        const std::shared_ptr<const ShownCase> shown = settledCase();
        const std::optional<CompartmentId> compartment = compartmentFor(*m_plot, shown.get());
        if (!compartment) return {};
        return [shown, id = *compartment, towards = direction()](const Progress& progress) {
            const SloshCurve curve = curveOfCompartment(*shown, id, progress);
            Chart chart = sloshChart(curve, towards);
            chart.title = tr("%1, upright: %2").arg(qString(id.text), qString(fillsToAvoidText(curve, towards)));
            if (const std::optional<Pose>& pose = shown->result.pose)
                for (const CompartmentLiquid& held : pose->compartments)
                    if (held.id == id)
                        chart.bands.push_back(
                            {ChartBand::Along::X, 100.0 * held.fraction, 100.0 * held.fraction, tr("This case")});
            return Figures{.chart = std::move(chart)};
        };
    }

    void followChoice() {
        m_plot->refresh();
        if (m_tables->currentIndex() != 0) m_table->refresh();
        followSubject();
    }

    /// The liquid as the 3D view shows it, at a held heel too.
    void followSubject() {
        std::optional<ModeButton::Subject> subject;
        const std::shared_ptr<const ShownCase> shown = isVisible() ? settledCase() : nullptr;
        if (const std::optional<CompartmentId> compartment =
                shown && shown->pose ? compartmentOf(*shown) : std::nullopt) {
            Pose pose = *shown->pose;
            std::erase_if(pose.compartments, [&](const CompartmentLiquid& held) { return held.id != *compartment; });
            for (const SloshingLiquid& liquid : sloshingLiquidsOf(*shown->ship, pose)) subject = {liquid, direction()};
        }
        m_animate->setSubject(std::move(subject));
    }

    Workspace& m_workspace;
    FigurePanel *m_table, *m_plot;
    QComboBox *m_tables = new QComboBox, *m_directions = new QComboBox;
    CompartmentChooser* m_compartments;
    ModeButton* m_animate;
};

}  // namespace

QWidget* makeSloshingPanel(Workspace& workspace) {
    return new SloshingPanel(workspace);
}

}  // namespace floodline
