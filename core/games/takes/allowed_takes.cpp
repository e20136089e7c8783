#include "core/games/takes/allowed_takes.h"

#include "core/base/memory.h"
#include "core/base/whole_number.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace grundyscope {
namespace {

TakeItem itemWithParameters(TakeItem item, const ParameterValues& parameters, const Progress& progress)
{
    for (auto* formula : {&item.formula, &item.from, &item.to})
        if (*formula) *formula = withParameters(std::move(**formula), parameters, progress);

    // No take passes n anyway, so 5..n is the fixed set 5...
    if (item.kind == TakeItem::Kind::Range && item.to && item.to->root().operation == formulas::Operation::Variable)
        item.to.reset();
    return item;
}

/// Of a single or a range without n.
HeapRange constantRangeOf(const TakeItem& item, const Progress& progress)
{
    const auto valueOf = [&](const TakeFormula& formula, Reading reading) {
        const std::optional<Heap> plain = formula.plainTake(); // Most are, and a map reads many thousands.
        return plain ? *plain : LineEvaluator(formula, {}, reading, progress).at(0);
    };
    const Heap first =
        item.formula ? valueOf(*item.formula, Reading::WholeOrZero) : valueOf(*item.from, Reading::Ceiling);
    if (first == largestTake) return {}; // It stands for all that is larger.
    if (item.formula) return {std::max<Heap>(first, 1), first};
    return {std::max<Heap>(first, 1), item.to ? valueOf(*item.to, Reading::Floor) : largestTake};
}

[[noreturn]] void refuseFall(const TakeItem& item, Heap from, Heap to)
{
    throw item.formula->errorInSet(
        fmt::format("with no end, {1} must rise strictly, but from {0} = {2} to {0} = {3} it does not: "
                    "start later, or give {0} an end",
                    item.formula->letter, quote(item.formula->expression.text), from, to));
}

Heap counterEnd(const TakeFormula& end, Reading reading, Heap heap, const Progress& progress)
{
    constexpr Heap farthest = 1'000'000'000'000'000'000;
    const Heap value = LineEvaluator(end, {Coordinate::fixedAt(heap)}, reading, progress).at(0);
    if (std::abs(value) > farthest) throw end.errorInSet("the range after for must lie within ±10^18; it needs no end");
    return value;
}

/// On it, x counts the items from 0.
EvaluationLine lineOfCounter(const TakeItem& item, Heap heap, const Progress& progress)
{
    return {Coordinate::fixedAt(heap), {1, counterEnd(*item.from, Reading::Ceiling, heap, progress)}};
}

TakeRuns takesUpToEnd(const TakeItem& item, const EvaluationLine& line, HeapRange window, const Progress& progress)
{
    constexpr Heap mostSequenceItems = 10'000'000;
    const Heap count =
        HeapRange{line.letter.offset, counterEnd(*item.to, Reading::Floor, line.heap.offset, progress)}.size();
    if (count > mostSequenceItems)
        throw item.to->errorInSet(
            fmt::format("a for with an end can have at most {} items; if they rise, leave the end "
                        "out",
                        withCommas(mostSequenceItems)));
    if (count > mostSequenceItems / 10) requireMemory(2 * count * sizeof(HeapRange), "the takes");

    LineEvaluator value(*item.formula, line, Reading::WholeOrZero, progress);
    TakeRuns takes;
    for (Heap index = 0; index < count; ++index)
        if (const Heap take = value.at(index); window.contains(take) && take < largestTake)
            takes.push_back({take, take});
    normalize(takes);
    return takes;
}

/// The takes within `window` that an item such as "j^2 for j = 1.." allows at a heap. O(items up to the window's end).
/// Throws InputError if it has too many items, or has no end and does not rise.
TakeRuns takesOfSequence(const TakeItem& item, Heap heap, HeapRange window, const Progress& progress)
{
    const EvaluationLine line = lineOfCounter(item, heap, progress);
    if (item.to) return takesUpToEnd(item, line, window, progress);

    LineEvaluator floor(*item.formula, line, Reading::Floor, progress);
    LineEvaluator whole(*item.formula, line, Reading::WholeOrZero, progress);
    std::optional<LineEvaluator> rises;
    constexpr Heap mostIdleItems = 100'000;
    Heap idleItems = 0; // Since the whole part last rose to 1 or more.
    TakeRuns takes;
    for (Heap index = 0, before = -largestTake;; ++index) {
        const Heap value = floor.at(index);
        if (index > 0 && value <= before) {
            if (!rises) rises.emplace(*item.formula, line, Reading::Rises, progress);
            if (rises->at(index - 1) == 0) refuseFall(item, line.letter.offset + index - 1, line.letter.offset + index);
        }
        if (value > window.last || value == largestTake) return takes;
        if (value >= window.first && whole.at(index) != 0) appendRun(takes, {value, value});

        idleItems = value > std::max<Heap>(before, 0) ? 0 : idleItems + 1;
        if (idleItems > mostIdleItems)
            throw item.formula->errorInSet(
                fmt::format("this rises too slowly: {} items in a row reach no new take; give "
                            "{} an end, or write a condition on t",
                            withCommas(mostIdleItems), item.formula->letter));
        before = value;
    }
}

/// A sequence with no end is read only until it passes the heap, so one that falls later would lose takes unseen.
/// This looks far ahead, and throws InputError if it finds a fall.
void checkRiseAhead(const TakeItem& item, Heap heap, const Progress& progress)
{
    const EvaluationLine line = lineOfCounter(item, heap, progress);
    LineEvaluator floor(*item.formula, line, Reading::Floor, progress);
    LineEvaluator rises(*item.formula, line, Reading::Rises, progress);

    // Every item at first, then ever fewer. Far out, a function of primes would sieve for seconds.
    constexpr Heap itemsInRow = 256;
    const bool isCostly = std::ranges::any_of(item.formula->expression.nodes, [](const formulas::Node& node) {
        return formulas::traitsOf(node.operation).isSlowFarOut();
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

/// Of a condition or a sequence.
TakeRuns takesOfItem(const TakeItem& item, Heap heap, HeapRange window, const Progress& progress)
{
    if (item.kind == TakeItem::Kind::Sequence) return takesOfSequence(item, heap, window, progress);
    TakeRuns takes;
    LineEvaluator condition(*item.formula, {Coordinate::fixedAt(heap), Coordinate::rising()}, Reading::Floor, progress);
    if (window.last <= heap / window.size() || !allowsOnlyDivisors(*item.formula)) {
        condition.appendWhereTrue(window, takes);
        return takes;
    }
    for (Heap divisor = 1; divisor <= std::min(window.last, heap / divisor); ++divisor) {
        if (divisor % 65536 == 0) progress.check();
        if (heap % divisor != 0) continue;
        for (const Heap take : {divisor, heap / divisor})
            if (window.contains(take) && condition.at(take) != 0) takes.push_back({take, take});
    }
    normalize(takes);
    return takes;
}

/// All the takes of a condition without n, if its form shows that from some take on it always holds, or never:
/// t < 10 && isprime(t), or t != 2.
std::optional<TakeRuns> takesOfSettledCondition(const TakeItem& item, const Progress& progress)
{
    constexpr Heap latestSettling = 1 << 22; // Some milliseconds, to list the takes before it.
    LineEvaluator condition(*item.formula, {{}, Coordinate::rising()}, Reading::Floor, progress);
    for (Heap settled = 16; settled <= latestSettling; settled *= 2) {
        const std::optional<Heap> tail = condition.valueFrom(settled);
        if (!tail) continue;
        TakeRuns takes;
        condition.appendWhereTrue({1, settled - 1}, takes);
        if (*tail != 0) appendRun(takes, {settled, largestTake});
        return takes;
    }
    return std::nullopt;
}

/// All the takes of an item without n, if they can be listed.
std::optional<TakeRuns> allTakesOf(const TakeItem& item, const Progress& progress)
{
    if (item.isSingleOrRange()) return TakeRuns{constantRangeOf(item, progress)};
    if (item.kind == TakeItem::Kind::Condition) return takesOfSettledCondition(item, progress);
    return item.to ? std::optional(takesOfSequence(item, 0, {1, largestTake}, progress)) : std::nullopt;
}

} // namespace

AllowedTakes::AllowedTakes(const TakeSet& set, const ParameterValues& parameters, const Progress& progress)
{
    Parts parts;
    for (const TakeItem& typed : set.items()) {
        TakeItem item = itemWithParameters(typed, parameters, progress);
        if (item.kind == TakeItem::Kind::Sequence && !item.to) checkRiseAhead(item, 1, progress);
        if (item.usesHeap())
            parts.varying.push_back(std::move(item));
        else if (const auto takes = allTakesOf(item, progress))
            parts.listed = unionOf(parts.listed, *takes);
        else
            parts.endless.push_back(std::move(item));
    }
    for (const TakeItem& typed : set.exceptions())
        parts.exceptions.push_back(constantRangeOf(itemWithParameters(typed, parameters, progress), progress));
    normalize(parts.exceptions);
    parts.listed = without(parts.listed, parts.exceptions);
    parts_ = std::make_shared<const Parts>(std::move(parts));
}

TakeRuns AllowedTakes::at(Heap heap, HeapRange window, const Progress& progress) const
{
    if (isFixed()) return fixedWithin(window, progress);
    TakeRuns varying;
    VaryingTakes(*this, progress).read(heap, window, varying);
    return unionOf(fixedWithin(window, progress), varying);
}

TakeRuns AllowedTakes::fixedWithin(HeapRange window, const Progress& progress) const
{
    TakeRuns takes;
    if (window.empty()) return takes;
    appendWithin(takes, parts_->listed, window);
    for (const TakeItem& item : parts_->endless) {
        TakeRuns ofItem = takesOfItem(item, 0, window, progress);
        if (!exceptions().empty()) ofItem = without(ofItem, exceptions());
        takes = takes.empty() ? std::move(ofItem) : unionOf(takes, ofItem);
    }
    return takes;
}

bool AllowedTakes::isListed() const
{
    return parts_->endless.empty() && std::ranges::all_of(parts_->varying, [](const TakeItem& item) {
               return item.isSingleOrRange() || item.to.has_value();
           });
}

VaryingTakes::VaryingTakes(const AllowedTakes& takes, const Progress& progress, std::optional<Heap> lastHeap)
    : takes_(takes), progress_(progress)
{
    const auto along = [&](const std::optional<TakeFormula>& end, Reading reading) {
        return end ? std::make_unique<LineEvaluator>(*end, EvaluationLine{Coordinate::rising()}, reading, progress)
                   : nullptr;
    };
    for (const TakeItem& item : takes.varyingItems()) {
        if (item.kind == TakeItem::Kind::Single) {
            ends_.push_back({along(item.formula, Reading::WholeOrZero), nullptr, true});
        } else if (item.kind == TakeItem::Kind::Range) {
            ends_.push_back({along(item.from, Reading::Ceiling), along(item.to, Reading::Floor), false});
        } else if (lastHeap && item.kind == TakeItem::Kind::Condition && allowsOnlyDivisors(*item.formula)) {
            others_.emplace_back(&item, std::make_unique<DivisorSieve>(*item.formula, *lastHeap, progress));
        } else {
            others_.emplace_back(&item, nullptr);
            triesEveryTake_ |= item.kind == TakeItem::Kind::Condition;
        }
    }
}

void VaryingTakes::read(Heap heap, HeapRange window, TakeRuns& runs)
{
    runs.clear();
    if (window.empty()) return;
    for (const Ends& ends : ends_) {
        const Heap first = ends.first->at(heap);
        const Heap last = ends.isSingle ? first : ends.last ? ends.last->at(heap) : largestTake;
        runs.push_back({std::max(first, window.first), std::min(last, window.last)});
    }
    normalize(runs);
    for (const auto& [item, divisors] : others_) {
        if (divisors)
            divisors->read(heap, window, ofItem_);
        else
            ofItem_ = takesOfItem(*item, heap, window, progress_);
        if (runs.empty())
            runs.swap(ofItem_);
        else
            runs = unionOf(runs, ofItem_);
    }
    if (!takes_.exceptions().empty()) runs = without(runs, takes_.exceptions());
}

} // namespace grundyscope
