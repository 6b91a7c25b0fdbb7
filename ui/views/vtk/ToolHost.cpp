#include "ui/views/vtk/ToolHost.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "ui/document/Workspace.h"
#include "ui/paint/Strings.h"
#include "ui/views/vtk/SceneView.h"
#include "ui/widgets/PlainText.h"

namespace floodline {

ToolHost::ToolHost(Workspace& workspace, SceneView& view)
    : m_tools(workspace.tools), m_view(view), m_words(plainLabel()), m_end(new QToolButton) {
    setObjectName("toolBar");
    setBackgroundRole(QPalette::Highlight);
    setAutoFillBackground(true);
    m_words->setForegroundRole(QPalette::HighlightedText);
    m_words->setWordWrap(true);
    m_end->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(9, 3, 3, 3);
    row->addWidget(m_words, 1);
    row->addWidget(m_end);
    connect(m_end, &QToolButton::clicked, this, &ToolHost::escape);

    view.setTools({&m_points, &m_box, &m_openings});
    connect(&m_tools, &ViewTools::questionChanged, this, &ToolHost::followQuestion);
    connect(&m_tools, &ViewTools::playedModeChanged, this, &ToolHost::followWords);
    connect(&m_tools, &ViewTools::damageBoxChanged, this, &ToolHost::followWords);
    connect(&m_tools, &ViewTools::reachedCompartmentsChanged, this, [this] {
        m_view.changeLook(&Look::reached, {m_tools.reachedCompartments().begin(), m_tools.reachedCompartments().end()});
    });
    connect(&m_tools, &ViewTools::selectedOpeningChanged, this,
            [this] { m_view.changeLook(&Look::selectedOpening, m_tools.selectedOpening()); });
    connect(&workspace.document, &Document::replaced, this, [this] {
        m_tools.answerPoint({});
        m_tools.playMode(nullptr);
        m_tools.setDamageBox({});
        m_tools.selectOpening({});
    });
    followWords();
}

bool ToolHost::escape() {
    if (m_box.cancelDrag()) return true;
    if (m_tools.question()) {
        m_tools.answerPoint({});
    } else if (m_tools.playedMode()) {
        m_tools.playMode(nullptr);
    } else if (m_tools.damageBox()) {
        m_tools.setDamageBox({});
    } else {
        return false;
    }
    return true;
}

void ToolHost::followQuestion() {
    m_points.reset();
    followWords();
    if (!m_tools.question()) return;
    m_view.setFocus();
    if (!m_view.canRender()) QTimer::singleShot(0, this, [this] { m_tools.answerPoint({}); });
}

void ToolHost::followWords() {
    QString words, end;
    if (const auto& question = m_tools.question()) {
        words = question->prompt.endsWith('.') ? question->prompt : question->prompt + '.';
        if (question->target == PickTarget::HullOrCompartment) words += ' ' + tr("Space steps to the wall behind.");
        end = tr("Cancel (Esc)");
    } else if (const auto& mode = m_tools.playedMode()) {
        const QString what =
            mode->caption.isEmpty() ? tr("Sloshing, %1 s").arg(mode->period, 0, 'f', 2) : mode->caption;
        words =
            tr("%1: %2. The wave's height is not to scale.").arg(qString(mode->compartment.text).simplified(), what);
        end = tr("Stop (Esc)");
    } else if (m_tools.damageBox()) {
        words = tr("Drag the box to move it, or a knob to size it.");
        end = tr("Remove (Esc)");
    }
    m_words->setText(words);
    m_end->setText(end);
    setVisible(!words.isEmpty() && m_view.canRender());
    m_view.update();
}

}  // namespace floodline
