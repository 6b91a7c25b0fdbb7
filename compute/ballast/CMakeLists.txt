floodline_sources(compute Arrival.cpp Ballast.cpp BallastFigures.cpp BallastSearch.cpp BallastTables.cpp BallastTanks.cpp
    LinearProgram.cpp)
