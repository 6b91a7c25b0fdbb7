floodline_sources(compute Strength.cpp)
