#include "core/sequence/series/stored_series.h"

namespace grundyscope {

SeriesPointer makeSeries(const std::vector<Term>& terms)
{
    LargeArray<Term> elements(terms.size(), "the sequence");
    std::ranges::copy(terms, elements.data());
    return makeSeries(std::move(elements));
}

std::vector<Term> termsOf(const Series& series, HeapRange range)
{
    std::vector<Term> terms(static_cast<std::size_t>(range.size()));
    if (!terms.empty()) series.read(range.first, terms);
    return terms;
}

} // namespace grundyscope
