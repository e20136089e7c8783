#pragma once

// The moves of a code's repeating digits. If q digits repeat, heap n + q can leave by them all that heap n can, and a
// little more. So each class of heaps modulo q has a set of values that only grows, and a heap adds just one rest to
// the sets, whole or split, where the definition would go through all n rests again.
//
// Invariant: after prepare(n), the set of n's class holds exactly what repeating takes leave of n in one or two heaps.

#include "core/base/vectors.h"
#include "core/games/octal/methods/known_heaps.h"
#include "core/grundy/value_set.h"

namespace grundyscope::octal {

class RepeatingTakes {
public:
    explicit RepeatingTakes(const OctalCode& code) : classes_(code.repeating.size()) {}

    /// Brings the sets up to the next heap. It may be cancelled and called again.
    template <class Value> void prepare(const KnownHeaps<Value>& heaps)
    {
        if (classes_.empty()) return;
        for (engine::ValueSet& set : classes_) set.reserve(heaps.valueBound(), "the options of this game");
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

    /// The least value from `first` on that no repeating take gives that heap.
    Term nextMissing(Term first) const { return classes_.empty() ? first : classes_[current_].nextMissing(first); }

private:
    template <class Value>
    void addSplits(const KnownHeaps<Value>& heaps, Heap rest, std::span<engine::ValueSet* const> sets)
    {
        // The sets soon hold nearly all small values, so a chunk of splits that gives only such values is passed over.
        Term firstNew = heaps.valueBound();
        for (const engine::ValueSet* set : sets) firstNew = std::min(firstNew, set->mex());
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
        for (engine::ValueSet* set : sets)
            for (Term value = set->mex(); value <= largest; value = set->nextMissing(value + 1))
                if (reached_[value] != 0) set->insert(value);
        std::fill(reached_.begin(), reached_.begin() + largest + 1, 0);
    }

    std::vector<engine::ValueSet> classes_;
    std::vector<engine::ValueSet*> setsOfSplits_;
    std::vector<std::uint8_t> reached_;
    std::size_t current_ = 0;
    Heap nextRest_ = 1;
};

} // namespace grundyscope::octal
