#include "core/games/mex/option_counts.h"

#include "core/base/memory.h"

namespace grundyscope {
namespace {

/// Calls visit(part) for the parts of `runs` that `others` do not cover.
template <class Visit>
void forEachUncovered(std::span<const HeapRange> runs, std::span<const HeapRange> others, Visit visit)
{
    auto other = others.begin();
    for (HeapRange rest : runs) {
        for (; other != others.end() && other->first <= rest.last; ++other) {
            visit({rest.first, other->first - 1});
            rest.first = std::max(rest.first, other->last + 1);
            if (other->last > rest.last) break;
        }
        visit(rest);
    }
}

} // namespace

void OptionCounts::moveTo(std::span<const HeapRange> runs)
{
    const auto adding = [this](HeapRange part) {
        for (Heap option = part.first; option <= part.last; ++option) add(values_[option]);
    };
    const auto removing = [this](HeapRange part) {
        for (Heap option = part.first; option <= part.last; ++option)
            if (--counts_[values_[option]] == 0) present_.erase(values_[option]);
    };
    forEachUncovered(runs, runs_, adding);
    forEachUncovered(runs_, runs, removing);
    runs_.assign(runs.begin(), runs.end());
}

void OptionCounts::makeRoomFor(Term value)
{
    const std::size_t size = 2 * std::size_t{value} + 64;
    requireMemory(size * sizeof(Term), "the counts of the values");
    counts_.resize(size);
    present_.reserve(size, "the counts of the values");
}

} // namespace grundyscope
