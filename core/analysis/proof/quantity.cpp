#include "core/analysis/proof/quantity.h"

#include "core/analysis/proof/evaluation.h"

namespace grundyscope::proofs {
namespace {

constexpr long largestFixedBase = 1 << 20;

void requireForm(bool hasForm)
{
    if (!hasForm) throw NoForm();
}

/// ⌊factor · surd⌋, for a whole factor.
Polynomial floorOfSurd(const Polynomial& factor, Function surd, const Polynomial& radicand)
{
    const bool isPositive = factor.isPlainlyAtLeast(0);
    requireForm(isPositive || (-factor).isPlainlyAtLeast(0));
    if (surd.kind == Kind::Root) {
        const Polynomial square = factor * factor * radicand;
        if (isPositive) return callOf(Kind::Root, square);
        return -choiceOf(atLeast(square, 1), callOf(Kind::Root, square - 1) + 1, 0);
    }
    constexpr long highestPower = 6;
    requireForm(factor.isConstant() && abs(factor.constant()) <= highestPower);
    Polynomial power = 1;
    for (long count = 0; count < abs(factor.constant()); ++count) power = power * radicand;
    return isPositive ? callOf(surd, {power}) : -callOf(surd, {surd.base * power - 1});
}

Quantity fixedPowerOf(const Quantity& base, const mpz_class& exponent)
{
    if (exponent == 0) return {1};
    const Quantity root = fixedPowerOf(base, exponent / 2), square = productOf(root, root);
    return exponent % 2 == 0 ? square : productOf(square, base);
}

} // namespace

const Polynomial& Quantity::polynomial() const
{
    requireForm(isPolynomial());
    return plain;
}

Quantity sumOf(const Quantity& x, const Quantity& y)
{
    if (!x.hasSurd() && !y.hasSurd()) {
        if (x.divisor == y.divisor) return {x.plain + y.plain, x.divisor};
        return {x.plain * y.divisor + y.plain * x.divisor, x.divisor * y.divisor};
    }
    if (!x.hasSurd()) return sumOf(y, x);
    requireForm(y.divisor == 1 && (!y.hasSurd() || (x.surd == y.surd && x.radicand == y.radicand)));
    return {x.plain + y.plain, 1, x.factor + y.factor, x.surd, x.radicand};
}

Quantity productOf(const Quantity& x, const Quantity& y)
{
    if (!x.hasSurd() && !y.hasSurd()) return {x.plain * y.plain, x.divisor * y.divisor};
    if (!x.hasSurd()) return productOf(y, x);
    return {x.plain * y.polynomial(), 1, x.factor * y.plain, x.surd, x.radicand};
}

Quantity negativeOf(const Quantity& x)
{
    return productOf(x, {-1});
}

Quantity ratioOf(const Quantity& x, const Quantity& y, std::vector<Condition>& needs)
{
    if (y.hasSurd()) { // Only a change of base: log(x, 3) is log₂(x)/log₂(3).
        requireForm(y.surd == Function{Kind::Log, 2} && y.plain == 0 && y.factor == 1 && y.radicand.isConstant() &&
                    y.radicand.constant() <= largestFixedBase && x.hasSurd() && x.surd == y.surd && x.plain == 0);
        return {0, 1, x.factor, {Kind::Log, y.radicand.constant().get_num().get_si()}, x.radicand};
    }
    const Polynomial q = y.plain.timesPhi(), p = y.plain - q * phi();
    if (p.isConstant() && q.isConstant()) {
        requireForm(y.plain != 0);
        const Polynomial conjugate = p + q - q * phi();
        return productOf(x, {dividedBy(conjugate * y.divisor, (conjugate * y.plain).constant())});
    }
    requireForm(q == 0);
    const int sign = (-p).isPlainlyAtLeast(0) ? -1 : 1;
    needs.push_back(compared(p * sign, Relation::Greater, 0));
    return productOf(x, {y.divisor * sign, p * sign});
}

Quantity squareRootOf(const Quantity& x, std::vector<Condition>& needs)
{
    requireForm(!x.polynomial().hasPhi());
    needs.push_back(atLeast(x.plain, 0));
    const mpz_class divisor = x.plain.denominator();
    const Polynomial radicand = x.plain * divisor * divisor;
    if (radicand.isConstant() && radicand.constant() >= 0) {
        const mpz_class number = radicand.constant().get_num(), root = sqrt(number),
                        fifth = sqrt(mpz_class(number / 5));
        if (root * root == number) return {dividedBy(root, divisor)};
        if (5 * fifth * fifth == number) return {dividedBy(fifth * (2 * phi() - 1), divisor)};
    }
    return {0, 1, dividedBy(1, divisor), {Kind::Root}, radicand};
}

Quantity raised(const Quantity& base, const Quantity& exponent, std::vector<Condition>& needs)
{
    if (exponent.isFraction()) {
        const mpq_class power = exponent.plain.constant();
        if (power == mpq_class(1, 2)) return squareRootOf(base, needs);
        requireForm(power.get_den() == 1 && abs(power) < 1'000'000);
        const Quantity whole = fixedPowerOf(base, abs(power.get_num()));
        return power < 0 ? ratioOf({1}, whole, needs) : whole;
    }
    requireForm(base.isFraction());
    const mpq_class fraction = base.plain.constant();
    const Polynomial count = wholeOf(exponent, needs);
    if (fraction == -1) return {1 - 2 * remainderOf(count, 2)};
    requireForm(fraction > 0 && fraction.get_num() <= largestFixedBase && fraction.get_den() <= largestFixedBase);

    // An atom has no exponent below 0, so 2^(n−1) is 2^n/2.
    constexpr int mostLifted = 64;
    const mpq_class least = count.least().value_or(0);
    const mpz_class lift = least < 0 && least >= -mostLifted ? mpz_class(-least) : 0;
    needs.push_back(atLeast(count + lift, 0));
    const auto powerOfWhole = [&](const mpz_class& number) {
        const Function power{Kind::Power, number.get_si()};
        return number == 1 ? 1 : dividedBy(callOf(power, {count + lift}), valueOfFunction(power, lift));
    };
    return {powerOfWhole(fraction.get_num()), powerOfWhole(fraction.get_den())};
}

Quantity binaryLogarithmOf(const Polynomial& x)
{
    const Function logarithm{Kind::Log, 2};
    if (x.isConstant() && valueOfFunction({Kind::Popcount}, x.constant().get_num()) == 1)
        return {callOf(logarithm, {x})};
    requireForm(!x.isConstant() || x.constant() > 1);
    return {0, 1, 1, logarithm, x};
}

Polynomial wholeOf(const Quantity& x, std::vector<Condition>& needs)
{
    Polynomial whole = roundedDown(x);
    if (!x.isWhole()) needs.push_back(isEqual({whole}, x));
    return whole;
}

Polynomial roundedDown(const Quantity& x)
{
    if (x.isPolynomial()) return floorOf(x.plain);
    requireForm(!x.plain.hasPhi() && !x.factor.hasPhi());
    const mpz_class scale = lcm(x.plain.denominator(), lcm(x.factor.denominator(), x.divisor.denominator()));
    if (!x.hasSurd()) return callOf({Kind::Quotient}, {x.plain * scale, x.divisor * scale});
    return floorOf(dividedBy(x.plain * scale + floorOfSurd(x.factor * scale, x.surd, x.radicand), scale));
}

Condition isLess(const Quantity& x, const Quantity& y)
{
    if (!x.hasSurd() && !y.hasSurd()) return below(x.plain * y.divisor, y.plain * x.divisor);
    if (y.isWhole()) return below(roundedDown(x), y.plain);
    if (x.isWhole()) return below(x.plain, -roundedDown(negativeOf(y)));
    return below(roundedDown(sumOf(x, negativeOf(y))), 0);
}

Condition isEqual(const Quantity& x, const Quantity& y)
{
    if (!x.hasSurd() && !y.hasSurd()) return equal(x.plain * y.divisor, y.plain * x.divisor);
    return allOf({negated(isLess(x, y)), negated(isLess(y, x))});
}

} // namespace grundyscope::proofs
