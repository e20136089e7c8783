#include "core/formula/whole_formula.h"

#include "core/formula/form_proofs.h"
#include "core/formula/vocabulary.h"

#include <limits>

namespace grundyscope {

using namespace formulas;

namespace {

constexpr Heap largestWhole = std::numeric_limits<Heap>::max();

/// Requires a whole number or an infinity.
Heap saturated(const Real& whole)
{
    const auto* number = std::get_if<mpq_class>(&whole);
    if (number != nullptr && abs(*number) <= largestWhole) return number->get_num().get_si();
    return RealArithmetic::sign(whole) * largestWhole;
}

Expression roundedExpression(Expression expression, Rounding rounding)
{
    const NodeWriter node{expression, expression.nodes.back().span};
    findFunction(rounding == Rounding::Down ? "floor" : "ceil")->write(node, {expression.root()});
    return expression;
}

} // namespace

struct WholeFormula::Parts {
    Expression expression;
    PrimeTable primes;
    Shape shape;
};

WholeFormula::WholeFormula(const Formula& formula, const ParameterValues& parameters, Rounding rounding,
                           const Progress& progress)
    : parts_(std::make_shared<Parts>())
{
    parts_->expression = roundedExpression(bindParameters(formula.expression(), parameters, progress), rounding);
    const Constants constants = constantsOf(parts_->expression, parts_->primes, progress);

    Shape& shape = parts_->shape;
    shape.linear = linearFormOf(parts_->expression, constants);
    if (const auto& line = shape.linear)
        shape.atLeastHeap = line->slope >= line->divisor && line->offset >= line->divisor - line->slope;
    else
        shape.atLeastHeap = constants.back() && saturated(*constants.back()) == largestWhole;

    const auto period = provedPeriodOf(parts_->expression, constants);
    if (!period || *period > 4096) return;
    try {
        Heap largest = -largestWhole;
        for (Heap heap = 1; heap <= *period; ++heap) largest = std::max(largest, at(heap, progress));
        if (std::abs(largest) < largestWhole) shape.periodic = {*period, largest};
    } catch (const InputError&) {
        shape.periodic.reset();
    }
}

Heap WholeFormula::at(Heap heap, const Progress& progress) const
{
    return saturated(
        ExactEvaluator(parts_->expression, parts_->primes, progress).evaluate(parts_->expression.root(), heap));
}

const Shape& WholeFormula::shape() const
{
    return parts_->shape;
}

} // namespace grundyscope
