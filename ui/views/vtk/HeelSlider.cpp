#include "ui/views/vtk/HeelSlider.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

#include "ui/document/Workspace.h"
#include "ui/views/vtk/Captions.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {

HeelSlider::HeelSlider(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_toggle(new QAction(tr("Heel"), this)),
      m_slider(new QSlider(Qt::Horizontal)),
      m_reading(plainLabel()),
      m_release(new QToolButton) {
    m_toggle->setObjectName("holdHeel");
    m_toggle->setCheckable(true);
    m_toggle->setToolTip(tr("Hold her at a heel with a slider"));
    hide();
    m_slider->setObjectName("heelSlider");
    m_slider->setAccessibleName(tr("Held heel"));
    m_slider->setRange(-90, 90);
    m_slider->setPageStep(5);
    m_slider->setTickInterval(15);
    m_slider->setTickPosition(QSlider::TicksBelow);
    m_slider->setToolTip(tr("Hold her at a heel, port to the left, and watch every liquid find its level"));
    m_reading->setMinimumWidth(fontMetrics().horizontalAdvance(Captions::heel(radians(88.8))));
    m_release->setObjectName("releaseHeel");
    m_release->setText(tr("Let Go"));
    m_release->setToolTip(tr("Let her float freely again"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(kGap, 2, kGap / 2, 2);
    row->addWidget(plainLabel(tr("Heel")));
    row->addWidget(m_slider, 1);
    row->addWidget(m_reading);
    row->addWidget(m_release);

    Selection& selection = workspace.selection;
    connect(m_slider, &QSlider::valueChanged, this, [&selection](int value) { selection.setHeldHeel(radians(value)); });
    connect(m_release, &QToolButton::clicked, this, [&selection] { selection.setHeldHeel({}); });
    connect(m_toggle, &QAction::toggled, this, [this, &selection](bool isWanted) {
        setVisible(isWanted);
        if (!isWanted) selection.setHeldHeel({});
    });
    connect(m_toggle, &QAction::triggered, this, [this](bool isWanted) {
        if (isWanted) m_slider->setFocus();
    });
    connect(&selection, &Selection::heldHeelChanged, this, [this, &selection] {
        m_toggle->setChecked(selection.heldHeel().has_value());
        follow();
    });
    connect(&workspace.solves, &SolveController::shownChanged, this, &HeelSlider::follow);
    follow();
}

void HeelSlider::follow() {
    const std::shared_ptr<const ShownCase> shown = m_workspace.solves.shown();
    std::optional<double> heel = m_workspace.selection.heldHeel();
    m_release->setEnabled(heel.has_value());
    m_slider->setEnabled(shown || heel || m_workspace.solves.isShownDue());
    if (!heel && shown && shown->pose && !shown->heldHeel) heel = shown->pose->balance.attitude.heel;
    if (!heel && shown && shown->result.pose) heel = shown->result.pose->balance.attitude.heel;
    m_reading->setText(heel ? Captions::heel(*heel) : QStringLiteral("–"));
    const QSignalBlocker quiet(m_slider);
    if (!m_slider->isSliderDown()) m_slider->setValue(qRound(degrees(heel.value_or(0.0))));
}

}  // namespace floodline
