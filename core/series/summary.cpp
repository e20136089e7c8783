#include "core/series/summary.h"

namespace grundyscope {

Summary summarize(const Series& series, HeapRange range, const Progress& progress)
{
    Summary summary{.terms = range.size()};
    forEachBlock(series, range, progress, [&](Heap, std::span<const Term> terms) {
        for (const Term term : terms) {
            summary.largest = std::max(summary.largest, term);
            summary.zeros += term == 0 ? 1 : 0;
            summary.sum += term;
        }
    });
    return summary;
}

} // namespace grundyscope
