#pragma once

#include "core/grundy/terms_in_progress.h"

#include <bit>

namespace grundyscope::engine {

/// A set of values that knows its mex: a 64-way tree of bits, in which a bit above the leaves marks a full word below.
class ValueSet {
public:
    /// Makes room for the values below `count`, of which at least one must stay out of the set.
    void reserve(const TermsInProgress& shared, Heap count)
    {
        for (auto& words : levels_) shared.reserve(words, count = count / 64 + 1);
    }

    Term mex() const { return mex_; }

    /// Requires a value that is not in the set.
    void insert(Term value)
    {
        std::size_t level = 0;
        std::size_t index = value;
        while (~(levels_[level][index / 64] |= std::uint64_t{1} << (index % 64)) == 0) {
            index /= 64;
            ++level;
        }
        if (value != mex_) return;

        // All below the old mex are in the set, so the new one is under the first word that is not full.
        index /= 64;
        for (++level; level-- > 0;) index = 64 * index + std::countr_one(levels_[level][index]);
        mex_ = static_cast<Term>(index);
    }

    /// Requires a value that is in the set.
    void erase(Term value)
    {
        mex_ = std::min(mex_, value);
        bool wasFull = true;
        for (std::size_t level = 0, index = value; wasFull; ++level, index /= 64) {
            std::uint64_t& word = levels_[level][index / 64];
            wasFull = ~word == 0;
            word &= ~(std::uint64_t{1} << (index % 64));
        }
    }

private:
    /// 64⁵ is more than any N.
    std::array<LargeArray<std::uint64_t>, 5> levels_;
    Term mex_ = 0;
};

} // namespace grundyscope::engine
