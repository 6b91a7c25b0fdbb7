// What the colours and marks of a 3D picture mean.
#pragma once

#include <QRectF>

#include "ui/views/vtk/Layers.h"

class QPainter;

namespace floodline {

struct SceneKey {
    enum class Swatch { Block, Line, Opening, UnderWater, Breach };
    QString meaning;
    QColor colour;
    Swatch swatch = Swatch::Block;
    Tightness kind = Tightness::Unprotected;
    QRectF cell;  ///< of the swatch and the words, once it has been laid out
};

/// Of the swatch and the gap after it, in pixels.
inline constexpr double kSceneKeyIndent = 16.0;

/// Only of what is in the picture and does not explain itself, with what matters most first.
std::vector<SceneKey> legendOf(const Exhibit& exhibit, const Look& look, const SceneColours& colours);

/// The liquids in her own tanks. Beyond the first few there is only a count, which has no colour.
std::vector<SceneKey> liquidKeysOf(const Scene& scene, const Look& look);

void paintKey(QPainter& painter, const SceneKey& key, const SceneColours& colours);

}  // namespace floodline
