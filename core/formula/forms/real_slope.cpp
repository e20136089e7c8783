#include "core/formula/forms/real_slope.h"

#include "core/formula/exact/big_whole.h"
#include "core/formula/exact/exact_evaluator.h"
#include "core/formula/forms/growth_form.h"
#include "core/formula/rounded_formula.h"

namespace grundyscope {
namespace formulas {
namespace {

/// A real number: always enclosed, and exact where it has a closed form.
struct Coefficient {
    RationalRange range{};
    std::optional<ClosedForm> form = ClosedForm{};

    static Coefficient of(const mpq_class& x) { return {RationalRange::exactly(x), ClosedForm{x}}; }

    /// The result of an operation, which lies in `around`.
    static Coefficient of(Operation operation, const Coefficient& x, const Coefficient& y, RationalRange around)
    {
        if (around.isExact()) return of(around.low);
        auto exact = x.form && y.form ? closedFormOf(operation, *x.form, *y.form) : std::nullopt;
        return exact && exact->isFraction() ? of(exact->offset) : Coefficient{std::move(around), std::move(exact)};
    }

    Coefficient operator+(const Coefficient& y) const { return of(Operation::Add, *this, y, range + y.range); }
    Coefficient operator*(const Coefficient& y) const { return of(Operation::Multiply, *this, y, range * y.range); }
    Coefficient operator-(const Coefficient& y) const { return *this + y * of(-1); }
    Coefficient reciprocal() const { return of(Operation::Divide, of(1), *this, reciprocalOf(range)); }

    bool isPositive() const { return range.low > 0 || of(Operation::Less, {}, *this, {0, 1}).range.is(1); }

    /// Whether the enclosure is so narrow beside `size` that its middle can stand for the number in a double.
    bool isSharpBeside(const mpq_class& size) const { return (range.high - range.low) * (mpz_class(1) << 60) <= size; }

    double nearest() const { return nearestDouble(mpq_class((range.low + range.high) / 2)); }

    std::string text() const
    {
        constexpr std::size_t longest = 24;
        const std::string all = form ? textOf(*form) : "";
        return all.size() <= longest ? all : "";
    }
};

/// slope·n + offset, rounded or not.
struct RoundedLine {
    Coefficient slope{};
    Coefficient offset{};
    std::optional<Rounding> rounding{};

