#pragma once

// The moves of a code's repeating digits. If q digits repeat, heap n + q can leave by them all that heap n can, and a
// little more. So each class of heaps modulo q has a set of values that only grows, and a heap adds just one rest to
// the sets, whole or split, where the definition would go through all n rests again.
//
// Invariant: after prepare(n), the set of n's class holds exactly what repeating takes leave of n in one or two heaps.

#include "core/base/large_array.h"
#include "core/games/octal/methods/known_heaps.h"

namespace grundyscope::octal {

class RepeatingTakes {
public:
    explicit RepeatingTakes(const OctalCode& code) : classes_(code.repeating.size()) {}

    /// Brings the sets up to the next heap. It may be cancelled and called again.
    template <class Value> void prepare(const KnownHeaps<Value>& heaps);

    /// The least value from `first` on that no repeating take gives that heap.
    Term nextMissing(Term first) const { return classes_.empty() ? first : classes_[current_].nextMissing(first); }

private:
    class GrowingSet {
    public:
        /// Makes room for the values up to `bound`.
        void reserve(Term bound);
        void insert(Term value);
        Term nextMissing(Term first) const;
        Term leastMissing() const { return leastMissing_; }

    private:
        LargeArray<std::uint64_t> words_;
        Term leastMissing_ = 0;
    };

    template <class Value> void addSplits(const KnownHeaps<Value>& heaps, Heap rest, std::span<GrowingSet* const> sets);

    std::vector<GrowingSet> classes_;
    std::vector<GrowingSet*> setsOfSplits_;
    std::vector<std::uint8_t> reached_;
    std::size_t current_ = 0;
    Heap nextRest_ = 1;
};

} // namespace grundyscope::octal
