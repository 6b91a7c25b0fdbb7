// The one pool of threads, which is oneTBB's.
#pragma once

#include <cstddef>
#include <functional>

namespace floodline {

/// The number of threads that a request stands for: 0 means one for each core that the process may use.
unsigned threadCount(unsigned requested = 0);

/// Calls `work` with a pool of exactly that many threads, which no loop within it can exceed.
void withThreads(unsigned threads, const std::function<void()>& work);

/// Calls `work` once for each index below `count`, in no fixed order, on up to `threads` threads (0: every core).
/// An exception stops the higher indices. That of the lowest index is thrown again here, as one thread would throw it.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, unsigned threads = 0);

/// The same for work so quick that a thread should take `chunk` indices at a time.
template <typename Work>
void parallelForChunks(std::size_t count, std::size_t chunk, const Work& work, unsigned threads = 0) {
    const auto task = [&](std::size_t number) {
        for (std::size_t index = number * chunk; index < count && index < (number + 1) * chunk; ++index) work(index);
    };
    parallelFor((count + chunk - 1) / chunk, task, threads);
}

}  // namespace floodline
