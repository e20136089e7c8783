#include "core/games/heap_game.h"

#include "core/base/input_error.h"
#include "core/base/whole_number.h"
#include "core/games/listed_values.h"

#include <fmt/format.h>

namespace grundyscope {

const Theory& HeapGame::theory() const
{
    static const Theory none;
    const Theory* offered = offers().theory;
    return offered != nullptr ? *offered : none;
}

PlayValues HeapGame::valuesForPlay(const PlayRequest& request, const Progress& progress) const
{
    const Capabilities offered = offers();
    if (offered.normal != nullptr) return (*offered.normal)->valuesForPlay(request, progress);
    return offered.play != nullptr ? offered.play->playValues(request, progress)
                                   : periodOrTableForPlay(*this, request, progress);
}

PlayValues periodOrTableForPlay(const HeapGame& game, const PlayRequest& request, const Progress& progress)
{
    if (request.largestHeap > heapsInInstantTable)
        if (const auto period =
                game.theory().provedPeriod(std::min(request.largestHeap, request.largestTable), progress))
            return {periodicValues(*period)};
    if (request.largestHeap > request.largestTable)
        throw InputError(fmt::format("in this game a heap can be at most {}, not {}: no period is proved for it",
                                     withCommas(request.largestTable), withCommas(request.largestHeap)));
    return {tableValues(game.values(request.largestHeap, progress).terms)};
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

Heap HeapGame::stateAfter(const Move& move) const
{
    const HeapStates* states = offers().states;
    return states != nullptr ? states->stateLeftBy(move) : 0;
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

} // namespace grundyscope
