#pragma once

#include "core/base/large_array.h"
#include "core/sequence/series/series.h"

#include <utility>
#include <vector>

namespace grundyscope {

/// A series held in memory, in elements that may be narrower than a Term.
template <class Element> class StoredSeries final : public Series {
public:
    explicit StoredSeries(LargeArray<Element> elements) : elements_(std::move(elements)) {}

    Heap size() const override { return static_cast<Heap>(elements_.size()); }
    void read(Heap first, std::span<Term> out) const override
    {
        std::copy_n(elements_.data() + first, out.size(), out.begin());
    }

    std::span<const Element> elements() const { return elements_.span(); }

private:
    LargeArray<Element> elements_;
};

template <class Element> std::shared_ptr<const StoredSeries<Element>> makeSeries(LargeArray<Element> elements)
{
    return std::make_shared<const StoredSeries<Element>>(std::move(elements));
}

/// The start of an array that may still be written further on.
template <class Element> SeriesPointer startOfArray(const std::shared_ptr<LargeArray<Element>>& elements, Heap size)
{
    return seriesReadBy(size, [elements](Heap first, std::span<Term> out) {
        std::copy_n(elements->data() + first, out.size(), out.begin());
    });
}

/// A series of the given terms.
inline SeriesPointer makeSeries(const std::vector<Term>& terms)
{
    LargeArray<Term> elements(terms.size(), "the sequence");
    std::ranges::copy(terms, elements.data());
    return makeSeries(std::move(elements));
}

/// The terms of `range`, for short stretches.
inline std::vector<Term> termsOf(const Series& series, HeapRange range)
{
    std::vector<Term> terms(static_cast<std::size_t>(range.size()));
    if (!terms.empty()) series.read(range.first, terms);
    return terms;
}

} // namespace grundyscope
