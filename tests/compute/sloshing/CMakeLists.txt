floodline_tests(TESTS GridKernelCheckTest GridSolverTest SloshCommandTest SloshFormulasTest SloshPiecesTest
    SloshShapesTest SloshShipTest LABELS opencl)
add_dependencies(test-sloshing floodline-cli)

find_program(FLOODLINE_OCLGRIND oclgrind)
if(FLOODLINE_OCLGRIND AND NOT FLOODLINE_SANITIZERS)
    add_test(NAME sloshing.Oclgrind
        COMMAND ${FLOODLINE_OCLGRIND} --check-api --data-races $<TARGET_FILE:test-sloshing> GridKernelCheckTest)
    set_tests_properties(sloshing.Oclgrind PROPERTIES LABELS opencl
        FAIL_REGULAR_EXPRESSION "Kernel: |Oclgrind - |OCLGRIND FATAL")
endif()
