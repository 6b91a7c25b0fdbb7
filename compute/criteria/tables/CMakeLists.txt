floodline_sources(compute OperatingTable.cpp RuleTables.cpp VerdictTables.cpp)
