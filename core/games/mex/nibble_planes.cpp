#include "core/games/mex/nibble_planes.h"

#include "core/base/vectors.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace grundyscope {
namespace {

static_assert(std::endian::native == std::endian::little);

/// A bit for each heap of a block. Packed, so that passing one does not depend on the instruction set.
struct [[gnu::packed]] BlockMask {
    using Bits [[gnu::vector_size(NibblePlanes::heapsInBlock / 8)]] = std::uint64_t;
    Bits bits;
};
using HalfMasks = std::array<BlockMask, 16>;
using ValueMasks = std::array<BlockMask, 256>;

constexpr std::size_t valuePlanes = 8;
/// One more plane has a 1 for every heap. A block of zeros before heap 0 stands for takes that are too large.
constexpr std::size_t allPlanes = valuePlanes + 1;
constexpr Heap placeOfHeapZero = NibblePlanes::heapsInBlock;

/// Few enough that their masks stay in the nearest cache.
constexpr std::size_t takesInRound = 16;

struct OptionMasks {
    HalfMasks low;
    HalfMasks high;
};

/// Reads the bits from `place` on.
void readPlane(const std::uint64_t* plane, std::size_t place, BlockMask& mask)
{
    BlockMask next;
    std::memcpy(&mask, plane + place / 64, sizeof mask);
    std::memcpy(&next, plane + place / 64 + 1, sizeof next);
    mask.bits = mask.bits >> place % 64 | next.bits << 1 << (63 - place % 64);
}

/// masks[v] gets the heaps of `among` at which four planes spell v.
void decodeHalf(const BlockMask* planes, const BlockMask& among, HalfMasks& masks)
{
    const BlockMask::Bits a = planes[0].bits, b = planes[1].bits, c = planes[2].bits, d = planes[3].bits,
                          e = among.bits;
    const std::array<BlockMask, 4> lower{{{~a & ~b}, {a & ~b}, {~a & b}, {a & b}}};
    const std::array<BlockMask, 4> upper{{{~c & ~d & e}, {c & ~d & e}, {~c & d & e}, {c & d & e}}};
#pragma GCC unroll 16
    for (std::size_t value = 0; value < 16; ++value) masks[value].bits = lower[value % 4].bits & upper[value / 4].bits;
}

/// Adds a round of options to the masks of the values with two high halves and four low ones. They are arguments,
/// since g++ would keep an array of them in memory.
template <std::size_t... Cells>
void addTile(std::span<const OptionMasks> round, std::size_t high, std::size_t low, ValueMasks& reached,
             std::index_sequence<Cells...>)
{
    BlockMask* const corner = &reached[16 * high + low];
    [&](auto... tile) {
        for (const OptionMasks& option : round)
            ((tile.bits |= option.high[high + Cells / 4].bits & option.low[low + Cells % 4].bits), ...);
        ((corner[Cells / 4 * 16 + Cells % 4] = tile), ...);
    }(corner[Cells / 4 * 16 + Cells % 4]...);
}

/// Swaps rows and columns in each square of 64 by 64 bits, by halves, quarters and so on.
void transposeSquares(ValueMasks& rows)
{
    std::uint64_t lowColumns = 0xffff'ffff;
    for (std::size_t step = 32; step > 0; step /= 2, lowColumns ^= lowColumns << step)
        for (std::size_t start = 0; start < rows.size(); start += 2 * step)
            for (std::size_t row = start; row < start + step; ++row) {
                const BlockMask::Bits swapped = (rows[row].bits >> step ^ rows[row + step].bits) & lowColumns;
                rows[row].bits ^= swapped << step;
                rows[row + step].bits ^= swapped;
            }
}

} // namespace

NibblePlanes::NibblePlanes(Heap lastHeap)
    : wordsInPlane_(static_cast<std::size_t>(placeOfHeapZero + lastHeap + 2 * heapsInBlock) / 64),
      words_(allPlanes * wordsInPlane_, "the terms")
{}

void NibblePlanes::extendTo(Heap end, const Term* values)
{
    while (known_ < end) {
        std::array<std::uint64_t, allPlanes> bits{};
        std::uint64_t* const word = &words_[(placeOfHeapZero + known_) / 64];
        for (const Heap stop = std::min(end, known_ / 64 * 64 + 64); known_ < stop; ++known_) {
            largest_ = std::max(largest_, values[known_]);
            const std::uint64_t marked = values[known_] | 1U << valuePlanes;
            for (std::size_t plane = 0; plane < allPlanes; ++plane) bits[plane] |= (marked >> plane & 1) << known_ % 64;
        }
        for (std::size_t plane = 0; plane < allPlanes; ++plane) word[plane * wordsInPlane_] |= bits[plane];
    }
}

void NibblePlanes::gather(Heap first, std::span<const Heap> takes, ValueBits* sets) const
{
    takes = {takes.begin(), std::ranges::lower_bound(takes, first + heapsInBlock)};
    withBestVectors([words = words_.data(), stride = wordsInPlane_, highs = largest_ / 16 + 1, first, takes, sets] {
        const auto placeOf = [&](std::size_t index) {
            return static_cast<std::size_t>(placeOfHeapZero + first - takes[std::min(index, takes.size() - 1)]);
        };
        alignas(64) ValueMasks reached{};
        alignas(64) std::array<OptionMasks, takesInRound> round;
        for (std::size_t done = 0; done < takes.size(); done += takesInRound) {
            const std::size_t count = std::min(takesInRound, takes.size() - done);
            for (std::size_t index = 0; index < count; ++index) {
                const std::size_t place = placeOf(done + index), placeAhead = placeOf(done + index + takesInRound);
                std::array<BlockMask, allPlanes> planes;
#pragma GCC unroll 9
                for (std::size_t plane = 0; plane < allPlanes; ++plane) {
                    // Each take reads other parts of the planes, and no processor follows so many streams by itself.
                    __builtin_prefetch(words + plane * stride + placeAhead / 64 + 4);
                    readPlane(words + plane * stride, place, planes[plane]);
                }
                decodeHalf(planes.data(), planes.back(), round[index].low);
                decodeHalf(&planes[4], planes.back(), round[index].high);
            }
            for (std::size_t high = 0; high < highs; high += 2)
                for (std::size_t low = 0; low < 16; low += 4)
                    addTile({round.data(), count}, high, low, reached, std::make_index_sequence<8>());
        }

        transposeSquares(reached);
        for (std::size_t heap = 0; heap < heapsInBlock; ++heap)
            for (std::size_t word = 0; word < sets[heap].size(); ++word)
                sets[heap][word] = reached[64 * word + heap % 64].bits[heap / 64];
    });
}

} // namespace grundyscope
