floodline_sources(ui Autosave.cpp CaseChooser.cpp Docks.cpp FindBox.cpp GeometryExport.cpp HelpWindow.cpp
    LinkedFileKeeper.cpp MainWindow.cpp Menus.cpp ProblemList.cpp ProjectFiles.cpp SolveStatus.cpp StepRail.cpp Steps.cpp
    ViewsPanel.cpp WelcomePage.cpp Workbench.cpp)
floodline_subjects()

# The pages of docs/ as resources, for the Help menu. A program that shows them links this.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
add_library(ui_manual OBJECT)
target_link_libraries(ui_manual PRIVATE Qt6::Core)
list(TRANSFORM pages REPLACE "^(.*/docs/)(.*)$" "<file alias=\"\\2\">\\1\\2</file>")
list(JOIN pages "\n" entries)
file(CONFIGURE OUTPUT manual.qrc CONTENT "<RCC><qresource prefix=\"/manual\">\n@entries@\n</qresource></RCC>\n" @ONLY)
qt_add_resources(manual_source ${CMAKE_CURRENT_BINARY_DIR}/manual.qrc)
target_sources(ui_manual PRIVATE ${manual_source})
