#include "core/games/play/computer_player.h"

namespace grundyscope {

Move bestMove(const Advice& advice)
{
    if (!advice.winningMoves.empty()) return static_cast<const Move&>(advice.winningMoves.front());

    const auto largest = std::ranges::max_element(
        advice.heaps, {}, [](const AdvisedHeap& heap) { return heap.hasMove() ? heap.size : 0; });
    return largest->options.runs.front().moveAt(0, largest->size,
                                                static_cast<std::size_t>(largest - advice.heaps.begin()));
}

Move randomMove(const Advice& advice, std::mt19937_64& random)
{
    const auto below = [&](std::size_t count) {
        return std::uniform_int_distribution<std::size_t>(0, count - 1)(random);
    };

    std::vector<std::size_t> live;
    for (std::size_t place = 0; place < advice.heaps.size(); ++place)
        if (advice.heaps[place].hasMove()) live.push_back(place);

    const std::size_t place = live[below(live.size())];
    const AdvisedHeap& heap = advice.heaps[place];
    const OptionRun& run = heap.options.runs[below(heap.options.runs.size())];
    return run.moveAt(static_cast<Heap>(below(run.left.size())), heap.size, place);
}

Move computerMove(const Advice& advice, Opponent level, std::mt19937_64& random)
{
    const bool isCareless = level == Opponent::Easy && std::bernoulli_distribution(0.4)(random);
    return isCareless ? randomMove(advice, random) : bestMove(advice);
}

} // namespace grundyscope
