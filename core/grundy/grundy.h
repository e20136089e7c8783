#pragma once

#include "core/grundy/method.h"
#include "core/rules/rule.h"
#include "core/sequence/series/series.h"

#include <string>

namespace grundyscope {

struct GrundyValues {
    SeriesPointer terms;   ///< g(0)..g(N).
    std::string algorithm; ///< The methods that computed them, in words.
};

/// The Grundy values of the heaps 0..lastHeap, by the fastest methods that are right for the rule.
/// O(log N) a heap at worst. Throws InputError for a bound with no value, or if the terms do not fit in memory.
GrundyValues computeGrundy(const Rule& rule, Heap lastHeap, const Progress& progress = {},
                           const engine::Tuning& tuning = {});

} // namespace grundyscope
