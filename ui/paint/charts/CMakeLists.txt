floodline_sources(painting FloodCharts.cpp FloodComparison.cpp LimitChart.cpp SloshChart.cpp StrengthSheet.cpp TriangleDiagram.cpp)
