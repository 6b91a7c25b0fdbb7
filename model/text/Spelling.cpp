#include "model/text/Spelling.h"
#include "model/text/Words.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace floodline {
namespace {

char lowerLatin(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Levenshtein's distance, ignoring case.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char c : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t replaced = diagonal + (lowerLatin(c) == lowerLatin(b[j]) ? 0 : 1);
            diagonal = std::exchange(row[j + 1], std::min({replaced, row[j] + 1, row[j + 1] + 1}));
        }
    }
    return row.back();
}

std::string withoutSpacing(std::string_view text) {
    constexpr std::string_view kNoBreakSpace = "\u00A0";
    std::string folded = caseFolded(composed(text)), bare;
    for (std::size_t at = folded.find(kNoBreakSpace); at != std::string::npos; at = folded.find(kNoBreakSpace, at + 1))
        folded.replace(at, kNoBreakSpace.size(), kNoBreakSpace.size(), ' ');
    for (const char c : folded)
        if (c != ' ' && c != '\t' && c != '_' && (c != '-' || bare.empty())) bare += c;
    return bare;
}

}  // namespace

bool sameWords(std::string_view a, std::string_view b) {
    return a == b || withoutSpacing(a) == withoutSpacing(b);
}

bool equalIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowerLatin, lowerLatin);
}

std::optional<std::string_view> nearestName(std::string_view typed, std::span<const std::string_view> names) {
    std::optional<std::string_view> nearest;
    std::size_t least = std::min<std::size_t>(typed.size() / 3, 2) + 1;
    for (const std::string_view name : names) {
        if (name.size() > typed.size() + least || typed.size() > name.size() + least) continue;
        const bool isShuffled = typed.size() > 3 && std::ranges::is_permutation(typed, name);
        if (const std::size_t distance = editDistance(typed, name) - (isShuffled && typed != name ? 1 : 0);
            distance < least) {
            least = distance;
            nearest = name;
        }
    }
    return nearest;
}

std::string didYouMean(std::string_view typed, std::span<const std::string_view> names) {
    const std::optional<std::string_view> nearest = nearestName(typed, names);
    return nearest ? fmt::format(" Did you mean '{}'?", *nearest) : std::string();
}

std::string alternatives(std::span<const std::string_view> names) {
    std::string list;
    for (std::size_t i = 0; i < names.size(); ++i)
        list += fmt::format("{}'{}'", i == 0 ? "" : i + 1 == names.size() ? " or " : ", ", names[i]);
    return list;
}

}  // namespace floodline
