#pragma once

#include "core/sequence/patterns/period.h"
#include "core/sequence/patterns/recurrence.h"
#include "core/sequence/series/series.h"

#include <functional>

namespace grundyscope {

enum class RecurrenceSearch {
    All,
    ClosedForms ///< For a periodic series, which satisfies a host of others that say nothing new.
};

/// Guesses a recurrence for each class of heaps kn + r from a few terms, and keeps those that hold over the last
/// three quarters of the series at least. None is listed whose heaps the others cover. O(N), and it takes no memory.
std::vector<Recurrence> findRecurrences(const Series& g, RecurrenceSearch search, const Progress& progress = {});

/// Requires a recurrence that was found in the first terms of `g`.
bool holdsThroughout(const Recurrence& recurrence, const Series& g, const Progress& progress = {});

/// The closed forms g(kn + r) = an + b that follow from a period. `valueOf` must answer for every heap.
std::vector<Recurrence> closedFormsOf(const Period& period, const std::function<Nimber(Heap)>& valueOf,
                                      const Progress& progress = {});

/// Whether every large heap is in the class of one of them.
bool coverAllHeaps(std::span<const Recurrence> recurrences);

} // namespace grundyscope
