// A queue of a device, with the buffers that a batch needs. The batches of several lanes run side by side.
#pragma once

#include <map>

#include "compute/solver/Backend.h"
#include "compute/solver/opencl/DeviceForest.h"
#include "compute/solver/opencl/OpenClBackend.h"

namespace floodline {

/// An amount of work for each launch, which follows how long the last one took.
class Pace {
public:
    Pace(double first, double targetSeconds) : m_amount(first), m_targetSeconds(targetSeconds) {}

    std::size_t amount(std::size_t most) const;
    void record(std::size_t done, double seconds);

private:
    double m_amount;
    double m_targetSeconds;
};

/// Allocating on a device is slow, so a buffer is kept until a larger one is needed.
class GrowingBuffer {
public:
    const cl::Buffer& atLeast(const Device& device, std::size_t bytes);

private:
    cl::Buffer m_buffer;
    std::size_t m_bytes = 0;
};

// NOLINTNEXTLINE(bugprone-exception-escape): opencl.hpp declares its own moves noexcept, though they can throw
struct SweepProgram {
    cl::Program program;
    const char* function = "";
    std::size_t groupSize = 0;  ///< 0 until it is built
};

/// What is on the device for all lanes.
struct Sweeps {
    std::shared_ptr<const DeviceForest> forest;
    SweepProgram levels, sharedLevel, floating;
};

/// Whether each of so many level queries is better shared among work-groups, on this solid, than given to one.
bool isWorthSharing(std::size_t rows, const Solid& solid);

template <typename Real>
class Lane {
public:
    using K = Kernels<Real>;

    /// The settings must outlive it.
    Lane(const Device& device, const OpenClSettings& settings)
        : m_device(device.withOwnQueue()), m_settings(&settings) {}

    void levels(const Sweeps& sweeps, std::span<const typename K::LevelRow> rows,
                std::span<typename K::LevelAnswer> answers, const Progress& progress);
    void floating(const Sweeps& sweeps, const FloatBatch<Real>& batch, std::span<typename K::FloatOutcome> outcomes,
                  std::span<typename K::HeelPoint> heelPoints, const Progress& progress);

private:
    std::size_t rowsThatFit(const DeviceForest& forest, std::size_t bytesPerRow) const;
    template <typename... Arguments>
    void launch(const DeviceForest& forest, const SweepProgram& built, std::size_t groups,
                const Arguments&... arguments);
    template <typename T>
    cl::Buffer send(GrowingBuffer& store, std::span<const T> values);
    /// Waits for all that has been queued.
    template <typename T>
    void receive(const cl::Buffer& buffer, std::span<T> values);
    cl::Event* eventIn(std::vector<cl::Event>& events) const;

    typename K::LevelAnswer shareLevel(const Sweeps& sweeps, const typename K::LevelRow& row);
    void floatSlice(const Sweeps& sweeps, const FloatBatch<Real>& batch, std::span<typename K::FloatOutcome> outcomes,
                    std::span<typename K::HeelPoint> heelPoints, const Progress& progress);

    Device m_device;
    const OpenClSettings* m_settings;
    std::map<std::string_view, cl::Kernel> m_kernels;  ///< its own, since a kernel holds its arguments
    GrowingBuffer m_rows, m_answers, m_pools, m_parts, m_pivots, m_heels, m_guesses, m_jobs, m_outcomes;
    std::weak_ptr<const DeviceForest> m_paced;  ///< on which the pace of levels was found
    Pace m_levelPace{1.0, 1.0};
    std::vector<cl::Event> m_kernelEvents, m_transferEvents;
};

}  // namespace floodline
