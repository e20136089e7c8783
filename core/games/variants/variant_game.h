#pragma once

#include "core/games/heap_game.h"

namespace grundyscope {

/// The same moves as `game`, with the values of a variant in place of g. It claims none of that game's theorems.
/// Throws InputError, naming the variant, for a game that splits heaps or has states.
HeapGamePointer withVariant(HeapGamePointer game, Variant variant);

/// Proves a period of a variant's values where the moves repeat and take at most K: the state (the place in their
/// period, the last K values) must recur. With a pass, the place in the period of the normal values counts as well.
/// Looks at no more than `mostHeaps` heaps. Requires a game in normal play that withVariant() accepts.
std::optional<ProvedPeriod> proveVariantPeriod(const HeapGame& game, Variant variant, Heap mostHeaps,
                                               const Progress& progress);

} // namespace grundyscope
