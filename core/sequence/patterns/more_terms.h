#pragma once

#include "core/sequence/series/series.h"

#include <functional>

namespace grundyscope {

/// Computes the same series up to another last heap. It may throw InputError.
using MoreTerms = std::function<SeriesPointer(Heap lastHeap, const Progress&)>;

/// The series up to `lastHeap`. It is `g` itself if that is long enough, or if more terms fail or take over a second:
/// a formula such as n! % 7 is quick up to the user's N and very slow beyond.
SeriesPointer termsUpToAtLeast(Heap lastHeap, const SeriesPointer& g, const MoreTerms& moreTerms,
                               const Progress& progress);

} // namespace grundyscope
