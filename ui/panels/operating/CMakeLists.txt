floodline_sources(ui BallastPanel.cpp LimitModels.cpp OperatingPanel.cpp)
