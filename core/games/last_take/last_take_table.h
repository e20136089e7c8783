#pragma once

#include "core/games/last_take/last_take_rule.h"
#include "core/games/last_take/last_take_values.h"

namespace grundyscope {

struct LastTakeTable {
    SeriesPointer terms; ///< Before any move.
    std::string algorithm;
    std::shared_ptr<const LastTakeValues> byLastTake;
};

/// The value of every heap up to `lastHeap`, before any move and after a last take. The table covers the last takes up
/// to `leastCovered`, and all that any move can leave. So a game with a few small takes costs O(N). If the rule has no
/// opening, the terms mean nothing.
///
/// A take of t from heap n leads to heap n − t with last take t, whatever the take before was. So all the options of a
/// heap lie in one array, and the last take only chooses a part of it. The values in that part are counted, and the
/// next last take pays for what it adds or drops. Where max grows with `last`, a whole heap costs O(N).
LastTakeTable lastTakeValues(const LastTakeRule& rule, Heap lastHeap, Heap leastCovered, const Progress& progress);

} // namespace grundyscope
