#include "ui/panels/flooding/RunStatus.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include "ui/paint/Strings.h"
#include "ui/panels/flooding/FloodWidgets.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

constexpr int kRunSignSize = 16, kRunProgressSteps = 1000;

}  // namespace

RunStatus::RunStatus(const QString& name)
    : m_button(floodButton(name + "Run", "flooding", tr("Cancel"), {})),
      m_progress(new QProgressBar),
      m_sign(plainLabel()),
      m_label(plainLabel()) {
    m_button->setMinimumWidth(m_button->sizeHint().width());
    m_progress->setRange(0, kRunProgressSteps);
    m_progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_sign->setFixedSize(kRunSignSize, kRunSignSize);
    m_label->setObjectName(name + "Status");
    wrapIn(*m_label);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_button);
    layout->addWidget(m_progress, 1);
    layout->addWidget(m_sign);
    layout->addWidget(m_label, 1);
    connect(m_button, &QToolButton::clicked, this, [this] { m_isBusy ? emit cancelWanted() : emit runWanted(); });
    showState(Severity::Note, {}, false);
}

void RunStatus::showBusy() {
    if (std::exchange(m_isBusy, true)) return;
    m_button->setText(tr("Cancel"));
    m_button->setIcon(icon("cancel"));
    m_button->setEnabled(true);
    m_progress->setValue(0);
    m_sign->hide();
    m_label->hide();
    m_progress->show();
}

void RunStatus::showProgress(double share) {
    m_progress->setValue(qRound(share * kRunProgressSteps));
}

void RunStatus::showState(Severity severity, const QString& text, bool canRun, const Problems& details) {
    m_isBusy = false;
    m_button->setText(tr("Run"));
    m_button->setIcon(icon("flooding"));
    m_button->setEnabled(canRun);
    m_progress->hide();
    m_sign->setPixmap(iconOf(severity).pixmap(m_sign->size(), devicePixelRatioF()));
    m_sign->show();

    QStringList lines;
    for (const Problem& problem : details) lines << qString(problem.text());
    m_label->setText(text.simplified());
    m_label->setToolTip(toolTipText(lines.join('\n')));
    m_label->show();
}

}  // namespace floodline
