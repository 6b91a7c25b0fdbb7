// Floating positions kept by all that they depend on, so that after an edit only what it touches is floated again.
#pragma once

#include <atomic>
#include <functional>
#include <shared_mutex>
#include <unordered_map>

#include "compute/solver/Batches.h"

namespace floodline {

/// It changes no result. Threads may share it.
class FloatMemory {
public:
    /// Beyond about `mostBytes` it forgets the half that has gone unused the longest.
    explicit FloatMemory(std::size_t mostBytes) : m_mostBytes(mostBytes) {}

    using Solve = std::function<std::vector<FloatResult>(std::span<const FloatProblem>)>;
    /// The answer for each loading. `solve` is called once, with those that are new.
    std::vector<FloatResult> recall(std::span<const Solid> solids, std::span<const FloatProblem> loadings,
                                    const CurveRequest& request, const Solve& solve);

private:
    struct Question {
        FloatProblem loading;  ///< whose parts name their solids by serial number
        std::shared_ptr<const CurveRequest> request;
        bool operator==(const Question& other) const { return loading == other.loading && *request == *other.request; }
    };
    struct QuestionHash {
        std::size_t operator()(const Question& question) const { return FloatProblemHash()(question.loading); }
    };
    struct Answer {
        FloatResult floating;
        std::atomic<std::size_t> lastUse = 0;
    };
    using Known = std::unordered_map<Question, Answer, QuestionHash>;

    static std::size_t bytesOf(const Known::value_type& row);
    void forgetOldest();

    std::size_t m_mostBytes;
    std::atomic<std::size_t> m_uses = 0;
    std::shared_mutex m_mutex;  ///< for what follows
    Known m_known;
    std::size_t m_bytes = 0;
};

}  // namespace floodline
