#include "core/game/heap_game.h"

#include "core/base/input_error.h"
#include "core/base/whole_number.h"
#include "core/game/listed_values.h"

#include <fmt/format.h>

#include <set>

namespace grundyscope {
namespace {

std::string whyNoMoreHeaps(std::optional<Nimber> value, Heap found)
{
    if (!value) return fmt::format("this game has only {}", counted(found, "value"));
    if (found == 0) return fmt::format("no heap has the value {}", *value);
    return fmt::format("only {} {} the value {}", counted(found, "heap"), found == 1 ? "has" : "have", *value);
}

} // namespace

Theorems HeapGame::theorems(const SeriesPointer& g, const Progress& progress) const
{
    // Looking past a small N is cheap this far even in a game whose cost grows with the square of N.
    constexpr Heap fewestHeaps = 4096;
    Theorems theorems = quickTheorems();
    if (const auto proved = provedPeriod(std::max(g->size(), fewestHeaps), progress.quiet()))
        theorems.addPeriod(
            {proved->length, proved->start, 0, Certainty::Proved}, [&](Heap heap) { return proved->valueOf(heap); },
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
    const std::optional<ProvedPeriod> period = provedPeriod(heapsForProof, progress);
    if (!period) return std::nullopt;
    std::vector<Heap> heaps;
    std::set<Nimber> seen;
    for (Heap heap = 0; heap < period->start + period->length; ++heap)
        if (value ? period->valueOf(heap) == *value : seen.insert(period->valueOf(heap)).second) heaps.push_back(heap);
    const auto inPeriod = value ? heaps.end() - std::ranges::lower_bound(heaps, period->start) : 0;
    if (inPeriod == 0 && std::ssize(heaps) < count)
        throw InputError(whyNoMoreHeaps(value, std::ssize(heaps)) + ", as the proved period shows");
    while (std::ssize(heaps) < count) heaps.push_back(heaps.end()[-inPeriod] + period->length);

    std::vector<std::string> digits;
    for (const Heap heap : std::span(heaps).first(count)) digits.push_back(std::to_string(heap));
    return digits;
}

} // namespace grundyscope
