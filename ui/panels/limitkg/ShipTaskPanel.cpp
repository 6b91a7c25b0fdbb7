#include "ui/panels/limitkg/ShipTaskPanel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>
#include <algorithm>

#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/results/Wording.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

constexpr int kTaskMargin = 4, kProgressSteps = 1000, kProgressWidth = 240;

}  // namespace

ShipTaskPanel::ShipTaskPanel(Workspace& workspace, const QString& title)
    : m_workspace(workspace),
      m_controls(new QHBoxLayout),
      m_buttons(new QHBoxLayout),
      m_progress(new QProgressBar),
      m_stop(new QToolButton),
      m_follower(m_answer, workspace.solves) {
    setWindowTitle(title);
    m_progress->setRange(0, kProgressSteps);
    m_progress->setMaximumWidth(kProgressWidth);
    m_stop->setObjectName("stopOrResume");
    m_stop->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    showBusy(false);

    auto* top = new QHBoxLayout;
    top->addLayout(m_controls);
    top->addStretch();
    m_buttons->addWidget(m_stop);
    m_buttons->addWidget(m_progress);
    m_buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QBoxLayout* row : std::initializer_list<QBoxLayout*>{top, m_buttons}) {
        row->setContentsMargins(kTaskMargin, kTaskMargin, kTaskMargin, kTaskMargin);
        row->setSpacing(kTaskMargin);
        layout->addLayout(row);
    }

    m_answer.showIn(*this);
    workspace.longTasks.emplace_back(&m_answer);
    connect(m_stop, &QToolButton::clicked, this, [this] { m_answer.isBusy() ? m_answer.stop() : restart(); });
    connect(&m_answer, &LiveWork::busyChanged, this, &ShipTaskPanel::showBusy);
    connect(&m_answer, &LiveWork::progressed, this,
            [this](double share) { m_progress->setValue(static_cast<int>(share * kProgressSteps)); });
    for (const auto signal : {&LiveWork::changed, &LiveWork::expired})
        connect(&m_answer, signal, this, &ShipTaskPanel::showAnswer);
    connect(&workspace.solves, &SolveController::busyChanged, this, [this] {
        if (!m_answer.value()) showAnswer();
    });
}

void ShipTaskPanel::showAnswer() {
    if (const auto present = m_answer.value()) return (*present)();
    const auto error = std::ranges::find(m_answer.failure(), Severity::Error, &Problem::severity);
    if (error != m_answer.failure().end()) return withdraw(qString(error->text()));
    if (m_answer.isStopped()) return withdraw(tr("Stopped."));
    withdraw(m_answer.isBusy() || m_workspace.solves.isBusy() ? tr("Working…") : whyNoAnswer(m_workspace));
}

void ShipTaskPanel::showBusy(bool busy) {
    m_progress->setValue(0);
    m_progress->setVisible(busy);
    m_stop->setIcon(icon(busy ? "cancel" : "solve"));
    m_stop->setText(busy ? tr("Stop") : tr("Start Again"));
}

void ShipTaskPanel::addControl(const QString& label, QWidget* control) {
    if (!label.isEmpty()) {
        control->setAccessibleName(label);
        m_controls->addWidget(plainLabel(label));
    }
    m_controls->addWidget(control);
    m_controls->addSpacing(kTaskMargin);
}

void ShipTaskPanel::addButton(QWidget* button) {
    m_buttons->addWidget(button);
}

void ShipTaskPanel::addBody(QWidget* body, int stretch) {
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->count() - 1, body, stretch);
}

}  // namespace floodline
