#pragma once

#include <QCoreApplication>
#include <QWidget>

class QIcon;
class QLabel;

namespace floodline {

struct SubdivisionIndex;

/// A against R at a glance, over the partial indices or the reason why there is no verdict.
class IndexHeadline : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(IndexHeadline)

public:
    IndexHeadline();

    void showIndex(const SubdivisionIndex& index);
    /// The verdict of an `outdated` index, which may be null, stays in grey.
    void showAbsence(const SubdivisionIndex* outdated, const QString& reason, bool isRefused);
    QString details() const;

private:
    void setParts(const QIcon& sign, const QString& verdict, const QString& details);

    QLabel *m_sign, *m_verdict;
    QLabel* m_details;
};

}  // namespace floodline
