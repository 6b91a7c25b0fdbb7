#include "ui/views/drawing/PacedEdit.h"

#include <utility>

#include "ui/document/Workspace.h"

namespace floodline {

PacedEdit::PacedEdit(Workspace& workspace, QString text)
    : m_workspace(workspace), m_text(std::move(text)), m_gesture(workspace.document.newGesture()) {
    // Queued, so that every panel has taken an answer before the next edit withdraws it.
    for (const auto signal : {&SolveController::shipChanged, &SolveController::shownChanged})
        connect(&workspace.solves, signal, this, &PacedEdit::flushWhenIdle, Qt::QueuedConnection);
    connect(&workspace.solves, &SolveController::busyChanged, this, &PacedEdit::flushWhenIdle, Qt::QueuedConnection);
}

void PacedEdit::want(std::function<void(Project&)> change) {
    m_waiting = std::move(change);
    flushWhenIdle();
}

void PacedEdit::flush() {
    if (m_waiting) m_workspace.document.edit(m_text, std::exchange(m_waiting, nullptr), m_gesture);
}

void PacedEdit::flushWhenIdle() {
    if (!m_workspace.solves.isShownDue()) flush();
}

}  // namespace floodline
