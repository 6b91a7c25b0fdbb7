#include "ui/panels/sloshing/ModeButton.h"

#include <QScopedValueRollback>

#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/widgets/Theme.h"

namespace floodline {

ModeButton::ModeButton(Workspace& workspace) : m_workspace(workspace) {
    setText(tr("Animate"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setCheckable(true);
    connect(this, &QToolButton::toggled, this, &ModeButton::restart);
    connect(&m_background, &Background::failed, this, [this] { setChecked(false); });
    connect(&workspace.tools, &ViewTools::playedModeChanged, this, [this] {
        if (!m_isWithdrawing && !m_workspace.tools.playedMode()) setChecked(false);
    });
    restart();
}

void ModeButton::setSubject(std::optional<Subject> subject) {
    if (subject == m_subject) return;
    m_subject = std::move(subject);
    restart();
}

void ModeButton::hideEvent(QHideEvent* event) {
    QToolButton::hideEvent(event);
    setChecked(false);
}

void ModeButton::restart() {
    setIcon(floodline::icon(isChecked() ? "pause" : "play"));
    setEnabled(isChecked() || m_subject.has_value());
    setToolTip(m_subject ? tr("Show this mode in the 3D view")
                         : tr("This compartment has no free surface in this case"));
    m_background.cancel();
    if (m_workspace.tools.playedMode()) {
        const QScopedValueRollback withdrawing(m_isWithdrawing, true);
        m_workspace.tools.playMode(nullptr);
    }
    if (!isChecked() || !m_subject) return;
    m_background.run(
        [liquid = m_subject->liquid](const Progress& progress) {
            SloshSettings settings = SloshSettings::unobtrusive();
            settings.request.withShapes = true;
            return solveSloshing({&liquid, 1}, settings, progress).front().sloshing;
        },
        [this](const Sloshing& sloshing) { play(sloshing); });
}

void ModeButton::play(const Sloshing& sloshing) {
    if (!m_subject) return;
    const SloshResponse& response = sloshing[m_subject->direction];
    if (!response.shape) return setChecked(false);
    const double period = response.modes[0].period;
    const QString caption =
        m_subject->direction == SloshDirection::Transverse ? tr("Sloshing across, %1 s") : tr("Sloshing along, %1 s");
    m_workspace.tools.playMode(
        std::make_shared<PlayedMode>(PlayedMode{m_subject->liquid.id, response.shape->surface,
                                                response.shape->elevation, period, caption.arg(period, 0, 'f', 2)}));
}

}  // namespace floodline
