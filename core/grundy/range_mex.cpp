#include "core/grundy/range_mex.h"

#include "core/base/vectors.h"

#include <utility>

namespace grundyscope::engine {

RangeMex::RangeMex(Workspace& workspace, DirectScan& scan, Heap undoDepth)
    : workspace_(workspace),
      scan_(scan),
      replaced_(std::min<std::size_t>(undoDepth, std::bit_ceil<std::size_t>(workspace.lastHeap + 1)))
{}

bool RangeMex::compute(const BoundBlock& block, const BlockProfile& profile)
{
    if (profile.rights.first < undoLimit_ && !affordsScans(block, undoLimit_)) return false;

    HeapRange rights{block.end(), -1};
    for (std::int32_t i = 0; i < block.size; ++i) {
        if (block.window(i).empty() || block.right(i) < undoLimit_) continue;
        rights = {std::min<Heap>(rights.first, block.right(i)), std::max<Heap>(rights.last, block.right(i))};
    }
    startFiling({block.first, block.end() - 1}, rights);
    file(block);
    sweepFiled(workspace_.progress.quiet());
    return true;
}

void RangeMex::computeAll(BoundBlock block, BoundStream& stream)
{
    const Heap lastHeap = workspace_.lastHeap;
    requireMemory((lastHeap + 2 * (lastHeap - block.first)) * sizeof(Term), "the terms of this rule");
    tree_ = {};
    swept_ = undoLimit_ = 0;
    startFiling({block.first, lastHeap}, {0, lastHeap - 1});

    const double start = static_cast<double>(block.first) / static_cast<double>(lastHeap + 1);
    const double filed = start + (1 - start) / 4;
    const Progress filing = workspace_.progress.part(start, filed);
    for (; block.size > 0; block = stream.next()) {
        file(block);
        filing.report(block.end() - firstFiled_, lastHeap + 1 - firstFiled_);
    }
    workspace_.known = lastHeap + 1;
    sweepFiled(workspace_.progress.part(filed, 1));
}

/// A few windows far behind the sweep, as edits make them, are cheaper to scan than to file everything for.
bool RangeMex::affordsScans(const BoundBlock& block, Heap leastRight)
{
    for (std::int32_t i = 0; i < block.size; ++i)
        if (block.right(i) < leastRight) scanned_ += block.window(i).size();
    return scanned_ <= 8 * block.end();
}

void RangeMex::startFiling(HeapRange heaps, HeapRange rights)
{
    filedRights_ = rights;
    firstFiled_ = heaps.first;
    workspace_.reserve(firstWaiting_, rights.size());
    workspace_.reserve(nextWaiting_, heaps.size());
}

void RangeMex::file(const BoundBlock& block)
{
    // Backwards, so that each list comes out in rising order.
    for (std::int32_t i = block.size - 1; i >= 0; --i) {
        const HeapRange window = block.window(i);
        const Heap heap = block.first + i;
        if (window.empty() || window.last < filedRights_.first) {
            workspace_.g[heap] = scan_.mexOf(window);
            largest_ = std::max<Heap>(largest_, workspace_.g[heap]);
        } else {
            workspace_.g[heap] = static_cast<Term>(window.first);
            nextWaiting_[heap - firstFiled_] = std::exchange(firstWaiting_[window.last - filedRights_.first], heap);
        }
    }
}

/// Leaves the lists empty.
void RangeMex::sweepFiled(const Progress& progress)
{
    if (filedRights_.empty()) return;
    makeRoomFor(0);
    sweepTo(filedRights_.first);

    // The tree is only as high as the values need, so it is given room a little at a time.
    constexpr Heap heapsAtOnce = 128;
    for (Heap first = filedRights_.first; first <= filedRights_.last; first += heapsAtOnce) {
        if ((first - filedRights_.first) % (64 * heapsAtOnce) == 0)
            progress.report(first - filedRights_.first, filedRights_.size());
        makeRoomFor(heapsAtOnce);
        withBestVectors([&, g = workspace_.g, end = std::min(first + heapsAtOnce, filedRights_.last + 1)] {
            Term largest = 0;
            for (Heap right = first; right < end; ++right) {
                stamp(right);
                Term heap = std::exchange(firstWaiting_[right - filedRights_.first], 0);
                for (; heap != 0; heap = nextWaiting_[heap - firstFiled_]) {
                    g[heap] = tree_.mexSince(static_cast<std::int32_t>(g[heap]));
                    largest = std::max(largest, g[heap]);
                    if (heap % 4096 == 0) progress.check();
                }
            }
            largest_ = std::max<Heap>(largest_, largest);
        });
    }
    swept_ = filedRights_.last + 1;
    undoLimit_ = std::max(undoLimit_, swept_ - std::ssize(replaced_));
}

void RangeMex::sweepTo(Heap end)
{
    for (; swept_ > end; --swept_)
        tree_.setStamp(workspace_.g[swept_ - 1], replaced_[(swept_ - 1) & (replaced_.size() - 1)]);
    workspace_.inPieces({swept_, end - 1}, [&](HeapRange piece) {
        for (Heap heap = piece.first; heap <= piece.last; ++heap) stamp(heap);
    });
    swept_ = end;
}

void RangeMex::stamp(Heap heap)
{
    const Term value = workspace_.g[heap];
    replaced_[heap & (replaced_.size() - 1)] = tree_.stampOf(value);
    tree_.setStamp(value, static_cast<LastSeenTree::Stamp>(heap + 1));
}

/// Each heap that the sweep passes raises the largest value by at most one.
void RangeMex::makeRoomFor(Heap newHeaps)
{
    largest_ = std::max<Heap>(largest_, workspace_.largest);
    tree_.reserve(workspace_, largest_ + newHeaps + 2);
}

} // namespace grundyscope::engine
