#include "core/grundy/range_mex.h"

#include "core/base/vectors.h"

#include <utility>

namespace grundyscope::engine {

namespace {

/// The tree is only as high as the values need, so it is given room for this many heaps at a time.
constexpr std::int32_t heapsAtOnce = 200;

} // namespace

RangeMex::RangeMex(TermsInProgress& terms, DirectScan& scan, Heap undoDepth)
    : terms_(terms),
      scan_(scan),
      replaced_(std::min<std::size_t>(undoDepth, std::bit_ceil<std::size_t>(terms.lastHeap + 1)))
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
    sweepFiled(terms_.progress.quiet());
    return true;
}

void RangeMex::computeAll(BoundBlock block, BoundStream& stream)
{
    const Heap lastHeap = terms_.lastHeap;
    const Heap termsPerFiledHeap = terms_.twist.withoutPass != nullptr ? 3 : 2;
    requireMemory((lastHeap + termsPerFiledHeap * (lastHeap - block.first)) * sizeof(Term), TermsInProgress::purpose);
    tree_ = {};
    swept_ = undoLimit_ = 0;
    startFiling({block.first, lastHeap}, {0, lastHeap - 1});

    const double start = static_cast<double>(block.first) / static_cast<double>(lastHeap + 1);
    const double filed = start + (1 - start) / 4;
    const Progress filing = terms_.progress.part(start, filed);
    for (; block.size > 0; block = stream.next()) {
        file(block);
        filing.report(block.end() - filed_.first, lastHeap + 1 - filed_.first);
    }
    terms_.known = lastHeap + 1;
    sweepFiled(terms_.progress.part(filed, 1));
}

/// Where the right ends never fall, as for any constant min, no heap has to wait.
void RangeMex::computeInOrder(const BoundBlock& block)
{
    readPasses(block, {block.first, block.end() - 1});
    makeRoomFor(0);
    sweepTo(block.right(0));
    for (std::int32_t start = 0; start < block.size; start += heapsAtOnce) {
        const std::int32_t end = std::min<std::int32_t>(start + heapsAtOnce, block.size);
        makeRoomFor(heapsAtOnce);
        withBestVectors([this, block, start, end, g = terms_.g, twist = terms_.twist](auto vectors) {
            Heap swept = swept_;
            for (std::int32_t i = start; i < end; ++i) {
                for (; swept <= block.right(i); ++swept) {
                    if (swept % 4096 == 0) terms_.progress.check();
                    stamp(vectors, swept);
                }
                // Nothing in the tree is as late as the left end of an empty window, so that gives 0.
                if (twist.isNone())
                    g[block.first + i] = tree_.mexSince(vectors, block.left(i));
                else
                    g[block.first + i] =
                        block.window(i).empty() ? twist.ofNoMove : twistedMex(vectors, block.left(i), i);
            }
            swept_ = swept;
        });
        largest_ = std::max<Heap>(largest_, largestOf(terms_.g, {block.first + start, block.first + end - 1}));
    }
    undoLimit_ = std::max(undoLimit_, swept_ - std::ssize(replaced_));
}

/// A few windows far behind the sweep, as edits make them, are cheaper to scan than to file everything for.
/// A scan knows no twist.
bool RangeMex::affordsScans(const BoundBlock& block, Heap leastRight)
{
    for (std::int32_t i = 0; i < block.size; ++i)
        if (block.right(i) < leastRight) scanned_ += block.window(i).size();
    return scanned_ <= (terms_.twist.isNone() ? 8 * block.end() : 0);
}

void RangeMex::startFiling(HeapRange heaps, HeapRange rights)
{
    filedRights_ = rights;
    filed_ = heaps;
    terms_.reserve(firstWaiting_, rights.size());
    terms_.reserve(nextWaiting_, heaps.size());
}

void RangeMex::file(const BoundBlock& block)
{
    readPasses(block, filed_);
    // Backwards, so that each list comes out in rising order.
    for (std::int32_t i = block.size - 1; i >= 0; --i) {
        const HeapRange window = block.window(i);
        const Heap heap = block.first + i;
        if (window.empty() || window.last < filedRights_.first) {
            terms_.g[heap] = window.empty() ? terms_.twist.ofNoMove : scan_.mexOf(window);
            largest_ = std::max<Heap>(largest_, terms_.g[heap]);
        } else {
            terms_.g[heap] = static_cast<Term>(window.first);
            nextWaiting_[heap - filed_.first] = std::exchange(firstWaiting_[window.last - filedRights_.first], heap);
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
        withBestVectors([&, g = terms_.g, end = std::min(first + heapsAtOnce, filedRights_.last + 1)](auto vectors) {
            const bool hasPass = terms_.twist.withoutPass != nullptr;
            Term largest = 0;
            for (Heap right = first; right < end; ++right) {
                stamp(vectors, right);
                Term heap = std::exchange(firstWaiting_[right - filedRights_.first], 0);
                for (; heap != 0; heap = nextWaiting_[heap - filed_.first]) {
                    const auto left = static_cast<std::int32_t>(g[heap]);
                    g[heap] = hasPass ? twistedMex(vectors, left, heap - filed_.first) : tree_.mexSince(vectors, left);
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
            tree_.setStamp(vectors, terms_.g[heap], replaced_[heap & (replaced_.size() - 1)]);
        for (Heap heap = swept_; heap < end; ++heap) {
            if (heap % 4096 == 0) terms_.progress.check();
            stamp(vectors, heap);
        }
    });
    swept_ = end;
}

template <class Vectors> void RangeMex::stamp(Vectors vectors, Heap heap)
{
    const Term value = terms_.g[heap];
    replaced_[heap & (replaced_.size() - 1)] = tree_.stampOf(value);
    tree_.setStamp(vectors, value, static_cast<Stamp>(heap + 1));
}

/// Of a window that is not empty and ends at the sweep. `place` is that of its heap in `passes_`.
template <class Vectors> Term RangeMex::twistedMex(Vectors vectors, std::int32_t left, Heap place)
{
    const Term mex = tree_.mexSince(vectors, left);
    if (terms_.twist.withoutPass == nullptr || passes_[place] != mex) return mex;
    const Stamp stamp = tree_.stampOf(mex);
    tree_.setStamp(vectors, mex, left + 1);
    const Term next = tree_.mexSince(vectors, left);
    tree_.setStamp(vectors, mex, stamp);
    return next;
}

/// Reads the part for `block` of the passes of `heaps`.
void RangeMex::readPasses(const BoundBlock& block, HeapRange heaps)
{
    if (terms_.twist.withoutPass == nullptr) return;
    terms_.reserve(passes_, heaps.size());
    terms_.twist.withoutPass->read(block.first, passes_.span().subspan(block.first - heaps.first, block.size));
}

/// Each heap that is answered in order, or that the sweep passes, raises the largest value by at most one, or with a
/// pass by two.
void RangeMex::makeRoomFor(Heap newHeaps)
{
    largest_ = std::max<Heap>(largest_, terms_.largest);
    tree_.reserve(terms_, largest_ + (newHeaps + 2) * (terms_.twist.withoutPass != nullptr ? 2 : 1));
}

} // namespace grundyscope::engine
