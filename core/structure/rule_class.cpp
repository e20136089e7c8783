#include "core/structure/rule_class.h"

#include <algorithm>
#include <vector>

namespace grundyscope {
namespace {

/// The hypotheses that have held at every heap so far.
struct Hypotheses {
    bool increasing = true;
    bool regular = true;
    bool minimum = true;
    bool regularMin = true;
    std::optional<Heap> firstFall;
    Heap lastMax = 0;
    Heap lastBarred = 0; ///< The largest take that min forbids.

    void admit(Heap heap, Bounds bounds)
    {
        if (increasing && bounds.min == 1 && bounds.max < lastMax) firstFall = heap;
        increasing &= bounds.min == 1 && bounds.max >= lastMax;
        regular &= bounds.max <= lastMax + 1;
        lastMax = bounds.max;

        const Heap barred = std::min(bounds.min - 1, heap);
        minimum &= bounds.max == heap;
        regularMin &= barred == lastBarred || barred == lastBarred + 1;
        lastBarred = barred;
    }

    RuleClass firstThatFits() const
    {
        if (increasing) return regular ? RuleClass::Regular : RuleClass::Increasing;
        return minimum ? RuleClass::Minimum : RuleClass::General;
    }
};

Hypotheses testHypotheses(const Rule& rule, Heap lastHeap, const Progress& progress)
{
    constexpr Heap heapsPerRead = 1024;
    Hypotheses held;
    std::vector<Bounds> block;
    for (Heap heap = 1; heap <= lastHeap && held.firstThatFits() != RuleClass::General;) {
        progress.report(heap, lastHeap);
        block.resize(static_cast<std::size_t>(std::min(heapsPerRead, lastHeap - heap + 1)));
        rule.read(heap, block, progress.quiet());
        for (const Bounds bounds : block) held.admit(heap++, bounds);
    }
    return held;
}

bool minIsAlwaysOne(const Rule& rule)
{
    const auto periodic = rule.shape(Bound::Min).periodic;
    return periodic && periodic->largest <= 1;
}

std::optional<Heap> constantOf(const Shape& shape)
{
    if (!shape.periodic || shape.periodic->period != 1) return std::nullopt;
    return shape.periodic->largest;
}

} // namespace

std::string_view nameOf(RuleClass ruleClass)
{
    switch (ruleClass) {
    case RuleClass::Regular: return "regular";
    case RuleClass::Increasing: return "increasing";
    case RuleClass::Minimum: return "minimum";
    case RuleClass::General: break;
    }
    return "general";
}

Classification classifyRule(const Rule& rule, Heap lastHeap, const Progress& progress)
{
    const Hypotheses held = testHypotheses(rule, lastHeap, progress);
    Classification found{.ruleClass = held.firstThatFits(), .firstFall = held.firstFall};
    found.hasPartner =
        found.ruleClass == RuleClass::Regular || (found.ruleClass == RuleClass::Minimum && held.regularMin);

    // From an unedited last heap on, the formulas alone decide.
    const bool formulasDecide = lastHeap > std::max<Heap>(0, rule.edits().lastHeap());
    const Shape max = rule.shape(Bound::Max);
    const bool neverFalls = max.atLeastHeap || (max.linear && max.linear->slope >= 0);
    const bool neverJumps = max.atLeastHeap || (max.linear && max.linear->slope <= max.linear->divisor);
    found.increasesForEver = held.increasing && formulasDecide && minIsAlwaysOne(rule) && neverFalls;

    const bool isProved = found.ruleClass == RuleClass::General ||
                          (found.ruleClass == RuleClass::Minimum && formulasDecide && max.atLeastHeap) ||
                          (found.increasesForEver && (neverJumps || !held.regular));
    found.certainty = isProved ? Certainty::Proved : Certainty::Observed;
    return found;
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

std::optional<Heap> josephusStep(const Rule& rule)
{
    const auto max = rule.shape(Bound::Max).linear;
    if (!max || max->slope <= 0 || !minIsAlwaysOne(rule) || !rule.edits().empty()) return std::nullopt;
    const bool isFraction = max->divisor % max->slope == 0 && max->offset >= 0 && max->offset < max->slope;
    return isFraction && max->divisor > max->slope ? std::optional(max->divisor / max->slope) : std::nullopt;
}

} // namespace grundyscope
