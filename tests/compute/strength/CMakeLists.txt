floodline_tests(TESTS BoxGirderTest SofiaStrengthTest StrengthVerdictTest SOURCES Girders.cpp)
add_dependencies(test-strength floodline-cli)
