#include "core/games/octal/methods/sparse_method.h"

#include "core/base/parallel.h"

#include <mutex>

namespace grundyscope::octal {

SparseMethod::SparseMethod(KnownHeaps<NarrowValue>& heaps, SparseMask mask, Heap end, const SplitTuning& tuning)
    : heaps_(heaps),
      mask_(mask),
      end_(end),
      tuning_(tuning),
      witnesses_(heaps, mask, end, tuning.bitmapBytes),
      lastFailure_(heaps.count)
{}

void SparseMethod::advanceTo(Heap end, Heap mostFailures, MexSearch<NarrowValue>& search)
{
    for (Heap failures = 0; heaps_.count < end && failures < mostFailures; ++failures) {
        if (!guesser_) guesser_.emplace(heaps_, mask_, tuning_.planeBytes);
        advanceWhileCommon(end);
        if (heaps_.count == end) return;

        lastFailure_ = heaps_.count;
        heaps_.append(search.nextValue());
        heaps_.announce(heaps_.count);
        if (!guesser_->takeInLastHeap()) guesser_.reset();
        if (heaps_.largest >= tuning_.narrowBelow) return;
    }
}

void SparseMethod::advanceWhileCommon(Heap end)
{
    // Rare heaps come in clusters, so a batch is short after one, and grows with the time since.
    const auto endOfBatch = [&](Heap first) {
        constexpr Heap tile = ValuePlanes::heapsPerTile;
        const Heap length = std::clamp((first - lastFailure_) / 4, tile, CommonGuesser::mostAhead / 2);
        return std::min((first + length) / tile * tile, end);
    };

    Heap guessed = heaps_.count;
    while (heaps_.count < end) {
        if (guessed == heaps_.count) guessed = guesser_->guess(guessed, endOfBatch(guessed));
        const Heap batchEnd = guessed;
        if (batchEnd == heaps_.count) return;

        const Term values = guesser_->valueBound();
        if (batchEnd - heaps_.count < tuning_.shortestSharedBatch) {
            witnesses_.begin(batchEnd);
            for (Term value = 0; value < values; ++value) witnesses_.show(value);
        } else {
            std::mutex beginning;
            bool begun = false;
            runInParallel(values + 1, [&](std::size_t task) {
                if (task == 0) {
                    if (batchEnd < end) guessed = guesser_->guess(batchEnd, endOfBatch(batchEnd));
                    return;
                }
                if (const std::lock_guard lock(beginning); !begun) {
                    witnesses_.begin(batchEnd);
                    begun = true;
                }
                witnesses_.show(static_cast<Term>(task - 1));
            });
        }
        heaps_.acceptUpTo(witnesses_.finish());
        heaps_.announce(heaps_.count);
        if (heaps_.count < batchEnd) return;
    }
}

} // namespace grundyscope::octal
