#include "ui/widgets/AdaptiveSplitter.h"

namespace floodline {

AdaptiveSplitter::AdaptiveSplitter(QWidget* first, QWidget* second, int firstShare) : m_firstShare(firstShare) {
    setOrientation(Qt::Vertical);
    setChildrenCollapsible(false);
    addWidget(first);
    addWidget(second);
    share();
}

void AdaptiveSplitter::share() {
    constexpr int kLargerThanAnyScreen = 100;
    setSizes({m_firstShare * kLargerThanAnyScreen, (100 - m_firstShare) * kLargerThanAnyScreen});
}

void AdaptiveSplitter::resizeEvent(QResizeEvent* event) {
    const Qt::Orientation fitting = 2 * width() > 3 * height() ? Qt::Horizontal : Qt::Vertical;
    if (fitting != orientation()) {
        setOrientation(fitting);
        share();
    }
    QSplitter::resizeEvent(event);
}

}  // namespace floodline
