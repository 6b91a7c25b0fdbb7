// A stable counting sort, on all cores.
#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <utility>

#include "model/core/Memory.h"
#include "model/core/Slices.h"

namespace floodline {

/// The indices below a count, sorted into groups.
class Grouping {
public:
    /// `groupOf` gives each index a number below `groups`.
    template <typename GroupOf>
    Grouping(std::size_t count, std::size_t groups, const GroupOf& groupOf)
        : m_starts(groups + 1), m_members(unwritten<std::uint32_t>(count)) {
        if (groups == 1) {
            m_starts[1] = static_cast<std::uint32_t>(count);
            forEachSlice(count, [&](Slice slice) {
                std::iota(m_members.get() + slice.first, m_members.get() + slice.end,
                          static_cast<std::uint32_t>(slice.first));
            });
            return;
        }
        // Each run of indices has a counter for every group, so many groups call for long runs.
        const std::size_t run = std::max(kSliceSize, 16 * groups);
        std::vector<std::vector<std::uint32_t>> next((count + run - 1) / run);
        const auto forEachIndex = [&](const auto& visit) {
            parallelFor(next.size(), [&](std::size_t number) {
                next[number].resize(groups);
                std::uint32_t* const counters = next[number].data();
                for (std::size_t index = number * run, end = std::min(count, index + run); index < end; ++index)
                    visit(static_cast<std::uint32_t>(index), counters[groupOf(static_cast<std::uint32_t>(index))]);
            });
        };
        forEachIndex([](std::uint32_t, std::uint32_t& counter) { ++counter; });
        std::uint32_t position = 0;
        for (std::size_t group = 0; group < groups; ++group) {
            for (std::vector<std::uint32_t>& counters : next) position += std::exchange(counters[group], position);
            m_starts[group + 1] = position;
        }
        forEachIndex([&](std::uint32_t index, std::uint32_t& counter) { m_members[counter++] = index; });
    }

    std::size_t size() const { return m_starts.size() - 1; }
    /// In rising order.
    std::span<const std::uint32_t> operator[](std::size_t group) const {
        return {m_members.get() + m_starts[group], m_members.get() + m_starts[group + 1]};
    }

private:
    std::vector<std::uint32_t> m_starts;
    std::unique_ptr<std::uint32_t[]> m_members;
};

}  // namespace floodline
