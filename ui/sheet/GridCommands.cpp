// The commands of a GridView.
#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <algorithm>
#include <set>

#include "model/text/TextGrid.h"
#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/sheet/EditableModel.h"
#include "ui/sheet/GridModel.h"
#include "ui/sheet/GridView.h"
#include "ui/sheet/RangeEdits.h"
#include "ui/sheet/TableImportDialog.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Theme.h"
#include "ui/widgets/Waiting.h"

namespace floodline {
namespace {

/// Work on more than this could hold the window up for a tenth of a second.
constexpr std::size_t kManyCells = 2000;
constexpr std::size_t kManyRows = 20;

/// The rows and the columns of all the blocks, crossed.
Block spanOf(const std::vector<Block>& blocks) {
    std::set<int> rows, columns;
    for (const Block& block : blocks) {
        rows.insert(block.rows.begin(), block.rows.end());
        columns.insert(block.columns.begin(), block.columns.end());
    }
    return {{rows.begin(), rows.end()}, {columns.begin(), columns.end()}};
}

}  // namespace

void GridView::makeCommands() {
    const auto add = [this](const char* name, const QString& text, const char* iconName,
                            const QList<QKeySequence>& keys, void (GridView::*slot)()) {
        auto* action = new QAction(*iconName ? icon(iconName) : QIcon(), text, this);
        action->setObjectName(name);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, slot);
        m_commands.push_back(action);
    };
    const auto separate = [this] { m_commands.emplace_back(new QAction(this))->setSeparator(true); };
    const auto keys = &QKeySequence::keyBindings;

    separate();
    if (m_editable) add("cut", tr("Cu&t"), "cut", keys(QKeySequence::Cut), &GridView::cut);
    add("copy", tr("&Copy"), "copy", keys(QKeySequence::Copy), &GridView::copy);
    add("copyWithHeaders", tr("Copy with &Headers"), "", {tr("Ctrl+Shift+C")}, &GridView::copyWithHeaders);
    if (m_editable) {
        add("paste", tr("&Paste"), "paste", keys(QKeySequence::Paste), &GridView::paste);
        add("clearCells", tr("C&lear"), "", {Qt::Key_Delete, Qt::Key_Backspace}, &GridView::clearCells);
        add("fillDown", tr("&Fill Down"), "down", {tr("Ctrl+D")}, &GridView::fillDown);
    }
    separate();
    if (m_editable && m_editable->canChangeRows()) {
        add("addRow", tr("&Add Row"), "add", {Qt::Key_Insert, tr("Ctrl+Return")}, &GridView::addRow);
        add("duplicateRows", tr("&Duplicate Rows"), "duplicate", {tr("Ctrl+Shift+D")}, &GridView::duplicateRows);
        add("removeRows", tr("&Remove Rows"), "remove", {tr("Ctrl+Del")}, &GridView::removeRows);
        separate();
        add("importTable", tr("&Import…"), "import", {}, &GridView::importTable);
    }
    add("exportTable", tr("&Export…"), "export", {}, &GridView::exportTable);

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &GridView::enableCommands);
    connect(m_model, &QAbstractItemModel::modelReset, this, &GridView::enableCommands);
    enableCommands();
}

void GridView::enableCommands() {
    const bool selected = selectionModel()->hasSelection();
    for (const char* name : {"cut", "clearCells", "fillDown", "duplicateRows", "removeRows"})
        if (QAction* action = command(name)) action->setEnabled(selected);
}

void GridView::addCommand(QAction* action) {
    action->setShortcutContext(Qt::WidgetShortcut);
    const auto standard = std::find_if(m_commands.begin(), m_commands.end(), std::mem_fn(&QAction::isSeparator));
    m_commands.insert(standard, action);
}

QAction* GridView::command(const QString& name) const {
    for (QAction* action : m_commands)
        if (action->objectName() == name) return action;
    return nullptr;
}

bool GridView::change(const QString& text, bool isLong, const std::function<Problems(Project&)>& edit) {
    if (!m_editable) return false;
    Problems notes;
    const bool done = m_editable->edit(text, [&](Project& project) {
        const auto work = [&] { notes = edit(project); };
        isLong ? waitFor(this, text + "…", work) : work();
    });
    if (done) notify(notes);
    return done;
}

void GridView::fill(const QString& text, const std::vector<Block>& blocks, const std::string& input) {
    if (blocks.empty()) return;
    change(text, cellCount(blocks) > kManyCells, [&](Project& project) {
        fillCells(*m_editable, project, blocks, input);
        return Problems();
    });
}

