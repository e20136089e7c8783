#include "core/analysis/proof/evaluation.h"

#include "core/analysis/proof/effort.h"
#include "core/formula/exact/real.h"

#include <algorithm>

namespace grundyscope::proofs {
namespace {

mpz_class quotientOf(const mpz_class& x, const mpz_class& divisor)
{
    mpz_class quotient;
    mpz_fdiv_q(quotient.get_mpz_t(), x.get_mpz_t(), divisor.get_mpz_t());
    return quotient;
}

/// ⌊(p + qφ)/divisor⌋. Unless q is 0, qφ is not whole.
mpz_class goldenFloorOf(const mpq_class& p, const mpq_class& q)
{
    const mpz_class divisor = lcm(p.get_den(), q.get_den());
    const mpz_class size = abs(mpz_class(q * divisor));
    const mpz_class ofSize = (size + sqrt(mpz_class(5 * size * size))) / 2;
    return quotientOf(mpz_class(p * divisor) + (q < 0 ? mpz_class(-ofSize - 1) : ofSize), divisor);
}

} // namespace

mpz_class valueOfFunction(Function function, const mpz_class& x)
{
    constexpr long largestExponent = 8192;
    if (x <= 0) return function.kind == Kind::Power ? 1 : 0;
    if (x > largestExponent && (function.kind == Kind::Power || function.kind == Kind::Fibonacci))
        throw OutOfReach("its numbers are too large");
    mpz_class value;
    switch (function.kind) {
    case Kind::Root: return sqrt(x);
    case Kind::Log:
        if (function.base == 2) return static_cast<long>(mpz_sizeinbase(x.get_mpz_t(), 2)) - 1;
        for (mpz_class power = function.base; power <= x; power *= function.base) ++value;
        return value;
    case Kind::Power: mpz_ui_pow_ui(value.get_mpz_t(), function.base, x.get_ui()); return value;
    case Kind::Fibonacci: return mpz_class::fibonacci(x);
    case Kind::Lowbit: return x & -x;
    case Kind::Popcount: return mpz_popcount(x.get_mpz_t());
    default: return x >> (mpz_scan0(x.get_mpz_t(), 0) + 1);
    }
}

mpz_class Evaluation::valueOf(const Atom& atom) const
{
    switch (atom->function.kind) {
    case Kind::Variable: return atom->function.base == 'y' ? y : x;
    case Kind::Floor: return floorOf(atom->operand());
    case Kind::Choice: return floorOf(atom->operands[holds(atom->test) ? 0 : 1]);
    case Kind::Bound: return floorOf(atom->operands[1]);
    case Kind::Quotient: {
        const mpz_class divisor = floorOf(atom->operands[1]);
        return divisor < 1 ? mpz_class(0) : quotientOf(floorOf(atom->operand()), divisor);
    }
    default: break;
    }
    const mpz_class operand = floorOf(atom->operand());
    return atom->function.isOfGame() ? ofGame(atom->function.kind, operand) : valueOfFunction(atom->function, operand);
}

mpz_class Evaluation::floorOf(const Polynomial& polynomial) const
{
    mpz_class whole;
    std::optional<std::pair<mpq_class, mpq_class>> rest; // p + qφ. Fractions are slow, and most sums have none.
    for (const auto& [monomial, coefficient] : polynomial.parts()) {
        const bool hasPhi = !monomial.empty() && monomial.front().is(Kind::Phi);
        mpz_class product = coefficient.get_num();
        for (std::size_t at = hasPhi ? 1 : 0; at < monomial.size(); ++at) product *= valueOf(monomial[at]);
        if (!hasPhi && coefficient.get_den() == 1) {
            whole += product;
            continue;
        }
        if (!rest) rest.emplace();
        (hasPhi ? rest->second : rest->first) += mpq_class(product) / coefficient.get_den();
    }
    if (!rest) return whole;
    return whole + (rest->second == 0 ? formulas::floorOf(rest->first) : goldenFloorOf(rest->first, rest->second));
}

bool Evaluation::holds(const Condition& condition) const
{
    if (condition.truth) return *condition.truth;
    const std::vector<Condition>& parts = condition.parts;
    const auto isTrue = [this](const Condition& part) { return holds(part); };
    switch (condition.form) {
    case Condition::Form::All: return std::ranges::all_of(parts, isTrue);
    case Condition::Form::Any: return std::ranges::any_of(parts, isTrue);
    case Condition::Form::Implies: return !holds(parts[0]) || holds(parts[1]);
    case Condition::Form::Iff: return holds(parts[0]) == holds(parts[1]);
    case Condition::Form::Comparison: break;
    }
    int sign = sgn(floorOf(condition.difference));
    if (sign == 0 && floorOf(condition.difference.timesPhi()) != 0) sign = 1;
    if (condition.toZero == Relation::Less) return sign < 0;
    if (condition.toZero == Relation::AtMost) return sign <= 0;
    return (sign == 0) == (condition.toZero == Relation::Equal);
}

} // namespace grundyscope::proofs
