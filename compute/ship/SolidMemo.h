#pragma once

#include <map>
#include <mutex>
#include <shared_mutex>

#include "compute/solver/Immersion.h"
#include "compute/solver/MomentTree.h"

namespace floodline {

/// Remembers what depends only on a solid and a key, through every edit that leaves that solid alone. It forgets
/// everything when it is full. Safe to share between threads.
template <typename Value, typename Key = int>
class SolidMemo {
public:
    explicit SolidMemo(std::size_t most) : m_most(most) {}

    template <typename Find>
    Value of(const Solid& solid, const Key& key, const Find& find) {
        const std::pair whole(solid.tree().serial(), key);
        {
            const std::shared_lock reading(m_mutex);
            if (const auto known = m_known.find(whole); known != m_known.end()) return known->second;
        }
        Value found = find();
        const std::scoped_lock writing(m_mutex);
        if (m_known.size() >= m_most) m_known.clear();
        m_known.emplace(whole, found);
        return found;
    }

private:
    std::size_t m_most;
    std::shared_mutex m_mutex;
    std::map<std::pair<std::uint32_t, Key>, Value> m_known;
};

}  // namespace floodline
