#include "core/games/octal/sparse_space.h"

namespace grundyscope::octal {

SparseMask ValueCounts::bestMask(const Takes& takes) const
{
    // The Walsh-Hadamard transform gives, for every mask at once, the heaps with even parity less those with odd.
    std::vector<Heap> excess = counts_;
    for (std::size_t bit = 1; bit < excess.size(); bit *= 2)
        for (std::size_t index = 0; index < excess.size(); ++index) {
            if ((index & bit) != 0) continue;
            const Heap with = excess[index + bit];
            excess[index + bit] = excess[index] - with;
            excess[index] += with;
        }

    const auto oddTakes = std::ranges::count_if(takes.leavingTwo, [](Heap take) { return take % 2 == 1; });
    const bool mayCountHeap = oddTakes == 0 || oddTakes == std::ssize(takes.leavingTwo);
    SparseMask best{.bits = 1};
    Heap leastExcess = excess[2];
    for (std::size_t index = 3; index < excess.size(); ++index) {
        const bool countsHeap = index % 2 == 1;
        const SparseMask mask{static_cast<Term>(index / 2), countsHeap, countsHeap && oddTakes > 0};
        const Heap rareLessCommon = mask.takesAreOdd ? -excess[index] : excess[index];
        if (rareLessCommon >= leastExcess || (countsHeap && !mayCountHeap)) continue;
        best = mask;
        leastExcess = rareLessCommon;
    }
    return best;
}

Heap ValueCounts::rareUnder(const SparseMask& mask) const
{
    Heap rare = 0;
    for (Term index = 0; index < counts_.size(); ++index)
        if (!mask.isCommon(index / 2, index % 2)) rare += counts_[index];
    return rare;
}

} // namespace grundyscope::octal
