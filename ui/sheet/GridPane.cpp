#include "ui/sheet/GridPane.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolBar>

#include "ui/sheet/EditableModel.h"
#include "ui/sheet/GridView.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {

GridPane::GridPane(EditableModel* model, const QString& name, const QString& placeholder, QWidget* parent)
    : QWidget(parent),
      m_model(model),
      m_view(new GridView(model, this)),
      m_toolBar(new QToolBar(this)),
      m_title(plainLabel()),
      m_titleAction(m_toolBar->addWidget(m_title)) {
    model->setParent(m_view);
    m_view->setObjectName(name);
    setFocusProxy(m_view);
    m_view->setPlaceholder(placeholder);
    m_title->setFont(titleFont());
    m_title->setContentsMargins(4, 0, 8, 0);
    setTitle(model->title());

    m_toolBar->setIconSize({16, 16});
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto add = [this](const char* command, const QString& label, const QString& help) {
        QAction* action = m_view->command(command);
        if (!action) return;
        action->setIconText(label);
        action->setToolTip(help);
        m_toolBar->addAction(action);
    };
    add("addRow", tr("Add"), tr("New %1 (Insert)").arg(model->noun()));
    add("duplicateRows", tr("Duplicate"), tr("Duplicate the selected rows"));
    add("removeRows", tr("Remove"), tr("Remove the selected rows"));
    m_beforeFiles = m_toolBar->addAction(QString());
    m_beforeFiles->setVisible(false);
    add("importTable", tr("Import…"), tr("Import a workbook or a CSV file"));
    add("exportTable", tr("Export…"), tr("Export as a workbook or a CSV file"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_toolBar);
    layout->addWidget(m_view);
}

void GridPane::setTitle(const QString& title) {
    m_title->setText(fontMetrics().elidedText(title, Qt::ElideRight, 200));
    m_titleAction->setVisible(!title.isEmpty());
}

QAction* GridPane::addCommand(const QString& iconName, const QString& text, const QString& help) {
    auto* action = new QAction(icon(iconName), text, this);
    action->setToolTip(toolTipText(help));
    action->setIconText(QString(text).remove('&'));
    m_view->addCommand(action);
    addToBar(action);
    return action;
}

void GridPane::addToBar(QAction* action) {
    m_toolBar->insertAction(m_beforeFiles, action);
}

void GridPane::addToBar(QWidget* field) {
    m_toolBar->insertWidget(m_beforeFiles, field);
}

bool GridPane::reveal(const std::string& pointer) {
    const QModelIndex index = m_model->locate(pointer);
    if (!index.isValid()) return false;
    m_view->showCell(index);
    return true;
}

}  // namespace floodline
