#include "core/play/computer_player.h"

namespace grundyscope {

Move bestMove(const Advice& advice)
{
    if (!advice.winningMoves.empty()) return {advice.winningMoves.front().heap, advice.winningMoves.front().take};

    const auto largest = std::ranges::max_element(
        advice.heaps, {}, [](const AdvisedHeap& heap) { return heap.takes.hasMove() ? heap.size : 0; });
    return {static_cast<std::size_t>(largest - advice.heaps.begin()), largest->takes.min};
}

Move randomMove(const Advice& advice, std::mt19937_64& random)
{
    std::vector<std::size_t> live;
    for (std::size_t index = 0; index < advice.heaps.size(); ++index)
        if (advice.heaps[index].takes.hasMove()) live.push_back(index);

    const std::size_t heap = live[std::uniform_int_distribution<std::size_t>(0, live.size() - 1)(random)];
    const Bounds& takes = advice.heaps[heap].takes;
    return {heap, std::uniform_int_distribution<Heap>(takes.min, takes.max)(random)};
}

Move computerMove(const Advice& advice, Opponent level, std::mt19937_64& random)
{
    const bool isCareless = level == Opponent::Easy && std::bernoulli_distribution(0.4)(random);
    return isCareless ? randomMove(advice, random) : bestMove(advice);
}

} // namespace grundyscope
