#include "core/games/bounded/theorems/rule_class.h"

#include "core/grundy/bound_blocks.h"
#include "core/grundy/bound_forms.h"
#include "core/rules/bound_reader.h"
#include "core/rules/far_bounds.h"

#include <algorithm>
#include <array>

namespace grundyscope {
namespace {

/// The hypotheses that have held at every heap so far.
struct Hypotheses {
    bool increasing = true;
    bool regular = true;
    bool minimum = true;
    bool regularMin = true;
    std::optional<Heap> firstFall;
    std::optional<Heap> farBreak;
    std::int32_t lastMax = 0;
    std::int32_t lastBarred = 0; ///< The largest take that min forbids.

    /// Has no branch for a heap, so that it vectorises.
    void admit(const BoundBlocks& block)
    {
        const std::span min = block.min();
        const std::span max = block.max();
        const auto first = static_cast<std::int32_t>(block.first());
        const auto barredAt = [&](std::size_t i) { return std::min(min[i] - 1, first + static_cast<std::int32_t>(i)); };

        // Each gathers bits that are set only where a hypothesis fails.
        std::int32_t minSteps = barredAt(0) - lastBarred;
        std::int32_t maxSteps = max[0] - lastMax;
        for (std::size_t i = 1; i < max.size(); ++i) {
            minSteps |= barredAt(i) - barredAt(i - 1);
            maxSteps |= max[i] - max[i - 1];
        }
        std::int32_t minAboveOne = 0;
        std::int32_t maxBelowHeap = 0;
        for (std::size_t i = 0; i < max.size(); ++i) {
            minAboveOne |= min[i] - 1;
            maxBelowHeap |= first + static_cast<std::int32_t>(i) - max[i];
        }

        if (increasing && maxSteps < 0) findFall(block);
        increasing = increasing && minAboveOne == 0 && maxSteps >= 0;
        regular = regular && maxSteps <= 1;
        minimum = minimum && maxBelowHeap == 0;
        regularMin = regularMin && (minSteps == 0 || minSteps == 1);
        lastMax = max.back();
        lastBarred = barredAt(max.size() - 1);
    }

    void findFall(const BoundBlocks& block)
    {
        for (Heap i = 0; !firstFall && block.min()[i] == 1; ++i)
            if (block.max()[i] < (i == 0 ? lastMax : block.max()[i - 1])) firstFall = block.first() + i;
    }

    void admitFar(std::span<const BoundsAtHeap> samples)
    {
        for (std::size_t i = 1; i < samples.size() && !farBreak; ++i) {
            const auto [heap, bounds] = samples[i];
            const Heap rise = bounds.max - samples[i - 1].bounds.max;
            increasing = increasing && bounds.min == 1 && rise >= 0;
            regular = regular && rise <= heap - samples[i - 1].heap;
            minimum = minimum && bounds.max == heap;
            if (firstThatFits() == RuleClass::General) farBreak = heap;
        }
    }

