#pragma once

#include <QCoreApplication>

#include "ui/paint/drawing/Figure.h"
#include "ui/views/drawing/PacedEdit.h"

namespace floodline {

/// Moves a bulkhead or deck with the pointer, as one step of undo.
class BulkheadDrag {
    Q_DECLARE_TR_FUNCTIONS(BulkheadDrag)

public:
    BulkheadDrag(Workspace& workspace, const BulkheadLine& line);

    /// Where it is now; the document may be a move behind.
    const BulkheadLine& line() const { return m_line; }
    /// Such as "Collision bulkhead: #112, x = 78.400 m".
    QString description() const;

    /// To the nearest frame if there are frames and `toFrames`, and otherwise to a multiple of `step`.
    void moveTo(double position, double step, bool toFrames);
    void finish();
    /// Puts it back, and leaves no step of undo.
    void cancel();

private:
    void want(const Boundary& position);

    Workspace& m_workspace;
    BulkheadLine m_line;
    double m_start;
    Boundary m_original, m_wanted;
    PacedEdit m_edit;
};

}  // namespace floodline
