#include "core/analysis/findings/theorem_checks.h"

#include "core/sequence/patterns/recurrence_search.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace grundyscope {
namespace {

bool differ(std::optional<bool> one, std::optional<bool> other)
{
    return one && other && *one != *other;
}

} // namespace

bool refute(const Theorems& theorems, const Period& period)
{
    return differ(theorems.newValuesEnd, period.saltus == 0) ||
           (theorems.repeatsEnd == true && period.saltus < period.length) ||
           (theorems.repeatsEnd == false && period.saltus == period.length && period.length == 1);
}

bool refute(const Theorems& theorems, FractalVerdict verdict)
{
    return differ(theorems.newValuesEnd, verdict == FractalVerdict::FewValues) ||
           differ(theorems.repeatsEnd, verdict == FractalVerdict::FewRepeats);
}

bool refute(const Theorems& theorems, std::span<const Recurrence> recurrences)
{
    const auto isClosedForm = [](const Recurrence& guess) { return guess.factor == 0; };
    const auto isConstant = [](const Recurrence& guess) { return guess.factor == 0 && guess.added.slope == 0; };
    const auto climbs = [](const Recurrence& guess) { return guess.added.slope > 0; };
    if (theorems.newValuesEnd == true && std::ranges::any_of(recurrences, climbs)) return true;
    if (theorems.repeatsEnd == true && std::ranges::any_of(recurrences, isConstant)) return true;

    // A period is ruled out by gaps that grow between the heaps of one value, which no constant class can have.
    const bool isNeverPeriodic = theorems.period && !theorems.period->fact;
    return isNeverPeriodic && (std::ranges::any_of(recurrences, isConstant) ||
                               (coverAllHeaps(recurrences) && std::ranges::all_of(recurrences, isClosedForm)));
}

bool refute(const Theorems& theorems, const FractalScale& scale)
{
    const bool needsNewValues = scale.values != FractalScale::Values::Unchanged || scale.dropsTopRay;
    return theorems.repeatsEnd == true || (theorems.newValuesEnd == true && needsNewValues);
}

/// A proved growth is that from one losing heap, or from one run of them, to the next.
bool refute(const Theorems& theorems, const LosingRecurrence& recurrence)
{
    if (theorems.repeatsEnd == true) return true;
    // A fractal is proved from a max that grows without bound, and the gaps between the losing heaps grow with it.
    const bool hasBoundedGaps =
        recurrence.added > 0 && recurrence.last + recurrence.earlier == 1 && recurrence.last < 2;
    if (!theorems.growth)
        return hasBoundedGaps && theorems.fractal && theorems.fractal->fact == FractalVerdict::Fractal;
    const auto fits = [&](double run) {
        return std::abs(std::pow(recurrence.growth(), run) / theorems.growth->factor - 1) < 1e-13;
    };
    return !fits(1) && !fits(2);
}

/// The losing heaps are part of the picture, so it can repeat only at a power of their growth.
bool fitsGrowth(const FractalScale& scale, const LosingGrowth& growth)
{
    const double power = std::max(1.0, std::round(std::log(scale.factor) / std::log(growth.factor)));
    return !(std::abs(scale.factor / std::pow(growth.factor, power) - 1) > 0.01);
}

bool mustPart(const Theorems& ours, const Theorems& theirs, TermSeries series)
{
    if (ours.growth && theirs.growth && std::abs(ours.growth->factor / theirs.growth->factor - 1) > 1e-13) return true;
    if ((ours.growth && theirs.valueOf) || (ours.valueOf && theirs.growth)) return true;
    if (series == TermSeries::Zeros) return theirs.growth && ours.newValuesEnd == true;
    if (differ(ours.newValuesEnd, theirs.newValuesEnd) || differ(ours.repeatsEnd, theirs.repeatsEnd)) return true;
    if (!ours.period || !theirs.period) return false;

    const auto cycleOf = [](const std::optional<Period>& period) {
        return period ? std::pair(period->length, period->saltus) : std::pair<Heap, Nimber>();
    };
    return cycleOf(ours.period->fact) != cycleOf(theirs.period->fact);
}

} // namespace grundyscope
