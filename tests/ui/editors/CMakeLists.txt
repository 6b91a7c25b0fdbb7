floodline_tests(WINDOW TESTS DamageEditingTest LargeStudyTest ModelsTest OpeningsEditingTest OperatingPanelsTest
        ShipEditingTest TableImportTest
    SOURCES Desk.cpp)
