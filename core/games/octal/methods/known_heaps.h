#pragma once

#include "core/games/octal/octal_code.h"
#include "core/sequence/series/series.h"

#include <algorithm>
#include <bit>
#include <functional>

namespace grundyscope::octal {

/// Values are kept in 16 bits while they fit, which doubles the work that a vector instruction does.
using NarrowValue = std::uint16_t;

/// Splits looked at between two branches.
constexpr Heap splitsPerChunk = 256;

/// Splits looked at between two looks for Cancel.
constexpr Heap splitsPerCheck = splitsPerChunk << 12;

/// The takes of a code's digits that do not repeat, ascending, by what they may leave.
struct Takes {
    explicit Takes(const OctalCode& code)
    {
        for (Heap take = 0; take <= std::ssize(code.digits); ++take) {
            if (code.digitOf(take).oneHeap) leavingOne.push_back(take);
            if (code.digitOf(take).twoHeaps) leavingTwo.push_back(take);
        }
    }

    std::vector<Heap> leavingOne;
    std::vector<Heap> leavingTwo;
};

/// What all methods share: the game, and its values so far.
/// Invariant: g[0..count) is exact and never changes again. Anything beyond is a method's own guess.
template <class Value> struct KnownHeaps {
    explicit KnownHeaps(const OctalCode& game) : code(game), takes(game) {}

    OctalCode code;
    Takes takes;
    Value* g = nullptr;
    Heap count = 1;
    Term largest = 0;
    Progress progress{};

    /// Hears of each new count. It may throw Cancelled.
    std::function<void(Heap count)> announce = [](Heap) {};

    /// Whether the sparse method and the search on all cores apply.
    bool splitsWithoutRepeating() const { return !takes.leavingTwo.empty() && code.repeating.empty(); }

    /// A power of two above every value so far, and so above every option. The next value is at most this.
    Term valueBound() const { return std::bit_ceil(largest + 1); }

    void append(Term value)
    {
        g[count++] = static_cast<Value>(value);
        largest = std::max(largest, value);
    }

    /// Takes the guesses below `end` as exact.
    void acceptUpTo(Heap end)
    {
        Value most = 0;
        for (Heap heap = count; heap < end; ++heap) most = std::max(most, g[heap]);
        largest = std::max<Term>(largest, most);
        count = end;
    }
};

} // namespace grundyscope::octal
