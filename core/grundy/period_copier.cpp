#include "core/grundy/period_copier.h"

#include "core/sequence/series/derived_series.h"

#include <utility>

namespace grundyscope::engine {

PeriodCopier::PeriodCopier(const Rule& rule, TermsInProgress& shared, Heap blockSize)
    : edits_(rule.edits()), shared_(shared), blockSize_(blockSize), stateSize_(stateSizeOf(rule, shared.lastHeap / 2))
{}

std::optional<Heap> PeriodCopier::findCycle(const Series& terms)
{
    if (!stateSize_) return std::nullopt;
    const HeapRange stretch = uneditedStretch();
    const HeapRange behind{stretch.first, shared_.known - 1};
    const Heap ahead = stretch.last - behind.last;

    // A search costs about as much as computing the heaps that it reads.
    if (behind.size() < stateSize_->memory || ahead < std::max(4 * blockSize_, 2 * behind.size())) return std::nullopt;
    if (behind.first == searched_.first && behind.size() < 2 * searched_.size()) return std::nullopt;
    searched_ = behind;
    return distanceToSameState(terms, behind, *stateSize_, shared_.progress);
}

SeriesPointer PeriodCopier::copy(SeriesPointer terms, Heap cycle)
{
    // A short cycle would be copied in short runs, so first make it a long one.
    const Heap last = uneditedStretch().last;
    const Heap longCycle = cycle * (2 * termsPerBlock / cycle + 1);
    copyUpTo(std::min(last, shared_.known - 1 + longCycle - cycle), cycle);
    if (last < shared_.lastHeap) {
        copyUpTo(last, longCycle);
        return terms;
    }

    const Heap known = std::exchange(shared_.known, last + 1);
    return known > last ? terms : repeatingSeries(std::move(terms), {known - longCycle, known - 1}, last + 1);
}

HeapRange PeriodCopier::uneditedStretch() const
{
    HeapRange stretch{1, shared_.lastHeap};
    for (const Bound bound : {Bound::Min, Bound::Max}) {
        const auto before = edits_.of(bound, {1, shared_.known - 1});
        const auto after = edits_.of(bound, {shared_.known, shared_.lastHeap});
        if (!before.empty()) stretch.first = std::max(stretch.first, before.back().heap + 1);
        if (!after.empty()) stretch.last = std::min(stretch.last, after.front().heap - 1);
    }
    return stretch;
}

void PeriodCopier::copyUpTo(Heap last, Heap distance)
{
    constexpr Heap longestRun = 1 << 20;
    while (shared_.known <= last) {
        Term* next = shared_.g + shared_.known;
        const Heap count = std::min({distance, longestRun, last + 1 - shared_.known});
        std::copy_n(next - distance, count, next);
        shared_.known += count;
        shared_.progress.report(shared_.known, shared_.lastHeap + 1);
    }
}

} // namespace grundyscope::engine
