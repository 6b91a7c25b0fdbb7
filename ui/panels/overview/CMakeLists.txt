floodline_sources(ui CheckGrid.cpp NextSteps.cpp OverviewPanel.cpp)
