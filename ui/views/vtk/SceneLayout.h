// Where the caption, the legend and the axes of a 3D picture go, and what they leave for the ship.
#pragma once

#include <QFont>

#include "ui/views/vtk/Legend.h"

namespace floodline {

struct SceneLayout {
    struct Paragraph {
        QStringList lines;
        QFont font;
        QRectF area;
    };
    Paragraph title, detail, alert;
    std::vector<SceneKey> legend;
    QRectF axes;   ///< empty if they are not shown
    QRectF stage;  ///< none of the others reaches into it

    /// Round the words of an alert, which stand on a plate.
    static constexpr QMarginsF kAlertPadding{7.0, 3.0, 7.0, 3.0};
};

/// The words stand above and below her, or beside her in a low strip. `font` is the view's.
SceneLayout layOutScene(const Exhibit& exhibit, const Look& look, const SceneColours& colours, QSizeF size,
                        const QFont& font);

/// The ratio of width to height that the stage usually has, whatever the words are.
double usualStageAspect(QSizeF size, const QFont& font);

/// Of the legend and the labels.
QFont smallSceneFont(QFont font);

}  // namespace floodline
