#pragma once

#include "core/grundy/value_set.h"

#include <vector>

namespace grundyscope {

/// The values of a set of options, counted, and their mex. Going from one set to the next costs only what differs,
/// so "any take but 2, 3 and 7" takes a few steps a heap, however large the heap is.
class OptionCounts {
public:
    /// Option i has the value values[i], which must not change while it is counted.
    explicit OptionCounts(const Term* values) : values_(values) {}

    /// Counts these options in place of those before. Requires rising runs that do not overlap.
    void moveTo(std::span<const HeapRange> runs);

    /// The same for one run, which may be empty. One that only grows at its end costs next to nothing more.
    void moveTo(HeapRange run)
    {
        if (runs_.size() != 1 || runs_[0].first != run.first || runs_[0].last > run.last)
            return moveTo(std::span(&run, run.empty() ? 0 : 1));
        for (Heap& last = runs_[0].last; last < run.last;) add(values_[++last]);
    }

    /// The least value that no option has, other than `excluded`.
    Term mex(Term excluded) const { return present_.nextMissing(present_.mex() == excluded ? excluded + 1 : 0); }

private:
    void add(Term value)
    {
        if (value >= counts_.size()) makeRoomFor(value);
        if (counts_[value]++ == 0) present_.insert(value);
    }
    void makeRoomFor(Term value);

    const Term* values_;
    std::vector<HeapRange> runs_;
    std::vector<std::uint32_t> counts_;
    engine::ValueSet present_;
};

} // namespace grundyscope
