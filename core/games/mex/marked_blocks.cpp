#include "core/games/mex/marked_blocks.h"

#include "core/base/parallel.h"

#include <bit>
#include <cstring>

namespace grundyscope {
namespace {

constexpr Heap termsInCacheLine = 16;
constexpr std::ptrdiff_t takesFetchedAhead = 8;

} // namespace

MarkedBlocks::MarkedBlocks(std::span<const Heap> takes, MexTerms& terms, const Progress& progress)
    : takes_(takes), terms_(terms), progress_(progress.quiet())
{}

Heap MarkedBlocks::fill(HeapRange heaps)
{
    for (; scanned_ < heaps.first; ++scanned_) largest_ = std::max(largest_, terms_.data()[scanned_]);
    constexpr Heap spareValues = 16;
    room_ = largest_ + spareValues;

    // Larger batches leave more near takes to one core, and smaller ones start the other cores more often.
    constexpr Heap mostGroups = 128;
    constexpr Heap mostMarks = 1 << 22;
    const Heap groups = std::clamp<Heap>(std::min(heaps.size(), mostMarks / room_) / heapsInGroup, 1, mostGroups);
    const HeapRange batch{heaps.first, std::min(heaps.last, heaps.first + groups * heapsInGroup - 1)};
    groups_.resize(groups);

    const auto firstFar = std::ranges::lower_bound(takes_, groups * heapsInGroup);
    const auto markGroup = [&](std::size_t index) {
        progress_.check();
        std::vector<std::uint8_t> marks(room_ * heapsInGroup); // By value, then heap.
        markFarTakes(batch.first + static_cast<Heap>(index) * heapsInGroup, {firstFar, takes_.end()}, marks.data());
        pack(marks, groups_[index]);
    };
    constexpr Heap fewestSharedTakes = 48;
    if (std::upper_bound(firstFar, takes_.end(), batch.first) - firstFar >= fewestSharedTakes)
        runInParallel(groups, markGroup);
    else
        for (Heap group = 0; group < groups; ++group) markGroup(group);
    return finishBatch(batch, {takes_.begin(), firstFar});
}

void MarkedBlocks::markFarTakes(Heap first, std::span<const Heap> far, std::uint8_t* marks) const
{
    const Term* const g = terms_.data();
    auto take = far.begin();
    for (const auto end = std::ranges::upper_bound(far, first); take != end; ++take) {
        const Term* const options = g + (first - *take);
        // Each take reads another part of the terms, and no processor follows so many streams by itself.
        const Term* const comingOptions = g + (first - take[std::min(takesFetchedAhead, end - take - 1)]);
        for (Heap lane = 0; lane <= heapsInGroup; lane += termsInCacheLine) __builtin_prefetch(comingOptions + lane);
#pragma GCC unroll 32
        for (Heap lane = 0; lane < heapsInGroup; ++lane) marks[std::size_t{options[lane]} * heapsInGroup + lane] = 1;
    }
    for (; take != far.end() && *take < first + heapsInGroup; ++take)
        for (Heap lane = *take - first; lane < heapsInGroup; ++lane)
            marks[g[first + lane - *take] * heapsInGroup + lane] = 1;
}

void MarkedBlocks::pack(std::span<const std::uint8_t> marks, Group& group)
{
    static_assert(std::endian::native == std::endian::little);
    constexpr std::uint64_t gathersEightBytes =
        0x0102040810204080; // The product has their lowest bits in its top byte.
    group.heapsReaching.resize(marks.size() / heapsInGroup);
    std::uint32_t reachingAll = ~0U;
    for (Term value = 0; value < group.heapsReaching.size(); ++value) {
        std::uint32_t reaching = 0;
        for (Heap lane = 0; lane < heapsInGroup; lane += 8) {
            std::uint64_t eight = 0;
            std::memcpy(&eight, &marks[value * heapsInGroup + lane], 8);
            reaching |= static_cast<std::uint32_t>(eight * gathersEightBytes >> 56) << lane;
        }
        group.heapsReaching[value] = reaching;
        for (std::uint32_t missing = reachingAll & ~reaching; missing != 0; missing &= missing - 1)
            group.leastMissing[std::countr_zero(missing)] = value;
        reachingAll &= reaching;
    }
}

Heap MarkedBlocks::finishBatch(HeapRange batch, std::span<const Heap> near)
{
    Term* const g = terms_.data();
    std::vector<Heap> nearlyReachedFrom(room_); // By value, the last heap whose near takes reached it.
    for (Heap heap = batch.first; heap <= batch.last; ++heap) {
        const auto inReach =
            heap >= heapsInGroup * std::ssize(groups_) ? near.end() : std::ranges::upper_bound(near, heap);
#pragma GCC unroll 4
        for (auto take = near.begin(); take != inReach; ++take) nearlyReachedFrom[g[heap - *take]] = heap;

        const Group& group = groups_[(heap - batch.first) / heapsInGroup];
        const Heap lane = (heap - batch.first) % heapsInGroup;
        const Term ofPass = terms_.ofPass(heap);
        Term value = group.leastMissing[lane];
        while ((group.heapsReaching[value] >> lane & 1) != 0 || nearlyReachedFrom[value] == heap || value == ofPass)
            ++value;
        g[heap] = value;
        if (value + 3 >= room_) return heap + 1; // The next value could be two larger.
    }
    return batch.last + 1;
}

} // namespace grundyscope
