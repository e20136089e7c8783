#include "core/formula/exact/closed_form.h"

#include "core/formula/exact/big_whole.h"
#include "core/formula/exact/real.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace grundyscope::formulas {
namespace {

using MaybeForm = std::optional<ClosedForm>;
using AtomKind = ClosedForm::Atom::Kind;

/// Bounds the work of each rule. The longest number that a formula may hold has half as many.
constexpr std::size_t mostFormBits = 70'000;

std::size_t lengthOf(const mpq_class& x)
{
    return std::max(mpz_sizeinbase(x.get_num_mpz_t(), 2), mpz_sizeinbase(x.get_den_mpz_t(), 2));
}

bool isShortForm(const ClosedForm& x)
{
    return std::max({lengthOf(x.offset), lengthOf(x.factor), lengthOf(x.atom.argument)}) <= mostFormBits;
}

ClosedForm scaledForm(const ClosedForm& x, const mpq_class& by)
{
    return {x.offset * by, x.factor * by, x.atom};
}

/// base^exponent, for base > 0.
MaybeForm rootForm(const mpq_class& base, const mpq_class& exponent)
{
    if (const auto exact = exactPower(base, exponent)) return ClosedForm{*exact};
    constexpr int highestDegree = 1000;
    // A power that was only too long to write out would pass for an irrational one.
    if (exponent.get_den() > highestDegree || exactPower(base, 1 / mpq_class(exponent.get_den()))) return std::nullopt;
    const mpz_class whole = floorOf(exponent);
    const auto factor = exactPower(base, whole);
    const auto radicand = exactPower(base, mpq_class(exponent - whole).get_num());
    if (!factor || !radicand) return std::nullopt;
    return ClosedForm{0, *factor, {AtomKind::Root, *radicand, exponent.get_den()}};
}

/// The fraction r with x = base^r, if there is one and it shows quickly. Requires x > 0, and 0 < base ≠ 1.
std::optional<mpq_class> exponentOf(const mpq_class& x, mpq_class base)
{
    if (x == 1) return 0;
    if (x < 1 || base < 1) {
        const auto mirrored = x < 1 ? exponentOf(1 / x, base) : exponentOf(x, 1 / base);
        return mirrored ? std::optional<mpq_class>(-*mirrored) : std::nullopt;
    }

    constexpr std::size_t highestRoot = 64;
    unsigned long degree = 1;
    for (unsigned long root = 2; root <= std::min(lengthOf(base), highestRoot); ++root)
        for (; const auto smaller = exactPower(base, mpq_class(1, root)); degree *= root) base = *smaller;

    mpz_class rest;
    const mpq_class times = mpz_remove(rest.get_mpz_t(), x.get_num_mpz_t(), base.get_num_mpz_t());
    return rest == 1 && exactPower(base, times) == x ? std::optional<mpq_class>(times / degree) : std::nullopt;
}

/// Requires x > 0, and a base as in Atom::order.
ClosedForm logarithmForm(const mpq_class& x, const mpq_class& base)
{
    if (x == 1) return {};
    if (const auto exact = base != 0 ? exponentOf(x, base) : std::nullopt) return {*exact};
    return {0, 1, {AtomKind::Log, x, base}};
}

/// The fraction r with x = r · y, for two atoms.
std::optional<mpq_class> ratioOfAtoms(const ClosedForm::Atom& x, const ClosedForm::Atom& y)
{
    if (x == y) return 1;
    if (x.kind != y.kind || x.order != y.order) return std::nullopt;
    if (x.kind == AtomKind::Root) return exactPower(x.argument / y.argument, 1 / x.order);
    return x.kind == AtomKind::Log ? exponentOf(x.argument, y.argument) : std::nullopt;
}

MaybeForm sumOfForms(const ClosedForm& x, const ClosedForm& y)
{
    if (y.isFraction()) return ClosedForm{x.offset + y.offset, x.factor, x.atom};
    if (x.isFraction()) return sumOfForms(y, x);
    if (const auto ratio = ratioOfAtoms(x.atom, y.atom))
        return ClosedForm{x.offset + y.offset, x.factor * *ratio + y.factor, y.atom};

    if (x.atom.kind != AtomKind::Log || y.atom.kind != AtomKind::Log || x.atom.order != y.atom.order)
        return std::nullopt;
    const auto power = exactPower(y.atom.argument, y.factor / x.factor);
    if (!power) return std::nullopt;
    return sumOfForms(scaledForm(logarithmForm(x.atom.argument * *power, x.atom.order), x.factor),
                      {x.offset + y.offset});
}

ClosedForm powerOfE(const mpq_class& exponent)
{
    return exponent == 0 ? ClosedForm{1} : ClosedForm{0, 1, {AtomKind::Exp, exponent}};
}

MaybeForm productOfForms(const ClosedForm& x, const ClosedForm& y)
{
    if (y.isFraction()) return scaledForm(x, y.offset);
    if (x.isFraction()) return scaledForm(y, x.offset);
    if (const auto ratio = x.hasSquareRoot() ? ratioOfAtoms(x.atom, y.atom) : std::nullopt) {
        const mpq_class factor = x.factor * *ratio;
        return ClosedForm{x.offset * y.offset + factor * y.factor * y.atom.argument,
                          x.offset * y.factor + factor * y.offset, y.atom};
    }
    if (x.isPure(AtomKind::Pi) && y.isPure(AtomKind::OverPi)) return ClosedForm{x.factor * y.factor};
    if (x.isPure(AtomKind::OverPi) && y.isPure(AtomKind::Pi)) return ClosedForm{x.factor * y.factor};
    if (x.isPure(AtomKind::Exp) && y.isPure(AtomKind::Exp))
        return scaledForm(powerOfE(x.atom.argument + y.atom.argument), x.factor * y.factor);
    if (!x.isPure(AtomKind::Root) || !y.isPure(AtomKind::Root)) return std::nullopt;

    const mpq_class degree = lcm(x.atom.order.get_num(), y.atom.order.get_num());
    const auto left = exactPower(x.atom.argument, degree / x.atom.order);
    const auto right = exactPower(y.atom.argument, degree / y.atom.order);
    const MaybeForm root = left && right ? rootForm(*left * *right, 1 / degree) : std::nullopt;
    return root ? MaybeForm(scaledForm(*root, x.factor * y.factor)) : std::nullopt;
}

MaybeForm reciprocalForm(const ClosedForm& x)
{
    if (x.isFraction()) return x.offset != 0 ? MaybeForm(ClosedForm{1 / x.offset}) : std::nullopt;
    if (x.hasSquareRoot()) {
        const mpq_class norm = x.offset * x.offset - x.factor * x.factor * x.atom.argument;
        return norm != 0 ? MaybeForm(ClosedForm{x.offset / norm, -x.factor / norm, x.atom}) : std::nullopt;
    }
    if (x.isPure(AtomKind::Pi)) return ClosedForm{0, 1 / x.factor, {AtomKind::OverPi}};
    if (x.isPure(AtomKind::OverPi)) return ClosedForm{0, 1 / x.factor, {AtomKind::Pi}};
    if (x.isPure(AtomKind::Exp)) return scaledForm(powerOfE(-x.atom.argument), 1 / x.factor);
    if (!x.isPure(AtomKind::Root)) return std::nullopt;
    return ClosedForm{0, 1 / x.factor, {AtomKind::Root, 1 / x.atom.argument, x.atom.order}};
}

MaybeForm quotientOfForms(const ClosedForm& x, const ClosedForm& y)
{
    if (const MaybeForm reciprocal = reciprocalForm(y)) return productOfForms(x, *reciprocal);
    if (x.isFraction() || y.isFraction()) return std::nullopt;
    if (x.isPure(AtomKind::Log) && y.isPure(AtomKind::Log) && x.atom.order == y.atom.order)
        return scaledForm(logarithmForm(x.atom.argument, y.atom.argument), x.factor / y.factor);
    // A logarithm to a long base may be a fraction that did not show, and y with it zero.
    const bool mayBeZero = y.atom.kind == AtomKind::Log && y.offset != 0;
    if (!mayBeZero && x.atom == y.atom && x.offset * y.factor == y.offset * x.factor)
        return ClosedForm{x.factor / y.factor};
    return std::nullopt;
}

MaybeForm exponentialForm(const ClosedForm& x)
{
    if (x.isFraction()) return powerOfE(x.offset);
    return x.isPure(AtomKind::Log) && x.atom.order == 0 ? rootForm(x.atom.argument, x.factor) : std::nullopt;
}

MaybeForm wholePowerOfForm(const ClosedForm& x, long exponent)
{
    if (exponent == 0) return ClosedForm{1};
    if (exponent == 1) return x;
    const MaybeForm part = exponent < 0 ? reciprocalForm(x) : wholePowerOfForm(x, exponent / 2);
    if (!part || !isShortForm(*part)) return std::nullopt;
    if (exponent < 0) return wholePowerOfForm(*part, -exponent);
    MaybeForm square = productOfForms(*part, *part);
    return square && exponent % 2 != 0 ? productOfForms(*square, x) : square;
}

/// x^degree for a positive multiple of a root, which is a fraction.
std::optional<mpq_class> radicandOf(const ClosedForm& x)
{
    if (!x.isPure(AtomKind::Root) || x.factor < 0) return std::nullopt;
    const auto power = exactPower(x.factor, x.atom.order);
    return power ? std::optional<mpq_class>(*power * x.atom.argument) : std::nullopt;
}

MaybeForm powerOfFraction(const mpq_class& base, const ClosedForm& exponent)
{
    if (exponent.isFraction() && base < 0 && exponent.offset.get_den() % 2 != 0) {
        const MaybeForm size = rootForm(-base, exponent.offset);
        return size ? MaybeForm(scaledForm(*size, exponent.offset.get_num() % 2 == 0 ? 1 : -1)) : std::nullopt;
    }
    if (base <= 0) return std::nullopt;
    if (base == 1) return ClosedForm{1};
    if (exponent.isFraction()) return rootForm(base, exponent.offset);
    if (exponent.atom.kind != AtomKind::Log || exponent.atom.order == 0) return std::nullopt;

    const auto ratio = exponentOf(base, exponent.atom.order);
    const MaybeForm left = ratio ? rootForm(exponent.atom.argument, exponent.factor * *ratio) : std::nullopt;
    const MaybeForm right = left ? rootForm(base, exponent.offset) : std::nullopt;
    return right ? productOfForms(*left, *right) : std::nullopt;
}

MaybeForm powerOfForms(const ClosedForm& base, const ClosedForm& exponent)
{
    if (base.isFraction()) return powerOfFraction(base.offset, exponent);
    if (base.isPure(AtomKind::Exp) && base.factor == 1)
        return exponentialForm(scaledForm(exponent, base.atom.argument));
    if (const auto radicand = radicandOf(base))
        return powerOfFraction(*radicand, scaledForm(exponent, 1 / base.atom.order));

    const bool isSmallWhole =
        exponent.isFraction() && exponent.offset.get_den() == 1 && abs(exponent.offset) < bigOf(mostFormBits);
    return isSmallWhole ? wholePowerOfForm(base, exponent.offset.get_num().get_si()) : std::nullopt;
}

MaybeForm logarithmOfForm(const ClosedForm& x, const mpq_class& base)
{
    if (x.isFraction()) return x.offset > 0 ? MaybeForm(logarithmForm(x.offset, base)) : std::nullopt;
    if (x.isPure(AtomKind::Exp) && x.factor == 1 && base == 0) return ClosedForm{x.atom.argument};
    const auto radicand = radicandOf(x);
    return radicand ? MaybeForm(scaledForm(logarithmForm(*radicand, base), 1 / x.atom.order)) : std::nullopt;
}

/// Whole roots decide the floor of offset + factor · root, however near to a whole number it comes.
MaybeForm floorOfForm(const ClosedForm& x)
{
    if (x.isFraction() || x.atom.kind != AtomKind::Root) return std::nullopt;
    const auto radicand = radicandOf({0, abs(x.factor) * x.offset.get_den(), x.atom});
    if (!radicand) return std::nullopt;
    mpz_class root = floorOf(*radicand);
    mpz_root(root.get_mpz_t(), root.get_mpz_t(), x.atom.order.get_num().get_ui());
    if (x.factor < 0) root = -root - 1;
    return ClosedForm{floorOf(mpq_class(x.offset.get_num() + root) / x.offset.get_den())};
}

/// An angle in twelfths of π, and its squared sine in quarters.
struct SpecialAngle {
    int twelfths;
    int quarters;
};
constexpr auto specialAngles = std::to_array<SpecialAngle>({{0, 0}, {2, 1}, {3, 2}, {4, 3}, {6, 4}});

/// sin(x + π · shift/12).
MaybeForm sineForm(const ClosedForm& x, int shift)
{
    if (x.offset != 0 || (!x.isFraction() && x.atom.kind != AtomKind::Pi)) return std::nullopt;
    const mpq_class twelfths = 12 * x.factor + shift;
    if (twelfths.get_den() != 1) return std::nullopt;
    const auto turn = static_cast<int>(mpz_fdiv_ui(twelfths.get_num_mpz_t(), 24));
    for (const SpecialAngle& angle : specialAngles) {
        if (angle.twelfths != std::min(turn % 12, 12 - turn % 12)) continue;
        if (angle.quarters == 0) return ClosedForm{};
        return scaledForm(*rootForm(angle.quarters, mpq_class(1, 2)), mpq_class(turn < 12 ? 1 : -1, 2));
    }
    return std::nullopt;
}

MaybeForm angleForm(const ClosedForm& x, bool isOfTangent)
{
    if (!x.isFraction() && (!x.hasSquareRoot() || x.offset != 0)) return std::nullopt;
    const mpq_class square = x.offset * x.offset + x.factor * x.factor * x.atom.argument;
    const mpq_class squaredSine = isOfTangent ? square / (1 + square) : square;
    for (const SpecialAngle& angle : specialAngles)
        if (4 * squaredSine == angle.quarters)
            return ClosedForm{0, mpq_class(sgn(x.offset + x.factor) * angle.twelfths) / 12, {}};
    return std::nullopt;
}

MaybeForm comparisonForm(const ClosedForm& x, const ClosedForm& y, bool asksIfEqual)
{
    const MaybeForm difference = sumOfForms(x, scaledForm(y, -1));
    if (!difference) return std::nullopt;
    if (asksIfEqual)
        return difference->isFraction() ? MaybeForm(ClosedForm{difference->offset == 0 ? 1 : 0}) : std::nullopt;
    const MaybeForm rounded = difference->isFraction() ? difference : floorOfForm(*difference);
    return rounded ? MaybeForm(ClosedForm{rounded->offset < 0 ? 1 : 0}) : std::nullopt;
}

MaybeForm remainderForm(const ClosedForm& x, const ClosedForm& y)
{
    const MaybeForm quotient = quotientOfForms(x, y);
    const MaybeForm times = quotient && !quotient->isFraction() ? floorOfForm(*quotient) : quotient;
    return times ? sumOfForms(x, scaledForm(y, -floorOf(times->offset))) : std::nullopt;
}

MaybeForm formOfOperation(Operation operation, const ClosedForm& x, const ClosedForm& y)
{
    switch (operation) {
    case Operation::Pi: return ClosedForm{0, 1, {}};
    case Operation::Add: return sumOfForms(x, y);
    case Operation::Subtract: return sumOfForms(x, scaledForm(y, -1));
    case Operation::Negate: return scaledForm(x, -1);
    case Operation::Multiply: return productOfForms(x, y);
    case Operation::Divide: return quotientOfForms(x, y);
    case Operation::Modulo: return remainderForm(x, y);
    case Operation::Power: return powerOfForms(x, y);
    case Operation::Less: return comparisonForm(x, y, false);
    case Operation::Equal: return comparisonForm(x, y, true);
    case Operation::Floor: return floorOfForm(x);
    case Operation::Sqrt: return powerOfForms(x, {mpq_class(1, 2)});
    case Operation::Exp: return exponentialForm(x);
    case Operation::Log: return logarithmOfForm(x, 0);
    case Operation::Log2: return logarithmOfForm(x, 2);
    case Operation::Sin: return sineForm(x, 0);
    case Operation::Cos: return sineForm(x, 6);
    case Operation::Asin: return angleForm(x, false);
    case Operation::Atan: return angleForm(x, true);
    default: return std::nullopt;
    }
}

std::string signedText(const mpz_class& number)
{
    return (number < 0 ? "−" : "") + mpz_class(abs(number)).get_str();
}

/// offset + factor·√radicand.
std::string surdText(const mpq_class& offset, mpq_class factor, unsigned long radicand)
{
    for (unsigned long root = 2; root * root <= radicand; ++root)
        for (; radicand % (root * root) == 0; radicand /= root * root) factor *= root;

    // φ^k = (L + F√5)/2 for the Lucas and Fibonacci numbers of k, and its reciprocal is ±(L − F√5)/2.
    long lucas = 1, fibonacci = 1, sign = -1;
    for (std::string name : {"φ", "φ²", "φ³", "φ⁴"}) {
        if (radicand == 5 && 2 * offset == lucas && 2 * factor == fibonacci) return name;
        if (radicand == 5 && 2 * offset == sign * lucas && 2 * factor == -sign * fibonacci) return "1/" + name;
        std::tie(lucas, fibonacci, sign) = std::tuple((lucas + 5 * fibonacci) / 2, (lucas + fibonacci) / 2, -sign);
    }

    const mpz_class divisor = lcm(offset.get_den(), factor.get_den());
    const mpz_class whole = mpq_class(offset * divisor).get_num();
    const mpz_class times = mpq_class(factor * divisor).get_num();
    const std::string root = (abs(times) == 1 ? "" : signedText(abs(times))) + "√" + std::to_string(radicand);
    const std::string over = divisor == 1 ? "" : "/" + divisor.get_str();
    if (times == 0) return signedText(whole) + over;
    if (whole == 0) return (times < 0 ? "−" : "") + root + over;

    const std::string sum = whole < 0 && times > 0 ? root + " − " + signedText(-whole)
                                                   : signedText(whole) + (times < 0 ? " − " : " + ") + root;
    return divisor == 1 ? sum : "(" + sum + ")" + over;
}

} // namespace

