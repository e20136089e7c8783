#pragma once

#include "core/games/bounded/bounded_game.h"
#include "core/games/play/game_sum.h"

#include <algorithm>
#include <array>
#include <vector>

namespace grundyscope {

inline GameSum gameUnder(const Rule& rule, const std::vector<Heap>& sizes, bool misere = false)
{
    std::vector<GameHeap> heaps(sizes.size());
    std::ranges::transform(sizes, heaps.begin(), [](Heap size) { return GameHeap{size}; });
    return {{boundedGame(rule)}, heaps, misere};
}

inline Advice adviceOn(const Rule& rule, const std::vector<Heap>& sizes, bool misere = false)
{
    const GameSum game = gameUnder(rule, sizes, misere);
    return game.advise(game.start());
}

/// min(g⁻, 2) of the heaps that have these bounds, from the definition.
inline std::vector<Nimber> cappedMisereOf(const std::vector<Bounds>& bounds)
{
    std::vector<Nimber> values;
    for (const Bounds& takes : bounds) {
        std::array<bool, 3> reached{!takes.hasMove()};
        for (Heap take = takes.min; take <= takes.max; ++take) reached[values.end()[-take]] = true;
        values.push_back(!reached[0] ? 0 : !reached[1] ? 1 : 2);
    }
    return values;
}

} // namespace grundyscope
