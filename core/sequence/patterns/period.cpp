#include "core/sequence/patterns/period.h"

#include "core/base/input_error.h"
#include "core/base/whole_number.h"
#include "core/base/wide_heap.h"
#include "core/sequence/patterns/term_cursor.h"

#include <limits>
#include <utility>

namespace grundyscope {
namespace {

/// Goes down `range` until stops(n, g(n), g(n + shift)) holds. Returns that n, or the heap before the range.
template <class Test>
Heap lastHeapWhere(const Series& g, HeapRange range, Heap shift, const Progress& progress, Test stops)
{
    TermBlock here;
    TermBlock ahead;
    for (Heap end = range.last + 1; end > range.first; end -= termsPerBlock) {
        reportSeldom(progress, range.last + 1 - end, range.size());
        const Heap first = std::max(range.first, end - termsPerBlock);
        g.read(first, std::span(here).first(end - first));
        g.read(first + shift, std::span(ahead).first(end - first));
        for (Heap heap = end - 1; heap >= first; --heap)
            if (stops(heap, here[heap - first], ahead[heap - first])) return heap;
    }
    return range.first - 1;
}

/// The least s, from heaps.first on, such that the terms of s..heaps.last have the period `shift`.
Heap startOfRepeat(const Series& g, HeapRange heaps, Heap shift, const Progress& progress)
{
    const auto differ = [](Heap, Term here, Term ahead) { return here != ahead; };
    return lastHeapWhere(g, {heaps.first, heaps.last - shift}, shift, progress.quiet(), differ) + 1;
}

} // namespace

Nimber ProvedPeriod::valueOf(Heap heap) const
{
    const Heap periods = heap < start ? 0 : (heap - start) / length;
    const WideHeap value = terms->at(heap - periods * length) + WideHeap{periods} * saltus;
    if (value > std::numeric_limits<Nimber>::max())
        throw InputError("the value of a heap of " + withCommas(heap) + " is too large: values end at 2^63 - 1");
    return static_cast<Nimber>(value);
}

SeriesPointer ProvedPeriod::continued(Heap size) const
{
    // As many periods as are known, so that they are copied in long runs.
    const HeapRange cycle{start, start + (terms->size() - start) / length * length - 1};
    SeriesPointer level = repeatingSeries(terms, cycle, size);
    if (saltus == 0) return level;

    return seriesReadBy(size, [level, cycle, gain = cycle.size() / length * saltus](Heap first, std::span<Term> out) {
        level->read(first, out);
        for (Heap done = 0; done < std::ssize(out);) {
            const Heap cycles = std::max<Heap>(0, first + done - cycle.first) / cycle.size();
            const Heap end = std::min<Heap>(std::ssize(out), cycle.last + 1 + cycles * cycle.size() - first);
            for (; done < end; ++done) out[done] += static_cast<Term>(cycles * gain);
        }
    });
}

SeriesPointer stepsOf(const Series& g)
{
    return seriesReadBy(g.size() - 1, [&g](Heap first, std::span<Term> out) {
        g.read(first + 1, out);
        for (Term before = g.at(first); Term& term : out) term -= std::exchange(before, term);
    });
}

std::optional<Heap> shiftOfRepeat(const Series& g, Heap last, const Certificate& certificate, const Progress& progress)
{
    const Heap firstOfRun = last + 1 - certificate.run;
    if (firstOfRun - certificate.step < certificate.firstHeap) return std::nullopt;

    // The hash of a run is the sum of its i-th term times base^i, modulo 2⁶⁴. It is quick to roll down by one heap,
    // but runs that differ can share it, as in the Thue–Morse sequence. So a match is then compared in full.
    constexpr std::uint64_t base = 0x9E3779B97F4A7C15;
    std::uint64_t wanted = 0;
    std::uint64_t power = 1;
    forEachBlock(g, {firstOfRun, last}, progress.part(0, 0.5), [&](Heap, std::span<const Term> terms) {
        for (const Term term : terms) wanted += term * std::exchange(power, power * base);
    });

    const auto startsSameRun = [&, wanted, power, hash = wanted](Heap heap, Term entering, Term leaving) mutable {
        hash = hash * base + (entering - leaving * power);
        const Heap shift = firstOfRun - heap;
        return hash == wanted && shift % certificate.step == 0 &&
               startOfRepeat(g, {heap, last}, shift, progress) == heap;
    };
    const Heap found = lastHeapWhere(g, {certificate.firstHeap, firstOfRun - 1}, certificate.run, progress.part(0.5, 1),
                                     startsSameRun);
    return found >= certificate.firstHeap ? std::optional(firstOfRun - found) : std::nullopt;
}

std::optional<ProvedPeriod> provePeriod(const SeriesPointer& g, const Certificate& certificate,
                                        const Progress& progress)
{
    const std::optional<Heap> shift = shiftOfRepeat(*g, g->size() - 1, certificate, progress.quiet());
    if (!shift) return std::nullopt;

    // The least length divides the shift, so take out one prime factor after another.
    const HeapRange cycle{g->size() - *shift, g->size() - 1};
    Heap length = *shift;
    for (Heap factor = 2, rest = *shift; rest > 1; ++factor) {
        if (factor * factor > rest) factor = rest;
        for (; rest % factor == 0; rest /= factor)
            if (startOfRepeat(*g, cycle, length / factor, progress) == cycle.first) length /= factor;
    }
    return ProvedPeriod{
        {length, startOfRepeat(*g, g->indices(), length, progress), 0, Certainty::Proved}, g, certificate};
}

std::optional<Period> observePeriod(const Series& g, const Progress& progress)
{
    if (g.size() < fewestTermsForPattern) return std::nullopt;
    const Heap tail = g.size() / 4;
    const Heap longest = (g.size() - tail) / 4;

    // By the theorem of Fine and Wilf, such a period can only be the least shift at which `longest` steps recur.
    const SeriesPointer steps = stepsOf(g);
    const std::optional<Heap> length =
        shiftOfRepeat(*steps, steps->size() - 1, {steps->size() - 2 * longest, longest}, progress);
    if (!length) return std::nullopt;
    const Heap start = startOfRepeat(*steps, steps->indices(), *length, progress);
    if (start > tail) return std::nullopt;
    return Period{*length, start, Nimber{g.at(start + *length)} - g.at(start)};
}

std::optional<Heap> firstBreakOf(const Period& period, const Series& g, const Progress& progress)
{
    TermCursor earlier(g, period.start);
    TermCursor later(g, period.start + period.length);
    for (Heap heap = period.start + period.length; heap < g.size(); ++heap) {
        reportSeldom(progress, heap, g.size());
        if (Nimber{later.next()} - earlier.next() != period.saltus) return heap;
    }
    return std::nullopt;
}

} // namespace grundyscope
