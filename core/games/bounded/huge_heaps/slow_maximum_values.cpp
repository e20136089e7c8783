// Maximum Nim whose max never falls and rises seldom, as under a root or a logarithm.
//
// At the rise to level u, the last u + 1 heaps hold the values 0..u once each, and until the next rise they repeat in
// that order. So a value is followed by its distance behind the rise. With w heaps on level u, the distance d becomes
// ((d + w − 1) mod (u + 1)) + 1 at the next rise, and distance 0 is the rise itself, whose value is its level.

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/base/wide_heap.h"
#include "core/formula/exact/big_whole.h"
#include "core/formula/forms/root_form.h"
#include "core/games/bounded/huge_heaps/shortcuts.h"
#include "core/grundy/bound_forms.h"
#include "core/grundy/grundy.h"

#include <algorithm>
#include <ranges>

namespace grundyscope {
namespace {

/// Requires modulus > 0.
Heap remainderAtLeastZero(WideHeap number, Heap modulus)
{
    const Heap rest = static_cast<Heap>(number) % modulus; // Differences of heaps fit.
    return rest < 0 ? rest + modulus : rest;
}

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

/// The heaps at which a max that never falls reaches each level. A jump is spread over the next heaps, a level
/// to each, which leaves the values of Maximum Nim as they are.
class MaxLevels {
public:
    /// From `firstLevel` on, the width of level u is `drift` more than a multiple of u + 1, as under a square root.
    struct Steady {
        Heap firstLevel = 0;
        Heap drift = 0;
    };

    /// Over `heaps`, of which the first counts as a rise. None if a walk over all levels takes more than
    /// `mostLeaps`. Requires that the max in force never falls.
    static std::optional<MaxLevels> of(const RoundedFormula& max, HeapRange heaps, Heap mostLeaps,
                                       const Progress& progress)
    {
        FormulaReader reader(max, progress);
        MaxLevels unsolved;
        unsolved.firstHeap_ = heaps.first;
        unsolved.levels_ = {maxInForce(reader, heaps.first), maxInForce(reader, heaps.last)};
        if (MaxLevels rises = unsolved; heaps.first < heaps.last && rises.solveRoot(max, reader, mostLeaps))
            return rises;
        return unsolved.searchEach(reader, heaps.last, mostLeaps) ? std::optional(unsolved) : std::nullopt;
    }

    /// Requires a level from that of the first heap to that of the last.
    WideHeap at(Heap level) const
    {
        if (!listed_.empty()) return listed_[level - levels_.first];
        if (level < firstSolved_) return WideHeap{firstHeap_} + (level - levels_.first);
        return std::max(level + lead_, polynomialAt(level));
    }

    /// O(log levels).
    Heap levelOf(Heap heap) const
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

    bool hasJumps() const { return hasJumps_; }
    const std::optional<Steady>& steady() const { return steady_; }

private:
    bool solveRoot(const RoundedFormula& max, FormulaReader& reader, Heap mostLeaps)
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
        const bool isSteady =
            polynomial.size() == 3 && mpq_class(2 * polynomial[2]).get_den() == 1 && drift.get_den() == 1;
        constexpr int leapsPerDrift = 45; // About 2·ln of the highest level.
        if (isSteady && (abs(drift) + 2) * leapsPerDrift <= bigOf(mostLeaps - (level - levels_.first)))
            steady_ = Steady{level + 1, heapOf(drift.get_num())};
        return steady_ || levels_.last - levels_.first <= mostLeaps;
    }

    bool searchEach(FormulaReader& reader, Heap lastHeap, Heap mostLeaps)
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

    WideHeap polynomialAt(Heap level) const
    {
        WideHeap sum = 0;
        for (const WideHeap coefficient : numerator_) sum = sum * level + coefficient;
        return divisor_ == 1 ? sum : floorQuotient(sum, divisor_);
    }

    Heap firstHeap_ = 0;
    HeapRange levels_;
    bool hasJumps_ = false;
    std::optional<Steady> steady_;

    std::vector<WideHeap> listed_; ///< By level, from the first. Empty under a root.

    // Under a root, level v ≥ firstSolved_ begins at max(v + lead_, floor(numerator_(v) / divisor_)).
    std::vector<WideHeap> numerator_; ///< From the highest power down.
    WideHeap divisor_ = 1;
    Heap firstSolved_ = 0;
    WideHeap lead_ = 0;
};

class SlowMaximumValues final : public Shortcut {
public:
    /// The base is a heap of level u that holds, with the u heaps before it, the values 0..u.
    SlowMaximumValues(SeriesPointer upToBase, Heap firstUnedited, MaxLevels rises)
        : Shortcut(std::move(upToBase)),
          firstUnedited_(firstUnedited),
          rises_(std::move(rises)),
          base_(table()->size() - 1),
          baseLevel_(rises_.levelOf(base_)),
          distanceAtBase_(baseLevel_ + 1)
    {
        for (Heap distance = 0; distance <= baseLevel_; ++distance)
            distanceAtBase_.at(table()->at(base_ - distance)) = distance;
    }

