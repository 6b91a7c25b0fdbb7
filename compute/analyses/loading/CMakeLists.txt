floodline_sources(compute Arrival.cpp Ballast.cpp NewCondition.cpp)
