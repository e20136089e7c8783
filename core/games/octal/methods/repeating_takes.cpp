#include "core/games/octal/methods/repeating_takes.h"

#include "core/games/octal/methods/split_scan.h"

namespace grundyscope::octal {

void RepeatingTakes::GrowingSet::reserve(Term bound)
{
    const std::size_t size = bound / 64 + 1;
    if (size <= words_.size()) return;
    LargeArray<std::uint64_t> larger(size, "the options of this game");
    std::ranges::copy(words_.span(), larger.data());
    words_ = std::move(larger);
}

void RepeatingTakes::GrowingSet::insert(Term value)
{
    words_[value / 64] |= std::uint64_t{1} << (value % 64);
    if (value == leastMissing_) leastMissing_ = nextMissing(value);
}

Term RepeatingTakes::GrowingSet::nextMissing(Term first) const
{
    Term value = std::max(first, leastMissing_);
    for (; value / 64 < words_.size(); value = (value | 63) + 1)
        if (const std::uint64_t missing = ~words_[value / 64] >> (value % 64); missing != 0)
            return value + std::countr_zero(missing);
    return value;
}

template <class Value> void RepeatingTakes::prepare(const KnownHeaps<Value>& heaps)
{
    if (classes_.empty()) return;
    for (GrowingSet& set : classes_) set.reserve(heaps.valueBound());
    current_ = heaps.count % classes_.size();

    const Heap firstTake = std::ssize(heaps.code.digits) + 1;
    for (; nextRest_ <= heaps.count - firstTake; ++nextRest_) {
        setsOfSplits_.clear();
        std::size_t heapClass = (nextRest_ + firstTake) % classes_.size();
        for (const OctalDigit digit : heaps.code.repeating) {
            if (digit.oneHeap) classes_[heapClass].insert(heaps.g[nextRest_]);
            if (digit.twoHeaps) setsOfSplits_.push_back(&classes_[heapClass]);
            if (++heapClass == classes_.size()) heapClass = 0;
        }
        if (!setsOfSplits_.empty()) addSplits(heaps, nextRest_, setsOfSplits_);
    }
}

template <class Value>
void RepeatingTakes::addSplits(const KnownHeaps<Value>& heaps, Heap rest, std::span<GrowingSet* const> sets)
{
    // The sets soon hold nearly all small values, so a chunk of splits that gives only such values is passed over.
    Term firstNew = heaps.valueBound();
    for (const GrowingSet* set : sets) firstNew = std::min(firstNew, set->leastMissing());
    if (firstNew == heaps.valueBound()) return;

    reached_.resize(heaps.valueBound());
    const Term largest =
        withBestVectors([g = heaps.g, &progress = heaps.progress, marks = reached_.data(), rest, firstNew] {
            Value largestSeen = 0;
            for (Heap first = 1; first <= rest / 2; first += splitsPerChunk) {
                if (first % splitsPerCheck == 1) progress.check();
                const Heap end = std::min(first + splitsPerChunk, rest / 2 + 1);
                Value most = 0;
                for (Heap part = first; part < end; ++part) most = std::max<Value>(most, g[part] ^ g[rest - part]);
                if (most < firstNew) continue;
                largestSeen = std::max(largestSeen, most);
                for (Heap part = first; part < end; ++part) marks[g[part] ^ g[rest - part]] = 1;
            }
            return largestSeen;
        });
    for (GrowingSet* set : sets)
        for (Term value = set->leastMissing(); value <= largest; value = set->nextMissing(value + 1))
            if (reached_[value] != 0) set->insert(value);
    std::fill(reached_.begin(), reached_.begin() + largest + 1, 0);
}

template void RepeatingTakes::prepare(const KnownHeaps<NarrowValue>&);
template void RepeatingTakes::prepare(const KnownHeaps<Term>&);

} // namespace grundyscope::octal
