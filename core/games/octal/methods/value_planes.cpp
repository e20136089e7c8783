#include "core/games/octal/methods/value_planes.h"

#include "core/base/vectors.h"
#include "core/games/octal/methods/lanes.h"

#include <algorithm>
#include <bit>

namespace grundyscope::octal {
namespace {

static_assert(std::endian::native == std::endian::little, "eight planes are read as one word");

/// Moves bit b of each byte to b xor `change`, which is 1, 2 or 4.
void exchangeBits(Lanes& lanes, unsigned change)
{
    const std::uint64_t lower = 0x0101010101010101U * (change == 1 ? 0x55U : change == 2 ? 0x33U : 0x0FU);
    lanes = ((lanes & lower) << change) | ((lanes >> change) & lower);
}

/// ORs into `out` what `reads` give the `Rows` rows from heap `first` on.
template <std::size_t Rows>
void gatherPlane(const ValuePlanes::Reads& reads, const std::uint8_t* planes, Heap first, Heap window,
                 std::uint8_t* out)
{
    // Neighbours in this order differ in one bit, and it ends at 0. So each group gets all the moves that it needs.
    constexpr std::array<unsigned, 8> order{4, 5, 7, 6, 2, 3, 1, 0};
    Lanes sums[Rows] = {};
#pragma GCC unroll 8
    for (std::size_t step = 0; step < order.size(); ++step) {
        if (step > 0)
            for (Lanes& sum : sums) exchangeBits(sum, order[step - 1] ^ order[step]);
        for (const ValuePlanes::Read read : reads[order[step]]) {
            const std::uint8_t* const source = planes + read.plane + ((first - read.distance) & (window - 1));
            for (std::size_t row = 0; row < Rows; ++row) orLanes(sums[row], source + row * sizeof(Lanes));
        }
    }
    for (std::size_t row = 0; row < Rows; ++row) {
        orLanes(sums[row], out + row * sizeof(Lanes));
        storeLanes(out + row * sizeof(Lanes), sums[row]);
    }
}

/// Turns a row of eight planes into a word for each heap, with a one for each rank that is missing.
void transposeMissing(const std::uint8_t* __restrict row, std::uint8_t* __restrict words)
{
    for (Heap heap = 0; heap < ValuePlanes::heapsPerRow; ++heap)
        for (Heap plane = 0; plane < 8; ++plane)
            words[8 * heap + plane] = ~row[plane * ValuePlanes::heapsPerTile + heap];
}

} // namespace

ValuePlanes::ValuePlanes(std::size_t planes, std::size_t gathered, Heap window)
    : planes_(planes),
      window_(window),
      // An odd number of cache lines, so that the planes do not compete for the same places in the cache.
      stride_(window + heapsPerTile + 64),
      bytes_(planes * stride_, "the recent heaps of this game"),
      tileReads_(gathered),
      rowReads_(gathered),
      tile_((gathered + 7) / 8 * 8 * heapsPerTile, 0xFF),
      missing_((gathered + 7) / 8 * heapsPerRow)
{}

void ValuePlanes::addRareHeap(Heap distance, std::uint32_t rank)
{
    std::vector<Reads>& reads = distance < heapsPerTile ? rowReads_ : tileReads_;
    for (std::size_t plane = 0; plane < reads.size(); ++plane)
        if (const std::size_t source = plane ^ (rank / 8); source < planes_)
            reads[plane][rank % 8].push_back({std::uint32_t(source * stride_), std::uint32_t(distance)});
}

void ValuePlanes::sortReads()
{
    for (Reads& reads : tileReads_)
        for (std::vector<Read>& group : reads) std::ranges::sort(group);
}

void ValuePlanes::clearRow(Heap first)
{
    const Heap place = first & (window_ - 1);
    for (std::size_t plane = 0; plane < planes_; ++plane) {
        std::uint8_t* const row = &bytes_[plane * stride_ + place];
        std::fill_n(row, heapsPerRow, 0);
        if (place < heapsPerTile) std::fill_n(row + window_, heapsPerRow, 0);
    }
}

void ValuePlanes::gatherRow(Heap first)
{
    withBestVectors([this, first, window = window_, planes = bytes_.data()] {
        const Heap place = first % heapsPerTile;
        if (place == 0) {
            std::fill_n(tile_.begin(), tileReads_.size() * heapsPerTile, 0);
            for (std::size_t plane = 0; plane < tileReads_.size(); ++plane)
                gatherPlane<heapsPerTile / heapsPerRow>(tileReads_[plane], planes, first, window,
                                                        &tile_[plane * heapsPerTile]);
        }
        for (std::size_t plane = 0; plane < rowReads_.size(); ++plane)
            gatherPlane<1>(rowReads_[plane], planes, first, window, &tile_[plane * heapsPerTile + place]);
        for (std::size_t word = 0; word < words(); ++word)
            transposeMissing(&tile_[8 * word * heapsPerTile + place],
                             reinterpret_cast<std::uint8_t*>(&missing_[word * heapsPerRow]));
    });
}

} // namespace grundyscope::octal
