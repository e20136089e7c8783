#include "core/games/mex/option_counts.h"

#include "core/base/memory.h"

#include <bit>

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
    const auto removing = [this](HeapRange part) { remove(part); };
    forEachUncovered(runs, runs_, adding);
    forEachUncovered(runs_, runs, removing);
    runs_.assign(runs.begin(), runs.end());
}

void OptionCounts::makeRoomFor(Term value)
{
    const std::size_t size = 2 * std::size_t{value} + 64;
    requireMemory(size * sizeof(Term), "the counts of the values");
    counts_.resize(size);
    present_.resize(size / 64 + 1);
    fullWords_.resize(size / 4096 + 1);
}

void OptionCounts::remove(HeapRange options)
{
    for (Heap option = options.first; option <= options.last; ++option) {
        const Term value = values_[option];
        if (--counts_[value] > 0) continue;
        present_[value / 64] &= ~(std::uint64_t{1} << value % 64);
        fullWords_[value / 4096] &= ~(std::uint64_t{1} << value / 64 % 64);
        leastMissing_ = std::min(leastMissing_, value);
    }
}

Term OptionCounts::firstMissingFrom(Term value) const
{
    while (value < counts_.size() && counts_[value] > 0) {
        if (value % 4096 == 0 && (fullWords_[value / 4096] & 1) != 0)
            value += 64 * std::countr_one(fullWords_[value / 4096]);
        else
            value += std::countr_one(present_[value / 64] >> value % 64);
    }
    return value;
}

} // namespace grundyscope
