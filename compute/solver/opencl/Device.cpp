#include "compute/solver/opencl/Device.h"

#include <fmt/format.h>

#include <bit>
#include <cstdio>
#include <cstdlib>
#include <mutex>

#include "compute/solver/opencl/Rehearsal.h"
#include "kernels/KernelSource.h"
#include "model/core/Files.h"
#include "model/core/Installation.h"

namespace floodline {
namespace {

std::vector<cl::Device> startDrivers() {
    std::vector<cl::Platform> platforms;
    try {
        cl::Platform::get(&platforms);
    } catch (const cl::Error&) {
        return {};  // the loader's way of saying that there is no driver
    }
    std::vector<cl::Device> all;
    for (const cl::Platform& platform : platforms) {
        try {
            std::vector<cl::Device> devices;
            platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
            all.insert(all.end(), devices.begin(), devices.end());
        } catch (const cl::Error&) {
            continue;  // a driver whose hardware is absent must not hide the others
        }
    }
    return all;
}

std::vector<cl::Device> deviceHandles() {
    static std::mutex loading;  // some drivers fail when two threads start them at once
    const std::scoped_lock lock(loading);
    return driverCrash() ? std::vector<cl::Device>() : startDrivers();
}

DeviceInfo describeDevice(const cl::Device& device, unsigned index) {
    const cl_device_type type = device.getInfo<CL_DEVICE_TYPE>();
    std::pair<int, int> language{1, 2};
    std::sscanf(device.getInfo<CL_DEVICE_OPENCL_C_VERSION>().c_str(), "OpenCL C %1d.%1d", &language.first,
                &language.second);
    return {.index = index,
            .platform = cl::Platform(device.getInfo<CL_DEVICE_PLATFORM>()).getInfo<CL_PLATFORM_NAME>(),
            .name = device.getInfo<CL_DEVICE_NAME>(),
            .driver = device.getInfo<CL_DRIVER_VERSION>(),
            .type = (type & CL_DEVICE_TYPE_CPU) != 0   ? DeviceInfo::Type::Cpu
                    : (type & CL_DEVICE_TYPE_GPU) != 0 ? DeviceInfo::Type::Gpu
                                                       : DeviceInfo::Type::Other,
            .units = device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>(),
            .clockMegahertz = device.getInfo<CL_DEVICE_MAX_CLOCK_FREQUENCY>(),
            .memoryBytes = device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>(),
            .largestBufferBytes = device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(),
            .localMemoryBytes = device.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>(),
            .largestGroup = device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>(),
            .hasDoubles = device.getInfo<CL_DEVICE_EXTENSIONS>().find("cl_khr_fp64") != std::string::npos,
            .language = language};
}

/// From version 4, PoCL has a second way of running a work-group on a CPU. With its usual way, version 5 aborts the
/// process while it compiles the tree's kernels. Version 6 does not, and prints noise with the second. The variable is
/// the only means of choosing.
void avoidPoclAbort([[maybe_unused]] const DeviceInfo& device) {
#ifndef _WIN32
    const long version = std::strtol(device.driver.c_str(), nullptr, 10);
    if (device.platform == "Portable Computing Language" && (version == 4 || version == 5))
        setenv("POCL_WORK_GROUP_METHOD", "cbs", 0);
#endif
}

std::optional<cl::Program> cachedProgram(const cl::Context& context, const cl::Device& device,
                                         const std::filesystem::path& file, const std::string& options) {
    const std::optional<std::string> binary = readCached(file);
    if (!binary) return std::nullopt;
    try {
        cl::Program program(context, {device}, cl::Program::Binaries{{binary->begin(), binary->end()}});
        program.build(options.c_str());
        return program;
    } catch (const cl::Error&) {
        return std::nullopt;
    }
}

void cacheProgram(const cl::Program& program, const std::filesystem::path& file) {
    const std::vector<unsigned char> binary = program.getInfo<CL_PROGRAM_BINARIES>().at(0);
    writeCached(file, std::string(binary.begin(), binary.end()));
}

}  // namespace

const std::optional<std::string>& driverCrash() {
    static const std::optional<std::string> kWords = lastWordsOf([] {
        for (const cl::Device& device : startDrivers()) describeDevice(device, 0);
    });
    return kWords;
}

std::vector<DeviceInfo> listDevices() {
    std::vector<DeviceInfo> devices;
    unsigned index = 0;
    for (const cl::Device& device : deviceHandles()) {
        const DeviceInfo unread{.index = index++, .name = "unknown"};
        devices.push_back(onDevice(unread, [&] { return describeDevice(device, unread.index); }));
    }
    return devices;
}

Device::Device(DeviceInfo info, Profiling profiling)
    : m_info(std::move(info)),
      m_device(deviceHandles().at(m_info.index)),
      m_context(m_device),
      m_queue(m_context, m_device, profiling == Profiling::On ? CL_QUEUE_PROFILING_ENABLE : 0) {
    avoidPoclAbort(m_info);
}

Device Device::withOwnQueue() const {
    Device other = *this;
    other.m_queue = cl::CommandQueue(m_context, m_device, m_queue.getInfo<CL_QUEUE_PROPERTIES>());
    return other;
}

cl::Program Device::build(const std::vector<std::string_view>& files, Precision precision, std::string options) const {
    if (!m_info.canBuildKernels())
        throw DeviceError(
            fmt::format("{} has OpenCL C {}.{}, and 1.2 is needed. Install a newer driver, or use the CPU.",
                        m_info.label(), m_info.language.first, m_info.language.second));
    if (precision == Precision::Double && !m_info.hasDoubles)
        throw DeviceError(m_info.label() + " has no double precision. Choose single precision, or the CPU.");
    options += precision == Precision::Single ? " -DSINGLE=1 -cl-single-precision-constant" : " -DSINGLE=0";
    options += " -cl-std=CL1.2 -w";
    std::string source;
    for (const std::string_view file : files) source += fmt::format("#line 1 \"{}\"\n{}", file, kernelSource(file));

    const std::filesystem::path cached =
        cacheFolder() / "kernels" / hashText(m_info.platform + m_info.name + m_info.driver + options + source);
    if (std::optional<cl::Program> program = cachedProgram(m_context, m_device, cached, options)) return *program;

    cl::Program program(m_context, source);
    try {
        program.build(options.c_str());
    } catch (const cl::BuildError& error) {
        const cl::BuildLogType logs = error.getBuildLog();
        throw DeviceError(fmt::format("{} could not build {}:\n{}", m_info.label(), files.back(),
                                      logs.empty() ? "" : logs.front().second));
    }
    cacheProgram(program, cached);
    return program;
}

cl::Buffer Device::allocate(std::size_t bytes) const {
    if (bytes > m_info.largestBufferBytes)
        throw DeviceError(fmt::format("{} cannot hold {} MiB in one buffer. Use single precision, or the CPU.",
                                      m_info.label(), (bytes >> 20) + 1));
    return {m_context, CL_MEM_READ_WRITE, std::max<std::size_t>(bytes, 1)};
}

std::size_t Device::groupSizeFor(const cl::Kernel& kernel, std::size_t wanted) const {
    return std::bit_floor(
        std::min({wanted, m_info.largestGroup, kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(m_device)}));
}

PinnedMemory::PinnedMemory(const Device& device, std::size_t bytes)
    : m_queue(device.queue()),
      m_buffer(m_queue.getInfo<CL_QUEUE_CONTEXT>(), CL_MEM_ALLOC_HOST_PTR, bytes),
      m_bytes(m_queue.enqueueMapBuffer(m_buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes)) {}

PinnedMemory::~PinnedMemory() {
    // The C functions, since those of C++ throw if the device has failed.
    clEnqueueUnmapMemObject(m_queue(), m_buffer(), m_bytes, 0, nullptr, nullptr);
    clFinish(m_queue());
}

double secondsOf(const cl::Event& event) {
    event.wait();
    return 1e-9 * static_cast<double>(event.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                                      event.getProfilingInfo<CL_PROFILING_COMMAND_START>());
}

}  // namespace floodline
