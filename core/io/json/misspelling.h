#pragma once

#include "core/base/text.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

namespace grundyscope {

/// How many bytes must be added, removed or replaced to turn one word into the other, for "did you mean".
/// O(product of the lengths).
inline std::size_t editDistance(std::string_view from, std::string_view to)
{
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
            diagonal = std::exchange(row[at], std::min({replaced, row[at] + 1, row[at - 1] + 1}));
        }
    }
    return row.back();
}

/// How many slips of the hand turn the key `known` into `typed`, letter case aside, if they are few enough for a
/// misspelling. Spelling it out, or cutting it short, counts as three.
inline std::optional<std::size_t> slipsBetween(std::string_view typedKey, std::string_view knownKey)
{
    const std::string typed = lowerCase(typedKey);
    const std::string known = lowerCase(knownKey);
    constexpr std::size_t longestKey = 40;
    if (typed == known) return 0;
    if (typed.size() > longestKey || known.size() == 1) return std::nullopt;
    const bool isSpeltOut =
        std::min(typed.size(), known.size()) >= 3 && (typed.starts_with(known) || known.starts_with(typed));
    const std::size_t slips = std::ranges::is_permutation(typed, known) ? 1 : editDistance(typed, known);
    if (slips <= (known.size() > 5 ? 2U : 1U)) return slips;
    return isSpeltOut ? std::optional<std::size_t>(3) : std::nullopt;
}

} // namespace grundyscope
