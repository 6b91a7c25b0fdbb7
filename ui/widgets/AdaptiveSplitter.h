#pragma once

#include <QSplitter>

namespace floodline {

/// Two widgets one above the other, or side by side in a space that is low and wide.
class AdaptiveSplitter : public QSplitter {
public:
    /// `firstShare` is in per cent.
    AdaptiveSplitter(QWidget* first, QWidget* second, int firstShare);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void share();

    int m_firstShare;
};

}  // namespace floodline
