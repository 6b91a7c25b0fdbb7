// Work that the user has asked for, on another thread. If it lasts, a strip at the foot of the widget that awaits it
// says what is going on.
#pragma once

#include <QString>
#include <functional>

class QWidget;

namespace floodline {

/// Returns at once. `work` must capture snapshots by value. Then `done` follows, or what it threw is shown under the
/// heading `failure`.
void doMeanwhile(
    QWidget* place, const QString& label, std::function<void()> work, const QString& failure,
    std::function<void()> done = [] {});

/// For work during which the document must not change. Returns when it is done, throwing what it threw. Meanwhile the
/// window stays alive, and keys and clicks wait their turn.
void waitFor(QWidget* place, const QString& label, const std::function<void()>& work);

}  // namespace floodline
