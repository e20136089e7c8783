#include "core/games/mex/any_takes.h"

#include "core/games/mex/option_counts.h"

#include <chrono>
#include <cmath>

namespace grundyscope {
namespace {

/// The mex of scattered options, by marking each one's value with the heap that reached it.
class ValueMarks {
public:
    Term mexOf(const Term* g, Heap heap, std::span<const HeapRange> takes, Heap count, Term excluded)
    {
        // The mex of so many options, with one more value excluded, is at most this.
        const auto ceiling = static_cast<Term>(count + 1);
        if (markedFor_.size() < ceiling + 2) markedFor_.resize(2 * std::size_t{ceiling} + 2);
        const auto mark = static_cast<Term>(heap);
        Term* const markedFor = markedFor_.data();
        for (const HeapRange& run : takes)
            for (Heap take = run.first; take <= run.last; ++take)
                markedFor[std::min(g[heap - take], ceiling + 1)] = mark;
        Term value = 0;
        while (markedFor_[value] == mark || value == excluded) ++value;
        return value;
    }

private:
    std::vector<Term> markedFor_;
};

} // namespace

void fillFromAnyTakes(const TakesReader& takesOf, double costGrowth, MexTerms& terms, const Progress& progress)
{
    using namespace std::chrono_literals;
    constexpr Heap takesPerShortRun = 4;
    constexpr Heap heapsPerLookAtClock = 32;
    Term* const g = terms.data();
    ValueMarks marks;
    OptionCounts counts(g);
    std::vector<HeapRange> runs;
    std::vector<HeapRange> comingRuns;
    if (terms.lastHeap() > 0) takesOf(1, comingRuns);
    auto reportedAt = std::chrono::steady_clock::now();
    for (Heap heap = 1; heap <= terms.lastHeap(); ++heap) {
        // Scattered options are asked for a heap ahead, so that they arrive while this heap is worked out.
        runs.swap(comingRuns);
        if (heap < terms.lastHeap()) takesOf(heap + 1, comingRuns);
        for (const HeapRange& run : comingRuns) __builtin_prefetch(g + (heap + 1 - run.first));

        Heap count = 0;
        for (const HeapRange& run : runs) count += run.size();
        if (count == 0) {
            g[heap] = terms.ofNoMove();
        } else if (count <= takesPerShortRun * std::ssize(runs)) {
            g[heap] = marks.mexOf(g, heap, runs, count, terms.ofPass(heap));
        } else {
            std::ranges::reverse(runs);
            for (HeapRange& run : runs) run = {heap - run.last, heap - run.first};
            counts.moveTo(runs);
            g[heap] = counts.mex(terms.ofPass(heap));
        }

        if (count > 1024) progress.check();
        if (heap % heapsPerLookAtClock != 0 || std::chrono::steady_clock::now() - reportedAt < 5ms) continue;
        reportedAt = std::chrono::steady_clock::now();
        const double share = static_cast<double>(heap) / static_cast<double>(terms.lastHeap());
        terms.report(heap + 1, std::pow(share, costGrowth), progress);
    }
}

} // namespace grundyscope
