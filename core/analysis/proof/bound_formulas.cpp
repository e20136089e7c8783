#include "core/analysis/proof/bound_formulas.h"

#include "core/analysis/proof/translation.h"
#include "core/formula/exact/big_whole.h"
#include "core/rules/bound_reader.h"
#include "core/rules/idle_edits.h"

#include <algorithm>

namespace grundyscope::proofs {
namespace {

constexpr Heap farOut = Heap{1} << 60;

std::optional<TranslatedNumber> translatedBound(const Rule& rule, Bound bound)
{
    if (const std::optional<Heap> constant = constantOf(rule.shape(bound))) return TranslatedNumber{bigOf(*constant)};
    try {
        return translateNumber(rule.formula(bound)->expression(), variable('x'));
    } catch (const OutOfReach&) {
        return std::nullopt;
    }
}

} // namespace

BoundFormulas::BoundFormulas(const Rule& edited, CaseProver& prover)
    : prover_(prover), lastEdit_(edited.edits().lastHeap())
{
    const Rule rule = withoutIdleEdits(edited, prover.effort().progress());
    if (rule.edits().lastHeap() >= limits::lastHeap) throw OutOfReach("its edits have no end");
    unedited_ = rule.edits().lastHeap() + 1;

    const auto where = [&](const Polynomial& value, const Condition& condition) {
        const std::optional<Heap> from = firstHeapFrom(condition);
        return from ? std::optional(FarValues::FarBound{value, *from}) : std::nullopt;
    };
    const std::optional<TranslatedNumber> least = translatedBound(rule, Bound::Min),
                                          most = translatedBound(rule, Bound::Max);
    if (least) min = where(1, allOf({least->isDefined, atMost(least->value, 1)}));
    const bool minIsOne = min.has_value(), allowsAll = rule.shape(Bound::Max).atLeastHeap;
    if (least && !minIsOne) min = where(least->value, allOf({least->isDefined, atLeast(least->value, 1)}));
    if (allowsAll)
        max = {x_, unedited_};
    else if (most)
        max = where(most->value, allOf({most->isDefined, atLeast(most->value, 0), atMost(most->value, x_)}));

    named = (allowsAll && !minIsOne) || !max ? Bound::Min : Bound::Max;
    line = named == Bound::Max && allowsAll ? Shape::Linear{1, 0, 1} : rule.shape(named).linear;
    formula = named == Bound::Max ? max->value : min ? min->value : 1;
    if (most && most->isDefined.truth != true) lowest = 1;
}

Polynomial BoundFormulas::f(const Polynomial& heap) const
{
    return callOf({Kind::Bound}, {heap, Substitution({{'x', heap}})(formula)});
}

std::optional<FarValues::FarBound> BoundFormulas::asRead(Bound bound) const
{
    const std::optional<FarValues::FarBound>& shown = bound == Bound::Min ? min : max;
    if (!shown || lastEdit_ >= limits::lastHeap) return std::nullopt;
    return FarValues::FarBound{shown->value, std::max<Heap>({shown->from, lastEdit_ + 1, bound == Bound::Min ? 1 : 0})};
}

std::optional<Heap> BoundFormulas::regularFrom()
{
    const Polynomial rise = Substitution({{'x', x_ + 1}})(formula) - formula;
    if (named == Bound::Min) return firstHeapFrom(allOf({atMost(rise, 1), atMost(formula + rise, x_ + 1)}));
    return min->value == 1 ? firstHeapFrom(allOf({atLeast(rise, 0), atMost(rise, 1)})) : std::nullopt;
}

bool BoundFormulas::isUnbounded()
{
    return isShownFrom(below(f(x_), f(4 * x_)), bigOf(farOut));
}

bool BoundFormulas::leavesEverMore()
{
    return isShownFrom(atMost(formula, x_ * mpq_class(999'999, 1'000'000)), bigOf(farOut));
}

bool BoundFormulas::isSquareRoot() const
{
    return unedited_ == 0 && formula == callOf(Kind::Root, x_);
}

bool BoundFormulas::isShownFrom(const Condition& condition, const mpz_class& least)
{
    constexpr int samples = 40; // Most formulas that fail do so at once, and then the solver is spared.
    for (int sample = 0; sample < samples; ++sample)
        if (!Evaluation{least + sample}.holds(condition)) return false;
    const Polynomial n = variable('n', least);
    Case open{n, {}, Substitution({{'x', n}})(condition)};
    return prover_.close(open, 0);
}

/// The least heap from which a condition on x is shown to hold, and no cell is edited.
std::optional<Heap> BoundFormulas::firstHeapFrom(const Condition& condition)
{
    if (condition.truth == true) return unedited_;
    for (const Heap beyond : {64, 4096, 1 << 17}) {
        if (!isShownFrom(condition, bigOf(unedited_ + beyond))) continue;
        Heap first = unedited_ + beyond;
        for (; first > unedited_ && Evaluation{bigOf(first - 1)}.holds(condition); --first) prover_.effort().spend(1);
        return first;
    }
    return std::nullopt;
}

} // namespace grundyscope::proofs
