#include "core/grundy/period_proof.h"

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/grundy/grundy.h"
#include "core/grundy/repeating_windows.h"

namespace grundyscope {

std::optional<ProvedPeriod> provePeriodOfBounds(const Rule& rule, Heap mostHeaps, const Progress& progress)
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
    return provePeriodOfTerms(termsUpTo, *bounds, mostHeaps, progress);
}

std::optional<ProvedPeriod> provePeriodOfTerms(const std::function<SeriesPointer(Heap)>& termsUpTo,
                                               const RepeatingBounds& moves, Heap mostHeaps, const Progress& progress)
{
    if (moves.firstUnclamped() + moves.period > mostHeaps) return std::nullopt;

    constexpr Heap longStretch = 1 << 16; // Beyond it, terms that start again would waste more than a late stop.
    for (Heap stretch = 2 * (moves.memory + moves.period) + 256;; stretch *= stretch < longStretch ? 2 : 4) {
        const Heap last = std::min(moves.firstUnclamped() + stretch, mostHeaps - 1);
        SeriesPointer g;
        try {
            g = termsUpTo(last);
        } catch (const InputError&) {
            return std::nullopt; // A bound with no value or too little memory: either way there is no proof.
        }
        if (auto period = provePeriod(g, moves.certificate(), progress)) return period;
        if (last == mostHeaps - 1) return std::nullopt;
    }
}

} // namespace grundyscope
