#include "core/games/mex/value_lists.h"

#include "core/base/memory.h"

namespace grundyscope {

ValueLists::ValueLists(std::span<const Heap> takes, MexTerms& terms) : terms_(terms)
{
    requireMemory((takes.size() + 2 * terms.lastHeap()) * sizeof(std::int32_t), "the lists of the values");
    isTake_.resize(terms.lastHeap() + 1);
    for (const Heap take : takes) {
        takes_[take % 2].push_back(static_cast<std::int32_t>(take));
        isTake_[take] = true;
    }
}

Heap ValueLists::fill(HeapRange heaps, Heap budget)
{
    tests_ = 0;
    Heap heap = heaps.first;
    for (; heap <= heaps.last && tests_ < budget; ++heap) {
        listUpTo(heap);
        Term value = 0;
        for (const Term ofPass = terms_.ofPass(heap);
             value == ofPass || reaches(static_cast<std::int32_t>(heap), value);)
            ++value;
        terms_.data()[heap] = value;
    }
    return heap;
}

bool ValueLists::reaches(std::int32_t heap, Term value)
{
    if (value >= heapsWith_.size()) return false;
    const Term* const g = terms_.data();
    for (const int parity : {1, 0}) {
        const std::span takes = std::span<const std::int32_t>(takes_[parity]).first(takesInReach_[parity]);
        const std::span<const std::int32_t> options = heapsWith_[value][(heap ^ parity) & 1];
        const bool triesTakes = takes.size() < options.size();
        const std::span tried = triesTakes ? takes : options;
        const auto found = triesTakes
                               ? std::ranges::find_if(takes, [&](std::int32_t take) { return g[heap - take] == value; })
                               : std::ranges::find_if(options, [&](std::int32_t left) { return isTake_[heap - left]; });
        constexpr Heap testsForSettingUp = 8;
        tests_ += found - tried.begin() + testsForSettingUp;
        if (found != tried.end()) return true;
    }
    return false;
}

void ValueLists::listUpTo(Heap end)
{
    for (; listed_ < end; ++listed_) {
        const Term value = terms_.data()[listed_];
        if (value >= heapsWith_.size()) heapsWith_.resize(std::size_t{value} + 1);
        heapsWith_[value][listed_ % 2].push_back(static_cast<std::int32_t>(listed_));
    }
    for (const int parity : {0, 1})
        while (takesInReach_[parity] < takes_[parity].size() && takes_[parity][takesInReach_[parity]] <= end)
            ++takesInReach_[parity];
}

} // namespace grundyscope
