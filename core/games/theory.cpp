#include "core/games/theory.h"

#include "core/base/whole_number.h"
#include "core/sequence/patterns/periodic_heaps.h"
#include "core/sequence/series/stored_series.h"

namespace grundyscope {

Sentence reasonForRepeat(const std::optional<Certificate>& certificate)
{
    if (!certificate) return "The values repeat over a stretch so long that, by the rule, all later ones do too.";
    const auto [firstHeap, run, step] = *certificate;
    return say("From heap {} on, a value depends only on the {} before it{}. The values were computed until such a run "
               "came back{}, and then all that follows does.",
               withCommas(firstHeap + run), withCommas(run),
               step == 1 ? "" : say(", and on the heap mod {}", withCommas(step)),
               step == 1 ? "" : " with the same remainder");
}

Theorems Theory::theorems(const SeriesPointer& g, const Progress& progress) const
{
    // Looking past a small N is cheap this far, even where the cost grows with the square of N.
    return theoremsWithPeriod(std::max<Heap>(g->size(), 4096), progress);
}

Theorems Theory::theoremsWithPeriod(Heap mostHeaps, const Progress& progress) const
{
    Theorems theorems = quickTheorems();
    if (const auto proved = provedPeriod(mostHeaps, progress.quiet()))
        theorems.addPeriod(*proved, proved->asFunction(), reasonForRepeat(proved->certificate), progress.quiet());
    return theorems;
}

std::optional<std::vector<std::string>> Theory::heapsByTheorem(std::optional<Nimber> value, Heap count,
                                                               const Progress& progress) const
{
    constexpr Heap heapsForProof = 1 << 16;
    if (const std::optional<ProvedPeriod> period = provedPeriod(heapsForProof, progress))
        return heapsOfPeriod(*period, period->asFunction(), value, count, progress);

    // The game's own theorems may look further, or need no terms at all.
    const Theorems known = theorems(makeSeries(std::vector<Term>{0}), progress.quiet());
    if (!known.valueOf) return std::nullopt;
    return heapsOfPeriod(*known.period->fact, known.valueOf, value, count, progress);
}

} // namespace grundyscope
