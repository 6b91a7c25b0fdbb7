// A picture as a stack of layers, which a renderer draws in their order.
#pragma once

#include <QSize>

#include "ui/views/scene/Camera.h"
#include "ui/views/vtk/Look.h"

namespace floodline {

/// Bodies that are drawn alike.
struct SceneLayer {
    enum class Kind {
        Shell,       ///< the strongly shaded faces of the hull, which hide what is behind them
        Paint,       ///< like Shell, and in front of a shell that it coincides with
        Solid,       ///< softly lit faces that hide what is behind them
        Surface,     ///< like Solid, and in front of a solid's face that it coincides with
        Skin,        ///< like Glass, and hides the lines behind it that are drawn later
        Glass,       ///< the near side of a body, clearest where it faces the eye, over all that is drawn earlier
        Tint,        ///< the lit near side of a body, which solids in front of it hide
        Film,        ///< unlit faces, which solids in front of them hide
        Edges,       ///< lines, which solids in front of them hide
        EdgesOnTop,  ///< lines, which nothing hides
    };
    std::string name;  ///< the same from one frame to the next
    Kind kind = Kind::Solid;
    QColor colour;
    std::vector<BodyPtr> bodies;
    float lineWidth = 1.0F;     ///< in the pixels of an ordinary screen
    bool startsAfresh = false;  ///< no earlier layer hides it, or any that follows
};

/// The colours that depend on the theme.
struct SceneColours {
    QColor skyTop, skyBottom, ink, paper, hull, wetHull, sea, seam, waterline, assumed, fault, deckEdge, marginLine;

    static SceneColours of(bool dark);
};

std::vector<SceneLayer> sceneLayers(const Scene& scene, const Look& look, const SceneColours& colours);

/// All that a renderer needs for one picture.
struct Frame {
    std::vector<SceneLayer> layers;
    SceneColours colours;
    Bounds bounds;  ///< of the ship
    Attitude attitude;
    Camera camera;
    QSize size;  ///< in the pixels of an ordinary screen
    double pixelRatio = 1.0;

    Viewpoint viewpoint() const { return {camera, attitude, bounds, size}; }
};

}  // namespace floodline
