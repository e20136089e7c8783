#include "core/formula/forms/real_slope.h"

#include "core/formula/exact/big_whole.h"
#include "core/formula/exact/exact_evaluator.h"
#include "core/formula/exact/surd.h"
#include "core/formula/forms/growth_form.h"
#include "core/formula/rounded_formula.h"

#include <fmt/format.h>

namespace grundyscope {
namespace formulas {
namespace {

/// factor·π or factor/e, and their like. Only for the text of a slope.
struct NamedMultiple {
    mpq_class factor = 1;
    std::string name{};
    bool divides = false;

    std::string text() const
    {
        const std::string above = factor.get_num().get_str();
        const std::string below = factor.get_den().get_str();
        if (divides)
            return below == "1" ? fmt::format("{}/{}", above, name) : fmt::format("{}/({}{})", above, below, name);
        return (above == "1" ? "" : above) + name + (below == "1" ? "" : "/" + below);
    }
};

/// A real number: always enclosed, and exact where it has no more than one square root.
struct Coefficient {
    RationalRange range{};
    std::optional<Surd> exact = Surd{};
    std::optional<NamedMultiple> named{};

    static Coefficient of(const mpq_class& x) { return {RationalRange::exactly(x), Surd{x}}; }

    const mpq_class* fraction() const { return exact && exact->ofRoot == 0 ? &exact->rational : nullptr; }
    bool isWhole() const { return fraction() != nullptr && fraction()->get_den() == 1; }
    bool isZero() const { return fraction() != nullptr && *fraction() == 0; }
    bool isPositive() const { return exact ? exact->sign() > 0 : range.low > 0; }
    bool isAtLeastZero() const { return exact ? exact->sign() >= 0 : range.low >= 0; }

    /// Whether the enclosure is so narrow beside `size` that its middle can stand for the number in a double.
    bool isSharpBeside(const mpq_class& size) const
    {
        return fraction() != nullptr || (range.high - range.low) * (mpz_class(1) << 60) <= size;
    }

    double nearest() const
    {
        const mpq_class middle = fraction() != nullptr ? *fraction() : (range.low + range.high) / 2;
        return mpfr_get_d(Interval(middle, 128).low, MPFR_RNDN);
    }

    Coefficient plus(const Coefficient& other) const
    {
        if (isZero() || other.isZero()) return isZero() ? other : *this;
        return {range + other.range, ifShort(exact && other.exact ? sumOf(*exact, *other.exact) : std::nullopt)};
    }

    Coefficient times(const Coefficient& other) const
    {
        if (isZero() || other.isZero()) return {};
        Coefficient product{range * other.range,
                            ifShort(exact && other.exact ? productOf(*exact, *other.exact) : std::nullopt)};
        if (const mpq_class* factor = named ? other.fraction() : fraction(); factor != nullptr) {
            product.named = named ? named : other.named;
            if (product.named) product.named->factor *= *factor;
        }
        return product;
    }

    Coefficient minus(const Coefficient& other) const { return plus(other.times(of(-1))); }

    Coefficient reciprocal() const
    {
        Coefficient result{reciprocalOf(range), exact ? exact->reciprocal() : std::nullopt};
        if (named) result.named = {1 / named->factor, named->name, !named->divides};
        return result;
    }

    std::string text() const
    {
        constexpr std::size_t longest = 24;
        const std::string all = exact ? exact->text() : named && named->factor > 0 ? named->text() : "";
        return all.size() <= longest ? all : "";
    }

    static std::optional<Surd> ifShort(std::optional<Surd> x)
    {
        const auto words = [](const mpq_class& part) {
            return mpz_size(part.get_num_mpz_t()) + mpz_size(part.get_den_mpz_t());
        };
        if (x && words(x->rational) + words(x->ofRoot) > 32) x.reset();
        return x;
    }
};

/// slope·n + offset, rounded or not.
struct RoundedLine {
    Coefficient slope{};
    Coefficient offset{};
    std::optional<Rounding> rounding{};

