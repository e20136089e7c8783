#include "core/analysis/proof/atoms.h"

#include "core/analysis/proof/effort.h"
#include "core/analysis/proof/evaluation.h"
#include "core/formula/exact/real.h"

#include <algorithm>

namespace grundyscope::proofs {
namespace {

/// Beyond this, the least value of an operand is not followed into that of a power.
constexpr long largestExponentFollowed = 16;

std::optional<mpz_class> wholeLeastOf(const Polynomial& x)
{
    const std::optional<mpq_class> least = x.least();
    return least ? std::optional(formulas::floorOf(*least)) : std::nullopt;
}

std::optional<mpz_class> leastOfCall(Function function, const std::vector<Polynomial>& operands)
{
    if (function.kind == Kind::Bound) return wholeLeastOf(operands[1]);
    const std::optional<mpz_class> ofOperand = wholeLeastOf(operands[0]);
    mpz_class least = std::max<mpz_class>(ofOperand.value_or(0), 0);
    switch (function.kind) {
    case Kind::Quotient: return ofOperand && *ofOperand >= 0 ? std::optional<mpz_class>(0) : std::nullopt;
    case Kind::Root:
    case Kind::Log: return valueOfFunction(function, least);
    case Kind::Power:
    case Kind::Fibonacci: return valueOfFunction(function, std::min<mpz_class>(least, largestExponentFollowed));
    case Kind::Lowbit:
    case Kind::Popcount: return mpz_class(sgn(least));
    case Kind::Zeros: return least;
    default: return mpz_class(0);
    }
}

Polynomial plainCall(Function function, std::vector<Polynomial> operands)
{
    std::optional<mpz_class> least = leastOfCall(function, operands);
    return Atom({.function = function, .operands = std::move(operands), .least = std::move(least)});
}

/// ⌊√(n² + n)⌋ is n.
std::optional<Polynomial> rootOfQuadratic(const Polynomial& x)
{
    for (const auto& [monomial, coefficient] : x.parts()) {
        if (monomial.size() != 2 || monomial[0] != monomial[1] || coefficient < 0) continue;
        const mpz_class slope = sqrt(coefficient.get_num());
        const Polynomial guess = slope * monomial[0] + formulas::floorOf(x.coefficientOf({monomial[0]}) / (2 * slope));
        for (const Polynomial& root : {guess, guess - 1})
            if (root.isPlainlyAtLeast(0) && (x - root * root).isPlainlyAtLeast(0) &&
                (root * root + 2 * root - x).isPlainlyAtLeast(0))
                return root;
    }
    return std::nullopt;
}

/// Powers that differ by a constant factor become multiples of one atom: for n ≥ 1, 2^(2n+1) is 8·4^(n−1).
Polynomial powerOf(long base, const Polynomial& exponent)
{
    constexpr long largestBase = 1 << 20, largestShift = 4096;
    const mpz_class factor = exponent.commonFactor(), offset = exponent.constant().get_num();
    const Polynomial varying = dividedBy(exponent - offset, factor);
    const std::optional<mpz_class> least = wholeLeastOf(varying);
    if (least && factor <= largestExponentFollowed) {
        const mpz_class lowered = std::min<mpz_class>(*least, largestExponentFollowed);
        const mpz_class shift = offset + factor * lowered, wider = valueOfFunction({Kind::Power, base}, factor);
        if (shift >= 0 && shift <= largestShift && wider <= largestBase)
            return valueOfFunction({Kind::Power, base}, shift) *
                   plainCall({Kind::Power, wider.get_si()}, {varying - lowered});
    }
    return plainCall({Kind::Power, base}, {exponent});
}

} // namespace

Polynomial floorOf(const Polynomial& x)
{
    if (x.hasPhi()) {
        if (x.size() == 1 && x.timesPhi().isConstant()) return Evaluation().floorOf(x);
        return Atom({.function = {Kind::Floor}, .operands = {x}, .least = wholeLeastOf(x)});
    }
    Polynomial whole;
    for (const auto& [monomial, coefficient] : x.parts()) whole.add(monomial, formulas::floorOf(coefficient));
    const mpq_class fraction = (x - whole).constant();
    Polynomial rest = x - whole - fraction;
    if (rest.isConstant()) return whole;
    const mpz_class divisor = rest.denominator();
    rest = rest + dividedBy(formulas::floorOf(fraction * divisor), divisor);
    return whole + Atom({.function = {Kind::Floor}, .operands = {rest}, .least = wholeLeastOf(rest)});
}

Polynomial ceilingOf(const Polynomial& x)
{
    if (x.hasPhi()) return -floorOf(-x);
    return floorOf(x + 1 - dividedBy(1, x.denominator()));
}

Polynomial remainderOf(const Polynomial& x, const mpz_class& divisor)
{
    return x - divisor * floorOf(dividedBy(x, divisor));
}

Polynomial choiceOf(const Condition& test, const Polynomial& ifTrue, const Polynomial& ifFalse)
{
    if (test.truth || ifTrue == ifFalse) return test.truth == true ? ifTrue : ifFalse;
    if (ifTrue.hasPhi() || ifFalse.hasPhi()) throw OutOfReach("it chooses between multiples of φ");
    const mpz_class divisor = lcm(ifTrue.denominator(), ifFalse.denominator());
    const Polynomial first = ifTrue * divisor, second = ifFalse * divisor;
    // An empty optional is the lesser.
    const std::optional<mpz_class> least = std::min(wholeLeastOf(first), wholeLeastOf(second));
    return dividedBy(Atom({.function = {Kind::Choice}, .operands = {first, second}, .test = test, .least = least}),
                     divisor);
}

Polynomial callOf(Function function, std::vector<Polynomial> operands)
{
    const Polynomial &x = operands.front(), &y = operands.back();
    if (function.kind == Kind::Bound) {
        if (!AtomList(x).lacksRoundingOf(y)) return y;
    } else if (function.kind == Kind::Quotient) {
        if (y.isConstant()) return y.constant() >= 1 ? floorOf(dividedBy(x, y.constant())) : 0;
    } else if (x.isConstant() && !function.isOfGame()) {
        return valueOfFunction(function, x.constant().get_num());
    } else if (function.kind == Kind::Power) {
        return powerOf(function.base, x);
    } else if (function.kind == Kind::Root) {
        if (std::optional<Polynomial> root = rootOfQuadratic(x)) return *root;
    }
    return plainCall(function, std::move(operands));
}

Polynomial mapped(const Polynomial& x, const AtomMap& map)
{
    Polynomial sum;
    for (const auto& [monomial, coefficient] : x.parts()) {
        Polynomial product = coefficient;
        for (const Atom& atom : monomial) product = product * map(atom);
        sum = std::move(sum) + product;
    }
    return sum;
}

Condition mapped(const Condition& condition, const AtomMap& map)
{
    using enum Condition::Form;
    if (condition.truth) return condition;
    if (condition.form == Comparison) {
        const Polynomial left = mapped(condition.left, map); // First, so that steps are taken in reading order.
        return compared(left, condition.relation, mapped(condition.right, map));
    }
    std::vector<Condition> parts;
    parts.reserve(condition.parts.size());
    for (const Condition& part : condition.parts) parts.push_back(mapped(part, map));
    if (condition.form == Implies) return implies(parts[0], parts[1]);
    if (condition.form == Iff) return iff(parts[0], parts[1]);
    return condition.form == All ? allOf(parts) : anyOf(parts);
}

Polynomial rebuilt(const Atom& atom, const AtomMap& map)
{
    if (atom->operands.empty()) return atom;
    std::vector<Polynomial> operands;
    operands.reserve(atom->operands.size());
    for (const Polynomial& operand : atom->operands) operands.push_back(mapped(operand, map));
    if (atom.is(Kind::Choice)) return choiceOf(mapped(atom->test, map), operands[0], operands[1]);
    if (operands == atom->operands) return atom;
    return atom.is(Kind::Floor) ? floorOf(operands[0]) : callOf(atom->function, std::move(operands));
}

Polynomial Substitution::of(const Atom& atom)
{
    const auto value = values_.find(static_cast<char>(atom->function.base));
    if (atom.is(Kind::Variable) && value != values_.end()) return value->second;
    if (const auto known = known_.find(atom); known != known_.end()) return known->second;
    return known_.emplace(atom, rebuilt(atom, std::bind_front(&Substitution::of, this))).first->second;
}

void AtomList::add(const Polynomial& x)
{
    for (const auto& [monomial, coefficient] : x.parts())
        for (const Atom& atom : monomial) {
            if (!known_.insert(atom).second) continue;
            for (const Polynomial& operand : atom->operands) add(operand);
            add(atom->test);
            all_.push_back(atom);
        }
}

void AtomList::add(const Condition& condition)
{
    if (condition.truth) return;
    add(condition.difference);
    for (const Condition& part : condition.parts) add(part);
}

bool AtomList::has(Kind kind) const
{
    return std::ranges::any_of(all_, [kind](const Atom& atom) { return atom.is(kind); });
}

bool AtomList::lacksRoundingOf(const Polynomial& x) const
{
    const AtomList others(x);
    return std::ranges::any_of(others.all_,
                               [&](const Atom& atom) { return atom->function.isRounding() && !has(atom); });
}

} // namespace grundyscope::proofs
