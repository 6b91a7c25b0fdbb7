#include "model/core/Memory.h"

#include <memory>

#include "model/core/Parallel.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __linux__
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace floodline {
namespace {

constexpr std::size_t kSmallPage = 4 << 10, kLargePage = 2 << 20;

}  // namespace

std::optional<std::size_t> installedMemoryBytes() {
#ifdef __linux__
    if (const long pages = sysconf(_SC_PHYS_PAGES); pages > 0) return pages * sysconf(_SC_PAGESIZE);
#endif
    return std::nullopt;
}

std::optional<std::size_t> peakMemoryBytes() {
#ifdef __linux__
    if (rusage usage{}; getrusage(RUSAGE_SELF, &usage) == 0) return usage.ru_maxrss * 1024;
#endif
    return std::nullopt;
}

void preferLargePages([[maybe_unused]] void* array, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    if (std::align(kLargePage, kLargePage, array, bytes) != nullptr)
        madvise(array, bytes / kLargePage * kLargePage, MADV_HUGEPAGE);
#endif
}

void fetchPages(void* array, std::size_t bytes) {
    constexpr std::size_t kShare = 4 * kLargePage;
    preferLargePages(array, bytes);
    if (bytes <= kShare) return;
    parallelForChunks(bytes / kSmallPage, kShare / kSmallPage,
                      [&](std::size_t page) { static_cast<char*>(array)[page * kSmallPage] = 0; });
}

void discardPages([[maybe_unused]] void* part, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t kLeast = 256 << 10;  // for less, the call costs more than it is worth
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    if (bytes >= kLeast && std::align(page, page, part, bytes) != nullptr)
        madvise(part, bytes / page * page, MADV_DONTNEED);
#endif
}

void releaseFreedMemory([[maybe_unused]] std::size_t elements) {
#ifdef __GLIBC__
    if (elements >= 2'000'000) malloc_trim(0);
#endif
}

}  // namespace floodline