    bool isConstant() const { return slope.isZero() && !rounding; }
    bool hasWholeCoefficients() const { return !rounding && slope.isWhole() && offset.isWhole(); }
};

using MaybeLine = std::optional<RoundedLine>;

MaybeLine scaledLine(const RoundedLine& x, const Coefficient& factor)
{
    RoundedLine line{x.slope.times(factor), x.offset.times(factor), x.rounding};
    if (!x.rounding || factor.range.is(1)) return line;
    line.rounding = x.rounding == Rounding::Down ? Rounding::Up : Rounding::Down;
    return factor.range.is(-1) ? MaybeLine(line) : std::nullopt;
}

MaybeLine sumOfLines(const RoundedLine& x, const RoundedLine& y)
{
    if ((x.rounding && !y.hasWholeCoefficients()) || (y.rounding && !x.hasWholeCoefficients())) return std::nullopt;
    return RoundedLine{x.slope.plus(y.slope), x.offset.plus(y.offset), x.rounding ? x.rounding : y.rounding};
}

MaybeLine powerOfLine(const RoundedLine& x, const mpq_class& exponent)
{
    if (!x.isConstant()) return std::nullopt;
    if (exponent == mpq_class(1, 2) && x.offset.fraction() != nullptr && *x.offset.fraction() > 0)
        return RoundedLine{
            {}, {powerOf(x.offset.range, RationalRange::exactly(exponent)), squareRootOf(*x.offset.fraction())}};
    if (exponent.get_den() != 1 || abs(exponent) > 16) return std::nullopt;

    Coefficient power = Coefficient::of(1);
    for (int times = 0; times < abs(exponent); ++times) power = power.times(x.offset);
    return RoundedLine{{}, exponent < 0 ? power.reciprocal() : power};
}

MaybeLine lineOfNode(const Node& node, const std::vector<MaybeLine>& known)
{
    if (node.operation == Operation::Variable) return RoundedLine{Coefficient::of(1)};
    if (node.operands.empty() || !known[node.operands.front()] || !known[node.operands.back()]) return std::nullopt;
    const RoundedLine& x = *known[node.operands.front()];
    const RoundedLine& y = *known[node.operands.back()];
    const Coefficient minusOne = Coefficient::of(-1);
    switch (node.operation) {
    case Operation::Add: return sumOfLines(x, y);
    case Operation::Subtract: return sumOfLines(x, scaledLine(y, minusOne).value());
    case Operation::Negate: return scaledLine(x, minusOne);
    case Operation::Multiply:
        if (x.isConstant()) return scaledLine(y, x.offset);
        return y.isConstant() ? scaledLine(x, y.offset) : std::nullopt;
    case Operation::Divide: return y.isConstant() ? scaledLine(x, y.offset.reciprocal()) : std::nullopt;
    case Operation::Sqrt: return powerOfLine(x, {1, 2});
    case Operation::Power:
        return y.isConstant() && y.offset.fraction() != nullptr ? powerOfLine(x, *y.offset.fraction()) : std::nullopt;
    case Operation::Floor: return RoundedLine{x.slope, x.offset, x.rounding.value_or(Rounding::Down)};
    default: return std::nullopt;
    }
}

/// The form of a formula knows no more of sin(1) than that it lies in −1..1, so a part without n is worked out.
MaybeLine lineOfConstant(ExactEvaluator& evaluator, NodeIndex index)
{
    const std::optional<Real> value = evaluator.constant(index);
    if (!value || std::holds_alternative<Infinite>(*value)) return std::nullopt;
    if (const auto* fraction = std::get_if<mpq_class>(&*value)) return RoundedLine{{}, Coefficient::of(*fraction)};
    return RoundedLine{{}, {RationalRange::around(std::get<Interval>(*value)), std::nullopt}};
}

MaybeLine lineOfExpression(const Expression& expression)
{
    const std::vector<Growth> growths = growthOfNodes(expression, 1);
    PrimeTable primes;
    ExactEvaluator evaluator(expression, primes, {});
    std::vector<MaybeLine> known;
    for (const Node& node : expression.nodes) {
        const Growth& growth = growths[known.size()];
        MaybeLine line = growth.hasValue ? lineOfNode(node, known) : std::nullopt;
        if (growth.chosen) line = known[*growth.chosen];
        if (const auto range = growth.constant(); range && range->isExact()) {
            line = RoundedLine{{}, Coefficient::of(range->low)};
        } else if (range && !node.varies && (!line || line->rounding)) {
            line = lineOfConstant(evaluator, known.size());
            const auto exponent =
                node.operation == Operation::Exp ? growths[node.operands[0]].constant() : std::nullopt;
            if (line && node.operation == Operation::Pi) line->offset.named = {.name = "π"};
            if (line && exponent && exponent->is(1)) line->offset.named = {.name = "e"};
        }
        known.push_back(std::move(line));
    }
    return known.back();
}

/// Whether the square roots of slope·n + offset cancel at no heap, so that it is never whole.
bool isIrrationalAtEveryHeap(const RoundedLine& line)
{
    const std::optional<Surd>& slope = line.slope.exact;
    const std::optional<Surd>& offset = line.offset.exact;
    if (!slope || !offset || slope->ofRoot == 0 || !sumOf(*slope, *offset)) return false;
    const mpq_class heap = -offset->ofRoot / slope->ofRoot;
    return heap < 1 || heap.get_den() != 1;
}

std::optional<RealSlope> describeLine(RoundedLine line)
{
    const Coefficient one = Coefficient::of(1);
    if (line.rounding == Rounding::Up && isIrrationalAtEveryHeap(line))
        line = {line.slope, line.offset.plus(one), Rounding::Down};

    const Coefficient kept = one.minus(line.slope);
    if (!line.slope.isSharpBeside(abs(line.slope.range.low)) || !kept.isSharpBeside(abs(kept.range.low)) ||
        !line.offset.isSharpBeside(1 + abs(line.offset.range.low)))
        return std::nullopt;

    RealSlope real{.slope = line.slope.nearest(),
                   .offset = line.offset.nearest(),
                   .rest = kept.nearest(),
                   .roundsUp = line.rounding == Rounding::Up,
                   .slopeIsBetweenZeroAndOne = line.slope.isPositive() && kept.isPositive(),
                   .offsetIsAtLeastZero = line.offset.isAtLeastZero(),
                   .offsetIsBelowSlope = line.slope.minus(line.offset).isPositive(),
                   .slopeText = line.slope.text(),
                   .offsetText = line.offset.text()};
    if (real.slopeIsBetweenZeroAndOne && !real.slopeText.empty())
        real.stretchText = kept.exact ? kept.reciprocal().text() : fmt::format("1/(1 − {})", real.slopeText);
    return real;
}

RoundedLine lineOfShape(const Shape::Linear& line)
{
    const mpq_class divisor(bigOf(line.divisor));
    const mpq_class whole(bigOf(line.offset / line.divisor));
    const mpq_class rest(bigOf(line.offset % line.divisor));
    return {Coefficient::of(bigOf(line.slope) / divisor), Coefficient::of(whole + rest / divisor), Rounding::Down};
}

} // namespace
} // namespace formulas

std::optional<RealSlope> realSlopeOf(const RoundedFormula& formula)
{
    using namespace formulas;
    try {
        const std::optional<Shape::Linear>& rational = formula.shape().linear;
        const MaybeLine line = rational ? lineOfShape(*rational) : lineOfExpression(formula.expression());
        return line ? describeLine(*line) : std::nullopt;
    } catch (const NothingProved&) {
        return std::nullopt;
    }
}

} // namespace grundyscope
