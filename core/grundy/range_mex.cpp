#include "core/grundy/range_mex.h"

#include "core/base/vectors.h"

#include <utility>

namespace grundyscope::engine {

namespace {

/// The tree is only as high as the values need, so it is given room for this many heaps at a time.
constexpr std::int32_t heapsAtOnce = 200;

} // namespace

RangeMex::RangeMex(TermsInProgress& shared, DirectScan& scan, Heap undoDepth)
    : shared_(shared),
      scan_(scan),
      replaced_(std::min<std::size_t>(undoDepth, std::bit_ceil<std::size_t>(shared.lastHeap + 1)))
{}

bool RangeMex::compute(const BoundBlock& block, const BlockProfile& profile)
{
    if (profile.rightsNeverFall && block.right(0) >= undoLimit_) {
        computeInOrder(block);
        return true;
    }
    if (profile.rights.first < undoLimit_ && !affordsScans(block, undoLimit_)) return false;

    HeapRange rights{block.end(), -1};
    for (std::int32_t i = 0; i < block.size; ++i) {
        if (block.window(i).empty() || block.right(i) < undoLimit_) continue;
        rights = {std::min<Heap>(rights.first, block.right(i)), std::max<Heap>(rights.last, block.right(i))};
    }
    startFiling({block.first, block.end() - 1}, rights);
    file(block);
    sweepFiled(shared_.progress.quiet());
    return true;
}

void RangeMex::computeAll(BoundBlock block, BoundStream& stream)
{
    const Heap lastHeap = shared_.lastHeap;
    requireMemory((lastHeap + 2 * (lastHeap - block.first)) * sizeof(Term), "the terms of this rule");
    tree_ = {};
    swept_ = undoLimit_ = 0;
    startFiling({block.first, lastHeap}, {0, lastHeap - 1});

    const double start = static_cast<double>(block.first) / static_cast<double>(lastHeap + 1);
    const double filed = start + (1 - start) / 4;
    const Progress filing = shared_.progress.part(start, filed);
    for (; block.size > 0; block = stream.next()) {
        file(block);
        filing.report(block.end() - firstFiled_, lastHeap + 1 - firstFiled_);
    }
    shared_.known = lastHeap + 1;
    sweepFiled(shared_.progress.part(filed, 1));
}

/// Where the right ends never fall, as for any constant min, no heap has to wait.
void RangeMex::computeInOrder(const BoundBlock& block)
{
    makeRoomFor(0);
    sweepTo(block.right(0));
    for (std::int32_t start = 0; start < block.size; start += heapsAtOnce) {
        const std::int32_t end = std::min<std::int32_t>(start + heapsAtOnce, block.size);
        makeRoomFor(heapsAtOnce);
        withBestVectors([this, block, start, end, g = shared_.g](auto vectors) {
            Heap swept = swept_;
            for (std::int32_t i = start; i < end; ++i) {
                for (; swept <= block.right(i); ++swept) {
                    if (swept % 4096 == 0) shared_.progress.check();
                    stamp(vectors, swept);
                }
                // Nothing in the tree is as late as the left end of an empty window, so that gives 0.
                g[block.first + i] = tree_.mexSince(vectors, block.left(i));
            }
            swept_ = swept;
        });
        largest_ = std::max<Heap>(largest_, largestOf(shared_.g, {block.first + start, block.first + end - 1}));
    }
    undoLimit_ = std::max(undoLimit_, swept_ - std::ssize(replaced_));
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
    shared_.reserve(firstWaiting_, rights.size());
    shared_.reserve(nextWaiting_, heaps.size());
}

void RangeMex::file(const BoundBlock& block)
{
    // Backwards, so that each list comes out in rising order.
    for (std::int32_t i = block.size - 1; i >= 0; --i) {
        const HeapRange window = block.window(i);
        const Heap heap = block.first + i;
        if (window.empty() || window.last < filedRights_.first) {
            shared_.g[heap] = scan_.mexOf(window);
            largest_ = std::max<Heap>(largest_, shared_.g[heap]);
        } else {
            shared_.g[heap] = static_cast<Term>(window.first);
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

    for (Heap first = filedRights_.first; first <= filedRights_.last; first += heapsAtOnce) {
        if ((first - filedRights_.first) % (64 * heapsAtOnce) == 0)
            progress.report(first - filedRights_.first, filedRights_.size());
        makeRoomFor(heapsAtOnce);
        withBestVectors([&, g = shared_.g, end = std::min(first + heapsAtOnce, filedRights_.last + 1)](auto vectors) {
            Term largest = 0;
            for (Heap right = first; right < end; ++right) {
                stamp(vectors, right);
                Term heap = std::exchange(firstWaiting_[right - filedRights_.first], 0);
                for (; heap != 0; heap = nextWaiting_[heap - firstFiled_]) {
                    g[heap] = tree_.mexSince(vectors, static_cast<std::int32_t>(g[heap]));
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
    withBestVectors([this, end](auto vectors) {
        for (Heap heap = swept_ - 1; heap >= end; --heap)
            tree_.setStamp(vectors, shared_.g[heap], replaced_[heap & (replaced_.size() - 1)]);
        for (Heap heap = swept_; heap < end; ++heap) {
            if (heap % 4096 == 0) shared_.progress.check();
            stamp(vectors, heap);
        }
    });
    swept_ = end;
}

template <class Vectors> void RangeMex::stamp(Vectors vectors, Heap heap)
{
    const Term value = shared_.g[heap];
    replaced_[heap & (replaced_.size() - 1)] = tree_.stampOf(value);
    tree_.setStamp(vectors, value, static_cast<Stamp>(heap + 1));
}

/// Each heap that is answered in order, or that the sweep passes, raises the largest value by at most one.
void RangeMex::makeRoomFor(Heap newHeaps)
{
    largest_ = std::max<Heap>(largest_, shared_.largest);
    tree_.reserve(shared_, largest_ + newHeaps + 2);
}

} // namespace grundyscope::engine
