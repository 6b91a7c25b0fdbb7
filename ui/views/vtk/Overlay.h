// What is painted flat over a rendered picture. Qt paints it, so text is sharp and may be in any script.
#pragma once

#include <QRectF>

#include "ui/views/vtk/Layers.h"

class QPainter;

namespace floodline {

/// A rendered picture's ingredients.
struct Shot {
    Exhibit exhibit;
    Look look;
    Frame frame;
};

/// The caption, legend, axes, B and G, tags, openings and the compartments' labels.
void paintOverlay(QPainter& painter, const Shot& shot);

void paintOutline(QPainter& painter, const Shot& shot, const SceneCompartment& compartment);
/// A few lines of text beside the pointer.
void paintTip(QPainter& painter, const Shot& shot, const QString& text, QPointF pointer, const QColor& border);

/// The ground on which words in the picture stand.
void paintPlate(QPainter& painter, const QRectF& area, const SceneColours& colours, const QColor& border = {});

}  // namespace floodline
