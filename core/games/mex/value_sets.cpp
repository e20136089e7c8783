#include "core/games/mex/value_sets.h"

#include "core/base/parallel.h"
#include "core/base/vectors.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace grundyscope {
namespace {

using SetBits [[gnu::vector_size(sizeof(ValueBits))]] = std::uint64_t;
struct [[gnu::may_alias, gnu::packed]] SetInRegister {
    SetBits bits;
};
constexpr Heap setsInRegisters = 8;
static_assert(std::endian::native == std::endian::little);

alignas(sizeof(ValueBits)) constexpr auto setOfOnly = [] {
    std::array<ValueBits, valuesInSet> sets{};
    for (std::size_t value = 0; value < sets.size(); ++value) sets[value][value / 64] = std::uint64_t{1} << value % 64;
    return sets;
}();

/// Adds to a few sets in a row what the takes reach from their heaps. `offsets` points at the first heap's.
/// Requires `ahead` more takes after these. The sets are arguments, since g++ would keep an array of them in memory.
template <std::size_t... Lanes>
void addOptions(const std::uint16_t* offsets, std::span<const Heap> takes, std::size_t ahead, ValueBits* sets,
                std::index_sequence<Lanes...>)
{
    const char* const table = reinterpret_cast<const char*>(setOfOnly.data());
    [&](auto... reached) {
        for (const Heap& take : takes) {
            // Each take reads another part of the terms, and no processor follows so many streams by itself.
            __builtin_prefetch(offsets - (&take)[ahead] + setsInRegisters);
            std::array<std::uint64_t, setsInRegisters / 4> fours{}; // Loads are what is scarce, so one brings four.
            std::memcpy(fours.data(), offsets - take, 8);
            std::memcpy(&fours[1], offsets - take + 4, 8);
            ((reached.bits |= reinterpret_cast<const SetInRegister*>(
                                  table + static_cast<std::uint16_t>(fours[Lanes / 4] >> Lanes % 4 * 16))
                                  ->bits),
             ...);
        }
        ((*reinterpret_cast<SetInRegister*>(sets + Lanes) = reached), ...);
    }(*reinterpret_cast<const SetInRegister*>(sets + Lanes)...);
}

void addValue(ValueBits& set, Term value)
{
    set[value / 64] |= std::uint64_t{1} << value % 64;
}

} // namespace

ValueSets::ValueSets(std::span<const Heap> takes, MexTerms& terms, const Progress& progress)
    : takes_(takes), terms_(terms), progress_(progress.quiet()), offsets_(terms.lastHeap() + heapsInGroup, "the terms")
{}

bool ValueSets::fitsBelow(Heap end)
{
    for (const Term* const g = terms_.data(); known_ < end && g[known_] < valuesInSet; ++known_)
        offsets_[known_] = static_cast<std::uint16_t>(g[known_] * sizeof(ValueBits));
    return known_ == end;
}

void ValueSets::gatherFar(HeapRange batch, std::span<const Heap> takes)
{
    constexpr Heap block = NibblePlanes::heapsInBlock;
    const Heap blocks = (batch.size() + block - 1) / block;
    reached_.resize(blocks * block);

    constexpr Heap fewestTakesForPlanes = 24;
    if (std::ranges::upper_bound(takes, batch.first) - takes.begin() < fewestTakesForPlanes) {
        std::ranges::fill(reached_, ValueBits{});
        for (Heap place = 0; place < batch.size(); place += heapsInGroup)
            addReached(batch.first + place, takes, &reached_[place]);
        return;
    }

    if (!planes_) planes_.emplace(terms_.lastHeap());
    planes_->extendTo(batch.first, terms_.data());
    constexpr Heap blocksInTask = 4; // Neighbours read the same cache lines, so they stay on one core.
    runInParallel((blocks + blocksInTask - 1) / blocksInTask, [&](std::size_t task) {
        const Heap start = static_cast<Heap>(task) * blocksInTask;
        for (Heap index = start; index < std::min(blocks, start + blocksInTask); ++index) {
            progress_.check();
            planes_->gather(batch.first + index * block, takes, &reached_[index * block]);
        }
    });
}

Heap ValueSets::fill(HeapRange heaps)
{
    progress_.check();
    const Heap size = std::min(heaps.size(), heapsInBatch);
    const auto firstFar = std::ranges::lower_bound(takes_, heapsInBatch);
    const auto firstNear = std::ranges::lower_bound(takes_, heapsInGroup);
    gatherFar({heaps.first, heaps.first + size - 1}, {firstFar, takes_.end()});

    for (Heap place = 0; place < size; ++place) {
        const Heap heap = heaps.first + place;
        if (place % heapsInGroup == 0) addReached(heap, {firstNear, firstFar}, &reached_[place]);
        terms_.data()[heap] = mexOf(heap, reached_[place], {takes_.begin(), firstNear});
        if (!fitsBelow(heap + 1)) return heap + 1;
    }
    return heaps.first + size;
}

void ValueSets::addReached(Heap first, std::span<const Heap> takes, ValueBits* sets) const
{
    const auto ofAll = static_cast<std::size_t>(std::ranges::upper_bound(takes, first) - takes.begin());
    withBestVectors([offsets = offsets_.data() + first, takes = takes.first(ofAll), sets] {
        // Few enough that the cache lines which they read stay at hand for all the heaps.
        constexpr std::size_t takesAtOnce = 64;
        for (std::size_t done = 0; done < takes.size(); done += takesAtOnce) {
            const std::span<const Heap> some = takes.subspan(done, std::min(takesAtOnce, takes.size() - done));
            const std::size_t ahead = std::min(takesAtOnce, takes.size() - done - some.size());
            for (Heap lane = 0; lane < heapsInGroup; lane += setsInRegisters)
                addOptions(offsets + lane, some, ahead, sets + lane, std::make_index_sequence<setsInRegisters>());
        }
    });
    for (const Heap take : takes.subspan(ofAll)) {
        if (take >= first + heapsInGroup) break;
        for (Heap lane = take - first; lane < heapsInGroup; ++lane)
            addValue(sets[lane], terms_.data()[first + lane - take]);
    }
}

Term ValueSets::mexOf(Heap heap, ValueBits reached, std::span<const Heap> shortTakes)
{
    for (const Heap take : shortTakes)
        if (take <= heap) addValue(reached, terms_.data()[heap - take]);
    const Term ofPass = terms_.ofPass(heap);
    if (ofPass < valuesInSet) addValue(reached, ofPass);
    for (Term word = 0; word < reached.size(); ++word)
        if (~reached[word] != 0) return 64 * word + std::countr_one(reached[word]);
    return ofPass == valuesInSet ? valuesInSet + 1 : valuesInSet;
}

} // namespace grundyscope
