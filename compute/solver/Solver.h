// Batches of level and floating-position solves, on the CPU or an OpenCL device.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "compute/solver/Batches.h"
#include "model/core/Problem.h"
#include "model/core/Progress.h"

namespace floodline {

class Dispatcher;
class FloatMemory;

enum class Precision { Double, Single };

struct DeviceChoice {
    enum class Kind { Auto, Cpu, OpenCl };
    Kind kind = Kind::Auto;
    std::optional<unsigned> index;  ///< of the OpenCL device; the most capable one if absent
    bool operator==(const DeviceChoice&) const = default;
};

/// Reads "auto", "cpu", "opencl" or "opencl:N".
std::optional<DeviceChoice> parseDeviceChoice(std::string_view text);

struct SolverOptions {
    DeviceChoice device;
    std::optional<Precision> precision;  ///< if absent, double wherever the device has it
    unsigned threads = 0;                ///< 0: every core
    bool operator==(const SolverOptions&) const = default;
};

/// A device that was asked for by name is missing or has failed. The command line exits with status 1.
class DeviceError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What computed a batch.
struct SolveRecord {
    std::string device;  ///< such as "cpu (8 threads, AVX2)" or "opencl:0 (NVIDIA H200)"
    Precision precision = Precision::Double;
    double setupSeconds = 0.0;  ///< opening the device, building kernels and uploading geometry
    double solveSeconds = 0.0;  ///< sending the queries, solving and reading the results
    std::size_t recalled = 0;   ///< rows that the solver still knew
    Problems notes;             ///< such as that there is no OpenCL driver; a solver says each thing once
};

template <typename Result>
struct Solved {
    std::vector<Result> results;  ///< in the order of the rows asked
    SolveRecord record;
};

/// Keeps its device, kernels and uploaded solids from one batch to the next. Threads may share it, and their
/// batches run side by side. The same batch gives the same numbers on every run on one device, whatever the number of
/// threads.
class Solver {
public:
    /// Whether it keeps its floating positions, for a project that is solved again after each edit.
    enum class Memory { None, Kept };

    explicit Solver(SolverOptions options = {}, Memory memory = Memory::None);

    const SolverOptions& options() const;

    Solved<Immersion> levels(std::span<const Solid> solids, std::span<const LevelQuery> queries,
                             const Progress& progress = {});

    /// Each loading's equilibrium and GZ curve.
    Solved<FloatResult> floating(std::span<const Solid> solids, std::span<const FloatProblem> loadings,
                                 const CurveRequest& curve, const Progress& progress = {});

    /// The same solver, made ready for the parts of one large job that threads work at together. All their batches go
    /// to the device that suits the whole, so that which of them comes first changes no result.
    Solver forPartsOf(std::span<const Solid> solids, Workload whole, SolveRecord& setUp) const;

private:
    std::shared_ptr<Dispatcher> m_dispatcher;
    std::shared_ptr<FloatMemory> m_memory;  ///< null if none is kept
    std::optional<Workload> m_whole;
};

/// One loading, on the calling thread and in doubles.
FloatResult floatAlone(std::span<const Solid> solids, const FloatProblem& loading, const CurveRequest& curve = {});

}  // namespace floodline
