// The system's memory. Where a system has no such thing, these give or do nothing.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

namespace floodline {

std::optional<std::size_t> installedMemoryBytes();
/// The most that this process has held at once.
std::optional<std::size_t> peakMemoryBytes();

/// Asks for large pages behind a large array that has not been written yet. They are quicker to fill, and to
/// read at random.
void preferLargePages(void* array, std::size_t bytes);
/// The same, and has all cores fetch the pages, which takes longer than filling them. It spoils the contents.
void fetchPages(void* array, std::size_t bytes);

/// Gives the system back the pages of a large part of an array that will not be read again.
void discardPages(void* part, std::size_t bytes);
/// Gives the system back what the allocator keeps of freed memory, which no large array could use. That is slow, so it
/// is done only after work on this many elements, if they are millions.
void releaseFreedMemory(std::size_t elements);

/// An array for several threads to fill, each of which then fetches the pages that it writes.
template <typename T>
std::unique_ptr<T[]> unwritten(std::size_t count) {
    auto array = std::make_unique_for_overwrite<T[]>(count);
    preferLargePages(array.get(), count * sizeof(T));
    return array;
}

/// As std::vector<T>(count), but several times quicker for one of many megabytes.
template <typename T>
std::vector<T> largeVector(std::size_t count) {
    std::vector<T> vector;
    vector.reserve(count);
    fetchPages(vector.data(), count * sizeof(T));
    vector.resize(count);
    return vector;
}

}  // namespace floodline
