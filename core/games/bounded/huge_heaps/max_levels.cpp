#include "core/games/bounded/huge_heaps/max_levels.h"

#include "core/formula/exact/big_whole.h"
#include "core/formula/forms/root_form.h"

#include <algorithm>
#include <ranges>

namespace grundyscope {
namespace {

Heap maxInForce(FormulaReader& reader, Heap heap)
{
    return heap == 0 ? 0 : std::clamp<Heap>(reader.at(heap, HeapRange{0, heap}), 0, heap);
}

/// The first heap past `heaps.first` with a larger max. Requires that `heaps.last` has one.
Heap nextChange(FormulaReader& reader, HeapRange heaps, Heap guessedDistance)
{
    const Heap value = maxInForce(reader, heaps.first);
    auto [below, above] = heaps;
    for (Heap distance = guessedDistance; distance < (above - below) / 2; distance *= 2)
        (maxInForce(reader, below + distance) > value ? above : below) = below + distance;
    while (above - below > 1) {
        const Heap middle = below + (above - below) / 2;
        (maxInForce(reader, middle) > value ? above : below) = middle;
    }
    return above;
}

} // namespace

std::optional<MaxLevels> MaxLevels::of(const RoundedFormula& max, HeapRange heaps, Heap mostLeaps,
                                       const Progress& progress)
{
    FormulaReader reader(max, progress);
    MaxLevels unsolved;
    unsolved.firstHeap_ = heaps.first;
    unsolved.levels_ = {maxInForce(reader, heaps.first), maxInForce(reader, heaps.last)};
    if (MaxLevels rises = unsolved; heaps.first < heaps.last && rises.solveRoot(max, reader, mostLeaps)) return rises;
    return unsolved.searchEach(reader, heaps.last, mostLeaps) ? std::optional(unsolved) : std::nullopt;
}

bool MaxLevels::solveRoot(const RoundedFormula& max, FormulaReader& reader, Heap mostLeaps)
{
    const Heap reachedAtOnce = std::max(levels_.first, reader.at(firstHeap_ + 1));
    if (reachedAtOnce - levels_.first > mostLeaps) return false;
    firstSolved_ = reachedAtOnce + 1;
    const std::optional<formulas::RootForm> form = formulas::rootFormOf(max.expression(), bigOf(firstSolved_));
    if (!form || form->polynomial.size() < 3) return false;

    const std::vector<mpq_class>& polynomial = form->polynomial;
    mpz_class divisor = 1;
    for (const mpq_class& coefficient : polynomial) divisor = lcm(divisor, coefficient.get_den());
    mpz_class size = 0;
    for (const mpq_class& term : std::views::reverse(polynomial)) {
        const mpz_class coefficient = mpq_class(term * divisor).get_num();
        size = size * (bigOf(std::max(levels_.last, firstSolved_)) + 2) + abs(coefficient) + divisor;
        if (mpz_sizeinbase(size.get_mpz_t(), 2) > 120) return false;
        numerator_.push_back(wideHeapOf(coefficient));
    }
    divisor_ = wideHeapOf(divisor);
    numerator_.back() += form->isStrict ? divisor_ : divisor_ - 1;

    // P(v) − v is convex, so its largest value up to any level is at one end.
    lead_ = std::max<WideHeap>(firstHeap_ - levels_.first, polynomialAt(firstSolved_) - firstSolved_);
    hasJumps_ = reachedAtOnce > levels_.first + 1;
    Heap level = firstSolved_;
    for (; level < levels_.last; ++level) {
        const WideHeap width = polynomialAt(level + 1) - polynomialAt(level);
        if (width > 1 && polynomialAt(level) >= level + lead_) break;
        if (level - levels_.first > mostLeaps) return false;
        hasJumps_ |= width == 0;
    }

    // For P = av² + bv + c, level u has width 2a(u + 1) + b − a.
    const mpq_class drift = polynomial[1] - polynomial[2];
    const bool isSteady = polynomial.size() == 3 && mpq_class(2 * polynomial[2]).get_den() == 1 && drift.get_den() == 1;
    constexpr int leapsPerDrift = 45; // About 2·ln of the highest level.
    if (isSteady && (abs(drift) + 2) * leapsPerDrift <= bigOf(mostLeaps - (level - levels_.first)))
        steady_ = Steady{level + 1, heapOf(drift.get_num())};
    return steady_ || levels_.last - levels_.first <= mostLeaps;
}

bool MaxLevels::searchEach(FormulaReader& reader, Heap lastHeap, Heap mostLeaps)
{
    // Each takes a hundred values of the formula, and near the largest heaps those need exact arithmetic.
    constexpr int mostChanges = 700;
    if (levels_.last - levels_.first > mostLeaps) return false;

    listed_ = {firstHeap_};
    Heap heap = firstHeap_;
    Heap distance = 1;
    for (int changes = 0; std::ssize(listed_) < levels_.size(); ++changes) {
        if (changes == mostChanges) return false;
        const Heap next = nextChange(reader, {heap, lastHeap}, distance);
        distance = next - heap;
        heap = next;
        for (const Heap level = maxInForce(reader, heap); levels_.first + std::ssize(listed_) <= level;) {
            hasJumps_ |= listed_.back() >= heap;
            listed_.push_back(std::max<WideHeap>(heap, listed_.back() + 1));
        }
    }
    return true;
}

WideHeap MaxLevels::polynomialAt(Heap level) const
{
    WideHeap sum = 0;
    for (const WideHeap coefficient : numerator_) sum = sum * level + coefficient;
    return divisor_ == 1 ? sum : floorQuotient(sum, divisor_);
}

WideHeap MaxLevels::at(Heap level) const
{
    if (!listed_.empty()) return listed_[level - levels_.first];
    if (level < firstSolved_) return WideHeap{firstHeap_} + (level - levels_.first);
    return std::max(level + lead_, polynomialAt(level));
}

Heap MaxLevels::levelOf(Heap heap) const
{
    auto [low, high] = levels_;
    while (low < high) {
        const Heap middle = high - (high - low) / 2;
        if (at(middle) <= heap)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

} // namespace grundyscope
