#include "core/games/mex/fixed_takes.h"

#include "core/base/memory.h"
#include "core/games/mex/any_takes.h"
#include "core/games/mex/marked_blocks.h"
#include "core/games/mex/value_lists.h"
#include "core/games/mex/value_sets.h"

#include <bit>
#include <optional>

namespace grundyscope {
namespace {

/// With so few takes, every value is the place of a bit in one word.
constexpr std::size_t mostTakesForOneWord = 62;

void fillInOneWord(std::span<const Heap> takes, MexTerms& terms, const Progress& progress)
{
    constexpr Heap heapsPerReport = 1 << 14;
    Term* const g = terms.data();
    std::size_t inReach = std::ranges::lower_bound(takes, terms.known()) - takes.begin();
    for (Heap heap = terms.known(); heap <= terms.lastHeap(); ++heap) {
        if (inReach < takes.size() && takes[inReach] == heap) ++inReach;
        const Term ofPass = terms.ofPass(heap);
        std::uint64_t reached = ofPass < 64 ? std::uint64_t{1} << ofPass : 0;
        for (const Heap take : takes.first(inReach)) reached |= std::uint64_t{1} << g[heap - take];
        g[heap] = inReach > 0 ? std::countr_one(reached) : terms.ofNoMove();
        if (heap % heapsPerReport == 0)
            terms.report(heap + 1, static_cast<double>(heap) / static_cast<double>(terms.lastHeap()), progress);
    }
}

void fillByRuns(std::span<const HeapRange> runs, MexTerms& terms, const Progress& progress)
{
    const auto takesOf = [runs](Heap heap, std::vector<HeapRange>& takes) {
        takes.assign(runs.begin(), std::ranges::upper_bound(runs, heap, {}, &HeapRange::first));
        if (!takes.empty()) takes.back().last = std::min(takes.back().last, heap);
    };
    fillFromAnyTakes(takesOf, runs.back().first > terms.lastHeap() / 2 ? 2 : 1, terms, progress);
}

/// Lets ValueLists work for as long as it beats marking every option, and gives it a new chance
/// whenever the heap has doubled.
std::string fillByListsOrBlocks(std::span<const Heap> takes, MexTerms& terms, const Progress& progress)
{
    constexpr Heap marksPerTest = 8; // What one test of ValueLists costs, in marks of MarkedBlocks.
    constexpr Heap fewestTakesForLists = 256;
    constexpr Heap testsPerReport = 1 << 20;
    const auto takesUpTo = [&](Heap heap) { return std::ranges::upper_bound(takes, heap) - takes.begin(); };
    const auto costUpTo = [&](Heap heap) { return static_cast<double>(heap) * static_cast<double>(takesUpTo(heap)); };

    const Heap last = terms.lastHeap();
    std::fill_n(terms.data(), takes.front(), terms.ofNoMove());
    MarkedBlocks blocks(takes, terms, progress);
    ValueSets sets(takes, terms, progress);
    std::optional<ValueLists> lists;
    bool listsLead = false;
    for (Heap heap = takes.front(), nextTrial = 0; heap <= last;) {
        // Values that are few beside the takes are what lets the lists win.
        if (!listsLead && heap >= nextTrial && takesUpTo(heap) >= fewestTakesForLists) {
            nextTrial = 2 * heap;
            const Term largest = *std::max_element(terms.data(), terms.data() + heap);
            listsLead = 2 * marksPerTest * largest < takesUpTo(heap);
            if (listsLead && !lists) lists.emplace(takes, terms);
        }
        if (listsLead) {
            const Heap end = lists->fill({heap, last}, testsPerReport);
            listsLead = end > last || (end - heap) * takesUpTo(end) > marksPerTest * testsPerReport;
            heap = end;
        } else {
            heap = sets.fitsBelow(heap) ? sets.fill({heap, last}) : blocks.fill({heap, last});
        }
        terms.report(heap, costUpTo(heap - 1) / costUpTo(last), progress);
    }
    return listsLead ? "lists of the heaps by value" : "marks, a block of heaps at a time";
}

} // namespace

std::string fillFromFixedTakes(std::span<const HeapRange> runs, MexTerms& terms, const Progress& progress)
{
    constexpr std::size_t takesPerLongRun = 16;
    std::size_t count = 0;
    for (const HeapRange run : runs) count += run.size();
    if (count > mostTakesForOneWord && count > takesPerLongRun * runs.size()) {
        fillByRuns(runs, terms, progress);
        return "counts of the values in reach";
    }

    requireMemory(count * sizeof(Heap), "the takes");
    std::vector<Heap> takes;
    takes.reserve(count);
    for (const HeapRange run : runs)
        for (Heap take = run.first; take <= run.last; ++take) takes.push_back(take);
    if (count > mostTakesForOneWord) return fillByListsOrBlocks(takes, terms, progress);
    fillInOneWord(takes, terms, progress);
    return "the definition";
}

} // namespace grundyscope
