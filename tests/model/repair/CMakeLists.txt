floodline_tests(TESTS AttachedPartsTest BooleanTest DrySpaceTest LargeMeshTest OverlapTest RandomDamageTest
    RepairTest UprightAndTopTest SOURCES TestHulls.cpp)
