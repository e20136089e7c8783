#include "core/games/listed_values.h"

#include "core/sequence/patterns/periodic_heaps.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace grundyscope {
namespace {

/// For each wanted value, the latest heaps that a sweep has seen with it.
class Sightings {
public:
    Sightings(std::span<const Target> targets, std::size_t kept) : kept_(kept), mayBeWanted_(filterSize(targets.size()))
    {
        for (const Target& target : targets) {
            heaps_[target.value];
            mayBeWanted_[slotOf(target.value)] = 1;
        }
    }

    void see(Heap first, std::span<const Term> values)
    {
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (mayBeWanted_[slotOf(values[index])] == 0) continue;
            const auto found = heaps_.find(values[index]);
            if (found == heaps_.end()) continue;
            std::vector<Heap>& heaps = found->second;
            if (heaps.size() == 2 * kept_) heaps.erase(heaps.begin(), heaps.begin() + std::ssize(heaps) / 2);
            heaps.push_back(first + static_cast<Heap>(index));
        }
    }

    /// The latest `kept` at least, in rising order.
    const std::vector<Heap>& of(Nimber value) const { return heaps_.at(value); }

private:
    /// A power of two, and sparse enough that few terms reach the hash table.
    static std::size_t filterSize(std::size_t targets) { return std::bit_ceil(targets * 16 + 1000); }
    std::size_t slotOf(Nimber value) const { return static_cast<std::size_t>(value) & (mayBeWanted_.size() - 1); }

    std::size_t kept_;
    std::vector<std::uint8_t> mayBeWanted_;
    std::unordered_map<Nimber, std::vector<Heap>> heaps_;
};

/// For each target, its first `mostEach` moves, by one sweep up the heaps. Requires options within `values`.
std::vector<std::vector<Move>> sweepForMoves(const Series& values, std::span<const Target> targets,
                                             std::size_t mostEach, const Progress& progress)
{
    std::vector<std::size_t> order(targets.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return targets[index].options.last; });

    // Heaps below the options of every target still to come need not be read.
    std::vector<Heap> neededFrom(order.size() + 1, values.size());
    for (std::size_t rank = order.size(); rank-- > 0;)
        neededFrom[rank] = std::min(neededFrom[rank + 1], targets[order[rank]].options.first);

    Sightings sightings(targets, mostEach);
    std::vector<std::vector<Move>> moves(targets.size());
    Heap unread = 0;
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        const Target& target = targets[order[rank]];
        forEachBlock(values, {std::max(unread, neededFrom[rank]), target.options.last}, progress,
                     [&](Heap first, std::span<const Term> terms) { sightings.see(first, terms); });
        unread = target.options.last + 1;

        const std::vector<Heap>& seen = sightings.of(target.value);
        std::for_each(seen.rbegin(), seen.rend(),
                      [&](Heap heap) { appendMoves(moves[order[rank]], target, {heap, heap}, mostEach); });
    }
    return moves;
}

class ListedValues final : public HeapValues {
public:
    ListedValues(SeriesPointer values, std::optional<Period> period) : values_(std::move(values)), period_(period) {}

    Nimber valueOf(Heap heap, const Progress&) const override { return values_->at(heap); }

    std::vector<Move> movesTo(std::span<const Target> targets, std::size_t most,
                              const Progress& progress) const override
    {
        if (!period_) return movesWithin(*values_, targets, most, progress);
        // Lowered by whole periods, all the options lie together and one short sweep serves them.
        std::vector<Target> lowered(targets.begin(), targets.end());
        for (Target& target : lowered) {
            const Heap drop =
                std::max<Heap>(0, target.options.first - period_->start) / period_->length * period_->length;
            target.size -= drop;
            target.options = {target.options.first - drop, target.options.last - drop};
        }
        return movesWithin(*values_, lowered, most, progress);
    }

    std::optional<Heap> endOfFirstPeriod() const override
    {
        return period_ ? std::optional(period_->start + period_->length) : std::nullopt;
    }

private:
    SeriesPointer values_;
    std::optional<Period> period_;
};

/// With a saltus, each place in the period has a value at one heap at most.
class ClimbingValues final : public HeapValues {
public:
    explicit ClimbingValues(ProvedPeriod period) : period_(std::move(period)) {}

    Nimber valueOf(Heap heap, const Progress&) const override { return period_.valueOf(heap); }
    bool climbs() const override { return true; }

    std::vector<Move> movesTo(std::span<const Target> targets, std::size_t most,
                              const Progress& progress) const override
    {
        std::vector<Move> moves;
        for (const Target& target : targets) {
            if (moves.size() == most) break;
            const std::vector<Heap> heaps = heapsToTry(target, progress.quiet());
            std::for_each(heaps.rbegin(), heaps.rend(),
                          [&](Heap heap) { appendMoves(moves, target, {heap, heap}, most); });
        }
        return moves;
    }

private:
    /// In order, heaps with the target's value, among them all its options that have it.
    std::vector<Heap> heapsToTry(const Target& target, const Progress& progress) const
    {
        if (target.options.size() > period_.start + period_.length)
            return heapsWithValue(period_, period_.asFunction(), target.value, 0, progress);
        std::vector<Heap> heaps;
        for (Heap heap = target.options.first; heap <= target.options.last; ++heap) {
            if (heap % 4096 == 0) progress.check();
            if (period_.valueOf(heap) == target.value) heaps.push_back(heap);
        }
        return heaps;
    }

    ProvedPeriod period_;
};

} // namespace

std::vector<Move> movesWithin(const Series& values, std::span<const Target> targets, std::size_t most,
                              const Progress& progress)
{
    std::vector<Target> listed;
    for (Target target : targets) {
        target.options.last = std::min(target.options.last, values.size() - 1);
        if (!target.options.empty()) listed.push_back(target);
    }
    if (listed.empty()) return {};

    // The first sweep finds the few targets that count, so that the second can keep many moves for each.
    const auto firstMoves = sweepForMoves(values, listed, 1, progress.part(0, 0.5));
    std::vector<Target> met;
    for (std::size_t index = 0; index < listed.size() && met.size() < most; ++index)
        if (!firstMoves[index].empty()) met.push_back(listed[index]);

    std::vector<Move> moves;
    for (const std::vector<Move>& ofTarget : sweepForMoves(values, met, most, progress.part(0.5, 1)))
        if (moves.size() < most) mergeMoves(moves, ofTarget, most);
    return moves;
}

HeapValuesPointer tableValues(SeriesPointer values)
{
    return std::make_shared<const ListedValues>(std::move(values), std::nullopt);
}

HeapValuesPointer periodicValues(const ProvedPeriod& period)
{
    if (period.saltus != 0) return std::make_shared<const ClimbingValues>(period);
    return std::make_shared<const ListedValues>(period.continued(std::numeric_limits<Heap>::max()), period);
}

} // namespace grundyscope
