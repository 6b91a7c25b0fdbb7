// std::nth_element on all cores: Hoare's quickselect, with the comparisons of each partition made ahead of its swaps,
// as in Edelkamp and Weiß's BlockQuicksort. The swaps are those that one thread would make.
#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "model/core/Slices.h"

namespace floodline {

/// Puts items with keys up to a pivot's before items with keys from it on.
template <typename Item>
class HoarePartition {
public:
    /// The keys must include one that is not below the pivot.
    template <typename KeyOf, typename Key>
    HoarePartition(std::span<Item> items, const KeyOf& keyOf, Key pivot, unsigned threads)
        : m_items(items), m_cut(items.size()) {
        const auto stopsIn = [&](Slice slice) {
            return findStops(items.subspan(slice.first, slice.size()), keyOf, pivot);
        };
        m_stops = mapSlices(items.size(), stopsIn, threads);
        const std::vector<Swaps> runs = pairStops();
        const auto swapRun = [&](std::size_t run) {
            for (std::size_t i = 0; i < runs[run].count; ++i)
                std::swap(items[high(runs[run].left, i)], items[low(runs[run].right, i)]);
        };
        parallelFor(runs.size(), swapRun, threads);
    }

    /// Where the second part starts.
    std::size_t cut() const { return m_cut; }

private:
    using Offset = std::uint16_t;
    static_assert(kSliceSize - 1 <= UINT16_MAX);

    /// Where in a slice the scans from the left and from the right would stop, each in rising order.
    struct Stops {
        std::vector<Offset> highs, lows;
    };
    /// How far a scan has come.
    struct Cursor {
        std::size_t slice = 0, passed = 0;
    };
    struct Swaps {
        Cursor left, right;
        std::size_t count = 0;
    };

    template <typename KeyOf, typename Key>
    static Stops findStops(std::span<const Item> slice, KeyOf keyOf, Key pivot) {
        Stops stops{std::vector<Offset>(slice.size()), std::vector<Offset>(slice.size())};
        std::size_t highs = 0, lows = 0;
        for (std::size_t i = 0; i < slice.size(); ++i) {
            const Key key = keyOf(slice[i]);
            stops.highs[highs] = stops.lows[lows] = static_cast<Offset>(i);
            highs += key < pivot ? 0 : 1;
            lows += pivot < key ? 0 : 1;
        }
        stops.highs.resize(highs);
        stops.lows.resize(lows);
        return stops;
    }

    std::size_t high(Cursor left, std::size_t ahead) const {
        return left.slice * kSliceSize + m_stops[left.slice].highs[left.passed + ahead];
    }
    std::size_t low(Cursor right, std::size_t ahead) const {
        const std::vector<Offset>& lows = m_stops[right.slice].lows;
        return right.slice * kSliceSize + lows[lows.size() - 1 - right.passed - ahead];
    }

    /// Pairs each stop from the left with one from the right until the scans meet, which is at the cut.
    std::vector<Swaps> pairStops() {
        std::vector<Swaps> runs;
        Cursor left, right{m_stops.size() - 1};
        while (left.slice < m_stops.size()) {
            const std::size_t highs = m_stops[left.slice].highs.size() - left.passed;
            const std::size_t lows = m_stops[right.slice].lows.size() - right.passed;
            if (highs == 0) {
                left = {left.slice + 1};
            } else if (lows == 0 && right.slice > left.slice) {
                right = {right.slice - 1};
            } else if (lows == 0 || high(left, 0) >= low(right, 0)) {
                m_cut = std::min(m_cut, high(left, 0));
                break;
            } else {
                std::size_t count = std::min(highs, lows);
                while (high(left, count - 1) >= low(right, count - 1)) --count;
                runs.push_back({left, right, count});
                m_cut = low(right, count - 1);
                left.passed += count;
                right.passed += count;
            }
        }
        return runs;
    }

    std::span<Item> m_items;
    std::vector<Stops> m_stops;
    std::size_t m_cut;
};

/// Orders the items so that none before `nth` has a higher key than that one, and none after it a lower. The order is
/// the same for any number of threads.
template <typename Item, typename KeyOf>
void selectNth(std::span<Item> items, std::size_t nth, const KeyOf& keyOf, unsigned threads) {
    const auto less = [keyOf](const Item& a, const Item& b) { return keyOf(a) < keyOf(b); };
    const auto median = [&](Item& a, Item& b, Item& c) -> Item& {
        if (less(a, b)) return less(b, c) ? b : less(a, c) ? c : a;
        return less(a, c) ? a : less(b, c) ? c : b;
    };
    // The limit on the rounds leaves a run of bad pivots to the library, which is proof against them.
    for (auto rounds = 2 * std::bit_width(items.size()); rounds > 0 && items.size() > 4 * kSliceSize; --rounds) {
        std::swap(items[0], median(items[1], items[items.size() / 2], items.back()));
        const std::size_t cut = 1 + HoarePartition<Item>(items.subspan(1), keyOf, keyOf(items[0]), threads).cut();
        items = nth < cut ? items.first(cut) : items.subspan(cut);
        if (nth >= cut) nth -= cut;
    }
    std::nth_element(items.data(), items.data() + nth, items.data() + items.size(), less);
}

}  // namespace floodline
