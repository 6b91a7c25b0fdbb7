#include "compute/solver/opencl/Lane.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "model/core/Stopwatch.h"

namespace floodline {
namespace {

/// This matches kernels/SharedLevel.cl.
constexpr std::size_t kSubtrees = 64;

/// A cut costs about the square root of the triangles. A slow laptop's GPU takes a tenth of a second for so many.
double firstCutsOn(const DeviceForest& forest) {
    return 3e4 / std::sqrt(static_cast<double>(forest.mostTriangles) + 1e3);
}

template <typename Real>
std::size_t bytesPerRow(const FloatBatch<Real>& batch) {
    using K = Kernels<Real>;
    const std::size_t lists = batch.pools.size() * (sizeof(typename K::Pool) + sizeof(typename K::Real3)) +
                              batch.parts.size() * sizeof(typename K::PoolPart) +
                              batch.guesses.size() * sizeof(typename K::Guess);
    return sizeof(typename K::FloatRow) + sizeof(typename K::FloatJob) + sizeof(typename K::FloatOutcome) +
           batch.heelPointsPerRow() * sizeof(typename K::HeelPoint) +
           lists / std::max<std::size_t>(1, batch.rows.size());
}

template <typename Real>
FloatBatch<Real> sliceOf(const FloatBatch<Real>& batch, std::size_t first, std::size_t count) {
    using K = Kernels<Real>;
    FloatBatch<Real> slice{.heels = batch.heels, .towardsList = batch.towardsList, .residual = batch.residual};
    for (typename K::FloatRow row : std::span(batch.rows).subspan(first, count)) {
        for (typename K::Pool pool : std::span(batch.pools).subspan(row.firstPool, row.poolCount)) {
            const auto parts = std::span(batch.parts).subspan(pool.firstPart, pool.partCount);
            pool.firstPart = static_cast<int>(slice.parts.size());
            slice.parts.insert(slice.parts.end(), parts.begin(), parts.end());
            slice.pools.push_back(pool);
        }
        row.firstPool = static_cast<int>(slice.pools.size()) - row.poolCount;
        const auto guesses = std::span(batch.guesses).subspan(row.firstGuess, row.guessCount);
        row.firstGuess = static_cast<int>(slice.guesses.size());
        slice.guesses.insert(slice.guesses.end(), guesses.begin(), guesses.end());
        slice.rows.push_back(row);
    }
    return slice;
}

}  // namespace

std::size_t Pace::amount(std::size_t most) const {
    return static_cast<std::size_t>(std::clamp(m_amount, 1.0, static_cast<double>(most)));
}

void Pace::record(std::size_t done, double seconds) {
    constexpr double kFastestGrowth = 16.0;  // a very short launch says little about a long one
    const double scale = m_targetSeconds / std::max(seconds, 1e-9);
    const double next = static_cast<double>(done) * std::min(scale, kFastestGrowth);
    m_amount = scale < 1.0 ? next : std::max(m_amount, next);
}

const cl::Buffer& GrowingBuffer::atLeast(const Device& device, std::size_t bytes) {
    if (bytes > m_bytes) {
        // Freeing one waits for every lane, so it is made large enough for most batches at once.
        constexpr std::size_t kLeastBytes = std::size_t{1} << 20;
        const std::size_t ample =
            std::min<std::size_t>(std::max(2 * bytes, kLeastBytes), device.info().largestBufferBytes);
        m_bytes = 0;
        m_buffer = cl::Buffer();
        m_buffer = device.allocate(std::max(bytes, ample));
        m_bytes = std::max(bytes, ample);
    }
    return m_buffer;
}

bool isWorthSharing(std::size_t rows, const Solid& solid) {
    // A solid this large has the 73 branches that sharing needs, and work enough to repay a launch for each cut.
    constexpr std::size_t kLeastTriangles = 40'000, kMostRows = 5;
    return rows <= kMostRows && solid.triangleCount() >= kLeastTriangles;
}

template <typename Real>
void Lane<Real>::levels(const Sweeps& sweeps, std::span<const typename K::LevelRow> rows,
                        std::span<typename K::LevelAnswer> answers, const Progress& progress) {
    const DeviceForest& forest = *sweeps.forest;
    if (std::exchange(m_paced, sweeps.forest).lock() != sweeps.forest)
        m_levelPace = Pace(firstCutsOn(forest) * m_settings->device.units, m_settings->launchSeconds);
    const auto isShared = [&](const typename K::LevelRow& row) {
        return isWorthSharing(rows.size(), forest.solids[row.solid]);
    };
    const std::size_t most =
        std::ranges::any_of(rows, isShared) ? 1 : rowsThatFit(forest, sizeof(rows[0]) + sizeof(answers[0]));
    for (std::size_t done = 0; done < rows.size();) {
        progress.throwIfCancelled();
        const std::size_t count = std::min(m_levelPace.amount(most), rows.size() - done);
        if (isShared(rows[done])) {
            answers[done] = shareLevel(sweeps, rows[done]);
        } else {
            const cl::Buffer& out = m_answers.atLeast(m_device, count * sizeof(answers[0]));
            const Stopwatch watch;
            launch(forest, sweeps.levels, count, forest.sizes, send(m_rows, rows.subspan(done, count)), out);
            receive(out, answers.subspan(done, count));
            m_levelPace.record(count, watch.seconds());
        }
        done += count;
        progress.report(static_cast<double>(done) / static_cast<double>(rows.size()));
    }
}

template <typename Real>
void Lane<Real>::floating(const Sweeps& sweeps, const FloatBatch<Real>& batch,
                          std::span<typename K::FloatOutcome> outcomes, std::span<typename K::HeelPoint> heelPoints,
                          const Progress& progress) {
    const std::size_t total = batch.rows.size(), perRow = batch.heelPointsPerRow();
    // Enough rows to fill the device twice over, and no more, so that a launch's time follows its cuts.
    const std::size_t most =
        std::min(rowsThatFit(*sweeps.forest, bytesPerRow(batch)), std::size_t{64} * m_settings->device.units);
    const std::size_t slices = (total + most - 1) / most;
    if (slices == 1) return floatSlice(sweeps, batch, outcomes, heelPoints, progress);
    for (std::size_t slice = 0; slice < slices; ++slice) {
        const std::size_t first = total * slice / slices, count = total * (slice + 1) / slices - first;
        const double share = 1.0 / static_cast<double>(slices), before = share * static_cast<double>(slice);
        floatSlice(sweeps, sliceOf(batch, first, count), outcomes.subspan(first, count),
                   heelPoints.subspan(first * perRow, count * perRow), progress.step(before, before + share));
    }
}

/// A batch takes a small share of what the geometry leaves, since other lanes and the display need memory too.
template <typename Real>
std::size_t Lane<Real>::rowsThatFit(const DeviceForest& forest, std::size_t bytesPerRow) const {
    const DeviceInfo& device = m_settings->device;
    const std::uint64_t space = std::min((device.memoryBytes - forest.bytes) / 32, device.largestBufferBytes);
    return std::max<std::size_t>(1, space / bytesPerRow);
}

template <typename Real>
template <typename... Arguments>
void Lane<Real>::launch(const DeviceForest& forest, const SweepProgram& built, std::size_t groups,
                        const Arguments&... arguments) {
    cl::Kernel& kernel = m_kernels.try_emplace(built.function, built.program, built.function).first->second;
    m_device.launch(kernel, groups, built.groupSize, eventIn(m_kernelEvents), forest.places, forest.boxes, forest.sums,
                    forest.leaves, arguments...);
}

template <typename Real>
template <typename T>
cl::Buffer Lane<Real>::send(GrowingBuffer& store, std::span<const T> values) {
    const cl::Buffer& buffer = store.atLeast(m_device, std::max(values.size_bytes(), sizeof(T)));
    if (!values.empty())
        m_device.queue().enqueueWriteBuffer(buffer, CL_TRUE, 0, values.size_bytes(), values.data(), nullptr,
                                            eventIn(m_transferEvents));
    return buffer;
}

template <typename Real>
template <typename T>
void Lane<Real>::receive(const cl::Buffer& buffer, std::span<T> values) {
    // A read that had to wait would hold up the other lanes, in NVIDIA's driver.
    m_device.queue().finish();
    m_device.queue().enqueueReadBuffer(buffer, CL_TRUE, 0, values.size_bytes(), values.data(), nullptr,
                                       eventIn(m_transferEvents));
    if (LaunchLog* log = m_settings->log) {
        for (const cl::Event& event : std::exchange(m_transferEvents, {})) log->transferSeconds += secondsOf(event);
        for (const cl::Event& event : std::exchange(m_kernelEvents, {})) {
            ++log->launches;
            log->kernelSeconds += secondsOf(event);
            log->longestLaunchSeconds = std::max(log->longestLaunchSeconds, secondsOf(event));
        }
    }
}

template <typename Real>
cl::Event* Lane<Real>::eventIn(std::vector<cl::Event>& events) const {
    return m_settings->log != nullptr ? &events.emplace_back() : nullptr;
}

template <typename Real>
typename Kernels<Real>::LevelAnswer Lane<Real>::shareLevel(const Sweeps& sweeps, const typename K::LevelRow& row) {
    constexpr int kLaunchesAtOnce = 5;  // enough for four cuts, which most queries need
    const cl::Buffer& relays =
        m_jobs.atLeast(m_device, 2 * (sizeof(typename K::LevelJob) + kSubtrees * sizeof(typename K::Sums)));
    const cl::Buffer& out = m_answers.atLeast(m_device, sizeof(typename K::LevelAnswer));
    typename K::LevelAnswer answer{.level = -K::kHuge};
    for (cl_uint launches = 0; answer.level == -K::kHuge;) {
        for (int i = 0; i < kLaunchesAtOnce; ++i)
            launch(*sweeps.forest, sweeps.sharedLevel, kSubtrees, sweeps.forest->sizes, row, launches++, relays, out);
        receive(out, std::span(&answer, 1));
    }
    return answer;
}

template <typename Real>
void Lane<Real>::floatSlice(const Sweeps& sweeps, const FloatBatch<Real>& batch,
                            std::span<typename K::FloatOutcome> outcomes, std::span<typename K::HeelPoint> heelPoints,
                            const Progress& progress) {
    constexpr std::size_t kMostCuts = 1 << 20;
    const std::size_t count = batch.rows.size();
    const cl::Buffer rows = send(m_rows, std::span(batch.rows)), pools = send(m_pools, std::span(batch.pools));
    const cl::Buffer parts = send(m_parts, std::span(batch.parts)), heels = send(m_heels, std::span(batch.heels));
    const cl::Buffer guesses = send(m_guesses, std::span(batch.guesses));
    const cl::Buffer& pivots = m_pivots.atLeast(m_device, batch.pools.size() * sizeof(typename K::Real3));
    const cl::Buffer& jobs = m_jobs.atLeast(m_device, count * sizeof(typename K::FloatJob));
    const cl::Buffer& outcomesOnDevice = m_outcomes.atLeast(m_device, outcomes.size_bytes());
    const cl::Buffer& out = m_answers.atLeast(m_device, heelPoints.size_bytes());

    Pace pace(firstCutsOn(*sweeps.forest), m_settings->launchSeconds);
    progress.throwIfCancelled();
    for (bool resumes = false, running = true; running; resumes = true) {
        const std::size_t cuts = pace.amount(kMostCuts);
        const Stopwatch watch;
        launch(*sweeps.forest, sweeps.floating, count, rows, pools, parts, pivots, heels, guesses,
               static_cast<cl_int>(batch.heels.size()), static_cast<cl_int>(batch.towardsList), batch.residual, jobs,
               outcomesOnDevice, out, static_cast<cl_int>(resumes), static_cast<cl_int>(cuts));
        receive(outcomesOnDevice, outcomes);
        pace.record(cuts, watch.seconds());

        std::size_t reached = 0;
        for (const typename K::FloatOutcome& outcome : outcomes)
            reached += outcome.stage == K::StageDone ? batch.heelPointsPerRow() : outcome.heelNumber;
        running = reached < heelPoints.size();
        progress.report(static_cast<double>(reached) / static_cast<double>(heelPoints.size()));
    }
    receive(out, heelPoints);
}

template class Lane<float>;
template class Lane<double>;

}  // namespace floodline
