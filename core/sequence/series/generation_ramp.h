#pragma once

#include "core/sequence/series/generations.h"

namespace grundyscope {

/// All generations of a series, however many, spread over the steps of one colour ramp. The early ones hold most
/// of a picture, so they get more steps: half way up the ramp is a quarter of the latest generation.
class GenerationRamp {
public:
    static constexpr int lastStep = 120;

    /// O(N). If `capped`, which are those of g, reach their cap, it counts them again and takes a byte a term.
    GenerationRamp(const Series& g, const std::shared_ptr<const CappedGenerations>& capped, const Progress& progress);

    Term latestGeneration() const { return latest_; }
    int stepOf(Term generation) const;

    /// The step of each heap's generation.
    const SeriesPointer& steps() const { return steps_; }

private:
    void countPastCap(const Series& g, const Progress& progress);

    Term latest_ = 0;
    SeriesPointer steps_;
};

} // namespace grundyscope
