#include "core/graph/rule_graph.h"

#include <algorithm>

namespace grundyscope {

Drawing ruleGraph(const Rule& rule, HeapRange heaps)
{
    const auto vertexOf = [&](Heap heap) { return static_cast<Vertex>(heap - heaps.first); };
    std::vector<Bounds> bounds(heaps.size());
    rule.read(heaps.first, bounds);

    Drawing drawing;
    for (Heap heap = heaps.first; heap <= heaps.last; ++heap) {
        drawing.names.push_back(std::to_string(heap));
        drawing.points.push_back({heapSpacing * vertexOf(heap), 0});

        const HeapRange options = bounds[vertexOf(heap)].options(heap);
        for (Heap option = std::max(options.first, heaps.first); option <= options.last; ++option)
            drawing.arcs.push_back({vertexOf(heap), vertexOf(option)});
    }
    return drawing;
}

} // namespace grundyscope
