// Loops over long arrays. The slices depend on the length alone, so a result that is put together from them in order is
// the same for any number of threads. An array of one slice never leaves the calling thread.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "model/core/Parallel.h"

namespace floodline {

/// Enough quick work to be worth handing to a thread, and little enough to stay in its cache.
constexpr std::size_t kSliceSize = std::size_t{1} << 16;

struct Slice {
    std::size_t number = 0;
    std::size_t first = 0, end = 0;

    std::size_t size() const { return end - first; }
};

constexpr std::size_t sliceCount(std::size_t count) {
    return (count + kSliceSize - 1) / kSliceSize;
}

/// What to ask of parallelFor for tasks that visit this many elements between them.
constexpr unsigned threadsFor(std::size_t elements) {
    return elements <= kSliceSize ? 1 : 0;
}

/// Calls `work` for each slice of the indices below `count`, in no fixed order.
template <typename Work>
void forEachSlice(std::size_t count, const Work& work, unsigned threads = 0) {
    const auto task = [&](std::size_t number) {
        work(Slice{number, number * kSliceSize, std::min(count, (number + 1) * kSliceSize)});
    };
    parallelFor(sliceCount(count), std::cref(task), threads);
}

/// What `work` returns for each slice, in their order.
template <typename Work>
auto mapSlices(std::size_t count, const Work& work, unsigned threads = 0) {
    std::vector<decltype(work(Slice{}))> results(sliceCount(count));
    const auto task = [&](Slice slice) { results[slice.number] = work(slice); };
    forEachSlice(count, task, threads);
    return results;
}

/// Where each part would start if all were laid end to end, and then where the last would end.
template <typename Parts, typename SizeOf>
std::vector<std::size_t> startsOf(const Parts& parts, const SizeOf& sizeOf) {
    std::vector<std::size_t> starts(parts.size() + 1);
    for (std::size_t i = 0; i < parts.size(); ++i) starts[i + 1] = starts[i] + sizeOf(parts[i]);
    return starts;
}

template <typename Parts>
std::vector<std::size_t> startsOf(const Parts& parts) {
    return startsOf(parts, [](const auto& part) { return part.size(); });
}

}  // namespace floodline
