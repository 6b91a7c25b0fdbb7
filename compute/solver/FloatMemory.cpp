#include "compute/solver/FloatMemory.h"

#include <algorithm>
#include <mutex>

#include "compute/solver/MomentTree.h"

namespace floodline {

std::vector<FloatResult> FloatMemory::recall(std::span<const Solid> solids, std::span<const FloatProblem> loadings,
                                             const CurveRequest& request, const Solve& solve) {
    const auto asked = std::make_shared<const CurveRequest>(request);
    const auto questionOf = [&](FloatProblem loading) {
        forEachPart(loading, [&](Part& part) { part.solid = solids[part.solid].tree().serial(); });
        return Question{std::move(loading), asked};
    };
    std::vector<FloatResult> answers(loadings.size());
    std::vector<FloatProblem> fresh;
    std::vector<std::size_t> places;
    const std::size_t firstUse = m_uses.fetch_add(loadings.size());
    std::shared_lock reading(m_mutex);
    for (std::size_t place = 0; place < loadings.size(); ++place) {
        if (const auto found = m_known.find(questionOf(loadings[place])); found != m_known.end()) {
            found->second.lastUse = firstUse + place;
            answers[place] = found->second.floating;
        } else {
            fresh.push_back(loadings[place]);
            places.push_back(place);
        }
    }
    reading.unlock();

    std::vector<FloatResult> solved = solve(fresh);
    Known learnt(fresh.size());
    for (std::size_t row = 0; row < fresh.size(); ++row) {
        answers[places[row]] = solved[row];
        Answer& answer = learnt[questionOf(std::move(fresh[row]))];
        answer.floating = std::move(solved[row]);
        answer.lastUse = firstUse + places[row];
    }
    if (learnt.empty()) return answers;
    const std::scoped_lock writing(m_mutex);
    while (!learnt.empty()) {
        if (const auto kept = m_known.insert(learnt.extract(learnt.begin())); kept.inserted)
            m_bytes += bytesOf(*kept.position);
        if (m_bytes > m_mostBytes) forgetOldest();
    }
    return answers;
}

std::size_t FloatMemory::bytesOf(const Known::value_type& row) {
    constexpr std::size_t kPerAllocation = 24;
    const FloatProblem& loading = row.first.loading;
    return sizeof(row) + 5 * kPerAllocation + loading.buoyancy.size() * sizeof(Part) +
           loading.liquids.size() * (sizeof(Liquid) + sizeof(Part) + kPerAllocation) +
           loading.guesses.size() * sizeof(HeelGuess) +
           row.second.floating.curve.size() * sizeof(std::optional<FloatingPosition>);
}

void FloatMemory::forgetOldest() {
    std::vector<Known::iterator> rows;
    rows.reserve(m_known.size());
    for (auto row = m_known.begin(); row != m_known.end(); ++row) rows.push_back(row);
    std::ranges::sort(rows, {}, [](Known::iterator row) { return row->second.lastUse.load(); });
    for (auto oldest = rows.begin(); m_bytes > m_mostBytes / 2; ++oldest) {
        m_bytes -= bytesOf(**oldest);
        m_known.erase(*oldest);
    }
}

}  // namespace floodline
