#include "core/display/lane/stroke.h"

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/base/whole_number.h"
#include "core/display/table/cell_changes.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace grundyscope {

Stroke::Stroke(Rule rule, Bound bound, Heap lastHeap, bool neverFalls)
    : rule_(std::move(rule)), bound_(bound), lastHeap_(lastHeap), neverFalls_(neverFalls)
{}

Heap Stroke::clamped(Heap heap, double take) const
{
    return std::llround(std::clamp<double>(take, bound_ == Bound::Min ? 1 : 0, static_cast<double>(heap)));
}

void Stroke::requireRoomFor(HeapRange heaps) const
{
    const Edits& edits = rule_.edits();
    if (std::ssize(edits) - std::ssize(edits.of(bound_, heaps)) + heaps.size() <= mostCellsAtOnce) return;
    throw InputError(fmt::format("drawing stops at {} edited cells, the table's limit: zoom in to draw, or let a "
                                 "formula do it with Repeat at scale",
                                 withCommas(mostCellsAtOnce)));
}

void Stroke::moveTo(Heap heap, double take)
{
    if (takes_.empty()) {
        first_ = heap_ = heap;
        take_ = take;
    }
    const HeapRange all{std::min(first_, heap), std::max(first_ + std::ssize(takes_) - 1, heap)};
    requireRoomFor(all);
    takes_.insert(takes_.begin(), first_ - all.first, 0);
    takes_.resize(all.size());
    first_ = all.first;

    const Heap steps = std::abs(heap - heap_), direction = heap > heap_ ? 1 : -1;
    if (steps == 0) takes_[heap - first_] = clamped(heap, take);
    for (Heap step = 1; step <= steps; ++step) {
        const Heap at = heap_ + step * direction, behind = takes_[at - direction - first_];
        Heap value = clamped(at, std::lerp(take_, take, static_cast<double>(step) / static_cast<double>(steps)));
        if (neverFalls_) value = direction > 0 ? std::max(value, behind) : std::min(value, behind);
        takes_[at - first_] = value;
    }
    heap_ = heap;
    take_ = take;
    if (!neverFalls_) return;

    const auto tip = takes_.begin() + (heap - first_);
    for (auto later = tip + 1; later != takes_.end(); ++later) *later = std::max(*later, later[-1]);
    for (auto earlier = tip; earlier != takes_.begin(); --earlier) earlier[-1] = std::min(earlier[-1], *earlier);
}

std::vector<Heap> Stroke::carried(int direction) const
{
    // A bound that has not caught up so far beyond N may never do so.
    const Heap farthest = std::min({rule_.lastHeap(), 16 * lastHeap_, limits::lastHeap});
    const HeapRange own{first_, first_ + std::ssize(takes_) - 1};
    const Heap level = direction > 0 ? takes_.back() : takes_.front();
    const Heap available = direction > 0 ? farthest - own.last : own.first - 1;

    std::vector<Heap> takes;
    std::array<Bounds, 1024> block;
    while (std::ssize(takes) < available) {
        const Heap done = std::ssize(takes), count = std::min<Heap>(block.size(), available - done);
        requireRoomFor(direction > 0 ? HeapRange{own.first, own.last + done} : HeapRange{own.first - done, own.last});
        const std::span bounds = std::span(block).first(count);
        rule_.read(direction > 0 ? own.last + 1 + done : own.first - done - count, bounds);
        if (direction < 0) std::ranges::reverse(bounds);
        for (const Bounds& at : bounds) {
            if (((bound_ == Bound::Min ? at.min : at.max) - level) * direction >= 0) return takes;
            takes.push_back(level);
        }
    }
    if (direction > 0) takes.resize(std::clamp<Heap>(lastHeap_ - own.last, 0, std::ssize(takes)));
    return takes;
}

Edits Stroke::edits() const
{
    if (!neverFalls_) return rule_.edits().withRun(bound_, first_, takes_);
    std::vector<Heap> takes = carried(-1);
    const Heap first = first_ - std::ssize(takes);
    const std::vector<Heap> after = carried(1);
    takes.insert(takes.end(), takes_.begin(), takes_.end());
    takes.insert(takes.end(), after.begin(), after.end());
    requireRoomFor({first, first + std::ssize(takes) - 1});
    return rule_.edits().withRun(bound_, first, takes);
}

} // namespace grundyscope
