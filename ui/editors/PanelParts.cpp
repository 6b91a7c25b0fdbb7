#include "ui/editors/PanelParts.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QStackedWidget>
#include <QToolBar>
#include <QWidgetAction>
#include <cmath>
#include <set>
#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/sheet/EditableModel.h"
#include "ui/sheet/GridPane.h"
#include "ui/sheet/GridView.h"
#include "ui/sheet/RangeEdits.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

/// Keeps a table and the shared selection in step, without either echoing the other.
class SelectionLink : public QObject {
public:
    SelectionLink(GridPane& pane, std::function<void()> publish, std::function<void()> adopt)
        : QObject(&pane.view()), m_model(pane.model()), m_publish(std::move(publish)), m_adopt(std::move(adopt)) {
        connect(&m_model, &EditableModel::followed, this, &SelectionLink::adopt);
        this->adopt();
    }

    void publish() {
        if (!m_model.isFollowing()) run(m_publish);
    }
    /// The selection may hear of an edit before the table does, which then adopts it afterwards.
    void adopt() {
        if (m_model.rowCount() == m_model.count(m_model.project())) run(m_adopt);
    }

private:
    void run(const std::function<void()>& step) {
        if (m_busy || !step) return;
        const QScopedValueRollback busy(m_busy, true);
        step();
    }

    EditableModel& m_model;
    std::function<void()> m_publish, m_adopt;
    bool m_busy = false;
};

std::vector<CompartmentId> compartmentsSelectedIn(const GridPane& pane) {
    std::vector<CompartmentId> compartments;
    for (const int row : pane.view().selectedRows())
        compartments.push_back({pane.model().index(row, 0).data(Qt::EditRole).toString().toStdString()});
    return compartments;
}

/// Keeps the column, and does not scroll sideways.
void moveToRow(GridView& view, int row, QItemSelectionModel::SelectionFlags flags) {
    const int column = view.currentIndex().isValid() ? view.currentIndex().column() : 0;
    view.setAutoScroll(false);
    view.selectionModel()->setCurrentIndex(view.model()->index(row, column), flags);
    view.setAutoScroll(true);
    if (view.isVisible()) view.scrollTo(view.model()->index(row, std::max(0, view.columnAt(0))));
}

void adoptCompartments(GridPane& pane) {
    const EditableModel& model = pane.model();
    const std::vector<CompartmentId>& shared = model.workspace().selection.compartments();
    const std::set<CompartmentId> wanted(shared.begin(), shared.end());
    std::vector<int> rows;
    for (int row = 0; row < model.rowCount(); ++row)
        if (wanted.contains(model.project().compartments[row].id) && !pane.view().isRowHidden(row)) rows.push_back(row);
    if (rows == pane.view().selectedRows()) return;
    QItemSelection cells;
    for (const int row : rows) cells.select(model.index(row, 0), model.index(row, 0));
    if (!rows.empty()) moveToRow(pane.view(), rows[0], QItemSelectionModel::NoUpdate);
    if (!rows.empty())
        cells.merge({pane.view().currentIndex(), pane.view().currentIndex()}, QItemSelectionModel::Select);
    pane.view().selectionModel()->select(cells, QItemSelectionModel::ClearAndSelect);
}

template <typename Item>
void shareCurrent(GridPane& pane, Watched<std::vector<Item>> Project::*list, decltype(Item::id) CaseKey::*member) {
    Workspace& workspace = pane.model().workspace();
    GridView& view = pane.view();
    const auto publish = [&workspace, &view, list, member] {
        const std::vector<Item>& items = (workspace.document.project().*list)();
        const auto row = static_cast<std::size_t>(view.currentIndex().row());
        CaseKey current = workspace.selection.current();
        if (row >= items.size() || items[row].id == current.*member) return;
        current.*member = items[row].id;
        workspace.selection.setCurrent(current);
    };
    const auto adopt = [&workspace, &view, list, member] {
        const std::vector<Item>& items = (workspace.document.project().*list)();
        const Item* item = findById(items, workspace.selection.current().*member);
        if (item && item - items.data() != view.currentIndex().row())
            moveToRow(view, static_cast<int>(item - items.data()), QItemSelectionModel::ClearAndSelect);
    };
    auto* link = new SelectionLink(pane, publish, adopt);
    QObject::connect(view.selectionModel(), &QItemSelectionModel::currentRowChanged, link, &SelectionLink::publish);
    QObject::connect(&workspace.selection, &Selection::currentChanged, link, &SelectionLink::adopt);
}

SelectionLink* linkCompartments(GridPane& pane, std::function<void()> adopt) {
    const auto publish = [&pane] { pane.model().workspace().selection.setCompartments(compartmentsSelectedIn(pane)); };
    auto* link = new SelectionLink(pane, publish, std::move(adopt));
    QObject::connect(pane.view().selectionModel(), &QItemSelectionModel::selectionChanged, link,
                     &SelectionLink::publish);
    return link;
}

QString countedTitle(const EditableModel& model) {
    return model.rowCount() > 0 ? QStringLiteral("%1 (%2)").arg(model.title()).arg(model.rowCount()) : model.title();
}

}  // namespace

TablePanel::TablePanel(EditableModel* model, const QString& name, const QString& placeholder, QWidget* parent)
    : EditorPanel(parent), m_pane(new GridPane(model, name, placeholder)) {
    m_pane->setTitle({});
    stackIn(*this, {m_pane});
    const auto label = [this, model] { setWindowTitle(countedTitle(*model)); };
    connect(model, &EditableModel::followed, this, label);
    label();
}

