#pragma once

#include "core/sequence/series/series.h"

#include <vector>

namespace grundyscope {

struct FoundHeaps {
    Heap count = 0;
    Heap last = 0;
    std::vector<Heap> first{}; ///< As many as were asked for.
};

/// The heaps in `range` for which isWanted(heap, value) holds. O(range), and it takes no memory.
template <class Test>
FoundHeaps findHeaps(const Series& g, HeapRange range, std::size_t mostListed, const Progress& progress, Test isWanted)
{
    FoundHeaps found;
    forEachBlock(g, range, progress, [&](Heap first, std::span<const Term> values) {
        const auto holdsAt = [&](Heap heap) { return isWanted(heap, values[heap - first]); };
        const Heap end = first + std::ssize(values);
        Heap hits = 0;
        for (Heap heap = first; heap < end; ++heap) hits += holdsAt(heap) ? 1 : 0; // This loop vectorises.
        if (hits == 0) return;
        found.count += hits;
        for (found.last = end - 1; !holdsAt(found.last);) --found.last;
        for (Heap heap = first; heap < end && found.first.size() < mostListed; ++heap)
            if (holdsAt(heap)) found.first.push_back(heap);
    });
    return found;
}

/// It lists the first 30.
inline FoundHeaps findLosingHeaps(const Series& g, const Progress& progress = {})
{
    return findHeaps(g, g.indices(), 30, progress, [](Heap, Term value) { return value == 0; });
}

} // namespace grundyscope
