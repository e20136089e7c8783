#include "core/games/octal/methods/split_method_chooser.h"

namespace grundyscope::octal {

double SplitMethodChooser::breakEvenFailureRate(Heap rareHeaps) const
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

void SplitMethodChooser::advanceSparsely(Heap end, Heap horizon, MexSearch<NarrowValue>& search)
{
    if (heaps_.takes.leavingTwo.empty() || !heaps_.code.repeating.empty()) return;
    if (tuning_.method.value_or(SplitMethod::Sparse) != SplitMethod::Sparse) return;
    if (heaps_.count < SparseMethod::fewestKnownHeaps) return;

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
    if (rate <= 0 || static_cast<double>(recentRare) > rate * static_cast<double>(recentHeaps)) {
        dropTables();
        return;
    }

    if (!sparse_ || sparse_->mask() != mask || sparse_->end() < end) sparse_.emplace(heaps_, mask, horizon, tuning_);
    sparse_->advanceTo(end, 2 + static_cast<Heap>(rate * static_cast<double>(end - heaps_.count)), search);
    if (heaps_.count < end) dropTables();
}

} // namespace grundyscope::octal
