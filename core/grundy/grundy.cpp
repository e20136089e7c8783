#include "core/grundy/grundy.h"

#include "core/series/stored_series.h"

#include <bit>

namespace grundyscope {

GrundyValues computeGrundy(const Rule& rule, Heap lastHeap, const Progress& progress)
{
    // Heaps wait in a list under their largest option, holding their smallest option in place of their value.
    LargeArray<Term> g(lastHeap + 1, "the terms");
    LargeArray<Term> firstWaiting(lastHeap + 1, "the terms");
    LargeArray<Term> nextWaiting(lastHeap + 1, "the terms");
    for (Heap heap = 1; heap <= lastHeap; ++heap) {
        if (heap % 1024 == 0) progress.report(heap, lastHeap);
        const HeapRange options = rule.at(heap, progress).options(heap);
        if (options.empty()) continue;
        g[heap] = options.first;
        nextWaiting[heap] = std::exchange(firstWaiting[options.last], heap);
    }

    const std::size_t leaves = std::bit_ceil(g.size() + 1);
    LargeArray<Term> lastSeen(2 * leaves, "the terms");
    for (Heap heap = 0; heap <= lastHeap; ++heap) {
        progress.check();
        lastSeen[leaves + g[heap]] = heap + 1;
        for (std::size_t node = (leaves + g[heap]) / 2; node > 0; node /= 2)
            lastSeen[node] = std::min(lastSeen[2 * node], lastSeen[2 * node + 1]);
        for (Term waiting = firstWaiting[heap]; waiting != 0; waiting = nextWaiting[waiting]) {
            std::size_t node = 1;
            while (node < leaves) node = 2 * node + (lastSeen[2 * node] > g[waiting] ? 1 : 0);
            g[waiting] = node - leaves;
        }
    }
    return {makeSeries(std::move(g)), "range-mex tree"};
}

} // namespace grundyscope
