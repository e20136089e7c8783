#pragma once

#include "core/grundy/repeated_state.h"
#include "core/grundy/terms_in_progress.h"

namespace grundyscope::engine {

/// Watches the terms of a rule whose bounds repeat, and copies them once their period is proved. O(1) a heap.
class PeriodCopier {
public:
    PeriodCopier(const Rule& rule, TermsInProgress& shared, Heap blockSize);

    /// The length of a cycle that the terms are proved to repeat up to the next edit, if that is far enough to matter.
    /// It searches whenever the unedited stretch has doubled. `terms` are those of the shared.
    std::optional<Heap> findCycle(const Series& terms);

    /// Repeats the cycle up to the next edit, and returns `terms`.
    /// With no edit to come, it returns a series that repeats as it is read, and takes no more memory.
    SeriesPointer copy(SeriesPointer terms, Heap cycle);

private:
    /// The unedited heaps around the next one to compute, as far as N.
    HeapRange uneditedStretch() const;
    void copyUpTo(Heap last, Heap distance);

    const Edits& edits_;
    TermsInProgress& shared_;
    Heap blockSize_;
    std::optional<StateSize> stateSize_;
    HeapRange searched_;
};

} // namespace grundyscope::engine
