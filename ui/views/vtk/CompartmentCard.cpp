#include "ui/views/vtk/CompartmentCard.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/widgets/PlainText.h"

namespace floodline {

CompartmentCard::CompartmentCard(Workspace& workspace, const QList<QAction*>& damageActions, QWidget* parent)
    : QFrame(parent), m_workspace(workspace), m_name(plainLabel()) {
    setObjectName("roomCard");
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    QFont bold = m_name->font();
    bold.setBold(true);
    m_name->setFont(bold);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(9, 4, 4, 4);
    row->setSpacing(3);
    row->addWidget(m_name);
    row->addSpacing(6);
    for (QAction* action : damageActions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        // A pressed button alone is hard to tell from the others in the dark theme.
        const auto markState = [button](bool isChecked) {
            QFont font = button->font();
            font.setBold(isChecked);
            button->setFont(font);
        };
        connect(button, &QToolButton::toggled, this, markState);
        markState(button->isChecked());
    }
    connect(&workspace.selection, &Selection::compartmentsChanged, this, &CompartmentCard::follow);
    connect(&workspace.document, &Document::changed, this, &CompartmentCard::follow);
    follow();
}

void CompartmentCard::follow() {
    const std::vector<CompartmentId>& compartments = m_workspace.selection.compartments();
    setVisible(!compartments.empty());
    if (compartments.empty()) return;
    const Compartment* compartment = findById(m_workspace.document.project().compartments, compartments.front());
    const QString name =
        compartments.size() > 1
            ? tr("%1 compartments").arg(compartments.size())
            : qString(compartment && !compartment->name.empty() ? compartment->name : compartments.front().text);
    m_name->setText(m_name->fontMetrics().elidedText(name.simplified(), Qt::ElideRight, 200));
}

}  // namespace floodline
