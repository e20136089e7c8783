#include "core/formula/forms/estimate.h"

#include "core/formula/exact/real.h"

#include <algorithm>

namespace grundyscope::formulas {
namespace {

/// L = ln n + this.
constexpr int logarithmShift = 3;

RationalRange coefficientIn(const Estimate& x, const Exponents& scale)
{
    const auto found = x.terms.find(scale);
    return found == x.terms.end() ? RationalRange{} : found->second;
}

template <class Join> Estimate joinedByScale(const Estimate& x, const Estimate& y, Join join)
{
    Estimate joined;
    for (const auto& [scale, coefficient] : x.terms) joined.add(scale, join(coefficient, coefficientIn(y, scale)));
    for (const auto& [scale, coefficient] : y.terms)
        if (!x.terms.contains(scale)) joined.add(scale, join(RationalRange{}, coefficient));
    return joined;
}

/// The largest term that counts towards the lower end of x.
auto leadingFromBelow(const Estimate& x)
{
    return std::find_if(x.terms.rbegin(), x.terms.rend(), [](const auto& term) { return term.second.low != 0; });
}

/// The logarithm of the largest value of e^(ax)·x^b for x ≥ from ≥ 1. Requires a < 0, or a = 0 and b ≤ 0.
double logarithmOfPeak(double a, double b, double from)
{
    const double x = b > 0 ? std::max(from, b / -a) : from;
    return a * x + b * std::log(x);
}

/// A short fraction at or below an end of a range of exponents. Short ones keep the doubles of largestRatio exact
/// enough.
mpq_class exponentBelow(const mpq_class& exponent)
{
    constexpr int finest = 4096;
    if (abs(exponent) > 64) throw NothingProved();
    return exponent.get_den() <= finest ? exponent : mpq_class(floorOf(exponent * finest)) / finest;
}

/// The smallest and the largest scale with exponents in these ranges.
std::pair<Exponents, Exponents> scalesAround(const std::array<RationalRange, 3>& exponents)
{
    std::pair<Exponents, Exponents> scales;
    for (std::size_t i = 0; i < exponents.size(); ++i) {
        scales.first[i] = exponentBelow(exponents[i].low);
        scales.second[i] = -exponentBelow(-exponents[i].high);
    }
    return scales;
}

} // namespace

Estimate Estimate::of(const RationalRange& constant, const Exponents& scale)
{
    Estimate estimate;
    estimate.add(scale, constant);
    return estimate;
}

void Estimate::add(const Exponents& scale, const RationalRange& coefficient)
{
    RationalRange& sum = terms[scale];
    sum = sum + coefficient;
    if (sum.is(0)) terms.erase(scale);
}

std::optional<RationalRange> Estimate::constant() const
{
    return terms.size() == terms.count({}) ? std::optional(coefficientIn(*this, {})) : std::nullopt;
}

bool Estimate::tendsToInfinity() const
{
    const auto leading = leadingFromBelow(*this);
    return leading != terms.rend() && leading->second.low > 0 && Exponents{} < leading->first;
}

bool Estimate::isBoundedAbove() const
{
    const Estimate opposite = -*this;
    const auto leading = leadingFromBelow(opposite);
    return leading == opposite.terms.rend() || leading->second.low > 0 || leading->first <= Exponents{};
}

Estimate operator-(const Estimate& x)
{
    Estimate opposite = x;
    for (auto& [scale, coefficient] : opposite.terms) coefficient = -coefficient;
    return opposite;
}

Estimate operator+(Estimate x, const Estimate& y)
{
    for (const auto& [scale, coefficient] : y.terms) x.add(scale, coefficient);
    return x;
}

Estimate operator-(const Estimate& x, const Estimate& y)
{
    return -y + x;
}

Estimate operator*(const RationalRange& factor, const Estimate& x)
{
    Estimate product;
    for (const auto& [scale, coefficient] : x.terms) product.add(scale, factor * coefficient);
    return product;
}

Estimate hullOf(const Estimate& x, const Estimate& y)
{
    return joinedByScale(x, y, [](const RationalRange& one, const RationalRange& other) { return hullOf(one, other); });
}

Estimate between(const Estimate& lower, const Estimate& upper)
{
    return joinedByScale(lower, upper, [](const RationalRange& below, const RationalRange& above) {
        return RationalRange{below.low, std::max(below.low, above.high)};
    });
}

mpq_class Estimator::largestRatio(const Exponents& smaller, const Exponents& larger) const
{
    const auto difference = [&](std::size_t i) { return mpq_class(smaller[i] - larger[i]).get_d(); };
    const double ofHeap = difference(0);
    const double ofL = difference(1);
    const double ofM = difference(2);
    const double firstL = std::log(firstHeap_) + logarithmShift;
    const double firstM = std::log(firstL);

    // n = e^(L − 3), L = e^M, and 1 < M < L.
    const double logarithm = ofHeap == 0 ? logarithmOfPeak(ofL, ofM, firstM)
                                         : logarithmOfPeak(ofHeap, ofL + std::max(ofM, 0.0), firstL) -
                                               ofHeap * logarithmShift + std::min(ofM, 0.0) * std::log(firstM);
    constexpr double roundingMargin = 1e-9;
    constexpr double widest = 200;
    if (!(logarithm < widest)) throw NothingProved();
    return std::exp(std::max(logarithm, -widest) + roundingMargin);
}

Estimator::Term Estimator::termBelow(const Estimate& x) const
{
    auto term = leadingFromBelow(x);
    if (term == x.terms.rend()) return {};
    Term below{term->first, term->second.low};
    while (++term != x.terms.rend())
        if (term->second.low < 0) below.coefficient += term->second.low * largestRatio(term->first, below.scale);
    return below;
}

Estimator::Term Estimator::termAbove(const Estimate& x) const
{
    const Term opposite = termBelow(-x);
    return {opposite.scale, -opposite.coefficient};
}

std::optional<mpq_class> Estimator::least(const Estimate& x) const
{
    const auto [scale, coefficient] = termBelow(x);
    if (scale == Exponents{}) return coefficient;
    if (scale < Exponents{}) return coefficient >= 0 ? mpq_class(0) : mpq_class(coefficient * largestRatio(scale, {}));
    if (coefficient < 0) return std::nullopt;
    return mpq_class(coefficient / largestRatio({}, scale));
}

std::optional<mpq_class> Estimator::greatest(const Estimate& x) const
{
    const std::optional<mpq_class> opposite = least(-x);
    return opposite ? std::optional(mpq_class(-*opposite)) : std::nullopt;
}

Estimate Estimator::withPlainSign(const Estimate& x) const
{
    const Term below = termBelow(x);
    const Term above = termAbove(x);
    const Estimate lower = Estimate::of(RationalRange::exactly(below.coefficient), below.scale);
    const Estimate upper = Estimate::of(RationalRange::exactly(above.coefficient), above.scale);
    if (below.coefficient >= 0) return between(lower, upper);
    return above.coefficient <= 0 ? -between(-upper, -lower) : x;
}

Estimate Estimator::shortened(Estimate x) const
{
    constexpr std::size_t mostTerms = 6;
    while (x.terms.size() > mostTerms) {
        const auto smallest = x.terms.extract(x.terms.begin());
        const Exponents next = x.terms.begin()->first;
        x.add(next, smallest.mapped() * RationalRange{0, largestRatio(smallest.key(), next)});
    }
    return x;
}

Estimate Estimator::product(const Estimate& x, const Estimate& y) const
{
    Estimate sum;
    for (const auto& [one, factor] : x.terms) {
        for (const auto& [other, coefficient] : y.terms) {
            const Exponents scale{one[0] + other[0], one[1] + other[1], one[2] + other[2]};
            const auto isLong = [](const mpq_class& e) { return abs(e) > 64 || e.get_den() > 1 << 30; };
            if (std::ranges::any_of(scale, isLong)) throw NothingProved();
            sum.add(scale, factor * coefficient);
        }
    }
    return shortened(std::move(sum));
}

Estimate Estimator::power(const Estimate& base, const RationalRange& exponent) const
{
    const Term below = termBelow(base);
    const bool rises = exponent.low > 0;
    if (below.coefficient < 0 || (!rises && (exponent.high >= 0 || below.coefficient == 0))) throw NothingProved();

    const auto raised = [&](const Term& term, bool isUpper) {
        if (term.coefficient == 0) return Estimate{};
        const auto times = [&](std::size_t i) { return RationalRange::exactly(term.scale[i]) * exponent; };
        const auto [smallest, largest] = scalesAround({times(0), times(1), times(2)});
        return Estimate::of(powerOf(RationalRange::exactly(term.coefficient), exponent), isUpper ? largest : smallest);
    };
    const Term above = termAbove(base);
    return between(raised(rises ? below : above, false), raised(rises ? above : below, true));
}

Estimate Estimator::logarithm(const Estimate& x) const
{
    const auto ofTerm = [](const Term& term) {
        const auto& [ofHeap, ofL, ofM] = term.scale;
        Estimate sum = Estimate::of(logarithmOf(RationalRange::exactly(term.coefficient)));
        sum.add({}, RationalRange::exactly(-ofHeap * logarithmShift));
        sum.add({0, 1, 0}, RationalRange::exactly(ofHeap));
        sum.add({0, 0, 1}, RationalRange::exactly(ofL) + RationalRange::exactly(ofM) * RationalRange{0, 1});
        return sum;
    };
    return between(ofTerm(termBelow(x)), ofTerm(termAbove(x)));
}

Estimate Estimator::exponential(Estimate x) const
{
    // e^(aL + bM) = n^a·L^b·e^(3a).
    const RationalRange ofHeap = coefficientIn(x, {0, 1, 0});
    const RationalRange ofL = coefficientIn(x, {0, 0, 1});
    x.terms.erase({0, 1, 0});
    x.terms.erase({0, 0, 1});
    x.add({}, ofHeap * RationalRange::exactly(logarithmShift));

    const std::optional<mpq_class> low = least(x);
    const std::optional<mpq_class> high = greatest(x);
    if (!high) throw NothingProved();
    const auto [smallest, largest] = scalesAround({ofHeap, ofL, {}});
    constexpr int negligible = -100;
    const bool hasLowerEnd = low && *low > negligible;
    return between(
        hasLowerEnd ? Estimate::of(exponentialOf(RationalRange::exactly(*low)), smallest) : Estimate{},
        Estimate::of(exponentialOf(RationalRange::exactly(std::max<mpq_class>(*high, negligible))), largest));
}

} // namespace grundyscope::formulas