void GridView::copyCells(bool withHeaders) {
    const std::vector<Block> blocks = selectedBlocks();
    const Block block = blocks.empty() ? onwardFrom(0, 0) : spanOf(blocks);
    if (block.columns.empty()) return;
    std::vector<std::string> header;
    if (withHeaders || blocks.empty())
        for (const int column : block.columns)
            header.push_back(m_model->headerData(column, Qt::Horizontal).toString().toStdString());
    QString text;
    const auto work = [&] { text = qString(copiedText(*m_model, block, header)); };
    // A table of results may be replaced at any moment, so it is read on this thread.
    m_editable&& cellCount({block}) > kManyCells ? waitFor(this, tr("Copying…"), work) : work();
    QGuiApplication::clipboard()->setText(text);
}

void GridView::copy() {
    copyCells(false);
}

void GridView::copyWithHeaders() {
    copyCells(true);
}

void GridView::cut() {
    copy();
    clearCells();
}

void GridView::paste() {
    if (!m_editable) return;
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    if (text.empty()) return showRefusal({{.message = "The clipboard holds no text."}});
    const std::vector<Block> blocks = selectedBlocks();
    PasteTarget target{blocks.empty() ? Block() : blocks.back(), onwardFrom(m_model->rowCount(), 0)};
    if (!blocks.empty()) target.onward = onwardFrom(target.selected.rows[0], target.selected.columns[0]);
    const DecimalMark mark = localeDecimalMark();
    const auto import = std::make_shared<const ImportTarget>(*m_editable);
    std::optional<TextGrid> toAskAbout;
    change(tr("Paste"), text.size() + cellCount(blocks) > kManyCells, [&](Project& project) {
        TextGrid grid = parseClipboard(text, mark);
        try {
            return pasteGrid(*m_editable, project, grid, target, *import);
        } catch (const InputError& error) {
            if (std::string_view(error.what()).find("--column") != std::string_view::npos) toAskAbout = std::move(grid);
            throw;
        }
    });
    if (toAskAbout) showImport(new TableImportDialog(import, std::move(*toAskAbout), this));
}

void GridView::clearCells() {
    const std::vector<Block> blocks = selectedBlocks();
    const bool wholeRows = !blocks.empty() && std::all_of(blocks.begin(), blocks.end(), [this](const Block& block) {
        return block.columns == onwardFrom(0, 0).columns;
    });
    wholeRows&& command("removeRows") ? removeRows() : fill(tr("Clear cells"), blocks, {});
}

void GridView::fillDown() {
    const std::vector<Block> blocks = selectedBlocks();
    if (blocks.empty()) return;
    change(tr("Fill down"), cellCount(blocks) > kManyCells, [&](Project& project) {
        fillCellsDown(*m_editable, project, blocks);
        return Problems();
    });
}

void GridView::selectRows(int first, int last) {
    showCell(m_model->index(first, 0));
    selectionModel()->select({m_model->index(first, 0), m_model->index(last, 0)}, QItemSelectionModel::ClearAndSelect);
}

void GridView::addRow() {
    if (!command("addRow")) return;
    const int row = m_model->rowCount();
    const bool done = change(tr("Add %1").arg(m_editable->noun()), false, [&](Project& project) {
        m_editable->insert(project, row, std::nullopt);
        return Problems();
    });
    if (done) showCell(m_model->index(m_model->rowCount() - 1, 0));
}

void GridView::duplicateRows() {
    const std::vector<int> rows = selectedRows();
    if (!command("duplicateRows") || rows.empty()) return;
    const int first = rows.back() + 1;
    const bool done =
        change(tr("Duplicate %1").arg(m_editable->noun()), rows.size() > kManyRows, [&](Project& project) {
            int place = first;
            for (const int row : rows) m_editable->insert(project, place++, row);
            return Problems();
        });
    if (done) selectRows(first, first + static_cast<int>(rows.size()) - 1);
}

void GridView::removeRows() {
    const std::vector<int> rows = selectedRows();
    if (!command("removeRows") || rows.empty()) return;
    const int column = std::max(0, currentIndex().column());
    const bool done = change(tr("Remove %1").arg(m_editable->noun()), rows.size() > kManyRows, [&](Project& project) {
        m_editable->remove(project, rows);
        return Problems();
    });
    if (done) showCell(m_model->index(std::min(rows[0], m_model->rowCount() - 1), column));
}

void GridView::importTable() {
    if (!m_editable) return;
    const QString file = askTableToOpen(this, tr("Import %1").arg(m_editable->title()));
    if (!file.isEmpty()) importFile(file);
}

void GridView::importFile(const QString& file) {
    showImport(new TableImportDialog(std::make_shared<const ImportTarget>(*m_editable), stdPath(file), this));
}

void GridView::showImport(TableImportDialog* dialog) {
    notify({});
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        change(tr("Import table"), false, [&](Project& project) {
            project = dialog->project();
            return Problems();
        });
    });
    dialog->open();
}

void GridView::exportTable() {
    Table table;
    const auto work = [&] { table = m_model->exported(); };
    const bool isLong = m_editable && std::size_t{1} * m_model->rowCount() * m_model->columnCount() > kManyCells;
    isLong ? waitFor(this, tr("Exporting…"), work) : work();
    askToExport(this, table);
}

}  // namespace floodline
