#include "core/graph/rule_graph.h"

#include "core/base/input_error.h"
#include "core/base/whole_number.h"
#include "core/games/option_words.h"

#include <fmt/format.h>

#include <algorithm>

namespace grundyscope {

namespace {

/// Builds the graph of a game that remembers the last take.
class LastTakeGraph {
public:
    LastTakeGraph(const HeapGame& game, Heap lastHeap) : game_(game), kindsOf_(lastHeap + 1)
    {
        for (Heap heap = 0; heap <= lastHeap; ++heap) addVertex(std::to_string(heap), heap, 0);
        for (Heap heap = 0; heap <= lastHeap; ++heap)
            addMoves(static_cast<Vertex>(heap), heap, game.optionsOf(heap, heap + 1));
    }

    Drawing finish() { return std::move(drawing_); }

private:
    Vertex addVertex(std::string name, Heap heap, std::size_t row)
    {
        drawing_.names.push_back(std::move(name));
        drawing_.points.push_back(
            {2 * heapSpacing * static_cast<double>(heap), 1.7 * heapSpacing * static_cast<double>(row)});
        return static_cast<Vertex>(drawing_.names.size() - 1);
    }

    void addMoves(Vertex from, Heap heap, const OptionList& options)
    {
        for (const Move& move : firstMovesOf(options, heap, heap)) {
            const Vertex to = vertexAfter(heap - move.take, move.take);
            drawing_.arcs.push_back({from, to});
        }
    }

    /// Last takes that leave a heap the same moves share a vertex.
    Vertex vertexAfter(Heap heap, Heap take)
    {
        const OptionList options = game_.offers().lastTake->afterTake(take)->optionsOf(heap, heap + 1);
        for (const auto& [runs, vertex] : kindsOf_[heap])
            if (runs == options.runs) return vertex;
        const Vertex vertex = addVertex(fmt::format("{}@{}", heap, take), heap, kindsOf_[heap].size() + 1);
        kindsOf_[heap].emplace_back(options.runs, vertex);
        addMoves(vertex, heap, options);
        return vertex;
    }

    const HeapGame& game_;
    Drawing drawing_;
    std::vector<std::vector<std::pair<std::vector<OptionRun>, Vertex>>> kindsOf_; ///< By heap.
};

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
    if (game.offers().lastTake) return LastTakeGraph(game, heaps.last).finish();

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
