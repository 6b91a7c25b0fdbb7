#include "ui/views/vtk/ShipView.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QMenu>

#include "ui/document/Workspace.h"
#include "ui/views/vtk/CompartmentCard.h"
#include "ui/views/vtk/CompartmentCommands.h"
#include "ui/views/vtk/CutBar.h"
#include "ui/views/vtk/Graphics.h"
#include "ui/views/vtk/HeelSlider.h"
#include "ui/views/vtk/SceneFeed.h"
#include "ui/views/vtk/SceneView.h"
#include "ui/views/vtk/ToolHost.h"
#include "ui/views/vtk/ViewBar.h"
#include "ui/widgets/Theme.h"

namespace floodline {

class ShipView::Panel : public QObject {
public:
    Panel(ShipView& owner, Workspace& workspace);

    QMenu* menu() const { return m_menu; }
    const SceneView& view() const { return *m_view; }
    bool isSettled() const {
        return !m_workspace.solves.isShownDue() && !m_workspace.verdicts.isShownDue() && m_feed.isSettled() &&
               m_view->isSettled();
    }

private:
    QAction* addCommand(const char* name, const QString& text, const QString& iconName, const QKeySequence& key = {});
    void addCameras();
    void addCut();
    void addCompartmentCommands();
    void addLayers();
    void addLabels();
    void addPictures();

    void followVerdict();
    void followCut();
    void showContextMenu(QPoint place);
    void savePicture(double pixelRatio);

    ShipView& m_owner;
    Workspace& m_workspace;
    ViewBar* m_tools = new ViewBar;
    QMenu* m_menu = new QMenu(ShipView::tr("&3D View"), &m_owner);
    QMenu* m_look = m_menu->addMenu(ShipView::tr("Look"));
    QMenu* m_show = m_menu->addMenu(ShipView::tr("Show"));
    SceneView* m_view = new SceneView;
    CutBar* m_cutBar = new CutBar;
    QAction* m_cut = nullptr;
    ToolHost* m_host = new ToolHost(m_workspace, *m_view);
    SceneFeed m_feed{m_workspace, *m_view};
    CompartmentCommands m_compartments{m_workspace, *m_view};
};

ShipView::Panel::Panel(ShipView& owner, Workspace& workspace) : m_owner(owner), m_workspace(workspace) {
    auto* column = new QVBoxLayout(&owner);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_tools);
    column->addWidget(m_host);
    column->addWidget(m_view, 1);
    column->addWidget(m_cutBar);
    auto* heel = new HeelSlider(workspace);
    column->addWidget(heel);
    owner.setFocusProxy(m_view);

    auto* overView = new QVBoxLayout(m_view);
    overView->setSizeConstraint(QLayout::SetNoConstraint);
    overView->addStretch();
    overView->addWidget(new CompartmentCard(workspace, m_compartments.damageActions(), m_view), 0, Qt::AlignLeft);
    connect(m_view, &SceneView::stageMoved, this, [this, overView](QRect stage) {
        overView->setContentsMargins(stage.left(), 0, 0, std::max(0, m_view->height() - stage.bottom()));
    });
    connect(&workspace.verdicts, &VerdictController::shownChanged, this, &Panel::followVerdict);
    connect(&m_feed, &SceneFeed::built, m_view, &SceneView::setExhibit);
    connect(&m_feed, &SceneFeed::withdrawn, m_view, &SceneView::withdraw);
    connect(&m_feed, &SceneFeed::cleared, m_view, &SceneView::clear);

    m_view->changeLook(&Look::showsAxes, false);
    addCameras();
    addCut();
    addPictures();
    addLayers();
    addLabels();
    addCompartmentCommands();
    m_menu->addAction(heel->toggle());
    m_tools->addMenu(m_look);
    m_tools->addMenu(m_show);
    m_tools->addButton(m_compartments.damageMode());
    m_tools->addButton(heel->toggle());
    for (QAction* action : {m_look->menuAction(), m_show->menuAction(), m_compartments.damageMode()})
        action->setEnabled(m_view->canRender());
    connect(m_view, &SceneView::menuRequested, this, &Panel::showContextMenu);
}

