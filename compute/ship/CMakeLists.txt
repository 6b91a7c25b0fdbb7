floodline_sources(compute Conduits.cpp DeckLines.cpp Fills.cpp FullTanks.cpp Ice.cpp LoadChecks.cpp
    MisplacedOpenings.cpp Pose.cpp Ship.cpp ShipLoad.cpp ShipOpenings.cpp SideProfile.cpp SoundingPipe.cpp Stowage.cpp)
