#include "core/games/play/computer_player.h"

namespace grundyscope {

namespace {

bool isCareless(Opponent level, std::mt19937_64& random)
{
    return level == Opponent::Easy && std::bernoulli_distribution(0.4)(random);
}

} // namespace

Move bestMove(const Advice& advice)
{
    if (!advice.winningMoves.empty()) return static_cast<const Move&>(advice.winningMoves.front());

    if (advice.passWins) return {.isPass = true};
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
    return isCareless(level, random) ? randomMove(advice, random) : bestMove(advice);
}

std::optional<BoardCell> computerMove(const CellAdvice& advice, Opponent level, std::mt19937_64& random)
{
    const std::vector<BoardCell>& options = advice.options;
    if (isCareless(level, random))
        return options[std::uniform_int_distribution<std::size_t>(0, options.size() - 1)(random)];
    if (!advice.winningOptions.empty()) return advice.winningOptions.front();
    if (advice.passWins) return std::nullopt;
    return std::ranges::max(options, {}, [](BoardCell option) { return option.x + option.y; });
}

} // namespace grundyscope
