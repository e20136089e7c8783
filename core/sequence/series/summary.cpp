#include "core/sequence/series/summary.h"

#include "core/base/parallel.h"
#include "core/base/vectors.h"
#include "core/sequence/series/term_series.h"

#include <mutex>

namespace grundyscope {
namespace {

void addTo(Summary& whole, const Summary& part)
{
    whole = {whole.terms + part.terms, whole.terms == 0 ? part.largest : std::max(whole.largest, part.largest),
             whole.zeros + part.zeros, whole.sum + part.sum};
}

Summary summaryOfTerms(Heap, std::span<const Term> terms)
{
    return withBestVectors([terms] {
        // Halves of terms add up within 32 bits over a block, which keeps the vectors at their widest.
        static_assert(termsPerBlock <= 1 << 16);
        Term largest = 0;
        Term others = 0;
        Term lowSum = 0;
        Term highSum = 0;
        for (const Term term : terms) {
            largest = std::max(largest, term);
            others += std::min(term, 1U);
            lowSum += term & 0xFFFF;
            highSum += term >> 16;
        }
        return Summary{std::ssize(terms), largest, std::ssize(terms) - others, (std::int64_t{highSum} << 16) + lowSum};
    });
}

Summary summaryOfDifferences(Heap first, std::span<const Term> g)
{
    Summary summary{std::ssize(g), differenceOf(first, g[0])};
    for (const Term value : g) {
        const Nimber difference = differenceOf(first++, value);
        summary.largest = std::max(summary.largest, difference);
        summary.zeros += difference == 0 ? 1 : 0;
        summary.sum += difference;
    }
    return summary;
}

Summary summarizeBlocks(const Series& series, HeapRange range, const Progress& progress,
                        Summary (*summaryOfBlock)(Heap first, std::span<const Term>))
{
    constexpr Heap termsPerTask = 1 << 20;
    Summary whole;
    std::mutex adding;
    runInParallel((range.size() + termsPerTask - 1) / termsPerTask, [&](std::size_t task) {
        const Heap first = range.first + static_cast<Heap>(task) * termsPerTask;
        Summary part;
        forEachBlock(series, {first, std::min(first + termsPerTask - 1, range.last)}, progress.quiet(),
                     [&](Heap at, std::span<const Term> terms) { addTo(part, summaryOfBlock(at, terms)); });

        const std::lock_guard lock(adding);
        addTo(whole, part);
        progress.report(whole.terms, range.size());
    });
    return whole;
}

} // namespace

Summary summarize(const Series& series, HeapRange range, const Progress& progress)
{
    return summarizeBlocks(series, range, progress, summaryOfTerms);
}

Summary summarizeDifferences(const Series& g, HeapRange range, const Progress& progress)
{
    return summarizeBlocks(g, range, progress, summaryOfDifferences);
}

} // namespace grundyscope
