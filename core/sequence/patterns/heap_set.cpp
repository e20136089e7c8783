#include "core/sequence/patterns/heap_set.h"

#include <bit>

namespace grundyscope {
namespace {

constexpr Heap heapsPerWord = 64;
constexpr Heap wordsPerGroup = 64;

} // namespace

HeapSet::HeapSet(Heap lastHeap)
    : lastHeap_(lastHeap), bits_(static_cast<std::size_t>((lastHeap + 1) / heapsPerWord + 1), "the list of heaps")
{}

HeapSet HeapSet::losingHeapsOf(const Series& g, Heap lastHeap, const Progress& progress)
{
    HeapSet set(lastHeap);
    forEachBlock(g, {0, lastHeap}, progress, [&](Heap first, std::span<const Term> terms) {
        if (std::ranges::count(terms, 0U) == 0) return;
        for (Heap heap = first; const Term value : terms) {
            set.bits_[heap / heapsPerWord] |= std::uint64_t{value == 0} << (heap % heapsPerWord);
            ++heap;
        }
    });
    set.countMembers(progress);
    return set;
}

HeapSet HeapSet::of(Heap lastHeap, const std::function<void(const Add&)>& addMembers, const Progress& progress)
{
    HeapSet set(lastHeap);
    addMembers([&](Heap heap) { set.bits_[heap / heapsPerWord] |= std::uint64_t{1} << (heap % heapsPerWord); });
    set.countMembers(progress);
    return set;
}

void HeapSet::countMembers(const Progress& progress)
{
    Heap members = 0;
    for (std::size_t word = 0; word < bits_.size(); ++word) {
        if (word % wordsPerGroup == 0) {
            progress.check();
            below_.push_back(members);
        }
        members += std::popcount(bits_[word]);
    }
    below_.push_back(members);
}

Heap HeapSet::at(Heap number) const
{
    const Heap group = std::ranges::upper_bound(below_, number) - below_.begin() - 1;
    Heap word = group * wordsPerGroup;
    Heap passed = below_[group];
    while (passed + std::popcount(bits_[word]) <= number) passed += std::popcount(bits_[word++]);

    std::uint64_t bits = bits_[word];
    for (; passed < number; ++passed) bits &= bits - 1;
    return word * heapsPerWord + std::countr_zero(bits);
}

Heap HeapSet::countBelow(Heap heap) const
{
    const Heap lastWord = heap / heapsPerWord;
    const Heap group = lastWord / wordsPerGroup;
    Heap count = below_[group];
    for (Heap word = group * wordsPerGroup; word < lastWord; ++word) count += std::popcount(bits_[word]);
    return count + std::popcount(bits_[lastWord] & ((std::uint64_t{1} << (heap % heapsPerWord)) - 1));
}

} // namespace grundyscope
