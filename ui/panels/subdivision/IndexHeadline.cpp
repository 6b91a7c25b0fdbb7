#include "ui/panels/subdivision/IndexHeadline.h"

#include <QGridLayout>
#include <QLabel>

#include "compute/subdivision/IndexTables.h"
#include "ui/paint/Strings.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {

IndexHeadline::IndexHeadline() : m_sign(plainLabel()), m_verdict(plainLabel()), m_details(plainLabel()) {
    m_verdict->setObjectName("indexVerdict");
    m_details->setObjectName("indexDetails");
    m_verdict->setFont(findingFont());
    for (QLabel* label : {m_verdict, m_details}) wrapIn(*label);
    m_sign->setFixedSize(28, 28);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(4);
    layout->setVerticalSpacing(0);
    layout->addWidget(m_sign, 0, 0, 2, 1);
    layout->addWidget(m_verdict, 0, 1);
    layout->addWidget(m_details, 1, 1);
    layout->setColumnStretch(1, 1);
}

void IndexHeadline::showIndex(const SubdivisionIndex& index) {
    QString partials = tr("ds %1 · dp %2 · dl %3, each against %4");
    for (const double figure : {index.partial[0], index.partial[1], index.partial[2], index.requiredPartial()})
        partials = partials.arg(figure, 0, 'f', 4);
    m_verdict->setEnabled(true);
    const RuleVerdict verdict = index.verdict();
    const Severity severity = verdict == RuleVerdict::Fail ? Severity::Error : Severity::Warning;
    setParts(verdict == RuleVerdict::Pass ? icon("ok") : iconOf(severity), qString(indexVerdictText(index)),
             verdict == RuleVerdict::NotAssessed ? qString(indexRemedyTexts(index).front()) : partials);
}

void IndexHeadline::showAbsence(const SubdivisionIndex* outdated, const QString& reason, bool isRefused) {
    QString verdict = isRefused ? tr("There is no index.") : QString();
    if (outdated) verdict = qString(indexVerdictText(*outdated));
    m_verdict->setEnabled(outdated == nullptr);
    setParts(isRefused ? iconOf(Severity::Error) : QIcon(), verdict, reason);
}

QString IndexHeadline::details() const {
    return m_details->text();
}

void IndexHeadline::setParts(const QIcon& sign, const QString& verdict, const QString& details) {
    m_sign->setPixmap(sign.pixmap(m_sign->size(), devicePixelRatioF()));
    m_verdict->setText(verdict);
    m_details->setText(details);
}

}  // namespace floodline
