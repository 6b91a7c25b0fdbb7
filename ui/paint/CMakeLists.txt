floodline_sources(painting Chart.cpp ChartLabels.cpp ChartLayout.cpp GzCharts.cpp Ink.cpp LabelPlacer.cpp
    PaintChart.cpp TableCharts.cpp Ticks.cpp VerdictCharts.cpp VerdictWords.cpp Wrapping.cpp)
floodline_subjects()