    bool isConstant() const { return slope.range.is(0) && !rounding; }
    bool hasWholeCoefficients() const { return !rounding && slope.range.isWhole() && offset.range.isWhole(); }
};

using MaybeLine = std::optional<RoundedLine>;

MaybeLine scaledLine(const RoundedLine& x, const Coefficient& factor)
{
    RoundedLine line{x.slope * factor, x.offset * factor, x.rounding};
    if (!x.rounding || factor.range.is(1)) return line;
    line.rounding = x.rounding == Rounding::Down ? Rounding::Up : Rounding::Down;
    return factor.range.is(-1) ? MaybeLine(line) : std::nullopt;
}

MaybeLine sumOfLines(const RoundedLine& x, const RoundedLine& y)
{
    if ((x.rounding && !y.hasWholeCoefficients()) || (y.rounding && !x.hasWholeCoefficients())) return std::nullopt;
    return RoundedLine{x.slope + y.slope, x.offset + y.offset, x.rounding ? x.rounding : y.rounding};
}

/// `range` is that of a node with the same value at every heap.
MaybeLine lineOfNode(const Node& node, const std::optional<RationalRange>& range, const std::vector<MaybeLine>& known)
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
    case Operation::Sqrt:
    case Operation::Power:
        if (!range || !x.isConstant() || !y.isConstant()) return std::nullopt;
        return RoundedLine{{}, Coefficient::of(node.operation, x.offset, y.offset, *range)};
    case Operation::Floor: return RoundedLine{x.slope, x.offset, x.rounding.value_or(Rounding::Down)};
    default: return std::nullopt;
    }
}

/// The form of a formula knows no more of sin(1) than that it lies in −1..1, so a part without n is worked out.
MaybeLine lineOfConstant(ExactEvaluator& evaluator, NodeIndex index)
{
    const std::optional<Real> value = evaluator.constant(index);
    if (!value || std::holds_alternative<Infinite>(*value)) return std::nullopt;
    if (const mpq_class* fraction = fractionIn(value)) return RoundedLine{{}, Coefficient::of(*fraction)};
    return RoundedLine{{}, {RationalRange::around(std::get<Interval>(*value)), evaluator.closedFormOfConstant(index)}};
}

MaybeLine lineOfFormula(const RoundedFormula& formula)
{
    if (const std::optional<Shape::Linear>& line = formula.shape().linear) {
        const mpq_class divisor(bigOf(line->divisor));
        return RoundedLine{Coefficient::of(bigOf(line->slope) / divisor),
                           Coefficient::of(bigOf(line->offset) / divisor), Rounding::Down};
    }
    const Expression& expression = formula.expression();
    const std::vector<Growth> growths = growthOfNodes(expression, 1);
    PrimeTable primes;
    ExactEvaluator evaluator(expression, primes, {});
    std::vector<MaybeLine> known;
    for (const Node& node : expression.nodes) {
        const Growth& growth = growths[known.size()];
        const std::optional<RationalRange> range = growth.constant();
        if (range && range->isExact())
            known.emplace_back(RoundedLine{{}, Coefficient::of(range->low)});
        else if (range && !node.varies)
            known.push_back(lineOfConstant(evaluator, known.size()));
        else if (growth.chosen)
            known.push_back(known[*growth.chosen]);
        else
            known.push_back(growth.hasValue ? lineOfNode(node, range, known) : std::nullopt);
    }
    return known.back();
}

/// Whether the square roots of slope·n + offset cancel at no heap, so that it is never whole.
bool isIrrationalAtEveryHeap(const RoundedLine& line)
{
    const std::optional<ClosedForm>& slope = line.slope.form;
    const std::optional<ClosedForm>& offset = line.offset.form;
    if (!slope || !offset || !slope->hasSquareRoot()) return false;
    const auto heap =
        closedFormOf(Operation::Divide, {0, -offset->factor, offset->atom}, {0, slope->factor, slope->atom});
    return heap && heap->isFraction() && (heap->offset < 1 || heap->offset.get_den() != 1);
}

std::optional<RealSlope> describeLine(RoundedLine line)
{
    const Coefficient one = Coefficient::of(1);
    if (line.rounding == Rounding::Up && isIrrationalAtEveryHeap(line))
        line = {line.slope, line.offset + one, Rounding::Down};

    const Coefficient kept = one - line.slope;
    if (!line.slope.isSharpBeside(abs(line.slope.range.low)) || !kept.isSharpBeside(abs(kept.range.low)) ||
        !line.offset.isSharpBeside(1 + abs(line.offset.range.low)))
        return std::nullopt;

    RealSlope real{.slope = line.slope.nearest(),
                   .offset = line.offset.nearest(),
                   .rest = kept.nearest(),
                   .roundsUp = line.rounding == Rounding::Up,
                   .slopeIsBetweenZeroAndOne = line.slope.isPositive() && kept.isPositive(),
                   .offsetIsAtLeastZero = line.offset.range.low >= 0 || line.offset.isPositive(),
                   .offsetIsBelowSlope = (line.slope - line.offset).isPositive(),
                   .slopeText = line.slope.text(),
                   .offsetText = line.offset.text()};
    if (real.slopeIsBetweenZeroAndOne && !real.slopeText.empty()) {
        const Coefficient stretch = kept.reciprocal();
        real.stretchText = stretch.form ? stretch.text() : "1/(1 − " + real.slopeText + ")";
    }
    return real;
}

} // namespace
} // namespace formulas

std::optional<RealSlope> realSlopeOf(const RoundedFormula& formula)
{
    try {
        const formulas::MaybeLine line = formulas::lineOfFormula(formula);
        return line ? formulas::describeLine(*line) : std::nullopt;
    } catch (const formulas::NothingProved&) {
        return std::nullopt;
    }
}

} // namespace grundyscope
