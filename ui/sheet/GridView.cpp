#include "ui/sheet/GridView.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStackedWidget>
#include <set>

#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/sheet/CellDelegate.h"
#include "ui/sheet/ColumnFitter.h"
#include "ui/sheet/EditableModel.h"
#include "ui/sheet/Notice.h"
#include "ui/sheet/RangeEdits.h"
#include "ui/widgets/PlainText.h"

namespace floodline {
namespace {

std::vector<int> sectionsInSight(const QHeaderView& header, int first, int last) {
    std::vector<int> sections;
    for (int section = first; section <= last; ++section)
        if (!header.isSectionHidden(section)) sections.push_back(section);
    return sections;
}

}  // namespace

GridView::GridView(GridModel* model, QWidget* parent)
    : QTableView(parent), m_model(model), m_editable(qobject_cast<EditableModel*>(model)) {
    setModel(model);
    setItemDelegate(new CellDelegate(m_editable, this));
    setWordWrap(false);
    setShowGrid(false);  // the delegate draws it
    setAlternatingRowColors(!m_editable);
    setHorizontalScrollMode(m_editable ? ScrollPerItem : ScrollPerPixel);
    setTabKeyNavigation(m_editable != nullptr);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(fontMetrics().height());
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    verticalHeader()->setVisible(m_editable != nullptr);
    horizontalHeader()->setHighlightSections(false);
    m_fitter = new ColumnFitter(*this);
    m_notice = new Notice(*this);
    makeCommands();
    if (m_editable)
        enableEditing();
    else
        enableSorting();
}

void GridView::enableSorting() {
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
}

void GridView::enableEditing() {
    setAccessibleName(m_editable->title());
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    connect(&m_editable->workspace().document, &Document::replaced, m_notice, &QWidget::hide);
    connect(&m_editable->workspace().selection, &Selection::currentChanged, m_notice, &QWidget::hide);
    connect(m_editable, &EditableModel::refused, this, &GridView::showRefusal);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, m_editable,
            [this](int columnsOutOfSight) { m_editable->setRowsNamed(columnsOutOfSight > 0); });
}

void GridView::setPlaceholder(const QString& text) {
    m_placeholder = text;
    viewport()->update();
}

void GridView::fitColumns() {
    m_fitter->fit();
}

std::vector<Block> GridView::selectedBlocks() const {
    std::vector<Block> blocks;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        if (!range.isValid()) continue;
        Block block{sectionsInSight(*verticalHeader(), range.top(), range.bottom()),
                    sectionsInSight(*horizontalHeader(), range.left(), range.right())};
        if (!block.rows.empty() && !block.columns.empty()) blocks.push_back(std::move(block));
    }
    return blocks;
}

std::vector<int> GridView::selectedRows() const {
    std::set<int> rows;
    for (const Block& block : selectedBlocks()) rows.insert(block.rows.begin(), block.rows.end());
    return {rows.begin(), rows.end()};
}

Block GridView::onwardFrom(int row, int column) const {
    return {sectionsInSight(*verticalHeader(), row, m_model->rowCount() - 1),
            sectionsInSight(*horizontalHeader(), column, m_model->columnCount() - 1)};
}

void GridView::showCell(const QModelIndex& index) {
    if (!index.isValid()) return;
    for (QWidget* page = this; page->parentWidget(); page = page->parentWidget()) {
        if (auto* stack = qobject_cast<QStackedWidget*>(page->parentWidget())) stack->setCurrentWidget(page);
    }
    setRowHidden(index.row(), false);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    scrollTo(index);
    setFocus();
}

void GridView::notify(const Problems& problems, const QString& heading) {
    m_notice->present(problems, heading);
}

QString GridView::notice() const {
    return m_notice->isHidden() ? QString() : m_notice->text();
}

void GridView::showRefusal(const Problems& problems) {
    m_inputRefused = true;
    const bool manyCells = !problems.empty() && !problems.front().place.empty();
    notify(problems, manyCells ? tr("Nothing was changed.") : QString());
}

