#pragma once

#include "core/sequence/series/series.h"

#include <vector>

namespace grundyscope {

/// A heap that brings a new value.
struct FirstOccurrence {
    Heap heap = 0;
    Term value = 0;
};

/// The first `most` of them. It reads no further than it must.
std::vector<FirstOccurrence> firstOccurrencesOf(const Series& g, std::size_t most, const Progress& progress = {});

} // namespace grundyscope