    Nimber valuePastTable(Heap heap, const Progress& progress) const override
    {
        Heap level = rises_.levelOf(heap);
        WideHeap rise = riseTo(level);
        Heap distance = remainderAtLeastZero(rise - heap, level + 1);
        for (Heap leaps = 1; distance != 0 && level > baseLevel_; ++leaps) {
            if (leaps % leapsBetweenChecks == 0) progress.check();
            const Heap levels = steadyLevelsDown(level, distance);
            const WideHeap lower = riseTo(level - std::max<Heap>(levels, 1));
            distance = levels > 0 ? distance - levels * rises_.steady()->drift
                                  : remainderAtLeastZero(distance - (rise - lower), level);
            level -= std::max<Heap>(levels, 1);
            rise = lower;
        }
        return level == baseLevel_ ? table()->at(base_ - distance) : level;
    }

    void appendMovesPastTable(std::vector<Move>& moves, const Target& target, std::size_t most,
                              const Progress& progress) const override
    {
        // After a jump of max, a value can be within reach more than once.
        for (Heap heap = lastWithValue(target.value, target.options.last, progress);
             heap >= target.options.first && moves.size() < most;) {
            appendMoves(moves, target, {heap, heap}, most);
            const Heap level = rises_.levelOf(heap);
            if (heap == riseTo(level)) break;
            heap -= level + 1;
        }
    }

    /// g⁻ too takes each value once between the last edit and the base, and goes on as g does. That pairs them.
    MisereTail misereTail(const Series& misere, const Progress&) const override
    {
        MisereTail tail;
        for (Heap heap = firstUnedited_; heap <= base_; ++heap)
            if (const Term value = misere.at(heap); value < 2) tail.gWhereMisereIs[value] = table()->at(heap);
        return tail;
    }

private:
    static constexpr Heap leapsBetweenChecks = 1 << 16;

    WideHeap riseTo(Heap level) const { return level == baseLevel_ ? base_ : rises_.at(level); }

    Heap firstSteadyLevel() const { return std::max(rises_.steady()->firstLevel, baseLevel_ + 1); }

    // Where the distance just drifts by a constant from level to level, these say for how many levels it does.

    Heap steadyLevelsDown(Heap level, Heap distance) const
    {
        if (!rises_.steady()) return 0;
        const Heap drift = rises_.steady()->drift;
        return std::min(level - firstSteadyLevel(), drift > 0 ? distance / drift : (level - distance) / (1 - drift));
    }

    Heap steadyLevelsUp(Heap level, Heap distance, Heap lastLevel) const
    {
        if (!rises_.steady() || level < firstSteadyLevel() || distance == 0) return 0;
        const Heap drift = rises_.steady()->drift;
        if (drift < 0) return std::min(lastLevel - level, (distance - 1) / -drift);
        return drift > 1 ? std::min(lastLevel - level, (level - distance) / (drift - 1)) : lastLevel - level;
    }

    /// The last heap up to `limit` with this value, or −1. Requires limit > base.
    Heap lastWithValue(Nimber value, Heap limit, const Progress& progress) const
    {
        const Heap lastLevel = rises_.levelOf(limit);
        if (value > lastLevel) return -1;
        Heap level = std::max(value, baseLevel_);
        Heap distance = value > baseLevel_ ? 0 : distanceAtBase_[value];
        WideHeap rise = riseTo(level);
        for (Heap leaps = 1; level < lastLevel; ++leaps) {
            if (leaps % leapsBetweenChecks == 0) progress.check();
            const Heap levels = steadyLevelsUp(level, distance, lastLevel);
            const WideHeap higher = riseTo(level + std::max<Heap>(levels, 1));
            distance = levels > 0 ? distance + levels * rises_.steady()->drift
                                  : remainderAtLeastZero(distance + (higher - rise) - 1, level + 1) + 1;
            level += std::max<Heap>(levels, 1);
            rise = higher;
        }
        return limit - remainderAtLeastZero(limit - rise + distance, level + 1);
    }

    Heap firstUnedited_;
    MaxLevels rises_;
    Heap base_;
    Heap baseLevel_;
    std::vector<Heap> distanceAtBase_; ///< By value.
};

} // namespace

ShortcutAttempt slowMaximumValues(const Rule& rule, Heap largestHeap, Heap mostLeaps, const Progress& progress)
{
    const Heap firstUnedited = rule.edits().lastHeap() > 0 ? rule.edits().lastHeap() + 1 : 0;
    if (rule.formula(Bound::Max) == nullptr || firstUnedited > std::min(largestHeap, limits::lastHeap)) return {};

    if (!growthOf(rule.withEdits({}), Bound::Max, progress).neverFalls) return {};
    std::optional<MaxLevels> rises;
    try {
        rises = MaxLevels::of(*rule.formula(Bound::Max), {firstUnedited, largestHeap}, mostLeaps, progress);
    } catch (const InputError&) {
        return {}; // Past the limit of a function, such as primepi.
    }
    if (!rises) return {.obstacle = "its max rises too often, or too unevenly, to be followed that far"};
    if (firstUnedited > 0 && rises->hasJumps()) return {.obstacle = "it has edits, and a max that jumps after them"};

    // The first heap that can move to no edited one.
    Heap base = firstUnedited;
    while (base - rises->levelOf(base) < firstUnedited) {
        progress.check();
        base = firstUnedited + rises->levelOf(base);
        if (base > std::min(largestHeap, limits::lastHeap))
            return {.obstacle = "its edits stay within reach of larger heaps than that"};
    }
    return {std::make_shared<const SlowMaximumValues>(computeGrundy(rule, base, progress).terms, firstUnedited,
                                                      std::move(*rises))};
}

} // namespace grundyscope
