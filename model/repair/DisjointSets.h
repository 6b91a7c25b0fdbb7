#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

#include "model/core/Memory.h"

namespace floodline {

/// Sets of the numbers below a count. Each set is known by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : m_parents(largeVector<std::uint32_t>(count)) {
        std::iota(m_parents.begin(), m_parents.end(), 0U);
    }

    std::uint32_t find(std::uint32_t member) {
        while (m_parents[member] != member) member = m_parents[member] = m_parents[m_parents[member]];
        return member;
    }
    /// Whether they were apart.
    bool join(std::uint32_t a, std::uint32_t b) {
        a = find(a);
        b = find(b);
        m_parents[std::max(a, b)] = std::min(a, b);
        return a != b;
    }

private:
    std::vector<std::uint32_t> m_parents;
};

}  // namespace floodline
