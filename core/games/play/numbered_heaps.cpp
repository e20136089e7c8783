#include "core/games/play/numbered_heaps.h"

#include <iterator>
#include <utility>

namespace grundyscope {

HeapNumber NumberedHeaps::add(const HeapGame& game, Heap largestHeap)
{
    const auto empty = static_cast<HeapNumber>(slots_.size());
    games_.emplace(empty, &game);
    slots_.resize(slots_.size() + static_cast<std::size_t>(largestHeap) + 1);
    return empty;
}

HeapNumber NumberedHeaps::afterTake(HeapNumber fresh, Heap take, const Progress& progress)
{
    const std::uint64_t position = std::uint64_t{fresh} << 32 | static_cast<std::uint64_t>(take);
    if (const auto known = byLastTake_.find(position); known != byLastTake_.end()) return known->second;

    progress.check();
    const Slot slot = slotWithOptions(fresh, take, progress);
    std::vector<Heap> options{fresh};
    for (const OptionRun& run : std::span(runs_).subspan(slot.firstRun))
        options.insert(options.end(), {run.left.first, run.left.last});
    const auto [alike, isNew] = byOptions_.try_emplace(std::move(options), static_cast<HeapNumber>(slots_.size()));
    if (isNew)
        slots_.push_back(slot);
    else
        runs_.resize(slot.firstRun);
    return byLastTake_[position] = alike->second;
}

void NumberedHeaps::learn(HeapNumber heap, const Progress& progress)
{
    slots_[heap] = slotWithOptions(heap, 0, progress);
}

NumberedHeaps::Slot NumberedHeaps::slotWithOptions(HeapNumber fresh, Heap lastTake, const Progress& progress)
{
    const auto [empty, game] = *std::prev(games_.upper_bound(fresh));
    const auto firstRun = static_cast<std::uint32_t>(runs_.size());
    const auto keep = [&](const OptionRun& run) {
        runs_.push_back(run);
        return true;
    };
    if (lastTake > 0)
        game->offers().lastTake->afterTake(lastTake)->visitOptions(fresh - empty, keep, progress);
    else
        game->visitOptions(fresh - empty, keep, progress);
    return {fresh,    fresh - empty,
            firstRun, static_cast<std::uint32_t>(runs_.size()),
            true,     game->offers().lastTake != nullptr};
}

} // namespace grundyscope
