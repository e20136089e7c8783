#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

/// Sets of values, with a bit for each. All is inline, to be compiled into the loop over a row of a board.
namespace grundyscope::value_sets {

using BitWord = std::uint64_t;
constexpr int wordBits = 64;
constexpr int wordsInChunk = 8;

inline void setBit(BitWord* bits, unsigned number)
{
    bits[number / wordBits] |= BitWord{1} << number % wordBits;
}

/// Words for a set of `count` numbers, in whole chunks and with room for a gap after them.
inline int wordsFor(int count)
{
    return (count / (wordBits * wordsInChunk) + 1) * wordsInChunk;
}

/// The least number that is in none of the sets.
inline int mexOfSets(std::span<const BitWord* const> sets)
{
    using HalfChunk [[gnu::vector_size(wordsInChunk / 2 * sizeof(BitWord))]] = BitWord;
    for (int first = 0;; first += wordsInChunk) {
        HalfChunk low{}, high{};
        for (const BitWord* set : sets) {
            HalfChunk more;
            std::memcpy(&more, set + first, sizeof more);
            low |= more;
            std::memcpy(&more, set + first + wordsInChunk / 2, sizeof more);
            high |= more;
        }
        // A bit for each word that has a gap. Written with plain words, g++ tests them one by one.
        const HalfChunk gaps =
            ((low != ~BitWord{0}) & HalfChunk{1, 2, 4, 8}) | ((high != ~BitWord{0}) & HalfChunk{16, 32, 64, 128});
        const BitWord open = gaps[0] | gaps[1] | gaps[2] | gaps[3];
        if (open == 0) continue;
        const int word = std::countr_zero(open);
        const HalfChunk any[]{low, high};
        return (first + word) * wordBits + std::countr_one(any[word / 4][word % 4]);
    }
}

} // namespace grundyscope::value_sets
