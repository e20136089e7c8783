#include "core/grundy/bound_scans.h"

#include "core/grundy/bound_blocks.h"

namespace grundyscope {

HeapSet heapsWhereMaxGrows(const Rule& rule, Heap lastHeap, const Progress& progress)
{
    const auto addRises = [&](const HeapSet::Add& add) {
        Heap lastMax = 0;
        for (BoundBlocks blocks(rule, lastHeap, progress); blocks.next();) {
            for (Heap heap = blocks.first(); const Heap max : blocks.max()) {
                if (max > lastMax) add(heap);
                lastMax = max;
                ++heap;
            }
        }
    };
    return HeapSet::of(lastHeap, addRises, progress);
}

Heap lastHeapWithSameBounds(const Rule& ours, const Rule& listed, Heap lastHeap, const Progress& progress)
{
    BoundBlocks left(ours, lastHeap, progress);
    BoundBlocks right(listed, lastHeap, progress.quiet());
    while (left.next() && right.next()) {
        if (std::ranges::equal(left.min(), right.min()) && std::ranges::equal(left.max(), right.max())) continue;
        Heap same = 0;
        while (left.min()[same] == right.min()[same] && left.max()[same] == right.max()[same]) ++same;
        return left.first() + same - 1;
    }
    return lastHeap;
}

} // namespace grundyscope
