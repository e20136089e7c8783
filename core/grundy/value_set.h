#pragma once

#include "core/base/memory.h"
#include "core/sequence/series/series.h"

#include <bit>
#include <vector>

namespace grundyscope::engine {

/// A set of values that knows its mex: a 64-way tree of bits, in which a bit above the leaves marks a full word below.
class ValueSet {
public:
    /// Makes room for the values below `count`. Throws InputError, naming `purpose`, if they do not fit in memory.
    void reserve(std::size_t count, std::string_view purpose)
    {
        if (count <= room_) return;
        count = std::max(count, 2 * room_);
        requireMemory(count / 8, purpose);
        for (std::size_t bits = count; auto& words : levels_) words.resize(bits = bits / 64 + 1);
        room_ = count;
    }

    Term mex() const { return mex_; }

    /// The least value from `first` on that is not in the set.
    Term nextMissing(Term first) const
    {
        if (first <= mex_ || first >= room_) return std::max(first, mex_);
        std::size_t level = 0;
        std::size_t index = first;
        for (; ~levels_[level][index / 64] >> index % 64 == 0; ++level) index = index / 64 + 1;
        return firstMissingUnder(level, index + std::countr_one(levels_[level][index / 64] >> index % 64));
    }

    void insert(Term value)
    {
        std::size_t level = 0;
        std::size_t index = value;
        while (~(levels_[level][index / 64] |= std::uint64_t{1} << (index % 64)) == 0) {
            index /= 64;
            ++level;
        }
        // All below the old mex are in the set, so the new one is under the first word that is not full.
        if (value == mex_) mex_ = firstMissingUnder(level + 1, index / 64);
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
    /// Requires that this bit of this level is not set.
    Term firstMissingUnder(std::size_t level, std::size_t bit) const
    {
        while (level-- > 0) bit = 64 * bit + std::countr_one(levels_[level][bit]);
        return static_cast<Term>(bit);
    }

    /// 64⁵ is more than any N.
    std::array<std::vector<std::uint64_t>, 5> levels_;
    std::size_t room_ = 0;
    Term mex_ = 0;
};

} // namespace grundyscope::engine
