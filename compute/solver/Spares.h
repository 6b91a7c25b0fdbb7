#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace floodline {

/// Things that are slow to make, and serve one thread at a time. There come to be as many as are ever in use at once.
template <typename Thing>
class Spares {
public:
    /// Lends `work` a spare, or else what `make` returns. If `work` throws, the thing is not used again.
    template <typename Make, typename Work>
    void lend(const Make& make, const Work& work) {
        std::unique_ptr<Thing> thing;
        if (const std::scoped_lock lock(m_mutex); !m_spares.empty()) {
            thing = std::move(m_spares.back());
            m_spares.pop_back();
        }
        if (!thing) thing = std::make_unique<Thing>(make());
        work(*thing);
        const std::scoped_lock lock(m_mutex);
        m_spares.push_back(std::move(thing));
    }

private:
    std::mutex m_mutex;
    std::vector<std::unique_ptr<Thing>> m_spares;
};

}  // namespace floodline
