#include "ui/widgets/Waiting.h"

#include <QBoxLayout>
#include <QEvent>
#include <QEventLoop>
#include <QFutureWatcher>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QtConcurrentRun>

#include "ui/widgets/Dialogs.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/Theme.h"

namespace floodline {
namespace {

/// Does the work, and is seen if that lasts. The work is never cancelled: the strip's end waits for it.
class WorkStrip final : public QWidget {
public:
    WorkStrip(QWidget* place, const QString& label, std::function<void()> work) : QWidget(place) {
        constexpr int kQuietMilliseconds = 400;
        setObjectName("workStrip");
        setAutoFillBackground(true);
        auto* bar = new QProgressBar;
        bar->setRange(0, 0);
        bar->setFixedHeight(kGap);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(kGap, kGap / 2, kGap, kGap / 2);
        layout->addWidget(plainLabel(label));
        layout->addWidget(bar, 1);
        hide();
        QTimer::singleShot(kQuietMilliseconds, this, [this] {
            if (parentWidget() == nullptr) return;
            parentWidget()->installEventFilter(this);
            keepToFoot();
            show();
            raise();
        });
        m_watcher.setFuture(QtConcurrent::run(&m_pool, [this, work = std::move(work)] {
            try {
                work();
            } catch (...) {
                m_failure = std::current_exception();
            }
        }));
    }

    QFutureWatcher<void>& watcher() { return m_watcher; }

    /// Throws what the work threw.
    void finish() {
        m_watcher.waitForFinished();
        hide();
        if (m_failure) std::rethrow_exception(m_failure);
    }

protected:
    bool eventFilter(QObject* /*place*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) keepToFoot();
        return false;
    }

private:
    void keepToFoot() {
        const int tall = sizeHint().height();
        setGeometry(0, parentWidget()->height() - tall, parentWidget()->width(), tall);
    }

    std::exception_ptr m_failure;
    QFutureWatcher<void> m_watcher;
    QThreadPool m_pool;  ///< the last member, so that it waits for the work while the others still exist
};

}  // namespace

void doMeanwhile(QWidget* place, const QString& label, std::function<void()> work, const QString& failure,
                 std::function<void()> done) {
    auto* strip = new WorkStrip(place, label, std::move(work));
    QObject::connect(&strip->watcher(), &QFutureWatcherBase::finished, strip, [=, done = std::move(done)] {
        try {
            strip->finish();
            done();
        } catch (const InputError& error) {
            showProblems(place, failure, error.problems());
        } catch (const std::exception& error) {
            showProblems(place, failure, {{.message = error.what()}});
        }
        strip->deleteLater();
    });
}

void waitFor(QWidget* place, const QString& label, const std::function<void()>& work) {
    WorkStrip strip(place, label, work);
    QEventLoop loop;
    QObject::connect(&strip.watcher(), &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    strip.finish();
}

}  // namespace floodline
