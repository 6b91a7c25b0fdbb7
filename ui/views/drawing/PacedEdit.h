#pragma once

#include <QObject>
#include <QString>
#include <functional>

namespace floodline {

struct Project;
struct Workspace;

/// The edits of one drag, as one step of undo. Each waits for the answer to the last, so that the results follow
/// however long they take.
class PacedEdit : public QObject {
public:
    PacedEdit(Workspace& workspace, QString text);

    /// Takes the place of a change that is still waiting.
    void want(std::function<void(Project&)> change);
    /// Makes the waiting change at once. If that puts all back as it was, no step of undo is left.
    void flush();

private:
    void flushWhenIdle();

    Workspace& m_workspace;
    QString m_text;
    int m_gesture;
    std::function<void(Project&)> m_waiting;
};

}  // namespace floodline
