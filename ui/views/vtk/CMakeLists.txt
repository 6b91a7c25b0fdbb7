floodline_sources(ui BoxTool.cpp Captions.cpp Canvas.cpp CutBar.cpp Graphics.cpp HeelSlider.cpp Layers.cpp
    Legend.cpp ModePlayer.cpp Overlay.cpp PointTool.cpp RenderThread.cpp CompartmentCard.cpp
    CompartmentCommands.cpp SceneFeed.cpp SceneLayout.cpp SceneView.cpp ShipView.cpp ToolHost.cpp ViewBar.cpp
    VtkRenderer.cpp)

find_package(VTK 9.1 REQUIRED COMPONENTS CommonCore CommonDataModel RenderingCore RenderingOpenGL2)

target_link_libraries(ui PRIVATE VTK::CommonCore VTK::CommonDataModel VTK::RenderingCore VTK::RenderingOpenGL2)
