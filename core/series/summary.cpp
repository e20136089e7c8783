#include "core/series/summary.h"

#include "core/base/parallel.h"
#include "core/base/vectors.h"

#include <mutex>

namespace grundyscope {
namespace {

void addTo(Summary& whole, const Summary& part)
{
    whole = {whole.terms + part.terms, std::max(whole.largest, part.largest), whole.zeros + part.zeros,
             whole.sum + part.sum};
}

Summary summaryOfBlock(std::span<const Term> terms)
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
        return Summary{std::ssize(terms), largest, std::ssize(terms) - others, (std::uint64_t{highSum} << 16) + lowSum};
    });
}

} // namespace

Summary summarize(const Series& series, HeapRange range, const Progress& progress)
{
    constexpr Heap termsPerTask = 1 << 20;
    Summary whole;
    std::mutex adding;
    runInParallel((range.size() + termsPerTask - 1) / termsPerTask, [&](std::size_t task) {
        const Heap first = range.first + static_cast<Heap>(task) * termsPerTask;
        Summary part;
        forEachBlock(series, {first, std::min(first + termsPerTask - 1, range.last)}, progress.quiet(),
                     [&](Heap, std::span<const Term> terms) { addTo(part, summaryOfBlock(terms)); });

        const std::lock_guard lock(adding);
        addTo(whole, part);
        progress.report(whole.terms, range.size());
    });
    return whole;
}

} // namespace grundyscope
