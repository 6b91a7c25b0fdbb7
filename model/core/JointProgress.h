#pragma once

#include <algorithm>
#include <mutex>
#include <utility>
#include <vector>

#include "model/core/Progress.h"

namespace floodline {

/// The progress of equal parts that threads work at together.
class JointProgress {
public:
    JointProgress(const Progress& whole, std::size_t parts) : m_whole(whole), m_shares(parts) {}

    /// It must not outlive this.
    Progress of(std::size_t part) {
        const auto listen = [this, part](double share) {
            const std::scoped_lock lock(m_mutex);
            if (share <= m_shares[part]) return;
            m_sum += share - std::exchange(m_shares[part], share);
            m_whole.report(std::min(1.0, m_sum / static_cast<double>(m_shares.size())));
        };
        return {m_whole.cancelled, listen};
    }

private:
    const Progress& m_whole;
    std::mutex m_mutex;  ///< for what follows
    std::vector<double> m_shares;
    double m_sum = 0.0;
};

}  // namespace floodline