    RuleClass firstThatFits() const
    {
        if (increasing) return regular ? RuleClass::Regular : RuleClass::Increasing;
        return minimum ? RuleClass::Minimum : RuleClass::General;
    }
};

Hypotheses testHypotheses(const Rule& rule, Heap lastHeap, const Progress& progress)
{
    Hypotheses held;
    for (BoundBlocks blocks(rule, lastHeap, progress); held.firstThatFits() != RuleClass::General && blocks.next();)
        held.admit(blocks);
    if (held.firstThatFits() != RuleClass::General) held.admitFar(sampleFarBounds(rule, lastHeap, progress.quiet()));
    return held;
}

std::optional<FractalVerdict> verdictOf(const BoundGrowth& growth)
{
    if (!growth.neverFalls) return std::nullopt;
    if (growth.bound == Boundedness::Bounded) return FractalVerdict::FewValues;
    if (growth.rest == Boundedness::Bounded) return FractalVerdict::FewRepeats;
    if (growth.bound == Boundedness::Unbounded && growth.rest == Boundedness::Unbounded) return FractalVerdict::Fractal;
    return std::nullopt;
}

bool maxNeverJumps(const Rule& rule)
{
    const Shape max = rule.shape(Bound::Max);
    if (max.atLeastHeap || (max.linear && max.linear->slope <= max.linear->divisor)) return true;
    const std::optional<RealSlope> line = realSlopeOf(rule, Bound::Max);
    return line && line->slopeIsBetweenZeroAndOne;
}

} // namespace

bool minIsAlwaysOne(const Rule& rule)
{
    const auto periodic = rule.shape(Bound::Min).periodic;
    return periodic && periodic->largest <= 1;
}

std::string_view nameOf(RuleClass ruleClass)
{
    constexpr std::array names{"regular", "increasing", "minimum", "general"};
    return names[static_cast<std::size_t>(ruleClass)];
}

Classification classifyRule(const Rule& rule, Heap lastHeap, const Progress& progress)
{
    const Hypotheses held = testHypotheses(rule, lastHeap, progress);
    Classification found{.ruleClass = held.firstThatFits(), .firstFall = held.firstFall, .farBreak = held.farBreak};
    found.hasPartner =
        found.ruleClass == RuleClass::Regular || (found.ruleClass == RuleClass::Minimum && held.regularMin);

    const auto allowsOne = [](const Edit& edit) { return edit.value <= 1; };
    const bool mayIncrease =
        held.increasing && minIsAlwaysOne(rule) && std::ranges::all_of(rule.edits().of(Bound::Min), allowsOne);
    const BoundGrowth growth = mayIncrease ? growthOf(rule, Bound::Max, progress.quiet()) : BoundGrowth{};
    found.provedVerdict = verdictOf(growth);

    // From an unedited last heap on, the formulas alone decide.
    const bool formulasDecide = lastHeap > std::max<Heap>(0, rule.edits().lastHeap());
    const bool isProved =
        found.ruleClass == RuleClass::General ||
        (found.ruleClass == RuleClass::Minimum && formulasDecide && rule.shape(Bound::Max).atLeastHeap) ||
        (growth.neverFalls && (!held.regular || (formulasDecide && maxNeverJumps(rule))));
    found.certainty = isProved ? Certainty::Proved : Certainty::Observed;
    return found;
}

bool climbsEverMoreSlowly(const Rule& rule, const Progress& progress)
{
    // These are the very hypotheses that make a max fractal.
    return rule.shape(Bound::Max).atLeastHeap && rule.edits().of(Bound::Max).empty() &&
           verdictOf(growthOf(rule, Bound::Min, progress)) == FractalVerdict::Fractal;
}

std::optional<Bounds> constantBounds(const Rule& rule)
{
    constexpr Heap largestSummable = Heap{1} << 61;
    const std::optional<Heap> min = constantOf(rule.shape(Bound::Min));
    const std::optional<Heap> max = constantOf(rule.shape(Bound::Max));
    if (!min || !max || *max > largestSummable || !rule.edits().empty()) return std::nullopt;

    const Bounds bounds{std::max<Heap>(1, *min), *max};
    return bounds.hasMove() ? std::optional(bounds) : std::nullopt;
}

bool isMaximumNimOfSquareRoot(const Rule& rule)
{
    return minIsAlwaysOne(rule) && rule.edits().empty() && isSquareRoot(rule, Bound::Max);
}

std::optional<Heap> josephusStep(const Rule& rule)
{
    const auto max = rule.shape(Bound::Max).linear;
    if (!max || max->slope <= 0 || !minIsAlwaysOne(rule) || !rule.edits().empty()) return std::nullopt;
    const bool isFraction = max->divisor % max->slope == 0 && max->offset >= 0 && max->offset < max->slope;
    return isFraction && max->divisor > max->slope ? std::optional(max->divisor / max->slope) : std::nullopt;
}

} // namespace grundyscope
