#pragma once

#include "core/sequence/patterns/comparison.h"
#include "core/sequence/series/term_series.h"
#include "core/study/results.h"

namespace grundyscope {

struct SeriesChoice {
    TermSeries series = TermSeries::G;
    Term value = 0; ///< For TermSeries::Heaps.

    /// Whether its terms are heaps, in rising order.
    bool listsHeaps() const
    {
        return series == TermSeries::Zeros || series == TermSeries::First || series == TermSeries::Heaps;
    }
};

/// The terms that the heaps 0..N give. O(N). Throws InputError for an n − g(n) below 0, which no Series can hold.
SeriesPointer seriesOf(const Results& results, SeriesChoice choice, const Progress& progress = {});

/// The first `count` terms in decimal digits: from the heaps up to N, or beyond them where a theorem gives them.
/// Throws InputError if neither does. Requires a choice that lists heaps.
std::vector<std::string> firstHeapsOf(const Results& results, SeriesChoice choice, Heap count,
                                      const Progress& progress = {});

/// For headings and axes: "losing heap", "heap with value 5".
std::string nameOfTerm(SeriesChoice choice);

/// "n" where the terms stand at heaps, else "k".
std::string nameOfIndex(SeriesChoice choice);

/// compareWithSequence() for any of the series.
Comparison compareSeries(const Results& results, SeriesChoice choice, const Sequence& sequence,
                         const Progress& progress = {});

} // namespace grundyscope
