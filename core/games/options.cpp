#include "core/games/options.h"

#include "core/games/takes/take_runs.h"

#include <cstdlib>
#include <utility>

namespace grundyscope {

std::vector<Move> firstMovesOf(const OptionList& options, Heap size, std::size_t most)
{
    std::vector<Move> moves;
    for (const OptionRun& run : options.runs)
        for (Heap index = 0; index < run.left.size() && moves.size() < most; ++index)
            moves.push_back(run.moveAt(index, size));
    return moves;
}

Move neighbourOf(const Move& move, int direction, const OptionList& options, Heap size)
{
    const std::vector<OptionRun>& runs = options.runs;
    const auto run = std::ranges::find_if(runs, [&](const OptionRun& each) { return each.holds(move, size); });
    if (run == runs.end()) return runs.front().moveAt(0, size, move.heap);

    const Heap index =
        direction + (run->splits() ? std::min(move.splitOff, run->splitOf - move.splitOff) - run->left.first
                                   : move.take - run->takes(size).first);
    if (index < 0) return run == runs.begin() ? move : run[-1].moveAt(run[-1].left.size() - 1, size, move.heap);
    if (index == run->left.size()) return run + 1 == runs.end() ? move : run[1].moveAt(0, size, move.heap);
    return run->moveAt(index, size, move.heap);
}

Move moveNearest(Heap take, std::size_t place, const OptionList& options, Heap size)
{
    const auto nearestIn = [&](const OptionRun& run) {
        const HeapRange takes = run.takes(size);
        return run.moveAt(std::clamp(take, takes.first, takes.last) - takes.first, size, place);
    };
    const auto distance = [&](const OptionRun& run) {
        return std::pair(std::abs(nearestIn(run).take - take), run.splits());
    };
    return nearestIn(*std::ranges::min_element(options.runs, {}, distance));
}

std::vector<HeapRange> takesOf(const OptionList& options, Heap size)
{
    std::vector<HeapRange> joined;
    for (const OptionRun& run : options.runs) appendRun(joined, run.takes(size));
    return joined;
}

} // namespace grundyscope
