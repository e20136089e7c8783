#pragma once

#include "core/sequence/series/stored_series.h"

namespace grundyscope {

/// The generation of a heap is the number of earlier heaps with its value. O(N); four bytes a term.
SeriesPointer generationsOf(const Series& g, const Progress& progress);

/// Generations in a byte a term, which is all that colouring and peeling need: 255 stands for 255 or later.
using CappedGenerations = StoredSeries<std::uint8_t>;

std::shared_ptr<const CappedGenerations> cappedGenerationsOf(const Series& g, const Progress& progress);

} // namespace grundyscope
