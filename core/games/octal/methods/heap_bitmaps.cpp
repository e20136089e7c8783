#include "core/games/octal/methods/heap_bitmaps.h"

namespace grundyscope::octal {

HeapBitmaps::HeapBitmaps(const KnownHeaps<NarrowValue>& heaps, Heap end, std::size_t fixedBytes)
    : heaps_(heaps), startOf_(heaps.valueBound())
{
    std::vector<Heap> frequency(heaps.valueBound());
    for (Heap heap = std::max(heaps.count / 2, heaps.count - (1 << 16)); heap < heaps.count; ++heap)
        if (frequency[heaps.g[heap]]++ == 0) values_.push_back(heaps.g[heap]);
    std::ranges::stable_sort(values_, std::greater(), [&](NarrowValue value) { return frequency[value]; });

    // An odd number of cache lines, so that the bitmaps do not compete for the same places in the cache.
    const std::size_t bytesEach = 64 * (((end + 2 * margin) / 512 + 1) | 1);
    values_.resize(std::min(values_.size(), std::max<std::size_t>(24, fixedBytes / bytesEach)));
    bytes_ = {values_.size() * bytesEach, "the heaps of each value"};
    for (std::size_t row = 0; row < values_.size(); ++row) startOf_[values_[row]] = Heap(8 * row * bytesEach) + margin;
    extendTo(heaps.count);
}

void HeapBitmaps::extendTo(Heap end)
{
    const NarrowValue* const g = heaps_.g;
    const std::span<const Heap> starts = startOf_;
    std::uint8_t* const bytes = bytes_.data();
    for (Heap heap = count_; heap < end; ++heap) {
        if (heap % (1 << 16) == 0) heaps_.progress.check();
        if (g[heap] < starts.size() && starts[g[heap]] != 0)
            bytes[(starts[g[heap]] + heap) >> 3] |= static_cast<std::uint8_t>(1U << (heap & 7));
    }
    count_ = end;
}

void HeapBitmaps::cutTo(Heap end)
{
    if (end >= count_) return;
    for (const NarrowValue value : values_) {
        std::uint8_t* const bitmap = &bytes_[startOf_[value] / 8];
        bitmap[end / 8] &= static_cast<std::uint8_t>((1U << (end % 8)) - 1);
        std::fill(bitmap + end / 8 + 1, bitmap + count_ / 8 + 1, 0);
    }
    count_ = end;
}

} // namespace grundyscope::octal
