#pragma once

#include <QImage>
#include <memory>

#include "ui/views/sea/SeaCamera.h"

class QOffscreenSurface;

namespace floodline {

/// 0xRRGGBB. The vermilion of damage in every view, since the liquids in her own tanks may be blue.
inline constexpr std::uint32_t kFloodwaterColour = 0xD55E00;

/// All that is needed for one picture of the ship at sea. A scene without a floating position shows the empty sea.
struct SeaFrame {
    std::shared_ptr<const Scene> scene;
    SeaCamera camera;
    bool isCutAway = false;  ///< the half of the ship and of the sea that is nearer the eye turns to glass
    QSize size;              ///< in the pixels of an ordinary screen
    double pixelRatio = 1.0;

    SeaViewpoint viewpoint() const { return {camera, *scene, size}; }
};

/// Draws frames into images with Qt 3D, which runs only during render(). It is made, used and destroyed on one thread,
/// which need not be the GUI's.
class SeaRenderer {
public:
    explicit SeaRenderer(QOffscreenSurface& surface);
    ~SeaRenderer();

    /// Chooses Qt 3D's OpenGL back end, the only one that draws without a window. For the GUI thread, before any
    /// renderer is made.
    static void prepare();

    /// Null if OpenGL fails.
    QImage render(const SeaFrame& frame);

private:
    class Pipeline;
    std::unique_ptr<Pipeline> m_pipeline;
};

}  // namespace floodline
