#include "core/games/takes/allowed_takes.h"

#include "core/formula/exact/big_whole.h"
#include "core/games/takes/divisor_sieve.h"
#include "core/games/takes/take_sequence.h"

#include <algorithm>
#include <utility>

namespace grundyscope {
namespace {

constexpr HeapRange everyTake{1, largestTake};

TakeItem itemWithParameters(TakeItem item, const ParameterValues& parameters, const Progress& progress)
{
    for (auto* formula : {&item.formula, &item.from, &item.to})
        if (*formula) *formula = withParameters(std::move(**formula), parameters, progress);

    // No take passes n anyway, so 5..n is the fixed set 5...
    if (item.kind == TakeItem::Kind::Range && item.to &&
        item.to->expression.nodes.back().operation == formulas::Operation::Variable)
        item.to.reset();
    return item;
}

bool isSingleOrRange(const TakeItem& item)
{
    return item.kind == TakeItem::Kind::Single || item.kind == TakeItem::Kind::Range;
}

/// Of a single or a range without n.
HeapRange constantRangeOf(const TakeItem& item, formulas::PrimeTable& primes, const Progress& progress)
{
    const auto valueOf = [&](const TakeFormula& formula, Reading reading) {
        const std::optional<mpq_class> number = formula.plainNumber(); // Most are, and a map reads many thousands.
        if (number && number->get_den() == 1 && abs(*number) < bigOf(largestTake)) return heapOf(number->get_num());
        return LineEvaluator(formula, {}, reading, primes, progress).at(0);
    };
    const Heap first =
        item.formula ? valueOf(*item.formula, Reading::WholeOrZero) : valueOf(*item.from, Reading::Ceiling);
    if (first == largestTake) return {}; // It stands for all that is larger.
    if (item.formula) return {std::max<Heap>(first, 1), first};
    return {std::max<Heap>(first, 1), item.to ? valueOf(*item.to, Reading::Floor) : largestTake};
}

/// Of a condition or a sequence.
TakeRuns takesOfItem(const TakeItem& item, Heap heap, HeapRange window, formulas::PrimeTable& primes,
                     const Progress& progress)
{
    if (item.kind == TakeItem::Kind::Sequence) return takesOfSequence(item, heap, window, primes, progress);
    TakeRuns takes;
    LineEvaluator condition(*item.formula, {Coordinate::fixedAt(heap), Coordinate::rising()}, Reading::Floor, primes,
                            progress);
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
std::optional<TakeRuns> takesOfSettledCondition(const TakeItem& item, formulas::PrimeTable& primes,
                                                const Progress& progress)
{
    constexpr Heap latestSettling = 1 << 22; // Some milliseconds, to list the takes before it.
    LineEvaluator condition(*item.formula, {{}, Coordinate::rising()}, Reading::Floor, primes, progress);
    for (Heap settled = 16; settled <= latestSettling; settled *= 2) {
        const std::optional<formulas::Reach> tail = condition.reachFrom(settled);
        if (!tail || tail->low != tail->high) continue;
        TakeRuns takes;
        condition.appendWhereTrue({1, settled - 1}, takes);
        if (tail->low != 0) appendRun(takes, {settled, largestTake});
        return takes;
    }
    return std::nullopt;
}

/// All the takes of an item without n, if they can be listed.
std::optional<TakeRuns> allTakesOf(const TakeItem& item, formulas::PrimeTable& primes, const Progress& progress)
{
    if (isSingleOrRange(item)) return TakeRuns{constantRangeOf(item, primes, progress)};
    if (item.kind == TakeItem::Kind::Condition) return takesOfSettledCondition(item, primes, progress);
    return item.to ? std::optional(takesOfSequence(item, 0, everyTake, primes, progress)) : std::nullopt;
}

} // namespace

AllowedTakes::AllowedTakes(const TakeSet& set, const ParameterValues& parameters, const Progress& progress)
{
    Parts parts;
    parts.primes = std::make_shared<formulas::PrimeTable>();
    for (const TakeItem& typed : set.items()) {
        TakeItem item = itemWithParameters(typed, parameters, progress);
        if (item.kind == TakeItem::Kind::Sequence && !item.to) checkRiseAhead(item, 1, *parts.primes, progress);
        if (item.usesHeap())
            parts.varying.push_back(std::move(item));
        else if (const auto takes = allTakesOf(item, *parts.primes, progress))
            parts.listed = unionOf(parts.listed, *takes);
        else
            parts.endless.push_back(std::move(item));
    }
    for (const TakeItem& typed : set.exceptions())
        parts.exceptions.push_back(
            constantRangeOf(itemWithParameters(typed, parameters, progress), *parts.primes, progress));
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
        TakeRuns ofItem = takesOfItem(item, 0, window, primes(), progress);
        if (!exceptions().empty()) ofItem = without(ofItem, exceptions());
        takes = takes.empty() ? std::move(ofItem) : unionOf(takes, ofItem);
    }
    return takes;
}

bool AllowedTakes::isListed() const
{
    return parts_->endless.empty() && std::ranges::all_of(parts_->varying, [](const TakeItem& item) {
               return isSingleOrRange(item) || item.to.has_value();
           });
}

VaryingTakes::VaryingTakes(const AllowedTakes& takes, const Progress& progress, std::optional<Heap> lastHeap)
    : takes_(takes), progress_(progress)
{
    const auto add = [&](const std::optional<TakeFormula>& formula, Reading reading) {
        if (formula)
            ends_.push_back(std::make_unique<LineEvaluator>(*formula, EvaluationLine{Coordinate::rising()}, reading,
                                                            takes.primes(), progress));
    };
    for (const TakeItem& item : takes.varyingItems()) {
        const bool isSieved = lastHeap && item.kind == TakeItem::Kind::Condition && allowsOnlyDivisors(*item.formula);
        sieves_.push_back(isSieved ? std::make_unique<DivisorSieve>(*item.formula, *lastHeap, takes.primes(), progress)
                                   : nullptr);
        if (!isSingleOrRange(item)) continue;
        add(item.formula, Reading::WholeOrZero);
        add(item.from, Reading::Ceiling);
        add(item.to, Reading::Floor);
    }
}

VaryingTakes::~VaryingTakes() = default;

void VaryingTakes::read(Heap heap, HeapRange window, TakeRuns& runs)
{
    runs.clear();
    if (window.empty()) return;
    auto end = ends_.begin();
    for (const TakeItem& item : takes_.varyingItems()) {
        if (!isSingleOrRange(item)) continue;
        const Heap first = (*end++)->at(heap);
        Heap last = item.kind == TakeItem::Kind::Single ? first : largestTake;
        if (item.to) last = (*end++)->at(heap);
        runs.push_back({std::max(first, window.first), std::min(last, window.last)});
    }
    normalize(runs);
    for (auto sieve = sieves_.begin(); const TakeItem& item : takes_.varyingItems()) {
        DivisorSieve* const divisors = (sieve++)->get();
        if (isSingleOrRange(item)) continue;
        if (divisors != nullptr) {
            divisors->read(heap, window, ofItem_);
        } else {
            ofItem_ = takesOfItem(item, heap, window, takes_.primes(), progress_);
        }
        if (runs.empty())
            runs.swap(ofItem_);
        else
            runs = unionOf(runs, ofItem_);
    }
    if (!takes_.exceptions().empty()) runs = without(runs, takes_.exceptions());
}

bool VaryingTakes::triesEveryTake() const
{
    auto sieve = sieves_.begin();
    return std::ranges::any_of(takes_.varyingItems(), [&](const TakeItem& item) {
        return *sieve++ == nullptr && item.kind == TakeItem::Kind::Condition;
    });
}

} // namespace grundyscope
