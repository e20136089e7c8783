#pragma once

#include "core/sequence/series/derived_series.h"

namespace grundyscope {

/// g(n + length) = g(n) for every n ≥ start, with the least such length and then the least start.
struct ProvedPeriod {
    Heap start = 0;
    Heap length = 1;
    SeriesPointer terms; ///< g(0)..g(start + length − 1) at least.

    Nimber valueOf(Heap heap) const { return terms->at(heap < start ? heap : start + (heap - start) % length); }
};

/// The first `size` terms. They take no more memory than the period.
inline SeriesPointer continued(const ProvedPeriod& period, Heap size)
{
    return repeatingSeries(period.terms, {period.start, period.start + period.length - 1}, size);
}

} // namespace grundyscope
