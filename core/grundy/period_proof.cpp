#include "core/grundy/period_proof.h"

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/grundy/grundy.h"
#include "core/grundy/repeating_bounds.h"
#include "core/grundy/repeating_windows.h"

namespace grundyscope {
namespace {

/// The last n in `range` with g(n) ≠ g(n + shift), or the heap before the range.
Heap lastChangeUnderShift(const Series& g, HeapRange range, Heap shift, const Progress& progress)
{
    TermBlock here;
    TermBlock ahead;
    for (Heap end = range.last + 1; end > range.first; end -= termsPerBlock) {
        progress.check();
        const Heap first = std::max(range.first, end - termsPerBlock);
        g.read(first, std::span(here).first(end - first));
        g.read(first + shift, std::span(ahead).first(end - first));
        for (Heap heap = end - 1; heap >= first; --heap)
            if (here[heap - first] != ahead[heap - first]) return heap;
    }
    return range.first - 1;
}

/// Requires that the last `cycle` terms repeat for ever.
ProvedPeriod leastPeriodOf(SeriesPointer g, Heap cycle, const Progress& progress)
{
    const Heap last = g->size() - 1;
    const Heap first = last + 1 - cycle;
    const auto repeatsAfter = [&](Heap shift) {
        return lastChangeUnderShift(*g, {first, last - shift}, shift, progress) < first;
    };

    // The least length divides the cycle, so take out one prime factor after another.
    Heap length = cycle;
    for (Heap factor = 2, rest = cycle; rest > 1; ++factor) {
        if (factor * factor > rest) factor = rest;
        for (; rest % factor == 0; rest /= factor)
            if (repeatsAfter(length / factor)) length /= factor;
    }
    return {lastChangeUnderShift(*g, {0, last - length}, length, progress) + 1, length, std::move(g)};
}

} // namespace

std::optional<ProvedPeriod> provePeriod(const Rule& rule, Heap mostHeaps, const Progress& progress)
{
    mostHeaps = std::min(mostHeaps, limits::lastHeap + 1);
    const std::optional<RepeatingBounds> bounds = repeatingBoundsOf(rule, mostHeaps, progress);
    if (!bounds) return std::nullopt;

    SeriesPointer known;
    std::optional<RepeatingWindows> windows;
    const auto termsUpTo = [&](Heap lastHeap) {
        if (known && !windows) windows = RepeatingWindows::of(rule, *bounds, progress);
        return known = windows ? windows->continued(*known, lastHeap, progress)
                               : computeGrundy(rule, lastHeap, progress).terms;
    };
    return provePeriodOf(termsUpTo, *bounds, mostHeaps, progress);
}

std::optional<ProvedPeriod> provePeriodOf(const std::function<SeriesPointer(Heap)>& termsUpTo,
                                          const RepeatingBounds& moves, Heap mostHeaps, const Progress& progress)
{
    const engine::StateSize size = moves.state;
    const Heap firstUnedited = std::max(size.memory, moves.firstHeap);
    if (firstUnedited + size.period > mostHeaps) return std::nullopt;
    constexpr Heap longStretch = 1 << 16; // Beyond it, terms that start again would waste more than a late stop.
    for (Heap stretch = 2 * (size.memory + size.period) + 256;; stretch *= stretch < longStretch ? 2 : 4) {
        const Heap last = std::min(firstUnedited + stretch, mostHeaps - 1);
        SeriesPointer g;
        try {
            g = termsUpTo(last);
        } catch (const InputError&) {
            return std::nullopt; // A bound with no value or too little memory: either way there is no proof.
        }
        if (const auto cycle = engine::distanceToSameState(*g, {firstUnedited, last}, size, progress))
            return leastPeriodOf(std::move(g), *cycle, progress);
        if (last == mostHeaps - 1) return std::nullopt;
    }
}

} // namespace grundyscope
