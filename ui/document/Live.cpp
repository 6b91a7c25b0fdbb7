#include "ui/document/Live.h"

#include <QEvent>
#include <QWidget>

namespace floodline {
namespace {

constexpr std::chrono::milliseconds kQuickWork{450};

}  // namespace

LiveWork::LiveWork(std::function<Task()> source) : m_source(std::move(source)) {
    for (QTimer* timer : {&m_patience, &m_slow}) timer->setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &LiveWork::giveUp);
    connect(&m_slow, &QTimer::timeout, this, [this] {
        m_isQuick = false;
        if (!m_isBehind) return;
        m_background.cancel();
        resume();
    });
    connect(&m_background, &Background::failed, this, [this](const Problems& problems) { finish(nullptr, problems); });
    connect(&m_background, &Background::busyChanged, this, &LiveWork::busyChanged);
    connect(&m_background, &Background::progressed, this, &LiveWork::progressed);
}

void LiveWork::expire() {
    m_isDue = m_isBehind = true;
    m_isCurrent = m_isStopped = false;
    m_failure.clear();
    if (!m_patience.isActive()) m_patience.start(kPatience);
    if (!m_isQuick) m_background.cancel();
    emit expired();
}

void LiveWork::refresh() {
    expire();
    resume();
    if (m_isWanted && !isBusy()) giveUp();
}

void LiveWork::advance() {
    if (!m_isWanted) return expire();
    m_isDue = true;
    m_isStopped = false;
    resume();
}

void LiveWork::resume() {
    if (!isDue() || !m_isWanted || isBusy()) return;
    const Task task = m_source();
    if (!task) return;
    m_isDue = m_isBehind = false;
    m_slow.start(kQuickWork);
    m_background.run(task, [this](Answer answer) { finish(std::move(answer), {}); });
}

void LiveWork::stop() {
    if (!m_isDue && !isBusy()) return;
    m_isStopped = true;
    m_slow.stop();
    m_background.cancel();
    if (!m_isCurrent) giveUp();
}

void LiveWork::showIn(QWidget& widget) {
    m_viewers.emplace_back(&widget);
    m_isWanted = isSeen(nullptr);
    widget.installEventFilter(this);
}

bool LiveWork::isSeen(const QObject* leaving) const {
    return std::ranges::any_of(m_viewers, [&](const QWidget* viewer) {
        return viewer != nullptr && viewer != leaving && viewer->isVisible();
    });
}

bool LiveWork::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Show) {
        m_isWanted = true;
        resume();
        if (!m_isCurrent && m_failure.empty()) giveUp();
    } else if (event->type() == QEvent::Hide && !isSeen(watched)) {
        m_isWanted = false;
        m_isDue |= isBusy();
        m_background.cancel();
    }
    return false;
}

void LiveWork::finish(Answer answer, const Problems& failure) {
    m_isQuick = m_slow.isActive();
    m_slow.stop();
    const bool isBehind = m_isBehind || !stillHolds();
    m_isDue |= isBehind;
    m_isCurrent = answer && !isBehind;
    m_failure = isBehind ? Problems() : failure;
    m_answer = std::move(answer);
    isBehind ? m_patience.start(kPatience) : m_patience.stop();
    resume();
    emit changed();
}

void LiveWork::giveUp() {
    m_patience.stop();
    m_answer.reset();
    emit changed();
}

}  // namespace floodline
