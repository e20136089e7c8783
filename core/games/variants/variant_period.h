#pragma once

#include "core/games/heap_game.h"

namespace grundyscope {

/// Proves a period of a variant's values where the moves repeat and take at most K: the state (the place in their
/// period, the last K values) must recur. With a pass, the place in the period of the normal values counts as well.
/// Looks at no more than `mostHeaps` heaps. Requires what variantValues() does.
std::optional<ProvedPeriod> proveVariantPeriod(const HeapGame& game, Variant variant, Heap mostHeaps,
                                               const Progress& progress);

} // namespace grundyscope
