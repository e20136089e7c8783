#include "core/sequence/patterns/first_occurrences.h"

namespace grundyscope {

std::vector<FirstOccurrence> firstOccurrencesOf(const Series& g, std::size_t most, const Progress& progress)
{
    constexpr Heap heapsAtOnce = 1 << 16;
    std::vector<FirstOccurrence> firsts;
    std::vector<bool> isSeen;
    for (Heap start = 0; start < g.size() && firsts.size() < most; start += heapsAtOnce) {
        forEachBlock(g, {start, std::min(start + heapsAtOnce, g.size()) - 1}, progress,
                     [&](Heap heap, std::span<const Term> values) {
                         for (const Term value : values) {
                             if (value >= isSeen.size()) isSeen.resize(2 * std::size_t{value} + 1);
                             if (!isSeen[value] && firsts.size() < most) firsts.push_back({heap, value});
                             isSeen[value] = true;
                             ++heap;
                         }
                     });
    }
    return firsts;
}

} // namespace grundyscope
