floodline_sources(ui BulkheadDrag.cpp DrawingCanvas.cpp DrawingPanel.cpp PacedEdit.cpp TankCanvas.cpp TankEdits.cpp
    TankPlanPanel.cpp)
