#include "ui/views/vtk/ShipView.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

#include "ui/document/Workspace.h"
#include "ui/views/vtk/CompartmentCard.h"
#include "ui/views/vtk/CompartmentCommands.h"
#include "ui/views/vtk/CutBar.h"
#include "ui/views/vtk/Graphics.h"
#include "ui/views/vtk/HeelSlider.h"
#include "ui/views/vtk/SceneFeed.h"
#include "ui/views/vtk/SceneView.h"
#include "ui/views/vtk/ToolHost.h"
#include "ui/widgets/Theme.h"

namespace floodline {

class ShipView::Panel : public QObject {
public:
    Panel(ShipView& owner, Workspace& workspace);

    QMenu* menu() const { return m_menu; }
    const SceneView& view() const { return *m_view; }
    bool isSettled() const { return !m_workspace.solves.isShownDue() && m_feed.isSettled() && m_view->isSettled(); }

private:
    QAction* addCommand(const char* name, const QString& text, const QString& iconName, const QKeySequence& key = {});
    void addToolMenu(QMenu* menu, const QString& iconName);
    void addCameras();
    void addCut();
    void addCompartmentCommands();
    void addLayers();
    void addLabels();
    void addPictures();

    void followCut();
    void showContextMenu(QPoint place);
    void savePicture(double pixelRatio);

    ShipView& m_owner;
    Workspace& m_workspace;
    QToolBar* m_tools = new QToolBar;
    QMenu* m_menu = new QMenu(ShipView::tr("&3D View"), &m_owner);
    SceneView* m_view = new SceneView;
    CutBar* m_cutBar = new CutBar;
    QAction* m_cut = nullptr;
    bool m_hasOwnMarginLine = false;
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
    column->addWidget(new HeelSlider(workspace));
    owner.setFocusProxy(m_view);

    auto* overView = new QVBoxLayout(m_view);
    overView->setSizeConstraint(QLayout::SetNoConstraint);
    overView->setContentsMargins(8, 8, 8, 2 * owner.fontMetrics().height() + 8);
    overView->addStretch();
    overView->addWidget(new CompartmentCard(workspace, m_compartments.damageActions(), m_view), 0, Qt::AlignLeft);
    connect(m_view, &SceneView::legendMoved, this,
            [overView](int height) { overView->setContentsMargins(8, 8, 8, height + 6); });
    connect(&m_feed, &SceneFeed::built, m_view, &SceneView::setExhibit);
    connect(&m_feed, &SceneFeed::withdrawn, m_view, &SceneView::withdraw);
    connect(&m_feed, &SceneFeed::cleared, m_view, &SceneView::clear);

    m_tools->setIconSize({18, 18});
    addCameras();
    addCut();
    addCompartmentCommands();
    addLayers();
    addLabels();
    addPictures();
    m_tools->setEnabled(m_view->canRender());
    m_menu->setEnabled(m_view->canRender());
    connect(m_view, &SceneView::menuRequested, this, &Panel::showContextMenu);
}

/// It goes into the menu, and with an icon on to the tool bar too.
QAction* ShipView::Panel::addCommand(const char* name, const QString& text, const QString& iconName,
                                     const QKeySequence& key) {
    QAction* action = m_view->addCommand(name, text, key);
    m_menu->addAction(action);
    if (!iconName.isEmpty()) {
        action->setIcon(icon(iconName));
        m_tools->addAction(action);
    }
    return action;
}

void ShipView::Panel::addToolMenu(QMenu* menu, const QString& iconName) {
    menu->setIcon(icon(iconName));
    m_tools->addAction(menu->menuAction());
    if (auto* button = qobject_cast<QToolButton*>(m_tools->widgetForAction(menu->menuAction())))
        button->setPopupMode(QToolButton::InstantPopup);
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
    connect(addCommand("fitView", ShipView::tr("Fit Ship"), "fit", Qt::Key_Home), &QAction::triggered, this,
            [this] { m_view->fit(); });
    m_menu->addSeparator();
    m_tools->addSeparator();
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

void ShipView::Panel::followCut() {
    const std::shared_ptr<const Scene> scene = m_view->exhibit().scene;
    if (!scene || !m_cut->isChecked()) return m_feed.setCut({});
    m_cutBar->setShipBounds(scene->bounds);
    m_feed.setCut(m_cutBar->planeFacing(Viewpoint(m_view->camera(), {}, scene->bounds, m_view->size()).back()));
}

void ShipView::Panel::addCompartmentCommands() {
    m_menu->addActions(m_compartments.visibilityActions());
    m_tools->addActions(m_compartments.visibilityActions());
    m_menu->addSeparator();
    m_tools->addSeparator();
    m_menu->addAction(m_compartments.damageMode());
    m_tools->addAction(m_compartments.damageMode());
    if (auto* button = qobject_cast<QToolButton*>(m_tools->widgetForAction(m_compartments.damageMode())))
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_menu->addSeparator();
    m_tools->addSeparator();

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
    QMenu* layers = m_menu->addMenu(ShipView::tr("Show"));
    const auto add = [&](bool Look::*member, const char* name, const QString& text) {
        QAction* action = layers->addAction(text);
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(m_view->look().*member);
        connect(action, &QAction::toggled, this, [this, member](bool on) { m_view->changeLook(member, on); });
        return action;
    };
    add(&Look::showsHull, "showHull", ShipView::tr("Hull"));
    add(&Look::showsSea, "showSea", ShipView::tr("Sea and Waterline"));
    add(&Look::showsDryCompartments, "showDryRooms", ShipView::tr("Dry Compartments"));
    add(&Look::showsCentres, "showCentres", ShipView::tr("B and G"));
    layers->addSeparator();
    add(&Look::showsOpenings, "showOpenings", ShipView::tr("Holes and Vents"));
    add(&Look::showsDoors, "showDoors", ShipView::tr("Doors"));
    add(&Look::showsPipes, "showPipes", ShipView::tr("Pipes and Ducts"));
    add(&Look::showsBreaches, "showBreaches", ShipView::tr("Breaches"));
    add(&Look::showsDeckEdge, "showDeckEdge", ShipView::tr("Deck Edge"));
    QAction* marginLine = add(&Look::showsMarginLine, "showMarginLine", ShipView::tr("Margin Line"));
    const auto followProject = [this, marginLine] {
        const Particulars& particulars = m_workspace.document.project().particulars();
        const bool hasOwn = particulars.bulkheadDeck || !particulars.marginLine.empty();
        if (std::exchange(m_hasOwnMarginLine, hasOwn) != hasOwn) marginLine->setChecked(hasOwn);
    };
    connect(&m_workspace.document, &Document::changed, this, followProject);
    connect(&m_workspace.document, &Document::replaced, this, followProject);
    followProject();
    layers->addSeparator();
    add(&Look::showsLegend, "showLegend", ShipView::tr("Legend"));
    addToolMenu(layers, "legend");
}

void ShipView::Panel::addLabels() {
    QMenu* labels = m_menu->addMenu(ShipView::tr("Labels"));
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
    addToolMenu(labels, "label");
}

void ShipView::Panel::addPictures() {
    m_menu->addSeparator();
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
