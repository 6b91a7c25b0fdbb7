floodline_tests(TESTS AnchorsTest EditsTest LinkedFilesTest LiquidsTest ProjectFileTest)
target_compile_definitions(test-project PRIVATE
    EVERY_KEY_FILE="${CMAKE_CURRENT_SOURCE_DIR}/every-key.floodline"
    VERSION_2_FILE="${CMAKE_CURRENT_SOURCE_DIR}/version-2.floodline")
