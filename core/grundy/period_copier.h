#pragma once

#include "core/grundy/repeating_bounds.h"
#include "core/grundy/terms_in_progress.h"
#include "core/sequence/series/derived_series.h"

#include <utility>

namespace grundyscope::engine {

/// Watches the terms of a rule whose bounds repeat, and copies them once their period is proved. O(1) a heap.
class PeriodCopier {
public:
    PeriodCopier(const Rule& rule, TermsInProgress& terms, Heap blockSize)
        : edits_(rule.edits()), terms_(terms), blockSize_(blockSize)
    {
        if (rule.shape(Bound::Min).periodic && rule.shape(Bound::Max).periodic)
            moves_ = repeatingBoundsOf(rule.withEdits({}), terms.lastHeap / 2);
    }

    /// The length of a cycle that the terms are proved to repeat up to the next edit, if that is far enough to matter.
    /// It searches whenever the unedited stretch has doubled. `series` reads the terms in progress.
    std::optional<Heap> findCycle(const Series& series)
    {
        if (!moves_) return std::nullopt;
        const HeapRange stretch = uneditedStretch();
        const HeapRange behind{stretch.first, terms_.known - 1};
        const Heap ahead = stretch.last - behind.last;

        // A search costs about as much as computing the heaps that it reads.
        if (behind.size() < moves_->memory || ahead < std::max(4 * blockSize_, 2 * behind.size())) return std::nullopt;
        if (behind.first == searched_.first && behind.size() < 2 * searched_.size()) return std::nullopt;
        searched_ = behind;
        moves_->firstHeap = behind.first;
        return shiftOfRepeat(series, behind.last, moves_->certificate(), terms_.progress.quiet());
    }

    /// Repeats the cycle up to the next edit, and returns `series`.
    /// With no edit to come, it returns a series that repeats as it is read, and takes no more memory.
    SeriesPointer copy(const SeriesPointer& series, Heap cycle)
    {
        // A short cycle would be copied in short runs, so first make it a long one.
        const Heap last = uneditedStretch().last;
        const Heap longCycle = cycle * (2 * termsPerBlock / cycle + 1);
        copyUpTo(std::min(last, terms_.known - 1 + longCycle - cycle), cycle);
        if (last < terms_.lastHeap) {
            copyUpTo(last, longCycle);
            return series;
        }

        const Heap known = std::exchange(terms_.known, last + 1);
        return known > last ? series : repeatingSeries(series, {known - longCycle, known - 1}, last + 1);
    }

private:
    /// The unedited heaps around the next one to compute, as far as N.
    HeapRange uneditedStretch() const
    {
        HeapRange stretch{1, terms_.lastHeap};
        for (const Bound bound : {Bound::Min, Bound::Max}) {
            const auto before = edits_.of(bound, {1, terms_.known - 1});
            const auto after = edits_.of(bound, {terms_.known, terms_.lastHeap});
            if (!before.empty()) stretch.first = std::max(stretch.first, before.back().heap + 1);
            if (!after.empty()) stretch.last = std::min(stretch.last, after.front().heap - 1);
        }
        return stretch;
    }

    void copyUpTo(Heap last, Heap distance)
    {
        constexpr Heap longestRun = 1 << 20;
        while (terms_.known <= last) {
            Term* next = terms_.g + terms_.known;
            const Heap count = std::min({distance, longestRun, last + 1 - terms_.known});
            std::copy_n(next - distance, count, next);
            terms_.known += count;
            terms_.progress.report(terms_.known, terms_.lastHeap + 1);
        }
    }

    const Edits& edits_;
    TermsInProgress& terms_;
    Heap blockSize_;
    std::optional<RepeatingBounds> moves_; ///< Of the formulas alone, and only if they repeat from the first heap.
    HeapRange searched_;
};

} // namespace grundyscope::engine
