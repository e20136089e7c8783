#include "core/sequence/series/derived_series.h"

#include "core/sequence/series/stored_series.h"

#include <utility>

namespace grundyscope {
namespace {

/// Each term is transform(index, the source's term).
template <class Transform> SeriesPointer transformed(const SeriesPointer& source, Transform transform)
{
    return seriesReadBy(source->size(), [source, transform = std::move(transform)](Heap first, std::span<Term> out) {
        source->read(first, out);
        for (auto index = static_cast<Term>(first); Term& term : out) term = transform(index++, term);
    });
}

} // namespace

SeriesPointer repeatingSeries(const SeriesPointer& head, HeapRange cycle, Heap size)
{
    return seriesReadBy(size, [head, cycle](Heap first, std::span<Term> out) {
        if (first > cycle.last) first = cycle.first + (first - cycle.first) % cycle.size();
        for (; !out.empty(); first = cycle.first) {
            const Heap count = std::min<Heap>(std::ssize(out), cycle.last + 1 - first);
            head->read(first, out.first(count));
            out = out.subspan(count);
        }
    });
}

SeriesPointer withFlatBlocks(const SeriesPointer& base, Heap start, Heap blockSize,
                             std::vector<std::optional<Term>> flats)
{
    return seriesReadBy(base->size(), [=, flats = std::move(flats)](Heap first, std::span<Term> out) {
        while (!out.empty()) {
            const Heap block = first < start ? -1 : (first - start) / blockSize;
            const std::span part = out.first(std::min<Heap>(std::ssize(out), start + (block + 1) * blockSize - first));
            if (block >= 0 && flats[block])
                std::ranges::fill(part, Term{*flats[block]});
            else
                base->read(first, part);
            first += std::ssize(part);
            out = out.subspan(part.size());
        }
    });
}

SeriesPointer lookedUpIn(std::vector<Term> table, const SeriesPointer& series)
{
    return transformed(series, [table = std::move(table)](Term, Term term) { return table[term]; });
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

SeriesPointer marksWhere(const SeriesPointer& series, std::function<bool(Heap, Term)> isMarked)
{
    return transformed(series, std::move(isMarked));
}

SeriesPointer marksOfDifferences(const SeriesPointer& left, const SeriesPointer& right)
{
    return seriesReadBy(std::min(left->size(), right->size()), [left, right](Heap first, std::span<Term> out) {
        left->read(first, out);
        forEachBlock(*right, {first, first + std::ssize(out) - 1}, {}, [&](Heap start, std::span<const Term> terms) {
            Term* marks = out.data() + (start - first);
            for (std::size_t i = 0; i < terms.size(); ++i) marks[i] = marks[i] != terms[i] ? 1 : 0;
        });
    });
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
