#pragma once

#include "core/base/heap.h"
#include "core/base/progress.h"

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <utility>

namespace grundyscope {

/// One term of a series. No game has values of more than 31 bits within its limit on N.
using Term = std::uint32_t;

/// A read-only sequence, indexed from 0, that does not know which game made it. Safe to read from many threads.
class Series {
public:
    virtual ~Series() = default;

    virtual Heap size() const = 0;

    /// Copies the terms from index `first` on into `out`. Requires first + out.size() ≤ size().
    virtual void read(Heap first, std::span<Term> out) const = 0;

    /// One term. Loops should use read() or forEachBlock(), which cost far less a term.
    Term at(Heap index) const
    {
        Term term = 0;
        read(index, {&term, 1});
        return term;
    }

    HeapRange indices() const { return {0, size() - 1}; }
};

using SeriesPointer = std::shared_ptr<const Series>;

/// A series of `count` terms whose read() is reading(first, out).
template <class Read> SeriesPointer seriesReadBy(Heap count, Read reading)
{
    class ReadSeries final : public Series {
    public:
        ReadSeries(Heap terms, Read reader) : size_(terms), read_(std::move(reader)) {}
        Heap size() const override { return size_; }
        void read(Heap first, std::span<Term> out) const override { read_(first, out); }

    private:
        Heap size_;
        Read read_;
    };
    return std::make_shared<const ReadSeries>(count, std::move(reading));
}

/// Terms read at a time: a few such blocks fit the first-level cache together.
constexpr Heap termsPerBlock = 2048;
using TermBlock = std::array<Term, termsPerBlock>;

/// Calls visit(index of the first term, terms) for each block of `range` in order, and reports progress.
template <class Visit> void forEachBlock(const Series& series, HeapRange range, const Progress& progress, Visit visit)
{
    TermBlock block;
    for (Heap first = range.first; first <= range.last; first += termsPerBlock) {
        if ((first - range.first) % (64 * termsPerBlock) == 0) progress.report(first - range.first, range.size());
        const std::span terms(block.data(), static_cast<std::size_t>(std::min(termsPerBlock, range.last - first + 1)));
        series.read(first, terms);
        visit(first, std::span<const Term>(terms));
    }
}

} // namespace grundyscope
