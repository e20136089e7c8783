#include "core/games/bounded/huge_heaps/staircases.h"

#include "core/games/bounded/huge_heaps/shortcuts.h"

#include <utility>

namespace grundyscope {
namespace {

/// About a tenth of a second.
constexpr std::int64_t mostFlightsRead = 4'000'000;

/// The least value from `from` on that none of the sorted ranges holds.
WideHeap leastMissing(std::span<const HeapRange> values, WideHeap from)
{
    for (const HeapRange& range : values)
        if (range.first <= from) from = std::max<WideHeap>(from, WideHeap{range.last} + 1);
    return from;
}

} // namespace

Staircases::Staircases(Rule rule, Bounds takes, Nimber valueWithNoMove, Heap largestHeap, const Progress& progress)
    : rule_(std::move(rule)),
      min_(takes.min),
      max_(std::max(takes.max, takes.min - 1)),
      period_(WideHeap{min_} + max_),
      knownUpTo_(largestHeap)
{
    WideHeap nextLook = std::max({rule_.edits().lastHeap(), min_, max_}) + period_ + 1;
    while (end() <= largestHeap) {
        progress.check();
        if (flightsRead_ > mostFlightsRead) {
            knownUpTo_ = static_cast<Heap>(end() - 1);
            return;
        }
        extend(valueWithNoMove);
        if (end() < nextLook) continue;
        if (repeats()) return;
        nextLook = end() + period_;
    }
}

std::shared_ptr<const Staircases> Staircases::misere(const Progress& progress) const
{
    return std::make_shared<const Staircases>(rule_, Bounds{min_, max_}, 1, knownUpTo_, progress);
}

Nimber Staircases::valueOf(Heap heap, const Progress&) const
{
    const WideHeap lowered = heap - wholePeriodsBelow(heap);
    return static_cast<Nimber>(flightAt(lowered)->valueAt(lowered));
}

WideHeap Staircases::endOfCappedValue(Heap heap) const
{
    const WideHeap drop = wholePeriodsBelow(heap);
    const Flight& flight = *flightAt(heap - drop);
    return drop + (flight.valueAt(heap - drop) < 2 ? std::min(flight.end, flight.stepAfter(heap - drop)) : flight.end);
}

std::vector<Move> Staircases::movesTo(std::span<const Target> targets, std::size_t most, const Progress& progress) const
{
    std::vector<Move> moves;
    for (const Target& target : targets) {
        if (moves.size() == most) break;
        progress.check();
        const WideHeap drop = wholePeriodsBelow(target.size);
        const auto lowest = flightAt(target.options.first - drop);
        for (auto flight = flightAt(target.options.last - drop) + 1; flight != lowest;) {
            const WideHeap first = (--flight)->firstWith(target.value);
            const WideHeap last = std::min({first + min_, flight->end, target.size - drop}) - 1;
            if (flight->first <= first && first <= last)
                appendMoves(moves, target, {static_cast<Heap>(first + drop), static_cast<Heap>(last + drop)}, most);
        }
    }
    return moves;
}

Staircases::Flights::const_iterator Staircases::flightAt(WideHeap heap) const
{
    return std::ranges::upper_bound(flights_, heap, {}, &Flight::first) - 1;
}

/// How far `heap` must be lowered to lie on a flight.
WideHeap Staircases::wholePeriodsBelow(Heap heap) const
{
    return heap < end() ? 0 : (floorQuotient(heap - end(), period_) + 1) * period_;
}

/// The values of the heaps first..last, as sorted ranges.
std::vector<HeapRange> Staircases::valuesOf(WideHeap first, WideHeap last)
{
    std::vector<HeapRange> values;
    if (first > last) return values;
    for (auto flight = flightAt(first); flight != flights_.end() && flight->first <= last; ++flight)
        values.push_back({static_cast<Nimber>(flight->valueAt(std::max(first, flight->first))),
                          static_cast<Nimber>(flight->valueAt(std::min(last, flight->end - 1)))});
    std::ranges::sort(values, {}, &HeapRange::first);
    flightsRead_ += std::ssize(values);
    return values;
}

/// Works out the next heap by the definition, and then how far its flight is sure to go on.
void Staircases::extend(Nimber valueWithNoMove)
{
    constexpr std::int64_t overheadInFlights = 10;
    flightsRead_ += overheadInFlights;

    const auto heap = static_cast<Heap>(end());
    const Bounds takes = rule_.at(heap);
    const WideHeap value =
        takes.hasMove() ? leastMissing(valuesOf(heap - takes.max, heap - takes.min), 0) : valueWithNoMove;
    if (flights_.empty() || flights_.back().valueAt(heap) != value)
        flights_.push_back({heap, heap, static_cast<Nimber>(value), min_});

    const WideHeap edit = firstEditAmong(rule_.edits(), {heap, knownUpTo_});
    const bool climbsOnItself = takes.hasMove() && flights_.back().first <= heap - min_;
    flights_.back().end =
        edit == heap ? edit + 1 : std::min(edit, climbsOnItself ? endOfClimb(heap) : endOfLevel(heap));
}

/// The value stays as long as those at both ends of the options do.
WideHeap Staircases::endOfLevel(Heap heap) const
{
    WideHeap end = flights_.back().stepAfter(heap);
    for (const Heap take : {min_, max_}) {
        if (heap < take) {
            end = std::min<WideHeap>(end, take);
            continue;
        }
        const auto flight = flightAt(heap - take);
        end = std::min(end, flight->stepAfter(heap - take) + take);
        if (flight + 1 != flights_.end()) end = std::min(end, flight->end + take);
    }
    return end;
}

/// With its nearest option on the last flight, a heap has all that flight's lower values among its options.
/// So the flight climbs on until it meets a value that another one holds, or a value below it goes out of reach.
WideHeap Staircases::endOfClimb(Heap heap)
{
    const Flight& flight = flights_.back();
    const Heap farthest = heap - max_;
    if (farthest >= flight.first) return flight.first + period_;

    const WideHeap firstStaying = farthest < 0 ? 0 : flightAt(farthest)->end;
    const std::vector<HeapRange> staying = valuesOf(firstStaying, flight.first - 1);
    const WideHeap value = flight.valueAt(heap);
    WideHeap end = firstStaying + max_;
    if (const auto held = std::ranges::upper_bound(staying, value, {}, &HeapRange::first); held != staying.end())
        end = std::min(end, flight.firstWith(held->first));
    if (farthest < 0) return end;

    const Flight& leaving = *flightAt(farthest);
    const WideHeap freed = leastMissing(staying, leaving.valueAt(farthest));
    if (freed < flight.value) end = std::min(end, leaving.firstWith(freed + 1) + max_);

    // Both flights climb at one pace, so if this one does not catch up at its next step, it never does.
    const WideHeap step = flight.stepAfter(heap);
    return leaving.valueAt(step - max_) == value + 1 ? std::min(end, step) : end;
}

/// Whether the last max values, on which all later ones depend, are those of a period before.
bool Staircases::repeats() const
{
    for (WideHeap heap = end() - max_; heap < end();) {
        const Flight& now = *flightAt(heap);
        const Flight& before = *flightAt(heap - period_);
        const WideHeap stop = std::min(now.end, before.end + period_);
        const WideHeap step = std::min({stop - 1, now.stepAfter(heap), before.stepAfter(heap - period_) + period_});
        for (const WideHeap at : {heap, step})
            if (now.valueAt(at) != before.valueAt(at - period_)) return false;
        heap = stop;
    }
    return true;
}

} // namespace grundyscope
