#pragma once

#include "core/sequence/series/series.h"

#include <optional>

namespace grundyscope::octal {

enum class SplitMethod { Search, Sparse };

/// Choices that change only the speed. Tests set them to reach every path with small heaps.
struct SplitTuning {
    std::optional<SplitMethod> method{}; ///< Used wherever it applies, however slow it is there.
    bool copiesPeriod = true;
    Term narrowBelow = 1 << 15; ///< From this value on, 32 bits are kept. An xor or a mex of smaller ones fits 16.
    std::size_t planeBytes = 64 << 20;  ///< For the recent heaps of the sparse method.
    std::size_t bitmapBytes = 48 << 20; ///< For the bitmaps of values beyond the 24 most frequent.
    Heap firstSharedSearch = 4096;      ///< Smaller heaps are searched too quickly to share out.
    Heap shortestSharedBatch = 4096;    ///< Fewer guesses do not repay starting a thread.
};

} // namespace grundyscope::octal
