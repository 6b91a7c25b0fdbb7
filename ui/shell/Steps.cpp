#include "ui/shell/Steps.h"

#include <QObject>

namespace floodline {

StepPlan planOf(Step step) {
    switch (step) {
        case Step::Overview:
            return {.key = "overview",
                    .title = QObject::tr("Overview"),
                    .hint = QObject::tr("Each cell gives its least margin. Click it to see what governs."),
                    .leftShare = 0.55};
        case Step::Ship:
            return {.key = "ship",
                    .title = QObject::tr("Ship"),
                    .hint = QObject::tr("Set the perpendiculars, and check the hydrostatics against the yard's."),
                    .leftShare = 0.28,
                    .bottomShare = 0.38};
        case Step::Compartments:
            return {
                .key = "rooms",
                .title = QObject::tr("Compartments"),
                .hint = QObject::tr("Type or paste compartments. A limit is a number, a frame such as #42+0.3, or the "
                                    "name of a bulkhead."),
                .showsDrawing = true,
                .leftShare = 0.28,
                .bottomShare = 0.48};
        case Step::Loading:
            return {
                .key = "loading",
                .title = QObject::tr("Loading"),
                .hint = QObject::tr("Type a fill as per cent, volume, mass, sounding or ullage; the others follow."),
                .bottomShare = 0.52};
        case Step::Cases:
            return {.key = "cases",
                    .title = QObject::tr("Cases"),
                    .hint = QObject::tr("Click a cell of the matrix to damage that compartment in that case."),
                    .bottomShare = 0.52};
        case Step::Verdicts:
            return {.key = "verdicts",
                    .title = QObject::tr("Criteria"),
                    .hint = QObject::tr("Tick the rules that she must meet. Each line gives its margin."),
                    .leftShare = 0.22,
                    .bottomShare = 0.48,
                    .bottomSpans = true};
        case Step::Index:
            return {.key = "index",
                    .title = QObject::tr("Index"),
                    .hint = QObject::tr("Drag a bulkhead in the drawing, and the subdivision index follows."),
                    .showsDrawing = true,
                    .leftShare = 0.22,
                    .bottomShare = 0.52};
        case Step::Flooding:
            return {.key = "flooding",
                    .title = QObject::tr("Flooding"),
                    .hint = QObject::tr("Place a breach on the hull, run, and scrub the timeline."),
                    .leftShare = 0.24,
                    .bottomShare = 0.42};
        case Step::Results:
            break;
    }
    return {
        .key = "results",
        .title = QObject::tr("Results"),
        .hint = QObject::tr(
            "Tick a compartment under Damage to open it to the sea. Select several rows of All cases to compare them."),
        .leftShare = 0.22,
        .bottomShare = 0.36};
}

}  // namespace floodline