bool TablePanel::reveal(const std::string& pointer) {
    return m_pane->reveal(pointer);
}

QBoxLayout* stackIn(QWidget& panel, std::initializer_list<QWidget*> widgets) {
    auto* layout = new QVBoxLayout(&panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets) layout->addWidget(widget, layout->isEmpty() ? 1 : 0);
    return layout;
}

QLabel* makeFooter(const QString& name) {
    QLabel* label = plainLabel();
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setMargin(4);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QStackedWidget* oneOf(std::initializer_list<GridPane*> panes) {
    auto* stack = new QStackedWidget;
    auto* choice = new QComboBox;
    choice->setAccessibleName(QObject::tr("Table"));
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    choice->setFont(titleFont());
    auto* holder = new QWidgetAction(stack);
    holder->setDefaultWidget(choice);
    for (GridPane* pane : panes) {
        pane->setTitle({});
        choice->addItem({});
        const auto label = [choice, row = stack->addWidget(pane), &model = pane->model()] {
            if (choice->itemText(row) != countedTitle(model)) choice->setItemText(row, countedTitle(model));
        };
        QObject::connect(&pane->model(), &EditableModel::followed, choice, label);
        label();
    }
    // The list stands at the front of whichever bar is shown.
    const auto follow = [choice, holder, all = std::vector(panes)](int row) {
        const bool hadFocus = choice->hasFocus();
        for (const GridPane* pane : all) pane->toolBar().removeAction(holder);
        QToolBar& bar = all.at(row)->toolBar();
        bar.insertAction(bar.actions().constFirst(), holder);
        choice->setCurrentIndex(row);
        if (hadFocus) choice->setFocus();
    };
    QObject::connect(choice, &QComboBox::activated, stack, &QStackedWidget::setCurrentIndex);
    QObject::connect(stack, &QStackedWidget::currentChanged, holder, follow);
    follow(0);
    return stack;
}

void addRowFilter(GridPane& pane) {
    auto* filter = new QLineEdit;
    filter->setObjectName(pane.view().objectName() + "Filter");
    filter->setPlaceholderText(QObject::tr("Filter"));
    filter->setClearButtonEnabled(true);
    filter->setMaximumWidth(160);
    pane.addToBar(filter);
    const auto apply = [&pane, filter] {
        const EditableModel& model = pane.model();
        const QString text = filter->text().trimmed();
        const int name = model.columnOf("name");
        const auto holds = [&](int row, int column) {
            return model.index(row, column).data().toString().contains(text, Qt::CaseInsensitive);
        };
        for (int row = 0; row < model.rowCount(); ++row)
            pane.view().setRowHidden(row, !text.isEmpty() && !holds(row, 0) && !holds(row, name));
    };
    QObject::connect(filter, &QLineEdit::textChanged, &pane, apply);
    QObject::connect(&pane.model(), &QAbstractItemModel::modelReset, filter, &QLineEdit::clear);
}

void shareCompartmentSelection(GridPane& pane) {
    SelectionLink* link = linkCompartments(pane, [&pane] { adoptCompartments(pane); });
    QObject::connect(&pane.model().workspace().selection, &Selection::compartmentsChanged, link, &SelectionLink::adopt);
}

void publishListedCompartments(GridPane& pane) {
    linkCompartments(pane, {});
}

void shareCurrentCondition(GridPane& pane) {
    shareCurrent(pane, &Project::conditions, &CaseKey::condition);
}

void shareCurrentCase(GridPane& pane) {
    shareCurrent(pane, &Project::cases, &CaseKey::damageCase);
}

QString figureText(double value, int decimals, const QString& unit) {
    return qString(displayText(value, {.decimals = decimals})) + QChar::Nbsp + unit;
}

QString transverseText(double y) {
    QString distance = figureText(std::abs(y), 3, "m");
    if (std::abs(y) < 0.0005) return distance;
    return distance + (y > 0.0 ? QObject::tr(" to port") : QObject::tr(" to starboard")).replace(' ', QChar::Nbsp);
}

void addDamageKeys(GridPane& pane, const std::function<std::vector<Block>()>& stateCells) {
    GridView& view = pane.view();
    std::vector<QAction*> actions;
    const auto add = [&](const QString& text, const QList<QKeySequence>& keys, const char* state) {
        auto* action = actions.emplace_back(new QAction(text, &view));
        action->setShortcuts(keys);
        view.addCommand(action);
        QObject::connect(action, &QAction::triggered, &view, [&view, stateCells, state] {
            const std::vector<Block> blocks = stateCells();
            if (blocks.empty()) return;
            const QModelIndex first = view.model()->index(blocks[0].rows[0], blocks[0].columns[0]);
            const char* toggled = first.data().toString().isEmpty() ? "open" : "";
            view.fill(QObject::tr("Change damage"), blocks, state ? state : toggled);
        });
    };
    add(QObject::tr("&Open to the Sea"), {Qt::Key_O, Qt::Key_X}, "open");
    add(QObject::tr("Flood &Full"), {Qt::Key_F}, "100%");
    add(QObject::tr("Make I&ntact"), {Qt::Key_I}, "");
    add(QObject::tr("To&ggle Damage"), {Qt::Key_Space}, nullptr);

    const auto enable = [actions, stateCells] {
        const bool any = !stateCells().empty();
        for (QAction* action : actions) action->setEnabled(any);
    };
    QObject::connect(view.selectionModel(), &QItemSelectionModel::selectionChanged, &view, enable);
    enable();
}

}  // namespace floodline
