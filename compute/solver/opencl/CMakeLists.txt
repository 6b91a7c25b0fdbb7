floodline_sources(compute Device.cpp DeviceForest.cpp DeviceList.cpp DeviceProfile.cpp Lane.cpp OpenClBackend.cpp
    Rehearsal.cpp)

find_package(OpenCL REQUIRED)
target_link_libraries(compute PRIVATE kernels OpenCL::OpenCL)
