#include "core/analysis/proof/polynomial.h"

#include "core/analysis/proof/effort.h"

#include <algorithm>
#include <tuple>

namespace grundyscope::proofs {
namespace {

bool startsWithPhi(const Monomial& monomial)
{
    return !monomial.empty() && monomial.front().is(Kind::Phi);
}

} // namespace

void requireModestSize(std::size_t size)
{
    constexpr std::size_t largest = 5000;
    if (size > largest) throw OutOfReach("it is too long");
}

Atom::Atom(AtomParts parts)
{
    for (const Polynomial& operand : parts.operands) parts.size += operand.size();
    if (parts.function.kind == Kind::Choice) parts.size += parts.test.size;
    requireModestSize(parts.size);
    parts_ = std::make_shared<const AtomParts>(std::move(parts));
}

bool Atom::is(Kind kind) const
{
    return parts_->function.kind == kind;
}

std::weak_ordering Atom::operator<=>(const Atom& other) const
{
    if (parts_ == other.parts_) return std::weak_ordering::equivalent;
    const auto keyOf = [](const Atom& atom) {
        return std::tie(atom->function, atom->size, atom->operands, atom->test);
    };
    if (const auto order = keyOf(*this) <=> keyOf(other); std::is_neq(order)) return order;
    if (parts_->least == other->least) return std::weak_ordering::equivalent;
    return parts_->least < other->least ? std::weak_ordering::less : std::weak_ordering::greater;
}

std::weak_ordering Condition::operator<=>(const Condition& other) const
{
    if (truth || other.truth) return truth <=> other.truth;
    return std::tie(form, toZero, difference, parts) <=>
           std::tie(other.form, other.toZero, other.difference, other.parts);
}

void Polynomial::add(const Monomial& monomial, const mpq_class& coefficient)
{
    if (coefficient == 0) return;
    const auto [part, isNew] = parts_.try_emplace(monomial, coefficient);
    if (isNew) return;
    part->second += coefficient;
    if (part->second == 0) parts_.erase(part);
}

mpq_class Polynomial::coefficientOf(const Monomial& monomial) const
{
    const auto part = parts_.find(monomial);
    return part == parts_.end() ? mpq_class() : part->second;
}

std::optional<Atom> Polynomial::asAtom() const
{
    if (parts_.size() != 1 || parts_.begin()->first.size() != 1 || parts_.begin()->second != 1) return std::nullopt;
    return parts_.begin()->first.front();
}

mpz_class Polynomial::denominator() const
{
    mpz_class common = 1;
    for (const auto& [monomial, coefficient] : parts_) common = lcm(common, coefficient.get_den());
    return common;
}

mpz_class Polynomial::commonFactor() const
{
    mpz_class common = 0;
    for (const auto& [monomial, coefficient] : parts_)
        if (!monomial.empty()) common = gcd(common, coefficient.get_num());
    return common;
}

Polynomial Polynomial::timesPhi() const
{
    Polynomial factor;
    for (const auto& [monomial, coefficient] : parts_)
        if (startsWithPhi(monomial)) factor.add({monomial.begin() + 1, monomial.end()}, coefficient);
    return factor;
}

std::optional<mpq_class> Polynomial::least() const
{
    // Each atom is written as its least value plus a rest, for which it then stands. No rest is below 0.
    Polynomial ofRests;
    for (const auto& [monomial, coefficient] : parts_) {
        Polynomial product = coefficient;
        for (const Atom& atom : monomial) {
            if (!atom.is(Kind::Phi) && !atom->least) return std::nullopt;
            product = product * (atom.is(Kind::Phi) ? Polynomial(atom) : atom + *atom->least);
        }
        for (const auto& [rests, factor] : product.parts_) ofRests.add(rests, factor);
    }
    static const mpq_class belowPhi(987, 610), abovePhi(1597, 987);
    Polynomial lower;
    for (const auto& [rests, factor] : ofRests.parts_) {
        if (startsWithPhi(rests))
            lower.add({rests.begin() + 1, rests.end()}, factor * (factor > 0 ? belowPhi : abovePhi));
        else
            lower.add(rests, factor);
    }
    for (const auto& [rests, factor] : lower.parts_)
        if (!rests.empty() && factor < 0) return std::nullopt;
    return lower.constant();
}

bool Polynomial::isPlainlyAtLeast(const mpq_class& bound) const
{
    const std::optional<mpq_class> lower = least();
    return lower && *lower >= bound;
}

std::size_t Polynomial::size() const
{
    std::size_t total = 0;
    for (const auto& [monomial, coefficient] : parts_)
        for (const Atom& atom : monomial) total += atom->size;
    return total;
}

Polynomial operator+(Polynomial left, const Polynomial& right)
{
    for (const auto& [monomial, coefficient] : right.parts()) left.add(monomial, coefficient);
    return left;
}

Polynomial operator-(Polynomial left, const Polynomial& right)
{
    for (const auto& [monomial, coefficient] : right.parts()) left.add(monomial, -coefficient);
    return left;
}

Polynomial operator-(const Polynomial& x)
{
    return Polynomial() - x;
}

Polynomial operator*(const Polynomial& left, const Polynomial& right)
{
    constexpr std::size_t highestDegree = 24, mostLimbs = 2000;
    requireModestSize(left.parts().size() * right.parts().size());
    Polynomial product;
    for (const auto& [one, first] : left.parts())
        for (const auto& [other, second] : right.parts()) {
            Monomial both;
            std::ranges::merge(one, other, std::back_inserter(both));
            const mpq_class coefficient = first * second;
            if (both.size() > highestDegree) throw OutOfReach("its degree is too high");
            if (mpz_size(coefficient.get_num_mpz_t()) + mpz_size(coefficient.get_den_mpz_t()) > mostLimbs)
                throw OutOfReach("its numbers are too large");
            if (startsWithPhi(one) && startsWithPhi(other)) {
                both.erase(both.begin());
                product.add({both.begin() + 1, both.end()}, coefficient);
            }
            product.add(both, coefficient);
        }
    return product;
}

Polynomial dividedBy(const Polynomial& x, const mpq_class& divisor)
{
    return x * mpq_class(1 / divisor);
}

Atom phi()
{
    return Atom({.function = {Kind::Phi}});
}

Atom variable(char letter, std::optional<mpz_class> least)
{
    return Atom({.function = {Kind::Variable, letter}, .least = std::move(least)});
}

} // namespace grundyscope::proofs
