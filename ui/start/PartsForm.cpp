#include "ui/start/PartsForm.h"

#include <QHeaderView>

#include "ui/paint/Strings.h"

namespace floodline {
namespace {

constexpr int kBodyColumn = 1, kCompartmentColumn = 2;

}  // namespace

PartsForm::PartsForm(ImportPurpose purpose, QWidget* parent) : QTreeWidget(parent) {
    setObjectName("parts");
    setHeaderLabels({tr("Part"), purpose == ImportPurpose::Compartment ? tr("Use") : tr("Hull"), tr("Compartment")});
    setColumnHidden(kCompartmentColumn, purpose != ImportPurpose::NewProject);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setSelectionBehavior(SelectItems);
    header()->setStretchLastSection(false);
    header()->setDefaultSectionSize(8 * fontMetrics().averageCharWidth());
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(this, &QTreeWidget::itemChanged, this, &PartsForm::follow);
}

void PartsForm::setParts(const std::vector<std::string>& names) {
    m_names = names;
    m_isEdited = false;
    clear();
    for (const std::string& name : names) addTopLevelItem(new QTreeWidgetItem({qString(name)}));
}

void PartsForm::showRolesIn(const Project& project) {
    if (m_isEdited) return;
    const QSignalBlocker quiet(this);
    for (int row = 0; row < topLevelItemCount(); ++row) {
        const PartRole role = roleOfPart(project, m_names[static_cast<std::size_t>(row)]);
        topLevelItem(row)->setCheckState(kBodyColumn, role == PartRole::Body ? Qt::Checked : Qt::Unchecked);
        topLevelItem(row)->setCheckState(kCompartmentColumn,
                                         role == PartRole::Compartment ? Qt::Checked : Qt::Unchecked);
    }
}

PartRoles PartsForm::roles() const {
    PartRoles roles;
    for (int row = 0; m_isEdited && row < topLevelItemCount(); ++row) {
        const auto isTicked = [&](int column) { return topLevelItem(row)->checkState(column) == Qt::Checked; };
        roles[m_names[static_cast<std::size_t>(row)]] = isTicked(kBodyColumn)          ? PartRole::Body
                                                        : isTicked(kCompartmentColumn) ? PartRole::Compartment
                                                                                       : PartRole::LeftOut;
    }
    return roles;
}

void PartsForm::follow(QTreeWidgetItem* item, int column) {
    if (item->checkState(column) == Qt::Checked) {
        const QSignalBlocker quiet(this);
        item->setCheckState(column == kBodyColumn ? kCompartmentColumn : kBodyColumn, Qt::Unchecked);
    }
    m_isEdited = true;
    emit edited();
}

}  // namespace floodline
