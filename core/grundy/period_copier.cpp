#include "core/grundy/period_copier.h"

#include "core/series/derived_series.h"

#include <utility>

namespace grundyscope::engine {

PeriodCopier::PeriodCopier(const Rule& rule, Workspace& workspace, Heap blockSize)
    : edits_(rule.edits()),
      workspace_(workspace),
      blockSize_(blockSize),
      stateSize_(stateSizeOf(rule, workspace.lastHeap / 2))
{}

std::optional<Heap> PeriodCopier::findCycle(const Series& terms)
{
    if (!stateSize_) return std::nullopt;
    const HeapRange stretch = uneditedStretch();
    const HeapRange behind{stretch.first, workspace_.known - 1};
    const Heap ahead = stretch.last - behind.last;

    // A search costs about as much as computing the heaps that it reads.
    if (behind.size() < stateSize_->memory || ahead < std::max(4 * blockSize_, 2 * behind.size())) return std::nullopt;
    if (behind.first == searched_.first && behind.size() < 2 * searched_.size()) return std::nullopt;
    searched_ = behind;
    return distanceToSameState(terms, behind, *stateSize_, workspace_.progress);
}

SeriesPointer PeriodCopier::copy(SeriesPointer terms, Heap cycle)
{
    // A short cycle would be copied in short runs, so first make it a long one.
    const Heap last = uneditedStretch().last;
    const Heap longCycle = cycle * (2 * termsPerBlock / cycle + 1);
    copyUpTo(std::min(last, workspace_.known - 1 + longCycle - cycle), cycle);
    if (last < workspace_.lastHeap) {
        copyUpTo(last, longCycle);
        return terms;
    }

    const Heap known = std::exchange(workspace_.known, last + 1);
    return known > last ? terms : repeatingSeries(std::move(terms), {known - longCycle, known - 1}, last + 1);
}

HeapRange PeriodCopier::uneditedStretch() const
{
    HeapRange stretch{1, workspace_.lastHeap};
    for (const Bound bound : {Bound::Min, Bound::Max}) {
        const auto before = edits_.of(bound, {1, workspace_.known - 1});
        const auto after = edits_.of(bound, {workspace_.known, workspace_.lastHeap});
        if (!before.empty()) stretch.first = std::max(stretch.first, before.back().heap + 1);
        if (!after.empty()) stretch.last = std::min(stretch.last, after.front().heap - 1);
    }
    return stretch;
}

void PeriodCopier::copyUpTo(Heap last, Heap distance)
{
    constexpr Heap longestRun = 1 << 20;
    while (workspace_.known <= last) {
        Term* next = workspace_.g + workspace_.known;
        const Heap count = std::min({distance, longestRun, last + 1 - workspace_.known});
        std::copy_n(next - distance, count, next);
        workspace_.known += count;
        workspace_.progress.report(workspace_.known, workspace_.lastHeap + 1);
    }
}

} // namespace grundyscope::engine
