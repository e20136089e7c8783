#include "core/games/heap_game.h"

#include "core/base/input_error.h"
#include "core/base/whole_number.h"
#include "core/games/listed_values.h"
#include "core/sequence/patterns/periodic_heaps.h"

#include <fmt/format.h>

namespace grundyscope {

Theorems HeapGame::theorems(const SeriesPointer& g, const Progress& progress) const
{
    // Looking past a small N is cheap this far. Without a min and a max alone, the cost may grow with the square of N.
    const Heap fewestHeaps = allowsAllWithinBounds() ? 1 << 18 : 4096;
    Theorems theorems = quickTheorems();
    if (const auto proved = provedPeriod(std::max(g->size(), fewestHeaps), progress.quiet()))
        theorems.addPeriod(
            {proved->length, proved->start, 0, Certainty::Proved},
            [cycle = *proved](Heap heap) { return cycle.valueOf(heap); },
            "The values repeat over a stretch so long that, by the rule, all later ones do too.", progress.quiet());
    return theorems;
}

PlayValues HeapGame::valuesForPlay(const PlayRequest& request, const Progress& progress) const
{
    if (request.largestHeap > heapsInInstantTable)
        if (const auto period = provedPeriod(std::min(request.largestHeap, request.largestTable), progress))
            return {periodicValues(*period)};
    if (request.largestHeap > request.largestTable)
        throw InputError(fmt::format("in this game a heap can be at most {}, not {}: no period is proved for it",
                                     withCommas(request.largestTable), withCommas(request.largestHeap)));
    return {tableValues(values(request.largestHeap, progress).terms)};
}

OptionList HeapGame::optionsOf(Heap heap, std::size_t mostRuns, const Progress& progress) const
{
    OptionList options;
    const auto keep = [&](const OptionRun& run) {
        options.hasMore = options.runs.size() == mostRuns;
        if (!options.hasMore) options.runs.push_back(run);
        return !options.hasMore;
    };
    visitOptions(heap, keep, progress);
    return options;
}

bool HeapGame::allows(const Move& move, Heap size) const
{
    bool isFound = false;
    const auto seek = [&](const OptionRun& run) {
        isFound = run.holds(move, size);
        return !isFound && run.takes(size).first <= move.take;
    };
    visitOptions(size, seek, {});
    return isFound;
}

std::optional<std::vector<std::string>> HeapGame::heapsByTheorem(std::optional<Nimber> value, Heap count,
                                                                 const Progress& progress) const
{
    constexpr Heap heapsForProof = 1 << 16;
    if (const std::optional<ProvedPeriod> period = provedPeriod(heapsForProof, progress))
        return heapsOfPeriod(
            {period->length, period->start}, [&](Heap heap) { return period->valueOf(heap); }, value, count, progress);

    // Only a theorem of the game's own proves a period with a saltus.
    const Theorems known = theorems(values(0, progress.quiet()).terms, progress.quiet());
    if (!known.valueOf) return std::nullopt;
    return heapsOfPeriod(*known.period->fact, known.valueOf, value, count, progress);
}

} // namespace grundyscope
