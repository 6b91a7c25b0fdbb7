floodline_sources(model Anchors.cpp Edits.cpp Extents.cpp ImportChoices.cpp Boundaries.cpp LinkedFiles.cpp Liquids.cpp Names.cpp Project.cpp ProjectReader.cpp ProjectWriter.cpp References.cpp StandIns.cpp StoredPaths.cpp Validate.cpp
    ValidateAnalyses.cpp ValidateArrangement.cpp ValidateLimits.cpp ValidateLoads.cpp ValidateStrength.cpp)
