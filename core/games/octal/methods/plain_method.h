#pragma once

#include "core/games/octal/methods/known_heaps.h"

namespace grundyscope::octal {

/// The value of the next heap by the definition: the least that no move leaves, where two heaps count as their xor.
/// O(n) for each take that may split. The faster methods must agree with it.
template <class Value> Term plainValue(const KnownHeaps<Value>& heaps)
{
    const Heap heap = heaps.count;
    const Heap lastTake = heaps.code.repeating.empty() ? std::min(heap, std::ssize(heaps.code.digits)) : heap;
    std::vector<char> reached(heaps.valueBound() + 1);
    for (Heap take = 0; take <= lastTake; ++take) {
        const OctalDigit digit = heaps.code.digitOf(take);
        const Heap rest = heap - take;
        if (rest == 0 ? digit.nothing : digit.oneHeap) reached[heaps.g[rest]] = 1;
        if (!digit.twoHeaps) continue;
        heaps.progress.check();
        const Heap lastPart = heaps.code.largestSmallerPart(take, rest);
        for (Heap part = 1; part <= lastPart; ++part) reached[heaps.g[part] ^ heaps.g[rest - part]] = 1;
    }
    return static_cast<Term>(std::ranges::find(reached, 0) - reached.begin());
}

} // namespace grundyscope::octal