/// It goes into the Look menu.
QAction* ShipView::Panel::addCommand(const char* name, const QString& text, const QString& iconName,
                                     const QKeySequence& key) {
    QAction* action = m_view->addCommand(name, text, key);
    m_look->addAction(action);
    if (!iconName.isEmpty()) action->setIcon(icon(iconName));
    return action;
}

void ShipView::Panel::addCameras() {
    const auto add = [this](StandardView view, const char* name, const QString& text, const QString& iconName) {
        QAction* action = addCommand(name, text, iconName, Qt::Key_1 + static_cast<int>(view));
        connect(action, &QAction::triggered, this, [this, view] { m_view->turnTo(view); });
    };
    add(StandardView::Overview, "viewOverview", ShipView::tr("Overview"), "view-iso");
    add(StandardView::Starboard, "viewStarboard", ShipView::tr("From Starboard"), "view-side");
    add(StandardView::Port, "viewPort", ShipView::tr("From Port"), {});
    add(StandardView::Astern, "viewAstern", ShipView::tr("From Astern"), "view-front");
    add(StandardView::Ahead, "viewAhead", ShipView::tr("From Ahead"), {});
    add(StandardView::Above, "viewAbove", ShipView::tr("From Above"), "view-top");
    add(StandardView::Below, "viewBelow", ShipView::tr("From Below"), {});
    m_look->addSeparator();
    connect(addCommand("fitView", ShipView::tr("Fit Ship"), "fit", Qt::Key_Home), &QAction::triggered, this,
            [this] { m_view->fit(); });
}

void ShipView::Panel::addCut() {
    m_cut = addCommand("cutView", ShipView::tr("Cutting Plane"), "cut", Qt::Key_C);
    m_cut->setCheckable(true);
    m_cutBar->hide();
    connect(m_cut, &QAction::toggled, m_cutBar, &QWidget::setVisible);
    connect(m_cut, &QAction::toggled, this, &Panel::followCut);
    connect(m_cutBar, &CutBar::changed, this, &Panel::followCut);
    connect(m_view, &SceneView::cameraChanged, this, &Panel::followCut);
    connect(&m_workspace.document, &Document::replaced, this, [this] { m_cut->setChecked(false); });
}

void ShipView::Panel::followVerdict() {
    const std::shared_ptr<const JudgedCase> judged = m_workspace.verdicts.shown();
    const Assessment* governing = judged ? judged->verdicts.governing() : nullptr;
    const std::optional<std::size_t> index = governing ? governing->criticalOpening() : std::nullopt;
    std::optional<OpeningId> critical;
    if (index && *index < judged->ship->project->openings().size())
        critical = judged->ship->project->openings()[*index].id;
    m_view->changeLook(&Look::criticalOpening, critical);
}

void ShipView::Panel::followCut() {
    const std::shared_ptr<const Scene> scene = m_view->exhibit().scene;
    if (!scene || !m_cut->isChecked()) return m_feed.setCut({});
    m_cutBar->setShipBounds(scene->bounds);
    m_feed.setCut(m_cutBar->planeFacing(Viewpoint(m_view->camera(), {}, scene->bounds, m_view->size()).back()));
}

void ShipView::Panel::addCompartmentCommands() {
    m_show->addSeparator();
    m_show->addActions(m_compartments.visibilityActions());
    m_menu->addAction(m_compartments.damageMode());

    QAction* escape = m_view->addAction(ShipView::tr("Deselect"), Qt::Key_Escape);
    escape->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(escape, &QAction::triggered, this, [this] {
        if (m_host->escape()) return;
        m_compartments.damageMode()->setChecked(false);
        m_workspace.selection.setCompartments({});
        m_workspace.tools.selectOpening({});
    });
}

