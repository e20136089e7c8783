#pragma once

#include "core/formula/fast/lane_arithmetic.h"
#include "core/formula/fast/program.h"

namespace grundyscope::formulas {

/// Runs a program in doubles over a block of heaps, a step at a time: a fraction of a nanosecond a step and heap.
/// For one thread.
class BlockEvaluator {
public:
    BlockEvaluator(const Program& program, RoughBounds& roughBounds, PrimeTable& primes, Progress progress);

    /// The most heaps in a block.
    Heap blockSize() const { return blockSize_; }

    /// Takes up a block of heaps below 2⁵³, and tells what is proved about the result there. O(steps).
    const Enclosure& enclose(HeapRange heaps);

    /// The result for each heap of that block, within the enclosure's error, or NaN.
    const double* compute();

private:
    Enclosure encloseStep(const Step& step);
    void markNeededSteps();
    void computeStep(StepIndex index);
    Lanes lanesOf(StepIndex index) { return {lanes_ + index * stride_, enclosures_[index]}; }

    const Program& program_;
    RoughBounds& roughBounds_;
    LaneMemory memory_;
    Heap blockSize_;

    HeapRange heaps_;
    std::vector<Enclosure> enclosures_;
    std::vector<char> isNeeded_;
    std::vector<double> storage_;
    double* lanes_ = nullptr;
    std::size_t stride_ = 0;
};

} // namespace grundyscope::formulas
