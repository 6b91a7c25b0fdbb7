floodline_sources(compute DraftMarks.cpp OperatingChecks.cpp Visibility.cpp)
