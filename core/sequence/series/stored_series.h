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
template <class Element> class ArrayStart final : public Series {
public:
    ArrayStart(std::shared_ptr<const LargeArray<Element>> elements, Heap size)
        : elements_(std::move(elements)), size_(size)
    {}

    Heap size() const override { return size_; }
    void read(Heap first, std::span<Term> out) const override
    {
        std::copy_n(elements_->data() + first, out.size(), out.begin());
    }

private:
    std::shared_ptr<const LargeArray<Element>> elements_;
    Heap size_;
};

/// A series of the given terms.
SeriesPointer makeSeries(const std::vector<Term>& terms);

/// The terms of `range`, for short stretches.
std::vector<Term> termsOf(const Series& series, HeapRange range);

} // namespace grundyscope
