#include "core/games/heap_values.h"

#include <algorithm>

namespace grundyscope {

void appendMoves(std::vector<Move>& moves, const Target& target, HeapRange sizes, std::size_t most)
{
    const Heap least = std::max(sizes.first, target.options.first);
    for (Heap left = std::min(sizes.last, target.options.last); left >= least && moves.size() < most; --left)
        moves.push_back({target.heap, target.size - left});
}

void mergeMoves(std::vector<Move>& moves, std::span<const Move> others, std::size_t most)
{
    std::vector<Move> merged(moves.size() + others.size());
    std::ranges::merge(moves, others, merged.begin());
    merged.resize(std::min(merged.size(), most));
    moves = std::move(merged);
}

} // namespace grundyscope
