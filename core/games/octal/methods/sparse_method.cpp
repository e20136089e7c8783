#include "core/games/octal/methods/sparse_method.h"

#include "core/base/parallel.h"

#include <mutex>

namespace grundyscope::octal {

double SparseMethod::breakEvenFailureRate(Heap rareHeaps) const
{
    // Rough costs in processor cycles a heap, fitted to the unsolved codes of up to three digits.
    const auto takes = static_cast<double>(heaps_.takes.leavingTwo.size());
    const double values = heaps_.largest + 1;
    const double planeReads = takes * static_cast<double>(rareHeaps) * (values / 16 + 1);
    const double search = 200 + 8 * values + takes * static_cast<double>(heaps_.count) / 8;
    const double sparse = 60 + values + planeReads / 48;
    const double failure = 500 * sparse + 2 * search;

    constexpr double mostPlaneReads = 8e6; // Each takes 8 bytes.
    constexpr double mostValues = 4096;    // Each has its witnesses.
    return planeReads > mostPlaneReads || values > mostValues ? 0 : (search - sparse) / failure;
}

void SparseMethod::advance(Heap end, Heap horizon, MexSearch<NarrowValue>& search)
{
    // The guesser needs a tile behind it, and every take must leave a heap.
    constexpr Heap fewestKnownHeaps = 256;
    static_assert(fewestKnownHeaps > mostOctalDigits);
    if (!heaps_.splitsWithoutRepeating() || tuning_.method == SplitMethod::Search || heaps_.count < fewestKnownHeaps)
        return;

    const ValueCounts earlier = counts_;
    const Heap recentHeaps = heaps_.count - counted_;
    while (counted_ < heaps_.count) {
        heaps_.progress.check();
        const Heap length = std::min<Heap>(heaps_.count - counted_, 1 << 20);
        counts_.add(counted_, std::span<const NarrowValue>(heaps_.g + counted_, length));
        counted_ += length;
    }
    const SparseMask mask = counts_.bestMask(heaps_.takes);
    const Heap rareHeaps = counts_.rareUnder(mask);
    const Heap recentRare = rareHeaps - earlier.rareUnder(mask);
    const double rate = tuning_.method ? 2 : breakEvenFailureRate(rareHeaps);
    if (rate <= 0 || static_cast<double>(recentRare) > rate * static_cast<double>(recentHeaps)) return dropTables();

    if (!witnesses_ || mask_ != mask || horizon_ < end) {
        dropTables();
        witnesses_.emplace(heaps_, mask, horizon, tuning_.bitmapBytes);
        mask_ = mask;
        horizon_ = horizon;
        lastFailure_ = heaps_.count;
    }
    advanceTo(end, 2 + static_cast<Heap>(rate * static_cast<double>(end - heaps_.count)), search);
    if (heaps_.count < end) dropTables();
}

void SparseMethod::dropTables()
{
    guesser_.reset();
    witnesses_.reset();
}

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
            witnesses_->begin(batchEnd);
            for (Term value = 0; value < values; ++value) witnesses_->show(value);
        } else {
            std::mutex beginning;
            bool begun = false;
            runInParallel(values + 1, [&](std::size_t task) {
                if (task == 0) {
                    if (batchEnd < end) guessed = guesser_->guess(batchEnd, endOfBatch(batchEnd));
                    return;
                }
                if (const std::lock_guard lock(beginning); !begun) {
                    witnesses_->begin(batchEnd);
                    begun = true;
                }
                witnesses_->show(static_cast<Term>(task - 1));
            });
        }
        heaps_.acceptUpTo(witnesses_->finish());
        heaps_.announce(heaps_.count);
        if (heaps_.count < batchEnd) return;
    }
}

} // namespace grundyscope::octal
