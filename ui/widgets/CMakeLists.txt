floodline_sources(ui AdaptiveSplitter.cpp Background.cpp Dialogs.cpp Findings.cpp FlatStyle.cpp PlainText.cpp PlotWidget.cpp
    TableFileForm.cpp TablePreview.cpp Theme.cpp Waiting.cpp)

find_package(Qt6 REQUIRED COMPONENTS Svg)
add_library(ui_icons STATIC ${PROJECT_SOURCE_DIR}/resources/icons/icons.qrc)
set_target_properties(ui_icons PROPERTIES AUTORCC ON)
target_link_libraries(ui_icons PRIVATE Qt6::Core)
target_link_libraries(ui PRIVATE ui_icons Qt6::Svg)