void ShipView::Panel::addLayers() {
    const auto add = [&](bool Look::*member, const char* name, const QString& text) {
        QAction* action = m_show->addAction(text);
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(m_view->look().*member);
        connect(action, &QAction::toggled, this, [this, member](bool on) { m_view->changeLook(member, on); });
    };
    add(&Look::showsHull, "showHull", ShipView::tr("Hull"));
    add(&Look::showsSea, "showSea", ShipView::tr("Sea and Waterline"));
    add(&Look::showsDryCompartments, "showDryRooms", ShipView::tr("Dry Compartments"));
    add(&Look::showsCentres, "showCentres", ShipView::tr("B and G"));
    m_show->addSeparator();
    add(&Look::showsOpenings, "showOpenings", ShipView::tr("Holes and Vents"));
    add(&Look::showsDoors, "showDoors", ShipView::tr("Doors"));
    add(&Look::showsPipes, "showPipes", ShipView::tr("Pipes and Ducts"));
    add(&Look::showsBreaches, "showBreaches", ShipView::tr("Breaches"));
    add(&Look::showsDeckEdge, "showDeckEdge", ShipView::tr("Deck Edge"));
    add(&Look::showsMarginLine, "showMarginLine", ShipView::tr("Margin Line"));
    m_show->addSeparator();
    add(&Look::showsLegend, "showLegend", ShipView::tr("Legend"));
    add(&Look::showsAxes, "showAxes", ShipView::tr("Axes"));
}

void ShipView::Panel::addLabels() {
    QMenu* labels = m_show->addMenu(ShipView::tr("Labels"));
    auto* group = new QActionGroup(labels);
    const auto add = [&](CompartmentLabels choice, const char* name, const QString& text) {
        QAction* action = group->addAction(labels->addAction(text));
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(m_view->look().labels == choice);
        connect(action, &QAction::triggered, this, [this, choice] { m_view->changeLook(&Look::labels, choice); });
    };
    add(CompartmentLabels::None, "labelNone", ShipView::tr("None"));
    add(CompartmentLabels::Damaged, "labelDamaged", ShipView::tr("Damaged and Selected Compartments"));
    add(CompartmentLabels::All, "labelAll", ShipView::tr("All Compartments"));
}

void ShipView::Panel::addPictures() {
    m_look->addSeparator();
    connect(addCommand("copyPicture", ShipView::tr("Copy Picture"), {}), &QAction::triggered, this, [this] {
        if (const QImage picture = m_view->picture(); !picture.isNull()) QApplication::clipboard()->setImage(picture);
    });
    connect(addCommand("savePicture", ShipView::tr("Save Picture…"), "picture"), &QAction::triggered, this,
            [this] { savePicture(m_view->devicePixelRatioF()); });
    connect(addCommand("saveLargePicture", ShipView::tr("Save Large Picture…"), {}), &QAction::triggered, this,
            [this] { savePicture(largePictureRatio(m_view->size())); });
}

void ShipView::Panel::showContextMenu(QPoint place) {
    auto* menu = new QMenu(&m_owner);
    menu->setObjectName("roomMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    m_compartments.fillMenu(*menu, place);
    menu->addSeparator();
    menu->addMenu(m_menu);
    menu->popup(m_view->mapToGlobal(place));
}

void ShipView::Panel::savePicture(double pixelRatio) {
    if (m_view->picture().isNull()) return;
    m_view->drawPicture(pixelRatio,
                        [this](const QImage& picture) { askAndWritePicture(&m_owner, m_workspace, picture); });
}

ShipView::ShipView(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_panel(std::make_unique<Panel>(*this, workspace)) {}

ShipView::~ShipView() = default;

QMenu* ShipView::menu() const {
    return m_panel->menu();
}

QImage ShipView::picture() {
    return m_panel->view().picture();
}

bool ShipView::isSettled() const {
    return m_panel->isSettled();
}

}  // namespace floodline
