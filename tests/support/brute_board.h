#pragma once

// Games on two heaps, straight from their definitions. Nothing here shares code with the product.

#include "tests/support/brute_variants.h"

namespace brute {

using Pair = std::pair<int, int>;
/// Calls leave(x', y') for each move from (x, y). It need not keep the heaps from 0.
using PairMoves = std::function<void(int x, int y, const std::function<void(int, int)>& leave)>;
using PairValues = std::map<Pair, std::uint32_t>;

inline std::set<Pair> optionsOfPair(const PairMoves& moves, int x, int y)
{
    std::set<Pair> options;
    moves(x, y, [&](int toX, int toY) {
        if (toX >= 0 && toY >= 0) options.insert({toX, toY});
    });
    return options;
}

/// With `afterPass`, one pass leads to those values.
inline PairValues pairValues(const PairMoves& moves, int last, std::uint32_t ofNoMove = 0,
                             const PairValues* afterPass = nullptr)
{
    PairValues g;
    for (int x = 0; x <= last; ++x) {
        for (int y = 0; y <= last; ++y) {
            std::set<std::uint32_t> reached;
            for (const Pair& option : optionsOfPair(moves, x, y)) reached.insert(g.at(option));
            if (afterPass != nullptr && !reached.empty()) reached.insert(afterPass->at({x, y}));
            g[{x, y}] = reached.empty() ? ofNoMove : leastMissing(reached);
        }
    }
    return g;
}

} // namespace brute
