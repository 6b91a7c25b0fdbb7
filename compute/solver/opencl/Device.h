// An open OpenCL device. This header is slow to compile: include it only where kernels are launched.
#pragma once

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compute/solver/Solver.h"
#include "compute/solver/opencl/DeviceList.h"

namespace floodline {

/// A context and one in-order queue. Use it from one thread at a time.
class Device {
public:
    enum class Profiling { Off, On };

    /// Keeps to the limits in `info`, which may be set lower than the device's own.
    explicit Device(DeviceInfo info, Profiling profiling = Profiling::Off);

    /// The same context, for another thread.
    Device withOwnQueue() const;

    const DeviceInfo& info() const { return m_info; }
    const cl::Device& handle() const { return m_device; }
    const cl::CommandQueue& queue() const { return m_queue; }

    /// Builds these files of kernels/ as one program, with SINGLE defined as 0 or 1, or takes it from the disk cache.
    cl::Program build(const std::vector<std::string_view>& files, Precision precision, std::string options = {}) const;

    /// Throws DeviceError if the device cannot hold a buffer this large.
    cl::Buffer allocate(std::size_t bytes) const;

    template <typename T>
    cl::Buffer upload(std::span<const T> values) const {
        cl::Buffer buffer = allocate(values.size_bytes());
        write(buffer, values);
        return buffer;
    }

    /// Both wait until the copy is done. `first` counts in T.
    template <typename T>
    void write(const cl::Buffer& buffer, std::span<const T> values, std::size_t first = 0) const {
        if (!values.empty())
            m_queue.enqueueWriteBuffer(buffer, CL_TRUE, first * sizeof(T), values.size_bytes(), values.data());
    }
    template <typename T>
    void read(const cl::Buffer& buffer, std::span<T> values) const {
        if (!values.empty()) m_queue.enqueueReadBuffer(buffer, CL_TRUE, 0, values.size_bytes(), values.data());
    }

    /// Queues a kernel over whole work-groups.
    template <typename... Arguments>
    void launch(cl::Kernel& kernel, std::size_t groups, std::size_t groupSize, cl::Event* event,
                const Arguments&... arguments) const {
        cl_uint number = 0;
        (kernel.setArg(number++, arguments), ...);
        m_queue.enqueueNDRangeKernel(kernel, cl::NullRange, groups * groupSize, groupSize, nullptr, event);
    }

    /// The largest power of two, up to `wanted`, with which this kernel can be launched.
    std::size_t groupSizeFor(const cl::Kernel& kernel, std::size_t wanted) const;

private:
    DeviceInfo m_info;
    cl::Device m_device;
    cl::Context m_context;
    cl::CommandQueue m_queue;
};

/// Memory of the host that the driver can copy to and from at full speed.
class PinnedMemory {
public:
    PinnedMemory(const Device& device, std::size_t bytes);
    PinnedMemory(const PinnedMemory&) = delete;
    PinnedMemory& operator=(const PinnedMemory&) = delete;
    ~PinnedMemory();

    template <typename T>
    std::span<T> first(std::size_t count) const {
        return {static_cast<T*>(m_bytes), count};
    }

private:
    cl::CommandQueue m_queue;
    cl::Buffer m_buffer;
    void* m_bytes;
};

/// How long a finished command of a profiling queue ran on the device.
double secondsOf(const cl::Event& event);

/// Runs `work`, and turns a failure of OpenCL into a DeviceError that names the device.
template <typename Work>
auto onDevice(const DeviceInfo& device, const Work& work) {
    try {
        return work();
    } catch (const cl::Error& error) {
        throw DeviceError(device.label() + " failed in " + error.what() + " with OpenCL error " +
                          std::to_string(error.err()) + ".");
    }
}

}  // namespace floodline
