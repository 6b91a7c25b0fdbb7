// The one way to follow the document in the background.
#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>
#include <chrono>

#include "ui/widgets/Background.h"

namespace floodline {

/// What a Live does, whatever its value.
///
/// Work that an edit has outdated is cancelled, unless it is known to be quick. It is then left to finish, or a steady
/// drag would never show anything, and its answer is recent() but never the value().
class LiveWork : public QObject {
    Q_OBJECT

public:
    /// How long a panel may keep its picture while the next is on the way: about the blink of an eye.
    static constexpr std::chrono::milliseconds kPatience{150};

    /// The inputs have gone. The value is withdrawn at once, and changed() waits a moment for the next.
    void expire();
    /// New inputs have come: expires, and works on them.
    void refresh();
    /// A newer value is wanted, as when a slider moves. The value stays until then, and work under way finishes.
    void advance();
    /// Starts work that is due, since the source may now have some.
    void resume();
    /// Until it expires or advances.
    void stop();
    /// Works only while this widget, or another that has been named, can be seen.
    void showIn(QWidget& widget);

    bool isBusy() const { return m_background.isBusy(); }
    /// Whether work is still to start.
    bool isDue() const { return m_isDue && !m_isStopped; }
    bool isStopped() const { return m_isStopped; }
    /// Whether it has expired so lately that changed() has not said so.
    bool isPatient() const { return m_patience.isActive(); }
    /// Why the work on the newest inputs gave no value.
    const Problems& failure() const { return m_failure; }

    /// Asked when work ends. If it says no, the work is done again.
    std::function<bool()> stillHolds = [] { return true; };

signals:
    /// There is an answer, or there is none and no more reason to wait.
    void changed();
    /// At once, for whatever acts on the value.
    void expired();
    void busyChanged(bool isBusy);
    void progressed(double share);

protected:
    using Answer = std::shared_ptr<const void>;
    using Task = std::function<Answer(const Progress&)>;

    explicit LiveWork(std::function<Task()> source);

    const Answer& answer() const { return m_answer; }
    bool isCurrent() const { return m_isCurrent; }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void finish(Answer answer, const Problems& failure);
    void giveUp();
    bool isSeen(const QObject* leaving) const;

    std::function<Task()> m_source;
    std::vector<QPointer<QWidget>> m_viewers;
    Answer m_answer;
    Problems m_failure;
    bool m_isCurrent = false, m_isDue = true, m_isStopped = false, m_isWanted = true;
    bool m_isBehind = false;  ///< the work under way is outdated
    bool m_isQuick = false;   ///< the last work ended before m_slow did
    QTimer m_patience, m_slow;
    Background m_background;
};

/// A value that is worked out on a worker, and again whenever its inputs change.
template <typename T>
class Live : public LiveWork {
public:
    /// It must capture snapshots by value, and never a widget or the document.
    using Work = std::function<T(const Progress&)>;

    /// The source takes the inputs as they stand, on the GUI thread. It gives no work while any is missing.
    explicit Live(std::function<Work()> source)
        : LiveWork([source = std::move(source)]() -> Task {
              Work work = source();
              if (!work) return {};
              return [work = std::move(work)](const Progress& progress) {
                  return std::make_shared<const T>(work(progress));
              };
          }) {}

    /// Null from the moment that it expires.
    std::shared_ptr<const T> value() const { return isCurrent() ? recent() : nullptr; }
    /// What may be on the screen: the value, or for a moment an outdated one.
    std::shared_ptr<const T> recent() const { return std::static_pointer_cast<const T>(answer()); }
};

}  // namespace floodline
