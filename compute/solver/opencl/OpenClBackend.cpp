#include "compute/solver/opencl/OpenClBackend.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <utility>

#include "compute/solver/Spares.h"
#include "compute/solver/opencl/Lane.h"

namespace floodline {
namespace {

template <typename Real>
class OpenClBackend final : public Backend<Real> {
public:
    using K = Kernels<Real>;

    explicit OpenClBackend(OpenClSettings settings)
        : m_settings(std::move(settings)),
          m_device(m_settings.device, m_settings.log ? Device::Profiling::On : Device::Profiling::Off) {}

    std::string name() const override { return m_settings.device.label(); }

    void prepare(std::span<const Solid> solids, Workload workload) override {
        onDevice(m_settings.device, [&] { return sweepsFor(solids, workload); });
    }

    void levels(std::span<const Solid> solids, std::span<const typename K::LevelRow> rows,
                std::span<typename K::LevelAnswer> answers, const Progress& progress) override {
        inLane([&](Lane<Real>& lane) {
            lane.levels(sweepsFor(solids, {Workload::Kind::Levels, rows.size()}), rows, answers, progress);
        });
    }

    void floating(std::span<const Solid> solids, const FloatBatch<Real>& batch,
                  std::span<typename K::FloatOutcome> outcomes, std::span<typename K::HeelPoint> heelPoints,
                  const Progress& progress) override {
        inLane([&](Lane<Real>& lane) {
            lane.floating(sweepsFor(solids, {Workload::Kind::Floating}), batch, outcomes, heelPoints, progress);
        });
    }

private:
    void inLane(const std::function<void(Lane<Real>&)>& work) {
        onDevice(m_settings.device, [&] { m_lanes.lend([&] { return Lane<Real>(m_device, m_settings); }, work); });
    }

    /// Uploads and builds what is still missing.
    Sweeps sweepsFor(std::span<const Solid> solids, Workload workload) {
        const std::scoped_lock lock(m_mutex);
        if (!m_sweeps.forest || !std::ranges::equal(solids, m_sweeps.forest->solids))
            m_sweeps.forest =
                std::make_shared<const DeviceForest>(uploadForest<Real>(m_device, solids, std::move(m_sweeps.forest)));
        const auto isShared = [&](const Solid& solid) { return isWorthSharing(workload.rows, solid); };
        if (workload.kind == Workload::Kind::Floating) {
            build(m_sweeps.floating, "Floating.cl", "solveFloating", m_settings.profile.floating);
        } else {
            if (std::ranges::any_of(solids, isShared))
                build(m_sweeps.sharedLevel, "SharedLevel.cl", "shareLevel", {256, 1});
            if (solids.empty() || !std::ranges::all_of(solids, isShared))
                build(m_sweeps.levels, "Levels.cl", "solveLevels", m_settings.profile.levels);
        }
        return m_sweeps;
    }

    /// Shrinks the shape until the device can launch it.
    void build(SweepProgram& built, std::string_view file, const char* function, LaunchShape shape) const {
        while (built.groupSize == 0) {
            if (!shape.isValid())
                throw DeviceError(name() + " has too small work-groups or local memory. Use the CPU.");
            if (shape.groupSize <= m_settings.device.largestGroup) {
                const cl::Program program = m_device.build(
                    {"Dialect.cl", "Cut.h", "LevelSearch.h", "LevelJob.h", "TrimSearch.h", "FloatJob.h", "Sweep.cl",
                     file},
                    m_settings.precision,
                    fmt::format("-DGROUP_SIZE={} -DWORK_PER_ITEM={}", shape.groupSize, shape.workPerItem));
                const cl::Kernel kernel(program, function);
                if (m_device.groupSizeFor(kernel, shape.groupSize) == shape.groupSize &&
                    kernel.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(m_device.handle()) <=
                        m_settings.device.localMemoryBytes)
                    built = {program, function, shape.groupSize};
            }
            (shape.workPerItem > 1 ? shape.workPerItem : shape.groupSize) /= 2;
        }
    }

    OpenClSettings m_settings;
    Spares<Lane<Real>> m_lanes;
    std::mutex m_mutex;  ///< for what follows
    Device m_device;
    Sweeps m_sweeps;
};

}  // namespace

std::unique_ptr<Engine> makeOpenClEngine(const OpenClSettings& settings) {
    return onDevice(settings.device, [&] {
        return settings.precision == Precision::Single
                   ? makeEngine<float>(std::make_unique<OpenClBackend<float>>(settings), settings.threads)
                   : makeEngine<double>(std::make_unique<OpenClBackend<double>>(settings), settings.threads);
    });
}

OpenClSettings settingsFor(const DeviceInfo& device, std::optional<Precision> precision, unsigned threads) {
    const Precision chosen = precision.value_or(device.hasDoubles ? Precision::Double : Precision::Single);
    return {device, chosen, loadProfile(device, chosen), threads};
}

}  // namespace floodline
