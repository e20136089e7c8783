#include "core/games/takes/take_sequence.h"

#include "core/base/memory.h"
#include "core/base/whole_number.h"

#include <fmt/format.h>

#include <algorithm>

namespace grundyscope {
namespace {

[[noreturn]] void refuseSequence(const TakeFormula& formula, const std::string& reason)
{
    throw InputError(reason, formula.inSet()).in(takesKey);
}

[[noreturn]] void refuseFall(const TakeItem& item, Heap from, Heap to)
{
    refuseSequence(*item.formula,
                   fmt::format("with no end, {1} must rise strictly, but from {0} = {2} to {0} = {3} it does not: "
                               "start later, or give {0} an end",
                               item.formula->letter, quote(item.formula->expression.text), from, to));
}

Heap counterEnd(const TakeFormula& end, Reading reading, Heap heap, formulas::PrimeTable& primes,
                const Progress& progress)
{
    constexpr Heap farthest = 1'000'000'000'000'000'000;
    const Heap value = LineEvaluator(end, {Coordinate::fixedAt(heap)}, reading, primes, progress).at(0);
    if (std::abs(value) > farthest) refuseSequence(end, "the range after for must lie within ±10^18; it needs no end");
    return value;
}

/// On it, x counts the items from 0.
EvaluationLine lineOfCounter(const TakeItem& item, Heap heap, formulas::PrimeTable& primes, const Progress& progress)
{
    return {Coordinate::fixedAt(heap), {1, counterEnd(*item.from, Reading::Ceiling, heap, primes, progress)}};
}

TakeRuns takesUpToEnd(const TakeItem& item, const EvaluationLine& line, HeapRange window, formulas::PrimeTable& primes,
                      const Progress& progress)
{
    const Heap count =
        HeapRange{line.letter.offset, counterEnd(*item.to, Reading::Floor, line.heap.offset, primes, progress)}.size();
    if (count > mostSequenceItems)
        refuseSequence(*item.to, fmt::format("a for with an end can have at most {} items; if they rise, leave the end "
                                             "out",
                                             withCommas(mostSequenceItems)));
    if (count > mostSequenceItems / 10) requireMemory(2 * count * sizeof(HeapRange), "the takes");

    LineEvaluator value(*item.formula, line, Reading::WholeOrZero, primes, progress);
    TakeRuns takes;
    for (Heap index = 0; index < count; ++index)
        if (const Heap take = value.at(index); window.contains(take) && take < largestTake)
            takes.push_back({take, take});
    normalize(takes);
    return takes;
}

} // namespace

TakeRuns takesOfSequence(const TakeItem& item, Heap heap, HeapRange window, formulas::PrimeTable& primes,
                         const Progress& progress)
{
    const EvaluationLine line = lineOfCounter(item, heap, primes, progress);
    if (item.to) return takesUpToEnd(item, line, window, primes, progress);

    LineEvaluator floor(*item.formula, line, Reading::Floor, primes, progress);
    LineEvaluator whole(*item.formula, line, Reading::WholeOrZero, primes, progress);
    std::optional<LineEvaluator> rises;
    constexpr Heap mostIdleItems = 100'000;
    Heap idleItems = 0; // Since the whole part last rose to 1 or more.
    TakeRuns takes;
    for (Heap index = 0, before = -largestTake;; ++index) {
        const Heap value = floor.at(index);
        if (index > 0 && value <= before) {
            if (!rises) rises.emplace(*item.formula, line, Reading::Rises, primes, progress);
            if (rises->at(index - 1) == 0) refuseFall(item, line.letter.offset + index - 1, line.letter.offset + index);
        }
        if (value > window.last || value == largestTake) return takes;
        if (value >= window.first && whole.at(index) != 0) appendRun(takes, {value, value});

        idleItems = value > std::max<Heap>(before, 0) ? 0 : idleItems + 1;
        if (idleItems > mostIdleItems)
            refuseSequence(*item.formula,
                           fmt::format("this rises too slowly: {} items in a row reach no new take; give "
                                       "{} an end, or write a condition on t",
                                       withCommas(mostIdleItems), item.formula->letter));
        before = value;
    }
}

void checkRiseAhead(const TakeItem& item, Heap heap, formulas::PrimeTable& primes, const Progress& progress)
{
    using formulas::Operation;
    const EvaluationLine line = lineOfCounter(item, heap, primes, progress);
    LineEvaluator floor(*item.formula, line, Reading::Floor, primes, progress);
    LineEvaluator rises(*item.formula, line, Reading::Rises, primes, progress);

    // Every item at first, then ever fewer. Far out, a function of primes would sieve for seconds.
    constexpr Heap itemsInRow = 256;
    const bool isCostly = std::ranges::any_of(item.formula->expression.nodes, [](const formulas::Node& node) {
        return node.operation == Operation::Prime || node.operation == Operation::PrimePi ||
               node.operation == Operation::Totient;
    });
    const Heap farthest = Heap{1} << (isCostly ? 14 : 40);
    std::optional<HeapRange> fall;
    try {
        Heap before = -largestTake;
        for (Heap index = 0, earlier = 0; index < farthest && !fall; index += index < itemsInRow ? 1 : index / 2) {
            const Heap value = floor.at(index);
            if (value < before) fall = {earlier, index};
            if (!fall && value < largestTake && rises.at(index) == 0) fall = {index, index + 1};
            before = value;
            earlier = index;
        }
    } catch (const InputError&) {
        return; // An item with no value is named when a heap needs it.
    }
    if (fall) refuseFall(item, line.letter.offset + fall->first, line.letter.offset + fall->last);
}

} // namespace grundyscope
