#include "core/sequence/series/derived_series.h"

#include "core/sequence/series/stored_series.h"

#include <utility>

namespace grundyscope {
namespace {

/// Each term is transform(index, the source's term).
template <class Transform> class TransformedSeries final : public Series {
public:
    TransformedSeries(SeriesPointer source, Transform transform)
        : source_(std::move(source)), transform_(std::move(transform))
    {}

    Heap size() const override { return source_->size(); }
    void read(Heap first, std::span<Term> out) const override
    {
        source_->read(first, out);
        auto index = static_cast<Term>(first);
        for (Term& term : out) term = transform_(index++, term);
    }

private:
    SeriesPointer source_;
    Transform transform_;
};

template <class Transform> SeriesPointer transformed(SeriesPointer source, Transform transform)
{
    return std::make_shared<TransformedSeries<Transform>>(std::move(source), std::move(transform));
}

class DifferenceMarks final : public Series {
public:
    DifferenceMarks(SeriesPointer left, SeriesPointer right) : left_(std::move(left)), right_(std::move(right)) {}

    Heap size() const override { return std::min(left_->size(), right_->size()); }
    void read(Heap first, std::span<Term> out) const override
    {
        left_->read(first, out);
        const HeapRange range{first, first + std::ssize(out) - 1};
        forEachBlock(*right_, range, {}, [&](Heap start, std::span<const Term> terms) {
            Term* marks = out.data() + (start - first);
            for (std::size_t i = 0; i < terms.size(); ++i) marks[i] = marks[i] != terms[i] ? 1 : 0;
        });
    }

private:
    SeriesPointer left_;
    SeriesPointer right_;
};

class RepeatingSeries final : public Series {
public:
    RepeatingSeries(SeriesPointer head, HeapRange cycle, Heap size) : head_(std::move(head)), cycle_(cycle), size_(size)
    {}

    Heap size() const override { return size_; }
    void read(Heap first, std::span<Term> out) const override
    {
        if (first > cycle_.last) first = cycle_.first + (first - cycle_.first) % cycle_.size();
        for (; !out.empty(); first = cycle_.first) {
            const Heap count = std::min(std::ssize(out), cycle_.last + 1 - first);
            head_->read(first, out.first(count));
            out = out.subspan(count);
        }
    }

private:
    SeriesPointer head_;
    HeapRange cycle_;
    Heap size_;
};

class FlatBlockSeries final : public Series {
public:
    FlatBlockSeries(SeriesPointer base, Heap start, Heap blockSize, std::vector<std::optional<Term>> flats)
        : base_(std::move(base)), start_(start), blockSize_(blockSize), flats_(std::move(flats))
    {}

    Heap size() const override { return base_->size(); }
    void read(Heap first, std::span<Term> out) const override
    {
        while (!out.empty()) {
            const Heap block = first < start_ ? -1 : (first - start_) / blockSize_;
            const std::span part = out.first(std::min(std::ssize(out), start_ + (block + 1) * blockSize_ - first));
            if (block >= 0 && flats_[block])
                std::ranges::fill(part, Term{*flats_[block]});
            else
                base_->read(first, part);
            first += std::ssize(part);
            out = out.subspan(part.size());
        }
    }

private:
    SeriesPointer base_;
    Heap start_;
    Heap blockSize_;
    std::vector<std::optional<Term>> flats_;
};

} // namespace

SeriesPointer withFlatBlocks(SeriesPointer base, Heap start, Heap blockSize, std::vector<std::optional<Term>> flats)
{
    return std::make_shared<FlatBlockSeries>(std::move(base), start, blockSize, std::move(flats));
}

SeriesPointer repeatingSeries(SeriesPointer head, HeapRange cycle, Heap size)
{
    return std::make_shared<RepeatingSeries>(std::move(head), cycle, size);
}

SeriesPointer lookedUpIn(std::vector<Term> table, SeriesPointer series)
{
    return transformed(std::move(series), [table = std::move(table)](Term, Term term) { return table[term]; });
}

SeriesPointer zerosOf(const Series& g, Heap from, const Progress& progress)
{
    const HeapRange range{from, g.size() - 1};
    std::size_t count = 0;
    forEachBlock(g, range, progress.part(0, 0.5),
                 [&](Heap, std::span<const Term> terms) { count += std::ranges::count(terms, 0U); });

    LargeArray<Term> zeros(count, "the losing heaps");
    Term* next = zeros.data();
    forEachBlock(g, range, progress.part(0.5, 1), [&](Heap first, std::span<const Term> terms) {
        for (std::size_t i = 0; i < terms.size(); ++i)
            if (terms[i] == 0) *next++ = static_cast<Term>(first + i);
    });
    return makeSeries(std::move(zeros));
}

SeriesPointer marksWhere(SeriesPointer series, std::function<bool(Heap, Term)> isMarked)
{
    return transformed(std::move(series), std::move(isMarked));
}

SeriesPointer marksOfDifferences(SeriesPointer left, SeriesPointer right)
{
    return std::make_shared<DifferenceMarks>(std::move(left), std::move(right));
}

MarkCount countMarks(const Series& marks, const Progress& progress)
{
    MarkCount found;
    forEachBlock(marks, marks.indices(), progress, [&](Heap first, std::span<const Term> terms) {
        found.count += std::ranges::count(terms, 1U);
        if (found.first < 0 && found.count > 0) found.first = first + (std::ranges::find(terms, 1U) - terms.begin());
    });
    return found;
}

std::optional<Heap> firstDifference(const SeriesPointer& left, const SeriesPointer& right, const Progress& progress)
{
    TermBlock lefts, rights;
    const Heap size = std::min(left->size(), right->size());
    for (Heap first = 0; first < size; first += termsPerBlock) {
        progress.check();
        const auto count = static_cast<std::size_t>(std::min(termsPerBlock, size - first));
        left->read(first, {lefts.data(), count});
        right->read(first, {rights.data(), count});
        if (!std::equal(lefts.begin(), lefts.begin() + count, rights.begin()))
            return first + (std::ranges::mismatch(lefts, rights).in1 - lefts.begin());
    }
    return std::nullopt;
}

} // namespace grundyscope
