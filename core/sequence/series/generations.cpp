#include "core/sequence/series/generations.h"

#include "core/base/memory.h"
#include "core/sequence/series/summary.h"

#include <limits>

namespace grundyscope {
namespace {

template <class Count> LargeArray<Count> countEarlier(const Series& g, const Progress& progress)
{
    const auto heaps = static_cast<std::size_t>(g.size());
    const auto values = static_cast<std::size_t>(summarize(g, g.indices(), progress.part(0, 0.1)).largest) + 1;
    requireMemory((heaps + values) * sizeof(Count), "the generations");
    LargeArray<Count> generations(heaps, "the generations");
    LargeArray<Count> seen(values, "the generations");

    forEachBlock(g, g.indices(), progress.part(0.1, 1), [&](Heap first, std::span<const Term> terms) {
        Count* next = generations.data() + first;
        Count* counts = seen.data();
        for (const Term value : terms) {
            const Count earlier = counts[value];
            *next++ = earlier;
            counts[value] = earlier + (earlier < std::numeric_limits<Count>::max() ? 1 : 0);
        }
    });
    return generations;
}

} // namespace

SeriesPointer generationsOf(const Series& g, const Progress& progress)
{
    return makeSeries(countEarlier<Term>(g, progress));
}

std::shared_ptr<const CappedGenerations> cappedGenerationsOf(const Series& g, const Progress& progress)
{
    return makeSeries(countEarlier<std::uint8_t>(g, progress));
}

} // namespace grundyscope
