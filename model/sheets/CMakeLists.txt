floodline_sources(model CompartmentFinder.cpp DamageText.cpp ImportCases.cpp ImportLoads.cpp ImportCompartments.cpp
    ImportStrength.cpp ImportTables.cpp LoadColumns.cpp ProjectMerge.cpp Remarks.cpp TableReader.cpp TotalRows.cpp)
