#include "core/graph/rule_graph.h"

#include "core/base/input_error.h"
#include "core/base/whole_number.h"
#include "core/games/option_words.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace grundyscope {
namespace {

/// States that leave a heap the same moves share a vertex.
Drawing graphOfStates(const HeapGame& game, Heap lastHeap)
{
    Drawing drawing;
    const auto addVertex = [&](std::string name, Heap heap, std::size_t row) {
        drawing.names.push_back(std::move(name));
        drawing.points.push_back(
            {2 * heapSpacing * static_cast<double>(heap), 1.7 * heapSpacing * static_cast<double>(row)});
        return static_cast<Vertex>(drawing.names.size() - 1);
    };

    using Kind = std::pair<std::vector<OptionRun>, Vertex>;
    std::vector<std::vector<Kind>> kindsOf(lastHeap + 1);
    std::function<void(Vertex, Heap, const OptionList&)> addMoves;
    addMoves = [&](Vertex from, Heap heap, const OptionList& options) {
        for (const Move& move : firstMovesOf(options, heap, heap)) {
            const Heap left = heap - move.take, state = game.stateAfter(move);
            const OptionList next = game.offers().states->inState(state)->optionsOf(left, left + 1);
            std::vector<Kind>& kinds = kindsOf[left];
            const std::size_t kind = std::ranges::find(kinds, next.runs, &Kind::first) - kinds.begin();
            if (kind == kinds.size()) {
                kinds.emplace_back(next.runs, addVertex(fmt::format("{}@{}", left, state), left, kind + 1));
                addMoves(kinds[kind].second, left, next);
            }
            drawing.arcs.push_back({from, kinds[kind].second});
        }
    };
    for (Heap heap = 0; heap <= lastHeap; ++heap) addVertex(std::to_string(heap), heap, 0);
    for (Heap heap = 0; heap <= lastHeap; ++heap)
        addMoves(static_cast<Vertex>(heap), heap, game.optionsOf(heap, heap + 1));
    return drawing;
}

/// Repeats the row below itself, with an arc down from each heap that allows a pass.
void addRowAfterPass(Drawing& drawing, const HeapGame& game, HeapRange heaps)
{
    const Drawing row = drawing;
    const auto count = static_cast<Vertex>(heaps.size());
    for (const Arc& arc : row.arcs) drawing.arcs.push_back({count + arc.from, count + arc.to});
    for (Vertex vertex = 0; vertex < count; ++vertex) {
        drawing.names.push_back(row.names[vertex] + "′");
        drawing.points.push_back({row.points[vertex].x, 2.4 * heapSpacing});
        if (!game.optionsOf(heaps.first + vertex, 1).empty()) drawing.arcs.push_back({vertex, count + vertex});
    }
}

} // namespace

Drawing ruleGraph(const HeapGame& game, HeapRange heaps)
{
    if (game.offers().states) return graphOfStates(game, heaps.last);

    const auto vertexOf = [&](Heap heap) { return static_cast<Vertex>(heap - heaps.first); };

    Drawing drawing;
    for (Heap heap = heaps.first; heap <= heaps.last; ++heap) {
        drawing.names.push_back(std::to_string(heap));
        drawing.points.push_back({heapSpacing * vertexOf(heap), 0});
        const auto addArcs = [&](const OptionRun& run) {
            if (run.splits())
                throw InputError(
                    fmt::format("This game has no graph of single heaps: a move can split heap {} into {}, "
                                "and no one heap stands for that pair.",
                                withCommas(heap), describeLeft(run.moveAt(0, heap), heap)));
            for (Heap option = std::max(run.left.first, heaps.first); option <= run.left.last; ++option)
                drawing.arcs.push_back({vertexOf(heap), vertexOf(option)});
            return run.left.first > heaps.first;
        };
        game.visitOptions(heap, addArcs, {});
    }
    if (game.offers().variant == Variant::Pass) addRowAfterPass(drawing, game, heaps);
    return drawing;
}

bool reachesBelow(const HeapGame& game, Heap heap, Heap limit)
{
    bool reaches = false;
    const auto seek = [&](const OptionRun& run) {
        reaches = run.left.first < limit;
        return !reaches;
    };
    game.visitOptions(heap, seek, {});
    return reaches;
}

} // namespace grundyscope