QAction* GridView::commandFor(const QKeyEvent& key) const {
    if (state() == EditingState) return nullptr;
    const QKeySequence pressed(QKeyCombination(key.modifiers() & ~Qt::KeypadModifier, Qt::Key(key.key())));
    for (QAction* action : m_commands)
        if (action->isEnabled() && action->shortcuts().contains(pressed)) return action;
    return nullptr;
}

bool GridView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool startsTyping = (currentIndex().flags() & Qt::ItemIsEditable) && !key.text().isEmpty() &&
                                  key.text().at(0).isPrint() &&
                                  !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier));
        if (startsTyping || commandFor(key)) {
            event->accept();
            return true;
        }
    }
    return QTableView::event(event);
}

void GridView::keyPressEvent(QKeyEvent* event) {
    if (state() == EditingState) return QTableView::keyPressEvent(event);
    m_notice->hide();
    if (QAction* action = commandFor(*event)) return action->trigger();
    if (!m_editable) return QTableView::keyPressEvent(event);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        moveDown(event->modifiers() & Qt::ShiftModifier ? -1 : 1);
    else if (event->key() == Qt::Key_Down && event->modifiers() == Qt::AltModifier)
        offerChoices(currentIndex());
    else if (event->key() != Qt::Key_Space || !toggleChecks())
        QTableView::keyPressEvent(event);
}

void GridView::moveDown(int rows) {
    const QModelIndex next = moveCursor(rows > 0 ? MoveDown : MoveUp, Qt::NoModifier);
    if (next.isValid()) selectionModel()->setCurrentIndex(next, QItemSelectionModel::ClearAndSelect);
}

bool GridView::toggleChecks() {
    const QModelIndex current = currentIndex();
    if (!(current.flags() & Qt::ItemIsUserCheckable)) return false;
    const bool checked = current.data(Qt::CheckStateRole).toInt() == Qt::Checked;
    Block block{selectedRows(), {current.column()}};
    if (block.rows.empty()) block.rows = {current.row()};
    fill(tr("Edit %1").arg(m_editable->noun()), {block}, checked ? "no" : "yes");
    return true;
}

void GridView::offerChoices(const QModelIndex& index) {
    if (!index.isValid() || !m_editable->field(index.column()).suggestions) return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    for (const std::string& choice : m_editable->field(index.column()).suggestions(m_editable->project())) {
        menu->addAction(menuText(qString(choice)), this, [this, cell = QPersistentModelIndex(index), choice] {
            m_editable->setData(cell, qString(choice));
        });
    }
    menu->popup(viewport()->mapToGlobal(visualRect(index).bottomLeft()));
}

void GridView::mousePressEvent(QMouseEvent* event) {
    m_notice->hide();
    QTableView::mousePressEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (!m_editable || !index.isValid() || event->button() != Qt::LeftButton || event->modifiers()) return;
    const FieldKind kind = m_editable->field(index.column()).kind;
    if (kind == FieldKind::Choice && CellDelegate::arrowOf(visualRect(index)).contains(event->pos()))
        offerChoices(index);
}

void GridView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && rowAt(event->pos().y()) < 0 && command("addRow")) return addRow();
    QTableView::mouseDoubleClickEvent(event);
}

void GridView::commitData(QWidget* editor) {
    m_inputRefused = false;
    m_notice->hide();
    QTableView::commitData(editor);
}

/// After Enter or Tab, text that was refused stays in its editor, to be mended.
void GridView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    const bool byKey = hint != QAbstractItemDelegate::NoHint && hint != QAbstractItemDelegate::RevertModelCache;
    if (std::exchange(m_inputRefused, false) && byKey) return;
    if (hint == QAbstractItemDelegate::RevertModelCache) m_notice->hide();
    QTableView::closeEditor(editor, hint);
    if (hint == QAbstractItemDelegate::SubmitModelCache) moveDown(1);
}

void GridView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction* action : m_commands) menu->addAction(action);
    menu->popup(event->globalPos());
}

void GridView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (m_model->rowCount() > 0 || m_placeholder.isEmpty()) return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

}  // namespace floodline
