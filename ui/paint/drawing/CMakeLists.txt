floodline_sources(painting Draughtsman.cpp FigureKey.cpp Lettering.cpp OpeningMarks.cpp Outline.cpp PaintFigure.cpp
    Pens.cpp Sheet.cpp TankPlan.cpp)