std::string textOf(const ClosedForm& x)
{
    if (x.isFraction()) return surdText(x.offset, 0, 1);
    const auto& [kind, argument, order] = x.atom;
    const mpz_class radicand = argument.get_num() * argument.get_den(); // √(p/q) = √(pq)/q.
    if (x.hasSquareRoot() && radicand <= 1'000'000'000)
        return surdText(x.offset, x.factor / argument.get_den(), radicand.get_ui());

    const bool isOfE = kind == AtomKind::Exp && abs(argument) == 1;
    if (x.offset != 0 || x.factor < 0 || (!isOfE && kind != AtomKind::Pi && kind != AtomKind::OverPi)) return {};
    const std::string name = isOfE ? "e" : "π", above = x.factor.get_num().get_str(),
                      below = x.factor.get_den().get_str();
    if (kind == AtomKind::OverPi || argument == -1)
        return above + "/" + (below == "1" ? name : "(" + below + name + ")");
    return (above == "1" ? "" : above) + name + (below == "1" ? "" : "/" + below);
}

std::optional<ClosedForm> closedFormOf(Operation operation, const ClosedForm& x, const ClosedForm& y)
{
    MaybeForm form = formOfOperation(operation, x, y);
    return form && isShortForm(*form) ? form : std::nullopt;
}

} // namespace grundyscope::formulas
