#include "compute/verify/bench/Benchmark.h"

#include <fmt/format.h>

#include <numeric>

#include "compute/solver/devices/SelfTest.h"
#include "compute/solver/devices/TestModels.h"
#include "compute/verify/bench/ModelTimes.h"
#include "model/core/Memory.h"
#include "model/core/Parallel.h"

namespace floodline {
namespace {

using Models = std::vector<ModelTimes>;

double meanOf(const FillTimes& times) {
    return std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size());
}

/// The slower of the two attitudes.
double meanOf(const SingleTimes& times) {
    return std::max(meanOf(times.upright), meanOf(times.inclined));
}

Cell microseconds(double seconds) {
    return timeCell(seconds, 1e-6);
}

Table modelTable(std::string key, std::string title, std::vector<Column> columns) {
    columns.insert(columns.begin(), {{"model", "Model", "", 0}, {"triangles", "Triangles", "", 0}});
    return {std::move(key), std::move(title), std::move(columns)};
}

/// Cells that are not given, which are those of a device, stay empty.
void addModelRow(Table& table, const ModelTimes& times, std::vector<Cell> cells, const std::vector<Cell>& more = {}) {
    cells.insert(cells.begin(), {static_cast<double>(times.model), static_cast<double>(times.triangles)});
    cells.insert(cells.end(), more.begin(), more.end());
    cells.resize(table.columns.size());
    table.rows.push_back(std::move(cells));
}

Table solveTable(const Models& models) {
    Table table = modelTable("levels", "Time for one level solve",
                             {{"bisection_one_core_us", "Bisection, 1 core", "µs", 0},
                              {"one_core_us", "1 core", "µs", 1},
                              {"one_core_batch_us", "1 core, batch", "µs", 1},
                              {"all_cores_batch_us", "All cores, batch", "µs", 2},
                              {"bisection_device_us", "Bisection, device", "µs", 0},
                              {"device_us", "Device", "µs", 1},
                              {"device_batch_us", "Device, batch", "µs", 3},
                              {"device_batch_rows", "Batch size", "", 0}});
    for (const ModelTimes& times : models) {
        std::vector<Cell> device;
        if (times.device)
            device = {microseconds(meanOf(times.device->bisection)), microseconds(meanOf(times.device->single)),
                      microseconds(times.device->batch), static_cast<double>(times.device->batchRows)};
        addModelRow(table, times,
                    {microseconds(meanOf(times.bisection)), microseconds(meanOf(times.single)),
                     microseconds(times.batchOneThread), microseconds(times.batchAllThreads)},
                    device);
    }
    table.notes = {
        "A single solve is the mean of the five published fills. Bisection is timed upright, and the tree "
        "upright or inclined, whichever is slower. Batches have random fills and attitudes."};
    return table;
}

Table fillTable(const Models& models) {
    Table table = modelTable("fills", "Single solves by fill",
                             {{"volume_m3", "Volume", "m³", 1},
                              {"bisection_one_core_us", "Bisection, 1 core", "µs", 0},
                              {"one_core_upright_us", "1 core, upright", "µs", 1},
                              {"one_core_inclined_us", "1 core, inclined", "µs", 1},
                              {"bisection_device_us", "Bisection, device", "µs", 0},
                              {"device_upright_us", "Device, upright", "µs", 1},
                              {"device_inclined_us", "Device, inclined", "µs", 1}});
    for (const ModelTimes& times : models)
        for (std::size_t i = 0; i < times.bisection.size(); ++i) {
            std::vector<Cell> device;
            if (times.device)
                device = {microseconds(times.device->bisection[i]), microseconds(times.device->single.upright[i]),
                          microseconds(times.device->single.inclined[i])};
            addModelRow(table, times,
                        {publishedFills(times.capacity)[i], microseconds(times.bisection[i]),
                         microseconds(times.single.upright[i]), microseconds(times.single.inclined[i])},
                        device);
        }
    table.notes = {"Inclined is 10° of heel and 2° of trim."};
    return table;
}

double perTriangle(std::size_t bytes, const ModelTimes& times) {
    return static_cast<double>(bytes) / static_cast<double>(times.triangles);
}

Table setupTable(const Models& models) {
    Table table = modelTable("setup", "Set-up and memory",
                             {{"capacity_m3", "Capacity", "m³", 2},
                              {"read_s", "Read STL", "s"},
                              {"tree_s", "Tree", "s"},
                              {"host_peak_mib", "Host peak", "MiB", 0},
                              {"upload_s", "Upload", "s"},
                              {"device_bytes_per_triangle", "On the device", "B/triangle", 1}});
    for (const ModelTimes& times : models) {
        std::vector<Cell> device;
        if (times.device) device = {times.device->uploadSeconds, perTriangle(times.device->bytes, times)};
        const Cell peak = times.peakBytes ? Cell(static_cast<double>(*times.peakBytes >> 20)) : Cell();
        addModelRow(table, times, {times.capacity, times.readSeconds, times.treeSeconds, peak}, device);
    }
    table.notes = {"The host's peak is that of the whole process so far, the device's driver included."};
    return table;
}

Table kernelTable(const Models& models, const DeviceCeilings& ceilings) {
    Table table = modelTable("kernel", "The level kernel against the device's limits",
                             {{"kernel_us", "In the kernel", "µs"},
                              {"cuts", "Cuts", "", 2},
                              {"triangles_visited", "Triangles visited", "", 0},
                              {"gflops", "Arithmetic", "GFLOP/s", 0},
                              {"arithmetic_percent", "Of peak", "%", 0},
                              {"gigabytes_per_s", "Reads", "GB/s", 0},
                              {"memory_percent", "Of bandwidth", "%", 0}});
    for (const ModelTimes& times : models) {
        if (!times.device) continue;
        const KernelWork& work = times.device->work;
        const double operations = work.operations / times.device->kernel, bytes = work.bytes / times.device->kernel;
        addModelRow(
            table, times,
            {microseconds(times.device->kernel), work.cuts, work.triangles, operations / 1e9,
             100.0 * operations / ceilings.operationsPerSecond, bytes / 1e9, 100.0 * bytes / ceilings.bytesPerSecond});
    }
    table.notes = {
        fmt::format("For one solve of the batch. Measured limits: {:.0f} GFLOP/s and {:.0f} GB/s. Reads are "
                    "those of the nodes visited, of which caches serve a part.",
                    ceilings.operationsPerSecond / 1e9, ceilings.bytesPerSecond / 1e9)};
    return table;
}

void addLevelTargets(const ModelTimes& times, unsigned threads, std::vector<BenchTarget>& targets) {
    const auto add = [&](std::string_view work, std::string unit, BenchTarget::Bound bound, double aim, double found) {
        targets.push_back({fmt::format("Model {}: {}", times.model, work), std::move(unit), bound, aim, found});
    };
    const auto faster = [&](std::string_view work, double aim, double slow, double fast) {
        add(work, "times", BenchTarget::Bound::AtLeast, aim, slow / fast);
    };
    const bool inRange = times.model >= 3 && times.model <= 6, isEnd = times.model == 3 || times.model == 6;
    if (times.device && inRange)
        faster("batch over bisection, device", 3000, meanOf(times.device->bisection), times.device->batch);
    if (times.device && isEnd)
        faster("one solve over bisection, device", times.model == 3 ? 5 : 15, meanOf(times.device->bisection),
               meanOf(times.device->single));
    if (isEnd)
        faster("one solve over bisection, one thread", times.model == 3 ? 40 : 400, meanOf(times.bisection),
               meanOf(times.single));
    if (inRange && threads == 16) faster("16 threads over one", 12, times.batchOneThread, times.batchAllThreads);
    if (times.model != kPublishedModels) return;

    constexpr auto kAtMost = BenchTarget::Bound::AtMost;
    add("set-up", "s", kAtMost, 8,
        times.readSeconds + times.treeSeconds + (times.device ? times.device->uploadSeconds : 0.0));
    if (times.device) add("memory on the device", "B/triangle", kAtMost, 100, perTriangle(times.device->bytes, times));
    if (times.peakBytes)
        add("peak memory on the host", "B/triangle", kAtMost, 200, perTriangle(*times.peakBytes, times));
}

/// Each model has about four times the triangles of the one before, and the largest needs up to 10 GiB.
bool fitsInMemory(int model) {
    const std::optional<std::size_t> installed = installedMemoryBytes();
    return !installed || *installed > (std::size_t{12} << 30) >> (2 * (kPublishedModels - model));
}

}  // namespace

BenchReport benchLevels(const BenchOptions& options, const Progress& progress) {
    BenchReport report;
    Models models;
    std::vector<std::string> skipped;
    const double share = 1.0 / static_cast<double>(options.models.size());
    double done = 0.0;
    for (const int model : options.models) {
        if (fitsInMemory(model)) {
            models.push_back(timeModel(model, options, progress.step(done, done + share)));
            addLevelTargets(models.back(), threadCount(options.threads), report.targets);
        } else {
            skipped.push_back(fmt::format("Model {} is left out: this machine has too little memory.", model));
        }
        done += share;
    }
    report.tables = {solveTable(models), fillTable(models), setupTable(models)};
    report.tables.front().notes.insert(report.tables.front().notes.end(), skipped.begin(), skipped.end());
    if (options.device)
        report.tables.push_back(kernelTable(models, measureCeilings(*options.device, options.precision)));
    return report;
}

}  // namespace floodline
