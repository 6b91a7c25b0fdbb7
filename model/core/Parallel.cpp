#include "model/core/Parallel.h"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace floodline {

unsigned threadCount(unsigned requested) {
    return requested != 0 ? requested : static_cast<unsigned>(tbb::info::default_concurrency());
}

void withThreads(unsigned threads, const std::function<void()>& work) {
    if (threads == 0) return work();
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    tbb::task_arena(static_cast<int>(threads)).execute(work);
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, unsigned threads) {
    const std::size_t lanes = count < 2 ? 1 : std::min<std::size_t>(threadCount(threads), count);
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> end = count;  // or the lowest index that has failed
    std::mutex failing;
    std::exception_ptr failure;
    // An exception that reached oneTBB would cancel the loops within the other lanes, which would return half done.
    const auto drain = [&](std::size_t /*lane*/) {
        std::size_t index = next++;
        try {
            for (; index < end; index = next++) work(index);
        } catch (...) {
            const std::scoped_lock lock(failing);
            if (index > end) return;
            end = index;
            failure = std::current_exception();
        }
    };
    if (lanes == 1) {
        drain(0);
    } else {
#ifdef __SANITIZE_THREAD__
        // The sanitizer cannot see oneTBB hand work over, and would take each handover for a race.
        std::vector<std::jthread> workers;
        for (std::size_t lane = 0; lane < lanes; ++lane) workers.emplace_back(drain, lane);
#else
        // Isolated, since a caller that holds a lock must not take up other work while it waits.
        tbb::this_task_arena::isolate(
            [&] { tbb::parallel_for(std::size_t{0}, lanes, drain, tbb::simple_partitioner()); });
#endif
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace floodline
