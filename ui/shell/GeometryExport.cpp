#include "ui/shell/GeometryExport.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

#include "compute/export/ExportGeometry.h"
#include "ui/document/SolveController.h"
#include "ui/paint/Strings.h"
#include "ui/widgets/Background.h"
#include "ui/widgets/Dialogs.h"

namespace floodline {
namespace {

std::optional<ExportChoice> askExportChoice(QWidget* window, bool hasCompartments, bool hasPose) {
    QDialog dialog(window);
    dialog.setObjectName("geometryExport");
    dialog.setWindowTitle(QObject::tr("Export Geometry"));
    auto* layout = new QVBoxLayout(&dialog);
    const auto addBox = [layout](const QString& text, bool isPossible, bool isChecked) {
        auto* box = new QCheckBox(text);
        box->setEnabled(isPossible);
        box->setChecked(isPossible && isChecked);
        layout->addWidget(box);
        return box;
    };
    const QCheckBox* hull = addBox(QObject::tr("The &hull"), true, true);
    const QCheckBox* compartments = addBox(QObject::tr("The &compartments"), hasCompartments, true);
    const QCheckBox* liquids = addBox(QObject::tr("The &liquids of the case that is shown"), hasPose, true);
    layout->addSpacing(8);
    const QCheckBox* earth = addBox(QObject::tr("Heeled and trimmed &as shown, with the sea at z = 0"), hasPose, false);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(QObject::tr("Export…"));
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    return ExportChoice{hull->isChecked(), compartments->isChecked(), liquids->isChecked(), earth->isChecked()};
}

}  // namespace

GeometryExport::GeometryExport(const SolveController& solves, QWidget* window)
    : QObject(window), m_solves(solves), m_window(window) {}

void GeometryExport::ask() {
    if (!m_solves.isShipCurrent()) return;
    const auto ship = m_solves.ship();
    const std::optional<Pose> pose = m_solves.shown() ? m_solves.shown()->pose : std::nullopt;
    const auto choice = askExportChoice(m_window, !ship->project->compartments.empty(), pose.has_value());
    if (!choice) return;
    const QString file =
        askFileToSave(m_window, tr("Export Geometry"), tr("STL (*.stl);;VTK XML (*.vtp);;Legacy VTK (*.vtk)"),
                      asFileName(qString(ship->project->name())).remove(QLatin1Char('.')));
    if (file.isEmpty()) return;

    // A worker of its own, so that a second export does not cancel this one.
    auto* writing = new Background(this);
    connect(writing, &Background::failed, this, [this](const Problems& problems) {
        showProblems(m_window, tr("The geometry could not be exported."), problems);
    });
    writing->run(
        [ship, pose, choice = *choice, path = stdPath(file)](const Progress&) {
            const std::vector<ExportBody> bodies = exportBodies(*ship, pose, choice);
            writeBodies(bodies, path);
            return exportWarnings(bodies, qPath(path).toStdString());
        },
        [this, file](const Problems& warnings) {
            emit saved(file);
            if (!warnings.empty()) showProblems(m_window, tr("The geometry is exported."), warnings);
        });
    connect(writing, &Background::busyChanged, writing, &QObject::deleteLater);
}

}  // namespace floodline
