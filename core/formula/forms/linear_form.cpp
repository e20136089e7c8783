#include "core/formula/exact/big_whole.h"
#include "core/formula/forms/form_proofs.h"

namespace grundyscope::formulas {
namespace {

/// slope·n + offset.
struct Line {
    mpq_class slope = 0;
    mpq_class offset = 0;

    Line plus(const Line& other) const { return {slope + other.slope, offset + other.offset}; }
    Line times(const mpq_class& factor) const { return {slope * factor, offset * factor}; }

    /// Its values are multiples of 1/grid.
    mpz_class grid() const { return lcm(slope.get_den(), offset.get_den()); }

    /// The line whose floor is minus the floor of this one.
    Line mirrored() const { return {-slope, 1 - mpq_class(1, grid()) - offset}; }
};

/// outer(n) + scale·floor(inner(n)), with scale ≥ 0.
struct Staircase {
    Line outer{};
    mpq_class scale = 0;
    Line inner{};

    bool isConstant() const { return scale == 0 && outer.slope == 0; }

    /// Longer coefficients would only grow, and could not end as a Shape.
    bool isShort() const
    {
        const auto fits = [](const mpq_class& x) {
            return mpz_size(x.get_num_mpz_t()) + mpz_size(x.get_den_mpz_t()) <= 16;
        };
        return fits(outer.slope) && fits(outer.offset) && fits(scale) && fits(inner.slope) && fits(inner.offset);
    }
};

using MaybeStaircase = std::optional<Staircase>;

Staircase scaledStaircase(const Staircase& x, const mpq_class& factor)
{
    return {x.outer.times(factor), x.scale * abs(factor), factor < 0 ? x.inner.mirrored() : x.inner};
}

MaybeStaircase sumOfStaircases(const Staircase& x, const Staircase& y)
{
    if (x.scale != 0 && y.scale != 0) return std::nullopt;
    return Staircase{x.outer.plus(y.outer), x.scale + y.scale, x.scale != 0 ? x.inner : y.inner};
}

/// floor((floor(x) + a·n + b) / m) = floor((x + a·n + floor(b)) / m), for whole a and m > 0.
MaybeStaircase floorOfStaircase(const Staircase& x)
{
    if (x.scale == 0 && x.outer.slope.get_den() == 1) return Staircase{{x.outer.slope, floorOf(x.outer.offset)}};
    if (x.scale == 0) return Staircase{{}, 1, x.outer};
    if (x.scale.get_den() == 1 && x.outer.grid() == 1) return x;

    const Line added = x.outer.times(1 / x.scale);
    if (x.scale.get_num() != 1 || added.slope.get_den() != 1) return std::nullopt;
    return Staircase{{}, 1, x.inner.plus({added.slope, floorOf(added.offset)}).times(x.scale)};
}

/// x − m·floor(x/m).
MaybeStaircase remainderOfStaircase(const Staircase& x, const mpq_class& modulus)
{
    const MaybeStaircase quotient = floorOfStaircase(scaledStaircase(x, 1 / modulus));
    return quotient ? sumOfStaircases(x, scaledStaircase(*quotient, -modulus)) : std::nullopt;
}

MaybeStaircase staircaseOf(const Node& node, const std::vector<MaybeStaircase>& known)
{
    if (node.operation == Operation::Variable) return Staircase{{1, 0}};
    const MaybeStaircase& x = known[node.operands.front()];
    const MaybeStaircase& y = known[node.operands.back()];
    if (node.operation == Operation::If && x && x->isConstant())
        return known[node.operands[x->outer.offset != 0 ? 1 : 2]];
    if (!x || !y) return std::nullopt;

    const mpq_class& constant = y->outer.offset;
    const bool canDivide = y->isConstant() && constant != 0;
    switch (node.operation) {
    case Operation::Add: return sumOfStaircases(*x, *y);
    case Operation::Subtract: return sumOfStaircases(*x, scaledStaircase(*y, -1));
    case Operation::Negate: return scaledStaircase(*x, -1);
    case Operation::Floor: return floorOfStaircase(*x);
    case Operation::Multiply:
        if (x->isConstant()) return scaledStaircase(*y, x->outer.offset);
        return y->isConstant() ? std::optional(scaledStaircase(*x, constant)) : std::nullopt;
    case Operation::Divide: return canDivide ? std::optional(scaledStaircase(*x, 1 / constant)) : std::nullopt;
    case Operation::Modulo: return canDivide ? remainderOfStaircase(*x, constant) : std::nullopt;
    case Operation::Power: return y->isConstant() && constant == 1 ? x : std::nullopt;
    default: return std::nullopt;
    }
}

} // namespace

std::optional<Shape::Linear> linearFormOf(const Expression& expression, const Constants& constants)
{
    std::vector<MaybeStaircase> known;
    known.reserve(expression.nodes.size());
    for (const Node& node : expression.nodes) {
        const mpq_class* constant = fractionIn(constants[known.size()]);
        MaybeStaircase& form = known.emplace_back(node.varies ? staircaseOf(node, known) : std::nullopt);
        if (constant != nullptr) form.emplace().outer.offset = *constant;
        if (form && !form->isShort()) form.reset();
    }

    const MaybeStaircase& form = known.back();
    if (!form || form->scale > 1) return std::nullopt;
    const Line line = form->outer.plus(form->inner.times(form->scale));
    const mpz_class& divisor = line.slope.get_den();
    const mpz_class whole = floorOf(line.offset);
    if (!fitsHeap(line.slope.get_num()) || !fitsHeap(whole) || !fitsHeap(divisor)) return std::nullopt;
    const mpz_class rest = floorOf((line.offset - whole) * divisor);
    return Shape::Linear{heapOf(line.slope.get_num()), wideHeapOf(whole * divisor + rest), heapOf(divisor)};
}

} // namespace grundyscope::formulas
