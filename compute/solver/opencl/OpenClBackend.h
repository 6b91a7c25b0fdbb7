// The back end that runs rows on an OpenCL device.
#pragma once

#include <memory>

#include "compute/solver/Engine.h"
#include "compute/solver/opencl/DeviceProfile.h"

namespace floodline {

/// What a device has been asked to do, from OpenCL's profiling events.
struct LaunchLog {
    std::size_t launches = 0;
    double kernelSeconds = 0.0;
    double transferSeconds = 0.0;  ///< of rows and answers
    double longestLaunchSeconds = 0.0;
};

struct OpenClSettings {
    DeviceInfo device;
    Precision precision = Precision::Double;
    DeviceProfile profile;
    unsigned threads = 0;        ///< of the host, which packs and unpacks the rows
    double launchSeconds = 0.1;  ///< what one launch should take: well under a display driver's watchdog
    LaunchLog* log = nullptr;    ///< added to if given; must outlive the engine, which one thread must use
};

/// Throws DeviceError, as do the engine's functions.
std::unique_ptr<Engine> makeOpenClEngine(const OpenClSettings& settings);

/// The settings for a device as it was last tuned, in doubles unless it has none or `precision` says otherwise.
OpenClSettings settingsFor(const DeviceInfo& device, std::optional<Precision> precision, unsigned threads = 0);

}  // namespace floodline
