#include "core/analysis/proof/condition.h"

#include "core/formula/exact/real.h"

#include <algorithm>
#include <array>

namespace grundyscope::proofs {
namespace {

using Form = Condition::Form;

Condition joinedAs(Form form, std::vector<Condition> parts, std::optional<bool> truth = {})
{
    Condition whole{.form = form, .parts = std::move(parts), .truth = truth};
    for (const Condition& part : whole.parts) whole.size += part.size;
    requireModestSize(whole.size);
    return whole;
}

/// A part whose truth is `neutral` changes nothing, and one with the other truth decides all.
Condition listOf(Form form, bool neutral, const std::vector<Condition>& parts)
{
    std::vector<Condition> open, idle;
    for (const Condition& part : parts) {
        if (part.truth == !neutral) return part;
        std::vector<Condition>& kept = part.truth ? idle : open;
        for (const Condition& each : part.form == form ? part.parts : std::vector{part})
            if (part.truth || std::ranges::count(open, each) == 0) kept.push_back(each);
    }
    if (open.empty()) return idle.size() == 1 ? idle.front() : joinedAs(form, std::move(idle), neutral);
    return open.size() == 1 ? open.front() : joinedAs(form, std::move(open));
}

/// Between whole numbers, 2x < 5 is x ≤ 2, and 2x = 5 is 1 = 0.
void putInLowestTerms(Polynomial& difference, Relation& toZero)
{
    if (toZero == Relation::Less) {
        difference = difference + 1;
        toZero = Relation::AtMost;
    }
    if (difference.isConstant()) return;
    const bool isFlipped = toZero != Relation::AtMost && difference.parts().rbegin()->second < 0;
    difference = dividedBy(difference, mpz_class(difference.commonFactor() * (isFlipped ? -1 : 1)));
    const mpq_class constant = difference.constant();
    if (constant.get_den() == 1) return;
    difference = toZero == Relation::AtMost ? difference - constant - formulas::floorOf(-constant) : 1;
}

std::optional<bool> plainTruthOf(const Polynomial& difference, Relation toZero)
{
    const std::optional<mpq_class> least = difference.least(), minusMost = (-difference).least();
    const bool isAbove = least && *least > 0, isBelow = minusMost && *minusMost > 0;
    const bool isNotBelow = least && *least >= 0, isNotAbove = minusMost && *minusMost >= 0;
    const auto truth = [](bool holds, bool fails) { return holds || fails ? std::optional(holds) : std::nullopt; };
    if (toZero == Relation::Less) return truth(isBelow, isNotBelow);
    if (toZero == Relation::AtMost) return truth(isNotAbove, isAbove);
    const bool isZero = isNotAbove && isNotBelow;
    return toZero == Relation::Equal ? truth(isZero, isAbove || isBelow) : truth(isAbove || isBelow, isZero);
}

Relation mirrorOf(Relation relation)
{
    using enum Relation;
    return std::array{Greater, AtLeast, Equal, Unequal, AtMost, Less}.at(static_cast<std::size_t>(relation));
}

Relation oppositeOf(Relation relation)
{
    using enum Relation;
    return std::array{AtLeast, Greater, Unequal, Equal, Less, AtMost}.at(static_cast<std::size_t>(relation));
}

} // namespace

Condition compared(const Polynomial& left, Relation relation, const Polynomial& right)
{
    const bool isMirrored = relation > Relation::Unequal;
    Relation toZero = isMirrored ? mirrorOf(relation) : relation;
    Polynomial difference = isMirrored ? right - left : left - right;
    difference = difference * difference.denominator();
    if (!difference.hasPhi()) putInLowestTerms(difference, toZero);
    return {.form = Form::Comparison,
            .truth = plainTruthOf(difference, toZero),
            .size = 1 + difference.size(),
            .left = left,
            .relation = relation,
            .right = right,
            .difference = std::move(difference),
            .toZero = toZero};
}

Condition allOf(const std::vector<Condition>& parts)
{
    return listOf(Form::All, true, parts);
}

Condition anyOf(const std::vector<Condition>& parts)
{
    return listOf(Form::Any, false, parts);
}

Condition implies(const Condition& premise, const Condition& conclusion)
{
    if (premise.truth == false) return joinedAs(Form::Implies, {premise, conclusion}, true);
    if (premise.truth == true || conclusion.truth == true) return conclusion;
    if (conclusion.form == Form::Implies) return implies(allOf({premise, conclusion.parts[0]}), conclusion.parts[1]);
    return joinedAs(Form::Implies, {premise, conclusion}, premise == conclusion ? std::optional(true) : std::nullopt);
}

Condition iff(const Condition& one, const Condition& other)
{
    if (one.truth && other.truth) return joinedAs(Form::Iff, {one, other}, one.truth == other.truth);
    if (one.truth) return *one.truth ? other : negated(other);
    if (other.truth) return *other.truth ? one : negated(one);
    return joinedAs(Form::Iff, {one, other});
}

Condition negated(const Condition& condition)
{
    const std::vector<Condition>& parts = condition.parts;
    if (condition.form == Form::Comparison)
        return compared(condition.left, oppositeOf(condition.relation), condition.right);
    if (condition.truth) return *condition.truth ? anyOf({}) : allOf({});
    if (condition.form == Form::Implies) return allOf({parts[0], negated(parts[1])});
    if (condition.form == Form::Iff) return iff(parts[0], negated(parts[1]));
    std::vector<Condition> opposites(parts.size());
    std::ranges::transform(parts, opposites.begin(), negated);
    return condition.form == Form::All ? anyOf(opposites) : allOf(opposites);
}

Condition mirrored(Condition comparison)
{
    std::swap(comparison.left, comparison.right);
    comparison.relation = mirrorOf(comparison.relation);
    return comparison;
}

std::vector<Condition> conjunctsOf(const Condition& condition)
{
    if (condition.truth == true) return {};
    return condition.form == Form::All ? condition.parts : std::vector{condition};
}

} // namespace grundyscope::proofs
