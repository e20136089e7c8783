#pragma once

// For each of the most frequent values, a bit for every heap: whether it has that value.
//
// Invariant: the bits of heaps 1..count − 1 are those of g, guesses included. All other bits are 0, also for some way
// before heap 0 and after the last, so that a block may be read from any distance back.

#include "core/base/large_array.h"
#include "core/games/octal/methods/known_heaps.h"

#include <limits>

namespace grundyscope::octal {

class HeapBitmaps {
public:
    /// Bits that may be read before heap 0 and after the last.
    static constexpr Heap margin = 1024;

    /// For the heaps below `end`. It takes 3 bytes a heap or `fixedBytes`, whichever is more.
    HeapBitmaps(const KnownHeaps<NarrowValue>& heaps, Heap end, std::size_t fixedBytes);

    bool has(Term value) const { return value < startOf_.size() && startOf_[value] != 0; }

    /// A number that is smaller for a more frequent value, and largest for those that have no bitmap.
    Heap placeOf(Term value) const { return has(value) ? startOf_[value] : std::numeric_limits<Heap>::max(); }

    /// The place of heap 0's bit among bytes(), in bits, for a value that has a bitmap.
    Heap startOf(Term value) const { return startOf_[value]; }
    const std::uint8_t* bytes() const { return bytes_.data(); }

    void extendTo(Heap end);

    /// Forgets the heaps from `end` on.
    void cutTo(Heap end);

private:
    const KnownHeaps<NarrowValue>& heaps_;
    std::vector<NarrowValue> values_;
    std::vector<Heap> startOf_;
    LargeArray<std::uint8_t> bytes_;
    Heap count_ = 1;
};

} // namespace grundyscope::octal
